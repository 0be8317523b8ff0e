"""Each engine's contract: the names and shapes of a model's tensors, and how to set the engine up for it."""

from abc import ABC, abstractmethod

import numpy as np
from onnx import TensorProto

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError
from evenmatch.export.decision import Choice, Decision
from evenmatch.export.tracing import Graph, Value

_UNITY_STEP_SECONDS, _GODOT_TICKS_PER_SECOND = 0.02, 60


class Format(ABC):
    title: str
    # The names of its tensors:
    fed, mask, memory = "obs", "action_masks", ("memory_in", "memory_out")
    sampled, likeliest = "actions", "deterministic_actions"

    def __init__(self, decision: Decision) -> None:
        self.decision, self.actions, self.graph = decision, decision.actions, Graph()
        self.takes_mask = decision.masked

    @abstractmethod
    def trace(self) -> Choice:
        """Write the graph's inputs, its decision and its outputs."""

    @abstractmethod
    def directions(self) -> list[str]:
        """Sentences on setting up the engine."""

    def played(self, sampled: Array) -> Array:
        """The actions that the engine makes of its `sampled` output."""
        return sampled

    def _fed_and_mask(self) -> tuple[Value, Value | None]:
        fed = self.graph.input(self.fed, len(self.decision.fed))
        return fed, self.graph.input(self.mask, len(self.actions.names)) if self.takes_mask else None

    def _give(self, name: str, values: Value, integers: int = TensorProto.INT32) -> None:
        """Continuous actions as they are, and of discrete ones each branch's index."""
        if not self.actions.branches:
            return self.graph.output(name, values, len(self.actions.names))
        indices = [self.graph.node("ArgMax", part, axis=1, keepdims=1) for part in self.actions.split(values)]
        joined = self.graph.node("Cast", self.graph.node("Concat", *indices, axis=1), to=integers)
        return self.graph.output(name, joined, len(indices), kind=integers)


class Onnx(Format):
    title = "any ONNX runtime"

    def trace(self) -> Choice:
        graph, size, (fed, mask) = self.graph, self.decision.memory, self._fed_and_mask()
        choice = self.decision.trace(graph, fed, mask, graph.input(self.memory[0], size) if size else None)
        self._give(self.sampled, choice.sampled)
        self._give(self.likeliest, choice.likeliest)
        if size:
            graph.output(self.memory[1], choice.memory, size)
        return choice

    def directions(self) -> list[str]:
        lines = [f"Play `{self.sampled}`."]
        if self.decision.samples:
            lines.append(f"`{self.likeliest}` takes the likeliest action, which is not how it was trained to play.")
        if self.takes_mask:
            lines.append(f"Feed `{self.mask}` too: for each choice below, in order, 1 if it is allowed and else 0.")
        if self.decision.memory:
            lines.append("Feed `memory_in` zeros for a new player, and after that the last `memory_out`.")
        return lines


class Unity(Format):
    title, fed, memory = "Unity ML-Agents", "obs_0", ("recurrent_in", "recurrent_out")

    def __init__(self, decision: Decision) -> None:
        super().__init__(decision)
        self.takes_mask = bool(self.actions.branches)
        self.sampled = "discrete_actions" if self.actions.branches else "continuous_actions"
        self.likeliest = f"deterministic_{self.sampled}"

    def trace(self) -> Choice:
        graph, size, (fed, mask), middle = (
            self.graph,
            self.decision.memory,
            self._fed_and_mask(),
            np.array([1], np.int64),
        )
        memory = graph.node("Squeeze", graph.input(self.memory[0], 1, size), middle) if size else None
        choice = self.decision.trace(graph, fed, mask, memory)
        graph.output("version_number", np.array([3], np.float32))
        graph.output("memory_size", np.array([size], np.float32))
        shape = np.array([self.actions.branches or len(self.actions.names)], np.float32)
        graph.output(f"{self.sampled.removesuffix('s')}_output_shape", shape)
        self._give(self.sampled, choice.sampled, TensorProto.INT64)
        self._give(self.likeliest, choice.likeliest, TensorProto.INT64)
        if size:
            graph.output(self.memory[1], graph.node("Unsqueeze", choice.memory, middle), 1, size)
        return choice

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


class Godot(Format):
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

    def trace(self) -> Choice:
        graph = self.graph
        choice = self.decision.trace(graph, self._fed_and_mask()[0], None, None)
        certain = [self._certain(part) for part in self.actions.split(choice.sampled)]
        sampled = graph.concatenate(certain, axis=1) if certain else choice.sampled
        graph.output(self.sampled, sampled, len(self.actions.names))
        graph.output("state_outs", graph.input("state_ins"))
        self._give(self.likeliest, choice.likeliest)
        return choice

    def _certain(self, scores: Value) -> Value:
        """Logits that leave the highest score the only choice, whether the plugin samples or takes the largest.

        The chosen one must be positive, since some versions of the plugin look for the largest above 0.
        """
        return self.graph.where(scores < self.graph.node("ReduceMax", scores, axes=[1]), -30, 30)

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


FORMATS: dict[str, type[Format]] = {"onnx": Onnx, "unity": Unity, "godot": Godot}
