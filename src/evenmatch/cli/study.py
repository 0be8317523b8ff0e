"""`evenmatch study`."""

import secrets
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from evenmatch.cli import log_options as flags
from evenmatch.cli import options, serve
from evenmatch.cli.output import json_only, print_rows
from evenmatch.core.band import Band
from evenmatch.core.errors import InputError
from evenmatch.core.files import make_folder, require_writable

if TYPE_CHECKING:
    from evenmatch.research.study.tables import StudyTables

app = typer.Typer(
    help="Run a within-subject study.", epilog="Example: evenmatch study new memory.toml", no_args_is_help=True
)

_MARKER = "SIMULATED.txt"

ProtocolFile = Annotated[Path, Argument(metavar="PROTOCOL", help="The study's TOML file.")]
Db = Annotated[str | None, Option(metavar="URL", help="SQLite or PostgreSQL. [default: the protocol's]")]
Folder = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write into.")]
Pilots = Annotated[bool, Option("--pilots", help="Take the pilots, in place of the real participants.")]


@app.command(epilog="Example: evenmatch study new memory.toml")
def new(protocol: ProtocolFile) -> None:
    """Write a commented protocol, which is the paper's until you edit it, and its questionnaires."""
    from evenmatch.research.study.protocol import write_new_protocol

    require_writable(protocol)
    print(f"Wrote {', '.join(map(str, write_new_protocol(protocol)))}.")
    print(f"Put your own consent text in it, then: evenmatch study run {protocol}")


@app.command(epilog="Example: evenmatch study run memory.toml --port 8080")
def run(
    protocol: ProtocolFile,
    host: serve.Host = "127.0.0.1",
    port: serve.Port = 8000,
    db: Db = None,
    workers: serve.Workers = 1,
    origins: serve.Origins = None,
    opponent: serve.Opponents = None,
    controller: serve.Controllers = None,
    rate: serve.Rate = None,
) -> None:
    """Serve one link for all participants, and the researcher's page."""
    from evenmatch.research.study.protocol import load_protocol
    from evenmatch.server.study import pilot_code

    loaded = load_protocol(protocol)

    def announce(url: str, token: str) -> None:
        print(f"For participants: {url}study/?{loaded.id_parameter}=ID")
        print(f"For a pilot:      {url}study/?pilot={pilot_code(token)}")
        print(f"For you:          {url}researcher (any user name, and the token as password)", flush=True)

    serve.run_server(
        host, port, workers, announce, db or loaded.db, origins, opponent, controller, rate, protocol=protocol
    )


@app.command(epilog="Example: evenmatch study export memory.toml --out tables")
def export(protocol: ProtocolFile, out: Folder, db: Db = None, pilots: Pilots = False) -> None:
    """Write the data so far as tidy CSV."""
    from evenmatch.core.files import replace_file
    from evenmatch.logs.writing import as_csv
    from evenmatch.research.study.export import COLUMNS, stored
    from evenmatch.research.study.protocol import load_protocol

    found, _ = stored(load_protocol(protocol), db, pilots)
    make_folder(out)
    for name, columns in COLUMNS.items():
        replace_file(out / f"{name}.csv", as_csv(columns, found[name]))
        print(f"Wrote {out / name}.csv: {len(found[name]):,} rows.")


