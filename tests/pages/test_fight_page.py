"""The server runs in a thread of the test's own, so that a round can be staged to last a few ticks."""

import contextlib
import json
import re

import pytest
from bouts import own_opponents, stage_rounds
from needs import TOKEN, new_protocol
from playwright.sync_api import expect
from relay import Relay

from evenmatch.server import visit
from evenmatch.server.app import Settings, create_app
from evenmatch.server.running import in_a_thread

PHONE = {"viewport": {"width": 320, "height": 500}, "has_touch": True, "is_mobile": True}
SIDES = ("x", "width"), ("y", "height")
# Counts and banners are cut short, the stage is drawn twice a second, and the newest tick can be read.
SPARING = """{
    const wait = setTimeout;
    window.setTimeout = (f, ms) => wait(f, ms <= 2000 ? ms / 20 : ms);
    window.requestAnimationFrame = (f) => wait(f, 500);
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            window.tick = null;
            this.addEventListener("message", ({ data }) => data.includes('"tick"') && (window.tick = JSON.parse(data)));
        }
    };
}"""
FLOOR_IS_GREEN = """(green) => {
    const canvas = document.getElementById("stage");
    const [r, g, b] = canvas.getContext("2d").getImageData(canvas.width * 0.1, canvas.height * 0.7, 1, 1).data;
    return (g > r + 25 && g > b + 10) === green;
}"""
OUT_OF_VIEW = """() => [...document.querySelectorAll("#stage, .health, #pad button, #pause")].filter((part) => {
    const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    const least = part.id === "stage" ? Math.min(innerWidth, innerHeight) * 0.75 : part.dataset.action ? 44 : 10;
    const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return !inside || Math.min(width, height) < least || !onTop.closest(part.dataset.action ? "#pad" : "#ring");
}).map((part) => part.outerHTML)"""
CHARTS_FIT = """() => [...document.querySelectorAll(".chart")].every((chart) =>
    Math.abs(chart.viewBox.baseVal.width - chart.getBoundingClientRect().width) < 1
    && chart.querySelector("polyline"))"""


@pytest.fixture(scope="module")
def opponents(tmp_path_factory):
    return own_opponents(tmp_path_factory.mktemp("opponents"))


@pytest.fixture
def network(db, opponents):
    """The way to a server, whose page opens with `graded`. `restart(**settings)` puts another at the same address."""
    with contextlib.ExitStack() as server, contextlib.closing(Relay()) as relay:

        def restart(**settings):
            relay.cut()
            server.close()
            app = create_app(Settings(db=db, token=TOKEN, opponents=opponents, **settings))
            relay.target, relay.arena = server.enter_context(in_a_thread(app)), app.state.arena

        relay.restart = restart
        restart()
        yield relay


@pytest.fixture
def open_fight(network, new_tab):
    return lambda script="", **options: loaded(new_tab(f"{network.url}fight/", SPARING + script, **options or PHONE))


def loaded(page):
    """A round that is staged any sooner would become the page's opening picture."""
    page.wait_for_selector('#game:not([data-state="loading"])')
    return page


def shows(page, selector, text):
    expect(page.locator(selector)).to_contain_text(text, use_inner_text=True, timeout=30_000)


def until(page, condition, arg=None):
    page.wait_for_function(condition, arg=arg, polling=50)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@contextlib.contextmanager
def settings(page):
    press(page, "Settings")
    yield
    press(page, "Done")


def start(page):
    page.evaluate("window.tick = null")
    page.locator("#start").click()
    until(page, "tick")


def play(page, monkeypatch, lead, attack=True):
    """A round that the player wins by `lead`."""
    loaded(page)
    stage_rounds(monkeypatch, player=50 + lead, opponent=50, ticks=3)
    page.evaluate("window.tick = null")
    page.locator("#start").click()
    if attack:
        page.keyboard.down("j")
    page.wait_for_selector("#game.result")
    page.keyboard.up("j")
    stage_rounds(monkeypatch)


def on_the_server(page, condition):
    for _ in range(600):
        if condition():
            return
        page.wait_for_timeout(50)
    pytest.fail("the server never got there")


def stored(page, rows, count):
    on_the_server(page, lambda: len(rows("rounds")) == count)
    return [row | json.loads(row["data"]) for row in rows("rounds")]


