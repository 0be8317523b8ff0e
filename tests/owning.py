"""The hosted game "quiz" as its owner sees it, through restarts, on a clock that the test moves."""

from datetime import UTC, datetime, timedelta

import pytest
from hosted import Visit

from evenmatch.store import tables

BEGAN = datetime(2026, 3, 1, tzinfo=UTC)
ITEMS = 'items = ["q1", "q2", "q3"]\n'
on_postgresql_in_extras = pytest.mark.parametrize(
    "db", ["sqlite", pytest.param("postgresql", marks=pytest.mark.extras)], indirect=True
)


class Quiz:
    def __init__(self, offer, monkeypatch):
        self._offer, self.hours = offer, 0
        monkeypatch.setattr(tables, "now", lambda: BEGAN + timedelta(hours=self.hours))

    def restart(self, text):
        self.client = self._offer(text)

    def play(self, player, *scores, **more):
        """One run. Gives the player's arm."""
        visit = Visit(self.client, player)
        visit.play(*scores, **more)
        return visit.arm

    def summary(self):
        return self.client.get("/v1/games/quiz", headers=self.client.owner).json()

    def figures(self, **view):
        return self.client.get("/dashboard/figures", params=view, headers=self.client.owner).raise_for_status().json()
