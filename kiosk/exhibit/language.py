"""An exhibit's words, numbers and dates in one language."""

import datetime
import re
import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.template import fill
from kiosk.exhibit.yamlfile.text import Text

if TYPE_CHECKING:
    from babel import Locale

# Known without Babel, which the first frame should not wait for.
_LEFT_TO_RIGHT = ("en", "es", "fr", "de", "it", "pt", "nl", "pl", "ja", "ko", "zh")


@cache
def locale_of(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    for attempt in (code, code.partition("-")[0]):
        try:
            return Locale.parse(attempt, sep="-")
        except (ValueError, UnknownLocaleError):
            continue
    return None


@cache
def is_right_to_left(code: str) -> bool:
    locale = None if code.partition("-")[0] in _LEFT_TO_RIGHT else locale_of(code)
    return locale is not None and locale.text_direction == "rtl"


def with_script(code: str) -> str:
    """The language and the script that a code implies: zh-CN is zh-Hans, and zh-TW is zh-Hant."""
    from babel.core import get_global

    language, *rest = code.split("-")
    likely = get_global("likely_subtags")
    implied = likely.get("_".join([language, *rest[:1]]), likely.get(language, ""))
    scripts = [subtag for subtag in (*rest, *implied.split("_")) if len(subtag) == 4]
    return "-".join([language, *scripts[:1]])


def capitals(text: str, code: str) -> str:
    """By the language's own rules, which str.upper does not know."""
    match code.partition("-")[0]:
        case "tr" | "az" | "crh":
            text = text.replace("i", "İ")
        case "el":
            # Capitals drop the stress mark, and mark a vowel that it kept apart from the next.
            text = unicodedata.normalize("NFD", text)
            text = re.sub("(?i)(?<=[αεου])\u0301([ιυ])(?![\u0301\u0308])", "\\1\u0308", text)
            text = re.sub("(?<=[α-ωΑ-Ω\u0308])\u0301", "", text)
        case "ka":
            return text
        case "ga":
            # A prefix stays small, as in "na hÉireann".
            return re.sub(r"\b([a-z]{1,2}(?=[A-ZÁÉÍÓÚ]))?(\w+)", lambda w: (w[1] or "") + w[2].upper(), text)
    # The capital of the sign in µm would read as an M.
    return unicodedata.normalize("NFC", "µ".join(part.upper() for part in text.split("µ")))


@lru_cache(maxsize=256)
def format_number(value: float, code: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale_of(code) or "en", numbering_system="default")


@frozen
class Language:
    exhibit: Exhibit
    code: str

    def __call__(self, text: str) -> str:
        """A text of the exhibit, translated where an up-to-date translation exists."""
        path = text.path if isinstance(text, Text) else ""
        return self.exhibit.translations.get(self.code, {}).get(path, text)

    def say(self, key: str, /, **values: str | float) -> str:
        """Built-in wording, with its gaps filled."""
        template = self(self.exhibit.texts[f"wording.{key}"])
        return fill(template, values, self.number, self._plural) if values else template

    @property
    def name(self) -> str:
        """What the language calls itself."""
        if written := self._written_name():
            return written
        locale = locale_of(self.code)
        name = (locale and locale.get_display_name()) or self.code
        return name[0].upper() + name[1:]

    def _written_name(self) -> str | None:
        """The museum's or the built-in one, unless it would mislead."""
        languages = self.exhibit.settings.languages
        texts = (
            self.exhibit.texts if self.code == languages[0] else self.exhibit.translations.get(self.code, {})
        )
        name = texts.get("wording.language_name")
        family = self.code.partition("-")[0]
        if name is None or (name == "English" and family != "en"):
            return None
        if name.spot.file.startswith("wording/"):
            # pt-BR and pt-PT share their wording, and visitors must be able to tell them apart.
            has_sibling = sum(code.partition("-")[0] == family for code in languages) > 1
            return None if has_sibling else name
        # A translator who is shown "English" may well write "Anglais".
        locale = locale_of(self.code)
        is_mistranslated = (
            locale and family != "en" and name.lower() == locale.languages.get("en", "").lower()
        )
        return None if is_mistranslated else name

    def number(self, value: float) -> str:
        return format_number(value, self.code)

    def large_number(self, value: float) -> str:
        """In words that suit the language: Chinese counts in ten thousands, not in millions."""
        from babel.numbers import format_compact_decimal

        locale = locale_of(self.code) or locale_of("en")
        for length in ("long", "short"):
            # Babel 2.17 lacks the long forms of many languages, and the short forms of a few.
            with suppress(KeyError):
                assert locale
                patterns = locale.compact_decimal_formats[length]["other"].values()
                # It counts a negative form's zeros too, which makes 66 into 6600 in Swahili.
                if not any(";" in pattern.pattern for pattern in patterns):
                    return format_compact_decimal(
                        value,
                        format_type=length,
                        locale=locale,
                        fraction_digits=2,
                        numbering_system="default",
                    )
        return self.number(value)

    def percent(self, share: float) -> str:
        from babel.numbers import format_percent

        return format_percent(share, locale=locale_of(self.code) or "en", numbering_system="default")

    def date(self, day: datetime.date) -> str:
        from babel.dates import format_date

        return format_date(day, "long", locale=locale_of(self.code) or "en")

    def _plural(self, value: float) -> str:
        locale = locale_of(self.code)
        if not locale:
            return "other"
        if value == int(value):
            value = int(value)
        return locale.plural_form(value)
