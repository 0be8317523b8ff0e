"""PPO in JAX (Schulman et al. 2017), for discrete and continuous actions.

This file imports nothing, so that `config`, `settings` and `experience` can be used without JAX.
"""
