import json

import httpx
import pytest
from browsing import QUICK_CLOCK, TIME_OUT_ON_DEMAND, WATCH_TARGETS, answer, lose_the_answer, press, see, seen_board
from needs import TOKEN
from playwright.sync_api import expect

GREEN, RED = "rgb(61, 220, 142)", "rgb(255, 100, 112)"
SLOW_SCREEN = "() => { requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 300); }"
READ_AND_CLICK_TOO_EARLY = """() => {
    const targets = [...document.querySelectorAll('[data-state="target"]')];
    targets[0]?.dispatchEvent(new MouseEvent("click"));
    return targets.length > 0 && targets.map((target) => +target.dataset.cell);
}"""


def cell(page, number):
    return page.locator(f'[data-cell="{number}"]')


def memorise(page):
    targets = page.wait_for_function(READ_AND_CLICK_TOO_EARLY, polling=50).json_value()
    page.wait_for_selector('#board[data-phase="recall"]')
    assert page.locator('.cell:not([data-state=""])').count() == 0
    return targets


def by_keyboard(page, number):
    for key in ["ArrowUp"] * 5 + ["ArrowLeft"] * 5 + ["ArrowDown"] * (number // 6) + ["ArrowRight"] * (number % 6):
        page.keyboard.press(key)
    page.keyboard.press("Space")


def by_pointer(press):
    def pick(page, number):
        box = cell(page, number).bounding_box()
        press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    return pick


@pytest.mark.extras
def test_twenty_trials_by_mouse_touch_and_keyboard_end_in_a_chart_and_are_stored(visit, rows):
    page = visit("The memory game", has_touch=True)
    page.get_by_role("button", name="Start").click()
    ways, scores = [by_pointer(page.mouse.click), by_pointer(page.touchscreen.tap), by_keyboard], []
    for trial in range(20):
        targets, pick = memorise(page), ways[trial % 3]
        wrong = [number for number in range(36) if number not in targets][: trial % 2 * 3]
        for number in [targets[0], targets[0], *wrong, *targets[1 + len(wrong) :]]:
            pick(page, number)
        scores.append((len(targets) - len(wrong)) / len(targets))
    expect(page.locator("#chart circle")).to_have_count(20)
    assert [row["score"] for row in rows("trials")] == scores
    expect(page.get_by_role("heading", name="Twenty boards done")).to_be_focused()
    assert rows("runs")[0]["player"].startswith("guest-")


def test_a_slow_screen_shows_the_targets_as_long_and_a_failed_request_loses_nothing(visit, rows):
    page = visit("The memory game")
    page.evaluate(SLOW_SCREEN)
    page.get_by_role("button", name="Start").click()
    targets = memorise(page)
    wrong = next(number for number in range(36) if number not in targets)
    assert cell(page, 6).bounding_box()["x"] < cell(page, 0).bounding_box()["x"]
    for number, colour in ((targets[0], GREEN), (wrong, RED)):
        cell(page, number).click()
        page.mouse.move(0, 0)
        expect(cell(page, number).locator("polygon")).to_have_css("fill", colour)
    assert len({cell(page, n).locator("path").get_attribute("d") for n in (targets[0], wrong, targets[1])}) == 3

    page.route("**/trials", lambda route: route.abort(), times=1)
    for number in targets[2:]:
        cell(page, number).click()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#count")).to_have_text("Board 2 of 20")
    (stored,) = rows("trials")
    # 120 frames of this screen would take 36 s.
    assert 1995 <= json.loads(stored["data"])["shown_ms"] < 3000


def test_a_game_outlives_a_lost_start_a_reload_the_back_button_and_silence_and_ends_if_deleted(
    start_here, new_tab, rows
):
    script = QUICK_CLOCK + WATCH_TARGETS + TIME_OUT_ON_DEMAND
    page = new_tab(url := start_here(), script, viewport={"width": 844, "height": 340})
    page.get_by_role("link", name="The memory game").click()
    page.get_by_label("Your name").fill("sam ")
    lose_the_answer(page, "**/runs")
    for button in ("Start", "Try again"):
        press(page, button)
    answer(page, seen_board(page, 1))
    seen_board(page, 2)
    page.reload()
    seen_board(page, 2)
    page.go_back()
    page.go_forward()
    targets = seen_board(page, 2)
    first, last = cell(page, 0).bounding_box(), cell(page, 35).bounding_box()
    assert (first["width"] > 48, first["y"] >= 0, last["y"] + last["height"] <= 340) == (True, True, True)

    page.route("**/trials", lambda unanswered: None, times=1)
    with page.expect_request("**/trials"):
        answer(page, targets)
    see(page, "Saving")
    page.evaluate("timeOut()")
    see(page, "did not answer")
    press(page, "Try again")
    targets = seen_board(page, 3)
    assert [(run["player"], run["played"]) for run in rows("runs")] == [("sam", 2)]

    httpx.delete(f"{url}v1/players?player=sam", auth=("me", TOKEN), trust_env=False)
    answer(page, targets)
    press(page, "Continue")
    see(page, "You can start a new one")
    press(page, "Start")
    seen_board(page, 1)


def test_an_answer_given_offline_is_sent_when_the_network_returns_or_after_a_reload(start_here, new_tab, rows):
    page = new_tab(f"{start_here()}recall/", QUICK_CLOCK + WATCH_TARGETS + "setInterval = () => {};")
    press(page, "Start")
    targets = seen_board(page, 1)
    page.context.set_offline(True)
    answer(page, targets)
    see(page, "cannot be reached")
    page.context.set_offline(False)
    targets = seen_board(page, 2)
    page.route("**/trials", lambda route: route.abort(), times=1)
    answer(page, targets)
    see(page, "cannot be reached")
    page.reload()
    seen_board(page, 3)
    assert [json.loads(row["data"])["abandoned"] for row in rows("trials")] == [[], []]

    page.once("dialog", lambda dialog: dialog.dismiss())
    press(page, "Quit this game")
    page.reload()
    seen_board(page, 3)
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Quit this game")
    expect(page.get_by_role("button", name="Start")).to_be_visible(timeout=30_000)
