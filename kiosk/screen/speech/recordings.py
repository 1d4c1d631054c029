"""A museum's own recordings: media/recordings/<language>/<text path>.ogg, .mp3, .wav or .flac.

A .txt file of the same name holds the words that were read. Once the exhibit says something else the
recording is not played, because it may state an old fact.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from kiosk.exhibit.formats import format_of
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.language import Language
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import Problem, Spot, suggest
from kiosk.exhibit.yamlfile.encoding import Unreadable, decode, read_bytes
from kiosk.screen.speech.script import bare

FOLDER = "media/recordings"
SUFFIXES = (".ogg", ".mp3", ".wav", ".flac")
_NOT_SOUND = (".txt", ".db", ".ini")
_CONVERT = "Run kiosk narrate --note-recordings, which converts it."
# How each file that SDL_mixer plays begins. A WAV must hold PCM, floats, A-law or µ-law.
_PLAYABLE = re.compile(
    rb"OggS.{24}\x01vorbis|fLaC|\0*\xff[\xe2\xe3\xf2\xf3\xfa\xfb]|FORM.{4}AIFF"
    rb"|RIFF.{4}WAVE(?:.*?fmt .{4}(?:[\x01\x03\x06\x07]\x00|\xfe\xff)|(?!.*fmt ))",
    re.DOTALL,
)


@frozen
class Recording:
    """A sound file, and the text that it reads aloud."""

    file: Path
    path: str
    # What the exhibit says now, and what was read; None where there is no such text, or no note.
    wording: str | None
    noted: str | None

    @property
    def note(self) -> Path:
        return self.file.with_suffix(".txt")

    @property
    def is_playable(self) -> bool:
        return self.wording is not None and self.noted in (None, self.wording)


def recordings(exhibit: Exhibit, language: str) -> Iterator[Recording]:
    words = Language(exhibit, language)
    for file in _files(exhibit, language):
        if file.suffix.lower() in SUFFIXES:
            text = exhibit.texts.get(file.stem)
            wording = None if text is None else bare(words(text))
            try:
                noted = bare(decode(read_bytes(file.with_suffix(".txt"))).text)
            except Unreadable:
                noted = None
            yield Recording(file, file.stem, wording, noted)


def playable_recordings(exhibit: Exhibit, language: str) -> dict[tuple[str, str], Path]:
    """By text path and wording, and also by wording alone, for an utterance that has lost its path."""
    files = {}
    for recording in recordings(exhibit, language):
        wording = recording.wording
        if recording.is_playable and wording:
            files[recording.path, wording] = recording.file
            files["", wording] = recording.file
            if recording.path.endswith(".alt"):
                files["", bare(Language(exhibit, language).say("picture", alt=wording))] = recording.file
    return files


def unplayable_files(exhibit: Exhibit, language: str) -> list[Path]:
    """Those in a format that the kiosk does not play, whatever their names say."""
    sounds = [file for file in _files(exhibit, language) if file.suffix.lower() not in _NOT_SOUND]
    return [file for file in sounds if file.suffix.lower() not in SUFFIXES or _unplayable(file)]


def recording_problems(exhibit: Exhibit) -> list[Problem]:
    faults: list[tuple[Path, str]] = []
    languages = exhibit.settings.languages
    for folder in sorted((exhibit.root / FOLDER).glob("[!.]*")):
        if folder.name not in languages:
            faults.append(
                (folder, f"Recordings go in a language's folder. {suggest(folder.name, languages)}")
            )
    for language in languages:
        for file in _files(exhibit, language):
            if file.suffix.lower() not in (*SUFFIXES, *_NOT_SOUND):
                faults.append((file, f"This cannot be played. {_CONVERT}"))
        for recording in recordings(exhibit, language):
            if complaint := _complaint(recording, exhibit):
                faults.append((recording.file, complaint))
    return [Spot(file.relative_to(exhibit.root).as_posix()).warning(message) for file, message in faults]


def _complaint(recording: Recording, exhibit: Exhibit) -> str:
    if recording.wording is None:
        remedy = suggest(recording.path, exhibit.texts, "kiosk narrate --list shows the names to use.")
        return f'No text has the path "{recording.path}", so this is never played. {remedy}'
    if recording.noted is None:
        return (
            "Nothing says which words this holds, so it would go on playing after an edit. "
            "Run kiosk narrate --note-recordings."
        )
    if not recording.is_playable:
        return (
            f'This is out of date and is not played. The text now reads "{recording.wording}". '
            f"Record it again, and put those words in {recording.note.name}."
        )
    holds = _unplayable(recording.file)
    return f"This holds {holds}, which cannot be played. {_CONVERT}" if holds else ""


def _unplayable(file: Path) -> str:
    """What the file holds, if that is not what its name promises."""
    try:
        with file.open("rb") as sound:
            head = sound.read(4096)
            if head.startswith(b"ID3"):
                # The tag's length is written seven bits to a byte.
                sound.seek(10 + sum(byte << 7 * place for place, byte in enumerate(head[9:5:-1])))
                head = sound.read(4096)
    except OSError:
        head = b""
    if _PLAYABLE.match(head):
        return ""
    if head.startswith((b"OggS", b"RIFF")):
        return "Opus sound" if b"OpusHead" in head else f"an unusual kind of {format_of(file)}"
    kind = format_of(file)
    if kind == file.suffix[1:].upper():
        return "damaged or unknown sound"
    return f"{kind} sound"


def _files(exhibit: Exhibit, language: str) -> list[Path]:
    media = (exhibit.root / "media").resolve()
    files = (exhibit.root / FOLDER / language).glob("[!.]*")
    return sorted(file for file in files if file.is_file() and file.resolve().is_relative_to(media))
