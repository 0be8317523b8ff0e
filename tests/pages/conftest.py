import contextlib
import shutil

import pytest
import servers
from needs import TOKEN, require
from playwright.sync_api import sync_playwright

from evenmatch.server.app import Settings, create_app
from evenmatch.server.running import in_a_thread


@pytest.fixture(scope="module")
def browser():
    program = require(shutil.which("chromium") or shutil.which("chromium-browser"), "chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def start(db, tmp_path):
    """Runs a serving command on the test's database."""
    with contextlib.ExitStack() as stack:
        yield lambda *command: stack.enter_context(servers.evenmatch_server(*command, "--db", db, folder=tmp_path))


@pytest.fixture
def start_here(db):
    """Serves from this process, which spares the start of another. Gives the URL."""
    with contextlib.ExitStack() as stack:
        yield lambda **settings: stack.enter_context(in_a_thread(create_app(Settings(db=db, token=TOKEN, **settings))))


@pytest.fixture
def server(start):
    return start("serve")


@pytest.fixture
def new_tab(browser):
    """Opens tabs of one browser profile. Afterwards: no script failed, and nothing came from another machine."""
    problems, contexts = [], []

    def open_tab(url, script="", **options):
        if not contexts:
            contexts.append(browser.new_context(**options))
        page = contexts[0].new_page()
        page.add_init_script(script)
        page.on("pageerror", problems.append)
        page.on("request", lambda r: r.url.startswith(("http://127.0.0.1:", "data:")) or problems.append(r.url))
        page.goto(url)
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert problems == []


@pytest.fixture
def visit(server, new_tab):
    """Opens the front page and follows a link."""

    def open_page(link, **options):
        page = new_tab(server.url, **options)
        page.get_by_role("link", name=link).click()
        return page

    return open_page
