import functools
import json
from dataclasses import dataclass
from typing import Any, Literal, NotRequired

import pydantic
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from needs import ROOT
from typing_extensions import TypedDict

import evenmatch
from evenmatch.core.documents import read_toml
from evenmatch.core.errors import InputError
from evenmatch.core.schema import conform
from evenmatch.difficulty.fitted import FittedPlayers

FIT = (ROOT / "tests/stored/0.2/players.fit").read_text()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 1e999', "version must be a whole number"),
        ('"version": 1', '"version": NaN', "version must be a whole number"),
        ('"version": 1', '"version": 99', "upgrade evenmatch"),
        ('"settles": 16', '"settles": ' + "9" * 5000, "more than 300 digits"),
        ('"settles": 16', '"settles": ' + "9" * 400, "more than 300 digits"),
        ('"settles": 16', '"settles": 1.5', "settles must be a whole number, not 1.5"),
        ('"alpha": null', '"alpha": [1e999]', r"alpha\[\] must be a finite number"),
        ('"alpha": null', '"alpha": ' + "[" * 50 + "]" * 50, "nested"),
        ('"alpha": null', '"alpha": ' + "[" * 100_000, "nested"),
        ('"alpha": null', '"alpha": [' + "[]," * 4_000_000 + "0]", "4,000,000 lists"),
        ('"simulated 0"', r'"\ud83d"', "lone surrogate"),
        ('"player": "simulated 0", ', "", r"people\[\] lacks 'player'"),
        ('"warnings": []}', '"warn', "not a whole fit file"),
    ],
    ids=range(13),
)
def test_a_bad_fit_gets_its_cause(old, new, message, tmp_path):
    assert old in FIT
    (path := tmp_path / "bad.fit").write_text(FIT.replace(old, new))
    with pytest.raises(InputError, match=message):
        FittedPlayers.load(path)


@pytest.mark.parametrize(("read", "limit"), [(FittedPlayers.load, "250 MB"), (read_toml, "1 MB")])
def test_a_huge_file_is_refused(read, limit, tmp_path):
    with (path := tmp_path / "zeros").open("wb") as file:
        file.truncate(10**9)
    with pytest.raises(InputError, match=f"the limit is {limit}"):
        read(path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a = " + "[" * 5000, "nested"),
        ("a = " + "{a = " * 40 + "1" + "}" * 40, "nested"),
        ("a." * 100_000 + "a = 1", "nested"),
        ("a = " + "9" * 5000, "digits"),
        ("a = 0x" + "f" * 5000, "digits"),
        (r'a = "\ud83d"', "not valid TOML"),
    ],
    ids=range(6),
)
def test_bad_toml_gets_its_cause(text, message, tmp_path):
    (path := tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_toml(path)


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_toml_is_read_with_a_mark_and_any_line_end(end, tmp_path):
    (path := tmp_path / "good.toml").write_bytes(f'a = "é"{end}b = 1{end}'.encode("utf-8-sig"))
    assert read_toml(path) == {"a": "é", "b": 1}


@pytest.mark.parametrize("make", [evenmatch.controller, evenmatch.opponent])
@pytest.mark.parametrize(
    ("value", "message"),
    [(functools.reduce(lambda x, _: [x], range(5000), 0), "nested"), (10**5000, "digits"), ("\ud83d", "surrogate")],
    ids=range(3),
)
def test_a_state_that_could_not_be_printed_is_refused(make, value, message):
    state = make().state()
    for field in state:
        with pytest.raises(InputError, match=message):
            evenmatch.restore(state | {field: value})


class Inner(TypedDict):
    a: int
    b: NotRequired[Literal["a", "b"]]


@dataclass
class Outer:
    __pydantic_config__ = pydantic.ConfigDict(extra="forbid", allow_inf_nan=False)

    a: float | str | None
    b: tuple[bool, ...] | dict[str, Any] = ()


JSON = st.recursive(
    st.sampled_from([None, True, 1, 0.5, float("inf"), "a", "c"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from("abc"), inner, max_size=2),
    max_leaves=4,
)


@pytest.mark.parametrize("schema", [Outer, Inner, list[int | None], dict[str, list[bool] | str]])
@settings(max_examples=150)
@given(JSON)
def test_the_schema_check_agrees_with_pydantic(schema, document):
    def passes(check):
        try:
            check()
        except ValueError:
            return False
        return True

    by_pydantic = passes(lambda: adapter(schema).validate_json(json.dumps(document), strict=True))
    assert passes(lambda: conform(document, schema, "it")) == by_pydantic


adapter = functools.cache(pydantic.TypeAdapter)
