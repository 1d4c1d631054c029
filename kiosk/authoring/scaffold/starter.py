"""Starts an exhibit, or a story in one, as commented files that already run."""

import re
import shutil
import unicodedata
from pathlib import Path
from string import Template

from PIL import Image, ImageDraw

from kiosk.authoring.scaffold.schema import link_schemas, schema_line, write_schemas
from kiosk.exhibit import folder
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import STARTERS
from kiosk.exhibit.load import RESERVED, SETTINGS_FILE, STORIES
from kiosk.exhibit.yamlfile.editing import Draft
from kiosk.exhibit.yamlfile.encoding import Unreadable
from kiosk.exhibit.yamlfile.files import Files, folded
from kiosk.exhibit.yamlfile.writing import scalar
from kiosk.layout.pictures.opening import UnusablePicture, open_upright

# A packed path has 200 bytes, and may hold two ids. A Chinese or Thai letter takes three.
_MOST_ID_BYTES = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def story_id(words: str) -> str:
    """Serves as an id, and as a file's name in any pack and on any disk. Empty if there is no letter."""
    # An id cannot hold the vowel signs of Hindi or Thai, but they must not split its words.
    letters = [letter for letter in folded(words) if letter not in "'’" and not _is_mark(letter)]
    name = "-".join(re.findall(r"[^\W_]+", folded("".join(letters))))
    name = name.encode()[:_MOST_ID_BYTES].decode(errors="ignore").strip("-")
    return f"{name}-1" if _WINDOWS_DEVICE.fullmatch(name) else name


def _is_mark(letter: str) -> bool:
    return unicodedata.category(letter).startswith("M")


def settings_file(root: Path) -> Path | None:
    document = Files(root).document("content", "exhibit")
    return document[0] if document else None


def check_picture(picture: Path) -> None:
    if not picture.is_file():
        raise UserError(f"there is no picture {picture}. Check its name, with its ending.")
    try:
        open_upright(picture)
    except UnusablePicture as fault:
        raise UserError(f'"{picture.name}" {fault}') from None


def copy_exhibit(source: Path, root: Path) -> None:
    if any((root / part).exists() for part in folder.PARTS):
        raise UserError(f"{root} already has content or media. Give a new folder for the copy.")
    folder.copy_exhibit(source, root)
    link_schemas(root)


def add_story(root: Path, name: str, title: str, picture: Path | None) -> Path:
    """Starts the exhibit too, if there is none. Gives the story's file."""
    if not name or name in RESERVED:
        raise UserError(f'"{name}" cannot be a story\'s id. Choose another with --story.')
    files = Files(root)
    settings = settings_file(root)
    try:
        if taken := files.document(STORIES, name):
            raise UserError(f"{taken[1]} is already there. Choose another id with --story.")
        stories = files.find(STORIES)
        if not stories:
            content = files.find("content") or root / "content"
            stories = content / "stories"
        media = files.find("media") or root / "media"
        draft = Draft(settings) if settings else None
        if draft and not draft.lists("stories", name):
            draft.add_to_list("stories", name)
    except Unreadable as fault:
        raise UserError(f"{SETTINGS_FILE}:{fault.line}: {fault}") from None
    ending = picture.suffix.lower() if picture else ".png"
    copy = media / name / folder.free_name("fossil", lambda file: (media / name / file).exists(), ending)
    stories.mkdir(parents=True, exist_ok=True)
    copy.parent.mkdir(parents=True, exist_ok=True)
    if picture:
        shutil.copyfile(picture, copy)
    else:
        _grid().save(copy)
    write_schemas(root)
    story = stories / f"{name}.yaml"
    _write(story, root, "story", title=title, picture=f"{name}/{copy.name}")
    if draft:
        write_file(draft.path, draft.after)
    else:
        _write(
            stories.parent / "exhibit.yaml", root, "exhibit", title=as_title(root.resolve().name), story=name
        )
    return story


def as_title(name: str) -> str:
    words = re.sub(r"[-_]+", " ", name).strip() or name
    return words[:1].upper() + words[1:]


def _write(path: Path, root: Path, starter: str, **values: str) -> None:
    template = Template((STARTERS / f"{starter}.yaml").read_text(encoding="utf-8"))
    text = template.substitute({name: scalar(value) for name, value in values.items()})
    write_file(path, "\n".join([*schema_line(root, starter), text]).encode())


def _grid() -> Image.Image:
    """Stands in for a photograph, and shows how positions are counted."""
    width, height = 2000, 1250
    picture = Image.new("RGB", (width, height), "#6b6152")
    pen = ImageDraw.Draw(picture)
    for step in range(10, 100, 10):
        x = width * step // 100
        y = height * step // 100
        pen.line((x, 0, x, height), "#857a68", 3)
        pen.line((0, y, width, y), "#857a68", 3)
    for across in range(10, 100, 20):
        for down in range(10, 100, 20):
            at = (width * across // 100, height * down // 100)
            pen.circle(at, 7, "#f4ecdc")
            pen.text((at[0], at[1] + 18), f"[{across}, {down}]", "#f4ecdc", anchor="mt", font_size=40)
    return picture
