"""Finding, from a play log, the band that would keep players longest."""

from collections.abc import Sequence
from dataclasses import replace

from evenmatch.api.arguments import PathLike, Sources
from evenmatch.api.evaluating import checked_report
from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.setbacks import SetbackDial
from evenmatch.difficulty.retention.evaluation import BANDS, Retention, evaluate
from evenmatch.logs.columns import Columns
from evenmatch.runtime.controllers.controller import score_band

_MOST_BANDS = 50


def evaluate_retention(
    logs: Sources,
    *,
    columns: Columns | None = None,
    scale: tuple[float, float] | str | None = None,
    log: bool = False,
    chance: float | None = None,
    bands: Sequence[BandLike] = (),
    report: PathLike | None = None,
    seed: int = 0,
) -> Retention:
    """Learn from a log when players leave, and find how many trials they would play in each band.

    Args:
        logs: CSV, TSV, JSON, Excel or Parquet files; folders of them; or our server's database.
        columns: How to read the logs. With a column of times, those who are still playing are told from those who left.
        scale: Your game's easiest and hardest difficulty. By default 0:1, or the log's ends.
        log: Equal steps of difficulty are equal ratios.
        chance: The score of guessing. By default it is fitted.
        bands: The bands to compare. By default, 14 from 0.2:0.4 to 0.9:1.
        report: An HTML file to draw it in.
        seed: The same seed gives the same result.

    Returns:
        Each band's expected trials a player, and the best band, if the log shows one.

    Raises:
        InputError: If the log cannot be read, or too few of its players have left.
    """
    from evenmatch.api.fit_log import read_game

    if isinstance(bands, str) or len(bands) > _MOST_BANDS:
        raise InputError(f"the bands are a list of up to {_MOST_BANDS}, such as [(0.5, 0.7), (0.7, 0.9)]")
    compared, path = sorted(set(map(score_band, bands)), key=sum) or BANDS, checked_report(report)
    read = read_game(logs, columns, scale, log, chance, seed, [path])
    if isinstance(read.game.space, SetbackDial):
        raise InputError("a director's game has a rate of setbacks and no band: compare values of `every` as arms")
    learn_all(read.game.learner, read.trials, read.game.seed)
    found = evaluate(read.game, read.trials, read.clock, compared)
    found = replace(found, warnings=(*found.warnings, *read.warnings))
    if path:
        from evenmatch.report.retention import write_retention

        write_retention(path, found)
    return found
