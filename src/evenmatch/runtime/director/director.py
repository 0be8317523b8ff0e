"""The director, which turns one dial while a game runs."""

from typing import Any, NotRequired, TypedDict, cast

from evenmatch.core.envelope import Envelope
from evenmatch.core.errors import InputError, finite, whole, within
from evenmatch.core.packing import packed, unpacked
from evenmatch.core.schema import conform
from evenmatch.runtime.controllers.controller import Limit, clipped
from evenmatch.runtime.director.belief import Newcomer, RateBelief
from evenmatch.runtime.director.bursts import Bursts
from evenmatch.runtime.population.records import NUMBER, require_no_negatives
from evenmatch.runtime.scale import Range, scale_of

FORMAT = Envelope("director", 1, "is not a director's state")

EVERY = 30.0
SPEED = 0.03
LONGEST = 1e9
"""The most seconds in a stretch of play, or between setbacks."""
MOST_SETBACKS = 1_000_000
_TICK = 0.5
"""It thinks after so many seconds of play, and at each setback, however many frames that is."""
_ROUNDING = 1e-9
"""Thirty frames of 1/60 s fall short of a tick by less than this."""
_EASING = 2.0
"""The dial heads for its place at the pace that would get it there in so many seconds."""
_LONGEST_FRAME = 1.0
"""Through a longer `tell`, the game cannot have followed the dial, so that is taken to have stood still."""
_PAUSE = 100
"""A `tell` so many times as long as the latest ones is a pause."""
_KEPT_OF_USUAL = 0.9
"""With each `tell`."""
_LONGEST_FIRST = 10
"""A first `tell` with no setback is a pause if it is so many times `every`."""
_BEYOND, _SURE = 1.3, 0.8
"""A player is beyond the dial when it is so sure that, at its end, their rate is off by this factor."""


class Audience(TypedDict):
    """A dial, with the fields of a `Newcomer` to its game."""

    scale: list[float]
    log: NotRequired[bool]
    newcomer: list[float]


class _State(Audience):
    every: float
    speed: float
    position: float
    motion: list[float]
    bursts: list[float]
    chances: str


def checked_every(every: object) -> float:
    return within(every, "every, the seconds between setbacks,", 0.001, LONGEST)


def checked_stretch(seconds: object, setbacks: object) -> tuple[float, int]:
    """True and False count as one setback and none."""
    seconds = within(seconds, "seconds", 0, LONGEST)
    return seconds, whole(finite(setbacks, "setbacks"), "setbacks", 0, MOST_SETBACKS)


