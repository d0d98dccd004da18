# aten::_spdiags: eager wrote outside the memory of its tensors (torch 2.14.1)
import sys
sys.excepthook = lambda *e: (sys.__excepthook__(*e), sys.exit(2))  # 1 means that the bug shows
import torch

def run(device):
    diagonals = torch.tensor([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0], [7.0, 8.0], [9.0, 1.0], [2.0, 3.0], [4.0, 5.0], [6.0, 7.0], [8.0, 9.0]], device=device)
    offsets = torch.tensor([3, 0, -1, -4, -2, 1, 4, -3, 2], device=device)
    try:
        torch.ops.aten._spdiags.default(diagonals, offsets, [4, 4])
    except Exception as error:
        return error
    return "no error"

print("eager:", repr(run("cpu")))
