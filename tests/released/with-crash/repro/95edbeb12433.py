# aten::aminmax.out: functionalize accepts a call that eager rejects, given an out= tensor of another dtype (torch 2.14.1)
import sys
sys.excepthook = lambda *e: (sys.__excepthook__(*e), sys.exit(2))  # 1 means that the bug shows
import torch

def run(subject):
    x = torch.tensor([1.0, 2.0])
    min = torch.tensor(77.0, dtype=torch.float64)
    max = torch.tensor(77.0)
    if subject:
        x, min, max = map(torch._to_functional_tensor, (x, min, max))
        torch._enable_functionalization(reapply_views=True)
    try:
        torch.ops.aten.aminmax.out(x, min=min, max=max)
    except Exception as error:
        return error
    return "no error"

eager, subject = run(False), run(True)
print(f"eager: {eager!r}\nfunctionalize: {subject!r}")
sys.exit(eager != "no error" and subject == "no error")
