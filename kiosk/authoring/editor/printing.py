"""A story's class sheet or large-print booklet, as a page for the browser to print."""

import base64
import hashlib
from pathlib import Path

from kiosk.authoring.editor.unfinished import drawable_from
from kiosk.authoring.editor.workspace import Workspace
from kiosk.authoring.transcript.booklet import booklet
from kiosk.authoring.transcript.class_sheet import FITTING_SCRIPT, class_sheet
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.language import Language
from kiosk.layout.pictures.opening import UnusablePicture

# The editor's page lets this one inline script run, and no other.
SCRIPT_HASH = f"sha256-{base64.b64encode(hashlib.sha256(FITTING_SCRIPT.encode()).digest()).decode()}"


def printable(workspace: Workspace, cache: Path, story: str, language: str, is_booklet: bool) -> str:
    snapshot = workspace.snapshot()
    for problem in snapshot.problems:
        # The stand-ins that let an unfinished story be drawn would be printed as its answers.
        if problem.severity == "error" and problem.field.partition(".")[0] == story:
            raise UserError("This story is not finished. “Still to do” lists what it needs first.")
    exhibit = drawable_from(snapshot, story, cache)
    if language not in exhibit.settings.languages:
        raise UserError("Choose one of the exhibit’s languages.")
    words = Language(exhibit, language)
    try:
        return booklet(words, story) if is_booklet else class_sheet(words, story)
    except UnusablePicture:
        raise UserError("A picture cannot be used. “Still to do” says which.") from None
