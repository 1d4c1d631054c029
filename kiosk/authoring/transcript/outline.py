"""An exhibit in reading order, in one language."""

from collections.abc import Iterator
from pathlib import Path
from typing import Literal, assert_never

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.language import Language
from kiosk.exhibit.place import WORLD, Place
from kiosk.exhibit.replays import Filmed, playable
from kiosk.exhibit.story import (
    Animal,
    Card,
    Chapter,
    ChapterCard,
    Hypotheses,
    Map,
    MaybePictured,
    Pictured,
    Point,
    Scene,
    Specimen,
    Story,
    Timeline,
    Verdict,
)
from kiosk.visit.case import reply
from kiosk.visit.events import Answer
from kiosk.visit.pages.chapters import animal_facts, globe_words, moments
from kiosk.visit.pages.clues import question
from kiosk.visit.pages.replay import credit_of
from kiosk.visit.pages.specimen import specimen_facts
from kiosk.visit.state import Decision, Vote


@frozen
class Words:
    text: str
    kind: Literal["exhibit", "story", "part", "item", "text", "note", "point"] = "text"


@frozen
class Picture:
    path: Path
    alt: str
    credit: str
    # Each clue's number, place and radius.
    rings: tuple[tuple[str, Point, float], ...] = ()
    large: bool = False
    # Shown on the kiosk only over another picture, or moving, so described but not printed.
    layer: bool = False
    globe: Place | None = None


Entry = Words | Picture


def outline(words: Language, only_story: str | None = None) -> list[Entry]:
    settings = words.exhibit.settings
    entries: list[Entry] = [
        Words(words(settings.title), "exhibit"),
        Words(words(settings.invitation) or words.say("invitation")),
    ]
    for story_id, story in words.exhibit.stories.items():
        if only_story in (None, story_id):
            entries += _story(story_id, story, words)
    return [entry for entry in entries if isinstance(entry, Picture) or entry.text]


def _picture(
    pictured: Pictured | MaybePictured | None, words: Language, layer: bool = False
) -> Iterator[Picture]:
    if pictured and pictured.picture:
        yield Picture(pictured.picture, words(pictured.alt), words(pictured.credit), layer=layer)


def _story(story_id: str, story: Story, words: Language) -> Iterator[Entry]:
    fossil = story.fossil
    yield Words(words(story.title), "story")
    yield Words(words(story.teaser))
    yield from (Words(words(note), "note") for note in (story.where, story.when))
    numbered = enumerate(story.clues.values(), 1)
    rings = tuple((words.number(number), clue.at, clue.radius) for number, clue in numbered)
    yield Picture(fossil.picture, words(fossil.alt), words(fossil.credit), rings, large=True)
    yield from _picture(fossil.alive, words)
    for scene in story.scenes.values():
        yield Words(words(scene.title), "item")
        yield from _with_video(scene, words)
    if fossil.who:
        yield Words(words.say("who"), "item")
        yield from _picture(fossil.described_who, words, layer=True)
        for skeleton in fossil.who.skeletons.values():
            yield Words(_pair(words(skeleton.name), words(skeleton.text)), "point")
            for picture in filter(None, (skeleton.body, skeleton.picture)):
                yield Picture(picture, words(skeleton.alt), words(skeleton.credit), layer=True)
    if fossil.flesh:
        yield Words(words.say("flesh"), "item")
        yield from _picture(fossil.flesh, words, layer=True)
    yield Words(words(story.question), "part")
    yield from _hypotheses(story.hypotheses, words)
    yield from _clues(story, words)
    yield from _verdict(story.verdict, story.hypotheses, words, "part")
    yield from _replies(story, words)
    if fossil.specimen:
        yield from _specimen(fossil.specimen, words)
    for chapter in story.chapters.values():
        yield from _chapter(story_id, chapter, words)
    if story.sources or story.checked:
        yield Words(words.say("sources"), "part")
        yield from (Words(words(source), "point") for source in story.sources)
    if story.checked:
        yield Words(words.say("checked", date=words.date(story.checked)), "note")


def _with_video(part: Scene | ChapterCard, words: Language) -> Iterator[Entry]:
    yield from _picture(part, words)
    if part.video and not part.picture:
        yield Picture(part.video, words(part.alt), words(part.credit), layer=True)
    yield Words(words(part.text))
    yield from (Words(words(cue.text), "point") for cue in part.captions.values())


def _pair(label: str, value: str) -> str:
    return f"{label}: {value}" if value else label


