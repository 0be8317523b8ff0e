"""A study under way: its methods, its design, and the runs that each participant is given."""

import hashlib
import random
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED, InputError
from evenmatch.games.recall.metric import checked_alpha
from evenmatch.research.study.design import continued, design_of
from evenmatch.research.study.files import read_toml
from evenmatch.research.study.ordering import Order, least_used
from evenmatch.research.study.protocol import Protocol
from evenmatch.research.study.questionnaire import Questionnaire
from evenmatch.runtime.controllers.rules import Rule1
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.opponent import Opponent
from evenmatch.store import Database, studies
from evenmatch.store.runs import TASK, Run, new_run

_PRACTICE = Protocol.PRACTICE


def _require_a_lead(band: Band) -> None:
    """Health is in whole points, so a band within 0..1 was meant for scores."""
    if band.low >= 0 and band.high <= 1 and any(end % 1 for end in band):
        raise InputError(
            f"band = [{band.low:g}, {band.high:g}] is a band of scores, but in the fight it is the opponent's lead in "
            "health: give one such as [-10, 10], or give the method player_wins = 0.5"
        )


class Study:
    """Checks all of a protocol when it is made. `offered` are the policy files that the command line named."""

    def __init__(self, protocol: Protocol, offered: Mapping[str, Path], simulation_seed: int | None = None) -> None:
        self.protocol, self.name, self._offered = protocol, protocol.name, offered
        self.simulated, self._rng = simulation_seed is not None, random.Random(simulation_seed)
        self.game = protocol.game
        self.page_folder = self._page_folder() if self.game == TASK and not protocol.task_is_elsewhere else None
        self._questions = (
            read_toml(protocol.beside(protocol.questionnaire), Questionnaire) if protocol.questionnaire else None
        )
        self._alpha = protocol.alpha and checked_alpha(protocol.alpha)
        self._ways = protocol.adaptations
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
            if band and made.header.band_limits and made.has_dials:
                _require_a_lead(Band.of(band))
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

    def open(self, database: Database) -> None:
        """Record the design, or hold the protocol to the one on record."""
        versions = {name: made.name for name, made in self._made.items()}
        design = design_of(self.protocol, self._sources, versions, self._questions)
        with database.writing() as connection:
            stored = studies.locked_design(connection, self.name, design)
            if studies.find_participants(connection, self.name, pilot=False):
                design = continued(self.name, stored, design)
            studies.change_design(connection, self.name, design)
        if design["versions"] != versions:
            self._resolve(design["versions"])

    def plan(self, participant: str, held: Mapping[Order, int]) -> list[tuple[int, str | None, Run]]:
        """For a newcomer: each block's number, method and fresh run. `held` counts the others' orders."""
        names = [method.name for method in self.protocol.methods]
        order = tuple(self._rng.sample(names, len(names)))
        if self.protocol.order == "counterbalanced":
            order = least_used(names, held, self._rng)
        return [
            (block, name or None, self._run(participant, name))
            for block, name in enumerate((_PRACTICE, *order))
            if name in self._ways
        ]

    def _run(self, participant: str, name: str) -> Run:
        length = self.protocol.practice.trials if name == _PRACTICE else self.protocol.trials
        return new_run(participant, self.game, self._first_state(name), length, study=self.name, alpha=self._alpha)
