"""kiosk settings"""

import argparse
import getpass
import sys
from pathlib import Path

from kiosk.cli.console.options import language_code
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.problems import has_errors
from kiosk.station.device.settings.file import LAST_GOOD, read_settings
from kiosk.station.device.settings.model import FILE_NAME, LONGEST_PIN, PIN, SHORTEST_PIN, find_settings
from kiosk.station.device.settings.pin import write_pin


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the device's settings")
    jobs = parser.add_mutually_exclusive_group()
    jobs.add_argument("--set-pin", action="store_true", help="ask for a staff PIN, or read it from a pipe")
    jobs.add_argument("--clear-pin", action="store_true", help="switch the staff screen and USB updates off")
    jobs.add_argument(
        "--translate", type=language_code, metavar="CODE", help="write the staff screen's words, to translate"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.translate:
        return _start_translation(arguments.translate, arguments.state)
    path: Path | None = arguments.config or find_settings(arguments.state)
    if arguments.set_pin or arguments.clear_pin:
        pin = _ask_for_pin() if arguments.set_pin else ""
        _change_pin(pin, path or arguments.state / FILE_NAME, arguments.state)
        return 0
    if path is None:
        print(f"There is no {arguments.state / FILE_NAME}, so every setting has its default.")
        return 0
    _, problems = read_settings(path, arguments.state)
    print("\n".join(map(str, problems)) or f"{path} has no problems.")
    return int(has_errors(problems))


def _change_pin(pin: str, path: Path, state: Path) -> None:
    if not write_pin(path, pin):
        raise UserError(f"{path} cannot take a PIN as it stands. Run kiosk settings, and mend it first.")
    # A slip made later must not bring the old PIN back.
    copy = state / LAST_GOOD
    if copy.exists() and not write_pin(copy, pin):
        copy.unlink()
    change = "set" if pin else "cleared"
    print(f"The PIN is {change} in {path}. Restart the kiosk to use it.")


def _start_translation(code: str, state: Path) -> int:
    from kiosk.station.staff.translations import to_translate, translated

    out = Path(f"kiosk-staff-{code}.yaml")
    if out.exists():
        raise UserError(f"{out} is already there, and may hold a translator's work. Rename it first.")
    write_file(out, to_translate(code, translated(code, state)[0]).encode())
    print(f"Wrote {out}. Translate it, and copy it to the boot partition of the kiosk's card.")
    return 0


def _ask_for_pin() -> str:
    """Never an argument, which the shell's history and the process list would show."""
    if sys.stdin.isatty():
        pin = getpass.getpass("New PIN: ")
        if pin != getpass.getpass("Again: "):
            raise UserError("the two PINs differ. Try again.")
    else:
        pin = sys.stdin.readline().strip()
    if not PIN.fullmatch(pin):
        raise UserError(f"that cannot be a PIN. Give {SHORTEST_PIN} to {LONGEST_PIN} digits.")
    return pin
