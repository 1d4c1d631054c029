"""Changes values in a file that staff wrote, and keeps its notes, other lines, encoding and line ends.

Mending keeps every line in its place, so a node's lines are also the file's. Each change rewrites only
the lines of one field, and is then read back and compared with what was meant.
"""

import copy
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from kiosk.exhibit.yamlfile.document import parse
from kiosk.exhibit.yamlfile.encoding import LINE_END, Unreadable, decode, read_bytes
from kiosk.exhibit.yamlfile.files import folded
from kiosk.exhibit.yamlfile.reading import field_name, is_blank
from kiosk.exhibit.yamlfile.writing import WORD, as_key, lines_of, tidy

Keys = Sequence[str]
# A file's values: text, None for a blank, and lists and dictionaries of those.
Data = Any

_TRAILING_NOTE = re.compile(r"(?<=\s)#(?:\s.*)?$")


class Draft:
    """A file being changed. Raises Unreadable, and stays as it was, where a change would not be safe."""

    def __init__(self, path: Path, new: str | None = None, content: bytes | None = None) -> None:
        """`new` is the text to start from if there is no such file. `content` is read in the file's place."""
        self.path = path
        self.before = content
        if content is None and (new is None or path.exists()):
            self.before = read_bytes(path)
        content = self.before
        if content is None:
            content = (new or "").encode()
        self._saved = decode(content)
        self._take(re.findall(rf"[^\r\n]*(?:{LINE_END.pattern})|[^\r\n]+", self._saved.text))

    def _take(self, lines: list[str]) -> None:
        document = parse("".join(lines))
        self._lines = lines
        self._notes = document.mended.notes
        self.top = document.top

    @property
    def after(self) -> bytes:
        return self._saved.encoded("".join(self._lines))

    def get(self, keys: Keys) -> Data:
        data = data_of(self.top)
        for key in keys:
            data = data.get(_spelling(key, data)) if isinstance(data, dict) else None
        return data

    def set(self, keys: Keys, value: object, orders: Sequence[Keys] = ()) -> None:
        """Adds the field if need be. `orders` gives, for each depth, the order that its fields go in."""
        meant = parent = data_of(self.top) or {}
        for key in keys[:-1]:
            name = _spelling(key, parent)
            if not isinstance(parent.get(name), dict):
                parent[name] = {}
            parent = parent[name]
        parent[_spelling(keys[-1], parent)] = _as_data(value)
        self._write(keys, meant, orders)

    def clear(self, keys: Keys) -> None:
        """Takes a field out and keeps its notes. One that has a note on its own line is left blank."""
        if self.get(keys) is not None:
            self.set(keys, None)
        pairs = self._path(keys)
        if len(pairs) < len(keys) or pairs[-1][0].start_mark.line not in self._notes:
            self.remove(keys[:-1], keys[-1:])

    def excerpt(self, keys: Keys) -> str:
        """A field's own lines, with the notes within them. Empty if it has no lines of its own."""
        pairs = self._path(keys)
        if len(pairs) < len(keys):
            return ""
        span = self._span(*pairs[-1])
        indent = self._indent(span[0])
        return "\n".join(self._lines[number].rstrip("\r\n").removeprefix(indent) for number in span)

    def lay_out(self, keys: Keys, excerpt: str) -> None:
        """Writes a field as `excerpt` has it."""
        pairs = self._path(keys)
        written = data_of(parse(excerpt).top)
        if len(pairs) < len(keys) or not isinstance(written, dict) or len(written) != 1:
            raise _unsafe(keys[-1])
        meant = parent = data_of(self.top)
        for key, _ in pairs[:-1]:
            parent = parent[key.value]
        del parent[pairs[-1][0].value]
        parent.update(written)
        span = self._span(*pairs[-1])
        indent = self._indent(span[0])
        lines = self._ended()
        indented = (indent + line if line else "" for line in excerpt.split("\n"))
        lines[span.start : span.stop] = [line + self._saved.line_end for line in indented]
        self._adopt(lines, meant, keys[-1])

    def remove(self, keys: Keys, names: Collection[str], with_notes_above: bool = False) -> None:
        """Takes these entries out from under `keys`, with the notes within them."""

        def without(entries: dict[str, Data]) -> list[str]:
            gone = {_spelling(name, entries) for name in names}
            return [name for name in entries if name not in gone]

        self._rearrange(keys, without, with_notes_above)

    def reorder(self, keys: Keys, names: Keys) -> None:
        """An entry takes the notes directly above it along. Any that is not named goes last."""

        def in_order(entries: dict[str, Data]) -> list[str]:
            wanted = [_spelling(name, entries) for name in names]
            return list(dict.fromkeys([*(name for name in wanted if name in entries), *entries]))

        self._rearrange(keys, in_order, with_notes_above=True)

    def lists(self, key: str, item: str) -> bool:
        return any(item in re.findall(r"[\w-]+", folded(written)) for written in self._listed(key))

    def add_to_list(self, key: str, item: str, implied: Keys = ()) -> None:
        """`implied` is what the list holds while the file does not have it."""
        self.set([key], [*(self._listed(key) or implied), item])

    def _listed(self, key: str) -> list[str]:
        value = self.get([key]) or []
        items = re.split(r"\s*[,;，、]\s*", value) if isinstance(value, str) else value
        if not all(isinstance(item, str | None) for item in items) or isinstance(items, dict):
            raise _unsafe(key)
        return [item for item in items if item]

    def add_note(self, key: str, note: str) -> None:
        """On a line of its own, beneath a field of the top level."""
        if pairs := self._path([key]):
            lines = self._ended()
            last = self._last_line(*pairs[0])
            lines.insert(last + 1, f"{self._indent(last)}# {note}{self._saved.line_end}")
            self._adopt(lines, data_of(self.top), key)

    def remove_notes(self, pattern: str) -> None:
        """Those on lines of their own that match."""
        gone = {n for n, note in self._notes.items() if self._is_note(n) and re.fullmatch(pattern, note)}
        if gone:
            self._take([line for number, line in enumerate(self._lines) if number not in gone])

    def _path(self, keys: Keys) -> list[tuple[Any, Any]]:
        """Each name and value on the way, for as long as they stand on lines of their own."""
        pairs = []
        node = self.top
        for key in keys:
            if not _is_block(node, yaml.MappingNode):
                break
            named = {str(pair[0].value): pair for pair in node.value}
            pair = named.get(_spelling(key, named))
            if not pair:
                break
            pairs.append(pair)
            node = pair[1]
        return pairs

    def _write(self, keys: Keys, meant: dict[str, Data], orders: Sequence[Keys] = ()) -> None:
        pairs = self._path(keys)
        lines = self._ended()
        node = pairs[-1][1] if pairs else self.top
        depth = len(pairs)
        value = meant
        for key, _ in pairs:
            value = value[key.value]
        if depth < len(keys) and (not pairs or _is_block(node, yaml.MappingNode)):
            name = _spelling(keys[depth], value)
            order = orders[depth] if depth < len(orders) else ()
            self._insert(lines, node, name, value[name], order)
        elif isinstance(value, list) and value and _is_block(node, yaml.SequenceNode):
            self._relist(lines, node, value)
        else:
            self._rewrite(lines, *pairs[-1], value)
        self._adopt(lines, meant, keys[-1])

    def _insert(self, lines: list[str], parent: Any, name: str, value: Data, order: Keys) -> None:
        siblings = list(parent.value)
        if not isinstance(parent, yaml.MappingNode) or parent.flow_style:
            raise _unsafe(name)
        earlier = order[: order.index(name)] if name in order else ()
        above = [pair for pair in siblings if field_name(str(pair[0].value)) in earlier] or siblings
        at = self._last_line(*above[-1]) + 1 if above else len(lines)
        indent = self._indent(siblings[0][0].start_mark.line) if siblings else ""
        written = lines_of(f"{indent}{as_key(name)}:", value, indent)
        spaced = len(written) > 1 or (above and _is_block(above[-1][1], yaml.MappingNode))
        gap = [""] if at and spaced and not indent else []
        lines[at:at] = [line + self._saved.line_end for line in (*gap, *written)]

    def _rewrite(self, lines: list[str], key: Any, node: Any, value: Data) -> None:
        span = self._span(key, node)
        indent = self._indent(span[0])
        first = self._lines[span[0]]
        as_typed = re.match(r"[^:：]*[:：]", first) if WORD.fullmatch(key.value) else None
        head = as_typed[0] if as_typed else f"{indent}{as_key(key.value)}:"
        written = lines_of(head, value, indent)
        if note := self._note(span[0], node):
            written[0] += f"  {note}"
        notes_within = [self._note(number, node) for number in span[1:]]
        others = [indent + note for note in notes_within if note]
        lines[span.start : span.stop] = [line + self._saved.line_end for line in (*others, *written)]

    def _relist(self, lines: list[str], node: Any, items: list[Data]) -> None:
        """An item that stays keeps its own lines, and notes between items stay where they are."""
        spans = [self._span(item_node, item_node) for item_node in node.value]
        old = [data_of(item_node) for item_node in node.value]
        indent = self._indent(spans[0][0])
        chunks = []
        for place, item in enumerate(items):
            if item in old:
                chunks.append([lines[number] for number in spans[old.index(item)]])
                continue
            written = lines_of(f"{indent}-", item, indent)
            replaces_old = place < len(old) and old[place] not in items
            note = self._notes.get(spans[place][0]) if replaces_old else None
            if note:
                written[0] += f"  {note}"
            chunks.append([line + self._saved.line_end for line in written])
        _fill(lines, spans, chunks)

    def _rearrange(
        self, keys: Keys, arrange: Callable[[dict[str, Data]], list[str]], with_notes_above: bool
    ) -> None:
        meant = entries = data_of(self.top)
        for key in keys:
            entries = entries.get(_spelling(key, entries)) if isinstance(entries, dict) else None
        if not isinstance(entries, dict):
            return
        names = arrange(entries)
        if names == list(entries):
            return
        old = copy.copy(entries)
        entries.clear()
        entries.update({name: old[name] for name in names})
        pairs = self._path(keys)
        lines = self._ended()
        node = pairs[-1][1] if pairs else self.top
        if len(pairs) < len(keys) or not _is_block(node, yaml.MappingNode):
            if not keys:
                raise _unsafe(self.path.name)
            self._write(keys, meant)
            return
        spans = {key.value: self._span(key, value) for key, value in node.value}
        subject = keys[-1] if keys else self.path.name
        if len(spans) < len(node.value):
            raise _unsafe(subject)
        if with_notes_above:
            spans = {name: self._with_notes_above(span) for name, span in spans.items()}
        if len(names) == len(old):
            _fill(lines, list(spans.values()), [[lines[n] for n in spans[name]] for name in names])
        for span in reversed([span for name, span in spans.items() if name not in entries]):
            del lines[span.start : span.stop]
            if span.start and not "".join(lines[span.start - 1 : span.start + 1]).strip():
                del lines[span.start - 1]
        self._adopt(lines, meant, subject)

    def _adopt(self, lines: list[str], meant: Data, name: str) -> None:
        before = (self._lines, self._notes, self.top)
        if lines and self._lines and not LINE_END.search(self._lines[-1]):
            lines[-1] = lines[-1].rstrip("\r\n")
        try:
            self._take(lines)
            if data_of(self.top) == _as_data(meant):
                return
        except Unreadable:
            pass
        self._lines, self._notes, self.top = before
        raise _unsafe(name)

    def _ended(self) -> list[str]:
        """A copy of the lines, in which the last has its line end too."""
        lines = list(self._lines)
        if lines and not LINE_END.search(lines[-1]):
            lines[-1] += self._saved.line_end
        return lines

    def _indent(self, number: int) -> str:
        line = self._lines[number]
        return line[: len(line) - len(line.lstrip())]

    def _is_note(self, number: int) -> bool:
        return number in self._notes and self._lines[number].lstrip().startswith("#")

    def _note(self, number: int, node: Any) -> str:
        """Mending lists no note that stands within brackets, or after the > that opens a text."""
        opens_text = getattr(node, "style", "") in ("|", ">") and number == node.start_mark.line
        trailing = _TRAILING_NOTE.search(self._lines[number].rstrip())
        in_brackets = getattr(node, "flow_style", False) and number < node.end_mark.line
        if listed := self._notes.get(number):
            return listed
        if trailing and (opens_text or in_brackets):
            return trailing[0]
        return ""

    def _with_notes_above(self, span: range) -> range:
        start = span.start
        while start and self._is_note(start - 1) and self._indent(start - 1) == self._indent(span.start):
            start -= 1
        return range(start, span.stop)

    def _span(self, key: Any, node: Any) -> range:
        return range(key.start_mark.line, self._last_line(key, node) + 1)

    def _last_line(self, key: Any, node: Any) -> int:
        first = int(key.start_mark.line)
        if node.start_mark.index < key.start_mark.index:
            # An alias, whose node stands elsewhere.
            return first
        if _is_block(node, yaml.CollectionNode):
            final = node.value[-1]
            final_key, final_value = final if isinstance(final, tuple) else (final, final)
            return max(first, self._last_line(final_key, final_value))
        line = min(int(node.end_mark.line), len(self._lines))
        if node.end_mark.column == 0 or line == len(self._lines):
            line -= 1
        while line > first and not self._lines[line].strip():
            line -= 1
        return max(first, line)