@app.command(epilog="Example: evenmatch study analyze trials.csv --answers answers.csv --out report")
def analyze(
    sources: Annotated[list[str], Argument(metavar="PROTOCOL|TRIALS...", help="A protocol, or long tables of trials.")],
    out: Folder,
    answers: Annotated[list[str] | None, Option(metavar="TABLE", help="participant, method, component, value.")] = None,
    db: Db = None,
    pilots: Pilots = False,
    band: Annotated[str | None, Option(metavar="LOW:HIGH", help="Draw this band. [default: the protocol's]")] = None,
    player_column: flags.PlayerColumn = None,
    method_column: Annotated[str | None, Option(metavar="COLUMN", help="The condition.")] = None,
    trial_column: Annotated[str | None, Option(metavar="COLUMN", help="The trial's number.")] = None,
    difficulty_column: flags.DifficultyColumn = None,
    score_column: flags.ScoreColumn = None,
    out_of: flags.OutOf = None,
    right: flags.Right = None,
    wrong: flags.Wrong = None,
    where: flags.Where = None,
    levels: flags.Levels = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Write one HTML report with the paper's tables and figures, and the figures as SVG."""
    from evenmatch.logs.trials import Columns
    from evenmatch.research.study.protocol import load_protocol
    from evenmatch.research.study.tables import read_stored, read_study

    named = player_column, difficulty_column, score_column, None, out_of
    columns = Columns(*named, right or (), wrong or (), where or (), flags.listed(levels))
    given, drawn = flags.read_table(answers) if answers else None, Band.of(band) if band else None
    if len(sources) == 1 and Path(sources[0]).suffix.lower() == ".toml":
        tables = read_stored(load_protocol(Path(sources[0])), db, pilots, given, columns)
    elif db or pilots:
        raise InputError("--db and --pilots go with a protocol, whose name ends in .toml")
    else:
        tables = read_study(flags.read_table(sources), given, columns, method_column, trial_column)
    _report(tables, out, drawn, seed, as_json)


def _report(tables: "StudyTables", out: Path, band: Band | None, seed: int, as_json: bool) -> None:
    from evenmatch.research.study.analysis import analyse
    from evenmatch.research.study.report import SIMULATED, tests_table, write_report

    analysis = analyse(tables, seed)
    make_folder(out)
    with json_only(as_json) as print_json:
        path = write_report(out, tables.title, analysis, band or tables.band, tables.warnings)
        for test, title in (("friedman", "Friedman tests"), ("paired_t", "Paired t-tests")):
            if (table := tests_table(analysis, test))[1]:
                print_rows(title, *table, labels=2)
        print(*analysis.notes, *tables.warnings, *[SIMULATED] * analysis.simulated, f"Wrote {path}.", sep="\n")
        kept = ("participants", "methods", "simulated", "tests", "notes")
        print_json({name: getattr(analysis, name) for name in kept} | {"report": str(path)})


@app.command(epilog="Example: evenmatch study simulate memory.toml --out dry-run")
def simulate(
    protocol: ProtocolFile,
    out: Folder,
    participants: Annotated[int, Option(min=2, max=10_000, metavar="N", help="How many.")] = 52,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Try a protocol from end to end with simulated participants. Your study's own database is not touched."""
    from evenmatch.logs.trials import Columns
    from evenmatch.research.study.protocol import load_protocol
    from evenmatch.research.study.simulation import SimulatedParticipant
    from evenmatch.research.study.tables import read_stored
    from evenmatch.server.app import Settings, create_app
    from evenmatch.server.running import in_a_thread
    from evenmatch.store.database import sqlite_url

    loaded = load_protocol(protocol)
    if out.is_dir() and any(out.iterdir()) and not (out / _MARKER).exists():
        raise InputError(f"{out} holds files that are not from a simulation: choose another folder")
    with tempfile.TemporaryDirectory() as folder:
        db = sqlite_url(Path(folder, "simulated.db"))
        served = create_app(
            Settings(db=db, token=secrets.token_hex(), rate=10**9, protocol=protocol, simulation_seed=seed)
        )
        # Fights take real time, so many play at once. Otherwise one at a time keeps the orders repeatable.
        with in_a_thread(served) as url, ThreadPoolExecutor(52 if loaded.task == "fight" else 1) as pool:
            list(pool.map(lambda n: SimulatedParticipant(url, loaded, n + 1, seed).take_part(), range(participants)))
        tables = read_stored(loaded, db, False, None, Columns())
        with json_only(as_json):
            export(protocol, out, db)
    (out / _MARKER).write_text("Everything in this folder comes from simulated participants.\n")
    _report(tables, out, None, seed, as_json)
