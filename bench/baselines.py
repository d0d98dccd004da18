"""The loops that people write today, for bench/speed.py. It prints one of them as JSON."""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import sys
import types
import unittest
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import torch

# A loop yields the number of input elements of each case that it has checked.
Loop = Callable[[], Iterator[int]]


def listed_ops() -> list[list[str]]:
    lines = Path(__file__).with_name("speed_ops.txt").read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def op_infos(every: int = 1) -> list[tuple[Any, Any]]:
    """Each overload with its OpInfo."""
    if importlib.util.find_spec("expecttest") is None:
        # OpInfo's module wants it only as a base class of tests, none of which runs here.
        stand_in: Any = types.SimpleNamespace(TestCase=unittest.TestCase, __spec__=None)
        sys.modules["expecttest"] = stand_in
    from torch.testing._internal.common_methods_invocations import op_db

    pairs = []
    for overload, name in listed_ops()[::every]:
        packet, _, variant = overload.partition(".")
        info = next(info for info in op_db if info.name == name)
        pairs.append((getattr(getattr(torch.ops.aten, packet), variant or "default"), info))
    return pairs


def samples_of(info: Any) -> Any:
    return info.sample_inputs_func(info, "cpu", torch.float32, False)


def elements_in(sample: Any) -> int:
    leaves = torch.utils._pytree.tree_leaves([sample.input, sample.args, sample.kwargs])
    return sum(leaf.numel() for leaf in leaves if isinstance(leaf, torch.Tensor))


def check(function: Any, transformed: Any, *arguments: Any, **keywords: Any) -> None:
    expected = function(*arguments, **keywords)
    torch.testing.assert_close(transformed(*arguments, **keywords), expected, equal_nan=True)


def opinfo() -> Loop:
    pairs = [(info, torch.func.functionalize(info.op)) for _, info in op_infos()]
    # Counting is no part of that loop, so it is done once, here.
    counts = [[elements_in(sample) for sample in samples_of(info)] for info, _ in pairs]

    def loop() -> Iterator[int]:
        for (info, functionalized), elements in zip(pairs, counts):
            for sample, count in zip(samples_of(info), elements):
                check(info.op, functionalized, sample.input, *sample.args, **sample.kwargs)
                yield count

    return loop


def compiled(backend: str) -> Loop:
    infos = [info for _, info in op_infos(every=4)]

    def loop() -> Iterator[int]:
        for info in infos:
            for sample in list(samples_of(info))[:3]:
                torch._dynamo.reset()
                subject = torch.compile(
                    lambda *a, op=info.op, **k: op(*a, **k), backend=backend, fullgraph=True
                )
                check(info.op, subject, sample.input, *sample.args, **sample.kwargs)
                yield elements_in(sample)

    return loop


def aot_eager() -> Loop:
    return compiled("aot_eager")


def inductor() -> Loop:
    return compiled("inductor")


def gradcheck() -> Loop:
    def samples(info: Any) -> Any:
        return info.sample_inputs_func(info, "cpu", torch.float64, True)

    def passes(info: Any, sample: Any) -> Any:
        tree = torch.utils._pytree
        leaves, structure = tree.tree_flatten((sample.input, sample.args, sample.kwargs))

        def function(*given: Any) -> Any:
            first, arguments, keywords = tree.tree_unflatten(given, structure)
            return info.op(first, *arguments, **keywords)

        return torch.autograd.gradcheck(function, leaves, fast_mode=True, raise_exception=False)

    infos = [info for _, info in op_infos() if info.supports_autograd]
    counts = [[elements_in(sample) for sample in samples(info)] for info in infos]

    def loop() -> Iterator[int]:
        for info, elements in zip(infos, counts):
            for sample, count in zip(samples(info), elements):
                if passes(info, sample):
                    yield count

    return loop


def opcheck() -> Loop:
    calls = []
    for overload, info in op_infos(every=4):
        for sample in list(samples_of(info))[:3]:
            # A sample is for the public function, and need not fit the overload.
            with contextlib.suppress(Exception):
                overload(sample.input, *sample.args, **sample.kwargs)
                calls.append((overload, sample))

    def loop() -> Iterator[int]:
        for overload, sample in calls:
            arguments = (sample.input, *sample.args)
            torch.library.opcheck(overload, arguments, sample.kwargs, raise_exception=False)
            yield elements_in(sample)

    return loop


def hypothesis() -> Loop:
    """Only the pointwise ops of one tensor, for which a strategy needs no knowledge of the op."""
    from hypothesis import HealthCheck, given, settings
    from hypothesis.extra import numpy as arrays

    ops = [info.op for _, info in op_infos() if type(info).__name__ == "UnaryUfuncInfo"]
    ops = [op for op in ops if op is not torch.clamp]
    tensors = arrays.arrays("float32", arrays.array_shapes(min_dims=0, max_dims=4, max_side=5))

    def loop() -> Iterator[int]:
        for op in ops:
            seen: list[int] = []

            def agrees(array: Any, op: Any = op, seen: list[int] = seen) -> None:
                check(op, torch.func.functionalize(op), torch.from_numpy(array))
                seen.append(array.size)

            quiet = settings(database=None, deadline=None, suppress_health_check=list(HealthCheck))
            quiet(given(array=tensors)(lambda array: agrees(array)))()
            yield from seen

    return loop


def cpu_time() -> float:
    """With that of the C++ compiler."""
    return sum(os.times()[:4])


def main() -> None:
    name, seconds = sys.argv[1], float(sys.argv[2])
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    loops = (opinfo, aot_eager, inductor, gradcheck, opcheck, hypothesis)
    loop = {one.__name__: one for one in loops}[name]()
    if name == "inductor":
        # A whole pass would leave each kernel in the cache. This leaves only the header.
        torch.compile(torch.cosh)(torch.ones(2))
    else:
        list(loop())
    start = cpu_time()
    elements: list[int] = []
    while cpu_time() - start < seconds:
        elements += loop()
    spent = cpu_time() - start
    print(json.dumps({"cases": len(elements), "seconds": spent, "elements": sum(elements)}))


if __name__ == "__main__":
    main()
