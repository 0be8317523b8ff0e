"""An opponent's decision."""

import numpy as np
from scipy.special import softmax

from evenmatch.core.arrays import Array
from evenmatch.opponents.inputs import allowed_actions, network_inputs
from evenmatch.policy import Policy
from evenmatch.policy.actions import masked
from evenmatch.policy.export.decision import Cases, Choice, Decision
from evenmatch.policy.export.tracing import Graph, Value

_HELD_BACK = -1e4
"""Far below any logit, yet above a forbidden action's: where a game's mask leaves nothing else, the mask wins."""


class OpponentDecision(Decision):
    samples = True

    def __init__(self, name: str, policy: Policy) -> None:
        super().__init__(name, policy)
        header = self.header
        self.actions, self.masked = header.actions, header.spaces["masked"]
        self.fed = {
            **{name: self._note(name) for name in header.observations},
            "opponent_lead": "how far the opponent is ahead, in the game's own units",
            **self._band_ends(),
        }
        seconds = header.decision_seconds
        self.when = f"Run it every {seconds:g} s." if seconds else "Run it once for each step of the game in training."

    def _note(self, observation: str) -> str:
        if observation not in self.header.inputs:
            return "not read: feed 0"
        return "1 if so, else 0" if observation.rpartition("=")[2].lstrip("-").isdigit() else ""

    def trace(self, graph: Graph, fed: Value, mask: Value | None, memory: Value | None) -> Choice:
        header, size = self.header, len(self.header.observations)
        lead = fed[..., size]
        if header.band_limits:
            low, high = fed[..., size + 1], fed[..., size + 2]
        else:
            low, high = (0 * lead + end for end in header.band)
        outputs = self.policy.outputs(network_inputs(header, fed[..., 0:size], lead, low, high, graph), graph)
        if not self.actions.branches:
            noisy = outputs + np.exp(self.policy.log_std) * graph.node("RandomNormalLike", outputs)
            return Choice(self.actions.bounded(outputs, graph), self.actions.bounded(noisy, graph))
        if header.held_back:
            outputs = graph.where(allowed_actions(header, lead, high), outputs, _HELD_BACK)
        logits = masked(outputs, None if mask is None else mask > 0.5, graph)
        # With Gumbel noise added, the highest logit is a sample from their softmax.
        chance = graph.clip(graph.node("RandomUniformLike", logits), 1e-20, 1 - 1e-7)
        return Choice(logits, logits - graph.log(-graph.log(chance)))

    def cases(self, count: int, rng: np.random.Generator, masks: bool) -> Cases:
        header, observations, (low, high) = self.header, self._observations(count, rng), self._bands(count, rng)
        anywhere = rng.uniform(low - 2 * header.lead_scale, high + 2 * header.lead_scale)
        lead = np.choose(rng.choice(3, count, p=[0.8, 0.1, 0.1]), [anywhere, low, high]).astype(np.float32)
        fed = np.column_stack([observations, lead, low, high])[:, : len(self.fed)]
        outputs = self.policy.outputs(network_inputs(header, observations, lead, low, high))
        if not self.actions.branches:
            return Cases(fed, None, None, self.actions.bounded(outputs))
        mask = rng.random(outputs.shape) < (0.7 if masks else 1)
        for branch in self.actions.split(allowed_actions(header, lead, high, mask).copy()):
            mask[~branch.any(axis=1)] = True
        logits = self.actions.split(masked(outputs, allowed_actions(header, lead, high, mask)))
        return Cases(fed, mask.astype(np.float32), None, np.hstack([softmax(part, axis=1) for part in logits]))

    def _observations(self, count: int, rng: np.random.Generator) -> Array:
        """Spread as in training, where the policy knows how that was, with a few far out. Otherwise in −1..1."""
        shape = count, len(self.header.observations)
        if self.policy.moments is None:
            return rng.uniform(-1, 1, shape).astype(np.float32)
        mean, variance = self.policy.moments[:, : shape[1]]
        return (mean + np.sqrt(variance) * rng.standard_t(2, shape)).astype(np.float32)
