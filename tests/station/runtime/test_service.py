"""The real process, started as systemd starts it, with the test in systemd's place."""

import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from kiosk.cli import main

# Ends the kiosk if it reaches for a network, and tells how it asked for frames to be swapped.
WATCHED = """
import os, socket, sys
def watch(event, arguments):
    if event == "socket.getaddrinfo" or (event == "socket.__new__" and arguments[1] != socket.AF_UNIX):
        os._exit(99)
sys.addaudithook(watch)
from kiosk.cli import main
status = main()
from kivy.config import Config
assert not {"asyncio", "kivy.uix.widget"} & set(sys.modules)
print("vsync", Config.get("graphics", "vsync"))
sys.exit(status)
"""
SUPERVISED = {"NOTIFY_SOCKET": "notify", "WATCHDOG_USEC": "400000", "SDL_AUDIODRIVER": "dummy"}


@pytest.fixture
def service(window, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    @contextmanager
    def start(*words, driver="offscreen"):
        command = [sys.executable, "-c", WATCHED, "run", *words, "--size", "800x480", "--trace", "trace"]
        environment = os.environ | SUPERVISED | {"SDL_VIDEODRIVER": driver, "RUNTIME_DIRECTORY": "run"}
        with subprocess.Popen([*command, "--usb", "usb"], env=environment, stdout=subprocess.PIPE) as running:
            try:
                yield running
            finally:
                running.kill()

    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as start.systemd:
        start.systemd.bind("notify")
        start.systemd.settimeout(90)
        yield start


def attract_page(running, trace, title):
    deadline = time.monotonic() + 90
    while time.monotonic() < deadline and running.poll() is None:
        for line in map(json.loads, trace.read_text().split("\n")[:-1] if trace.exists() else ()):
            if line["texts"][0] == title:
                return line
        time.sleep(0.05)
    raise AssertionError(f"{title} never showed; the exit status is {running.returncode}")


def test_it_falls_back_past_damage_pings_and_leaves_its_stacks_when_aborted(service, small_exhibit, tmp_path):
    settings, state = small_exhibit / "content/exhibit.yaml", tmp_path / "state"
    for title in ("Whole", "Rotted", "Emptied"):
        settings.write_text(f"format: 1\ntitle: {title}\nstories: [duel]\n")
        assert main(["install", str(small_exhibit), "--state", str(state)]) == 0
    (state / "releases/3/content/exhibit.yaml").write_text("")
    (state / "releases/3/exhibit.copy").unlink()
    os.truncate(state / "releases/2/media/fossil.jpg", 3000)
    with service("--state", "state") as running:
        assert [service.systemd.recv(99) for _ in range(3)] == [b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"]
        attract_page(running, tmp_path / "trace", "Whole")
        running.send_signal(signal.SIGABRT)
        running.wait()
    log = (state / "logs/kiosk.log").read_text()
    assert "release 3 cannot be shown" in log and "release 2 is damaged (media/fossil.jpg)" in log
    assert "kiosk/cli/run.py" in (state / "logs/crash.log").read_text()


def test_with_no_network_no_data_partition_and_faulty_settings_it_still_shows(
    service, small_exhibit, tmp_path
):
    (tmp_path / "unmounted").touch()
    (tmp_path / "settings.yaml").write_text("rotation: 90\nsound_device: 3\n")
    with service(str(small_exhibit), "--state", "unmounted/state", "--config", "settings.yaml") as running:
        _, _, width, height = attract_page(running, tmp_path / "trace", "Small exhibit")["controls"][0][
            "rect"
        ]
        assert height > width
        running.terminate()
        # Unsynchronised flips garble the picture on a Pi 4, and fail on a Pi 5.
        assert (running.communicate()[0], running.returncode) == (b"vsync 1\n", 0)


def test_without_a_monitor_it_never_reports_ready_and_says_so_once(service, small_exhibit, tmp_path):
    for _ in range(2):
        with service(str(small_exhibit), "--state", "state", driver="no-such-driver") as running:
            assert (running.wait(), service.systemd.recv(99)) == (1, b"STOPPING=1")
    assert (tmp_path / "state/logs/kiosk.log").read_text().count("nobody could see the kiosk") == 1
