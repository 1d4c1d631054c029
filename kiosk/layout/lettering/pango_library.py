"""The few functions of Pango, Cairo and Fontconfig that are used, through ctypes."""

import ctypes
from ctypes import c_char_p, c_double, c_int, c_void_p
from functools import cache

_FILE = "libpangocairo-1.0.so.0"
_SLOW_CALL = "FcInitLoadConfigAndFonts"

SCALE = 1024
WRAP_WORD = 0
WRAP_WORD_CHAR = 2
FORMAT_A8 = 2
ANTIALIAS_GRAY = 2
HINT_STYLE_SLIGHT = 2


class Rectangle(ctypes.Structure):
    _fields_ = (("x", c_int), ("y", c_int), ("width", c_int), ("height", c_int))


_P = c_void_p
# Each function's result, then its arguments.
_SIGNATURES = {
    "FcInitLoadConfigAndFonts": (_P,),
    "FcConfigAppFontAddFile": (c_int, _P, c_char_p),
    "FcConfigSetCurrent": (c_int, _P),
    "FcConfigDestroy": (None, _P),
    "FcPatternCreate": (_P,),
    "FcPatternDestroy": (None, _P),
    "FcFontSort": (_P, _P, _P, c_int, _P, _P),
    "FcFontSetDestroy": (None, _P),
    "FcCharSetHasChar": (c_int, _P, c_int),
    "FcCharSetDestroy": (None, _P),
    "pango_fc_font_map_set_config": (None, _P, _P),
    "g_object_unref": (None, _P),
    "pango_cairo_font_map_new": (_P,),
    "pango_font_map_create_context": (_P, _P),
    "pango_cairo_context_set_font_options": (None, _P, _P),
    "pango_context_set_base_dir": (None, _P, c_int),
    "pango_context_set_language": (None, _P, _P),
    "pango_language_from_string": (_P, c_char_p),
    "pango_font_description_new": (_P,),
    "pango_font_description_free": (None, _P),
    "pango_font_description_set_family": (None, _P, c_char_p),
    "pango_font_description_set_weight": (None, _P, c_int),
    "pango_font_description_set_absolute_size": (None, _P, c_double),
    "pango_layout_new": (_P, _P),
    "pango_layout_set_auto_dir": (None, _P, c_int),
    "pango_layout_set_font_description": (None, _P, _P),
    "pango_layout_set_markup": (None, _P, c_char_p, c_int),
    "pango_layout_set_width": (None, _P, c_int),
    "pango_layout_set_wrap": (None, _P, c_int),
    "pango_layout_get_line_count": (c_int, _P),
    "pango_layout_get_line_readonly": (_P, _P, c_int),
    "pango_layout_get_unknown_glyphs_count": (c_int, _P),
    "pango_layout_line_get_pixel_extents": (None, _P, _P, _P),
    "pango_cairo_show_layout_line": (None, _P, _P),
    "cairo_font_options_create": (_P,),
    "cairo_font_options_destroy": (None, _P),
    "cairo_font_options_set_antialias": (None, _P, c_int),
    "cairo_font_options_set_hint_style": (None, _P, c_int),
    "cairo_image_surface_create": (_P, c_int, c_int, c_int),
    "cairo_image_surface_get_data": (_P, _P),
    "cairo_image_surface_get_stride": (c_int, _P),
    "cairo_surface_flush": (None, _P),
    "cairo_surface_destroy": (None, _P),
    "cairo_create": (_P, _P),
    "cairo_destroy": (None, _P),
    "cairo_move_to": (None, _P, c_double, c_double),
}


@cache
def open_library() -> ctypes.PyDLL:
    """Raises OSError where PangoCairo is not installed."""
    # Calls are short, so keeping the interpreter lock saves waiting for it again after each.
    library = ctypes.PyDLL(_FILE)
    # This one reads the list of every font, and the launch goes on meanwhile.
    setattr(library, _SLOW_CALL, getattr(ctypes.CDLL(_FILE), _SLOW_CALL, None))
    for name, (result, *arguments) in _SIGNATURES.items():
        function = getattr(library, name, None)
        if not function:
            raise OSError(f"this Pango has no {name}")
        function.restype = result
        function.argtypes = arguments
    return library
