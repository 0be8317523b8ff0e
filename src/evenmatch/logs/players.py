"""Who played each trial of a log. Where that is unclear it asks, since pooled people would fit as one."""

import os
import re
from collections.abc import Collection
from pathlib import Path

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.columns import Columns
from evenmatch.logs.table import FILE, LINE, PART, columns_of, given, guessed, key, named, parsed
from evenmatch.logs.writing import unguarded

PLAYER = r"(player|participant|subject|subj|sub|user|person|student|patient|worker)(id|name|code)?|prolificpid|pid"
_PERSON = (
    r"(anon)?(player|participant|subject|subj|sub|user|person|student|patient|worker|pupil|learner|child|kid|examinee"
    r"|candidate|respondent|observer|gamer|athlete|testtaker|member|account|individual|proband|ppt|pp|vp)"
    r"\.?(id|uid|uuid|name|code|number|num|no|nr)?"
)
_LABEL = r"id|uid|sid|name|nickname|login|email"
_NOBODY = re.compile(
    r".*(trial|block|round|phase|condition|level|difficulty|score|correct|answer|response|choice|stim|item|question"
    r"|time|date|duration|type|index).*|key.*|rt|task|part|stage|event|practice|method|mode|age|sex|gender|.*\.this.*"
)
_PERSONS_FOLDER = re.compile(rf"sub-.+|(p|s|id|{_PERSON})[ _-]?\d+|(?!(19|20)\d\d)\d+", re.I)


def players_of(rows: pl.DataFrame, columns: Columns, used: Collection[str]) -> tuple[pl.Series, list[str]]:
    """Each row's player, and a note if that had to be assumed. The columns in `used` mean something else."""
    if columns.player_per_file and columns.player:
        raise InputError("give either --player-column or --player-per-file, not both")
    if columns.player_per_file:
        return _sources(rows), []
    if columns.player == "folder" and "folder" not in rows.columns:
        return _folders(rows), []
    if columns.player:
        return parsed(rows, named(rows, columns.player), unguarded), []
    taken = {key(name) for name in (*used, columns.out_of, columns.time, columns.seconds, columns.cause) if name}
    free = [name for name in columns_of(rows) if key(name) not in taken]
    usual = guessed(rows, PLAYER, "the player", "--player-column")
    persons = [name for name in free if name != usual and re.fullmatch(_PERSON, key(name)) and _groups(rows, name, 1)]
    # In a school's log, the subject is maths.
    if usual and persons and key(usual) == "subject":
        raise _question([usual, *persons])
    if usual:
        return parsed(rows, usual, unguarded), []
    return _unusual(rows, free, persons)


def _unusual(rows: pl.DataFrame, free: list[str], persons: list[str]) -> tuple[pl.Series, list[str]]:
    sources = _sources(rows)
    count = sources.n_unique()

    def keeps_to_its_source(name: str) -> bool:
        return pl.DataFrame({"value": rows[name], "source": sources}).n_unique() == rows[name].n_unique()

    labels = [name for name in free if re.fullmatch(_LABEL, key(name)) and _groups(rows, name)]
    # An id that runs through every file may be the item's.
    if len(found := persons or labels) == 1 and (persons or keeps_to_its_source(found[0])):
        note = f"The column {found[0]!r} was taken for the player. If that is wrong, use --player-column."
        return parsed(rows, named(rows, found[0]), unguarded), [note]
    others = (name for name in free if not _NOBODY.fullmatch(key(name)) and _groups(rows, name))
    if found := found or [name for name in others if rows[name].n_unique() > count and keeps_to_its_source(name)]:
        raise _question(found)
    folders = _folders(rows)
    if 1 < folders.n_unique() < rows[FILE].n_unique() and not (folders == "").any():
        if not all(map(_PERSONS_FOLDER.fullmatch, folders.unique())):
            raise InputError(
                "no column names the player: if each subfolder is one person, use --player-column folder; "
                "if each file is, use --player-per-file"
            )
        return folders, ["No column names the player, so each subfolder counts as one. If not, use --player-per-file."]
    note = (
        "No column names the player, so each file or JSON array counts as one. If that is wrong, use --player-column."
    )
    return sources, [note]


def _groups(rows: pl.DataFrame, column: str, most: float = 0.75) -> bool:
    """Whether a column could name people: nearly every row has a value, which is no measure.

    The distinct values are more than one, and at most the share `most` of all.
    """
    texts = rows[column].filter(given(rows, column))
    distinct = texts.unique()
    measured = distinct.str.contains(r"^-?\d*[.,]\d*[1-9]\d*$").any()
    return len(texts) >= 0.9 * rows.height and 1 < len(distinct) <= most * len(texts) and not measured


def _question(names: list[str]) -> InputError:
    return InputError(
        f"the player could be the column {' or '.join(map(repr, names[:8]))}: say which, with --player-column; "
        "or, if each file is one person, use --player-per-file"
    )


def _sources(rows: pl.DataFrame) -> pl.Series:
    """Each row's file, or its JSON array in a file of several."""
    several = pl.col(PART).n_unique().over(FILE) > 1
    name = pl.when(several).then(pl.format("{}, line {}, array {}", FILE, LINE, PART)).otherwise(FILE)
    return rows.select(name).to_series()


def _folders(rows: pl.DataFrame) -> pl.Series:
    """Each row's subfolder of the deepest folder that holds all the files; empty for a file in that folder itself."""
    parents = {file: Path(file).absolute().parent.parts for file in rows[FILE].unique()}
    depth = len(os.path.commonprefix(list(parents.values())))  # noqa: RUF071 (these are parts, not letters)
    if all(len(parts) == depth for parts in parents.values()):
        depth -= 1
    return parsed(rows, FILE, lambda file: "".join(parents[file][depth : depth + 1]))
