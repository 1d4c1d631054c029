"""Steps with cards written from the image."""

import re
import time

from emulation.card import CARD_BYTES, Card
from emulation.fleet import playbook
from emulation.gallery import enter_pin, usb
from emulation.guest import HEIGHT, STATE, WIDTH
from emulation.host import expect, run, wait_for
from emulation.image import system_checksum
from emulation.imaging import BAKED_NAME, BAKED_TITLE
from emulation.packs import make_pack, make_stick
from emulation.playing import story
from emulation.setting_up import PIN, expect_locked
from emulation.visitor import Visitor, restart, visiting


def first_start(card: Card) -> None:
    """flash a card, cut the power twice during its first start, and let it finish"""
    card.flash()
    card.allow_ssh()
    config, words = card.boot_file("config.txt"), card.boot_file("cmdline.txt").split()
    clock = "\ndtoverlay=i2c-rtc,ds3231\n" in config and "\n#dtparam=rtc_bbat_vchg" in config
    expect(clock and "resize" not in words, "the boot files name the clock, and charge no battery", config)
    system = system_checksum(card.disk, first=1)
    moments = {"making its id": r"\(vda3\): re-mounted", "growing the partition": r"resizing filesystem from"}
    for moment, sign in moments.items():
        card.power_on("loglevel=7")
        wait_for(moment, lambda sign=sign: re.search(sign, card.console()), every=0.01)
        card.cut_power()
        print(f"cut while {moment}")
    card.start()
    wait_for("the kiosk to draw", lambda: "drawing:" in card.console(), every=2)
    expect_locked(card)
    size = int(card.shell(f"df --block-size=1 --output=size {STATE} | tail -n 1"))
    expect(size > 0.7 * CARD_BYTES, f"the data partition has grown to {size / 1e9:.1f} GB")
    kept = card.shell(f"cat {STATE}/machine-id")
    found = card.shell("cat /etc/machine-id; hostname").split()
    expect(found == [kept, f"kiosk-{kept[:6]}"], "its id and host name come from the data partition", found)
    found = card.shell(f"cat {STATE}/settings.yaml {STATE}/releases/*/content/exhibit.yaml")
    expect(BAKED_NAME in found and BAKED_TITLE in found, "the pack and the settings are there", found)
    passwords = card.shell("cut -d : -f 2 /etc/shadow | grep -v '^[*!]'", status=1)
    expect(not passwords, "no account has a password")
    expect(
        "h264" in card.shell("python3 -c 'import av; print(av.Codec(\"h264\").name)'"), "video is included"
    )
    expect(system_checksum(card.disk, first=1) == system, "the boot and system partitions are unchanged")


