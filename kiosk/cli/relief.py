"""kiosk relief"""

import argparse
from pathlib import Path

from kiosk.authoring.intake.heic import converted
from kiosk.exhibit.errors import UserError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "photographs",
        nargs="+",
        type=Path,
        metavar="PHOTO",
        help="four or more from one spot, each lit from another side; or a folder that holds only those",
    )
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a folder inside the exhibit's media folder"
    )
    parser.add_argument("--over", type=Path, metavar="FILE", help="line up with the story's present picture")
    parser.add_argument("--invert", action="store_true", help="if bumps came out as dents")


def run(arguments: argparse.Namespace) -> int:
    try:
        from kiosk.layout.pictures.relief import make_relief
    except ModuleNotFoundError as missing:
        raise UserError(f"this needs {missing.name}, which a kiosk lacks. Use your own computer.") from None
    photographs = []
    for path in arguments.photographs:
        photographs += _photographs(path)
    with converted(photographs) as usable:
        relief = make_relief(usable, arguments.over, arguments.invert)
    files = relief.save(arguments.out, picture=not arguments.over)
    print('Put these lines under "fossil" in the story:')
    for name, file in files.items():
        print(f"  {name}: {_from_media(file)}")
    again = "without" if arguments.invert else "with"
    print(f"{photographs[0].name} seems lit from the {relief.lit_from}.")
    print(
        f"If it was lit from the opposite side, bumps will look like dents. Run this again {again} --invert."
    )
    return 0


def _photographs(path: Path) -> list[Path]:
    """Windows' terminal does not expand *.jpg, so a folder stands for the pictures in it."""
    if not path.is_dir():
        return [path]
    endings = (".jpg", ".jpeg", ".png", ".tif", ".tiff", ".webp", ".bmp", ".heic", ".heif", ".hif")
    return sorted(file for file in path.iterdir() if file.suffix.lower() in endings and file.name[0] != ".")


def _from_media(file: Path) -> str:
    for folder in file.resolve().parents:
        if folder.name.lower() == "media":
            return file.resolve().relative_to(folder).as_posix()
    return f"{file.name}  # once it is in media"
