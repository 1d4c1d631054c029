"""Adding languages and changing translations. A translation is current only when someone has said so."""

from collections.abc import Mapping

from kiosk.authoring.editor import buttons, idea_pictures, languages
from kiosk.authoring.editor.changes import TOO_LONG, Clash, as_read_back, put, set_listed
from kiosk.authoring.editor.workspace import Change
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.yamlfile.kinds import LONGEST_VALUE
from kiosk.exhibit.yamlfile.writing import tidy

_NO_ORIGINAL = "Write this text in the first language before you translate it."


def set_language(change: Change, code: str, shown: bool) -> None:
    """A language that is taken off keeps its file."""
    code = languages.checked_code(code)
    listed = list(change.value("exhibit.languages") or ["en"])
    change.label = f"{'Adding' if shown else 'Removing'} {languages.described(code)['name']}"
    if shown == (code in listed) or code == listed[0]:
        return
    if shown:
        # This makes the file, without which the loader would warn.
        change.translations[code] = {}
        idea_pictures.translate_picked(change, code)
    elif change.value("exhibit.opening_language") == code:
        put(change, "exhibit.opening_language", None)
    set_listed(change, "languages", code, shown, listed)


def translate(change: Change, path: str, language: str, value: str, was: str | None, original: str) -> None:
    """`original` is the wording that the translator was looking at. Only a new translation takes it:
    one that is out of date stays so, however much is typed, until it is confirmed."""
    code = languages.checked_code(language)
    if len(value) > LONGEST_VALUE:
        raise UserError(TOO_LONG)
    if not tidy(original):
        raise UserError(_NO_ORIGINAL)
    buttons.check_names(path, value)
    made_from, theirs = change.value(f"{path}@{code}") or (tidy(original), None)
    if theirs == as_read_back(value):
        return
    if theirs != as_read_back(was):
        raise Clash(theirs)
    change.translate(path, code, [made_from, tidy(value)] if as_read_back(value) else None)
    change.label = f"Translation into {languages.described(code)['name']}"
    change.place = f"{path}@{code}"
    change.mark = change.place


def keep_translations(change: Change, path: str, original: str, earlier: Mapping[str, str]) -> None:
    """Staff have said that these translations serve for `original`. `earlier` has, by language, the wording
    that they saw each to be made from."""
    if not tidy(original):
        raise UserError(_NO_ORIGINAL)
    for language, made_from in earlier.items():
        code = languages.checked_code(language)
        pair = change.value(f"{path}@{code}")
        if pair and pair[0] == made_from:
            change.translate(path, code, [tidy(original), pair[1]])
    change.label = "Keeping translations"
    change.place = path
