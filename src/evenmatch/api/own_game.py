"""From what a user says of their game and its players to the objects that train and judge."""

import functools
import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeAlias

from evenmatch import registry
from evenmatch.core.errors import InputError
from evenmatch.opponents.environment import LEAGUE, SELF, check_players
from evenmatch.opponents.game import Game, alike
from evenmatch.opponents.rounds import RANDOM, Player, as_player
from evenmatch.registry import Source
from evenmatch.runtime.opponent.agents import BASELINES, Agent, PolicyAgent
from evenmatch.runtime.policy import Header, Policy

if TYPE_CHECKING:
    from evenmatch.opponents.adapters.users_game import UsersGame

MakeEnv: TypeAlias = Callable[[], Any] | str
CommandLike: TypeAlias = str | Sequence[str]
Lead: TypeAlias = Callable[[Any, dict[str, Any]], float]

_NAMED = {player.name: player for player in (LEAGUE, RANDOM, SELF)}


def judged(source: Source, found: Agent | None, header: Header, usual: Header) -> tuple[str, Agent]:
    """Return the label and agent of an opponent for the side with `header`. None stands for the baseline `source`.

    A baseline is judged in the bands of the `usual` header, but has no strength.
    """
    if found and not alike(found.header, header):
        raise InputError(f"{found.name} was trained on a game ({found.header.game}) with other observations or actions")
    name = label(source)
    return name, found or BASELINES[name](name, replace(usual, lateness=None))


def judges(players: list[Player], game: Game, first: Agent | None) -> dict[str, Player]:
    """Return the players to judge against, by name. The one called "self" is the `first` trained opponent."""
    if LEAGUE in players:
        raise InputError("the league exists only in training: judge against players of your own, random or self")
    if not game.player_sides:
        return {"the game's own": RANDOM}  # who has no side to take
    check_players(game, players := players or [RANDOM, *[SELF] * bool(game.symmetric and first)])
    itself = as_player(first)._replace(name=SELF.name) if first else RANDOM
    return by_name([itself if player == SELF else player for player in players])


def by_name(players: Sequence[Player]) -> dict[str, Player]:
    """Return the players by name. Those who share one are numbered."""
    names = [player.name for player in players]
    return {f"{p.name} {i + 1}" if names.count(p.name) > 1 else p.name: p for i, p in enumerate(players)}


def users_game(
    make_env: MakeEnv | None, command: CommandLike | None, lead: Lead | None, agent: str | None, players: Sequence[Any]
) -> "UsersGame":
    """Return the game that `make_env` makes or that `command` starts. Raises InputError unless just one is given."""
    from evenmatch.opponents.adapters.host import lead_in_info
    from evenmatch.opponents.adapters.link import Command
    from evenmatch.opponents.adapters.users_game import UsersGame

    if command is not None and make_env is None:
        if lead:
            raise InputError("a game that a command starts gives its own lead, so it takes no lead function")
        return UsersGame(Command(command), agent=agent, has_players=bool(players))
    if make_env is None or command is not None:
        raise InputError("give the game in one way: as an environment (--env), or as a command (--command)")
    return UsersGame(make_env, lead or lead_in_info, agent, bool(players))


def players_of(players: Sequence[Any]) -> list[Player]:
    if isinstance(players, str | os.PathLike) or callable(players):
        raise InputError(f"players is a list, even of one: write players=[{stable_name(players)}]")
    return [_player(player) for player in players]


def _player(given: Any) -> Player:
    from evenmatch.opponents.adapters.pettingzoo import UsersPlayer

    if callable(given):
        return Player(label(given), functools.partial(UsersPlayer, label(given), given))
    if isinstance(given, str) and given in _NAMED:
        return _NAMED[given]
    found = registry.agent(given, "player", tuple(_NAMED))
    return Player(found.name, functools.partial(_fitting, found))


def _fitting(player: Agent, side: Header | None) -> Agent:
    if not isinstance(player, PolicyAgent) and player.name in BASELINES and side:
        return BASELINES[player.name](player.name, side)
    if not alike(player.header, side):
        raise InputError(f"the player {player.name} has other observations or actions than the player's side")
    return player


def label(given: Any) -> str:
    """Return what a result calls an opponent or a player: a name, a path, a policy or a class."""
    if callable(given):
        return getattr(given, "__name__", type(given).__name__)
    return "policy" if isinstance(given, Policy) else str(given)


def stable_name(given: Any) -> str:
    """Return a name that stays the same from one process to the next, so that a resumed training can be checked."""
    if isinstance(given, Policy):
        return f"policy {hashlib.sha256(given.to_bytes()).hexdigest()[:8]}"
    if isinstance(given, str | os.PathLike):
        return "godot" if str(given).startswith("godot:") else os.fspath(given)
    named = getattr(given, "func", given)
    return f"{getattr(named, '__module__', '')}:{getattr(named, '__qualname__', type(named).__name__)}"
