"""kiosk narrate"""

import argparse
import sys

from kiosk.authoring.intake.memos import UnusableMemo, convert_memo
from kiosk.cli.console.options import add_exhibit, chosen_language, open_exhibit
from kiosk.cli.console.progress import Progress
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.language import Language
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.template import gaps
from kiosk.screen.speech import narration, recordings
from kiosk.screen.speech.piper_voice import DEFAULT_VOICES, PiperVoice, voice_language, voice_name
from kiosk.screen.speech.script import bare
from kiosk.screen.speech.sources import clip_file
from kiosk.store.releases.store import ReleaseStore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument("--language", metavar="CODE", help="only this language (default: all with a voice)")
    parser.add_argument("--voice", help="a Piper voice's name or .onnx file (default: the one used before)")
    parser.add_argument("--compact", action="store_true", help="smaller, duller clips; needs oggenc")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument(
        "--list", action="store_true", help="list texts and file names for a person to record"
    )
    instead.add_argument(
        "--note-recordings", action="store_true", help="convert new recordings, and note their words"
    )


def run(arguments: argparse.Namespace) -> int:
    exhibit = open_exhibit(arguments)
    chosen = chosen_language(exhibit, arguments.language)
    if arguments.list:
        _list_texts(exhibit, chosen)
        return 0
    if exhibit.root.resolve().is_relative_to(ReleaseStore(arguments.state).folder):
        raise UserError("an installed release is never changed. Name the folder that it was packed from.")
    status = 0
    languages = [chosen] if arguments.language or arguments.voice else exhibit.settings.languages
    for language in languages:
        if arguments.note_recordings:
            if not _convert_memos(exhibit, language):
                status = 1
            _note_recordings(exhibit, language)
        else:
            _narrate(exhibit, language, arguments.voice, arguments.compact)
    return status


def _narrate(exhibit: Exhibit, language: str, asked: str | None, compact: bool) -> None:
    before = narration.noted_voice(exhibit, language)
    family = language.partition("-")[0].lower()
    voice = asked or before or DEFAULT_VOICES.get(family)
    if not voice:
        print(f"{language}: left to espeak-ng. To narrate it, add --language {language} --voice NAME.")
        return
    if voice_language(voice) not in (None, family):
        raise UserError(f"{voice_name(voice)} does not speak {language}. Name its language with --language.")
    wanted = narration.lines(exhibit, language)
    reusable = []
    if before == voice_name(voice):
        reusable = [line for line in wanted if clip_file(exhibit, line).is_file()]
    kept = set(reusable)
    missing = [line for line in wanted if line not in kept]
    # The voice is opened first, so that nothing is removed if it cannot be had.
    speak = PiperVoice(voice, compact) if missing else None
    removed = narration.prune(exhibit, language, reusable)
    if speak:
        narration.note_voice(exhibit, language, voice_name(voice))
        narration.make_clips(exhibit, missing, speak, Progress(f"Narrating {language}"))
    megabytes = sum(clip_file(exhibit, line).stat().st_size for line in wanted) / 1e6
    print(
        f"{language}: {len(missing)} made, {len(reusable)} kept, {removed} removed. "
        f"{megabytes:.2f} MB in the voice {voice_name(voice)}."
    )


def _list_texts(exhibit: Exhibit, language: str) -> None:
    words = Language(exhibit, language)
    for path, text in exhibit.texts.items():
        if not (path.startswith("wording.") and gaps(text)):
            print(f"{recordings.FOLDER}/{language}/{path}.ogg\t{bare(words(text))}")


def _convert_memos(exhibit: Exhibit, language: str) -> bool:
    """Whether all could be converted."""
    all_converted = True
    for memo in recordings.unplayable_files(exhibit, language):
        try:
            recording, original = convert_memo(exhibit.root, memo)
            print(f"Wrote {recording}, and moved the original to {original}")
        except UnusableMemo as fault:
            print(f"{memo} {fault}", file=sys.stderr)
            all_converted = False
    return all_converted


def _note_recordings(exhibit: Exhibit, language: str) -> None:
    recorded = recordings.recordings(exhibit, language)
    new = [recording for recording in recorded if recording.wording and recording.noted is None]
    for recording in new:
        recording.note.write_text(f"{recording.wording}\n", encoding="utf-8")
        print(f"Wrote {recording.note}")
    if not new:
        print(f"{language}: there are no new recordings in {recordings.FOLDER}/{language}.")
