"""Watches a run of opconform from outside, through /proc."""

from __future__ import annotations

import contextlib
import dataclasses
import json
import os
import subprocess
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

MEGABYTE = 1 << 20


def children_of(pid: int) -> list[int]:
    found: list[int] = []
    with contextlib.suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            with contextlib.suppress(OSError):
                found += map(int, (task / "children").read_text().split())
    return found


def generations(pid: int) -> list[list[int]]:
    """The driver, the host, the fork servers, the workers, and whatever those have started."""
    levels = [[pid]]
    while next_level := [child for parent in levels[-1] for child in children_of(parent)]:
        levels.append(next_level)
    return levels


def is_running(pid: int) -> bool:
    """An orphan that has ended stays a zombie for as long as init takes to collect it."""
    with contextlib.suppress(OSError):
        return "\nState:\tZ" not in Path(f"/proc/{pid}/status").read_text()
    return False


def bytes_of(pid: int, file: str, field: str) -> int:
    with contextlib.suppress(OSError):
        for line in Path(f"/proc/{pid}/{file}").read_text().splitlines():
            if line.startswith(field + ":"):
                return int(line.split()[1]) * 1024
    return 0


def memory_of_tree(pid: int) -> int:
    """Pages that the processes share count once."""
    return sum(bytes_of(one, "smaps_rollup", "Pss") for level in generations(pid) for one in level)


@dataclasses.dataclass
class Finished:
    wall: float
    cpu: float
    status: int
    driver_peak: int
    report: dict[str, Any]


def run_opconform(
    flags: Sequence[str],
    out: Path,
    watch: Callable[[int], None] | None = None,
    statuses: Sequence[int] = (0, 1),
) -> Finished:
    """`watch` is called with the driver's pid four times a second."""
    command = ["opconform", "run", *flags, "--out", str(out)]
    out.mkdir(parents=True, exist_ok=True)
    start = time.monotonic()
    driver_peak = 0
    with open(out / "log.txt", "wb") as log:
        driver = subprocess.Popen(command, stdout=log, stderr=log)
        while not (ended := os.wait4(driver.pid, os.WNOHANG if watch else 0))[0]:
            driver_peak = max(driver_peak, bytes_of(driver.pid, "status", "VmHWM"))
            if watch:
                watch(driver.pid)
            time.sleep(0.25)
    wall = time.monotonic() - start
    status = driver.returncode = os.waitstatus_to_exitcode(ended[1])
    if status not in statuses:
        said = (out / "log.txt").read_text(errors="replace")[-2000:]
        raise SystemExit(f"{' '.join(command)} ended with status {status}:\n{said}")
    report = json.loads((out / "report.json").read_text(encoding="utf-8"))
    return Finished(wall, ended[2].ru_utime + ended[2].ru_stime, status, driver_peak, report)
