"""Measures how many of a run's repro scripts show their mismatch when run alone.

Run it with the Python that was tested. Each script gets a process of its own, forked after
`import torch` to save the seconds that the import takes; `--fresh` starts a new Python instead.
"""

from __future__ import annotations

import argparse
import contextlib
import gc
import json
import os
import random
import runpy
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NoReturn

Item = dict[str, Any]

SECONDS_PER_SCRIPT = 300


def run_script(path: Path, fresh: bool) -> NoReturn:
    """Becomes the script, with the exit status that Python would give it."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 1)
    os.dup2(nowhere, 2)
    signal.alarm(SECONDS_PER_SCRIPT)
    if fresh:
        os.execv(sys.executable, [sys.executable, str(path)])
    status = 0
    try:
        runpy.run_path(str(path), run_name="__main__")
    except SystemExit as end:
        status = 1 if isinstance(end.code, str) else int(end.code or 0)
    except BaseException:
        status = 2
    os._exit(status)


def statuses(folder: Path, items: list[Item], jobs: int, fresh: bool) -> Iterator[tuple[Item, int]]:
    waiting = list(reversed(items))
    running: dict[int, Item] = {}
    while waiting or running:
        if waiting and len(running) < jobs:
            item = waiting.pop()
            pid = os.fork()
            if pid == 0:
                run_script(folder / item["repro"], fresh)
            running[pid] = item
        else:
            pid, status = os.wait()
            yield running.pop(pid), os.waitstatus_to_exitcode(status)


def shows(item: Item, status: int) -> bool:
    how: str = item.get("how") or item["reference" if item.get("blames_eager") else "subject"]
    if item["kind"] != "crash" or "aspect" in item:
        return status == 1
    if status < 0:
        return how.endswith(signal.Signals(-status).name)
    return how.endswith(f"status {status}")


def import_torch_once() -> None:
    os.environ["OMP_NUM_THREADS"] = os.environ["MKL_NUM_THREADS"] = "1"
    import torch

    # Meta kernels import much of PyTorch on first use.
    with contextlib.suppress(Exception):
        torch.ones(1, device="meta").add_(1).sin_()
    signal.signal(signal.SIGFPE, signal.SIG_DFL)
    gc.freeze()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="the --out of a run")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--sample", type=int, help="only this many scripts, chosen at random")
    parser.add_argument("--fresh", action="store_true", help="start a new Python for each")
    parser.add_argument("--require", type=float, default=99, help="the percentage that passes")
    options = parser.parse_args()

    report = json.loads((options.folder / "report.json").read_text(encoding="utf-8"))
    items = report["findings"]
    if options.sample is not None and options.sample < len(items):
        items = random.Random(0).sample(items, options.sample)
    if not items:
        print("the run has no repro scripts")
        return 1
    if not options.fresh:
        import_torch_once()
    shown = 0
    for item, status in statuses(options.folder, items, options.jobs, options.fresh):
        if shows(item, status):
            shown += 1
        else:
            about = " ".join([item["op"], item["executor"], item["kind"], *item["trigger"]])
            print(f"{item['repro']}: status {status}: {about}", flush=True)
    percent = 100 * shown / len(items)
    print(f"{shown} of {len(items)} repros show their mismatch ({percent:.2f}%)")
    return 0 if percent >= options.require else 1


if __name__ == "__main__":
    sys.exit(main())
