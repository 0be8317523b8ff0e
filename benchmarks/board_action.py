"""Does it help to choose a board's targets, components and spread apart, as Rahimi et al. propose?

Two policies are trained alike on the memory game's simulated players, for each of two rewards. One picks a difficulty.
The other also picks the number of targets and the spread, which with the difficulty fix the components. Both read
the belief of `bayes`, and how this player's surprises have gone with each feature.
"""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
from results import main, row, table, with_error

from evenmatch.core.arrays import Array
from evenmatch.core.band import SCORE_BAND, SCORE_REWARDS
from evenmatch.core.intervals import summarise
from evenmatch.difficulty.measures import Runs, score_measures
from evenmatch.difficulty.task import TRIALS
from evenmatch.difficulty.training import BELIEF_CONFIG
from evenmatch.games import recall
from evenmatch.games.recall import catalogue, grid, players
from evenmatch.games.recall.metric import metric, scaled_features
from evenmatch.learn import runtime
from evenmatch.learn.compiled import CompiledRollouts
from evenmatch.learn.config import Callbacks
from evenmatch.learn.experience import Outcome
from evenmatch.learn.training import train
from evenmatch.runtime.controllers import belief, learned
from evenmatch.runtime.policy import Actions, Header, Policy

LEVELS, USUAL_BOARDS, SHAPES = 51, 32, (11, 5)
"""Difficulties; boards of each, as the game draws them; and choices of the targets and the spread."""


def board_tables() -> tuple[Array, Array, Array, Array]:
    """Each board's ranks and scaled features; then the boards [levels, 32] as usual, and [levels, 11, 5] by shape."""
    rng, levels = np.random.default_rng(0), np.linspace(0, 1, LEVELS)
    cells = [recall.board(level, seed=rng).cells for level in levels.repeat(USUAL_BOARDS)]
    usual = np.arange(len(cells)).reshape(LEVELS, USUAL_BOARDS)
    cells += [grid.to_cells(int(mask)) for mask in catalogue.load().examples[:, 0]]
    counts = [grid.features(board) for board in cells]
    features, difficulty = scaled_features(np.array(counts)), np.array(list(map(metric(), counts)))
    wanted = np.stack(np.meshgrid(*(np.linspace(0, 1, n) for n in SHAPES), indexing="ij"), axis=-1)[..., None, :]
    off_shape = (np.abs(wanted - features[:, [0, 2]]) * [1, 0.5]).sum(axis=-1)
    shaped = [(off_shape + 100 * np.maximum(np.abs(difficulty - level) - 0.01, 0)).argmin(axis=-1) for level in levels]
    ranks = np.array([[players.grouped(board, span) for span in players.SPANS] for board in cells], np.int8)
    return ranks, features, usual, np.array(shaped)


class Run(NamedTuple):
    people: players.MemoryTraits
    trials: Array
    believed: belief.Belief
    leanings: Array
    """[games, 3]: a running mean of each score's error times its board's features."""


class BoardGame:
    def __init__(self, tables: tuple[Array, ...], apart: bool, reward: str) -> None:
        self.tables, self.apart, self.reward = tables, apart, reward

    def start(self, key: jax.Array, games: int) -> Run:
        people = players.draw_players(jax.random.uniform(key, (games, len(players.MemoryTraits._fields))), jnp)
        believed = jax.tree.map(lambda x: jnp.tile(x, (games, 1)).astype(jnp.float32), belief.prior())
        return Run(people, jnp.zeros(games, jnp.int32), believed, jnp.zeros((games, 3)))

    def _model(self, run: Run) -> tuple[Array, Array, Array]:
        return learned.belief_inputs(run.believed, jnp.full((len(run.trials), 1), SCORE_BAND.middle), jnp)

    def observe(self, run: Run) -> tuple[Array, None]:
        people = run.people
        capacity = jnp.log(players.capacity_at(people, run.trials, jnp) / 4) * 2
        for_critic = capacity, people.span - 3, 20 * people.slip - 1, 25 * people.lapse - 1
        return jnp.column_stack([self._model(run)[0], 50 * run.leanings, *for_critic]), None

    def play(self, run: Run, actions: Array, key: jax.Array) -> tuple[Run, Runs]:
        ranks, features, usual, shaped = map(jnp.asarray, self.tables)
        (_, choice, deviation), noise = self._model(run), jax.random.uniform(key, (len(actions), players.NOISE + 1))
        difficulty = jnp.clip(choice + deviation * actions[:, :1], 0, 1)
        level = jnp.rint(difficulty[:, 0] * (LEVELS - 1)).astype(int)
        if self.apart:
            board = shaped[level, *jnp.rint(actions[:, 1:] * (np.array(SHAPES) - 1)).astype(int).T]
        else:
            board = usual[level, (noise[:, 0] * USUAL_BOARDS).astype(int)]
        seen = ranks[board, run.people.span - players.SPANS[0]]
        score = players.score(players.clicks(run.people, seen, run.trials, noise[:, 1:], jnp), seen)
        expected = players.expected_score(run.people, seen, run.trials, jnp)
        leanings = 0.85 * run.leanings + 0.15 * (score[:, None] - SCORE_BAND.middle) * (features[board] - difficulty)
        believed = belief.update(run.believed, difficulty, score[:, None], xp=jnp)
        return Run(run.people, run.trials + 1, believed, leanings), Runs(difficulty[:, 0], score, expected)

    def step(self, run: Run, actions: Array, key: jax.Array) -> tuple[Run, Outcome]:
        run, trial = self.play(run, actions, key)
        reward, ends = -abs(trial.expected - SCORE_BAND.middle), run.trials == TRIALS
        if self.reward in SCORE_REWARDS:
            reward = 0.1 * SCORE_REWARDS[self.reward](trial.score, trial.difficulty, xp=jnp)
        return run, Outcome(reward, jnp.zeros_like(ends), ends, SCORE_BAND.contains(trial.score))


def trained(game: BoardGame) -> Policy:
    actions = Actions(("deviations", "targets", "spread"), low=(-2, 0, 0), high=(2, 1, 1))
    names = (*learned.BELIEF_OBSERVATIONS, "by_targets", "by_components", "by_spread")
    header = Header(
        "controller", "recall", 1, names, names, actions if game.apart else learned.BELIEF_ACTIONS, SCORE_BAND
    )
    return train(CompiledRollouts(game, BELIEF_CONFIG), header, BELIEF_CONFIG, Callbacks())


def judged(game: BoardGame, policy: Policy) -> dict:
    """On 2,000 new players."""

    def one_trial(run: Run, key: jax.Array) -> tuple[Run, Runs]:
        inputs = game.observe(run)[0][:, : -BELIEF_CONFIG.critic_observations]
        actions = policy.header.actions.bounded(policy.outputs(inputs, jnp), jnp)
        return game.play(run, actions, key)

    _, runs = jax.lax.scan(one_trial, game.start(jax.random.key(1), 2000), jax.random.split(jax.random.key(2), TRIALS))
    return summarise(score_measures(Runs(*(np.array(values).T for values in runs)), SCORE_BAND))


def boards() -> None:
    runtime.configure()
    tables = board_tables()
    table("Trained for", "Action", "`in_band`", "`miss`")
    for reward, aim in ("miss", "A low miss"), ("r1", "R1"):
        for apart, action in (False, "A difficulty"), (True, "A board"):
            found = judged(game := BoardGame(tables, apart, reward), trained(game))
            row(aim, action, with_error(found, "in_band", 3), with_error(found, "miss", 3))


if __name__ == "__main__":
    main(boards)
