"""What the routes' messages have in common."""

import hashlib
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Header
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from evenmatch.research.study.ids import tidy

PlayerName = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
TypedName = Annotated[str, StringConstraints(max_length=200, pattern=r"^[^\x00]*$"), AfterValidator(tidy)]
"""As typed into one of our pages, with stray spaces taken off. It may be empty."""
RetryKey = Annotated[str | None, Header(max_length=200)]
TrialNumber = Annotated[int, Field(ge=1, le=2**31 - 1, strict=True)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Problem(BaseModel):
    detail: str


def hashed(retry_key: str | None) -> str | None:
    """As it is stored."""
    return hashlib.sha256(retry_key.encode()).hexdigest() if retry_key else None


def explain(errors: Sequence[Any]) -> str:
    """The first of pydantic's errors, as one line."""
    return f"{'.'.join(map(str, errors[0]['loc'])) or 'the message'}: {errors[0]['msg']}"
