"""Studies with people, and experiments on simulated players."""
