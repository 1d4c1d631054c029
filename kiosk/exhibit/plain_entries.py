"""Picks out the entries of a translation file that are laid out just as the kiosk writes them.

Nearly all are, and one pattern reads them many times faster than a YAML parser does. What is left over
goes to the parser, and so does the whole of a file that has anything unusual about it.
"""

import json
import re
from typing import NamedTuple

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.yamlfile.files import Misread, folded
from kiosk.exhibit.yamlfile.kinds import LONGEST_VALUE, Verbatim
from kiosk.exhibit.yamlfile.pasted import PRINTABLE_ODDITIES
from kiosk.exhibit.yamlfile.reading import Reading

_VALUE = r"""(?!(?:null|Null|NULL)\s*\n)[\w¿¡][^:\#\n]*+ | "(?:[^"\\\n]++|\\["\\]|\\u000a)++" """
_UNUSUAL_LINE = re.compile(r'^[^\w\s#"]|\A(?:\s*\n|#.*\n)*+\s', re.MULTILINE)
_MORE_THAN_NOTES = re.compile(r"^[^#\n]", re.MULTILINE)
# Short of the parser's own limits, which it must be left to report.
_MOST_LINES = 49_000


class PlainEntry(NamedTuple):
    # Those of the path and of the translation, from 1.
    line: int
    translated_line: int
    original: str
    # Empty if there is none yet.
    translated: str


@frozen
class Parted:
    plain: dict[str, PlainEntry]
    # The other entries, on their own lines. Empty if there are none.
    rest: str


def entry_pattern(first: str, language: str, path: str = r"\w[\w.-]{0,190}") -> re.Pattern[str]:
    return re.compile(
        rf"""
        ^(?P<path>{path}):\n
        (?P<notes>(?:\ \ \#.*\n)*+)
        \ \ {re.escape(first)}:\ (?P<original>{_VALUE})\n
        \ \ {re.escape(language)}:(?:\ (?P<translated>{_VALUE}))?\n
        (?=(?:\n|\#.*\n)*+(?:[\w"]|\Z))  # Nothing below carries it on.
        """,
        re.MULTILINE | re.VERBOSE,
    )


def parted(text: str, first: str, language: str, reading: Reading) -> Parted:
    """Raises Unreadable, as the parser would."""
    # Late, for the same reason as in the parser.
    from kiosk.exhibit.yamlfile.mending import tidy_text

    tidied = tidy_text(text) + "\n"
    all_to_parse = Parted({}, text or "\n")
    if tidied.count("\n") > _MOST_LINES or first == language:
        return all_to_parse
    has_oddity = any(oddity in tidied for oddity in PRINTABLE_ODDITIES)

    def read(written: str) -> str:
        if written.startswith('"'):
            written = json.loads(written, strict=False)
        elif written.isprintable() and not has_oddity:
            # Nearly every text is like this, and has nothing to be tidied.
            return written.strip()
        return Verbatim().convert(written.strip(), reading)

    plain: dict[str, PlainEntry] = {}
    rest = []
    line = 1
    position = 0
    for match in entry_pattern(first, language).finditer(tidied):
        path, notes, original, translated = match.groups("")
        start, end = match.span()
        path = folded(path)
        if path in plain or end - start > LONGEST_VALUE:
            return all_to_parse
        between = tidied[position:start]
        line += between.count("\n")
        height = 3 + notes.count("\n")
        try:
            plain[path] = PlainEntry(line, line + height - 1, read(original), translated and read(translated))
        except Misread:
            return all_to_parse
        rest.append(between + "\n" * height)
        line += height
        position = end
    left_over = "".join([*rest, tidied[position:]])
    if not _MORE_THAN_NOTES.search(left_over):
        return Parted(plain, "")
    may_have_alias = any(f"*{anchor}" in tidied for anchor in set(re.findall(r"&([\w-]+)", tidied)))
    if may_have_alias or _UNUSUAL_LINE.search(left_over):
        return all_to_parse
    return Parted(plain, left_over)