def test_each_key_makes_its_move_and_a_knockout_is_shown_and_stored(open_fight, rows, monkeypatch):
    page = open_fight(viewport={"width": 1280, "height": 800})
    stage_rounds(monkeypatch, opponent=10)
    with settings(page):
        page.get_by_label("Your name").fill(" <i>Ann</i> ")
        page.locator("#wins").focus()
        for key in ("ArrowRight", "ArrowUp", "ArrowRight", "ArrowLeft", "ArrowDown"):
            page.keyboard.press(key)
        shows(page, "#hint", "about 60%")
        page.locator("#who").select_option("idle")
    start(page)
    assert page.evaluate(OUT_OF_VIEW) == []
    page.keyboard.press("ArrowUp")
    for key, move in (("a", "backward"), ("ArrowDown", "duck"), ("j", "punch"), ("ArrowRight", "forward")):
        page.keyboard.down(key)
        until(page, "(move) => tick.player.move === move", move)
    until(page, "tick.opponent.x - tick.player.x < 150")
    page.keyboard.down("x")
    shows(page, "#headline", "You win by 100")
    (round_,) = stored(page, rows, 1)
    assert (round_["player"], round_["opponent"], round_["ending"]) == ("<i>Ann</i>", "idle", "knockout")
    points = page.locator('#chart [data-series="its health"]').get_attribute("points").split()
    assert len(points) == 1 + len(round_["leads"])
    assert page.locator("#wins").input_value() == "0.6"


def test_a_round_is_in_view_on_a_phone_either_way_up_and_a_thumb_can_slide(open_fight, monkeypatch):
    page = open_fight()
    play(page, monkeypatch, 20)
    for width, height in ((844, 340), (320, 500)):
        page.set_viewport_size({"width": width, "height": height})
        until(page, CHARTS_FIT)
    for width, height in ((844, 340), (320, 500)):
        page.set_viewport_size({"width": width, "height": height})
        expect(page.locator("#start")).to_be_in_viewport(ratio=1)
        with settings(page):
            page.locator("#high").fill("20")
            page.locator("#who").select_option("idle")
        start(page)
        assert page.evaluate(OUT_OF_VIEW) == []
        touch = page.context.new_cdp_session(page)
        for event, move in (("touchStart", "backward"), ("touchMove", "forward"), ("touchMove", "duck")):
            box = page.locator(f'[data-action="{move}"]').bounding_box()
            point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
            touch.send("Input.dispatchTouchEvent", {"type": event, "touchPoints": [point]})
            until(page, "(move) => tick.player.move === move", move)
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        until(page, "tick.player.move === 'idle'")
        page.locator("#pause").tap()
        press(page, "Quit")
        with settings(page):
            page.locator("#who").select_option("graded")


def test_only_rounds_that_are_played_out_move_the_strength_and_the_tally(open_fight, network, rows, monkeypatch):
    page = open_fight()
    shows(page, "#plan", "you win about 50% of rounds")
    with settings(page):
        page.get_by_label("Your name").fill("Ann")
        page.locator("#wins").fill("0.7")
        page.get_by_label("Attacks cost stamina").check()
    play(page, monkeypatch, 20)
    shows(page, "#headline", "You win by 20")
    shows(page, "#verdict", "a few rounds prove little")
    promised = re.search(r"next: (\d+%)", page.locator("#strengths").text_content())[1]

    stage_rounds(monkeypatch, opponent=60)
    for count, (break_off, why) in enumerate(
        [
            (network.cut, "connection to the server was lost"),
            (network.stall, "server stopped answering"),
            (page.reload, "page was reloaded"),
            (network.restart, "connection to the server was lost"),
        ],
        start=1,
    ):
        start(page)
        shows(page, "#zone", f"Its strength: {promised}")
        break_off()
        shows(page, "#tally", f"1 won, 0 drawn, 0 lost, {count} unfinished")
        assert page.inner_text("#headline") == "Interrupted"
        assert why in page.inner_text("#summary")
        assert not page.locator("#charts").is_visible()
        network.cut()

    play(page, monkeypatch, 0)
    shows(page, "#tally", "1 won, 1 drawn, 0 lost, 4 unfinished")
    assert page.locator("#strengths circle").count() == 2
    first, *later = rounds = stored(page, rows, 6)
    assert sorted(round_["ending"] for round_ in rounds) == ["left"] * 4 + ["time"] * 2
    assert {(each["player"], each["player_wins"], each["stamina"]) for each in rounds} == {("Ann", 0.7, True)}
    (strength,) = {round_["strength"] for round_ in later}
    assert strength > first["strength"]


