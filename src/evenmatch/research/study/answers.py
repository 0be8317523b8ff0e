"""Answers to a questionnaire, from a long table, or from a wide one as survey tools save it."""

import collections
import functools
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs import values
from evenmatch.logs.players import PLAYER
from evenmatch.logs.table import ORIGIN, columns_of, find, lacking, numbers, place
from evenmatch.research.study.names import METHOD, column_of, folded, names, refuse_slips, rows_with

NO_ANSWERS = pl.DataFrame(schema={"participant": str, "method": str, "component": str, "value": float})

_COMPONENT = r"component|subscale"
_NO_QUESTION = re.compile(
    r"(start|end|recorded|submit)?(date|time)(stamp)?|status|progress|duration.*|finished|complete|lastpage|seed|ip.*"
    r"|location.*|.*[ _]id|(response|respondent|session|study|record)?id|age|gender|sex|block|order|simulated"
    r"|pilot_design|externalreference",
    re.I,
)
_NUMBERED = re.compile(r"(?P<stem>.*?)[\s_.\[-]*(?P<number>\d+)\]?")
_NO_COMPONENT = re.compile(r"(q|item|question|sq|v)?[\d\W_]*(sq)?", re.I)


class Answers(NamedTuple):
    table: pl.DataFrame
    """participant, method, component, value."""
    notes: list[str]
    """What had to be assumed."""


def read_answers(
    table: pl.DataFrame,
    player: str | None,
    method: str | None,
    methods: dict[str, str],
    questionnaire: dict[str, Any] | None,
) -> Answers:
    """`player` and `method` name columns, if this table has them. `methods` are the spellings in the trials.

    With a design's `questionnaire`, a wide table's items are scored as that says.
    """
    player, method = (name if name in table.columns else None for name in (player, method))
    table, played = _below_the_headings(table), set(methods.values())
    player = column_of(table, player, PLAYER, "participant")
    if "component" in table.columns or find(table, None, _COMPONENT, "the component", "that heading"):
        rows, found, notes = *_long(table, player, method, methods, questionnaire), list[str]()
    else:
        rows, found, notes = _wide(table, player, method, methods, questionnaire)
    if lacked := sorted(played - set(found["method"])):
        for row in (~found["method"].is_in(list(played))).arg_true().head(1):
            raise InputError(
                f"{place(rows, row)}: no trial has the method {found['method'][row]!r}, and no answer has "
                f"{' or '.join(map(repr, lacked))}: spell each method alike in both tables"
            )
    refuse_slips(found, rows, "method", ["component"], played)
    return Answers(found, notes)


def _below_the_headings(table: pl.DataFrame) -> pl.DataFrame:
    """Qualtrics follows its header with a row of wording, and a row of its own ids."""
    is_id = pl.col(pl.String).str.starts_with('{"ImportId"')
    ids = table.head(2).select(pl.any_horizontal(is_id)).to_series().arg_true()
    return table.slice(ids[-1] + 1) if len(ids) else table


def _long(
    table: pl.DataFrame, player: str, method: str | None, methods: dict[str, str], questionnaire: dict[str, Any] | None
) -> tuple[pl.DataFrame, pl.DataFrame]:
    value = column_of(table, None, "value|rating", "value")
    rows = rows_with(table, value)
    found = pl.DataFrame(
        {
            "participant": names(rows, player),
            "method": names(rows, column_of(rows, method, METHOD, "method"), methods),
            "component": names(rows, column_of(rows, None, _COMPONENT, "component"), {}),
            "value": numbers(rows, value),
        }
    )
    known = [item["component"] for item in questionnaire["items"]] if questionnaire else []
    refuse_slips(found, rows, "component", ["method"], known)
    return rows, found


