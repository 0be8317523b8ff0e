"""A study, from its protocol to its report. `serve` runs one."""

import secrets
import sys
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from evenmatch.api.arguments import PathLike, Sources, names_of
from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import InputError, seed_or_fresh, whole, within
from evenmatch.core.files import make_folder, replace_file, require_writable
from evenmatch.logs.columns import Columns

if TYPE_CHECKING:
    from evenmatch.research.study.power import SampleSize
    from evenmatch.research.study.tables import StudyTables

# This file marks a folder as a simulation's, which a later simulation may write over.
_MARKER = "SIMULATED.txt"
_PAPERS_PARTICIPANTS = 52
_MOST_PARTICIPANTS = 10_000


@dataclass(frozen=True)
class StudyReport:
    """The tests of a study, and the path of its HTML `report`."""

    participants: int
    """How many people are in at least one test."""
    methods: list[str]
    simulated: bool
    tests: list[dict[str, Any]]
    """Each has its `test`, `measure`, `groups`, `n`, `statistic` and `p`; and, if it could be made, an `effect`."""
    notes: list[str]
    """Who was left out of what, by id, and what had to be assumed. The report names nobody."""
    warnings: tuple[str, ...]
    report: Path
    tables: dict[Path, int] = field(default_factory=dict)
    """The CSV files that a simulation wrote, with their numbers of rows."""


def new_study(protocol: PathLike) -> list[Path]:
    """Write a commented protocol, which is Rahimi et al.'s until you edit it, and its questionnaires beside it.

    Args:
        protocol: The TOML file to write.

    Returns:
        The files' paths.

    Raises:
        InputError: If any of them exists, or cannot be written.
    """
    from evenmatch.research.study.protocol import write_new_protocol

    require_writable(Path(protocol))
    return write_new_protocol(Path(protocol))


def study_power(
    protocol: PathLike, effect: float, *, power: float = 0.8, alpha: float = 0.05, dropout: float = 0.0, seed: int = 0
) -> "SampleSize":
    """Find how many people a protocol needs, by simulating its test of one measure.

    Args:
        protocol: The study's TOML file.
        effect: The least difference of two methods that matters, in standard deviations: of people between subjects
            (Cohen's d), or of their differences within (dz).
        power: The chance of finding it.
        alpha: The p below which a difference counts as found.
        dropout: The share of those who enrol who will not finish.
        seed: The same seed gives the same result.

    Raises:
        InputError: For a bad protocol or number.
    """
    from evenmatch.research.study.power import sample_size
    from evenmatch.research.study.protocol import load_protocol

    effect, alpha = (
        abs(within(effect, "the effect, in standard deviations,", -10, 10)),
        within(alpha, "alpha", 1e-6, 0.3),
    )
    power, dropout = within(power, "the power", 0.5, 0.999), within(dropout, "the share who drop out", 0, 0.95)
    return sample_size(load_protocol(Path(protocol)), effect, power, alpha, dropout, seed_or_fresh(seed))


def export_study(protocol: PathLike, out: PathLike, *, db: str | None = None, pilots: bool = False) -> dict[Path, int]:
    """Write a study's data so far as tidy CSV.

    Args:
        protocol: The study's TOML file.
        out: The folder to write into.
        db: A SQLite or PostgreSQL URL. By default, the protocol's.
        pilots: Take the pilots, in place of the real participants.

    Returns:
        Each file's number of rows, by its path.

    Raises:
        InputError: If the protocol or the database cannot be read.
    """
    from evenmatch.research.study.export import COLUMNS, stored
    from evenmatch.research.study.protocol import load_protocol

    with stored(load_protocol(Path(protocol)), db, pilots) as found:
        make_folder(Path(out))
        for name in COLUMNS:
            replace_file(Path(out, f"{name}.csv"), found.as_csv(name))
    return {Path(out, f"{name}.csv"): rows for name, rows in found.written.items()}


