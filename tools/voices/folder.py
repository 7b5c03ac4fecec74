"""One language's folder in `assets/voice`: its clips, and the tables about them."""

from dataclasses import astuple, dataclass
from pathlib import Path

VOICE = Path(__file__).resolve().parents[2] / "assets/voice"


@dataclass(frozen=True)
class Line:
    """A row of `index.tsv`, which the core writes."""

    file: str
    speaker: str
    sentence: str


@dataclass(frozen=True)
class Measures:
    """A row of `measures.tsv`, all taken from the finished file."""

    file: str
    ms: int
    rating: float
    pitch_hz: int
    loudness_lufs: float
    peak: float
    silent_start_ms: int
    misheard_as: str
    """What the recogniser heard, or `CLEAR`."""


CLEAR = "="


class Folder:
    def __init__(self, language: str) -> None:
        self.language = language
        self.path = VOICE / language
        self.lines = [Line(*row) for row in self.rows("index.tsv")]
        files = {line.file for line in self.lines if (self.path / line.file).exists()}
        self.measures = {
            file: Measures(
                file, int(ms), float(rating), int(hz), float(lufs), float(peak), int(start), heard
            )
            for file, ms, rating, hz, lufs, peak, start, heard in self.rows("measures.tsv")
            if file in files
        }

    def rows(self, table: str) -> list[list[str]]:
        path = self.path / table
        text = path.read_text("utf-8") if path.exists() else ""
        return [row.split("\t") for row in text.splitlines()]

    def keep(self, clip: bytes, measures: Measures) -> None:
        """At once, so a run that is stopped can go on."""
        (self.path / measures.file).write_bytes(clip)
        self.measures[measures.file] = measures
        self.write_measures()

    def delete_unlisted(self) -> None:
        listed = {line.file for line in self.lines}
        for path in self.path.glob("*.mp3"):
            if path.name not in listed:
                path.unlink()
        self.write_measures()

    def write_measures(self) -> None:
        rows = ["\t".join(map(str, astuple(it))) + "\n" for it in self.measures.values()]
        (self.path / "measures.tsv").write_text("".join(sorted(rows)), "utf-8")
