"""The simulated players, by name, and the population drawn from them for training."""

from collections.abc import Sequence

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import unknown
from evenmatch.games.fight import held_out
from evenmatch.games.fight.script import Style, as_table

PAPER = {
    "aggressive": Style(guard=0, eagerness=1, advance=1, pokes=1, kicks=0.3),
    "defensive": Style(guard=0.7, punish=1, eagerness=0.5, advance=1, content=5),
}

PAPER_SCENES = ["defensive"] * 4 + ["aggressive"] * 5
"""The nine scenes of the paper's mixed training."""

TRAINING = PAPER | {
    "expert": Style(error=0, guard=0.9, punish=1, eagerness=0.25, advance=1, pokes=0.2, kicks=0.2),
    "boxer": Style(guard=0.4, eagerness=0.7, advance=1, pokes=0, kicks=0),
    "kicker": Style(guard=0.3, punish=0, eagerness=0.6, pokes=1, kicks=1),
    "counter": Style(guard=0.7, punish=1, eagerness=0.08, advance=0.4),
    "novice": Style(reaction=5, error=0.08, guard=0.3, punish=0.1, eagerness=0.15, advance=0.5, overreach=25),
    "masher": Style(error=0.5, guard=0, eagerness=0.7, advance=1, overreach=40),
}

_BLIND = Style(error=0, guard=0, punish=0)
DEGENERATE = {
    "does-nothing": _BLIND._replace(eagerness=0, advance=0),
    "only-kicks": _BLIND._replace(eagerness=1, pokes=1, kicks=1, overreach=999),
    "only-retreats": _BLIND._replace(eagerness=0, advance=0, content=-999),
}

UNSEEN = {
    "turtle": Style(crouch=1, eagerness=0.15, advance=0.5, punish=0.8, guard=0.6),
    "hit-and-run": Style(flee=22, eagerness=0.9, advance=1, pokes=0.4),
    "bursts": Style(reaction=4, rest=25, eagerness=0.9, advance=1, guard=0.3),
    "zoner": Style(reaction=4, spacing=125, eagerness=0.5, pokes=1, kicks=0.2),
    "copycat": Style(copy=1, eagerness=0.15, guard=0.3),
    "comeback": Style(reaction=4, rage=1, eagerness=0.08, advance=0.6, guard=0.6),
    "weaver": Style(weave=1, eagerness=0.25, advance=0.4, pokes=0.5, guard=0.6),
}
"""Kept out of training and tuning. Each has a habit that no training style has: see the end of `Style`."""

STYLES = TRAINING | DEGENERATE | UNSEEN
POPULATION, _POPULATION_SIZE = "population", 8192
GROUPS: dict[str, Sequence[str]] = {
    "paper": [*PAPER],
    "training": [*TRAINING],
    "degenerate": [*DEGENERATE],
    "unseen": [*UNSEEN, *held_out.STYLES],
    "people": [*held_out.PEOPLE],
    "habits": [*held_out.HABITS],
}


def named(name: str) -> Style:
    if name not in STYLES:
        raise unknown("player", name, STYLES)
    return STYLES[name]


def table(names: Sequence[str]) -> Array:
    """The styles with those names, each in an equal share of the rows. "population" may be among them."""
    if POPULATION not in names:
        return as_table([named(name) for name in names])
    drawn = population(_POPULATION_SIZE, np.random.default_rng(0))
    return np.concatenate([drawn if name == POPULATION else as_table([named(name)] * len(drawn)) for name in names])


def population(size: int, rng: np.random.Generator) -> Array:
    """A table of players: the training styles, at many reaction times, error rates and tempers.

    Three in a hundred are the degenerate ones.
    """
    styles = Style(*as_table(list(TRAINING.values()))[rng.integers(len(TRAINING), size=size)].T)

    def varied(chances: Array) -> Array:
        return np.clip(chances * rng.lognormal(0, 0.5, size) + rng.normal(0, 0.04, size), 0, 1)

    styles = styles._replace(
        reaction=rng.choice([3, 4, 5, 6, 7], size, p=[0.4, 0.3, 0.15, 0.1, 0.05]),
        error=np.minimum(styles.error + rng.exponential(0.04, size), 1),
        guard=np.minimum(varied(styles.guard), 0.9),
        overreach=styles.overreach + rng.normal(0, 10, size),
        content=styles.content + rng.choice([-10, 0, 0, 5, 15], size),
        **{name: varied(getattr(styles, name)) for name in ("punish", "eagerness", "advance", "pokes", "kicks")},
    )
    rows = np.column_stack(styles).astype(np.float32)
    degenerate = as_table(list(DEGENERATE.values()) * (size // 100))
    rows[: len(degenerate)] = degenerate
    return rows
