"""The `evenmatch` command. Each subcommand imports what it needs when it runs, so that help is quick."""

import io
import sys

import typer

from evenmatch.cli import evaluate, experiments, export, fit, serve, study, train
from evenmatch.core.errors import InputError

app = typer.Typer(
    help="Keep each player inside a band of challenge.",
    epilog="Example: evenmatch play",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command(
    "play",
    help="Run the server, and open both games in a browser.",
    epilog="Example: evenmatch play --opponent mine=fight.policy",
)(serve.serve)
app.command("serve", help="Run the server.", epilog="Example: evenmatch serve --port 8080 --db sqlite:///games.db")(
    serve.serve
)
app.command(epilog="Example: evenmatch simulate quiz.toml --players 1000")(serve.simulate)
app.command(epilog="Example: evenmatch relearn quiz.toml --without bot1 --without bot2")(serve.relearn)
app.command(epilog="Example: evenmatch fit trials.csv --difficulty-column level --out players.fit")(fit.fit)
app.command(epilog="Example: evenmatch reproduce noblega --quick --out noblega")(experiments.reproduce)
app.command(epilog="Example: evenmatch sweep grid.toml --ray 10.0.0.5:6379")(experiments.sweep)
app.command(epilog="Example: evenmatch export fight.policy --format unity --out fight.onnx")(export.export)
app.command(epilog="Example: evenmatch engines godot --out addons/evenmatch")(export.engines)
app.add_typer(train.app, name="train")
app.add_typer(evaluate.app, name="evaluate")
app.add_typer(study.app, name="study")


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows has no α
    try:
        app(prog_name="evenmatch")
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
