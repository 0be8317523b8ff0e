"""Both papers' experiments in full, as `evenmatch reproduce` runs them. Their plots go into docs/images."""

import contextlib
import html
import re
import shutil
from collections.abc import Iterator
from typing import Any

from results import BUILD, ROOT, main, row, sentence, table

from evenmatch import api
from evenmatch.research.experiments import claims


@contextlib.contextmanager
def _reproduced(paper: str, plots: dict[str, str]) -> Iterator[api.Reproduction]:
    """Finished cells are kept only until the end, so an interrupted run resumes, and the next starts afresh."""
    yield api.reproduce(paper, folder := BUILD / paper)
    for plot, name in plots.items():
        shutil.copy(folder / f"{plot}.svg", ROOT / f"docs/images/{name}.svg")
    shutil.rmtree(folder / "cells")


def _claims(found: list[dict[str, Any]]) -> None:
    headings, rows = claims.table([claim for claim in found if claim["interval"]])
    table(*headings)
    for cells in rows:
        row(*cells)


def _from_report(found: api.Reproduction, first_heading: str) -> None:
    """The first of the report's tables that begins so."""
    text = found.report.read_text(encoding="utf-8")
    text = text[text.rindex("<table>", 0, text.index(f">{first_heading}</th>")) :].partition("</table>")[0]
    headings, *rows = (re.findall(r">([^<]*)</t[hd]>", line) for line in re.findall(r"<tr>.*", text))
    table(*(heading[0].upper() + heading[1:] for heading in headings))
    for cells in rows:
        row(*map(html.unescape, cells))


def noblega() -> None:
    with _reproduced("noblega", {"figure-7": "noblega-rewards", "figure-8": "noblega-bcm"}) as found:
        _claims(found.claims)
        headline, *_ = found.details["claims_at_500000"]
        _, finding, _, figure = claims.table([headline])[1][0]
        sentence(
            f"After only 500,000 transitions, the worst case has a BCM of {figure}. The verdict is then: {finding}."
        )


def rahimi() -> None:
    with _reproduced("rahimi", {"figure-7": "rahimi", "populations": "rahimi-populations"}) as found:
        _claims(found.claims)
        _from_report(found, "reward")
        _from_report(found, "learner")


if __name__ == "__main__":
    main(noblega, rahimi)