def analyze_study(
    sources: Sources,
    out: PathLike,
    *,
    answers: Sources | None = None,
    db: str | None = None,
    pilots: bool = False,
    band: BandLike | None = None,
    columns: Columns | None = None,
    method_column: str | None = None,
    trial_column: str | None = None,
) -> StudyReport:
    """Write one HTML report with a study's tests, tables and figures, and the figures as SVG.

    Args:
        sources: A protocol, whose study is read from its database; or long tables of trials.
        out: The folder to write into.
        answers: Questionnaires: tables of participant and method, with component and value, or with a column for each
            component or item.
        db: A SQLite or PostgreSQL URL. By default, the protocol's.
        pilots: Take the pilots, in place of the real participants.
        band: Draw this band. By default, the protocol's.
        columns: How to read tables of trials.
        method_column: The condition.
        trial_column: The trial's number.

    Raises:
        InputError: For data that cannot be read, or a design that is partly within subjects and partly between.
    """
    from evenmatch.research.study.protocol import load_protocol
    from evenmatch.research.study.stored import read_stored
    from evenmatch.research.study.tables import read_study
    from evenmatch.store.play_logs import read_table

    names = names_of(sources)
    columns = (columns or Columns()).checked()
    given = read_table(names_of(answers), encoding=columns.encoding) if answers else None
    drawn = Band.of(band) if band else None
    if len(names) == 1 and Path(names[0]).suffix.lower() == ".toml":
        tables = read_stored(load_protocol(Path(names[0])), db, pilots, given, columns)
    elif db or pilots:
        raise InputError("--db and --pilots go with a protocol, whose name ends in .toml")
    else:
        tables = read_study(read_table(names, encoding=columns.encoding), given, columns, method_column, trial_column)
    return _report(replace(tables, band=drawn or tables.band), Path(out))


def simulate_study(
    protocol: PathLike, out: PathLike, *, participants: int = _PAPERS_PARTICIPANTS, seed: int = 0
) -> StudyReport:
    """Try a protocol from end to end with simulated participants. Your study's own database is not touched.

    Args:
        protocol: The study's TOML file.
        out: A folder for the tables and the report, whose tests say nothing of people.
        participants: How many simulated participants.
        seed: The same seed gives the same result.

    Raises:
        InputError: For a bad protocol, or if `out` holds files that are not from a simulation.
    """
    from concurrent.futures import ThreadPoolExecutor

    from evenmatch.research.study.protocol import load_protocol
    from evenmatch.research.study.simulation import SimulatedParticipant
    from evenmatch.research.study.stored import read_stored
    from evenmatch.server.app import Settings, create_app
    from evenmatch.server.running import in_a_thread
    from evenmatch.store.database import sqlite_url

    protocol, out = Path(protocol), Path(out)
    loaded = load_protocol(protocol)
    seed = seed_or_fresh(seed)
    numbers = range(1, whole(participants, "the number of participants", 2, _MOST_PARTICIPANTS) + 1)
    if out.is_dir() and any(out.iterdir()) and not (out / _MARKER).exists():
        raise InputError(f"{out} holds files that are not from a simulation: choose another folder")
    with tempfile.TemporaryDirectory() as folder:
        db = sqlite_url(Path(folder, "simulated.db"))
        settings = Settings(db=db, token=secrets.token_hex(), rate=sys.maxsize, protocol=protocol, simulation_seed=seed)
        # Fights take real time, so many play at once. Otherwise one at a time keeps the orders repeatable.
        at_once = _PAPERS_PARTICIPANTS if loaded.task == "fight" else 1
        with in_a_thread(create_app(settings)) as url, ThreadPoolExecutor(at_once) as pool:
            list(pool.map(lambda number: SimulatedParticipant(url, loaded, number, seed).take_part(), numbers))
        tables = read_stored(loaded, db, False, None, Columns())
        written = export_study(protocol, out, db=db)
    (out / _MARKER).write_text("Everything in this folder comes from simulated participants.\n")
    return replace(_report(tables, out), tables=written)


def _report(tables: "StudyTables", out: Path) -> StudyReport:
    from evenmatch.research.study.analysis import analyse
    from evenmatch.research.study.ids import listed
    from evenmatch.research.study.report import write_report

    found = analyse(tables)
    make_folder(out)
    left_out = [f"In no test, since they {why}: {listed(people)}." for why, people in found.left_out.items()]
    notes = [*tables.notes, *left_out, *map(str, found.omissions)]
    path = write_report(out, tables, found)
    return StudyReport(found.participants, found.methods, found.simulated, found.tests, notes, tables.warnings, path)
