"""A study's protocol, as the researcher writes it. templates/protocol.toml explains each setting."""

from datetime import timedelta
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import quote

from pydantic import Field, model_validator

from evenmatch.core.errors import InputError
from evenmatch.core.files import replace_file
from evenmatch.research.study.files import Name, Section, read_toml
from evenmatch.store.database import sqlite_url
from evenmatch.store.studies import Participant
from evenmatch.store.tables import now

COMPLETE, ACTIVE, DROPPED_OUT = STATUSES = "complete", "active", "dropped out"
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


class Practice(Adaptation):
    trials: int = Field(default=0, ge=0, le=10_000, strict=True)


class Protocol(Section):
    path: Path
    name: Name
    title: str = "A study"
    consent: str = Field(min_length=1)
    instructions: str = ""
    thanks: str = "Thank you for taking part."
    task: str = "recall"
    trials: int = Field(20, ge=1, le=10_000, strict=True)
    band: list[float] | str | None = None
    scale: list[float] | None = None
    levels: list[int | float | str] | None = None
    alpha: list[float] | None = None
    order: Literal["random", "counterbalanced"] = "random"
    questionnaire: str | None = None
    max_participants: int | None = Field(None, ge=1, strict=True)
    dropout_minutes: float = Field(30, gt=0, le=10**7)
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
        return self

    def beside(self, name: str) -> Path:
        """A file that the protocol names."""
        return self.path.parent / Path(name).expanduser()

    @property
    def task_is_elsewhere(self) -> bool:
        return self.task.startswith(_WEB)

    @property
    def db(self) -> str:
        name = self.database or f"{self.path.stem}.db"
        return name if "://" in name else sqlite_url(self.beside(name))

    def redirect_for(self, participant: str) -> str | None:
        return self.redirect and self.redirect.replace("{participant}", quote(participant, safe=""))

    def status(self, person: Participant) -> str:
        if person.due is None:
            return COMPLETE
        return ACTIVE if now() - person.last_seen < timedelta(minutes=self.dropout_minutes) else DROPPED_OUT


def load_protocol(path: Path) -> Protocol:
    return read_toml(path, Protocol, path=path)


def write_new_protocol(path: Path) -> list[Path]:
    """The paper's protocol, our questionnaire, and the form for the in-game GEQ. No file is overwritten."""
    files = {
        "protocol": path,
        "questions": path.with_name(f"{path.stem}-questions.toml"),
        "geq": path.with_name(f"{path.stem}-geq.toml"),
    }
    for file in (file for file in files.values() if file.exists()):
        raise InputError(f"{file} exists already, and is left as it is: choose another name")
    stem = path.stem.replace("\\", "\\\\").replace('"', '\\"')
    for template, file in files.items():
        text = (Path(__file__).with_name("templates") / f"{template}.toml").read_text(encoding="utf-8")
        replace_file(file, text.replace("STEM", stem).encode())
    return list(files.values())
