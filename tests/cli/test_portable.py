"""Staff write on Windows and macOS, and check on machines with no screen."""

import os
import subprocess
import sys

WITHOUT_LINUX = """
import os, sys
import ctypes, hashlib, shutil, subprocess, tempfile, zipfile, PIL.Image
for module in ("kivy", "fcntl", "pwd", "grp", "resource", "termios"):
    sys.modules[module] = None
for name in ("fork", "getuid", "uname", "fdatasync", "fchmod", "O_DIRECTORY", "O_NOFOLLOW"):
    delattr(os, name)
sys.modules["msvcrt"], sys.platform = type(sys)("msvcrt"), "win32"
from kiosk.cli import main
for words in ("new hall", "translate hall --language cy", "check hall", "pack hall --out hall.zip"):
    assert main([*words.split(), "--state", "state"]) == 0, words
"""


def test_writing_checking_and_packing_use_no_display_and_no_unix_module(tmp_path):
    blind = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    probe = [sys.executable, "-c", WITHOUT_LINUX]
    ran = subprocess.run(probe, cwd=tmp_path, env=blind, capture_output=True, text=True, timeout=300)
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.splitlines()[-1].startswith("Wrote hall.zip: 4 files")


OPENING_ON_WINDOWS = """
import asyncio, importlib.util, sys
from kiosk.screen.backend import adapter
sys.platform = "win32"
with adapter._unused_modules_skipped():
    print(importlib.util.find_spec("kivy.input.providers.wm_common").name)
"""


def test_a_window_on_windows_finds_the_input_module_that_it_needs():
    probe = [sys.executable, "-c", OPENING_ON_WINDOWS]
    ran = subprocess.run(probe, capture_output=True, text=True, timeout=300)
    assert ran.stdout == "kivy.input.providers.wm_common\n", ran.stderr
