"""Write one sample of each stored format, and what it does today, into a new folder of tests/stored.

Run it once for each release that changes a format. Every later release must open the folders that are there.
Names after the folder, such as `database fit`, choose only some of the formats.
"""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl
from fastapi.testclient import TestClient

import evenmatch
from evenmatch.difficulty.population.controller import SoloController
from evenmatch.registry import kit
from evenmatch.research.study.protocol import load_protocol, write_new_protocol
from evenmatch.research.study.simulation import SimulatedParticipant
from evenmatch.server.app import Settings, create_app
from evenmatch.server.running import in_a_thread

sys.path.append(str(Path(__file__).parents[1] / "tests"))
import stored_samples
import toy_games
from audiences import Crowd, log_of


def command(line: str, folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "evenmatch", *line.split()], cwd=folder, check=True)


def policies(folder: Path) -> None:
    evenmatch.train_opponent(toy_games.MaskedTug, band=(3, 6), steps=30_000).save(folder / "custom.policy")
    for game in ("fight", "recall", "task"):
        command(f"train {game} --steps 100000 --out {game}.policy", folder)


def opponents(folder: Path) -> None:
    evenmatch.train_opponent(toy_games.Duel, lead=toy_games.duel_lead, steps=100_000).save(folder / "dialled.policy")
    opponent = evenmatch.opponent("dialled.policy", player_wins=0.7, seed=1)
    stored_samples.duels(opponent)
    opponent.act([0], 0)
    (folder / "opponent.json").write_text(json.dumps(opponent.state()))


def handicaps(folder: Path) -> None:
    rivals = (
        evenmatch.handicap(0.4, scale=300, seed=1),
        evenmatch.opponent(evenmatch.train_opponent(toy_games.Nim, steps=20_000), seed=1),
    )
    stored_samples.turns(*rivals)
    (folder / "handicaps.json").write_text(json.dumps([rival.state() for rival in rivals]))


def states(folder: Path) -> None:
    made = {
        name: evenmatch.controller(name, seed=1)
        for name in ("ppo", "rule1", "rule2", "proportional", "elo", "fixed", "random")
    }
    made["bayes"] = evenmatch.controller("bayes", seed=1, levels=["easy", "normal", 3, 4.5])
    made["staircase"] = evenmatch.controller("staircase", seed=1, scale=(1000, 100), up=1, down=2, steps=[100, 50])
    made["trimmed"] = evenmatch.controller("bayes", (0.97, 0.99), seed=1)
    if Path("task.policy").exists():
        made["task"] = evenmatch.controller("task.policy", seed=1)
    for controller in made.values():
        stored_samples.asks(controller)
    (folder / "states.json").write_text(json.dumps({name: controller.state() for name, controller in made.items()}))


def populations(folder: Path) -> None:
    """Their trials are dated, so that what they do next does not depend on the day."""
    games: dict[str, dict[str, Any]] = {
        "scale": {"scale": (100, 0.01), "log": True},
        "young": {"levels": ["easy", "normal", 3, 4.5]},
        "items": {"items": [*"abcdefgh", 9], "chance": 0.25},
        "knobs": {"knobs": {"enemies": range(1, 21), "speed": (5.0, 1.0)}},
    }
    made = {name: evenmatch.population(**game, seed=1) for name, game in games.items()}
    rng = np.random.default_rng(0)
    rows = []
    for name, population in made.items():
        for trial in range(20 if name == "young" else 240):
            controller = population.controller(f"simulated {trial % 3}")
            rows += [f"simulated {trial % 3},{controller.ask()},{int(rng.random() < 0.8)},{trial}"] * (name == "items")
            controller.tell(rng.random() < 0.8, seconds=rng.uniform(1, 9), at=10 * trial)
    alone = SoloController(made["scale"]._game, "simulated 1", evenmatch.Band(0.7, 0.9))
    states = {name: one.state() for name, one in made.items()} | {"controller": alone.state()}
    (folder / "populations.json").write_text(json.dumps(states))
    (folder / "save.json").write_text(json.dumps(made["items"].controller("simulated 2").state()))
    (log := folder / "log.csv").write_text("\n".join(["player,item,score,time", *rows]))
    evenmatch.fit(log, item="item", time="time", time_format="seconds", out=folder / "items.fit")
    log.unlink()


