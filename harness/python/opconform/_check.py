"""`opconform.check`. It imports PyTorch only when it is called, as pytest imports this package."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ._results import Result

# Those of `pytest --opconform-expect`.
expectations: list[str] = []


def check(
    op_or_function: Callable[..., Any],
    args: Sequence[Any],
    kwargs: Mapping[str, Any] | None = None,
    *,
    reference: Callable[..., Any] | None = None,
    executors: Sequence[str] | None = None,
    cases: int | None = None,
    seed: int = 1,
) -> Result:
    """Varies a valid call, and raises `Mismatch` if some variation goes wrong.

    Args:
        op_or_function: An op of `torch.ops` or `torch.library.custom_op`, any function of tensors,
            or a `torch.nn.Module`.
        args: The arguments of a valid call, which are left as they are.
        kwargs: Its keyword arguments.
        reference: A function with the same arguments and effects, to compare with.
        executors: Names as for `opconform run --executor`, in place of the default ones.
        cases: How many variations each executor gets.
        seed: Chooses the variations.

    Raises:
        Mismatch: With the repro in its message. It is an `Untested` if nothing was compared.
    """
    __tracebackhide__ = True
    from ._subjects import check_call

    if not callable(op_or_function) or not (reference is None or callable(reference)):
        raise TypeError("check takes an op, a function or a module, and so does its `reference`")
    if not isinstance(args, (tuple, list)):
        raise TypeError("`args` must be a tuple; one argument is written (x,)")
    if executors is not None and (isinstance(executors, str) or not executors):
        raise TypeError("`executors` must be a list of one name or more")
    flags = [f"--seed={seed}", *(f"--executor={name}" for name in executors or ())]
    flags += [] if cases is None else [f"--cases={cases}"]
    flags += [f"--expect={file}" for file in expectations]
    return check_call(op_or_function, tuple(args), dict(kwargs or {}), reference, flags)
