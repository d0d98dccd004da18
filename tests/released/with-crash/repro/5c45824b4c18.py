# aten::_spdiags: eager was killed by SIGSEGV (torch 2.14.1)
import sys
sys.excepthook = lambda *e: (sys.__excepthook__(*e), sys.exit(2))  # 1 means that the bug shows
import torch

def run(device):
    diagonals = torch.tensor([[2.3], [2.39], [-3.06]], device=device)
    offsets = torch.tensor([0, 1, 2], device=device)
    try:
        torch.ops.aten._spdiags.default(diagonals, offsets, [2, 4])
    except Exception as error:
        return error
    return "no error"

print("eager:", repr(run("cpu")))