def test_a_round_can_be_paused_turned_resumed_and_quit(open_fight, network, rows, monkeypatch):
    page = open_fight()
    start(page)
    page.keyboard.press("p")
    shows(page, "#headline", "Paused")
    on_the_server(page, lambda: network.arena.bouts == [])
    with settings(page):
        assert page.locator("#who").is_disabled()
        page.locator("#low").fill("40")
    shows(page, "#zone", "below the band +40 to +50")
    press(page, "Resume")
    until(page, "tick.band[0] === 40 && tick.strength === null")
    page.evaluate("dispatchEvent(new Event('blur'))")
    press(page, "Quit")
    with settings(page):
        page.locator("#wins").fill("0.5")
    shows(page, "#tally", "0 won, 0 drawn, 0 lost, 1 unfinished")
    (quit_,) = stored(page, rows, 1)
    assert (quit_["ending"], quit_["lost_focus"]) == ("left", True)
    assert re.fullmatch(r"guest-\w{12}", quit_["player"])

    monkeypatch.setattr(visit, "PAUSE_SECONDS", 0.1)
    start(page)
    page.keyboard.press("Escape")
    shows(page, "#headline", "Interrupted")
    shows(page, "#summary", "can be paused for")


def test_what_is_shown_of_each_kind_of_opponent_is_what_is_in_force(open_fight, monkeypatch):
    page = open_fight()
    play(page, monkeypatch, -10)
    assert not re.search("band|balanced", page.inner_text("body") + page.text_content("#chart"))
    until(page, FLOOR_IS_GREEN, False)

    with settings(page):
        page.locator("#wins").fill("0.3")
        for name, words, dials in [
            ("idle", "does not adapt", 0),
            ("random", "does not adapt", 0),
            ("one-band", "from 0 to +30", 0),
            ("strongest", "does not adapt", 0),
            ("banded", "about 30% of rounds. It picks a band", 3),
        ]:
            page.locator("#who").select_option(name)
            shows(page, "#hint", words)
            assert page.get_by_role("slider").count() == dials
    shows(page, "#headline", "The fight")
    assert page.text_content("#tally") == page.text_content("#zone") == ""
    play(page, monkeypatch, 20)
    low, high = page.evaluate("tick.band")
    assert page.inner_text("#zone") == f"Its lead -20 is below the band {low:+.0f} to {high:+.0f}".replace("-", "−")
    shows(page, "#account", "in its band for 0%")
    assert (page.locator("#chart polygon").count(), page.locator("#progress").is_visible()) == (1, False)

    with settings(page):
        page.get_by_label("Keep its lead in a band").check()
    shows(page, "#zone", "Its lead 0 is in the band 0 to +30")
    until(page, FLOOR_IS_GREEN, True)
    with settings(page):
        page.locator("#who").select_option("graded")
        page.locator("#wins").fill("0.5")
    shows(page, "#tally", "0 won, 0 drawn, 1 lost")


def test_only_a_large_and_lasting_change_of_strength_is_called_one(open_fight, monkeypatch):
    page = open_fight()
    play(page, monkeypatch, 20)
    for strengths, verdict in [
        ([0.1] * 7 + [0.9] * 7, "Too early to say"),
        ([0.1] * 5 + [0.8] * 10, "No clear change"),
        ([0.5] * 10 + [0.6] * 5, "No clear change"),
        ([0.4] * 10 + [0.6] * 5, "Probably. Its strength averaged 60% in your last 5 rounds, and 40% in the 5 before"),
        ([0.7] * 10 + [0.4] * 5, "Not lately"),
    ]:
        rounds = [{"strength": strength} for strength in strengths]
        page.evaluate(
            "async (rounds) => (await import('./progress.js')).showProgress(rounds, {next_strength: 1})", rounds
        )
        shows(page, "#verdict", verdict)


def test_damaged_or_refused_storage_does_not_stop_play_and_a_player_can_be_forgotten(open_fight, monkeypatch):
    page = open_fight()
    record = {"memory": {"surplus": "x"}, "rounds": [None, 7]}
    damaged = {"settings": {"opponent": "gone", "wins": "x", "band": [1], "name": "Ann"}, "records": {"graded": record}}
    page.evaluate("(text) => { localStorage['evenmatch fight'] = text }", json.dumps(damaged))
    page.reload()
    press(page, "Fight")
    shows(page, "#summary", "it will start afresh")
    play(page, monkeypatch, 5)
    shows(page, "#tally", "1 won, 0 drawn, 0 lost.")

    page.on("dialog", lambda dialog: dialog.accept())
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('no room') }")
    press(page, "Settings")
    with page.expect_navigation():
        press(page, "Forget me")
    assert page.evaluate("localStorage.length") == 0
    for _ in range(2):
        play(page, monkeypatch, -5)
    shows(page, "#tally", "0 won, 0 drawn, 2 lost.")


