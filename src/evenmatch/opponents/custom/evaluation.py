"""Judging opponents in a user's game."""

import contextlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError, unknown, whole
from evenmatch.core.intervals import summarise_rows
from evenmatch.opponents.custom import survey
from evenmatch.opponents.custom.batch import Batch
from evenmatch.opponents.custom.game import UsersGame
from evenmatch.opponents.measures import lead_measures
from evenmatch.opponents.strategy import Idle, Learned, Random, Situation, Strategy
from evenmatch.policy import Header, Policy

BASELINES = {"idle": Idle, "random": Random}
LONGEST_ROUND = 100_000
_TABLES = 8


def evaluate(
    game: UsersGame,
    opponents: Sequence[tuple[str, Policy | None]],
    band: BandLike | None,
    rounds: int,
    seed: int,
    lead_range: Band | None = None,
) -> list[dict[str, Any]]:
    """One result for each opponent: a name and a policy, or a baseline's name and None.

    The band defaults to that of the first policy, which also stands in for the player "self".
    """
    whole(rounds, "the number of rounds", 1, 10**6)
    policies = [policy for _, policy in opponents if policy]
    if band is None and not policies:
        raise InputError("give a band, or a trained opponent to take it from")
    band = policies[0].header.band if band is None else Band.of(band)
    results = []
    with game.connected() as game:
        header, seats = survey.describe(game, band, lead_range)
        tables = 1 if game.running else -(-min(rounds, _TABLES) // seats)
        for strategy in [_strategy(name, policy, header) for name, policy in opponents]:
            with contextlib.closing(Batch(game, header, tables, seed, policies[:1])) as batch:
                leads = play(strategy, batch, band, rounds, seed)
            measures = [lead_measures(lead[1:], band) | _activity(lead) for lead in leads]
            results.append({"opponent": strategy.name, "band": [*band], "rounds": rounds, **summarise_rows(measures)})
    return results


def _strategy(name: str, policy: Policy | None, header: Header) -> Strategy:
    if policy is None:
        if name not in BASELINES:
            raise unknown("opponent", name, BASELINES, ", or give a policy file's path")
        return BASELINES[name](name, header)
    strategy = Learned(name, policy)
    theirs = policy.header
    ours, given = (
        (h.spaces["observation"], h.actions.branches, h.actions.low, h.actions.high) for h in (header, theirs)
    )
    if ours != given:
        raise InputError(f"{name} was trained on a game ({theirs.game}) with other observations or actions")
    theirs.checked_band(name, header.band)
    return strategy


def play(strategy: Strategy, batch: Batch, band: Band, rounds: int, seed: int) -> list[Array]:
    """The lead at the start of each round, and after each of its steps.

    Each seat plays a set number of rounds: taking the first to finish would favour short ones.
    """
    rng, seats = np.random.default_rng(seed), len(batch.now.lead)
    owed = [len(share) for share in np.array_split(range(rounds), seats)]
    low, high = (np.full(seats, end) for end in band)
    under_way: list[list[float]] = [[] for _ in range(seats)]
    finished = []
    while any(owed):
        observations, lead, mask = batch.now
        chance = rng.random((seats, strategy.header.actions.draws))
        _, after, terminated, truncated, valid = batch.step(
            strategy(Situation(observations, lead, low, high, chance, mask))
        )
        for seat in np.flatnonzero(valid & (np.array(owed) > 0)):
            under_way[seat] += [after.lead[seat]] if under_way[seat] else [lead[seat], after.lead[seat]]
            if terminated[seat] or truncated[seat]:
                finished.append(np.array(under_way[seat]))
                under_way[seat], owed[seat] = [], owed[seat] - 1
            elif len(under_way[seat]) > LONGEST_ROUND:
                raise InputError(f"a round went on for {LONGEST_ROUND:,} steps: wrap the game in a TimeLimit")
    return finished


def _activity(lead: Array) -> dict[str, float]:
    """Whether the opponent goes on scoring: the lead that it gains, in all and in the round's last third."""
    gains = np.maximum(np.diff(lead), 0)
    return {"gained": float(gains.sum()), "gained_late": float(gains[len(gains) * 2 // 3 :].sum())}
