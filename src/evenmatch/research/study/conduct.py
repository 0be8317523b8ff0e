"""A study under way: who may enrol, and the runs that each is given."""

import hashlib
import json
import random
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from evenmatch import registry
from evenmatch.core.errors import MAX_SEED, InputError
from evenmatch.games.recall.metric import checked_alpha
from evenmatch.games.recall.trials import Rule1
from evenmatch.opponents.agents import Agent
from evenmatch.opponents.opponent import Opponent
from evenmatch.research.study.files import read_toml
from evenmatch.research.study.ordering import least_used
from evenmatch.research.study.protocol import DROPPED_OUT, GAMES, Adaptation, Protocol
from evenmatch.research.study.questionnaire import Questionnaire
from evenmatch.store import Database, studies
from evenmatch.store.runs import TASK, Run, new_run
from evenmatch.store.studies import Participant

_PRACTICE = ""
"""The practice's key among the methods, none of which can have an empty name."""


class ClosedError(Exception):
    """Why a visitor cannot take part, in words for them."""


class Study:
    """Checks all of a protocol when it is made. `offered` are the policy files that the command line named."""

    def __init__(self, protocol: Protocol, offered: Mapping[str, Path], simulation_seed: int | None = None) -> None:
        self.protocol, self.name, self._offered = protocol, protocol.name, offered
        self._simulated, self._rng = simulation_seed is not None, random.Random(simulation_seed)
        self.game = protocol.task if protocol.task in GAMES else TASK
        self.page_folder = self._page_folder() if self.game == TASK and not protocol.task_is_elsewhere else None
        self._questions = (
            read_toml(protocol.beside(protocol.questionnaire), Questionnaire) if protocol.questionnaire else None
        )
        self._alpha = protocol.alpha and checked_alpha(protocol.alpha)
        self._ways: dict[str, Adaptation] = {method.name: method for method in protocol.methods}
        if protocol.practice.trials:
            self._ways[_PRACTICE] = protocol.practice
        self._made: dict[str, Any] = {}
        self._sources: dict[str, str] = {}
        self._resolve({})

    def _page_folder(self) -> Path:
        page = self.protocol.beside(self.protocol.task).resolve()
        if not page.is_file():
            raise InputError(f'task must be "recall", "fight", a URL or a page\'s file, and {page} does not exist')
        if self.protocol.path.resolve().is_relative_to(page.parent):
            raise InputError(
                f"all that lies beside {page.name} is served to participants, so give it a folder of its own"
            )
        return page.parent

    def _resolve(self, versions: Mapping[str, str]) -> None:
        """Find each method's controller or opponent. `versions` are what shipped names meant when the study began."""
        fight = self.game == "fight"
        kind, other, names = (
            ("opponent", "controller", registry.OPPONENTS)
            if fight
            else ("controller", "opponent", registry.CONTROLLERS)
        )
        for name, way in self._ways.items():
            try:
                source = getattr(way, kind) or (("idle" if fight else "fixed") if name == _PRACTICE else None)
                unfit = (way.start is not None or way.settings) if fight else way.player_wins is not None
                if source is None or getattr(way, other) or unfit:
                    usual = "band or player_wins" if fight else "band, start or settings"
                    raise InputError(f"in this task it takes {kind}, and perhaps {usual}")
                if source == Rule1.name and self.game != "recall":
                    raise InputError("rule1 is for the memory game alone")
                file = self._offered.get(source, self.protocol.beside(source))
                own = source not in names and (file.is_file() or "." in source)
                found = file if own else versions.get(name, source)
                self._made[name] = registry.fighter(found) if fight else registry.ControllerFactory(found, source)
                self._sources[name] = hashlib.sha256(file.read_bytes()).hexdigest() if own else source
                self._first_state(name)
            except InputError as error:
                raise InputError(
                    f"{self.protocol.path}: {f'the method {name}' if name else 'the practice'}: {error}"
                ) from None

    def _first_state(self, name: str) -> dict[str, Any]:
        """Of a fresh controller or opponent."""
        way, protocol, made = self._ways[name], self.protocol, self._made[name]
        band = way.band or (protocol.band if way.player_wins is None else None)
        if self.game == "fight":
            opponent = Opponent(made, band, None, way.player_wins)
            aim = {"band": [*opponent.band]} if way.player_wins is None else {"player_wins": way.player_wins}
            return {"controller": opponent.name, "method": name, **aim}
        units = {"scale": protocol.scale, "levels": protocol.levels, "start": way.start}
        if way.settings.keys() & {*units, "band", "seed"}:
            raise InputError("settings are the staircase's: steps, up, down, initial_rule and log_steps")
        return made(band, self._rng.randrange(MAX_SEED), **units, **way.settings).state()

    @property
    def questions(self) -> Questionnaire:
        if self._questions is None:
            raise InputError("This study has no questionnaire.")
        return self._questions

    def agent(self, run: Run) -> Agent:
        if run.extra["study"] != self.name or run.state["method"] not in self._made:
            raise InputError("This round is no longer part of the study.")
        return self._made[run.state["method"]]

    def _design(self) -> dict[str, Any]:
        """All that must stay the same once real participants have enrolled. Texts and limits may change."""
        fixed = self.protocol.model_dump(include={"trials", "band", "scale", "levels", "alpha", "order"})
        ways = {
            name: way.model_dump(exclude={"name", "controller", "opponent"}, exclude_defaults=True)
            | {"source": self._sources[name]}
            for name, way in self._ways.items()
        }
        questions = self._questions and self._questions.model_dump(
            exclude={"prompt": True, "items": {"__all__": {"text"}}}
        )
        design = fixed | {
            "task": self.game,
            "practice": ways.pop(_PRACTICE, None),
            "methods": ways,
            "questionnaire": questions,
        }
        return json.loads(json.dumps(design | {"versions": {name: made.name for name, made in self._made.items()}}))

    def open(self, database: Database) -> None:
        """Record the design, or hold the protocol to the one on record."""
        design = self._design()
        with database.writing() as connection:
            stored = studies.locked_design(connection, self.name, design)
            if not studies.find_participants(connection, self.name, pilot=False):
                return studies.change_design(connection, self.name, design)
        if changed := [key for key in design if key != "versions" and design[key] != stored.get(key)]:
            raise InputError(
                f"the study {self.name!r} has participants, and the protocol now differs in {', '.join(changed)}: "
                "change that back, or give the study a new name"
            )
        return self._resolve(stored["versions"])

    def _counted(self, connection: sa.Connection) -> list[Participant]:
        """Those who hold a place and an order."""
        people = studies.find_participants(connection, self.name, pilot=False)
        return [person for person in people if self.protocol.status(person) != DROPPED_OUT]

    def returning(self, connection: sa.Connection, participant: str | None, pilot: bool) -> Participant | None:
        """The person who enrolled with this id, or None for a newcomer who may."""
        if participant and (
            found := studies.find_participants(connection, self.name, participant=participant, pilot=pilot)
        ):
            return found[0]
        if pilot:
            return None
        if not participant and self.protocol.redirect:
            raise ClosedError("This link lacks your participant id. Please open it from the site that sent you.")
        if participant and studies.has_withdrawn(connection, self.name, participant):
            raise ClosedError("You have withdrawn from this study, so you cannot take part again.")
        if self.protocol.max_participants and len(self._counted(connection)) >= self.protocol.max_participants:
            raise ClosedError("This study is full. Thank you for your interest.")
        return None

    def enrol(self, connection: sa.Connection, participant: str, pilot: bool) -> Participant:
        """Give a newcomer an order, and a fresh run for each block. An id that has enrolled gets what it had."""
        studies.locked_design(connection, self.name, {})
        if person := self.returning(connection, participant, pilot):
            return person
        names = [method.name for method in self.protocol.methods]
        order = tuple(self._rng.sample(names, len(names)))
        if self.protocol.order == "counterbalanced" and not pilot:
            order = least_used(names, (person.order for person in self._counted(connection)), self._rng)
        plan = [
            (block, name or None, self._run(participant, name))
            for block, name in enumerate((_PRACTICE, *order))
            if name in self._ways
        ]
        row = {"study": self.name, "participant": participant, "pilot": pilot, "simulated": self._simulated}
        key = studies.add_participant(connection, row, plan, asks=self._questions is not None)
        return studies.find_participants(connection, self.name, key=key)[0]

    def _run(self, participant: str, name: str) -> Run:
        length = self.protocol.practice.trials if name == _PRACTICE else self.protocol.trials
        return new_run(participant, self.game, self._first_state(name), length, study=self.name, alpha=self._alpha)
