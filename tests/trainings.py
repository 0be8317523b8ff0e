"""Every kind of training, briefly. As a program, it prints a digest of the weights of those that it is given."""

import functools
import hashlib
import signal
import sys
import tempfile
from pathlib import Path
from unittest import mock

import toy_games

from evenmatch import api
from evenmatch.learn.training import Trainer

# Many short updates, since each is a chance for the devices to fall out of step.
BRIEF = {"steps": 60_000, "ppo": {"epochs": 1, "hidden": [32, 32]}}


def resumed():
    advance = Trainer.advance

    def interrupted(trainer, number):
        if number == 10:
            signal.raise_signal(signal.SIGINT)
        return advance(trainer, number)

    with tempfile.TemporaryDirectory() as folder:
        train = functools.partial(KINDS["python"], out=Path(folder, "resumed.policy"))
        try:
            with mock.patch.object(Trainer, "advance", interrupted):
                train()
        except KeyboardInterrupt:
            return train(resume=True)


custom = functools.partial(api.train_custom, workers=1, **BRIEF)
KINDS = {
    "python": functools.partial(custom, toy_games.Tug),
    "resumed": resumed,
    "league": functools.partial(custom, toy_games.Duel, lead=toy_games.duel_lead),
    "turns": functools.partial(custom, toy_games.Nim),
    "compiled": functools.partial(api.train_fight, **BRIEF),
    "controller": functools.partial(api.train_task, **BRIEF),
    "fine-tuned": functools.partial(api.train_recall, start="ppo-1", steps=50_000),
}

if __name__ == "__main__":
    for kind in sys.argv[1:]:
        print(kind, hashlib.sha256(KINDS[kind]().policy.to_bytes()).hexdigest())
