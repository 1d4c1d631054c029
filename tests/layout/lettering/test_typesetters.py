import pytest

from kiosk.exhibit.load import bundled_root, load
from kiosk.exhibit.model import Fonts
from kiosk.layout.lettering import open_typesetter
from kiosk.layout.lettering.coverage import drawable_languages
from kiosk.layout.lettering.pango import PangoTypesetter
from kiosk.layout.lettering.typesetter import Paragraph


@pytest.fixture
def pango():
    typesetter = open_typesetter(Fonts())
    if not isinstance(typesetter, PangoTypesetter) or typesetter.set(paragraph("中文 عربي")).missing:
        pytest.skip("Pango or the Noto fonts are not installed; tests/run installs them")
    return typesetter


@pytest.fixture
def harfbuzz(monkeypatch):
    def absent():
        raise OSError("not installed")

    monkeypatch.setattr("kiosk.layout.lettering.pango_library.open_library", absent)
    return open_typesetter.__wrapped__(Fonts())


@pytest.fixture(params=["pango", "harfbuzz"])
def typesetter(request):
    return request.getfixturevalue(request.param)


def paragraph(text, width=2000, language="en"):
    return Paragraph(text, "text", 40, width, language, right_to_left=language == "ar")


def ink(typesetter, text, line=0, **options):
    image = typesetter.draw(paragraph(text, **options), line)
    return image.crop(image.getbbox())


def left_end(line, part):
    cut = line.crop((0, 0, part.width, line.height))
    return cut.crop(cut.getbbox())


def right_end(line, part):
    cut = line.crop((line.width - part.width, 0, line.width, line.height))
    return cut.crop(cut.getbbox())


def test_numbers_and_latin_names_read_forwards_within_arabic(typesetter):
    number, name = ink(typesetter, "68"), ink(typesetter, "*T. rex*")
    line = ink(typesetter, "*T. rex* عاش قبل 68", language="ar")
    assert right_end(line, name).tobytes() == name.tobytes()
    assert left_end(line, number).tobytes() == number.tobytes() != ink(typesetter, "86").tobytes()


def test_wrapped_arabic_lines_come_in_order(typesetter):
    lines = ["عاش هذا الديناصور", "*Psittacosaurus* في", "الصين قبل 125 مليون"]
    width = max(typesetter.set(paragraph(line, language="ar")).lines[0].advance for line in lines) + 15
    for index, line in enumerate(lines):
        wrapped = ink(typesetter, " ".join(lines), index, width=width, language="ar")
        assert wrapped.tobytes() == ink(typesetter, line, language="ar").tobytes()


def test_a_chinese_line_never_starts_with_a_full_stop(typesetter):
    setting = typesetter.set(paragraph("恐龙化石。恐龙", width=165, language="zh-Hans"))
    assert [line.advance for line in setting.lines] == [120, 160]


def test_only_stars_are_markup(typesetter):
    assert ink(typesetter, "*rex*").tobytes() != ink(typesetter, "rex").tobytes()
    assert ink(typesetter, "**rex**").tobytes() != ink(typesetter, "*rex*").tobytes()
    for literal in ("<b>rex</b>", "[size=9999]rex", "&amp; rex", "2 * rex * 3", "<span size='999999'>rex"):
        drawn = ink(typesetter, literal)
        assert drawn.width > ink(typesetter, "rex").width * 2 and drawn.height < 50


def test_a_word_longer_than_the_line_is_split_and_says_so(typesetter):
    setting = typesetter.set(paragraph("See *Micropachycephalosaurus* now", width=200))
    assert setting.split_word
    assert all(line.advance <= 201 for line in setting.lines)


def test_without_pango_the_bundled_texts_take_the_same_room(pango, harfbuzz):
    exhibit = load(bundled_root()).exhibit
    for language, texts in {"en": exhibit.texts, **exhibit.translations}.items():
        for text in list(texts.values())[::20]:
            ours, theirs = (each.set(paragraph(text, 10**5, language)) for each in (harfbuzz, pango))
            assert ours.missing == 0
            assert ours.lines[0].advance == pytest.approx(theirs.lines[0].advance, rel=0.04, abs=4), text


