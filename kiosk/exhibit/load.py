"""The one loader behind checking, packing, installing and running."""

import gc
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import yaml

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.hidden import take_out_hidden, without_hidden_marks
from kiosk.exhibit.model import FORMAT, Exhibit, Settings
from kiosk.exhibit.problems import Problem, Spot, closest, has_errors, suggest
from kiosk.exhibit.rules import story_problems
from kiosk.exhibit.settings_rules import settings_problems, with_order_explained
from kiosk.exhibit.story import Story
from kiosk.exhibit.translations import (
    LANGUAGE_NAME,
    built_in_wording,
    english_wording,
    has_story_text,
    is_retired,
    missing_problem,
    read_entries,
    retired_problem,
    shipped_wording,
    template_problem,
    up_to_date,
    with_repeats,
)
from kiosk.exhibit.yamlfile.files import Misread, without_ending
from kiosk.exhibit.yamlfile.kinds import Format
from kiosk.exhibit.yamlfile.reading import Reading, Record, count_problem
from kiosk.exhibit.yamlfile.text import Text

SETTINGS_FILE = "content/exhibit.yaml"
STORIES = "content/stories"
TRANSLATIONS = "content/translations"
MOST_STORIES = 60
RESERVED = ("exhibit", "wording")


@frozen
class Loaded:
    """`exhibit` is None exactly when a problem is an error."""

    exhibit: Exhibit | None
    problems: tuple[Problem, ...]


def bundled_root() -> Path:
    package = Path(__file__).parent.parent
    return package / "_bundled" if (package / "_bundled").is_dir() else package.parent


