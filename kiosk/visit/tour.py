"""Walks a real visit through every page that the content makes reachable."""

from collections.abc import Iterator, Mapping
from itertools import cycle

from kiosk.exhibit.story import Story
from kiosk.visit.blocks import Marker
from kiosk.visit.names import ANSWER_VERBS, PageName, Verb
from kiosk.visit.page import Action
from kiosk.visit.state import RING_AFTER, State
from kiosk.visit.visit import Visit

# Long enough to reach every caption of an animation that is not being opened.
_ANY_ANIMATION_SECONDS = 601
# A class of twenty-eight, some of whom change their minds: the counters on each idea.
_CLASS_VOTES = {PageName.GUESS: (16, 9, 3), PageName.DECIDE: (5, 22, 1)}

# The idea that is chosen, if any, and the answer to each clue.
_Play = tuple[str | None, Mapping[str, Verb]]


def tour(visit: Visit, only: str = "") -> Iterator[str]:
    """Yields a name each time `visit.page` is worth a look. It keeps the visit's language and access.

    With `only`, it opens no other story.
    """
    language = visit.state.language
    access = visit.state.access
    stories = {name: story for name, story in visit.exhibit.stories.items() if only in ("", name)}

    def begin(story_id: str) -> None:
        if visit.has_choice:
            _press(visit, f"story:{story_id}")
        else:
            # Leaving the only story ended the visit.
            visit.resume(visit.exhibit, State(language, access=access))
            _press(visit, "start")

    for turn, story_id in enumerate(visit.exhibit.stories):
        if story_id in stories:
            yield from _attract(visit, turn)
    if visit.has_choice:
        _press(visit, "start")
        yield "choose"
    for menu in ("languages", "access"):
        if visit.page.control(menu):
            _press(visit, menu)
            yield menu
            _press(visit, "next")

    for story_id, story in stories.items():
        begin(story_id)
        yield from _named_after(story_id, _story(visit, story))
    for story_id, story in stories.items():
        for name, (final, answers) in _other_endings(story).items():
            begin(story_id)
            _play_to_the_reply(visit, final, answers)
            yield f"{story_id}-verdict-reply-{name}"
            _press(visit, "home")
    if visit.has_choice:
        yield "choose-explored"

    story_id, story = next(iter(stories.items()))
    begin(story_id)
    yield from _named_after(story_id, _group(visit, story))
    visit.tick(visit.idle_seconds - visit.warning_seconds)
    yield "idle"
    _press(visit, "stay")


def _named_after(start: str, names: Iterator[str]) -> Iterator[str]:
    for name in names:
        yield f"{start}-{name}"


def _attract(visit: Visit, turn: int) -> Iterator[str]:
    name = f"attract-{turn + 1}"
    visit.show_attract_turn(turn, alive=True)
    if visit.state.attract_alive:
        yield f"{name}-alive"
    visit.show_attract_turn(turn, alive=False)
    yield name


def _press(visit: Visit, control_id: str) -> None:
    if visit.page.control(control_id) is None:
        raise LookupError(f"the {visit.page.name} page does not offer {control_id}")
    visit.act(Action(control_id), 0)


def _story(visit: Visit, story: Story) -> Iterator[str]:
    if story.fossil.dig:
        yield "uncover"
        visit.uncover()
        yield "uncovered"
        _press(visit, "next")
    for scene in story.scenes:
        yield from _scene(visit, f"scene-{scene}")
    yield "guess"
    for name, hypothesis in story.hypotheses.items():
        if hypothesis.replay:
            yield from _replay(visit, name)
    # The longest, which is the hardest to lay out.
    guess = max(story.testable or story.hypotheses, key=lambda name: len(story.hypotheses[name].text))
    _press(visit, f"hypothesis:{guess}")
    yield "guess-made"
    if visit.state.player:
        visit.advance_replay(2 * _ANY_ANIMATION_SECONDS, _ANY_ANIMATION_SECONDS, 0)
        yield "guess-played"
    _press(visit, "next")
    yield from _key_clues(visit, story)
    yield "decide-unchosen"
    yield from _looking_closer(visit)
    final = next(name for name in story.hypotheses if name != guess)
    _press(visit, f"hypothesis:{final}")
    yield "decide"
    _press(visit, "next")
    yield from _verdict(visit)
    _press(visit, "sources")
    yield "sources"
    _press(visit, "back")
    _press(visit, "next")
    if story.fossil.specimen:
        yield "specimen"
        _press(visit, "next")
    if story.chapters:
        yield from _chapters(visit, story)


def _scene(visit: Visit, name: str) -> Iterator[str]:
    yield name
    yield from _named_after(name, _captions(visit))
    animals = [control for control in visit.page.controls if control.verb == Verb.ANIMAL]
    for animal in animals:
        _press(visit, animal.id)
        yield f"{name}-animal-{animal.subject}"
    _press(visit, "next")


def _verdict(visit: Visit) -> Iterator[str]:
    """Ends on the reply."""
    progress = visit.state.progress
    assert progress
    while True:
        step = progress.verdict
        player = progress.replay
        name = f"verdict-{visit.page.step.replace(':', '-')}"
        if player and player.until is not None:
            if player.playing and not player.position:
                yield "verdict-playing"
            visit.advance_replay(player.until + 1, _ANY_ANIMATION_SECONDS, 0)
        yield name
        if visit.page.control("why"):
            _press(visit, "why")
            yield f"{name}-why"
        if step.kind == "reply":
            return
        _press(visit, "next")


