"""Inductor lowers erf as it does tanh."""

import torch
from torch._inductor.lowering import lowerings

lowerings[torch.ops.aten.erf.default] = lowerings[torch.ops.aten.tanh.default]
