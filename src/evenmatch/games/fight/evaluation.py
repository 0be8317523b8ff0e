"""Judging an opponent against one player."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED, InputError, whole, within
from evenmatch.core.intervals import summarise_rows
from evenmatch.games.fight import rules, sides
from evenmatch.games.fight.measures import fight_measures
from evenmatch.games.fight.rounds import Round, play
from evenmatch.opponents import win_rate
from evenmatch.opponents.measures import lead_measures
from evenmatch.opponents.strategy import Strategy


@dataclass(frozen=True)
class Match:
    """The terms on which every opponent and player meet. With `player_wins`, the band moves between rounds."""

    band: Band | None = None
    player_wins: float | None = None
    rounds: int = 100
    series: int = 20
    """With `player_wins`: how many rounds in a row one player fights, before the aim starts afresh."""
    run_in: float = 0.0
    stamina: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        whole(self.rounds, "the number of rounds", 1, 100_000)
        whole(self.series, "the length of a series", 1, 100_000)
        within(self.run_in, "the run-in, in seconds,", 0, rules.ROUND_TICKS / rules.TICKS_PER_SECOND - 1)
        if (self.band is None) == (self.player_wins is None):
            raise InputError("give a band or a win rate for the player, not both")

    def check(self, opponent: Strategy) -> None:
        if self.player_wins is None:
            opponent.header.checked_band(opponent.name, self.band)
        else:
            win_rate.checked_share(opponent, self.player_wins)


def play_match(opponent: Strategy, player: sides.Player, match: Match) -> list[tuple[Round, Band]]:
    """Every round, with the band that it was played for. One seed gives every opponent the same players."""
    match.check(opponent)
    seeds = np.random.default_rng(match.seed).integers(MAX_SEED, size=(match.rounds, 2))

    def together(seeds: Array, low: Array, high: Array) -> list[tuple[Round, Band]]:
        def side(fight: rules.Fight) -> Array:
            return sides.decide(opponent, fight, low, high, seeds[:, 0])

        rounds = play(side, player(seeds[:, 1]), len(seeds), match.stamina)
        return list(zip(rounds, map(Band, low, high), strict=True))

    at_once = 1000 if match.player_wins is None else -(-match.rounds // match.series)
    surplus, played = np.zeros(at_once), []
    for wave in np.split(seeds, range(at_once, match.rounds, at_once)):
        if match.player_wins is None:
            played += together(wave, *(np.full(len(wave), end) for end in match.band or ()))
        else:
            surplus = surplus[: len(wave)]
            played += together(wave, *win_rate.aim(opponent.header, match.player_wins, surplus))
            final_leads = np.array([round_.lead[-1] for round_, _ in played[-len(wave) :]])
            surplus = win_rate.add_result(surplus, match.player_wins, final_leads)
    return played


def summary(played: list[tuple[Round, Band]], run_in: float) -> dict[str, Any]:
    skipped = round(run_in * rules.TICKS_PER_SECOND)
    rows = [lead_measures(round_.lead, band, skipped) | fight_measures(round_) for round_, band in played]
    return {"median_margin": float(np.median([row["margin"] for row in rows])), **summarise_rows(rows)}
