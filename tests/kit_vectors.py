"""The vectors that every kit shares: what a game does, step by step, beside what Python answers.

A step is a list. `controller`, `director`, `handicap`, `load`, `opponent` and `restore` make the object that later
steps use, with a model given by its name; the name "script" is an AI that does whatever it is shown.
`again` saves that object as JSON text, and restores it. `get` and `set` use a property, and
any other name is a method, with its arguments in order. An answer is plain data, or {"error": message}.
"""

import functools
import json
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from gymnasium import spaces
from needs import AWKWARD
from untrained import untrained

import evenmatch
from evenmatch import registry
from evenmatch.core.band import Band
from evenmatch.opponents.adapters.spaces import describe
from evenmatch.registry import kit
from evenmatch.runtime.policy.header import BAND_INPUTS

NAMES = ["easy", AWKWARD, "hard"]
JUNE = 1_750_000_000
KEYWORDS = {
    "ask": ("exclude", "at", "item", "topic", "band"),
    "tell": ("score", "difficulty", "seconds", "at", "cause", "item"),
    "reset": ("final_lead", "idle"),
}
"""The names of the arguments of those methods for which Python needs them."""
SPACES = {
    "discrete": (spaces.Box(-9, 9, (5,)), spaces.Discrete(3, start=-1)),
    "branches": (spaces.Box(-9, 9, (2, 2)), spaces.MultiDiscrete([2, 3])),
    "continuous": (spaces.Dict(own=spaces.Box(-9, 9, (2,)), side=spaces.Discrete(3)), spaces.Box(-2, 5, (2,))),
    "buttons": (spaces.Box(-9, 9, (3,)), spaces.Dict(keys=spaces.MultiBinary(2), turn=spaces.Discrete(3))),
    "turns": (spaces.Box(-9, 9, (4,)), spaces.Discrete(4)),
}
GAMES = {
    "scale": {"scale": (1000.0, 100.0)},
    "ratios": {"scale": (1, 5000), "log": True, "chance": 0.25},
    "levels": {"levels": [2, 3, 4, 5, 6, 7.5, "endless"]},
    "knobs": {"knobs": {"speed": (1.0, 9.0), "gap": [5, 4, 3, 2], AWKWARD: NAMES}},
    "quiz": {"items": [*range(10), AWKWARD, "q"]},
    "bank": {"items": [f"q{number}" for number in range(260)]},
    "topics": {
        "items": {
            n: {"topics": [NAMES[n % 3], *["more"] * (n % 4 == 0)], "difficulty": n / 9 if n % 2 else None}
            for n in range(14)
        }
        | {"guessed": {"difficulty": -1}, "bare": {}}
    },
    "campaign": {"items": {"1-1": {"topics": "jumps"}, 2: {"difficulty": 1}, AWKWARD: {}}, "levels": [6, 4, 2, 0]},
    "courses": {"items": ["1-1", 2, AWKWARD], "knobs": {"speed": (1.0, 9.0), "lives": [3, 2, 1]}},
    "young": {"scale": (0.0, 10.0)},
}
CAMPAIGNS, LEVELS = ("campaign", "courses"), ["1-1", 2, AWKWARD]


@functools.cache
def policy(name):
    if name == "fight":
        return registry.any_policy(name)[1]
    header = describe(*SPACES[name])
    if name == "turns":
        own = {"masked": True, "any_side": True}
        header = replace(header, inputs=header.observations, values_moves=True, spaces=header.spaces | own)
        made = untrained(replace(header, actions=replace(header.actions, names=(*"abcdefgh",), branches=(8,))))
        return replace(made, header=replace(header, activation="swish"))
    dials = {"band": Band(-1, 2), "band_limits": Band(-8, 8), "lead_scale": 2.0, "lateness": 3.0}
    return untrained(replace(header, inputs=header.observations + BAND_INPUTS, **dials), normalised=name != "branches")


@functools.cache
def population(name):
    """A game that some simulated players have taught, with graded scores where it has a scale of ratios."""
    game, rng = evenmatch.population(seed=1, **GAMES[name]), np.random.default_rng(0)
    for player in range(2 if name == "young" else 11):
        controller = game.controller(f"a teacher {player}")
        for trial in range(20):
            controller.ask(at=JUNE + trial, item=LEVELS[trial % 3] if name in CAMPAIGNS else None)
            controller.tell(rng.beta(4, 1) if name == "ratios" else rng.random() < 0.75, seconds=rng.uniform(1, 9))
    if name == "quiz":
        game.retire([3])
    return game


