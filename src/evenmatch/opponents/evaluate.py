"""Judging opponents, in any game, against each player apart."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.intervals import RANGES, Range, gap_interval, summarise_rounds
from evenmatch.opponents.effort import Effort, effort_rounds
from evenmatch.opponents.game import Game
from evenmatch.opponents.match import Round, Terms, play
from evenmatch.opponents.measures import lead_measures, round_measures
from evenmatch.opponents.rounds import Player
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.dials import dials_for

_TRACES = 6
_OF_RESULTS = ("player_win_rate", "draw_rate", "finished_rate")


class OpponentResult(TypedDict):
    """Means over rounds, with their 95% `intervals`. docs/opponents.md defines each, and the fight's further ones.

    A game with no lead has `beyond_rate` in place of the measures of the lead.
    """

    opponent: str
    player: str
    band: list[float] | None
    rounds: int
    bcm: float
    above: float
    below: float
    player_win_rate: float
    draw_rate: float
    finished_rate: float
    margin: float
    median_margin: float
    gained: float
    gained_late: float
    intervals: dict[str, list[float] | None]
    strength: NotRequired[float]
    beyond_rate: NotRequired[float]
    effort_gap: NotRequired[float]
    players: NotRequired[list["OpponentResult"]]


class Evaluation(NamedTuple):
    results: list[OpponentResult]
    """For each opponent: over all players, and under `players` against each."""
    traces: dict[tuple[str, str], list[Round]]
    """The first few rounds of each opponent and player."""


def evaluate(
    game: Game, opponents: Sequence[tuple[str, Agent]], players: Mapping[str, Player | None], terms: Terms
) -> Evaluation:
    """In a one-sided game, the one player is None."""
    for _, agent in opponents:
        dials_for(agent, terms.band, terms.player_wins, 0)
    found = Evaluation([], {})
    for name, agent in opponents:
        labels = {"opponent": name, "band": terms.band and [*terms.band], "rounds": terms.rounds}
        rows, efforts, each = list[dict[str, float]](), list[Effort](), []
        for player_name, player in players.items():
            played, effort = play(game, agent, player, terms), effort_rounds(game, agent, player, terms)
            own = [measures(game, round_, terms.run_in) for round_ in played]
            each.append(labels | {"player": player_name} | summary(own, effort, game.ranges))
            rows, efforts, found.traces[name, player_name] = rows + own, efforts + effort, played[:_TRACES]
        overall = labels | {"player": ", ".join(players)} | summary(rows, efforts, game.ranges)
        found.results.append(cast(OpponentResult, overall | {"players": each}))
    return found


def measures(game: Game, round_: Round, run_in: int = 0) -> dict[str, float]:
    lead, trace, terminated, (low, high, strength), _, beyond = round_
    found = lead_measures(lead[1:], Band(low, high), run_in) | round_measures(lead, terminated)
    if game.by_result:
        return {name: found[name] for name in _OF_RESULTS} | {"beyond_rate": float(beyond)}
    return found | game.measures(trace, terminated) | ({} if strength is None else {"strength": strength})


def summary(
    rows: Sequence[dict[str, float]], efforts: Sequence[Effort] = (), ranges: Mapping[str, Range] = RANGES
) -> dict[str, Any]:
    found = summarise_rounds(rows, ranges)
    if "margin" in found:
        found["median_margin"] = float(np.median([row["margin"] for row in rows]))
    good, bad = (np.array([one.result for one in efforts if one.careless == careless]) for careless in (False, True))
    if len(good) and len(bad):
        found["effort_gap"], found["intervals"]["effort_gap"] = float(good.mean() - bad.mean()), gap_interval(good, bad)
    return found
