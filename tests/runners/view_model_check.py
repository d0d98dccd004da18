"""Runs a file of `check` calls, each with a program and what its tensors should be like."""

import sys
from pathlib import Path

import torch

wrong = []
rejected = []
count = 0


def layout(dtype, sizes, strides, offset, conj, neg):
    if 0 in sizes:
        return dtype, sizes
    return dtype, sizes, [s for s, n in zip(strides, sizes) if n > 1], offset, conj, neg


def check(source, expected):
    global count
    count += 1
    # The addresses are another process's, and no layout depends on the elements there.
    module = {"torch": torch, "copied": lambda _, sizes, dtype: torch.zeros(sizes, dtype=dtype)}
    exec(source, module)
    try:
        tensors = module["fn"](*module["arguments"](*module["roots"]()))
    except RuntimeError as error:
        rejected.append(f"{source.split('def roots')[0]}{error}")
        return
    storages = [t.untyped_storage()._cdata for t in tensors]
    memories = [memory for *_, memory in expected]
    for i, (t, (*predicted, memory)) in enumerate(zip(tensors, expected)):
        seen = t.dtype, list(t.shape), t.stride(), t.storage_offset(), t.is_conj(), t.is_neg()
        shares_alike = storages.index(storages[i]) == memories.index(memory)
        if layout(*seen) != layout(*predicted) or not shares_alike:
            wrong.append(f"{source.split('INPUTS')[0]}item {i} is {seen}, not {expected[i]}")
            return


check(
    "fn = lambda: [torch.ones(3)[1:]]\nroots = arguments = list",
    [(torch.float32, [2], [1], 2, False, False, 0)],
)
if wrong:
    print("a planted wrong offset is noticed")
    wrong.clear()

exec(Path(sys.argv[1]).read_text())
print(f"of {count} programs, {len(wrong)} are mispredicted and {len(rejected)} rejected")
print(*sorted(wrong, key=len)[:5], *sorted(rejected, key=len)[:5], sep="\n\n")
sys.exit(bool(wrong) or len(rejected) > count / 50)
