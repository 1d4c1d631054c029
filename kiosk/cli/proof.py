"""kiosk proof"""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PIL import Image

from kiosk.authoring.proof.checks import Flaw, flaws, missing_texts, small_fossil
from kiosk.cli.console.offscreen import add_size, open_offscreen
from kiosk.cli.console.options import add_exhibit, chosen_language, open_exhibit
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import has_errors
from kiosk.layout.lettering import open_typesetter
from kiosk.layout.marks import Mark
from kiosk.store.checks.pictures import picture_problems
from kiosk.store.templates import render
from kiosk.visit.state import Access


@frozen
class Shot:
    """One screen's picture, with its texts and the flaws found in it."""

    file: str
    name: str
    language: str
    texts: tuple[str, ...]
    flaws: tuple[Flaw, ...]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="where the pictures go")
    add_size(parser)
    parser.add_argument(
        "--language",
        action="append",
        default=[],
        metavar="CODE",
        help="this language; may be repeated (default: all)",
    )
    parser.add_argument(
        "--text-scale", type=_text_scale, default=1.0, metavar="N", help="from 1 to 2, or 100 to 200"
    )
    parser.add_argument("--high-contrast", action="store_true", help="as with that access setting on")
    parser.add_argument("--low-reach", action="store_true", help="as with that access setting on")
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="WORD",
        help="just the screens whose names hold this; may be repeated",
    )


def _text_scale(written: str) -> float:
    scale = float(written.removesuffix("%"))
    if scale >= 100:
        scale /= 100
    if not 1 <= scale <= 2:
        raise argparse.ArgumentTypeError("write a number from 1 to 2, or from 100 to 200")
    return scale


def run(arguments: argparse.Namespace) -> int:
    exhibit = open_exhibit(arguments)
    problems = picture_problems(exhibit)
    if has_errors(problems):
        print(*problems, sep="\n")
        return 1
    asked = [chosen_language(exhibit, code) for code in dict.fromkeys(arguments.language)]
    languages = asked or exhibit.settings.languages
    out: Path = arguments.out
    out.mkdir(parents=True, exist_ok=True)

    shots = []
    saving: Future[None] | None = None
    # One picture is saved while the next is drawn.
    with ThreadPoolExecutor(1) as writer:
        for shot, picture in _shots(exhibit, languages, arguments):
            shots.append(shot)
            for flaw in shot.flaws:
                print(f"{shot.file}: {flaw}")
            if saving:
                saving.result()
            saving = writer.submit(picture.save, out / shot.file, compress_level=1)
    if saving is None:
        words = " or ".join(f'"{word}"' for word in arguments.only)
        raise UserError(f"no screen has {words} in its name. Try a story id, or a page such as verdict.")
    saving.result()

    width, height = arguments.size
    conditions = f"{width}x{height}, text at {arguments.text_scale:.0%}"
    index = render("contact_sheet.html", title=exhibit.settings.title, conditions=conditions, shots=shots)
    (out / "index.html").write_text(index, encoding="utf-8")
    flawed = len([shot for shot in shots if shot.flaws])
    print(f"{len(shots)} screens drawn, {flawed} with flaws. Open {out / 'index.html'}")
    return 1 if flawed else 0


def _shots(
    exhibit: Exhibit, languages: Sequence[str], arguments: argparse.Namespace
) -> Iterator[tuple[Shot, Image.Image]]:
    display = open_offscreen(arguments.size)

    from kiosk.authoring.proof.screenshots import screenshots

    access = Access(arguments.text_scale, arguments.high_contrast, low_reach=arguments.low_reach)
    typesetter = open_typesetter(exhibit.settings.theme.fonts)
    cache = arguments.state / "cache"
    page_marks: list[Mark] = []
    for language in languages:
        posed = screenshots(exhibit, language, access, display, typesetter, cache, arguments.only)
        for number, (name, screen) in enumerate(posed, 1):
            picture = display.photograph()
            marks = [*screen.pins, *screen.sheet.marks]
            shot_flaws = flaws(marks, screen.context, picture)
            shot_flaws += small_fossil(screen.page, screen.sheet.window, screen.context)

            # A page's texts may be spread over its leaves.
            if screen.leaf == 0:
                page_marks = []
            page_marks += marks
            if screen.leaf + 1 == screen.sheet.leaves:
                shot_flaws += missing_texts(screen.page, page_marks, bool(screen.sheet.window))

            file = f"{language}-{number:03}-{name}.png"
            yield Shot(file, name, language, screen.page.texts, tuple(shot_flaws)), picture
