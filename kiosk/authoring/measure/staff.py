"""What staff wait for: commands and the editor, each run as a process of its own."""

import json
import re
import statistics
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from kiosk.authoring.measure.growth import repeat_stories
from kiosk.authoring.measure.processes import children_cpu_seconds
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import copy_exhibit
from kiosk.exhibit.load import SETTINGS_FILE, TRANSLATIONS
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.yamlfile.editing import Draft

_KIOSK = (sys.executable, "-m", "kiosk")
_LARGE_STORIES = 30
_LARGE_LANGUAGES = 12
_SPARE_LANGUAGES = ("it", "pt", "nl", "sv", "da", "fi", "pl", "cs", "hu", "ro", "tr", "id")
_KEYSTROKES = 9
_REMOVALS = 3


def measure_commands(exhibit: Exhibit, state: Path) -> dict[str, dict[str, float]]:
    """From start to exit. Begin with an empty state folder; it is left with every picture prepared."""
    figures = {}
    commands: dict[str, list[str | Path]] = {
        "check": ["check"],
        "check again": ["check"],
        "install": ["install"],
        "pack": ["pack", "--out", state / "pack.zip"],
    }
    for name, words in commands.items():
        used = children_cpu_seconds()
        began = time.perf_counter()
        subprocess.run([*_KIOSK, *words, exhibit.root, "--state", state], capture_output=True, check=True)
        figures[name] = {"seconds": time.perf_counter() - began, "cpu_s": children_cpu_seconds() - used}
    return figures


def measure_editor(exhibit: Exhibit, scratch: Path) -> dict[str, dict[str, float]]:
    """On two copies of the exhibit. It needs a second language, to type a translation."""
    if len(exhibit.settings.languages) < 2:
        return {}
    copy_exhibit(exhibit.root, scratch / "small")
    repeat_stories(exhibit, _LARGE_STORIES, scratch / "large")
    _repeat_languages(exhibit, scratch / "large")
    figures = {}
    for name in ("small", "large"):
        with closing(_Editor(scratch / name, scratch / "editor")) as editor:
            first_opening = editor.open()
        with closing(_Editor(scratch / name, scratch / "editor")) as editor:
            figures[f"{name} edit"] = {
                "first_open_s": first_opening,
                "open_s": editor.open(),
                "keystroke_s": statistics.median(editor.type_translation()),
                "removal_s": statistics.median(editor.remove_clues()),
            }
    return figures


def _repeat_languages(exhibit: Exhibit, folder: Path) -> None:
    """Offers the second language's words again under other codes."""
    codes = list(exhibit.settings.languages)
    words = (folder / TRANSLATIONS / f"{codes[1]}.yaml").read_text(encoding="utf-8")
    for code in _SPARE_LANGUAGES:
        if code not in codes and len(codes) < _LARGE_LANGUAGES:
            copy = re.sub(rf"(?m)^( +){codes[1]}:", rf"\1{code}:", words)
            (folder / TRANSLATIONS / f"{code}.yaml").write_text(copy, encoding="utf-8")
            codes.append(code)
    settings = Draft(folder / SETTINGS_FILE)
    settings.set(["languages"], codes)
    settings.path.write_bytes(settings.after)


class _Editor:
    """Sends `kiosk edit` the requests that its page would."""

    def __init__(self, root: Path, state: Path) -> None:
        self._launched = time.perf_counter()
        command = [*_KIOSK, "edit", str(root), "--no-browser", "--state", str(state)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self._version = ""

    def open(self) -> float:
        """Seconds from the launch until the page has all that it draws from."""
        assert self._process.stdout
        self._address = urlsplit(self._process.stdout.readline().rpartition(" ")[2].strip())
        if not self._address.netloc:
            raise UserError("the editor did not start. Pass --no-staff to measure the rest.")
        self._ask("forms")
        self._opened = self._ask("state")
        self._version = self._opened["version"]
        return time.perf_counter() - self._launched

    def type_translation(self) -> list[float]:
        story = self._opened["order"][0]
        path = f"{story}.title"
        language = self._opened["languages"][1]["code"]
        original = self._opened["textsByPart"][story][path]
        text = self._opened["translations"][language][story].get(path, {}).get("text", "")
        seconds = []
        for _ in range(_KEYSTROKES):
            typed = {"path": path, "language": language, "value": f"{text}a", "was": text or None}
            seconds.append(self._change("translate", {**typed, "original": original}))
            text += "a"
        return seconds

    def remove_clues(self) -> list[float]:
        """The first clue of each of the first few stories."""
        seconds = []
        for story in self._opened["order"][:_REMOVALS]:
            clues = self._opened["documents"][story]["values"]["clues"]
            clue = clues["#order"][0]
            seconds.append(self._change("remove", {"path": f"{story}.clues.{clue}", "was": clues[clue]}))
        return seconds

    def _change(self, name: str, body: object) -> float:
        began = time.perf_counter()
        self._version = self._ask(f"change/{name}?since={self._version}", body)["version"]
        return time.perf_counter() - began

    def _ask(self, route: str, body: object = None) -> Any:
        with closing(HTTPConnection(self._address.netloc)) as connection:
            if body is None:
                connection.request("GET", self._address.path + route)
            else:
                headers = {"Content-Type": "application/json"}
                connection.request("POST", self._address.path + route, json.dumps(body), headers)
            answer = json.load(connection.getresponse())
        if "error" in answer:
            raise UserError(f"the editor refused a change. {answer['error']}")
        return answer

    def close(self) -> None:
        self._process.terminate()
        self._process.communicate()
