"""From the text of one cell to its value. Each function gives None for an empty cell, or raises ValueError."""

import re

_MISSING = {"", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "nil", "undefined", "-", "--", "–", "—", ".", "?"}
_RIGHT = {"true", "t", "yes", "y", "correct", "right", "pass", "passed", "win", "won", "success", "wahr", "vrai"}
_WRONG = {"false", "f", "no", "n", "incorrect", "wrong", "fail", "failed", "lose", "loss", "lost", "failure"}
_WRONG |= {"falsch", "faux"}
_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d{1,2})?")
_GROUPED = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+\.\d+|[-+]?[1-9]\d{0,2}(,\d{3}){2,}")
_SPACED = re.compile(r"[-+]?[1-9]\d{0,2}(['\s]\d{3})+([.,]\d+)?")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2},\d{3}")


def is_missing(text: str | None) -> bool:
    return text is None or text.casefold() in _MISSING


def number(text: str | None, decimal_comma: bool = False) -> float | None:
    """Also 0,5 and 50%. 1,234 could mean two things, unless its column is known to have a `decimal_comma`."""
    if text is None or is_missing(text):
        return None
    digits = text.replace("−", "-").removeprefix("'").removesuffix("%").strip()
    if _GROUPED.fullmatch(digits) or _SPACED.fullmatch(digits):
        digits = re.sub(r"['\s]" if _SPACED.fullmatch(digits) else ",", "", digits)
    elif _EITHER.fullmatch(digits) and not decimal_comma:
        raise ValueError(
            f"could be {digits.replace(',', '')} or {digits.replace(',', '.')}: write it one of those ways"
        )
    if not _NUMBER.fullmatch(digits):
        raise ValueError("is not a number")
    return float(digits.replace(",", ".")) / (100 if text.endswith("%") else 1)


def shows_a_decimal_comma(text: str) -> bool:
    return "," in text and bool(_NUMBER.fullmatch(text)) and not _EITHER.fullmatch(text)


def result(text: str | None, decimal_comma: bool = False) -> float | None:
    """A number, a word such as TRUE or wrong, or a fraction such as 3/4."""
    if text is not None and text.casefold() in _RIGHT | _WRONG:
        return float(text.casefold() in _RIGHT)
    if text is not None and (fraction := re.fullmatch(r"(\d+) ?/ ?([1-9]\d*)", text)):
        return int(fraction[1]) / int(fraction[2])
    return number(text, decimal_comma)


def code(text: str) -> str | float:
    """What two spellings of one value share: 2 and 2.0, or TRUE and True."""
    try:
        value = number(text)
    except ValueError:
        value = None
    return text.casefold() if value is None else value


def cells(text: str | None) -> list[int] | None:
    """Whole numbers, as in "[14, 19, 32]" or "14 19 32"."""
    if text is None or is_missing(text):
        return None
    parts = re.split(r"[,;|\s]+", text.strip("[](){} ,;"))
    if not all(part.isdecimal() for part in parts):
        raise ValueError("is not a list of cell numbers")
    return [int(part) for part in parts]
