"""Makes the toy device behave in the ways of a GPU, as variables of the environment ask."""

import os
import sys

import torch
import toy

library = torch.library.Library("aten", "IMPL")
is_worker = sys.argv[1:2] == ["work"]

toy.module.mem_get_info = lambda _: (11 << 30, 16 << 30)
if is_worker and os.environ.get("TOY_IS_FULL"):

    def refuse(_):
        raise RuntimeError("CUDA error: out of memory")

    toy.module.set_device = refuse

loaded = []


def loads_a_library(x):
    """As cuDNN does, some time after the worker has started."""
    loaded.append(None)
    if len(loaded) == 3000:
        loaded.append(b"1" * (300 << 20))
    return x.cpu().neg().to("toy")


def fails_to_launch(x):
    if x.dim() == 0:
        toy.library.toy_fail_to_launch()
    return x.cpu().sin().to("toy")


def raises(message):
    def kernel(x):
        raise RuntimeError(message)

    return kernel


def in_tf32(x, y):
    def rounded(t):
        if t.dtype != torch.float32:
            return t
        return (t.contiguous().view(torch.int32) + 0x1000 & ~0x1FFF).view(torch.float32)

    return torch.mm(rounded(x.cpu()), rounded(y.cpu())).to("toy")


def off_by(share, op):
    def kernel(*tensors):
        result = op(*(t.cpu() for t in tensors))
        return (result * (1 + share) if result.dtype == torch.float32 else result).to("toy")

    return kernel


def needs_warm_up(x):
    # The worker's warm-up calls meta kernels, which import this.
    assert not is_worker or "torch._dynamo" in sys.modules
    return x.cpu().sign().to("toy")


for name, kernel in {
    "neg": loads_a_library,
    "sin": fails_to_launch,
    "tan": raises("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"),
    "erf": raises("GET was unable to find an engine to execute this computation"),
    "mm": in_tf32,
    "bmm": off_by(0.1, torch.bmm),
    "exp": off_by(2e-4, torch.exp),
    "sign": needs_warm_up,
}.items():
    library.impl(name, kernel, "PrivateUse1")
