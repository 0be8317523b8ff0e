"""Judging opponents, in any game, against each player apart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, NotRequired, TypedDict, cast

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED, InputError, whole
from evenmatch.core.intervals import summarise_rows
from evenmatch.opponents import layout, rounds
from evenmatch.opponents.agents import Agent, Goal, Noise
from evenmatch.opponents.dials import Dials
from evenmatch.opponents.game import OPPONENT, PLAYER, Game, TimeStep
from evenmatch.opponents.measures import lead_measures, player_result, round_measures
from evenmatch.opponents.rounds import Player

LONGEST_ROUND = 100_000
_TRACES = 6


@dataclass(frozen=True)
class Terms:
    """The terms on which every opponent and player meet. One seed gives every opponent the same players."""

    band: Band | None = None
    player_wins: float | None = None
    rounds: int = 100
    series: int = 20
    """With `player_wins`: how many rounds in a row a newcomer plays, before the next one starts afresh."""
    run_in: int = 0
    """The steps at the start of each round that BCM leaves out."""
    seed: int = 0

    def __post_init__(self) -> None:
        whole(self.rounds, "the number of rounds", 1, 10**6)
        whole(self.series, "the length of a series", 1, 100_000)
        if (self.band is None) == (self.player_wins is None):
            raise InputError("give a band or a win rate for the player, not both")

    @property
    def newcomers(self) -> int:
        return self.rounds if self.player_wins is None else -(-self.rounds // self.series)


class Round(NamedTuple):
    lead: Array
    """At the start, and after each step."""
    trace: Array
    terminated: bool
    goal: Goal
    seed: int
    """The player's."""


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


def play(game: Game, opponent: Agent, player: Player | None, terms: Terms) -> list[Round]:
    """Each sub-env plays a set number of rounds, since taking the first to finish would favour short ones."""
    count, sides, newcomers = game.num_envs, len(game.headers), terms.newcomers
    all_seeds = np.random.default_rng(terms.seed).integers(MAX_SEED, size=(terms.rounds, sides)).astype(np.uint32)
    # Round r is newcomer r % newcomers's. A sub-env plays one newcomer's rounds, then the next's.
    due = [
        [r for one in range(row, newcomers, count) for r in range(one, terms.rounds, newcomers)] for row in range(count)
    ]
    dials = [Dials(opponent, terms.band, terms.player_wins)] * count
    goals, everyone = np.zeros((3, count)), slice(0, count)
    agents = [player.agent(game.headers[side]) for side in rounds.player_sides(game) if player]
    others = [[(agent, rounds.own_band(agent, count), everyone)] for agent in agents]

    def begin(rows: Sequence[int]) -> Array:
        for row in rows:
            if due[row] and due[row][0] < newcomers:
                dials[row] = Dials(opponent, terms.band, terms.player_wins)
            goals[:, row] = [-1 if value is None else value for value in dials[row].goal]
        return all_seeds[[waiting[0] if waiting else 0 for waiting in due]]

    now, played = rounds.start(game, begin(range(count))), dict[int, Round]()
    own = [(opponent, Goal(goals[0], goals[1], None if dials[0].goal.strength is None else goals[2]), everyone)]
    record, waited = [list[Any]() for _ in range(count)], np.zeros(count, int)
    while len(played) < terms.rounds:
        before = game.observe(now.state, OPPONENT, blind=True)
        now = rounds.advance(
            game, now, [rounds.decide(game, now, side, one) for side, one in enumerate([own, *others])]
        )
        after = game.observe(now.state, OPPONENT, blind=True)
        live, waited = before.to_play & np.array([bool(waiting) for waiting in due]), waited + 1
        for row, values in zip(
            np.flatnonzero(live).tolist(),
            np.column_stack([before.lead, after.lead, *game.trace(now.state)])[live],
            strict=True,
        ):
            record[row].append(values)
        if (ended := after.terminated | after.truncated).any():
            for row in np.flatnonzero(ended).tolist():
                if record[row]:
                    steps, number, record[row], waited[row] = np.array(record[row]).T, due[row].pop(0), [], 0
                    lead, seed = np.append(steps[0, 0], steps[1]), int(all_seeds[number, -1])
                    played[number] = Round(lead, steps[2:], bool(after.terminated[row]), dials[row].goal, seed)
                    dials[row].tell(lead[-1])
            now = rounds.restart(game, now, ended, begin(np.flatnonzero(ended).tolist()))
        if (waited[[bool(waiting) for waiting in due]] > LONGEST_ROUND).any():
            raise InputError(f"a round went on for {LONGEST_ROUND:,} steps: wrap the game in a TimeLimit")
    return [played[number] for number in range(terms.rounds)]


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
