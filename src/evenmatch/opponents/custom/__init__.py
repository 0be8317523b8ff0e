"""Training and judging an opponent in a user's own Gymnasium or PettingZoo game."""
