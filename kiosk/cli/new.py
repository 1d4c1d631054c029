"""kiosk new"""

import argparse
from pathlib import Path

from kiosk.authoring.intake.heic import converted
from kiosk.authoring.scaffold import starter
from kiosk.authoring.scaffold.schema import link_schemas
from kiosk.cli.console.editable import editable_root, typed
from kiosk.store.releases.store import current_root


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("exhibit", type=Path, metavar="FOLDER", help="a new folder, or an exhibit to add to")
    parser.add_argument("--picture", type=Path, metavar="FILE", help="add a story about this picture")
    parser.add_argument("--title", metavar="TEXT", help="the story's title")
    parser.add_argument("--story", metavar="ID", help="its id and file name (default: made from the title)")
    parser.add_argument(
        "--copy", action="store_true", help="start from the installed release, else the bundled exhibit"
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.picture is None:
        return _start(arguments, None)
    with converted([arguments.picture]) as (picture,):
        return _start(arguments, picture)


def _start(arguments: argparse.Namespace, picture: Path | None) -> int:
    root = editable_root(arguments)
    wanted = arguments.story or arguments.title
    if picture:
        wanted = wanted or picture.stem
        starter.check_picture(picture)
    if arguments.copy:
        starter.copy_exhibit(current_root(arguments.state), root)
        print(f"Copied the exhibit to {root}.")
    if wanted or not starter.settings_file(root):
        name = starter.story_id(wanted or "first-story")
        story = starter.add_story(root, name, arguments.title or starter.as_title(name), picture)
        print(f"Write your story in {story}")
        print(f"See it with: kiosk preview {typed(root)} --story {name}")
    elif not arguments.copy:
        link_schemas(root)
        print(f"{root} is an exhibit already. Its files now name their schemas, for editors.")
        print("Add a story with --picture.")
    return 0
