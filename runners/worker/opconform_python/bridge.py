"""Runs a case for the worker's C++ loop, and hands it the live results."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import logging
import traceback
from collections.abc import Callable
from typing import Any

import torch

from .compiled import Compiled, skip_guard_timing
from .errors import Declined, OpRaised
from .fake import fake
from .forward_ad import forward_ad
from .functional import functionalize_func, functionalize_mode
from .program import Outcome, Program, eager

Executor = Callable[[Program], Outcome]

EXECUTORS: dict[str, Executor] = {
    "eager": eager,
    "functionalize_func": functionalize_func,
    "functionalize_mode": functionalize_mode,
    "fake": fake,
    "forward_ad": forward_ad,
    "aot_eager": Compiled("aot_eager"),
    "aot_eager_dynamic": Compiled("aot_eager"),
}


@functools.cache
def executor_named(name: str) -> Executor:
    return EXECUTORS.get(name) or Compiled(name.removeprefix("compile:"))


def warm_up(executors: list[str]) -> None:
    """Does the imports that PyTorch leaves until first use, so that no worker has to.

    What fails here fails again in the executor's control case, which reports it.
    """
    with contextlib.suppress(Exception):
        tensor = torch.ones(2, device="meta")
        tensor.add_(tensor + tensor).sin_()
    if "forward_ad" in executors:
        with contextlib.suppress(Exception):
            torch.func.jvp(torch.sin, (torch.ones(2),), (torch.ones(2),))
    if any(isinstance(EXECUTORS.get(name), Compiled) or ":" in name for name in executors):
        with contextlib.suppress(Exception):
            skip_guard_timing()
            torch.compile(lambda x: x.sin_(), backend="aot_eager")(torch.ones(2))


def encoded(text: object) -> bytes:
    return str(text).replace("\0", " ").encode(errors="replace")


def push(library: Any, value: Any) -> None:
    if isinstance(value, torch.Tensor):
        library.opconform_push_tensor(ctypes.c_void_p(value._cdata))
    elif isinstance(value, (tuple, list)):
        for item in value:
            push(library, item)
        library.opconform_push_sequence(ctypes.c_int64(len(value)))
    elif isinstance(value, bool):
        library.opconform_push_bool(ctypes.c_bool(value))
    elif isinstance(value, int):
        library.opconform_push_int(ctypes.c_int64(value))
    elif isinstance(value, float):
        library.opconform_push_float(ctypes.c_double(value))
    elif isinstance(value, complex):
        library.opconform_push_complex(ctypes.c_double(value.real), ctypes.c_double(value.imag))
    elif isinstance(value, (str, torch.dtype, torch.layout, torch.memory_format)):
        library.opconform_push_text(encoded(value))
    elif value is None:
        library.opconform_push_none()
    else:
        library.opconform_push_object()


def deliver(library: Any, executor: str, program: Program) -> None:
    try:
        outcome = executor_named(executor)(program)
    except OpRaised as raised:
        error, on_sync = raised.args
        message = str(error).split("\nfrom user code:")[0].split("\nWhile executing %")[0]
        library.opconform_raised(
            encoded(type(error).__name__), encoded(message), ctypes.c_bool(on_sync)
        )
    except Declined as declined:
        library.opconform_declined(*map(encoded, declined.args))
    else:
        for part in (
            outcome.result,
            outcome.tangents,
            outcome.inputs,
            program.storages,
            outcome.traced,
        ):
            push(library, part)
        library.opconform_graph(outcome.graph)
        for warning in outcome.warnings:
            library.opconform_warning(encoded(warning))


def run_case(library: Any, executor: str, *sources: str) -> None:
    try:
        inputs, function, layout = sources
        deliver(library, executor, Program(inputs, function, layout, library.opconform_running))
    except BaseException:
        library.opconform_fault(encoded(traceback.format_exc()))


def entry_point(library: Any) -> Any:
    """A `PythonEntry` for the C++ side."""
    # PyTorch logs each error of a fake kernel with its traceback, to a stream that nobody reads.
    logging.disable(logging.CRITICAL)
    signature = ctypes.PYFUNCTYPE(None, *[ctypes.c_char_p] * 4)
    return signature(lambda *texts: run_case(library, *(text.decode() for text in texts)))
