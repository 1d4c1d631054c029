"""The kiosk's own buttons and messages, which staff may reword in any language."""

from functools import cache

from kiosk.authoring.editor.changes import TOO_LONG, Clash, as_read_back
from kiosk.authoring.editor.forms import Json
from kiosk.authoring.editor.workspace import Change
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.template import gaps, is_well_formed, plural_forms
from kiosk.exhibit.translations import LANGUAGE_NAME, built_in_wording, english_wording
from kiosk.exhibit.yamlfile.kinds import LONGEST_VALUE
from kiosk.exhibit.yamlfile.writing import tidy

# Where exhibit.yaml keeps them for the first language.
OWN_WORDING = "exhibit.wording."


@cache
def described(first: str) -> Json:
    """By path: our words in the first language, and the name of the number that it changes with."""
    shipped = built_in_wording(first)
    return {
        path: {
            "ours": shipped.get(path, english),
            "isShipped": path in shipped,
            "counts": next(iter(plural_forms(english)), None),
        }
        for path, english in english_wording().items()
        if path != LANGUAGE_NAME
    }


def check_names(path: str, words: str) -> None:
    """The names in curly brackets must be those that the kiosk fills."""
    if path not in english_wording() or not tidy(words):
        return
    needed = gaps(english_wording()[path])
    names = " and ".join(f"{{{name}}}" for name in sorted(needed))
    if not is_well_formed(words) or gaps(words) - needed:
        if not names:
            raise UserError("Use no curly brackets.")
        raise UserError(f"Only {names} can stand in curly brackets here.")
    if gaps(words) != needed:
        raise UserError(f"Keep {names}, which the kiosk fills in.")
    if not all(form.strip() for forms in plural_forms(words).values() for form in forms):
        raise UserError("Fill in the words for every number.")


def reword(change: Change, path: str, value: str, was: str | None) -> None:
    """In the first language. Emptied, a button goes back to our words."""
    key = path.removeprefix(OWN_WORDING)
    if f"wording.{key}" not in english_wording():
        raise UserError("This page is out of date. Load it again.")
    if len(value) > LONGEST_VALUE:
        raise UserError(TOO_LONG)
    check_names(f"wording.{key}", value)
    theirs = change.value(path)
    if theirs not in (as_read_back(was), as_read_back(value)):
        raise Clash(theirs)
    draft = change.document("exhibit")
    if as_read_back(value):
        draft.set(["wording", key], tidy(value))
    else:
        draft.remove(["wording"], [key])
        if not draft.get(["wording"]):
            draft.remove([], ["wording"])
    change.label = "Rewording a button"
    change.place = path
    change.mark = path
