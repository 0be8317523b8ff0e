"""The one envelope of every saved state: a JSON object whose `format` names its kind, beside its `version`."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from evenmatch.core.errors import InputError, within
from evenmatch.runtime.scale import Range, scale_of

Opened = TypeVar("Opened")
_LEAST_SHARE = 1e-12
"""A logarithmic scale cannot end at 0, so it ends at this share of its other end."""


def opened(open_it: Callable[..., Opened], state: Any, model: Any = None) -> Opened:
    """Return `open_it(state, model)`, with one message for a field that is missing or of the wrong type."""
    try:
        return open_it(state, model)
    except InputError:
        raise
    except KeyError as error:
        raise InputError(f"this is not a whole state: it lacks {error}") from None
    except (AttributeError, OverflowError, TypeError, ValueError):
        raise InputError("this state is damaged: give the dict that state() returned") from None


def enveloped(state: Any) -> dict[str, Any]:
    """Return `state` as this release writes it. Before 0.4, controllers and opponents did not name their format."""
    if not isinstance(state, dict) or not state:
        raise InputError("this is not a state: give the dict that state() returned")
    state = {"format": "evenmatch-opponent" if "opponent" in state else "evenmatch-controller"} | state
    if isinstance(settings := state.get("settings"), dict) and "log_steps" in settings:
        state["settings"] = {name: value for name, value in settings.items() if name != "log_steps"}
        if settings["log_steps"] is True and not state.get("log"):
            state |= _on_a_logarithmic_scale(state.get("scale"), state.get("difficulty"))
    return state


def _on_a_logarithmic_scale(ends: Any, position: Any) -> dict[str, Any]:
    """A staircase with `log_steps` took steps in powers of ten, as it does on a logarithmic scale."""
    linear = cast(Range, scale_of(ends))
    least = _LEAST_SHARE * max(linear.easiest, linear.hardest)
    scale = scale_of(ends := (linear.easiest or least, linear.hardest or least), log=True)
    value = linear.value(within(position, "the state's difficulty", 0, 1))
    return scale.to_json() | {"difficulty": scale.position(max(value, min(ends)), "the state's difficulty")}
