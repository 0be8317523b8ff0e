"""The endless runner, played by simulated players on a clock that the test turns."""

import pytest
from browsing import press

OWN_CLOCK = "window.requestAnimationFrame = (next) => (window.nextFrame = next); window.clock = 0;"
PLAY = """async ([seconds, reaction]) => {
    const { currentRace } = await import("./main.js");
    let [target, since] = [null, 0];
    for (let frame = 0; frame < 20 * seconds; frame++) {
        const race = currentRace(), wall = race.walls.find(({ at }) => at > race.metres);
        [target, since] = wall === target ? [target, since + 1 / 20] : [wall, 0];
        if (since >= (wall.reaction ??= reaction * Math.exp(0.8 * (Math.random() - 0.5))) && wall.gap !== race.wanted) {
            dispatchEvent(new KeyboardEvent("keydown", { code: wall.gap > race.wanted ? "ArrowDown" : "ArrowUp" }));
        }
        nextFrame((clock += 1000 / 20));
    }
}"""


@pytest.fixture
def page(start_here, new_tab):
    page = new_tab(start_here(), OWN_CLOCK)
    page.get_by_role("link", name="The runner").click()
    page.wait_for_selector("#speed:text('13.0 m/s')")
    return page


def speed_after(page, seconds, reaction):
    page.evaluate(PLAY, [seconds, reaction])
    return float(page.inner_text("#speed").split()[0])


def test_the_speed_follows_the_player_is_drawn_and_outlives_a_pause_and_a_reload(page):
    assert speed_after(page, 2, 0.1) == 13  # Nothing moves before the start.
    press(page, "Run")
    quick = speed_after(page, 60, 0.15)
    assert quick > 20
    page.keyboard.press("Space")
    page.evaluate("nextFrame(clock += 600_000)")
    assert speed_after(page, 2, 99) == quick
    page.reload()
    page.wait_for_selector("#speed:text('m/s')")
    assert speed_after(page, 0, 0) == pytest.approx(quick, abs=0.3)
    press(page, "Run")
    assert speed_after(page, 90, 99) == 7
    assert "as slow as it goes" in page.inner_text("#limit")
    assert page.locator("#dial circle").count() == int(page.inner_text("#tally").split()[0]) > 10
    press(page, "Forget me")
    page.reload()
    page.wait_for_selector("#speed:text('13.0 m/s')")
