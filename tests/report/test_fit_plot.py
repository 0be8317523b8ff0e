import itertools

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.fitting.summary import Responses
from evenmatch.report import labels
from evenmatch.report.fit import fit_figure
from evenmatch.report.page import image, styled

LEVELS = ["very easy indeed", "rather easy", "normal", "challenging", "nightmarishly hard", "impossible"]


def figure_of(names, units, ends=(0, 5)):
    rng, traits = np.random.default_rng(0), {"slope": 8, "lapse": 0.02, "drift": 0}
    people = [{"player": name, "trials": 12, "skill": rng.random(), **traits} for name in names]
    fit = FittedPlayers(units=units, harder="up", floor=0, ceiling=1, items=1, settles=1, people=people)
    difficulty = np.tile((np.geomspace if "log" in units else np.linspace)(*ends, 6), 2 * len(names))
    return fit_figure(fit, Responses(np.repeat(names, 12), rng.integers(2, size=len(difficulty))), difficulty, ends)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("names", [["山田太郎"], list("abcde")], ids=len)
def test_every_label_can_be_read(names):
    with styled():
        FigureCanvasAgg(figure := figure_of(names, {"levels": LEVELS})).draw()
    boxes = [axes.get_window_extent() for axes in figure.axes]
    assert not any(figure.legends[0].get_window_extent().overlaps(box) for box in boxes)
    for axes, box in zip(figure.axes, boxes, strict=True):
        ticks = [label.get_window_extent() for label in axes.get_xticklabels()]
        assert ticks or any(other.y1 < box.y0 and other.x0 == pytest.approx(box.x0) for other in boxes)
        assert not any(one.overlaps(other) for one, other in itertools.pairwise(ticks))


def test_on_a_log_scale_the_curves_middle_is_at_the_skill():
    axes = (figure := figure_of(["a"], {"scale": [100, 0.01], "log": True}, (100, 0.01))).axes[0]
    (at, score), skill = axes.lines[0].get_data(), np.random.default_rng(0).random()
    assert (len(figure.axes), axes.get_xscale(), axes.xaxis.get_major_formatter()(0.01)) == (1, "log", "0.01")
    assert np.log10(at[np.abs(score - 0.49).argmin()]) == pytest.approx(2 - 4 * skill, abs=0.05)


@pytest.mark.parametrize(
    "pattern",
    [
        "/home/me/the study/data/{}/session one/results-final.csv",
        "{}@students.some-university.example.org",
        "a-long-name-that-goes-on-and-on-and-on-{}",
    ],
)
@pytest.mark.parametrize("others", [[], ["someone else"]])
def test_a_long_name_keeps_what_tells_it_apart(pattern, others):
    ids = ["p017", "p018", "q230"]
    short = labels.labels([*map(pattern.format, ids), *others], "player", 24)
    assert all(own in label and len(label) <= 26 for own, label in zip(ids, short, strict=False))


def test_a_name_is_drawn_in_any_font_that_has_it_and_otherwise_numbered(monkeypatch):
    # Of the fonts that Matplotlib brings, only STIX has this letter.
    monkeypatch.setattr(labels, "_OTHER_SCRIPTS", ())
    assert labels.labels(["Zoë", "の"], "player", 24) == ["Zoë", "player 2"]
    monkeypatch.setattr(labels, "_OTHER_SCRIPTS", ("STIXGeneral", "no such font"))
    assert labels.labels(["Zoë", "の"], "player", 24) == ["Zoë", "の"]


@pytest.mark.filterwarnings("error")
def test_no_report_warns_of_a_missing_letter():
    (figure := Figure((1, 1))).text(0, 0, "山田")
    assert image(figure).startswith(b"\x89PNG")
