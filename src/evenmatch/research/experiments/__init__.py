"""Grids of trainings: a user's sweep, and the two papers' experiments."""
