"""Brings back a fault of PyTorch before 1.11: a tangent may have less storage than its primal."""

import torch

library = torch.library.Library("aten", "IMPL")
library.impl("_has_same_storage_numel", lambda a, b: True, "CPU")