class Director:
    """Turns a dial so that one player has a setback about `every` so many seconds.

    Call `tell` on each frame, and `ask` at any moment. Its only clock is the seconds that it is told. Bad input raises
    ValueError, and changes nothing.
    """

    name = "director"

    def __init__(self, scale: Range, newcomer: Newcomer, every: object, speed: object) -> None:
        self.every, self.speed = every, speed
        self._scale, self._belief, self._bursts = scale, RateBelief(newcomer), Bursts()
        self._position = clipped(newcomer.level)
        """Where the dial stood when it last thought."""
        self._velocity = self._elapsed = 0.0
        """The dial's change in a second, and the seconds, since then."""
        self._usual = self._doubted = 0.0
        """A fading mean of the seconds in a `tell`; and those of the first, while the next may show it was loading."""

    @property
    def every(self) -> float:
        """The seconds between setbacks that it aims at. Set it at any time: less for a peak, more for a breather."""
        return self._every

    @every.setter
    def every(self, every: object) -> None:
        self._every = checked_every(every)

    @property
    def speed(self) -> float:
        """The most that the dial moves in a second, as a share of its scale."""
        return self._speed

    @speed.setter
    def speed(self, speed: object) -> None:
        self._speed = within(speed, "the speed, a share of the scale each second,", 0, 1)

    @property
    def at_limit(self) -> Limit:
        """The end of the dial at which the player still has too many setbacks ("easiest") or too few ("hardest")."""
        every = self._between_bursts()
        if self._belief.chance_of_more(0, every / _BEYOND) > _SURE:
            return "easiest"
        return "hardest" if self._belief.chance_of_more(1, every * _BEYOND) < 1 - _SURE else None

    def _between_bursts(self) -> float:
        return self._every * self._bursts.mean_size()

    def _dial(self, share: float = 1.0) -> float:
        """Return its position after this `share` of the time since it last thought."""
        return clipped(self._position + self._velocity * self._elapsed * share)

    def ask(self) -> float:
        """Return the dial, on its scale. It moves only as `tell` is given time."""
        return self._scale.value(self._dial())

    def tell(self, seconds: float, setbacks: int = 0, difficulty: float | None = None) -> None:
        """Give the `seconds` played since the last call, and the deaths or hits in them.

        `difficulty` is the dial as they were played, if that was not as asked. The seconds do not count if they are
        over a hundred times those of the latest calls, as in the first frame after a pause.
        """
        seconds, setbacks = checked_stretch(seconds, setbacks)
        played = None if difficulty is None else self._scale.position(difficulty, "the difficulty")
        seconds = self._without_a_pause(seconds, setbacks)
        if seconds > _LONGEST_FRAME or played is not None:
            self._play_at(self._dial() if played is None else played, seconds, setbacks)
            return
        left = seconds
        while self._elapsed + left >= _TICK - _ROUNDING:
            left, self._elapsed = max(left - (_TICK - self._elapsed), 0.0), _TICK
            self._think(0)
        self._elapsed += left
        bursts = self._bursts.begun_by(seconds, setbacks, self._every)
        if setbacks:
            self._think(bursts)

    def _without_a_pause(self, seconds: float, setbacks: int) -> float:
        """Return the seconds that count."""
        if not seconds:
            return 0.0
        if not self._usual:
            self._usual, self._doubted = seconds, 0.0 if setbacks or seconds <= _LONGEST_FRAME else seconds
            return 0.0 if self._doubted >= _LONGEST_FIRST * self._every else seconds
        if self._doubted >= _PAUSE * seconds:  # The game was loading, so it begins again.
            self._belief = RateBelief(newcomer := self._belief.newcomer)
            self._position, self._velocity, self._usual = clipped(newcomer.level), 0.0, seconds
        usual, self._doubted = max(self._usual, _LONGEST_FRAME / _PAUSE), 0.0
        if seconds > _PAUSE * usual:
            self._usual = 2 * usual  # A game that has taken to long stretches is believed in the end.
            return 0.0
        self._usual = seconds + _KEPT_OF_USUAL * (self._usual - seconds)
        return seconds

    def _learn(self, position: float, seconds: float, bursts: float) -> None:
        self._belief.learn(position, seconds, bursts, self._between_bursts())
        self._bursts.fade(seconds, self._every)

    def _think(self, bursts: float) -> None:
        """Learn from the time since it last thought, and the `bursts` of setbacks at the end of it."""
        self._learn(self._dial(0.5), self._elapsed, bursts)
        self._position, self._elapsed = self._dial(), 0.0
        self._steer(_EASING)

    def _play_at(self, position: float, seconds: float, setbacks: int) -> None:
        """Learn from a stretch at one `position`, and then move the dial as far as it could have gone meanwhile."""
        if self._elapsed:
            self._think(0)
        self._learn(position, seconds, self._bursts.begun_by(seconds, setbacks, self._every))
        self._steer(max(seconds, _EASING))
        self._position = clipped(self._position + self._velocity * seconds)
        self._steer(_EASING)

    def _steer(self, seconds: float) -> None:
        """Head for the place that suits the player, to be there in so many `seconds` if its speed allows."""
        wanted = (self._belief.best(self._between_bursts()) - self._position) / seconds
        self._velocity = min(max(wanted, -self._speed), self._speed)

    def state(self) -> dict[str, Any]:
        """Plain JSON data, from which `evenmatch.restore` makes a director that goes on as this one does."""
        settings = {"newcomer": list(self._belief.newcomer), "every": self._every, "speed": self._speed}
        own, motion = self._bursts, [self._velocity, self._elapsed, self._usual, self._doubted]
        progress = {
            "position": self._position,
            "motion": motion,
            "bursts": [own.bursts, own.followers, own.quiet, own.room],
        }
        return FORMAT.stamped(self._scale.to_json() | settings | progress | {"chances": packed(self._belief.chances)})


def begun(scale: Range, known: Newcomer | None, every: object, speed: object, start: object) -> Director:
    """Return a new player's director. `known` is what other players have shown. None takes any option's default."""
    every = EVERY if every is None else checked_every(every)
    newcomer = Newcomer(every) if known is None else known.aiming_at(every)
    if start is not None:
        newcomer = newcomer._replace(level=scale.position(start, "the start"))
    return Director(scale, newcomer, every, SPEED if speed is None else speed)


def audience_of(stored: Audience) -> tuple[Range, Newcomer]:
    """Check an audience that fits its type."""
    if len(numbers := stored["newcomer"]) != len(Newcomer._fields):
        raise InputError("the newcomer in this state is damaged")
    every, level, spread, slope, doubt = numbers
    require_no_negatives("newcomer's numbers", [spread, 100 - spread, slope - 0.01, 100 - slope, doubt, 1 - doubt])
    scale = cast(Range, scale_of(stored["scale"], None, stored.get("log")))
    return scale, Newcomer(checked_every(every), level, spread, slope, doubt)


def restored(state: Any) -> Director:
    """Return the director whose `state()` this is."""
    conform(fields := FORMAT.fields(state, "this state"), _State, "this state")
    director = Director(*audience_of(cast(_State, fields)), fields["every"], fields["speed"])
    shape = director._belief.chances.shape
    chances = unpacked(fields["chances"], NUMBER, shape[0] * shape[1], "chances").reshape(*shape)
    velocity, elapsed, usual, doubted = fields["motion"]
    bursts, followers, quiet, room = fields["bursts"]
    margins = [1e-6 - abs(chances.sum() - 1), 1 - abs(velocity), elapsed, _TICK - elapsed, usual, doubted]
    require_no_negatives("chances", chances, margins, fields["bursts"])
    director._position, director._belief.chances = within(fields["position"], "the state's position", 0, 1), chances
    director._velocity, director._elapsed, director._usual, director._doubted = velocity, elapsed, usual, doubted
    director._bursts = Bursts(bursts, followers, quiet, room)
    return director
