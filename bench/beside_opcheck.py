"""Prints what `opconform.check` and `torch.library.opcheck` say of each op of serving_ops.py.

It exits 1 if `check` raises on a sound op, misses a fault that `opcheck` finds, or with references
finds under nine in ten. Run it as `./dev exec python bench/beside_opcheck.py [SEED [NAME...]]`.
"""

from __future__ import annotations

import statistics
import sys
import time
from collections.abc import Callable
from typing import Any

import opconform
import serving_ops
import torch


def raised(function: Callable[..., Any], *args: Any, **kwargs: Any) -> Exception | None:
    try:
        function(*args, **kwargs)
    except Exception as error:
        return error
    return None


def executor_of(error: Exception | None) -> str:
    if error is None:
        return ""
    if not isinstance(error, opconform.Mismatch) or not error.findings:
        raise error
    executors = (finding["executor"].partition(":")[0] for finding in error.findings)
    return ", ".join(sorted({"schema" if name == "eager" else name for name in executors}))


def main() -> int:
    seed = int(sys.argv[1]) if sys.argv[1:] else 1
    ops = [op for op in serving_ops.OPS if op.name in sys.argv[2:] or not sys.argv[2:]]
    print("| op | fault | `opcheck` | `check` | with `reference=` |\n|---|---|---|---|---|")
    rows, seconds = [], []
    for op in ops:
        torch.manual_seed(seed)
        alone = raised(opconform.check, op.op, op.example(), seed=seed)
        start = time.monotonic()
        beside = raised(opconform.check, op.op, op.example(), reference=op.reference, seed=seed)
        seconds += [] if op.fault else [time.monotonic() - start]
        theirs = raised(torch.library.opcheck, op.op, op.example())
        found = [theirs and "found" or "", executor_of(alone), executor_of(beside)]
        print(f"| `{op.name}` | {op.fault or 'none'} | {' | '.join(found)} |", flush=True)
        if sys.argv[2:] or (beside and not op.fault):
            print(beside or "", file=sys.stderr)
        rows.append((bool(op.fault), *map(bool, found)))
    faults = [row[1:] for row in rows if row[0]]
    opcheck, check, both = (sum(row[i] for row in faults) for i in range(3))
    false = sum(row[2] or row[3] for row in rows if not row[0])
    print(f"\nOf {len(faults)} faults: opcheck {opcheck}, check {check}, with references {both}.")
    print(f"Of {len(rows) - len(faults)} sound ops, check raises on {false}.")
    if seconds:
        print(f"A passing check: {statistics.median(seconds):.1f} s, at most {max(seconds):.1f} s.")
    return int(false > 0 or 10 * both < 9 * len(faults) or any(a > b for a, b, _ in faults))


if __name__ == "__main__":
    sys.exit(main())
