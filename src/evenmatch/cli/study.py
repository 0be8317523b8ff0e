"""`evenmatch study`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from evenmatch import api
from evenmatch.cli import log_options as flags
from evenmatch.cli import options, serve
from evenmatch.cli.output import json_only, print_rows

app = typer.Typer(
    help="Run a within-subject study.", epilog="Example: evenmatch study new memory.toml", no_args_is_help=True
)

ProtocolFile = Annotated[Path, Argument(metavar="PROTOCOL", help="The study's TOML file.")]
Db = Annotated[str | None, Option(metavar="URL", help="SQLite or PostgreSQL. [default: the protocol's]")]
Folder = Annotated[Path, Option("--out", metavar="DIR", help="The folder to write into.")]
Pilots = Annotated[bool, Option("--pilots", help="Take the pilots, in place of the real participants.")]


@app.command(epilog="Example: evenmatch study new memory.toml")
def new(protocol: ProtocolFile) -> None:
    """Write a commented protocol, which is the paper's until you edit it, and its questionnaires."""
    print(f"Wrote {', '.join(map(str, api.new_study(protocol)))}.")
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

    def on_ready(server: api.RunningServer) -> None:
        yours = f"For you:          {server.url}researcher (any user name, and the token as password)"
        theirs = f"For participants: {server.participant_url} (with each person's own id in place of ID)"
        serve.announce(server, theirs, f"For a pilot:      {server.pilot_url}", yours)

    api.serve(
        host=host,
        port=port,
        db=db or None,
        workers=workers,
        origins=origins or (),
        opponents=serve.named_files(opponent),
        controllers=serve.named_files(controller),
        rate=rate,
        protocol=protocol,
        on_ready=on_ready,
    )


@app.command(epilog="Example: evenmatch study export memory.toml --out tables")
def export(protocol: ProtocolFile, out: Folder, db: Db = None, pilots: Pilots = False) -> None:
    """Write the data so far as tidy CSV."""
    _print_written(api.export_study(protocol, out, db=db, pilots=pilots))


@app.command(epilog="Example: evenmatch study analyze trials.csv --answers answers.csv --out report")
def analyze(
    sources: Annotated[list[str], Argument(metavar="PROTOCOL|TRIALS...", help="A protocol, or long tables of trials.")],
    out: Folder,
    answers: Annotated[list[str] | None, Option(metavar="TABLE", help="Questionnaires, long or wide.")] = None,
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
    encoding: flags.Encoding = None,
    as_json: options.Json = False,
) -> None:
    """Write one HTML report with the paper's tables and figures, and the figures as SVG."""
    columns = flags.columns(locals())
    found = api.analyze_study(
        sources,
        out,
        answers=answers,
        db=db,
        pilots=pilots,
        band=band,
        columns=columns,
        method_column=method_column,
        trial_column=trial_column,
    )
    _print_report(found, as_json)


@app.command(epilog="Example: evenmatch study simulate memory.toml --out dry-run")
def simulate(
    protocol: ProtocolFile,
    out: Folder,
    participants: Annotated[int, Option(min=2, max=10_000, metavar="N", help="How many.")] = 52,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Try a protocol from end to end with simulated participants. Your study's own database is not touched."""
    _print_report(api.simulate_study(protocol, out, participants=participants, seed=seed), as_json)


def _print_written(tables: dict[Path, int]) -> None:
    for path, rows in tables.items():
        print(f"Wrote {path}: {rows:,} rows.")


def _print_report(found: api.StudyReport, as_json: bool) -> None:
    from evenmatch.research.study.report import SIMULATED
    from evenmatch.research.study.report_tables import tests_table

    with json_only(as_json) as print_json:
        _print_written(found.tables)
        for test, title in (("friedman", "Friedman tests"), ("paired_t", "Paired t-tests")):
            if (table := tests_table(found.tests, test)).rows:
                print_rows(title, *table)
        print(*found.notes, *found.warnings, *[SIMULATED] * found.simulated, f"Wrote {found.report}.", sep="\n")
        kept = ("participants", "methods", "simulated", "tests", "notes")
        print_json({name: getattr(found, name) for name in kept} | {"report": str(found.report)})
