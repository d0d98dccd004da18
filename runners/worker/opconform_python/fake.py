"""`fake`: FakeTensorMode."""

from __future__ import annotations

from .errors import OpRaised
from .program import Outcome, Program, attempt


def fake(program: Program) -> Outcome:
    roots = program.roots

    def run(allow_fallback: bool) -> Outcome:
        from torch._subclasses.fake_tensor import FakeTensorMode

        mode = FakeTensorMode(allow_fallback_kernels=allow_fallback)
        program.roots = [attempt(mode.from_tensor, root) for root in roots]
        with mode:
            return program.call(program.function, attempt(program.arguments))

    try:
        # In place of a missing meta kernel it would run the real one, and eager would meet itself.
        return run(allow_fallback=False)
    except OpRaised as raised:
        error = raised.args[0]
        if type(error).__name__ != "UnsupportedOperatorException":
            raise
        # With no failed kernel behind it, the fallback is how this PyTorch means to run the op.
        if error.__context__ is not None:
            raise OpRaised(error.__context__) from None
    return run(allow_fallback=True)
