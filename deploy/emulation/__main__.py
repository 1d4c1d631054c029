"""Runs the steps that are asked for, or all of them. The PC and the card take theirs side by side."""

import argparse
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from emulation import first_start, imaging, setting_up
from emulation.arm import arm64, shaders
from emulation.card import Card
from emulation.fleet import playbook
from emulation.gallery import big_screen, cage, freeze, keys, late_screen, night, rotation, story, usb
from emulation.guest import Guest
from emulation.host import CHECKOUT, Failed, tell
from emulation.power import power_cuts

_WITH_A_PC = (
    *(setting_up.image, setting_up.install, setting_up.boot),
    *(story, rotation, usb, freeze, keys, late_screen, big_screen, power_cuts, playbook, night, cage),
    *(setting_up.no_data, setting_up.uninstall, arm64, shaders),
)
_WITH_A_CARD = (
    *(imaging.stand_in, imaging.bad_bases, imaging.card_image),
    *(first_start.first_start, first_start.set_up, first_start.card_usb),
    *(first_start.forgotten_pin, first_start.second_card, first_start.card_playbook),
)
STEPS = {step.__name__.replace("_", "-"): step for step in (setting_up.build, *_WITH_A_PC, *_WITH_A_CARD)}
QUICK = ("build", "stand-in", "card-image", "first-start", "set-up")


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="deploy/test-device",
        description="Tests the package and the image in QEMU. Once its guest is made, a step can run alone.",
        epilog="steps:\n" + "\n".join(f"  {name:15}{step.__doc__}" for name, step in STEPS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("steps", nargs="*", metavar="STEP", help="default: all")
    parser.add_argument(
        "--work", type=Path, default=CHECKOUT / "dist/test-device", metavar="DIR", help="needs 25 GB"
    )
    parser.add_argument(
        "--quick", action="store_true", help=f"use an amd64 stand-in, and by default only: {' '.join(QUICK)}"
    )
    parser.add_argument("--keep", action="store_true", help="leave the guest running for the next command")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.steps if name not in STEPS]:
        parser.error(f"there is no step {unknown[0]}. Choose from: {', '.join(STEPS)}")
    architecture = "amd64" if arguments.quick else "arm64"
    pc = Guest(arguments.work.resolve())
    card = Card(pc.work / f"card-{architecture}", architecture)
    card.work.mkdir(parents=True, exist_ok=True)
    names = arguments.steps or list(QUICK if arguments.quick else STEPS)
    tracks = {
        guest: [name for name in names if STEPS[name] in steps]
        for guest, steps in ((pc, _WITH_A_PC), (card, _WITH_A_CARD))
    }
    began, finished = time.monotonic(), list[str]()
    try:
        if "build" not in names or _run(pc, ["build"], finished):
            # Each guest keeps one core busy. Daemons, so that Ctrl-C need not wait for them.
            threads = [
                threading.Thread(target=_run, args=(*track, finished), daemon=True)
                for track in tracks.items()
            ]
            for thread in threads:
                thread.start()
            for thread in threads:
                thread.join()
    finally:
        for guest in tracks:
            if tracks[guest] and not arguments.keep:
                _switch_off(guest)
    print(f"{len(finished)} of {len(names)} steps passed in {(time.monotonic() - began) / 60:.0f} minutes.")
    return int(len(finished) < len(names))


def _run(guest: Any, names: list[str], finished: list[str]) -> bool:
    """Adds each step that passes to `finished`, and stops at one that fails."""
    for name in names:
        threading.current_thread().name, began = name, time.monotonic()
        tell(STEPS[name].__doc__)
        try:
            STEPS[name](guest)
        except (Failed, subprocess.TimeoutExpired) as failure:
            tell(f"FAILED: {failure}\nThe console and pictures are in {guest.work}.")
            with suppress(Failed, OSError):
                guest.photograph("failure")
                (guest.work / "journal.log").write_text(guest.shell("journalctl --boot"))
            return False
        tell(f"passed in {time.monotonic() - began:.0f} s")
        finished.append(name)
    return True


def _switch_off(guest: Guest) -> None:
    if guest.pid:
        with suppress(Failed):
            guest.shell("sync")
        guest.cut_power()


sys.exit(main())
