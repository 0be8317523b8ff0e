"""The two calls that give a user's own game an opponent. They load JAX and Gymnasium only when called."""

from collections.abc import Callable, Sequence
from typing import Any

from evenmatch.core.band import Band, BandLike
from evenmatch.core.errors import seed_or_fresh
from evenmatch.learn.config import Callbacks
from evenmatch.policy import Policy
from evenmatch.registry import Source, own_policy


def train_opponent(
    make_env: Callable[[], Any] | str,
    *,
    band: BandLike,
    lead: Callable[[Any, dict[str, Any]], float] | None = None,
    steps: int = 1_000_000,
    seed: int = 0,
    agent: str | None = None,
    players: Sequence[Any] = (),
    workers: int | None = None,
) -> Policy:
    """Train an opponent that keeps `lead(observation, info)`, by default `info["lead"]`, inside `band`.

    `make_env` makes a Gymnasium environment or a PettingZoo parallel one, or is a Gymnasium id, or "godot".
    In a PettingZoo game, `agent` is the side that learns, and `players` take the other in turn: "random",
    "self", a policy, or a class that is made for each round and called with each observation.
    """
    from evenmatch.learn.progress import progress_bar
    from evenmatch.opponents.custom.game import UsersGame
    from evenmatch.opponents.custom.training import train_custom

    game = UsersGame(make_env, lead, agent, players)
    with progress_bar(verbose=False) as show:
        return train_custom(game, Band.of(band), None, steps, seed_or_fresh(seed), workers, Callbacks(show))


def evaluate_opponent(
    policy: Source,
    make_env: Callable[[], Any] | str,
    *,
    lead: Callable[[Any, dict[str, Any]], float] | None = None,
    rounds: int = 20,
    seed: int = 0,
    agent: str | None = None,
    players: Sequence[Any] = (),
) -> list[dict[str, Any]]:
    """The results of a policy (or its file), then of the baselines `idle` and `random`, in its own band."""
    from evenmatch.opponents.custom.evaluation import BASELINES, evaluate
    from evenmatch.opponents.custom.game import UsersGame

    opponents = [own_policy(policy, "policy", ()), *((name, None) for name in BASELINES)]
    return evaluate(UsersGame(make_env, lead, agent, players), opponents, None, rounds, seed_or_fresh(seed))
