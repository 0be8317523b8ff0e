"""The model of leaving: on real people who guess numbers, and on simulated audiences whose liking is known."""

import sys
import tempfile
from pathlib import Path

import numpy as np
from results import DATA, ROOT, main, row, sentence, table

import evenmatch
from evenmatch import api
from evenmatch.core.intervals import ANY, mean_with_interval, with_interval
from evenmatch.runtime.response import log_loss

sys.path.append(str(ROOT / "tests"))
from audiences import FLAGS, ITEMS, Crowd, Visit, hardness_of, log_of
from guessing import MISSES, forecasts_of_guessers

AUDIENCES = {
    "A fading mood": ({"judges": "mood"}, "scale"),
    "Their last eight scores": ({"judges": "window"}, "items"),
    "The chance that they had": ({"judges": "chance"}, "campaign"),
    "A fading mood, of graded scores": ({"parts": 8}, "levels"),
}


def guessing() -> None:
    with tempfile.TemporaryDirectory() as folder:
        found = forecasts_of_guessers(DATA / "guessing-game/log.csv.gz", Path(folder))
    ours, by_trials = (log_loss(found["left"].to_numpy(), found[name].to_numpy()) for name in ("model", "by_trials"))
    person = found["person"].to_numpy()
    gain = np.bincount(person, by_trials - ours) * (person.max() + 1) / len(person)
    sentence(
        f"The log loss is {ours.mean():.4f}, against {by_trials.mean():.4f} by the trial's number alone. "
        f"Over {person.max() + 1} people, the gain is {mean_with_interval(gain, ANY, 4)}."
    )
    table("The guess missed by", "Trials", "Left", "The model", "By the trial's number")
    for low, high in MISSES:
        own = found.filter(found["difference"].is_between(low, high), found["trials"] >= 3)
        row(f"{low} to {high}" if high > low else low, len(own), *own["left", "model", "by_trials"].mean().row(0))


def _evaluated(folder: str, crowd: Crowd, kind: str, **how: object) -> api.Retention:
    log_of(crowd, kind, **how).write_csv(Path(folder, "log.csv"))
    return api.evaluate_retention(Path(folder, "log.csv"), columns=api.Columns(time="at", **FLAGS[kind]))


def _truly(folder: str, crowd: Crowd, kind: str, band: list[float], horizon: int) -> float:
    """The mean trials of 1,000 newcomers, for whom a population that has learned the log chooses."""
    game = evenmatch.fit(Path(folder, "log.csv"), time="at", **FLAGS[kind])
    visit, total = Visit(crowd, 1000, np.random.default_rng(99)), 0
    players, item = [game.controller(f"new {i}", band=band) for i in range(1000)], np.zeros(1000, int)
    dial = np.zeros(1000)
    for _ in range(horizon):
        total += len(here := np.flatnonzero(visit.here))
        for i in here:
            asked = players[i].ask(item=int(item[i])) if kind == "campaign" else players[i].ask()
            (item if kind == "items" else dial)[i] = (asked - 1) / 6 if kind == "levels" else float(asked)
        scores = visit.play(hardness_of(kind, item, dial))
        for i in here:
            players[i].tell(scores[i])
        item = (item + (scores >= 0.5)) % ITEMS
    return total / 1000


def audiences() -> None:
    table("They judge by", "Game", "They like", "Best band's middle", "Its trials, as forecast", "As then played")
    with tempfile.TemporaryDirectory() as folder:
        for name, (traits, kind) in AUDIENCES.items():
            for seed, likes in enumerate((0.55, 0.7, 0.85), 10):
                found = _evaluated(folder, crowd := Crowd(likes, **traits), kind, seed=seed)
                best = next(one for one in found.results if one["band"] == found.best_band)
                forecast = with_interval(best["trials"], best["intervals"]["trials"], 1)
                played = _truly(folder, crowd, kind, best["band"], found.horizon)
                row(name, kind, likes, sum(best["band"]) / 2, forecast, f"{played:.1f}")


def indifferent() -> None:
    table("Who leaves", "Logs", "Named a best band")
    with tempfile.TemporaryDirectory() as folder:
        for name, weak_leave in (
            ("Anyone, whatever they score", False),
            ("The weak sooner, whatever they score", True),
        ):
            crowd = Crowd(None, weak_leave=weak_leave)
            named = [_evaluated(folder, crowd, kind, seed=seed).best_band for seed, kind in enumerate([*FLAGS] * 2, 20)]
            row(name, len(named), sum(band is not None for band in named))


if __name__ == "__main__":
    main(guessing, audiences, indifferent)
