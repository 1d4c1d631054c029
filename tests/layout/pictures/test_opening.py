"""Pictures as they come from phones, scanners and designers."""

import hashlib
import struct
import zlib

import pytest
from PIL import Image, ImageCms, PngImagePlugin

from kiosk.layout.pictures.opening import UnusablePicture, open_upright, require_decodable, upright_size
from kiosk.layout.pictures.pyramid import Cell
from kiosk.layout.pictures.tiles import Source, TileStore

RED, GREEN, BLUE, GREY = (220, 30, 30), (30, 200, 30), (30, 30, 220), (128, 128, 128)
Turn = Image.Transpose
# What a camera stores for each EXIF orientation, given the upright picture.
STORED = {
    1: None,
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}


def quarters():
    picture = Image.new("RGB", (96, 64), GREY)
    for colour, box in ((RED, (0, 0, 48, 32)), (GREEN, (48, 0, 96, 32)), (BLUE, (0, 32, 48, 64))):
        picture.paste(colour, box)
    return picture


def assert_quarters(path):
    opened = open_upright(path)
    assert opened.size == upright_size(path) == (96, 64)
    require_decodable(path)
    for point, colour in zip(((24, 16), (72, 16), (24, 48), (72, 48)), (RED, GREEN, BLUE, GREY), strict=True):
        assert opened.getpixel(point)[:3] == pytest.approx(colour, abs=8)


@pytest.mark.parametrize("ending", ["jpg", "png", "tif", "webp"])
@pytest.mark.parametrize("orientation", STORED)
def test_every_exif_turn(tmp_path, ending, orientation):
    exif, turn = Image.Exif(), STORED[orientation]
    exif[0x0112] = orientation
    (quarters() if turn is None else quarters().transpose(turn)).save(tmp_path / f"a.{ending}", exif=exif)
    assert_quarters(tmp_path / f"a.{ending}")


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.jpg", "RGB", {"progressive": True}),
        ("a.jpg", "CMYK", {}),
        ("a.jpg", "RGB", {"icc_profile": b"not a profile"}),
        ("a.jpg", "RGB", {"format": "PNG"}),
        ("a.jpg", "RGB", {"format": "MPO", "save_all": True, "append_images": [Image.new("RGB", (9, 9))]}),
        ("a.tif", "CMYK", {"compression": "tiff_lzw"}),
        ("a.tif", "RGBA", {"compression": "tiff_adobe_deflate"}),
        ("a.webp", "RGB", {}),
        ("a.webp", "RGB", {"lossless": True}),
        (
            "a.webp",
            "RGB",
            {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()},
        ),
    ],
)
def test_kinds(tmp_path, name, mode, options):
    quarters().convert(mode).save(tmp_path / name, **options)
    assert_quarters(tmp_path / name)


def test_a_colour_profile_is_applied_but_not_to_a_normal_map(tmp_path):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"?XYZ").replace(b"gXYZ", b"rXYZ").replace(b"?XYZ", b"gXYZ")
    Image.new("RGB", (8, 8), (200, 30, 30)).save(tmp_path / "a.png", icc_profile=swapped)
    assert open_upright(tmp_path / "a.png").getpixel((0, 0)) == pytest.approx(GREEN, abs=2)
    assert open_upright(tmp_path / "a.png", as_data=True).getpixel((0, 0)) == (200, 30, 30)


SRGB_PROFILE = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
OCHRE = (180, 90, 50)
OCHRE_FROM_ADOBE_RGB = (204, 89, 43)


def save_from_camera(path, space=65535, index="R03", **options):
    exif = Image.Exif()
    exif[0x8769] = {0xA001: space, 0xA005: {1: index}}
    Image.new("RGB", (16, 16), OCHRE).save(path, exif=exif.tobytes(), **options)
    return path


@pytest.mark.parametrize(
    ("name", "marks", "colour"),
    [
        ("_DSC0001.JPG", {}, OCHRE_FROM_ADOBE_RGB),
        ("a.jpg", {"space": 2, "index": "R98"}, OCHRE_FROM_ADOBE_RGB),
        ("a.png", {}, OCHRE_FROM_ADOBE_RGB),
        ("a.webp", {"lossless": True}, OCHRE_FROM_ADOBE_RGB),
        ("a.tif", {"space": 2}, OCHRE_FROM_ADOBE_RGB),
        ("a.jpg", {"index": "R98"}, OCHRE),
        ("a.jpg", {"space": 1}, OCHRE),
        ("a.jpg", {"icc_profile": SRGB_PROFILE}, OCHRE),
    ],
)
def test_adobe_rgb_that_only_exif_declares(tmp_path, name, marks, colour):
    path = save_from_camera(tmp_path / name, **marks)
    assert open_upright(path).getpixel((0, 0)) == pytest.approx(colour, abs=2)
    assert open_upright(path, as_data=True).getpixel((0, 0)) == pytest.approx(OCHRE, abs=2)


