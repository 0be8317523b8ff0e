"""Film a script playing the fight's page, for the README. It needs Chromium."""

import io
import itertools
import shutil
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT / "benchmarks"))
import servers  # noqa: E402

SECONDS = 9
PLAYER = """window.WebSocket = class extends WebSocket {
    constructor(url) {
        super(url);
        this.addEventListener("message", ({ data }) => {
            const { type, player, opponent } = JSON.parse(data);
            if (type !== "tick") return;
            window.fighting = true;
            const gap = opponent.x - player.x, answer = { punch: "duck", kick: gap < 110 ? "punch" : "backward" };
            const attack = gap < 105 ? "punch" : gap < 160 && Math.random() < 0.3 ? "kick" : "forward";
            const action = (opponent.age > 1 && opponent.age < 6 && answer[opponent.move]) || attack;
            this.send(JSON.stringify({ type: "hold", action }));
        });
    }
};"""


def film() -> tuple[list[Image.Image], list[float]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        servers.evenmatch_server("serve", folder=Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        flags = ["--disable-gpu", "--disable-quic"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        page.set_viewport_size({"width": 560, "height": 540})
        page.add_init_script(PLAYER)
        page.goto(f"{server.url}fight/")
        page.locator("#start").click()
        page.wait_for_function("window.fighting")
        box, shots, times = page.locator("#ring").bounding_box(), [], [time.monotonic()]
        while times[-1] - times[0] < SECONDS:
            shots.append(page.screenshot(clip=box))
            time.sleep(max(times[-1] + 0.1 - time.monotonic(), 0))
            times.append(time.monotonic())
    return [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots], times


if __name__ == "__main__":
    frames, times = film()
    palette = frames[len(frames) // 2].quantize(96, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [1000 * (after - before) for before, after in itertools.pairwise(times)]
    first.save(ROOT / "docs/images/fight.gif", save_all=True, append_images=rest, duration=durations, loop=0)
