# What tells the place of a fault from the code around it. The test torch.facts runs each probe, as
# for errors.yaml, and finds each file and op.

# Files that only wrap, dispatch, or raise on behalf of their callers.
plumbing_files: [
  /torch/__init__.py, /torch/_compile.py, /torch/_ops.py, /torch/_tensor.py, /torch/library.py,
  /torch/overrides.py, /torch/compiler/, /torch/_library/, /torch/_prims_common/, /torch/utils/, /torch/fx/experimental/,
  /torch/_dynamo/eval_frame.py, /torch/_dynamo/exc.py, /torch/_dynamo/decorators.py, /sympy/]

# Ops that composites call to allocate, copy and address memory.
plumbing_ops: [
  "*empty*", "as_strided*", "resize_*", "set_*", "copy_", "_to_copy", "clone", "fill_.*", "zero_",
  "zeros*", "ones*", "_local_scalar_dense", "scalar_tensor"]

# Eager makes these checks in code that all ops share, and so could whatever skips them.
shared_checks:
- of: a write to a tensor whose elements overlap
  errors:
  - {says: more than one element of the written-to tensor, probe: "x[:1].expand(2, 2).add_(1)"}
- of: a write to a tensor that overlaps another argument
  errors:
  - says: some elements of the input tensor and the written-to tensor
    probe: "x.flatten()[1:].add_(x.flatten()[:3])"
- of: an out= tensor of another dtype
  trigger: out_dtype
  errors:
  - {says: Expected out tensor to have dtype, probe: "torch.cumsum(x, 0, dtype=x.dtype, out=x.double())"}
- of: a result that cannot be cast to the tensor that it is written to
  errors:
  - {says: can't be cast to the desired output type, probe: "x.long().mul_(1.5)"}
- of: a number that the dtype cannot hold
  errors:
  - {says: without overflow, probe: "x.char().fill_(1000)"}

# Public functions that pass their arguments on to ops of other names, or in another order.
behind:
  torch.nn.functional.interpolate: ["upsample_*[0-9]d*", "_upsample_*"]
  torch.nn.functional.pad: ["_pad_circular", "_pad_enum", "*_pad[123]d", "constant_pad_nd"]
  torch.nn.functional.batch_norm: [batch_norm]
  torch.nn.functional.instance_norm: [instance_norm]
  torch.nn.functional.embedding: [embedding]
  torch.nn.functional.embedding_bag: [embedding_bag]
  torch.nn.functional.cross_entropy: [cross_entropy_loss]
  torch.nn.functional.grid_sample: [grid_sampler]
  torch.nn.functional.affine_grid: [affine_grid_generator]
  torch.nn.functional.unfold: [im2col]
  torch.nn.functional.fold: [col2im]
  torch.nn.functional: ["[a-z]*_loss", "binary_cross_entropy*", kl_div, "*max_pool[123]d", "max_unpool[23]d"]
  torch.nn.utils.weight_norm: [_weight_norm]
  torch.nn: [lstm, gru, "rnn_*", lstm_cell, gru_cell]
  torch.Tensor.__getitem__: [index]
  torch.Tensor.__setitem__: [index_put]

# Families that are one piece of code with a flag or a template argument, so that one fix serves all.
twins:
- [median, nanmedian]
- [quantile, nanquantile]
- [tril, triu]
- [argmax, argmin]
- [cummax, cummin, _cummax_helper, _cummin_helper]
- [var, std, var_mean, std_mean]
- [linspace, logspace]
- [logical_and, logical_not, logical_or, logical_xor]
- [linalg_pinv, pinverse]
- [_fused_adam, _fused_adamw]
- ["_upsample_*2d_aa"]
- ["_upsample_*2d_aa_backward"]
- ["sparse_[bc]s[cr]_tensor", "_sparse_[bc]s[cr]_tensor_unsafe"]
