"""From names, paths and states to opponents."""

from collections.abc import Callable

from evenmatch.core.band import BandLike
from evenmatch.core.errors import unknown
from evenmatch.games.fight.game import HEADER
from evenmatch.games.fight.players import TrainedFighter
from evenmatch.games.fight.rubber_band import RubberBand
from evenmatch.registry.kit import agent_of
from evenmatch.registry.policies import RETIRED, Source, own_policy, shipped
from evenmatch.runtime.controllers.learned import decoded_policy
from evenmatch.runtime.handicap.handicap import Handicap
from evenmatch.runtime.opponent.agents import Agent, Idle, RandomAgent
from evenmatch.runtime.opponent.opponent import FORMAT, Opponent, OpponentState, begun, restored
from evenmatch.runtime.policy import Policy
from evenmatch.runtime.states import opened

# As with controllers, a name on the left may come to mean something better, and one on the right never changes.
OPPONENT_ALIASES = {"fight": "fight-2", "strongest": "strongest-2"}
SHIPPED_OPPONENTS = ("fight-2", "strongest-2")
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
    name: Source = "fight",
    band: BandLike | None = None,
    seed: int | None = None,
    *,
    player_wins: float | None = None,
) -> Opponent:
    """A new opponent for one player.

    Args:
        name: A shipped opponent's name, a policy, or a policy file's path.
        band: Where its lead should stay. By default, the policy's own band.
        seed: The same seed gives the same actions.
        player_wins: In place of a band: the share of rounds, in 0..1, that the player should win.

    Raises:
        ValueError: If the name, the file or a dial is unfit. An opponent that has no dials only warns.

    Example:
        >>> rival = evenmatch.opponent("rival.policy", player_wins=0.5)
        >>> action = rival.act(observation, lead=info["lead"])
        >>> rival.reset(final_lead=info["lead"])
    """
    return begun(agent(name), band, seed, player_wins)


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


def restore_opponent(state: OpponentState, source: Source | None = None) -> Opponent:
    """The opponent whose `state()` this is, in either version. Raises InputError if it is damaged or too new.

    It plays any `source` in place of the policy that the state holds or names.
    """
    return opened(_restored, state, source)


def _restored(state: OpponentState, source: Source | None) -> Opponent:
    FORMAT.fields(state, "this state")
    if source is not None:
        return restored(agent(source), state)
    name, known = state["opponent"], (*SHIPPED_OPPONENTS, *BASELINES)
    if state["policy"] is not None:
        return restored(agent_of(name, decoded_policy(state["policy"])), state)
    if name not in (*known, *RETIRED):
        raise unknown("opponent in this state,", name, known, ", or give restore its policy too, or upgrade evenmatch")
    return restored(stored_fighter(name), state)
