"""From names, paths and states to opponents."""

from collections.abc import Callable
from typing import Any, TypeAlias

from evenmatch.core.band import BandLike
from evenmatch.core.errors import InputError, unknown
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.players import TrainedFighter
from evenmatch.games.fight.rubber_band import RubberBand
from evenmatch.registry.kit import agent_of
from evenmatch.registry.policies import RETIRED, Source, own_policy, shipped
from evenmatch.runtime.controllers.learned import decoded_policy
from evenmatch.runtime.handicap.handicap import Handicap
from evenmatch.runtime.opponent import script
from evenmatch.runtime.opponent.agents import Agent, Idle, RandomAgent
from evenmatch.runtime.opponent.layout import Layout
from evenmatch.runtime.opponent.opponent import FORMAT, Opponent, OpponentState, begun, restored
from evenmatch.runtime.policy import Actions, Policy
from evenmatch.runtime.states import opened

Script: TypeAlias = Callable[[Any], Any]

# As with controllers, a name on the left may come to mean something better, and one on the right never changes.
OPPONENT_ALIASES = {"fight": "fight-3", "strongest": "strongest-3"}
SHIPPED_OPPONENTS = ("fight-2", "fight-3", "strongest-2", "strongest-3")
BASELINES = {
    baseline.name: baseline for baseline in (Idle("idle", HEADER), RandomAgent("random", HEADER), RubberBand())
}
OPPONENTS = (*OPPONENT_ALIASES, *BASELINES)


def agent(
    name: Source,
    kind: str = "opponent",
    others: tuple[str, ...] = (),
    of_policy: Callable[[str, Policy], Agent] = agent_of,
) -> Agent:
    """The agent that a shipped name, a policy or a policy file's path stands for.

    Args:
        name: What the user gave.
        kind: What a message calls it.
        others: Further names that the caller would have taken, for a message.
        of_policy: Makes the agent of a user's own policy, from its name and the policy.
    """
    if isinstance(name, str):
        name = OPPONENT_ALIASES.get(name, name)
        if name in BASELINES:
            return BASELINES[name]
        if name in SHIPPED_OPPONENTS:
            return TrainedFighter(name, shipped(name), shipped=True)
    return of_policy(*own_policy(name, kind, tuple(dict.fromkeys((*others, *OPPONENTS)))))


def fighter(name: Source, kind: str = "opponent", others: tuple[str, ...] = ()) -> Agent:
    """An `agent` that can play the fight. A policy of another game must have the same spaces."""
    return agent(name, kind, others, TrainedFighter)


def stored_fighter(name: Source) -> Agent:
    """The `fighter` that a state or a study names, which may be one that is no longer on offer."""
    if isinstance(name, str) and name in RETIRED:
        return TrainedFighter(name, shipped(name), shipped=True)
    return fighter(name)


def opponent(
    name: Source | Script = "fight",
    band: BandLike | None = None,
    seed: int | None = None,
    *,
    player_wins: float | None = None,
    rout: float | None = None,
    action_space: Any = None,
) -> Opponent:
    """A new opponent for one player.

    Args:
        name: A shipped opponent's name, a policy, or a policy file's path; or your game's own AI, as a function from an
            observation to an action.
        band: Where its lead should stay. By default, the policy's own band.
        seed: The same seed gives the same actions.
        player_wins: In place of a band: the share of rounds, in 0..1, that the player should win.
        rout: The lead, in the game's units, beyond which it eases for a while; or `math.inf` for none. By default half
            of the widest lead in its training, and for your own AI none.
        action_space: For your own AI: a Gymnasium space; or a number of choices, a list of those, or a dict of `low`
            and `high`.

    Raises:
        ValueError: If the name, the file or a dial is unfit. An opponent that has no dials only warns.

    Example:
        >>> rival = evenmatch.opponent("rival.policy", player_wins=0.5)
        >>> action = rival.act(observation, lead=info["lead"])
        >>> rival.reset(final_lead=info["lead"])
    """
    if callable(name) != (action_space is not None):
        raise InputError("your own AI needs an action_space, and a trained opponent takes none")
    made = script.ScriptAgent(*_actions_in(action_space), name) if callable(name) else agent(name)
    return begun(made, band, seed, player_wins, rout)


def _actions_in(space: Any) -> tuple[Layout, Actions]:
    if not hasattr(space, "sample"):
        return script.described(space)
    from evenmatch.opponents.adapters.spaces import describe_actions  # It needs Gymnasium.

    return describe_actions(space)


def handicap(player_wins: float = 0.5, *, scale: float | None = None, seed: int | None = None) -> Handicap:
    """Make an AI that values its moves an even opponent for one player. It needs no training.

    Args:
        player_wins: The share of games, in 0..1, that the player should win. A draw counts half.
        scale: For values in your AI's own units: the lead that wins three games in four. Without it, values are the
            mover's chances of winning.
        seed: The same seed gives the same moves.

    Raises:
        ValueError: If an argument is out of range.

    >>> rival = handicap(player_wins=0.5, seed=0)
    >>> rival.observe({"e4": 0.55, "f3": 0.4}, "e4")
    >>> rival.choose({"e5": 0.45, "resign": 0.0})
    'e5'
    >>> rival.finish(1)
    """
    return Handicap(player_wins, scale, seed)


def restore_opponent(state: OpponentState, source: Source | Script | None = None) -> Opponent:
    """The opponent whose `state()` this is, in any version. Raises InputError if it is damaged or too new.

    It plays any `source` in place of the policy that the state holds or names.
    """
    return opened(_restored, state, source)


def _restored(state: OpponentState, source: Source | Script | None) -> Opponent:
    FORMAT.fields(state, "this state")
    if callable(source) != ("actions" in state):
        raise InputError(
            "the state of your own AI needs that AI again, as restore's second argument, and no other does"
        )
    if callable(source):
        return restored(script.restored(state["actions"], source), state)
    if source is not None:
        return restored(agent(source), state)
    name, known = state["opponent"], (*SHIPPED_OPPONENTS, *BASELINES)
    if state["policy"] is not None:
        return restored(agent_of(name, decoded_policy(state["policy"])), state)
    if name not in (*known, *RETIRED):
        raise unknown("opponent in this state,", name, known, ", or give restore its policy too, or upgrade evenmatch")
    return restored(stored_fighter(name), state)
