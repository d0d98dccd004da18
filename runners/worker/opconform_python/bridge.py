"""Runs a case for the worker's C++ loop, and hands it the live results."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import importlib.util
import logging
import os
import sys
import traceback
from pathlib import Path
from types import CodeType
from typing import Any

import torch

from .errors import Declined, OpRaised
from .program import Program


@functools.cache
def executor_in(file: str) -> Any:
    """The module of a file in runners/executors."""
    spec: Any = importlib.util.spec_from_file_location(f"opconform_{Path(file).stem}", file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def ask(executor: dict[str, Any], hook: str, first: Any) -> Any:
    """Calls a function of an executor's file, if it has that one."""
    function = getattr(executor_in(executor["file"]), hook, None)
    return function(first, **executor["arguments"]) if function else None


def warm_up(executors: list[dict[str, Any]], cache: Path | None) -> float:
    """Does the imports that PyTorch leaves until first use, so that no worker has to.

    A worker on a device, which is a new Python, does so too, with the caches that the host has
    filled and with no `cache`. Returns the seconds that went on what no later run needs to do.
    """
    # What fails here fails again in the executor's control case, which reports it.
    with contextlib.suppress(Exception):
        tensor = torch.ones(2, device="meta")
        tensor.add_(tensor + tensor).sin_()
    return float(sum(ask(executor, "warm_up", cache) or 0 for executor in executors))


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


def tell_source(library: Any, code: CodeType, line: int) -> None:
    library.opconform_source(encoded(code.co_name), encoded(code.co_filename), line)


def deliver(library: Any, file: str, program: Program) -> None:
    module = executor_in(file)
    try:
        if hasattr(module, "run"):
            outcome = module.run(program)
        else:
            outcome = program.run(getattr(module, "transform", None))
    except OpRaised as raised:
        error = raised.args[0]
        message = str(error).split("\nfrom user code:")[0].split("\nWhile executing %")[0]
        for frame, line in traceback.walk_tb(error.__traceback__):
            tell_source(library, frame.f_code, line)
        library.opconform_raised(encoded(type(error).__name__), encoded(message))
    except Declined as declined:
        library.opconform_declined(*map(encoded, declined.args))
    else:
        for part in (
            outcome.result,
            outcome.tangents,
            outcome.inputs,
            program.storages,
            outcome.traced,
            outcome.gradients,
        ):
            push(library, part)
        library.opconform_graph(outcome.graph)
        for warning in outcome.warnings:
            library.opconform_warning(encoded(warning))


def run_case(library: Any, file: str, *sources: str) -> None:
    try:
        inputs, function, layout, tuning = sources
        program = Program(inputs, function, layout, tuning, library.opconform_running)
        deliver(library, file, program)
        if program.parts is not None:
            names = (ctypes.c_char_p * len(program.parts))(*map(encoded, program.parts))
            library.opconform_parts(names, len(names), program.failed_line)
        if program.switched_off is not None:
            tell_source(library, program.switched_off, program.switched_off.co_firstlineno)
    except BaseException:
        library.opconform_fault(encoded(traceback.format_exc()))


def entry_point(library: Any) -> Any:
    """A `PythonEntry` for the C++ side."""
    # PyTorch logs each error of a fake kernel with its traceback, to a stream that nobody reads.
    logging.disable(logging.CRITICAL)
    signature = ctypes.PYFUNCTYPE(None, *[ctypes.c_char_p] * 5)
    return signature(lambda *texts: run_case(library, *map(os.fsdecode, texts)))
