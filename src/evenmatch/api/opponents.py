"""Training and judging an opponent for a user's own game."""

import contextlib
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.api.arguments import PathLike
from evenmatch.api.own_game import CommandLike, Lead, MakeEnv, judged, judges, players_of, stable_name, users_game
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError, seed_or_fresh, whole
from evenmatch.core.files import require_writable
from evenmatch.learn.config import Callbacks
from evenmatch.learn.run import Training, run_training
from evenmatch.learn.settings import PPOSettings, checked_settings
from evenmatch.opponents.evaluate import OpponentResult, evaluate
from evenmatch.opponents.game import OPPONENT
from evenmatch.opponents.match import Terms
from evenmatch.registry import Source
from evenmatch.runtime.opponent.agents import BASELINES
from evenmatch.runtime.policy import Policy

_MOST_SUB_ENVS = 32


def train_opponent(
    make_env: MakeEnv | None = None,
    *,
    command: CommandLike | None = None,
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

    The arguments are those of `evenmatch.api.train_custom`, which also keeps a checkpoint and a log.

    Returns:
        The policy, which has `save(path)`.

    Raises:
        ValueError: If the game or an option is unfit. The message names the cause.

    Example:
        >>> policy = evenmatch.train_opponent(make_env, agent="cpu")
        >>> rival = evenmatch.opponent(policy, player_wins=0.5)
    """
    options: dict[str, Any] = {"band": band, "bands": bands, "lead": lead, "agent": agent, "players": players}
    return train_custom(make_env, command=command, **options, steps=steps, seed=seed, workers=workers).policy


def train_custom(
    make_env: MakeEnv | None = None,
    *,
    command: CommandLike | None = None,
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
    ppo: PPOSettings | None = None,
    ray: str | None = None,
) -> Training:
    """Train an opponent for your own game: in Gymnasium, in PettingZoo, or in an engine.

    Args:
        make_env: A function that makes a Gymnasium or PettingZoo environment; a Gymnasium id; or "godot".
        command: In place of `make_env`, the command that starts a headless copy of a game with a kit's link, such as
            "node train.mjs". It runs without a shell.
        band: Alone, it trains for this one band, with no dials. With `bands`, it is the policy's usual band.
        bands: The ends within which its bands will lie. By default, as far as the game's lead can reach.
        lead: A function of (observation, info) that says how far the opponent is ahead. By default, info["lead"]. A
            game with neither is played for its result, by its rewards, and the policy then takes a share of wins alone.
        lead_range: How far the lead can go. Any band must lie within it.
        steps: Decisions to learn from: by default up to 8 million with a league, and otherwise up to 2 million.
        seed: On one machine, with as many workers, the same seed gives the same policy.
        agent: In a game with two sides, the opponent's side. By default, the first; or each in turn, if the game
            is turn-based, has no lead, and its sides have the same spaces.
        players: In a game with two sides, who takes the other side: "league" (the default), "random", "self", a policy
            or its file, or a class that is made for each round and called with each observation.
        workers: Processes that play. By default, one for each core.
        out: The policy file to write. Until then, a checkpoint is kept beside it.
        resume: Go on from the last checkpoint, with the same options.
        log: A CSV file for every update's figures.
        verbose: Also print the learner's health on standard error.
        ppo: Any of PPO's settings to change, such as learning_rate=0.001 or hidden=128,128.
        ray: The address of a Ray cluster, on which the workers then play: by default one for each CPU, up to 64.

    Returns:
        The `policy`, the `last` update's figures, and the `seconds` taken.

    Raises:
        InputError: If the game or an option is unfit, or a file cannot be written.
    """
    import loky

    from evenmatch.core import cluster
    from evenmatch.opponents.adapters.godot_link import port_in
    from evenmatch.opponents.adapters.training import train_users_game
    from evenmatch.opponents.train import Workers

    usual, limits, reach = (None if ends is None else Band.of(ends) for ends in (band, bands, lead_range))
    if usual and limits:
        usual.inside(limits, "the ends given for its bands")
    for asked in filter(None, (usual, limits) if reach else ()):
        asked.inside(reach or asked, "the range of the lead")
    settings = checked_settings(ppo)
    cast, game = players_of(players), users_game(make_env, command, lead, agent, players)
    workers = None if workers is None else whole(workers, "the number of workers", 1, 256)
    if ray and (command or port_in(make_env)):
        raise InputError("a game in an engine runs on this machine, so it cannot be played on a Ray cluster")
    names: dict[str, Any] = {
        "env": stable_name(make_env) if command is None else str(game.make_env),
        "agent": agent,
        "lead": stable_name(game.lead),
        "players": list(map(stable_name, players)),
    }
    names |= {"bands": limits and str(limits), "lead_range": reach and str(reach), "one_band": usual and str(usual)}

    def train(callbacks: Callbacks) -> Policy:
        dialled, checked = limits or (None if usual else reach), seed_or_fresh(seed)
        with cluster.joined(ray) if ray else contextlib.nullcontext() as far:
            cores = min(int(far.cluster_resources().get("CPU", 1)), 64) if far else min(loky.cpu_count(), 16)
            crew = Workers(workers or cores, bool(ray))
            return train_users_game(game, usual, dialled, cast, steps, checked, crew, names, callbacks, settings)

    return run_training(train, out, resume, log, verbose)


def evaluate_opponent(
    policy: Source | Sequence[Source],
    make_env: MakeEnv | None = None,
    *,
    command: CommandLike | None = None,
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
) -> list[OpponentResult]:
    """Play rounds of your own game, and measure how close and lively they are.

    Args:
        policy: A policy, its file or a shipped name, which the baselines `idle` and `random` then follow. Or a list of
            any of those, to judge them alone.
        make_env: A function that makes a Gymnasium or PettingZoo environment; a Gymnasium id; or "godot".
        command: In place of `make_env`, the command that starts a headless copy of a game with a kit's link, such as
            "node train.mjs". It runs without a shell.
        lead: A function of (observation, info) that says how far the opponent is ahead. By default, info["lead"].
        rounds: Rounds for each opponent and player.
        seed: The same seed gives the same result.
        agent: In a game with two sides, the opponent's side. By default, the first.
        players: In a game with two sides, who takes the other side: "random", "self", a policy or its file, or a class.
            By default "random", and "self" where the sides are alike.
        band: By default, the first policy's own; or in a game with no lead, a `player_wins` of 0.5.
        player_wins: Aim at this share of wins for the player, in place of a band.
        series: With `player_wins`, the rounds that each newcomer plays in a row.
        by_player: Give a result for each opponent and player.
        report: An HTML file to draw the results in.

    Returns:
        A result for each opponent, over all players, with those against each under "players".

    Raises:
        InputError: If the game or an option is unfit, or the policy is for another game.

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
        band, player_wins = (None, 0.5) if first.header.values_moves else (first.header.band, None)
    terms = Terms(None if band is None else Band.of(band), player_wins, rounds, series, 0, seed_or_fresh(seed))
    cast = players_of(players)
    if report:
        require_writable(Path(report))
    with (
        users_game(make_env, command, lead, agent, players).connected() as described,
        contextlib.closing(described.open(min(terms.newcomers, _MOST_SUB_ENVS))) as game,
    ):
        header = game.headers[OPPONENT]
        assert header
        usual = first.header if first else replace(header, band_limits=terms.band or Band(0, 0))
        opponents = [judged(source, found, header, usual) for source, found in given]
        found = evaluate(game, opponents, judges(cast, game, first), terms)
    if report:
        from evenmatch.report.opponents import write_report

        write_report(Path(report), stable_name(make_env) if command is None else str(described.make_env), terms, found)
    return found.by_player if by_player else found.results
