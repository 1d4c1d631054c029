"""No option loses a value without a word."""

import pytest


@pytest.mark.parametrize(
    "words",
    [
        ("transcript", "--language", "es", "--language", "en"),
        ("translate", "--export", "a.csv", "--export", "b.csv"),
        ("report", "--from", "2027-01-01", "--from", "2027-02-01"),
    ],
)
def test_an_option_that_takes_one_value_refuses_two(kiosk, capsys, words):
    with pytest.raises(SystemExit, match="2"):
        kiosk(*words)
    message = (
        f"kiosk {words[0]}: error: argument {words[1]}: takes one value, and is given twice. Leave one out."
    )
    assert capsys.readouterr().err.splitlines()[-1] == message


def test_the_same_value_twice_is_taken(kiosk, small_exhibit):
    status, lines = kiosk("transcript", small_exhibit, "--language", "es", "--language=es")
    assert status == 0
    assert any("¿Qué pasó?" in line for line in lines)
