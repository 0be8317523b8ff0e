"""The shipped opponent against the styles kept out of training, as the tables in docs/opponents.md."""

from concurrent.futures import ProcessPoolExecutor
from typing import Any

import numpy as np

from evenmatch import registry
from evenmatch.core.band import Band
from evenmatch.games.fight import styles
from evenmatch.games.fight.game import FightGame
from evenmatch.games.fight.players import Scripted
from evenmatch.opponents import evaluate
from evenmatch.opponents.match import Terms, play
from evenmatch.opponents.rounds import as_player

BANDS = [Band(0, 20), Band(0, 30), Band(0, 40), Band(-15, 15), Band(-30, 0), Band(10, 30), Band(-30, -10)]


def judge(opponent: str, style: str, terms: Terms) -> dict[str, Any]:
    game, player = FightGame(terms.newcomers), as_player(Scripted(style, styles.table([style])))
    played = play(game, registry.fighter(opponent), player, terms)
    highest = max(round_.lead[1:].max() - round_.goal.high for round_ in played)
    return evaluate.summary([evaluate.measures(game, round_, terms.run_in) for round_ in played]) | {"highest": highest}


def against(pool: ProcessPoolExecutor, opponent: str, names: list[str], terms: Terms) -> dict[str, np.ndarray]:
    """Each measure, by style. `error` is half the width of BCM's 95% interval."""
    results = list(pool.map(judge, [opponent] * len(names), names, [terms] * len(names)))
    errors = np.array([np.ptp(result.pop("intervals")["bcm"]) / 2 for result in results])
    return {name: np.array([result[name] for result in results]) for name in results[0]} | {"error": errors}


def row(*cells: Any) -> None:
    print("|", " | ".join(f"{cell:.2f}" if isinstance(cell, float) else str(cell) for cell in cells), "|", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def main() -> None:
    unseen = list(styles.UNSEEN)
    with ProcessPoolExecutor() as pool:
        table("", *unseen)
        row("`strongest` wins", *1 - against(pool, "strongest", unseen, Terms(Band(0, 30)))["player_win_rate"])

        table("Band", "Opponent", "BCM", "Worst BCM", "Knockouts (worst)", "Lull (worst)", "Player wins", "Variety")
        for band in BANDS:
            for opponent in ("fight", "rubber-band"):
                found = against(pool, opponent, unseen, Terms(band, run_in=0 if band.contains(0) else 100))
                bcm, knockouts, lull = found["bcm"], found["knockout_rate"], found["lull_share"]
                row(
                    band,
                    f"`{opponent}`",
                    f"{bcm.mean():.3f} ± {np.linalg.norm(found['error']) / len(unseen):.3f}",
                    bcm.min(),
                    f"{knockouts.mean():.2f} ({knockouts.min():.2f})",
                    f"{lull.mean():.2f} ({lull.max():.2f})",
                    found["player_win_rate"].mean(),
                    round(found["variety"].mean()),
                )

        table("`--player-wins`", "Mean", "Lowest", "Highest", "Worst lull", "Worst median margin")
        for share in (0.3, 0.5, 0.7):
            found = against(pool, "fight", unseen, Terms(player_wins=share, rounds=200))
            wins = found["player_win_rate"]
            row(share, wins.mean(), wins.min(), wins.max(), found["lull_share"].max(), found["median_margin"].max())

        table("Band", *styles.DEGENERATE)
        for band in BANDS:
            row(band, *map(int, against(pool, "fight", list(styles.DEGENERATE), Terms(band))["highest"]))


if __name__ == "__main__":
    main()
