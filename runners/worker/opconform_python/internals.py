"""Changing what PyTorch keeps private."""

from __future__ import annotations

import importlib
from typing import Any

import torch


def patch(module: str, name: str, value: Any, since: str) -> None:
    """Sets a name that PyTorch has had from the release `since` on, and fails if it has gone."""
    target = importlib.import_module(module)
    if hasattr(target, name):
        setattr(target, name, value)
    elif torch.__version__ >= since:
        raise RuntimeError(
            f"PyTorch {torch.__version__} has no {module}.{name} for opconform to set"
        )
