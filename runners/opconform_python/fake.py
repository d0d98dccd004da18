"""`fake`: FakeTensorMode."""

from __future__ import annotations

from .program import Outcome, Program, attempt


def fake(program: Program) -> Outcome:
    from torch._subclasses.fake_tensor import FakeTensorMode

    # A fallback would run the real kernel, and so compare eager with itself.
    mode = FakeTensorMode(allow_fallback_kernels=False)
    program.roots = [attempt(mode.from_tensor, root) for root in program.roots]
    with mode:
        return program.call(program.function, attempt(program.arguments))
