import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from support.web import serving

expect.set_options(timeout=30_000)


@pytest.fixture
def served(tmp_path):
    with serving(tmp_path / "gibo.db") as served:
        yield served


@pytest.fixture
def visit(browser, served):
    """Opens a page as a role. A script's error, a breach of the content policy or a crash fails the test."""
    faults, contexts = [], []

    def open_page(path="/", role="owner", **device):
        contexts.append(browser.new_context(reduced_motion="reduce", **device))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda fault: faults.append(fault))
        page.on("console", lambda message: "Failed to load resource" in message.text or faults.append(message.text))
        page.on("response", lambda response: response.status != 500 or faults.append(response))
        page.goto(served.access.link(role, served.url, path))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def axe():
    def check(page):
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()

    return check
