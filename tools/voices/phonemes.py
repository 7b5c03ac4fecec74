"""Turns words into the phonemes that Kokoro was trained on, by way of eSpeak."""

import re
from functools import cache

import espeakng_loader
from phonemizer.backend import EspeakBackend
from phonemizer.backend.espeak.wrapper import EspeakWrapper

EspeakWrapper.set_library(espeakng_loader.get_library_path())
EspeakWrapper.set_data_path(espeakng_loader.get_data_path())

JOINED = {"a^ɪ": "I", "a^ʊ": "W", "e^ɪ": "A", "o^ʊ": "O", "ɔ^ɪ": "Y", "t^ʃ": "ʧ", "d^ʒ": "ʤ"}
"""Kokoro has one letter for each of these pairs."""
ENGLISH = {"ʔˌn̩": "tᵊn", "ʔn̩": "tᵊn", "ə^l": "ᵊl", "ɚ": "əɹ", "r": "ɹ", "ɐ": "ə", "ʲ": ""}
FRENCH_SLIPS = {"ziɡʁˈɛk": "zˈi", "ˈaʁkzɑ̃": "ˈaʁkɑ̃", "nunˈuʁz": "nunˈuʁ"}
"""eSpeak spells out the "y" of "entres-y", and makes a liaison in "arcs-en-ciel" and "Nounours"."""
LETTERS = {
    "en-us": JOINED | ENGLISH | {"^": "", "ɜːɹ": "ɜɹ", "ɜː": "ɜɹ", "ː": "", "o": "ɔ", "ɾ": "T"},
    "en-gb": JOINED | ENGLISH | {"e^ə": "ɛː", "ə^ʊ": "Q", "^": ""},
    "es-419": JOINED | {"^": "", "r": "rr", "jj": "ʝ"},
    "fr-fr": JOINED | {"^": "", "-": "", "anj": "aɲ"} | FRENCH_SLIPS,
}
"""For each accent, what to put for eSpeak's letters, in order. A single trill is heard as a tap."""

PLAIN_MARKS = str.maketrans({"’": "'", "«": "“", "»": "”", "¡": "", "¿": ""})


@cache
def espeak(accent: str) -> EspeakBackend:
    return EspeakBackend(
        accent,
        preserve_punctuation=True,
        with_stress=True,
        tie="^",
        language_switch="remove-flags",
    )


def phonemes(text: str, accent: str) -> str:
    """With the text's own punctuation, which tells the voice where to pause, rise and fall."""
    plain = re.sub(r"\s+(?=[:;!?”])|(?<=“)\s+", "", text.translate(PLAIN_MARKS))
    spelled = "".join(espeak(accent).phonemize([plain.replace("-tu", " tu")], strip=True))
    for theirs, ours in LETTERS[accent].items():
        spelled = spelled.replace(theirs, ours)
    return spelled
