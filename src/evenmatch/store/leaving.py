"""When and where a game's players leave: after how many trials, and at which difficulty, in the game's own units."""

import collections
import itertools
import json
import math
from typing import Any

import numpy as np
import sqlalchemy as sa

from evenmatch.runtime.population.banks import Campaign
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.spaces import Space
from evenmatch.runtime.scale import Levels, Range, Scale
from evenmatch.store.overview import as_text
from evenmatch.store.tables import players
from evenmatch.store.tallies import SESSION_GAP

_FIRST_TRIALS = (0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 50, 100, 200, 500)
"""The number of trials at which each bar begins."""
_BINS = 10
"""The bars of a range."""
_MOST_BARS = 20
"""More levels than this are grouped, and of more items only the commonest have bars."""
_DECADES = 100
"""Numbers whose scale is unknown are binned by ratio if the largest is so many times the smallest."""

Bars = list[dict[str, Any]]
"""Each has a `label` and a number of `players`. The `rest` is a sum of many, and too long to draw."""


def by_trial(connection: sa.Connection, game: str, now: float) -> Bars:
    """Count those who have gone, for now or for good, by their number of trials. `reached` is how many got so far."""
    gone = sa.func.count(sa.case((players.c.last_at < now - SESSION_GAP, 1)))
    query = sa.select(players.c.trials, sa.func.count(), gone).filter_by(game=game).group_by(players.c.trials)
    rows, bars = connection.execute(query).all(), []
    for first, beyond in itertools.pairwise((*_FIRST_TRIALS, math.inf)):
        reached = sum(count for played, count, _ in rows if played >= first)
        left = sum(left for played, _, left in rows if first <= played < beyond)
        label = f"{first}+" if beyond == math.inf else str(first) if beyond == first + 1 else f"{first}–{beyond - 1}"
        if reached and (first or left):
            bars.append({"label": label, "players": left, "reached": reached})
    return bars


def by_difficulty(connection: sa.Connection, game: str, space: Space | None, now: float) -> list[dict[str, Any]]:
    """Count those who have gone by their last difficulty: `bars` for each `knob`, which is None in a game with none.

    Only a hosted game has a `space`. In any other, each run has its own units.
    """
    text, count = sa.cast(players.c.played, sa.Text), sa.func.count()
    query = sa.select(text, count).filter_by(game=game).where(players.c.last_at < now - SESSION_GAP, text.is_not(None))
    easiest_first = query.group_by(text).order_by(sa.func.avg(players.c.position), count.desc(), text)
    rows = [(json.loads(played), left) for played, left in connection.execute(easiest_first)]

    def counted(knob: str | None) -> collections.Counter[Any]:
        counts = collections.Counter[Any]()
        for played, left in rows:
            counts[played[knob] if knob else played if isinstance(space, Knobs | None) else str(played)] += left
        return counts

    if isinstance(space, Campaign):
        items = collections.Counter[Any]()
        for played, left in rows:
            items[str(played["item"])] += left
        return [{"knob": None, "bars": _on_scale(items, Levels(tuple(map(str, space.ids))))}]
    if isinstance(space, Knobs):
        knobs = itertools.zip_longest(space.names, space.scales)
        return [{"knob": name, "bars": _on_scale(counted(name), scale)} for name, scale in knobs]
    return [{"knob": None, "bars": _with_no_scale(counted(None))}]


def _on_scale(counts: collections.Counter[Any], scale: Scale) -> Bars:
    """A bar for each level or, of many, each run of levels; or for each tenth of a range. The easiest is first."""
    if isinstance(scale, Levels):
        size = math.ceil(len(scale.levels) / _MOST_BARS)
        groups = [scale.levels[first : first + size] for first in range(0, len(scale.levels), size)]
        labels = [f"{group[0]} to {group[-1]}" if len(group) > 1 else str(group[0]) for group in groups]
        left = [sum(counts[level] for level in group) for group in groups]
    else:
        labels = [" to ".join(ends) for ends in itertools.pairwise(_edges(scale))]
        # The rounding keeps a value that is on an edge from falling just short of it.
        bins = np.minimum((_BINS * scale.positions(np.array(list(counts), float))).round(9).astype(int), _BINS - 1)
        left = np.bincount(bins, list(counts.values()), _BINS).astype(int).tolist()
    return [{"label": label, "players": count} for label, count in zip(labels, left, strict=True)]


def _edges(scale: Range) -> list[str]:
    """The ends of the bins, each with enough digits to be exact to a tenth of its bin."""
    edges = [scale.value(i / _BINS) for i in range(_BINS + 1)]
    widths = np.abs(np.gradient(edges)).tolist()
    return [
        np.format_float_positional(round(edge, 1 - math.floor(math.log10(width or 1))), trim="-")
        for edge, width in zip(edges, widths, strict=True)
    ]


def _with_no_scale(counts: collections.Counter[Any]) -> Bars:
    """Many numbers are binned between their extremes. Of many names, the commonest have bars of their own."""
    numbers = collections.Counter({value: left for value, left in counts.items() if not isinstance(value, str)})
    binned: Bars = []
    if len(numbers) > _BINS:
        low, high = min(numbers), max(numbers)
        binned, counts = _on_scale(numbers, Range(low, high, 0 < _DECADES * low <= high)), counts - numbers
    commonest = dict(counts.most_common(_MOST_BARS))
    bars = [{"label": as_text(value), "players": left} for value, left in counts.items() if value in commonest]
    if rest := counts.total() - sum(commonest.values()):
        bars.append({"label": "all others", "players": rest, "rest": True})
    return bars + binned
