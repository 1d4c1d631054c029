"""Makes the guest's disk: laid out as a freshly written card is, with free space after the system."""

import hashlib
import shutil
from pathlib import Path

from emulation.host import expect, inside, run

MB = 2**20
BOOT_START, SYSTEM_START, SYSTEM_MB, DISK_MB = 4 * MB, 68 * MB, 2560, 5120
ARCHIVE, BUNDLE = "fight-fossil-kiosk-amd64.tar", "/root/fight-fossil-kiosk"
_BASE = "systemd-sysv,udev,dbus,libpam-systemd,kmod,openssh-server,sudo,python3,iproute2,dosfstools"
_FEW_MODULES = (
    'mkdir -p "$1/etc/initramfs-tools/conf.d" && echo MODULES=list >"$1/etc/initramfs-tools/conf.d/few"'
)
_FILES = {
    "etc/hostname": "gallery\n",
    "etc/hosts": "127.0.0.1 localhost gallery\n",
    "etc/fstab": "/dev/vda2 / ext4 defaults,noatime 0 1\n/dev/vda1 /boot/firmware vfat defaults 0 2\n",
}
DRIVERS = {
    "etc/initramfs-tools/modules": "virtio_pci\nvirtio_blk\next4\n",
    "etc/initramfs-tools/conf.d/test": "RESUME=none\nFSTYPE=ext4\n",
}
FOR_TESTING = {
    "root/touch_panel.py": Path(__file__).with_name("touch_panel.py").read_text(),
    "etc/modules-load.d/test.conf": "uinput\n",
    "etc/ssh/sshd_config.d/test.conf": "UsePAM no\n",
    "etc/systemd/network/test.network": "[Match]\nType=ether\n[Network]\nAddress=10.0.2.15/24\n",
    # All that differs from a gallery's unit: the trace, and time for an emulated processor.
    "etc/systemd/system/fight-fossil-kiosk.service.d/test.conf": (
        "[Service]\nExecStart=\nExecStart=/usr/bin/kiosk run --trace /run/fight-fossil-kiosk/trace.jsonl\n"
        "WatchdogSec=60\nTimeoutStartSec=400\nCPUWeight=20\n"
        "Environment=MESA_SHADER_CACHE_DIR=/var/lib/fight-fossil-kiosk/cache/shaders\n"
    ),
    "etc/systemd/system.conf.d/test.conf": "[Manager]\nRuntimeWatchdogSec=180\n",
}


def unpack_debian(cache: Path, architecture: str, tree: Path) -> None:
    """A minimal Debian 13, downloaded once."""
    base, part = cache / f"base-{architecture}.tar", cache / f"base-{architecture}.part"
    if not base.exists():
        # Raspberry Pi OS has avahi, which opens a port.
        packages = f"{_BASE},linux-image-{architecture}" + (
            ",avahi-daemon" if architecture == "arm64" else ""
        )
        options = ("--variant=apt", "--format=tar", "--dpkgopt=force-unsafe-io", f"--arch={architecture}")
        run(
            "mmdebstrap",
            *options,
            f"--include={packages}",
            f"--essential-hook={_FEW_MODULES}",
            "trixie",
            part,
        )
        part.rename(base)
    shutil.rmtree(tree, ignore_errors=True)
    tree.mkdir()
    run("tar", "--numeric-owner", "-xf", base, "-C", tree)


def write_files(tree: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        (tree / name).write_text(text)


def public_key(work: Path) -> str:
    if not (work / "key").exists():
        run("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", work / "key")
    return (work / "key.pub").read_text()


def make_disk(work: Path) -> None:
    tree = work / "tree"
    unpack_debian(work, "amd64", tree)
    write_files(tree, {**_FILES, **DRIVERS, **FOR_TESTING, "root/.ssh/authorized_keys": public_key(work)})
    (tree / "boot/firmware").mkdir(exist_ok=True)
    run("tar", "-xf", work / "dist" / ARCHIVE, "-C", tree / "root")
    _install_dependencies(tree)
    shutil.rmtree(tree / BUNDLE[1:])
    shutil.copy(max(tree.glob("boot/vmlinuz-*")), work / "kernel")
    shutil.copy(max(tree.glob("boot/initrd.img-*")), work / "initrd")
    _write(tree, work / "disk.img")


def _install_dependencies(tree: Path) -> None:
    """Emulation is slow, so the installer unpacks them here. The kiosk is then taken out again."""
    offline = inside(tree)
    clean = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "LC_ALL": "C.UTF-8", "container": "chroot"}
    said = run(*offline, f"{BUNDLE}/install", env=clean)
    expect("is installed" in said, "the bundle installs on a minimal Debian with no network", said)
    expect(any(tree.glob("var/lib/fight-fossil-kiosk/cache/tiles-*/*")), "pictures are prepared ahead", said)
    finish = "kiosk uninstall && rm /var/lib/fight-fossil-kiosk/settings.yaml && systemd-machine-id-setup"
    run(*offline, "sh", "-c", f"{finish} && systemctl enable systemd-networkd", env=clean)


def _write(tree: Path, disk: Path) -> None:
    with disk.open("wb") as file:
        file.truncate(DISK_MB * MB)
    table = f"{BOOT_START // 512},64M,c\n{SYSTEM_START // 512},{SYSTEM_MB}M,L\n"
    run("sfdisk", "--quiet", disk, input=table)
    run("mkfs.vfat", "-F", 16, "--offset", BOOT_START // 512, disk, 64 * 1024)
    extended = f"offset={SYSTEM_START},nodiscard"
    run("mke2fs", "-q", "-F", "-t", "ext4", "-E", extended, "-d", tree, disk, f"{SYSTEM_MB}M")


def system_checksum(disk: Path, first: int = 0) -> str:
    """Of everything from the `first` megabyte to the data partition. Megabyte 0 has the partition table."""
    data_start = int(run("partx", "--noheadings", "--output", "START", "--nr", 3, disk)) * 512
    digest = hashlib.sha256()
    with disk.open("rb") as file:
        file.seek(first * MB)
        for _ in range(first, data_start // MB):
            digest.update(file.read(MB))
    return digest.hexdigest()
