"""Time the first frame of small and large projects, and see how time grows with views.

Usage: scaling.py RENDER_CLI. Prints one JSON object a case.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

FILES, MEMBERS = 500, 12

PARTICLES = """
struct Particles: View {
    @State private var spread = false
    var body: some View {
        ZStack {
            ForEach(0..<COUNT, id: \\.self) { index in
                let (angle, reach) = (Double(index) * 2.4, Double(index) / COUNT * 380)
                Circle().fill(Color(hue: Double(index) / COUNT, saturation: 0.8, brightness: 1))
                    .frame(width: 6, height: 6)
                    .offset(x: spread ? cos(angle) * reach / 2 : 0, y: spread ? sin(angle) * reach : 0)
            }
        }
        .onAppear { withAnimation(.easeOut(duration: 1)) { spread = true } }
    }
}
"""


def measure(case: str, command: list[str]) -> None:
    """Print the best of three runs' wall and CPU time, and the peak memory."""
    runs = []
    for _ in range(3):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise SystemExit(f"{case}: {' '.join(command)} failed")
        runs.append((time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss))
    wall, cpu, memory = (min(values) for values in zip(*runs, strict=True))
    figures = {"wall_ms": round(1000 * wall), "cpu_ms": round(1000 * cpu), "peak_mb": round(memory / 1000)}
    print(json.dumps({"case": case, **figures}), flush=True)


def write_app(folder: Path) -> None:
    """Files of about 100 lines, each with a model and a view."""
    folder.mkdir()
    for index in range(FILES):
        methods = "".join(
            f"    func total{n}(of values: [Int]) -> Int {{\n        var sum = {n}\n"
            "        for value in values where value > count {\n            sum += value * count\n        }\n"
            "        return sum\n    }\n"
            for n in range(MEMBERS)
        )
        child = f"Screen{index + 1}()" if index < 10 else "Divider()"
        (folder / f"Screen{index}.swift").write_text(
            f"import SwiftUI\n\n@Observable class Model{index} {{\n    var count = {index}\n{methods}}}\n\n"
            f"struct Screen{index}: View {{\n    @State private var model = Model{index}()\n"
            f'    var body: some View {{\n        VStack {{\n            Text("\\(model.total1(of: [4, 20]))")\n'
            f"            {child}\n        }}\n    }}\n}}\n"
        )


def main() -> None:
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)

        def render(scene: Path, *flags: str) -> list[str]:
            return [sys.argv[1], "render", str(scene), "-o", str(work / "frames"), *flags]

        measure("first frame of the toast", render(Path(__file__).parents[1] / "scenes/toast.swift", "--at", "0"))
        write_app(work / "App")
        (work / "Root.swift").write_text("#Preview { Screen0() }")
        measure(f"first frame from {FILES} files", render(work / "Root.swift", "--sources", str(work / "App")))
        for count in (500, 2000, 5000):
            (work / "Particles.swift").write_text(PARTICLES.replace("COUNT", str(count)))
            measure(f"61 frames of {count} particles", render(work / "Particles.swift"))


if __name__ == "__main__":
    main()
