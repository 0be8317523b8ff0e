"""What `evenmatch reproduce`, `sweep` and the `study` commands print."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from evenmatch.cli.command import Call
from evenmatch.cli.output import print_rows, print_table, print_written

_PRINTED_TESTS = {
    "friedman": "Friedman tests",
    "paired_t": "Paired t-tests",
    "welch_anova": "Welch's ANOVA",
    "welch_t": "Welch's t-tests",
    "change_t": "Change from the first session to the last",
}


def reproduce(call: Call, **given: Any) -> Any:
    from evenmatch.research.experiments.claims import table

    found = call(**given)
    print_rows("A quick run, too short to judge by" if given["quick"] else "Claims", *table(found.claims), labels=3)
    print_written(found.report)
    return {"claims": found.claims, **found.details, "report": str(found.report)}


def sweep(call: Call, **given: Any) -> Any:
    found = call(**given)
    setting = ("band", "players", "reward") if found.game == "fight" else ("band", "reward")
    title = "Best first, against simulated players, with 95% intervals over seeds"
    print_table(title, found.results, (*setting, "policy", *found.measures))
    return {"results": found.results}


def new_study(call: Call, **given: Any) -> None:
    print_written(", ".join(map(str, call(**given))))
    print(f"Put your own consent text in it, then: evenmatch study run {given['protocol']}")


def export_study(call: Call, **given: Any) -> None:
    _print_tables(call(**given))


def report_study(call: Call, **given: Any) -> Any:
    from evenmatch.research.study.report import SIMULATED
    from evenmatch.research.study.report_tables import tests_table

    found = call(**given)
    _print_tables(found.tables)
    for test, title in _PRINTED_TESTS.items():
        has_many_pairs = test == "welch_t" and len(found.methods) > 2  # The report has those.
        if (table := tests_table(found.tests, test)).rows and not has_many_pairs:
            print_rows(title, *table)
    for note in (*found.notes, *found.warnings):
        print(note)
    if found.simulated:
        print(SIMULATED)
    print_written(found.report)
    kept = ("participants", "methods", "simulated", "tests", "notes")
    return {name: getattr(found, name) for name in kept} | {"report": str(found.report)}


def power(call: Call, **given: Any) -> Any:
    found = call(**given)
    each = f", {found.per_group:,} in each group" if found.per_group else ""
    print(f"{found.participants:,} participants must finish{each}.")
    if given["dropout"]:
        print(f"If {given['dropout']:.0%} drop out, recruit {found.recruit:,}.")
    print(
        f"{_PRINTED_TESTS[found.test]} found an effect of {given['effect']:g} in {found.power:.1%} of "
        f"{found.studies:,} simulated studies of that size, and in {found.false_positives:.1%} where there was none."
    )
    print("This is for one measure that you name beforehand. For any of N measures, divide --alpha by N.")
    return vars(found)


def _print_tables(rows_by_file: Mapping[Path, int]) -> None:
    for path, rows in rows_by_file.items():
        print(f"Wrote {path}: {rows:,} rows.")
