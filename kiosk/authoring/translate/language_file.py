"""The one writer of translation files. Nothing that a translator wrote is ever dropped."""

import bisect
import re
from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, get_args

from kiosk.authoring.scaffold.schema import schema_line
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.load import STORIES, TRANSLATIONS, uncollected
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import Problem, Spot, has_errors
from kiosk.exhibit.rewording import same_wording
from kiosk.exhibit.translations import LANGUAGE_NAME, entries_in, repeats, shipped_wording
from kiosk.exhibit.yamlfile.document import Document, parse
from kiosk.exhibit.yamlfile.editing import Data, Draft, data_of
from kiosk.exhibit.yamlfile.encoding import LINE_END, DecodedFile, Unreadable, decode, read_bytes
from kiosk.exhibit.yamlfile.files import Files, Misread, folded
from kiosk.exhibit.yamlfile.reading import Reading, last
from kiosk.exhibit.yamlfile.writing import scalar

Status = Literal["ok", "missing", "out of date", "unused"]

# Notes that start like this are the kiosk's own, and are written afresh each time.
OURS = "#> "
# A short form such as "no." ends no sentence.
_SET_APART = re.compile(r"(?:[?!。？！؟]|[^\s.]{5}\.)\s\s+#")
_BLOCK_STYLES = ("|", ">")


class TranslationError(UserError):
    """Problems that stop a language file from being written."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("nothing was changed. Mend what is listed above and try again.", problems)


@dataclass
class TranslatedText:
    """One text: the wording that its translation was made from, and the translator's notes."""

    original: str
    translated: str = ""
    notes: list[str] = field(default_factory=list)


