"""A visitor plays one story from the attract page to the reply, and is counted."""

import json
import time

from emulation.guest import Guest
from emulation.host import Failed, expect, passed, wait_for
from emulation.visitor import Visitor, visiting

# Far more than any story has pages.
_MOST_PRESSES = 40
# Time for an emulated kiosk to load the verdict's replay.
_REPLAY_SECONDS = 15


def votes(guest: Guest) -> dict[str, dict[str, int]]:
    stories = json.loads(guest.shell("kiosk report --json"))["stories"]
    return {name: story["final"] for name, story in stories.items() if story["final"]}


def story(guest: Guest) -> None:
    """finish a story by touch, with a pinch"""
    with visiting(guest) as visitor:
        expected = votes(guest)
        name, choice = _play(visitor, guest)
        counts = expected.setdefault(name, {})
        counts[choice] = counts.get(choice, 0) + 1
        wait_for(f"these votes to be saved: {expected}", lambda: votes(guest) == expected)
        passed("the story ends at its reply, and counts one vote")


def _play(visitor: Visitor, guest: Guest) -> tuple[str, str]:
    """Returns the story, and the hypothesis that the visitor decided on."""
    visitor.tap("start")
    if visitor.screen["page"] == "choose":
        visitor.tap(visitor.ids("story:")[0])
    _go_on_to(visitor, "guess")
    visitor.tap(visitor.ids("hypothesis:")[0])

    _go_on_to(visitor, "investigate", "clue:")
    visitor.rect("no-problem")
    visitor.tap(visitor.ids("problem:")[0])
    guest.photograph("clue")

    _go_on_to(visitor, "decide")
    _look_closer(visitor, guest)
    choice = visitor.ids("hypothesis:")[-1]
    visitor.tap(choice)

    _go_on_to(visitor, "verdict")
    time.sleep(_REPLAY_SECONDS)
    guest.photograph("replay")
    _go_on_to(visitor, "verdict", "reply")
    guest.photograph("verdict")
    return visitor.screen["story"], choice.removeprefix("hypothesis:")


def _go_on_to(visitor: Visitor, page: str, step: str = "") -> None:
    for _ in range(_MOST_PRESSES):
        shown = visitor.screen
        shown_step = shown["step"] or ""
        if shown["page"] == page and shown_step.startswith(step):
            return
        visitor.tap("next")
        if shown_step.startswith("find:"):
            # A search changes by itself as it gives hints, which is no answer to the touch.
            visitor.until("the clue", lambda screen: screen["step"].startswith("clue:"))
    raise Failed(f"next never led to {page} {step}. The screen shows: {visitor.screen}")


def _look_closer(visitor: Visitor, guest: Guest) -> None:
    visitor.tap("look-closer")
    visitor.see("investigate")
    zoom = visitor.screen["zoom"]
    visitor.spread_fingers()
    visitor.until("a closer view", lambda screen: (screen["zoom"] or 0) > 1.5 * zoom)
    expect(visitor.screen["page"] == "investigate", f"a pinch zooms from {zoom} to {visitor.screen['zoom']}")
    guest.photograph("pinched")
    visitor.tap("next")
    visitor.see("decide")
