import itertools
import json

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}
FLOOR_IS_GREEN = """(green) => {
    const canvas = document.getElementById("stage");
    const [r, g, b] = canvas.getContext("2d").getImageData(canvas.width * 0.1, canvas.height * 0.8, 1, 1).data;
    return (g > r + 25 && g > b + 10) === green;
}"""


def start(page):
    page.get_by_role("button", name="Fight", exact=True).click()
    expect(page.locator("#clock")).not_to_have_text("100", timeout=20_000)


def test_a_whole_round_by_keyboard_ends_in_a_chart_and_is_stored(visit, rows):
    page = visit("The fight")
    expect(page.get_by_text("This opponent adapts to you")).to_be_visible()
    page.get_by_label("Your name").fill("<i>Ann</i>")
    start(page)
    for key in itertools.islice(itertools.cycle(["ArrowRight", "j", "j", "ArrowDown", "d", "k", "z", "a"]), 500):
        page.keyboard.press(key, delay=250)
        if page.locator("#chart").is_visible():
            break
    (stored,) = rows("rounds")
    data, margin = json.loads(stored["data"]), stored["player_health"] - stored["opponent_health"]
    assert (stored["player"], stored["opponent"]) == ("<i>Ann</i>", "fight-1")
    assert stored["ending"] in ("knockout", "time")
    assert {player for player, _ in data["actions"]} >= {1, 2, 3, 4, 5}
    assert max(stored["player_health"], stored["opponent_health"]) < 100
    expect(page.locator("#headline")).to_contain_text(f"by {abs(margin)}" if margin else "draw")
    expect(page.locator("#player b")).to_have_text(str(stored["player_health"]))
    assert len(page.locator("#chart polyline").get_attribute("points").split()) == len(data["leads"]) + 1


def test_touch_fights_and_the_floor_follows_the_dials(visit):
    page = visit("The fight", **PHONE)
    page.locator("#who").select_option("idle")
    start(page)
    for _ in range(8):
        page.get_by_role("button", name="Forward").tap()
        page.wait_for_timeout(200)
    page.get_by_role("button", name="Kick").tap()
    expect(page.locator("#opponent b")).to_have_text("90")
    page.wait_for_function(FLOOR_IS_GREEN, arg=False)
    page.locator("#low").fill("-20")
    page.wait_for_function(FLOOR_IS_GREEN, arg=True)
    page.locator("#wins").fill("0.1")
    expect(page.locator("#zone")).to_have_text("below the band")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_lost_server_is_reported(visit, server):
    page = visit("The fight")
    start(page)
    server.terminate()
    expect(page.get_by_role("alert")).to_contain_text("connection to the server was lost")