def single_player(folder: Path) -> None:
    """A director with its fit, a campaign and a curriculum: as states, as kits' models and saves, and hosted."""
    rng, pace = np.random.default_rng(0), evenmatch.director(20, (400, 150))
    games = {
        "campaign": evenmatch.population(items=["a", "b"], levels=[4, 2, 0], seed=1),
        "topics": evenmatch.population(items={n: {"topics": [n % 3], "difficulty": n / 9} for n in range(9)}, seed=1),
    }
    rows = ["player,gap,seconds,deaths"]
    for trial in range(240):
        for name, game in games.items():
            (controller := game.controller(trial % 6)).ask(
                item="ab"[trial // 6 % 2] if name == "campaign" else None, at=trial
            )
            controller.tell(rng.random() < 0.7)
        rows.append(f"{trial % 12},{(gap := rng.uniform(150, 400))},10,{(deaths := rng.poisson(np.exp(4 - gap / 70)))}")
        pace.tell(0.7, deaths > 2)
    (log := folder / "log.csv").write_text("\n".join(rows))
    runner = evenmatch.fit(log, difficulty="gap", seconds="seconds", setbacks="deaths", out=folder / "runner.fit")
    log.unlink()
    stored = {"director": pace.state(), "runner": kit.model_of("runner", runner._game)}
    for name, game in games.items():
        stored[name] = {
            "state": game.state(),
            "model": kit.model_of(name, game._game),
            "save": game.controller(0).state(),
        }
    (folder / "single-player.json").write_text(json.dumps(stored))
    files = {"levels": 'items = {a = {topics = "x"}, b = {}}\nlevels = [4, 2, 0]', "endless": "every = 20"}
    for name, text in files.items():
        (folder / f"{name}.toml").write_text(f'name = "{name}"\n{text}\n')
        command(f"simulate {name}.toml --players 3 --days 1 --db sqlite:///single-player.sqlite", folder)
        (folder / f"{name}.toml").unlink()


def kit_models(folder: Path) -> None:
    """Of the `opponents` and the `populations`."""
    command("export dialled.policy --format kit --out rival.json", folder)
    command("export items.fit --format kit --out quiz.json", folder)


def database(folder: Path) -> None:
    """Simulated runs of twelve players, one round of the fight, and one simulated participant of a short study."""
    protocol, _, unused = write_new_protocol(folder / "study.toml")
    protocol.write_text(protocol.read_text(encoding="utf-8").replace("trials = 20", "trials = 2"), encoding="utf-8")
    unused.unlink()
    settings = Settings(db="sqlite:///games.sqlite", token="unused", protocol=protocol, simulation_seed=0)
    with in_a_thread(create_app(settings)) as url:
        SimulatedParticipant(url, load_protocol(protocol), 1, 0).take_part()
    rng = np.random.default_rng(0)
    with TestClient(create_app(Settings(db=settings.db, token="unused"))) as client:
        for player in range(12):
            due = client.post(
                "/v1/runs", json={"player": f"simulated {player}", "controller": "elo" if player else "auto"}
            ).json()
            trials = f"/v1/runs/{due['id']}/trials"
            for trial in range(1, 18):
                score = rng.binomial(8, 1 / (1 + np.exp(7 * due["difficulty"] - 4 - player / 6))) / 8
                due = client.post(trials, json={"trial": trial, "score": score}).json()
        with client.websocket_connect("/play/fight") as socket:
            socket.send_json({"type": "start", "opponent": "strongest"})
            while socket.receive_json()["type"] != "end":
                pass


def fit(folder: Path) -> None:
    """Of the `database`."""
    command("fit games.sqlite --where game=task --out players.fit", folder)
    (folder / "players.fit.png").unlink()


def hosted(folder: Path) -> None:
    (game := folder / "quiz.toml").write_text(
        'name = "quiz"\nitems = ["a", "b", "c", 4]\n[arms.usual]\n[arms.gentle]\nband = [0.8, 1]\n'
    )
    with TestClient(create_app(Settings(db="sqlite:///hosted.sqlite", token="unused", games=[game]))) as client:
        for player in range(4):
            run = client.post("/v1/runs", json={"player": f"simulated {player}", "game": "quiz"}).json()["id"]
            for trial in range(1, 7):
                client.post(f"/v1/runs/{run}/trials", json={"trial": trial, "score": trial % 4 > 0, "seconds": trial})


def keeping_players(folder: Path) -> None:
    """A fit with leaving; a game with `favour`, a retired item and an ended test; and half of a yoked study."""
    log_of(Crowd(0.7), "items", players=60).filter(pl.col("item") < 12).write_csv(log := folder / "log.csv")
    evenmatch.fit(log, item="item", time="at", out=folder / "leaving.fit")
    log.unlink()
    (protocol := folder / "training.toml").write_text(
        'name = "training"\nconsent = "Yes?"\ntask = "https://lab.test/"\ntrials = 3\ndesign = "between"\n'
        "sessions = 2\nhours_between_sessions = 0\ndropout_days = 9999\n"
        '[[methods]]\nname = "a"\ncontroller = "auto"\n[[methods]]\nname = "y"\nyoked_to = "a"\n'
    )
    game, db = folder / "kept.toml", "sqlite:///keeping.sqlite"
    for arm in ("gone", "gentle"):
        arms = f"[arms.usual]\n[arms.{arm}]\nband = [0.8, 1]\n"
        game.write_text(f'name = "kept"\nitems = ["a", "b", "c"]\nfavour = "trials_a_session"\n{arms}')
        app = create_app(Settings(db=db, token="owner", games=[game], protocol=protocol))
        with TestClient(app, headers={"authorization": "Bearer owner"}) as client:
            client.post("/v1/runs", json={"player": f"simulated {arm}", "game": "kept"})
            client.post("/v1/games/kept/retire", json={"item": "b"})
            client.post("/v1/games/kept/tests/1/end")
            stored_samples.session(client, f"simulated {arm}")


if __name__ == "__main__":
    folder, behaviour = Path(sys.argv[1]).resolve(), {}
    folder.mkdir(parents=True)
    os.chdir(folder)
    for write in (
        policies,
        opponents,
        handicaps,
        states,
        populations,
        single_player,
        kit_models,
        database,
        fit,
        hosted,
        keeping_players,
    ):
        if write.__name__ in (sys.argv[2:] or [write.__name__]):
            write(folder)
            behaviour[write.__name__] = getattr(stored_samples, write.__name__)(folder)
    (folder / "behaviour.json").write_text(json.dumps(behaviour, indent=1))
