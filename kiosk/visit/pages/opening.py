"""From the attract page to the last scene."""

from dataclasses import replace

from kiosk.exhibit.language import Language
from kiosk.exhibit.story import Fossil, Who
from kiosk.visit.blocks import Backdrop, Control, Figure, Option, Options, Passage
from kiosk.visit.game_blocks import Animals, AnimalTag
from kiosk.visit.names import PageName, Verb
from kiosk.visit.page import Page, View
from kiosk.visit.pages.pieces import (
    back,
    described,
    figure,
    instruction,
    onward,
    passages,
    steps,
    titled,
    view,
    with_video,
)
from kiosk.visit.state import Abilities, State, StoryProgress

_USUAL_ZOOM = 1.8


def attract(state: State, words: Language, abilities: Abilities) -> Page:
    settings = words.exhibit.settings
    stories = list(words.exhibit.stories.values())
    story = stories[state.attract_turn % len(stories)]
    fossil = story.fossil
    invitation = words(settings.invitation) or words.say("invitation")
    told = passages((words(settings.title), "eyebrow"), (invitation, "title"))
    if len(stories) == 1:
        # There is no `choose` page to say these.
        told += passages(
            (words(story.teaser), "body"), (words(story.where), "note"), (words(story.when), "note")
        )
    page = Page(
        name=PageName.ATTRACT,
        step=str(state.attract_turn),
        blocks=(*(Figure(logo, whole=True) for logo in settings.theme.all_logos), *told),
        ways=(Control(Verb.START, instruction("start", state, words), "forward", primary=True),),
        anywhere=Verb.START,
    )

    alive = fossil.alive and figure(fossil.alive, words)
    if alive and state.attract_alive and not state.access.still:
        beneath = Figure(fossil.picture, credit=words(fossil.credit), whole=True)
        backdrop = Backdrop(alive, fossil.cover, beneath)
        return replace(page, blocks=(*page.blocks, backdrop), credit=alive.credit)
    shown = view(fossil, words)
    if fossil.relief and abilities.lamp:
        shown = replace(shown, effect="light", layer=fossil.relief, unlit=fossil.unlit)
    return replace(page, view=shown)


def choose(explored: set[str], words: Language) -> Page:
    options = tuple(
        Option(
            Control(Verb.STORY, words(story.title), subject=name),
            figure(story.fossil, words, whole=True),
            words(story.teaser),
            notes=tuple(words(note) for note in (story.where, story.when) if note),
            badge=words.say("explored") if name in explored else "",
        )
        for name, story in words.exhibit.stories.items()
    )
    return Page(
        name=PageName.CHOOSE,
        blocks=(Passage(words.say("choose"), "title"), Options(options)),
        ways=(onward(words, "choose_for_me", primary=False),),
    )


def uncover(state: State, progress: StoryProgress, words: Language) -> Page:
    shown = view(progress.story.fossil, words)
    heading = words.say("uncovered")
    if not progress.uncovered:
        story = progress.story
        shown = replace(
            shown, described="", effect="cover", layer=story.fossil.cover, glimpses=story.glimpses
        )
        heading = instruction("uncover_hint", state, words)
    return Page(
        name=PageName.UNCOVER,
        step="uncovered" if progress.uncovered else "uncover",
        also_shows=("fossil.dig",),
        blocks=(Passage(heading, "heading"),),
        view=shown,
        ways=(
            back(words),
            onward(words, "next" if progress.uncovered else "uncover_for_me", progress.uncovered),
        ),
    )


def scene(state: State, progress: StoryProgress, words: Language) -> Page:
    story = progress.story
    name, beat = list(story.scenes.items())[progress.scene]
    is_last = progress.scene + 1 == len(story.scenes)
    page = Page(
        name=PageName.SCENE,
        step=name,
        blocks=(
            *titled(words(beat.title), words(beat.text)),
            *steps(progress.scene, len(story.scenes), words),
        ),
        ways=(back(words), onward(words, "to_guess" if is_last else "next")),
    )
    if progress.video:
        return with_video(page, progress.video, beat, words)

    shown = view(story.fossil, words)
    if beat.picture:
        shown = View(beat.picture, described(beat, words), words(beat.credit))
    elif progress.scene:
        # Hearing the same picture described at every beat would be tedious.
        shown = replace(shown, described="")
    shown = replace(shown, look_at=beat.look_at, zoom=beat.zoom or (_USUAL_ZOOM if beat.look_at else 1))
    who = story.fossil.who
    if beat.picture or who is None:
        return replace(page, view=shown)

    animals = _animals(who, progress.animal, instruction("animals_hint", state, words), words)
    page = replace(page, blocks=(*page.blocks, animals), view=shown)
    return _meet(page, story.fossil, progress.animal, words) if progress.animal else page


def _animals(who: Who, met: str | None, hint: str, words: Language) -> Animals:
    tags = []
    for name, skeleton in who.skeletons.items():
        control = Control(Verb.ANIMAL, words(skeleton.name), selected=name == met, subject=name)
        living = figure(skeleton, words, whole=True)
        tags.append(AnimalTag(control, skeleton.colour, skeleton.at, words(skeleton.text), living))
    return Animals(tuple(tags), who.picture, hint)


def _meet(page: Page, fossil: Fossil, name: str, words: Language) -> Page:
    """The skeleton takes its colour, and then its own body, or else its share of the flesh layer."""
    assert page.view and fossil.who
    skeletons = fossil.who.skeletons
    skeleton = skeletons[name]
    tints = (skeleton.colour, *(other.colour for other in skeletons.values() if other is not skeleton))
    credit = words(fossil.who.credit or fossil.credit)
    shown = replace(page.view, credit=credit, effect="animal", layer=fossil.who.picture, tints=tints)
    if skeleton.body:
        on_top = name == list(skeletons)[-1]
        shown = replace(shown, body=skeleton.body, body_fit="over" if on_top else "under")
        if skeleton.alt:
            shown = replace(shown, described=described(skeleton, words))
        return replace(page, view=replace(shown, credit=words(skeleton.credit) or credit))
    if fossil.flesh:
        shown = replace(shown, body=fossil.flesh.picture, body_fit="shared")
        return replace(page, view=replace(shown, credit=words(fossil.flesh.credit) or credit))
    return replace(page, view=shown)
