import functools

import fights
import jax
import jax.numpy as jnp
import numpy as np
import pytest
from fights import fought
from hypothesis import given
from hypothesis import strategies as st

from evenmatch.games.fight import observation, rewards, rules, script, styles, versions
from evenmatch.games.fight.rules import BACKWARD, DUCK, FORWARD, IDLE, KICK, PUNCH


def damage(*arguments, **options):
    fight = fought(*arguments, **options)
    return 100 - fight.other.health[0], 100 - fight.own.health[0]


@pytest.mark.parametrize(("attack", "lands", "reach", "dealt"), [(PUNCH, 5, 110, 5), (KICK, 9, 170, 10)])
def test_an_attack_has_a_wind_up_and_a_reach(attack, lands, reach, dealt):
    assert damage([attack], gap=reach, ticks=lands - 1) == (0, 0)
    assert damage([attack], gap=reach, ticks=lands) == (dealt, 0)
    assert damage([attack], gap=reach + 1) == (0, 0)


@pytest.mark.parametrize(("attack", "ticks"), [(PUNCH, 10), (KICK, 20)])
def test_an_attack_cannot_be_called_off(attack, ticks):
    actions = [attack] + [BACKWARD] * 25
    assert fought(actions, gap=300, ticks=ticks).gap == 300
    assert fought(actions, gap=300, ticks=ticks + 1).gap == 312


def test_with_a_human_reaction_a_punch_is_ducked_and_a_kick_is_not():
    ducks = [IDLE] * 3 + [DUCK] * 9
    assert damage([PUNCH], ducks) == (0, 0)
    assert damage([KICK], ducks) == (10, 0)


def test_with_a_human_reaction_a_kick_is_stepped_away_from_unless_cornered():
    retreats = [IDLE] * 3 + [BACKWARD] * 9
    assert damage([KICK], retreats, gap=120) == (0, 0)
    assert damage([KICK], retreats, gap=120, other_room=20) == (10, 0)
    assert damage([PUNCH], retreats, gap=80) == (5, 0)


def test_a_hit_breaks_off_a_wind_up_and_blows_on_one_tick_both_land():
    assert damage([KICK], [IDLE] * 3 + [PUNCH]) == (0, 5)
    assert damage([KICK], [IDLE] * 4 + [PUNCH]) == (10, 5)


def test_with_stamina_a_tired_fighter_must_rest_before_it_attacks():
    kicks = functools.partial(fought, [KICK] * 80, gap=400)
    assert kicks(ticks=61).own.attacks == 4
    assert (kicks(ticks=61, stamina=True).own.attacks, kicks(ticks=60, stamina=True).own.stamina) == (3, 10)
    assert kicks(ticks=71, stamina=True).own.attacks == 4
    assert rewards.stamina_term(kicks(ticks=60, stamina=True)) == pytest.approx(-0.2)
    assert rewards.stamina_term(kicks(ticks=60)) == 0


def test_an_attack_stays_out_of_our_observations_for_a_human_reaction_time():
    def ours(action, ticks):
        return observation.observe(fought([], [action], ticks=ticks))[0, len(observation.PAPER) :]

    for action in (PUNCH, KICK, DUCK, BACKWARD):
        assert np.array_equal(ours(action, 2), ours(IDLE, 2))
        assert not np.array_equal(ours(action, 3), ours(IDLE, 3))


def by_the_second(own, other=(), **options):
    return damage(own, other, version=versions.SECOND, **{"other_room": 100} | options)


def test_by_the_second_rules_each_of_three_choices_beats_another():
    def after_seeing(*answer):
        return [IDLE] * versions.SECOND.reaction + [*answer]

    assert by_the_second([PUNCH], [KICK]) == (5, 0)
    assert by_the_second([PUNCH], after_seeing(DUCK, DUCK, DUCK, PUNCH)) == (0, 5)
    for answer in [PUNCH], [KICK], [DUCK] * 9, [BACKWARD] * 9:
        dealt, taken = by_the_second([KICK], after_seeing(*answer))
        assert dealt == 10 > taken


@pytest.mark.parametrize(("attack", "reach", "lunge"), [(PUNCH, 110, 20), (KICK, 170, 45)])
def test_by_the_second_rules_an_attack_steps_in_and_reaches_as_far_as_before(attack, reach, lunge):
    assert fought([attack], gap=230, other_room=50, version=versions.SECOND).gap == 230 - lunge
    assert [by_the_second([attack], gap=gap)[0] > 0 for gap in (reach, reach + 1)] == [True, False]


