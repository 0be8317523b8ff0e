"""A learned controller's decision. The model gives the next difficulty, from 0 (easiest) to 1 (hardest)."""

import numpy as np
from scipy.special import expit

from evenmatch.core.arrays import Array, Namespace
from evenmatch.export.decision import Choice, Decision
from evenmatch.runtime.controllers import belief, learned
from evenmatch.runtime.controllers.belief import Belief
from evenmatch.runtime.controllers.controller import MEDIUM, RULE_MIDDLES
from evenmatch.runtime.policy import Actions, Policy

_DIFFICULTY = Actions(("difficulty",), low=(0.0,), high=(1.0,))
_LAST_TRIAL = {"last_difficulty": "as played, from 0 (easiest) to 1 (hardest)", "last_score": "from 0 to 1"}
_PRIOR = belief.prior()
_RUN_TRIALS = 50


class PaperDecision(Decision):
    """The controller of Rahimi et al., which reads only the last trial."""

    fed, actions = _LAST_TRIAL, _DIFFICULTY
    when = f"Play the first trial at difficulty {MEDIUM:g}, and run it after each trial."

    def decide(self, fed: Array, mask: Array, memory: Array, xp: Namespace) -> Choice:
        outputs = self.policy.outputs(learned.network_inputs(fed[..., 0], fed[..., 1], xp), xp)
        difficulty = xp.clip(fed[..., 0:1] + self.header.actions.bounded(outputs, xp), 0, 1)
        return Choice(difficulty, difficulty)

    def states(self, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        return rng.uniform(-0.1, 1.1, (count, 2)).clip(0, 1), None


class BeliefDecision(Decision):
    """Its memory is a 1, which says that the run has begun, and then the belief of `bayes`."""

    actions, memory = _DIFFICULTY, 1 + len(np.concatenate(_PRIOR))
    when = "Run it once before each trial. While the memory is all zeros, it ignores the last difficulty and score."

    def __init__(self, name: str, policy: Policy) -> None:
        super().__init__(name, policy)
        ends = self._band_ends().items()
        self.fed = _LAST_TRIAL | {name: f"{text}, and its middle within {RULE_MIDDLES}" for name, text in ends}

    def decide(self, fed: Array, mask: Array, memory: Array, xp: Namespace) -> Choice:
        begun, prior = memory[..., 0:1] > 0.5, np.concatenate(_PRIOR)
        before = _unpacked(xp.where(begun, memory[..., 1 : self.memory], prior))
        updated = belief.update(before, fed[..., 0:1], fed[..., 1:2], xp=xp)
        now = xp.where(begun, xp.concatenate(updated, axis=-1), prior)
        inputs, choice, deviation = learned.belief_inputs(_unpacked(now), (fed[..., 2:3] + fed[..., 3:4]) / 2, xp)
        correction = self.header.actions.bounded(self.policy.outputs(inputs, xp), xp)
        difficulty = xp.clip(choice + deviation * correction, 0, 1)
        return Choice(difficulty, difficulty, xp.concatenate([xp.maximum(begun, 1), now], axis=-1))

    def states(self, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """They come from runs of players whose scores are of 1, 4 or 10 items, and fall with the difficulty."""
        runs = -(-count // _RUN_TRIALS)
        bands, skill, items = self._bands(runs, rng), rng.uniform(0, 1, runs), rng.choice([1, 4, 10], runs)
        fed, memories = [np.column_stack([np.zeros((runs, 2)), *bands])], [np.zeros((runs, self.memory))]
        for _ in range(_RUN_TRIALS - 1):
            asked, _, memory = self.decide(fed[-1], None, memories[-1], np)
            score = rng.binomial(items, expit(8 * (skill - asked[:, 0]))) / items
            fed.append(np.column_stack([asked, score, *bands]))
            memories.append(memory)
        return np.concatenate(fed)[:count], np.concatenate(memories)[:count]


def _unpacked(values: Array) -> Belief:
    ends = np.cumsum([len(field) for field in _PRIOR])
    return Belief(*(values[..., end - len(field) : end] for field, end in zip(_PRIOR, ends, strict=True)))


def controller_decision(name: str, policy: Policy) -> Decision:
    believes = learned.kind_of(name, policy) is learned.BeliefPolicyController
    return BeliefDecision(name, policy) if believes else PaperDecision(name, policy)
