"""Simulated people. Each follows a short plan of key presses, which a reflex can break off."""

import functools
import random
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from evenmatch.games.fight.observation import Strategy, View
from evenmatch.games.fight.versions import FIRST

PUNCHING, KICKING = FIRST.punch, FIRST.kick
"""They need only the reaches, and the longest that each attack lasts in any version of the rules."""
_PUNCH, _KICK = ["punch"] * 2 + ["idle"] * (PUNCHING.ticks - 2), ["kick"] * 2 + ["idle"] * (KICKING.ticks - 2)


class Skill(NamedTuple):
    """How well a simulated person plays."""

    reaction: float
    """The mean ticks from an attack's start to the answer. It is never under 3."""
    attention: float
    """The share of attacks that they notice."""
    misjudgement: float
    """The standard deviation of their sense of the gap, in centimetres."""
    hesitation: float
    """The mean ticks before an attack."""


BEGINNER = Skill(reaction=4.8, attention=0.4, misjudgement=25, hesitation=6)
REGULAR = Skill(reaction=3.8, attention=0.65, misjudgement=14, hesitation=3)
SKILLED = Skill(reaction=3, attention=0.9, misjudgement=6, hesitation=1.5)


class Person:
    """Walks in and attacks, more often with a kick if the other is ducking. A subclass has other plans."""

    def __init__(self, skill: Skill, seed: int) -> None:
        self.skill, self.rng, self.keys = skill, random.Random(seed), deque[str]()
        self.views = deque[View](maxlen=3)
        """The oldest is what they plan by."""
        self._reflexes: dict[int, str] = {}
        self._tick = 0

    def __call__(self, view: View) -> str:
        self._tick += 1
        if self.views:
            self.notice(self.views[-1], view)
        self.views.append(view)
        if attack := self._reflexes.pop(self._tick, None):
            self.keys = deque(self.answer(attack) or self.keys)
        if not self.keys:
            self.keys.extend(self.plan())
        return self.keys.popleft()

    def notice(self, before: View, now: View) -> None:
        begun = now.other_action in ("punch", "kick") and now.other_action != before.other_action
        if begun and self.rng.random() < self.skill.attention:
            delay = max(round(self.rng.gauss(self.skill.reaction, 0.7)), 3)
            self._reflexes[self._tick + delay - 1] = now.other_action
        if now.own_health < before.own_health:
            self.keys = deque(["idle"] * 3)

    def gap(self) -> float:
        return self.rng.gauss(FIRST.stage * self.views[0].distance, self.skill.misjudgement)

    def pause(self, key: str = "idle") -> list[str]:
        return [key] * int(self.rng.expovariate(1 / self.skill.hesitation))

    def answer(self, attack: str) -> list[str]:
        gap = self.gap()
        if attack == "punch":
            return ["duck"] * 3 + _PUNCH if gap < PUNCHING.reach + 10 else []
        if gap < PUNCHING.reach:
            return _PUNCH
        return ["backward"] * 6 + ["forward"] * 5 if gap < KICKING.reach + 10 else []

    def plan(self) -> list[str]:
        gap, kicks = self.gap(), self.rng.random() < (0.7 if self.views[0].other_action == "duck" else 0.2)
        if gap > (KICKING.reach if kicks else PUNCHING.reach):
            return ["forward"] * 2
        return self.pause() + (_KICK if kicks else _PUNCH)


class Feinter(Person):
    """Steps to the edge of reach and out again, to draw an attack."""

    def plan(self) -> list[str]:
        if self.gap() < KICKING.reach + 20 and self.rng.random() < 0.35:
            return ["backward"] * self.rng.randint(3, 7) + ["forward"] * self.rng.randint(2, 4)
        return super().plan()


class Rehearser(Person):
    """Plays out one of three learned strings to its end, whatever happens."""

    _STRINGS = (_PUNCH + _PUNCH + _KICK, _PUNCH + ["duck"] * 5 + _PUNCH, _KICK + ["forward"] * 3 + _PUNCH)

    def notice(self, before: View, now: View) -> None:
        if len(self.keys) < 3:
            super().notice(before, now)

    def plan(self) -> list[str]:
        return ["forward"] * 2 if self.gap() > PUNCHING.reach else self.pause() + self.rng.choice(self._STRINGS)


class Experimenter(Person):
    """Tries four openings, and comes to favour those that have gained the most in this round."""

    _OPENINGS = (_PUNCH, _KICK, ["duck"] * 8 + _PUNCH, ["backward"] * 3 + _KICK)

    def __init__(self, skill: Skill, seed: int) -> None:
        super().__init__(skill, seed)
        self._worth, self._tried, self._lead = [2.0] * len(self._OPENINGS), 0, 0

    def plan(self) -> list[str]:
        if self.gap() > PUNCHING.reach + 10:
            return ["forward"] * 2
        lead = self.views[-1].own_health - self.views[-1].other_health
        self._worth[self._tried] += 0.3 * (lead - self._lead - self._worth[self._tried])
        hopes = [self.rng.gauss(worth, 2) for worth in self._worth]
        self._tried, self._lead = hopes.index(max(hopes)), lead
        return self.pause() + self._OPENINGS[self._tried]


class Panicker(Person):
    """Often drums on any keys for two seconds after being hit."""

    def notice(self, before: View, now: View) -> None:
        super().notice(before, now)
        if now.own_health < before.own_health and self.rng.random() < 0.5:
            drummed = self.rng.choices(["punch", "kick", "duck", "backward"], [4, 1, 2, 3], k=10)
            self.keys = deque(key for key in drummed for _ in range(2))


class Daydreamer(Person):
    """Now and then looks away for 1 to 4 s, with a key still held."""

    _away = 0

    def notice(self, before: View, now: View) -> None:
        self._away -= 1
        if self._away <= 0:
            super().notice(before, now)

    def plan(self) -> list[str]:
        if self.rng.random() > 0.08:
            return super().plan()
        self._away = self.rng.randint(10, 40)
        return [self.rng.choice(["idle", "idle", "forward", "backward", "duck"])] * self._away


PEOPLE: dict[str, Callable[[int], Strategy]] = {
    name: functools.partial(Person, skill)
    for name, skill in {"beginner": BEGINNER, "regular": REGULAR, "skilled": SKILLED}.items()
}
STYLES: dict[str, Callable[[int], Strategy]] = {
    "feinter": functools.partial(Feinter, REGULAR),
    "rehearser": functools.partial(Rehearser, REGULAR),
    "learner": functools.partial(Experimenter, REGULAR),
    "panicker": functools.partial(Panicker, REGULAR),
    "daydreamer": functools.partial(Daydreamer, REGULAR),
}
