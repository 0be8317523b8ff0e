"""Training and judging an opponent for a user's own game."""

import contextlib
import functools
import hashlib
import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from evenmatch import registry
from evenmatch.api.arguments import PathLike
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError, seed_or_fresh, whole
from evenmatch.core.files import require_writable
from evenmatch.learn.config import Callbacks
from evenmatch.learn.run import Training, run_training
from evenmatch.opponents.agents import BASELINES, Agent, PolicyAgent
from evenmatch.opponents.environment import LEAGUE, SELF
from evenmatch.opponents.evaluate import Result, Terms, evaluate
from evenmatch.opponents.game import OPPONENT, PLAYER, alike
from evenmatch.opponents.rounds import RANDOM, Player
from evenmatch.policy import Header, Policy
from evenmatch.registry import Source

if TYPE_CHECKING:
    from evenmatch.opponents.adapters.users_game import UsersGame

MakeEnv: TypeAlias = Callable[[], Any] | str
Lead: TypeAlias = Callable[[Any, dict[str, Any]], float]

_NAMED = {player.name: player for player in (LEAGUE, RANDOM, SELF)}
_MOST_SUB_ENVS = 32


def train_opponent(
    make_env: MakeEnv,
    *,
    band: BandLike | None = None,
    bands: BandLike | None = None,
    lead: Lead | None = None,
    steps: int | None = None,
    seed: int = 0,
    agent: str | None = None,
    players: Sequence[Any] = (),
    workers: int | None = None,
) -> Policy:
    """Train an opponent for your game. It takes any band, and `player_wins`.

    Args:
        make_env: A function that makes a Gymnasium or PettingZoo parallel environment; a Gymnasium id; or "godot".
        band: Alone, it trains for this one band, with no dials. With `bands`, it is the policy's usual band.
        bands: The ends within which its bands will lie. By default, as far as the game's lead can reach.
        lead: `lead(observation, info)` is how far the opponent is ahead. By default, `info["lead"]`.
        steps: Decisions to learn from: by default 10 million with a league, and else 2 million, or 1 with one band.
        seed: On one machine, with as many workers, the same seed gives the same policy.
        agent: In a PettingZoo game, the opponent's side. By default, the first.
        players: In a PettingZoo game, who takes the other side: "league" (the default), "random", "self", a policy or
            its file, or a class that is made for each round and called with each observation.
        workers: Processes that play. By default, one for each core.

    Returns:
        The policy, which has `save(path)`. `evenmatch.api.train_custom` also keeps a checkpoint and a log.

    Raises:
        ValueError: If the game or an option is unfit. The message names the cause.

    Example:
        >>> policy = evenmatch.train_opponent(make_env, agent="cpu")
        >>> rival = evenmatch.opponent(policy, player_wins=0.5)
    """
    options: dict[str, Any] = {"band": band, "bands": bands, "lead": lead, "agent": agent, "players": players}
    return train_custom(make_env, **options, steps=steps, seed=seed, workers=workers).policy


def train_custom(
    make_env: MakeEnv,
    *,
    band: BandLike | None = None,
    bands: BandLike | None = None,
    lead: Lead | None = None,
    lead_range: BandLike | None = None,
    steps: int | None = None,
    seed: int = 0,
    agent: str | None = None,
    players: Sequence[Any] = (),
    workers: int | None = None,
    out: PathLike | None = None,
    resume: bool = False,
    log: PathLike | None = None,
    verbose: bool = False,
) -> Training:
    """`evenmatch.train_opponent`, with the rest of `evenmatch train custom`.

    Args:
        lead_range: How far the lead can go. Any band must lie within it.
        out: The policy file to write. Until then, a checkpoint is kept beside it.
        resume: Go on from that checkpoint, with the same options.
        log: A CSV file for every update's figures.
        verbose: Also log the learner's health on standard error.

    Returns:
        The `policy`, the `last` update's figures, and the `seconds` taken.

    Raises:
        ValueError: If the game or an option is unfit, or a file cannot be written.
    """
    import loky

    from evenmatch.opponents.adapters.training import train_users_game

    usual, limits, reach = (None if ends is None else Band.of(ends) for ends in (band, bands, lead_range))
    if usual and limits:
        usual.inside(limits, "the ends given for its bands")
    for asked in filter(None, (usual, limits) if reach else ()):
        asked.inside(reach or asked, "the range of the lead")
    cast, game = [_player(player) for player in _listed(players)], _game(make_env, lead, agent, players)
    workers = min(loky.cpu_count(), 16) if workers is None else whole(workers, "the number of workers", 1, 256)
    names: dict[str, Any] = {
        "env": _name(make_env),
        "agent": agent,
        "lead": _name(game.lead),
        "players": list(map(_name, players)),
    }
    names |= {"bands": limits and str(limits), "lead_range": reach and str(reach), "one_band": usual and str(usual)}

    def train(callbacks: Callbacks) -> Policy:
        dialled = limits or (None if usual else reach)
        return train_users_game(game, usual, dialled, cast, steps, seed_or_fresh(seed), workers, names, callbacks)

    return run_training(train, out, resume, log, verbose)


