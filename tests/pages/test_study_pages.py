import json
import re
import shutil

import pytest
from needs import ROOT, new_protocol, npm_install
from playwright.sync_api import expect

QUICK_CLOCK = "{ const wait = setTimeout; window.setTimeout = (f, ms) => wait(f, ms / 20); }"
WATCH_TARGETS = """new MutationObserver(() => {
    const cells = [...document.querySelectorAll('[data-state="target"]')].map((cell) => +cell.dataset.cell);
    if (cells.length) window.targets = cells;
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
CLICK = """(picks) => picks.forEach((cell) =>
    document.querySelector(`[data-cell="${cell}"]`).dispatchEvent(new MouseEvent("click")))"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def seen_board(page, trial):
    page.wait_for_selector(f'#game:has(#count:text("Board {trial} of")) #board[data-phase="recall"]')
    return page.evaluate("targets")


def answer(page, targets):
    """Two picks are wrong, so that boards stay small."""
    picks = [*targets[:-2], *[cell for cell in range(36) if cell not in targets][:2]]
    page.evaluate(CLICK, picks)


def test_one_participant_completes_the_papers_protocol_with_a_reload_and_a_closed_tab(start, new_tab, rows, tmp_path):
    redirect = '"http://127.0.0.1:1/done?id={participant}"'
    server = start("study", "run", new_protocol(tmp_path, redirect=redirect, id_parameter='"PROLIFIC_PID"'))
    link, script = f"{server.url}?PROLIFIC_PID=%3Cb%3E7", QUICK_CLOCK + WATCH_TARGETS
    page, boards = new_tab(link, script), []
    page.context.route("**/done?*", lambda route: route.fulfill(body="recruiting site"))
    for button in ("I agree to take part", "Continue"):
        press(page, button)
    for block, length in enumerate([3, 20, 20, 20]):
        press(page, "Start")
        for trial in range(1, length + 1):
            boards.append(seen_board(page, trial))
            if (block, trial) == (2, 10):
                page.reload()
                boards.append(seen_board(page, trial))
            elif (block, trial) == (3, 5):
                page.close()
                page = new_tab(link, script)
                press(page, "Continue")
                boards.append(seen_board(page, trial))
                page.evaluate("dispatchEvent(new Event('blur'))")
            assert not re.search(r"RL|Rule|ppo", page.inner_text("body"))
            answer(page, boards[-1])
        if block:
            expect(page.get_by_role("heading")).to_contain_text(f"Part {block} of 3: how was it?")
            press(page, "Send")
            for choice in page.get_by_label("mostly").all():
                choice.check()
            press(page, "Send")
    page.wait_for_url("http://127.0.0.1:1/done?id=%3Cb%3E7")

    data = [json.loads(row["data"]) for row in sorted(rows("trials"), key=lambda row: row["created_at"])]
    assert [board for trial in data for board in [*trial["abandoned"], trial["cells"]]] == boards
    assert (len(data), len(boards), boards[32] != boards[33]) == (63, 65, True)
    assert [i for i, trial in enumerate(data) if trial["lost_focus"]] == [47]
    assert all(trial["shown_ms"] >= 95 and len(trial["clicks"]) == len(trial["cells"]) for trial in data)
    assert [{a["value"] for a in json.loads(block["answers"])} for block in rows("blocks") if block["block"]] == [
        {3}
    ] * 3


def test_a_visitor_with_no_id_can_decline_return_and_withdraw(start, new_tab, rows, tmp_path):
    server = start("study", "run", new_protocol(tmp_path))
    page = new_tab(server.url)
    press(page, "I do not agree")
    expect(page.get_by_text("nothing has been stored")).to_be_visible()
    assert rows("participants") == []
    page.reload()
    for button in ("I agree to take part", "Continue"):
        press(page, button)
    page = new_tab(server.url)
    press(page, "That was me: continue")
    expect(page.get_by_role("heading")).to_have_text("Practice")
    assert len(rows("participants")) == 1
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Withdraw, and delete my data")
    expect(page.get_by_text("your data has been deleted")).to_be_visible()
    assert rows("participants") == rows("runs") == []


def test_a_round_of_the_fight_is_a_trial_and_shows_nothing_of_the_opponent(start, new_tab, rows, tmp_path):
    methods = '[[methods]]\nname = "secret"\nopponent = "strongest"\n'
    protocol = new_protocol(tmp_path, methods, task='"fight"', trials=1, band=None, questionnaire=None)
    page, heard = new_tab(start("study", "run", protocol).url, QUICK_CLOCK), []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: heard.append(frame)))
    for button in ("I agree to take part", "Continue", "Start", "Fight"):
        press(page, button)
    expect(page.locator("#clock")).not_to_have_text("100", timeout=20_000)
    page.reload()
    press(page, "Fight")
    expect(page.get_by_text("That was round 1 of 1")).to_be_visible(timeout=110_000)
    assert not re.search(r'secret|strongest|"band": ?\[', "".join(heard) + page.inner_text("body"))
    press(page, "Continue")
    expect(page.get_by_text("Thank you for taking part")).to_be_visible()
    ((trial,), (left, played)) = rows("trials"), rows("rounds")
    assert (left["ending"], json.loads(trial["data"])["abandoned"]) == ("left", 1)
    assert trial["score"] == 0.5 + (played["player_health"] - played["opponent_health"]) / 200


def test_the_api_docs_work_offline(server, new_tab):
    page = new_tab(f"{server.url}docs")
    page.get_by_text("Start a run", exact=True).click()
    for button in ("Try it out", "Execute"):
        press(page, button)
    expect(page.locator(".live-responses-table")).to_contain_text('"trial": 1')


@pytest.mark.extras
def test_one_participant_completes_the_jspsych_example(start, new_tab, rows, tmp_path):
    example = shutil.copytree(ROOT / "examples/jspsych", tmp_path / "example", ignore=shutil.ignore_patterns("*.db*"))
    npm_install(example / "task")
    page = new_tab(start("study", "run", example / "study.toml").url + "?participant=ann")
    for button in ("I agree to take part", "Continue"):
        press(page, button)
    for _ in range(2):
        press(page, "Start")
        for _ in range(6):
            digits = page.locator("#digits").inner_text().split()
            assert set(re.findall(r"[?&](\w+)=", page.url)) == {"run", "return"}
            page.locator("#answer").fill("".join(digits[:5]))
            page.keyboard.press("Enter")
    expect(page.get_by_text("Thank you for taking part")).to_be_visible()
    trials = rows("trials")
    assert [trial["score"] for trial in trials] == [min(5 / (3 + trial["difficulty"]), 1) for trial in trials]
    assert (len(trials), len({trial["difficulty"] for trial in trials}) > 1) == (12, True)
