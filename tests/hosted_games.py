"""Playing a hosted game on a clock that the test moves."""

from datetime import UTC, datetime, timedelta

from evenmatch.store import tables

BEGAN = datetime(2026, 3, 1, tzinfo=UTC)
ITEMS = 'items = ["q1", "q2", "q3"]\n'


class Quiz:
    """The game "quiz", on the server that was started last."""

    def __init__(self, serve, tmp_path, monkeypatch):
        self._serve, self._file, self.hours = serve, tmp_path / "quiz.toml", 0
        monkeypatch.setattr(tables, "now", lambda: BEGAN + timedelta(hours=self.hours))

    def restart(self, text):
        self._file.write_text(f'name = "quiz"\n{text}', encoding="utf-8")
        self.client = self._serve(games=[self._file])

    def play(self, player, *scores, **more):
        """One run. Gives the player's arm."""
        run = self.client.post("/v1/runs", json={"player": player, "game": "quiz"}, headers=self.client.owner).json()
        for trial, score in enumerate(scores, 1):
            body = {"trial": trial, "score": score, **more}
            self.client.post(f"/v1/runs/{run['id']}/trials", json=body).raise_for_status()
        return run["arm"]

    def summary(self):
        return self.client.get("/v1/games/quiz", headers=self.client.owner).json()

    def figures(self, **view):
        return self.client.get("/dashboard/figures", params=view, headers=self.client.owner).raise_for_status().json()
