"""Measures how a finished clip sounds."""

from functools import cache

import distillmos
import numpy as np
import parselmouth
import torch

from sound import RATE, decode, for_listeners

torch.set_num_threads(1)


@cache
def rater() -> torch.nn.Module:
    return distillmos.ConvTransformerSQAModel().eval()


def rating(clip: bytes) -> float:
    """What Distill-MOS expects listeners to give it, from 1 to 5."""
    with torch.inference_mode():
        return float(rater()(torch.from_numpy(for_listeners(clip))[None]).item())


def pitch_hz(clip: bytes) -> float:
    """The median, where the voice has a pitch."""
    track = parselmouth.Sound(decode(clip), RATE).to_pitch(pitch_floor=60, pitch_ceiling=500)
    pitches = track.selected_array["frequency"]
    return float(np.median(pitches[pitches > 0]))
