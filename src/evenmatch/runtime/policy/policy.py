"""A policy's weights, and inference with NumPy alone."""

import json
import operator
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypedDict

import numpy as np

from evenmatch.core.arrays import Array, Namespace
from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.core.packing import packed, unpacked
from evenmatch.runtime.policy.archive import Archive
from evenmatch.runtime.policy.header import Header

FORMAT = Archive("policy", version=3)
_SINGLE = np.dtype("<f4")

Layers = Sequence[tuple[Array, Array]]


def _tanh(x: Array, xp: Namespace) -> Array:
    return xp.tanh(x)


def _swish(x: Array, xp: Namespace) -> Array:
    return x * (0.5 + 0.5 * xp.tanh(x / 2))


ACTIVATIONS: dict[str, Callable[[Array, Namespace], Array]] = {"tanh": _tanh, "swish": _swish}


class PolicyData(TypedDict):
    """A policy as plain JSON data, for a kit. Each array is 32-bit floats in base64."""

    header: dict[str, Any]
    weights: list[str]
    biases: list[str]
    log_std: str
    moments: str | None


def forward(
    layers: Layers,
    x: Array,
    xp: Namespace = np,
    product: Callable[..., Array] = operator.matmul,
    activation: str = "tanh",
) -> Array:
    """A network of (weights [in, out], bias [out]) layers with `activation` between them, on `x` [..., in]."""
    for weights, bias in layers[:-1]:
        x = ACTIVATIONS[activation](product(x, weights) + bias, xp)
    weights, bias = layers[-1]
    return product(x, weights) + bias


def standardised(x: Array, moments: Array, xp: Namespace = np) -> Array:
    """`x` [..., n] in deviations from its mean, within ±10. `moments` is [mean, variance], or None for no change."""
    return x if moments is None else xp.clip((x - moments[0]) / xp.sqrt(moments[1] + 1e-8), -10, 10)


def gaussian(noise: Array, xp: Namespace = np) -> Array:
    """Normal numbers [..., n] from uniform ones [..., 2n], by the Box–Muller transform."""
    radius, angle = xp.split(noise, 2, axis=-1)
    return xp.sqrt(-2 * xp.log1p(-radius)) * xp.cos(2 * np.pi * angle)


@dataclass(frozen=True, eq=False)
class Policy:
    """A trained network and its header. `log_std` is the spread of continuous actions, else empty."""

    header: Header
    layers: Layers = field(repr=False)
    log_std: Array = field(repr=False)
    moments: Array = field(default=None, repr=False)

    def outputs(self, inputs: Array, xp: Namespace = np) -> Array:
        """Logits, or the means of continuous actions in −1..1, for `inputs` [..., header.inputs]."""
        return forward(self.layers, standardised(inputs, self.moments, xp), xp, activation=self.header.activation)

    def sample(self, outputs: Array, noise: Array, mask: Array = None, xp: Namespace = np) -> Array:
        """Indices [..., branches], or continuous actions before they are bounded, by `noise` [..., draws]."""
        if self.header.actions.branches:
            return self.header.actions.sample(outputs, noise, mask, xp)
        return outputs + xp.exp(self.log_std) * gaussian(noise, xp)

    def save(self, path: str | os.PathLike[str]) -> None:
        replace_file(Path(path), self.to_bytes())

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Policy":
        return cls._unpacked(*FORMAT.read(Path(path)), source=path)

    def to_json(self) -> PolicyData:
        """Without the record of its training, which may name the user's files."""

        def text(array: Array) -> str:
            return packed(np.asarray(array, _SINGLE))

        return {
            "header": json.loads(json.dumps(self.header.to_json() | {"training": {}})),
            "weights": [text(weights) for weights, _ in self.layers],
            "biases": [text(bias) for _, bias in self.layers],
            "log_std": text(self.log_std),
            "moments": None if self.moments is None else text(self.moments),
        }

    @classmethod
    def from_json(cls, data: PolicyData, source: str) -> "Policy":
        """`data` must fit its type. `source` names it in the `InputError` for any other damage."""
        header, layers = Header.from_json(data["header"], source), []
        width = len(header.inputs)
        moments = unpacked(data["moments"], _SINGLE, 2 * width, "weights").reshape(2, -1) if data["moments"] else None
        for weights, biases in zip(data["weights"], data["biases"], strict=False):
            bias = unpacked(biases, _SINGLE, None, "weights")
            layers.append((unpacked(weights, _SINGLE, width * len(bias), "weights").reshape(width, len(bias)), bias))
            width = len(bias)
        if width != len(header.actions.names) * (1 + header.values_moves) or header.activation not in ACTIVATIONS:
            raise InputError(f"{source} is damaged: its network does not match its header")
        return cls(header, layers, unpacked(data["log_std"], _SINGLE, None, "weights"), moments)

    def to_bytes(self) -> bytes:
        arrays = {"log_std": self.log_std} | ({} if self.moments is None else {"moments": self.moments})
        for i, (weights, bias) in enumerate(self.layers):
            arrays |= {f"weights_{i}": weights, f"bias_{i}": bias}
        return FORMAT.pack(self.header.to_json(), arrays)

    @classmethod
    def from_bytes(cls, data: bytes, source: str) -> "Policy":
        return cls._unpacked(*FORMAT.unpack(data, source), source=source)

    @classmethod
    def _unpacked(cls, header: dict[str, Any], arrays: dict[str, Array], source: object) -> "Policy":
        try:
            depth = sum(name.startswith("weights_") for name in arrays)
            layers = [(arrays[f"weights_{i}"], arrays[f"bias_{i}"]) for i in range(depth)]
            described = Header.from_json(header, f"the policy file {source}")
            policy = cls(described, layers, arrays["log_std"], arrays.get("moments"))
            if not all(np.isfinite(array).all() for array in arrays.values()):
                raise ValueError("a weight is not finite")
            outputs = policy.outputs(np.zeros(len(policy.header.inputs)))
            if outputs.shape != (len(policy.header.actions.names) * (1 + policy.header.values_moves),):
                raise ValueError("the network does not match the header")
        except InputError:
            raise
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise FORMAT.damaged(source) from error
        return policy
