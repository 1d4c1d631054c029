"""The scenes, hypotheses and clues that staff have hidden in a shown story, and how a pack loses them."""

from collections.abc import Iterator
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.hidden import take_out_hidden
from kiosk.exhibit.story import Story
from kiosk.exhibit.yamlfile.editing import Data, Draft, data_of
from kiosk.exhibit.yamlfile.encoding import Unreadable
from kiosk.exhibit.yamlfile.reading import Reading, Record


class StoryFile:
    """`shown` holds its values without the hidden parts, and `unseen` the paths that no visitor meets."""

    def __init__(self, path: Path, story_id: str, story: Story) -> None:
        self.path = path
        self._story = story
        top = Draft(path).top
        self._written = data_of(top)
        self.unseen = take_out_hidden(top, Record(Story), story_id, Reading(path.parent, path.name, []))
        self.shown = data_of(top)
        self._hides_hypothesis = any(part.startswith(f"{story_id}.hypotheses.") for part in self.unseen)
        if self._hides_hypothesis:
            # Loading drops the question of a clue that tests a hidden hypothesis.
            self.unseen += [
                f"{story_id}.clues.{name}.ask" for name, clue in story.clues.items() if not clue.ask
            ]

    def remove_hidden(self) -> None:
        """Rewrites the file."""
        if not self.unseen:
            return
        draft = Draft(self.path)
        try:
            for keys, names in _missing_entries(self._written, self.shown, []):
                draft.remove(keys, names, with_notes_above=True)
            if self._hides_hypothesis:
                self._remove_marks(draft)
        except Unreadable:
            raise entangled(self.path.name) from None
        self.path.write_bytes(draft.after)

    def _remove_marks(self, draft: Draft) -> None:
        """A clue may not name a hypothesis that the file lacks."""
        for name, clue in self._story.clues.items():
            keys = ["clues", name]
            if not clue.tests and draft.get([*keys, "tests"]):
                draft.remove(keys, ["tests", "ask"])
            for field, hypotheses in (("fits", clue.fits), ("against", clue.against)):
                if not hypotheses:
                    draft.remove(keys, [field])
                elif draft.get([*keys, field]) != list(hypotheses):
                    draft.set([*keys, field], hypotheses)


def _missing_entries(written: Data, shown: Data, keys: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    """The keys that lead to each mapping which has lost entries, and their names as the file spells them."""
    if not isinstance(written, dict):
        return
    shown = shown or {}
    missing = [name for name in written if name not in shown]
    if missing:
        yield keys, missing
    for name, value in shown.items():
        yield from _missing_entries(written[name], value, [*keys, name])


def entangled(file_name: str) -> UserError:
    return UserError(
        f"a pack leaves out hidden parts, and the rest of {file_name} depends on one, perhaps through a "
        "YAML alias. Write that value out in full, or show the part again."
    )
