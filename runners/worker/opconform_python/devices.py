"""Checking and setting up a device other than the CPU."""

from __future__ import annotations

import contextlib
import ctypes
from typing import Any

import torch

from .errors import UsageError
from .precision import set_precision

# Of device memory, for a context with its kernels and the handles of its libraries.
CONTEXT = 1 << 30
WORKERS_OF_A_JOB = 2
# Processes take turns on a device, so more only wait.
MOST_JOBS_ON_A_DEVICE = 4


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


def most_jobs(device: Any, memory: int) -> int:
    """How many fit on the devices, if each of their workers takes all that it may."""
    indices = range(device_count(device.type)) if device.index is None else [device.index]
    free_and_total = getattr(getattr(torch, device.type, None), "mem_get_info", None)
    if free_and_total is None:
        return MOST_JOBS_ON_A_DEVICE * len(indices)
    # Jobs are dealt to the devices in turn, so the fullest decides.
    free = min(int(free_and_total(index)[0]) for index in indices)
    fit = min(free // (WORKERS_OF_A_JOB * (memory + CONTEXT)), MOST_JOBS_ON_A_DEVICE)
    return max(fit * len(indices), 1)


def describe(name: str, support: str, memory: int) -> dict[str, Any]:
    """The devices in words, how many jobs they hold, and the support library if it is usable."""
    device = checked(name)
    module = getattr(torch, device.type, None)
    facts: dict[str, Any] = {"jobs": most_jobs(device, memory)}
    # Loading fails without the toolkit's runtime, and waiting if that is newer than the driver.
    if support := getattr(module, "opconform_library", support):
        with contextlib.suppress(OSError):
            library = ctypes.CDLL(support)
            library.opconform_device_synchronize.restype = ctypes.c_char_p
            library.opconform_device_describe.restype = ctypes.c_char_p
            if library.opconform_device_synchronize(device.index or 0) is None:
                description = library.opconform_device_describe().decode(errors="replace")
                return {**facts, "description": description.splitlines(), "support": support}
    name_of = getattr(module, "get_device_name", lambda _: "unnamed")
    names = [f"{device.type}:{i}: {name_of(i)}" for i in range(device_count(device.type))]
    return {**facts, "description": names, "support": ""}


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
        set_precision(settings["reduced_precision"])
    name = f"{device.type}:{index}"
    torch.ones(1).to(name)
    return name
