"""A pack holds no hidden story, no replaced picture and no position. The master copy keeps them all."""

import base64
import io
import random
import struct
import zipfile

import av
import pytest
import yaml
from PIL import Image, ImageCms, PngImagePlugin

from kiosk.exhibit.load import bundled_root, load
from kiosk.layout.pictures.layers import digest
from kiosk.layout.pictures.opening import open_upright
from kiosk.screen.speech.script import line_for
from kiosk.screen.speech.sources import clip_file
from kiosk.store.releases.positions import remove_positions

PLACE = "+12.5822-065.7225/"
XMP = (
    b'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF><rdf:Description tiff:Orientation="6" '
    b'drone-dji:GpsLatitude="12.5822"><exif:GPSLongitude>65.7225W</exif:GPSLongitude>'
    b"<dc:rights>Our museum</dc:rights></rdf:Description></rdf:RDF></x:xmpmeta>"
)
PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def exif():
    tags = Image.Exif()
    tags[274] = 6
    tags.get_ifd(0x8825).update({1: "N", 2: (12.0, 34.0, 5822.0), 28: b"Site 7225"})
    tags.get_ifd(0x8769).update({0xA001: 65535, 0xA005: {1: "R03"}, 0x927C: b"Maker at 12.5822"})
    return tags.tobytes()


def holds_position(data):
    marks = (b"5822", b"7225", struct.pack(">II", 5822, 1), struct.pack("<II", 5822, 1), b"loci", b"\xa9xyz")
    return any(mark in data for mark in marks)


def photograph(kind, size=(48, 32), **options):
    Image.radial_gradient("L").resize(size).convert("RGB").save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def png_with(name, text, method):
    notes = PngImagePlugin.PngInfo()
    getattr(notes, method)(name, text, zip=True)
    return photograph("PNG", pnginfo=notes)


def film(file, codec, keys=False):
    options = {"movflags": "use_metadata_tags"} if keys else {}
    with av.open(str(file), "w", options=options) as written:
        written.metadata["com.apple.quicktime.location.ISO6709" if keys else "location"] = PLACE
        stream = written.add_stream(codec, rate=10)
        stream.width, stream.height = 176, 144
        if file.suffix == ".ogv":
            stream.metadata["location"] = PLACE
        for _ in range(3):
            written.mux(stream.encode(av.VideoFrame.from_image(Image.new("RGB", (176, 144), "tan"))))
        written.mux(stream.encode())
    return file


def frames(file):
    with av.open(str(file)) as opened:
        return [bytes(packet) for packet in opened.demux(video=0)], len(
            list(av.open(str(file)).decode(video=0))
        )


PICTURES = {
    "camera.jpg": lambda: photograph("JPEG", exif=exif(), xmp=XMP),
    "only-xmp.jpg": lambda: photograph("JPEG", xmp=XMP, icc_profile=PROFILE),
    "two-in-one.jpg": lambda: photograph("JPEG", exif=exif()) + photograph("JPEG", exif=exif()),
    "exif.png": lambda: photograph("PNG", exif=exif()),
    "xmp.png": lambda: png_with("XML:com.adobe.xmp", XMP.decode(), "add_itxt"),
    "gimp.png": lambda: png_with("Raw profile type exif", f"\nexif\n99\n{exif().hex()}\n", "add_text"),
    "phone.webp": lambda: photograph("WEBP", exif=exif(), xmp=XMP, icc_profile=PROFILE),
    "scan.tif": lambda: photograph("TIFF", tiffinfo={274: 6, 700: XMP, 0x8825: {2: (12.0, 34.0, 5822.0)}}),
}


def notes_in(file):
    with Image.open(file) as picture:
        texts = "".join(getattr(picture, "text", {}).values())
        return picture.getexif().get_ifd(0x8825), holds_position(file.read_bytes() + texts.encode())


@pytest.mark.parametrize("name", PICTURES)
def test_a_photograph_loses_its_position_and_looks_the_same(tmp_path, name):
    (file := tmp_path / name).write_bytes(PICTURES[name]())
    before = open_upright(file)
    assert any(notes_in(file))
    remove_positions(file)
    assert notes_in(file) == ({}, False)
    assert (before.size, before.tobytes()) == ((32, 48), open_upright(file).tobytes())
    assert (b"Our museum" in file.read_bytes()) == (name not in ("two-in-one.jpg", "exif.png", "gimp.png"))


