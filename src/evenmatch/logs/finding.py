"""From the names of files, folders and patterns to the tables that they hold."""

import glob
import itertools
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar

from evenmatch.core.errors import InputError
from evenmatch.logs.files import SUFFIXES, suffix_of
from evenmatch.logs.limits import MOST_FILES

_Name = TypeVar("_Name", str, Path)
_HIDDEN = (".", "~$", "__MACOSX")
_PROSE = re.compile(r"(readme|licen[cs]e|changes|changelog)\b", re.I)
_ABOUT = re.compile(r"(participants|demographics|codebook|metadata|dataset_description|data_dictionary)\.", re.I)
_BIDS_TRIALS = re.compile(r"sub-.*_(beh|events)\.tsv(\.gz)?")


def find_files(names: Iterable[str]) -> tuple[list[Path], list[str]]:
    """The files that `names` give, each once, and notes. A name can be a folder, or a pattern that the shell left."""
    found, notes = dict[str, Path](), list[str]()
    for name in names:
        whole = os.path.expanduser(name)  # noqa: PTH111 (a Path's raises for an unknown user)
        matches = [whole] if os.path.lexists(whole) else sorted(_few(glob.iglob(whole), name))  # noqa: PTH207
        paths = [
            path for match in map(Path, matches) for path in (_inside(match, notes) if match.is_dir() else [match])
        ]
        if not paths:
            raise InputError(f"there is no log or table at {name}")
        found |= {os.path.realpath(path): path for path in paths}
    return _few(found.values(), "the log"), notes


def _few(paths: Iterable[_Name], source: object) -> list[_Name]:
    if len(listed := list(itertools.islice(paths, MOST_FILES + 1))) > MOST_FILES:
        raise InputError(f"{source} is too large: the limit is {MOST_FILES:,} files")
    return listed


def _inside(folder: Path, notes: list[str]) -> list[Path]:
    """A folder's own tables; or its subfolders', if its own only describe the data. In BIDS, each person's trials."""
    if trials := [path for top in sorted(folder.glob("sub-*")) if top.is_dir() for path in _trials_of(top)]:
        return trials
    own, deeper = next(walk := _tables(folder)), itertools.chain.from_iterable(walk)
    if all(_ABOUT.match(path.name) for path in own):
        return [path for path in _few(deeper, folder) if not _ABOUT.match(path.name)] or own
    if other := next(deeper, None):
        notes.append(f"{folder} has tables of its own, so its subfolders, such as {other.parent}, were not read.")
    return own


def _trials_of(person: Path) -> Iterator[Path]:
    return (path for paths in _tables(person) for path in paths if _BIDS_TRIALS.fullmatch(path.name))


def _tables(folder: Path) -> Iterator[list[Path]]:
    """Those of the folder, and then of each folder below it."""

    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read {error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith(_HIDDEN))
        paths = (Path(parent, name) for name in sorted(names) if not (name.startswith(_HIDDEN) or _PROSE.match(name)))
        yield [path for path in paths if suffix_of(path) in SUFFIXES]
