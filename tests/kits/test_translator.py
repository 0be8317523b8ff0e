"""The translator, on Python and NumPy that the shared vectors seldom reach, and on the kits that are checked in."""

import json
import shutil
import subprocess
import zlib

import generate_kits
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from needs import ROOT, alike, require
from translator.languages import JAVASCRIPT
from translator.program import Program

from evenmatch.core import noise, scalars
from evenmatch.core.errors import MAX_SEED

SERVER = """
import { createInterface } from "node:readline";
import { inward, outward } from "./native.mjs";
import * as runtime from "./runtime.mjs";
for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...given] = JSON.parse(line);
  console.log(JSON.stringify(outward(runtime[name](...inward(given)))));
}
"""


def draws(seeds, count):
    """Normal numbers come from a ziggurat, whose wedges and tail one draw in 70 and one in 4,000 reach."""
    rng = noise.generator(seeds)
    shares = [rng.dirichlet([12, 3]).tolist() for _ in range(count)]
    return [shares, rng.random(3).tolist(), rng.gumbel(0, 2, 2).tolist(), noise.generator_state(rng)]


def hashes(text, seed, counter):
    return [zlib.crc32(text.encode()), noise.uniform(seed, counter, [0, 17], scalars)]


def sliced(values, start, stop):
    table = np.arange(12).reshape(3, 4) * 1.5
    return [values[start:stop], table[:, start:stop].tolist(), table.T[start:stop, -1].tolist(), table[[2, 0]].tolist()]


def contracted(a, b):
    a, b = np.array(a), np.array(b)
    pairs = a * b[:, None, None]
    return [(pairs.mT @ pairs).sum(0).tolist(), np.where(a > b[0], a, -1).max(-1).tolist(), np.cumsum(b).tolist()]


def ordered(first, second):
    """Python works out each part once, from the left, and no further than it must."""
    log = []
    noted = [_noted(log, first) or _noted(log, second), [_noted(log, one) for one in (7, 8) if one > 7]]
    if _noted(log, second) and (kept := _noted(log, 9)) > first:
        first, second = second + kept, first
    return [log, noted, first, second, -first // 2, -first % 3]


def _noted(log, value):
    log.append(value)
    return value


@pytest.fixture(scope="module")
def in_javascript(tmp_path_factory):
    """Gives what the translation of a function returns."""
    folder, entries = tmp_path_factory.mktemp("translated"), (draws, hashes, sliced, contracted, ordered)
    (folder / "runtime.mjs").write_text(Program(JAVASCRIPT, (), ()).source(entries), encoding="utf-8")
    (folder / "server.mjs").write_text(SERVER)
    shutil.copy(ROOT / "kits/web/native.mjs", folder)
    command = [require(shutil.which("node"), "node"), folder / "server.mjs"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def call(function, *arguments):
            print(json.dumps([function.__name__.title(), *arguments]), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield call


SEEDS, ENDS = st.integers(0, MAX_SEED), st.none() | st.integers(-6, 6)
TRIPLES = st.lists(st.floats(-9, 9), min_size=3, max_size=3)
CALLS = st.one_of(
    st.tuples(st.just(draws), st.lists(SEEDS, min_size=1, max_size=4), st.just(3)),
    st.tuples(st.just(hashes), st.text(), SEEDS, SEEDS),
    st.tuples(st.just(sliced), st.lists(st.integers(0, 9), max_size=5), ENDS, ENDS),
    st.tuples(st.just(contracted), st.lists(TRIPLES, min_size=1, max_size=3), st.lists(st.floats(-9, 9), min_size=1)),
    st.tuples(st.just(ordered), st.integers(-9, 12), st.integers(0, 2)),
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(call=CALLS)
def test_a_translated_function_gives_pythons_answer(in_javascript, call):
    function, *arguments = call
    expected = json.loads(json.dumps(function(*arguments), default=float))
    assert in_javascript(function, *arguments) == alike(expected, 1e-10)


@pytest.mark.extras
def test_twenty_thousand_normal_numbers_are_numpys(in_javascript):
    assert in_javascript(draws, [5], 10_000) == alike(draws([5], 10_000), 1e-9)


def untranslatable(values):
    return sorted(values, key=lambda value: -value), np.fft.fft(values), values.flat


def test_python_that_is_not_translated_is_named_and_never_passed_over():
    with pytest.raises(NotImplementedError) as refusal:
        Program(JAVASCRIPT, (), ()).source([untranslatable])
    assert all(word in str(refusal.value) for word in ("untranslatable", "key", "np.fft.fft", "flat"))


@pytest.mark.parametrize(  # A change to the runtime makes all three stale, so one is enough for a quick run.
    "path", [pytest.param(path, marks=() if "web" in path else pytest.mark.extras) for path in generate_kits.FILES]
)
def test_no_kit_is_stale(path):
    is_fresh = (generate_kits.KITS / path).read_text(encoding="utf-8") == generate_kits.source(path)
    assert is_fresh, "run tools/generate_kits.py"
