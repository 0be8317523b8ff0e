"""The container of policies and checkpoints: a NumPy .npz with a JSON header, and no pickle."""

import io
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from evenmatch.core.arrays import Array
from evenmatch.core.documents import MB, JsonFormat, read_bytes, too_large
from evenmatch.core.errors import InputError

MOST_UNPACKED_BYTES, MOST_ARRAYS = 100 * MB, 10_000


@dataclass(frozen=True)
class Archive:
    """One kind of archive, and the newest version of it that this release reads and writes."""

    kind: str
    version: int
    most_bytes: int = MOST_UNPACKED_BYTES

    @property
    def _header(self) -> JsonFormat:
        return JsonFormat(self.kind, self.version)

    def pack(self, header: dict[str, Any], arrays: dict[str, Array]) -> bytes:
        # A file's name may hold bytes that are no text, and would make the header unreadable.
        text = json.dumps(self._header.stamped(header), ensure_ascii=False).encode(errors="replace")
        buffer = io.BytesIO()
        np.savez(buffer, header=np.frombuffer(text, np.uint8), **arrays)
        return buffer.getvalue()

    def unpack(self, data: bytes, source: object) -> tuple[dict[str, Any], dict[str, Array]]:
        """The header and arrays that `pack` was given. `source` names the data in messages."""
        if len(data) > self.most_bytes:
            raise too_large(self._named(source), self.most_bytes)
        arrays = self._arrays(data, source) if data.startswith(b"PK") else {}
        if not arrays or not all(isinstance(array, np.ndarray) for array in arrays.values()):
            raise self._header.not_ours(source)
        return self._header.parse(arrays.pop("header").tobytes(), source), arrays

    def _arrays(self, data: bytes, source: object) -> dict[str, Array]:
        """Return the arrays by name, or none if there is no header among them."""
        try:
            with np.load(io.BytesIO(data), allow_pickle=False) as archive:
                sizes = [member.file_size for member in archive.zip.infolist()]
                if len(sizes) > MOST_ARRAYS:
                    raise InputError(f"{self._named(source)} is too large: the limit is {MOST_ARRAYS:,} arrays")
                if sum(sizes) > max(len(data), MOST_UNPACKED_BYTES):
                    raise too_large(f"{self._named(source)}, once unpacked,", MOST_UNPACKED_BYTES)
                return dict(archive) if "header" in archive else {}
        except InputError:
            raise
        except Exception as error:  # zipfile and NumPy have a dozen kinds of error for damaged bytes
            raise self.damaged(source) from error

    def read(self, path: Path) -> tuple[dict[str, Any], dict[str, Array]]:
        return self.unpack(read_bytes(path, self.most_bytes, self._named(path)), path)

    def damaged(self, source: object) -> InputError:
        return InputError(f"{self._named(source)} is cut off or damaged")

    def _named(self, source: object) -> str:
        return f"the {self.kind} file {source}"