def _wide(
    table: pl.DataFrame, player: str, method: str | None, methods: dict[str, str], questionnaire: dict[str, Any] | None
) -> tuple[pl.DataFrame, pl.DataFrame, list[str]]:
    """A row is one person's answers for one method; or, if the headings name the methods, for all."""
    method = "method" if not method and "method" in table.columns else method
    method = find(table, method, METHOD, "the method", "--method-column")
    labels = {folded(text): i for i, text in enumerate(questionnaire["labels"])} if questionnaire else {}
    others = [column for column in columns_of(table) if column not in (player, method)]
    asked = {
        column: (None, column) if method else _method_in(column, list(methods.values()))
        for column in others
        if not _NO_QUESTION.fullmatch(column) and _holds_answers(table[column], labels)
    }
    if not asked:
        raise InputError(
            f"{place(table, 0) if table.height else 'the answers'}: no column holds answers as numbers. Give the "
            f"columns component and value, or a column for each component or item. There are: {', '.join(others)}"
        )
    if not (asked := {column: parts for column, parts in asked.items() if method or parts[0]}):
        raise lacking(table, "the method", "--method-column")
    questions = list(dict.fromkeys(question for _, question in asked.values()))
    items = _items(questions, questionnaire["items"]) if questionnaire else {}
    component = {question: item["component"] for question, item in items.items()} or _components(questions)
    parts = []
    for column, (own, question) in asked.items():
        if question in component:
            rows = rows_with(table, column)
            score = functools.partial(_scored, questionnaire, labels, items.get(question))
            parts.append(
                rows.select(
                    *ORIGIN,
                    participant=names(rows, player),
                    method=names(rows, method, methods) if method else pl.lit(own),
                    component=pl.lit(component[question]),
                    value=numbers(rows, column, parse=score),
                )
            )
    read = collections.defaultdict(list)
    for question, name in component.items():
        read[name].append(question)
    shown = (name if own == [name] else f"{name} (the mean of {', '.join(own)})" for name, own in read.items())
    notes = [f"The answers were read as: {', '.join(shown)}."]
    if unread := [column for column in others if column not in asked or asked[column][1] not in component]:
        notes.append(f"These columns were not read as answers: {', '.join(unread)}.")
    found = pl.concat(parts)
    return found, found.drop(ORIGIN), notes


def _holds_answers(cells: pl.Series, labels: dict[str, int]) -> bool:
    """Most do, so that one slip is reported, and does not hide the column."""
    given = [text for text in cells if not values.is_missing(text)]
    return 2 * sum(folded(text) in labels or isinstance(values.code(text), float) for text in given) > len(given)


def _method_in(heading: str, methods: Sequence[str]) -> tuple[str | None, str]:
    """The method that starts or ends a heading, as in RL_flow, and the rest."""
    for method in sorted(methods, key=len, reverse=True):
        name = r"[\s_.-]*".join(map(re.escape, method.split()))
        if found := re.fullmatch(rf"{name}[\s_.:-]+(.+)|(.+?)[\s_.:(-]+{name}\)?", heading, re.I):
            return method, found[1] or found[2]
    return None, heading


def _items(questions: Sequence[str], items: Sequence[dict[str, Any]]) -> dict[str, dict[str, Any]]:
    """The questionnaire's item for each heading, if all of them are there: by their wording, or numbered from 1."""
    worded = {q: item for item in items for q in questions if item.get("text") and folded(item["text"]) in folded(q)}
    if len(worded) == len(items):
        return worded
    for own in _by_stem(questions).values():
        if sorted(own) == list(range(1, len(items) + 1)):
            return {own[number]: item for number, item in enumerate(items, 1)}
    return {}


def _by_stem(questions: Sequence[str]) -> dict[str, dict[int, str]]:
    stems: dict[str, dict[int, str]] = collections.defaultdict(dict)
    for found in filter(None, map(_NUMBERED.fullmatch, questions)):
        stems[found["stem"]][int(found["number"])] = found[0]
    return stems


def _components(questions: Sequence[str]) -> dict[str, str]:
    """flow_1 and flow_2 make flow. Q1 and Q2 say nothing of that, and nor does a stem that all headings share."""
    stems = {
        question: stem
        for stem, own in _by_stem(questions).items()
        for question in own.values()
        if 1 < len(own) < len(questions) and stem not in questions and not _NO_COMPONENT.fullmatch(stem)
    }
    return {question: stems.get(question, question) for question in questions}


def _scored(
    questionnaire: dict[str, Any] | None, labels: dict[str, int], item: dict[str, Any] | None, text: str, comma: bool
) -> float | None:
    if questionnaire is None:
        return values.number(text, comma)
    low = questionnaire["first_value"]
    high = low + len(questionnaire["labels"]) - 1
    value = low + labels[folded(text)] if folded(text) in labels else values.number(text, comma)
    if item is None or value is None:
        return value
    if not low <= value <= high:
        raise ValueError(f"is outside the questionnaire's scale, {low}..{high}")
    return low + high - value if item["reverse"] else value
