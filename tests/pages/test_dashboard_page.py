import re

import httpx
import pytest
from needs import ROOT, TOKEN
from playwright.sync_api import expect
from studies import exported

from evenmatch import api

OWNER = {"http_credentials": {"username": "me", "password": TOKEN}}
MARKUP = "<img src=x onerror=alert(1)> & " + "w" * 120


def test_it_begins_empty_shows_play_by_itself_and_keeps_names_as_text(start_here, new_tab):
    url = start_here()
    page = new_tab("about:blank", viewport={"width": 360, "height": 700}, **OWNER)
    page.clock.install()
    page.goto(f"{url}dashboard")
    expect(page.get_by_role("heading", name="Nobody has played yet")).to_be_visible()
    with httpx.Client(base_url=url, trust_env=False) as client:
        for player, score in (MARKUP, 0), ("ada", 0.8):
            run = client.post("v1/runs", json={"player": player, "levels": ["<b>easy", "hard"]}).json()["id"]
            for trial in range(1, 7):
                client.post(f"v1/runs/{run}/trials", json={"trial": trial, "score": score})
    page.clock.fast_forward(5000)
    expect(page.locator("#headline dd")).to_have_text(["2", "2", "12", "0.40", "50%"])
    expect(page.locator("#easiest h2")).to_have_text("Stuck at the easiest: 1")
    page.locator("#easiest").get_by_role("button", name=MARKUP).click()
    expect(page.locator("#traced")).to_have_text(f"{MARKUP}: trials 1 to 6, ending at <b>easy.")
    assert page.locator("main img, main b").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    page.route("**/figures*", lambda route: route.abort())
    page.clock.fast_forward(5000)
    expect(page.get_by_role("alert")).to_contain_text("Trying again")
    page.unroute("**/figures*")
    page.clock.fast_forward(5000)
    expect(page.get_by_role("alert")).to_be_hidden()


@pytest.mark.parametrize(
    ("text", "heading", "charts"),
    [
        (None, "Items by difficulty", 1),
        ("[knobs]\na = [1, 2, 3]\nb = [9.0, 1.0]\n[arms.usual]\n[arms.b]", "learned curve", 2),
    ],
    ids=["items", "knobs"],
)
def test_a_simulated_game_is_marked_and_shows_its_arms_and_what_it_learned(
    start_here, new_tab, db, tmp_path, text, heading, charts
):
    (game := tmp_path / "quiz.toml").write_text(f'name = "quiz"\n{text}')
    api.simulate(game := game if text else ROOT / "examples/quiz.toml", db=db, players=5, days=2)
    page = new_tab(f"{start_here(games=[game])}dashboard", **OWNER)
    expect(page.locator("#simulated")).to_be_visible()
    expect(page.locator("#arms")).to_contain_text("too early to tell")
    expect(page.locator("#learned h2")).to_contain_text(heading)
    expect(page.locator("#learned polyline")).to_have_count(charts)
    page.get_by_role("button", name="quiz", exact=True).click()
    expect(page.locator("#simulated")).to_be_hidden()
    page.reload()
    expect(page.locator("#headline dd")).to_have_text(["0", "0", "0", "–", "–"])
    assert "NaN" not in page.content()


