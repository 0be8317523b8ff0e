"""Each engine's contract: the names and shapes of a model's tensors, and how to set the engine up for it."""

import numpy as np
from onnx import TensorProto

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.export.decision import Choice, Decision
from evenmatch.export.tracing import Graph, Value

_UNITY_STEP_SECONDS, _GODOT_TICKS_PER_SECOND = 0.02, 60


class Contract:
    """The plain contract, for any ONNX runtime. An engine's subclass changes what that engine does otherwise."""

    title = "any ONNX runtime"
    # The names of its tensors:
    fed, mask, memory = "obs", "action_masks", ("memory_in", "memory_out")
    sampled, likeliest = "actions", "deterministic_actions"
    index_type: int = TensorProto.INT32
    memory_is_a_sequence = False
    """If so, the memory is [batch, 1, values]."""

    def __init__(self, decision: Decision) -> None:
        self.decision, self.actions, self.graph = decision, decision.actions, Graph()
        self.takes_mask = decision.masked

    def trace(self) -> Choice:
        """Write the graph's inputs, its decision and its outputs."""
        graph, size, middle = self.graph, self.decision.memory, np.array([1], np.int64)
        shape = (1, size) if self.memory_is_a_sequence else (size,)
        fed = graph.input(self.fed, len(self.decision.fed))
        mask = graph.input(self.mask, len(self.actions.names)) if self.takes_mask else None
        memory = graph.input(self.memory[0], *shape) if size else None
        if size and self.memory_is_a_sequence:
            memory = graph.node("Squeeze", memory, middle)
        choice = self.decision.decide(fed, mask, memory, graph)
        self._give_sampled(choice.sampled)
        self._give(self.likeliest, choice.likeliest)
        if size:
            kept = graph.node("Unsqueeze", choice.memory, middle) if self.memory_is_a_sequence else choice.memory
            graph.output(self.memory[1], kept, *shape)
        return choice

    def _give_sampled(self, values: Value) -> None:
        self._give(self.sampled, values)

    def _give(self, name: str, values: Value) -> None:
        """Output continuous actions as they are, and of discrete ones each branch's index."""
        if not self.actions.branches:
            return self.graph.output(name, values, len(self.actions.names))
        indices = [self.graph.node("ArgMax", part, axis=1, keepdims=1) for part in self.actions.split(values)]
        joined = self.graph.node("Cast", self.graph.node("Concat", *indices, axis=1), to=self.index_type)
        return self.graph.output(name, joined, len(indices), kind=self.index_type)

    def played(self, sampled: Array) -> Array:
        """Return the actions that the engine makes of its `sampled` output."""
        return sampled

    def directions(self) -> list[str]:
        """Return sentences on setting up the engine."""
        lines = [f"Play `{self.sampled}`."]
        if self.decision.samples:
            lines.append(f"`{self.likeliest}` takes the likeliest action, which is not how it was trained to play.")
        if self.takes_mask:
            lines.append(f"Feed `{self.mask}` too: for each choice below, in order, 1 if it is allowed and else 0.")
        if self.decision.memory:
            lines.append("Feed `memory_in` zeros for a new player, and after that the last `memory_out`.")
        return lines


class Unity(Contract):
    """ML-Agents also reads three constants from a model, and always feeds a mask for discrete actions."""

    title, fed, memory = "Unity ML-Agents", "obs_0", ("recurrent_in", "recurrent_out")
    index_type, memory_is_a_sequence = TensorProto.INT64, True

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        self.takes_mask = bool(self.actions.branches)
        self.sampled = "discrete_actions" if self.actions.branches else "continuous_actions"
        self.likeliest = f"deterministic_{self.sampled}"
        shape = np.array([self.actions.branches or len(self.actions.names)], np.float32)
        self.graph.output(f"{self.sampled.removesuffix('s')}_output_shape", shape)
        self.graph.output("version_number", np.array([3], np.float32))
        self.graph.output("memory_size", np.array([decision.memory], np.float32))

    def directions(self) -> list[str]:
        decision, branches = self.decision, self.actions.branches
        actions = f"discrete branches of {list(branches)}" if branches else f"{len(self.actions.names)} continuous"
        lines = [
            f"In Behavior Parameters, set one unstacked vector observation of size {len(decision.fed)}. Add no sensor.",
            f"Set the actions to {actions}, and none of the other kind.",
        ]
        if decision.samples:
            lines.append("Leave Deterministic Inference off: it was trained to sample its actions.")
        if seconds := decision.header.decision_seconds:
            period = seconds / _UNITY_STEP_SECONDS
            lines.append(f"At the default fixed step of {_UNITY_STEP_SECONDS} s, the Decision Period is {period:g}.")
        if decision.masked:
            lines.append("Forbid actions in WriteDiscreteActionMask, as the game did in training.")
        if decision.memory:
            lines.append("Unity carries the memory, and clears it with each episode: keep one episode to a player.")
        return lines


class Godot(Contract):
    """The plugin never samples a continuous action, and by default not a discrete one. So the graph does both."""

    title, sampled = "Godot RL Agents", "output"

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        if decision.memory:
            self._refuse("it remembers its player, and the plugin carries no memory between decisions")
        if decision.masked:
            self._refuse("its game forbids some actions, and the plugin feeds no action mask")
        for name, low, high in zip(self.actions.names, self.actions.low, self.actions.high, strict=False):
            if low < -1 or high > 1:
                self._refuse(f"{name} runs from {low:g} to {high:g}, and the plugin clamps every action to ±1")

    def _refuse(self, reason: str) -> None:
        raise InputError(
            f"{self.decision.name} cannot be exported for Godot: {reason}. The formats onnx and unity work"
        )

    def _give_sampled(self, values: Value) -> None:
        """Output logits that leave one choice, whether the plugin samples or takes the largest.

        The chosen one must be positive, since some versions of the plugin look for the largest above 0.
        """
        graph, parts = self.graph, self.actions.split(values)
        certain = [graph.where(part < graph.node("ReduceMax", part, axes=[1]), -30, 30) for part in parts]
        graph.output(self.sampled, graph.concatenate(certain, axis=1) if parts else values, len(self.actions.names))
        graph.output("state_outs", graph.input("state_ins"))

    def played(self, sampled: Array) -> Array:
        parts = self.actions.split(sampled)
        return np.column_stack([part.argmax(axis=1) for part in parts]) if parts else sampled

    def directions(self) -> list[str]:
        branches = self.actions.branches
        actions = (
            f"discrete, of sizes {list(branches)}" if branches else f"continuous, {len(self.actions.names)} in all"
        )
        lines = [
            f'get_obs() must return {{"obs": [...]}}, with these {len(self.decision.fed)} numbers and no other key.',
            f"The actions of get_action_space() must be {actions}, in the order below.",
        ]
        if self.decision.samples:
            lines.append(
                "The model samples its own action, so the plugin's deterministic_inference makes no difference."
            )
        if seconds := self.decision.header.decision_seconds:
            repeat = seconds * _GODOT_TICKS_PER_SECOND
            lines.append(
                f"At the default {_GODOT_TICKS_PER_SECOND} physics ticks a second, action_repeat is {repeat:g}."
            )
        return lines


FORMATS: dict[str, type[Contract]] = {"onnx": Contract, "unity": Unity, "godot": Godot}
