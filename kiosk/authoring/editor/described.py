"""What the page is told about the exhibit. After the first time, it is told only what has changed."""

import secrets
from collections.abc import Iterator, Mapping
from typing import Any

from kiosk.authoring.editor import buttons, languages, stories
from kiosk.authoring.editor.forms import Json
from kiosk.authoring.editor.main_path import main_path
from kiosk.authoring.editor.snapshot import Snapshot
from kiosk.authoring.editor.workspace import Workspace
from kiosk.exhibit.load import uncollected
from kiosk.exhibit.model import Exhibit, Settings
from kiosk.exhibit.rewording import same_wording
from kiosk.exhibit.translations import LANGUAGE_NAME, repeats, shipped_wording

# A page that is further behind than this is sent everything.
_MOST_VERSIONS = 8


class Describer:
    """Each part of a description is the very same object until it changes, which makes comparing cheap."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self._versions: dict[str, Json] = {}
        self._latest: tuple[Snapshot, int, str] | None = None
        # These outlast a mistake in their file, so that a translator's page does not vanish as she types.
        self._settings: Settings | None = None
        self._texts: dict[str, dict[str, str]] = {}
        self._main_path: dict[str, dict[str, bool]] = {}
        self._repeats: dict[str, str] = {}
        self._readable_pairs: dict[str, Mapping[str, Json]] = {}
        # By language and part: the description, and what it was made from.
        self._translations: dict[tuple[str, str], tuple[Json, object, object]] = {}

    def described(self, since: str) -> Json:
        with self._workspace.lock:
            snapshot = self._workspace.snapshot()
            clock = self._workspace.history.database.clock
            if not self._latest or self._latest[0] is not snapshot or self._latest[1] != clock:
                version = secrets.token_hex(6)
                recent = list(self._versions.items())[-_MOST_VERSIONS:]
                self._versions = dict([*recent, (version, self._whole(snapshot))])
                self._latest = snapshot, clock, version
            version = self._latest[2]
            if since in self._versions:
                changed = list(_changes([], self._versions[since], self._versions[version]))
                return {"version": version, "changed": changed}
            return {"version": version, **self._versions[version]}

    @uncollected()
    def _whole(self, snapshot: Snapshot) -> Json:
        history = self._workspace.history
        questions = {file.path.name: file.question for file in snapshot.contents.values()}
        undo = history.steps.last(is_undone=False)
        redo = history.steps.last(is_undone=True)
        if snapshot.exhibit:
            self._settings = snapshot.exhibit.settings
            self._group_texts(snapshot.exhibit, snapshot.documents)
        codes = self._settings.languages if self._settings else ("en",)
        return {
            "folder": str(self._workspace.root),
            "documents": snapshot.documents,
            "order": stories.in_order(self._workspace),
            "textsByPart": self._texts,
            "mainPath": self._main_path,
            "repeats": self._repeats,
            "buttons": buttons.described(codes[0]),
            "languages": [languages.described(code) for code in codes],
            "translations": {code: self._language(snapshot, code) for code in codes[1:]},
            "undo": undo and {"step": undo.id, "label": undo.label},
            "redo": redo and {"step": redo.id, "label": redo.label},
            "guessed": {name: question for name, question in questions.items() if question},
            "overwritten": [edit.path for edit in history.earlier.overwritten()],
            "hasEarlier": dict.fromkeys(history.earlier.fields(), True),
        }

    def _group_texts(self, exhibit: Exhibit, documents: Json) -> None:
        """A part is a story, "exhibit" or "wording"."""
        grouped: dict[str, dict[str, str]] = {}
        for path, text in exhibit.texts.items():
            grouped.setdefault(path.partition(".")[0], {})[path] = text
        del grouped["wording"][LANGUAGE_NAME]
        main_paths = dict(self._main_path)
        for part, texts in grouped.items():
            if list(self._texts.get(part, {}).items()) == list(texts.items()):
                grouped[part] = self._texts[part]
            else:
                main_paths[part] = dict.fromkeys(main_path(texts), True)
        self._main_path = main_paths
        self._repeats = repeats(exhibit.texts)
        unreadable = (name for name in self._texts if "fault" in documents.get(name, ()))
        self._texts = grouped | {name: self._texts[name] for name in unreadable}

    def _language(self, snapshot: Snapshot, code: str) -> Json:
        assert self._settings
        pairs = snapshot.translations(code)
        content = snapshot.contents.get(f"@{code}")
        if content and content.fault:
            pairs = self._readable_pairs.get(code, pairs)
        self._readable_pairs[code] = pairs
        parts = {}
        for part, texts in self._texts.items():
            described, old_texts, old_pairs = self._translations.get((code, part), (None, None, None))
            if old_texts is not texts or old_pairs is not pairs:
                shipped = shipped_wording(code, self._settings) if part == "wording" else {}
                described = dict(_translations(texts, pairs, shipped))
                self._translations[code, part] = described, texts, pairs
            parts[part] = described
        return parts


def _translations(
    texts: Mapping[str, str], pairs: Mapping[str, Json], shipped: Mapping[str, str]
) -> Iterator[tuple[str, Json]]:
    """Each with the earlier wording that it was made from, if that no longer says the same."""
    for path, text in texts.items():
        if pair := pairs.get(path):
            original, translated = pair
            is_current = same_wording(original, text)
            yield path, {"text": translated} if is_current else {"text": translated, "from": original}
        elif path in shipped:
            yield path, {"shipped": shipped[path]}


def _changes(keys: list[str], old: Any, new: Any) -> Iterator[list[Json]]:
    """Each is [keys, value], or [keys] for one that has gone."""
    if old is new:
        return
    if not (isinstance(old, dict) and isinstance(new, dict)):
        if old != new:
            yield [keys, new]
        return
    kept = [key for key in old if key in new]
    if keys[:1] in (["documents"], ["textsByPart"]) and len(keys) < 3 and list(new)[: len(kept)] != kept:
        # The page shows these in their order, and adding a key there would put it last.
        yield [keys, new]
        return
    for key in old.keys() - new.keys():
        yield [[*keys, key]]
    for key, value in new.items():
        if key not in old:
            yield [[*keys, key], value]
        elif len(keys) < 2 or old[key] != value:
            yield from _changes([*keys, key], old[key], value)
