import subprocess
import sys
from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from kiosk.authoring.proof.checks import flaws
from kiosk.layout.marks import Lettering, Ring, around
from kiosk.visit.state import Access


def proof(tmp_path, tile_cache, *arguments):
    command = [
        sys.executable,
        "-m",
        "kiosk",
        "proof",
        "--out",
        tmp_path / "out",
        "--state",
        tile_cache.parent,
    ]
    if "--size" not in arguments:
        command += ["--size", "800x480"]
    return subprocess.run([*command, *arguments], capture_output=True, text=True)


def test_a_proof_draws_every_screen_in_every_language(window, small_exhibit, tmp_path, tile_cache):
    story = small_exhibit / "content/stories/duel.yaml"
    story.write_text(story.read_text().replace("A flood", r"A <script> flood \*a\*"))
    result = proof(tmp_path, tile_cache, small_exhibit)
    assert (result.returncode, result.stderr) == (0, "")
    names = sorted(path.stem for path in (tmp_path / "out").glob("*.png"))
    assert [name[7:] for name in names if name.startswith("es")] == [
        *(
            "attract-1",
            "languages",
            "access",
            "duel-uncover",
            "duel-uncovered",
            "duel-guess",
            "duel-guess-made",
        ),
        *("duel-find-bite", "duel-clue-bite", "duel-clue-bite-answered", "duel-decide-unchosen"),
        *("duel-investigate", "duel-decide", "duel-verdict-clue-bite", "duel-verdict-reply", "duel-sources"),
        *(
            "duel-verdict-reply-chose-attack",
            "duel-verdict-reply-chose-flood",
            "duel-verdict-reply-no-to-all",
        ),
        *("duel-verdict-reply-skipped", "duel-guess-group", "duel-clue-group", "duel-decide-group"),
        *("duel-verdict-reply-group", "idle"),
    ]
    assert Image.open(tmp_path / "out" / f"{names[0]}.png").size == (800, 480)
    index = (tmp_path / "out/index.html").read_text()
    assert all(f"{name}.png" in index for name in names)
    assert "<script>" not in index and "A &lt;script&gt; flood" in index


@pytest.mark.parametrize(
    ("file", "before", "after", "message"),
    [
        (
            "stories/duel",
            "What happened?",
            "What \U0010fffd?",
            'missing glyph: no font can draw all of "What',
        ),
        (
            "exhibit",
            "format: 1",
            'format: 1\ntheme: {colours: {text: "#333333"}}',
            'low contrast: "What happened?"',
        ),
    ],
)
def test_a_flaw_in_the_content_fails_the_proof(
    window, small_exhibit, tmp_path, tile_cache, file, before, after, message
):
    path = small_exhibit / f"content/{file}.yaml"
    path.write_text(path.read_text().replace(before, after), encoding="utf-8")
    result = proof(tmp_path, tile_cache, small_exhibit, "--only", "guess-made", "--language", "en")
    assert result.returncode == 1
    assert f"en-001-duel-guess-made.png: {message}" in result.stdout


@pytest.mark.parametrize(
    "conditions",
    [
        ("--language", "ar", "--text-scale", "2", "--only", "dueling"),
        ("--language", "zh-Hans", "--size", "720x1280", "--low-reach", "--only", "fighting"),
        ("--language", "es", "--high-contrast", "--only", "mammal"),
    ],
)
def test_the_bundled_exhibit_is_clean(window, tmp_path, tile_cache, conditions):
    result = proof(tmp_path, tile_cache, *conditions)
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_proof_takes_several_languages_and_words(window, small_exhibit, tmp_path, tile_cache):
    options = ("--language", "es", "--only", "sources", "--language", "en", "--only", "guess-made")
    assert proof(tmp_path, tile_cache, small_exhibit, *options).returncode == 0
    names = sorted(path.stem for path in (tmp_path / "out").glob("*.png"))
    assert names == [
        "en-001-duel-guess-made",
        "en-002-duel-sources",
        "es-001-duel-guess-made",
        "es-002-duel-sources",
    ]


def test_each_check_can_fail(kiosk, small_exhibit):
    visitor = kiosk(small_exhibit).reach("guess")
    ctx, marks, picture = visitor.screen.context, visitor.screen.sheet.marks, visitor.photograph()
    title, hint = [mark for mark in marks if isinstance(mark, Lettering) and mark.rect.x < 100][1:3]
    first, second = visitor.screen.listed[:2]

    def kinds(changed, ctx=ctx, picture=picture):
        return {flaw.kind for flaw in flaws(changed, ctx, picture)}

    assert kinds(marks) == set()
    assert kinds([replace(title, rect=title.rect.moved(700, 0))]) == {"clipping"}
    assert "overlap" in kinds([title, replace(hint, rect=hint.rect._replace(y=title.rect.y + 12))])
    assert kinds([first, replace(second, rect=first.rect.moved(0, 20))]) == {"overlap"}
    assert kinds([title, replace(first, rect=title.rect.moved(60, -10)._replace(height=60))]) == {"overlap"}
    assert kinds([replace(first, rect=first.rect._replace(height=30))]) == {"small target"}
    assert kinds([first], replace(ctx, access=Access(low_reach=True))) == {"out of reach"}
    assert kinds([title, Ring(around(*title.rect.centre, 40), title.colour, 2, 1)]) == {"ring on words"}
    hidden = picture.copy()
    ImageDraw.Draw(hidden).rectangle((0, 0, 400, title.rect.bottom), "black")
    assert kinds([title], picture=hidden) == {"low contrast"}


def test_a_fossil_too_small_to_search_fails_the_proof(window, small_exhibit, tmp_path, tile_cache, change):
    change("    at:", f"    find: {'Find the teeth. ' * 14}\n    at:")
    options = ("--only", "find-bite-shown", "--language", "en", "--text-scale", "2")
    result = proof(tmp_path, tile_cache, small_exhibit, *options)
    assert "find-bite-shown.png: small fossil: the fossil is too small to search." in result.stdout


def test_a_layout_that_drops_a_paragraph_fails_the_proof(window, small_exhibit, tmp_path, tile_cache):
    broken = (
        "import sys; from kiosk.cli import main; from kiosk.layout import flow; rows = flow._rows;"
        "flow._rows = lambda ctx, block, *rest:"
        " [] if getattr(block, 'role', '') == 'body' else rows(ctx, block, *rest); sys.exit(main())"
    )
    options = ["--out", tmp_path, "--state", tile_cache.parent, "--size", "800x480", "--language", "en"]
    command = [sys.executable, "-c", broken, "proof", small_exhibit, "--only", "clue-bite", *options]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert "en-001-duel-clue-bite.png: missing text: " in result.stdout
