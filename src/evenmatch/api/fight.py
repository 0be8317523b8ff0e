"""Training and judging an opponent for our own fight."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.api.arguments import PathLike
from evenmatch.api.own_game import by_name, label
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import seed_or_fresh, whole, within
from evenmatch.core.files import require_writable
from evenmatch.games.fight import held_out, observation, rules, styles
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import NAMES, named, shared_rules
from evenmatch.games.fight.training import FightTraining
from evenmatch.learn.run import Training, run_training
from evenmatch.learn.settings import PPOSettings, checked_settings
from evenmatch.opponents.environment import LEAGUE
from evenmatch.opponents.evaluate import Evaluation, OpponentResult, evaluate, require_terms
from evenmatch.opponents.match import Terms
from evenmatch.opponents.rounds import as_player
from evenmatch.registry import Source
from evenmatch.runtime.opponent.agents import Agent

_MOST_SUB_ENVS = 1000


class FightResult(OpponentResult):
    version: str
    """The opponent's versioned name."""
    rules: int
    """The version of the rules: the one that the opponent learned, or else the one that the first trained one did."""
    unseen: bool
    """Whether the player is a style that is kept out of training."""
    knockout_rate: float
    dead_share: float
    lull_share: float
    out_of_reach_share: float
    variety: float
    seconds: float


def train_fight(
    *,
    band: BandLike = observation.BAND,
    reward: str = "bcr",
    players: Sequence[Source] = (),
    stamina: bool = False,
    steps: int | None = None,
    seed: int = 0,
    out: PathLike | None = None,
    resume: bool = False,
    log: PathLike | None = None,
    verbose: bool = False,
    ppo: PPOSettings | None = None,
) -> Training:
    """Train an opponent for the fight.

    Args:
        band: Where the opponent's lead should stay.
        reward: "bcr" is the paper's method, for one band 0:BC; "balance" is ours, for any band; "win" only wins.
        players: Scripted styles, "population", "league", or opponents to train against. By default the paper's two for
            "bcr", and otherwise the population.
        stamina: Attacks cost stamina.
        steps: How many decisions to learn from.
        seed: The same seed gives the same result.
        out: The policy file to write. Until then, a checkpoint is kept beside it.
        resume: Go on from the last checkpoint, with the same options.
        log: A CSV file for every update's figures.
        verbose: Also print the learner's health on standard error.
        ppo: Any of PPO's settings to change, such as learning_rate=0.001 or hidden=128,128.

    Returns:
        The `policy`, the `last` update's figures, and the `seconds` taken.

    Raises:
        InputError: If an option is unfit, or a file cannot be written.
    """
    names = players or (styles.PAPER_SCENES if reward == "bcr" else [styles.POPULATION])
    known = (*styles.STYLES, styles.POPULATION)
    scripts = [name for name in names if isinstance(name, str) and name in known]
    others = [
        LEAGUE if name == LEAGUE.name else as_player(registry.fighter(name, "player", (*known, LEAGUE.name)))
        for name in names
        if name not in scripts
    ]
    training = FightTraining(reward, Band.of(band), scripts, others, stamina, seed_or_fresh(seed))
    config = training.config.lasting(steps).changed(checked_settings(ppo))
    return run_training(lambda callbacks: training.train(config, callbacks), out, resume, log, verbose)


def evaluate_fight(
    opponents: Sequence[Source] = (),
    players: Sequence[Source | Callable[[], Any]] = (),
    *,
    band: BandLike | None = None,
    player_wins: float | None = None,
    series: int = 20,
    rounds: int = 100,
    run_in: float = 0,
    stamina: bool = False,
    report: PathLike | None = None,
    seed: int = 0,
) -> list[FightResult]:
    """Play rounds of the fight against simulated players.

    Args:
        opponents: Names, or policies or their files. By default "fight", and the baselines idle, random and
            rubber-band.
        players: Styles, groups of styles (paper, training, degenerate, unseen, people, habits), opponents, or classes
            of your own. By default "paper".
        band: Where the opponent's lead should stay. By default, the first opponent's band.
        player_wins: Aim at this share of wins for the player, in place of a band.
        series: With `player_wins`, the rounds that each newcomer plays in a row.
        rounds: Rounds for each opponent and player.
        run_in: The seconds at the start of each round that BCM leaves out.
        stamina: Attacks cost stamina.
        report: An HTML file to draw the results in.
        seed: The same seed gives the same result.

    Returns:
        A result for each opponent and player.

    Raises:
        InputError: If a name, a file or an option is unfit.
    """
    agents = {label(name): registry.fighter(name) for name in opponents or ("fight", *registry.BASELINES)}
    usual = next(iter(agents.values())).header.band if player_wins is None else None
    within(run_in, "the run-in, in seconds,", 0, rules.ROUND_TICKS / rules.TICKS_PER_SECOND - 1)
    rounds, skipped = whole(rounds, "the number of rounds", 1, 100_000), round(run_in * rules.TICKS_PER_SECOND)
    terms = Terms(usual if band is None else Band.of(band), player_wins, rounds, series, skipped, seed_or_fresh(seed))
    if report:
        require_writable(Path(report))
    groups = (styles.GROUPS.get(one, [one]) if isinstance(one, str) else [one] for one in players or ["paper"])
    listed = dict.fromkeys(one for group in groups for one in group)
    cast = by_name([as_player(_player(one))._replace(name=label(one)) for one in listed])
    found, usual_rules = Evaluation([], {}), shared_rules(agents.values())
    played_by = {name: shared_rules([agent], usual_rules) for name, agent in agents.items()}
    require_terms(agents.values(), terms)
    for name, agent in agents.items():
        game = FightGame(min(terms.newcomers, _MOST_SUB_ENVS), stamina, rules=played_by[name])
        own = evaluate(game, [(name, agent)], cast, terms)
        found = Evaluation(found.results + own.results, found.traces | own.traces)
    results: list[Any] = found.by_player
    for result in results:
        unseen = result["player"] in styles.UNSEEN or result["player"] in held_out.PLAYERS
        name = result["opponent"]
        result |= {"version": agents[name].name, "rules": played_by[name].version, "unseen": unseen}
    if report:
        from evenmatch.report.opponents import write_report

        write_report(Path(report), "The fight", terms, found, 1 / rules.TICKS_PER_SECOND)
    return results


def _player(given: Any) -> Agent:
    simulated = callable(given) or given in NAMES
    return named(given) if simulated else registry.fighter(given, "player", (*NAMES, *styles.GROUPS))
