"""Errors that no single field shows: parts of a story that contradict or need each other."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass

from kiosk.exhibit.problems import Problem, Spot, suggest
from kiosk.exhibit.replays import stopping_replay
from kiosk.exhibit.story import (
    Chapter,
    ChapterCard,
    Clue,
    Hypotheses,
    MaybePictured,
    Replay,
    Scene,
    Skeleton,
    Stop,
    Story,
    Verdict,
)


def parts(part: object, path: str) -> Iterator[tuple[str, object]]:
    """Every record and value within a part of the content, with its path."""
    yield path, part
    if part is None or isinstance(part, str):
        # Most parts are, and this is much quicker to tell than the two below.
        return
    if is_dataclass(part):
        for field in fields(part):
            yield from parts(getattr(part, field.name), f"{path}.{field.name}")
    elif isinstance(part, Mapping):
        for key, value in part.items():
            yield from parts(value, f"{path}.{key}")


def story_problems(story_id: str, story: Story, spots: Mapping[str, Spot]) -> Iterator[Problem]:
    """Runs on faulty stories too, in which anything required may be None."""
    for path, part in parts(story, story_id):
        if part is None or isinstance(part, str):
            continue
        if isinstance(part, MaybePictured):
            yield from _media_problems(part, path, spots)
        if isinstance(part, Story | Chapter) and part.hypotheses and part.verdict:
            yield from _verdict_problems(part.verdict, part.hypotheses, f"{path}.verdict", spots)
        if isinstance(part, Clue) and story.hypotheses:
            yield from _clue_problems(part, story.hypotheses, path, spots)
        if isinstance(part, Replay):
            yield from _replay_problems(part, path, spots)
        if isinstance(part, Stop):
            yield from _stop_problems(part, stopping_replay(story), path, spots)
        if isinstance(part, Chapter):
            yield from _chapter_problems(part, path, spots)


def _media_problems(part: MaybePictured, path: str, spots: Mapping[str, Spot]) -> Iterator[Problem]:
    if isinstance(part, Scene | ChapterCard) and part.video:
        yield from _undescribed(part, "video", path, spots)
    elif isinstance(part, Skeleton) and part.body:
        yield from _undescribed(part, "body", path, spots)
    elif part.picture:
        yield from _undescribed(part, "picture", path, spots)
    if f"{path}.captions" in spots and f"{path}.video" not in spots:
        message = 'These captions have no "video". Add it, or remove this line.'
        yield spots[f"{path}.captions"].error(message, "captions_without_video")


def _undescribed(
    part: MaybePictured | Replay, shown: str, path: str, spots: Mapping[str, Spot]
) -> Iterator[Problem]:
    for name, words in (("alt", part.alt), ("credit", part.credit)):
        if not words:
            spot = spots[f"{path}.{shown}"].about(f"{path}.{name}")
            yield spot.error(f'This {shown} has no "{name}". Add it beneath.', "missing")


def _verdict_problems(
    verdict: Verdict, hypotheses: Hypotheses, path: str, spots: Mapping[str, Spot]
) -> Iterator[Problem]:
    for field, named in (("favours", verdict.favours), ("dissent_favours", verdict.dissent_favours)):
        if named and named not in hypotheses:
            yield _no_hypothesis(spots[f"{path}.{field}"], named, hypotheses)


def _no_hypothesis(spot: Spot, name: str, hypotheses: Hypotheses) -> Problem:
    if name in ("none", "no", "nothing", "unknown"):
        remedy = "If there is none, remove this line."
    elif all(word in hypotheses for word in name.split("-")):
        remedy = "Put a comma between two ids."
    else:
        remedy = suggest(name, hypotheses)
    return spot.error(f'There is no hypothesis "{name}". {remedy}', "no_hypothesis")


def _clue_problems(
    clue: Clue, hypotheses: Hypotheses, path: str, spots: Mapping[str, Spot]
) -> Iterator[Problem]:
    for name, named in (("fits", clue.fits), ("against", clue.against)):
        for number, hypothesis in enumerate(named, 1):
            spot = spots[f"{path}.{name}.{number}"]
            if hypothesis not in hypotheses:
                yield _no_hypothesis(spot, hypothesis, hypotheses)
            elif name == "against" and hypothesis in clue.fits:
                message = f'"{hypothesis}" is under both "fits" and "against". Remove it from one.'
                yield spot.error(message, "fits_and_against", hypothesis=hypothesis)
    if clue.tests and clue.tests not in hypotheses:
        yield _no_hypothesis(spots[f"{path}.tests"], clue.tests, hypotheses)
    if clue.ask and not clue.tests:
        message = 'This question has no "tests". Add it, with the id of the hypothesis that it asks about.'
        yield spots[f"{path}.ask"].error(message, "ask_without_tests")


def _replay_problems(replay: Replay, path: str, spots: Mapping[str, Spot]) -> Iterator[Problem]:
    # An animation that is named but lost has a problem of its own.
    kinds = replay.kinds
    if not kinds and f"{path}.animation" in spots:
        kinds = ["animation"]
    if replay.video:
        yield from _undescribed(replay, "video", path, spots)
    if len(kinds) != 1:
        message = 'A replay needs "stills", "video" or "animation". Give it just one of the three.'
        yield spots[path].error(message, "replay_kind")
    elif not replay.stills and not replay.captions:
        message = f'This {kinds[0]} has no "captions". Add some, each with "at" and "text".'
        yield spots[path].about(f"{path}.captions").error(message, "missing")
    elif replay.stills and replay.captions:
        message = 'Stills have no "captions". Give each still its own "text".'
        yield spots[f"{path}.captions"].error(message, "captions_with_stills")


def _stop_problems(
    stop: Stop, replay: Replay | None, path: str, spots: Mapping[str, Spot]
) -> Iterator[Problem]:
    if stop.second is None and not stop.still:
        message = 'This stop has no "second". Add it, or in a replay of stills add "still".'
        yield spots[path].error(message, "stop_unplaced")
    elif stop.second is not None and stop.still:
        message = 'This stop has both "second" and "still". Remove one.'
        yield spots[path].error(message, "stop_unplaced")
    elif stop.still and replay and stop.still not in replay.stills:
        remedy = suggest(stop.still, replay.stills) if replay.stills else 'Give its "second" instead.'
        message = f'The leading replay has no still "{stop.still}". {remedy}'
        yield spots[f"{path}.still"].error(message, "stop_unplaced")


def _chapter_problems(chapter: Chapter, path: str, spots: Mapping[str, Spot]) -> Iterator[Problem]:
    for name in chapter.hypotheses or ():
        if spot := spots.get(f"{path}.hypotheses.{name}.replay"):
            yield spot.error("Only the story's main question has replays. Remove this one.", "chapter_replay")
    if any(chapter.question_parts.values()):
        for name, value in chapter.question_parts.items():
            if not value:
                message = f'This chapter\'s question has no "{name}". Add it, as in the story.'
                yield spots[path].about(f"{path}.{name}").error(message, "missing")
    # An animal or a card that cannot be read makes no step, and has a problem of its own.
    elif not (chapter.steps or chapter.animals or chapter.cards):
        message = "This chapter is empty. Add animals, a timeline, a map, a question or cards."
        yield spots[path].error(message, "empty_chapter")
