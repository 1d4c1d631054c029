"""A story, field by field. The annotations are the content format: the loader reads by them."""

import datetime
from collections.abc import Mapping
from dataclasses import field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml

from kiosk.exhibit.frozen import frozen_kw_only
from kiosk.exhibit.place import LATITUDE, LONGITUDE, Place
from kiosk.exhibit.subtitles import Cue, Subtitles
from kiosk.exhibit.yamlfile.kinds import Choice, Colour, Day, Flag, Id, MediaFile, Number, Position, Prose
from kiosk.exhibit.yamlfile.measures import Metres, Seconds
from kiosk.exhibit.yamlfile.reading import Keyed, Reading, Record, Several

Point = tuple[float, float]
Bearing = Literal["fits", "against", "unclear"]
TOOLS = ("light", "who", "flesh")
# The first clues of a story make its short case, and the rest are a bonus.
KEY_CLUES = 3
SOUNDS = ("breeze", "wind", "rain", "water", "earth")
CONFIDENCES = ("unknown", "possible", "likely", "certain")

VideoField = Annotated[Path | None, MediaFile("video"), "a video file inside the media folder"]
CuesField = Annotated[Mapping[str, Cue], Subtitles(), "the video's WebVTT or SRT file"]


@frozen_kw_only
class Pictured:
    picture: Annotated[Path, MediaFile(), "a picture file inside the media folder"]
    alt: Annotated[str, Prose(), "what the picture shows, for visitors who cannot see it"]
    credit: Annotated[str, Prose(), "who made the picture, or that it is an illustration"]


@frozen_kw_only
class MaybePictured:
    picture: Annotated[Path | None, MediaFile(), "a picture file inside the media folder"] = None
    alt: Annotated[str, Prose(), "what the picture shows, for visitors who cannot see it"] = ""
    credit: Annotated[str, Prose(), "who made the picture, or that it is an illustration"] = ""
    recheck: Annotated[bool, Flag(), "yes while it may still describe an earlier photograph"] = False


@frozen_kw_only
class Skeleton(MaybePictured):
    """One animal of the fossil. Its picture is the living animal, cut out."""

    name: Annotated[str, Prose(), "the animal's name"]
    text: Annotated[str, Prose(), "a word or two on what it is"] = ""
    colour: Annotated[str, Colour(), "the colour its bones are tinted"]
    at: Annotated[Point, Position(), "where its name stands, as [across, down] in percent"]
    body: Annotated[Path | None, MediaFile(), "the same view with this animal alone over its bones"] = None
    paint: Annotated[Path | None, MediaFile(), "the strokes from which the editor tints its bones"] = None


@frozen_kw_only
class Who(Pictured):
    alt: Annotated[str, Prose(), "what the picture shows, if the fossil's own will not do"] = ""
    credit: Annotated[str, Prose(), "who made the picture, if the fossil's own will not do"] = ""
    skeletons: Annotated[Mapping[str, Skeleton], Keyed(Record(Skeleton), 1, 4), "a name for each tint"]


@frozen_kw_only
class Specimen(Pictured):
    """A photograph of the real fossil, for a story that is played on another picture."""

    title: Annotated[str, Prose(), "a heading in place of “The real fossil”, as for a cast"] = ""
    text: Annotated[str, Prose(), "a sentence about it"] = ""
    length_metres: Annotated[float | None, Metres(0.01, 60), "how long it is"] = None
    where: Annotated[str, Prose(), "where to find it in the gallery"] = ""


@frozen_kw_only
class Fossil(Pictured):
    dig: Annotated[bool, Flag(), "no to open the story without any sediment to rub away"] = True
    cover: Annotated[Path | None, MediaFile(), "sediment of your own, in place of the kiosk's"] = None
    relief: Annotated[Path | None, MediaFile(), "a normal map of the same view, for the lamp"] = None
    unlit: Annotated[Path | None, MediaFile(), "the same view without shadows, for the lamp"] = None
    who: Annotated[Who | None, Record(Who), "the same view with each skeleton tinted"] = None
    flesh: Annotated[Pictured | None, Record(Pictured), "the living animals over their bones"] = None
    may_turn: Annotated[bool, Flag(), "yes if an upright screen may stand the picture on end"] = False
    alive: Annotated[Pictured | None, Record(Pictured), "the living animals, for the attract page"] = None
    specimen: Annotated[Specimen | None, Record(Specimen), "the real fossil, shown after the verdict"] = None

    @property
    def described_who(self) -> Who | None:
        """With the fossil's own description and credit, where it has none."""
        if self.who is None:
            return None
        return replace(self.who, alt=self.who.alt or self.alt, credit=self.who.credit or self.credit)


