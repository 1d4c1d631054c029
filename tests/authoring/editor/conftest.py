import shutil
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from kiosk.authoring.editor.server import application
from kiosk.authoring.editor.session import Session
from tests.authoring.editor.browsing import editing, press


class Page:
    """Asks the server what the editor's page would."""

    def __init__(self, client, session=None):
        self.client = client
        self.session = session

    def get(self, address):
        return self.client.get(f"/secret/{address}", base_url="http://127.0.0.1:8000").json

    def post(self, address, data=None, **body):
        sent = {"data": data} if data else {"json": body}
        return self.client.post(f"/secret/{address}", base_url="http://127.0.0.1:8000", **sent).json

    def value(self, path):
        document, *keys = path.split(".")
        found = self.get("state")["documents"][document]["values"]
        for key in keys:
            found = (found or {}).get(key)
        return found

    def set(self, path, value, was=None):
        return self.post(
            "change/set", fields=[{"path": path, "value": value, "was": was or self.value(path)}]
        )

    def translate(self, path, value, language="es"):
        state = self.get("state")
        part = path.partition(".")[0]
        was = state["translations"][language].get(part, {}).get(path, {}).get("text")
        original = state["textsByPart"].get(part, {}).get(path, "")
        return self.post(
            "change/translate", path=path, language=language, value=value, was=was, original=original
        )

    def remove(self, path):
        return self.post("change/remove", path=path, was=self.value(path))

    def publish(self, folder):
        return self.post("publish", folder=str(folder), stamp=self.get("publish")["stamp"])

    @property
    def problems(self):
        """But for the one of every small exhibit, that most of its Spanish is missing."""
        listed = self.get("findings")["problems"]
        return {each["path"]: each["message"] for each in listed if each["key"] != "untranslated"}


def opened(root, state):
    """A newly started editor. A fault in it is raised, and not turned into an error page."""
    session = Session(state)
    session.open(root)
    app = application(session, "secret", 8000)
    app.testing = True
    return Page(app.test_client(), session)


@pytest.fixture
def editor(small_exhibit, tmp_path):
    page = opened(small_exhibit, tmp_path / "state")
    with closing(page.session):
        yield page


@pytest.fixture
def story(small_exhibit):
    return small_exhibit / "content/stories/duel.yaml"


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed; tests/run installs it")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu"])


@pytest.fixture
def page(browser, tmp_path, small_exhibit):
    """At the story's question. The kiosk's screen is not drawn, which takes seconds."""
    with editing(browser, tmp_path, small_exhibit, screen=False) as page:
        press(page, "The duel")
        yield page
