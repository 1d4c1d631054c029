"""Steps that make the card's image."""

import shutil
import subprocess
from pathlib import Path

from emulation.card import Card
from emulation.host import CHECKOUT, expect, run, tell, wait_for
from emulation.image import MB, write_files
from emulation.packs import make_pack
from emulation.stand_in import make_stand_in, write_base

BAKED_TITLE, BAKED_NAME = "Baked in", "Foyer"
_IMAGE = CHECKOUT / "deploy/image"


def stand_in(card: Card) -> None:
    """make a Debian stand-in for Raspberry Pi OS Lite"""
    make_stand_in(card.work.parent, card.architecture, card.work / "stand-in.img")


def _package(card: Card) -> Path:
    return max(card.work.parent.glob("dist/*.deb"), key=lambda deb: deb.stat().st_mtime)


def _traces(out: Path) -> str:
    """What a failure must not leave."""
    listed = Path("/proc/mounts").read_text() + run("losetup", "--list")
    files = [str(path) for path in out.glob("*") if path.name != ".apt-image"]
    return "\n".join([*(line for line in listed.splitlines() if str(out) in line), *files])


def bad_bases(card: Card) -> None:
    """refuse bases that are not understood, and leave nothing behind when stopped"""
    folder = card.work / "bad"
    shutil.rmtree(folder, ignore_errors=True)
    out, tree, boot = folder / "out", folder / "tree", folder / "boot"
    write_files(tree, {"usr/lib/os-release": "VERSION_CODENAME=bookworm\n"})
    write_files(boot, dict.fromkeys(("config.txt", "cmdline.txt", "initramfs8"), "some"))
    write_base(tree, boot, folder / "32-bit.img")
    write_files(boot, {"kernel8.img": "some"})
    write_base(tree, boot, folder / "old.img")
    run("cp", "--sparse=always", folder / "old.img", folder / "short.img")
    run("truncate", "--size", 600 * MB, folder / "short.img")
    (folder / "blank.img").write_bytes(bytes(MB))
    run("xz", folder / "blank.img")
    (folder / "half.img.xz").write_bytes((folder / "blank.img.xz").read_bytes()[:100])
    reasons = {
        "32-bit.img": "its boot partition has no kernel8.img",
        "old.img": 'it is "bookworm"',
        "short.img": "it is cut short",
        "blank.img.xz": "it has no partition table",
        "half.img.xz": "it is damaged, or was not downloaded in full",
    }
    for name, reason in reasons.items():
        said = run(_IMAGE, "--out", out, folder / name, status=1)
        expect(f"{name} is not a base for a kiosk: {reason}" in said, f"{name}: {reason}", said)
    command = (_IMAGE, "--out", out, "--deb", _package(card), card.work / "stand-in.img")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as making:
        next((line for line in making.stdout or () if "Downloading" in line), None)
        expect("card.img" in run("losetup", "--list"), "the image is open")
        # As Ctrl-C would, this reaches all that it started.
        run("kill", "-TERM", "--", -making.pid)
    wait_for("no mount, loop device or file to be left", lambda: not _traces(out), seconds=60)
    shutil.rmtree(folder)


def card_image(card: Card) -> None:
    """turn the stand-in into an image, with a pack and settings baked in"""
    out, base, settings = card.work / "dist", card.work / "stand-in.img", card.work / "settings.yaml"
    for old in out.glob("*.img.zst*"):
        old.unlink()
    settings.write_text(f"format: 1\nname: {BAKED_NAME}\nrotation: 0\n")
    baked = ("--pack", make_pack(card.work, BAKED_TITLE), "--settings", settings, "--clock", "ds3231")
    before = base.stat().st_mtime_ns
    # The least compression is the quickest.
    tell(run("env", "ZSTD_CLEVEL=1", _IMAGE, "--out", out, "--deb", _package(card), *baked, base))
    said = run("sha256sum", "--check", f"{card.image.name}.sha256", cwd=out)
    expect(
        said.endswith("OK\n") and base.stat().st_mtime_ns == before,
        "the checksum fits; the base is as it was",
    )
    left = _traces(out).split()
    expect(sorted(left) == [str(card.image), f"{card.image}.sha256"], "nothing else is left", left)