def test_a_round_with_no_attack_or_with_a_turned_dial_does_not_count(open_fight, rows, monkeypatch):
    page = open_fight()
    play(page, monkeypatch, -40, attack=False)
    shows(page, "#summary", "You did not attack")
    stage_rounds(monkeypatch, player=10, ticks=25)
    start(page)
    page.keyboard.press("j")
    page.keyboard.press("p")
    with settings(page):
        page.locator("#wins").fill("0.7")
    press(page, "Resume")
    shows(page, "#summary", "changed part-way")
    assert page.inner_text("#tally") == "Against graded, 70% wins for you."
    start(page)
    shows(page, "#zone", "Its strength: 50%")
    assert [row["player_wins"] for row in stored(page, rows, 2)] == [0.5, None]


def test_other_tabs_follow_the_settings_and_a_closed_round_and_forget_too(open_fight, network, monkeypatch):
    page = open_fight()
    play(page, monkeypatch, 20)
    other = page.context.new_page()
    other.goto(page.url)
    press(loaded(other), "Progress")
    shows(other, "#verdict", "you have played 1")
    other.locator("#start").click()
    other.wait_for_function("JSON.stringify(localStorage).includes('unfinished')")
    other.close()
    page.reload()
    shows(page, "#tally", "1 won, 0 drawn, 0 lost, 1 unfinished")

    other = page.context.new_page()
    other.goto(page.url)
    with settings(loaded(other)):
        other.locator("#wins").fill("0.2")
    shows(page, "#plan", "about 20%")
    other.on("dialog", lambda dialog: dialog.accept())
    press(other, "Settings")
    with page.expect_navigation():
        press(other, "Forget me")
    shows(page, "#plan", "about 50%")
    assert page.evaluate("localStorage.length") == 0


@pytest.mark.parametrize("size", [(320, 500), (390, 750), (844, 340), (1280, 800)])
def test_a_result_covers_no_fighter_and_puts_no_button_where_a_thumb_was(open_fight, monkeypatch, size):
    def overlap(one, other):
        return all(abs(2 * (one[at] - other[at]) + one[by] - other[by]) < one[by] + other[by] for at, by in SIDES)

    page = open_fight(**PHONE | {"viewport": {"width": size[0], "height": size[1]}})
    keys = [key.bounding_box() for key in page.locator("#pad button").all()]
    play(page, monkeypatch, 20)
    assert not overlap(page.locator("#card").bounding_box(), page.locator("#stage").bounding_box())
    assert not any(overlap(page.locator("#start").bounding_box(), key) for key in keys)


def test_a_round_makes_sounds_unless_it_is_muted_and_that_is_remembered(open_fight, monkeypatch):
    page = open_fight(";tones = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => tones++")
    play(page, monkeypatch, 20)
    assert page.evaluate("tones") > 0
    page.keyboard.press("m")
    page.reload()
    play(page, monkeypatch, 20)
    assert (page.evaluate("tones"), page.locator("#mute").get_attribute("aria-pressed")) == (0, "true")


def test_a_studys_round_has_no_settings_and_a_reload_after_the_last_goes_on(network, new_tab, tmp_path, monkeypatch):
    methods = '[[methods]]\nname = "even"\nopponent = "graded"\nplayer_wins = 0.5\n'
    network.restart(protocol=new_protocol(tmp_path, methods, task='"fight"', trials=1, band=None, questionnaire=None))
    page = new_tab(network.url, SPARING, **PHONE)
    for button in ("I agree to take part", "Continue", "Start"):
        press(page, button)
    page.wait_for_selector("#start")
    start(page)
    page.keyboard.press("p")
    assert not re.search(r"Pause\b(?! or)|Settings|strength|band|adapt", page.inner_text("body"))
    network.cut()
    shows(page, "#headline", "Interrupted")
    stage_rounds(monkeypatch, ticks=2)
    start(page)
    shows(page, "#summary", "That was round 1 of 1")
    assert page.evaluate("localStorage['evenmatch fight']") is None
    page.reload(wait_until="commit")
    page.get_by_text("Thank you for taking part").wait_for()
