"""Training Pong with every default, here and by the last release, one after the other. It needs the git history."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO

import trained
from results import ROOT, main, row, sentence, table

RELEASE = "56592f2"


def pong() -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        flags = "--env", trained.GAMES["Pong"], "--out", f"{folder}/pong.policy", "--json"
        command, theirs = (
            [sys.executable, "-m", "evenmatch", "train", "custom", *flags],
            {"PYTHONPATH": f"{folder}/src"},
        )
        released = json.loads(subprocess.check_output(command, cwd=trained.EXAMPLES, env=os.environ | theirs))
    ours = trained.train("Pong")
    table("Pong, trained by", "Millions of steps", "Seconds")
    for name, done in ("Release 0.3", released), ("This version", ours):
        row(name, f"{done['steps'] / 1e6:.1f}", f"{done['seconds']:.0f}")
    sentence(f"That is {ours['seconds'] / released['seconds']:.2f} of the time, in one run of each.")


if __name__ == "__main__":
    main(pong)