@pytest.mark.parametrize(
    ("name", "codec", "keys"),
    [
        ("android.mov", "libx264", False),
        ("iphone.mov", "libx264", True),
        ("film.mp4", "libx264", False),
        ("film.3gp", "libx264", False),
        ("film.webm", "libvpx", False),
        ("film.ogv", "libvpx", False),
    ],
)
def test_a_video_loses_its_position_and_keeps_its_frames(tmp_path, name, codec, keys):
    file = film(tmp_path / name, codec, keys)
    before = frames(file)
    assert holds_position(file.read_bytes())
    remove_positions(file)
    assert not holds_position(file.read_bytes())
    assert frames(file) == before


def test_a_position_is_found_inside_a_motion_photograph_a_drawing_and_a_track(tmp_path):
    def box(kind, *bodies):
        return struct.pack(">I4s", 8 + sum(map(len, bodies)), kind) + b"".join(bodies)

    tables = [
        box(b"stsz", struct.pack(">5I", 0, 0, 2, 8, 10)),
        box(b"stsc", struct.pack(">5I", 0, 1, 1, 2, 1)),
        box(b"stco", struct.pack(">3I", 0, 1, 8)),
    ]
    media = box(b"mdia", box(b"hdlr", bytes(8), b"meta"), box(b"minf", box(b"stbl", *tables)))
    files = {
        "motion.jpg": photograph("JPEG") + film(tmp_path / "motion.mov", "libx264").read_bytes(),
        "action.mp4": box(b"mdat", PLACE.encode(), b"frames") + box(b"moov", box(b"trak", media)),
        "logo.svg": b'<image href="data:image/jpeg;base64,%s"/>' % base64.b64encode(PICTURES["camera.jpg"]()),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        remove_positions(tmp_path / name)
        files[name] = (tmp_path / name).read_bytes()
    files["logo.svg"] = base64.b64decode(files["logo.svg"].split(b",")[1][:-3])
    assert not any(map(holds_position, files.values()))
    assert bytes(len(PLACE)) + b"frames" in files["action.mp4"]


def test_damaged_notes_never_stop_a_pack(tmp_path):
    chance = random.Random(1)
    films = [film(tmp_path / name, "libvpx").read_bytes() for name in ("a.webm", "a.ogv")]
    films.append(film(tmp_path / "a.mp4", "libx264").read_bytes())
    for whole in [make() for make in PICTURES.values()] + films:
        for _ in range(30):
            data = bytearray(whole[: chance.choice([len(whole), chance.randrange(12, len(whole))])])
            for _ in range(8):
                data[chance.randrange(4, min(len(data), 400))] = chance.choice([0, 1, 255])
            (file := tmp_path / "damaged").write_bytes(data)
            remove_positions(file)
            assert file.read_bytes()[:4] == whole[:4]


def test_a_wrong_offset_in_the_notes_never_reaches_the_pixels(tmp_path):
    maker_note = struct.pack(">HHII", 0x927C, 7, 200, 700)
    tags = b"Exif\0\0MM\0*" + struct.pack(">IH", 8, 1) + maker_note + bytes(4)
    (file := tmp_path / "edited.jpg").write_bytes(photograph("JPEG", (300, 200), exif=tags))
    before = open_upright(file).tobytes()
    remove_positions(file)
    assert open_upright(file).tobytes() == before


def test_shipped_layers_keep_the_bytes_that_they_are_known_by(tmp_path):
    for layer in (bundled_root() / "media/mammal-attack").glob("*.webp"):
        (copy := tmp_path / layer.name).write_bytes(layer.read_bytes())
        remove_positions(copy)
        assert digest(copy) == digest(layer)


def test_a_pack_holds_only_what_visitors_meet(kiosk, small_exhibit, change, tmp_path):
    root = small_exhibit
    secret = (root / "content/stories/duel.yaml").read_text().replace("What happened?", "Whose secret?")
    written = {
        "content/stories/secret.yaml": secret.replace("fossil.jpg", "site/old-fossil.jpg").encode(),
        "content/stories/secret.yaml.bak": secret.encode(),
        "content/stories/broken.yaml": b"title: [A secret",
        "content/translations/fr.yaml": b"secret.title: [",
        "media/fossil.jpg": photograph("JPEG", (64, 1200), exif=exif()),
        "media/site/old-fossil.jpg": photograph("JPEG"),
        "media/sil.jpg": photograph("JPEG"),
        "media/secret/field-notes.txt": b"A secret",
        "media/later.jpg": photograph("JPEG"),
        "media/OFL.txt": b"A font's licence",
        "media/recordings/en/secret.title.ogg": b"A secret",
    }
    for name, data in written.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    change("clues:", "scenes:\n  later:\n    picture: later.jpg\n    hidden: yes\nclues:")
    change("stories: [duel]\n", "stories: [duel]\n# - secret  # place 1\n# - broken\n", "exhibit")
    change(
        "duel.question:",
        "secret.title:\n  en: A secret\n  es: Un secreto\n\nduel.question:",
        "translations/es",
    )
    exhibit = load(root).exhibit
    clips = [
        clip_file(exhibit, line_for(text, "en", exhibit)) for text in ("What happened?", "Whose secret?")
    ]
    clips[0].parent.mkdir(parents=True)
    for clip in clips:
        clip.write_bytes(b"OggS")
    master = {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}

    assert kiosk("pack", root, "--out", tmp_path / "a.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    assert list(packed) == [
        "release.json",
        "content/exhibit.yaml",
        "content/stories/duel.yaml",
        "content/translations/es.yaml",
        "media/OFL.txt",
        "media/fossil.jpg",
        f"media/narration/en/{clips[0].name}",
    ]
    assert not [name for name, data in packed.items() if b"secret" in data or b"broken" in data]
    assert "¿Qué pasó?" in packed["content/translations/es.yaml"].decode()
    assert not holds_position(packed["media/fossil.jpg"])
    assert master == {file: file.read_bytes() for file in root.rglob("*") if file.is_file()}
    assert kiosk("install", tmp_path / "a.zip")[0] == 0


def test_a_pack_holds_no_hidden_hypothesis_or_clue(kiosk, small_exhibit, change, tmp_path):
    hypothesis = "  # The secret idea\n  Secret:\n    title: A secret\n    hidden: yes\n"
    clues = (
        "  secret: {title: A secret, text: Seen, at: [5, 5], picture: secret.jpg, hidden: yes}\n"
        "  mud:\n    title: Mud\n    text: Seen\n    at: [90, 9]\n    fits: secret, attack\n"
        "    against:\n      - secret\n    tests: secret\n    ask: Is it secret?\n"
    )
    spanish = (
        "duel.clues.secret.text:\n  en: Seen\n  es: Visto\n\n"
        "duel.clues.mud.ask:\n  en: Is it secret?\n  es: ¿Es secreto?\n\n"
    )
    change("hypotheses:\n", f"hypotheses:\n{hypothesis}")
    change("clues:\n", f"clues:\n{clues}")
    change("duel.question:", f"{spanish}duel.question:", "translations/es")
    (small_exhibit / "media/secret.jpg").write_bytes(photograph("JPEG"))
    (small_exhibit / "media/recordings/en").mkdir(parents=True)
    (small_exhibit / "media/recordings/en/duel.clues.secret.title.ogg").write_bytes(b"OggS")

    assert kiosk("pack", small_exhibit, "--out", tmp_path / "a.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        assert not [name for name in archive.namelist() if b"secret" in archive.read(name).lower()]
        archive.extractall(tmp_path / "packed")
    packed = load(tmp_path / "packed").exhibit
    assert packed.stories["duel"].clues == load(small_exhibit).exhibit.stories["duel"].clues
    assert packed.translations["es"]["duel.clues.mud.text"] == "Visto"


def test_a_pack_is_refused_if_a_shown_clue_needs_a_hidden_one(kiosk, small_exhibit, change, tmp_path):
    clues = (
        "  secret:\n    title: &same A secret\n    hidden: yes\n"
        "  mud:\n    title: *same\n    text: Seen\n    at: [90, 9]\n    fits: [attack]\n"
    )
    change("clues:\n", f"clues:\n{clues}")
    status, lines = kiosk("pack", small_exhibit, "--out", tmp_path / "a.zip")
    assert (status, (tmp_path / "a.zip").exists()) == (1, False)
    assert lines[-1] == (
        "kiosk: a pack leaves out hidden parts, and the rest of duel.yaml depends on one, perhaps through "
        "a YAML alias. Write that value out in full, or show the part again."
    )


@pytest.mark.parametrize("listed", ["", "brawl.question:\n  en: What happened?\n  es:\n"])
def test_hiding_a_story_takes_no_translation_from_one_with_the_same_words(
    kiosk, small_exhibit, change, tmp_path, listed
):
    stories = small_exhibit / "content/stories"
    (stories / "brawl.yaml").write_text((stories / "duel.yaml").read_text())
    change("[duel]", "[brawl]", "exhibit")
    change("duel.question:", f"{listed}duel.question:", "translations/es")
    assert load(small_exhibit).exhibit.translations["es"]["brawl.question"] == "¿Qué pasó?"

    assert kiosk("pack", small_exhibit, "--out", tmp_path / "pack.zip")[0] == 0
    with zipfile.ZipFile(tmp_path / "pack.zip") as pack:
        spanish = yaml.safe_load(pack.read("content/translations/es.yaml"))
    assert spanish == {"brawl.question": {"en": "What happened?", "es": "¿Qué pasó?"}}
