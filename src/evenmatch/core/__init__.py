"""What every package shares: the band, errors and checks, intervals, and writing files."""
