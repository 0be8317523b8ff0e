"""Search for the constants of `bayes` that miss least on the wide family of simulated players, and print them.

The search plays whole runs, since what a trial reveals matters as much as its own miss. The families that judge
controllers are never used here.
"""

import jax
import jax.numpy as jnp
import numpy as np
from scipy.optimize import minimize

from evenmatch.difficulty import players
from evenmatch.runtime.controllers import belief

RUNS = ((6000, 20, 0.75), (600, 60, 0.25))
"""Players, trials, and the weight of their miss."""


@jax.jit
def miss(tuning: belief.Tuning, traits: players.CurveTraits, aims: jax.Array, noise: jax.Array) -> jax.Array:
    def one_trial(believed: belief.Belief, now: tuple[jax.Array, jax.Array]) -> tuple[belief.Belief, jax.Array]:
        trial, uniform = now
        asked = jnp.clip(belief.choice(believed, aims[:, None], tuning, jnp), 0, 1)
        score = players.score(traits, asked[:, 0], trial, uniform, jnp)
        missed = abs(players.expected_score(traits, asked[:, 0], trial, jnp) - aims)
        return belief.update(believed, asked, score[:, None], tuning, jnp), missed.mean()

    first = jax.tree.map(lambda x: jnp.tile(x, (len(aims), 1)), belief.prior(tuning, jnp))
    return jax.lax.scan(one_trial, first, (jnp.arange(len(noise)), noise))[1].mean()


def main() -> None:
    rng, samples = np.random.default_rng(0), []
    for count, trials, weight in RUNS:
        aims = np.where(rng.random(count) < 0.6, 0.8, rng.uniform(0.45, 0.9, count))
        sample = players.wide_family(count, rng), aims, rng.random((trials, count, players.NOISE))
        samples.append((weight, jax.device_put(sample)))
    # A unit of the search moves the centre by a tenth, the spread by half, and the others by a factor of e.
    # The rarity is the band's, and is not tuned.
    stride = np.array([{"centre": 0.1, "spread": 0.4, "rarity": 0}.get(name, 1.0) for name in belief.Tuning._fields])

    def tuning(x: np.ndarray) -> belief.Tuning:
        return belief.Tuning(*(np.array(belief.TUNING) * np.exp(stride * x)).tolist())

    def cost(x: np.ndarray) -> float:
        return sum(weight * float(miss(tuning(x), *sample)) for weight, sample in samples)

    options = {"initial_tr_radius": 0.7, "final_tr_radius": 0.1, "maxfev": 110}
    best = minimize(cost, 0 * stride, method="COBYQA", bounds=[(-1.4, 1.4)] * len(stride), options=options)
    print(f"miss {cost(0 * stride):.4f} before, {best.fun:.4f} after")
    print({name: float(f"{value:.2g}") for name, value in tuning(best.x)._asdict().items()})


if __name__ == "__main__":
    main()
