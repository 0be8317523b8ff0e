"""An opponent that plays a trained policy, for a band or for the player's share of wins."""
