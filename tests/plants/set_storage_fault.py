"""Brings back a fault of PyTorch before 2.1: functionalized `set_(Storage)` tries a meta tensor
against the real storage, which raises."""

import torch


def set_storage(tensor, source):
    with torch._C._ExcludeDispatchKeyGuard(
        torch._C.DispatchKeySet(torch._C.DispatchKey.Functionalize)
    ):
        torch.empty(tensor.shape, dtype=tensor.dtype, device="meta").set_(source)
    return tensor


library = torch.library.Library("aten", "IMPL")
library.impl("set_.source_Storage", set_storage, "Functionalize")
