"""From names and paths to opponents."""

from evenmatch.core.band import BandLike
from evenmatch.games.fight.rubber_band import RubberBand
from evenmatch.games.fight.sides import HEADER, LearnedFighter
from evenmatch.opponents.opponent import Opponent
from evenmatch.opponents.strategy import Idle, Learned, Random, Strategy
from evenmatch.registry.policies import Source, own_policy, shipped

# As with controllers, a name on the left may come to mean something better, and one on the right never changes.
OPPONENT_ALIASES = {"fight": "fight-1", "strongest": "strongest-1"}
SHIPPED_OPPONENTS = ("fight-1", "strongest-1")
BASELINES = {baseline.name: baseline for baseline in (Idle("idle", HEADER), Random("random", HEADER), RubberBand())}
OPPONENTS = (*OPPONENT_ALIASES, *BASELINES)


def strategy(name: Source, kind: str = "opponent", others: tuple[str, ...] = ()) -> Strategy:
    """`kind` and `others`, the further names that the caller would have taken, are for the message."""
    if isinstance(name, str):
        name = OPPONENT_ALIASES.get(name, name)
        if name in BASELINES:
            return BASELINES[name]
        if name in SHIPPED_OPPONENTS:
            return LearnedFighter(name, shipped(name))
    name, policy = own_policy(name, kind, (*others, *OPPONENTS))
    return (LearnedFighter if policy.header.game == HEADER.game else Learned)(name, policy)


def fight_strategy(name: Source, kind: str = "opponent", others: tuple[str, ...] = ()) -> Strategy:
    found = strategy(name, kind, others)
    found.header.require_game(found.name, HEADER.game, HEADER.game_version)
    return found


def opponent(
    name: Source = "fight",
    band: BandLike | None = None,
    seed: int | None = None,
    *,
    player_wins: float | None = None,
) -> Opponent:
    """A new opponent, by name or from a policy. The band defaults to the one that it was trained with."""
    return Opponent(strategy(name), band, seed, player_wins)
