"""What the samples in one folder of tests/stored do, when a user opens them. tools/store_samples.py wrote them."""

import contextlib
import csv
import io
import json
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

import numpy as np
import toy_games
from fastapi.testclient import TestClient

import evenmatch
from evenmatch.difficulty.fits import file
from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.registry import kit
from evenmatch.server.app import Settings, create_app


def asks(controller):
    asked = []
    for score in (1, 1, 0.25, 1, 0.75, 0):
        asked.append(controller.ask())
        controller.tell(score)
    return asked


def policies(folder):
    custom, fighter = (evenmatch.opponent(folder / f"{name}.policy", seed=0) for name in ("custom", "fight"))
    game, pulls = toy_games.MaskedTug(), []
    seen, info = game.reset()
    for _ in range(toy_games.TICKS):
        pulls.append(custom.act(seen, info["lead"]).tolist())
        seen, *_, info = game.step(np.array(pulls[-1]))
    return {
        "custom": pulls,
        "fight": [fighter.act(np.cos(np.arange(6) * lead), lead) for lead in range(-20, 40, 3)],
        **{name: asks(evenmatch.controller(folder / f"{name}.policy")) for name in ("recall", "task")},
    }


def states(folder):
    return {
        name: asks(evenmatch.restore(state)) for name, state in json.loads((folder / "states.json").read_text()).items()
    }


def opponents(folder):
    """A dialled policy, and the state of an opponent that plays it."""
    saved = evenmatch.restore(json.loads((folder / "opponent.json").read_text()))
    found = {"saved": saved, "fresh": evenmatch.opponent(folder / "dialled.policy", band=(-3, 1), seed=0)}
    return {name: duels(opponent) for name, opponent in found.items()}


def duels(opponent):
    played = []
    for _ in range(3):
        lead = 0
        for _ in range(toy_games.TICKS):
            played.append(opponent.act([lead], lead))
            lead += played[-1] - 1
        opponent.reset(final_lead=lead)
    return [*played, opponent.strength]


def fit(folder):
    people = FittedPlayers.load(folder / "players.fit")
    traits = people.traits(people.skill)
    return {"people": len(people.names), "skill": traits["skill"].mean(), "slope": traits["slope"]}


def populations(folder):
    """Each kind of game, one player's controller, and a fit of items."""
    found = {
        name: evenmatch.restore(state) for name, state in json.loads((folder / "populations.json").read_text()).items()
    }
    found["fit"], controller = evenmatch.population(fit=folder / "items.fit"), found.pop("controller")
    played = {name: asks(one.controller("simulated 0")) for name, one in found.items()}
    if (save := folder / "save.json").exists():
        played["save"] = asks(evenmatch.restore(json.loads(save.read_text()), found["items"]))
    return played | {"controller": asks(controller)}


def single_player(folder):
    """Directors, a campaign and a curriculum: from states, fits and kits' models, and on the service."""
    stored = json.loads((folder / "single-player.json").read_text())
    directors = (
        evenmatch.restore(stored["director"]),
        evenmatch.director(fit=folder / "runner.fit"),
        kit.load(stored["runner"]),
    )
    for pace in directors:
        pace.tell(3, 1)
    found = {"directors": [pace.ask() for pace in directors]}
    for name, wish in ("campaign", {"item": "b"}), ("topics", {"topic": 1}):
        game, in_a_kit = (
            evenmatch.restore(stored[name]["state"]),
            kit.restore(stored[name]["save"], stored[name]["model"]),
        )
        found[name] = [game.report(), game.controller(0).ask(**wish), in_a_kit.ask(**wish), *in_a_kit.estimate()]
    with tempfile.TemporaryDirectory() as temporary:
        settings = Settings(db=f"sqlite:///{shutil.copy(folder / 'single-player.sqlite', temporary)}", token="owner")
        with TestClient(create_app(settings), headers={"authorization": "Bearer owner"}) as client:
            for name in "levels", "endless":
                found[name] = client.get(f"/dashboard/figures?game={name} (simulated)").json()["learned"]
            return found | {"export": _table(client.get("/v1/export").text)}


def kit_models(folder):
    """As every kit opens them, since its `load` is translated from this one."""
    rival, quiz = (json.loads((folder / f"{name}.json").read_text()) for name in ("rival", "quiz"))
    return {"rival": duels(kit.load(rival, {"player_wins": 0.5, "seed": 0})), "quiz": asks(kit.load(quiz, {"seed": 0}))}


