"""A game's difficulty, learned online from all of its players, with NumPy alone."""
