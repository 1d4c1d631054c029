"""kiosk preview"""

import argparse
import signal
import time
from functools import partial
from pathlib import Path

from kiosk.authoring.preview.stops import Stop, stops_of
from kiosk.authoring.preview.watching import SETTLE_SECONDS, Watcher
from kiosk.authoring.scaffold.schema import refresh_schemas
from kiosk.cli.console.options import add_exhibit, chosen_language, exhibit_root, screen_size
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import suggest
from kiosk.store.checks.full import RepeatedChecks
from kiosk.store.releases.store import is_editable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument("--story", metavar="ID", help="start in this story")
    parser.add_argument("--page", metavar="NAME", help="start on this page, such as investigate or verdict")
    parser.add_argument("--language", metavar="CODE", help="start in this language")
    parser.add_argument(
        "--size", type=screen_size, default=(1920, 1080), metavar="WxH", help="the kiosk's screen"
    )
    parser.add_argument("--window", type=screen_size, metavar="WxH", help="the window's own size")


def run(arguments: argparse.Namespace) -> int:
    root = exhibit_root(arguments)
    if not root.is_dir():
        raise UserError(f"there is no folder {root}. Check its name, or start it with kiosk new.")
    if is_editable(root, arguments.state):
        refresh_schemas(root)
    watcher = Watcher(root)
    read = partial(_read_and_report, root, RepeatedChecks())
    exhibit = read(True)
    while exhibit is None:
        time.sleep(SETTLE_SECONDS)
        if watcher.change(time.monotonic()):
            exhibit = read(True)
    first_stop = _first_stop(exhibit, arguments)
    language = chosen_language(exhibit, arguments.language)

    from kiosk.authoring.preview.window import StaffWindow
    from kiosk.screen.backend.window import NoDisplay

    try:
        window = StaffWindow(exhibit, arguments.state / "cache", arguments.size, arguments.window)
    except NoDisplay as fault:
        raise UserError(f"{fault}. To see the pages without one: kiosk proof --out DIR") from None
    window.go(first_stop, language)
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: window.stop_following())
    window.follow(watcher, read)
    return 0


def _read_and_report(root: Path, checks: RepeatedChecks, media_changed: bool) -> Exhibit | None:
    loaded = checks.check(root, media_changed)
    print(time.strftime("Read at %H:%M:%S."))
    print("\n".join(map(str, loaded.problems)) or "No problems found.", flush=True)
    if loaded.exhibit is None:
        print("The preview shows this version once its errors are mended and saved.", flush=True)
    return loaded.exhibit


def _first_stop(exhibit: Exhibit, arguments: argparse.Namespace) -> Stop:
    story = arguments.story and arguments.story.lower()
    if story and story not in exhibit.stories:
        raise UserError(f'this exhibit has no story "{story}". {suggest(story, exhibit.stories)}')
    stops = [stop for stop in stops_of(exhibit) if not story or stop.story == story]
    page = arguments.page or ""
    for stop in stops:
        if stop.page.startswith(page.lower()):
            return stop
    pages = dict.fromkeys(stop.page for stop in stops)
    raise UserError(f'there is no page "{page}". {suggest(page, pages)}')
