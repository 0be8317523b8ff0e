"""The controllers that pick one player's next difficulty on a scale, knowing that player alone."""