@frozen_kw_only
class Scene(MaybePictured):
    title: Annotated[str, Prose(), "a heading"] = ""
    text: Annotated[str, Prose(), "what the visitor reads"]
    look_at: Annotated[Point | None, Position(), "where the camera looks, as [across, down]"] = None
    zoom: Annotated[float | None, Number(1, 12), "how close the camera comes; 1 shows it all"] = None
    video: VideoField = None
    captions: CuesField = field(default_factory=dict)
    hidden: Annotated[bool, Flag(), "yes to keep it for later, out of visitors' sight"] = False


@frozen_kw_only
class Caption:
    at: Annotated[float, Seconds(0, 600), "the second at which it appears"]
    text: Annotated[str, Prose(), "what is happening"]
    sound: Annotated[str | None, Choice(SOUNDS), "what is heard: breeze, wind, rain, water or earth"] = None


class Captions(Keyed):
    """A replay's captions, written out by id or taken from a WebVTT or SRT file."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Any:
        if not isinstance(node, yaml.ScalarNode):
            return super().read(node, path, reading)
        cues = Subtitles().read(node, path, reading)
        return cues and {name: Caption(at=cue.start, text=cue.text) for name, cue in cues.items()}

    def schema(self) -> dict[str, Any]:
        return {**super().schema(), "type": ["object", "string"]}


@frozen_kw_only
class Still(Pictured):
    text: Annotated[str, Prose(), "what is happening"]
    seconds: Annotated[float, Seconds(1, 60), "how long it stays"] = 5
    sound: Annotated[str | None, Choice(SOUNDS), "what is heard: breeze, wind, rain, water or earth"] = None


@frozen_kw_only
class Replay:
    animation: Annotated[Path | None, MediaFile("animation"), "an animation file inside media"] = None
    video: VideoField = None
    alt: Annotated[str, Prose(), "what the video shows, for visitors who cannot see it"] = ""
    credit: Annotated[str, Prose(), "who made the video, and whether it is imagined"] = ""
    captions: Annotated[Mapping[str, Caption], Captions(Record(Caption)), "what is happening"] = field(
        default_factory=dict
    )
    stills: Annotated[Mapping[str, Still], Keyed(Record(Still)), "pictures shown in turn"] = field(
        default_factory=dict
    )

    @property
    def kinds(self) -> list[str]:
        """A sound replay is of just one."""
        given = {"animation": self.animation, "video": self.video, "stills": self.stills}
        return [name for name, value in given.items() if value]


@frozen_kw_only
class Hypothesis(MaybePictured):
    title: Annotated[str, Prose(), "the idea in two or three words"]
    text: Annotated[str, Prose(), "the idea in a sentence"] = ""
    premise: Annotated[str, Prose(), "what must be true for it, such as “Both alive”"] = ""
    undecided: Annotated[bool, Flag(), "yes for the answer that nobody knows yet"] = False
    replay: Annotated[Replay | None, Record(Replay), "the idea played out"] = None
    hidden: Annotated[bool, Flag(), "yes to keep it for later, out of visitors' sight"] = False


@frozen_kw_only
class Stop:
    """Where the leading hypothesis's replay shows what a clue records."""

    second: Annotated[float | None, Seconds(0, 600), "the second at which the replay stops"] = None
    still: Annotated[str | None, Id(), "the still at which it stops, in place of a second"] = None
    at: Annotated[Point | None, Position(), "the spot in the replay to ring, as [across, down]"] = None
    radius: Annotated[float, Number(0.5, 25), "the ring, in percent of the replay's width"] = 6
    panel: Annotated[str, Choice(("left", "right")), "the side for the close-up, where it hides least"] = (
        "right"
    )


