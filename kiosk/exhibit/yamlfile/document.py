"""Turns a YAML file into nodes, which keep their line and their spelling."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import yaml

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import Problem, Spot
from kiosk.exhibit.yamlfile.encoding import Unreadable, decode, read_bytes

if TYPE_CHECKING:
    from kiosk.exhibit.yamlfile.mending import Mended

MOST_NESTING = 20
MOST_LINES = 60_000
# Both count what an alias repeats, every time.
MOST_VALUES = 100_000
MOST_CHARACTERS = 4_000_000

_TOO_DEEP = f"This is nested over {MOST_NESTING} deep. Remove the extra brackets or indents."
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class CutShort(yaml.ScalarNode):
    """A value followed by a note that may have been meant as part of it."""

    note = ""


@frozen
class Document:
    """A parsed YAML file."""

    top: yaml.Node
    # What the nodes' lines and columns refer to.
    mended: "Mended"


def read_document(path: Path, name: str, problems: list[Problem]) -> yaml.Node | None:
    """The file's top node, or None after reporting why there is none. `name` is how messages call it."""
    try:
        file = decode(read_bytes(path))
        problems += file.problems(name)
        return parse(file.text).top
    except Unreadable as fault:
        problems.append(Spot(name, fault.line).error(str(fault)))
        return None


def parse(text: str) -> Document:
    """Raises Unreadable."""
    # Late, since a start from the cache parses nothing, and the mender's patterns are slow to compile.
    from kiosk.exhibit.yamlfile.mending import Mender, tab_widths, tidy_text

    lines = tidy_text(text).split("\n")
    faults = []
    if len(lines) > MOST_LINES:
        raise Unreadable(f"This file has over {MOST_LINES:,} lines. Remove what does not belong.")
    for tab in tab_widths(lines):
        try:
            mended = Mender(lines, tab).run()
            return Document(_compose(mended), mended)
        except Unreadable as fault:
            faults.append(fault)
        except yaml.YAMLError as error:
            faults.append(_explained(error, lines))
    raise max(faults, key=lambda fault: fault.line)


def _explained(error: yaml.YAMLError, lines: list[str]) -> Unreadable:
    mark = getattr(error, "problem_mark", None)
    problem = str(getattr(error, "problem", ""))
    context = str(getattr(error, "context", ""))
    line = min(mark.line + 1, len(lines)) if mark else 1
    if "nesting" in problem:
        message = _TOO_DEEP
    elif "flow" in context or "alias" in context:
        message = (
            "What is in the brackets cannot be read. Part the items with commas, and put text in quotes."
        )
    elif "escape" in problem:
        message = "A backslash here cannot be read. Use single quotes round the text."
    elif "\t" in lines[line - 1]:
        message = "This line mixes tabs with its neighbours' spaces. Line it up with them using spaces."
    else:
        message = (
            "This line does not line up with those above it. Indent it exactly as far as its neighbours."
        )
    return Unreadable(message, line)


def _compose(mended: "Mended") -> yaml.Node:
    """PyYAML's own composer has no limits, and deep nesting crashes it."""
    documents: list[Any] = []
    # Each open collection, with its anchor and the counts at which it began.
    opened: list[tuple[Any, str | None, int, int]] = []
    anchors: dict[str, tuple[yaml.Node, int, int]] = {}
    items = documents
    values = 0
    characters = 0
    event: Any
    node: Any
    for event in yaml.parse("\n".join(mended.lines), _LOADER):
        kind = type(event)
        if kind is yaml.ScalarEvent:
            note = mended.doubtful and mended.doubtful.get(event.end_mark.line)
            scalar = CutShort if note else yaml.ScalarNode
            node = scalar("", event.value, event.start_mark, event.end_mark, event.style)
            if note:
                node.note = note
            values = values + 1
            characters = characters + len(event.value)
            if event.anchor:
                anchors[event.anchor] = (node, 1, len(event.value))
            items.append(node)
        elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
            if len(opened) == MOST_NESTING:
                raise Unreadable(_TOO_DEEP, event.start_mark.line + 1)
            shape = yaml.MappingNode if kind is yaml.MappingStartEvent else yaml.SequenceNode
            node = shape("", [], event.start_mark, event.end_mark, event.flow_style)
            opened.append((node, event.anchor, values, characters))
            items.append(node)
            items = node.value
            values = values + 1
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            node, anchor, values_before, characters_before = opened.pop()
            node.end_mark = event.end_mark
            if kind is yaml.MappingEndEvent:
                node.value = list(zip(items[::2], items[1::2], strict=True))
            if anchor:
                anchors[anchor] = (node, values - values_before, characters - characters_before)
            items = opened[-1][0].value if opened else documents
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                message = "Text that starts with * needs quotes here. Put the whole text in double quotes."
                raise Unreadable(message, event.start_mark.line + 1)
            node, more_values, more_characters = anchors[event.anchor]
            values = values + more_values
            characters = characters + more_characters
            items.append(node)
        if values > MOST_VALUES or characters > MOST_CHARACTERS:
            raise Unreadable(
                f"This file holds over {MOST_VALUES:,} values or {MOST_CHARACTERS:,} characters, counting "
                "what aliases repeat. Remove what does not belong.",
                event.start_mark.line + 1,
            )
    return _only(documents)


def _only(documents: list[yaml.Node]) -> yaml.Node:
    written = [node for node in documents if node.value != ""]
    if len(written) > 1:
        message = "A line of --- above this starts a second document. Remove that line."
        raise Unreadable(message, written[1].start_mark.line + 1)
    start = yaml.Mark("", 0, 0, 0, None, 0)
    return written[0] if written else yaml.MappingNode("", [], start, start)
