"""From what is written to what a voice is given."""

import hashlib
import re
from collections.abc import Mapping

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
    visible = [character for character in plain(marked) if character.isprintable() or character.isspace()]
    return " ".join("".join(visible).split())


def line_for(utterance: str, language: str, exhibit: Exhibit) -> Line:
    path = utterance.path if isinstance(utterance, Text) else ""
    if exhibit.texts.get(path) == utterance and path not in exhibit.translations.get(language, {}):
        language = exhibit.settings.languages[0]
    if isinstance(utterance, Foreign):
        language = utterance.language
    # Both synthesisers would take text between double brackets for phonemes.
    words = re.sub(r"\[(?=\[)", "[ ", phrased(utterance, language, exhibit))
    words = _respelled(words, _pronunciations(language, exhibit))
    return Line(language, _SYLLABLES.sub(lambda match: match[0].lower(), words))


def phrased(utterance: str, language: str, exhibit: Exhibit) -> str:
    """A pronunciation in brackets, such as [Skip], gives a phrase for that label when it stands alone."""
    words = bare(utterance)
    return _pronunciations(language, exhibit).get(f"[{words.lower()}]", words)


def _pronunciations(language: str, exhibit: Exhibit) -> dict[str, str]:
    """Those of es serve es-MX too, unless it has its own."""
    pronunciations = {}
    for code, words in sorted(exhibit.settings.pronunciations.items(), key=lambda item: len(item[0])):
        if f"{language}-".lower().startswith(f"{code}-".lower()):
            for word, respelling in words.items():
                if bare(word):
                    pronunciations[bare(word).lower()] = bare(respelling)
    return pronunciations


def _respelled(words: str, pronunciations: Mapping[str, str]) -> str:
    if not pronunciations:
        return words
    longest_first = sorted(pronunciations, key=len, reverse=True)
    pattern = "|".join(f"({_whole(word)})" for word in longest_first)
    return re.sub(
        pattern,
        lambda match: pronunciations[longest_first[(match.lastindex or 1) - 1]],
        words,
        flags=re.IGNORECASE,
    )


def _whole(word: str) -> str:
    before = f"(?<!{_SPACED.pattern})" if _SPACED.match(word[0]) else ""
    after = f"(?!{_SPACED.pattern})" if _SPACED.match(word[-1]) else ""
    return before + re.escape(word) + after
