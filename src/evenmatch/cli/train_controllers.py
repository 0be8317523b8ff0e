"""`evenmatch train recall` and `train task`."""

import functools
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from evenmatch.cli import options
from evenmatch.cli.output import json_only, print_table
from evenmatch.cli.training_run import Log, Out, Resume, Steps, announce, resumable
from evenmatch.core.errors import InputError
from evenmatch.difficulty.population import Population
from evenmatch.learn.run import run_training
from evenmatch.policy import Policy
from evenmatch.report import columns
from evenmatch.research.experiments.train_controller import Course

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
    as_json: options.Json = False,
) -> None:
    """Train the paper's controller for the memory game, on simulated players or on those fitted to a log."""
    fit = Population.load(population) if population else None
    _train(Course.of("recall", band, fit, start, seed, reward, options.alpha(alpha)), out, steps, resume, log, as_json)


def task(
    out: Out,
    band: ScoreBand = None,
    population: options.Fit = None,
    start: From = None,
    steps: Steps = None,
    seed: options.Seed = 0,
    resume: Resume = False,
    log: Log = None,
    as_json: options.Json = False,
) -> None:
    """Train a controller for any task, on a wide family of simulated players or on those fitted to a log."""
    fit = Population.load(population) if population else None
    _train(Course.of("task", band, fit, start, seed), out, steps, resume, log, as_json)


def _train(course: Course, out: Path, steps: int | None, resume: bool, log: Path | None, as_json: bool) -> None:
    def judge(policy: Policy) -> dict[str, Any]:
        if course.population is None:
            return {}
        found = course.judge(policy)
        rows = [
            {"controller": f"before: {course.rival}"} | found["before"],
            {"controller": f"after: {out}"} | found["after"],
        ]
        print_table(f"Simulated from the {found['people']} fitted people who were held out", rows, columns.CONTROLLERS)
        doubt = "" if found["beyond_doubt"] else ", though not beyond the 95% interval"
        verdict = (
            "The new policy is better"
            if found["better"] == "after"
            else f"The old policy is better, so keep {course.rival}"
        )
        print(f"{verdict}{doubt}: the miss changes by {columns.cell(found['change'], 'miss')}.")
        ((units, values),) = course.population.units.items()
        print(f"In your game's units: evenmatch.controller({str(out)!r}, {units}={values})")
        return {"held_out": found}

    if course.population and course.start and Path(course.rival).resolve() == out.resolve():
        raise InputError("the old policy may turn out to be the better one, so give --out another name")
    with json_only(as_json) as print_json, resumable(out):
        training = run_training(functools.partial(course.train, steps), out, resume, log, verbose=True)
        print_json(announce(training, out) | judge(training.policy))
