"""The container of policies and checkpoints: a NumPy .npz with a JSON header, and no pickle."""

import io
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.errors import InputError


@dataclass(frozen=True)
class Format:
    """One kind of archive, and the newest version of it that this release reads and writes."""

    kind: str
    version: int

    def pack(self, header: dict[str, Any], arrays: dict[str, Array]) -> bytes:
        text = json.dumps({"format": f"evenmatch-{self.kind}", "version": self.version, **header})
        buffer = io.BytesIO()
        np.savez(buffer, header=np.frombuffer(text.encode(), np.uint8), **arrays)
        return buffer.getvalue()

    def unpack(self, data: bytes, source: object) -> tuple[dict[str, Any], dict[str, Array]]:
        """The header and arrays that `pack` was given. `source` names the data in messages."""
        foreign = InputError(f"{source} is not an evenmatch {self.kind} file")
        if not data.startswith(b"PK"):
            raise foreign
        try:
            with np.load(io.BytesIO(data), allow_pickle=False) as archive:
                arrays = dict(archive) if "header" in archive else {}
        except Exception as error:  # zipfile and NumPy have a dozen kinds of error for damaged bytes
            raise self.damaged(source) from error
        try:
            header = json.loads(arrays.pop("header").tobytes())
            name, version = header.pop("format"), int(header.pop("version"))
        except (AttributeError, KeyError, TypeError, ValueError):
            raise foreign from None
        if name != f"evenmatch-{self.kind}":
            raise foreign
        if version > self.version:
            raise InputError(
                f"{source} is a version {version} {self.kind} file, and this release reads up to "
                f"version {self.version}: upgrade evenmatch"
            )
        return header, arrays

    def read(self, path: Path) -> tuple[dict[str, Any], dict[str, Array]]:
        try:
            data = path.read_bytes()
        except OSError as error:
            raise InputError(f"cannot read the {self.kind} file {path}: {error.strerror}") from None
        return self.unpack(data, path)

    def damaged(self, source: object) -> InputError:
        return InputError(f"the {self.kind} file {source} is cut off or damaged")
