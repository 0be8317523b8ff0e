"""Driving the memory game's and the study's pages."""

QUICK_CLOCK = "{ const wait = setTimeout; window.setTimeout = (f, ms) => wait(f, ms / 20); }"
WATCH_TARGETS = """new MutationObserver(() => {
    const cells = [...document.querySelectorAll('[data-state="target"]')].map((cell) => +cell.dataset.cell);
    if (cells.length) window.targets = cells;
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
CLICK = """(picks) => picks.forEach((cell) =>
    document.querySelector(`[data-cell="${cell}"]`).dispatchEvent(new MouseEvent("click")))"""
TIME_OUT_ON_DEMAND = """AbortSignal.timeout = () => {
    const control = new AbortController();
    window.timeOut = () => control.abort(new DOMException("", "TimeoutError"));
    return control.signal;
};"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def see(page, text):
    page.get_by_text(text).wait_for()


def seen_board(page, trial):
    page.wait_for_selector(f'#game:has(#count:text("Board {trial} of")) #board[data-phase="recall"]')
    return page.evaluate("targets")


def answer(page, targets):
    """Two picks are wrong, so that boards stay small."""
    picks = [*targets[:-2], *[cell for cell in range(36) if cell not in targets][:2]]
    page.evaluate(CLICK, picks)


def lose_the_answer(page, route):
    """The next such request reaches the server, and its answer never comes back."""
    page.route(route, lambda call: (call.fetch(), call.abort()), times=1)
