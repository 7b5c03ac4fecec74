"""Records each line of a language's `index.tsv` that has no clip yet."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from cast import CAST
from folder import CLEAR, Folder, Line, Measures
from report import summary
from takes import best_take, measure


def take_line(job: tuple[Path, str, Line, range, bytes | None]) -> tuple[bytes, Measures]:
    models, language, line, numbers, earlier = job
    take = best_take(models, CAST[language][line.speaker], line, numbers, earlier)
    return take.clip, measure(take, line)


def record(
    models: Path, language: str, numbers: range, each: Callable[..., Iterable[Any]] = map
) -> None:
    """If the takes don't begin at the first, the unclear clips are tried again too."""
    folder = Folder(language)
    folder.delete_unlisted()
    unclear = {it.file for it in folder.measures.values() if it.misheard_as != CLEAR}
    retaken = unclear if numbers.start > 0 else set()
    wanted = [it for it in folder.lines if it.file in retaken or it.file not in folder.measures]

    def earlier(line: Line) -> bytes | None:
        return (folder.path / line.file).read_bytes() if line.file in retaken else None

    jobs = [(models, language, line, numbers, earlier(line)) for line in wanted]
    for line, (clip, measures) in zip(wanted, each(take_line, jobs), strict=True):
        folder.keep(clip, measures)
        if measures.misheard_as != CLEAR:
            print(f"{line.speaker}: “{line.sentence}” as “{measures.misheard_as}”", flush=True)

    for speaker in CAST[language]:
        clips = [(it, folder.measures[it.file]) for it in folder.lines if it.speaker == speaker]
        print(f"{language} {speaker}: {summary(clips)}")
    print(f"{language}: {sum(it.stat().st_size for it in folder.path.glob('*.mp3')):,} bytes")
