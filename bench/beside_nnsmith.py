"""Gives NNSmith and `opconform run --graphs` one core each for the same time, under Inductor.

It prints the lines of torch/_inductor that each reached, and leaves what each found in OUT to be
read. NNSmith must be importable. docs/measurements.md has the results.
"""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--seconds", type=int, default=1200)
    parser.add_argument("--seed", type=int, default=1, help="opconform's")
    parser.add_argument("--only", choices=["nnsmith", "opconform"])
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)
    flags = ["--graphs", "--executor=compile:inductor", "--jobs=1", f"--seed={options.seed}"]
    commands = {
        "nnsmith": [sys.executable, str(HERE / "nnsmith_loop.py"), str(options.seconds)],
        "opconform": [
            "opconform",
            "run",
            *flags,
            f"--time={options.seconds}",
            f"--out={options.out}/opconform",
        ],
    }
    path = os.pathsep.join(filter(None, [str(HERE / "lines"), os.environ.get("PYTHONPATH")]))
    shared = {"PYTHONPATH": path, "OMP_NUM_THREADS": "1", "TORCHINDUCTOR_COMPILE_THREADS": "1"}
    running = {}
    for name in [options.only] if options.only else commands:
        lines = options.out / f"{name}.lines"
        lines.write_text("", encoding="utf-8")
        environment = {**os.environ, **shared, "INDUCTOR_LINES": str(lines.resolve())}
        with open(options.out / f"{name}.txt", "wb") as log:
            running[lines] = subprocess.Popen(
                commands[name], env=environment, stdout=log, stderr=log
            )
    for lines, process in running.items():
        status = process.wait()
        reached = set(lines.read_text(encoding="utf-8").splitlines())
        print(f"{lines.stem}: {len(reached):,} lines, status {status}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
