"""`evenmatch train`."""

import csv
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from evenmatch import registry
from evenmatch.band import Band
from evenmatch.cli import options
from evenmatch.cli.output import json_only
from evenmatch.difficulty.controller import score_band
from evenmatch.games.fight import styles
from evenmatch.games.fight.recipes import Recipe
from evenmatch.games.recall.metric import EQUAL
from evenmatch.learn.experience import Report
from evenmatch.learn.progress import progress_bar
from evenmatch.learn.settings import Supervision
from evenmatch.policy import Policy

app = typer.Typer(
    help="Train a policy.", epilog="Example: evenmatch train fight --out fight.policy", no_args_is_help=True
)

Out = Annotated[Path, Option(metavar="FILE", help="The policy file to write.")]
Steps = Annotated[int | None, Option(min=1, metavar="N", help="How many decisions to learn from.")]
Resume = Annotated[bool, Option("--resume", help="Go on from the checkpoint that Ctrl-C left, with the same options.")]
Log = Annotated[Path | None, Option(metavar="FILE", help="Write every update's figures as CSV.")]


@app.command(epilog="Example: evenmatch train fight --band 0:20 --out fight.policy")
def fight(
    out: Out,
    band: Annotated[str, Option(metavar="LOW:HIGH", help="Where the opponent's lead should stay.")] = "0:30",
    reward: Annotated[
        str,
        Option(
            metavar="bcr|balance|win",
            help="bcr: the paper's method, for one band 0:BC. balance: ours, for any band. win: only to win.",
        ),
    ] = "bcr",
    player: Annotated[
        list[str] | None,
        Option(
            metavar="NAME|FILE",
            help="A scripted style, 'population', or an opponent to train against. Repeatable. "
            "[default: the paper's two for bcr, else the population]",
        ),
    ] = None,
    stamina: options.Stamina = False,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    as_json: options.Json = False,
) -> None:
    """Train an opponent for the fight."""
    names = player or (styles.PAPER_SCENES if reward == "bcr" else [styles.POPULATION])
    known = (*styles.STYLES, styles.POPULATION)
    scripts = tuple(name for name in names if name in known)
    fighters = tuple(registry.fight_strategy(name, "player", known) for name in names if name not in scripts)
    recipe = Recipe(reward, Band.of(band), scripts, fighters, stamina, seed)

    def train(supervision: Supervision) -> Policy:
        from evenmatch.games.fight.training import train_fighter

        return train_fighter(recipe, steps, supervision)

    _run(train, out, resume, log, as_json)


@app.command(epilog="Example: evenmatch train recall --out recall.policy")
def recall(
    out: Out,
    band: Annotated[str, Option(metavar="LOW:HIGH", help="Where the score should stay.")] = "0.7:0.9",
    reward: Annotated[str, Option(metavar="r1|r2|r3", help="Which of the paper's rewards.")] = "r1",
    alpha: options.AlphaText = None,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    as_json: options.Json = False,
) -> None:
    """Train the paper's controller for the memory game, on simulated players."""
    scores, weights = score_band(band), options.alpha(alpha) or EQUAL

    def train(supervision: Supervision) -> Policy:
        from evenmatch.games.recall.training import train_controller

        return train_controller(scores, reward, weights, steps, seed, supervision)

    _run(train, out, resume, log, as_json)


@app.command(
    epilog="Example: evenmatch train custom --env boxing:make_env --lead boxing:lead --band 5:15 --out boxer.policy"
)
def custom(
    env: options.Env,
    band: Annotated[str, Option(metavar="LOW:HIGH", help="Where the opponent's lead should stay.")],
    out: Out,
    lead: options.LeadFunction = None,
    lead_range: options.LeadRange = None,
    agent: options.Agent = None,
    player: options.CustomPlayers = None,
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes that play. [default: one a core]")
    ] = None,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    as_json: options.Json = False,
) -> None:
    """Train an opponent for your own Gymnasium or PettingZoo game."""
    leads, reach = Band.of(band), Band.of(lead_range) if lead_range else None

    def train(supervision: Supervision) -> Policy:
        from evenmatch.opponents.custom.training import train_custom

        game = options.users_game(env, lead, agent, player)
        return train_custom(game, leads, reach, steps, seed, workers, supervision)

    _run(train, out, resume, log, as_json)


def _run(train: Callable[[Supervision], Policy], out: Path, resume: bool, log: Path | None, as_json: bool) -> None:
    for path in filter(None, (out, log)):
        options.require_writable(path)
    checkpoint, began = out.with_name(f"{out.name}.checkpoint"), time.perf_counter()
    last: Report | None = None
    steps_taken = 0

    def on_update(report: Report) -> None:
        nonlocal last, steps_taken
        if log:
            _log(log, report, afresh=last is None and not (resume and log.exists()))
        show(report)
        last, steps_taken = report, steps_taken + report.steps // report.update

    with json_only(as_json) as print_json:
        try:
            with progress_bar(verbose=True) as show:
                policy = train(Supervision(on_update, checkpoint, resume))
        except KeyboardInterrupt:
            if last:
                print(
                    f"Stopped. Run the same command with --resume to go on from {checkpoint}.",
                    file=sys.stderr,
                )
            raise
        policy.save(out)
        if resume:
            checkpoint.unlink()
        assert last is not None
        seconds = time.perf_counter() - began
        print(f"Wrote {out}: {last.steps:,} steps in {seconds:.0f} s.")
        print_json(last._asdict() | {"out": str(out), "seconds": seconds, "steps_per_second": steps_taken / seconds})


def _log(path: Path, report: Report, afresh: bool) -> None:
    with path.open("w" if afresh else "a", newline="") as file:
        csv.writer(file).writerows([Report._fields, report] if afresh else [report])
