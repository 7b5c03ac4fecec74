"""Speaks a line in one of the cast's voices."""

import re
from dataclasses import dataclass
from pathlib import Path

import kokoro
import sound
from cast import RESPELLINGS, Part
from phonemes import phonemes


@dataclass(frozen=True)
class Delivery:
    opening: float
    speed: float
    """Against the part's own."""
    ending: float
    least_length: int
    """A short sentence is spoken in the style of one of this many tokens, which is steadier."""
    is_one_breath: bool
    """Otherwise each sentence that is long enough is spoken alone, and followed by a pause."""
    starts_softly: bool
    """A stress on the very first syllable often makes the model put a noise before it."""


DELIVERIES = [
    Delivery(1.04, 1, 1, 1, is_one_breath=False, starts_softly=True),
    Delivery(1.1, 0.94, 1.2, 60, is_one_breath=True, starts_softly=False),
    Delivery(0.98, 0.9, 1.4, 1, is_one_breath=True, starts_softly=True),
    Delivery(1.12, 1, 0.9, 120, is_one_breath=False, starts_softly=True),
    Delivery(1.04, 0.86, 1.2, 30, is_one_breath=False, starts_softly=False),
    Delivery(1, 1.06, 1.6, 200, is_one_breath=True, starts_softly=True),
    Delivery(1.16, 0.82, 1, 90, is_one_breath=True, starts_softly=True),
    Delivery(1.08, 1.08, 1.3, 1, is_one_breath=True, starts_softly=False),
    Delivery(1.06, 0.92, 1.1, 300, is_one_breath=False, starts_softly=True),
    Delivery(1.2, 0.98, 2, 45, is_one_breath=True, starts_softly=True),
    Delivery(0.95, 0.88, 0.8, 160, is_one_breath=True, starts_softly=False),
]
"""The model says the same thing the same way, so each take is directed otherwise."""

SHORTEST_BREATH = 16
"""In phonemes. The model mangles less than this."""


def perform(models: Path, part: Part, line: str, take: int) -> bytes:
    """An MP3 file."""
    delivery = DELIVERIES[take % len(DELIVERIES)]
    script = spell(line, part.accent, take)

    def speak(words: str) -> sound.Sound:
        if delivery.starts_softly and not part.accent.startswith("en"):
            words = re.sub(r"^([^\Waeiouyɑɔɛœøə]*)ˈ", r"\1ˌ", words)
        length = max(len(words), delivery.least_length)
        timbre, melody = (kokoro.style(models, it, length) for it in [part.timbre, part.melody])
        speeds = (delivery.opening, part.speed * delivery.speed, delivery.ending)
        return kokoro.speak(words, timbre, melody, speeds)

    pieces = [script] if delivery.is_one_breath else breaths(script)
    return sound.finish(sound.join([speak(it) for it in pieces]))


def breaths(script: str) -> list[str]:
    """Its sentences, with any that is too short joined to its neighbour."""
    pieces: list[str] = []
    for sentence in re.split(r"(?<=[.!?]) ", script):
        if pieces and min(len(pieces[-1]), len(sentence)) < SHORTEST_BREATH:
            pieces[-1] += " " + sentence
        else:
            pieces.append(sentence)
    return pieces


def spell(line: str, accent: str, take: int) -> str:
    """Its phonemes, with this take's respellings. A heading's colon is read as a full stop."""
    script = phonemes(re.sub(r"([?!]?)\s*:$", lambda end: end[1] or ".", line), accent)
    for word, spellings in RESPELLINGS[accent[:2]].items():
        if re.search(rf"\b{word}\b", line, re.IGNORECASE):
            usual = re.sub("[ˈˌ]", "", phonemes(word, accent))
            pattern = r"(?<!\w)" + "".join(f"[ˈˌ]?{it}" for it in usual)
            script = re.sub(pattern, spellings[take % len(spellings)] or r"\g<0>", script)
    return script