def set_up_as_far_as_the_plug(card: Card, visitor: Visitor, pin: str) -> None:
    # The offer lasts a minute from the kiosk's start.
    restart(card)
    # The kiosk that has just stopped may have made the offer too.
    visitor.screens.clear()
    visitor.arrive()
    visitor.see("setup")
    card.photograph("set-up")
    visitor.gesture([[(WIDTH // 2, HEIGHT // 2)]])
    for step, (across, down) in enumerate(((15, 15), (85, 15), (85, 85), (15, 85))):
        visitor.until(f"cross {step}", lambda screen, step=step: screen["step"] == str(step))
        time.sleep(1)
        visitor.gesture([[(WIDTH * across // 100, HEIGHT * down // 100)]])
    visitor.see("staff-rotation")
    visitor.tap("next")
    for _ in ("first", "again"):
        enter_pin(visitor, pin, page="staff-new-pin")
    visitor.see("staff-plug")


def set_up(card: Card) -> None:
    """set the card up by touch"""
    card.start()
    card.monitor("device_add usb-hub,port=4")
    visitor = Visitor(card)
    try:
        set_up_as_far_as_the_plug(card, visitor, PIN)
        card.monitor("device_add usb-mouse,port=4.1")
        wait_for("the mouse", lambda: "-4.1" in card.shell("ls /sys/bus/usb/devices"))
        time.sleep(3)
        expect("staff_pin" not in card.shell(f"cat {STATE}/settings.yaml"), "a plug in a hub saves no PIN")
        card.monitor("device_add usb-kbd,port=3")
        visitor.see("staff-name")
        for control in ("key:a", "next", "key:m", "key:a", "key:d", "key:r", "place:Europe/Madrid"):
            visitor.tap(control)
        visitor.see("staff-clock")
        card.photograph("set-up-clock")
        year = int(card.shell("date +%Y"))
        visitor.tap("up:year")
        visitor.tap("next")
        visitor.see("staff-output")
        visitor.tap(visitor.ids("output:default:CARD=")[0])
        visitor.tap("next")
        visitor.see("setup-done")
        # The answer is a restart, which takes longer than a tap may.
        visitor.touch("close")
        visitor.see("attract")
    finally:
        visitor.leave()
    years = card.shell("date +%Y; date +%Y -d @$(cat /sys/class/rtc/rtc0/since_epoch)").split()
    expect(years == [str(year + 1)] * 2, "the system's clock and the hardware's are set", years)
    saved = card.shell(f"cat {STATE}/settings.yaml; ls {STATE}")
    chosen = all(each in saved for each in (PIN, "Europe/Madrid", "default:CARD=", BAKED_NAME))
    expect(chosen and "set-up-pending" not in saved, "the choices are saved, and set-up is over", saved)


def card_usb(card: Card) -> None:
    """update the card from a stick, with the PIN that was set by touch"""
    usb(card)


def forgotten_pin(card: Card) -> None:
    """take a new PIN and a pack from the boot partition"""
    card.start()
    before, title = _identity(card), "From Windows"
    card.copy_from_windows("kiosk-settings.yaml", "staff_pin: 97531\n")
    run("mcopy", "-o", "-i", card.boot_partition, pack := make_pack(card.work, title), "::")
    with visiting(card) as visitor:
        visitor.until("the pack", lambda _: title in visitor.words)
        card.insert(make_stick(card.work, pack))
        enter_pin(visitor, "97531")
        visitor.see("staff-changes")
        card.pull_stick()
    saved = card.shell(f"cat {STATE}/settings.yaml")
    expect(
        "Europe/Madrid" in saved, "the new PIN opens the staff screen, and the other settings are kept", saved
    )
    expect(_identity(card) == before, "the card keeps its id and its host key", before)


def _identity(card: Card) -> list[str]:
    return card.shell("cat /etc/machine-id; ssh-keygen -l -f /run/*-ssh/host-key | cut -d ' ' -f 2").split()


def _kiosk_ids(card: Card) -> list[str]:
    return sorted(set(re.findall(r"kiosk-[0-9a-f]{10}", card.shell("kiosk report --json"))))


def _ids_after_a_visit(card: Card) -> list[str]:
    with visiting(card) as visitor:
        visitor.tap("start")
        visitor.tap(visitor.ids("story:")[0] if visitor.screen["page"] == "choose" else "next")
        visitor.tap("home")
        counted = wait_for("the visit to be counted", lambda: _kiosk_ids(card), every=2)
    return [*_identity(card), counted[0]]


def second_card(card: Card) -> None:
    """start a second card with no key and nobody to set it up, and compare its ids with the first's"""
    first = _ids_after_a_visit(card)
    card.cut_power()
    other = card.another()
    other.flash()
    try:
        other.power_on()
        said = wait_for(
            "the kiosk to draw", lambda: re.search(r"drawing: id=(\w+) ports=(.*);", other.console()), 2
        )
        expect(not said[2], "with no key on the boot partition, no port is open", said[2])
        other.allow_ssh()
        second = _ids_after_a_visit(other)
    finally:
        other.cut_power()
    expect(second[0] == said[1], "it runs without being set up, and keeps its id through a power cut", second)
    expect(not set(first) & set(second), "machine id, host key and kiosk id all differ", (first, second))


def card_playbook(card: Card) -> None:
    """upgrade the card in place with the playbooks, which unlock it and lock it again"""
    story(card)
    before = _identity(card), _kiosk_ids(card)
    playbook(card)
    expect_locked(card)
    expect((_identity(card), _kiosk_ids(card)) == before, "the card keeps its ids and its host key", before)
