"""A population in a campaign, on simulated players."""

import numpy as np
from results import main, mean_with_error, row, sentence, table

from evenmatch import api


def first_tries() -> None:
    games = [api.evaluate_campaign(players=40, seed=seed).results for seed in range(1, 9)]
    table("Controller", "Miss", "The worst family", "The worst campaign", "Retries made harder")
    for results in zip(*games, strict=True):
        misses = [one["miss"] for one in results]
        families = {
            name: np.mean([one["families"][name]["miss"] for one in results]) for name in results[0]["families"]
        }
        worst = f"{max(families.values()):.3f}, `{max(families, key=families.get)}`"
        harder = np.mean([one["harder_retries"] for one in results])
        row(
            results[0]["controller"].capitalize(),
            mean_with_error(misses, 3),
            worst,
            f"{max(misses):.3f}",
            f"{harder:.1%}",
        )
    sentence(f"The intervals are over {len(games)} campaigns.")


if __name__ == "__main__":
    main(first_tries)