def test_by_the_second_rules_a_held_key_grows_stale_and_any_pause_mends_it():
    cornered = {"other_room": 0, "gap": 80, "ticks": 50}
    assert by_the_second([PUNCH] * 40, **cornered) == (5 + 5 + 1 + 1, 0)
    assert by_the_second([KICK] * 45, **cornered) == (10 + 10 + 4, 0)
    assert by_the_second([PUNCH, *[IDLE] * 10] * 4, **cornered) == (20, 0)


@pytest.mark.parametrize("version", versions.ALL, ids=["first", "second"])
@given(seed=st.integers(0, 2**32 - 1))
def test_the_sides_are_alike_and_stay_apart_on_the_stage(version, seed):
    rng = np.random.default_rng(seed)
    fight = mirror = rules.start(16, np.arange(16) % 2, np, version)
    for own, other in rng.choice(6, (50, 2, 16), p=[0.05, 0.5, 0.15, 0.1, 0.1, 0.1]):
        before, fight, mirror = fight, rules.step(fight, own, other), rules.step(mirror, other, own)
        assert (fight.gap >= rules.LEAST_GAP).all()
        assert (fight.own.room >= 0).all()
        assert set(before.own.health - fight.own.health) <= {0, 1, 4, 5, 10}
    assert all(map(np.array_equal, jax.tree.leaves(fight), jax.tree.leaves(mirror.swapped)))
    assert np.abs(observation.observe(fight)).max() <= 1


def test_numpy_and_jax_agree_tick_for_tick():
    table = script.as_table(list(styles.STYLES.values()))
    seeds, stamina = np.arange(len(table)), np.arange(len(table)) % 2

    def tick(fight, xp):
        own = script.act(script.Style(*table.T), fight, seeds, xp)
        other = script.act(script.Style(*np.roll(table, 5, axis=0).T), fight.swapped, seeds + 99, xp)
        fight = rules.step(fight, own, other, xp)
        return fight, observation.observe(fight, xp=xp)

    compiled = jax.jit(functools.partial(tick, xp=jnp))
    ours, theirs = rules.start(len(table), stamina), rules.start(len(table), stamina, jnp)
    for _ in range(rules.ROUND_TICKS):
        (ours, our_view), (theirs, their_view) = tick(ours, np), compiled(theirs)
        assert all(map(np.array_equal, jax.tree.leaves(ours), jax.tree.leaves(theirs)))
        assert np.allclose(our_view, their_view, atol=1e-6)
    assert ours.knockout.sum() > len(table) / 2


def wins(style, other):
    return np.mean([round_.lead[-1] > 0 for round_ in fights.play(style, other, versions.FIRST, rounds=60)])


@pytest.mark.parametrize("move", range(6), ids=rules.ACTIONS)
def test_no_repeated_move_beats_a_competent_player_and_no_defence_is_safe(move):
    assert wins(styles.STYLES["expert"], lambda fight: np.full(len(fight.tick), move)) > 0.8


@pytest.mark.parametrize(("attack", "reach"), [(PUNCH, 110), (KICK, 170), (KICK, 110)])
def test_nor_does_walking_in_with_one_attack(attack, reach):
    assert wins(styles.STYLES["expert"], lambda fight: np.where(fight.gap <= reach, attack, FORWARD)) > 0.8


def test_of_two_alike_the_quicker_wins():
    expert = styles.STYLES["expert"]
    assert wins(expert, expert._replace(reaction=5)) > 0.9


def test_the_defensive_player_takes_a_small_lead_and_the_aggressive_one_a_knockout():
    def against_idle(name):
        return np.array(
            [
                r.lead[-1]
                for r in fights.play(styles.STYLES[name], lambda fight: np.zeros(40, int), versions.FIRST, rounds=40)
            ]
        )

    assert (against_idle("aggressive") == 100).all()
    assert 5 <= np.median(against_idle("defensive")) <= 15


def test_each_unseen_style_has_a_habit_that_no_training_player_has():
    trained_on = styles.population(5000, np.random.default_rng(0))
    unused = ~trained_on.any(axis=0)
    assert len(styles.UNSEEN) >= 6
    assert script.as_table(list(styles.UNSEEN.values()))[:, unused].any(axis=1).all()
