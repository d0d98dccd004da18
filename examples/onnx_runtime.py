"""Runs each case in ONNX Runtime: `--executor transform:onnx_runtime.through_onnx`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch.utils._pytree import tree_flatten, tree_unflatten


def through_onnx(fn: Callable[..., Any], example_inputs: tuple[Any, ...]) -> Callable[..., Any]:
    class Model(torch.nn.Module):  # type: ignore[misc]
        def forward(self, *tensors: Any) -> Any:
            return fn(*tensors)

    copies = [x.clone() for x in example_inputs]
    results, structure = tree_flatten(fn(*copies))
    if any(x._version for x in copies) or any(
        x.is_complex() for x in [*copies, *results] if torch.is_tensor(x)
    ):
        raise NotImplementedError("ONNX has no writes to inputs, and no complex tensors")
    try:
        program = torch.onnx.export(Model().eval(), example_inputs, dynamo=True, verbose=False)
        program.initialize_inference_session()
    except Exception as error:  # Only what converts and loads is held to eager.
        raise NotImplementedError(str(error.__cause__ or error)) from error
    return lambda *tensors: tree_unflatten(program(*tensors), structure)
