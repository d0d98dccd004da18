"""A step for `opconform record`: a custom op, a backward pass, and a child process."""

import os

import torch

library = torch.library.Library("recorded", "DEF")
library.define("often(Tensor(a!) x, Tensor ids) -> ()")
library.define("seldom(Tensor x) -> Tensor")
library.define("usual(Tensor x) -> Tensor")
library.impl("often", lambda x, ids: x.index_fill_(0, ids, 1) is None or None, "CPU")
torch.library.register_fake("recorded::often", lambda x, ids: None, lib=library)
for name in ("seldom", "usual"):
    library.impl(name, lambda x: x.contiguous() + 1, "CPU")
torch.library.register_fake("recorded::seldom", lambda x: x.new_empty(1), lib=library)
torch.library.register_fake("recorded::usual", lambda x: x.new_empty(1), lib=library)

if __name__ == "__main__":
    table = torch.full((50, 4), 123.25, requires_grad=True)
    torch.nn.functional.embedding(torch.tensor([7, 41, 19]), table).t().reshape(
        2, 6
    ).sum().backward()
    for _ in range(3):
        torch.ops.recorded.usual(table.detach().t())
        torch.ops.recorded.often(torch.zeros(5, 2), torch.tensor([4, 1]))
    if os.fork() == 0:
        torch.ops.recorded.seldom(torch.ones(2, 3))
        os._exit(0)
    os.wait()
