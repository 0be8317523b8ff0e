"""The two papers' games."""
