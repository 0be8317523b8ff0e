"""Training and playing speed, beside Stable-Baselines3 and rejax. `make bench` runs it all."""
