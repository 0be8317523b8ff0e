"""Random numbers and hashes, to the same digits as Python's, so that a save goes on alike in every language.

No language here has whole numbers of 128 bits, so a large one is a list of 16-bit digits, the lowest first.
"""

import math
import zlib
from typing import Any

import numpy as np

from evenmatch.core import noise
from translator.library import native, on_numbers, stands_for
from translator.library.native import append, xor

_DIGIT, _WORD = 2**16, 2**32
_MULTIPLIER = [0x2360ED051FC65DA44385DF649FCCF645 >> 16 * place & 0xFFFF for place in range(8)]
"""That of PCG64 (O'Neill 2014)."""
_TIMES_MULTIPLIER = np.array([[0] * row + _MULTIPLIER[: 8 - row] for row in range(8)], float)
"""A matrix that does the long multiplication, but for its carries."""
_ZERO = [0] * 8
_TAIL, _LAYER = 3.6541528853610088, 0.004928673233974655
"""Where the tail of the ziggurat of 256 layers begins (Marsaglia and Tsang 2000), and the area of a layer."""


@on_numbers
def _times(a: int, b: int) -> int:
    """In 32 bits."""
    return (a // _DIGIT * b % _DIGIT * _DIGIT + a % _DIGIT * b) % _WORD


@on_numbers
def _stirred(word: int, shift: int) -> int:
    return xor(word, word // 2**shift)


@on_numbers
def _murmur(word: int) -> int:
    return _stirred(_times(_stirred(_times(_stirred(word, 16), 0x85EBCA6B), 13), 0xC2B2AE35), 16)


@stands_for(noise.uniform)
@on_numbers
def uniform(seed: int, counter: int, streams: list[int]) -> list[float]:
    mixed = _murmur((seed + _murmur(counter)) % _WORD)
    return [_murmur(xor(mixed, _times(stream, 0x9E3779B9))) // 2**8 / 2**24 for stream in streams]


@stands_for(zlib.crc32)
@on_numbers
def crc32(data: list[int]) -> int:
    crc = _WORD - 1
    for byte in data:
        crc = xor(crc, byte)
        for _ in range(8):
            crc = xor(crc // 2, crc % 2 * 0xEDB88320)
    return _WORD - 1 - crc


@on_numbers
def _carried(digits: Any, carry: int = 0) -> list[int]:
    found = []
    for digit in digits:
        append(found, (digit + carry) % _DIGIT)
        carry = (digit + carry) // _DIGIT
    return found


class Hash:
    """That of NumPy's SeedSequence, whose constant moves on with each word."""

    def __init__(self, constant: int, multiplier: int) -> None:
        self.constant, self.multiplier = constant, multiplier

    def of(self, word: int) -> int:
        word, self.constant = xor(word, self.constant), _times(self.constant, self.multiplier)
        return _stirred(_times(word, self.constant), 16)


@on_numbers
def _seed_digits(seeds: list[int]) -> list[int]:
    """Four numbers of 64 bits, from up to four seeds, as NumPy's SeedSequence gives them."""
    mixing, drawing = Hash(0x43B0D7E5, 0x931E8875), Hash(0x8B51F9DD, 0x58F38DED)
    pool = [mixing.of(seed) for seed in [*seeds, 0, 0, 0][:4]]
    for source in range(4):
        for other in range(4):
            if other != source:
                mixed = _times(0xCA01F9DD, pool[other]) - _times(0x4973F715, mixing.of(pool[source]))
                pool[other] = _stirred((mixed + _WORD) % _WORD, 16)
    return [digit for i in range(8) for digit in _carried([drawing.of(pool[i % 4]), 0])]


@stands_for(noise.generator)
class Generator:
    """NumPy's PCG64, with those of its distributions that the runtime draws from."""

    def __init__(self, seeds: list[int]) -> None:
        digits = _seed_digits(seeds)
        self.increment = _carried([2 * digit for digit in digits[12:] + digits[8:12]], 1)
        self.digits, self.spare = _carried(list(np.asarray(digits[4:8] + digits[:4]) + self.increment)), None
        self.next()

    @on_numbers
    def next(self) -> list[int]:
        """64 bits."""
        sums = native.products(native.buffer_of(self.digits), _TIMES_MULTIPLIER.data, 1, 1, 8, 8)
        self.digits = state = _carried([native.read(sums, i) + self.increment[i] for i in range(8)])
        turn, folded = state[7] // 2**10, [xor(state[i], state[i + 4]) for i in range(4)]
        whole, part = turn // 16, 2 ** (turn % 16)
        return [(folded[(i + whole) % 4] + _DIGIT * folded[(i + whole + 1) % 4]) // part % _DIGIT for i in range(4)]

    @on_numbers
    def double(self) -> float:
        bits = self.next()
        return (bits[0] // 2**11 + 2**5 * (bits[1] + _DIGIT * (bits[2] + _DIGIT * bits[3]))) / 2**53

    @on_numbers
    def single(self) -> float:
        """Each 64 bits give two."""
        bits = self.spare or self.next()
        self.spare = None if self.spare else bits[2:]
        return (bits[0] // 2**8 + 2**8 * bits[1]) / 2**24

    @property
    def random(self) -> Any:
        """The runtime hands this method on as a function, which a kit can do only with an object."""
        return self

    def __call__(self, size: int | None = None, dtype: str | None = None) -> Any:
        if size is None:
            return self.double()
        return np.asarray([self.single() if dtype else self.double() for _ in range(size)])

    def gumbel(self, middle: float, scale: float, size: int) -> Any:
        return middle - scale * np.log(-np.log(1 - self.random(size)))

    @on_numbers
    def normal(self) -> float:
        while True:
            bits = self.next()
            layer, sign = bits[0] % 256, 1 - bits[0] // 256 % 2 * 2
            share = (bits[0] // 2**9 + 2**7 * (bits[1] + _DIGIT * (bits[2] + _DIGIT * (bits[3] % 2**13)))) / 2**52
            inner = edge = _TAIL
            for _ in range(256 - layer if layer else 0):
                edge, inner = inner, math.sqrt(max(-2 * math.log(_LAYER / inner + _bell(inner)), 0))
            value = share * (edge if layer else _LAYER / _bell(_TAIL))
            if value < inner:
                return sign * value
            while not layer:
                beyond = -math.log(1 - self.double()) / _TAIL
                if -2 * math.log(1 - self.double()) > beyond * beyond:
                    return (_TAIL + beyond) * (1 - bits[1] // 2 % 2 * 2)
            if (_bell(inner) - _bell(edge)) * self.double() + _bell(edge) < _bell(value):
                return sign * value

    @on_numbers
    def gamma(self, shape: float) -> float:
        """For a `shape` above 1, by Marsaglia and Tsang's method."""
        scale = shape - 1 / 3
        while True:
            x = self.normal()
            cube = (1 + x / math.sqrt(9 * scale)) ** 3
            if cube > 0 and math.log(self.double()) < x * x / 2 + scale * (1 - cube + math.log(cube)):
                return scale * cube

    def dirichlet(self, shapes: list[float]) -> Any:
        parts = np.asarray([self.gamma(shape) for shape in shapes])
        return parts / parts.sum()


@on_numbers
def _bell(x: float) -> float:
    return math.exp(-x * x / 2)


@on_numbers
def _decimal(digits: list[int]) -> str:
    text, digits = "", list(digits)
    while any(digits):
        rest = 0
        for i in reversed(range(8)):
            digits[i], rest = (rest * _DIGIT + digits[i]) // 10, (rest * _DIGIT + digits[i]) % 10
        text = f"{rest}{text}"
    return text or "0"


@on_numbers
def _from_decimal(text: Any) -> list[int]:
    if not native.is_text(text) or not 0 < len(text) < 40:
        raise ValueError("this is not a number of 128 bits")
    digits = list(_ZERO)
    for character in list(text):
        digits = _carried([10 * digit for digit in digits], list("0123456789").index(character))
    return digits


@stands_for(noise.generator_state)
def generator_state(generator: Generator) -> list[str]:
    return [_decimal(generator.digits), _decimal(generator.increment)]


@stands_for(noise.resume_generator)
def resume_generator(generator: Generator, state: str, increment: str) -> None:
    generator.digits, generator.increment = _from_decimal(state), _from_decimal(increment)
