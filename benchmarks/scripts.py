"""A game's own script as a rival, against simulated players who share no code with it."""

import importlib
from collections.abc import Callable
from typing import Any

import numpy as np
import trained  # noqa: F401  It puts the examples on the path.
from opponent import side_by_side
from results import main, mean_with_error, row, table

import evenmatch

coins, pong, race = map(importlib.import_module, ("coins", "pong", "race"))
NEWCOMERS, MATCHES, AIMS = 12, 10, (0.3, 0.5, 0.7)


def pong_script(seen: np.ndarray) -> int:
    """Follows the ball through its bounces, step by step."""
    x, y, vx, vy, paddle = seen[:5].tolist()
    while vx < 0 < x:
        x, y = x + vx, y + vy
        if not 0 <= y <= 1:
            y, vy = -y if y < 0 else 2 - y, -vy
    way = (y if vx < 0 else 0.5) - paddle
    return 1 + (way > 0.02) - (way < -0.02)


def coins_script(seen: np.ndarray) -> int:
    """Takes the move that ends nearest to a coin."""
    ways = seen[4:8].reshape(2, 1, 2) - np.array(coins.MOVES)
    return int(abs(ways).sum(axis=2).min(axis=0).argmin())


GAMES: dict[str, tuple[Any, Callable[[], Any], Callable[[Any], Any]]] = {
    "Pong": (pong, pong.Pong, pong_script),
    "Coins": (coins, coins.Coins, coins_script),
    "Race, four cars": (race, lambda: race.Race(("red", "green", "blue")), race.autopilot),
}


def match(game: Any, rival: Any, player: Any, seed: int) -> float:
    """The player's result against all of the game's other sides, which share one dial."""
    (seen, infos), rivals = game.reset(seed=seed), game.possible_agents[:-1]

    def over_the_player(name: str) -> float:
        return game.cars[name].along - game.cars["human"].along if len(rivals) > 1 else infos[name]["lead"]

    while game.agents:
        masks = {name: info.get("action_mask") for name, info in infos.items()}
        actions = {
            name: rival.act(seen[name], over_the_player(name), masks[name], seat) for seat, name in enumerate(rivals)
        }
        wanted = [masks["human"]] * isinstance(player, coins.Beginner)
        seen, *_, infos = game.step(actions | {"human": player(seen["human"], *wanted)})
    rival.reset(final_lead=(final_lead := max(map(over_the_player, rivals))))
    return (1 - np.sign(final_lead)) / 2


def newcomers(name: str, player: str, aim: float, first_seed: int = 1000, count: int = NEWCOMERS) -> tuple[list, float]:
    """Each one's share of their first matches, and the mean strength after them."""
    module, make, script = GAMES[name]
    game, shares, strengths = make(), [], []
    for seed in range(first_seed, first_seed + count):
        rival = evenmatch.opponent(script, player_wins=aim, action_space=game.action_space("human"), seed=seed)
        shares.append(
            np.mean([match(game, rival, getattr(module, player)(), MATCHES * seed + i) for i in range(MATCHES)])
        )
        strengths.append(rival.strength)
    return shares, float(np.mean(strengths))


def shares() -> None:
    table("Game", "Player", *(f"Wins at {aim}" for aim in AIMS), "Strength at 0.5")
    pairs = [(game, player) for game in GAMES for player in ("Beginner", "Regular")]
    found = iter(side_by_side(newcomers, *zip(*((*pair, aim) for pair in pairs for aim in AIMS), strict=True)))
    for game, player in pairs:
        own = [next(found) for _ in AIMS]
        row(game, f"`{player}`", *(mean_with_error(wins) for wins, _ in own), own[1][1])


if __name__ == "__main__":
    main(shares)
