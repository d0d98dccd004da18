"""Changing what PyTorch keeps private."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable
from typing import Any

import torch


def has(target: Any, owner: str, name: str, since: str) -> bool:
    """Fails if a name has gone that PyTorch has had from the release `since` on."""
    if not hasattr(target, name) and torch.__version__ >= since:
        raise RuntimeError(
            f"PyTorch {torch.__version__} has no {owner}.{name} for opconform to set"
        )
    return hasattr(target, name)


def patch(module: str, name: str, value: Any, since: str) -> None:
    target = importlib.import_module(module)
    if has(target, module, name, since):
        setattr(target, name, value)


def wrap(owner: str, name: str, around: Callable[..., Any], since: str) -> None:
    """Makes a function of `module` or `module:Class` call `around(function, ...)` in its place."""
    module, _, inner = owner.partition(":")
    target: Any = importlib.import_module(module)
    target = getattr(target, inner, None) if inner else target
    if has(target, owner, name, since):
        function = getattr(target, name)
        setattr(target, name, functools.wraps(function)(lambda *a, **k: around(function, *a, **k)))
