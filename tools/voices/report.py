"""Sums up how a part sounds."""

from statistics import mean, median

from folder import CLEAR, Line, Measures


def summary(clips: list[tuple[Line, Measures]]) -> str:
    measures = [it for _, it in clips]
    clear = sum(it.misheard_as == CLEAR for it in measures)
    letters = sum(len(line.sentence) for line, _ in clips)
    return (
        f"rated {mean(it.rating for it in measures):.2f}, "
        f"{clear} of {len(clips)} word for word ({clear / len(clips):.1%}), "
        f"{median(it.pitch_hz for it in measures):.0f} Hz, "
        f"{1000 * letters / sum(it.ms for it in measures):.1f} letters a second"
    )
