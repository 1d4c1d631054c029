"""kiosk run"""

import argparse
import logging
import os
import sys
from contextlib import closing
from pathlib import Path

from kiosk.cli.console.options import add_exhibit, screen_size
from kiosk.exhibit.errors import UserError
from kiosk.station.device.logs import logging_to
from kiosk.station.device.memory import tune_allocator
from kiosk.station.device.watchdog import Watchdog

STICKS = Path("/media/fight-fossil-kiosk")

log = logging.getLogger(__name__)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument("--windowed", action="store_true", help="in a window, not full screen")
    parser.add_argument(
        "--size", type=screen_size, metavar="WxH", help="the size in pixels (default: the screen's)"
    )
    parser.add_argument(
        "--config",
        type=Path,
        metavar="FILE",
        help="the device's settings (default: settings.yaml in the state folder)",
    )
    parser.add_argument(
        "--trace", type=Path, metavar="FILE", help="append each screen here as a line of JSON"
    )
    parser.add_argument(
        "--usb",
        type=Path,
        default=STICKS,
        metavar="DIR",
        help="the folder in which USB sticks are mounted (default: %(default)s)",
    )
    parser.add_argument(
        "--boot",
        type=Path,
        metavar="DIR",
        help="take new settings and packs from here (default: /boot/firmware, for the installed service)",
    )


def run(arguments: argparse.Namespace) -> int:
    tune_allocator()
    watchdog = Watchdog(os.environ)
    with logging_to(arguments.state) as log_file, closing(watchdog):
        try:
            from kiosk.station.runtime.startup import run_station

            restarting = run_station(arguments, watchdog, log_file)
        except Exception as fault:
            # Until its monitor is switched on, a kiosk is started afresh every few seconds.
            if not log_file.ends_with(f"stopping: {fault}"):
                log.info("stopping: %s", fault, exc_info=not isinstance(fault, UserError))
            raise
        log.info("restarting" if restarting else "stopped")
    if restarting and not watchdog.supervised:
        os.execv(sys.executable, sys.orig_argv)
    return 0
