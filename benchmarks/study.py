"""How often each 95% interval in a study's report covers the truth, and its tests find one, in simulated studies.

The truth is a measure's value in a million simulated people, worked out here from its definition.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from results import main, row, sentence, table
from scipy import special, stats

from evenmatch import api
from evenmatch.research.study import intervals, welch

PEOPLE, STUDIES = (6, 20, 52), 2000
EFFECTS = (0, 0.5, 1.5)
"""How far the first method is above the last, in SDs of a person's hidden response."""


def ratings(hidden):
    return np.clip(np.round(hidden), 0, 4) / 4


def camps(hidden, effect, rng):
    """One person in five feels the effect the other way round, and both camps feel it strongly."""
    return ratings(2 + hidden / 2 + effect * np.where(rng.random((len(hidden), 1)) < 0.2, -3, 1))


def outliers(hidden, effect, rng):
    """One block in ten is given up, and scores far below all others."""
    return special.expit(1.4 + 0.4 * (hidden + effect) - 3 * (rng.random(hidden.shape) < 0.1))


MEASURES = {
    "even scores": lambda hidden, effect, rng: special.expit(1.4 + 0.4 * (hidden + effect)),
    "skewed scores": lambda hidden, effect, rng: special.expit(2.2 + hidden + effect),
    "rare wins": lambda hidden, effect, rng: rng.binomial(20, special.expit(hidden + effect - 3.2)) / 20,
    "right or wrong": lambda hidden, effect, rng: 1.0 * (hidden + effect > -0.85),
    "ratings": lambda hidden, effect, rng: ratings(2 + hidden + effect),
    "ratings at the floor": lambda hidden, effect, rng: ratings(hidden + effect - 0.3),
    "two camps": camps,
    "rare outliers": outliers,
}
"""Each gives values in 0..1. A mean's interval scales with its range, so they stand for decline and difficulty too."""


def draw(measure, effect, people, methods, rng):
    """[people, methods]. Half of the variance of the hidden response is the person's own."""
    hidden = (rng.normal(size=(people, 1)) + rng.normal(size=(people, methods))) / 2**0.5
    return np.round(MEASURES[measure](hidden, effect * np.linspace(0.5, -0.5, methods), rng), 9)


def differences(values):
    return np.round(values[..., 0] - values[..., 1], 9)


def centred_ranks(values):
    return stats.rankdata(values, axis=-1) - (values.shape[-1] + 1) / 2


def true_w(values):
    ranks = centred_ranks(values)
    return (ranks.mean(axis=0) ** 2).sum() / (ranks**2).sum(axis=1).mean()


def true_r(values):
    """Of two people who each prefer a method: the chance that their differences sum above 0, less that for below."""
    own = differences(values)
    own = own[own != 0]
    return np.sign(own + np.roll(own, 1)).mean()


def signed_ranks(own):
    return np.sign(own[own != 0]) * stats.rankdata(np.abs(own[own != 0]))


def of_the_difference(studies):
    """`statistics.paired_t` gives these one at a time, as a test checks."""
    own = differences(studies)
    own = own[np.ptp(own, axis=1) > 0]
    return np.clip(np.transpose(stats.ttest_1samp(own, 0, axis=1).confidence_interval()), -1, 1)


class Interval(NamedTuple):
    methods: int
    within: tuple
    truth: object
    """From a population's values [people, methods]."""
    find: object
    """From values [studies, people, methods], an interval for each study whose report would have one."""


def kendalls_w(methods):
    def find(studies):
        return [intervals.of_kendalls_w(ranks) for ranks in centred_ranks(studies) if ranks.any()]

    return Interval(methods, (0, 1), true_w, find)


