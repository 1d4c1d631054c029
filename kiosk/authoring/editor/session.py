"""One run of the editor: which exhibit is open, and what the page is told about it."""

import json
import socket
from contextlib import suppress
from contextvars import ContextVar
from pathlib import Path

from kiosk.authoring.editor import languages, our_stories, places
from kiosk.authoring.editor.described import Describer
from kiosk.authoring.editor.forms import Json
from kiosk.authoring.editor.problems import Checker
from kiosk.authoring.editor.saving import digest
from kiosk.authoring.editor.screens import Screens
from kiosk.authoring.editor.workspace import Workspace
from kiosk.authoring.scaffold import starter
from kiosk.authoring.scaffold.schema import link_schemas, refresh_schemas
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import FORMAT
from kiosk.exhibit.yamlfile.editing import Draft
from kiosk.store.releases.store import is_editable

_MOST_RECENT = 6


# The folder of the exhibit that the asking tab shows. Each tab keeps to its own.
TAB_EXHIBIT: ContextVar[str] = ContextVar("tab_exhibit", default="")


@frozen
class _Opened:
    workspace: Workspace
    checker: Checker
    describer: Describer


class Session:
    def __init__(self, state: Path) -> None:
        self._state = state
        self._recent_file = state / "editor-recent.json"
        self.cache = state / "cache"
        self.screens = Screens(self.cache)
        # By folder, all that have been opened in this run.
        self._exhibits: dict[str, _Opened] = {}
        # What a new tab shows.
        self._latest = ""

    @property
    def workspace(self) -> Workspace:
        return self._opened.workspace

    @property
    def checker(self) -> Checker:
        return self._opened.checker

    @property
    def _opened(self) -> _Opened:
        opened = self._exhibits.get(TAB_EXHIBIT.get() or self._latest)
        if not opened:
            raise UserError("No exhibit is open. Load this page again.")
        return opened

    def open(self, root: Path) -> None:
        if not starter.settings_file(root):
            raise UserError(f"There is no exhibit in {root}. Choose the folder that holds content and media.")
        if not is_editable(root, self._state):
            raise UserError("An installed exhibit cannot be changed in place. Start a copy of it instead.")
        refresh_schemas(root)
        # A person is known by their computer and their own state folder on it.
        author = digest(ascii((socket.gethostname(), self._state.resolve())).encode())
        workspace = Workspace(root, author)
        opened = _Opened(workspace, Checker(workspace, self.cache), Describer(workspace))
        self._latest = str(workspace.root)
        self._exhibits[self._latest] = opened
        recent = list(dict.fromkeys([str(workspace.root), *self._recent()]))[:_MOST_RECENT]
        with suppress(OSError):
            self._state.mkdir(parents=True, exist_ok=True)
            write_file(self._recent_file, json.dumps(recent).encode())

    def leave(self) -> None:
        self._latest = ""

    def start(self, folder: Path, title: str, language: str, offered: list[str] | None) -> None:
        """In a new folder within this one. Given other languages to offer, it copies our stories."""
        root = folder / (starter.story_id(title) or "exhibit")
        if root.exists():
            raise UserError(f"There is already a folder {root}. Choose another name or place.")
        first = languages.checked_code(language)
        empty = f"format: {FORMAT}\ntitle:\nlanguages: [{first}]\nstories: []\n"
        if offered is None:
            for part in ("content", "media"):
                (root / part).mkdir(parents=True)
        else:
            our_stories.copy(root, first, offered)
        draft = Draft(root / "content/exhibit.yaml", empty)
        draft.set(["title"], title)
        write_file(draft.path, draft.after)
        link_schemas(root)
        self.open(root)

    def _recent(self) -> list[str]:
        with suppress(OSError, ValueError, TypeError):
            return [folder for folder in json.loads(self._recent_file.read_bytes()) if Path(folder).is_dir()]
        return []

    def described(self, since: str = "") -> Json:
        """Only what has changed, if the page has the version `since`."""
        if not (TAB_EXHIBIT.get() or self._latest):
            return {"version": "closed", "recent": self._recent(), "home": str(places.home())}
        return self._opened.describer.described(since)

    def close(self) -> None:
        self.screens.close()