def _unsafe(name: str) -> Unreadable:
    return Unreadable(f'"{name}" is written in a way that cannot be changed safely. Change it by hand.')


def _is_block(node: Any, shape: type) -> bool:
    return isinstance(node, shape) and bool(node.value) and not node.flow_style  # type: ignore[attr-defined]


def _spelling(key: str, names: Collection[str]) -> str:
    """How the file writes this name."""
    if key in names:
        return key
    return next((name for name in names if folded(key) in (folded(name.strip()), field_name(name))), key)


def _fill(lines: list[str], spans: Sequence[range], chunks: list[list[str]]) -> None:
    """Puts the chunks in the places of the spans. Those left over follow the last."""
    last = len(spans) - 1
    for place in range(last, -1, -1):
        taken = chunks[place:] if place == last else chunks[place : place + 1]
        lines[spans[place].start : spans[place].stop] = [line for chunk in taken for line in chunk]


def data_of(node: yaml.Node) -> Data:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): data_of(value) for key, value in node.value} or None
    if isinstance(node, yaml.SequenceNode):
        return [data_of(item) for item in node.value]
    return None if is_blank(node) else node.value.strip()


def _as_data(value: object) -> Data:
    if isinstance(value, Mapping):
        return {key: _as_data(item) for key, item in value.items()} or None
    if isinstance(value, list | tuple):
        return [_as_data(item) for item in value]
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return f"{value:.10g}"
    if value is None:
        return None
    return tidy(str(value)) or None