def test_a_language_with_no_font_is_left_out_and_logged(harfbuzz, small_exhibit, caplog, monkeypatch):
    monkeypatch.setattr("kiosk.layout.lettering.harfbuzz._fallback", lambda *wanted: None)
    settings = small_exhibit / "content/exhibit.yaml"
    settings.write_text(settings.read_text().replace("[en, es]", "[en, ja, es]"))
    entry = "duel.question:\n  en: What happened?\n  ja: 何が起きた\n"
    (small_exhibit / "content/translations/ja.yaml").write_text(entry, encoding="utf-8")
    assert drawable_languages(load(small_exhibit).exhibit, harfbuzz) == ("en", "es")
    assert 'the language "ja" is left out, because no installed font can draw it' in caplog.messages


def test_pango_counts_missing_letters_as_setting_them_would(pango):
    letters = ["a", "中", "ع", "\U00030000", "\U00030001"]
    assert pango.count_missing(letters, "ja") == pango.set(paragraph(" ".join(letters))).missing == 2


def test_a_symbol_that_no_font_has_is_counted_but_never_drawn_as_a_box(pango):
    assert pango.set(paragraph("Teeth\uf021 bit\U0010fff0")).missing == 2
    assert ink(pango, "Teeth\uf021 bit\U0010fff0").tobytes() == ink(pango, "Teeth bit").tobytes()


@pytest.mark.parametrize("face", ["text", "heading"])
@pytest.mark.parametrize(
    ("letter", "accent"),
    [("ẹ", "\u0301"), ("ǫ", "\u0301"), ("Ọ", "\u0300"), ("ɛ", "\u0303"), ("m", "\u0304")],
)
def test_an_accent_sits_over_its_letter(typesetter, face, letter, accent):
    drawn = typesetter.draw(Paragraph(letter + accent, face, 80, 500, "yo"), 0).point(lambda ink: ink > 99)
    drawn = drawn.crop(drawn.getbbox())
    gap = drawn.getprojection()[1].index(0)
    left, _, right, _ = drawn.crop((0, 0, drawn.width, gap)).getbbox()
    letter_left, _, letter_right, _ = drawn.crop((0, gap, drawn.width, drawn.height)).getbbox()
    assert (left + right) / 2 == pytest.approx((letter_left + letter_right) / 2, abs=9)


@pytest.mark.parametrize(
    ("language", "first", "second"),
    [
        ("th", "กระดูก", "ไดโนเสาร์"),
        ("lo", "ກະດູກ", "ໂບຮານ"),
        ("km", "ឆ្អឹង", "បុរាណ"),
        ("my", "အရိုး", "ကလေး"),
        ("bo", "རུས་", "སྒྲོམ།"),
        ("ja", "恐竜", "「ちょっ"),
        ("ko", "공룡은 ", "*Rex*라고"),
        ("ko", "공룡은 ", "묻혔다"),
    ],
)
def test_a_line_breaks_between_words(typesetter, language, first, second):
    def advances(text, width=2000):
        setting = typesetter.set(paragraph(text, width, language))
        assert not setting.missing and not setting.split_word
        return [line.advance for line in setting.lines]

    (whole,) = advances(first + second)
    assert advances(first + second, whole - 5)[1:] == pytest.approx(advances(second), abs=2)


def test_a_soft_hyphen_shows_only_at_a_break(typesetter):
    assert ink(typesetter, "Knochen\xadbett").width == pytest.approx(
        ink(typesetter, "Knochenbett").width, abs=2
    )
    broken = ink(typesetter, "Knochen\xadbett", width=200)
    assert broken.width == pytest.approx(ink(typesetter, "Knochen-").width, abs=3)


def test_a_lost_letter_is_never_drawn(typesetter):
    assert ink(typesetter, "Mus\ufffde").tobytes() == ink(typesetter, "Muse").tobytes()
