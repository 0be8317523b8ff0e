"""A first look at a user's game, so that what would spoil a training is named before it starts."""

import contextlib

import numpy as np

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError, users_code
from evenmatch.opponents import layout
from evenmatch.opponents.custom.batch import Batch
from evenmatch.opponents.custom.game import UsersGame
from evenmatch.opponents.custom.spaces import describe_actions, describe_observations
from evenmatch.opponents.inputs import BAND_INPUTS
from evenmatch.policy import Header

_PATIENCE = 20_000


def describe(game: UsersGame, band: Band, lead_range: Band | None = None) -> tuple[Header, int]:
    """The header of an opponent for this game, and the number of seats in one copy of the game."""
    if lead_range:
        band.inside(lead_range, "the range of the lead")
    table = game.open()
    with contextlib.closing(table), users_code("the game"):
        observations, names = describe_observations(table.observation_space)
        action, actions = describe_actions(table.action_space)
        masked = layout.find_mask(*table.reset(0)[0]) is not None
    if masked and not actions.branches:
        raise InputError("this game gives an action mask, but its actions are continuous: remove the mask")
    header = Header(
        role="opponent",
        game=f"custom:{table.name}" if table.name else "custom",
        game_version=0,
        observations=tuple(names),
        inputs=(*names, *BAND_INPUTS[:3]),
        actions=actions,
        band=band,
        lead_scale=max(band.high - band.low, (lead_range.high - lead_range.low) / 20 if lead_range else 0) or 1.0,
        spaces={"observation": observations, "action": action, "masked": masked},
    )
    return header, table.seats


def require_moving_lead(game: UsersGame, header: Header) -> None:
    """Play at random until the lead changes within a round."""
    rng, steps = np.random.default_rng(0), 0
    with contextlib.closing(Batch(game, header, tables=1, seed=0)) as batch:
        while steps < _PATIENCE:
            _, lead, mask = batch.now
            moved = batch.step(header.actions.at_random(rng.random((len(lead), header.actions.draws)), mask))
            if np.any((moved.after.lead != lead) & moved.valid):
                return
            steps += len(lead)
    raise InputError(
        f"the lead never moved from {lead[0]:g} in {_PATIENCE:,} steps of random play: check the lead function, "
        "or choose a lead that changes more often, such as health rather than rounds won"
    )
