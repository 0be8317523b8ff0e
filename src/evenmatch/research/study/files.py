"""Reading the TOML files that researchers write."""

from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StrictInt, StringConstraints, ValidationError

from evenmatch.core import documents
from evenmatch.core.errors import InputError, int_if_whole, unknown

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200, pattern=r"^[^\x00]*$")]
Count = Annotated[StrictInt, BeforeValidator(int_if_whole)]


class Section(BaseModel):
    """A table of a TOML file. It refuses unknown keys, NaN and infinity."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


_Model = TypeVar("_Model", bound=Section)


def read_toml(path: Path, model: type[_Model], /, **given: Any) -> _Model:
    """Read a file, with any `given` settings, as a `model`. Raises InputError, which names the first bad setting."""
    try:
        return model.model_validate(documents.read_toml(path) | given)
    except ValidationError as error:
        raise InputError(f"{path}: {_explained(error, model)}") from None


def _explained(errors: ValidationError, model: type[Section]) -> str:
    """Put one of pydantic's errors in words. A misspelt key also makes the right one missing, so it is told first."""
    error = min(errors.errors(), key=lambda error: error["type"] != "extra_forbidden")
    *section, key = [part + 1 if isinstance(part, int) else part for part in error["loc"]] or [""]
    place = " ".join(map(str, [*section, key]))
    if error["type"] != "extra_forbidden":
        return f"{place}: {error['msg'].removeprefix('Value error, ')}".removeprefix(": ")
    if section and key in model.model_fields:
        return f"{key} is a setting of the whole file, so move it above the first [[{section[0]}]]"
    return f"{place}: no such setting" if section else str(unknown("setting", key, model.model_fields))