def test_tiles_that_were_cut_as_if_it_were_srgb_are_not_used(tmp_path):
    path = save_from_camera(tmp_path / "a.jpg")
    Image.new("RGB", (16, 16), OCHRE).save(tmp_path / "dull.png")
    dull = TileStore(tmp_path).prepare(Source(tmp_path / "dull.png"))
    dull.rename(dull.with_name(f"{hashlib.sha256(path.read_bytes()).hexdigest()[:24]}-16x16.zip"))
    tile = TileStore(tmp_path).tile(Source(path), Cell(0, 0, 0))
    assert tile.getpixel((0, 0))[:3] == pytest.approx(OCHRE_FROM_ADOBE_RGB, abs=3)


@pytest.mark.parametrize(
    ("name", "mode", "level"),
    [("a.png", "I;16", 0x8080), ("a.tif", "I;16", 0x8080), ("a.tif", "I;16B", 0x8080), ("a.tif", "F", 0.503)],
)
def test_deep_grey_is_scaled_not_clipped(tmp_path, name, mode, level):
    Image.new(mode, (8, 8), level).save(tmp_path / name)
    assert open_upright(tmp_path / name).getpixel((0, 0)) == pytest.approx(GREY, abs=1)


@pytest.mark.parametrize(
    ("name", "mode"), [("a.png", "RGBA"), ("a.png", "LA"), ("a.png", "P"), ("a.webp", "RGBA")]
)
def test_transparency_is_kept(tmp_path, name, mode):
    picture = Image.new("RGBA", (8, 6), (*GREY, 255))
    picture.putpixel((0, 0), (0, 0, 0, 0))
    picture.convert(mode).save(tmp_path / name)
    alpha = open_upright(tmp_path / name).getchannel("A")
    assert (alpha.getpixel((0, 0)), alpha.getpixel((5, 5)), upright_size(tmp_path / name)) == (0, 255, (8, 6))


@pytest.mark.parametrize("name", ["IMG_1.HEIC", "renamed.jpg"])
def test_heic_says_how_to_export_it(tmp_path, name):
    (tmp_path / name).write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    with pytest.raises(UnusablePicture) as refusal:
        upright_size(tmp_path / name)
    remedy = "Add it with the editor on your own computer, or export it as JPEG."
    assert str(refusal.value) == f"is a HEIC picture. {remedy}"


@pytest.mark.parametrize("ending", ["jpg", "png"])
def test_a_copy_that_was_cut_off_is_told_from_one_with_a_trailer(tmp_path, ending):
    path = tmp_path / f"a.{ending}"
    Image.effect_mandelbrot((300, 300), (-2, -1, 1, 1), 50).save(path)
    whole = path.read_bytes()
    path.write_bytes(whole + b"a phone's moving picture" * 9)
    require_decodable(path)
    path.write_bytes(whole[: len(whole) // 2])
    for read in (require_decodable, open_upright):
        with pytest.raises(UnusablePicture, match="is cut short or damaged"):
            read(path)


@pytest.mark.parametrize("side", [13_000, 60_000])
def test_too_many_pixels_are_refused_from_the_header(tmp_path, side):
    path = tmp_path / "a.bmp"
    Image.new("RGB", (2, 2)).save(path)
    path.write_bytes(path.read_bytes()[:18] + struct.pack("<ii", side, side) + path.read_bytes()[26:])
    with pytest.raises(UnusablePicture) as refusal:
        open_upright(path)
    assert str(refusal.value) == "has over 160 megapixels. Save a smaller copy."


def png(path, size, bits, kind, row, before=(), after=()):
    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    head = (b"IHDR", struct.pack(">IIBBBBB", *size, bits, kind, 0, 0, 0))
    chunks = (head, *before, (b"IDAT", zlib.compress((b"\0" + row) * size[1])), *after, (b"IEND", b""))
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunk(*each) for each in chunks))
    return path


def tiff(path, bits, photometric, planes, samples=1, sample_format=1):
    """Two pixels wide and one high, uncompressed. Every value is one number."""
    tags = {256: 2, 257: 1, 258: bits, 259: 1, 262: photometric, 273: 200, 277: samples, 278: 1}
    tags |= {279: len(planes[0]), 284: 1 + (len(planes) > 1), 339: sample_format}
    entries = {tag: struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items()}
    lists = b""
    if len(planes) > 1:
        entries |= {tag: struct.pack("<HHII", tag, 4, 3, at) for tag, at in ((273, 160), (279, 172))}
        lists = struct.pack("<6I", *(200 + n * len(planes[0]) for n in range(3)), *map(len, planes))
    head = b"II*\0\x08\0\0\0" + struct.pack("<H", len(tags)) + b"".join(entries.values())
    path.write_bytes((head.ljust(160, b"\0") + lists).ljust(200, b"\0") + b"".join(planes))
    return path


