"""Repros for CUDA embed this function."""

import torch


def set_precision(reduced: bool) -> None:
    matmul, cudnn = torch.backends.cuda.matmul, torch.backends.cudnn
    matmul.allow_fp16_reduced_precision_reduction = reduced
    matmul.allow_bf16_reduced_precision_reduction = reduced
    # PyTorch wants both kinds of TF32 switch to agree, and the older ones do not set the newer.
    matmul.allow_tf32 = cudnn.allow_tf32 = reduced
    if hasattr(torch.backends, "fp32_precision"):
        torch.backends.fp32_precision = "none"
        for switch in (matmul, cudnn.conv, cudnn.rnn):
            switch.fp32_precision = "tf32" if reduced else "ieee"
