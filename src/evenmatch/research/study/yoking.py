"""A yoked control: each of its participants replays the difficulties of one partner in another group.

So the two groups have the same difficulties, and differ only in whether those answered their own play.
"""

import collections
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from evenmatch.research.study.protocol import DROPPED_OUT, Protocol
from evenmatch.store import reading, runs
from evenmatch.store.runs import ConflictError, Run
from evenmatch.store.studies import Block, Participant


def free_partner(protocol: Protocol, people: Sequence[Participant], group: str) -> Block | None:
    """Return a finished first session that nobody in the yoked `group` replays. A drop-out gives theirs back.

    The partner is the earliest who is free, but a drop-out only if nobody else is.
    """
    staying = {one.key for one in people if protocol.status(one) != DROPPED_OUT}
    taken = {one.session_of(group, 1).partner for one in people if one.order == (group,) and one.key in staying}
    source = protocol.yoked[group]
    firsts = (
        one.session_of(source, 1)
        for one in sorted(people, key=lambda one: one.key not in staying)
        if one.order == (source,)
    )
    return next((block for block in firsts if block.finished and block.run_id not in taken), None)


def later_partner(people: Sequence[Participant], person: Participant, due: Block, source: str) -> Block | None:
    """Return the block that a yoked participant replays in a later session. Nobody waits, since that would tell.

    It is their last partner's, if they have finished that session; or else the least replayed of anyone's.
    """
    group = str(due.method)
    before = person.session_of(group, due.session - 1).partner
    replayed = collections.Counter(block.partner for one in people for block in one.blocks if block.method == group)
    ready = [one for one in people if one.order == (source,) and one.session_of(source, due.session).finished]
    own = [one for one in ready if one.session_of(source, due.session - 1).run_id == before]
    blocks = (one.session_of(source, due.session) for one in own or ready)
    return min(blocks, key=lambda block: replayed[block.run_id], default=None)


def replaying(connection: sa.Connection, run: Run, partner: Block | None, instead: Sequence[float] = ()) -> Run:
    """Return a fresh `run` that replays the `partner`'s block; or if that is gone, the positions given `instead`.

    They are copied, so that the partner can still withdraw.
    """
    positions: list[Any] = list(instead)
    if source := partner and runs.find_run(connection, partner.run_id, lock=True):
        played = (reading.played_at(source.state, trial) for trial in runs.trials_of(connection, source))
        positions = [reading.position_of(source.state, difficulty) for difficulty in played]
    if not positions:
        raise ConflictError("a partner has just withdrawn: try again")
    extra = {"partner": source.id if source else None, "replayed": positions}
    return run._replace(state=run.state | {"difficulty": positions[0]}, extra=run.extra | extra)
