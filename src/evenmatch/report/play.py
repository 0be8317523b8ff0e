"""The reports of a director in an action game, and of a population in a campaign."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from evenmatch.core.arrays import Array
from evenmatch.difficulty.action import Course
from evenmatch.report import columns
from evenmatch.report.page import BAND_COLOUR, Page, styled
from evenmatch.report.populations import Rows, learned_figure, learned_table

_OF_A_DIRECTOR = {
    "miss": "The mean absolute log of a player's true rate of setbacks over the aimed one. 0.4 is a factor of 1.5.",
    "late miss": "The same, in the second half of the time.",
    "setbacks": "How many came, over the number that was aimed at.",
    "largest step": "The most that a player's dial moved in one second, as a share of it.",
    "ramp and drop": "The dial rises steadily, and falls at each setback. Its start, its rise and its fall were tuned "
    "on these very players.",
}
_OF_A_CAMPAIGN = {
    "miss": "How far a player's chance on a first try is from the middle of that level's band.",
    "tries": "How many a level takes.",
    "harder retries": "The share of retries that were made harder than the failure before them.",
    "elo": "A rating for each player and level. It is told the dial's usual effect, which the population must learn.",
    "oracle": "Knows each player's chance on each try.",
}


def _tables(title: str, results: Sequence[dict[str, Any]]) -> Page:
    page = Page(title)
    page.table(*columns.table(results, columns.of_controllers(results)))
    page.heading("The miss in each family")
    page.table(*columns.by_family(results))
    return page


def _finish(page: Page, meanings: Mapping[str, str], path: Path) -> None:
    page.heading("The measures")
    page.terms(meanings)
    page.save(path)


def write_director(
    path: Path, title: str, results: Sequence[dict[str, Any]], courses: Mapping[str, Course], families: Array
) -> None:
    """`families` has each player's. The last of the `courses` is that of a fixed dial, which is not drawn."""
    page, shown = _tables(title, results), sorted(np.unique(families, return_index=True)[1])[:3]
    with styled():
        figure = Figure(figsize=(11, 3), layout="constrained")
        misses, *panels = figure.subplots(1, 1 + len(shown))
        for name, course in list(courses.items())[:-1]:
            minutes = np.arange(len(course.dial)) / 60
            (line,) = misses.plot(minutes, np.abs(np.log(course.rate)).mean(axis=1), label=name)
            for axes, player in zip(panels, shown, strict=True):
                dial, setbacks = course.dial[:, player], course.setbacks[:, player]
                axes.plot(minutes, dial, color=line.get_color(), linewidth=1)
                axes.plot(minutes[setbacks], dial[setbacks], "x", color=line.get_color(), markersize=4)
                axes.set(title=f"The dial of one {families[player]} player", xlabel="minutes", ylim=(-0.02, 1.02))
        misses.set(title="The mean miss", xlabel="minutes", ylim=0)
        misses.legend()
        page.figure(figure, "A cross is a setback.")
    _finish(page, _OF_A_DIRECTOR, path)


def write_campaign(
    path: Path, title: str, results: Sequence[dict[str, Any]], chances: Mapping[str, Array], aims: Array, learned: Rows
) -> None:
    """`chances` are [players, levels], on first tries. `learned` is the population's report."""
    page, levels = _tables(title, results), np.arange(1, len(aims) + 1)
    with styled():
        figure = Figure(figsize=(11, 3), layout="constrained")
        for axes, name in zip(figure.subplots(1, 3, sharey=True), chances, strict=False):
            low, middle, high = np.percentile(chances[name], (10, 50, 90), axis=0)
            axes.fill_between(levels, low, high, alpha=0.2, linewidth=0)
            axes.plot(levels, middle)
            axes.plot(levels, aims, "_", color=BAND_COLOUR, markersize=9, markeredgewidth=2)
            axes.set(title=name, xlabel="level", ylim=(0, 1.02))
            axes.locator_params("x", integer=True)
        figure.axes[0].set_ylabel("the chance on a first try")
        page.figure(figure, "The median player, and eight in ten. Each level's aim is green.")
        page.heading("What the designer is shown")
        page.figure(learned_figure(learned), "The population's report, from all of its players.")
    page.table(*learned_table(learned))
    _finish(page, _OF_A_CAMPAIGN, path)
