"""Opponents that keep their lead inside a band, for any two-sided game."""
