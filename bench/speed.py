"""Measures opconform's speed and memory against yardsticks taken in the same run.

Run it on an idle machine, as `./dev exec python bench/speed.py [PART...]`. It exits 1 if a figure
misses its target. docs/performance.md says how each is taken.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from processes import MEGABYTE, Finished, memory_of_tree, run_opconform

HERE = Path(__file__).parent
ONE_THREAD = {**os.environ, "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}
FEW, MANY = 200, 5200
WARM_UP = "import torch; t = torch.ones(2, device='meta'); t.add_(t + t).sin_()"


def op_flags(every: int = 1) -> list[str]:
    lines = (HERE / "speed_ops.txt").read_text(encoding="utf-8").splitlines()
    return [f"--op={line.split()[0]}" for line in lines if not line.startswith("#")][::every]


def json_from(command: Sequence[str], **variables: str) -> Any:
    done = subprocess.run(
        command, env={**ONE_THREAD, **variables}, stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout.splitlines()[-1])


def sweeping_time(run: Finished) -> float:
    return float(run.report["run"]["seconds"] - run.report["run"]["timing"]["startup"])


class Benchmark:
    """Each public method is a part."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.missed: list[str] = []

    def _figure(self, name: str, value: float, low: float = 0, high: float = float("inf")) -> None:
        met = low <= value <= high
        target = f"at least {low:g}" if low else f"at most {high:g}"
        print(f"{name}: {value:.2f} ({target}: {'met' if met else 'MISSED'})", flush=True)
        if not met:
            self.missed.append(name)

    def _run(self, *flags: str, watch: Any = None) -> Finished:
        return run_opconform(flags, Path(tempfile.mkdtemp(dir=self._folder)), watch)

    def _sixty(self, cases: int, jobs: int = 1, watch: Any = None) -> Finished:
        flags = ["--executor=functionalize", f"--cases={cases}", f"--jobs={jobs}"]
        return self._run(*op_flags(), *flags, watch=watch)

    def _rate(self, name: str, counted: dict[str, float]) -> float:
        rate = counted["cases"] / counted["seconds"]
        mean = counted["elements"] / counted["cases"]
        print(f"  {name}: {rate:,.1f} cases a CPU-second, of {mean:,.0f} elements", flush=True)
        return rate

    def _baseline(self, name: str, seconds: float) -> float:
        command = [sys.executable, str(HERE / "baselines.py"), name, str(seconds)]
        cache = tempfile.mkdtemp(dir=self._folder)
        cold = {"TORCHINDUCTOR_CACHE_DIR": cache, "TORCHINDUCTOR_COMPILE_THREADS": "1"}
        return self._rate(name, json_from(command, **cold))

    def native(self) -> None:
        few, many = (
            json_from(["opconform", "db", "floor", *op_flags(), f"--cases={n}"])
            for n in (FEW, MANY)
        )
        bare = {key: many[key] - few[key] for key in many}
        ours = self._rate(
            "opconform", {**bare, "seconds": self._sixty(MANY).cpu - self._sixty(FEW).cpu}
        )
        self._figure("time of a case, in floors", self._rate("floor", bare) / ours, high=2.5)
        self._figure("cases, in OpInfo loops", ours / self._baseline("opinfo", 4), low=12)

    def others(self) -> None:
        self._baseline("hypothesis", 2)
        self._baseline("opcheck", 2)

    def _compiled(self, executor: str, baseline: str, target: float) -> None:
        flags = [*op_flags(every=4), f"--executor={executor}", "--jobs=1"]
        self._run("--op=abs", "--cases=1", f"--executor={executor}")
        start, whole = (self._run(*flags, f"--cases={n}") for n in (1, 41))
        cases = whole.report["totals"]["cases"] - start.report["totals"]["cases"]
        cpu = whole.cpu - start.cpu
        timing = whole.report["run"]["timing"]
        share = timing["triage"] / timing["jobs"]
        print(
            f"  opconform: {cases / cpu:.1f} distinct cases a CPU-second; {share:.0%} on findings"
        )
        theirs = self._baseline(baseline, 1)
        self._figure(
            f"cases under {executor}, in torch.compile loops", cases / cpu / theirs, target
        )

    def compiled(self) -> None:
        self._compiled("aot_eager", "aot_eager", 3)

    def inductor(self) -> None:
        self._compiled("compile:inductor", "inductor", 10)

    def gradients(self) -> None:
        flags = [*op_flags(), "--executor=backward", "--jobs=1", "--allow-untested"]
        few, many = (self._run(*flags, f"--cases={n}") for n in (FEW, 6 * FEW))
        checked = [run.report["totals"] for run in (few, many)]
        cases = [one["agree"] + one["mismatch"] for one in checked]
        ours = (cases[1] - cases[0]) / (many.cpu - few.cpu)
        print(f"  opconform: {ours:,.1f} checked cases a CPU-second")
        theirs = self._baseline("gradcheck", 4)
        self._figure("gradient cases, in gradcheck loops", ours / theirs, low=5)

    def jobs(self) -> None:
        one, two = (self._sixty(8000, jobs) for jobs in (1, 2))
        self._figure("--jobs 2, in --jobs 1", sweeping_time(one) / sweeping_time(two), low=1.8)

    def latency(self) -> None:
        def python() -> float:
            start = time.monotonic()
            # opconform does not wait for Python's slow clean-up either.
            subprocess.run([sys.executable, "-c", WARM_UP + "; import os; os._exit(0)"], check=True)
            return time.monotonic() - start

        self._run("--op=add.Tensor")
        ours = min(self._run("--op=add.Tensor").wall for _ in range(3))
        theirs = min(python() for _ in range(3))
        print(f"  one op: {ours:.2f} s; importing and warming PyTorch: {theirs:.2f} s")
        self._figure("seconds more for one op", max(ours - theirs, 0), high=2)

    def scaling(self) -> None:
        def measured(cases: int) -> tuple[Finished, int]:
            seen = [0]
            return self._sixty(cases, 2, lambda pid: seen.append(memory_of_tree(pid))), max(seen)

        (short, short_peak), (long, long_peak) = measured(3000), measured(30000)
        print(f"  all processes: {short_peak // MEGABYTE} MB, then {long_peak // MEGABYTE} MB")
        self._figure("CPU time at ten times the cases", long.cpu / short.cpu, high=10)
        self._figure("peak memory at ten times the cases", long_peak / short_peak, high=1.1)

    def default(self) -> None:
        run = self._run(watch=lambda _: None)
        timing = run.report["run"]["timing"]
        writing = run.wall - run.report["run"]["seconds"]
        print(
            f"  {run.wall:.0f} s for {run.report['totals']['cases']:,} cases:"
            f" {timing['startup']:.1f} s to start, {timing['jobs']:.0f} s in jobs,"
            f" {writing:.1f} s to write the reports"
        )
        serial = timing["startup"] + writing
        print(f"  serial share: {serial / (serial + timing['jobs']):.1%}")
        share = timing["triage"] / (serial + timing["jobs"])
        self._figure("share of minimising and confirming", share, high=1 / 3)
        self._figure("driver's peak memory in MB", run.driver_peak / MEGABYTE, high=300)


def main() -> int:
    parts = [name for name in vars(Benchmark) if not name.startswith("_")]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(parts)} [all]")
    chosen = parser.parse_args().parts or parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {unknown.pop()}")
    # The worker may have to be compiled first, which no figure is to include.
    subprocess.run(["opconform", "db", "scaffold", "abs"], stdout=subprocess.DEVNULL, check=True)
    with tempfile.TemporaryDirectory() as folder:
        benchmark = Benchmark(Path(folder))
        for part in chosen:
            getattr(benchmark, part)()
    return 1 if benchmark.missed else 0


if __name__ == "__main__":
    sys.exit(main())
