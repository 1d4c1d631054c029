"""Text by Pango, which brings font fallback, shaping, mixed directions and line breaking for every script."""

import ctypes
import os
import re
import weakref
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from PIL import Image

from kiosk.layout.lettering import pango_library as c
from kiosk.layout.lettering.faces import Face, FaceName, han_region
from kiosk.layout.lettering.scripts import has_loose_accents
from kiosk.layout.lettering.typesetter import (
    LineBox,
    Paragraph,
    TextBox,
    Typesetter,
    has_right_to_left,
    spans_to_set,
    tracking_of,
)

_FALLBACKS = {
    "heading": "Noto Naskh Arabic,Noto Serif CJK {han},Noto Serif",
    "text": "Noto Sans Arabic,Noto Sans CJK {han},Noto Sans",
}
_FOR_LOOSE_ACCENTS = {"heading": "Noto Serif", "text": "Noto Sans"}
# Fontconfig would take these scripts from DejaVu, where it is installed, which misplaces their marks.
_BEFORE_DEJAVU = "Noto Sans Lao,Noto Sans Hebrew,Noto Sans NKo"
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


class PangoTypesetter(Typesetter):
    def __init__(self, faces: Mapping[FaceName, tuple[Face, ...]]) -> None:
        super().__init__()
        self._lib = lib = c.open_library()
        self._families = {use: ",".join(face.family for face in choices) for use, choices in faces.items()}
        # A list of its own, so that an earlier release's font of the same name is never chosen.
        fonts = lib.FcInitLoadConfigAndFonts()
        for file in {file for choices in faces.values() for face in choices for file in face.files}:
            lib.FcConfigAppFontAddFile(fonts, os.fsencode(file))
        # Pango would otherwise load the system's list a second time.
        lib.FcConfigSetCurrent(fonts)
        font_map = lib.pango_cairo_font_map_new()
        lib.pango_fc_font_map_set_config(font_map, fonts)
        lib.FcConfigDestroy(fonts)
        self._context = lib.pango_font_map_create_context(font_map)
        lib.g_object_unref(font_map)
        weakref.finalize(self, lib.g_object_unref, self._context).atexit = False
        options = lib.cairo_font_options_create()
        lib.cairo_font_options_set_antialias(options, c.ANTIALIAS_GRAY)
        lib.cairo_font_options_set_hint_style(options, c.HINT_STYLE_SLIGHT)
        lib.pango_cairo_context_set_font_options(self._context, options)
        lib.cairo_font_options_destroy(options)

    def _set(self, paragraph: Paragraph) -> TextBox:
        lib = self._lib
        with self._layout(paragraph) as layout:
            missing = lib.pango_layout_get_unknown_glyphs_count(layout)
            if missing:
                drawable = self._without_boxes(paragraph)
                if drawable != paragraph:
                    return self.set(drawable)._replace(missing=missing)
            lines = self._lines(layout)
            split = any(line.advance > paragraph.width + 1 for line in lines)
            if split:
                lib.pango_layout_set_wrap(layout, c.WRAP_WORD_CHAR)
                lines = self._lines(layout)
            return TextBox(lines, missing, split)

    def count_missing(self, letters: list[str], language: str) -> int:
        """Asks Fontconfig's list. Setting the letters would keep 15 MiB of fonts that may never be read."""
        lib = self._lib
        any_font = lib.FcPatternCreate()
        covered = ctypes.c_void_p()
        outcome = ctypes.c_int()
        fonts = lib.FcFontSort(None, any_font, True, ctypes.byref(covered), ctypes.byref(outcome))
        missing = sum(not lib.FcCharSetHasChar(covered, ord(letter)) for letter in letters)
        lib.FcCharSetDestroy(covered)
        lib.FcFontSetDestroy(fonts)
        lib.FcPatternDestroy(any_font)
        return missing

    def _without_boxes(self, paragraph: Paragraph) -> Paragraph:
        """A symbol that no font has is left out. A letter is not, since that would change a word."""
        text = paragraph.text
        for symbol in {letter for letter in text if not (letter.isascii() or letter.isalnum())}:
            with self._layout(paragraph._replace(text=symbol)) as layout:
                if self._lib.pango_layout_get_unknown_glyphs_count(layout):
                    text = text.replace(symbol, "")
        return paragraph._replace(text=text)

    def draw(self, paragraph: Paragraph, line: int) -> Image.Image:
        lib = self._lib
        setting = self.set(paragraph)
        if setting.missing:
            paragraph = self._without_boxes(paragraph)
        x, y, width, height = setting.lines[line].ink
        surface = lib.cairo_image_surface_create(c.FORMAT_A8, width, height)
        cairo = lib.cairo_create(surface)
        with self._layout(paragraph) as layout:
            wrap = c.WRAP_WORD_CHAR if setting.split_word else c.WRAP_WORD
            lib.pango_layout_set_wrap(layout, wrap)
            lib.cairo_move_to(cairo, -x, -y)
            lib.pango_cairo_show_layout_line(cairo, lib.pango_layout_get_line_readonly(layout, line))
        lib.cairo_surface_flush(surface)
        stride = lib.cairo_image_surface_get_stride(surface)
        coverage = ctypes.string_at(lib.cairo_image_surface_get_data(surface), stride * height)
        lib.cairo_destroy(cairo)
        lib.cairo_surface_destroy(surface)
        return Image.frombytes("L", (width, height), coverage, "raw", "L", stride)

    def _lines(self, layout: int) -> tuple[LineBox, ...]:
        lib = self._lib
        ink = c.Rectangle()
        logical = c.Rectangle()
        lines = []
        for index in range(lib.pango_layout_get_line_count(layout)):
            line = lib.pango_layout_get_line_readonly(layout, index)
            lib.pango_layout_line_get_pixel_extents(line, ctypes.byref(ink), ctypes.byref(logical))
            lines.append(LineBox(logical.width, (ink.x - 1, ink.y - 1, ink.width + 2, ink.height + 2)))
        return tuple(lines)

    @contextmanager
    def _layout(self, paragraph: Paragraph) -> Iterator[int]:
        lib = self._lib
        # Decided by the language, not the first letter: an Arabic sentence may open with a Latin name.
        backwards = paragraph.right_to_left and has_right_to_left(paragraph.text)
        lib.pango_context_set_base_dir(self._context, int(backwards))
        lib.pango_context_set_language(
            self._context, lib.pango_language_from_string(paragraph.language.encode())
        )
        font = lib.pango_font_description_new()
        lib.pango_font_description_set_family(font, self._family_list(paragraph).encode())
        lib.pango_font_description_set_absolute_size(font, paragraph.size * c.SCALE)
        lib.pango_font_description_set_weight(font, 700 if paragraph.bold else 400)
        layout = lib.pango_layout_new(self._context)
        lib.pango_layout_set_font_description(layout, font)
        lib.pango_font_description_free(font)
        lib.pango_layout_set_auto_dir(layout, 0)
        lib.pango_layout_set_width(layout, paragraph.width * c.SCALE)
        lib.pango_layout_set_markup(layout, _markup(paragraph).encode(), -1)
        try:
            yield layout
        finally:
            lib.g_object_unref(layout)

    def _family_list(self, paragraph: Paragraph) -> str:
        first = self._families[paragraph.face]
        if has_loose_accents(paragraph.text):
            first = _FOR_LOOSE_ACCENTS[paragraph.face]
        fallbacks = _FALLBACKS[paragraph.face].format(han=han_region(paragraph.language))
        return f"{first},{fallbacks},{_BEFORE_DEJAVU}"


def _markup(paragraph: Paragraph) -> str:
    marked = ""
    for span in spans_to_set(_CONTROL_CHARACTERS.sub("", paragraph.text)):
        text = span.text.replace("&", "&amp;").replace("<", "&lt;")
        if span.italic:
            text = f"<i>{text}</i>"
        if span.bold:
            text = f"<b>{text}</b>"
        marked += text
    if tracking_of(paragraph):
        return f'<span letter_spacing="{round(paragraph.tracking * c.SCALE)}">{marked}</span>'
    return marked
