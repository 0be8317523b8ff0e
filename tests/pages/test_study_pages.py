import json
import re
import shutil

import httpx
import pytest
from browsing import QUICK_CLOCK, WATCH_TARGETS, answer, lose_the_answer, press, see, seen_board
from needs import ROOT, TOKEN, new_protocol, npm_install
from playwright.sync_api import expect

ONE_METHOD = '[[methods]]\nname = "a"\ncontroller = "fixed"\n'
BROKEN_WORDS = """(labels) => labels.filter((label) => {
    const range = document.createRange();
    range.selectNode(label.lastChild);
    return range.getClientRects().length > label.textContent.split(" ").length;
}).length"""


@pytest.mark.extras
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
    page.get_by_role("link", name="Return to the site that sent you").click()
    page.wait_for_url("http://127.0.0.1:1/done?id=%3Cb%3E7")

    data = [json.loads(row["data"]) for row in sorted(rows("trials"), key=lambda row: row["created_at"])]
    assert [board for trial in data for board in [*trial["abandoned"], trial["cells"]]] == boards
    assert (len(data), len(boards), boards[32] != boards[33]) == (63, 65, True)
    assert [i for i, trial in enumerate(data) if trial["lost_focus"]] == [47]
    assert all(trial["shown_ms"] >= 95 and len(trial["clicks"]) == len(trial["cells"]) for trial in data)
    assert [{a["value"] for a in json.loads(block["answers"])} for block in rows("blocks") if block["block"]] == [
        {3}
    ] * 3


def test_a_visitor_with_no_id_can_decline_return_and_withdraw(start_here, new_tab, rows, tmp_path):
    url = start_here(protocol=new_protocol(tmp_path))
    page = new_tab(url)
    press(page, "I do not agree")
    expect(page.get_by_text("nothing has been stored")).to_be_visible()
    assert rows("participants") == []
    page.reload()
    for button in ("I agree to take part", "Continue"):
        press(page, button)
    page = new_tab(url)
    press(page, "That was me: continue")
    expect(page.get_by_role("heading")).to_have_text("Practice")
    assert len(rows("participants")) == 1
    press(page, "Start")
    page.get_by_role("link", name="Pause or withdraw").click()
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Withdraw, and delete my data")
    expect(page.get_by_text("your data has been deleted")).to_be_visible()
    assert rows("participants") == rows("runs") == []
    page.go_back()
    see(page, "You have withdrawn")


def test_on_a_phone_nothing_is_lost_and_only_the_private_link_can_withdraw_elsewhere(
    start_here, new_tab, rows, tmp_path
):
    settings = {"trials": 1, "instructions": '""', "redirect": '"http://127.0.0.1:1/done"'}
    url = start_here(protocol=new_protocol(tmp_path, ONE_METHOD, **settings))
    page = new_tab(f"{url}?participant=ID", QUICK_CLOCK + WATCH_TARGETS, viewport={"width": 320, "height": 600})
    see(page, "where your participant id should be")
    page.goto(link := f"{url}?participant=42&SESSION_ID=s")
    lose_the_answer(page, "**/consent")
    for button in ("I agree to take part", "Try again", "Start"):
        press(page, button)
    answer(page, seen_board(page, 1))

    page.get_by_label("mostly").nth(13).check()
    page.reload()
    expect(page.get_by_label("mostly").nth(13)).to_be_checked(timeout=30_000)
    assert page.locator(".choices label").evaluate_all(BROKEN_WORDS) == 0
    second = new_tab(link)
    for tab, value in ((page, 3), (second, 1)):
        see(tab, "how was it?")
        tab.locator(f'[value="{value}"]').evaluate_all("(inputs) => inputs.forEach((input) => input.click())")
        press(tab, "Send")
        see(tab, "Thank you for taking part")
    see(second, "Your first answers were kept")
    assert json.loads(rows("participants")[0]["link"]) == {"SESSION_ID": "s"}

    private = page.locator("#link").input_value()  # and the page is still there, though its clock runs fast
    page.evaluate("localStorage.clear()")
    page.goto(link)
    see(page, "has been finished with this participant id")
    assert (page.get_by_role("button").count(), page.get_by_role("link").count()) == (0, 0)
    page = new_tab(private)
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Withdraw, and delete my data")
    see(page, "your data has been deleted")
    assert rows("trials") == []


