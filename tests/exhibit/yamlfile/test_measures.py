"""Lengths and times as people type them."""

from pathlib import Path

import pytest

from kiosk.exhibit.model import Settings
from kiosk.exhibit.story import Caption, Specimen
from kiosk.exhibit.yamlfile.document import parse
from kiosk.exhibit.yamlfile.reading import Reading, fields_of

LENGTH = fields_of(Specimen)["length_metres"].kind
MOMENT = fields_of(Caption)["at"].kind
IDLE = fields_of(Settings)["idle_seconds"].kind


def read(kind, line):
    """The number, or else the message."""
    reading = Reading(Path(), "", [])
    number = kind.read(parse(f"field: {line}").top.value[0][1], "field", reading)
    return reading.problems[0].message if reading.problems else number


@pytest.mark.parametrize(
    ("kind", "written", "expected"),
    [
        (LENGTH, "35 cm", 0.35),
        (LENGTH, "45CM", 0.45),
        (LENGTH, "45\xa0cm", 0.45),
        (LENGTH, "1200 mm", 1.2),
        (LENGTH, "1,2 meters", 1.2),
        (LENGTH, "1.250 m", 1.25),
        (LENGTH, "18 in.", 0.4572),
        (LENGTH, "6 ft", 1.8288),
        (LENGTH, "1.200 cm", '"1.200 cm" could be 1200 cm or 0.012 metres. Write one of those.'),
        (LENGTH, "1,200 mm", '"1,200 mm" could be 1200 mm or 0.0012 metres. Write one of those.'),
        (LENGTH, "5 mm", '"5 mm" does not fit. Write a number of metres from 0.01 to 60.'),
        (LENGTH, "6 ft 2 in", '"6 ft 2 in" does not fit. Write a number of metres from 0.01 to 60.'),
        (LENGTH, "4 s", '"4 s" does not fit. Write a number of metres from 0.01 to 60.'),
        (MOMENT, "0:00", 0),
        (MOMENT, "0:02", 2),
        (MOMENT, "01:30.5", 90.5),
        (MOMENT, "2,5 s", 2.5),
        (MOMENT, "1:5", '"1:5" does not fit. Write a number of seconds from 0 to 600.'),
        # The last part may be seconds, or a video's frames.
        (MOMENT, "0:02:15", '"0:02:15" does not fit. Write a number of seconds from 0 to 600.'),
        (IDLE, "2 minutes", 120),
        (IDLE, "1:30", '"1:30" does not fit. Write a number of seconds from 4 to 86400.'),
    ],
)
def test_a_measure_is_read_exactly_or_refused(kind, written, expected):
    assert read(kind, written) == expected
