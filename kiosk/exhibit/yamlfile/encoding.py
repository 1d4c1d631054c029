"""Text files as Notepad, TextEdit and Excel save them."""

import json
import re
from contextlib import suppress
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import Problem, Spot

LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")

# The languages whose letters are all in Windows-1252.
_WESTERN = re.compile(r"(af|ca|d[ae]|e[nstu]|f[ior]|fil|g[adl]|i[dst]|lb|ms|n[blno]|pt|s[qvw])\b")


class Unreadable(UserError):
    """A whole file cannot be used. The message ends with the remedy."""

    def __init__(self, message: str, line: int = 1) -> None:
        super().__init__(message)
        self.line = line


@frozen
class DecodedFile:
    """A file's text, and how to save it again in the same way."""

    text: str
    encoding: str = "utf-8"

    @property
    def line_end(self) -> str:
        first = LINE_END.search(self.text)
        return first[0] if first else "\n"

    def encoded(self, text: str) -> bytes:
        try:
            return text.encode(self.encoding)
        except UnicodeEncodeError:
            return text.encode("utf-8-sig")

    def problems(self, name: str, language: str = "en") -> list[Problem]:
        """A warning if the file is not Unicode, or an error if its language needs Unicode."""
        if self.encoding != "cp1252":
            return []
        accented = re.search(r"[^\s,;\"]{0,20}[^\x00-\x7f][^\s,;\"]{0,20}", self.text)
        line = len(LINE_END.split(self.text[: accented.start()])) if accented else 1
        spot = Spot(name, line)
        read = "This file is not Unicode, so it was read as Windows-1252"
        if _WESTERN.match(language) and accented:
            return [spot.warning(f'{read}. Check that "{accented[0]}" is right, and save it as UTF-8.')]
        return [spot.error(f'{read}, which cannot write "{language}". Save it as UTF-8.')]


def read_bytes(path: Path, most: int = 4_000_000) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Unreadable(f"This file cannot be read ({error.strerror}). Put it back.") from None
    if len(data) > most:
        raise Unreadable(f"This file is over {most // 10**6} MB. Remove what does not belong.")
    return data


def decode(data: bytes, errors: str = "strict") -> DecodedFile:
    """Unicode in the form that its first bytes show. Only a file that shows none may be Windows-1252."""
    if data.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise Unreadable("This was saved as a formatted document. Save it again as plain text.")
    # Python's own rule for JSON is YAML's too: a byte order mark, else the NULs of the first letter.
    encoding = json.detect_encoding(data)
    try:
        return DecodedFile(data.decode(encoding, errors), encoding)
    except UnicodeDecodeError:
        if encoding == "utf-8":
            with suppress(UnicodeDecodeError):
                return DecodedFile(data.decode("cp1252"), "cp1252")
    raise Unreadable("This is not UTF-8, UTF-16 or Windows-1252 text. Save the file again as UTF-8.")
