"""Writing files whole, and finding out beforehand that they can be written."""

import contextlib
import os
import secrets
from collections.abc import Iterable
from pathlib import Path

from evenmatch.core.errors import InputError


def _partial(path: Path) -> Path:
    """Its name is short, so that any name which fits the folder can be written."""
    return path.with_name(f".{secrets.token_hex(8)}.partial")


def replace_file(path: Path, data: bytes | Iterable[bytes]) -> None:
    """Write `data`, or its parts, so that `path` holds either what it held before, or all of `data`."""
    partial = _partial(path)
    try:
        with partial.open("wb") as file:
            file.writelines([data] if isinstance(data, bytes) else data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            partial.unlink()


def require_writable(path: Path) -> None:
    """Fail now, rather than after the work. It tries, since permissions do not tell the whole story."""
    try:
        if path.is_dir():
            raise InputError(f"cannot write {path}: it is a folder")
        if not path.parent.is_dir():
            raise InputError(f"cannot write {path}: there is no folder {path.parent}")
        with contextlib.suppress(FileNotFoundError):
            path.stat()
        (partial := _partial(path)).touch()
        partial.unlink()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def make_folder(path: Path) -> None:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {path}: {error.strerror}") from None
