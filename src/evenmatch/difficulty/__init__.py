"""Controllers that keep a score inside a band, for any task."""
