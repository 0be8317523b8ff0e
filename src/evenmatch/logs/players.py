"""Who played each trial of a log. Where that is unclear it asks, since pooled people would fit as one."""

import os
import re
from collections.abc import Collection
from pathlib import Path

import polars as pl

from evenmatch.core.errors import InputError
from evenmatch.logs.columns import Columns
from evenmatch.logs.table import FILE, LINE, PART, columns_of, find, given, key, named, parsed, say
from evenmatch.logs.writing import unguarded

PLAYER = r"(player|participant|subject|subj|sub|user|person|student|patient|worker)(id|name|code)?|prolificpid|pid"
_PERSON = (
    r"(anon)?(player|participant|subject|subj|sub|user|person|student|patient|worker|pupil|learner|child|kid|examinee"
    r"|candidate|respondent|observer|gamer|athlete|testtaker|member|account|individual|proband|ppt|pp|vp)"
    r"\.?(pseudo)?(id|uid|uuid|name|code|number|num|no|nr)?"
)
_LABEL = r"id|uid|sid|name|nickname|login|email|(.*\.)?\$?(device|client|install|visitor|anonymous|distinct)id"
_NOBODY = (
    r".*(trial|block|round|phase|condition|level|difficulty|score|correct|answer|response|choice|stim|item|question"
    r"|time|date|duration|type|index).*|key.*|rt|task|part|stage|event|practice|method|mode|age|sex|gender|.*\.this.*"
)
_PERSONS_FOLDER = re.compile(rf"sub-.+|(p|s|id|{_PERSON})[ _-]?\d+|(?!(19|20)\d\d)\d+", re.I)
_NOT_SIGNED_IN = r"(?i)^(0|-1|anonymous|guest|unknown|\(not set\))$"
_FULL = 0.9  # A column of players has a value in at least this share of the rows.


def players_of(rows: pl.DataFrame, columns: Columns, used: Collection[str]) -> pl.Series:
    """Return each row's player: from a column that is not `used` for something else, or from its folder or file."""
    if columns.player_per_file:
        return _sources(rows)
    if columns.player == "folder" and "folder" not in rows.columns:
        return _folders(rows)
    taken = {key(name) for name in (*used, columns.out_of, columns.time, columns.seconds, columns.cause) if name}
    if column := columns.player or _column(rows, [name for name in columns_of(rows) if key(name) not in taken]):
        return parsed(rows, named(rows, column), unguarded)
    folders = _folders(rows)
    if not 1 < folders.n_unique() < rows[FILE].n_unique() or (folders == "").any():
        say("No column names the player, so each file or JSON array counts as one. If not, use --player-column.")
        return _sources(rows)
    if not all(map(_PERSONS_FOLDER.fullmatch, folders.unique())):
        raise InputError("no column names the player: use --player-column folder, or else --player-per-file")
    say("No column names the player, so each subfolder counts as one. If not, use --player-per-file.")
    return folders


def _column(rows: pl.DataFrame, free: list[str]) -> str | None:
    """The one among the `free` columns that names the players, or None if none could."""
    usual = find(rows, None, PLAYER, "the player", "--player-column")
    free = [name for name in free if name != usual]
    persons = [name for name in free if re.fullmatch(_PERSON, key(name)) and _groups(rows[name], 1)]
    labels = [name for name in free if re.fullmatch(_LABEL, key(name)) and _groups(rows[name])]
    others = (name for name in free if not re.fullmatch(_NOBODY, key(name)) and _groups(rows[name]))
    if usual:
        unnamed = rows.filter(~given(rows, usual) | rows[usual].str.contains(_NOT_SIGNED_IN))
        # Only those who signed in may have a user_id; and in a school's log, the subject is maths.
        rivals = [name for name in persons + labels if unnamed[name].n_unique() > 1]
        rivals += (
            persons if key(usual) == "subject" else others if given(rows, usual).sum() < _FULL * rows.height else ()
        )
        found = [usual, *dict.fromkeys(rivals)]
    else:
        # A value that runs through every file may be an item's.
        files = rows.with_columns(_sources(rows).alias(FILE))
        own = [n for n in dict.fromkeys([*labels, *others]) if files.n_unique([FILE, n]) == rows[n].n_unique()]
        if len(found := persons or labels) == 1 and (persons or found[0] in own):
            say(f"The column {found[0]!r} was taken for the player. If that is wrong, use --player-column.")
            return found[0]
        found = found or [name for name in own if rows[name].n_unique() > files[FILE].n_unique()]
    if found and found != [usual]:
        raise InputError(
            f"the player could be the column {' or '.join(map(repr, found[:8]))}: say which, with --player-column; "
            "or, if each file is one person, use --player-per-file"
        )
    return usual


def _groups(texts: pl.Series, most: float = 0.75) -> bool:
    """Whether a column could name people: nearly full, with no measure, and at most the share `most` distinct."""
    filled = texts.filter(given(texts.to_frame(), texts.name))
    measured = filled.unique().str.contains(r"^-?\d*[.,]\d*[1-9]\d*$").any()
    return len(filled) >= _FULL * len(texts) and 1 < filled.n_unique() <= most * len(filled) and not measured


def _sources(rows: pl.DataFrame) -> pl.Series:
    """Each row's file, or its JSON array in a file of several."""
    several = pl.col(PART).n_unique().over(FILE) > 1
    name = pl.when(several).then(pl.format("{}, line {}, array {}", FILE, LINE, PART)).otherwise(FILE)
    return rows.select(name).to_series()


def _folders(rows: pl.DataFrame) -> pl.Series:
    """Each row's subfolder of the deepest folder that holds all the files; empty for a file in that folder itself."""
    parents = {file: Path(file).absolute().parent.parts for file in rows[FILE].unique()}
    depth = len(os.path.commonprefix(list(parents.values())))  # noqa: RUF071 (these are parts, not letters)
    depth -= all(len(parts) == depth for parts in parents.values())
    return parsed(rows, FILE, lambda file: "".join(parents[file][depth : depth + 1]))
