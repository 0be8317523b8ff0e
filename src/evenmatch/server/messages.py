"""What the routes' messages have in common."""

from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

PlayerName = Annotated[str, StringConstraints(min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
TrialNumber = Annotated[int, Field(ge=1, le=2**31 - 1, strict=True)]


class Message(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Problem(BaseModel):
    detail: str


def explain(errors: Sequence[Any]) -> str:
    """The first of pydantic's errors, as one line."""
    return f"{'.'.join(map(str, errors[0]['loc'])) or 'the message'}: {errors[0]['msg']}"
