"""Tests a PyTorch op, function or module on variations of one valid call. See docs/check.md."""

from ._check import check
from ._results import Mismatch, Result, Untested

__all__ = ["Mismatch", "Result", "Untested", "check"]
