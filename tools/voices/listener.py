"""Two recognisers of different makes. Neither is ever told what a clip should say."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import torch
from transformers import AutoModelForTDT, AutoProcessor, WhisperProcessor

from actor import perform
from cast import CAST
from likeness import likeness
from phonemes import phonemes
from sound import LISTENERS_RATE, Sound, for_listeners

PARAKEET = "nvidia/parakeet-tdt-0.6b-v3"
WHISPER = "openai/whisper-small"
GREETINGS = {
    "en": "Good morning, children.",
    "es": "Buenos días, niños.",
    "fr": "Bonjour, les enfants.",
}
"""Parakeet can't be told the language, and guesses badly from two words, so it hears this first."""


def match(said: str, heard: str, language: str) -> float:
    accent = CAST[language]["narrator"].accent
    # eSpeak takes the name for English, but in French its "h" is silent.
    if language == "fr":
        said, heard = (it.replace("Crownhop", "Crownop") for it in [said, heard])
    return likeness(said, heard, language, lambda word: phonemes(word, accent))


def in_silence(clip: bytes) -> Sound:
    """A recogniser misses a word that has no silence beside it."""
    return np.pad(for_listeners(clip), LISTENERS_RATE // 4)


@cache
def parakeet() -> tuple[Any, Any]:
    model = AutoModelForTDT.from_pretrained(PARAKEET).eval()
    return AutoProcessor.from_pretrained(PARAKEET), model


@cache
def greeting(models: Path, language: str) -> Sound:
    return in_silence(perform(models, CAST[language]["narrator"], GREETINGS[language], 0))


def hear(models: Path, clip: bytes, language: str) -> str:
    """By Parakeet, which chooses the takes."""
    processor, model = parakeet()
    sound = np.concatenate([greeting(models, language), in_silence(clip)])
    inputs = processor(sound, sampling_rate=LISTENERS_RATE, return_tensors="pt")
    with torch.inference_mode():
        result = model.generate(**inputs, return_dict_in_generate=True)
    words = processor.decode(result.sequences, skip_special_tokens=True)[0].split()
    return " ".join(words[len(GREETINGS[language].split()) :])


@cache
def whisper(models: Path) -> tuple[Any, Any]:
    folder = models / WHISPER
    if not (folder / "model.bin").exists():
        converter = ctranslate2.converters.TransformersConverter(WHISPER)
        converter.convert(str(folder), quantization="int8", force=True)
    model = ctranslate2.models.Whisper(str(folder), intra_threads=1)
    return WhisperProcessor.from_pretrained(WHISPER, clean_up_tokenization_spaces=False), model


def hear_afresh(models: Path, clip: bytes, language: str) -> str:
    """By Whisper, which has no part in choosing takes."""
    processor, model = whisper(models)
    sound = in_silence(clip)
    seconds = len(sound) / LISTENERS_RATE
    # Its usual window of 30 s takes three times as long, and would be mostly silence.
    window = min(max(math.ceil(seconds) + 4, 10), 30) * LISTENERS_RATE
    features = processor.feature_extractor(
        sound, sampling_rate=LISTENERS_RATE, max_length=window, return_tensors="np"
    )
    view = ctranslate2.StorageView.from_array(features.input_features.copy())
    task = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
    [result] = model.generate(view, [task], beam_size=1, max_length=30 + round(16 * seconds))
    return str(processor.tokenizer.decode(result.sequences_ids[0])).strip()
