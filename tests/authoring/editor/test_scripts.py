"""The editor's scripts, read without a browser."""

import re
from graphlib import TopologicalSorter
from importlib.resources import files


def test_the_scripts_import_in_one_direction():
    imports = {
        script.name: re.findall(r'"\./([\w-]+\.js)"', script.read_text(encoding="utf-8"))
        for script in (files("kiosk.authoring.editor") / "static").iterdir()
        if script.name.endswith(".js")
    }
    # A circle raises an error that names its scripts.
    order = list(TopologicalSorter(imports).static_order())
    assert sorted(order) == sorted(imports)
    assert order[-1] == "main.js"
