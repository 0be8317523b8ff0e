"""Answers to a questionnaire, from a long table, or from a wide one as survey tools save it."""

import collections
import functools
import re
from collections.abc import Iterable, Sequence

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs import values
from evenmatch.logs.players import PLAYER
from evenmatch.logs.table import ORIGIN, columns_of, find, lacking, numbers, place, rows_with
from evenmatch.research.study.names import METHOD, column_of, folded, names, refuse_slips
from evenmatch.research.study.numbering import session_order
from evenmatch.research.study.questionnaire import Item, Questionnaire

_COMPONENT = r"component|subscale"
_NO_QUESTION = re.compile(
    r"(start|end|recorded|submit)?(date|time)(stamp)?|status|progress|duration.*|finished|complete|lastpage|seed|ip.*"
    r"|location.*|.*[ _]id|(response|respondent|session|study|record)?id|age|gender|sex|block|order|simulated"
    r"|pilot_design|session|day|week|externalreference",
    re.I,
)
_SESSION = "\0session"
_NUMBERED = re.compile(r"(?P<stem>.*?)[\s_.\[-]*(?P<number>\d+)\]?")
_NO_COMPONENT = re.compile(r"(q|item|question|sq|v)?[\d\W_]*(sq)?", re.I)


def read_answers(
    table: pl.DataFrame, player: str | None, method: str | None, methods: dict[str, str], form: Questionnaire | None
) -> tuple[pl.DataFrame, list[str]]:
    """Return the answers as rows of participant, method, component, value and session; and notes on what was assumed.

    `player` and `method` name columns, if this table has them. `methods` are the trials' spellings, as `names` keeps
    them. A wide table's items are scored as the study's `form` says, if there is one.
    """
    player, method = (name if name in table.columns else None for name in (player, method))
    table, played = _below_the_headings(table), set(methods.values())
    table = table.with_columns(session_order(table).alias(_SESSION))
    player = column_of(table, player, PLAYER, "participant", "--player-column")
    if "component" in table.columns or find(table, None, _COMPONENT, "the component", "that heading"):
        found, notes = _long(table, player, method, methods), list[str]()
        refuse_slips(found, "component", "method", [item.component for item in form.items] if form else [])
    else:
        found, notes = _wide(table, player, method, methods, form)
    unanswered, unplayed = sorted(played - set(found["method"])), found.filter(~pl.col("method").is_in(list(played)))
    if unanswered and unplayed.height:
        raise InputError(
            f"{place(unplayed, 0)}: no trial has the method {unplayed['method'][0]!r}, and no answer has "
            f"{' or '.join(map(repr, unanswered))}: spell each method alike in both tables"
        )
    refuse_slips(found, "method", "component", played)
    return found.drop(ORIGIN), notes


def _below_the_headings(table: pl.DataFrame) -> pl.DataFrame:
    """Qualtrics follows its header with a row of wording, and a row of its own ids."""
    is_id = pl.col(pl.String).str.starts_with('{"ImportId"')
    ids = table.head(2).select(pl.any_horizontal(is_id)).to_series().arg_true()
    return table.slice(ids[-1] + 1) if len(ids) else table


def _long(table: pl.DataFrame, player: str, method: str | None, methods: dict[str, str]) -> pl.DataFrame:
    """Read a table that has one answer in each row."""
    value = column_of(table, None, "value|rating", "value")
    rows = rows_with(table, value)
    return rows.select(
        *ORIGIN,
        participant=names(rows, player),
        method=names(rows, column_of(rows, method, METHOD, "method", "--method-column"), methods),
        component=names(rows, column_of(rows, None, _COMPONENT, "component"), {}),
        value=numbers(rows, value),
        session=_SESSION,
    )


