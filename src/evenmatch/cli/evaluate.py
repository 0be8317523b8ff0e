"""What the `evenmatch evaluate` commands print."""

from collections.abc import Sequence
from typing import Any

from evenmatch.api.own_game import stable_name
from evenmatch.cli.command import Call
from evenmatch.cli.output import print_rows, print_table, print_written
from evenmatch.core.band import Band
from evenmatch.report import columns


def fight(call: Call, **given: Any) -> Any:
    results = call(**given)
    title = columns.title("The fight", results[0], given["player_wins"])
    for unseen, note in ((False, ""), (True, ", in styles kept out of training")):
        if part := [result for result in results if result["unseen"] == unseen]:
            print_table(title + note, part, columns.of_opponents(part))
    print_written(given["report"])
    return {"band": results[0]["band"], "player_wins": given["player_wins"], "results": results}


def custom(call: Call, policy: Sequence[str] = ("idle", "random"), lead_range: str | None = None, **given: Any) -> Any:
    """Play rounds of your own game: in Gymnasium, in PettingZoo, or in an engine.

    Args:
        policy: Policy files, "idle" or "random". By default, those two.
        lead_range: How far the lead can go. The band must lie within it.
    """
    if lead_range and given["band"]:
        Band.of(given["band"]).inside(Band.of(lead_range), "the range of the lead")
    results = call(policy, **given)
    each = [one for result in results for one in result["players"]]
    game = given["command"] or stable_name(given["make_env"]).removeprefix("evenmatch.envs:")
    print_table(columns.title(game, each[0], given["player_wins"]), each, columns.of_opponents(each))
    print_written(given["report"])
    return {"player_wins": given["player_wins"], "results": results}


def controllers(call: Call, **given: Any) -> Any:
    found = call(**given)
    results = [*found.results, found.oracle]
    print_table(found.title, results, columns.of_controllers(results))
    if "families" in found.oracle:
        print_rows("The miss in each family", *columns.by_family(results))
    print_written(given["report"])
    return {"band": [*found.band], "results": found.results, "oracle": found.oracle}


def families(call: Call, **given: Any) -> Any:
    found = call(**given)
    print_table(found.title, found.results, columns.of_controllers(found.results))
    print_rows("The miss in each family", *columns.by_family(found.results))
    print_written(given["report"])
    return {"results": found.results}


def forecasts(call: Call, **given: Any) -> Any:
    found = call(**given)
    print_table(found.title, found.results, columns.FORECASTS)
    print_written(given["report"])
    return {"results": found.results}


def retention(call: Call, **given: Any) -> Any:
    from evenmatch.report.retention import about, bands_table

    found = call(**given)
    print_rows(about(found), *bands_table(found))
    print(found.verdict, *found.warnings, sep="\n")
    print_written(given["report"])
    return vars(found)
