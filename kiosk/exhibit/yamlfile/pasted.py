"""Text that was pasted from another program, as its author saw it there."""

import re
import unicodedata

_LOOK_ALIKES = str.maketrans(
    # Word keeps what is typed in Symbol or Wingdings as private characters, which no other font draws.
    "\t\uf020\uf0b7\uf0a7\uf076\uf0d8\uf0fc\uf0e0\uf0e8\uf0ae\uf0df\uf0e7\uf0ac\uf0b0\uf0b1\uf0b4\uf0bb\uf0a3\uf0b3\uf06d",
    "  ••••✓→→→←←←°±×≈≤≥µ",
)
# A PDF's ligatures, which neither a voice nor every font knows.
_LIGATURES = re.compile("[\ufb00-\ufb06]")
# Joiners, soft hyphens, variation selectors and direction marks are not here, since scripts need them.
_UNSEEN = (
    "\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f"  # controls, such as Word's footnote mark
    "\u202d\u202e"  # overrides, which write words backwards
    "\u2061-\u2064\u206a-\u206f"  # invisible operators, and controls that Unicode has withdrawn
    "\u3164\uffa0"  # fillers
    "\ufeff"  # left by joining two files
    "\ufff9-\ufffc"  # where a note or a picture was
    "\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff"  # not characters at all
    "\U000e0000-\U000e007f"  # tags
)
# The two wide patterns are slow to compile and seldom needed, so that waits for their first use.
_UNSEEN_RUN = f"( ?)[{_UNSEEN}]+( ?)"
# A zero-width space parts the words of Thai or Khmer. Among other scripts it only splits a word.
_SPACED = "\0-\u0dff\u1e00-\u200a\u200c-\u2bff"
_STRAY_BREAK = f"(?<=[{_SPACED}])\u200b+(?![^{_SPACED}])|^\u200b+(?=[{_SPACED}])"
# Of all the characters above, Python takes only these for printable.
PRINTABLE_ODDITIES = "\ufb00\ufb01\ufb02\ufb03\ufb04\ufb05\ufb06\u3164\uffa0\ufffc"
_PRINTABLE_ODDITY = re.compile(f"[{PRINTABLE_ODDITIES}]")


def as_seen(pasted: str) -> str:
    if pasted.isascii() and pasted.isprintable():
        return pasted
    if pasted.isprintable() and not _PRINTABLE_ODDITY.search(pasted):
        return unicodedata.normalize("NFC", pasted).strip()
    text = re.sub(_UNSEEN_RUN, lambda gap: gap[1] or gap[2], pasted.translate(_LOOK_ALIKES))
    text = re.sub(_STRAY_BREAK, "", text)
    text = _LIGATURES.sub(lambda ligature: unicodedata.normalize("NFKC", ligature[0]), text)
    return unicodedata.normalize("NFC", text).strip()