@functools.cache
def runner():
    """The fit of a director's game."""
    rng = np.random.default_rng(0)
    rows = [(n // 20, gap, 5, rng.poisson(np.exp(-gap / 40 + 3))) for n, gap in enumerate(rng.uniform(80, 200, 200))]
    with tempfile.TemporaryDirectory() as folder:
        (log := Path(folder, "log.csv")).write_text("player,gap,s,n\n" + "\n".join(",".join(map(str, r)) for r in rows))
        return evenmatch.fit(log, difficulty="gap", seconds="s", setbacks="n", scale=(200, 80))


@functools.cache
def models():
    rivals = {name: kit.model_of("policy", policy(name)) for name in (*SPACES, "fight")}
    rivals["runner"] = kit.model_of("runner", runner()._game)
    return json.loads(json.dumps(rivals | {name: kit.model_of(name, population(name)._game) for name in GAMES}))


def plain(value):
    if isinstance(value, dict):
        return {key: plain(part) for key, part in value.items()}
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return [*map(plain, value)] if isinstance(value, list | tuple | Band) else value


def as_shown(observation):
    return observation


class Vector:
    """Does each step in Python, by the public names where it has them, and keeps the step and its answer."""

    def __init__(self, *first):
        self.steps, self.answers, self.made = [], [], None
        self.do(*first)

    def do(self, verb, *arguments):
        self.steps.append(step := plain([verb, *arguments]))
        try:
            self.answers.append(plain(self._answer(*json.loads(json.dumps(step)))))
        except evenmatch.InputError as error:
            self.answers.append({"error": str(error)})
        return self.answers[-1]

    def look(self, *properties):
        for name in properties:
            self.do("get", name)

    def _answer(self, verb, *arguments):
        if verb in ("controller", "director", "handicap", "load", "opponent", "restore", "again"):
            self.made = getattr(self, f"_{verb}")(*arguments)
            return None
        if verb in ("get", "set"):
            return (getattr if verb == "get" else setattr)(self.made, *arguments)
        if verb in KEYWORDS and not isinstance(self.made, evenmatch.Director):
            named = zip(KEYWORDS[verb], arguments, strict=False)
            return getattr(self.made, verb)(**{name: one for name, one in named if one is not None or name == "score"})
        answer = getattr(self.made, verb)(*arguments)
        return answer | {"policy": None} if verb == "state" and "policy" in answer else answer

    def _controller(self, name, options):
        kit.controller(name, options)  # for its refusal of an option that no kit has
        return evenmatch.controller(name, **options)

    def _director(self, options):
        kit.director(options)
        return evenmatch.director(**options)

    def _handicap(self, options):
        kit.handicap(options)
        return evenmatch.handicap(**options)

    def _load(self, model, options):
        self.model, made = model, kit.load(models().get(model) if isinstance(model, str) else model, options)
        if model == "runner":
            self.model = None
            return evenmatch.director(fit=runner(), **options)
        return made if model in [*GAMES] else evenmatch.opponent(policy(model), **options)

    def _opponent(self, options):
        kit.opponent(options)
        self.model, others = "script", {name: value for name, value in options.items() if name != "actions"}
        return evenmatch.opponent(as_shown, action_space=options["actions"], **others)

    def _restore(self, save, model):
        self.model, made = model, kit.restore(save, models().get(model))
        if model == "script":
            return evenmatch.restore(save, as_shown)
        return made if model in GAMES else evenmatch.restore(save, model and policy(model))

    def _again(self, model):
        return self._restore(json.loads(json.dumps(self.made.state())), model)


def of_controller(name, options, seed, trials=60):
    """A player who is steady, then never fails, then never succeeds. Now and then, the game gets something wrong."""
    vector, rng = Vector("controller", name, options | {"seed": seed}), np.random.default_rng(seed)
    units, items = vector.made.state(), (1, 5, 20)[seed % 3]
    for number in range(trials):
        score = rng.binomial(items, 1 / (1 + np.exp(8 * vector.made.state()["difficulty"] - 5))) / items
        score, difficulty = (score, True, 0)[3 * number // trials], None
        if number % 9 == 4:
            levels, scale = units.get("levels"), sorted(units.get("scale", ()))
            difficulty = levels[rng.integers(len(levels))] if levels else rng.uniform(*scale)
        vector.do("ask", *[None] * 4 + [[0.3, 0.4] if number % 2 else [0.9, 1]] if number % 5 == 2 else ())
        if number == 22:
            vector.do("again", None)
        vector.do("tell", *{10: [1.5], 11: [0.5, -77], 12: ["high"], 13: [None]}.get(number, [score, difficulty]))
        vector.look("at_limit")
        if number % 7 == 0:
            vector.do("again", None)
            vector.do(*(["get", "band"] if name == "staircase" else ["estimate"]))
    return vector


def of_director(*first):
    """Frames with some setbacks, a pause, a peak, long stretches with none and with many, and bad input."""
    vector, rng = Vector(*first), np.random.default_rng(0)
    for frame in range(90):
        vector.do(
            "tell",
            600 if frame == 50 else rng.choice([1 / 64, 1 / 8, 0.75]),
            [0, 0, 0, 0, 0, True, 0, 2][frame % 8] if frame < 30 else 0,
        )
        if frame % 6 == 0:
            vector.do("ask")
        if frame % 40 == 7:
            vector.do("set", "every", 5 + frame)
            vector.do("again", None)
    vector.do("set", "speed", 0.5)
    for seconds, setbacks in [(90, 0)] * 24 + [(3, 4)] * 20:
        vector.do("tell", seconds, setbacks, *[vector.made.ask()] * (seconds == 3))
        vector.look("at_limit")
    for wrong in [-1], [1, -1], [1, 0.5], ["a"], [1, "a"], [1, 0, 1e6]:
        vector.do("tell", *wrong)
    for name, value in ("every", 0), ("speed", 50):
        vector.do("set", name, value)
    vector.look("every", "speed")
    return vector


def of_campaign(name):
    """A player who is stuck for a while, goes back to a level, and plays one at a dial of the game's choosing."""
    vector = Vector("load", name, {"player": AWKWARD})
    for number, score in enumerate([1, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1]):
        item = LEVELS[0 if number in (0, 10) else 1 if number < 3 else 2]
        dial = vector.do("ask", None, JUNE + number, item, None, [0.3, 0.4] if item == AWKWARD else None)
        if number % 4 == 1:
            vector.do("again", name)
            vector.look("at_limit")
        vector.do("tell", score, *[dial, 3, None, None, LEVELS[1]] * (number == 11))
    for wrong in [], [None, None, "9-9"], [None, None, None, "jumps"], [None, None, 2, None, [2, 3]]:
        vector.do("ask", *wrong)
    vector.do("tell", 1)
    vector.do("tell", 1, dial)
    vector.do("report")
    return vector


def of_pupil():
    """Always right in one topic, and wrong in the others, with a week away."""
    vector = Vector("load", "topics", {"player": AWKWARD})
    for number in range(21):
        topic = [*NAMES, None][number % 4]
        vector.do(
            "ask", None, JUNE + 30 * number + 7 * 86_400 * (number > 12), "guessed" if number == 7 else None, topic
        )
        vector.do("tell", topic == "easy")
        if number % 10 == 0:
            vector.do("again", "topics")
            vector.do("report")
            vector.look("at_limit")
    for wrong in [None, None, None, "art"], [None, None, 1, "easy"], [[*range(14)], JUNE, None, "hard"]:
        vector.do("ask", *wrong)
    return vector


def position(rng, scale, looks):
    """A few moves or many, with ties, and at times a game that is won or lost. They are exact in any JSON reader."""
    count = rng.choice([1, 2, 7, 7, 7, 20])
    deep = (rng.normal(rng.choice([0, 0, 0, 2.5]), 0.6, count) * 16).round() / 16
    decided = rng.choice([0, 1, -1], count, p=[0.8, 0.05, 0.15])
    near = np.where(decided * (rng.random(count) < 0.6), decided * 64, deep + rng.integers(-8, 9, count) / 16)
    deep = np.where(decided, decided * rng.integers(30, 33, count), deep)
    both = (leads * scale * 17 / 16 if scale else (0.5 + leads / 8).clip(0, 1) for leads in (deep, near))
    values, shallow = ({f"m{move}": value for move, value in enumerate(look)} for look in both)
    return values, shallow if looks else None


def of_handicap(aim, scale, style):
    """A player who is steady, then always wins, then always loses. `style` 1 has no short look, and 2 no observing."""
    vector = Vector("handicap", {"player_wins": aim, "scale": scale, "seed": 4_294_967_295 - style})
    rng = np.random.default_rng(style)
    won = dict(zip("abcd", [0, 4 * scale, 5 * scale, 6 * scale] if scale else [0, 0.875, 0.9375, 0.96875], strict=True))
    for game in range(24):
        for _ in range(2):
            values, shallow = position(rng, scale, looks=style != 1)
            played = max(values, key=values.get) if rng.random() < 0.6 else rng.choice([*values])
            if style != 2:
                vector.do("observe", values, played, shallow)
            vector.do("choose", *position(rng, scale, looks=style != 1))
        for _ in range(10 if game == 9 else 0):
            vector.do("choose", won, won)
        vector.do("finish", (int(rng.integers(3)) / 2, 1, 0)[(game >= 4) + (game >= 12)])
        vector.look("skill", "at_limit")
        vector.do(*(["set", "player_wins", 0.25] if game == 22 else ["again", None]))
    for values, shallow in ({}, None), ({"a": 0.5}, {"b": 0.5}), ({"a": "good"}, None), ({"a": 7}, None), (3, None):
        vector.do("choose", values, shallow)
    for step in ["observe", {"a": 0.5}, "b"], ["finish", 1.5], ["set", "player_wins", -0.1]:
        vector.do(*step)
    return vector


def of_rival(name, options):
    """Rounds that the player wins at first, and later loses, with a turn of each dial."""
    vector, rng = Vector("load", name, options | {"seed": 7}), np.random.default_rng(0)
    header, seen = policy(name).header, spaces.Box(-1, 1, (46,)) if name == "fight" else SPACES[name][0]
    seen.seed(0)
    for number in range(30):
        for _ in range(3):
            lead, mask = None if name == "turns" else round(rng.normal(0, 1.5) * header.lead_scale), None
            if name in ("discrete", "turns"):
                mask = rng.permutation([True, *(rng.random(len(header.actions.names) - 1) < 0.7)])
            if name == "turns":
                vector.do("observe", seen.sample(), mask.argmax(), mask)
            vector.do("act", seen.sample(), lead, mask)
        if number % 5 == 0:
            vector.do("again", name)
        vector.do("reset", (-9 if number < 7 else 9) if name != "turns" else int(rng.integers(-1, 2)))
        vector.look("band", "player_wins", "strength", "at_limit")
    for dial, value in (
        ("band", [0, 1]),
        ("player_wins", 0.25),
        ("player_wins", None),
        ("band", [9, 1]),
        ("player_wins", 2),
    ):
        vector.do("set", dial, value)
        vector.do("act", seen.sample(), 1, mask)
    for wrong in (
        ([1], 0),
        (None, 0),
        ([["a"]], 0),
        (seen.sample(), "far"),
        (seen.sample(), 0, []),
        (seen.sample(), 0, [False] * 9),
    ):
        vector.do("act", *wrong)
    if name == "discrete":
        with np.errstate(over="ignore"):  # It is infinite in 32 bits.
            vector.do("act", [0, 1e39, 0, 0, 0], 0, mask)
    vector.do("act", seen.sample(), 0, [False] * len(header.actions.names))
    vector.do("observe", seen.sample(), 99, mask)
    vector.do("reset", None)
    return vector


def of_script(actions, chosen):
    """Two rivals that share a dial: in close rounds, in a rout, and in a round that the player sat out."""
    vector, rng = Vector("opponent", {"actions": actions, "rout": 5, "seed": 3}), np.random.default_rng(0)
    for number, final_lead in enumerate([-1, 4, 9, 9, 2, 9, -3]):
        for step in range(70 if number == 2 else 12):
            vector.do("act", chosen(rng), final_lead, None, step % 2 * (number != 2))
            if step == 9:
                vector.do("again", "script")
        vector.do("reset", final_lead, True if number == 3 else None)
        vector.look("strength", "at_limit")
    for wrong in ["a", 0], [[[9]], 0], [chosen(rng), 0, None, 64]:
        vector.do("act", *wrong)
    vector.do("set", "band", [0, 1])
    return vector


def of_shut_out():
    """A player who never gains, for two long rounds, and then one who does."""
    vector = Vector("load", "discrete", {"player_wins": 0.5, "rout": 3, "seed": 1})
    for leads in [*[np.arange(64) / 8] * 2, np.arange(64) % 50 / 8]:
        for lead in leads:
            vector.do("act", [lead, 0, 1, 2, 3], lead)
        vector.do("again", "discrete")
        vector.do("reset", 8)
        vector.look("strength")
    return vector


def of_search():
    """Monte Carlo values, in a game whose turns are several choices from one short menu."""
    vector, rng = Vector("handicap", {"seed": 2}), np.random.default_rng(0)
    for number in range(40):
        values, visits = (
            dict(zip("abc", own, strict=True)) for own in (rng.integers(9, size=3) / 8, rng.integers(30, size=3))
        )
        vector.do(*["observe", values, "ab"[number % 4]] if number % 4 < 2 else ["choose", values], None, visits)
        if number % 12 == 11:
            vector.do("finish", 0)
            vector.do("again", None)
    for wrong in {"a": 1}, {"a": -1, "b": 1, "c": 1}:
        vector.do("choose", values, None, wrong)
    return vector


def of_player(name, band, trials=18):
    """Steady, then never failing, with a week away, a time that proves false, and some trials chosen by the game."""
    vector, rng = Vector("load", name, {"band": band, "player": AWKWARD}), np.random.default_rng(len(name))
    asked = [vector.do("ask", None, JUNE)]
    for number in range(trials):
        at = JUNE + 30 * number + 7 * 86_400 * (number > 8) + 10**7 * (number == 4)
        asked.append(vector.do("ask", asked[-2:] if number % 4 == 3 and name != "young" else None, at))
        score = 1 if number > 10 else round(rng.random(), 2) if name == "ratios" else int(rng.random() < 0.6)
        cause = "gap" if name == "knobs" and number % 2 else None
        if number % 5 == 1:
            vector.do("again", name)
        vector.do("tell", score, asked[1] if number % 6 == 5 else None, (None, 2.5, 11)[number % 3], at, cause)
        if number % 3 == 2:
            vector.do("estimate")
            vector.look("at_limit", "band")
    for wrong in (
        [2],
        [1, "nothing"],
        [1, None, -1],
        [1, None, None, 1e12],
        [1, None, None, "noon"],
        [0, None, 1, at, "luck"],
    ):
        vector.do("tell", *wrong)
    vector.do("ask", "q", at)
    return vector


def of_refusals():
    """Each step fails, and leaves the object that was there."""
    vector, damaged = Vector("controller", "auto", {"seed": 0}), models()["discrete"]
    bands = [0.9, 0.7], [70, 90], [0.5], ["a", 1], 0.5
    units = (
        {"scale": [5, 5]},
        {"scale": [0, 1], "log": True},
        {"scale": 3},
        {"log": 1},
        {"scale": [0, 1], "levels": NAMES},
    )
    levels = ["one"], ["a", "b", "a"], [1, None], "abc", 5
    others = {"levels": NAMES, "start": "medium"}, {"start": 2}, {"seed": -1}, {"seed": 0.5}, {"up": 2}, {"colour": 1}
    for options in *({"band": one} for one in bands), *units, *({"levels": one} for one in levels), *others:
        vector.do("controller", "auto", options)
    for options in (
        {"steps": []},
        {"steps": [1, -1]},
        {"steps": "a"},
        {"up": 0},
        {"initial_rule": 1},
        {"up": 1, "band": [1, 1]},
    ):
        vector.do("controller", "staircase", options)
    vector.do("controller", "magic", {})
    for options in {"every": -1}, {"speed": 2}, {"start": 5}, {"levels": NAMES}, {"scale": [1, 1]}:
        vector.do("director", options)
    vector.do("load", "runner", {"band": [0, 1]})
    for options in {"player_wins": 2}, {"scale": 0}, {"scale": "big"}, {"band": [0, 1]}:
        vector.do("handicap", options)
    for options in {"band": [-20, 0]}, {"band": [0, 1], "player_wins": 0.5}, {"player_wins": 50}, {"player": "ada"}:
        vector.do("load", "discrete", options)
    for options in {"player_wins": 0.5}, {"player": ""}, {"band": [1, 2]}:
        vector.do("load", "quiz", options)
    for options in {"actions": 0}, {"actions": {"low": [1], "high": [0]}}, {"actions": 2, "rout": -1}:
        vector.do("opponent", options)
    vector.do("load", "turns", {"band": [0, 1]})
    for model in (
        None,
        [],
        {},
        damaged | {"version": 2},
        damaged | {"policy": 1},
        {"format": "evenmatch-kit", "version": 1, "name": "a"},
    ):
        vector.do("load", model, {})
    for part in (
        {"weights": ["AAAA", "AAAA"]},
        {"biases": ["?"]},
        {"weights": []},
        {"header": {}},
        {"moments": "AAAAAA=="},
    ):
        vector.do("load", damaged | {"policy": damaged["policy"] | part}, {})
    for part in {"traits": ""}, {"estimate": "AAAAAAAAAAA="}, {"trials": -1}, {"units": {"items": []}}:
        vector.do("load", models()["quiz"] | {"population": models()["quiz"]["population"] | part}, {})
    vector.do("ask")
    return vector


@functools.cache
def played():
    """Every vector, by name. Each ends with its save."""
    controllers = [
        ("auto", {}),
        ("auto", {"band": [0.4, 0.6], "scale": [1000, 100]}),
        ("bayes", {"band": [0, 0.1], "scale": [-0.003, 0.002], "start": 0}),
        ("auto", {"scale": [0.001, 30], "log": True}),
        ("auto", {"levels": [2, 3, 4, 5, 6, 7.5, 9, "endless"], "start": 3, "band": [0.6, 0.7]}),
        ("auto", {"band": [0.01, 0.04], "levels": NAMES}),
        ("staircase", {"scale": [20, 1]}),
        ("staircase", {"band": [0.98, 0.995], "levels": NAMES}),
        ("staircase", {"scale": [1, 0.01], "log": True, "up": 1, "down": 3, "steps": [0.4, 0.2, 0.1]}),
        ("staircase", {"levels": [*range(9)], "down": 2, "steps": 1, "initial_rule": False}),
    ]
    vectors = {f"{name} {number}": of_controller(name, own, number) for number, (name, own) in enumerate(controllers)}
    for number, (aim, scale) in enumerate([(0.5, None), (0.3, 300), (0.7, 300), (0, None), (1, 20)]):
        vectors[f"handicap {number}"] = of_handicap(aim, scale, style=number % 3)
    for name in *SPACES, "fight":
        vectors[f"{name} share"] = of_rival(name, {"player_wins": 0.5})
    for name in "discrete", "continuous", "fight":
        vectors[f"{name} band"] = of_rival(name, {"band": [-2, 2]})
    for name in GAMES:
        vectors[name] = of_campaign(name) if name in CAMPAIGNS else of_player(name, [0.7, 0.9])
    vectors["script"] = of_script(3, lambda rng: rng.integers(3))
    vectors["script of branches"] = of_script([2, 4], lambda rng: rng.integers([2, 4]))
    vectors["continuous script"] = of_script({"low": [-1, 0], "high": [1, 8]}, lambda rng: rng.integers(9, size=2) / 8)
    vectors["shut-out"], vectors["search"] = of_shut_out(), of_search()
    vectors["pupil"] = of_pupil()
    vectors["director"] = of_director("director", {"every": 12, "scale": [400, 150], "start": 300})
    vectors["director of ratios"] = of_director("director", {"scale": [1, 50], "log": True, "speed": 0.2})
    vectors["director from a fit"] = of_director("load", "runner", {"every": 20})
    for name in "scale", "knobs", "quiz":
        vectors[f"{name} high"] = of_player(name, [0.97, 0.99], trials=8)
    vectors["refusals"] = of_refusals()
    for vector in vectors.values():
        vector.do("state")
    return vectors


def going_on(save, original):
    """A vector that restores `save`, and then repeats the first steps of the `original` that made it."""
    vector = Vector("restore", save, getattr(original, "model", None))
    for step in original.steps[1:7] if vector.made else ():
        vector.do(*step)
    return vector


def damaged(save):
    """Copies of a save in each of which one field is missing or is junk."""
    for name, value in save.items():
        yield {key: one for key, one in save.items() if key != name}
        inner = [*damaged(value)][::3] if isinstance(value, dict) else []
        yield from (save | {name: junk} for junk in (None, "AAAA", -7.5, [["x"]], {"x": 1}, *inner))
