"""What a fit adds to a population that has learned a log: its direction, its checks, and its file."""
