"""The web kit: its size, a rival's speed, and the shares of wins in examples/web. It needs npm and Chromium."""

import contextlib
import functools
import gzip
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import numpy as np
from playwright.sync_api import Browser, Page, sync_playwright
from results import ROOT, between, main, mean_with_error, median_and_range, row, sentence, table

from evenmatch import api

NEWCOMERS, MATCHES = 20, 20
SEED_THE_PAGE = """async (seed) => {
    Math.random = (await import("./rules.mjs")).seeded(seed);
    const { game } = await import("./game.mjs");
    await new Promise((done) => game.scene.scenes[0].scene.restart().systems.events.once("create", done));
}"""
PLAY = """async ([name, matches]) => {
    const [{ play }, { game }] = await Promise.all([import("./web_players.mjs"), import("./game.mjs")]);
    return play(game, name, matches);
}"""


def install_example(folder: Path, *packages: str) -> None:
    """Does what the example's instructions say, in a copy, and adds the simulated players and any npm `packages`."""
    left_out = shutil.ignore_patterns("node_modules", "vendor")
    shutil.copytree(ROOT / "examples/web", folder, ignore=left_out, dirs_exist_ok=True)
    for script in ROOT.glob("benchmarks/web_*.mjs"):
        shutil.copy(script, folder)
    api.copy_engine_files("javascript", folder / "vendor/evenmatch")
    install = [shutil.which("npm"), "install", "--ignore-scripts", "--no-audit", "--no-fund", *packages]
    subprocess.run(install, cwd=folder, check=True, stdout=sys.stderr)


class QuietFiles(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextlib.contextmanager
def browsing(folder: Path) -> Iterator[tuple[Browser, str]]:
    """Gives Chromium, and the URL of a server of static files. With no GPU, a canvas draws faster than WebGL does."""
    files = functools.partial(QuietFiles, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server, sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-3d-apis", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield browser, f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def open_game(page: Page, url: str, seed: int) -> None:
    """Waits for the game, and starts its scene again with chance drawn from `seed`."""
    page.goto(url)
    page.get_by_role("status").get_by_text("First to 7").wait_for(state="attached")
    page.evaluate(SEED_THE_PAGE, seed)


def wins() -> None:
    with tempfile.TemporaryDirectory() as folder:
        install_example(Path(folder))
        with browsing(Path(folder)) as (browser, url):
            table("Simulated player", "Share of wins", "Range", "Newcomers within 0.1", "First match", "Last strength")
            for number, name in enumerate(("weak", "middling", "strong")):
                runs = []
                for seed in range(number * NEWCOMERS, (number + 1) * NEWCOMERS):
                    with browser.new_page() as page:
                        open_game(page, url, seed)
                        runs.append(page.evaluate(PLAY, [name, MATCHES]))
                results = (np.sign([[match["margin"] for match in run] for run in runs]) + 1) / 2
                shares = results.mean(axis=1)
                near = f"{np.sum(abs(shares - 0.5).round(9) <= 0.1)} of {NEWCOMERS}"
                spread, last = between([shares.min(), shares.max()], 2), np.mean([run[-1]["strength"] for run in runs])
                row(name, mean_with_error(shares), spread, near, results[:, 0].mean(), last)


def size() -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = [path.read_bytes() for path in api.copy_engine_files("javascript", folder)]
    whole, packed = sum(map(len, files)), len(gzip.compress(b"".join(files)))
    model = (ROOT / "examples/web/rival.json").stat().st_size
    sentence(f"The whole web kit is {whole:,} bytes, or {packed:,} with gzip. The example's rival is {model:,}.")


def decision() -> None:
    with tempfile.TemporaryDirectory() as name:
        install_example(folder := Path(name), "onnxruntime-web@1.31.1")
        # How long a network was trained for does not change its speed.
        with contextlib.chdir(folder):
            policy = api.train_custom(command="node pong.mjs", agent="cpu", steps=40_000).policy
        api.export(policy, folder / "timed.json", format="kit")
        api.export(policy, folder / "timed.onnx", format="onnx")
        with browsing(folder) as (browser, url):
            page = browser.new_page()
            page.goto(f"{url}timed.json")
            kit, peer = np.transpose(page.evaluate("import('./web_decision.mjs').then(({ race }) => race())"))
    table("The kit's decision, µs", "onnxruntime-web's, µs", "Ratio")
    row(median_and_range(kit), median_and_range(peer), median_and_range(kit / peer))


if __name__ == "__main__":
    main(wins, size, decision)
