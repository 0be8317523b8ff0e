"""The bound on what one network address teaches of a hosted game."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from evenmatch.store.sources import Sources, tag_of, worth

WEEK = 7 * 86_400


def play(sources, tag, names, trials=10, at=0.0):
    """Gives the share of their play that they taught."""
    played = [earlier for _ in range(names) for earlier in range(trials)]
    return sum(sources.weigh(tag, k, at)[0] * worth(k) for k in played) / sum(map(worth, played))


def established(people=50):
    sources = Sources()
    assert [play(sources, tag, 1) for tag in range(people)] == [1] * people
    return sources


@pytest.mark.parametrize(
    "addresses",
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "2002:c000:201::7", "2001:0:4136:e378:8000:63bf:3fff:fdfe"),
        ("2001:db8:1::1", "2001:DB8:1:ffff:2:3:4:5", "2001:db8:1::9%eth0"),
        ("", "testclient", "made up by a proxy's client"),
    ],
)
def test_the_addresses_of_one_customer_are_one_source(addresses):
    assert len({tag_of(address, 7) for address in addresses}) == 1
    assert len({tag_of(address, 7) for address in (addresses[0], "192.0.2.2", "2001:db8:2::1")}) == 3


def test_a_tag_is_shared_by_too_many_addresses_to_name_one():
    assert len({tag_of(f"2001:db8:{number:x}::1", 7) for number in range(20_000)}) <= 4096


@given(st.integers(1, 300), st.integers(1, 5), st.booleans())
def test_a_client_teaches_an_established_game_an_allowance_and_a_fiftieth(names, trials, fitted):
    sources = Sources.after(2000) if fitted else established()
    before = sources.taught
    play(sources, 4000, names, trials)
    assert 0 < sources.taught - before <= 70 + sources.taught / 50 + 1e-6


def test_a_client_among_a_crowd_stays_a_small_share_and_the_account_small():
    sources, taught = established(), 0.0
    for tag in range(100, 500):
        play(sources, tag, 1)
        before = sources.taught
        play(sources, 4000, 5, 1)
        taught += sources.taught - before
    assert (taught / sources.taught < 0.06, len(json.dumps(vars(sources))) < 4000) == (True, True)


def test_a_client_cannot_spend_its_bound_on_one_item():
    sources = Sources.after(50_000)
    assert 3 <= sum(sources.weigh(1, earlier, 0, (7, 1000))[0] for earlier in range(500)) < 5


def test_a_class_and_the_owner_teach_in_full_and_a_second_client_neither_does_nor_stops_them():
    sources = Sources()
    assert (play(sources, 0, 2, 100), play(sources, 1, 30), play(sources, 2, 300) < 0.01) == (1, 1, True)
    assert (play(sources, 1, 300), play(sources, None, 300), sources.witnessed >= 64) == (1, 1, True)
    assert play(sources, 1, 300) < 0.1


def test_several_schools_go_on_teaching_an_established_game():
    sources = established()
    shares = [play(sources, 100 + school, 1) for _ in range(40) for school in range(5)]
    assert min(shares[-20:]) > 0.9


def test_a_bound_that_is_spent_comes_back_with_time():
    sources = established()
    play(sources, 4000, 30)
    assert (play(sources, 4000, 1) < 0.01, play(sources, 4000, 1, at=2 * WEEK)) == (True, 1)
