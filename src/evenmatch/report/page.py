"""A report as one self-contained HTML file."""

import base64
import collections
import contextlib
import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import jinja2
import matplotlib as mpl
from matplotlib.figure import Figure

from evenmatch.core.files import replace_file
from evenmatch.report.labels import fonts

BAND_COLOUR = "#2e9e5b"
MARKERS = "osD^vP*X<>"

_STYLE: dict[Any, Any] = {
    "text.parse_math": False,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "font.size": 9,
    "legend.frameon": False,
    "svg.hashsalt": "evenmatch",
}


@contextlib.contextmanager
def styled() -> Iterator[None]:
    """Draw and save figures inside this. It keeps a user's $ as text."""
    with mpl.rc_context(_STYLE | {"font.family": fonts()}):
        yield


def image(figure: Figure, kind: str = "png") -> bytes:
    """The same figure gives the same bytes."""
    data, metadata = io.BytesIO(), {"png": {"Software": None}, "svg": {"Date": None}}.get(kind)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", r"Glyph \d+ .* missing from|Matplotlib currently does not support")
        figure.savefig(data, format=kind, dpi=130, metadata=metadata)
    return data.getvalue()


class Page:
    """Blocks appear in the order in which they are added. All text is escaped."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._blocks: list[dict[str, Any]] = []
        self._counts = collections.Counter[str]()

    def numbered(self, kind: str, caption: str) -> str:
        """The caption of the next "Table" or "Figure"."""
        self._counts[kind] += 1
        return f"{kind} {self._counts[kind]}. {caption}"

    def heading(self, text: str) -> None:
        self._blocks.append({"kind": "heading", "text": text})

    def text(self, text: str, warning: bool = False) -> None:
        self._blocks.append({"kind": "text", "text": text, "warning": warning})

    def figure(self, figure: Figure, caption: str, svg: Path | None = None) -> None:
        """With `svg`, the figure is also saved there."""
        if svg:
            replace_file(svg, image(figure, "svg"))
        self._blocks.append({"kind": "figure", "png": base64.b64encode(image(figure)).decode(), "text": caption})

    def table(self, headings: Sequence[str], rows: Sequence[Sequence[str]], labels: int = 1, caption: str = "") -> None:
        """The first `labels` columns are text, and the rest figures. A table with a `caption` is numbered."""
        if caption:
            self._blocks.append({"kind": "caption", "text": self.numbered("Table", caption)})
        self._blocks.append({"kind": "table", "headings": headings, "rows": rows, "labels": labels})

    def terms(self, meanings: Mapping[str, str]) -> None:
        self._blocks.append({"kind": "terms", "meanings": meanings})

    def save(self, path: Path) -> None:
        templates = jinja2.Environment(loader=jinja2.PackageLoader(__package__, "."), autoescape=True)
        replace_file(path, templates.get_template("page.html").render(title=self._title, blocks=self._blocks).encode())
