"""Retakes flatter the recogniser that chooses them, so another listens to a sample."""

import random
from pathlib import Path
from statistics import mean

import listener
from folder import Folder

SAMPLE = 200


def second_opinion(models: Path, language: str) -> None:
    folder = Folder(language)
    matches = []
    for line in random.Random(0).sample(folder.lines, SAMPLE):
        heard = listener.hear_afresh(models, (folder.path / line.file).read_bytes(), language)
        matches.append(listener.match(line.sentence, heard, language))
        if matches[-1] < 1:
            print(f"{line.speaker}: “{line.sentence}” is heard as “{heard}”")
    clear = matches.count(1)
    print(f"{language}: {clear} of {SAMPLE} word for word, and {mean(matches):.1%} of the sounds")
