"""kiosk doctor"""

import argparse
import json
from dataclasses import asdict
from pathlib import Path

from kiosk.station.device.health.checks import as_text
from kiosk.station.device.health.status import SERVICE_FOLDER, read_status, runtime_folder
from kiosk.station.device.settings.file import read_settings
from kiosk.station.device.settings.model import find_settings
from kiosk.station.runtime.diagnostics import make_doctor
from kiosk.store.checks.full import check_fully

FORMAT = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", type=Path, metavar="FILE", help="the device's settings")
    parser.add_argument("--json", action="store_true", help="write JSON")


def run(arguments: argparse.Namespace) -> int:
    state = arguments.state
    settings_file = arguments.config or find_settings(state)
    doctor = make_doctor(state, settings_file, check_fully)
    running = None
    for folder in (SERVICE_FOLDER, runtime_folder(state)):
        status = read_status(folder)
        if status and doctor.is_current(status):
            running = status
            break
    findings = doctor.findings(running)
    settings, _ = read_settings(settings_file, state)
    name = settings.called
    faults = [finding.status for finding in findings].count("fault")
    if arguments.json:
        print(json.dumps({"format": FORMAT, "name": name, "checks": list(map(asdict, findings))}, indent=2))
    else:
        noun = "fault" if faults == 1 else "faults"
        print(f"{as_text(findings)}\n\n{name}: {faults or 'no'} {noun}.")
    return 1 if faults else 0
