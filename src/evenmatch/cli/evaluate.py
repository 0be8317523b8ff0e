"""`evenmatch evaluate`."""

from typing import Annotated

import typer
from typer import Option

from evenmatch import registry
from evenmatch.cli import evaluate_controllers, options
from evenmatch.cli.output import json_only, print_table
from evenmatch.core.band import Band
from evenmatch.core.files import require_writable
from evenmatch.games.fight import evaluation, sides, styles
from evenmatch.report import columns

app = typer.Typer(
    help="Measure opponents or controllers.", epilog="Example: evenmatch evaluate fight", no_args_is_help=True
)

Rounds = Annotated[int, Option(min=1, metavar="N", help="Rounds for each opponent and player.")]

_TRACES = 6
_GROUPS = {
    "paper": styles.PAPER,
    "training": styles.TRAINING,
    "unseen": styles.UNSEEN,
    "degenerate": styles.DEGENERATE,
}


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
            help=f"A style, a group of styles ({', '.join(_GROUPS)}), an opponent, or your class. "
            "Repeatable. [default: paper]",
        ),
    ] = None,
    band: options.JudgedBand = None,
    player_wins: Annotated[float | None, Option(metavar="P", help="Aim at this win rate, in place of a band.")] = None,
    series: Annotated[int, Option(min=1, metavar="N", help="With --player-wins: rounds in a row for one player.")] = 20,
    rounds: Rounds = 100,
    run_in: Annotated[float, Option(metavar="SECONDS", help="Leave the start of each round out of BCM.")] = 0,
    stamina: options.Stamina = False,
    report: options.Report = None,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Play rounds of the fight against simulated players."""
    opponents = {name: registry.fight_strategy(name) for name in opponent or ("fight", *registry.BASELINES)}
    usual = next(iter(opponents.values())).header.band if player_wins is None else None
    match = evaluation.Match(
        usual if band is None else Band.of(band), player_wins, rounds, series, run_in, stamina, seed
    )
    for strategy in opponents.values():
        match.check(strategy)
    if report:
        require_writable(report)
    with json_only(as_json) as print_json:
        names = [name for text in player or ["paper"] for name in _GROUPS.get(text, [text])]
        players = {name: _player(name) for name in names}
        results, traces = [], {}
        for name, strategy in opponents.items():
            for player_name, one_player in players.items():
                played = evaluation.play_match(strategy, one_player, match)
                labels = {"opponent": name, "version": strategy.name, "player": player_name, "rounds": rounds}
                results.append(labels | {"unseen": player_name in styles.UNSEEN} | evaluation.summary(played, run_in))
                traces[name, player_name] = played[:_TRACES]
        aim = f"band {match.band}" if match.band else f"aiming at a player win rate of {player_wins:g}"
        title = f"The fight, {aim}: {rounds} rounds against each simulated player"
        for unseen, note in ((False, ""), (True, ", in styles kept out of training")):
            if part := [result for result in results if result["unseen"] == unseen]:
                print_table(title + note, part, columns.FIGHT)
        if report:
            from evenmatch.report.fight import write_report

            write_report(report, title, results, traces)
            print(f"Wrote {report}.")
        print_json({"band": match.band and [*match.band], "player_wins": player_wins, "results": results})


def _player(name: str) -> sides.Player:
    if options.is_reference(name):
        return sides.from_class(options.imported(name))
    if name in styles.STYLES:
        return sides.scripted(styles.STYLES[name])
    return sides.strategic(registry.fight_strategy(name, "player", (*styles.STYLES, *_GROUPS)))


for _command, _example in (
    (evaluate_controllers.recall, "--controller recall.policy --controller fixed"),
    (evaluate_controllers.task, "--controller auto --controller rule2 --report report.html"),
    (evaluate_controllers.log, "trials.csv --difficulty-column length --score-column right --out-of length"),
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
    player: options.CustomPlayers = None,
    rounds: Rounds = 20,
    seed: options.Seed = 0,
    as_json: options.Json = False,
) -> None:
    """Play rounds of your own Gymnasium, PettingZoo or Godot game."""
    from evenmatch.opponents.custom.evaluation import BASELINES, evaluate

    known = tuple(BASELINES)
    names = opponent or known
    opponents = [(name, None) if name in known else registry.own_policy(name, "opponent", known) for name in names]
    with json_only(as_json) as print_json:
        game = options.users_game(env, lead, agent, player)
        results = evaluate(game, opponents, band, rounds, seed, Band.of(lead_range) if lead_range else None)
        print_table(f"{env}, band {Band(*results[0]['band'])}: {rounds} rounds", results, columns.CUSTOM)
        print_json({"results": results})
