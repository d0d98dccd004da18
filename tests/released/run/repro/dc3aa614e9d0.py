# aten::aminmax.out: functionalize accepts a call that eager rejects, given arguments that share a storage (torch 2.14.1)
import sys
sys.excepthook = lambda *e: (sys.__excepthook__(*e), sys.exit(2))  # 1 means that the bug shows
import torch

def run(subject):
    base0 = torch.tensor([1.0, 2.0])
    max = torch.tensor(77.0)
    if subject:
        base0, max = map(torch._to_functional_tensor, (base0, max))
        torch._enable_functionalization(reapply_views=True)
    x = base0.as_strided((2,), (1,))
    min = base0.as_strided((), (), 1)
    try:
        torch.ops.aten.aminmax.out(x, dim=0, min=min, max=max)
    except Exception as error:
        return error
    return "no error"

eager, subject = run(False), run(True)
print(f"eager: {eager!r}\nfunctionalize: {subject!r}")
sys.exit(eager != "no error" and subject == "no error")