def both_pixels(path):
    picture = open_upright(path)
    return [picture.getpixel((x, 0)) for x in (0, 1)]


@pytest.mark.parametrize(
    ("bits", "kind", "row", "clear", "other"),
    [
        (1, 0, b"\x80", b"\0\x01", 0),
        (2, 0, b"\xd0", b"\0\x03", 85),
        (4, 0, b"\xf8", b"\0\x0f", 136),
        (8, 0, b"\xff\x80", b"\0\xff", 128),
        (16, 0, b"\xff\xff\x80\x80", b"\xff\xff", 128),
        (16, 2, b"\xfe\x01" * 3 + b"\x80\x80" * 3, b"\xfe\x01" * 3, 128),
    ],
)
def test_a_png_s_clear_value_is_clear_at_every_depth(tmp_path, bits, kind, row, clear, other):
    first, second = both_pixels(png(tmp_path / "a.png", (2, 1), bits, kind, row, [(b"tRNS", clear)]))
    assert (first[3], second) == (0, (other, other, other, 255))


@pytest.mark.parametrize(
    ("layout", "pixels"),
    [
        ((12, 1, [b"\xff\xf8\x08"]), [(255,) * 3, GREY]),
        ((16, 0, [b"\0\0\x7f\x7f"]), [(255,) * 3, GREY]),
        ((16, 2, [b"\xdc\xdc\x80\x80", b"\x1e\x1e\x80\x80", b"\x1e\x1e\x80\x80"], 3), [RED, GREY]),
        ((8, 2, [b"\xdc\x80", b"\x1e\x80", b"\x1e\x80"], 3), [RED, GREY]),
        ((16, 1, [struct.pack("<2h", 900, -900)], 1, 2), [(255,) * 3, (0,) * 3]),
    ],
    ids=["12 bits", "white is zero", "16-bit planes", "8-bit planes", "signed"],
)
def test_tiffs_from_instruments(tmp_path, layout, pixels):
    assert both_pixels(tiff(tmp_path / "a.tif", *layout)) == [pytest.approx(each, abs=1) for each in pixels]


@pytest.mark.parametrize("mode", ["L", "CMYK", "RGBA"])
@pytest.mark.parametrize("orientation", [6, 8])
def test_a_turned_tiff_is_not_scrambled(tmp_path, mode, orientation):
    upright = quarters().convert(mode)
    upright.transpose(STORED[orientation]).save(tmp_path / "a.tif", tiffinfo={0x0112: orientation})
    assert open_upright(tmp_path / "a.tif").convert("RGB").tobytes() == upright.convert("RGB").tobytes()


def test_odd_metadata_stops_nothing(tmp_path):
    turned = b"II*\0\x08\0\0\0\x02\0" + struct.pack("<HHII", 274, 3, 1, 6)
    mistyped = turned + struct.pack("<HHI4s", 282, 2, 4, b"300") + bytes(4)
    quarters().transpose(STORED[6]).save(tmp_path / "a.jpg", exif=b"Exif\0\0" + mistyped)
    assert_quarters(tmp_path / "a.jpg")
    (history := PngImagePlugin.PngInfo()).add_itxt("XML:com.adobe.xmp", "<edit/>" * 300_000, zip=True)
    quarters().save(tmp_path / "a.png", pnginfo=history)
    assert_quarters(tmp_path / "a.png")
    late = png(tmp_path / "late.png", (2, 1), 8, 0, b"\0\0", after=[(b"eXIf", mistyped)])
    assert upright_size(late) == open_upright(late).size == (1, 2)


@pytest.mark.parametrize(
    ("name", "start", "kind"),
    [
        ("a.avif", b"\0\0\0\x18ftypavif\0\0\0\0avifmif1", "AVIF"),
        ("renamed.png", b"%PDF-1.7", "PDF"),
        ("a.eps", b"%!PS-Adobe-3.0 EPSF-3.0", "EPS"),
        ("a.psd", b"8BPS\0\x01", "PSD"),
        ("a.jxl", b"\xff\x0a\0\0", "JPEG XL"),
        ("a.NEF", b"II*\0\x08\0\0\0\0\0\0\0", "NEF"),
        ("a.emf", b"\x01\0\0\0", "EMF"),
    ],
)
def test_a_format_that_is_not_taken_is_named(tmp_path, name, start, kind):
    (tmp_path / name).write_bytes(start + bytes(40))
    with pytest.raises(UnusablePicture) as refusal:
        upright_size(tmp_path / name)
    assert str(refusal.value) == (
        f"is in {kind} format, which the kiosk does not show. Export it as JPEG, PNG or SVG."
    )


