"""Which page of the kiosk to show for what staff are editing."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kiosk.authoring.preview.stops import Stop, stops_of
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.rules import parts
from kiosk.exhibit.yamlfile.text import Text
from kiosk.visit.state import State
from kiosk.visit.visit import Visit

# A page with this many fields of one entry is about that entry, and does not merely name it.
_ENOUGH_FIELDS = 2


@frozen
class Shown:
    """A stop of the tour, and the paths of the fields that are on it."""

    stop: Stop
    name: str
    fields: frozenset[str]
    # Fields that name a file. One file may serve several, so these are the weaker sign.
    files: frozenset[str]
    attract_turn: int

    def state(self, exhibit: Exhibit, language: str) -> State:
        known = exhibit.settings.languages
        if language not in known:
            language = known[0]
        return replace(self.stop.state(), language=language, attract_turn=self.attract_turn)


class _NotingTexts(dict[str, Text]):
    """Notes which wording a page asks for, since words with a gap filled no longer know their path."""

    def __init__(self, texts: Mapping[str, Text]) -> None:
        super().__init__(texts)
        self.asked: set[str] = set()

    def __getitem__(self, path: str) -> Text:
        self.asked.add(path)
        return super().__getitem__(path)


def pages_of(exhibit: Exhibit, story: str) -> list[Shown]:
    """The opening pages, then those of one story."""
    story = story or next(iter(exhibit.stories))
    settings = replace(exhibit.settings, stories=(story,))
    alone = replace(exhibit, settings=settings, stories={story: exhibit.stories[story]})
    files = {path: part for path, part in _fields(alone).items() if isinstance(part, Path)}
    turn = list(exhibit.stories).index(story)
    visit = Visit(exhibit)
    texts = _NotingTexts(exhibit.texts)
    pages = []
    for stop in stops_of(exhibit, story):
        texts.asked.clear()
        visit.resume(replace(exhibit, texts=texts), replace(stop.state(), language=settings.languages[0]))
        page = visit.page
        shown_files = frozenset(path for path, file in files.items() if file in page.shown_files)
        pages.append(Shown(stop, page.name, page.shown_fields | texts.asked, shown_files, turn))
    return pages


def page_for(path: str, pages: list[Shown], exhibit: Exhibit, current: str) -> int:
    """The first page that shows this field among others of its entry. It stays put if it can."""
    if path.startswith(("wording.", "exhibit.wording.")):
        return _page_for_wording(path.removeprefix("exhibit.").removesuffix("_by_keys"), pages, current)
    field = _nearest_shown(path, pages, exhibit)
    showing = [page for page in pages if field in page.fields | page.files] or pages
    entry = _owner(field)
    is_inside_story = "." in entry

    def fitness(page: Shown) -> tuple[int, bool, bool]:
        beside = sum(_owner(other) == entry for other in page.fields)
        is_own_page = is_inside_story and page.stop.story is not None
        return min(beside, _ENOUGH_FIELDS), is_own_page, field == path and page.stop.page == current

    return pages.index(max(showing, key=fitness))


def _page_for_wording(path: str, pages: list[Shown], current: str) -> int:
    showing = [page for page in pages if path in page.fields] or pages
    return pages.index(max(showing, key=lambda page: page.stop.page == current))


def _nearest_shown(path: str, pages: list[Shown], exhibit: Exhibit) -> str:
    """The field itself, else the first that is shown within it, else the same for what holds it."""
    on_pages = {field for page in pages for field in page.fields | page.files}
    if path in on_pages:
        return path
    shown = [field for field in _fields(exhibit) if field in on_pages]
    while path and path not in on_pages:
        if within := [field for field in shown if field.startswith(f"{path}.")]:
            return within[0]
        path = _owner(path)
    return path


def _fields(exhibit: Exhibit) -> dict[str, object]:
    """By path, in the order of the content format."""
    documents = {"exhibit": exhibit.settings, **exhibit.stories}
    return {path: part for name, document in documents.items() for path, part in parts(document, name)}


def _owner(path: str) -> str:
    return path.rpartition(".")[0]
