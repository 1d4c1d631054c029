"""What the counts say about learning, under the titles that staff know."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.story import Chapter, Clue, Hypothesis, Story
from kiosk.exhibit.yamlfile.text import plain
from kiosk.store.usage.counters import OUR_ANSWERS
from kiosk.store.usage.summary import Minds, StorySummary, Summary
from kiosk.visit.counting import favoured_idea

# With fewer answers than this, a question's share is too much a matter of chance to be ranked.
ENOUGH_ANSWERS = 10
# The pages before the verdict, in the order in which visitors meet them.
STAGES = {"uncover": "Dig", "scene": "Scene", "guess": "Guess", "investigate": "Clues", "decide": "Decision"}
ACCESS_SETTINGS = {
    "text": "Larger text",
    "contrast": "High contrast",
    "still": "Less movement",
    "low-reach": "Lower buttons",
    "spoken": "Read aloud",
    "listen": "Listen button",
    "keypad": "Keypad",
}
# The least number of people in each band of group sizes.
_GROUP_BANDS = {"2 people": 2, "3 to 5": 3, "6 to 15": 6, "16 or more": 16}
_OPPOSITES = {"yes": "no", "no": "yes"}


@dataclass
class Changes:
    """Decisions that can show what the clues did, and apart from them those that cannot."""

    # First decisions that followed a guess and then a test, by the way that they went.
    ways: Counter[str] = field(default_factory=Counter)
    # The others, by reason: `untested`, `revealed` or `no-guess`.
    apart: Counter[str] = field(default_factory=Counter)

    @property
    def changed(self) -> int:
        return self.ways["towards"] + self.ways["away"] + self.ways["sideways"]


@frozen
class Question:
    """The answers to one clue, while it tested one hypothesis and the museum gave one answer."""

    story: str
    clue: str
    idea: str
    # Its own wording, if it has one and is still asked.
    asked: str
    ours: str
    said: Counter[str]
    # Whether the exhibit now tests another hypothesis with this clue, or answers differently.
    outdated: bool

    @property
    def opposite(self) -> str:
        """Nothing contradicts the museum's "maybe"."""
        return _OPPOSITES.get(self.ours, "")

    @property
    def surprised(self) -> int:
        return self.said[self.opposite]


def titles(parts: Mapping[str, Chapter | Clue | Hypothesis], *counted: Iterable[str]) -> dict[str, str]:
    """Whatever was counted but is no longer in the exhibit goes by its id."""
    known = {key: plain(part.title) for key, part in parts.items()}
    return known | {key: key for keys in counted for key in keys if key not in known}


def changes(counted: Iterable[Minds], favoured: str | None = None) -> Changes:
    """With `favoured`, only the decisions made while that hypothesis was favoured."""
    result = Changes()
    for minds in counted:
        for grounds, by_favoured in minds.items():
            for then, ways in by_favoured.items():
                if favoured in (None, then):
                    _sort_decisions(result, grounds, ways)
    return result


def _sort_decisions(result: Changes, grounds: str, ways: Counter[str]) -> None:
    for way, count in ways.items():
        if grounds != "tested":
            result.apart[grounds] += count
        elif way == "no-guess":
            result.apart[way] += count
        else:
            result.ways[way] += count


def ever_favoured(counts: StorySummary) -> list[str]:
    """What was favoured when the decisions were made. An empty id is a time when nothing was."""
    by_grounds = [*counts.minds.values(), *counts.group_minds.values()]
    return sorted({favoured for by_favoured in by_grounds for favoured in by_favoured})


def favoured_changed(counts: StorySummary, story: Story | None) -> bool:
    favoured = set(ever_favoured(counts))
    if story:
        favoured.add(favoured_idea(story) or "")
    return len(favoured) > 1


def questions(name: str, counts: StorySummary, story: Story | None) -> Iterator[Question]:
    """In the story's order."""
    hypotheses = story.hypotheses if story else {}
    clues = story.clues if story else {}
    ideas = titles(hypotheses, *counts.answers.values())
    for clue, clue_title in titles(clues, counts.answers).items():
        for hypothesis, by_our_answer in counts.answers.get(clue, {}).items():
            asked = ""
            ours_now = None
            if story and story.tested.get(clue) == hypothesis:
                asked = plain(story.own_question(clue))
                ours_now = OUR_ANSWERS[story.our_answer(clue)]
            for ours, said in by_our_answer.items():
                yield Question(
                    story=plain(story.title) if story else name,
                    clue=clue_title,
                    idea=ideas[hypothesis],
                    # A question that has been turned round would misreport its earlier answers.
                    asked=asked if ours == ours_now else "",
                    ours=ours,
                    said=said,
                    outdated=story is not None and ours != ours_now,
                )


def surprising_questions(summary: Summary, stories: Mapping[str, Story]) -> list[Question]:
    """First comes the one on which visitors most often contradict the museum."""
    ranked = []
    for name, counts in summary.stories.items():
        for question in questions(name, counts, stories.get(name)):
            if question.surprised and question.said.total() >= ENOUGH_ANSWERS:
                ranked.append(question)
    return sorted(ranked, key=lambda question: question.surprised / question.said.total(), reverse=True)


def stopping_places(stories: Iterable[StorySummary]) -> Counter[str]:
    """Opened stories by their furthest stage. Whatever lies beyond the verdict counts as `verdict`."""
    places = Counter[str]()
    for counts in stories:
        for page, count in counts.reached.items():
            stage = page if page in STAGES else "verdict"
            places[stage] += count
    return places


def left_early(places: Counter[str]) -> Counter[str]:
    return Counter({page: places[page] for page in STAGES if places[page]})


def groups(summary: Summary) -> tuple[dict[str, int], int]:
    """The number of groups in each band of sizes, and the people in them."""
    bands = dict.fromkeys(_GROUP_BANDS, 0)
    people = 0
    for size, count in summary.people.items():
        if size.isdecimal() and int(size) > 1:
            reached_bands = [band for band, least in _GROUP_BANDS.items() if least <= int(size)]
            bands[reached_bands[-1]] += count
            people += int(size) * count
    return bands, people
