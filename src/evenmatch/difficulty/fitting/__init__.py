"""Fitting a population of simulated players to people's trials."""
