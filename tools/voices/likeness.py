"""Whether a recogniser heard a sentence word for word.

Words are compared by their sounds, so numerals, homophones and other spellings all pass.
"""

import re
from collections.abc import Callable
from difflib import SequenceMatcher
from itertools import product

SAME_SOUNDS = {
    "en": {"T": "t", "ᵻ": "ɪ", "ᵊ": "ə", "zs": "s"},
    "es": {"β": "b", "ð": "d", "ɣ": "ɡ", "ʝ": "i", "j": "i", "w": "u", "ɛ": "e", "ŋ": "n"},
    "fr": {"ː": "", "œ̃": "ɛ̃", "ɛ": "e", "ɔ": "o", "œ": "ø", "ə": "ø"},
}
"""Sounds that depend on where a word is divided, or that many speakers don't tell apart."""


def readings(sentence: str, language: str, pronounce: Callable[[str], str]) -> list[str]:
    """Its sounds word by word, and as the words run together, which in French adds some."""
    words = re.findall(r"[\w']+", sentence.lower().replace("’", "'"))
    spoken = ["".join(map(pronounce, words)), pronounce(" ".join(words))]
    return [plain(it, language) for it in spoken]


def plain(phonemes: str, language: str) -> str:
    """Without stress. A sound that ends one word and begins the next is said once."""
    sounds = re.sub("[ˈˌ ]", "", phonemes)
    for one, other in SAME_SOUNDS[language].items():
        sounds = sounds.replace(one, other)
    return re.sub(r"(.)\1+", r"\1", sounds)


def likeness(said: str, heard: str, language: str, pronounce: Callable[[str], str]) -> float:
    """From 0 up to 1, which is word for word."""
    pairs = product(*(readings(it, language, pronounce) for it in [said, heard]))
    return max(SequenceMatcher(None, one, other, autojunk=False).ratio() for one, other in pairs)