def evaluate_opponent(
    policy: Source | Sequence[Source],
    make_env: MakeEnv,
    *,
    lead: Lead | None = None,
    rounds: int = 20,
    seed: int = 0,
    agent: str | None = None,
    players: Sequence[Any] = (),
    band: BandLike | None = None,
    player_wins: float | None = None,
    series: int = 20,
    by_player: bool = False,
    report: PathLike | None = None,
) -> list[Result]:
    """Play rounds of your game, and measure how close and lively they are.

    Args:
        policy: A policy, its file or a shipped name, which the baselines `idle` and `random` then follow. Or a list of
            any of those, to judge them alone.
        make_env, lead, agent, seed: As in `train_opponent`.
        rounds: For each opponent and player.
        players: As in `train_opponent`, but for "league". By default, "random", and "self" where the sides are alike.
        band: By default, the first policy's own.
        player_wins: Aim at this share of wins, in place of a band.
        series: With `player_wins`, the rounds that each newcomer plays.
        by_player: Give a result for each opponent and player.
        report: An HTML file to draw the results in.

    Returns:
        A result for each opponent, over all players, with those against each under "players".

    Raises:
        ValueError: If the game or an option is unfit, or the policy is for another game.

    Example:
        >>> for result in evenmatch.evaluate_opponent(policy, make_env, players=[Novice, Expert], by_player=True):
        ...     print(result["opponent"], result["player"], result["bcm"])
    """
    sources: Any = policy if isinstance(policy, list | tuple) else [policy, *BASELINES]
    given = [(source, None if source in tuple(BASELINES) else registry.agent(source)) for source in sources]
    first = next((found for _, found in given if found), None)
    if band is None and player_wins is None:
        if first is None:
            raise InputError("give a band, or a trained opponent to take it from")
        band = first.header.band
    terms = Terms(None if band is None else Band.of(band), player_wins, rounds, series, 0, seed_or_fresh(seed))
    if LEAGUE in (cast := [_player(player) for player in _listed(players)]):
        raise InputError("the league exists only in training: judge against players of your own, random or self")
    if report:
        require_writable(Path(report))
    with (
        _game(make_env, lead, agent, players).connected() as described,
        contextlib.closing(described.open(min(terms.newcomers, _MOST_SUB_ENVS))) as game,
    ):
        header = game.headers[OPPONENT]
        assert header
        usual = first.header if first else replace(header, band_limits=terms.band or Band(0, 0))
        opponents = [_judged(source, found, header, usual) for source, found in given]
        cast = _cast(cast, game.headers, first)
        found = evaluate(game, opponents, _by_name(cast) or {"the game's own": None}, terms)
    if report:
        from evenmatch.report.opponents import write_report

        write_report(Path(report), _name(make_env), terms, found)
    return [one for result in found.results for one in result["players"]] if by_player else found.results


def _judged(source: Source, found: Agent | None, header: Header, usual: Header) -> tuple[str, Agent]:
    """A baseline is judged in the bands of the `usual` header."""
    if found and not alike(found.header, header):
        raise InputError(f"{found.name} was trained on a game ({found.header.game}) with other observations or actions")
    name = "policy" if isinstance(source, Policy) else os.fspath(source)
    return name, found or BASELINES[name](name, usual)


def _cast(players: list[Player], headers: Sequence[Header | None], first: Agent | None) -> list[Player]:
    symmetric = all(alike(header, headers[OPPONENT]) for header in headers)
    if SELF in players and not symmetric:
        raise InputError("the sides of this game have different spaces, so the opponent cannot play itself")
    players = players or ([RANDOM, SELF] if symmetric and first else [RANDOM])[: 2 * (len(headers) > PLAYER)]
    return [Player("self", lambda _: first) if player == SELF and first else player for player in players]


def _by_name(players: list[Player]) -> dict[str, Player | None]:
    names = [player.name for player in players]
    return {f"{p.name} {i + 1}" if names.count(p.name) > 1 else p.name: p for i, p in enumerate(players)}


def _game(make_env: MakeEnv, lead: Lead | None, agent: str | None, players: Sequence[Any]) -> "UsersGame":
    from evenmatch.opponents.adapters.host import lead_in_info
    from evenmatch.opponents.adapters.users_game import UsersGame

    return UsersGame(make_env, lead or lead_in_info, agent, bool(players))


def _listed(players: Sequence[Any]) -> Sequence[Any]:
    if isinstance(players, str | os.PathLike) or callable(players):
        raise InputError(f"players is a list, even of one: write players=[{_name(players)}]")
    return players


def _player(given: Any) -> Player:
    from evenmatch.opponents.adapters.pettingzoo import UsersPlayer

    if callable(given):
        name = getattr(given, "__name__", type(given).__name__)
        return Player(name, functools.partial(UsersPlayer, name, given))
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


def _name(given: Any) -> str:
    """What stays the same from one process to the next, so that a resumed training can be checked."""
    if isinstance(given, Policy):
        return f"policy {hashlib.sha256(given.to_bytes()).hexdigest()[:8]}"
    if isinstance(given, str | os.PathLike):
        return "godot" if str(given).startswith("godot:") else os.fspath(given)
    named = getattr(given, "func", given)
    return f"{getattr(named, '__module__', '')}:{getattr(named, '__qualname__', type(named).__name__)}"
