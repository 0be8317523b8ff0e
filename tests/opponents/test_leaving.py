"""PettingZoo games with a lead, whose rounds go on after the opponent has left."""

import functools

import numpy as np
import pytest
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import parallel_to_aec
from toy_games import Duel, duel_lead
from untrained import rollout

import evenmatch
from evenmatch.opponents import rounds
from evenmatch.opponents.adapters import late_lead
from evenmatch.opponents.adapters.users_game import UsersGame

KINDS = pytest.mark.parametrize("kind", [lambda env: env, parallel_to_aec], ids=["parallel", "turns"])


class Leaves(Duel):
    """Red scores 1 at its first step, and leaves after `stay`. Blue scores `late` when it ends, `gap` steps later.

    Blue is shown the lead times `sign`; or, if that is None, something else.
    """

    render_mode = None

    def __init__(self, sign=-1, gap=3, late=5, stay=1, pays=0, cut_off=False):
        self.sign, self.gap, self.late, self.stay, self.pays, self.cut_off = sign, gap, late, stay, pays, cut_off

    def frames(self):
        shown = {"red": self.lead, "blue": 30 if self.sign is None else self.sign * self.lead}
        infos = {name: {"lead": shown[name]} if self.sign or name == "red" else {} for name in self.agents}
        return {name: np.float32([shown[name]]) for name in self.agents}, infos

    def reset(self, seed=None, options=None):
        super().reset()
        return self.frames()

    def step(self, actions):
        assert [*actions] == self.agents
        self.ticks += 1
        out = {name: self.ticks == self.stay + self.gap * (name == "blue") for name in self.agents}
        points = {"red": int(self.ticks == 1), "blue": self.late * out["blue"]}
        self.lead += points["red"] - points["blue"]
        (observations, infos), never = self.frames(), dict.fromkeys(out, False)
        self.agents = [name for name in out if not out[name]]
        ends = (never, out) if self.cut_off else (out, never)
        return observations, {name: self.pays * points[name] for name in out}, *ends, infos


class TwoThrows(AECEnv):
    """Red throws 1 and is out, then blue throws 5. Each sees red's lead in a place of its own."""

    metadata = {"name": "throws"}  # noqa: RUF012
    possible_agents = ("red", "blue")

    def observation_space(self, agent):
        return spaces.Box(-9, 9, (2,))

    def action_space(self, agent):
        return spaces.Discrete(2)

    def reset(self, seed=None, options=None):
        self.agents, self.agent_selection, self.lead = ["red", "blue"], "red", 0
        flags = (dict.fromkeys(self.agents, 0) for _ in range(4))
        self.rewards, self._cumulative_rewards, self.terminations, self.truncations = flags
        self.infos = {name: {} for name in self.agents}

    def observe(self, agent):
        return np.float32([self.lead, 9] if agent == "red" else [9, self.lead])

    def step(self, action):
        if action is None:
            return self._was_dead_step(action)
        self.lead += 1 if self.agent_selection == "red" else -5
        self.terminations[self.agent_selection], self.agent_selection = True, "blue"
        return None


def judged(make_env, **lead):
    (result,) = evenmatch.evaluate_opponent(["random"], make_env, band=(0, 2), players=["random"], rounds=9, **lead)
    return result["player_win_rate"], result["margin"], result["finished_rate"]


@KINDS
@pytest.mark.parametrize("lead", [{}, {"lead": duel_lead}], ids=["info", "function"])
@pytest.mark.parametrize(("sign", "gap", "cut_off"), [(-1, 1, False), (-1, 3, True), (1, 3, False), (None, 0, False)])
def test_points_scored_after_the_opponent_left_are_counted(kind, lead, sign, gap, cut_off):
    assert judged(lambda: kind(Leaves(sign, gap, cut_off=cut_off)), **lead) == (1, 4, not cut_off)


def test_a_turn_based_game_can_still_observe_for_an_opponent_that_has_left():
    assert judged(TwoThrows, lead=duel_lead) == (1, 4, 1)


@KINDS
def test_the_learners_last_step_is_paid_for_how_the_round_ends(kind):
    """Rounds of different lengths stand side by side, and outlast the rollout."""
    stays = iter([1, 2, 3])
    game = UsersGame(lambda: kind(Leaves(gap=20, stay=next(stays)))).open(3)
    steps = rollout(game, 12, [rounds.RANDOM])
    ends = np.arange(1, 13)[:, None] % [1, 2, 3] == 0
    assert steps.valid.all()
    assert np.array_equal(steps.outcome.terminated, ends)
    assert np.array_equal(steps.outcome.notes.lead, np.where(ends, -4, 1))


@KINDS
@pytest.mark.parametrize("lead", [{}, {"lead": duel_lead}], ids=["info", "function"])
def test_a_final_lead_that_nothing_shows_is_refused_unless_the_agents_end_a_step_apart(kind, lead):
    def hidden(**options):
        return judged(lambda: kind(Leaves(None, **options)), **lead)

    assert hidden(gap=1, late=0, pays=1) == (0, 1, 1)
    for refused in (functools.partial(hidden, gap=2), functools.partial(hidden, gap=1, pays=1)):
        with pytest.raises(ValueError, match="after the opponent, 'red', had left, and nothing shows its final lead"):
            refused()


@KINDS
def test_a_player_who_never_ends_is_named(kind, monkeypatch):
    monkeypatch.setattr(late_lead, "_LONGEST_WAIT", 50)
    with pytest.raises(ValueError, match="50 steps after the opponent left"):
        judged(lambda: kind(Leaves(gap=-9)))
