"""What to train a controller on, and how to judge it afterwards. JAX is loaded only for the training itself."""

import functools
import hashlib
from dataclasses import dataclass
from typing import Any

from evenmatch import registry
from evenmatch.core.band import SCORE_BAND, SCORE_REWARDS, Band
from evenmatch.core.errors import InputError, unknown
from evenmatch.difficulty.bayes import Bayes
from evenmatch.difficulty.comparison import before_and_after
from evenmatch.difficulty.controller import score_band
from evenmatch.difficulty.population import Population
from evenmatch.games.recall import trials
from evenmatch.games.recall.metric import Alpha, checked_alpha
from evenmatch.learn.config import Callbacks
from evenmatch.policy import Policy


@dataclass(frozen=True)
class Course:
    """One training."""

    game: str
    modelled: bool
    """Whether the policy reads the belief of `bayes`, or is the paper's. Fine-tuning keeps the kind."""
    band: Band
    population: Population | None
    start: Policy | None
    rival: str
    """The controller that the result is compared with."""
    seed: int
    reward: str
    alpha: Alpha

    @classmethod
    def of(
        cls,
        game: str,
        band: str | None,
        population: Population | None,
        source: str | None,
        seed: int,
        reward: str = "r1",
        alpha: Alpha | None = None,
    ) -> "Course":
        if reward not in SCORE_REWARDS:
            raise unknown("reward", reward, SCORE_REWARDS)
        if population:
            population.split(seed)
            if alpha:
                raise InputError("a fit has its own α, so give either --population or --alpha")
        old = registry.ControllerFactory(source) if source else None
        if old and not old.policy and old.name != Bayes.name:
            raise InputError(f"{source} is a rule, with nothing to fine-tune: start from ppo, auto or a policy file")
        start, scores = old.policy if old else None, old(band).band if old else score_band(band)
        alpha = (population.alpha if population else alpha) or trials.trained_alpha(start)
        rival = source or ("ppo" if game == trials.GAME and scores == SCORE_BAND else "auto")
        modelled = isinstance(old(), Bayes) if old else game != trials.GAME
        return cls(game, modelled, scores, population, start, rival, seed, reward, checked_alpha(alpha))

    def train(self, steps: int | None, callbacks: Callbacks) -> Policy:
        from evenmatch.difficulty import training
        from evenmatch.games.recall.training import RecallGame

        notes: dict[str, Any] = {"alpha": self.alpha}
        if self.start:
            notes["from"] = hashlib.sha256(self.start.to_bytes()).hexdigest()[:16]
        if fit := self.population:
            notes |= {"population": fit.digest, **fit.units}
        people = fit.draws(fit.split(self.seed)[0]) if fit else training.wide_family(self.seed)
        if self.modelled:
            header = training.model_header(self.band, self.seed, notes)
            return training.train_controller(
                training.ModelGame(people, self.band), header, steps, self.start, callbacks
            )
        header = training.paper_header(
            self.game, trials.VERSION, self.band, self.seed, {"reward": self.reward, **notes}
        )
        game: Any = training.PaperGame(people, self.band, self.reward)
        if self.game == trials.GAME and not fit:
            game = RecallGame(self.band, self.reward, self.alpha)
        return training.train_controller(game, header, steps, self.start, callbacks)

    def judge(self, policy: Policy) -> dict[str, Any]:
        """The rival and `policy`, on the fitted people whom the training never met."""
        assert self.population
        old, new = (
            functools.partial(registry.ControllerFactory(one), self.band) for one in (self.start or self.rival, policy)
        )
        return before_and_after(
            old, new, self.population, self.population.split(self.seed)[1], trials.TRIALS, self.seed
        )