INTERVALS = {
    "mean": Interval(
        2, (0, 1), lambda v: v[:, 1].mean(), lambda studies: [intervals.of_a_mean(v[:, 1], (0, 1)) for v in studies]
    ),
    "mean, scale unknown": Interval(
        2,
        (0, 1),
        lambda v: v[:, 1].mean(),
        lambda studies: [intervals.of_a_mean(v[:, 1], (v.min(), v.max())) for v in studies if np.ptp(v)],
    ),
    "difference": Interval(2, (-1, 1), lambda v: differences(v).mean(), of_the_difference),
    "dz": Interval(
        2,
        (-np.inf, np.inf),
        lambda v: differences(v).mean() / differences(v).std(),
        lambda studies: [intervals.of_dz(own) for own in differences(studies) if np.ptp(own)],
    ),
    "rank-biserial r": Interval(
        2,
        (-1, 1),
        true_r,
        lambda studies: [intervals.of_rank_biserial(signed_ranks(own)) for own in differences(studies) if own.any()],
    ),
    **{f"Kendall's W, {methods} methods": kendalls_w(methods) for methods in (2, 3, 5)},
}


def measured(name, measure, effect, studies=STUDIES, population=10**6):
    """For each number of `PEOPLE`: the share of intervals that cover the truth, their mean width, and how many of them
    leave the range."""
    rng, (methods, (least, most), truth, find) = np.random.default_rng(25), INTERVALS[name]
    true = truth(draw(measure, effect, population, methods, rng)) if effect or name.startswith("mean") else 0
    found = []
    for people in PEOPLE:
        values = draw(measure, effect, studies * people, methods, rng).reshape(studies, people, methods)
        low, high = np.transpose(find(values))
        inside = (least <= low) & (low <= high) & (high <= most)
        found.append((np.mean((low <= true) & (true <= high)), np.mean(high - low), np.sum(~inside)))
    return np.array(found)


def coverage():
    usual, outside = [measure for measure in MEASURES if measure != "rare outliers"], 0
    table("Interval", "People", "No effect", "Real effects", "The worst is of", "With rare outliers", "Mean width")
    for name in INTERVALS:
        found = np.array([[measured(name, measure, effect) for effect in EFFECTS] for measure in MEASURES])
        outside += int(found[..., 2].sum())
        for place, people in enumerate(PEOPLE):
            covered, rare = found[:-1, :, place, 0], found[-1, :, place, 0]
            shares = [f"{part.mean():.1%} ({part.min():.1%})" for part in (covered[:, 0], covered[:, 1:], rare)]
            worst = usual[covered.min(axis=1).argmin()]
            row(name, people, *shares[:2], worst, shares[2], found[:-1, :, place, 1].mean())
    sentence(f"Each case is {STUDIES:,} studies. Intervals that left their measure's range: {outside}.")


def power() -> None:
    """The numbers that `study power` gives are tried on studies whose people are each drawn."""
    rng = np.random.default_rng(1)
    table("Two groups' d", "People a group", "Cohen (1988)", "Found it", "Found one where there was none")
    with tempfile.TemporaryDirectory() as folder:
        methods = "".join(f'[[methods]]\nname = "{name}"\ncontroller = "fixed"\n' for name in "ab")
        (protocol := Path(folder, "study.toml")).write_text(f'name = "s"\nconsent = "c"\ndesign = "between"\n{methods}')
        for effect, textbook in ((0.2, 393), (0.5, 64), (0.8, 26)):
            size = api.study_power(protocol, effect).per_group
            shares = (_found([(true, 1, size), (0, 1, size)], rng) for true in (effect, 0))
            row(effect, size, textbook, *shares)
    table("Equal groups' sizes", "Their SDs", "Found a difference")
    for sizes, spreads in (((10, 40), (3, 1)), ((20, 20, 20), (1, 1, 1)), ((10, 20, 40), (3, 2, 1))):
        groups = [(0, spread, size) for size, spread in zip(sizes, spreads, strict=True)]
        row(", ".join(map(str, sizes)), ", ".join(map(str, spreads)), _found(groups, rng))


def _found(groups, rng) -> str:
    """The share of 10,000 studies with p below 0.05. Each group is a mean, an SD and a size."""
    studies = ([rng.normal(*group) for group in groups] for _ in range(10_000))
    tests = (welch.welch_t(*study) if len(groups) == 2 else welch.welch_anova(study) for study in studies)
    return f"{np.mean([test['p'] < 0.05 for test in tests]):.1%}"


if __name__ == "__main__":
    main(coverage, power)
