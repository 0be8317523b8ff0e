"""A learned controller's decision. The model gives the next difficulty, from 0 (easiest) to 1 (hardest)."""

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.band import Band
from evenmatch.export.decision import Cases, Choice, Decision
from evenmatch.export.tracing import Graph, Value
from evenmatch.runtime.controllers import belief, learned
from evenmatch.runtime.controllers.belief import Belief
from evenmatch.runtime.controllers.controller import MEDIUM, RULE_MIDDLES, Setup
from evenmatch.runtime.policy import Actions, Policy
from evenmatch.runtime.scale import Range

_DIFFICULTY = Actions(("difficulty",), low=(0.0,), high=(1.0,))
_LAST_TRIAL = {"last_difficulty": "as played, from 0 (easiest) to 1 (hardest)", "last_score": "from 0 to 1"}
_PRIOR = belief.prior()
_RUN_TRIALS = 50


class PaperDecision(Decision):
    fed, actions = _LAST_TRIAL, _DIFFICULTY
    when = f"Play the first trial at difficulty {MEDIUM:g}, and run it after each trial."

    def trace(self, graph: Graph, fed: Value, mask: Value | None, memory: Value | None) -> Choice:
        outputs = self.policy.outputs(learned.network_inputs(fed[..., 0], fed[..., 1], graph), graph)
        difficulty = graph.clip(fed[..., 0:1] + self.header.actions.bounded(outputs, graph), 0, 1)
        return Choice(difficulty, difficulty)

    def cases(self, count: int, rng: np.random.Generator, masks: bool) -> Cases:
        fed, asked = rng.uniform(-0.1, 1.1, (count, 2)).clip(0, 1).astype(np.float32), []
        controller = learned.PolicyController(Setup(self.header.band, 0, Range()), self.name, self.policy, shipped=True)
        for difficulty, score in fed:
            controller.tell(score, difficulty)
            asked.append([controller.ask()])
        return Cases(fed, None, None, np.array(asked))


class BeliefDecision(Decision):
    """Its memory is a 1, which says that the run has begun, and then the belief of `bayes`."""

    actions, memory = _DIFFICULTY, 1 + len(np.concatenate(_PRIOR))
    when = "Run it once before each trial. While the memory is all zeros, it ignores the last difficulty and score."

    def __init__(self, name: str, policy: Policy) -> None:
        super().__init__(name, policy)
        ends = self._band_ends().items()
        self.fed = _LAST_TRIAL | {name: f"{text}, and its middle within {RULE_MIDDLES}" for name, text in ends}

    def trace(self, graph: Graph, fed: Value, mask: Value | None, memory: Value | None) -> Choice:
        assert memory is not None
        begun, prior = memory[..., 0:1] > 0.5, np.concatenate(_PRIOR)
        before = _unpacked(graph.where(begun, memory[..., 1 : self.memory], prior))
        updated = belief.update(before, fed[..., 0:1], fed[..., 1:2], xp=graph)
        now = graph.where(begun, graph.concatenate(updated, axis=-1), prior)
        inputs, choice, deviation = learned.belief_inputs(_unpacked(now), (fed[..., 2:3] + fed[..., 3:4]) / 2, graph)
        correction = self.header.actions.bounded(self.policy.outputs(inputs, graph), graph)
        difficulty = graph.clip(choice + deviation * correction, 0, 1)
        return Choice(difficulty, difficulty, graph.concatenate([graph.maximum(begun, 1), now], axis=-1))

    def cases(self, count: int, rng: np.random.Generator, masks: bool) -> Cases:
        """Runs of players whose scores are of 1, 4 or 10 items, and fall with the difficulty."""
        rows = []
        for low, high in self._bands(-(-count // _RUN_TRIALS), rng).T:
            controller = learned.BeliefPolicyController(
                Setup(Band(low, high), 0, Range()), self.name, self.policy, shipped=True
            )
            skill, items = rng.uniform(0, 1), rng.choice([1, 4, 10])
            trial, memory = np.zeros(2, np.float32), np.zeros(self.memory)
            for _ in range(_RUN_TRIALS):
                asked, believed = controller.ask(), np.concatenate([[1], *controller.state()["belief"].values()])
                rows.append(([*trial, low, high], memory, [asked], believed))
                score = rng.binomial(items, 1 / (1 + np.exp(8 * (asked - skill)))) / items
                trial, memory = np.array([asked, score], np.float32), believed
                controller.tell(trial[1], trial[0])
        fed, before, expected, after = (np.array(column[:count], np.float32) for column in zip(*rows, strict=True))
        return Cases(fed, None, before, expected, after)


def _unpacked(values: Array) -> Belief:
    ends = np.cumsum([len(field) for field in _PRIOR])
    return Belief(*(values[..., end - len(field) : end] for field, end in zip(_PRIOR, ends, strict=True)))


def controller_decision(name: str, policy: Policy) -> Decision:
    return (BeliefDecision if learned.kind_of(name, policy) is learned.BeliefPolicyController else PaperDecision)(
        name, policy
    )
