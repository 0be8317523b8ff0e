"""examples/web: its rules are those of examples/pong.py, and a person can play it from static files."""

import json
import random
import runpy
import shutil
import subprocess

import numpy as np
import pytest
import web_kit
from needs import ROOT, require

from evenmatch import api

EXAMPLE = runpy.run_path(str(ROOT / "examples/pong.py"))
REPLAY = """
import { readFileSync } from "node:fs";
import { Match } from "./rules.mjs";
const { draws, actions } = JSON.parse(readFileSync(0, "utf8"));
const match = new Match(() => draws.shift());
const steps = actions.map((pair) => {
  match.step(pair);
  return [...match.observation(0), ...match.observation(1), match.lead(0), match.lead(1), +match.won, +match.over];
});
console.log(JSON.stringify(steps));
"""
# Frames come only from here, so that no test depends on the machine's speed.
FRAMES = """async (frames) => {
    const { game } = await import("./game.mjs"), [scene] = game.scene.scenes;
    game.loop.sleep();
    for (let frame = 0; frame < frames; frame++) game.step(performance.now(), 1000 / 60);
    const { paddles, steps } = scene.match, shown = [scene.court.record.text, scene.court.strength.text];
    return { paddle: paddles[1], steps, shown };
}"""


class Recorded(random.Random):
    def __init__(self, seed):
        super().__init__(seed)
        self.draws = []

    def random(self):
        self.draws.append(super().random())
        return self.draws[-1]

    def randrange(self, stop):
        return int(stop * self.random())


@pytest.mark.parametrize("pair", [("Beginner", "Regular"), ("Regular", "Expert"), ("Expert", "Expert")], ids="-".join)
def test_the_rules_are_those_of_the_python_game(pair):
    game, actions, expected = EXAMPLE["Pong"](), [], []
    game.rng, players = Recorded(" ".join(pair)), [EXAMPLE[name]() for name in pair]
    seen, _ = game.reset()
    while game.agents:
        actions.append([player(seen[side]) for player, side in zip(players, game.agents, strict=True)])
        seen, _, won, _, infos = game.step(dict(zip(game.agents, actions[-1], strict=True)))
        leads = [info["lead"] for info in infos.values()]
        expected.append([*seen["cpu"], *seen["human"], *leads, won["cpu"], not game.agents])
    command = [require(shutil.which("node"), "node"), "--input-type=module", "--eval", REPLAY]
    given = json.dumps({"draws": game.rng.draws, "actions": actions})
    printed = subprocess.check_output(command, cwd=ROOT / "examples/web", input=given, text=True)
    np.testing.assert_allclose(json.loads(printed), expected, atol=1e-6)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    require(shutil.which("npm"), "npm")
    web_kit.install_example(folder := tmp_path_factory.mktemp("web"))
    return folder


@pytest.fixture(scope="module")
def browser(site):
    require(shutil.which("chromium"), "chromium")
    with web_kit.browsing(site) as opened:
        yield opened


@pytest.fixture
def page(browser):
    """A newcomer's. Afterwards: no script failed, and nothing came from another site."""
    (chromium, url), problems = browser, []
    with chromium.new_page(viewport={"width": 1280, "height": 800}) as page:
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda asked: asked.url.startswith((url, "data:")) or problems.append(asked.url))
        web_kit.open_game(page, url, seed=0)
        page.evaluate(FRAMES, 0)
        yield page
    assert problems == []


def come_back(page):
    web_kit.open_game(page, page.url, seed=1)
    return page.evaluate(FRAMES, 0)["shown"]


@pytest.mark.extras
def test_keys_move_the_paddle_and_pause(page):
    assert page.evaluate(FRAMES, 30)["steps"] == 0
    page.keyboard.press("Space")
    page.keyboard.down("ArrowUp")
    high = page.evaluate(FRAMES, 45)["paddle"]
    page.keyboard.up("ArrowUp")
    page.keyboard.down("s")
    before = page.evaluate(FRAMES, 10)
    assert 0.5 < before["paddle"] < high
    page.keyboard.press("Space")
    assert page.evaluate(FRAMES, 30) == before
    assert page.get_by_role("status").text_content().startswith("Paused")


@pytest.mark.extras
def test_the_paddle_goes_to_the_pointer(page):
    page.mouse.click(300, 720 - 0.2 * 580)
    assert page.evaluate(FRAMES, 60)["paddle"] == pytest.approx(0.2, abs=0.02)


@pytest.mark.extras
def test_the_rival_finds_each_players_level_and_the_page_remembers_it(page):
    strengths = []
    for name in ("weak", "strong"):
        page.evaluate("localStorage.clear()")
        assert come_back(page) == ["0 won, 0 lost", "Rival's strength 50%"]
        matches = page.evaluate(web_kit.PLAY, [name, 20])
        won, shown = sum(match["margin"] > 0 for match in matches), page.evaluate(FRAMES, 0)["shown"]
        assert 7 <= won <= 13
        assert shown[0] == f"{won} won, {20 - won} lost"
        assert come_back(page) == shown
        strengths.append(matches[-1]["strength"])
    assert strengths[0] < strengths[1]


@pytest.mark.extras
@pytest.mark.parametrize("save", ["{", '{"rival": {"format": "evenmatch-opponent"}, "won": 3, "lost": 1}'])
def test_a_damaged_save_starts_a_new_player(page, save):
    page.evaluate("(save) => localStorage.setItem('evenmatch pong', save)", save)
    assert come_back(page) == ["0 won, 0 lost", "Rival's strength 50%"]


@pytest.mark.extras
def test_a_rival_that_is_trained_through_the_link_plays_in_the_page(site, page, tmp_path, monkeypatch):
    monkeypatch.chdir(site)
    policy = api.train_custom(command="node pong.mjs", agent="cpu", steps=8192).policy
    api.export(policy, tmp_path / "rival.json", format="kit")
    page.route("**/rival.json", lambda route: route.fulfill(path=tmp_path / "rival.json"))
    come_back(page)
    (match,) = page.evaluate(web_kit.PLAY, ["strong", 1])
    assert match["margin"] >= 5  # it has learned next to nothing
