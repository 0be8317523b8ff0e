"""A study's protocol, as the researcher writes it. templates/protocol.toml explains each setting."""

import os
import re
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any, ClassVar, Literal, Self
from urllib.parse import quote

from pydantic import Field, model_validator

from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.research.study.files import Count, Name, Section, read_toml
from evenmatch.research.study.ids import is_placeholder
from evenmatch.store import tables
from evenmatch.store.database import sqlite_url
from evenmatch.store.runs import TASK
from evenmatch.store.studies import Participant

COMPLETE, ACTIVE, DROPPED_OUT = STATUSES = "complete", "active", "dropped out"
WITHDRAWN = "withdrawn"
GAMES = ("recall", "fight")
_WEB = ("http://", "https://")


class Adaptation(Section):
    """A controller, or in the fight an opponent, and how it is set."""

    controller: str | None = None
    opponent: str | None = None
    band: list[float] | str | None = None
    player_wins: float | None = None
    start: int | float | str | None = None
    settings: dict[str, Any] = Field(default_factory=dict)


class Method(Adaptation):
    name: Name
    yoked_to: str | None = None


class Practice(Adaptation):
    trials: Count = Field(default=0, ge=0, le=10_000)


class Protocol(Section):
    PRACTICE: ClassVar[str] = ""
    """The practice's key among the methods, none of which can have an empty name."""

    path: Path
    name: Name
    title: str = "A study"
    consent: str = Field(min_length=1)
    instructions: str = ""
    thanks: str = "Thank you for taking part."
    task: str = "recall"
    trials: Count = Field(20, ge=1, le=10_000)
    band: list[float] | str | None = None
    scale: list[float] | None = None
    levels: list[int | float | str] | None = None
    alpha: list[float] | None = None
    design: Literal["within", "between"] = "within"
    sessions: Count = Field(1, ge=1, le=100)
    hours_between_sessions: float = Field(16, ge=0, le=10**5)
    order: Literal["random", "counterbalanced"] = "random"
    questionnaire: str | None = None
    max_participants: Count | None = Field(None, ge=1)
    dropout_minutes: float = Field(30, gt=0, le=10**7)
    dropout_days: float = Field(7, gt=0, le=10**4)
    id_parameter: Name = "participant"
    redirect: str | None = None
    database: str | None = None
    practice: Practice = Practice()
    methods: list[Method] = Field(min_length=1, max_length=20)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if len({method.name.casefold() for method in self.methods}) < len(self.methods):
            raise ValueError("each method needs a name of its own")
        if self.redirect is not None and not self.redirect.startswith(_WEB):
            raise ValueError("redirect must start with https:// or http://")
        if self.task in GAMES and (self.scale or self.levels):
            raise ValueError("scale and levels are for a task page of your own")
        if self.alpha and self.task != "recall":
            raise ValueError("alpha is for the memory game")
        for method in self.methods:
            if method.yoked_to is not None:
                self._require_a_yoke(method)
        return self

    def _require_a_yoke(self, method: Method) -> None:
        if not self.is_between:
            raise ValueError('yoked_to needs design = "between", so that the first participants can be the partners')
        if self.task == "fight":
            raise ValueError("a fight has no difficulties to replay, so it takes no yoked_to")
        if method.yoked_to not in (sources := [one.name for one in self.methods if one.yoked_to is None]):
            raise ValueError(f"{method.name} must be yoked to a method that is not: {', '.join(sources) or 'add one'}")
        if own := method.model_fields_set - {"name", "yoked_to"}:
            raise ValueError(f"{method.name} replays another method's difficulties, so it takes no {min(own)}")

    @property
    def is_between(self) -> bool:
        return self.design == "between"

    @property
    def yoked(self) -> dict[str, str]:
        """The method that each yoked one replays."""
        return {method.name: method.yoked_to for method in self.methods if method.yoked_to}

    def beside(self, name: str) -> Path:
        """Return the path of a file that the protocol names, which is relative to the protocol's own."""
        return self.path.parent / os.path.expanduser(name)  # noqa: PTH111 (a Path's raises for an unknown user)

    @property
    def game(self) -> str:
        return self.task if self.task in GAMES else TASK

    @property
    def adaptations(self) -> dict[str, Adaptation]:
        """The settings of each method, by its name; and of any practice, under `PRACTICE`."""
        ways: dict[str, Adaptation] = {method.name: method for method in self.methods}
        return ways | ({self.PRACTICE: self.practice} if self.practice.trials else {})

    @property
    def task_is_elsewhere(self) -> bool:
        return self.task.startswith(_WEB)

    @property
    def db(self) -> str:
        name = self.database or f"{self.path.stem}.db"
        return name if "://" in name else sqlite_url(self.beside(name))

    def redirect_for(self, person: Participant) -> str | None:
        """Return the redirect, with this person's id and their link's parameters in place of {participant} and {NAME}.

        A parameter that their link lacked, or that was never filled in, is left empty.
        """
        known = {name: value for name, value in (person.link or {}).items() if not is_placeholder(value, name)}
        known |= dict.fromkeys(("participant", self.id_parameter), person.participant)
        return self.redirect and re.sub(
            r'\{([^{}"]+)\}', lambda name: quote(known.get(name[1], ""), safe=""), self.redirect
        )

    def on_leaving(self, message: str) -> str:
        """Complete a message to someone who will not finish. On Prolific they hold a place until they give it back."""
        on_prolific = "prolific" in f"{self.id_parameter} {self.redirect}".casefold()
        return message + " Please go back to Prolific, and return your submission." * on_prolific

    def silent_since(self, has_had_a_session: bool) -> datetime:
        """Return the time after which someone who is unfinished must have been seen, or else has dropped out."""
        if has_had_a_session:
            return tables.now() - timedelta(days=self.dropout_days, hours=self.hours_between_sessions)
        return tables.now() - timedelta(minutes=self.dropout_minutes)

    def status(self, person: Participant) -> str:
        if person.due is None:
            return COMPLETE
        return ACTIVE if person.last_seen > self.silent_since(person.due.session > 1) else DROPPED_OUT


def load_protocol(path: Path) -> Protocol:
    return read_toml(path, Protocol, path=path)


def write_new_protocol(path: Path) -> list[Path]:
    """Write the paper's protocol, our questionnaire and the form for the in-game GEQ. No file is overwritten."""
    files = {
        "protocol": path,
        "questions": path.with_name(f"{path.stem}-questions.toml"),
        "geq": path.with_name(f"{path.stem}-geq.toml"),
    }
    if existing := [file for file in files.values() if file.exists()]:
        raise InputError(f"{existing[0]} exists already, and is left as it is: choose another name")
    stem = path.stem.replace("\\", "\\\\").replace('"', '\\"')
    for template, file in files.items():
        text = (Path(__file__).with_name("templates") / f"{template}.toml").read_text(encoding="utf-8")
        replace_file(file, text.replace("STEM", stem).encode())
    return list(files.values())
