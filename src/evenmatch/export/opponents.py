"""An opponent's decision."""

from typing import Any

import numpy as np
from scipy.special import softmax

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.export.decision import Cases, Choice, Decision
from evenmatch.export.tracing import Graph, Value
from evenmatch.runtime.opponent.agents import Goal, PolicyAgent
from evenmatch.runtime.opponent.dials import rout
from evenmatch.runtime.opponent.time_step import TimeStep


class OpponentDecision(Decision):
    samples = True

    def __init__(self, name: str, agent: Any) -> None:
        policy = getattr(agent, "policy", agent)
        super().__init__(name, policy)
        if policy.header.values_moves:
            raise InputError(f"{name} plays through a handicap, which learns as it goes, so no model can hold it")
        header, self._agent = self.header, PolicyAgent(name, policy)
        self.actions, self.masked = header.actions, header.spaces["masked"]
        self.fed = {
            **{name: self._note(name) for name in header.observations},
            "opponent_lead": "how far the opponent is ahead, in the game's own units",
            **self._band_ends(),
            **(self._strength_inputs() if header.takes_strength else {}),
        }
        seconds = header.decision_seconds
        self.when = f"Run it every {seconds:g} s." if seconds else "Run it once for each step of the game in training."

    def _strength_inputs(self) -> dict[str, str]:
        self.rout, actions = rout(self.header), self.actions
        last = "the index that it chose last, or -1" if actions.branches else "the value that it gave last, or 0"
        return {
            "strength": f"-1 to hold the band; or 0 to 1 to play to win inside it, with a rout of {self.rout:g}",
            **{f"last_action[{i}]": f"{last} at the start of a round" for i in range(len(actions.none))},
        }

    def _read(self, fed: Array, mask: Array) -> tuple[TimeStep, Goal]:
        """From a traced value or from an array."""
        header, size = self.header, len(self.header.observations)
        step = TimeStep(fed[..., 0:size], fed[..., size], mask)
        if not header.band_limits:
            return step, Goal(*(0 * step.lead + end for end in header.band))
        goal = Goal(fed[..., size + 1], fed[..., size + 2], fed[..., size + 3] if header.takes_strength else None)
        return step._replace(last_action=fed[..., size + 4 : len(self.fed)]) if header.takes_strength else step, goal

    def _note(self, observation: str) -> str:
        if observation not in self.header.inputs:
            return "not read: feed 0"
        return "1 if so, else 0" if observation.rpartition("=")[2].lstrip("-").isdigit() else ""

    def trace(self, graph: Graph, fed: Value, mask: Value | None, memory: Value | None) -> Choice:
        actions, (step, goal) = self.actions, self._read(fed, None if mask is None else mask > 0.5)
        outputs, spread, repeats = self._agent.tendency(step, goal, graph)
        repeated = None if repeats is None else graph.node("RandomUniformLike", repeats) < repeats
        if not actions.branches:
            sampled = actions.bounded(outputs + spread * graph.node("RandomNormalLike", outputs), graph)
            played = sampled if repeated is None else graph.where(repeated, step.last_action, sampled)
            return Choice(actions.bounded(outputs, graph), played)
        afresh, logits = (self._agent.logits(outputs, step, goal, again, graph) for again in (None, repeated))
        # With Gumbel noise added, the highest logit is a sample from their softmax.
        noise = graph.clip(graph.node("RandomUniformLike", logits), 1e-20, 1 - 1e-7)
        return Choice(afresh, logits - graph.log(-graph.log(noise)))

    def cases(self, count: int, rng: np.random.Generator, masks: bool) -> Cases:
        header, actions, observations, (low, high) = (
            self.header,
            self.actions,
            self._observations(count, rng),
            self._bands(count, rng),
        )
        anywhere = rng.uniform(low - 2 * header.lead_scale, high + 2 * header.lead_scale)
        lead = np.choose(rng.choice(3, count, p=[0.8, 0.1, 0.1]), [anywhere, low, high])
        # Only where the last action cannot be repeated does the check know which actions have no chance.
        strength, last = np.where(rng.random(count) < 0.5, -1, rng.random(count)), np.tile(actions.none, (count, 1))
        fed = np.column_stack([observations, lead, low, high, strength, last])[:, : len(self.fed)].astype(np.float32)
        mask = rng.random((count, len(actions.names))) < (0.7 if masks else 1)
        for branch in actions.split(mask):
            branch[~branch.any(axis=1)] = True
        step, goal = self._read(fed, mask)
        outputs = self._agent.tendency(step, goal).outputs
        if not actions.branches:
            return Cases(fed, None, None, actions.bounded(outputs))
        logits = actions.split(self._agent.logits(outputs, step, goal))
        return Cases(fed, mask.astype(np.float32), None, np.hstack([softmax(part, axis=1) for part in logits]))

    def _observations(self, count: int, rng: np.random.Generator) -> Array:
        """Spread as in training, where the policy knows how that was, with a few far out. Otherwise in −1..1."""
        shape = count, len(self.header.observations)
        if self.policy.moments is None:
            return rng.uniform(-1, 1, shape).astype(np.float32)
        mean, variance = self.policy.moments[:, : shape[1]]
        return (mean + np.sqrt(variance) * rng.standard_t(2, shape)).astype(np.float32)
