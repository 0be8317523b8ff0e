"""An opponent's decision."""

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError
from evenmatch.export.decision import Choice, Decision
from evenmatch.export.tracing import Graph
from evenmatch.runtime.opponent.agents import Agent, PolicyAgent
from evenmatch.runtime.opponent.dials import usual_rout
from evenmatch.runtime.opponent.tendency import Tendency, logits
from evenmatch.runtime.opponent.time_step import Goal, TimeStep


class OpponentDecision(Decision):
    """The behaviour of a policy's agent, with all of its wrappers."""

    samples = True

    def __init__(self, name: str, agent: Agent) -> None:
        if not isinstance(agent, PolicyAgent) or agent.header.values_moves:
            raise InputError(f"{name} plays through a handicap, which learns as it goes, so no model can hold it")
        super().__init__(name, agent.policy)
        header, self._behaviour = self.header, agent.behaviour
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
        self.rout, actions = usual_rout(self.header), self.actions
        last = "the index that it chose last, or -1" if actions.branches else "the value that it gave last, or 0"
        return {
            "strength": "-1 to hold the band; or 0 to 1 to play to win that well, whatever the band",
            **{f"last_action[{i}]": f"{last} at the start of a round" for i in range(len(actions.none))},
        }

    def _note(self, observation: str) -> str:
        if observation not in self.header.inputs:
            return "not read: feed 0"
        return "1 if so, else 0" if observation.rpartition("=")[2].lstrip("-").isdigit() else ""

    def decide(self, fed: Array, mask: Array, memory: Array, xp: Namespace) -> Choice:
        header, actions, size = self.header, self.actions, len(self.header.observations)
        step = TimeStep(fed[..., 0:size], fed[..., size], None if mask is None else mask > 0.5)
        if header.band_limits:
            goal = Goal(fed[..., size + 1], fed[..., size + 2])
        else:
            goal = Goal(*(0 * step.lead + end for end in header.band))
        if header.takes_strength:
            step = step._replace(last_action=fed[..., size + 4 : len(self.fed)])
            goal = goal._replace(strength=fed[..., size + 3])
        tendency = self._behaviour(step, goal, xp)
        outputs = tendency.outputs
        likeliest = logits(actions, outputs, step, None, xp) if actions.branches else actions.bounded(outputs, xp)
        return Choice(likeliest, self._sampled(tendency, step, xp) if isinstance(xp, Graph) else None)

    def _sampled(self, tendency: Tendency, step: TimeStep, graph: Graph) -> Array:
        """Sample as `tendency.sample` does, with the random operators that engines have."""
        actions, (outputs, spread, repeats) = self.actions, tendency
        repeated = None if repeats is None else graph.node("RandomUniformLike", repeats) < repeats
        if not actions.branches:
            fresh = actions.bounded(outputs + spread * graph.node("RandomNormalLike", outputs), graph)
            return fresh if repeated is None else graph.where(repeated, step.last_action, fresh)
        # With Gumbel noise added, the highest logit is a sample from their softmax.
        noise = graph.clip(graph.node("RandomUniformLike", outputs), 1e-20, 1 - 1e-7)
        return logits(actions, outputs, step, repeated, graph) - graph.log(-graph.log(noise))

    def states(self, count: int, rng: np.random.Generator) -> tuple[Array, Array]:
        """Observations are spread as in training, with a few far out; or in −1..1, if the policy does not know how."""
        header, moments = self.header, self.policy.moments
        shape = count, len(header.observations)
        observations = rng.uniform(-1, 1, shape)
        if moments is not None:
            columns = header.columns[0]
            observed = columns < shape[1]
            mean, variance = moments[:, observed]
            observations[:, columns[observed]] = mean + np.sqrt(variance) * rng.standard_t(2, (count, len(mean)))
        low, high = self._bands(count, rng)
        anywhere = rng.uniform(low - 2 * header.lead_scale, high + 2 * header.lead_scale)
        lead = np.choose(rng.choice(3, count, p=[0.8, 0.1, 0.1]), [anywhere, low, high])
        strength = np.where(rng.random(count) < 0.5, -1, rng.random(count))
        # Only where the last action cannot be repeated does the check know which actions have no chance.
        last = np.tile(self.actions.none, (count, 1))
        return np.column_stack([observations, lead, low, high, strength, last])[:, : len(self.fed)], None
