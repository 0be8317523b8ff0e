"""From the text of one cell to its value. Each function gives None for an empty cell, or raises ValueError."""

import math
import re
import unicodedata
from collections.abc import Iterable

MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "nil", "undefined", "-", "--", "–", "—", ".", "?"}
_RIGHT = {"true", "t", "yes", "y", "correct", "right", "pass", "passed", "win", "won", "success", "wahr", "vrai"}
_WRONG = {"false", "f", "no", "n", "incorrect", "wrong", "fail", "failed", "lose", "loss", "lost", "failure"}
_RIGHT |= {"wins", "winner", "victory"}
_WRONG |= {"falsch", "faux", "loses", "losses", "loser", "defeat"}
_DRAWN = {"draw", "draws", "drawn", "drew", "tie", "ties", "tied", "stalemate", "remis", "½"}
_WORDS = dict.fromkeys(_RIGHT, 1.0) | dict.fromkeys(_DRAWN, 0.5) | dict.fromkeys(_WRONG, 0.0)
MATCH_LETTERS = {"w": "win", "d": "draw", "t": "tie", "l": "loss"}
"""They mean this only among themselves: elsewhere T is true, and D may be a key."""
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE](\+?\d{1,2}|-\d{1,3}))?")
_EITHER = re.compile(r"([-+]?[1-9]\d{0,2})([.,])(\d{3})")
# Groups of three digits, unless a single comma or point is all that there is.
_GROUPED = re.compile(
    rf"(?!{_EITHER.pattern}$)" r"[-+]?[1-9]\d{0,2}(?P<mark>[.,' ])\d{3}((?P=mark)\d{3})*((?!(?P=mark))[.,]\d+)?"
)
DECIMAL = r"^[-+−]?(0{mark}\d+|\d+{mark}(\d\d?|\d\d\d\d+))%?$"
"""A number whose comma or point can only be a decimal one."""


def is_missing(text: str | None) -> bool:
    return text is None or text.casefold() in MISSING


def number(text: str | None, decimal_comma: bool = False) -> float | None:
    """Read a number, also as 0,5 or 50%. 1,234 is refused as ambiguous; or 1.234, if the file has a `decimal_comma`."""
    if text is None or is_missing(text):
        return None
    text = unicodedata.normalize("NFKC", text)
    digits = text.replace("−", "-").removeprefix("'").removesuffix("%").strip()
    if grouped := _GROUPED.fullmatch(digits):
        digits = digits.replace(grouped["mark"], "")
    elif (either := _EITHER.fullmatch(digits)) and (either[2] == ".") == decimal_comma:
        raise ValueError(f"could be {either[1]}{either[3]}, or have three decimals: write it in a way that is clear")
    if not _NUMBER.fullmatch(digits):
        raise ValueError("is not a number")
    if math.isinf(value := float(digits.replace(",", "."))):
        raise ValueError("is too large")
    return value / (100 if text.endswith("%") else 1)


def result(text: str | None, decimal_comma: bool = False) -> float | None:
    """A number, a word such as TRUE, wrong or draw, or a fraction such as 3/4."""
    if text is not None and text.casefold() in _WORDS:
        return _WORDS[text.casefold()]
    if text is not None and (fraction := re.fullmatch(r"(\d{1,15}) ?/ ?([1-9]\d{0,14})", text)):
        return int(fraction[1]) / int(fraction[2])
    return number(text, decimal_comma)


def code(text: str) -> str | float:
    """What two spellings of one value share: 2 and 2.0, or TRUE and True."""
    try:
        value = number(text)
    except ValueError:
        value = None
    return text.casefold() if value is None else value


def topics(texts: Iterable[str | None]) -> list[list[str]]:
    """Read cells such as "fractions; decimals", "a|b", "a, b" or a JSON list. Names keep their first spelling."""
    spellings, found = dict[str, str](), []
    for text in texts:
        text = "" if text is None or is_missing(text) else text
        is_a_list = text.startswith("[") and text.endswith("]")
        parts = (
            part.strip(" \"'" if is_a_list else None) for part in re.split("[,;|\n]", text[1:-1] if is_a_list else text)
        )
        found.append([spellings.setdefault(unicodedata.normalize("NFKC", one).casefold(), one) for one in parts if one])
    return found


def cells(text: str | None) -> list[int] | None:
    """Whole numbers, as in "[14, 19, 32]" or "14 19 32"."""
    if text is None or is_missing(text):
        return None
    parts = re.split(r"[,;|\s]+", text.strip("[](){} ,;"))
    if not all(part.isdecimal() and len(part) < 10 for part in parts):
        raise ValueError("is not a list of cell numbers")
    return [int(part) for part in parts]
