"""One player's skill in a game that a population has learned, and the choice of their next trial."""
