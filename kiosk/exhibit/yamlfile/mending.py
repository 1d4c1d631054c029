"""Turns what people type into the YAML that they meant, line for line, so that line numbers hold."""

import re
import unicodedata
from dataclasses import dataclass, field

from kiosk.exhibit.yamlfile.encoding import LINE_END, Unreadable

# Most lines need nothing done, and this one match says so.
_ORDINARY = re.compile(r" *\w[\w.-]*:(?: [\w¿¡][^:#]*)?")
_INDENT = re.compile(r"[\s\u200b\u200e\u200f\ufeff]*")
_BULLET = re.compile(r"[-–—•*]\s+|-$|[-•](?=[^\W\d])")
_KEY = re.compile(
    r"""(?:("[^"]*"|'[^']*')|[“‘]([^”’]*)[”’]|(<<|\w[^:：#]{0,200}?))\s{0,80}(?::(?:\s+|$)|：\s*)"""
    r"""|([^\W\d][\w.-]{1,200}):(?!//)"""
)
_ONE_WORD_KEY = re.compile(r"\s*[\w.-]+:(\s|$)")
_BLOCK = re.compile(r"[|>][-+\d]{0,2}(\s+#.*)?")
_PROPERTY = re.compile(r"(?:&([\w-]+)|!!(?:str|int|float|bool|null|map|seq|timestamp))(?:\s+|$)")
_QUOTED = re.compile(r""" "(?:[^"\\]|\\.)*+" | '(?:[^']|'')*+' """, re.VERBOSE | re.DOTALL)
_CURLY = re.compile(r"(?:[“”]([^“”]*)[“”]|‘([^‘]*)’)(\s+#.*)?")
_FLOW_TOKEN = re.compile(
    r"""(?<![^\s\[{,:])(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')|(?<!\S)\#[^\n]*|[\[\]{}]""", re.DOTALL
)
_CURLY_ITEM = re.compile(r"(?<=[\[{,])(\s*)[“”‘]([^“”‘’\"\n]*)[“”’]")
# "Fossil #3" is a number, never a note.
_NOTE = re.compile(r"(?<=\s)#(?!\d)")
_DOUBTFUL_NOTE = re.compile(r"#(?:[^\s#]|\s*(?:\d|of\b))")
_COLOUR_OR_NUMBER = re.compile(r"#(?:\d|(?:[0-9a-fA-F]{3}){1,2}(?:\s+#|$))")
_NEEDS_QUOTES = re.compile(r"""^[^\w(~]|:(?:\s|$)|\s#""")
_ESCAPE = r'[\\"/]|x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|U[0-9A-Fa-f]{8}|\n'
_NAME_ESCAPES = re.compile(rf"\\(?:{_ESCAPE})")
_TEXT_ESCAPES = re.compile(rf"\\(?:{_ESCAPE}|[ _ntrNLP])")
_FORBIDDEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_SOFT_BREAKS = "\x0b\x0c\x85\u2028\u2029"


@dataclass
class Mended:
    """A file's lines as valid YAML, and its comments."""

    lines: list[str]
    # Comments, by line from 0. A doubtful one may be the rest of a sentence.
    notes: dict[int, str] = field(default_factory=dict)
    doubtful: dict[int, str] = field(default_factory=dict)


def tidy_text(text: str) -> str:
    """With one kind of line end, and the same lines."""
    for soft_break in _SOFT_BREAKS:
        text = text.replace(soft_break, " ")
    text = unicodedata.normalize("NFC", text.rstrip("\x1a"))
    if odd := _FORBIDDEN.search(text):
        line = len(LINE_END.split(text[: odd.start()]))
        raise Unreadable("This line holds an invisible control character. Type the line again.", line)
    return LINE_END.sub("\n", text) if "\r" in text else text


def tab_widths(lines: list[str]) -> list[int]:
    """What a tab may stand for, likeliest first: the width that puts fields where their namesakes are."""
    tabbed = [line for line in lines if "\t" in line and "\t" in _indent(line)]
    if not tabbed:
        return [2]
    spaced = {line.partition(":")[0] for line in lines if "\t" not in line}
    return sorted(
        (2, 4, 8), key=lambda width: -sum(_spaced(line, width).partition(":")[0] in spaced for line in tabbed)
    )


