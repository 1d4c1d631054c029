"""Translation files, and the built-in wording that they can translate too."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path

import yaml

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.language import with_script
from kiosk.exhibit.model import Settings
from kiosk.exhibit.plain_entries import PlainEntry, parted
from kiosk.exhibit.problems import Problem, Spot, closest
from kiosk.exhibit.rewording import same_wording
from kiosk.exhibit.template import gaps, is_well_formed
from kiosk.exhibit.yamlfile.document import parse
from kiosk.exhibit.yamlfile.encoding import Unreadable, decode, read_bytes
from kiosk.exhibit.yamlfile.kinds import Prose
from kiosk.exhibit.yamlfile.reading import Keyed, Reading, is_blank, language_code
from kiosk.exhibit.yamlfile.text import Text

WORDING = Path(__file__).with_name("wording")
# No translator is asked for this, since its original reads "English".
LANGUAGE_NAME = "wording.language_name"

_MOST_SUGGESTIONS = 10
_MOST_TOLD_SINGLY = 3


@frozen
class Translation:
    """A translation, and the wording it was made from."""

    spot: Spot
    original: str
    translated: Text


@cache
def english_wording() -> Mapping[str, Text]:
    reading = Reading(WORDING, "wording/en.yaml", [])
    if node := reading.document(WORDING / "en.yaml", "wording"):
        Keyed(Prose(), most=1000).read(node, "wording", reading)
    return reading.texts


@cache
def released_wording() -> Mapping[str, frozenset[str]]:
    """The gaps of each text that a release has had, by path."""
    lines = (WORDING / "released.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {f"wording.{key}": frozenset(names) for key, *names in rows}


def is_retired(path: str) -> bool:
    return path not in english_wording() and path in released_wording()


def retired_problem(path: str, spot: Spot) -> Problem:
    key = path.removeprefix("wording.")
    return spot.warning(f'The kiosk no longer has the wording "{key}", so nobody sees this. Remove it.')


@cache
def built_in_wording(language: str) -> Mapping[str, Text]:
    """The wording that ships in this language or the nearest one: es serves es-MX, and zh-Hans zh-CN."""
    if language.partition("-")[0] == "en":
        return english_wording()
    path = WORDING / f"{language}.yaml"
    if not path.is_file():
        shipped = [file.stem for file in WORDING.glob("*.yaml")]
        nearest = [code for code in (with_script(language), language.partition("-")[0]) if code in shipped]
        return built_in_wording(nearest[0]) if nearest else {}
    entries = read_entries(path, f"wording/{path.name}", "en", language, [])
    return up_to_date(entries, english_wording(), [])


def shipped_wording(language: str, settings: Settings) -> dict[str, Text]:
    """A museum's own wording may mean something else than the built-in translation says."""
    # Where no wording ships in the first language, the museum's own is only a translation of ours.
    is_own_meaning = bool(built_in_wording(settings.languages[0]))
    reworded = {f"wording.{key}" for key in settings.wording if is_own_meaning} - {LANGUAGE_NAME}
    return {path: text for path, text in built_in_wording(language).items() if path not in reworded}


def has_story_text(paths: Iterable[str]) -> bool:
    return any(not path.startswith(("wording.", "exhibit.")) for path in paths)


def repeats(texts: Mapping[str, str]) -> dict[str, str]:
    """For each text that repeats an earlier one, the first one's path. A button's sense is its own."""
    first_paths: dict[str, str] = {}
    repeated = {}
    for path, text in texts.items():
        if not path.startswith("wording.") and first_paths.setdefault(text, path) != path:
            repeated[path] = first_paths[text]
    return repeated


def with_repeats(
    usable: Mapping[str, Text], texts: Mapping[str, Text], written: Mapping[str, Translation]
) -> dict[str, Text]:
    """A text with no translation `written` takes that of another with the very same words."""
    own_texts = {path: text for path, text in texts.items() if not path.startswith("wording.")}
    # The only translation may be that of a part which has since been hidden or removed.
    by_original = {
        entry.original: entry.translated
        for path, entry in written.items()
        if path not in texts and not path.startswith("wording.")
    }
    by_original |= {text: usable[path] for path, text in reversed(own_texts.items()) if path in usable}
    shared = dict(usable)
    for path, text in own_texts.items():
        if path not in written and by_original.get(text):
            translated = by_original[text]
            shared[path] = Text(translated, path, translated.spot)
    return shared


def read_entries(
    path: Path, name: str, first: str, language: str, problems: list[Problem]
) -> dict[str, Translation]:
    reading = Reading(path.parent, name, problems, language=language)
    with suppress(Unreadable):
        file = decode(read_bytes(path))
        if not file.problems(name):
            entries = read_quickly(file.text, first, language)
            if entries:
                return _translations(entries, name, language)
    node = reading.document(path, "")
    return entries_in(node, reading, first, language) if node else {}


