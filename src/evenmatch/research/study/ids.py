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
    """One spelling for names that look the same. It is the one that comes back from a table."""
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", name)).strip()


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()


def is_placeholder(participant: str, parameter: str) -> bool:
    """Whether this stands where an id should have been put, so that many people may come with it."""
    letters = _letters(participant)
    return bool(
        _TEMPLATE.fullmatch(participant) or _STAND_IN.fullmatch(letters) or (letters and letters == _letters(parameter))
    )


def is_garbled(participant: str) -> bool:
    """Whether it holds more of a link than an id, as when a site has added its own ?NAME=VALUE to a finished link."""
    return bool(_PIECE_OF_A_LINK.search(participant))


def distinct(ids: Sequence[str]) -> list[str]:
    """For a table. An untidy id that would be read back as empty, or as another's, is written with escapes."""
    counts = collections.Counter(map(tidy, ids))
    return [one if one == tidy(one) or (tidy(one) and counts[tidy(one)] == 1) else ascii(one) for one in ids]


def listed(ids: Sequence[str]) -> str:
    """For a terminal, which an id must not be able to steer."""
    return ", ".join(one if one.isprintable() else repr(one) for one in ids)