@frozen_kw_only
class Clue(MaybePictured):
    """A piece of evidence. Its own picture is for what the fossil's picture cannot show."""

    title: Annotated[str, Prose(), "the clue in a few words"]
    text: Annotated[str, Prose(), "what can be seen"]
    at: Annotated[Point, Position(), "where the evidence is, as [across, down] in percent"]
    radius: Annotated[float, Number(0.5, 25), "the ring round it, in percent of the picture's width"] = 5
    marker: Annotated[Point | None, Position(), "a clear spot for its number to lean towards"] = None
    fits: Annotated[tuple[str, ...], Several(Id()), "the hypotheses it supports"] = ()
    against: Annotated[tuple[str, ...], Several(Id()), "the hypotheses it counts against"] = ()
    tests: Annotated[str | None, Id(), "the hypothesis that the visitor tests with it"] = None
    ask: Annotated[str, Prose(), "the question about it; Yes must mean that the hypothesis survives"] = ""
    why: Annotated[str, Prose(), "the reasoning"] = ""
    in_short: Annotated[str, Prose(), "the reasoning in one short sentence, for the verdict"] = ""
    hint: Annotated[str, Prose(), "a question that helps without giving the answer"] = ""
    find: Annotated[str, Prose(), "what to find or do on the fossil before the clue opens"] = ""
    tool: Annotated[str | None, Choice(TOOLS), "the tool to find it with: light, who or flesh"] = None
    tinted: Annotated[bool, Flag(), "no to keep the close-up in the fossil's own colours"] = True
    stop: Annotated[Stop | None, Record(Stop), "where the leading replay stops for it"] = None
    hidden: Annotated[bool, Flag(), "yes to keep it for later, out of visitors' sight"] = False

    def bearing(self, hypothesis: str) -> Bearing:
        if hypothesis in self.fits:
            return "fits"
        return "against" if hypothesis in self.against else "unclear"


@frozen_kw_only
class Verdict:
    favours: Annotated[str | None, Id(), "the leading hypothesis; leave out if nobody knows yet"] = None
    confidence: Annotated[str, Choice(CONFIDENCES), "certain, likely, possible or unknown"]
    text: Annotated[str, Prose(), "what scientists think"]
    dissent: Annotated[str, Prose(), "who disagrees, and why"] = ""
    dissent_favours: Annotated[str | None, Id(), "the hypothesis that those who disagree allow"] = None
    settle: Annotated[str, Prose(), "what would settle the question"] = ""


@frozen_kw_only
class Animal(Pictured):
    name: Annotated[str, Prose(), "the animal's name"]
    say: Annotated[str, Prose(), "how to say the name"] = ""
    diet: Annotated[str, Prose(), "what it ate"] = ""
    text: Annotated[str, Prose(), "something worth knowing about it"] = ""
    length_metres: Annotated[float, Metres(0.01, 60), "its length, which the picture's width spans"]


@frozen_kw_only
class Card(MaybePictured):
    title: Annotated[str, Prose(), "a heading"] = ""
    text: Annotated[str, Prose(), "what the visitor reads"]


@frozen_kw_only
class ChapterCard(Card):
    video: VideoField = None
    captions: CuesField = field(default_factory=dict)


@frozen_kw_only
class Map(Card):
    at: Annotated[Point | None, Position(), "where the pin goes, as [across, down] in percent"] = None
    latitude: Annotated[float | None, LATITUDE, "degrees north, or with a minus south"] = None
    longitude: Annotated[float | None, LONGITUDE, "degrees east, or with a minus west"] = None

    @property
    def globe(self) -> Place | None:
        """Where the kiosk turns its globe to. A map with a picture of its own has no globe."""
        if self.picture or self.latitude is None or self.longitude is None:
            return None
        return Place(self.latitude, self.longitude)


@frozen_kw_only
class Timeline:
    title: Annotated[str, Prose(), "a heading"] = ""
    text: Annotated[str, Prose(), "what the visitor reads beside the exhibit's timeline"]


Hypotheses = Mapping[str, Hypothesis]
_HYPOTHESES = Keyed(Record(Hypothesis), 2, 5)


