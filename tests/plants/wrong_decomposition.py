"""A decomposition to core ATen with the wrong slope."""

import torch
from torch._decomp import decomposition_table

decomposition_table[torch.ops.aten.hardsigmoid.default] = lambda x: ((x + 3) / 5).clamp(0, 1)
