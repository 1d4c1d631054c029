"""exhibit.yaml, field by field, and the whole exhibit once it is loaded."""

from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from typing import Annotated

from kiosk.exhibit.frozen import frozen, frozen_kw_only
from kiosk.exhibit.problems import Spot
from kiosk.exhibit.story import Story
from kiosk.exhibit.yamlfile.kinds import Colour, Format, Id, LanguageCode, MediaFile, Number, Prose, Verbatim
from kiosk.exhibit.yamlfile.measures import Metres, Seconds
from kiosk.exhibit.yamlfile.reading import Keyed, Record, Several, language_code, wording_key
from kiosk.exhibit.yamlfile.text import Text

FORMAT = 1
MOST_LOGOS = 4


@frozen_kw_only
class Colours:
    background: Annotated[str, Colour(), "the colour behind everything"] = "#0f1012"
    text: Annotated[str, Colour(), "the colour of text and main buttons"] = "#f4ecdc"
    accent: Annotated[str, Colour(), "the colour of small headings and highlights"] = "#e9b96a"


@frozen_kw_only
class Fonts:
    heading: Annotated[Path | None, MediaFile("font"), "a font file inside media, for headings"] = None
    text: Annotated[Path | None, MediaFile("font"), "a font file inside media, for all other text"] = None


@frozen_kw_only
class Theme:
    colours: Annotated[Colours, Record(Colours), "the kiosk's colours"] = field(default_factory=Colours)
    fonts: Annotated[Fonts, Record(Fonts), "the kiosk's fonts"] = field(default_factory=Fonts)
    logo: Annotated[Path | None, MediaFile(), "a picture for the attract page"] = None
    logos: Annotated[tuple[Path, ...], Several(MediaFile()), "more logos beside it, such as sponsors'"] = ()

    @property
    def all_logos(self) -> tuple[Path, ...]:
        return tuple(dict.fromkeys(logo for logo in (self.logo, *self.logos) if logo))


@frozen_kw_only
class Landmark:
    title: Annotated[str, Prose(), "what happened"]
    million_years_ago: Annotated[float, Number(0, 4600), "when it happened"]


@frozen_kw_only
class SizeGuide:
    name: Annotated[str, Prose(), "what it is, such as a child"]
    picture: Annotated[Path, MediaFile(), "its outline, cropped tight"]
    height_metres: Annotated[float, Metres(0.01, 30), "its height, which the picture's height spans"]


@frozen_kw_only
class Settings:
    format: Annotated[int, Format(FORMAT), f"the version of the content format, which is {FORMAT}"]
    title: Annotated[str, Prose(), "the exhibit's name"]
    stories: Annotated[tuple[str, ...], Several(Id()), "the story files in order, without .yaml"]
    invitation: Annotated[str, Prose(), "the question on the attract page"] = ""
    languages: Annotated[
        tuple[str, ...], Several(LanguageCode()), "language codes; the stories are written in the first"
    ] = ("en",)
    opening_language: Annotated[str | None, LanguageCode(), "the language that visitors meet first"] = None
    idle_seconds: Annotated[float, Seconds(4, 86400), "how long without a touch ends a visit"] = 90
    theme: Annotated[Theme, Record(Theme), "colours, fonts and logo"] = field(default_factory=Theme)
    wording: Annotated[
        Mapping[str, str],
        Keyed(Prose(), most=1000, spelling=wording_key),
        "replacements for built-in wording",
    ] = field(default_factory=dict)
    landmarks: Annotated[Mapping[str, Landmark], Keyed(Record(Landmark)), "events on the timeline"] = field(
        default_factory=dict
    )
    size_guides: Annotated[
        Mapping[str, SizeGuide], Keyed(Record(SizeGuide), 0, 3), "familiar things to stand beside animals"
    ] = field(default_factory=dict)
    pronunciations: Annotated[
        Mapping[str, Mapping[str, str]],
        Keyed(Keyed(Verbatim(), most=2000, any_key=True), spelling=language_code),
        "for each language code, words and how speech should say them",
    ] = field(default_factory=dict)

    @property
    def first_language(self) -> str:
        """That of the attract page, and of each new visit."""
        return self.opening_language or self.languages[0]


@frozen
class Exhibit:
    root: Path
    settings: Settings
    stories: Mapping[str, Story]
    # Everything translatable by its path, built-in wording included, in the first language.
    texts: Mapping[str, Text]
    # For each other language, the translations that are up to date, by path.
    translations: Mapping[str, Mapping[str, Text]]
    # Where each field was written, by path.
    spots: Mapping[str, Spot]
    # The languages in which no text of any story can be read.
    untranslated: tuple[str, ...] = ()

    @property
    def offered_languages(self) -> tuple[str, ...]:
        return tuple(code for code in self.settings.languages if code not in self.untranslated)