def _hypotheses(hypotheses: Hypotheses, words: Language) -> Iterator[Entry]:
    for hypothesis in hypotheses.values():
        yield Words(words(hypothesis.title), "item")
        yield from _picture(hypothesis, words)
        yield Words(words(hypothesis.premise), "note")
        yield Words(words(hypothesis.text))
        if replay := playable(hypothesis.replay):
            if isinstance(replay, Filmed):
                yield Picture(replay.file, words(replay.alt), words(replay.credit), layer=True)
            else:
                yield Words(credit_of(replay, words), "note")
            for beat in replay.beats.values():
                yield from _picture(beat.still, words)
                yield Words(words(beat.text), "text" if beat.still else "point")


def _clues(story: Story, words: Language) -> Iterator[Entry]:
    """Every question comes before any answer, so that a reader can play too."""
    named = {
        name: words.say("clue_named", number=number, title=words(clue.title))
        for number, (name, clue) in enumerate(story.clues.items(), 1)
    }
    yield Words(words.say("to_investigate"), "part")
    for name, clue in story.clues.items():
        yield Words(named[name], "item")
        if name not in story.key_clues:
            yield Words(words.say("bonus_clue"), "note")
        yield Words(words(clue.find), "note")
        yield from _picture(clue, words)
        yield Words(words(clue.text))
        if name in story.tested:
            idea = story.hypotheses[story.tested[name]]
            yield Words(_pair(words(idea.title), question(story, name, words)))
        if clue.hint:
            yield Words(_pair(words.say("hint"), words(clue.hint)), "note")
    yield Words(words.say("our_view"), "part")
    for name, clue in story.clues.items():
        yield Words(named[name], "item")
        if words(clue.in_short) not in words(clue.why):
            yield Words(words(clue.in_short))
        yield Words(words(clue.why))
        for idea_id in story.testable:
            title = words(story.hypotheses[idea_id].title)
            yield Words(words.say(f"finding_{clue.bearing(idea_id)}", hypothesis=title), "point")


def _replies(story: Story, words: Language) -> Iterator[Entry]:
    """What the kiosk says to each answer, from a reader who has weighed the clues as we do."""
    yield Words(words.say("your_answer"), "part")
    asked = [clue for clue in story.key_clues if clue in story.tested]
    answers: dict[str, Answer] = {}
    for clue in asked:
        answers[clue] = "no" if story.our_answer(clue) == "against" else "yes"
    for name, hypothesis in story.hypotheses.items():
        response = reply(story, Decision(Vote(), Vote({name: 1}), answers, tuple(story.key_clues)))
        yield Words(words.say("you_chose", hypothesis=words(hypothesis.title)), "item")
        yield from (Words(words.say(key)) for key in (*response.statements, response.question))
        if response.clue:
            yield Words(words(story.clues[response.clue].title), "point")


def _verdict(
    verdict: Verdict, hypotheses: Hypotheses, words: Language, kind: Literal["part", "item"]
) -> Iterator[Entry]:
    yield Words(words.say("scientists"), kind)
    if verdict.favours:
        yield Words(words(hypotheses[verdict.favours].title))
    else:
        yield Words(words.say("nobody_knows"))
    yield Words(f"{words.say('how_sure')} {words.say(verdict.confidence)}", "note")
    yield Words(words(verdict.text))
    if verdict.dissent:
        yield Words(words.say("dissent"), "item")
        yield Words(words(verdict.dissent))
    if verdict.settle:
        yield Words(words.say("settle"), "item")
        yield Words(words(verdict.settle))


def _specimen(real: Specimen, words: Language) -> Iterator[Entry]:
    yield Words(words(real.title) or words.say("specimen"), "part")
    yield from _picture(real, words)
    yield Words(words(real.text))
    yield from (Words(_pair(*fact), "point") for fact in specimen_facts(real, words))


def _chapter(story_id: str, chapter: Chapter, words: Language) -> Iterator[Entry]:
    yield Words(words(chapter.title), "part")
    yield from _picture(chapter, words)
    for step in chapter.steps:
        match step:
            case Animal():
                yield Words(words(step.name), "item")
                yield from _picture(step, words)
                yield Words(words(step.text))
                yield from (Words(_pair(*fact), "point") for fact in animal_facts(step, words).pairs)
            case Timeline():
                yield Words(words(step.title), "item")
                yield Words(words(step.text))
                for moment in moments(story_id, words).moments:
                    yield Words(_pair(moment.title, moment.when), "point")
            case ChapterCard():
                yield Words(words(step.title), "item")
                yield from _with_video(step, words)
            case Map() if step.globe:
                yield Words(words(step.title), "item")
                yield Picture(WORLD, *globe_words(step, words), rings=(("", (50, 50), 3),), globe=step.globe)
                yield Words(words(step.text))
            case Card():
                yield Words(words(step.title), "item")
                yield from _picture(step, words)
                yield Words(words(step.text))
            case Chapter():
                yield Words(words(step.question))
                yield from _hypotheses(step.hypotheses, words)
            case Verdict():
                yield from _verdict(step, chapter.hypotheses, words, "item")
            case _:
                assert_never(step)
