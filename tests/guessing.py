"""The model of leaving, on the people of Brändle, Wu and Schulz who left a guessing machine when they chose."""

import numpy as np
import polars as pl

from evenmatch.api import Columns
from evenmatch.api.fit_log import read_game
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.retention.evaluation import forecasts_of_strangers
from evenmatch.difficulty.retention.histories import histories_of

MISSES = ((0, 0), (1, 1), (2, 3), (4, 10), (11, 99))


def forecasts_of_guessers(source, folder):
    """Each visit to a machine is a player. Each forecast is learned without any of that person's visits."""
    log = pl.read_csv(source).with_columns(
        person=pl.col("player").rank("dense") - 1,
        visit=pl.format("{} {}", "player", "machines"),
        score=1 - pl.col("difference").log1p() / np.log(100),
    )
    log.select("visit", "variance", "score").write_csv(folder / "guesses.csv")
    read = read_game(folder / "guesses.csv", Columns(player="visit", difficulty="variance"), None, True, None, 0, [])
    learn_all(read.game.learner, read.trials, 0)
    histories, norms = histories_of(read.game, read.trials, None)
    found = pl.DataFrame({"visit": np.array(list(read.game.players))[histories.player - 1], "trials": histories.trials})
    found = found.join(log, on=["visit", "trials"], maintain_order="left", validate="1:1")
    terms = norms.terms(histories.trials, histories.signals)
    model, by_trials = forecasts_of_strangers(histories, terms, found["person"].to_numpy().astype(int), 0)
    return found.with_columns(left=1.0 * (found["trials"] == found["rounds"]), model=model, by_trials=by_trials)
