"""The report on a study, for a paper: the tables and figures of Rahimi et al. (2023), and what reviewers ask for."""

from importlib.metadata import version
from pathlib import Path

from matplotlib.figure import Figure

from evenmatch.core.band import Band
from evenmatch.report.page import Page, styled
from evenmatch.research.study import figures, report_tables, wording
from evenmatch.research.study.analysis import Analysis
from evenmatch.research.study.design import Design, questionnaire_of
from evenmatch.research.study.tables import StudyTables

SIMULATED = "These participants are simulated. Nothing here is a finding about people."

_TASKS = {
    "recall": "A trial is a board of the memory game. Its score is the share of targets found, and 1 is a win.",
    "fight": "A trial is a round of the fight. Its score is 0.5 + (the player's health − the opponent's) / 200, and "
    "above 0.5 is a win.",
    "task": "A trial's score, in 0..1, is what the task reported, and 1 is a win.",
}
_RULES = (
    "Each test takes the participants who have a value for every method that it compares. Means and figures are of "
    "those who are in at least one test. A block that was not finished counts as lacking. A void trial is left out. "
    "Scores that never vary have no decline, and are left out of the tests of decline alone. Several answers for one "
    "component are averaged. Holm's correction is made within each of the three kinds of test."
)
_CONVENTIONS = (
    "Differences are the first method less the second. All tests are two-sided. Wilcoxon's V is the sum of the "
    "positive ranks, with zeros dropped; its p is exact below 50 pairs with no zero or tie, and otherwise normal with "
    "a continuity correction. The interval of a mean is Korn and Graubard's, which keeps to the measure's range; "
    "that of a difference is Student's; that of dz is from the noncentral t, widened for skew and heavy tails; that of "
    "W is from the noncentral χ²; and that of r is Clopper and Pearson's, with ranks as weights. With few "
    "participants, no interval can allow for a kind of person whom the sample missed."
)


_BETWEEN = (
    "A participant's value is their mean over the blocks that they finished, and each test takes all who have one. A "
    "void trial is left out. Scores that never vary have no decline. Several answers for one component are averaged. "
    "Holm's correction is made within each table. Differences are the first group less the second, and all tests are "
    "two-sided. Welch's tests do not assume equal variances. The interval of a mean is Korn and Graubard's, that of g "
    "is from the noncentral t, and that of ω² from the noncentral F. Those who dropped out may differ from those who "
    "stayed, which no test here allows for."
)


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def _procedure(design: Design) -> str:
    order = "in random order" if design["order"] == "random" else "in an order counterbalanced by a Williams design"
    practice = f", after {_counted(design['practice']['trials'], 'practice trial')}" if design["practice"] else ""
    block = f"a block of {_counted(design['trials'], 'trial')}"
    if "design" in design:
        text = f"Each participant was given one method, drawn among those that the fewest held, and {block}{practice}."
        text += " The study's pages did not say which it was."
    else:
        text = f"Each participant was given {block} with each method, {order}{practice}."
        text += " They were not told which method was which."
    if any("yoked_to" in way for way in design["methods"].values()):
        text += " A yoked group could be drawn only once a partner was free, so its members came later on average."
    if "sessions" in design:
        text += f" There were {design['sessions']} such sessions, each going on from the last, and no later practice."
    text += f" {_TASKS[design['task']]}"
    if form := questionnaire_of(design):
        low, high = form.scale
        text += (
            f" Each block was followed by {_counted(len(form.items), 'item')} ({form.name}), rated from {low} "
            f"(“{form.labels[0]}”) to {high} (“{form.labels[-1]}”). A component is the mean of its items."
        )
    return text


def _add_participants(page: Page, tables: StudyTables, analysis: Analysis) -> None:
    page.heading("Participants")
    if tables.statuses:
        caption = "How far those who enrolled have got. Someone who did not finish may still be in a test."
        page.table(*report_tables.status_table(tables.statuses, analysis), caption)
    caption = "The flow of participants. Whoever is in at least one test is analysed."
    page.table(*report_tables.flow_table(tables.statuses, analysis), caption)
    if tables.groups is not None:
        caption = "The same by group. Whoever withdrew is in none, since all of their data was deleted."
        page.table(*report_tables.groups_table(tables.groups, analysis), caption)
    if analysis.omissions:
        caption = "Exclusions, by method, of all whose data is held. One person can be in several cells."
        page.table(*report_tables.omissions_table(analysis), caption)
    if tables.design:
        page.heading("Procedure")
        page.text(_procedure(tables.design))
        page.table(*report_tables.methods_table(tables.design), "The methods that were compared.")
    if "lost_focus" in analysis.trials.columns:
        page.heading("Interruptions")
        page.table(*report_tables.interruptions_table(analysis), "Interrupted trials, by method.")
        page.text(
            "A board or round that was abandoned, as by a reload, has no score, and a new one took its place. Trials "
            "in which the page lost focus are kept."
        )


