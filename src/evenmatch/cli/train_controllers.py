"""`evenmatch train recall` and `train task`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

from evenmatch import api
from evenmatch.cli import options
from evenmatch.cli.output import json_only, print_table
from evenmatch.cli.training_run import Log, Out, Ppo, Resume, Steps, announce, ppo_settings, resumable
from evenmatch.report import columns

ScoreBand = Annotated[
    str | None,
    Option("--band", metavar="LOW:HIGH", help="Where the score should stay. [default: 0.7:0.9, or --from's]"),
]
From = Annotated[str | None, Option("--from", metavar="POLICY", help="Fine-tune this: a file, ppo or auto.")]


def recall(
    out: Out,
    band: ScoreBand = None,
    reward: Annotated[str, Option(metavar="r1|r2|r3", help="Which of the paper's rewards.")] = "r1",
    alpha: options.AlphaText = None,
    population: options.Fit = None,
    start: From = None,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    ppo: Ppo = None,
    as_json: options.Json = False,
) -> None:
    """Train the paper's controller for the memory game, on simulated players or on those fitted to a log."""
    with json_only(as_json) as print_json, resumable(out):
        training = api.train_recall(
            band=band,
            reward=reward,
            alpha=options.alpha(alpha),
            population=population,
            start=start,
            steps=steps,
            seed=seed,
            out=out,
            resume=resume,
            log=log,
            verbose=True,
            ppo=ppo_settings(ppo),
        )
        print_json(announce(training, out) | _compare(training, out))


def task(
    out: Out,
    band: ScoreBand = None,
    population: options.Fit = None,
    start: From = None,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    ppo: Ppo = None,
    as_json: options.Json = False,
) -> None:
    """Train a controller for any task, on a wide family of simulated players or on those fitted to a log."""
    with json_only(as_json) as print_json, resumable(out):
        training = api.train_task(
            band=band,
            population=population,
            start=start,
            steps=steps,
            seed=seed,
            out=out,
            resume=resume,
            log=log,
            verbose=True,
            ppo=ppo_settings(ppo),
        )
        print_json(announce(training, out) | _compare(training, out))


def _compare(training: api.ControllerTraining, out: Path) -> dict[str, Any]:
    """Say how it did on those who were held out, and give the same for the JSON."""
    if not (found := training.held_out):
        return {}
    old = training.baseline
    rows = [{"controller": f"before: {old}"} | found["before"], {"controller": f"after: {out}"} | found["after"]]
    print_table(f"Simulated from the {found['people']} fitted people who were held out", rows, columns.CONTROLLERS)
    doubt = "" if found["beyond_doubt"] else ", though not beyond the 95% interval"
    verdict = "The new policy is better" if found["better"] == "after" else f"The old policy is better, so keep {old}"
    print(f"{verdict}{doubt}: the miss changes by {columns.cell(found['change'], 'miss')}.")
    units = ", ".join(f"{name}={value}" for name, value in training.units.items())
    print(f"In your game's units: evenmatch.controller({str(out)!r}, {units})")
    return {"held_out": found}