class LanguageFile:
    def __init__(self, exhibit: Exhibit, language: str) -> None:
        """Raises TranslationError if the file is there but cannot be read in full."""
        self.exhibit = exhibit
        self.language = language
        self.first = exhibit.settings.languages[0]
        self.name = f"{TRANSLATIONS}/{language}.yaml"
        self.lines: dict[str, TranslatedText] = {}
        # The file as it was read, or None if there is none yet.
        self.before: bytes | None = None
        # Of notes after a whole sentence, which saving moves to lines of their own.
        self.warnings: list[Problem] = []
        self._saved = DecodedFile("")
        self._schema_line = schema_line(exhibit.root, "translation")
        self._opening: list[str] = []
        self._closing: list[str] = []
        self._stories: dict[str, Data] = {}
        files = Files(exhibit.root)
        try:
            content = files.find("content") or exhibit.root / "content"
            self.path = (files.find(TRANSLATIONS) or content / "translations") / f"{language}.yaml"
            if document := files.document(TRANSLATIONS, language):
                self.path, self.name = document
                self._read()
        except (Unreadable, Misread) as fault:
            raise TranslationError([Spot(self.name, getattr(fault, "line", 1)).error(str(fault))]) from None

    @uncollected()
    def _read(self) -> None:
        self.before = read_bytes(self.path)
        self._saved = decode(self.before)
        problems = self._saved.problems(self.name, self.language)
        if has_errors(problems):
            raise TranslationError(problems)
        document = parse(self._saved.text)
        reading = Reading(self.exhibit.root, self.name, [])
        entries = entries_in(document.top, reading, self.first, self.language)
        # A warning here means that words are taken for a note. Saving would move half a sentence away.
        self.warnings = sorted(reading.problems)
        written = LINE_END.split(self._saved.text)
        set_apart = all(_SET_APART.search(written[warning.line - 1]) for warning in self.warnings)
        if has_errors(self.warnings) or not set_apart:
            raise TranslationError(self.warnings)

        last_lines = []
        for path, _, value in reading.entries(document.top, ""):
            if entry := entries.get(path):
                self.lines[path] = TranslatedText(entry.original, entry.translated)
            else:
                self.lines[path] = TranslatedText(str(data_of(value).get(self.first) or ""))
            final = value.value[-1][1]
            last_line = final.end_mark.line
            if final.style in _BLOCK_STYLES:
                # A block ends at the start of the line after it.
                last_line -= 1
            last_lines.append(last_line)

        owners = [*(line.notes for line in self.lines.values()), self._closing]
        top = document.top.start_mark.line if self.lines else len(document.mended.lines)
        for number, note in sorted(_notes_in(document).items()):
            if note.startswith(OURS) or (self._schema_line and note.startswith("# yaml-language-server")):
                continue
            owner = self._opening if number < top else owners[bisect.bisect_left(last_lines, number)]
            owner.append(note)

    def refresh(self) -> "LanguageFile":
        """Lists once each text that needs translating, in the exhibit's order, and then the other entries."""
        texts = self.exhibit.texts
        shipped = shipped_wording(self.language, self.exhibit.settings)
        old = self.lines
        unasked = {*shipped, LANGUAGE_NAME, *repeats(texts)}
        self.lines = {}
        # A clue that was given a new id keeps its translation.
        unused = {
            (line.original, last(path)): path
            for path, line in old.items()
            if line.translated and self._is_gone(path)
        }
        for path, text in texts.items():
            line = old.pop(path, None) or TranslatedText(text)
            source = unused.get((text, last(path)), "")
            if not line.translated and source in old:
                line.translated = old[source].translated
                line.original = text
                # A removed story may come back, so another story only takes a copy.
                if source.partition(".")[0] == path.partition(".")[0]:
                    line.notes += old.pop(source).notes
            if not line.translated or same_wording(line.original, text):
                line.original = text
            if line.translated or line.notes or path not in unasked:
                self.lines[path] = line
        self.lines |= {path: line for path, line in old.items() if line.translated or line.notes}
        return self

    def _is_gone(self, path: str) -> bool:
        """Not merely hidden, off the list, or in a story that cannot be read for now."""
        if path in self.exhibit.texts:
            return False
        story, *keys = path.split(".")
        if story not in self._stories:
            try:
                document = Files(self.exhibit.root).document(STORIES, story)
                self._stories[story] = Draft(document[0]).get([]) if document else None
            except (Unreadable, Misread):
                self._stories[story] = "unreadable"
        written = self._stories[story]
        for key in keys:
            if isinstance(written, dict):
                written = {folded(name): value for name, value in written.items()}.get(key)
        return written is None

    def translation(self, path: str) -> str | None:
        line = self.lines.get(path)
        return line.translated if line and line.translated else None

    def translate(self, path: str, original: str, translated: str) -> None:
        line = self.lines.setdefault(path, TranslatedText(original))
        line.original = original
        line.translated = translated

    def status(self, path: str) -> Status:
        line = self.lines[path]
        if path not in self.exhibit.texts:
            return "unused"
        if not line.translated:
            return "missing"
        return "ok" if same_wording(line.original, self.exhibit.texts[path]) else "out of date"

    @property
    def summary(self) -> str:
        counts = Counter(self.status(path) for path in self.lines)
        others = "".join(f", {counts[status]} {status}" for status in get_args(Status)[1:] if counts[status])
        return f"{self.name}: {counts['ok']} translated{others}."

    @property
    def after(self) -> bytes:
        written = [
            *self._schema_line,
            f'{OURS}Write each translation after "{self.language}:". Keep *stars* and {{curly brackets}}.',
            *self._opening,
        ]
        for path, line in self.lines.items():
            written += ["", f"{scalar(path)}:"]
            if self.status(path) == "out of date":
                written.append(f"  {OURS}OUT OF DATE. Update both lines. The text now reads:")
                written.append(f"  {OURS}{' '.join(self.exhibit.texts[path].split())}")
            elif self._is_gone(path):
                written.append(f"  {OURS}UNUSED. No text has this path now.")
            written += [f"  {note}" for note in line.notes]
            written.append(f"  {self.first}: {scalar(line.original)}")
            translated = f" {scalar(line.translated)}" if line.translated else ""
            written.append(f"  {self.language}:{translated}")
        # Always UTF-8, because the next thing typed may be in any script.
        text = self._saved.line_end.join([*written, *self._closing, ""])
        encoding = "utf-8" if self._saved.encoding in ("utf-8", "cp1252") else "utf-8-sig"
        return text.encode(encoding)

    def save(self) -> None:
        after = self.after
        if after != self.before:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_file(self.path, after)


def _notes_in(document: Document) -> dict[int, str]:
    """By line. Mending lists none that stands within brackets, or after the > that opens a text."""
    lines = document.mended.lines
    # For each line that holds a value, the column from which a # starts a note.
    free_from: dict[int, int] = {}
    for name, entry in document.top.value:
        for node in (name, *(node for pair in entry.value for node in pair)):
            for number in range(node.start_mark.line, node.end_mark.line):
                free_from[number] = len(lines[number])
            free_from[node.end_mark.line] = node.end_mark.column
            if node.style in _BLOCK_STYLES:
                free_from[node.start_mark.line] = node.start_mark.column
    notes = {}
    for number, line in enumerate(lines):
        start = line.find("#", free_from.get(number, 0))
        if start >= 0:
            notes[number] = line[start:].rstrip()
    return notes | document.mended.notes
