"""Who may take part in a study, and what each visitor is trusted with.

An id can be guessed, so it lets a visitor enrol, and nothing more. Going on needs the key that was given on consent,
which the browser keeps and the researcher can send again; or the ticket that a task's page is given for the way back.
Only the key can delete data.
"""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass, field

import sqlalchemy as sa

from evenmatch.research.study import ids
from evenmatch.research.study.conduct import Study
from evenmatch.research.study.ordering import Order
from evenmatch.research.study.protocol import Protocol
from evenmatch.store import studies
from evenmatch.store.runs import new_key
from evenmatch.store.studies import Participant

_MOST_PARAMETERS = 20  # Of a link. Anyone can write one, so what is stored of it is bounded.
_LONGEST_PARAMETER = 500
_ASK = "Please open the study from the site that sent you, or ask the researcher for a link of your own."


class ClosedError(Exception):
    """Why a visitor cannot take part, in words for them."""


def ticket_of(person: Participant) -> str:
    """Return the secret that lets a task's page send this person back to the study, but not withdraw them."""
    return hmac.digest(person.key.encode(), b"ticket", "sha256").hex()[:32]


def _same(given: str | None, secret: str) -> bool:
    return hmac.compare_digest((given or "").encode(), secret.encode())


@dataclass(frozen=True)
class Visitor:
    """Whoever calls a study's routes, with the id and the secrets that they show."""

    participant: str | None
    pilot: bool = False
    key: str | None = None
    ticket: str | None = None
    link: Mapping[str, str] = field(default_factory=dict)
    """The link's other parameters."""

    def has_key_of(self, person: Participant) -> bool:
        return _same(self.key, person.key)

    def has_been(self, person: Participant) -> bool:
        """Whether they hold this person's key or ticket."""
        return self.has_key_of(person) or _same(self.ticket, ticket_of(person))


def _spellings(visitor: Visitor) -> list[str]:
    """The id as given, which is how 0.1 stored it, and then tidied."""
    return list(dict.fromkeys((visitor.participant, ids.tidy(visitor.participant)))) if visitor.participant else []


def _require_an_id(protocol: Protocol, given: str) -> None:
    tidied = ids.tidy(given)
    if not 0 < len(tidied) <= ids.LONGEST:
        raise ClosedError(f"The participant id in this link is {'too long' if tidied else 'blank'}. {_ASK}")
    if ids.is_placeholder(tidied, protocol.id_parameter) or ids.is_garbled(tidied):
        raise ClosedError(f"This link has “{tidied}” where your participant id should be. {_ASK}")


def _enrolled(connection: sa.Connection, protocol: Protocol, visitor: Visitor) -> Participant | None:
    """The person with this visitor's id; or, if they give none, with their key."""
    searches = [{"participant": one, "pilot": visitor.pilot} for one in _spellings(visitor)]
    for wanted in searches or ([{"key": visitor.key}] if visitor.key else []):
        if found := studies.find_participants(connection, protocol.name, **wanted):
            return found[0]
    return None


def withdrawn(protocol: Protocol) -> str:
    return protocol.on_leaving("You have withdrawn, and your data has been deleted. You cannot take part again.")


def returning(connection: sa.Connection, protocol: Protocol, visitor: Visitor) -> Participant | None:
    """The person who has enrolled, or None for a newcomer. Raises ClosedError for an id that cannot take part."""
    person = _enrolled(connection, protocol, visitor)
    if visitor.participant and not (person and visitor.has_been(person)):
        _require_an_id(protocol, visitor.participant)
    if person or visitor.pilot:
        return person
    if not visitor.participant and protocol.redirect:
        raise ClosedError(f"This link lacks your participant id. {_ASK}")
    if any(studies.has_withdrawn(connection, protocol.name, one) for one in _spellings(visitor)):
        raise ClosedError(withdrawn(protocol))
    return None


def require_a_place(connection: sa.Connection, protocol: Protocol, visitor: Visitor) -> Mapping[Order, int]:
    """Return how many hold each order, where that matters to a newcomer. Raises ClosedError if the study is full."""
    if visitor.pilot or not (protocol.max_participants or protocol.order == "counterbalanced"):
        return {}
    held = studies.orders_held(connection, protocol.name, protocol.silent_since())
    if protocol.max_participants and held.total() >= protocol.max_participants:
        raise ClosedError(protocol.on_leaving("This study is full. Thank you for your interest."))
    return held


def enrol(connection: sa.Connection, study: Study, visitor: Visitor) -> Participant:
    """Give a newcomer an order, and a fresh run for each block. An id that has enrolled gets what it had.

    A newcomer's `key` becomes theirs, so that they have it even if the answer to their consent is lost.
    """
    protocol, design = study.protocol, studies.locked_design(connection, study.name, {})
    if person := returning(connection, protocol, visitor):
        return person
    if not visitor.participant:
        raise ClosedError(f"This link lacks your participant id. {_ASK}")
    key, participant = visitor.key or new_key(), ids.tidy(visitor.participant)
    if studies.key_is_taken(connection, key):
        raise ClosedError(f"This link is another participant's. {_ASK}")
    kept = list(visitor.link.items())[:_MOST_PARAMETERS]
    row = {
        "key": key,
        "study": study.name,
        "participant": participant,
        "pilot": visitor.pilot,
        "simulated": study.simulated,
        "link": {name[:_LONGEST_PARAMETER]: value[:_LONGEST_PARAMETER] for name, value in kept} or None,
        "design": {part: design[part] for part in design if part != "corrections"} if visitor.pilot else None,
    }
    plan = study.plan(participant, require_a_place(connection, protocol, visitor))
    studies.add_participant(connection, row, plan, asks=bool(protocol.questionnaire))
    if not protocol.instructions.strip():
        studies.mark_instructed(connection, key)
    return studies.find_participants(connection, study.name, key=key)[0]
