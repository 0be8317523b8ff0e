"""The `evenmatch` command: parsing and printing around `evenmatch.api`. Help loads no heavy library."""

import io
import sys

import typer

import evenmatch
from evenmatch import api
from evenmatch.cli import evaluate, fit, research, serve, ship, train
from evenmatch.cli.command import add_command
from evenmatch.core.errors import InputError


def _group(name: str, summary: str, example: str) -> typer.Typer:
    group = typer.Typer(name=name, help=summary, epilog=f"Example: evenmatch {name} {example}", no_args_is_help=True)
    app.add_typer(group)
    return group


app = typer.Typer(
    name="",
    help="Keep each player inside a band of challenge.",
    epilog="Example: evenmatch play",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
add_command(app, "play --opponent mine=fight.policy", api.serve, serve.play, omit=["protocol"])
add_command(app, "serve --port 8080 --db sqlite:///games.db", api.serve, serve.serve, omit=["protocol"])
add_command(app, "simulate quiz.toml --players 1000", api.simulate, serve.simulate)
add_command(app, "relearn quiz.toml --without bot1 --without bot2", api.relearn, serve.relearn)
add_command(app, "fit trials.csv --difficulty-column level --out players.fit", api.fit_game, fit.fit)
add_command(app, "reproduce noblega --quick --out noblega", api.reproduce, research.reproduce)
add_command(app, "sweep grid.toml --ray 10.0.0.5:6379", api.sweep, research.sweep)
add_command(app, "export rival.policy --format kit --out rival.json", api.export, ship.export)
add_command(app, "engines godot --out addons/evenmatch", api.copy_engine_files, ship.engines)

_train = _group("train", "Train a policy.", "fight --out fight.policy")
add_command(_train, "fight --band 0:20 --out fight.policy", api.train_fight, train.train)
add_command(_train, "recall --population players.fit --from ppo --out recall.policy", api.train_recall, train.train)
add_command(_train, "task --population players.fit --from auto --out quiz.policy", api.train_task, train.train)
add_command(_train, "custom --env boxing:make_env --lead boxing:lead --out boxer.policy", api.train_custom, train.train)

# These fields of `Columns` are of use only to a command that learns a game.
_FOR_LEARNING = ("cells", "item", "topic", "knobs", "time", "time_format", "seconds", "setbacks", "cause")

_judge = _group("evaluate", "Measure opponents, controllers or bands.", "fight")
add_command(_judge, "fight --player unseen --band=-15:15 --report report.html", api.evaluate_fight, evaluate.fight)
add_command(_judge, "recall --controller recall.policy --controller fixed", api.evaluate_recall, evaluate.controllers)
add_command(_judge, "task --controller auto --controller rule2", api.evaluate_task, evaluate.controllers)
add_command(_judge, "log trials.csv --difficulty-column level", api.evaluate_log, evaluate.controllers, _FOR_LEARNING)
add_command(_judge, "items --items 500 --chance 0.25", api.evaluate_items, evaluate.controllers)
add_command(_judge, "knobs --no-cause", api.evaluate_knobs, evaluate.controllers)
add_command(_judge, "topics --family clustered", api.evaluate_topics, evaluate.controllers)
add_command(_judge, "campaign --report campaign.html", api.evaluate_campaign, evaluate.families)
add_command(_judge, "director --every 20 --report director.html", api.evaluate_director, evaluate.families)
add_command(_judge, "forecasts log.csv --item-column question", api.evaluate_forecasts, evaluate.forecasts)
add_command(
    _judge, "retention log.csv --time-column at --report what-if.html", api.evaluate_retention, evaluate.retention
)
add_command(_judge, "custom --env pong:Pong --opponent pong.policy", evenmatch.evaluate_opponent, evaluate.custom)

_study = _group("study", "Plan, run and analyse a study.", "new memory.toml")
add_command(_study, "new memory.toml", api.new_study, research.new_study)
add_command(_study, "power memory.toml --effect 0.5", api.study_power, research.power)
add_command(_study, "run memory.toml --port 8080", api.serve, serve.study, omit=["alpha", "games"])
add_command(_study, "export memory.toml --out tables", api.export_study, research.export_study)
add_command(
    _study,
    "analyze trials.csv --answers answers.csv --out report",
    api.analyze_study,
    research.report_study,
    omit=[*_FOR_LEARNING, "player_per_file"],
)
add_command(_study, "simulate memory.toml --out dry-run", api.simulate_study, research.report_study)


def main() -> None:
    """Run the command that `sys.argv` names. Bad input exits with 2 and one message."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a pipe on Windows has no α
    try:
        app(prog_name="evenmatch")
    except InputError as error:
        print(f"Error: {error}", file=sys.stderr)
        sys.exit(2)