def _add_figure(page: Page, figure: Figure, caption: str, folder: Path, in_the_paper: int) -> None:
    file = f"figure-{in_the_paper}.svg"
    caption += f" After Fig. {in_the_paper} of Rahimi et al. (2023), and saved as {file}."
    page.figure(figure, page.numbered("Figure", caption), folder / file)


def _add_experience(page: Page, folder: Path, analysis: Analysis) -> None:
    page.heading("Game experience" if analysis.is_between else "Game experience: Friedman tests")
    if not analysis.is_between:
        page.table(*report_tables.tests_table(analysis.tests, "friedman"), "Whether the methods' ratings differ.")
    caption = (
        "Ratings of each component, by method. Boxes are quartiles, lines are medians, and squares and numbers are "
        "means. Whiskers reach up to 1.5 times a box's height. A bold title has a Holm p below 0.05."
    )
    with styled():
        _add_figure(page, figures.experience_figure(analysis), caption, folder, 5)
    if not analysis.is_between:
        page.heading("Game experience, pair by pair: Wilcoxon signed-rank tests")
        page.table(*report_tables.tests_table(analysis.tests, "wilcoxon"), "Whether two methods' ratings differ.")


def _add_welchs_tests(page: Page, analysis: Analysis) -> None:
    page.heading("The groups compared: Welch's tests")
    if len(analysis.methods) > 2:
        page.table(*report_tables.tests_table(analysis.tests, "welch_anova"), "Whether any of the groups differ.")
    page.table(*report_tables.tests_table(analysis.tests, "welch_t"), "Whether two groups differ.")


def _add_sessions(page: Page, folder: Path, analysis: Analysis, band: Band | None) -> None:
    page.heading("Change over sessions")
    caption = "The mean of participants in each session, with its 95% interval. It is saved as figure-sessions.svg."
    with styled():
        figure = figures.course_figure(analysis, band, "session")
        page.figure(figure, page.numbered("Figure", caption), folder / "figure-sessions.svg")
    page.table(*report_tables.sessions_table(analysis), "Each session's mean (SD) [95% CI].")
    caption = "Whether each method's participants changed. The tests above say whether the methods' changes differ."
    page.table(*report_tables.tests_table(analysis.tests, "change_t"), caption)


def add_performance(page: Page, folder: Path, analysis: Analysis, band: Band | None) -> None:
    """Add the paper's Table II and its Figs. 6 and 7 to `page`, and save the figures in `folder` too."""
    page.heading("Scores" if analysis.is_between else "Score and its decline: paired t-tests")
    if not analysis.is_between:
        caption = "Whether two methods' scores, or declines, differ."
        page.table(*report_tables.tests_table(analysis.tests, "paired_t"), caption)
    shaded = f" The grey strip is the band, {band.low:g} to {band.high:g}." if band else ""
    with styled():
        caption = f"(a) Participants' mean win rate, with its 95% interval. (b) The scores of all trials.{shaded}"
        _add_figure(page, figures.scores_figure(analysis, band), caption, folder, 6)
        caption = f"The mean of participants on each trial, with its 95% interval.{shaded}"
        _add_figure(page, figures.course_figure(analysis, band), caption, folder, 7)


def write_report(folder: Path, tables: StudyTables, analysis: Analysis) -> Path:
    """Write report.html in `folder`, with each figure as SVG beside it, and return its path."""
    page = Page(tables.title + " (simulated)" * analysis.simulated)
    for warning in [SIMULATED] * analysis.simulated + list(tables.warnings):
        page.text(warning, warning=True)
    people = _counted(analysis.participants, "simulated participant" if analysis.simulated else "participant")
    how = "between groups, with" if analysis.is_between else "within"
    page.text(
        f"The tests compare {len(analysis.methods)} methods {how} {people}, on "
        f"{_counted(analysis.trials.height, 'trial')}."
        if analysis.participants
        else "Nobody has finished two methods, so nothing is tested. The means are of all who finished one."
    )
    _add_participants(page, tables, analysis)
    page.heading("Each measure: mean (SD) [95% CI]")
    page.table(*report_tables.means_table(analysis), "The mean of participants, by measure and method.")
    if analysis.is_between:
        _add_welchs_tests(page, analysis)
    if analysis.components:
        _add_experience(page, folder, analysis)
    add_performance(page, folder, analysis, tables.band)
    if analysis.sessions:
        _add_sessions(page, folder, analysis, tables.band)
    page.heading("Terms")
    terms = wording.TERMS | (wording.BETWEEN_TERMS if analysis.is_between else wording.WITHIN_TERMS)
    page.terms(terms | (wording.SESSION_TERMS if analysis.sessions else {}))
    page.heading("Analysis")
    for paragraph in [_BETWEEN] if analysis.is_between else [_RULES, _CONVENTIONS]:
        page.text(paragraph)
    made = f"made by evenmatch {version('evenmatch')}, with SciPy {version('scipy')}."
    page.text(
        f"The analysis was {made}"
        if analysis.is_between
        else f"The analysis follows Rahimi et al. (2023). It was {made}"
    )
    page.save(folder / "report.html")
    return folder / "report.html"
