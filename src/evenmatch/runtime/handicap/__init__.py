"""A handicap for an AI that values its own moves. The files in `engines/` do the same, number for number."""
