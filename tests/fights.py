"""Whole rounds of the fight, between functions of a `Fight` and scripts."""

import numpy as np

from evenmatch.core.band import Band
from evenmatch.games.fight import rules, script, versions
from evenmatch.games.fight.game import HEADER, FightGame
from evenmatch.games.fight.players import Scripted, shared_rules
from evenmatch.opponents import evaluate, match
from evenmatch.opponents.rounds import as_player
from evenmatch.registry import SHIPPED
from evenmatch.runtime.opponent.agents import Agent

FIRST_FIGHTER = str(SHIPPED / "fight-1.policy")
"""It has a band and no strength."""


class Function(Agent):
    observes = False

    def __init__(self, function):
        super().__init__("function", HEADER)
        self.function = function

    def act(self, step, goal, noise, xp=np):
        return self.function(step.raw)[:, None]


def fought(own, other=(), gap=100, ticks=16, other_room=300, stamina=False, version=versions.FIRST):
    """The fight after each side has played its list of actions, then stood idle."""
    fight = rules.start(1, stamina, np, version)
    fight = fight._replace(
        own=fight.own._replace(room=np.array([version.stage - other_room - gap])),
        other=fight.other._replace(room=np.array([other_room])),
    )
    for pair in list(zip([*own, *[rules.IDLE] * ticks], [*other, *[rules.IDLE] * ticks], strict=False))[:ticks]:
        fight = rules.step(fight, *np.array(pair)[:, None])
    return fight


def agent(side):
    if isinstance(side, script.Style):
        return Scripted("script", script.as_table([side]))
    return side if isinstance(side, Agent) else Function(side)


def play(opponent, player, version=versions.NEWEST, **terms):
    terms = match.Terms(**terms if "player_wins" in terms else {"band": Band(0, 30)} | terms)
    game = FightGame(terms.newcomers, rules=shared_rules([opponent], version))
    return match.play(game, agent(opponent), as_player(agent(player)), terms)


def summary(played, run_in=0):
    return evaluate.summary([evaluate.measures(FightGame(1), round_, run_in) for round_ in played])
