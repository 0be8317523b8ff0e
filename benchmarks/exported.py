"""The table in docs/engines.md: the BCM of fight opponents when each engine runs their exported models.

No engine is run. Each function below does what its engine's source does with a model, in onnxruntime.
Give policy files to measure those too.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np

from evenmatch import registry
from evenmatch.api.exporting import export
from evenmatch.games.fight import styles
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import named
from evenmatch.opponents.agents import Agent
from evenmatch.opponents.evaluate import evaluate
from evenmatch.opponents.match import Terms
from evenmatch.opponents.rounds import as_player
from evenmatch.policy.export.checking import session


def plain(model, fed):
    return model.run(["actions"], {"obs": fed})[0]


def likeliest(model, fed):
    return model.run(["deterministic_actions"], {"obs": fed})[0]


def unity(model, fed):
    """All agents in one batch, with nothing masked, and the sampled output."""
    return model.run(["discrete_actions"], {"obs_0": fed, "action_masks": np.ones((len(fed), 6), np.float32)})[0]


def godot(model, fed):
    """One agent at a time, and the largest logit; in older plugins, the first unless one is above 0."""
    feeds = ({"obs": row[None], "state_ins": np.ones(1, np.float32)} for row in fed)
    logits = np.concatenate([model.run(["output", "state_outs"], feed)[0] for feed in feeds])
    return np.maximum(logits, 0).argmax(axis=1)[:, None]


ENGINES = {
    "onnx": ("onnx", plain),
    "unity": ("unity", unity),
    "godot": ("godot", godot),
    "likeliest": ("onnx", likeliest),
}


class Exported(Agent):
    def __init__(self, name: str, engine: str) -> None:
        policy, (form, self._run) = registry.any_policy(name)[1], ENGINES[engine]
        super().__init__(name, policy.header)
        with tempfile.TemporaryDirectory() as folder:
            self._size = len(export(policy, Path(folder, "model"), format=form).metadata["observations"])
            self._model = session(Path(folder, "model").read_bytes())

    def act(self, step, goal, noise, xp=np):
        seen = step.observation[:, : len(self.header.observations)]
        fed = np.column_stack([seen, step.lead, goal.low, goal.high, np.full(len(seen), -1), step.last_action])
        return self._run(self._model, fed[:, : self._size].astype(np.float32))


def bcm(agent: Agent, players, rounds: int, band=None) -> list[float]:
    """Against each of the named styles."""
    cast = {name: as_player(named(name)) for name in players}
    (found,) = evaluate(FightGame(rounds), [("", agent)], cast, Terms(band or agent.header.band, rounds=rounds)).results
    return [result["bcm"] for result in found["players"]]


if __name__ == "__main__":
    for name in ("fight", *sys.argv[1:]):
        players = styles.PAPER | (styles.UNSEEN if name == "fight" else {})
        ours = np.array(bcm(registry.agent(name), players, 300))
        print(f"{name}: {ours.mean():.3f} in Python")
        for engine in ENGINES:
            theirs = np.array(bcm(Exported(name, engine), players, 300))
            print(f"  {engine}: {theirs.mean():.3f}; against one player, at most {abs(theirs - ours).max():.3f} apart")
