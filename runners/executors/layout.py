"""`layout`: eager on the inputs as they are laid out, against eager on contiguous copies."""

RULE = """
serves: [ops, functions, layouts]
default: 3
native: plain
plain_reference: true
reference: on contiguous copies
strides: none
aliasing: none
storage: none
storage_addressing: false
overlapping_writes: false
random_values: false  # They are drawn in the order of memory.
refuses:
  needs_layout:
  - {says: contiguous, unless: INTERNAL ASSERT, probe: "aten._pdist_forward(x.t())"}
  - {says: divisible by, probe: "x.flatten()[1:3].view(torch.complex64)"}
  - {says: must have a last dimension with stride 1, probe: "torch.view_as_complex(x.t())"}
  - {says: must be 1 to view, probe: "x.t().view(torch.int8)"}
  - {says: Can't detach views, probe: "x[0].detach_()"}
  - {says: support mutable TensorLists, probe: "torch._foreach_neg_([x._neg_view()])"}
  - says: more than one mutable tensors
    probe: "torch.aminmax(x, out=(x[0, 0]._neg_view(), x[0, 1]._neg_view()))"
"""
