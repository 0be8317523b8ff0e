"""From the names of files, folders and patterns to the tables that they hold."""

import glob
import itertools
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from evenmatch.core.errors import InputError
from evenmatch.logs.files import SUFFIXES, suffix_of
from evenmatch.logs.limits import MOST_FILES
from evenmatch.logs.table import say

_NO_DATA = re.compile(r"\.|~\$|(readme|licen[cs]e|changes|changelog)\b", re.I)
_ABOUT = re.compile(r"(participants|demographics|codebook|metadata|dataset_description|data_dictionary)\.", re.I)
_BIDS_TRIALS = re.compile(r"sub-.*_(beh|events)\.tsv(\.gz)?")


def find_files(names: Iterable[str]) -> list[Path]:
    """The files that `names` give, each once. A name can be a folder, or a pattern that the shell left."""
    found: dict[str, Path] = {}
    for name in names:
        whole = os.path.expanduser(name)  # noqa: PTH111 (a Path's raises for an unknown user)
        matches = map(Path, [whole] if os.path.lexists(whole) else sorted(glob.glob(whole)))  # noqa: PTH207
        paths = (path for match in matches for path in (_inside(match) if match.is_dir() else [match]))
        if not (more := {os.path.realpath(path): path for path in itertools.islice(paths, MOST_FILES + 1)}):
            raise InputError(f"there is no log or table at {name}")
        found |= more
        if len(found) > MOST_FILES:
            raise InputError(f"the log is too large: the limit is {MOST_FILES:,} files")
    return list(found.values())


def _inside(folder: Path) -> Iterable[Path]:
    """A folder's own tables; or its subfolders', if its own only describe the data. In BIDS, each person's trials."""
    people = (path for top in sorted(folder.glob("sub-*")) if top.is_dir() for paths in _tables(top) for path in paths)
    if trials := [path for path in people if _BIDS_TRIALS.fullmatch(path.name)]:
        return trials
    own, deeper = next(walk := _tables(folder)), itertools.chain.from_iterable(walk)
    if all(_ABOUT.match(path.name) for path in own):
        return list(itertools.islice((path for path in deeper if not _ABOUT.match(path.name)), MOST_FILES + 1)) or own
    if other := next(deeper, None):
        say(f"{folder} has tables of its own, so its subfolders, such as {other.parent}, were not read.")
    return own


def _tables(folder: Path) -> Iterator[list[Path]]:
    """Yield the tables in a folder, and then those in each folder below it."""

    def refuse(error: OSError) -> None:
        raise InputError(f"cannot read {error.filename}: {error.strerror}")

    for parent, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX")))
        paths = (Path(parent, name) for name in sorted(names) if not _NO_DATA.match(name))
        yield [path for path in paths if suffix_of(path) in SUFFIXES]
