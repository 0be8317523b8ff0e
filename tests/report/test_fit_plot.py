import itertools

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from evenmatch.difficulty.fitted import FittedPlayers
from evenmatch.difficulty.population.batches import learn_all
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.report import labels
from evenmatch.report.fit import fit_figure
from evenmatch.report.page import image, styled
from evenmatch.runtime.population.dials import Knobs
from evenmatch.runtime.population.model import plain_trials
from evenmatch.runtime.scale import Levels, Range

LEVELS = ["very easy indeed", "rather easy", "normal", "challenging", "nightmarishly hard", "impossible"]


def fit_of(names, scale):
    rng, game = np.random.default_rng(0), LearningGame(Knobs([], [scale], None), None, 0)
    position = np.tile(np.linspace(0, 1, 6), 2 * len(names))
    trials = plain_trials(game.indices(np.repeat(names, 12)), position[:, None], rng.integers(2, size=len(position)))
    learn_all(game.learner, trials, 0)
    return FittedPlayers(game), trials


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("names", [["山田太郎"], list("abcde")], ids=len)
def test_every_label_can_be_read(names):
    with styled():
        FigureCanvasAgg(figure := fit_figure(*fit_of(names, Levels(tuple(LEVELS))))).draw()
    boxes = [axes.get_window_extent() for axes in figure.axes]
    assert not any(figure.legends[0].get_window_extent().overlaps(box) for box in boxes)
    for axes, box in zip(figure.axes, boxes, strict=True):
        ticks = [label.get_window_extent() for label in axes.get_xticklabels()]
        assert ticks or any(other.y1 < box.y0 and other.x0 == pytest.approx(box.x0) for other in boxes)
        assert not any(one.overlaps(other) for one, other in itertools.pairwise(ticks))


def test_on_a_log_scale_the_curves_middle_is_at_the_skill():
    fit, trials = fit_of(["a"], Range(100, 0.01, log=True))
    axes = (figure := fit_figure(fit, trials)).axes[0]
    (at, score), traits, shape = axes.lines[0].get_data(), fit.traits(fit.skill + fit.curve.practice[6]), fit.shape()
    middle = (1 - traits["lapse"]) * (shape["floor"] + shape["ceiling"]) / 2
    assert (len(figure.axes), axes.get_xscale(), axes.xaxis.get_major_formatter()(0.01)) == (1, "log", "0.01")
    assert np.log10(at[np.abs(score - middle).argmin()]) == pytest.approx(2 - 4 * traits["skill"][0], abs=0.05)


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
