"""The director: on simulated players, in a Flappy Bird by others, and for speed.

`flappy` needs `pip install --no-deps flappy-bird-gymnasium`, and the extra `examples` for pygame.
"""

import json
import subprocess
import time
from pathlib import Path

import numpy as np
from results import main, mean_with_error, row, table
from scipy.special import ndtr, ndtri

import evenmatch
from evenmatch import api
from evenmatch.core.intervals import POSITIVE
from evenmatch.difficulty.action import FAMILIES, ActionPlayers, RampAndDrop, best_rule

EACH, SECONDS, FRAME = 100, 600, 1 / 60


class ToldAllButTheLevel:
    """Knows each player's curve and how they will change. It finds their level by Bayes's rule, at any speed."""

    LEVELS = np.linspace(0.1, 0.9, 161)[:, None]

    def __init__(self, players: ActionPlayers) -> None:
        self.players, self.second, self.rattled = players, 0, 0.0
        self.chances = np.ones((len(self.LEVELS), len(players.families)))

    def ask(self) -> np.ndarray:
        self.shift = self.players.change(self.second) - self.rattled
        median = (self.chances.cumsum(axis=0) >= self.chances.sum(axis=0) / 2).argmax(axis=0)
        self.dial = (self.LEVELS[median, 0] + self.shift).clip(0, 1)
        return self.dial

    def tell(self, setbacks: np.ndarray) -> None:
        traits, aim = self.players.traits, 1 / self.players.every
        edge = ndtri(aim * (1 - traits.careless) / (1 - aim * traits.careless))
        late = ndtr(edge + (self.dial - self.LEVELS - self.shift) / traits.scatter)
        chance = late + (1 - late) * aim * traits.careless
        self.chances *= np.where(setbacks, chance, 1 - chance)
        self.chances /= self.chances.sum(axis=0)
        self.second, self.rattled = self.second + 1, np.where(setbacks, traits.rattle, self.rattled * np.exp(-1 / 5))


def newcomers() -> None:
    headings = "Director", "Its worst family", "Best rule", "Ratio", "The worst family's"
    table(
        "A setback every",
        *headings,
        "Ratio to a rule that starts easiest",
        "Told all but the level, over the best rule",
    )
    for every in 10, 30, 60:
        ours, rule, _ = api.evaluate_director(every=every, players=EACH, seed=1).results
        players = ActionPlayers(list(FAMILIES), EACH, every, seed=1)
        from_easiest = RampAndDrop(len(players.families), *best_rule(players, SECONDS, starts=[0]))
        easy, told = (
            np.abs(np.log(players.play(one, SECONDS).rate)).mean()
            for one in (from_easiest, ToldAllButTheLevel(players))
        )
        misses = {name: own["miss"] for name, own in ours["families"].items()}
        ratios = {name: miss / rule["families"][name]["miss"] for name, miss in misses.items()}
        worst = (f"{max(own.values()):.2f}, `{max(own, key=own.get)}`" for own in (misses, ratios))
        figures = ours["miss"], next(worst), rule["miss"], ours["miss"] / rule["miss"], next(worst)
        row(f"{every} s", *figures, ours["miss"] / easy, told / rule["miss"])


BOTS = {"Weak": (16, 0.2), "Middling": (9, 0.1), "Strong": (4, 0.03)}
"""The deviation of their aim at each pipe, in pixels; and the share of frames on which they fail to react."""
GAPS, PIPE_SECONDS, FLAPPY_FRAME = (200, 70), 1.25, 1 / 30


def flap(bot: str, pipes: int, seed: int) -> tuple[float, float, float]:
    """Play until 40 deaths are due. Return the pipes for each death, the last gap, and its largest change in a pipe."""
    from flappy_bird_gymnasium import FlappyBirdEnv

    game, rng, (scatter, lapses) = (
        FlappyBirdEnv(use_lidar=False, normalize_obs=False),
        np.random.default_rng(seed),
        BOTS[bot],
    )
    pace = evenmatch.director(every=pipes * PIPE_SECONDS, scale=GAPS)
    game._pipe_gap, gaps, deaths, error = pace.ask(), [], 0, 0.0
    seen = game.reset(seed=seed)[0].tolist()
    while len(gaps) < 40 * pipes:
        top, bottom = next(seen[i + 1 : i + 3] for i in (0, 3, 6) if seen[i] + 52 > 57)  # the first not yet cleared
        aim = 200 if top == 0 else (top + bottom) / 2 + 8 + error
        seen, reward, died, _, _ = game.step(int(seen[9] + seen[10] > aim and rng.random() > lapses))
        pace.tell(FLAPPY_FRAME, died)
        if died or reward == 1:
            game._pipe_gap, error, deaths = pace.ask(), rng.normal(0, scatter), deaths + died
            gaps.append(game._pipe_gap)
        seen = (game.reset()[0] if died else seen).tolist()
    return len(gaps) / deaths, gaps[-1], np.abs(np.diff(gaps)).max() / np.ptp(GAPS)


def flappy() -> None:
    table("Bot", "Pipes a death, as asked", "As it came", "The furthest of six runs", "Last gap, px", "Largest step")
    for pipes in 20, 100:
        for bot in BOTS:
            rates, gaps, steps = np.transpose([flap(bot, pipes, seed) for seed in range(6)])
            furthest = max(rates, key=lambda rate: abs(np.log(rate / pipes)))
            row(bot, pipes, mean_with_error(rates, 1, POSITIVE), f"{furthest:.1f}", f"{gaps.mean():.0f}", steps.max())


def speed() -> None:
    """An hour at 60 Hz, with a setback every 30 s."""
    pace, times = evenmatch.director(scale=(150, 400)), []
    for frame in range(216_000):
        start = time.perf_counter()
        pace.tell(FRAME, frame % 1800 == 0)
        times.append(time.perf_counter() - start)
    in_node = json.loads(subprocess.check_output(["node", Path(__file__).with_suffix(".mjs")]))
    table("Language", "A `tell`, µs", "Share of a frame", "At the 99th percentile")
    for language, own in ("Python", times), ("JavaScript", in_node):
        row(language, 1e6 * np.mean(own), *(f"{one / FRAME:.3%}" for one in (np.mean(own), np.quantile(own, 0.99))))


if __name__ == "__main__":
    main(newcomers, flappy, speed)
