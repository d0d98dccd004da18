"""`opconform.check` on a CUDA build, whose autograd may start threads that no fork has."""

import opconform
import torch


def square(name, slope):
    @torch.library.custom_op(f"wheel::{name}", mutates_args=())
    def op(x: torch.Tensor) -> torch.Tensor:
        return x * x

    op.register_fake(lambda x: x * x)
    op.register_autograd(
        lambda context, g: slope * g * context.saved_tensors[0].conj(),
        setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs),
    )
    return op


x = torch.ones(3, requires_grad=True)
try:
    opconform.check(square("wrong", 3), (x,))
except opconform.Mismatch as mismatch:
    said = str(mismatch)
else:
    said = "nothing"
assert "wrong gradient" in said, said

x.sum().backward()
try:
    said = str(opconform.check(square("sound", 2), (x,)).tested)
except opconform.Untested as untested:
    said = str(untested)
assert "'backward'" in said or "in a fork" in said, said
