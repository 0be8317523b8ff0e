"""A study's design, as its database keeps it: all that must stay the same once real participants have enrolled."""

import difflib
import json
import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from evenmatch.core.errors import InputError
from evenmatch.research.study.ids import letters_of
from evenmatch.research.study.protocol import Protocol
from evenmatch.research.study.questionnaire import Item, Questionnaire

Design: TypeAlias = dict[str, Any]

_MOST_LETTERS_CORRECTED = 4
_IF_UNUSUAL = {"design", "sessions"}
"""A design has these only if they are not the defaults."""


def design_of(
    protocol: Protocol, sources: Mapping[str, str], versions: Mapping[str, str], questions: Questionnaire | None
) -> Design:
    """Return a protocol's design as plain JSON.

    `sources` are each method's shipped name or its file's hash, and `versions` are what those names mean today.
    """
    ways = {
        name: way.model_dump(exclude={"name", "controller", "opponent"}, exclude_defaults=True)
        | {"source": sources[name]}
        for name, way in protocol.adaptations.items()
    }
    design = protocol.model_dump(include={"trials", "band", "scale", "levels", "alpha", "order"}) | {
        "task": protocol.game,
        "practice": ways.pop(protocol.PRACTICE, None),
        "methods": ways,
        "questionnaire": questions and questions.model_dump(exclude={"prompt"}),
        "versions": versions,
    }
    return json.loads(json.dumps(design | protocol.model_dump(include=_IF_UNUSUAL, exclude_defaults=True)))


def questionnaire_of(design: Design | None) -> Questionnaire | None:
    """Return the questionnaire in a stored design, if it has one. In a design from 0.1, its items' texts are empty."""
    if not design or not (stored := design["questionnaire"]):
        return None
    items = [Item.model_construct(**{"text": ""} | item) for item in stored["items"]]
    return Questionnaire.model_construct(**stored | {"items": items})


def _scoring(design: Design) -> Any:
    questions = questionnaire_of(design)
    return questions and (questions.scale, [(item.component, item.reverse) for item in questions.items])


def _is_a_typo(before: str, after: str) -> bool:
    """Whether two wordings differ only in case, spaces, punctuation and a few single letters."""
    old, new = letters_of(before), letters_of(after)
    edits = [
        (old_end - old_start, new_end - new_start)
        for kind, old_start, old_end, new_start, new_end in difflib.SequenceMatcher(None, old, new, False).get_opcodes()
        if kind != "equal"
    ]
    slight = all(max(edit) == 1 for edit in edits) and sum(map(sum, edits)) <= min(_MOST_LETTERS_CORRECTED, len(old))
    return bool(old) and slight and re.findall(r"-?\d+", before) == re.findall(r"-?\d+", after)


def _wording(questions: dict[str, Any]) -> dict[str, str]:
    labels = {f"label {number}": text for number, text in enumerate(questions["labels"], 1)}
    return labels | {f"item {number}": item["text"] for number, item in enumerate(questions["items"], 1)}


def continued(study: str, stored: Design, design: Design) -> Design:
    """The `stored` design of a study that has participants, with any typos that `design` corrects on record.

    Wording is always compared with its first version, so it cannot drift. Raises InputError for any other change.
    """
    advice = "change that back, or give the study a new name"
    first, now = stored["questionnaire"], design["questionnaire"]
    fixed = [key for key in design if key not in ("versions", "questionnaire", *_IF_UNUSUAL)] + sorted(_IF_UNUSUAL)
    changed = [key for key in fixed if design.get(key) != stored.get(key)]
    if _scoring(stored) != _scoring(design):
        changed.append("questionnaire")
    if changed:
        raise InputError(
            f"the study {study!r} has participants, and the protocol now differs in {', '.join(changed)}: {advice}"
        )
    if first is None:
        return stored
    # Designs from 0.1 have no items' wording, so today's is the first that is known.
    items = [today | then for then, today in zip(first["items"], now["items"], strict=True)]
    first, corrections = now | {"labels": first["labels"], "items": items}, list(stored.get("corrections", ()))
    for (place, before), after in zip(_wording(first).items(), _wording(now).values(), strict=True):
        if before != after and not _is_a_typo(before, after):
            raise InputError(
                f"the study {study!r} has participants, and the questionnaire's {place} was {before!r} and is now "
                f"{after!r}, which is more than a typo: {advice}"
            )
        if before != after and [place, before, after] not in corrections:
            corrections.append([place, before, after])
    return stored | {"questionnaire": first, "corrections": corrections}