def _wide(
    table: pl.DataFrame, player: str, method: str | None, methods: dict[str, str], form: Questionnaire | None
) -> tuple[pl.DataFrame, list[str]]:
    """Read a table whose row is one person's answers for one method; or for all, if the headings name the methods."""
    method = "method" if not method and "method" in table.columns else method
    method = find(table, method, METHOD, "the method", "--method-column")
    labels = {folded(text): answer for answer, text in enumerate(form.labels, form.first_value)} if form else {}
    others = [column for column in columns_of(table) if column not in (player, method, _SESSION)]
    answered = [name for name in others if not _NO_QUESTION.fullmatch(name) and _holds_answers(table[name], labels)]
    if not answered:
        raise InputError(
            f"{place(table, 0) if table.height else 'the answers'}: no column holds answers as numbers. Give the "
            f"columns component and value, or a column for each component or item. There are: {', '.join(others)}"
        )
    headings = {column: (None, column) if method else _method_in(column, methods.values()) for column in answered}
    questions = list(dict.fromkeys(question for its_method, question in headings.values() if method or its_method))
    if not questions:
        raise lacking(table, "the method", "--method-column")
    items = _items(questions, form.items) if form else {}
    components = {question: item.component for question, item in items.items()} or _components(questions)
    parts = {}
    for column, (its_method, question) in headings.items():
        if (method or its_method) and question in components:
            rows = rows_with(table, column)
            parts[column] = rows.select(
                *ORIGIN,
                participant=names(rows, player),
                method=names(rows, method, methods) if method else pl.lit(its_method),
                component=pl.lit(components[question]),
                value=numbers(rows, column, parse=functools.partial(_value, form, labels, items.get(question))),
                session=_SESSION,
            )
    notes = [f"The answers were read as: {_described(components)}."]
    if unread := [column for column in others if column not in parts]:
        notes.append(f"These columns were not read as answers: {', '.join(unread)}.")
    return pl.concat(parts.values()), notes


def _described(components: dict[str, str]) -> str:
    """Say which questions make up each component, given each question's component."""
    questions = collections.defaultdict(list)
    for question, name in components.items():
        questions[name].append(question)
    return ", ".join(name if q == [name] else f"{name} (the mean of {', '.join(q)})" for name, q in questions.items())


def _holds_answers(cells: pl.Series, labels: dict[str, int]) -> bool:
    """Whether most cells are numbers or labels. One slip is then reported, and does not hide the column."""
    given = [text for text in cells if not values.is_missing(text)]
    return 2 * sum(folded(text) in labels or isinstance(values.code(text), float) for text in given) > len(given)


def _method_in(heading: str, methods: Iterable[str]) -> tuple[str | None, str]:
    """Split a heading such as RL_flow into the method that starts or ends it, if any does, and the rest."""
    for method in sorted(methods, key=len, reverse=True):
        name = r"[\s_.-]*".join(map(re.escape, method.split()))
        if found := re.fullmatch(rf"{name}[\s_.:-]+(.+)|(.+?)[\s_.:(-]+{name}\)?", heading, re.I):
            return method, found[1] or found[2]
    return None, heading


def _items(questions: Sequence[str], items: Sequence[Item]) -> dict[str, Item]:
    """The questionnaire's item for each heading, if all of them are there: by their wording, or numbered from 1."""
    worded = {q: item for item in items for q in questions if item.text and folded(item.text) in folded(q)}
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
    """Each heading's component. flow_1 and flow_2 make flow; but Q1 and Q2, or a stem that all share, make none."""
    stems = {
        question: stem
        for stem, own in _by_stem(questions).items()
        for question in own.values()
        if 1 < len(own) < len(questions) and stem not in questions and not _NO_COMPONENT.fullmatch(stem)
    }
    return {question: stems.get(question, question) for question in questions}


def _value(
    form: Questionnaire | None, labels: dict[str, int], item: Item | None, text: str, comma: bool
) -> float | None:
    """Read a cell that holds a number or one of the `labels`. An answer to a known `item` is checked and scored."""
    answer = labels[folded(text)] if folded(text) in labels else values.number(text, comma)
    if form is None or item is None or answer is None:
        return answer
    low, high = form.scale
    if not low <= answer <= high:
        raise ValueError(f"is outside the questionnaire's scale, {low}..{high}")
    return form.value_of(item, answer)
