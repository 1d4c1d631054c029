"""The optional chapters after a verdict."""

from dataclasses import replace
from functools import reduce
from typing import assert_never

from kiosk.exhibit.language import Language
from kiosk.exhibit.place import WORLD
from kiosk.exhibit.story import Animal, Card, Chapter, Fossil, Map, Story, Timeline, Verdict
from kiosk.visit.blocks import (
    Block,
    Facts,
    Figure,
    Moment,
    Moments,
    Option,
    Options,
    Passage,
    SizeChart,
)
from kiosk.visit.names import PageName, Verb
from kiosk.visit.page import Page
from kiosk.visit.pages.ending import opinion
from kiosk.visit.pages.pieces import (
    back,
    card_control,
    confirm,
    described,
    figure,
    length,
    look_closer,
    onward,
    steps,
    titled,
    way_out,
    with_video,
)
from kiosk.visit.state import StoryProgress


def more(progress: StoryProgress, words: Language) -> Page:
    options = []
    for name, offered in progress.story.chapters.items():
        cover = _cover(offered, progress.story, words)
        control = card_control(Verb.CHAPTER, name, words(offered.title), cover)
        badge = words.say("read") if name in progress.chapters_read else ""
        options.append(Option(control, cover, badge=badge))
    return Page(
        name=PageName.MORE,
        blocks=(Passage(words.say("more"), "title"), Options(tuple(options))),
        ways=(back(words), look_closer(words), way_out(words)),
    )


def _cover(chapter: Chapter, story: Story, words: Language) -> Figure | None:
    cover = chapter.cover or story.fossil
    if isinstance(cover, Map) and cover.globe:
        # The globe is in the public domain, and its chapter has the room to say so.
        return replace(_globe(cover, words), credit="")
    return figure(cover, words, whole=isinstance(cover, Animal | Map | Fossil))


def globe_words(shown: Map, words: Language) -> tuple[str, str]:
    """The description and the credit of its globe."""
    return words(shown.alt) or words.say("globe_alt"), words.say("globe_credit")


def _map(shown: Map, words: Language) -> Figure | None:
    if shown.globe:
        return replace(_globe(shown, words), pin=(50, 50))
    own = figure(shown, words, whole=True)
    return own and replace(own, pin=shown.at)


def _globe(shown: Map, words: Language) -> Figure:
    alt, credit = globe_words(shown, words)
    return Figure(WORLD, words.say("picture", alt=alt), credit, whole=True, globe=shown.globe)


def chapter(progress: StoryProgress, words: Language) -> Page:
    current = progress.story.chapters[progress.chapter]
    every = current.steps
    selected = progress.chapter_answers.get(progress.chapter)
    way_on = onward(words, "next" if progress.chapter_step + 1 < len(every) else "done")
    eyebrow = Passage(words(current.title), "eyebrow")
    dots = steps(progress.chapter_step, len(every), words)
    blocks: tuple[Block | None, ...]
    match step := every[progress.chapter_step]:
        case Animal():
            blocks = (eyebrow, *_animal(step, words), *dots)
        case Timeline():
            told = titled(words(step.title), words(step.text))
            blocks = (eyebrow, *told, moments(progress.story_id, words), *dots)
        case Card():
            picture = None if progress.video else figure(step, words, whole=True)
            if isinstance(step, Map):
                picture = _map(step, words)
            told = titled(words(step.title), words(step.text))
            blocks = (eyebrow, *told, picture, *dots)
        case Chapter():
            blocks = (
                *titled(words(step.question), words.say("question_hint")),
                _options(step, selected, words),
            )
            way_on = confirm(words, "to_verdict", bool(selected))
        case Verdict():
            blocks = _answer(current, step, selected, words)
        case _:
            assert_never(step)
    page = Page(
        name=PageName.CHAPTER,
        step=f"{progress.chapter}-{progress.chapter_step + 1}",
        blocks=tuple(filter(None, blocks)),
        ways=(back(words), way_on),
    )
    if progress.video and isinstance(step, Card):
        return with_video(page, progress.video, step, words)
    return page


def _options(question: Chapter, selected: str | None, words: Language) -> Options:
    options = []
    for name, hypothesis in question.hypotheses.items():
        shown = figure(hypothesis, words)
        control = card_control(Verb.HYPOTHESIS, name, words(hypothesis.title), shown, name == selected)
        notes = (words(hypothesis.premise),) if hypothesis.premise else ()
        options.append(Option(control, shown, words(hypothesis.text), notes))
    return Options(tuple(options))


def _answer(
    current: Chapter, verdict: Verdict, selected: str | None, words: Language
) -> tuple[Block | None, ...]:
    shown = verdict.favours or selected or next(iter(current.hypotheses))
    theirs = opinion(verdict, current.hypotheses, words)
    blocks = [*theirs.head, theirs.meter, *theirs.body, figure(current.hypotheses[shown], words, whole=True)]
    if selected:
        blocks.append(Facts(((words.say("your_answer"), words(current.hypotheses[selected].title)),)))
    return tuple(blocks)


def animal_facts(animal: Animal, words: Language) -> Facts:
    facts = (
        ("say_it", words(animal.say)),
        ("diet", words(animal.diet)),
        ("length", length(animal.length_metres, words)),
    )
    return Facts(tuple((words.say(key), value) for key, value in facts if value))


def _animal(animal: Animal, words: Language) -> tuple[Block, ...]:
    guides = words.exhibit.settings.size_guides.values()
    names = [words(guide.name) for guide in guides]
    caption = ""
    if names:
        things = reduce(lambda first, second: words.say("and", first=first, second=second), names)
        caption = words.say("to_scale", things=things)
    return (
        *titled(words(animal.name), words(animal.text)),
        animal_facts(animal, words),
        SizeChart(
            Figure(animal.picture, described(animal, words), words(animal.credit), whole=True),
            animal.length_metres,
            tuple((guide.picture, guide.height_metres) for guide in guides),
            caption,
        ),
    )


def moments(story_id: str, words: Language) -> Moments:
    exhibit = words.exhibit
    dated: list[tuple[float, str, bool, Figure | None]] = [
        (story.million_years_ago, words(story.title), name == story_id, figure(story.fossil, words, True))
        for name, story in exhibit.stories.items()
        if story.million_years_ago is not None
    ]
    dated += [
        (mark.million_years_ago, words(mark.title), False, None)
        for mark in exhibit.settings.landmarks.values()
    ]
    oldest = max((age for age, *_ in dated), default=0) or 1
    past = (
        Moment(title, years_ago(age, words), 1 - age / oldest, current, picture)
        for age, title, current, picture in sorted(dated, key=lambda entry: -entry[0])
    )
    return Moments((*past, Moment(words.say("today"), "", 1)))


def years_ago(millions: float, words: Language) -> str:
    """Some languages join a count in millions to its noun differently."""
    if millions < 1:
        return words.say("fewer_years_ago", years=round(millions * 1e6))
    return words.say("years_ago", years=words.large_number(millions * 1e6))
