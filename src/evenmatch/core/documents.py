"""Reading users' JSON and TOML within limits, so that no file ends in a raw exception or fills the memory."""

import io
import itertools
import json
import os
import re
import tomllib
from pathlib import Path
from typing import Any

from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import InputError

MB = 10**6
MOST_JSON_BYTES, MOST_TOML_BYTES = 250 * MB, MB
MOST_VALUES, MOST_CONTAINERS = 30_000_000, 4_000_000
MOST_DEPTH, MOST_DIGITS = 32, 300

_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\."""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}){{{MOST_DEPTH}}}", re.MULTILINE)
_TOO_DEEP = f"it is nested more than {MOST_DEPTH} deep"
_TOO_LONG = f"it has a whole number of more than {MOST_DIGITS} digits"
_TOO_MANY = f"it has more than {MOST_VALUES:,} values, or {MOST_CONTAINERS:,} lists and objects"
LONE_SURROGATE = "its text has half of a character (a lone surrogate, such as \\ud83d)"


def too_large(source: object, most: int) -> InputError:
    return InputError(f"{source} is too large: the limit is {most / MB:,g} MB")


def read_bytes(path: Path, most: int, source: object = None) -> bytes:
    """All of a file of up to `most` bytes. A larger one is refused unread. `source` names it in messages."""
    try:
        with path.open("rb") as file:
            # A pipe or a device tells no size.
            if os.fstat(file.fileno()).st_size <= most and len(data := file.read(most + 1)) <= most:
                return data
    except OSError as error:
        raise InputError(f"cannot read {source or path}: {error.strerror}") from None
    except ValueError:
        raise InputError(f"cannot read {str(path)!r}: no file can have that name") from None
    raise too_large(source or path, most)


def _refused(source: object, reason: str) -> InputError:
    return InputError(f"{source} cannot be read: {reason}")


def require_plain(document: Any, source: object) -> None:
    """Refuse parsed data that could not be printed, stored or walked: too deep, too long a number, or broken text."""
    level, count = [document], 0
    for _ in range(MOST_DEPTH + 1):
        rest = [value for value in level if type(value) is not float]
        if max((abs(value) for value in rest if type(value) is int), default=0) >= 10**MOST_DIGITS:
            raise _refused(source, _TOO_LONG)
        objects = [value for value in rest if isinstance(value, dict)]
        texts = (text for text in itertools.chain(rest, set().union(*objects)) if isinstance(text, str))
        if any(re.search("[\ud800-\udfff]", text) for text in itertools.filterfalse(str.isascii, texts)):
            raise _refused(source, LONE_SURROGATE)
        inner = [*(value for value in rest if isinstance(value, list | tuple)), *map(dict.values, objects)]
        if (count := count + sum(map(len, inner))) > MOST_VALUES:
            raise _refused(source, _TOO_MANY)
        if not (level := list(itertools.chain.from_iterable(inner))):
            return
    raise _refused(source, _TOO_DEEP)


def parse_json(data: bytes, source: object, foreign: str) -> Any:
    """Plain data. `foreign` is the message for what is not JSON at all."""
    if data.count(b",") > MOST_VALUES or data.count(b"[") + data.count(b"{") > MOST_CONTAINERS:
        raise _refused(source, _TOO_MANY)
    try:
        document = json.loads(data)
    except (json.JSONDecodeError, UnicodeDecodeError):
        raise InputError(foreign) from None
    except (RecursionError, ValueError) as error:
        raise _refused(source, _TOO_DEEP if isinstance(error, RecursionError) else _TOO_LONG) from None
    require_plain(document, source)
    return document


def read_toml(path: Path) -> dict[str, Any]:
    data = read_bytes(path, MOST_TOML_BYTES)
    try:
        text = io.TextIOWrapper(io.BytesIO(data), "utf-8-sig").read()
        # tomllib's time and memory grow as the square of a dotted key's length.
        if _DEEP_KEY.search(text):
            raise RecursionError
        document = tomllib.loads(text)
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8, as TOML must be: save it again with that encoding") from None
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{path} is not valid TOML: {error}") from None
    except (RecursionError, ValueError) as error:
        raise _refused(path, _TOO_DEEP if isinstance(error, RecursionError) else _TOO_LONG) from None
    require_plain(document, path)
    return document


class JsonFormat(Envelope):
    """An envelope that is also read from files."""

    def read(self, path: Path) -> dict[str, Any]:
        """The file's fields, but for `format` and `version`."""
        return self.parse(read_bytes(path, MOST_JSON_BYTES, f"the {self.kind} file {path}"), path)

    def parse(self, data: bytes, source: object) -> dict[str, Any]:
        return self.fields(parse_json(data, source, str(self.not_ours(source))), source)
