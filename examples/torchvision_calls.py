"""Calls torchvision's ops as a detector's training step would. docs/custom-ops.md records it."""

from __future__ import annotations

import torch
from torchvision import ops

images = torch.randn(2, 8, 10, 12, requires_grad=True)
# The index of an image, and then a box.
regions = torch.tensor([[0, 0.5, 1.5, 6.5, 8.0], [1, 2.0, 0.5, 9.5, 7.5], [1, 3.5, 3.0, 5.0, 6.5]])

kept = ops.nms(regions[:, 1:], torch.tensor([0.9, 0.8, 0.3]), 0.5)
pooled = [
    pool(images, regions, 2)
    for pool in (ops.roi_align, ops.roi_pool, ops.ps_roi_align, ops.ps_roi_pool)
]
offsets, weight = torch.randn(2, 18, 8, 10), torch.randn(4, 8, 3, 3, requires_grad=True)
pooled.append(ops.deform_conv2d(images, offsets, weight))
torch.stack([one.sum() for one in pooled]).sum().backward()

rotated = torch.tensor([[4.0, 4.0, 3.0, 2.0, 30.0], [5.0, 4.5, 2.0, 4.0, -15.0]])
overlaps = ops.box_iou(rotated, rotated + 0.5, "cxcywhr")

# And as its quantized inference would.
image, boxes, scores = (
    torch.quantize_per_tensor(one, 0.25, 0, torch.quint8)
    for one in (images.detach()[:1].abs(), regions * torch.tensor([0, 1, 1, 1, 1]), regions[:, 1])
)
kept = ops.nms(boxes[:, 1:], scores, 0.5)
features = ops.roi_align(image, boxes, 2)
