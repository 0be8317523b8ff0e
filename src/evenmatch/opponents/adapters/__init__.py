"""One adapter to the game protocol for each outside convention."""
