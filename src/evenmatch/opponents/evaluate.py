"""Judging opponents, in any game, against each player apart."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band
from evenmatch.core.intervals import summarise_rows
from evenmatch.opponents import layout, rounds
from evenmatch.opponents.agents import Agent, Goal, Noise
from evenmatch.opponents.dials import Dials
from evenmatch.opponents.game import PLAYER, Game, TimeStep
from evenmatch.opponents.match import Round, Terms, play
from evenmatch.opponents.measures import lead_measures, player_result, round_measures
from evenmatch.opponents.rounds import Player

_TRACES = 6


class Result(TypedDict):
    """Means over rounds, with their 95% `intervals`. docs/opponents.md defines each, and the fight's further ones."""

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
    effort_gap: NotRequired[float]
    players: NotRequired[list["Result"]]


class Evaluation(NamedTuple):
    results: list[Result]
    """For each opponent: over all players, and under `players` against each."""
    traces: dict[tuple[str, str], list[Round]]
    """The first few rounds of each opponent and player."""


def evaluate(
    game: Game, opponents: Sequence[tuple[str, Agent]], players: Mapping[str, Player | None], terms: Terms
) -> Evaluation:
    """In a one-sided game, the one player is None."""
    for _, agent in opponents:
        Dials(agent, terms.band, terms.player_wins)
    found = Evaluation([], {})
    for name, agent in opponents:
        labels = {"opponent": name, "band": terms.band and [*terms.band], "rounds": terms.rounds}
        rows, each = list[dict[str, float]](), []
        for player_name, player in players.items():
            played = play(game, agent, player, terms)
            own = [measures(game, round_, terms.run_in) for round_ in played]
            each.append(labels | {"player": player_name} | summary(own) | _effort(game, agent, player, terms))
            rows, found.traces[name, player_name] = rows + own, played[:_TRACES]
        found.results.append(cast(Result, labels | {"player": ", ".join(players)} | summary(rows) | {"players": each}))
    return found


def measures(game: Game, round_: Round, run_in: int = 0) -> dict[str, float]:
    lead, trace, terminated, (low, high, strength), _ = round_
    found = lead_measures(lead[1:], Band(low, high), run_in) | round_measures(lead, terminated)
    return found | game.measures(trace, terminated) | ({} if strength is None else {"strength": strength})


def summary(rows: Sequence[dict[str, float]]) -> dict[str, Any]:
    return {"median_margin": float(np.median([row["margin"] for row in rows])), **summarise_rows(rows)}


def _plays_badly(seed: Array) -> Array:
    return seed >> 7 & 1 == 1


class Careless(Agent):
    """A player who, in half of their rounds, leaves a third of their decisions to chance."""

    def __init__(self, player: Agent, at_random: Agent) -> None:
        super().__init__(player.name, at_random.header)
        self._player, self._random, self.observes = player, at_random, player.observes

    def act(self, step: TimeStep, goal: Goal, noise: Noise, xp: Namespace = np) -> Any:
        meant, draws = self._player.act(step, goal, noise), self.header.actions.draws
        own = noise(2 * draws + 2)[:, draws + 1 :]
        slips, instead = (
            _plays_badly(step.seed) & (own[:, 0] < 1 / 3),
            self._random.act(step, goal, lambda _: own[:, 1:]),
        )
        if not isinstance(meant, list):
            return np.where(slips[:, None], instead, meant)
        instead = layout.game_actions(self.header.spaces["action"], instead)
        return [other if slip else action for action, other, slip in zip(meant, instead, slips, strict=True)]


def _effort(game: Game, opponent: Agent, player: Player | None, terms: Terms) -> dict[str, float]:
    """From rounds of its own, since the careless ones would change every other measure."""
    if terms.player_wins is None or player is None or not all(game.headers[PLAYER:]):
        return {}
    usual = player.agent
    played = play(game, opponent, Player(player.name, lambda h: Careless(usual(h), rounds.at_random(h))), terms)
    results, bad = np.array([(player_result(one.lead[-1]), _plays_badly(one.seed)) for one in played]).T
    return {"effort_gap": float(results[bad == 0].mean() - results[bad == 1].mean())} if np.ptp(bad) else {}
