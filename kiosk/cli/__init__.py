"""The `kiosk` command. Each verb is a module with `add_arguments` and `run`, imported only when asked for."""

import argparse
import errno
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType

from kiosk.cli.console.repeats import StoreOnce
from kiosk.exhibit.errors import UserError

COMMANDS = {
    "run": "show the kiosk, full screen (the default)",
    "edit": "write and publish an exhibit in your browser",
    "new": "start an exhibit, or add a story to one",
    "preview": "show an exhibit in a window that follows each save",
    "relief": "make the lamp's layers from photographs lit from different sides",
    "check": "list every problem in an exhibit",
    "translate": "make or refresh a language file, or trade it with a spreadsheet",
    "proof": "draw every screen and check it, with no display",
    "transcript": "write out all that a visitor can read",
    "narrate": "make spoken clips of every text",
    "pack": "check an exhibit and write it as one zip",
    "install": "make a pack or a folder the current release",
    "rollback": "go back to the release before",
    "report": "sum up how visitors used the kiosk",
    "benchmark": "measure launch time, memory and frames",
    "endure": "play a year of visits and random touches, looking for leaks and faults",
    "doctor": "check a device, and say how to mend each fault",
    "settings": "check a device's settings, or set its staff PIN",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if len(words) > 2 and words[0] == "--state" and words[2] in COMMANDS:
        words.insert(0, words.pop(2))
    if words == ["--version"]:
        from importlib.metadata import version

        print(f"kiosk {version('fight-fossil-kiosk')}")
        return 0
    if not words or (words[0] not in (*COMMANDS, "-h", "--help") and _suits_run(words[0])):
        words.insert(0, "run")
    if words[0] == "run":
        # Until the first picture is up: there is no garbage to find before then.
        gc.disable()
    arguments = _parser(words[0]).parse_args(words)
    logging.basicConfig(level=logging.WARNING, format="kiosk: %(levelname)s: %(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        return int(_module(arguments.command).run(arguments))
    except UserError as error:
        print(*error.problems, f"kiosk: {error}", sep="\n", file=sys.stderr)
    except BrokenPipeError:
        sys.stdout = io.StringIO()
    except OSError as error:
        print(f"kiosk: {_explained(error)}", file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1


def _module(name: str) -> ModuleType:
    return import_module(f"kiosk.cli.{name}")


def _parser(name: str) -> argparse.ArgumentParser:
    """For that command alone. For any other word it lists them all, to help or to refuse."""
    parser = argparse.ArgumentParser(prog="kiosk", description="The Fight Fossils museum kiosk.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    if name not in COMMANDS:
        for listed, job in COMMANDS.items():
            commands.add_parser(listed, help=job)
        return parser

    command = commands.add_parser(name, description=COMMANDS[name])
    command.register("action", None, StoreOnce)
    _module(name).add_arguments(command)
    command.add_argument(
        "--state",
        type=Path,
        default=_default_state(),
        metavar="DIR",
        help="the folder for releases, usage data and caches (default: %(default)s)",
    )
    return parser


def _default_state() -> Path:
    base = os.environ.get("XDG_STATE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".local/state"
    return Path(base) / "fight-fossil-kiosk"


def _explained(error: OSError) -> str:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full. Make room and try again."
    return f"cannot use {error.filename or 'a file'}: {error.strerror}. Check the path and the disk."


def _suits_run(word: str) -> bool:
    """An option or a path. Any other word is more likely a mistyped command."""
    return word.startswith("-") or Path(word).exists() or Path(word).name != word
