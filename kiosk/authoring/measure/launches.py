"""The whole program from outside, on a virtual X screen, turn about with a browser showing one picture."""

import json
import mmap
import os
import shutil
import signal
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kiosk.authoring.measure.processes import cpu_seconds, pss_mib
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.model import Exhibit
from kiosk.layout.pictures.opening import open_upright

_PATIENCE_SECONDS = 60
_STILL_SECONDS = 10
_BROWSER = (
    "--kiosk --no-first-run --disable-background-networking --disable-component-update --disable-sync "
    "--disable-quic --window-position=0,0"
)


class VirtualScreen:
    """An X server whose pixels can be read directly."""

    def __init__(self, number: str, size: tuple[int, int], pixels: mmap.mmap) -> None:
        self.size = size
        self._pixels = pixels
        self.environment = {**os.environ, "DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        # An installed kiosk has its bytecode, so the first round must be able to write it.
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)

    def pixel(self, x: float, y: float) -> bytes:
        width, height = self.size
        start = len(self._pixels) - 4 * (width * (height - int(y)) - int(x))
        return self._pixels[start : start + 3]

    def shows_fossil(self) -> bool:
        """Several warm colours: not an empty window, a white one, or the flat rock that awaits a picture."""
        width, height = self.size
        colours = {self.pixel(width * (0.55 + step / 50), height * 0.4) for step in range(12)}
        return sum(red > 50 and red > blue + 4 for blue, _, red in colours) >= 3

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)


@contextmanager
def _running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, process_group=0, **options) as process:
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def _screen(size: tuple[int, int], scratch: Path) -> Iterator[VirtualScreen]:
    reader, writer = os.pipe()
    shape = f"{size[0]}x{size[1]}x24"
    command = [*f"Xvfb -displayfd {writer} -screen 0 {shape} -nolisten tcp -fbdir".split(), str(scratch)]
    with _running(command, pass_fds=[writer]), os.fdopen(reader) as announcement:
        os.close(writer)
        number = announcement.readline().strip()
        with (scratch / "Xvfb_screen0").open("rb") as file:
            yield VirtualScreen(number, size, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def _seconds_until(condition: Callable[[], object]) -> float:
    began = time.perf_counter()
    while not condition():
        if time.perf_counter() - began > _PATIENCE_SECONDS:
            raise UserError("the screen did not change within a minute.")
        time.sleep(0.002)
    return time.perf_counter() - began


def measure_launches(
    exhibit: Exhibit, size: tuple[int, int], scratch: Path, rounds: int
) -> dict[str, dict[str, float]]:
    """Medians. The first round only warms the caches."""
    if rounds <= 0:
        return {}
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        raise UserError("launches are measured under Xvfb. Install xvfb and xdotool, or pass --rounds 0.")
    programs = {"kiosk": _kiosk}
    if shutil.which("chromium"):
        programs["chromium"] = _browser
    runs: dict[str, list[dict[str, float]]] = defaultdict(list)
    for _ in range(1 + rounds):
        for name, program in programs.items():
            with _screen(size, scratch) as screen:
                runs[name].append(program(exhibit, screen, scratch))
    return {name: _medians(runs[name][1:]) for name in programs}


def _medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {figure: statistics.median(run[figure] for run in runs) for figure in runs[0]}


def _browser(exhibit: Exhibit, screen: VirtualScreen, scratch: Path) -> dict[str, float]:
    picture = open_upright(next(iter(exhibit.stories.values())).fossil.picture).convert("RGB")
    picture.resize(screen.size).save(scratch / "picture.jpg", quality=90)
    (scratch / "page.html").write_text('<body style="margin:0;background:#000"><img src="picture.jpg">')
    command = ["chromium", *_BROWSER.split(), f"--user-data-dir={scratch / 'browser'}"]
    command += [f"--window-size={screen.size[0]},{screen.size[1]}"]
    if os.geteuid() == 0:
        command.append("--no-sandbox")
    with _running([*command, (scratch / "page.html").as_uri()], env=screen.environment) as process:
        launch = _seconds_until(screen.shows_fossil)
        time.sleep(5)
        return {"launch_s": launch, "pss_mib": pss_mib(process.pid)}


class _Mouse:
    """Clicks the controls that a kiosk's trace lists, and notes the kiosk's memory after each click."""

    def __init__(self, screen: VirtualScreen, trace: Path, pid: int) -> None:
        self._screen = screen
        self._trace = trace
        self._pid = pid
        self.pss_after_clicks: list[float] = []

    def traced(self) -> list[str]:
        """A line for each screen so far."""
        return self._trace.read_text(encoding="utf-8").split("\n")[:-1]

    def page(self) -> Any:
        return json.loads(self.traced()[-1])

    def controls(self) -> dict[str, list[int]]:
        return {control["id"]: control["rect"] for control in self.page()["controls"]}

    def click(self, start: str) -> bool:
        """The first control whose id starts so, if there is one. A $ stands for the end of the id."""
        rects = [rect for name, rect in self.controls().items() if f"{name}$".startswith(start)]
        if not rects:
            return False
        x, y, width, height = rects[0]
        screens_before = len(self.traced())
        self._screen.xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)
        _seconds_until(lambda: len(self.traced()) > screens_before)
        self.pss_after_clicks.append(pss_mib(self._pid))
        return True


def _kiosk(exhibit: Exhibit, screen: VirtualScreen, scratch: Path) -> dict[str, float]:
    trace = scratch / "trace.jsonl"
    trace.write_text("")
    command = [sys.executable, "-m", "kiosk", "run", f"--state={scratch}", f"--trace={trace}"]
    with _running([*command, str(exhibit.root)], env=screen.environment) as process:
        launch = _seconds_until(screen.shows_fossil)
        mouse = _Mouse(screen, trace, process.pid)
        _seconds_until(mouse.traced)
        _play_to_the_reply(mouse)
        time.sleep(3)
        used = cpu_seconds(process.pid)
        time.sleep(_STILL_SECONDS)
        still_percent = (cpu_seconds(process.pid) - used) / _STILL_SECONDS * 100
        memory = pss_mib(process.pid)
        touch_seconds = _seconds_to_answer(screen, mouse.controls()["next"])
    return {
        "launch_s": launch,
        "pss_mib": memory,
        "peak_pss_mib": max(mouse.pss_after_clicks),
        "still_cpu_percent": still_percent,
        "first_touch_ms": touch_seconds * 1000,
    }


def _play_to_the_reply(mouse: _Mouse) -> None:
    mouse.click("start")
    while not mouse.click("hypothesis:"):
        mouse.click("next$")
    if mouse.click("replay:"):
        time.sleep(3)
        mouse.click("next$")
    mouse.click("next$")
    while not mouse.click("look-closer"):
        mouse.click("problem:")
        mouse.click("next$")
    for tool in ("tool:light", "tool:who", "tool:flesh"):
        mouse.click(tool)
    while not mouse.click("hypothesis:"):
        mouse.click("next$")
    while mouse.page()["step"] != "reply":
        mouse.click("next$")


def _seconds_to_answer(screen: VirtualScreen, button: list[int]) -> float:
    """From a press on it until its pixels change."""
    x, y, width, height = button
    spot = (x + width // 2, y + height // 8)
    before = screen.pixel(*spot)
    screen.xdotool("mousemove", *spot)
    time.sleep(1)
    with _running(["xdotool", "mousedown", "1", "sleep", "9"], env=screen.environment):
        return _seconds_until(lambda: screen.pixel(*spot) != before)