@contextmanager
def uncollected() -> Iterator[None]:
    """Content is many small objects that hold no cycle, and searching them for one only costs time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@uncollected()
def load(
    root: Path,
    translated: bool = True,
    narrow: Callable[[Settings, Reading], Settings] | None = None,
    settings_copy: Path | None = None,
) -> Loaded:
    """Without `translated`, the translation files are left unread, so that a broken one can be mended.

    `narrow` may take stories and languages off the lists before they are read, and `settings_copy` is read
    in place of exhibit.yaml."""
    reading = Reading(root, SETTINGS_FILE, [])
    exhibit = None
    if settings := _read_settings(reading, settings_copy):
        if narrow:
            settings = narrow(settings, reading)
        stories = _read_stories(settings, reading)
        if not settings.languages:
            settings = replace(settings, languages=("en",))
        _refuse_repeats(settings.languages, "languages", reading)
        reading.problems.extend(settings_problems(settings, reading.spots))
        texts = _with_wording(settings, reading)
        is_sound = not has_errors(reading.problems)
        aside = replace(reading, problems=[])
        translations: dict[str, dict[str, Text]] = {code: {} for code in settings.languages[1:]}
        files = []
        if translated:
            for code in settings.languages[1:]:
                translations[code] = _read_translation(code, settings, texts, aside, is_sound)
            files = _listed(TRANSLATIONS, reading)
        reading.problems += with_order_explained(aside.problems, settings, files, reading.spots)
        if not has_errors(reading.problems):
            untranslated = tuple(code for code in translations if not has_story_text(translations[code]))
            exhibit = Exhibit(root, settings, stories, texts, translations, reading.spots, untranslated)
    return Loaded(exhibit, tuple(sorted(set(reading.problems))))


# A story, with the problems, texts and spots that were gathered from its file.
LoneStory = tuple[Story | None, Reading]


def read_lone_story(name: str, settings_reading: Reading) -> LoneStory:
    """It depends on no other story, so it can be kept until its file or the media change."""
    reading = replace(settings_reading, problems=[], texts={}, spots={}, hidden=[])
    if story := _read_story(name, Spot(reading.file), [], reading):
        reading.problems.extend(story_problems(name, story, reading.spots))
    return story, reading


@uncollected()
def load_unfinished(
    root: Path, read_story: Callable[[str, Reading], LoneStory] = read_lone_story
) -> tuple[Exhibit | None, list[Problem]]:
    """For the editor: every story file, listed or not, with None where a field is missing or faulty.

    No translation is read. There is no exhibit only if exhibit.yaml cannot be read at all."""
    reading = Reading(root, SETTINGS_FILE, [])
    settings = _read_settings(reading)
    if not settings:
        return None, reading.problems
    settings = replace(settings, stories=settings.stories or (), languages=settings.languages or ("en",))
    stories = {}
    named = {name.replace("_", "-") for name in settings.stories}
    unlisted = (re.sub("[ _]", "-", name) for name in _listed(STORIES, reading))
    for name in dict.fromkeys((*settings.stories, *(name for name in unlisted if name not in named))):
        if name in RESERVED:
            continue
        story, own = read_story(name, reading)
        reading.problems += own.problems
        reading.texts |= own.texts
        reading.spots |= own.spots
        if story:
            stories[name] = story
    texts = _with_wording(settings, reading)
    return Exhibit(root, settings, stories, texts, {}, reading.spots), reading.problems


def _find(folder: str, stem: str, spot: Spot, reading: Reading, missing: Problem) -> tuple[Path, str] | None:
    try:
        if document := reading.files.document(folder, stem):
            return document
        reading.problems.append(missing)
    except Misread as misread:
        reading.problems.append(spot.error(str(misread)))
    return None


def _listed(folder: str, reading: Reading) -> list[str]:
    try:
        return [without_ending(name).lower() for name in reading.files.documents(folder)]
    except Misread:
        return []


def _read_settings(reading: Reading, copy: Path | None = None) -> Settings | None:
    spot = Spot(SETTINGS_FILE, field="exhibit")
    missing = spot.error(
        f"There is no such file in {reading.root}. Give the folder that holds content and media, "
        "or start one with kiosk new."
    )
    document = (copy, copy.name) if copy else _find("content", "exhibit", spot, reading, missing)
    if not document:
        return None
    path, reading.file = document
    node = reading.document(path, "exhibit")
    if not node or _is_newer(node, reading):
        return None
    settings: Settings | None = Record(Settings).read(node, "exhibit", reading)
    return settings


def _is_newer(node: yaml.Node, reading: Reading) -> bool:
    """A newer format is the only problem worth telling: its other fields would all look like mistakes."""
    if not isinstance(node, yaml.MappingNode):
        return False
    for key, value in node.value:
        if str(key.value).lower() == "format" and Format(FORMAT).is_newer(str(value.value)):
            Format(FORMAT).read(value, "exhibit.format", reading)
            return True
    return False


def _refuse_repeats(listed: tuple[str, ...], field: str, reading: Reading) -> None:
    for index, item in enumerate(listed):
        if item in listed[:index]:
            spot = reading.spots[f"exhibit.{field}.{index + 1}"]
            reading.problems.append(spot.error(f'"{item}" is listed twice. Remove one.'))


def _read_stories(settings: Settings, reading: Reading) -> dict[str, Story]:
    if settings.stories is None or (not settings.stories and has_errors(reading.problems)):
        return {}
    if not 1 <= len(settings.stories) <= MOST_STORIES:
        message = f'"stories" has {len(settings.stories)}. List from 1 to {MOST_STORIES}.'
        spot = reading.spots["exhibit.stories"]
        reading.problems.append(count_problem(spot, message, len(settings.stories), MOST_STORIES))
    _refuse_repeats(settings.stories, "stories", reading)
    stories = {}
    unlisted = [name for name in _listed(STORIES, reading) if name not in settings.stories]
    for number, story_id in enumerate(settings.stories, 1):
        spot = reading.spots[f"exhibit.stories.{number}"]
        if story_id in RESERVED:
            message = f'Translations reserve the name "{story_id}". Rename the story.'
            reading.problems.append(spot.error(message))
        elif story := _read_story(story_id, spot, unlisted, reading):
            reading.problems.extend(story_problems(story_id, story, reading.spots))
            stories[story_id] = story
    return stories


def _read_story(story_id: str, spot: Spot, unlisted: list[str], reading: Reading) -> Story | None:
    spot = spot.about(story_id)
    close = closest(story_id, unlisted)
    remedy = f'Did you mean "{close}"?' if close else "Add the file, or take the story off this list."
    missing = spot.error(f"There is no {STORIES}/{story_id}.yaml. {remedy}")
    document = _find(STORIES, story_id, spot, reading, missing)
    if not document:
        return None
    source, name = document
    reading = replace(reading, file=name)
    node = reading.document(source, story_id)
    if not node:
        return None
    reading.hidden += take_out_hidden(node, Record(Story), story_id, reading)
    story: Story | None = Record(Story).read(node, story_id, reading)
    return story and without_hidden_marks(story, story_id, reading.hidden)


def _with_wording(settings: Settings, reading: Reading) -> dict[str, Text]:
    wording = {**english_wording(), **built_in_wording(settings.languages[0])}
    for key in settings.wording:
        path = f"wording.{key}"
        own = reading.texts.pop(f"exhibit.{path}", None)
        if not own:
            continue
        if is_retired(path):
            reading.problems.append(retired_problem(path, own.spot))
        elif path not in wording:
            remedy = suggest(key, (known.removeprefix("wording.") for known in wording))
            reading.problems.append(own.spot.error(f'There is no built-in wording "{key}". {remedy}'))
        elif problem := template_problem(path, own):
            reading.problems.append(problem)
        else:
            wording[path] = Text(own, path, own.spot)
    reading.problems.extend(_left_in_english(settings, reading))
    return {**reading.texts, **wording}


def _left_in_english(settings: Settings, reading: Reading) -> Iterator[Problem]:
    """An exhibit written in a language that does not ship sets all the wording, and an upgrade adds more."""
    language = settings.languages[0]
    if settings.wording and not built_in_wording(language):
        keys = (path.removeprefix("wording.") for path in english_wording() if path != LANGUAGE_NAME)
        if left := [key for key in keys if key not in settings.wording]:
            yield reading.spots["exhibit.wording"].warning(
                f"The kiosk has no wording of its own in {language}, so visitors see some in English. "
                f"Add these here: {', '.join(left)}."
            )


def _read_translation(
    language: str, settings: Settings, texts: Mapping[str, Text], reading: Reading, is_sound: bool
) -> dict[str, Text]:
    usable = shipped_wording(language, settings)
    spot = reading.spots["exhibit.languages"]
    missing = spot.warning(
        f"There is no {TRANSLATIONS}/{language}.yaml. Make it with kiosk translate, "
        f"or remove {language} from here.",
        "untranslated",
    )
    document = _find(TRANSLATIONS, language, spot, reading, missing)
    if not document:
        return usable
    source, name = document
    problems: list[Problem] = []
    entries = read_entries(source, name, settings.languages[0], language, problems)
    # Beside a broken story, every one of its paths would be reported as unknown.
    if is_sound and not has_errors(problems):
        # What is off the list or hidden for now keeps its translations.
        resting = set(_listed(STORIES, reading)) - {*settings.stories, *RESERVED}
        unseen = tuple(f"{path}." for path in (*resting, *reading.hidden))
        shown = {path: entry for path, entry in entries.items() if not path.startswith(unseen)}
        usable |= with_repeats(up_to_date(shown, texts, problems), texts, entries)
        if problem := missing_problem(Spot(name, language=language), texts, {**usable, **shown}):
            problems.append(problem)
    reading.problems.extend(problems)
    return usable
