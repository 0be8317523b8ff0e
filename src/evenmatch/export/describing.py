"""What a game must know of a model: as its metadata, and as the sheet beside it."""

from typing import Any

from evenmatch.export.formats import Format

METADATA_VERSION = 1
_FIGHT = "The lead is in health points. evenmatch/games/fight/observation.py has the formula of each observation."


def metadata(form: Format) -> dict[str, Any]:
    """docs/formats.md describes each field."""
    decision, header, actions = form.decision, form.decision.header, form.actions
    return {
        "version": METADATA_VERSION,
        "role": header.role,
        "game": header.game,
        "observations": list(decision.fed),
        "actions": list(actions.names),
        "branches": list(actions.branches),
        "low": list(actions.low),
        "high": list(actions.high),
        "band": [*header.band],
        "band_limits": header.band_limits and [*header.band_limits],
        "rout": decision.rout,
        "decision_seconds": header.decision_seconds,
        "sample": decision.samples,
    }


def sheet(form: Format) -> str:
    decision, header, actions = form.decision, form.decision.header, form.actions
    band = "and is fed its band" if header.band_limits else f"for the band {header.band}"
    width = max(map(len, decision.fed))
    fed = [f"{i:4}  {name:{width}}  {note}".rstrip() for i, (name, note) in enumerate(decision.fed.items())]
    if actions.branches:
        names, given = iter(actions.names), "One choice from each branch, by its index:"
        listed = [
            f"{i:4}  " + ", ".join(f"{k} {next(names)}" for k in range(n)) for i, n in enumerate(actions.branches)
        ]
    else:
        given, bounds = (
            "Values, already within their bounds:",
            zip(actions.names, actions.low, actions.high, strict=True),
        )
        listed = [f"{i:4}  {name}, from {low:g} to {high:g}" for i, (name, low, high) in enumerate(bounds)]
    lines = [
        f"An evenmatch {header.role} for {form.title}. It was trained on the game {header.game}, {band}.",
        "",
        decision.when,
        *form.directions(),
        "",
        f"FEED `{form.fed}`, float32 [batch, {len(fed)}], as in training. The model does any scaling of its own.",
        *fed,
        *[_FIGHT] * (header.game == "fight"),
        "",
        f"GET `{form.sampled}`. {given}",
        *listed,
    ]
    return "\n".join(lines) + "\n"
