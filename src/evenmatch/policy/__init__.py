"""A trained policy: what it reads and does, NumPy inference, and its file."""

from evenmatch.policy.actions import Actions
from evenmatch.policy.header import Header
from evenmatch.policy.policy import Policy

__all__ = ["Actions", "Header", "Policy"]
