"""Checking and setting up a device other than the CPU."""

from __future__ import annotations

import ctypes
from typing import Any

import torch

from .errors import UsageError


def device_count(kind: str) -> int:
    module = getattr(torch, kind, None)
    return int(module.device_count()) if hasattr(module, "device_count") else 1  # type: ignore[union-attr]


def checked(name: str) -> Any:
    try:
        device = torch.device(name)
    except RuntimeError:
        hint = "a backend that is not PyTorch's own needs --import"
        raise UsageError(f"this PyTorch has no device '{name}'; {hint}") from None
    count = device_count(device.type)
    if count == 0 or (device.index or 0) >= count:
        thing = "GPU" if device.type == "cuda" else f"{device.type} device"
        found = f"only {count}" if count else "none"
        raise UsageError(f"--device {name} needs a {thing}, and PyTorch finds {found}")
    try:
        torch.ones(1).to(device).cpu()
    except Exception as error:
        raise UsageError(f"the device {name} does not work: {error}") from None
    return device


def describe(name: str, support: str) -> dict[str, Any]:
    """The devices in words, and the support library if it is usable."""
    device = checked(name)
    support = getattr(getattr(torch, device.type, None), "opconform_library", support)
    if support:
        library = ctypes.CDLL(support)
        library.opconform_device_synchronize.restype = ctypes.c_char_p
        library.opconform_device_describe.restype = ctypes.c_char_p
        # It fails here if the toolkit is newer than the driver.
        if library.opconform_device_synchronize(device.index or 0) is None:
            description = library.opconform_device_describe().decode(errors="replace")
            return {"description": description.splitlines(), "support": support}
    name_of = getattr(getattr(torch, device.type, None), "get_device_name", lambda _: "unnamed")
    names = [f"{device.type}:{i}: {name_of(i)}" for i in range(device_count(device.type))]
    return {"description": names, "support": ""}


def enter(settings: dict[str, Any]) -> str:
    """Makes this process ready to work on its share of the devices, and names that device."""
    device = torch.device(settings["device"])
    index = (
        device.index if device.index is not None else settings["slot"] % device_count(device.type)
    )
    module = getattr(torch, device.type, None)
    if set_device := getattr(module, "set_device", None):
        set_device(index)
    if device.type == "cuda":
        # CUDA reserves far more address space than it uses, so RLIMIT_AS cannot be the cap.
        total = torch.cuda.get_device_properties(index).total_memory
        torch.cuda.set_per_process_memory_fraction(min(1.0, settings["memory"] / total), index)
        reduced = settings["reduced_precision"]
        matmul = torch.backends.cuda.matmul
        matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = reduced
        matmul.allow_fp16_reduced_precision_reduction = reduced
        matmul.allow_bf16_reduced_precision_reduction = reduced
    name = f"{device.type}:{index}"
    torch.ones(1).to(name)
    return name
