# aten::add_.Tensor: functionalize leaves an input's memory other than it should, given a view by unfold (torch 2.14.1)
import sys
sys.excepthook = lambda *e: (sys.__excepthook__(*e), sys.exit(2))  # 1 means that the bug shows
import torch

def run(subject):
    x = torch.tensor([1.0, 2.0])
    if subject:
        x = torch._to_functional_tensor(x)
        torch._enable_functionalization(reapply_views=True)
    x.unfold(0, 1, 2).add_(2)
    if subject:
        torch._sync(x)
        torch._disable_functionalization()
        x = torch._from_functional_tensor(x)
    return x

eager, subject = run(False), run(True)
print(f"eager: {eager!r}\nfunctionalize: {subject!r}")
sys.exit(not torch.allclose(subject.cdouble(), eager.cdouble(), rtol=1.3e-06, atol=1e-05, equal_nan=True))
