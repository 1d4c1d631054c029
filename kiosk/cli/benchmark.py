"""kiosk benchmark"""

import argparse
import json
import tempfile
from contextlib import closing
from pathlib import Path

from kiosk.authoring.measure.growth import measure_history, repeat_stories
from kiosk.authoring.measure.launches import measure_launches
from kiosk.authoring.measure.staff import measure_commands, measure_editor
from kiosk.cli.console.offscreen import add_size, open_offscreen
from kiosk.cli.console.options import add_exhibit, open_exhibit
from kiosk.layout.pictures.prepare import prepare_exhibit
from kiosk.station.device.memory import tune_allocator

_NAME_WIDTH = 12


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    add_size(parser)
    parser.add_argument("--rounds", type=int, default=5, metavar="N", help="launches to time; 0 skips them")
    parser.add_argument(
        "--stories", type=int, metavar="N", help="repeat the stories until there are this many"
    )
    parser.add_argument("--no-staff", action="store_true", help="skip the editor, check, install and pack")
    parser.add_argument("--json", action="store_true", help="write the figures as JSON")


def run(arguments: argparse.Namespace) -> int:
    tune_allocator()
    exhibit = open_exhibit(arguments)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        scratch = Path(folder)
        if arguments.stories:
            arguments.exhibit = scratch / "repeated"
            repeat_stories(exhibit, arguments.stories, arguments.exhibit)
            exhibit = open_exhibit(arguments)
        history = measure_history(exhibit, scratch)
        commands = {}
        editor = {}
        if not arguments.no_staff:
            commands = measure_commands(exhibit, scratch)
            editor = measure_editor(exhibit, scratch)
        prepare_exhibit(exhibit, scratch / "cache")
        launches = measure_launches(exhibit, arguments.size, scratch, arguments.rounds)
        display = open_offscreen(arguments.size)

        from kiosk.authoring.measure import waits
        from kiosk.authoring.measure.frames import measure_frames
        from kiosk.screen.backend.window import graphics
        from kiosk.station.runtime.app import Kiosk, Services

        with closing(Kiosk(exhibit, display, Services(scratch / "cache"))) as kiosk:
            frames = measure_frames(kiosk, display)
        display.close()
        display = open_offscreen(waits.SIZE)
        with closing(Kiosk(exhibit, display, Services(scratch / "cache"))) as kiosk:
            picture_waits = waits.measure_waits(kiosk, display)
    renderer = graphics()[1]
    tables = {
        "launches": launches,
        "frames": frames,
        "waits": picture_waits,
        "editor": editor,
        "commands": commands,
        "history": history,
    }
    if arguments.json:
        print(json.dumps({"format": 1, "renderer": renderer, **tables}, indent=2))
    else:
        print(f"Renderer: {renderer}")
        for rows in filter(None, tables.values()):
            _print_table(rows)
    return 0


def _print_table(rows: dict[str, dict[str, float]]) -> None:
    columns = next(iter(rows.values()))
    print()
    print(" " * _NAME_WIDTH + "".join(f"  {column}" for column in columns))
    for name, figures in rows.items():
        cells = (f"{figures[column]:{len(column) + 2}.4g}" for column in columns if column in figures)
        print(name.ljust(_NAME_WIDTH) + "".join(cells))
