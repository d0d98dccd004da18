# aten::_adaptive_avg_pool2d_backward: eager wrote outside the memory of its tensors (torch 2.14.1)
import sys
sys.excepthook = lambda *e: (sys.__excepthook__(*e), sys.exit(2))  # 1 means that the bug shows
import torch

def run(device):
    x = torch.tensor([[[[2.0, 3.0], [4.0, 5.0]], [[6.0, 7.0], [8.0, 9.0]]], [[[10.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]]], device=device)
    grad_output = torch.tensor([[[[3.0]], [[4.0]]], [[[5.0]], [[6.0]]], [[[7.0]], [[8.0]]]], device=device)
    try:
        torch.ops.aten._adaptive_avg_pool2d_backward.default(grad_output, x)
    except Exception as error:
        return error
    return "no error"

print("eager:", repr(run("cpu")))
