import hashlib
import zipfile

import pytest
from PIL import Image, ImageChops

from kiosk.layout.pictures.jobs import CropJob
from kiosk.layout.pictures.pyramid import WHOLE, Cell
from kiosk.layout.pictures.tiles import Source, TileStore


@pytest.fixture
def picture(tmp_path):
    across = Image.linear_gradient("L").rotate(90).resize((1301, 777))
    Image.merge("RGB", (across, Image.linear_gradient("L").resize(across.size), across)).save(
        tmp_path / "a.png"
    )
    return tmp_path / "a.png"


def test_tiles_join_back_into_the_picture(picture, tmp_path):
    joined = CropJob(picture, WHOLE, (1301, 777)).make(TileStore(tmp_path / "cache")).convert("RGB")
    assert max(high for _, high in ImageChops.difference(joined, Image.open(picture)).getextrema()) <= 4


def test_a_second_start_reads_the_cache_and_an_edit_does_not(picture, tmp_path, monkeypatch):
    TileStore(tmp_path / "cache").prepare(Source(picture))
    with monkeypatch.context() as patch:
        patch.setattr("kiosk.layout.pictures.tiles.decode_picture", None)
        assert TileStore(tmp_path / "cache").tile(Source(picture), Cell(0, 1, 0)).size == (512, 511)
    Image.new("RGB", (1301, 777), "white").save(picture)
    assert TileStore(tmp_path / "cache").tile(Source(picture), Cell(0, 0, 0)).getpixel((0, 0)) == (255,) * 4


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:200] + b"x" * 99 + data[299:]])
def test_a_damaged_cache_is_made_again(picture, tmp_path, damage):
    store = TileStore(tmp_path / "cache")
    sound, cached = store.tile(Source(picture), Cell(0, 0, 0)), store.prepare(Source(picture))
    cached.write_bytes(damage(cached.read_bytes()))
    assert TileStore(tmp_path / "cache").tile(Source(picture), Cell(0, 0, 0)) == sound


def test_with_nowhere_to_cache_tiles_stay_in_memory(picture, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert TileStore(tmp_path / "cache").tile(Source(picture), Cell(2, 0, 0)).size == (326, 195)


def test_a_layer_keeps_its_transparency_and_takes_its_pictures_size(picture, tmp_path):
    Image.new("RGBA", (200, 119), (255, 0, 0, 0)).save(tmp_path / "layer.png")
    tile = TileStore(tmp_path / "cache").tile(Source(tmp_path / "layer.png", over=picture), Cell(2, 0, 0))
    assert (tile.size, tile.getpixel((9, 9))) == ((326, 195), pytest.approx((255, 0, 0, 0), abs=2))


@pytest.mark.parametrize(
    ("layer_size", "finest"), [((1300, 776), 0), ((2600, 1552), 0), ((900, 537), 0), ((700, 418), 1)]
)
def test_cutting_a_tile_at_a_time_gives_what_scaling_the_whole_would(tmp_path, layer_size, finest):
    Image.new("L", (1300, 776)).save(tmp_path / "fossil.png")
    layer = Image.effect_mandelbrot(layer_size, (-2, -1, 1, 1), 30).point(lambda level: level * 9 % 256)
    Image.merge("LA", (layer, layer)).save(tmp_path / "layer.png")
    store, source = TileStore(tmp_path), Source(tmp_path / "layer.png", tmp_path / "fossil.png")
    pyramid = store.pyramid(source)
    whole = layer.resize((1300 >> finest, 776 >> finest), Image.Resampling.BICUBIC)
    assert min(zipfile.ZipFile(store.prepare(source)).namelist()) == f"{finest}/0-0.jpg"
    for level in range(finest, pyramid.top + 1):
        for cell in pyramid.cells(level):
            alpha = store.tile(source, cell).getchannel("A")
            assert ImageChops.difference(alpha, whole.crop(pyramid.pixels(cell))).getextrema()[1] <= 2
        whole = whole.reduce(2)


@pytest.mark.parametrize(("mode", "kind", "kept"), [("1", "PNG", 0), ("L", "TIFF", 0), ("L", "PNG", 1)])
def test_the_tiles_of_1_0_0_are_kept_unless_it_may_have_misread_them(tmp_path, mode, kind, kept):
    Image.new(mode, (9, 9)).save(picture := tmp_path / "a.img", kind)
    old_name = f"{hashlib.sha256(picture.read_bytes()).hexdigest()[:24]}-9x9.zip"
    assert (TileStore(tmp_path).prepare(Source(picture)).name == old_name) == kept
