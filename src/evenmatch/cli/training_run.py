"""What every `train` command shares: its flags, and what it prints."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from evenmatch.core.errors import InputError
from evenmatch.learn.run import Training, checkpoint_path
from evenmatch.learn.stopping import Terminated

Out = Annotated[Path, Option(metavar="FILE", help="The policy file to write.")]
Steps = Annotated[int | None, Option(min=1, metavar="N", help="How many decisions to learn from.")]
Resume = Annotated[bool, Option("--resume", help="Go on from the last checkpoint, with the same options.")]
Log = Annotated[Path | None, Option(metavar="FILE", help="Write every update's figures as CSV.")]
Ppo = Annotated[
    list[str] | None,
    Option(metavar="NAME=VALUE", help="A setting, such as learning_rate=0.001 or hidden=128,128. Repeatable."),
]


def ppo_settings(texts: list[str] | None) -> Any:
    settings = {}
    for text in texts or ():
        name, _, value = text.partition("=")
        try:
            numbers = [int(part) if part.strip().isdecimal() else float(part) for part in value.split(",")]
        except ValueError:
            raise InputError(f"--ppo is NAME=NUMBER, such as learning_rate=0.001, not {text!r}") from None
        settings[name.strip().replace("-", "_")] = numbers if len(numbers) > 1 else numbers[0]
    return settings


@contextlib.contextmanager
def resumable(out: Path) -> Iterator[None]:
    """Around a training: if it is stopped, say how to go on."""
    try:
        yield
    except (KeyboardInterrupt, Terminated):
        if (checkpoint := checkpoint_path(out)).exists():
            print(f"Stopped. Run the same command with --resume to go on from {checkpoint}.", file=sys.stderr)
        raise


def announce(training: Training, out: Path) -> dict[str, Any]:
    """Say what was written, and give the same for the JSON."""
    print(f"Wrote {out}: {training.last.steps:,} steps in {training.seconds:.0f} s.")
    figures = {"out": str(out), "seconds": training.seconds, "steps_per_second": training.steps_per_second}
    return training.last._asdict() | figures
