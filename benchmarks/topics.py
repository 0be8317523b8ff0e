"""Forecasts with topics: of real people's answers, which needs the public data sets, and of simulated pupils'."""

import numpy as np
from results import DATA, between, main, row, sentence, table

import evenmatch
from evenmatch.api.fit_log import read_game
from evenmatch.difficulty.baselines import EloRatings
from evenmatch.difficulty.population import evaluation
from evenmatch.difficulty.population.game import LearningGame
from evenmatch.difficulty.simulated_games import Curriculum
from evenmatch.logs.columns import Columns
from evenmatch.runtime.population.model import Trials, plain_trials
from evenmatch.runtime.response import log_loss

PUPILS, ANSWERS = 400, 60


def compare(name: str, game: LearningGame, trials: Trials) -> None:
    """The gain of Elo's offsets is the best of several, on this very log."""
    topics = [one["topics"] for one in game.space.model.descriptions.given()]
    elos = [evaluation.by_elo(EloRatings(topics, gain), trials, trials.difficulty) for gain in (0.1, 0.3, 0.6, 1)]
    found = evaluation.forecasts(game, trials)
    found["elo with topics"] = min(elos, key=lambda own: log_loss(trials.score, own.clip(1e-6, 1 - 1e-6)).mean())
    results = {one["forecaster"]: one for one in evaluation.forecast_results(trials, found)}
    losses = (f"{results[one]['log_loss']:.4f}" for one in ("population", "no topics", "elo with topics"))
    row(name, *losses, between(results["no topics"]["intervals"]["excess"], 4))


def forecasts() -> None:
    table("Data", "With topics", "With none", "Elo with topics", "The gain from topics")
    columns = Columns(item="item", topic="skill", time="time", seconds="rt")
    read = read_game(DATA / "cloze-practice/log.csv.gz", columns, None, False, None, 0, [])
    compare("Cloze practice, of real people", read.game, read.trials)
    for family in Curriculum.FAMILIES:
        simulated = Curriculum(family, PUPILS, rng := np.random.default_rng(1))
        items = rng.integers(len(simulated.topics), size=(ANSWERS, PUPILS))
        scores = 1.0 * (rng.random(items.shape) < simulated.expected(items, 0))
        game = evenmatch.population(items={item: {"topics": own} for item, own in enumerate(simulated.topics)})._game
        pupils = np.repeat(game.indices(map(str, range(PUPILS))), ANSWERS)
        compare(f"Simulated, `{family}`", game, plain_trials(pupils, items.T.ravel(), scores.T.ravel()))
    quiz = evenmatch.population(items={f"{topic}{n}": {"topics": [topic]} for topic in "ab" for n in range(31)})
    for topic, score in ("a", 1), ("b", 0):
        for number in range(30):
            quiz.tell("ada", f"{topic}{number}", score)
    sentence(
        "In a new game, a pupil with 30 right in one topic and then 30 wrong in another is forecast at "
        f"{quiz.predict('ada', 'a30'):.2f} and {quiz.predict('ada', 'b30'):.2f} on their next items."
    )


if __name__ == "__main__":
    main(forecasts)
