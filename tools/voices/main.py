"""Records the game's voices. `cargo xtask voices` runs it."""

import argparse
import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import kokoro
from audition import audition
from cast import CAST
from record import record
from second_opinion import second_opinion


def main() -> None:
    parser = argparse.ArgumentParser(prog="cargo xtask voices", description=__doc__)
    parser.add_argument("--models", type=Path, required=True, help=argparse.SUPPRESS)
    parser.add_argument("languages", nargs="*", default=list(CAST), help="all, if none is named")
    parser.add_argument("--takes", type=int, default=4, help="the most of one line")
    parser.add_argument("--retake", type=int, default=0, metavar="N", help="go on from take N")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--audition", nargs="+", metavar=("PART", "TIMBRE/MELODY/SPEED"))
    parser.add_argument("--second-opinion", action="store_true", help="ask another recogniser")
    options = parser.parse_args()
    if unknown := set(options.languages) - set(CAST):
        parser.error(f"cast.py has no voices for {', '.join(unknown)}")

    models: Path = options.models
    models.mkdir(parents=True, exist_ok=True)
    kokoro.voices(models)
    for language in options.languages:
        if options.audition:
            audition(models, language, options.audition[0], options.audition[1:], count=12)
        elif options.second_opinion:
            second_opinion(models, language)
        else:
            takes = range(options.retake, options.retake + options.takes)
            # A process that is forked after a model has been loaded can hang.
            with ProcessPoolExecutor(options.jobs, mp_context=get_context("spawn")) as pool:
                record(models, language, takes, pool.map)


if __name__ == "__main__":
    main()