def test_another_browser_needs_the_researchers_link_and_a_skipped_question_is_shown(start_here, new_tab, tmp_path):
    url = start_here(protocol=new_protocol(tmp_path, ONE_METHOD, trials=1, instructions='""'))
    person, login = "5f3a9c0e1b2d4e6f7a8b9c0d", {"username": "me", "password": TOKEN}
    httpx.post(f"{url}play/study/consent", json={"participant": person}, trust_env=False)
    options = {"viewport": {"width": 360, "height": 600}, "http_credentials": login}
    page = new_tab(f"{url}?participant={person}", QUICK_CLOCK + WATCH_TARGETS, **options)
    see(page, "ask the researcher for a link")
    researcher, links = new_tab(f"{url}researcher"), []
    assert researcher.get_by_role("cell", name=person).bounding_box()["height"] < 30
    researcher.on("dialog", lambda dialog: (links.append(dialog.default_value), dialog.dismiss()))
    researcher.get_by_role("link", name="private link").click()
    page.goto(links[0])
    press(page, "Start")
    answer(page, seen_board(page, 1))
    see(page, "how was it?")
    page.locator('[value="3"]:not([name="item4"])').evaluate_all("(all) => all.forEach((input) => input.click())")
    press(page, "Send")
    expect(page.locator("legend").nth(4)).to_be_in_viewport(ratio=0.9)


def test_a_visitor_who_was_turned_away_is_not_taken_for_one_who_began(start_here, new_tab, tmp_path):
    page = new_tab(url := start_here(protocol=new_protocol(tmp_path, max_participants=1)))
    see(page, "I agree to take part")
    httpx.post(f"{url}play/study/consent", json={"participant": "Ann"}, trust_env=False)
    press(page, "I agree to take part")
    see(page, "This study is full")
    expect(new_tab(url).locator("#text")).to_contain_text("This study is full", timeout=30_000)


def test_a_browser_that_stores_nothing_can_still_reload(start_here, new_tab, tmp_path):
    refusing = "Storage.prototype.setItem = () => { throw new Error(); };"
    page = new_tab(f"{start_here(protocol=new_protocol(tmp_path))}?participant=42", refusing)
    press(page, "I agree to take part")
    see(page, "How it works")
    page.reload()
    see(page, "How it works")


def test_the_jspsych_example_says_what_it_lacks_and_has_a_way_to_withdraw(start_here, new_tab, tmp_path):
    example = shutil.copytree(ROOT / "examples/jspsych", tmp_path / "example", ignore=shutil.ignore_patterns("node_*"))
    page = new_tab(start_here(protocol=example / "study.toml"))
    for button in ("I agree to take part", "Continue", "Start"):
        press(page, button)
    see(page, "npm install")
    page.get_by_role("link", name="Pause or withdraw").click()
    expect(page.get_by_role("button", name="Withdraw")).to_be_visible(timeout=30_000)


@pytest.mark.extras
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
    url = start("study", "run", example / "study.toml").url
    page = new_tab(f"{url}?participant=ann")
    for button in ("I agree to take part", "Continue"):
        press(page, button)
    for block in range(2):
        press(page, "Start")
        for trial in range(6):
            if (block, trial) == (0, 2):  # another tab reports a trial first
                page.locator("#digits").wait_for()
                run = f"{url}v1/runs/{re.search(r'run=([0-9a-f]+)', page.url)[1]}"
                score = min(5 / httpx.get(run, trust_env=False).json()["difficulty"], 1)
                httpx.post(f"{run}/trials", json={"trial": 3, "score": score}, trust_env=False)
                press(page, "Enter")
                press(page, "Continue")
                continue
            digits = page.locator("#digits").inner_text().split()
            assert set(re.findall(r"[?&](\w+)=", page.url)) == {"run", "return"}
            page.locator("#answer").fill("".join(digits[:5]))
            page.keyboard.press("Enter") if trial % 2 else press(page, "Enter")
    expect(page.get_by_text("Thank you for taking part")).to_be_visible()
    trials = rows("trials")
    assert [trial["score"] for trial in trials] == [min(5 / (3 + trial["difficulty"]), 1) for trial in trials]
    assert (len(trials), len({trial["difficulty"] for trial in trials}) > 1) == (12, True)
