"""A kiosk years on: more stories, and a long history of visits."""

import datetime
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from itertools import cycle, islice, product
from pathlib import Path
from typing import get_args

import yaml

from kiosk.authoring.measure.processes import children_cpu_seconds
from kiosk.exhibit.folder import copy_exhibit
from kiosk.exhibit.load import SETTINGS_FILE, STORIES, TRANSLATIONS
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.story import TOOLS, Story
from kiosk.store.usage import database
from kiosk.store.usage.counters import Measure, counted
from kiosk.store.usage.store import UsageStore
from kiosk.visit import events
from kiosk.visit.names import STORY_PAGES

YEARS = 5
_DAYS_A_WRITE = 73
_OPENING_HOURS = range(9, 17)
_TALLIES = 200
# A process's own record of its peak, since the one that its parent is given includes the parent's.
_REPORT = "import sys, kiosk.cli; assert not kiosk.cli.main(); print(open('/proc/self/status').read())"


def repeat_stories(exhibit: Exhibit, count: int, folder: Path) -> None:
    """Writes a copy of a tidily written exhibit, with its stories and their translations repeated."""
    copy_exhibit(exhibit.root, folder)
    originals = islice(cycle(exhibit.stories), count)
    copies = {f"{name}-{number}": name for number, name in enumerate(originals, 1)}
    for copy, name in copies.items():
        shutil.copy(folder / STORIES / f"{name}.yaml", folder / STORIES / f"{copy}.yaml")
    for file in (folder / TRANSLATIONS).glob("*.yaml"):
        entries = re.split(r"^(?=\S)", file.read_text(encoding="utf-8") + "\n", flags=re.MULTILINE)
        kept = [entry for entry in entries if entry.partition(".")[0] not in exhibit.stories]
        for (copy, name), entry in product(copies.items(), entries):
            if entry.startswith(f"{name}."):
                kept.append(copy + entry.removeprefix(name))
        file.write_text("".join(kept), encoding="utf-8")
    settings = yaml.load((folder / SETTINGS_FILE).read_bytes(), yaml.BaseLoader)
    (folder / SETTINGS_FILE).write_text(yaml.safe_dump({**settings, "stories": list(copies)}))


def measure_history(exhibit: Exhibit, scratch: Path) -> dict[str, dict[str, float]]:
    """Opening the usage store, the verdict page's question to it, and `kiosk report`."""
    figures = {}
    for name, days in (("no history", 0), (f"{YEARS} years", YEARS * 365)):
        state = scratch / name
        file = state / database.FILE_NAME
        _write_history(file, _full_day(exhibit), days)
        yesterday = str(datetime.date.today() - datetime.timedelta(1))
        seconds, mib = _report(state)
        day_seconds, _ = _report(state, "--from", yesterday, "--to", yesterday)
        open_seconds, tally_seconds = _time_store(state, next(iter(exhibit.stories)))
        figures[name] = {
            "database_mib": file.stat().st_size / 2**20,
            "open_ms": open_seconds * 1000,
            "tally_ms": tally_seconds * 1000,
            "report_s": seconds,
            "report_mib": mib,
            "day_report_s": day_seconds,
        }
    return figures


def _write_history(file: Path, daily: Counter[Measure], days: int) -> None:
    today = datetime.date.today()
    for ago in range(days, 0, -_DAYS_A_WRITE):
        dates = [str(today - datetime.timedelta(ago - day)) for day in range(_DAYS_A_WRITE)]
        database.add(file, {(date, measure): daily[measure] for date, measure in product(dates, daily)})
    database.create(file)


def _time_store(state: Path, story: str) -> tuple[float, float]:
    """Seconds to open it, and the median for a tally."""
    tally_seconds = []
    began = time.perf_counter()
    with closing(UsageStore(state)) as store:
        open_seconds = time.perf_counter() - began
        for _ in range(_TALLIES):
            began = time.perf_counter()
            store.tally(story)
            tally_seconds.append(time.perf_counter() - began)
    return open_seconds, statistics.median(tally_seconds)


def _report(state: Path, *options: str) -> tuple[float, float]:
    """The command's processor time from start to exit, and its peak resident memory in MiB."""
    before = children_cpu_seconds()
    output = subprocess.check_output([sys.executable, "-c", _REPORT, "report", "--state", state, *options])
    seconds = children_cpu_seconds() - before
    peak_kib = int(output.partition(b"VmHWM:")[2].split()[0])
    return seconds, peak_kib / 1024


def _full_day(exhibit: Exhibit) -> Counter[Measure]:
    """Every answer, hint, tool and chapter of every story, in each of eight opening hours."""
    sent: list[events.Event] = [events.VisitStarted()]
    for name, story in exhibit.stories.items():
        sent += _story_events(name, story)
    day = Counter[Measure]()
    for event, hour in product(sent, _OPENING_HOURS):
        day.update(counted(event, hour))
    return day


def _story_events(name: str, story: Story) -> Iterator[events.Event]:
    ideas = tuple(story.hypotheses)
    favoured = story.verdict.favours
    yield events.StoryOpened(name)
    for tool in TOOLS:
        yield events.ToolUsed(name, tool)
    yield events.GroupDecided(name, Counter(ideas), Counter(ideas), favoured)
    for page in STORY_PAGES:
        yield events.StoryReached(name, page)
    for chapter in story.chapters:
        yield events.ChapterOpened(name, chapter)
    yield events.VisitEnded(120, "verdict", name, "en")
    for clue in story.clues:
        yield events.ClueOpened(name, clue)
        yield events.ClueSkipped(name, clue)
        yield events.HintShown(name, clue)
        if clue in story.tested:
            for answer in get_args(events.Answer):
                yield events.ClueTested(name, clue, story.tested[clue], answer, story.our_answer(clue))
    for first, final, grounds in product(ideas, ideas, get_args(events.Grounds)):
        yield events.Guessed(name, first)
        yield events.Decided(name, first, final, favoured, grounds)
