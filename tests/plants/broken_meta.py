"""Makes the Meta device refuse every control op."""

import torch


def refuse(*_, **__):
    raise RuntimeError("this backend is out of order")


library = torch.library.Library("aten", "IMPL")
for name in ["add.Tensor", "add.Scalar", "mul.Tensor", "mul.Scalar", "t"]:
    library.impl(name, refuse, "AutogradMeta")
