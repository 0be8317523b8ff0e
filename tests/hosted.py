"""Playing the hosted game "quiz" as its clients do."""

import json

import evenmatch
from evenmatch.difficulty.population import reports
from evenmatch.store.models import StoredModel

GAMES = {
    "items": 'items = ["q1", 2, "=q3", "q4", "q5", "q6"]\nchance = 0.25',
    "knobs": '[knobs]\nenemies = [1, 2, 3, 4]\nspeed = [5.0, 1.0]\nfog = ["off", "on"]',
    "scale": "scale = [100, 0.01]\nlog = true",
    "levels": 'levels = ["easy", "normal", "hard"]',
}


class Visit:
    def __init__(self, client, player="ada"):
        answer = client.post("/v1/runs", json={"player": player, "game": "quiz"}, headers=client.owner)
        assert answer.status_code == 201, answer.text
        self.client, self.due = client, answer.json()
        self.id, self.arm = self.due["id"], self.due["arm"]

    def send(self, score, client=None, **more):
        body = {"trial": self.due["trial"], "score": score, **more}
        return (client or self.client).post(f"/v1/runs/{self.id}/trials", json=body)

    def play(self, *scores, **more):
        for score in scores:
            answer = self.send(score, **more)
            assert answer.status_code == 200, answer.text
            self.due = answer.json()
        return self.due["difficulty"]


def learned(client, name="quiz"):
    """The game's report, as it is stored."""
    with client.app.state.database.reading() as connection, StoredModel(name).opened(connection, False) as game:
        return reports.report(game)


def seed_of(rows):
    stored = rows("games")[0]["learned"]
    return (json.loads(stored) if isinstance(stored, str) else stored)["seed"]


def write_fit(folder):
    """a.fit, of the players p0 to p9, who have each answered q0 to q7."""
    lines = [f"p{p},q{q},{int(q < p % 5 + 2)}" for p in range(10) for q in range(8)]
    (folder / "log.csv").write_text("\n".join(["player,item,score", *lines]))
    return evenmatch.fit(folder / "log.csv", item="item", out=folder / "a.fit")


KINDS = {"campaign": 'items = [1, 2, "boss"]\nlevels = [6, 3, 0]', "runner": "every = 30"}


def assert_both_kinds_were_played(rows):
    """As each kit's client plays them: a pass, a failed boss, a level of its own choosing, and a stretch at a peak."""
    read = rows("trials")
    levels = [(json.loads(row["played"])["item"], row["score"], row["aim"]) for row in read if row["played"]]
    levels = [(item, score, aim and json.loads(aim)) for item, score, aim in levels]
    assert levels == [(1, 1, None), ("boss", 0, [0, 0.1]), (1, 1, None)]
    assert [(row["seconds"], row["setbacks"], float(row["aim"])) for row in read if not row["played"]] == [(2.5, 1, 5)]
