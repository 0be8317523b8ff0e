"""`evenmatch evaluate`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

import evenmatch
from evenmatch import api
from evenmatch.cli import evaluate_controllers, options
from evenmatch.cli.output import json_only, print_table
from evenmatch.core.band import Band
from evenmatch.games.fight import styles
from evenmatch.report import columns

app = typer.Typer(
    help="Measure opponents or controllers.", epilog="Example: evenmatch evaluate fight", no_args_is_help=True
)

Rounds = Annotated[int, Option(min=1, metavar="N", help="Rounds for each opponent and player.")]

PlayerWins = Annotated[float | None, Option(metavar="P", help="Aim at this win rate, in place of a band.")]
Series = Annotated[int, Option(min=1, metavar="N", help="With --player-wins: rounds in a row for one player.")]


@app.command(epilog="Example: evenmatch evaluate fight --player unseen --band=-15:15 --report report.html")
def fight(
    opponent: Annotated[
        list[str] | None,
        Option(
            metavar="NAME|FILE",
            help="Repeatable. [default: fight, and the baselines idle, random and rubber-band]",
        ),
    ] = None,
    player: Annotated[
        list[str] | None,
        Option(
            metavar="NAME|FILE|module:Class",
            help=f"A style, a group of styles ({', '.join(styles.GROUPS)}), an opponent, or your class. "
            "Repeatable. [default: paper]",
        ),
    ] = None,
    band: options.JudgedBand = None,
    player_wins: PlayerWins = None,
    series: Series = 20,
    rounds: Rounds = 100,
    run_in: Annotated[float, Option(metavar="SECONDS", help="Leave the start of each round out of BCM.")] = 0,
    stamina: options.Stamina = False,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Play rounds of the fight against simulated players."""
    with json_only(as_json) as print_json:
        results = api.evaluate_fight(
            opponent or (),
            options.players(player),
            band=band,
            player_wins=player_wins,
            series=series,
            rounds=rounds,
            run_in=run_in,
            stamina=stamina,
            report=report,
            seed=seed,
        )
        title = columns.title("The fight", results[0], player_wins)
        for unseen, note in ((False, ""), (True, ", in styles kept out of training")):
            if part := [result for result in results if result["unseen"] == unseen]:
                print_table(title + note, part, columns.of_opponents(part))
        _wrote(report)
        print_json({"band": results[0]["band"], "player_wins": player_wins, "results": results})


def _wrote(report: Path | None) -> None:
    if report:
        print(f"Wrote {report}.")


for _command, _example in (
    (evaluate_controllers.recall, "--controller recall.policy --controller fixed"),
    (evaluate_controllers.task, "--controller auto --controller rule2 --report report.html"),
    (evaluate_controllers.log, "trials.csv --difficulty-column length --score-column right --out-of length"),
    (evaluate_controllers.items, "--items 500 --chance 0.25"),
    (evaluate_controllers.knobs, "--no-cause"),
    (evaluate_controllers.forecasts, "answers.csv --item-column question --report calibration.html"),
):
    app.command(epilog=f"Example: evenmatch evaluate {_command.__name__} {_example}")(_command)


@app.command(
    epilog="Example: evenmatch evaluate custom --env boxing:make_env --lead boxing:lead --opponent boxer.policy"
)
def custom(
    env: options.Env,
    opponent: Annotated[
        list[str] | None,
        Option(metavar="idle|random|FILE", help="Repeatable. [default: idle and random]"),
    ] = None,
    band: options.JudgedBand = None,
    lead: options.LeadFunction = None,
    lead_range: options.LeadRange = None,
    agent: options.Agent = None,
    player: Annotated[
        list[str] | None,
        Option(
            metavar="random|self|FILE|module:Class",
            help="PettingZoo: who takes the other side. Repeatable. [default: random and self]",
        ),
    ] = None,
    player_wins: PlayerWins = None,
    series: Series = 20,
    rounds: Rounds = 20,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Play rounds of your own Gymnasium, PettingZoo or Godot game."""
    if lead_range and band:
        Band.of(band).inside(Band.of(lead_range), "the range of the lead")
    with json_only(as_json) as print_json:
        results = evenmatch.evaluate_opponent(
            opponent or ["idle", "random"],
            **options.users_game(env, lead, agent, player),
            band=band,
            player_wins=player_wins,
            series=series,
            rounds=rounds,
            report=report,
            seed=seed,
        )
        each = [one for result in results for one in result["players"]]
        print_table(columns.title(env, each[0], player_wins), each, columns.of_opponents(each))
        _wrote(report)
        print_json({"player_wins": player_wins, "results": results})
