"""The BCM of fight opponents when each engine runs their exported models.

No engine is run. Each function below does what its engine's source does with a model, in onnxruntime.
"""

import tempfile
from pathlib import Path

import numpy as np
from results import main, row, table

from evenmatch import api, registry
from evenmatch.api.exporting import export
from evenmatch.export.checking import session
from evenmatch.games.fight import styles, versions
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import named
from evenmatch.opponents.evaluate import evaluate
from evenmatch.opponents.match import Terms
from evenmatch.opponents.rounds import as_player
from evenmatch.runtime.opponent.agents import Agent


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
    def __init__(self, source: registry.Source, engine: str) -> None:
        policy, (form, self._run) = registry.agent(source).policy, ENGINES[engine]
        super().__init__(engine, policy.header)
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
    game = FightGame(rounds, rules=versions.numbered(agent.header.game_version))
    (found,) = evaluate(game, [("", agent)], cast, Terms(band or agent.header.band, rounds=rounds)).results
    return [result["bcm"] for result in found["players"]]


def engines() -> None:
    table("Opponent", "Python", "`onnx`", "`unity`", "`godot`", "The likeliest action, for comparison")
    for name, source, players in (
        ("The shipped one", "fight", styles.PAPER | styles.UNSEEN),
        ("From `train fight`", api.train_fight().policy, styles.PAPER),
    ):
        ours = np.array(bcm(registry.agent(source), players, 300))
        theirs = (np.array(bcm(Exported(source, engine), players, 300)) for engine in ENGINES)
        row(name, f"{ours.mean():.3f}", *(f"{own.mean():.3f} ({abs(own - ours).max():.3f})" for own in theirs))


if __name__ == "__main__":
    main(engines)