@frozen_kw_only
class Chapter(MaybePictured):
    """Any mix of these parts, shown in this order."""

    title: Annotated[str, Prose(), "the chapter's name on its button"]
    animals: Annotated[Mapping[str, Animal], Keyed(Record(Animal)), "animals to meet"] = field(
        default_factory=dict
    )
    timeline: Annotated[Timeline | None, Record(Timeline), "when it happened"] = None
    map: Annotated[Map | None, Record(Map), "where it happened"] = None
    question: Annotated[str, Prose(), "a further question"] = ""
    hypotheses: Annotated[Hypotheses, _HYPOTHESES, "its possible answers"] = field(default_factory=dict)
    verdict: Annotated[Verdict | None, Record(Verdict), "what scientists think about it"] = None
    cards: Annotated[Mapping[str, ChapterCard], Keyed(Record(ChapterCard)), "pictures or videos"] = field(
        default_factory=dict
    )

    @property
    def question_parts(self) -> dict[str, object]:
        """The fields that make a question. A chapter has all of them or none."""
        return {"question": self.question, "hypotheses": self.hypotheses, "verdict": self.verdict}

    @property
    def steps(self) -> "list[ChapterStep]":
        """Its parts, page by page. The chapter itself stands for its question."""
        question = (self, self.verdict) if self.question else ()
        steps = (*self.animals.values(), self.timeline, self.map, *question, *self.cards.values())
        return [step for step in steps if step]

    @property
    def cover(self) -> Pictured | MaybePictured | None:
        """What lends its picture to the chapter's button: the chapter, or else the first part with one."""
        if self.picture:
            return self
        for step in self.steps:
            shown = step.hypotheses.values() if isinstance(step, Chapter) else [step]
            for part in shown:
                if isinstance(part, Pictured | MaybePictured) and part.picture:
                    return part
                if isinstance(part, Map) and part.globe:
                    return part
        return None


ChapterStep = Animal | Timeline | Card | Chapter | Verdict


@frozen_kw_only
class Story:
    title: Annotated[str, Prose(), "the story's name"]
    teaser: Annotated[str, Prose(), "a line that makes visitors choose it"] = ""
    when: Annotated[str, Prose(), "its age, in words"] = ""
    where: Annotated[str, Prose(), "where it was found"] = ""
    million_years_ago: Annotated[float | None, Number(0, 4600), "its place on the timeline"] = None
    fossil: Annotated[Fossil, Record(Fossil), "the fossil's picture, alt and credit"]
    scenes: Annotated[Mapping[str, Scene], Keyed(Record(Scene)), "the opening beats"] = field(
        default_factory=dict
    )
    question: Annotated[str, Prose(), "what the visitor has to work out"]
    hypotheses: Annotated[Hypotheses, _HYPOTHESES, "two to five possible answers"]
    clues: Annotated[Mapping[str, Clue], Keyed(Record(Clue), 1, 9), "one to nine pieces of evidence"]
    verdict: Annotated[Verdict, Record(Verdict), "what scientists think, and how sure they are"]
    chapters: Annotated[Mapping[str, Chapter], Keyed(Record(Chapter), 0, 12), "more to explore"] = field(
        default_factory=dict
    )
    sources: Annotated[tuple[str, ...], Several(Prose()), "where the facts come from"] = ()
    checked: Annotated[datetime.date | None, Day(), "the date the facts were last checked"] = None

    @property
    def key_clues(self) -> list[str]:
        return list(self.clues)[:KEY_CLUES]

    @property
    def glimpses(self) -> tuple[Point, ...]:
        """What shows through the sediment that the kiosk makes."""
        return tuple(self.clues[name].at for name in self.key_clues)

    @property
    def testable(self) -> list[str]:
        """The hypotheses that a clue can test."""
        return [name for name, hypothesis in self.hypotheses.items() if not hypothesis.undecided]

    @property
    def tested(self) -> dict[str, str]:
        """The hypothesis that each clue tests. A clue that names none and marks none is left out."""
        testable = self.testable
        named = {name: clue.tests for name, clue in self.clues.items() if clue.tests in testable}
        tested = {name: hypothesis for name, hypothesis in named.items() if hypothesis}
        for name, clue in self.clues.items():
            troubled = [hypothesis for hypothesis in testable if hypothesis in clue.against]
            fitted = [hypothesis for hypothesis in testable if hypothesis in clue.fits]
            if name not in named and (troubled or fitted):
                tested[name] = min(troubled + fitted, key=list(tested.values()).count)

        # Otherwise the one idea that is never questioned would give the answer away.
        leading = self.verdict.favours
        if leading in testable and leading not in [tested.get(name) for name in self.key_clues]:
            for name in reversed(self.key_clues):
                if name not in named and self.clues[name].bearing(leading) != "unclear":
                    tested[name] = leading
                    break
        return tested

    def own_question(self, clue: str) -> str:
        """A clue's `ask`, unless the hypothesis that it was written for cannot be tested."""
        return self.clues[clue].ask if self.clues[clue].tests in self.testable else ""

    def our_answer(self, clue: str) -> Bearing:
        """The museum's own answer to a clue's question: `fits` is Yes, and `against` is No."""
        return self.clues[clue].bearing(self.tested.get(clue, ""))
