"""The envelope of every state and JSON file: its `format` and its `version`."""

from dataclasses import dataclass
from typing import Any

from evenmatch.core.errors import InputError


@dataclass(frozen=True)
class Envelope:
    """A JSON object with `format` (evenmatch-KIND) and `version`, of which this release reads up to `version`."""

    kind: str
    version: int
    foreign: str = ""
    """What to say after the name of a file that is something else."""

    def stamped(self, fields: dict[str, Any]) -> dict[str, Any]:
        return {"format": f"evenmatch-{self.kind}", "version": self.version, **fields}

    def fields(self, document: Any, source: object) -> dict[str, Any]:
        """For data that is parsed already, and has passed `require_plain`."""
        if not isinstance(document, dict) or document.get("format") != f"evenmatch-{self.kind}":
            raise self.not_ours(source)
        version = document.get("version", 0)
        if isinstance(version, bool) or not isinstance(version, int | float) or version % 1 != 0 or version < 1:
            raise InputError(f"{source} is damaged: its version must be a whole number from 1")
        if version > self.version:
            raise InputError(
                f"{source} is a version {version:g} {self.kind} file, from a newer release; this one reads up to "
                f"version {self.version}: upgrade evenmatch"
            )
        return {name: value for name, value in document.items() if name not in ("format", "version")}

    def not_ours(self, source: object) -> InputError:
        return InputError(f"{source} {self.foreign or f'is not an evenmatch {self.kind} file'}")
