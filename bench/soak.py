"""Runs every executor for a long time while killing its workers at random.

It exits 1 unless the run completes, blames no case for a kill, and leaves no process behind.
"""

from __future__ import annotations

import argparse
import contextlib
import os
import random
import signal
import statistics
import sys
import time
from pathlib import Path

from processes import MEGABYTE, bytes_of, generations, is_running, memory_of_tree, run_opconform

EXECUTORS = [
    "eager",
    "functionalize",
    "functionalize_copy",
    "meta",
    "functionalize_func",
    "functionalize_mode",
    "fake",
    "forward_ad",
    "layout",
    "backward",
    "vmap",
    "export",
    "aot_eager",
    "aot_eager_dynamic",
    "compile:aot_eager_decomp_partition",
    "compile:inductor",
]
FORK_SERVERS, WORKERS = 2, 3


class Killer:
    def __init__(self, journal: Path, mean_gap: float, seed: int) -> None:
        self._journal = journal
        self._random = random.Random(seed)
        self._mean_gap = mean_gap
        self._next_kill = self._next_look = time.monotonic() + 10
        self.kills = 0
        self.seen: set[int] = set()
        self.memory: list[tuple[int, int]] = []

    def __call__(self, driver: int) -> None:
        levels = generations(driver)
        # Until the run has begun, the processes at these depths are compilers.
        if len(levels) <= WORKERS or not self._journal.exists():
            return
        now = time.monotonic()
        if now > self._next_look:
            self._next_look = now + 5
            self.seen = {pid for level in levels[: WORKERS + 1] for pid in level}
            self.memory.append((bytes_of(driver, "status", "VmRSS"), memory_of_tree(driver)))
        if now > self._next_kill:
            self._next_kill = now + self._random.expovariate(1 / self._mean_gap)
            level = levels[FORK_SERVERS if self._random.random() < 0.1 else WORKERS]
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._random.choice(level), signal.SIGKILL)
                self.kills += 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to the run.")
    parser.add_argument("out", type=Path, help="the folder for the run")
    parser.add_argument("--time", default="30m")
    parser.add_argument("--gap", type=float, default=5, help="mean seconds between kills")
    options, flags = parser.parse_known_args()
    killer = Killer(options.out / "journal.jsonl", options.gap, seed=1)
    flags += [f"--time={options.time}", *(f"--executor={name}" for name in EXECUTORS)]
    report = run_opconform(flags, options.out, killer).report

    items = report["findings"] + report["reference_crashes"] + report["incidents"]
    blamed = [item for item in items if "SIGKILL" in (item.get("how") or item["subject"])]
    left = [pid for pid in killer.seen if is_running(pid)]
    deaths = sum(item["kind"] in ("crash", "hang") for item in report["findings"])
    print(f"{report['totals']['cases']:,} cases, {len(report['findings']):,} findings")
    print(f"{killer.kills} kills; workers lost: {report['run']['lost_workers']}")
    print(f"{deaths} crash or hang findings, {len(items) - len(report['findings'])} incidents")
    print(f"{len(blamed)} cases blamed for a kill, {len(left)} processes left")
    tenth = max(len(killer.memory) // 10, 1)
    for name, part in ("first", killer.memory[:tenth]), ("last", killer.memory[-tenth:]):
        driver, whole = (statistics.median(column) / MEGABYTE for column in zip(*part))
        print(f"median memory in the {name} tenth: driver {driver:.0f} MB, all {whole:.0f} MB")
    return 0 if report["run"]["complete"] and killer.kills and not blamed and not left else 1


if __name__ == "__main__":
    sys.exit(main())
