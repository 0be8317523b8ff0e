"""Judging opponents, in any game, against each player apart."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.core.band import zone
from evenmatch.core.intervals import RANGES, Range, gap_interval, summarise_rounds
from evenmatch.opponents.effort import good_and_bad_days
from evenmatch.opponents.game import Game
from evenmatch.opponents.match import Round, Terms, play
from evenmatch.opponents.rounds import Player
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.dials import dials_for
from evenmatch.runtime.opponent.time_step import player_result

_TRACES = 6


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
    """What `evaluate` found."""

    results: list[OpponentResult]
    """For each opponent: over all players, and under `players` against each."""
    traces: dict[tuple[str, str], list[Round]]
    """The first few rounds of each opponent and player."""

    @property
    def by_player(self) -> list[OpponentResult]:
        """A result for each opponent and player."""
        return [one for result in self.results for one in result["players"]]


def require_terms(opponents: Iterable[Agent], terms: Terms) -> None:
    """Refuse terms that one of the opponents cannot meet, before any of them plays."""
    for agent in opponents:
        dials_for(agent, terms.band, terms.player_wins, 0)


def evaluate(
    game: Game, opponents: Sequence[tuple[str, Agent]], players: Mapping[str, Player], terms: Terms
) -> Evaluation:
    """Play each named opponent against each named player."""
    require_terms([agent for _, agent in opponents], terms)
    found = Evaluation([], {})
    measures_effort = terms.player_wins is not None and game.player_sides and all(game.headers)
    for name, agent in opponents:
        labels = {"opponent": name, "band": terms.band and [*terms.band], "rounds": terms.rounds}
        each, all_rows, all_good, all_bad = [], [], [], []
        for player_name, player in players.items():
            played = play(game, agent, player, terms)
            rows = [measures(game, round_, terms.run_in) for round_ in played]
            good, bad = good_and_bad_days(game, agent, player, terms) if measures_effort else ([], [])
            each.append(labels | {"player": player_name} | summary(rows, good, bad, game.ranges))
            found.traces[name, player_name] = played[:_TRACES]
            all_rows += rows
            all_good += good
            all_bad += bad
        overall = labels | {"player": ", ".join(players)} | summary(all_rows, all_good, all_bad, game.ranges)
        found.results.append(cast(OpponentResult, overall | {"players": each}))
    return found


def measures(game: Game, round_: Round, run_in: int = 0) -> dict[str, float]:
    """Return the measures of one round. `bcm` is Noblega et al.'s Eq. 3.

    It leaves out the first `run_in` steps. Of a round that ends within them, the last step counts.
    """
    lead, goal = round_.lead, round_.goal
    result = {
        "player_win_rate": player_result(lead[-1]),
        "draw_rate": lead[-1] == 0,
        "finished_rate": round_.terminated,
    }
    if game.by_result:
        found = result | {"beyond_rate": round_.beyond}
    else:
        zones, gains = zone(lead[min(1 + run_in, len(lead) - 1) :], goal.low, goal.high), np.maximum(np.diff(lead), 0)
        found = {"bcm": np.mean(zones == 0), "above": np.mean(zones > 0), "below": np.mean(zones < 0), **result}
        found |= {"margin": abs(lead[-1]), "gained": gains.sum(), "gained_late": gains[len(gains) * 2 // 3 :].sum()}
        found |= game.measures(round_.trace, round_.terminated) | {"strength": goal.strength}
    return {name: float(value) for name, value in found.items() if value is not None}


def summary(
    rows: Sequence[dict[str, float]],
    good: Sequence[float] = (),
    bad: Sequence[float] = (),
    ranges: Mapping[str, Range] = RANGES,
) -> dict[str, Any]:
    """Return the means of the rounds' measures, and the effort gap between the results of `good` and `bad` days."""
    found = summarise_rounds(rows, ranges)
    if "margin" in found:
        found["median_margin"] = float(np.median([row["margin"] for row in rows]))
    if good and bad:
        found["effort_gap"] = float(np.mean(good) - np.mean(bad))
        found["intervals"]["effort_gap"] = gap_interval(np.array(good), np.array(bad))
    return found
