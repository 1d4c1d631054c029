"""The verdict's steps, and the moves between them."""

from typing import Literal

from kiosk.exhibit.replays import Playable, playable
from kiosk.exhibit.story import Story
from kiosk.visit.case import leading
from kiosk.visit.names import PageName
from kiosk.visit.state import ReplayState, State, StoryProgress, VerdictStep


def leading_replay(story: Story) -> Playable | None:
    favoured = leading(story)
    return playable(story.hypotheses[favoured].replay) if favoured else None


def verdict_steps(progress: StoryProgress) -> list[VerdictStep]:
    """The clues that have a stop in the replay come first."""
    assert progress.decision
    clues = progress.decision.clues
    replay = leading_replay(progress.story)
    stop_seconds: dict[str, float] = {}
    for name in clues:
        stop = replay.stop_for(progress.story.clues[name]) if replay else None
        if stop:
            stop_seconds[name] = stop.second

    in_order = sorted(stop_seconds, key=lambda name: stop_seconds[name])
    steps = [VerdictStep("stop", name) for name in in_order]
    if replay:
        steps.append(VerdictStep("replay"))
    steps += [VerdictStep("clue", name) for name in clues if name not in stop_seconds]
    return [*steps, VerdictStep("reply")]


def begin_verdict(state: State, progress: StoryProgress) -> None:
    state.page = PageName.VERDICT
    steps = verdict_steps(progress)
    if state.access.still:
        steps = [step for step in steps if step.kind != "replay"]
    _show_step(state, progress, steps[0])


def turn_verdict(state: State, progress: StoryProgress, way: Literal[1, -1]) -> None:
    steps = verdict_steps(progress)
    index = steps.index(progress.verdict) + way
    # The replay's own step is only movement, and leads on by itself.
    if index >= 0 and steps[index].kind == "replay" and (way < 0 or state.access.still):
        index += way
    if index >= 0:
        _show_step(state, progress, steps[index])
    else:
        state.page = PageName.DECIDE
        progress.replay = None


def halt(progress: StoryProgress) -> None:
    """Pauses whatever plays. A replay that is on its way to a stop arrives there."""
    player = progress.replay or progress.video
    if player:
        player.playing = False
        if player.until is not None:
            player.position = player.end or 0


def _show_step(state: State, progress: StoryProgress, step: VerdictStep) -> None:
    story = progress.story
    progress.verdict = step
    progress.helped = False
    if step.kind == "reply":
        progress.finished = True
    favoured = leading(story)
    replay = leading_replay(story)
    if not (favoured and replay and step.kind in ("stop", "replay")):
        progress.replay = None
        return

    player = progress.replay or ReplayState(favoured, replay, playing=True)
    stop = replay.stop_for(story.clues[step.clue]) if step.clue else None
    progress.replay = player
    player.playing = True
    player.until = stop.second if stop else None
    # Speech tells what happens on the way, and cannot wait for the picture.
    if stop and (state.access.still or state.access.spoken or player.position >= stop.second):
        halt(progress)
