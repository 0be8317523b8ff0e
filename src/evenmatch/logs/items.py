"""The ids in a game's table of items."""

import re
from pathlib import Path

from evenmatch.core.errors import InputError
from evenmatch.logs.files import read_file
from evenmatch.logs.table import columns_of, find, key, refuse
from evenmatch.logs.writing import unguarded

_ITEM = r"(item|question|level|puzzle)?(id|name)?"
_TOTAL = r"^(Total|TOTAL|Sub-?total|Grand [Tt]otal):?$"
_ONLY_HEADING = r"(item|question|level|puzzle|word|card|task|problem|exercise|title|key|code)?(id|name)?s?"


def read_items(path: Path, encoding: str | None = None) -> list[str]:
    """The ids in the column named like item or id, or in a list such as q1, q2, q3 that has no heading.

    Raises InputError where a list's first line could be either a heading or an item.
    """
    table = read_file(path, encoding, "the game's setting `encoding`")
    first, *others = columns_of(table) or table.columns[:1]
    column = find(table, None, _ITEM, "the item", "a table with one such column") if others else first
    if column is None:
        raise InputError(f"{path} needs a header with a column named item or id. It has: {first}, {', '.join(others)}")
    refuse(table, column, table[column].str.contains(_TOTAL), "seems to be a total, not an item: delete its row")
    items = [item for item in table[column] if item]
    if not others and not re.fullmatch(_ONLY_HEADING, key(first)):
        if re.sub(r"\d+", "0", first) not in {re.sub(r"\d+", "0", item) for item in items}:
            raise InputError(f"{path} starts with {first!r}, which could be a heading or an item: head the list `item`")
        items.insert(0, first)
    return list(map(unguarded, items))
