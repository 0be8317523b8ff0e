"""Participants' ids, as links bring them and as tables must keep them apart."""

import collections
import re
import unicodedata
from collections.abc import Sequence

LONGEST = 200

# What recruiting sites, survey tools and mailing programs leave in a link that they did not fill in. A browser takes
# the start of %CODE% for an escape, so only its end can be relied on.
_TEMPLATE = re.compile(r".*\{.*\}.*|.*\w%|%\w+|\[+[\w .-]+\]+|<+[\w .-]+>+|\$[A-Za-z_]+|__\w+__|\*\|\w+\|\*|NaN|None")
_STAND_IN = re.compile(
    r"(your|participant|subject|worker|sona|prolific)?p?id(here)?|surveycode|assignmentidnotavailable"
    r"|undefined|null|xxx+"
)
_PIECE_OF_A_LINK = re.compile(r"(^|[?&#;]|%3F|%26)\s*[\w-]+(=|%3D)(?!=*$)|[?&][\w-]+=|://", re.I)


def tidy(name: str) -> str:
    """Return one spelling for names that look the same: the one that comes back when a table is read."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", name)).strip()


def letters_of(text: str) -> str:
    """Return a text's letters and digits alone, in lower case."""
    return re.sub(r"[\W_]", "", text).casefold()


def is_placeholder(participant: str, parameter: str) -> bool:
    """Whether a link's `parameter` holds what should have been replaced by an id, so that many may come with it."""
    letters = letters_of(participant)
    repeats_its_name = letters and letters == letters_of(parameter)
    return bool(_TEMPLATE.fullmatch(participant) or _STAND_IN.fullmatch(letters) or repeats_its_name)


def is_garbled(participant: str) -> bool:
    """Whether an id holds more of a link, as when a site has added its own ?NAME=VALUE to a finished link."""
    return bool(_PIECE_OF_A_LINK.search(participant))


def distinct(ids: Sequence[str]) -> list[str]:
    """Return ids for a table. An untidy one that would be read back as empty, or as another, is given escapes."""
    counts = collections.Counter(map(tidy, ids))
    return [one if one == tidy(one) or (tidy(one) and counts[tidy(one)] == 1) else ascii(one) for one in ids]


def listed(ids: Sequence[str]) -> str:
    """Join ids for a terminal, with any control characters escaped."""
    return ", ".join(one if one.isprintable() else repr(one) for one in ids)
