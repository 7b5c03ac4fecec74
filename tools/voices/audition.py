"""Measures other voices for a part, on first takes of its own lines. Nothing is kept."""

from dataclasses import replace
from pathlib import Path

from cast import CAST
from folder import Folder
from report import summary
from takes import best_take, measure


def audition(models: Path, language: str, speaker: str, candidates: list[str], count: int) -> None:
    """A candidate is written as "TIMBRE", "TIMBRE/MELODY" or "TIMBRE/MELODY/SPEED"."""
    lines = [it for it in Folder(language).lines if it.speaker == speaker][:count]
    for candidate in candidates:
        timbre, melody, speed = [*candidate.split("/"), "", ""][:3]
        part = CAST[language]["narrator"]
        part = replace(part, timbre=timbre, melody=melody or timbre, speed=float(speed or 1))
        clips = [(it, measure(best_take(models, part, it, range(1), None), it)) for it in lines]
        print(f"{language} {speaker} {candidate}: {summary(clips)}", flush=True)
