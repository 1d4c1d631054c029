"""The staff screen in other languages: those that ship, and a museum's own, in the exhibit's format."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from kiosk.exhibit.problems import Problem, Spot, suggest
from kiosk.exhibit.rewording import same_wording
from kiosk.exhibit.template import gaps, is_well_formed
from kiosk.exhibit.translations import Translation, read_entries
from kiosk.exhibit.yamlfile.shipped import read_wording
from kiosk.exhibit.yamlfile.writing import scalar
from kiosk.station.device.health.wording import sentences

SHIPPED = Path(__file__).with_name("wording")
OWN = "staff-languages"


@cache
def english() -> Mapping[str, str]:
    return {**read_wording(SHIPPED / "en.yaml"), **sentences()}


def languages(state: Path) -> list[str]:
    codes = {path.stem for folder in (SHIPPED, state / OWN) for path in folder.glob("*.yaml")}
    return sorted(codes, key=lambda code: (code != "en", code))


def translated(code: str, state: Path) -> tuple[dict[str, str], list[Problem]]:
    """A museum's own words win over those that ship, and es serves es-MX."""
    texts: dict[str, str] = {}
    problems: list[Problem] = []
    for folder in (SHIPPED, state / OWN):
        for serving in dict.fromkeys((code.partition("-")[0], code)):
            path = folder / f"{serving}.yaml"
            if serving != "en" and path.is_file():
                texts |= read_translation(path, path.name, serving, problems)
    if not (texts or problems) and code.partition("-")[0] != "en":
        missing = f'The staff screen has no words in "{code}", so it is in English.'
        remedy = f"Start a translation with: kiosk settings --translate {code}"
        problems.append(Spot(f"{OWN}/{code}.yaml").warning(f"{missing} {remedy}"))
    return texts, problems


def read_translation(path: Path, name: str, code: str, problems: list[Problem]) -> dict[str, str]:
    """The texts that are safe to show."""
    texts = {}
    for key, entry in read_entries(path, name, "en", code, problems).items():
        if fault := _fault(key, entry):
            problems.append(entry.spot.warning(fault))
        else:
            texts[key] = str(entry.translated)
    return texts


def _fault(key: str, entry: Translation) -> str:
    original = english().get(key)
    if original is None:
        return f'The staff screen has no text "{key}". {suggest(key, english(), "Remove it.")}'
    if not same_wording(entry.original, original):
        return f'"{key}" is out of date, so staff see "{original}". Update both lines.'
    if not (is_well_formed(entry.translated) and gaps(entry.translated) <= gaps(original)):
        return f'The curly brackets here do not match "{original}". Copy its own.'
    return ""


def to_translate(code: str, texts: Mapping[str, str]) -> str:
    """A file for a translator, with `texts` filled in."""
    lines = [f'# The staff screen. Write each translation after "{code}:". Keep {{curly brackets}}.']
    for key, original in english().items():
        done = scalar(texts[key]) if key in texts else ""
        lines += ["", f"{key}:", f"  en: {scalar(original)}", f"  {code}: {done}".rstrip()]
    return "\n".join([*lines, ""])
