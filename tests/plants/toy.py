"""Registers the device "toy" of toy_backend.cpp, whose library TOY_BACKEND names."""

import ctypes
import os
import types

import torch

library = ctypes.CDLL(os.environ["TOY_BACKEND"])

module = types.ModuleType("torch.toy")
module.is_available = lambda: True
module.device_count = lambda: 1
module.current_device = lambda: 0
module._is_in_bad_fork = lambda: False
module.manual_seed_all = lambda seed: None
if not os.environ.get("TOY_WITHOUT_SUPPORT"):
    module.opconform_library = os.environ["TOY_BACKEND"]

torch.utils.rename_privateuse1_backend("toy")
torch._register_device_module("toy", module)
