"""Turns what `check` was given into recorded calls, and has those checked."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from . import _driver, _function, _hosting, _origins, _session
from ._function import MODULE, Function
from ._results import Result, Untested

__tracebackhide__ = True
NOT_PLAIN = "an example needs real tensors, and not meta tensors or those of a subclass"


class Seen(BaseException):
    """Ends a call that the recorder has seen, before it can crash or write anything."""


class Rehearsal(TorchDispatchMode):  # type: ignore[misc]
    def __torch_dispatch__(self, *_: Any, **__: Any) -> Any:
        raise Seen


def overload_of(op: Any, args: Any, kwargs: Any) -> Any:
    """None for a plain function."""
    op = getattr(op, "_opoverload", op)
    if isinstance(op, torch._ops.OpOverloadPacket):
        return getattr(op, torch._C._jit_resolve_packet(op._qualified_op_name, *args, **kwargs))
    return op if isinstance(op, torch._ops.OpOverload) else None


def device_of(values: Any) -> str:
    devices = {str(x.device) for x in tree_leaves(values) if torch.is_tensor(x)} - {"cpu"}
    return min(devices, default="cpu")


def safely(work: Callable[[], Any], device: str) -> Any:
    """None if it fails. A fork cannot read the tensors of a device, so for those it runs here."""
    if device == "cpu":
        return _hosting.in_fork(work)
    with contextlib.suppress(Exception):
        return work()


def check_op(
    op: Any, args: Any, kwargs: Any, function: Function | None, reference: Any, flags: list[str]
) -> Result:
    name = op._schema.name + (f".{op._schema.overload_name}" if op._schema.overload_name else "")
    needs = whole = _origins.needs_of([] if function else [name])
    with _session.scratch() as folder:

        def rehearse() -> str:
            try:
                with _driver.recording(folder / "calls", aten=True, rehearsal=True), Rehearsal():
                    op(*args, **kwargs)
            except (Seen, Exception) as error:
                return str(error)
            return ""

        device = device_of((args, kwargs))
        error = safely(rehearse, device)
        if not any((folder / "calls").iterdir()):
            raise Untested(f"{name}: nothing was tested: {error or NOT_PLAIN}")
        if function or reference:
            is_saved = _function.save(folder, function, reference)
            whole = _origins.Needs([*needs.modules, MODULE], needs.is_importable and is_saved)
        compared = f"reference:{MODULE}.reference"
        flags = [*flags, f"--op={name if '.' in name else name + '.default'}"]
        flags += [f"--also={compared}"] if reference else []
        flags += [f"--function={MODULE}.{function.name}"] if function else []
        report = _session.run(folder, flags, whole if function else needs, device, whole)
        result = report.result(name)
    if result.known:
        return result
    if compared in result.untested:
        raise Untested(f"{name} was never compared with its reference: {result.untested[compared]}")
    wants_gradient = any(getattr(x, "requires_grad", False) for x in tree_leaves((args, kwargs)))
    if wants_gradient and torch.is_grad_enabled() and (why := report.why_no_gradient(name)):
        raise Untested(f"{name} {why}")
    return result


def check_inner_ops(folder: Path, flags: list[str], device: str) -> None:
    """The custom ops that a function calls are also held to their schemas and fake kernels."""
    if any((folder / "calls").iterdir()):
        needs = _origins.needs_of(_origins.recorded_in(folder / "calls"))
        report = _session.run(folder, flags, needs, device)
        for op in report.ops:
            with contextlib.suppress(Untested):
                report.result(op)


def check_call(
    subject: Callable[..., Any], args: Any, kwargs: Any, reference: Any, flags: list[str]
) -> Result:
    op = overload_of(subject, args, kwargs)
    # One of aten's that only calls others is recorded as those, and so is tested as a function.
    is_composite = op is not None and op.namespace == "aten" and op._can_decompose()
    if op is not None and not is_composite:
        with _function.defined(None, reference):
            return check_op(op, args, kwargs, None, reference, flags)
    # A reference has weights of its own, so the module's must then stay as they are.
    function, flat = _function.as_function(subject, args, kwargs, lifts_state=reference is None)
    device = device_of(flat)
    with _session.scratch() as folder:
        (folder / "calls").mkdir()

        def rehearse() -> tuple[bool, list[int]]:
            with _driver.recording(folder / "calls", aten=False):
                return _function.effects_of(function, flat)

        # If that fails, the driver says how.
        has_results, written = safely(rehearse, device) or (True, [])
        if not has_results and not written:
            raise Untested(f"{function.name} returns no tensor or number, and writes no argument")
        function.declare_written(written)
        check_inner_ops(folder, flags, device)
    with _function.defined(function, reference):
        op = getattr(getattr(torch.ops, MODULE), function.name).default
        return check_op(op, flat, {}, function, reference, flags)
