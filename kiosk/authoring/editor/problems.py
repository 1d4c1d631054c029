"""“Still to do”: the problems that kiosk check lists, each at its field and in the editor's words."""

import re
import threading
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from kiosk.authoring.editor import languages
from kiosk.authoring.editor.forms import Json, kinds_along, name_of, value_at, wording
from kiosk.authoring.editor.snapshot import Snapshot
from kiosk.authoring.editor.workspace import Workspace
from kiosk.authoring.preview.watching import is_content, stamps
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.load import STORIES, Loaded
from kiosk.exhibit.problems import Problem
from kiosk.exhibit.yamlfile.files import loose_name
from kiosk.exhibit.yamlfile.kinds import Number, Position
from kiosk.exhibit.yamlfile.reading import Kind, last
from kiosk.screen.speech import recordings
from kiosk.store.checks.advice import early_advice
from kiosk.store.checks.folder import check_folder
from kiosk.store.checks.full import RepeatedChecks
from kiosk.store.checks.whole import whole_pictures

# These values of a problem are ids in a story's lists, and staff know the entries by their titles.
_LIST_OF = {"hypothesis": "hypotheses", "rival": "hypotheses", "clue": "clues", "other_clue": "clues"}
_ABOUT_LANGUAGES = (
    "untranslated",
    "untranslated_opening",
    "no_translations",
    "stray_translation",
    "unlisted_language",
)


class Checker:
    """Runs every check, once for each version of the files."""

    def __init__(self, workspace: Workspace, cache: Path) -> None:
        self._workspace = workspace
        self._checks = RepeatedChecks()
        self._lock = threading.Lock()
        self._narration = languages.Narration(workspace)
        self._media: object = None
        self._checked: Snapshot | None = None
        self._folder_time = 0
        self._findings: Json = None
        self._cache = cache

    def findings(self) -> Json:
        with self._lock:
            snapshot = self._workspace.snapshot()
            # A stray file beside content and media changes no snapshot.
            folder_time = self._workspace.root.stat().st_mtime_ns
            if snapshot is not self._checked or folder_time != self._folder_time:
                self._findings = self._find(snapshot)
                self._checked = snapshot
                self._folder_time = folder_time
            return self._findings

    def _find(self, snapshot: Snapshot) -> Json:
        problems = []
        for problem in self._listed(self._workspace.root):
            problems.append({**_placed(problem, snapshot), "hidden": False})
        for problem in sorted(set(_of_hidden_stories(snapshot))):
            problems.append({**_placed(problem, snapshot), "hidden": True})
        unspoken = self._narration.lost(snapshot.exhibit) if snapshot.exhibit else []
        return {"problems": problems, "unspoken": unspoken}

    def _listed(self, root: Path) -> list[Problem]:
        with whole_pictures(root, self._cache) as known_whole:
            return check_folder(root, self._check, known_whole)

    def _check(self, root: Path) -> Loaded:
        media = {stamp for stamp in stamps(root) if not is_content(stamp[0])}
        has_new_media = media != self._media
        loaded = self._checks.check(root, has_new_media)
        self._media = media
        return loaded


def _of_hidden_stories(snapshot: Snapshot) -> Iterator[Problem]:
    """What the hidden stories still need. None of it stops publishing, so kiosk check passes over it."""
    exhibit = snapshot.exhibit
    if not exhibit:
        return
    hidden_stories = snapshot.documents.keys() - {"exhibit", *exhibit.settings.stories}
    for story in hidden_stories:
        yield from (problem for problem in snapshot.problems if problem.field.partition(".")[0] == story)
        yield from early_advice(exhibit, snapshot.problems, story)


def _placed(problem: Problem, snapshot: Snapshot) -> Json:
    key = _key(problem, snapshot)
    path = _path(problem, key, snapshot)
    message = _reworded(problem, key, snapshot)
    where = ""
    if message is None:
        message = re.sub(r'"([^"]*)"', r"“\1”", problem.message)
        # A warning at its field needs no more, but an error may be one that only the file can show.
        is_in_form = problem.field and not problem.file.lower().startswith("media/")
        needs_file = problem.severity == "error" and not _is_mistyped_number(problem, snapshot)
        if needs_file or not is_in_form:
            where = f"{problem.file}, line {problem.line}"
    return {
        "path": path,
        "key": key,
        "severity": problem.severity,
        "message": message,
        "where": where,
        "language": problem.language,
    }


def _is_mistyped_number(problem: Problem, snapshot: Snapshot) -> bool:
    """Its box shows it as it was typed, and it is mended there."""
    document, *keys = problem.field.split(".")
    shown = value_at(snapshot.documents, [document, "values", *keys])
    return isinstance(shown, str) and isinstance(_kind_of(problem.field), Number)


def _key(problem: Problem, snapshot: Snapshot) -> str:
    """Where the loader has one key for cases that a form words differently."""
    if problem.key == "unlisted":
        return "unlisted_story" if problem.file.startswith(STORIES) else "unlisted_language"
    if problem.key == "untranslated" and not problem.language:
        return "no_translations"
    opening = value_at(snapshot.documents, ["exhibit", "values", "opening_language"])
    if problem.key == "untranslated" and problem.language == opening:
        return "untranslated_opening"
    if problem.key == "missing" and isinstance(_kind_of(problem.field), Position):
        return "missing.ring" if problem.field.split(".")[1] == "clues" else "missing.pin"
    return problem.key


def _path(problem: Problem, key: str, snapshot: Snapshot) -> str:
    if key in _ABOUT_LANGUAGES:
        return "exhibit.languages"
    if key == "unlisted_story":
        return loose_name(PurePosixPath(problem.file).name)
    if problem.language:
        return f"{problem.field}@{problem.language}"
    field = problem.field or _field_of_file(problem.file, snapshot)
    # An item of a list has no control of its own, so its problems stand at the list.
    while not _kind_of(field):
        field = field.rpartition(".")[0]
    return field


def _kind_of(field: str) -> Kind | None:
    try:
        return kinds_along(field.split("."))[-1]
    except UserError:
        return None


def _field_of_file(file: str, snapshot: Snapshot) -> str:
    """For a problem of a whole file: what a recording reads, whose captions these are, or whose copy."""
    texts = snapshot.exhibit.texts if snapshot.exhibit else {}
    path = PurePosixPath(file)
    if path.is_relative_to(recordings.FOLDER) and path.stem in texts:
        return path.stem
    for name, document in snapshot.documents.items():
        if document["file"] == file:
            return name
    for text in texts.values():
        if text.spot.file == file:
            return text.path
    return ""


def _reworded(problem: Problem, key: str, snapshot: Snapshot) -> str | None:
    """None if the editor has no words of its own for this problem."""
    sentences = wording()["problems"]
    key_with_field = f"{key}.{last(problem.field)}"
    sentence: str | None = sentences.get(key_with_field, sentences.get(key))
    if not sentence:
        return None
    story = problem.field.partition(".")[0]
    values = dict(problem.values)
    for name in values.keys() & _LIST_OF.keys():
        entry = value_at(snapshot.documents, [story, "values", _LIST_OF[name], str(values[name])])
        values[name] = name_of(entry)
    if snapshot.exhibit:
        first = snapshot.exhibit.settings.languages[0]
        values["first"] = languages.described(first)["name"]
        values["language"] = languages.described(problem.language or first)["name"]
    return sentence.format_map(values)
