"""Opening hours, as the clock on the gallery's wall tells them."""

import datetime
import re
from collections.abc import Mapping
from dataclasses import field
from typing import Annotated

import yaml

from kiosk.exhibit.frozen import frozen_kw_only
from kiosk.exhibit.problems import has_errors, suggest
from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import Scalar
from kiosk.exhibit.yamlfile.reading import Kind, Reading, Record

# Minutes from the day's start. One that ends after midnight runs past 1440.
Spans = tuple[tuple[int, int], ...]

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAY = 24 * 60
# A gallery may close at two in the morning, but one that opens then has mistaken the clock.
_SMALL_HOURS = range(1 * 60, 7 * 60)
_TIME = r"([01]?[0-9]|2[0-3]|24(?=[:.]00))[:.]([0-5][0-9])"
_SPAN = re.compile(rf"{_TIME}\s*(?:-|–|to)\s*{_TIME}")


def clock_time(minutes: int) -> str:
    return "24:00" if minutes == DAY else f"{minutes % DAY // 60:02}:{minutes % 60:02}"


def written(spans: Spans) -> str:
    return ", ".join(f"{clock_time(start)}-{clock_time(end)}" for start, end in spans) or "closed"


class Times(Scalar):
    def read(self, node: yaml.Node, path: str, reading: Reading) -> Spans | None:
        spans: Spans | None = super().read(node, path, reading)
        if any(start in _SMALL_HOURS or end % DAY in _SMALL_HOURS[2 * 60 :] for start, end in spans or ()):
            doubt = (
                f'"{node.value}" includes the small hours. If the afternoon is meant, write 17:00 for 5 pm.'
            )
            reading.problems.append(reading.spot(node, path).warning(doubt))
        return spans

    def convert(self, written: str, reading: Reading) -> Spans:
        if written.lower() == "closed":
            return ()
        spans = []
        for part in written.split(","):
            match = _SPAN.fullmatch(part.strip())
            start = end = 0
            if match:
                start = 60 * int(match[1]) + int(match[2])
                end = 60 * int(match[3]) + int(match[4])
            if start == end:
                raise Misread(
                    f'"{written}" is not a span of time. Write 10:00-17:00 on the 24-hour clock, or closed.'
                )
            if end < start:
                end += DAY
            spans.append((start, end))
        return tuple(spans)


class Zone(Scalar):
    def convert(self, written: str, reading: Reading) -> datetime.tzinfo:
        import zoneinfo

        try:
            return zoneinfo.ZoneInfo(written)
        except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
            remedy = suggest(written, zoneinfo.available_timezones(), "Write one such as Europe/London.")
            raise Misread(f'"{written}" is not a time zone. {remedy}') from None


class Dates(Kind):
    def read(self, node: yaml.Node, path: str, reading: Reading) -> dict[str, Spans]:
        dates = {}
        for name, key, value in reading.entries(node, path):
            # 2000 had a 29 February.
            whole = name if len(name) > len("12-25") else f"2000-{name}"
            try:
                valid = str(datetime.date.fromisoformat(whole)) == whole
            except ValueError:
                valid = False
            if not valid:
                reading.error(
                    key, path, f'"{name}" is not a date. Write 2027-03-31, or 12-25 for every year.'
                )
            dates[name] = Times().read(value, f"{path}.{name}", reading) or ()
        return dates


@frozen_kw_only
class OpeningHours:
    time_zone: Annotated[datetime.tzinfo | None, Zone(), "the gallery's, if not the system's"] = None
    every_day: Annotated[Spans | None, Times(), "the hours of any day that is not named"] = None
    monday: Annotated[Spans | None, Times(), "its hours, or closed"] = None
    tuesday: Annotated[Spans | None, Times(), "its hours, or closed"] = None
    wednesday: Annotated[Spans | None, Times(), "its hours, or closed"] = None
    thursday: Annotated[Spans | None, Times(), "its hours, or closed"] = None
    friday: Annotated[Spans | None, Times(), "its hours, or closed"] = None
    saturday: Annotated[Spans | None, Times(), "its hours, or closed"] = None
    sunday: Annotated[Spans | None, Times(), "its hours, or closed"] = None
    dates: Annotated[Mapping[str, Spans], Dates(), "holidays and late nights"] = field(default_factory=dict)

    def is_open(self, moment: datetime.datetime) -> bool:
        local = moment.astimezone(self.time_zone)
        minute = 60 * local.hour + local.minute
        today = local.date()
        return any(
            start <= minute + days_ago * DAY < end
            for days_ago in (0, 1)
            for start, end in self.spans(today - datetime.timedelta(days_ago))
        )

    def spans(self, day: datetime.date) -> Spans:
        dated = (self.dates.get(str(day)), self.dates.get(str(day)[5:]))
        choices = (*dated, getattr(self, WEEKDAYS[day.weekday()]), self.every_day)
        return next((spans for spans in choices if spans is not None), ((0, DAY),))


class Timetable(Kind):
    """With any mistake the whole of it is dropped, so that a typo never darkens an open gallery."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> OpeningHours | None:
        before = len(reading.problems)
        hours: OpeningHours = Record(OpeningHours).read(node, path, reading)
        if has_errors(reading.problems[before:]):
            return None
        unnamed = [day for day in WEEKDAYS if getattr(hours, day) is None]
        if hours.every_day is None and 0 < len(unnamed) < len(WEEKDAYS):
            reading.problems.append(
                reading.spots[path].warning(
                    f"The screen stays on all day on {', '.join(unnamed)}. "
                    f'Add "{unnamed[0]}: closed", or give the hours.'
                )
            )
        return hours
