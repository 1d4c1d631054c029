"""Visits along the calendar and round the clock, in as many columns as a chart can hold."""

import datetime
from collections import Counter
from itertools import chain

from kiosk.exhibit.frozen import frozen
from kiosk.store.usage.clock import EARLIEST
from kiosk.store.usage.summary import Summary

_MOST_COLUMNS = 100
_LONGEST_CLOSURE_DAYS = 366
# Each period's length in days, its label, and its label on the axis.
_PERIODS = {
    "day": (1, "{0:%a} {0.day} {0:%b %Y}", "{0.day} {0:%b}"),
    "week": (7, "From {0.day} {0:%b %Y}", "{0.day} {0:%b %y}"),
    "month": (31, "{0:%B %Y}", "{0:%b %Y}"),
    "year": (366, "{0.year}", "{0.year}"),
}


@frozen
class ChartColumn:
    """The visits of one period."""

    label: str
    count: int
    # The part of the count that comes from a doubtful clock.
    doubtful: int = 0
    # Its label on the axis, where there is less room.
    short: str = ""
    after_gap: bool = False


def axis_top(count: int) -> int:
    """A round number, no less than the count, whose half is whole too."""
    unit: int = 10 ** (len(str(count)) - 1)
    tops = (unit * tenths // 10 for tenths in (10, 12, 16, 20, 30, 40, 50, 60, 80, 100))
    return next(top for top in tops if top >= count and top % 2 == 0)


def runs_of_days(summary: Summary) -> list[list[datetime.date]]:
    """The days in order, split at long gaps, without those of a clock that was reset or jumped ahead."""
    runs: list[list[datetime.date]] = []
    for day in sorted(day for day in map(datetime.date.fromisoformat, summary.days) if day >= EARLIEST):
        if runs and (day - runs[-1][-1]).days <= _MOST_COLUMNS:
            runs[-1].append(day)
        elif runs and day > datetime.date.today() and (day - runs[-1][-1]).days > _LONGEST_CLOSURE_DAYS:
            break
        else:
            runs.append([day])
    return runs


def off_the_calendar(summary: Summary) -> dict[str, int]:
    charted = {str(day) for run in runs_of_days(summary) for day in run}
    return {day: visits for day, visits in summary.days.items() if visits and day not in charted}


def by_calendar(summary: Summary) -> tuple[str, list[ChartColumn]]:
    """The period chosen and a column for each. Quiet ones are included, but a long gap is closed up."""
    runs = [
        [run[0] + datetime.timedelta(offset) for offset in range((run[-1] - run[0]).days + 1)]
        for run in runs_of_days(summary)
    ]
    span = sum(map(len, runs))
    period = next((name for name, (length, *_) in _PERIODS.items() if span <= length * _MOST_COLUMNS), "year")
    visits = Counter[datetime.date]()
    doubtful = Counter[datetime.date]()
    for day in chain(*runs):
        visits[_start(period, day)] += summary.days[str(day)]
        doubtful[_start(period, day)] += summary.doubtful_days[str(day)]
    _, label, short = _PERIODS[period]
    resumed = {_start(period, run[0]) for run in runs[1:]}
    return period, [
        ChartColumn(label.format(at), count, doubtful[at], short.format(at), at in resumed)
        for at, count in visits.items()
    ]


def by_hour(summary: Summary) -> list[ChartColumn]:
    busy = [hour for hour in range(24) if summary.hours[f"{hour:02}"]]
    hours = range(min([9, *busy]), max([17, *busy]) + 1)
    return [ChartColumn(f"{hour:02}:00", summary.hours[f"{hour:02}"]) for hour in hours]


def _start(period: str, day: datetime.date) -> datetime.date:
    if period == "week":
        return day - datetime.timedelta(day.weekday())
    if period == "day":
        return day
    if period == "month":
        return day.replace(day=1)
    return day.replace(day=1, month=1)