def _indent(line: str) -> str:
    match = _INDENT.match(line)
    return match[0] if match else ""


def _spaced(line: str, tab: int) -> str:
    indent = _indent(line)
    visible = re.sub("[\u200b\u200e\u200f\ufeff]", "", indent).replace("\u3000", "  ")
    return " " * len(visible.expandtabs(tab)) + line[len(indent) :]


def _depth(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


class Mender:
    """`run` raises Unreadable where there is no telling what was meant."""

    def __init__(self, lines: list[str], tab: int) -> None:
        self._lines = []
        for line in lines:
            first = line.lstrip(" ")[:1]
            if first and not first.isalnum():
                line = _spaced(line, tab)
            self._lines.append(line)
        self._mended = Mended(self._lines)
        whole = "\n".join(lines)
        # An & or a * is YAML's own only where the file has both halves of the pair.
        self._anchors = set(re.findall(r"&([\w-]+)", whole))
        if self._anchors:
            self._anchors &= set(re.findall(r"\*([\w-]+)(?![\w*-])", whole))

    def run(self) -> Mended:
        lines = self._lines
        index = 0
        parent = -1
        while index < len(lines):
            line = lines[index]
            depth = _depth(line)
            if _ORDINARY.fullmatch(line) and (line[-1] == ":" or self._stands_alone(index, depth)):
                index = index + 1
                parent = depth
                continue
            body = line[depth:].rstrip()
            if body.startswith("```"):
                # What is copied from a web page or a chat often comes with its fence.
                body = lines[index] = ""
            if body.startswith("#"):
                self._mended.notes[index] = body
            if not body or body[0] == "#" or re.match(r"(---|\.\.\.)(\s+#.*|\s*)$|%YAML", line):
                index += 1
                continue
            head = " " * depth
            if bullet := _BULLET.match(body):
                head += "-".ljust(max(2, bullet.end()))
                body = body[bullet.end() :]
                parent = depth
            key = _KEY.match(body)
            if key and (not bullet or _ONE_WORD_KEY.match(body)):
                name = key[1] or key[3] or key[4] or _in_quotes(key[2])
                parent = len(head)
                head += f"{name}: "
                body = body[key.end() :]
            elif not bullet and depth <= parent and not body.startswith(("? ", ": ")):
                raise Unreadable(
                    'This line has no "name:" at its start. Add the colon, or indent the line further '
                    "if it carries on the text above.",
                    index + 1,
                )
            index = self._value(index, head, body, parent)
        return self._mended

    def _stands_alone(self, index: int, depth: int) -> bool:
        following = self._lines[index + 1] if index + 1 < len(self._lines) else ""
        if following.strip():
            return _depth(following) <= depth
        return self._end(index, depth) == index + 1

    def _end(self, index: int, parent: int, past_notes: bool = False) -> int:
        """The line after the last that carries on this one."""
        end = index + 1
        for later in range(index + 1, len(self._lines)):
            line = self._lines[later]
            body = line.strip()
            if not body:
                continue
            if _depth(line) <= parent or (not past_notes and re.match(r"#(?!\d)", body)):
                break
            end = later + 1
        return end

    def _value(self, index: int, head: str, body: str, parent: int) -> int:
        """Mends the value that starts on this line, and gives the line after it."""
        while marked := _PROPERTY.match(body):
            if marked[1] and marked[1] not in self._anchors:
                break
            head += marked[0].rstrip() + " "
            body = body[marked.end() :]
        self._lines[index] = head + body
        if _BLOCK.fullmatch(body):
            return self._end(index, parent, past_notes=True)
        alias = re.fullmatch(r"\*([\w-]+)(\s+#.*)?", body)
        if alias and alias[1] in self._anchors:
            return index + 1
        if not body or body[0] == "#":
            alone = self._end(index, parent) == index + 1
            if not (alone and _COLOUR_OR_NUMBER.match(body)):
                self._note(index, body, doubt=alone and bool(_DOUBTFUL_NOTE.match(body)))
                return index + 1
        if body[0] in "[{":
            after_brackets = self._flow(index, head, body, parent)
            if after_brackets:
                return after_brackets
        opens_quote = body[0] in "\"'"
        end = self._end(index, parent, past_notes=opens_quote)
        written = "\n".join([body, *self._lines[index + 1 : end]]).rstrip()
        quoted = _QUOTED.match(written) if opens_quote else None
        if quoted:
            after = written[quoted.end() :].partition("\n")[0]
            if not after.strip() or after.lstrip().startswith("#"):
                self._note(index + quoted[0].count("\n"), after.strip())
                return self._put(index, head + _with_backslashes(quoted[0]))
        self._refuse_fields(index, end)
        below = self._lines[end] if end < len(self._lines) else ""
        # Indented like the rest of the sentence, which it may be.
        if _depth(below) > parent and below.lstrip().startswith("#"):
            self._mended.doubtful[end - 1] = below.strip()
        if curly := _CURLY.fullmatch(written):
            self._note(end - 1, (curly[3] or "").strip(), doubt=True)
            return self._put(index, head + _in_quotes(curly[1] or curly[2] or ""))
        return self._put(index, head + self._plain(index, written))

    def _plain(self, index: int, written: str) -> str:
        if note := _NOTE.search(written):
            line = index + written.count("\n", 0, note.start())
            if "\n" in written[note.start() :]:
                raise Unreadable(
                    "The # here starts a note in the middle of a text. Put the whole text in double quotes, "
                    "or move the note to a line of its own.",
                    line + 1,
                )
            self._note(line, written[note.start() :], doubt=True)
            written = written[: note.start()].rstrip()
        quote = written[0]
        if quote in "\"'":
            inner = written.find(quote, 1)
            if inner < 0:
                raise Unreadable(f"This text opens with {quote} and never closes. Add another.", index + 1)
            if written[-1] == quote and written[inner + 1 : inner + 2].isalnum():
                return _in_quotes(written[1:-1])
        return _in_quotes(written) if _NEEDS_QUOTES.search(written) else written

    def _flow(self, index: int, head: str, body: str, parent: int) -> int | None:
        """None if the brackets turn out to be the start of a text."""
        end = self._end(index, parent, past_notes=True)
        if end < len(self._lines) and self._lines[end].lstrip().startswith(("]", "}")):
            end += 1
        written = "\n".join([body, *self._lines[index + 1 : end]])
        open_brackets = 0
        for token in _FLOW_TOKEN.finditer(written):
            if token[0] in "[{":
                open_brackets += 1
            elif token[0] in "]}":
                open_brackets -= 1
            if not open_brackets:
                after = written[token.end() :].partition("\n")[0].strip()
                if after and not after.startswith("#"):
                    return None
                flow = _CURLY_ITEM.sub(r'\1"\2"', written[: token.end()])
                self._note(index + flow.count("\n"), after)
                return self._put(index, head + flow)
        closer = "]" if body[0] == "[" else "}"
        raise Unreadable(f"The {body[0]} here is never closed. Add the {closer}.", index + 1)

    def _refuse_fields(self, index: int, end: int) -> None:
        """A field that has slipped to the right must not become part of the text above it."""
        for later in range(index + 1, end):
            line = self._lines[later]
            if _ONE_WORD_KEY.match(line):
                raise Unreadable(
                    f'"{line.partition(":")[0].strip()}" is indented further than line {index + 1}. '
                    "Line it up with its neighbours, or put the whole text in quotes if it is part of it.",
                    later + 1,
                )

    def _note(self, index: int, note: str, doubt: bool = False) -> None:
        if note:
            self._mended.notes[index] = note
            if doubt:
                self._mended.doubtful[index] = note

    def _put(self, index: int, written: str) -> int:
        lines = written.split("\n")
        self._lines[index : index + len(lines)] = lines
        return index + len(lines)


def _with_backslashes(quoted: str) -> str:
    r"""In "photos\new.jpg" the backslash parts folders, and starts no new line."""
    if quoted[0] == "'" or "\\" not in quoted:
        return quoted
    escapes = _NAME_ESCAPES if re.search(r'\.\w{3,4}"$', quoted) else _TEXT_ESCAPES
    if "\\" in escapes.sub("", quoted):
        return _in_quotes(quoted[1:-1].replace('\\"', '"'))
    return quoted
