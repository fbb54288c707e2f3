"""Print the compositor's errors beside Skia's, on the same shapes and against the same references.

Usage: accuracy.py

Runs RasterTests' AccuracyTests, which save each case with its reference, then draws every case
with Skia's CPU backend. Errors are in 8-bit levels. Needs numpy and skia-python.
"""

import json
import os
import subprocess
import tempfile
from pathlib import Path
from typing import TypeAlias, TypedDict

import numpy as np
import numpy.typing as npt
import skia  # type: ignore[import-not-found, unused-ignore]

Levels: TypeAlias = npt.NDArray[np.float64]


class Case(TypedDict):
    """An AccuracyRecord; see Tests/RasterTests/Support/AccuracyRecord.swift."""

    size: int
    path: list[list[float]]
    evenOdd: bool
    strokeWidth: float
    sigma: float
    step: int
    reference: list[float]
    ours: list[int]


def skia_path(case: Case) -> skia.Path:
    path = skia.Path()
    add = {0: path.close, 2: path.lineTo, 4: path.quadTo, 6: path.cubicTo}
    for numbers in case["path"]:
        if len(numbers) == 3:
            path.moveTo(*numbers[:2])
        else:
            add[len(numbers)](*numbers)
    if case["evenOdd"]:
        path.setFillType(skia.PathFillType.kEvenOdd)
    return path


def skia_levels(case: Case, kind: str) -> Levels:
    """Draw a case. A blur goes through an image filter and a shadow through a mask filter."""
    paint = skia.Paint(AntiAlias=True)
    if case["strokeWidth"] > 0:
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(case["strokeWidth"])
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
    if kind == "blur":
        paint.setImageFilter(skia.ImageFilters.Blur(case["sigma"], case["sigma"]))
    elif kind == "shadow":
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, case["sigma"]))
    surface = skia.Surface(case["size"], case["size"])
    surface.getCanvas().drawPath(skia_path(case), paint)
    step = case["step"]
    return np.asarray(surface.toarray()[::step, ::step, 3], np.float64).ravel()


def measure(file: Path, kind: str) -> tuple[Levels, Levels, Levels]:
    """Return the reference, our levels and Skia's, for every pixel of every case in a file."""
    cases: list[Case] = json.loads(file.read_text())
    return (
        np.concatenate([case["reference"] for case in cases], dtype=np.float64),
        np.concatenate([case["ours"] for case in cases], dtype=np.float64),
        np.concatenate([skia_levels(case, kind) for case in cases]),
    )


def edge_summary(reference: Levels, drawn: Levels) -> str:
    """Summarise the pixels that are partly covered, or that were drawn so."""
    errors = np.abs(drawn - reference)
    errors = errors[((reference > 0.01) & (reference < 254.99)) | (errors > 0.5)]
    return f"{100 * np.mean(errors <= 3):.2f}% | {errors.mean():.2f} | {errors.max():.1f}"


def print_tables(folder: Path) -> None:
    print("| Shapes | Within 3 | Mean | Worst | Skia: within 3 | Mean | Worst |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    for file in sorted(folder.glob("edges-*.json")):
        reference, ours, theirs = measure(file, "edges")
        name = file.stem.removeprefix("edges-")
        print(f"| {name} | {edge_summary(reference, ours)} | {edge_summary(reference, theirs)} |")

    print("\n| Sigma | Blur | Skia | Shadow | Skia |")
    print("|--:|--:|--:|--:|--:|")
    for sigma in sorted(float(file.stem.removeprefix("blur-")) for file in folder.glob("blur-*")):
        cells = [f"{sigma:g}"]
        for kind in ("blur", "shadow"):
            reference, *drawn = measure(folder / f"{kind}-{sigma}.json", kind)
            cells += [f"{np.abs(levels - reference).max():.1f}" for levels in drawn]
        print(f"| {' | '.join(cells)} |")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(
            ["swift", "test", "--filter", "AccuracyTests"],
            cwd=Path(__file__).resolve().parent.parent,
            env=os.environ | {"RASTER_ACCURACY_FOLDER": folder},
            stdout=subprocess.DEVNULL,
            check=True,
        )
        print_tables(Path(folder))


if __name__ == "__main__":
    main()
