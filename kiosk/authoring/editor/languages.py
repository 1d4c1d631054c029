"""Each text's translations and narration, as the editor shows them."""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError

from kiosk.authoring.editor.forms import Json
from kiosk.authoring.editor.snapshot import Snapshot
from kiosk.authoring.editor.workspace import OWN_FOLDER, Workspace
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.language import is_right_to_left, locale_of
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.translations import built_in_wording
from kiosk.exhibit.yamlfile.kinds import LanguageCode
from kiosk.exhibit.yamlfile.reading import Reading
from kiosk.screen.speech.recordings import recordings
from kiosk.screen.speech.script import line_for
from kiosk.screen.speech.sources import NARRATION, clip_file


@cache
def described(code: str) -> Json:
    try:
        name = Locale.parse(code, sep="-").get_display_name("en")
    except (ValueError, UnknownLocaleError):
        name = None
    return {
        "code": code,
        "name": name or code,
        "rtl": is_right_to_left(code),
        "hasButtons": bool(built_in_wording(code)),
        "plurals": _plurals(code),
    }


def _plurals(code: str) -> dict[str, str]:
    """Each form that the language needs, with examples of its numbers."""
    locale = locale_of(code)
    examples: dict[str, list[str]] = {}
    for number in (*range(1, 103), 0, 1.5):
        form = locale.plural_form(number) if locale else "other"
        examples.setdefault(form, []).append(str(number))
    if len(examples) == 1:
        return {"other": "any number"}
    labels = {}
    for form, numbers in examples.items():
        ellipsis = "…" if len(numbers) > 3 else ""
        labels[form] = ", ".join(numbers[:3]) + ellipsis
    return labels | {"other": labels.get("other", "any other")}


def known_languages() -> list[tuple[str, str]]:
    names = Locale("en").languages.items()
    return sorted(((code.replace("_", "-"), name) for code, name in names), key=lambda language: language[1])


def checked_code(code: str) -> str:
    return LanguageCode().convert(code, Reading(Path(), "", []))


class Narration:
    """Remembers which texts have had a spoken clip. A clip is named by its words, so an edit loses it."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._file = workspace.place(OWN_FOLDER, "narrated.json")
        self._had: set[str] = set()
        with suppress(OSError, ValueError, TypeError):
            self._had = set(json.loads(self._file.read_bytes()))
        self._kept = len(self._had)
        # It is looked through later, so that opening does not wait.
        self._at_opening: Snapshot | None = workspace.snapshot()
        self._pronunciations: object = None
        # By language and text.
        self._clip_names: dict[tuple[str, str], str] = {}

    def lost(self, exhibit: Exhibit) -> list[str]:
        """Each as path@language."""
        if self._at_opening:
            self._without_clips(self._at_opening)
            self._at_opening = None
        recorded = {
            f"{recording.path}@{code}": recording.is_playable
            for code in exhibit.settings.languages
            for recording in recordings(exhibit, code)
        }
        lost = [key for key, is_playable in recorded.items() if not is_playable]
        lost += [key for key in self._without_clips(self._workspace.snapshot()) if key not in recorded]
        if lost and len(self._had) != self._kept:
            with suppress(OSError):
                write_file(self._file, json.dumps(sorted(self._had)).encode())
                self._kept = len(self._had)
        return lost

    def _without_clips(self, snapshot: Snapshot) -> list[str]:
        """Those that once had one. It notes all that have one now."""
        exhibit = snapshot.exhibit
        if not exhibit:
            return []
        if exhibit.settings.pronunciations != self._pronunciations:
            self._pronunciations = exhibit.settings.pronunciations
            self._clip_names.clear()
        without = []
        for code in exhibit.settings.languages:
            folder = exhibit.root / NARRATION / code
            if not folder.is_dir():
                continue
            clips = {clip.name for clip in folder.iterdir()}
            translated = {path: pair[1] for path, pair in snapshot.translations(code).items() if pair}
            texts = exhibit.texts if code == snapshot.first_language else translated
            for path, text in texts.items():
                if (code, text) not in self._clip_names:
                    self._clip_names[code, text] = clip_file(exhibit, line_for(str(text), code, exhibit)).name
                if self._clip_names[code, text] in clips:
                    self._had.add(f"{path}@{code}")
                elif f"{path}@{code}" in self._had:
                    without.append(f"{path}@{code}")
        return without
