"""A `Namespace` that writes an ONNX graph, so that a model is traced from the very code that plays in Python.

It uses only float32 and plain operators, which every backend of Unity's Inference Engine has.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from evenmatch.core.arrays import Array

OPSET, IR_VERSION = 15, 8
"""The newest that both Unity and the onnxruntime 1.15 in Godot's plugin take."""

_LOGICAL = {"Greater", "Less", "Equal", "And", "Not"}


def _operator(kind: str, reflected: bool = False) -> Callable[["Value", Any], "Value"]:
    return lambda self, other: self.graph.on_numbers(kind, *((other, self) if reflected else (self, other)))


class Value:
    """A tensor in a graph. It can be indexed and reduced along its last axis alone."""

    __array_ufunc__ = None  # so that an array on the left of an operator gives way

    def __init__(self, graph: "Graph", name: str, logical: bool = False) -> None:
        self.graph, self.name, self.logical = graph, name, logical

    __add__, __radd__ = _operator("Add"), _operator("Add", True)
    __sub__, __rsub__ = _operator("Sub"), _operator("Sub", True)
    __mul__, __rmul__ = _operator("Mul"), _operator("Mul", True)
    __truediv__, __rtruediv__ = _operator("Div"), _operator("Div", True)
    __gt__, __lt__ = _operator("Greater"), _operator("Less")

    def __eq__(self, other: object) -> Any:
        return self.graph.on_numbers("Equal", self, other)

    def __bool__(self) -> bool:
        raise TypeError("a traced value is not known until the model runs")

    def __and__(self, other: Any) -> "Value":
        return self.graph.node("And", self, other)

    def __invert__(self) -> "Value":
        return self.graph.node("Not", self)

    def __neg__(self) -> "Value":
        return self.graph.on_numbers("Neg", self)

    def __pow__(self, power: int) -> "Value":
        return functools.reduce(Value.__mul__, [self] * power)

    def __matmul__(self, weights: Array) -> "Value":
        return (self * weights).sum(axis=-1) if weights.ndim == 1 else self.graph.on_numbers("MatMul", self, weights)

    def __getitem__(self, index: tuple[Any, Any]) -> "Value":
        _, last = index
        if last is None:
            return self.graph.node("Unsqueeze", self, np.array([-1], np.int64))
        if isinstance(last, slice):
            return self.graph.node("Slice", self, *np.array([[last.start], [last.stop], [-1]], np.int64))
        return self.graph.node("Gather", self, np.array(last, np.int64), axis=-1)

    def sum(self, axis: int, keepdims: bool = False) -> "Value":
        return self.graph.node("ReduceSum", self, np.array([axis], np.int64), keepdims=int(keepdims))


def _function(kind: str) -> Callable[..., Value]:
    return lambda graph, *values: graph.on_numbers(kind, *values)


class Graph:
    float32 = np.float32
    asarray = staticmethod(np.asarray)
    exp, log, sqrt, tanh = _function("Exp"), _function("Log"), _function("Sqrt"), _function("Tanh")
    minimum, maximum, floor = _function("Min"), _function("Max"), _function("Floor")

    def __init__(self) -> None:
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def node(self, kind: str, *inputs: Any, **attributes: Any) -> Value:
        """Any input that is not a `Value` becomes a constant, of its own type."""
        names, name = [self._named(value) for value in inputs], f"{kind}_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [name], name, **attributes))
        moved = kind in ("Unsqueeze", "Slice", "Gather") and inputs[0].logical
        return Value(self, name, kind in _LOGICAL or moved)

    def _named(self, value: Any) -> str:
        if isinstance(value, Value):
            return value.name
        self._constants.append(numpy_helper.from_array(np.asarray(value), f"constant_{len(self._constants)}"))
        return self._constants[-1].name

    def _number(self, value: Any) -> Any:
        if not isinstance(value, Value):
            return np.asarray(value, np.float32)
        return self.node("Cast", value, to=TensorProto.FLOAT) if value.logical else value

    def on_numbers(self, kind: str, *values: Any, **attributes: Any) -> Value:
        return self.node(kind, *map(self._number, values), **attributes)

    def clip(self, value: Value, low: Any, high: Any) -> Value:
        return self.minimum(self.maximum(value, low), high)

    def where(self, condition: Any, then: Any, otherwise: Any) -> Value:
        return self.node("Where", condition, self._number(then), self._number(otherwise))

    def stack(self, values: Sequence[Value], axis: int) -> Value:
        return self.concatenate([value[..., None] for value in values], axis)

    def concatenate(self, values: Sequence[Value], axis: int, dtype: Any = None) -> Value:
        return self.on_numbers("Concat", *values, axis=axis)

    def input(self, name: str, *shape: int) -> Value:
        """float32 [batch, *shape]."""
        self._inputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, ["batch", *shape]))
        return Value(self, name)

    def output(self, name: str, value: Any, *shape: int, kind: int = TensorProto.FLOAT) -> None:
        """[batch, *shape], or a constant of its own shape."""
        whole: Any = ["batch", *shape] if isinstance(value, Value) else np.shape(value)
        self._nodes.append(helper.make_node("Identity", [self._named(value)], [name], name))
        self._outputs.append(helper.make_tensor_value_info(name, kind, whole))

    def model(self) -> onnx.ModelProto:
        """Without the nodes and constants that no output needs."""
        needed, nodes = {output.name for output in self._outputs}, []
        for node in reversed(self._nodes):
            if node.output[0] in needed:
                needed.update(node.input)
                nodes.append(node)
        constants = [constant for constant in self._constants if constant.name in needed]
        graph = helper.make_graph(nodes[::-1], "evenmatch", self._inputs, self._outputs, constants)
        opsets = [helper.make_opsetid("", OPSET)]
        return helper.make_model(graph, producer_name="evenmatch", ir_version=IR_VERSION, opset_imports=opsets)
