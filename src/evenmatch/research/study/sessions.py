"""A study of several sessions: when the next one opens, and how each block goes on from the one before."""

from datetime import datetime, timedelta

import sqlalchemy as sa

from evenmatch.research.study import yoking
from evenmatch.research.study.protocol import Protocol
from evenmatch.store import runs, studies, tables
from evenmatch.store.studies import Participant


def waits_until(protocol: Protocol, person: Participant) -> datetime | None:
    """Return when this person's next session opens, if that is still to come. Pilots and simulations never wait."""
    due = person.due
    if not due or due.session == 1 or due.played or due.method != person.order[0] or person.pilot or person.simulated:
        return None
    opens = person.last_seen + timedelta(hours=protocol.hours_between_sessions)
    return opens if tables.now() < opens else None


def go_on(connection: sa.Connection, protocol: Protocol, person: Participant) -> None:
    """Start the block that is due from where its method's last one ended, unless that has been done."""
    if not (due := person.due) or not (run := runs.find_run(connection, due.run_id, lock=True)):
        return
    if run.played or run.extra.get("begun") or not run.extra.get("earlier"):
        return
    last = runs.required_run(connection, run.extra["earlier"][-1], None)
    run = run._replace(state=last.state)
    if "replayed" in last.extra:
        people, source = studies.peers_of(connection, protocol.name, person.design), protocol.yoked.get(str(due.method))
        partner = yoking.later_partner(people, person, due, source) if source else None
        run = yoking.replaying(connection, run, partner, instead=last.extra["replayed"])
    runs.change_state(connection, run)
    runs.change_extra(connection, run, begun=True)
