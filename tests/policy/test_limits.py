import io
import zipfile
from dataclasses import replace

import numpy as np
import pytest

from evenmatch.core.errors import InputError
from evenmatch.learn import checkpoint
from evenmatch.registry import SHIPPED
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.policy.policy import FORMAT

READERS = {"policy": Policy.load, "checkpoint": checkpoint.read}
each_kind = pytest.mark.parametrize("kind", READERS)


@each_kind
def test_a_huge_file_or_one_that_expands_is_refused(kind, monkeypatch, tmp_path):
    monkeypatch.setattr("evenmatch.runtime.policy.archive.MOST_UNPACKED_BYTES", 10**6)
    np.savez_compressed(path := tmp_path / "file.npz", header=np.zeros(10**6, np.uint8))
    with pytest.raises(InputError, match="once unpacked, is too large: the limit is 1 MB"):
        READERS[kind](path)
    with path.open("wb") as file:
        file.truncate(10**9)
    with pytest.raises(InputError, match="too large"):
        READERS[kind](path)


@each_kind
@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ('"version": 1e999', "version must be a whole number"),
        ('"version": ' + "9" * 5000, "digits"),
        ('"version": 1, "game": ' + "[" * 100_000, "nested"),
        ('"version": 1, "game": "\\udc80"', "lone surrogate"),
        ('"version": 1, "known": 3, "options": {}, "updates": 1', "damaged"),
    ],
    ids=range(5),
)
def test_a_bad_header_gets_its_cause(kind, fields, message, tmp_path):
    text = f'{{"format": "evenmatch-{kind}", {fields}}}'
    np.savez(path := tmp_path / "file.npz", header=np.frombuffer(text.encode(), np.uint8))
    with pytest.raises(InputError, match=message):
        READERS[kind](path)


def test_a_zip_of_other_files_is_foreign():
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("header", "text")
    with pytest.raises(InputError, match="not an evenmatch policy"):
        Policy.from_bytes(data.getvalue(), "mine")


def test_a_header_is_held_to_its_schema():
    header, arrays = FORMAT.read(SHIPPED / "ppo-1.policy")
    with pytest.raises(InputError, match="mine is damaged: seed must be a whole number, not 'x'"):
        Policy.from_bytes(FORMAT.pack(header | {"seed": "x"}, arrays), "mine")


def test_a_policy_that_names_a_file_with_no_valid_name_still_loads():
    policy = Policy.load(SHIPPED / "ppo-1.policy")
    policy = replace(policy, header=replace(policy.header, training={"from": "é\udce9"}))
    assert Policy.from_bytes(policy.to_bytes(), "mine").header.training == {"from": "é?"}
