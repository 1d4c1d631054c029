"""Writes values as YAML, in quotes wherever any reader could take them for something else."""

import re
import unicodedata

from kiosk.exhibit.yamlfile.encoding import LINE_END

WORD = re.compile(r"[\w.-]+")

_NUMBER = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
_SAFE_BARE = re.compile(r"(?:[^\W\d_]|[¿¡])[^:#\n\t]*(?<!\s)")
_SPECIAL_WORDS = ("yes", "no", "on", "off", "true", "false", "null")
# All but the line feed.
_CONTROL = "[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]"


def tidy(text: str) -> str:
    """Text as it will be read back."""
    text = re.sub(_CONTROL, " ", LINE_END.sub("\n", text))
    return unicodedata.normalize("NFC", text).strip()


def scalar(text: str) -> str:
    """Text as YAML: bare where that is safe for any reader, else in double quotes."""
    if _SAFE_BARE.fullmatch(text) and text.isprintable() and text.lower() not in _SPECIAL_WORDS:
        return text
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\u000a")
    return '"' + re.sub(_CONTROL, " ", escaped) + '"'


def as_key(name: str) -> str:
    return name if re.fullmatch(r"[^\W\d][\w.-]*", name) else scalar(name)


def lines_of(head: str, value: object, indent: str) -> list[str]:
    """`head` is a name with its colon, or a dash. `value` is text, None, or lists and dicts of those."""
    deeper = f"{indent}  "
    lines = [head]
    if isinstance(value, dict):
        for key, item in value.items():
            lines += lines_of(f"{deeper}{as_key(key)}:", item, deeper)
    elif isinstance(value, list):
        if all(isinstance(item, str) and WORD.fullmatch(item) for item in value):
            return [f"{head} [{', '.join(map(_as_value, value))}]"]
        for item in value:
            lines += lines_of(f"{deeper}-", item, deeper)
    elif value:
        return [f"{head} {_as_value(str(value))}"]
    return lines


def _as_value(text: str) -> str:
    """Numbers and flags stay bare, as people write them."""
    if _NUMBER.fullmatch(text) or text in ("yes", "no"):
        return text
    return scalar(text)
