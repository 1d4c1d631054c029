"""From what is written to what a voice is given."""

import hashlib
import re
from functools import lru_cache

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.yamlfile.text import Foreign, Text, plain

# A letter or digit of a script that puts spaces between its words: not Thai, Lao, Chinese or Japanese.
_SPACED = re.compile(r"[^\W\u0e00-\u0eff\u3040-\u9fff]")
# A guide to saying a name, such as ar-kee-OP-ter-ix. Voices would spell out its stressed syllable.
_SYLLABLES = re.compile(r"\b[A-Za-z]+(?:-[A-Za-z]+){2,}\b")


@frozen
class Line:
    """An utterance as a synthetic voice should say it."""

    language: str
    words: str

    @property
    def key(self) -> str:
        """Names its clip. Any edit to the text or to a pronunciation gives another name."""
        return hashlib.sha256(self.words.encode()).hexdigest()[:16]

    @property
    def is_silent(self) -> bool:
        return not any(character.isalnum() for character in self.words)


def bare(marked: str) -> str:
    """The words alone, without emphasis, line breaks or control characters."""
    words = plain(marked)
    if not words.isprintable():
        words = "".join(character for character in words if character.isprintable() or character.isspace())
    return " ".join(words.split())


def line_for(utterance: str, language: str, exhibit: Exhibit) -> Line:
    path = utterance.path if isinstance(utterance, Text) else ""
    if exhibit.texts.get(path) == utterance and path not in exhibit.translations.get(language, {}):
        language = exhibit.settings.languages[0]
    if isinstance(utterance, Foreign):
        language = utterance.language
    # Both synthesisers would take text between double brackets for phonemes.
    words = re.sub(r"\[(?=\[)", "[ ", phrased(utterance, language, exhibit))
    words = _pronunciations(language, exhibit).respelled(words)
    return Line(language, _SYLLABLES.sub(lambda match: match[0].lower(), words))


def phrased(utterance: str, language: str, exhibit: Exhibit) -> str:
    """A pronunciation in brackets, such as [Skip], gives a phrase for that label when it stands alone."""
    words = bare(utterance)
    return _pronunciations(language, exhibit).by_word.get(f"[{words.lower()}]", words)


class _Pronunciations:
    def __init__(self, written: tuple[tuple[str, str], ...]) -> None:
        self.by_word = {bare(word).lower(): bare(respelling) for word, respelling in written if bare(word)}
        self._longest_first = sorted(self.by_word, key=len, reverse=True)
        self._pattern = "|".join(f"({_whole(word)})" for word in self._longest_first)

    def respelled(self, words: str) -> str:
        if not self.by_word:
            return words
        return re.sub(self._pattern, self._respelling, words)

    def _respelling(self, match: re.Match[str]) -> str:
        word = self._longest_first[(match.lastindex or 1) - 1]
        return self.by_word[word]


# Working them out takes far longer than respelling a line.
_kept_pronunciations = lru_cache(maxsize=32)(_Pronunciations)


def _pronunciations(language: str, exhibit: Exhibit) -> _Pronunciations:
    """Those of es serve es-MX too, unless it has its own."""
    written: list[tuple[str, str]] = []
    for code, words in sorted(exhibit.settings.pronunciations.items(), key=lambda item: len(item[0])):
        if f"{language}-".lower().startswith(f"{code}-".lower()):
            written += words.items()
    return _kept_pronunciations(tuple(written))


def _whole(word: str) -> str:
    before = f"(?<!{_SPACED.pattern})" if _SPACED.match(word[0]) else ""
    after = f"(?!{_SPACED.pattern})" if _SPACED.match(word[-1]) else ""
    # Ignoring case in the wide ranges too would make the pattern slow to compile.
    return f"{before}(?i:{re.escape(word)}){after}"
