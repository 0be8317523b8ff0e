"""For tests of the served fight: opponents of each kind, and rounds that begin near their end."""

from dataclasses import replace

from untrained import untrained

from evenmatch.core.band import Band
from evenmatch.games.fight import observation, rules
from evenmatch.games.fight.game import HEADER
from evenmatch.runtime.policy.header import BAND_INPUTS

_START = rules.start


def own_opponents(folder):
    """Policy files by name. `graded` has a strength, and `banded` only a band."""
    graded = replace(HEADER, inputs=observation.OURS + BAND_INPUTS, band_limits=Band(-50, 50), lateness=6)
    headers = {
        "graded": graded,
        "banded": replace(graded, lateness=None),
        "one-band": replace(graded, lateness=None, band_limits=None),
    }
    for name, header in headers.items():
        untrained(header).save(folder / f"{name}.policy")
    return {name: folder / f"{name}.policy" for name in headers}


def stage_rounds(monkeypatch, player=100, opponent=100, ticks=rules.ROUND_TICKS):
    """Later rounds start with this health, and this many ticks left. No blow can land in the first four."""

    def start(*arguments):
        fight = _START(*arguments)
        return fight._replace(
            own=fight.own._replace(health=0 * fight.tick + opponent),
            other=fight.other._replace(health=0 * fight.tick + player),
            tick=fight.tick + rules.ROUND_TICKS - ticks,
        )

    monkeypatch.setattr(rules, "start", start)
