"""Search for the rubber-band script's best numbers, by BCM against the training population."""

import numpy as np

from evenmatch.core.band import Band
from evenmatch.games.fight import styles
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import Scripted
from evenmatch.games.fight.rubber_band import RubberBand, RubberBandRules
from evenmatch.opponents.evaluate import evaluate
from evenmatch.opponents.match import Terms
from evenmatch.opponents.rounds import as_player

BANDS = [Band(0, 20), Band(0, 30), Band(0, 40), Band(-15, 15), Band(-30, 0), Band(10, 30), Band(-30, -10)]
CHOICES = {
    "attack_below": [0.15, 0.25, 0.4, 0.55, 0.7, 1.0],
    "guard_below": [0.0, 0.25, 0.5, 0.7, 1.0],
    "eagerness": [0.03, 0.1, 0.3, 0.6, 1.0],
    "kicks": [0.0, 0.1, 0.3, 1.0],
    "waits_at": [80, 100, 140, 200],
}
ROUNDS = 100


def mean_bcm(tuning: RubberBandRules) -> float:
    """As the opponents are judged: a band that the round does not start in has a run-in of 10 s."""
    found = []
    for seed, band in enumerate(BANDS):
        players = {"": as_player(Scripted("", styles.population(ROUNDS, np.random.default_rng([1, seed]))))}
        terms = Terms(band, rounds=ROUNDS, run_in=0 if band.contains(0) else 100, seed=seed)
        found += evaluate(FightGame(ROUNDS), [("", RubberBand(tuning))], players, terms).results
    return float(np.mean([result["bcm"] for result in found]))


def main() -> None:
    """Change one number at a time, until no change helps."""
    scores = {RubberBandRules(): mean_bcm(RubberBandRules())}
    before, best = None, RubberBandRules()
    while best != before:
        before = best
        for name, values in CHOICES.items():
            for tuning in {best._replace(**{name: value}) for value in values} - scores.keys():
                scores[tuning] = mean_bcm(tuning)
            best = max(scores, key=scores.__getitem__)
            print(f"BCM {scores[best]:.4f}: {best}", flush=True)


if __name__ == "__main__":
    main()
