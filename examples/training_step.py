"""One training step, to record: `training_step.py transformer`, or with torchvision `resnet`."""

from __future__ import annotations

import sys
from typing import Any

import torch
from torch import nn

WORDS, WIDTH = 1000, 64


def transformer() -> tuple[Any, Any, Any]:
    layer = nn.TransformerEncoderLayer(WIDTH, 4, 4 * WIDTH, activation="gelu", batch_first=True)
    model = nn.Sequential(
        nn.Embedding(WORDS, WIDTH), nn.TransformerEncoder(layer, 2), nn.Linear(WIDTH, WORDS)
    )
    return model, torch.randint(WORDS, (8, 32)), torch.randint(WORDS, (8, 32))


def resnet() -> tuple[Any, Any, Any]:
    import torchvision

    return torchvision.models.resnet18(), torch.randn(2, 3, 224, 224), torch.randint(1000, (2,))


if __name__ == "__main__":
    model, inputs, targets = {"transformer": transformer, "resnet": resnet}[sys.argv[1]]()
    optimiser = torch.optim.AdamW(model.parameters())
    nn.functional.cross_entropy(model(inputs).flatten(0, -2), targets.flatten()).backward()
    optimiser.step()
