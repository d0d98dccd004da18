"""Runs NNSmith's models through Inductor, for bench/beside_nnsmith.py.

Its release on PyPI has no backend for `torch.compile`, so this is its fuzzing loop with one: its
default settings, its search for inputs, and its tolerances. Each model that differs is printed.
"""

from __future__ import annotations

import multiprocessing
import signal
import sys
import time
import warnings
from typing import Any

import torch
from nnsmith.graph_gen import model_gen
from nnsmith.materialize import Model
from nnsmith.narrow_spec import auto_opset
from nnsmith.util import set_seed
from torch.fx.experimental.proxy_tensor import make_fx


def function_of(net: Any) -> Any:
    """The model's calls without its bookkeeping, on which Dynamo would break the graph."""

    def calls(*inputs: Any) -> Any:
        values = dict(zip(net.ir.input_var(), inputs))
        for function, operands, results, _ in net.instructions:
            made = function(*(values[name] for name in operands))
            values.update(zip(results, made if isinstance(made, list) else [made]))
        return [values[name] for name in net.output_map]

    return calls


def try_model(kind: Any, opset: Any, seed: int) -> None:
    set_seed(seed)
    try:
        made = model_gen(opset=opset, method="symbolic-cinit", seed=seed, max_nodes=5)
        model = kind.from_gir(made.make_concrete())
        model.refine_weights()
        oracle = model.make_oracle()
        inputs = [torch.tensor(oracle.input[name]) for name in model.torch_model.ir.input_var()]
        with torch.no_grad():
            graph = make_fx(function_of(model.torch_model), pre_dispatch=True)(*inputs)
            eager = graph(*inputs)
            torch._dynamo.reset()
            compiled = torch.compile(graph, fullgraph=True)(*inputs)
    except Exception as error:
        print(f"seed {seed} raised {type(error).__name__}: {str(error)[:200]!r}", flush=True)
        return
    try:
        torch.testing.assert_close(compiled, eager, rtol=1e-2, atol=1e-3, equal_nan=True)
    except AssertionError as error:
        dtypes = [(one.dtype, tuple(one.shape)) for one in inputs]
        print(f"seed {seed} differs on {dtypes}: {error}\n{graph.code}", flush=True)


def main() -> None:
    end = time.monotonic() + float(sys.argv[1])
    torch.set_num_threads(1)
    warnings.simplefilter("ignore")
    kind = Model.init("torch", backend_target="cpu")
    kind.add_seed_setter()
    opset = auto_opset(kind, None, vulops=False)
    try_model(kind, opset, 0)
    forking = multiprocessing.get_context("fork")
    seed = forking.Value("q", 0, lock=False)

    def work() -> None:
        while time.monotonic() < end:
            seed.value += 1
            signal.alarm(20)  # Some of its convolutions take hours.
            try_model(kind, opset, seed.value)

    while time.monotonic() < end:
        worker = forking.Process(target=work)
        worker.start()
        worker.join()
        if worker.exitcode != 0:
            print(f"seed {seed.value} ended its process with {worker.exitcode}", flush=True)
    print(f"{seed.value} models")


if __name__ == "__main__":
    main()