def database(stored):
    """On a copy, since the server migrates a database in place."""
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(shutil.copytree(stored, Path(temporary, "copy")))
        with contextlib.closing(sqlite3.connect(folder / "games.sqlite")) as connection:
            (run,) = connection.execute(
                "SELECT id FROM runs WHERE game = 'task' AND controller = 'bayes-1' AND played = 17"
            ).fetchone()
        settings = Settings(db=f"sqlite:///{folder}/games.sqlite", token="owner")
        with TestClient(create_app(settings), headers={"authorization": "Bearer owner"}) as client:
            found = {name: _table(client.get(f"/v1/export?table={name}").text) for name in ("trials", "rounds")}
            found["run"] = client.get(f"/v1/runs/{run}").json()
            found["next"] = client.post(f"/v1/runs/{run}/trials", json={"trial": 18, "score": 1}).json()
        export = ["study", "export", "study.toml", "--db", settings.db, "--out", "tables"]
        subprocess.run([sys.executable, "-m", "evenmatch", *export], cwd=folder, check=True)
        return found | {path.name: _table(path.read_text(encoding="utf-8-sig")) for path in folder.glob("tables/*")}


def hosted(stored):
    """What was learned and played of a game on the service, and that a returning player keeps their arm."""
    with tempfile.TemporaryDirectory() as temporary:
        db = shutil.copy(stored / "hosted.sqlite", temporary)
        settings = Settings(db=f"sqlite:///{db}", token="owner", games=[stored / "quiz.toml"])
        with TestClient(create_app(settings), headers={"authorization": "Bearer owner"}) as client:
            shown, trials = client.get("/dashboard/figures").json(), _table(client.get("/v1/export").text)
            run = client.post("/v1/runs", json={"player": "simulated 0", "game": "quiz"}).json()
            after = client.post(f"/v1/runs/{run['id']}/trials", json={"trial": 1, "score": 1}).json()
    return {key: shown[key] for key in ("players", "trials", "learned")} | {
        "export": trials,
        "arm": run["arm"],
        "next": after["trial"],
    }


def session(client, participant):
    """Plays the session that is due, and gives its difficulties."""
    me = {"participant": participant, "key": f"{zlib.crc32(participant.encode()):032x}"}
    url, asked = f"/v1/runs/{client.post('/play/study/consent', json=me).json()['run']}", []
    due = client.get(url).json()
    while not due["finished"]:
        asked.append(due["difficulty"])
        due = client.post(f"{url}/trials", json={"trial": due["trial"], "score": due["trial"] != 2}).json()
    return asked


def keeping_players(stored):
    """A fit's chances of leaving, what the owner decided of a game, and the second session of a yoked study."""
    leaving = file.notes_of(file.FORMAT.read(stored / "leaving.fit"), "leaving.fit").leaving
    chances = leaving.chance(np.array([1, 9, 40]), np.linspace([0.2] * 8, [0.9] * 8, 3)).tolist()
    with tempfile.TemporaryDirectory() as temporary:
        db = f"sqlite:///{shutil.copy(stored / 'keeping.sqlite', temporary)}"
        settings = Settings(db=db, token="owner", games=[stored / "kept.toml"], protocol=stored / "training.toml")
        with TestClient(create_app(settings), headers={"authorization": "Bearer owner"}) as client:
            shown = client.get("/dashboard/figures?game=kept").json()
            sessions = [session(client, f"simulated {name}") for name in ("gone", "gentle")]
    return {
        "leaving": [*chances, leaving.stops_for_the_day, leaving.days_away],
        "tests": [
            [test["favour"], test["ended_at"], [arm["chance"] for arm in test["arms"]]] for test in shown["tests"]
        ],
        "retired": [row["item"] for row in shown["learned"]["listed"] if row["retired"]],
        "sessions": sessions,
    }


def _table(text):
    """A checksum of each column."""
    rows = list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))
    return {"rows": len(rows)} | {name: zlib.crc32("\n".join(row[name] for row in rows).encode()) for name in rows[0]}


def handicaps(folder):
    """A handicap's state; and that of an opponent, which holds a policy that values its moves."""
    rival, learned = map(evenmatch.restore, json.loads((folder / "handicaps.json").read_text()))
    return turns(rival, learned)


def turns(rival, learned):
    values, played = {move: 40 * move for move in range(5)}, []
    for turn in range(12):
        rival.observe(values, turn % 5, values)
        learned.observe(toy_games.nim_seen(turn + 3), turn % 3 + 1)
        played.append([rival.choose(values), learned.act(toy_games.nim_seen(turn + 2))])
        if turn % 4 == 0:
            rival.finish(1)
            learned.reset(final_lead=1)
    return played
