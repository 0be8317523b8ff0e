import io
import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import evenmatch
from evenmatch.registry import SHIPPED
from evenmatch.runtime.policy import Actions, Policy
from evenmatch.runtime.policy.archive import Archive

GOOD = (SHIPPED / "ppo-1.policy").read_bytes()


def saved(save, *arguments, **arrays):
    buffer = io.BytesIO()
    save(buffer, *arguments, **arrays)
    return buffer.getvalue()


@pytest.mark.parametrize("path", sorted(SHIPPED.glob("*.policy")), ids=lambda path: path.stem)
def test_a_policy_is_saved_as_it_was_loaded(path, tmp_path):
    policy = Policy.load(path)
    policy.save(tmp_path / "copy")
    copy = Policy.load(tmp_path / "copy")
    inputs = np.random.default_rng(0).normal(size=(5, len(policy.header.inputs)))
    assert copy.header == policy.header
    assert np.array_equal(copy.outputs(inputs), policy.outputs(inputs))
    assert [file.name for file in tmp_path.iterdir()] == ["copy"]


@pytest.mark.parametrize(
    ("name", "notes"),
    [
        ("fight-1", {"held_back": ["punch", "kick"]}),
        ("fight-2", {"held_back": ["kick"], "exchanges": {"own_health": -20, "other_health": -20, "time_left": -16}}),
        ("strongest-2", {}),
    ],
)
def test_an_older_header_keeps_the_games_own_fields_as_its_notes(name, notes):
    assert Policy.load(SHIPPED / f"{name}.policy").header.notes == notes


def test_a_users_older_fighter_still_holds_back_above_its_band(tmp_path):
    (path := tmp_path / "mine.policy").write_bytes((SHIPPED / "fight-1.policy").read_bytes())
    for source in (path, Policy.from_bytes(Policy.load(path).to_bytes(), "saved again")):
        opponent = evenmatch.restore(evenmatch.opponent(source, band=(0, 20), seed=0).state())
        seen = np.random.default_rng(0).uniform(-1, 1, (200, 46))
        assert max(opponent.act(one, lead=20) for one in seen) >= 4
        assert max(opponent.act(one, lead=21) for one in seen) < 4


@pytest.mark.parametrize("notes", [{"held_back": "kick"}, {"exchanges": {"luck": 1}}, {"exchanges": {"lead": "x"}}])
def test_a_fighter_whose_notes_are_damaged_is_refused(notes):
    policy = Policy.load(SHIPPED / "fight-2.policy")
    with pytest.raises(ValueError, match="is damaged"):
        evenmatch.opponent(replace(policy, header=replace(policy.header, notes=notes)))


def test_inference_agrees_with_a_network_worked_by_hand():
    layers = [(np.array([[1.0], [-1.0]]), np.array([0.5])), (np.array([[2.0]]), np.array([0.1]))]
    policy = replace(Policy.from_bytes(GOOD, ""), layers=layers, moments=np.array([[1.0, 0.0], [4.0, 1.0]]))
    assert policy.outputs(np.array([2.0, 0.25])) == pytest.approx([2 * np.tanh(0.5 - 0.25 + 0.5) + 0.1])


def test_sampling_follows_the_softmax_in_each_branch_and_never_takes_a_masked_action():
    actions = Actions(tuple("abcde"), branches=(3, 2))
    chance = np.linspace(0, 1, 1000, endpoint=False)[:, None].repeat(2, axis=1)
    picks = actions.sample(np.log([9, 1, 3, 1, 4]), chance, np.array([False, True, True, True, True]))
    assert np.bincount(picks[:, 0]) == pytest.approx([0, 250, 750], abs=1)
    assert np.bincount(picks[:, 1]) == pytest.approx([200, 800], abs=1)


@given(st.integers(2, len(GOOD) - 1))
def test_a_file_cut_off_anywhere_is_refused(length):
    with pytest.raises(ValueError, match="cut off"):
        Policy.from_bytes(GOOD[:length], "mine.policy")


@given(st.integers(0, len(GOOD) - 1), st.integers(1, 255))
def test_a_changed_byte_is_refused_or_harmless(position, flip):
    changed = bytearray(GOOD)
    changed[position] ^= flip
    try:
        outcome = Policy.from_bytes(bytes(changed), "mine.policy").to_bytes()
    except ValueError as error:
        outcome = str(error)
    assert outcome == Policy.from_bytes(GOOD, "").to_bytes() or "mine.policy" in outcome


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not an evenmatch policy"),
        (b"band = 0:30", "not an evenmatch policy"),
        (pickle.dumps({"weights": [1]}), "not an evenmatch policy"),
        (saved(np.save, np.zeros(3)), "not an evenmatch policy"),
        (saved(np.savez, weights=np.zeros(3)), "not an evenmatch policy"),
        (saved(np.savez, header=np.zeros(3)), "not an evenmatch policy"),
        (Archive("checkpoint", 1).pack({}, {}), "not an evenmatch policy"),
        (Archive("policy", 1).pack({}, {}), "damaged"),
        (Archive("policy", 4).pack({}, {}), "upgrade evenmatch"),
    ],
    ids=range(9),
)
def test_a_foreign_or_newer_file_is_refused_untouched(data, message, tmp_path):
    (path := tmp_path / "mine.policy").write_bytes(data)
    for load in (evenmatch.controller, evenmatch.opponent):
        with pytest.raises(ValueError, match=message):
            load(path)
    assert path.read_bytes() == data


def test_a_policy_for_the_other_role_is_refused():
    with pytest.raises(ValueError, match="recall game's controller"):
        evenmatch.opponent(SHIPPED / "ppo-1.policy")
    with pytest.raises(ValueError, match="fight game's opponent"):
        evenmatch.controller(SHIPPED / "fight-1.policy")
