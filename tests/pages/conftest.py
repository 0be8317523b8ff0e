import os
import re
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        (pytest.fail if os.environ.get("EVENMATCH_REQUIRE_PROGRAMS") else pytest.skip)("needs the program chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def server(tmp_path):
    command = [
        sys.executable,
        "-m",
        "evenmatch",
        "serve",
        "--port",
        "0",
        "--db",
        f"sqlite:///{tmp_path}/games.db",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        process.url = re.search(r"http://\S+", process.stdout.readline())[0]
        yield process
        process.terminate()


@pytest.fixture
def visit(browser, server):
    """Opens the front page and follows a link. Afterwards: no script failed, and nothing came from elsewhere."""
    problems, pages = [], []

    def open_page(link, **options):
        page = browser.new_page(**options)
        page.on("pageerror", problems.append)
        page.on("request", lambda request: request.url.startswith(server.url) or problems.append(request.url))
        page.goto(server.url)
        page.get_by_role("link", name=link).click()
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert problems == []
