"""A copy of the bundled stories whose original is the museum's own language."""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from pathlib import Path

import yaml

from kiosk.authoring.editor import languages
from kiosk.authoring.editor.forms import Json
from kiosk.authoring.translate.language_file import LanguageFile
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import copy_exhibit
from kiosk.exhibit.language import Language
from kiosk.exhibit.load import SETTINGS_FILE, TRANSLATIONS, bundled_root, load
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.yamlfile.editing import Draft
from kiosk.exhibit.yamlfile.text import Text
from kiosk.exhibit.yamlfile.writing import scalar


@cache
def _bundled() -> Exhibit:
    loaded = load(bundled_root())
    if loaded.exhibit is None:
        raise UserError(
            "The stories that come with the kiosk are damaged. Install it again.", loaded.problems
        )
    return loaded.exhibit


def offered() -> list[Json]:
    """The languages that our stories come in, each with the exhibit's title."""
    ours = _bundled()
    return [
        {**languages.described(code), "title": Language(ours, code)(ours.settings.title)}
        for code in ours.settings.languages
    ]


def copy(root: Path, first: str, others: Collection[str]) -> None:
    """Languages that are not asked for keep their files, so that they can be added later."""
    ours = _bundled()
    codes = ours.settings.languages
    if not {first, *others} <= set(codes):
        raise UserError("Choose among the languages that our stories come in.")
    copy_exhibit(ours.root, root)
    if first != codes[0]:
        _rewrite_in(Language(ours, first), root)

    draft = Draft(root / SETTINGS_FILE)
    rest = [code for code in codes if code != first]
    draft.set(["languages"], [first, *(code for code in rest if code in others)])
    for code in rest:
        if code not in others:
            draft.add_note("languages", f"- {code}")
    write_file(draft.path, draft.after)
    if first != codes[0]:
        _translate_from(first, ours, root)


def _rewrite_in(words: Language, root: Path) -> None:
    texts_by_file: dict[str, list[Text]] = {}
    for text in _own_texts(words.exhibit).values():
        texts_by_file.setdefault(text.spot.file, []).append(text)
    for name, texts in texts_by_file.items():
        translations = {(text.spot.line, tuple(text.split())): words(text) for text in texts}
        written = (root / name).read_text(encoding="utf-8")
        write_file(root / name, _with_values(written, translations).encode())


def _own_texts(exhibit: Exhibit) -> dict[str, Text]:
    return {path: text for path, text in exhibit.texts.items() if not path.startswith("wording.")}


def _with_values(written: str, new_values: Mapping[tuple[int, tuple[str, ...]], str]) -> str:
    """`new_values` are by the old one's line and words. A Draft would read the file again for each."""
    lines = written.split("\n")
    top = yaml.compose(written, yaml.CSafeLoader)
    for node, is_in_brackets in reversed(list(_values(top))):
        start = node.start_mark
        end = node.end_mark
        if new := new_values.get((start.line + 1, tuple(node.value.split()))):
            value = json.dumps(new, ensure_ascii=False) if is_in_brackets else scalar(new)
            # A text that opens with > runs on to the start of whatever follows it.
            old = "\n".join([*lines[start.line : end.line], lines[end.line][: end.column]])
            space_after = old[len(old.rstrip()) :]
            whole = lines[start.line][: start.column] + value + space_after + lines[end.line][end.column :]
            lines[start.line : end.line + 1] = whole.split("\n")
    return "\n".join(lines)


def _values(node: Json, is_in_brackets: bool = False) -> Iterator[tuple[Json, bool]]:
    if isinstance(node, yaml.ScalarNode):
        yield node, is_in_brackets
        return
    for item in node.value:
        value = item[1] if isinstance(node, yaml.MappingNode) else item
        yield from _values(value, bool(node.flow_style))


def _translate_from(first: str, ours: Exhibit, root: Path) -> None:
    """Every other language, English too, becomes a translation of the new original."""
    for file in (root / TRANSLATIONS).iterdir():
        file.unlink()
    loaded = load(root, translated=False)
    if loaded.exhibit is None:
        raise UserError("Our stories could not be copied in that language.", loaded.problems)
    for code in ours.settings.languages:
        if code == first:
            continue
        language_file = LanguageFile(loaded.exhibit, code)
        texts = ours.translations.get(code, ours.texts)
        for path, original in _own_texts(loaded.exhibit).items():
            language_file.translate(path, original, texts.get(path, ""))
        language_file.save()
