"""Holding a rate of setbacks in a game that runs in real time."""
