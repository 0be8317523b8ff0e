"""A study under way: its methods, its design, and the runs that each participant is given."""

import collections
import hashlib
import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from evenmatch import registry
from evenmatch.core.band import Band
from evenmatch.core.errors import MAX_SEED, InputError
from evenmatch.games.fight.players import shared_rules
from evenmatch.games.fight.versions import Rules
from evenmatch.games.recall.metric import checked_alpha
from evenmatch.registry.opponents import stored_fighter
from evenmatch.research.study.design import continued, design_of
from evenmatch.research.study.files import read_toml
from evenmatch.research.study.ordering import Order, balanced_orders, least_used
from evenmatch.research.study.protocol import Protocol
from evenmatch.research.study.questionnaire import Questionnaire
from evenmatch.runtime.opponent.agents import Agent
from evenmatch.runtime.opponent.opponent import Opponent
from evenmatch.runtime.states import enveloped
from evenmatch.store import Database, studies
from evenmatch.store.runs import TASK, Run, new_run

_PRACTICE = Protocol.PRACTICE


def _require_a_lead(band: Band) -> None:
    """Refuse a fight's band that was meant for scores. Health is in whole points, so fractions in 0..1 show that."""
    if band.low >= 0 and band.high <= 1 and any(end % 1 for end in band):
        raise InputError(
            f"band = [{band.low:g}, {band.high:g}] is a band of scores, but in the fight it is the opponent's lead in "
            "health: give one such as [-10, 10], or give the method player_wins = 0.5"
        )


class Study:
    """A protocol that is ready to be served. Making one checks all of it, and raises InputError for any fault.

    `offered` are the policy files that the command line named. A `simulation_seed` marks its participants as simulated.
    """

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
        is_fight = self.game == "fight"
        shipped = registry.OPPONENTS if is_fight else registry.CONTROLLERS
        for name in self._ways:
            try:
                source = self._source(name)
                file = self._offered.get(source, self.protocol.beside(source))
                is_file = source not in shipped and (file.is_file() or "." in source)
                found = file if is_file else versions.get(name, source)
                self._made[name] = stored_fighter(found) if is_fight else registry.ControllerFactory(found, source)
                self._sources[name] = hashlib.sha256(file.read_bytes()).hexdigest() if is_file else source
                self._first_state(name)
            except InputError as error:
                whose = f"the method {name}" if name else "the practice"
                raise InputError(f"{self.protocol.path}: {whose}: {error}") from None

    def _source(self, name: str) -> str:
        """Return the name or file that a method gives. Raises InputError if its settings do not suit the task."""
        way, is_practice = self._ways[name], name == _PRACTICE
        if self.game == "fight":
            if way.controller or way.start is not None or way.settings or not (way.opponent or is_practice):
                raise InputError("in this task it takes opponent, and perhaps band or player_wins")
            return way.opponent or "idle"
        needs_none = is_practice or name in self.protocol.yoked
        if way.opponent or way.player_wins is not None or not (way.controller or needs_none):
            raise InputError("in this task it takes controller, and perhaps band, start or settings")
        if way.controller == "rule1" and self.game != "recall":
            raise InputError("rule1 is for the memory game alone")
        return way.controller or "fixed"

    def _first_state(self, name: str) -> dict[str, Any]:
        """Return the state with which a method's controller or opponent begins a block."""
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
            raise InputError("settings are log, and the staircase's: steps, up, down and initial_rule")
        settings = {name: value for name, value in way.settings.items() if name != "log_steps"}
        state = made(band, self._rng.randrange(MAX_SEED), **units, **settings).state()
        if way.settings.get("log_steps") and "settings" in state:
            # A study that began before 0.4 may not change its design, so its staircase migrates as a stored one does.
            return enveloped(state | {"settings": state["settings"] | {"log_steps": True}})
        return state

    @property
    def questions(self) -> Questionnaire:
        if self._questions is None:
            raise InputError("This study has no questionnaire.")
        return self._questions

    def agent(self, run: Run) -> Agent:
        """Return the opponent of a block of the fight."""
        if run.extra["study"] != self.name or run.state["method"] not in self._made:
            raise InputError("This round is no longer part of the study.")
        return self._made[run.state["method"]]

    def rules(self, run: Run) -> Rules:
        """Return the rules of a block of the fight. A script plays by those of the study's trained opponents."""
        return shared_rules([self.agent(run), *self._made.values()])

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

    def draw_order(self, held: Mapping[Order, int], open_groups: Sequence[str]) -> Order:
        """Draw the methods that a newcomer will meet. `held` counts the others' orders.

        Between subjects that is one method: any of the `open_groups` that the fewest hold.
        """
        if self.protocol.is_between:
            return least_used([(name,) for name in open_groups], held, self._rng)
        names = [method.name for method in self.protocol.methods]
        order = tuple(self._rng.sample(names, len(names)))
        return (
            least_used(balanced_orders(names), held, self._rng) if self.protocol.order == "counterbalanced" else order
        )

    def plan(self, participant: str, order: Order) -> list[tuple[int, str | None, Run]]:
        """Return a newcomer's blocks: each one's number, method and fresh run. Every session has the same `order`."""
        blocks, earlier = [], collections.defaultdict[str, list[str]](list)
        for block, name in enumerate((_PRACTICE, *order * self.protocol.sessions)):
            if name in self._ways:
                blocks.append((block, name or None, run := self._run(participant, name, earlier[name])))
                earlier[name].append(run.id)
        return blocks

    def _run(self, participant: str, name: str, earlier: list[str]) -> Run:
        """`earlier` are the ids of this method's runs in the sessions before, which it will go on from."""
        length = self.protocol.practice.trials if name == _PRACTICE else self.protocol.trials
        extra = {"study": self.name, "alpha": self._alpha} | ({"earlier": list(earlier)} if earlier else {})
        return new_run(participant, self.game, self._first_state(name), length, **extra)
