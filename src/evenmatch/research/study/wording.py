"""How a study's report writes its numbers, and explains its methods and terms to someone who has only the report."""

import decimal

_SIGNIFICANT = 12  # Beyond these digits a mean holds only rounding error, which must not decide which way a half goes.

CONTROLLERS = {
    "bayes": "A Bayesian model of the participant chooses the difficulty at which it expects the band's middle.",
    "ppo": "The policy of Rahimi et al., trained by reinforcement learning (PPO) on simulated players, chooses the "
    "difficulty from the last difficulty and score.",
    "rule1": "Rule 1 of Rahimi et al.: one target more after a score above the band, and one fewer after one below.",
    "rule2": "Rule 2 of Rahimi et al.: a tenth of the scale harder after a score above the band, and easier after one "
    "below.",
    "proportional": "The difficulty moves in proportion to the last score's distance from a point in the band.",
    "staircase": "An adaptive staircase, whose step by default shrinks at each reversal.",
    "elo": "An Elo rating of the participant chooses the difficulty at which it expects the band's middle.",
    "fixed": "The difficulty never changes.",
    "random": "Each difficulty is drawn at random.",
    "population": "A model fitted to other players' trials chooses the difficulty that suits the participant.",
}
OPPONENTS = {
    "fight": "A fighter trained by reinforcement learning to hold its lead in a band, or to concede a share of rounds.",
    "strongest": "A fighter trained by reinforcement learning only to win. It does not adapt.",
    "rubber-band": "A scripted fighter, which tries harder when it is behind and eases off when it is ahead.",
    "idle": "A fighter that does nothing.",
    "random": "A fighter that acts at random.",
}
YOKED = (
    "A yoked control: each participant is given the difficulties of one partner under {}, whatever their own scores."
)
OWN_FILE = "A policy or a fit from the researchers' own file."

TERMS = {
    "band": "The range of scores in which a method tries to keep a participant. In the fight, it is a range of the "
    "opponent's lead in health.",
    "block": "One participant's trials with one method.",
    "void trial": "A trial that was played but has no score, as when the task reports a fault.",
    "win rate": "The share of a block's trials that were won.",
    "decline": "The correlation of a block's scores with the trial number. Below 0, scores fell.",
    "component": "One thing that the questionnaire measures: the mean of its items.",
    "Holm p": "A p-value that is corrected for the number of tests in its table.",
}
WITHIN_TERMS = {
    "Kendall's W": "How far participants agree in ranking the methods, from 0 to 1. Random answers give 1 / n on "
    "average. Its interval is of the whole population's W.",
    "dz": "The mean of participants' differences between two methods, divided by their standard deviation.",
    "rank-biserial r": "From −1, when everyone rates the second method higher, to 1, when everyone rates the first so.",
}
BETWEEN_TERMS = {
    "Hedges' g": "The difference of two groups' means, over the root of the mean of their variances, corrected for "
    "small samples.",
    "ω²": "The share of the variance among participants that their group accounts for.",
}
SESSION_TERMS = {
    "session": "One sitting. Each method goes on from where the participant's last session left it.",
    "change": "A participant's mean in the last session that anyone has finished, less that in the first. Its dz is "
    "the mean change over the standard deviation of the changes. A method that adapts holds the score steady, so "
    "learning shows as a change in difficulty.",
}


def number(value: float, decimals: int = 2) -> str:
    """Write a number with a true minus sign. A half is rounded away from 0, as by hand."""
    with decimal.localcontext(rounding=decimal.ROUND_HALF_UP):
        return f"{decimal.Decimal(f'{value:.{_SIGNIFICANT}g}'):z.{decimals}f}".replace("-", "−")
