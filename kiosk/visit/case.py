"""What is true of this visitor's reasoning, as wording keys."""

from typing import NamedTuple

from kiosk.exhibit.story import Story
from kiosk.visit.state import Decision

_SAID = {"yes": "said_yes", "no": "said_no", "not-sure": "said_not_sure", None: "said_nothing"}
_OURS = {"fits": "we_say_yes", "against": "we_say_no", "unclear": "we_say_maybe"}
_AGREEMENTS = {
    ("yes", "fits"): "we_agree",
    ("no", "against"): "we_agree",
    ("not-sure", "unclear"): "nor_are_we",
}


class Reply(NamedTuple):
    """Statements about what the visitor did, and a question to take away."""

    statements: tuple[str, ...]
    question: str
    # The clue that the question is about.
    clue: str | None = None
    # Whether the visitor is invited back to that clue.
    offered: bool = False


def leading(story: Story) -> str | None:
    """The hypothesis that the verdict argues for. Where nobody knows, there is none."""
    favours = story.verdict.favours
    return favours if favours in story.testable else None


def compare(story: Story, decision: Decision, clue: str) -> tuple[str, str]:
    """The visitor's answer to a clue, and the exhibit's."""
    answer = decision.answers.get(clue)
    ours = story.our_answer(clue)
    agreement = _AGREEMENTS.get((answer or "", ours))
    return _SAID[answer], agreement or _OURS[ours]


def reply(story: Story, decision: Decision) -> Reply:
    if decision.final.is_group:
        return _group_reply(story, decision)
    final = decision.final.single
    tested = story.tested
    troubling = [clue for clue in decision.clues if final in story.clues[clue].against]

    asked = [clue for clue in story.key_clues if clue in tested]
    if asked and not decision.answers:
        telling = [clue for clue in asked if clue in troubling]
        if telling:
            return Reply(("reply_skipped",), "ask_change", telling[0], offered=True)
        return Reply(("reply_skipped",), "ask_look", asked[0], offered=True)
    if final is None:
        return Reply((), "ask_choose")

    standing = _standing(story, final)
    doubts = [clue for clue in decision.clues if decision.answers.get(clue) == "no"]
    if doubts and {tested[clue] for clue in doubts} == set(story.testable):
        return Reply((standing, "reply_doubted_all"), "ask_easiest")
    if troubling and final != leading(story):
        tried_on_own = [clue for clue in troubling if tested.get(clue) == final]
        if tried_on_own:
            return Reply((standing,), "ask_explain", tried_on_own[0])
        # The visitor tried this clue on another idea, so nothing has yet said that it troubles theirs.
        return Reply((standing, "reply_troubled"), "ask_explain", troubling[-1])
    doubts_of_own = [clue for clue in doubts if tested[clue] == final]
    if doubts_of_own:
        return Reply((standing, "reply_doubted_own"), "ask_explain", doubts_of_own[0])
    if final == leading(story):
        return Reply((standing,), _parting_question(decision))
    return Reply((standing,), "ask_test")


def _parting_question(decision: Decision) -> str:
    """No clue can have convinced someone who was sure of none."""
    was_sure = any(answer != "not-sure" for answer in decision.answers.values())
    return "ask_convinced" if was_sure else "ask_test"


def _standing(story: Story, final: str) -> str:
    if leading(story) is None:
        return "reply_open_too" if story.hypotheses[final].undecided else "reply_open"
    if final == leading(story):
        return "reply_agreed"
    return "reply_dissent" if final == story.verdict.dissent_favours else "reply_other"


def _group_reply(story: Story, decision: Decision) -> Reply:
    before = decision.first.counters if decision.first.is_group else {}
    after = decision.final.counters
    # Somebody moved only if one idea lost a counter and another gained one. People also come and go.
    changes = [after.get(name, 0) - before.get(name, 0) for name in story.hypotheses]
    if min(changes) < 0 < max(changes):
        return Reply(("group_moved",), "ask_group_moved")
    statement = "group_stayed" if before == after else "group_voted"
    if len(after) > 1:
        return Reply((statement,), "ask_group_split")
    return Reply((statement,), _parting_question(decision))
