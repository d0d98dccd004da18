"""`backward`: eager's reverse mode, against finite differences, float64 and plain layouts."""

RULE = """
layer: the backward formula
serves: [custom_ops, ops, functions]
native: plain
gradients: all
reference: eager without autograd
strides: none
aliasing: none
identity: false
storage: none
own_kernels: true
refuses:
  no_backward_formula:
  - {says: derivative for, probe: "back(lambda x: x.igamma(x))"}
  - {says: no autograd formula, probe: "back(bare())"}
  - not_differentiable
  - {says: support automatic differentiation, probe: "back(lambda x: torch.sin(x, out=x * 1))"}
  - says: 3rd+ order derivatives
    torch: ">=2.14"
    probe: "back(lambda x: F.batch_norm(x, None, None, training=True).sin(), 3)"
  - says: not supported with sparse gradients
    probe: "back(lambda x: F.embedding(x.long(), x, scale_grad_by_freq=True, sparse=True))"
  - {says: flags of leaf variables, probe: "back(lambda x: (x * 1).requires_grad_(False))"}
  no_derivative:
  - {says: input matrix is singular, probe: "back(lambda x: x.logdet(), 2)"}
  - says: specified up to multiplication
    probe: "back(lambda x: torch.linalg.svd(x.triu() * 1j)[0].real)"
  write_under_autograd:
  - {says: modified by an inplace operation, probe: "back(lambda x: x.exp().sin_())"}
  - {says: is a view and, probe: "back(lambda x: (x * 1).unbind()[0].sin_())"}
  - {says: that returns multiple views, probe: "back(lambda y: x.unbind()[0].add_(y[0]))"}
  autograd_after_fork:
  - {says: "autograd's threading in combination with fork", from: torch/csrc/autograd/engine.cpp}
  missing_kernel: missing_kernel
"""
