"""The fight as a compiled game for the learner."""

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import zone
from evenmatch.games.fight import observation, rewards, rules, script, sides, styles
from evenmatch.games.fight.chance import chance
from evenmatch.games.fight.recipes import DIAL, Recipe
from evenmatch.games.fight.rules import Fight
from evenmatch.learn.compiled import CompiledRollouts
from evenmatch.learn.config import Callbacks, PPOConfig
from evenmatch.learn.experience import Outcome
from evenmatch.learn.runtime import fenced
from evenmatch.learn.training import train
from evenmatch.opponents.inputs import allowed_actions, network_inputs
from evenmatch.policy import Policy

_POOL = 8192
_NEVER = rules.ROUND_TICKS + 1


class Scene(NamedTuple):
    """A fight and its cast. The player and the band are each a pair, and the second takes over at a tick."""

    fight: Fight
    seed: Array
    players: Array
    player_change: Array
    bands: Array
    band_change: Array

    def now(self, pair: Array, change: Array) -> Array:
        return jnp.where((self.fight.tick < change)[:, None], pair[:, 0], pair[:, 1]).T

    @property
    def band(self) -> Array:
        return self.now(self.bands, self.band_change)


def player_pool(recipe: Recipe) -> Array:
    """The table of scripted players that rounds draw from."""
    names = recipe.styles or (styles.POPULATION,)
    if styles.POPULATION not in names:
        return script.as_table([styles.named(name) for name in names])
    population = styles.population(_POOL, np.random.default_rng(0))
    return np.concatenate(
        [population if name == styles.POPULATION else script.as_table([styles.named(name)] * _POOL) for name in names]
    )


def band_pool(recipe: Recipe) -> Array:
    """The bands [n, 2] that rounds draw from: for `balance`, 10 to 50 wide, and mostly near a lead of 0."""
    if recipe.reward != "balance":
        return np.array([[*recipe.band]], np.float32)
    rng = np.random.default_rng(0)
    middles, halves = rng.normal(0, 17, _POOL).clip(-45, 45), rng.triangular(5, 10, 25, _POOL)
    ends = np.column_stack([middles - halves, middles + halves])
    # Leads are multiples of 5, and so are the ends of most bands that people ask for.
    ends = np.where(rng.random((_POOL, 1)) < 0.7, np.round(ends / 5) * 5, np.round(ends))
    return ends.clip(*DIAL).astype(np.float32)


class FightGame:
    """The learner is `fight.own`."""

    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.header = recipe.header()
        self.paper = recipe.reward == "bcr"
        self.players, self.bands = player_pool(recipe), band_pool(recipe)

    def start(self, key: jax.Array, games: int) -> Scene:
        seed = jax.random.bits(key, (games,))
        luck = jnp.stack(chance(seed, jnp.zeros_like(seed), range(16, 25), jnp), axis=1)

        def pair(pool: Array, draws: Array) -> Array:
            return jnp.asarray(pool)[(draws * len(pool)).astype(jnp.int32)]

        def change(share: float, draws: Array) -> Array:
            return jnp.where((draws[:, 0] < share) & (not self.paper), 30 + 400 * draws[:, 1], _NEVER)

        stamina = self.recipe.stamina | (luck[:, 0] < 0.25) & (not self.paper)
        # The paper's scenes each keep their player, which shares out the time, not the rounds.
        scenes = self.paper and len(self.players) < _POOL
        kept = self.players[np.arange(games).repeat(2).reshape(-1, 2) % len(self.players)]
        return Scene(
            rules.start(games, stamina, jnp),
            seed,
            players=jnp.asarray(kept) if scenes else pair(self.players, luck[:, 1:3]),
            player_change=change(0.4, luck[:, 3:5]),
            bands=pair(self.bands, luck[:, 5:7]),
            band_change=change(0.2, luck[:, 7:9]),
        )

    def observe(self, scene: Scene) -> tuple[Array, Array]:
        fight, (low, high) = scene.fight, scene.band
        observations = observation.observe(fight, len(self.header.observations), xp=jnp)
        inputs = network_inputs(self.header, observations, fight.lead, low, high, jnp)
        if self.paper:
            return inputs, None
        # An action that would be ignored teaches nothing, so a busy fighter is left no choice.
        free = rules.is_free(fight.own, jnp)
        mask = free[:, None] | (np.arange(len(rules.ACTIONS)) == rules.IDLE)
        return inputs, allowed_actions(self.header, fight.lead, high, mask)

    def step(self, scene: Scene, actions: Array, key: jax.Array) -> tuple[Scene, Outcome]:
        before, (low, high) = scene.fight, scene.band
        after = fenced(rules.step(before, actions[:, 0], fenced(self._player_actions(scene)), jnp, fenced))
        # The paper's agent sees no clock, so for it the time limit is a truncation.
        terminated = after.knockout if self.paper else after.over
        return scene._replace(fight=after), Outcome(
            rewards.reward(self.recipe.reward, self.recipe.band, before, after, low, high, jnp),
            terminated,
            truncated=after.over & ~terminated,
            in_band=zone(after.lead, low, high) == 0,
        )

    def _player_actions(self, scene: Scene) -> Array:
        """Frozen fighters take the first rows, and scripts the rest."""
        fight, fighters = scene.fight.swapped, self.recipe.fighters
        style = script.Style(*scene.now(scene.players, scene.player_change))
        actions = script.act(style, fight, scene.seed, jnp)
        if not fighters:
            return actions
        taken = len(actions) // 4 if self.recipe.styles else len(actions)
        for fighter, rows in zip(fighters, np.array_split(np.arange(taken), len(fighters)), strict=True):
            part = slice(rows[0], rows[-1] + 1)
            own_fights, seeds, scripted = jax.tree.map(lambda x, part=part: x[part], (fight, scene.seed, actions))
            low, high = (jnp.full(len(rows), end) for end in fighter.header.band)
            chosen = sides.decide(fighter, own_fights, low, high, seeds, jnp)
            if self.recipe.styles:
                # Each round, the fighter leaves a different share of its choices to a script, as a lesser skill.
                (share,) = chance(seeds, jnp.zeros_like(seeds), [9], jnp)
                slips = chance(seeds, own_fights.tick // 10, [10], jnp)[0] < share
                chosen = jnp.where(slips, scripted, chosen)
            actions = actions.at[part].set(chosen)
        return actions


def train_fighter(recipe: Recipe, config: PPOConfig, callbacks: Callbacks) -> Policy:
    game = FightGame(recipe)
    return train(CompiledRollouts(game, config), game.header, config, callbacks)
