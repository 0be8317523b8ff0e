"""What the routes' messages have in common."""

import hashlib
import unicodedata
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Header
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictInt, StringConstraints

from evenmatch.core.errors import int_if_whole
from evenmatch.research.study.ids import tidy


def _digits_if_whole(name: Any) -> Any:
    return str(number) if type(number := int_if_whole(name)) is int else name


def _visible(name: str) -> str:
    """Unicode's separators, controls and format characters, such as a zero-width space, show as nothing."""
    if all(unicodedata.category(letter) in ("Zs", "Zl", "Zp", "Cc", "Cf") for letter in name):
        raise ValueError("a name needs more than spaces")
    return name


Whole = Annotated[StrictInt, BeforeValidator(int_if_whole)]
"""1 or 1.0, but neither true nor "1"."""
PlayerName = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
"""To look up. It may be one that could not be given today."""
GivenName = Annotated[PlayerName, BeforeValidator(_digits_if_whole), AfterValidator(_visible)]
"""To play under. The ids 7, 7.0 and "7" are one player."""
TypedName = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00]*$"), AfterValidator(tidy)]
"""As typed into one of our pages, with stray spaces taken off. It may be empty."""
RetryKey = Annotated[str | None, Header(max_length=200)]
TrialNumber = Annotated[StrictInt, Field(ge=1, le=2**31 - 1), BeforeValidator(int_if_whole)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Problem(BaseModel):
    detail: str


_MEANINGS = {
    401: "This needs the owner's token.",
    403: "The game knows this name, and there is no proof that it is the caller's.",
    404: "There is no such run or game.",
    409: "This conflicts with what is stored.",
    413: "The body is too large.",
    422: "Bad input. Nothing was changed.",
    429: "Too many requests. Wait for Retry-After.",
    503: "The database failed. Send the same again.",
}


def problems(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """Describe a route's refusals for OpenAPI: these `statuses`, and those that any route may answer with."""
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in (*statuses, 422, 429, 503)}


def hashed(retry_key: str | None) -> str | None:
    """Return an Idempotency-Key as it is stored."""
    return hashlib.sha256(retry_key.encode()).hexdigest() if retry_key else None


def explain(errors: Sequence[Any]) -> str:
    """Write the first of pydantic's errors as one line."""
    return f"{'.'.join(map(str, errors[0]['loc'])) or 'the message'}: {errors[0]['msg'].removeprefix('Value error, ')}"
