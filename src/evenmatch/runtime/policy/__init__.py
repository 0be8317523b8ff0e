"""A trained policy: what it reads and does, NumPy inference, and its file."""

from evenmatch.runtime.policy.actions import Actions
from evenmatch.runtime.policy.header import Header
from evenmatch.runtime.policy.policy import Policy

__all__ = ["Actions", "Header", "Policy"]