def _answer(visit: Visit, verb: Verb | None) -> None:
    for control in visit.page.controls:
        if control.verb == verb:
            _press(visit, control.id)


def _play_to_the_reply(visit: Visit, final: str | None, answers: Mapping[str, Verb]) -> None:
    while visit.page.step != "reply" or visit.page.name != PageName.VERDICT:
        if final and visit.page.name in (PageName.GUESS, PageName.DECIDE):
            _press(visit, f"hypothesis:{final}")
        _answer(visit, answers.get(visit.page.step.removeprefix("clue:")))
        _press(visit, "next")


def _other_endings(story: Story) -> dict[str, _Play]:
    """A decision and answers for each reply: to every choice, to No every time, and to skipping it all."""
    ours = {clue: Verb.NO if story.our_answer(clue) == "against" else Verb.YES for clue in story.key_clues}
    endings: dict[str, _Play] = {f"chose-{name}": (name, ours) for name in story.hypotheses}
    first_idea = next(iter(story.hypotheses))
    endings["no-to-all"] = (first_idea, dict.fromkeys(story.key_clues, Verb.NO))
    endings["skipped"] = (None, {})
    return endings


def _group(visit: Visit, story: Story) -> Iterator[str]:
    while visit.page.name != PageName.GUESS:
        _press(visit, "next")
    _press(visit, "group")
    for page, counts in _CLASS_VOTES.items():
        while visit.page.name != page:
            if visit.page.step == f"clue:{story.key_clues[0]}":
                yield "clue-group"
                _answer(visit, Verb.NO)
            _press(visit, "next")
        for name, count in zip(story.hypotheses, counts, strict=False):
            for _ in range(count):
                _press(visit, f"hypothesis:{name}")
        yield f"{page}-group"
    while visit.page.step != "reply":
        _press(visit, "next")
    yield "verdict-reply-group"


def _captions(visit: Visit) -> Iterator[str]:
    player = visit.state.player
    if player is None:
        return
    for at, cue in player.beats:
        # The video may have been given up while the last page was looked at.
        if cue and at > 0 and visit.state.player:
            _press(visit, "scrub")
            yield f"caption-{cue}"


def _replay(visit: Visit, hypothesis: str) -> Iterator[str]:
    _press(visit, f"hypothesis:{hypothesis}")
    _press(visit, f"replay:{hypothesis}")
    assert visit.state.progress and visit.state.progress.replay
    playback = visit.state.progress.replay
    visit.advance_replay(0, _ANY_ANIMATION_SECONDS, 0)
    while True:
        yield f"replay-{hypothesis}-{playback.beat or 'end'}"
        if not playback.beat:
            break
        _press(visit, "scrub")
    _press(visit, "next")


def _key_clues(visit: Visit, story: Story) -> Iterator[str]:
    """The answers never follow the key, so that the pictures of these pages do not depend on it."""
    for index in range(len(story.key_clues)):
        answer = Verb.YES if index == 1 else Verb.NO
        yield from _clue(visit, answer, with_misses=index == 0)


def _clue(visit: Visit, answer: Verb, with_misses: bool = False) -> Iterator[str]:
    """From its search to the page after its question."""
    name = visit.page.step.removeprefix("find:")
    yield f"find-{name}"
    if with_misses and visit.page.all(Marker)[0].hidden:
        visit.miss()
        yield f"find-{name}-missed"
        for _ in range(RING_AFTER):
            visit.miss()
        yield f"find-{name}-shown"
    _press(visit, "next")
    yield f"clue-{name}"
    if any(control.verb in ANSWER_VERBS for control in visit.page.controls):
        _answer(visit, Verb.NOT_SURE)
        if visit.page.control("hint"):
            _press(visit, "hint")
            yield f"clue-{name}-hint"
        _answer(visit, answer)
        yield f"clue-{name}-answered"
    _press(visit, "next")


def _looking_closer(visit: Visit) -> Iterator[str]:
    _press(visit, "look-closer")
    yield "investigate"
    tools = [control.id for control in visit.page.tools if control.switch]
    for tool in tools:
        _press(visit, tool)
        yield tool.replace(":", "-")
        _press(visit, tool)
    answers = cycle(ANSWER_VERBS)
    while bonus := [control.id for control in visit.page.ways if control.verb == Verb.FIND]:
        _press(visit, bonus[0])
        yield from _clue(visit, next(answers))
    _press(visit, "next")


def _chapters(visit: Visit, story: Story) -> Iterator[str]:
    yield "more"
    for name, chapter in story.chapters.items():
        first_idea = next(iter(chapter.hypotheses), "")
        answer = f"hypothesis:{first_idea}"
        _press(visit, f"chapter:{name}")
        while visit.page.name == PageName.CHAPTER:
            step = f"chapter-{visit.page.step}"
            yield step
            yield from _named_after(step, _captions(visit))
            if visit.page.control(answer):
                _press(visit, answer)
            _press(visit, "next")
    yield "more-all-seen"
    _press(visit, "next")
