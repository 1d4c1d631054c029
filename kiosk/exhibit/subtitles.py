"""A video's captions, from WebVTT or SRT. Each is a text of the exhibit, and is translated like any other."""

import re
from collections.abc import Iterator, Mapping
from types import MappingProxyType

import yaml

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import Spot
from kiosk.exhibit.yamlfile.encoding import LINE_END, Unreadable, decode, read_bytes
from kiosk.exhibit.yamlfile.kinds import MediaFile
from kiosk.exhibit.yamlfile.pasted import as_seen
from kiosk.exhibit.yamlfile.reading import Kind, Reading, Schema
from kiosk.exhibit.yamlfile.text import Span, Text, with_emphasis

MOST_CUES = 500
LONGEST_CUE = 500

_MOMENT = r"(?:(\d{1,3}):)?(\d{1,2}):(\d{1,2})(?:[.,](\d{1,3}))?"
_TIMES = re.compile(rf"{_MOMENT}\s*-->\s*{_MOMENT}(\s.*)?")
_UNSHOWN_BLOCK = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)\b")
_TAG = re.compile(
    r"<(/?)(i|em|b|strong|u|s|c|v|p|br|font|span|lang|ruby|rt|\d[\d:.]+)(?:[ ./][^<>]*)?>"
    r"|\{(\\[^{}]*)\}|(?-i:\\[Nh])",
    re.IGNORECASE,
)
_STARS = {"i": 1, "em": 1, "b": 2, "strong": 2}
# What stands in place of a tag, by whether it closes and its name.
_STAND_INS = {"br": " ", "/p": " ", "rt": "(", "/rt": ")", "\\n": " ", "\\h": " "}
_NO_CAPTIONS = "There are no WebVTT or SRT captions here. Export them in one of those formats."
_EXAMPLE = "Write its times as 00:00:01.000 --> 00:00:04.000."


@frozen
class Cue:
    start: float
    end: float
    text: str


class Subtitles(Kind):
    def read(self, node: yaml.Node, path: str, reading: Reading) -> Mapping[str, Cue] | None:
        file = MediaFile("captions file").read(node, path, reading)
        if file is None:
            return None
        name = file.relative_to(reading.files.root).as_posix()
        try:
            captions = decode(read_bytes(file))
            reading.problems.extend(captions.problems(name))
            in_order = sorted(read_cues(captions.text), key=lambda line_and_cue: line_and_cue[1].start)
        except Unreadable as fault:
            reading.problems.append(Spot(name, fault.line, path).error(str(fault)))
            return None
        cues = {}
        for number, (line, cue) in enumerate(in_order, 1):
            spot = Spot(name, line, f"{path}.{number}")
            if cue.start == cue.end:
                message = "This caption lasts no time, so it never shows. Mend its times, or remove it."
                reading.problems.append(spot.warning(message))
            text = Text(cue.text, spot.field, spot)
            reading.texts[text.path] = text
            cues[str(number)] = Cue(cue.start, cue.end, text)
        return MappingProxyType(cues)

    def schema(self) -> Schema:
        return MediaFile().schema()


def read_cues(written: str) -> list[tuple[int, Cue]]:
    """Each cue with its line. Raises Unreadable."""
    if "-->" not in written:
        raise Unreadable(_NO_CAPTIONS)
    cues = []
    for first, lines in _blocks(written):
        timed = next((index for index, line in enumerate(lines[:2]) if "-->" in line), None)
        if timed is None and _UNSHOWN_BLOCK.match(lines[0]):
            continue
        if timed is None:
            raise Unreadable(f"This caption has no times. {_EXAMPLE}", first)
        cue = _cue(lines[timed], lines[timed + 1 :], first + timed)
        if cue.text:
            cues.append((first + timed, cue))
        if len(cues) > MOST_CUES:
            raise Unreadable(f"There are over {MOST_CUES} captions. Use a shorter video.", first)
    if not cues:
        raise Unreadable(_NO_CAPTIONS)
    return cues


def _blocks(written: str) -> Iterator[tuple[int, list[str]]]:
    """Runs of lines. A line of times starts a new one even where the blank line before it was forgotten."""
    first = 0
    block: list[str] = []
    lines = [*LINE_END.split(written), ""]
    for number, line in enumerate(map(str.strip, lines), 1):
        # YouTube puts a line of one space inside a caption.
        if lines[number - 1].isspace() and block:
            following = "\n".join(lines[number : number + 2])
            if "-->" in block[-1] or not ("-->" in following or _UNSHOWN_BLOCK.match(following)):
                continue
        crowded = "-->" in line and (len(block) > 1 or any("-->" in earlier for earlier in block))
        if block and (crowded or not line):
            if crowded and block[-1].isdigit():
                block.pop()
            yield first, block
            block = []
        if line:
            if not block:
                first = number
            block.append(line)


def _cue(times: str, lines: list[str], line: int) -> Cue:
    match = _TIMES.fullmatch(times)
    if not match:
        raise Unreadable(f"These times cannot be read. {_EXAMPLE}", line)
    numbers = match.groups("0")
    start = _seconds(*numbers[0:4])
    end = _seconds(*numbers[4:8])
    if end < start:
        raise Unreadable("This caption ends before it begins. Mend its times.", line)
    text = " ".join(lines)
    # Tags take up room, so a caption is measured without them, unless it is far too long in any case.
    if len(text) <= 20 * LONGEST_CUE:
        text = _marked(text)
    if len(text) > LONGEST_CUE:
        raise Unreadable(f"This caption is over {LONGEST_CUE} characters long. Split it.", line)
    return Cue(start, end, text)


def _marked(tagged: str) -> str:
    """With stars in place of the tags for italics and bold, and no other tags."""
    import html

    runs = []
    stars = 0
    position = 0
    for tag in _TAG.finditer(tagged + "<p>"):
        stand_in = _STAND_INS.get(f"{tag[1] or ''}{tag[2] or tag[0]}".lower(), "")
        words = html.unescape(tagged[position : tag.start()]) + stand_in
        runs.append(Span(words, italic=bool(stars & _STARS["i"]), bold=bool(stars & _STARS["b"])))
        for name, is_on in _switches(tag):
            style = _STARS.get(name.lower(), 0)
            if is_on:
                stars |= style
            else:
                stars &= ~style
        position = tag.end()
    return " ".join(as_seen(with_emphasis(runs)).split())


def _switches(tag: re.Match[str]) -> list[tuple[str, bool]]:
    """The name of each style that a tag sets, and whether it turns that style on."""
    slash, name, in_braces = tag.groups("")
    if in_braces:
        return [(letter, digit == "1") for letter, digit in re.findall(r"\\([ib])([01])", in_braces)]
    return [(name, not slash)]


def _seconds(hours: str, minutes: str, seconds: str, fraction: str) -> float:
    return int(hours) * 3600 + int(minutes) * 60 + float(f"{seconds}.{fraction}")