@pytest.mark.parametrize("layout", [(32, 2, [bytes(24)], 3, 3), (32, 1, [bytes(8)]), (10, 1, [bytes(3)])])
def test_a_tiff_that_pillow_cannot_read_rightly_is_not_called_damaged(tmp_path, layout):
    with pytest.raises(UnusablePicture, match="is a kind of TIFF that the kiosk does not show"):
        upright_size(tiff(tmp_path / "a.tif", *layout))


def test_a_big_endian_tiff_of_floats_as_imagej_saves_it(tmp_path):
    tags = {256: 2, 257: 1, 258: 32, 259: 1, 262: 1, 273: 200, 277: 1, 278: 1, 279: 8, 339: 3}
    head = b"MM\0*\0\0\0\x08\0\x0a" + b"".join(struct.pack(">HHII", tag, 4, 1, tags[tag]) for tag in tags)
    (tmp_path / "a.tif").write_bytes(head.ljust(200, b"\0") + struct.pack(">2f", 1, 0.503))
    assert both_pixels(tmp_path / "a.tif") == [(255,) * 3, GREY]


SVG = '<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>'


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("size", ['viewBox="0 0 40 10"', 'width="40mm" height="1cm"'])
def test_an_svg_is_drawn_large_and_clear(tmp_path, size, encoding):
    (path := tmp_path / "a.SVG").write_text(SVG.format(size, '<rect width="50%" height="100%"/>'), encoding)
    picture = open_upright(path)
    assert picture.size == upright_size(path) == pytest.approx((2000, 500), abs=4)
    assert (picture.getpixel((9, 9)), picture.getpixel((1500, 9))[3]) == ((0, 0, 0, 255), 0)


def test_an_svg_s_words_are_drawn_whatever_font_they_ask_for(tmp_path):
    words = '<text y="9" font-size="9" font-family="Gotham">Museum</text>'
    (tmp_path / "a.svg").write_text(SVG.format('viewBox="0 0 40 10"', words))
    assert open_upright(tmp_path / "a.svg").getbbox()


@pytest.mark.parametrize(
    ("inside", "message"), [('<image href="b.png"/>', "links to another picture"), ("<g>", "cannot be drawn")]
)
def test_an_svg_that_cannot_be_drawn_whole_says_why(tmp_path, inside, message):
    (tmp_path / "a.svg").write_text(SVG.format('viewBox="0 0 4 1"', inside))
    with pytest.raises(UnusablePicture, match=message):
        upright_size(tmp_path / "a.svg")


@pytest.mark.parametrize(("options", "most"), [({"progressive": True}, 65), ({"turn": 6}, 81)])
def test_what_would_not_fit_in_memory_is_refused_from_the_header(tmp_path, options, most):
    (exif := Image.Exif())[0x0112] = options.get("turn", 1)
    Image.new("RGB", (17, 17)).save(path := tmp_path / "a.jpg", exif=exif, **options)
    path.write_bytes(path.read_bytes().replace(b"\0\x11\0\x11", struct.pack(">HH", 10_000, 10_000)))
    assert upright_size(path) == (10_000, 10_000), "tiles that are already cut can still be shown"
    for read in (require_decodable, open_upright):
        with pytest.raises(UnusablePicture, match=f"Save a copy of at most {most} megapixels"):
            read(path)


def test_a_very_large_picture_is_reduced_when_it_is_wanted_whole(tmp_path, monkeypatch):
    monkeypatch.setattr("kiosk.layout.pictures.opening._MOST_WHOLE_PIXELS", 20_000)
    (large := quarters().resize((301, 401))).save(tmp_path / "a.png")
    assert open_upright(tmp_path / "a.png").tobytes() == large.reduce(3).tobytes()


@pytest.mark.parametrize("name", ["turned.jpg", "turned.webp"])
def test_a_turn_that_only_xmp_records_is_made(tmp_path, name):
    tags = Image.Exif()
    tags[271] = "A camera"
    Image.new("RGB", (48, 32)).save(tmp_path / name, exif=tags, xmp=b'<x tiff:Orientation="6"/>')
    assert upright_size(tmp_path / name) == (32, 48)
    assert open_upright(tmp_path / name).size == (32, 48)
