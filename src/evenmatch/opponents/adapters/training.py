"""From a user's game to the one trainer: survey it, set the task by that, and choose the rollout."""

import contextlib
import warnings
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.learn import checkpoint, runtime
from evenmatch.learn.config import Callbacks
from evenmatch.opponents import survey, train
from evenmatch.opponents.adapters.functional import FunctionalGame
from evenmatch.opponents.adapters.users_game import UsersGame
from evenmatch.opponents.environment import LEAGUE, check_players
from evenmatch.opponents.game import NO_LEAD, OPPONENT, PLAYER, Game
from evenmatch.opponents.rounds import RANDOM, Player
from evenmatch.runtime.policy import Policy


def train_users_game(
    described: UsersGame,
    band: Band | None,
    limits: Band | None,
    players: Sequence[Player],
    steps: int | None,
    seed: int,
    workers: train.Workers,
    options: dict[str, Any],
    callbacks: Callbacks,
    settings: dict[str, Any] | None = None,
) -> Policy:
    """Train an opponent for a user's game. `settings` change PPO's, and resuming needs the same `options`.

    It learns any band within `limits`, or else `band` alone. With neither, the lead's reach sets the limits.
    """
    runtime.configure()  # before a game in JAX can fix the devices
    # A game that cannot be seeded would give another survey, so the first one is kept.
    earlier = checkpoint.read(callbacks.checkpoint)[0]["options"] if callbacks.resume and callbacks.checkpoint else {}
    described = replace(described, training=True)
    with described.connected() as described, contextlib.ExitStack() as surveyed:
        game = surveyed.enter_context(contextlib.closing(described.open(survey.NUM_ENVS)))
        players, header = _checked(game, players), game.headers[OPPONENT]
        assert header
        if "survey" in earlier:
            found, masked = survey.Survey(*earlier["survey"]), earlier["masked"]
        else:
            found, masked = survey.survey(game, RANDOM if all(game.headers) else players[0]), game.masked[OPPONENT]
        header = replace(header, seed=seed, spaces=header.spaces | {"masked": masked})
        compiles = game.envs and found.result_after is None and not workers.on_ray
        compiled = FunctionalGame.of(game.envs[0], described.lead, header) if compiles else None
        notes = options | {"survey": found, "masked": masked, "rollout": "compiled" if compiled else "host"}
        header, widens = replace(header, training=notes), not (band or limits)
        if found.result_after is not None:
            if not widens:
                raise InputError(f"{NO_LEAD}. With no lead there is no band, only a share of wins")
            any_side = game.takes_turns and game.symmetric
            task, config = train.valuing_task(header, found, any_side, players, steps)
        else:
            limits = Band(-found.reach, found.reach) if widens else limits
            task, config = train.default_task(header, found, band, limits, players, steps)
        if game.takes_turns and task.header.lateness:  # To repeat the last move is no way of being late.
            task = replace(task, header=replace(task.header, lateness=0))
        config, factory = config.changed(settings or {}), None if described.running else described.open
        if factory:  # The workers open their own.
            surveyed.close()
        return train.train(compiled or game, task, config, callbacks, factory, workers, widens)


def _checked(game: Game, players: Sequence[Player]) -> Sequence[Player]:
    """The players, which by default are the league in a game that has a side for them."""
    players = players or [LEAGUE] * (len(game.headers) > PLAYER)
    check_players(game, players)
    if LEAGUE in players and not getattr(game.headers[PLAYER], "observations", None):
        warnings.warn(
            "no policy can read what the player sees, so the league will be weak: add your own players", stacklevel=1
        )
    return players
