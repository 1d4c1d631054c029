"""What differs between two versions of a file, field by field."""

from collections.abc import Iterator
from difflib import SequenceMatcher, get_close_matches

from kiosk.authoring.editor.forms import ORDER, Json
from kiosk.exhibit.frozen import frozen

# The share of two texts that must match for one to be a correction of the other.
_ALIKE = 0.6
# Comparing takes time as the square of the length.
_MOST_LETTERS_COMPARED = 600
_MOST_TEXTS_COMPARED = 10


@frozen
class Edit:
    """One field's change. A dictionary is a whole thing, such as a clue or a story, and None is nothing.

    A translation has the path duel.title@es, and the value [the wording it was made from, its own]."""

    path: str
    before: Json
    after: Json
    # Of a thing that was removed: its lines with their notes, and its place in its list.
    lines: str = ""
    position: int = 0


def differences(path: str, before: Json, after: Json, position: int = 0) -> Iterator[Edit]:
    if before == after:
        return
    is_list_of_things = any(isinstance(side, dict) and ORDER in side for side in (before, after))
    # A replay's captions are either a list of things or the name of a file.
    if isinstance(before, str) or isinstance(after, str):
        is_list_of_things = False
    if not is_list_of_things and not (isinstance(before, dict) and isinstance(after, dict)):
        yield Edit(path, before, after, position=position)
        return
    before = before or {}
    after = after or {}
    for place, key in enumerate({**before, **after}):
        if key != ORDER:
            yield from differences(f"{path}.{key}", before.get(key), after.get(key), place)
    old_order = [key for key in before.get(ORDER, ()) if key in after]
    new_order = [key for key in after.get(ORDER, ()) if key in before]
    if old_order != new_order:
        yield Edit(f"{path}.{ORDER}", old_order, new_order)


def is_same(one: Json, other: Json) -> bool:
    """A blank field is the same as a missing one."""
    return not any(differences("", one, other))


def paths_in(path: str, value: Json) -> Iterator[str]:
    yield path
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from paths_in(f"{path}.{key}", inner)


def words_of(path: str, value: Json) -> Json:
    """The value, without the wording that a translation was made from."""
    return value[1] if value and "@" in path else value


def is_within(shorter: Json, longer: Json) -> bool:
    """Whether typing at one place in the first text gives the second."""
    shorter = shorter or ""
    longer = longer or ""
    if not (isinstance(shorter, str) and isinstance(longer, str)) or len(shorter) > len(longer):
        return False
    shared = next((at for at, letter in enumerate(shorter) if letter != longer[at]), len(shorter))
    return longer.endswith(shorter[shared:])


def with_same_change(now: Json, old: Json, new: Json) -> list[str] | None:
    """A list that gains and loses what `old` did in becoming `new`. None unless all three are lists."""
    lists = [side or [] for side in (now, old, new)]
    if not all(isinstance(side, list) and all(isinstance(item, str) for item in side) for side in lists):
        return None
    now, old, new = lists
    if sorted(old) == sorted(new):
        moved = iter(item for item in new if item in now)
        return [next(moved, item) if item in new else item for item in now]
    merged = [item for item in now if item in new or item not in old]
    for place, item in enumerate(new):
        if item not in old and item not in merged:
            merged.insert(place, item)
    return merged


def builds_on(theirs: Json, ours: Json, earlier: list[Json]) -> bool:
    """Whether somebody who saved `theirs` seems to have started from `ours`, and not from an older copy."""
    if theirs is None or theirs in earlier or isinstance(theirs, dict):
        return False
    if isinstance(ours, str) and isinstance(theirs, str):
        likeness = _likeness(theirs, ours)
        latest = (old for old in earlier[:_MOST_TEXTS_COMPARED] if isinstance(old, str))
        is_nearer_another = any(_likeness(theirs, old) >= likeness for old in latest)
        return likeness >= _ALIKE and not is_nearer_another and not ours.startswith(theirs)
    if isinstance(ours, list) and isinstance(theirs, list):
        their_items = [str(item) for item in theirs]
        return all(get_close_matches(item, their_items, 1, 0.8) for item in ours if isinstance(item, str))
    return True


def _likeness(one: str, other: str) -> float:
    start = slice(_MOST_LETTERS_COMPARED)
    return SequenceMatcher(None, one[start], other[start], autojunk=False).ratio()