def test_the_owner_reaches_every_item_player_and_test_and_keeps_a_selection(start_here, new_tab, tmp_path):
    text = f'name = "quiz"\nitems = {[f"Q{i}" for i in range(12)]}\n[arms.usual]\n'
    (game := tmp_path / "quiz.toml").write_text(text)
    with httpx.Client(base_url=start_here(games=[game]), trust_env=False) as client:
        run = client.post("v1/runs", json={"player": "Ada Lovelace", "game": "quiz"}).json()["id"]
        client.post(f"v1/runs/{run}/trials", json={"trial": 1, "score": 1, "difficulty": "Q5"})
    game.write_text(text.replace("'Q0', ", "") + "band = [0.5, 0.6]")
    page = new_tab("about:blank", **OWNER)
    page.clock.install()
    page.goto(f"{start_here(games=[game])}dashboard#game=gone")
    expect(page.locator("#missing")).to_have_text("There is no game named gone.")
    expect(page.locator("#headline")).to_be_hidden()
    page.get_by_role("button", name="quiz").click()

    expect(page.locator("#arms")).to_contain_text("band 0.5 to 0.6")
    page.get_by_role("button", name="Test 1").click()
    expect(page.locator("#arms")).to_contain_text(re.compile("has ended.*band 0.7 to 0.9.*1 player,", re.DOTALL))
    page.locator("#learned").get_by_label("Next page").click()
    expect(page.locator("#learned td:nth-child(2)")).to_have_text(["untried", "retired"])
    for label, typed in ("An item's id", "q 5"), ("A player's name", " adalovelace"):
        page.get_by_label(label).fill(typed)
        page.keyboard.press("Enter")
        expect(page).to_have_url(re.compile(re.escape(typed.replace(" ", "+"))))
    expect(page.locator("#learned td:nth-child(-n+2)")).to_have_text(["Q5", "1"])
    expect(page.locator("#traced")).to_have_text("Ada Lovelace (arm usual): trial 1, ending at Q5.")
    expect(page.locator("#trace circle")).to_have_count(2)

    page.wait_for_load_state("networkidle")
    page.locator("#arms h3").select_text()
    with page.expect_response("**/figures*"):
        page.clock.fast_forward(5000)
    expect(page.locator("#updated")).to_contain_text("Paused")
    assert page.evaluate("String(getSelection())") == "usual"


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        ('items = ["1-1", "1-2"]\nlevels = [4, 2, 0]', ["The curve that players meet", "At easiest"]),
        ("every = 30\n[arms.usual]", ["Setbacks against the aim", "seconds between setbacks", "a setback every 30 s"]),
        ('[items]\na = {topics = "<b>sums"}\nb = {topics = "shapes"}', ["Topic, weakest first", "<b>sums"]),
    ],
    ids=["campaign", "director", "topics"],
)
def test_each_kind_of_game_has_its_own_panels(start_here, new_tab, db, tmp_path, text, seen):
    (game := tmp_path / "game.toml").write_text(f'name = "game"\n{text}')
    api.simulate(game, players=3, days=1, db=db)
    page = new_tab(f"{start_here()}dashboard", viewport={"width": 360, "height": 700}, **OWNER)
    for words in seen:
        expect(page.get_by_text(words).first).to_be_visible()
    assert page.locator("main b").count() == 0
    assert "NaN" not in page.inner_html("main")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_each_action_asks_first_and_holds_after_a_restart(start_here, new_tab, tmp_path, rows):
    (game := tmp_path / "quiz.toml").write_text('name = "quiz"\nitems = ["<b>1", "q2"]\n[arms.a]\n[arms.b]')
    with httpx.Client(base_url=(url := start_here(games=[game])), trust_env=False) as client:
        for player, more in ("other game", {}), ("bot", {"game": "quiz"}), (MARKUP, {"game": "quiz"}):
            run = client.post("v1/runs", json={"player": player, **more}).json()["id"]
            client.post(f"v1/runs/{run}/trials", json={"trial": 1, "score": 1})
    page, asked = new_tab(f"{url}dashboard#game=quiz", **OWNER), []

    def act(button, outcome):
        before = [rows(table) for table in ("games", "arm_tests", "beliefs")]
        page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
        page.get_by_role("button", name=button).click()
        assert [rows(table) for table in ("games", "arm_tests", "beliefs")] == before
        page.once("dialog", lambda dialog: dialog.accept())
        page.get_by_role("button", name=button).click()
        expect(page.get_by_role("status")).to_contain_text(outcome)

    with page.expect_download() as download:
        act("Download this game's data", "being downloaded")
    assert [row["player"] for row in exported(download.value.path())] == ["bot", MARKUP]
    act("Delete this player", f"{MARKUP} has been deleted")
    expect(page.locator("#traced")).to_contain_text("bot")
    act("Relearn without this player", "without bot, from 0 trials")
    act("Retire <b>1", "<b>1 is retired")
    act("Retire q2", "is the last in use")
    act("End this test", "Test 1 has ended")
    assert (len(asked), MARKUP in asked[1], page.locator("body b, body img:not(nav img)").count()) == (6, True, 0)

    page.goto(f"{start_here(games=[game])}dashboard#game=quiz")
    expect(page.locator("#dates")).to_contain_text("Test 1 has ended")
    expect(page.locator("#traced")).to_contain_text("does not learn from them")
    expect(page.get_by_role("button", name="Bring back <b>1")).to_be_visible()
    expect(page.locator("#headline dd").nth(1)).to_have_text("1")


def test_an_allowed_site_cannot_end_a_test_through_the_owners_browser(start_here, new_tab, tmp_path, rows):
    (game := tmp_path / "quiz.toml").write_text('name = "quiz"\n[arms.a]\n[arms.b]')
    url, other_site = start_here(games=[game], origins=["*"]), start_here()
    page = new_tab(f"{url}dashboard", **OWNER)
    page.goto(other_site)
    with page.expect_response("**/end") as answer:
        send = "(url) => fetch(url, { method: 'POST', mode: 'no-cors', credentials: 'include' })"
        page.evaluate(send, f"{url}v1/games/quiz/tests/1/end")
    assert (answer.value.status, rows("arm_tests")[0]["ended_at"]) == (403, None)