def read_quickly(text: str, first: str, language: str) -> dict[str, PlainEntry] | None:
    """Every entry, translated or not. None if the file has a problem, which entries_in can explain."""
    reading = Reading(Path(), "", [], language=language)
    parts = parted(text, first, language, reading)
    if not parts.rest:
        return parts.plain
    top = parse(parts.rest).top
    translated = entries_in(top, reading, first, language)
    entries = dict(parts.plain)
    for path, key, _ in reading.entries(top, ""):
        if path in entries:
            return None
        line = key.start_mark.line + 1
        if entry := translated.get(path):
            entries[path] = PlainEntry(line, entry.translated.spot.line, entry.original, entry.translated)
        else:
            entries[path] = PlainEntry(line, line, "", "")
    if reading.problems:
        return None
    return dict(sorted(entries.items(), key=lambda item: item[1].line))


def _translations(entries: Mapping[str, PlainEntry], name: str, language: str) -> dict[str, Translation]:
    translations = {}
    for path, entry in entries.items():
        if entry.translated:
            text = Text(entry.translated, path, Spot(name, entry.translated_line, path, language))
            translations[path] = Translation(Spot(name, entry.line, path, language), entry.original, text)
    return translations


def entries_in(node: yaml.Node, reading: Reading, first: str, language: str) -> dict[str, Translation]:
    """Those that have been translated."""
    entries = {}
    prose = Prose()

    def code(written: str) -> str:
        return written if written in (first, language) else language_code(written)

    for path, key, value in reading.entries(node, "translations"):
        given = {}
        if isinstance(value, yaml.MappingNode):
            given = {name: wording for name, _, wording in reading.entries(value, path, code)}
        if first not in given or not given.keys() <= {first, language}:
            message = f'"{path}" needs just two lines beneath it, "{first}:" and "{language}:".'
            reading.error(key, path, message)
        elif language in given and is_blank(given[language]):
            reading.doubt_note(given[language], path)
        elif language in given:
            original = prose.read(given[first], path, reading)
            translated = prose.read(given[language], path, reading)
            if original and translated:
                entries[path] = Translation(reading.spot(key, path), original, translated)
    return entries


def up_to_date(
    entries: Mapping[str, Translation], texts: Mapping[str, Text], problems: list[Problem]
) -> dict[str, Text]:
    """The translations that are safe to show: an old one may state an old fact."""
    usable = {}
    strays = []
    for path, entry in entries.items():
        if path not in texts and is_retired(path):
            problems.append(retired_problem(path, entry.spot))
        elif path not in texts:
            strays.append(path)
        elif not same_wording(entry.original, texts[path]):
            problems.append(
                entry.spot.warning(
                    f'The translation of "{path}" is out of date, so visitors see the original, which now '
                    f'reads "{texts[path]}". Update both lines.',
                    "out_of_date",
                )
            )
        elif problem := template_problem(path, entry.translated):
            problems.append(problem)
        else:
            usable[path] = entry.translated
    if strays:
        problems.extend(_stray_problems(strays, entries, [path for path in texts if path not in entries]))
    return usable


def _stray_problems(
    strays: list[str], entries: Mapping[str, Translation], untranslated: list[str]
) -> Iterator[Problem]:
    """Removing one part of a story strands many entries, and they are told as one."""
    unused = []
    for number, path in enumerate(strays):
        close = closest(path, untranslated, 0.85) if number < _MOST_SUGGESTIONS else None
        if close:
            message = f'No text has the path "{path}". Did you mean "{close}"?'
            yield entries[path].spot.warning(message, "stray_translation")
        else:
            unused.append(path)
    if len(unused) > _MOST_TOLD_SINGLY:
        yield entries[unused[0]].spot.warning(
            f'No text has the path "{unused[0]}", nor those of {len(unused) - 1} more entries. '
            "Run kiosk translate to mark them UNUSED, then mend or remove them.",
            "stray_translation",
        )
    else:
        for path in unused:
            message = f'No text has the path "{path}". Mend the path, or remove the entry.'
            yield entries[path].spot.warning(message, "stray_translation")


def template_problem(path: str, wording: Text) -> Problem | None:
    """Built-in wording may use only the gaps that the kiosk fills."""
    if path not in english_wording():
        return None
    model = english_wording()[path]
    if is_well_formed(wording) and gaps(wording) <= gaps(model):
        return None
    if path in released_wording() and is_well_formed(wording) and gaps(wording) <= released_wording()[path]:
        return wording.spot.warning(
            f'The built-in wording is now "{model}", and visitors see that. Copy its curly brackets.'
        )
    return wording.spot.error(f'The curly brackets here do not match the built-in "{model}". Copy its own.')


def missing_problem(spot: Spot, texts: Mapping[str, Text], translated: Collection[str]) -> Problem | None:
    missing = [path for path in texts if path not in translated and path != LANGUAGE_NAME]
    if not missing:
        return None
    counts = Counter(path.partition(".")[0] for path in missing)
    by_part = ", ".join(f"{count} in {part}" for part, count in counts.items())
    message = (
        f"Texts without a translation are shown in the first language: {by_part}. "
        f'Run kiosk translate to list them, starting with "{missing[0]}".'
    )
    if not has_story_text(translated):
        message += f" Until a story has some translated, visitors are not offered {spot.language}."
    return spot.warning(message, "untranslated")
