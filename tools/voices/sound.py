"""Makes a finished clip of a raw take, and reads one back."""

import io
from typing import TypeAlias

import numpy as np
import pyloudnorm
import soundfile
import soxr
from numpy.typing import NDArray

Sound: TypeAlias = NDArray[np.float32]

RATE = 24_000
LISTENERS_RATE = 16_000
"""What the recognisers and the rating model take."""
LOUDNESS_LUFS = -20
HIGHEST_PEAK = 0.84
"""Leaves room for the overshoot that encoding adds."""
SILENCE = 0.008
"""Of the loudest sample. The softest first consonants are above it."""
BEFORE_SECONDS = 0.04
AFTER_SECONDS = 0.07
BETWEEN_SECONDS = 0.15
"""Between two sentences, besides the silence that each has."""
MP3_COMPRESSION = 0.84
"""What libsndfile takes to mean 32 kbit/s. A varying rate of the same size is rated 0.4 lower."""


def finish(take: Sound) -> bytes:
    """An MP3 file."""
    file = io.BytesIO()
    settings = {"compression_level": MP3_COMPRESSION, "bitrate_mode": "CONSTANT"}
    soundfile.write(file, level(trim(take)), RATE, format="MP3", **settings)
    return file.getvalue()


def join(sentences: list[Sound]) -> Sound:
    pause = round(BETWEEN_SECONDS * RATE)
    return np.concatenate([np.pad(trim(it), (0, pause)) for it in sentences])


def decode(clip: bytes) -> Sound:
    return np.asarray(soundfile.read(io.BytesIO(clip), dtype="float32")[0])


def for_listeners(clip: bytes) -> Sound:
    return np.asarray(soxr.resample(decode(clip), RATE, LISTENERS_RATE))


def trim(sound: Sound) -> Sound:
    """Leaves the same short silence before and after every take."""
    before, after = round(BEFORE_SECONDS * RATE), round(AFTER_SECONDS * RATE)
    padded = np.pad(sound, (before, after))
    heard = np.flatnonzero(np.abs(padded) > SILENCE * np.abs(padded).max())
    return padded[heard[0] - before : heard[-1] + after]


def loudness(sound: Sound, rate: int = RATE) -> float:
    """By ITU-R BS.1770. The meter needs 0.4 s, and leaves silence out of its count."""
    return float(pyloudnorm.Meter(rate).integrated_loudness(np.pad(sound, (0, rate * 2 // 5))))


def level(sound: Sound) -> Sound:
    """The same loudness as every other clip, with any high peak rounded off."""
    levelled = sound * 10 ** ((LOUDNESS_LUFS - loudness(sound)) / 20)
    knee, room = HIGHEST_PEAK * 0.75, HIGHEST_PEAK * 0.25
    excess = levelled - np.clip(levelled, -knee, knee)
    return np.asarray(levelled - excess + room * np.tanh(excess / room))
