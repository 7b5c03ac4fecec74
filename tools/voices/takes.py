"""Takes a line until it is clear and pleasant, and measures the take that is kept."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

import listener
import qualities
import sound
from actor import perform
from cast import Part
from folder import CLEAR, Line, Measures

LEAST_RATING = 3.5
"""A take that is rated lower is tried again, even if it is clear."""
AUDIBLE = 0.05
"""Of the loudest sample."""
LATEST_START_MS = 250
"""A take that is heard later than this begins with a breath or a stray noise."""


@dataclass(frozen=True)
class Take:
    clip: bytes
    heard: str
    likeness: float

    @cached_property
    def rating(self) -> float:
        return qualities.rating(self.clip)

    @cached_property
    def start_ms(self) -> int:
        sizes = np.abs(sound.decode(self.clip))
        return round(1000 * int(np.argmax(sizes > AUDIBLE * sizes.max())) / sound.RATE)

    def is_prompt(self) -> bool:
        return self.start_ms <= LATEST_START_MS

    def is_good(self) -> bool:
        return self.likeness == 1 and self.is_prompt() and self.rating >= LEAST_RATING


def judge(models: Path, clip: bytes, line: Line, language: str) -> Take:
    heard = listener.hear(models, clip, language)
    return Take(clip, heard, listener.match(line.sentence, heard, language))


def best_take(models: Path, part: Part, line: Line, numbers: range, earlier: bytes | None) -> Take:
    """The first that is good, or else the clearest. An earlier clip counts as the first take."""
    language = part.accent[:2]
    takes = [judge(models, earlier, line, language)] if earlier else []
    for number in numbers:
        if takes and takes[-1].is_good():
            break
        takes.append(judge(models, perform(models, part, line.sentence, number), line, language))
    prompt = [it for it in takes if it.is_prompt()] or takes
    clearest = max(take.likeness for take in prompt)
    return max((it for it in prompt if it.likeness == clearest), key=lambda take: take.rating)


def measure(take: Take, line: Line) -> Measures:
    samples = sound.decode(take.clip)
    return Measures(
        file=line.file,
        ms=round(1000 * len(samples) / sound.RATE),
        rating=round(take.rating, 2),
        pitch_hz=round(qualities.pitch_hz(take.clip)),
        loudness_lufs=round(sound.loudness(samples), 1),
        peak=round(float(np.abs(samples).max()), 2),
        silent_start_ms=take.start_ms,
        misheard_as=CLEAR if take.likeness == 1 else take.heard,
    )
