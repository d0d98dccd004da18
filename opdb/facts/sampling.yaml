# Which ops get which samples. The test torch.facts finds each family and overload.

# Families whose time and memory grow in step with one dimension, so that it can be huge.
huge: [activation, indexing, loss, matrix, normalization, pointwise, reduction, scatter, sorting]

# Families whose integers are windows, strides and amounts, which can be wide.
wide: [convolution, padding, pooling, upsampling, view]

# Families that multiply matrices, which --reduced-precision lets a GPU do with fewer digits.
tf32: [attention, backends, convolution, distance, layers, linalg, matrix, rnn]

# Graphs take each ordered pair of these in turn. They are what models are mostly made of.
commonest: [
  add.Tensor, sub.Tensor, mul.Tensor, div.Tensor, neg, abs, relu, exp, log, sqrt, rsqrt, reciprocal,
  pow.Tensor_Scalar, sigmoid, tanh, clamp, maximum, minimum, floor, where.self, gt.Scalar, eq.Tensor,
  masked_fill.Scalar, to.dtype, clone, sum, sum.dim_IntList, mean.dim, amax, argmax, cumsum,
  softmax.int, matmul, view, reshape, permute, transpose.int, expand, squeeze.dim, unsqueeze,
  slice.Tensor, select.int, split.Tensor, cat, stack, flip, repeat, constant_pad_nd, index_select,
  gather, add_.Tensor, copy_]

# Then these, less often.
common: [
  mul_.Tensor, relu_, zero_, fill_.Scalar, masked_fill_.Scalar, index_put_, scatter_add_, index_add_,
  rsub.Scalar, floor_divide, remainder.Tensor, remainder.Scalar, fmod.Tensor, div.Tensor_mode,
  pow.Tensor_Tensor, pow.Scalar, square, sin, cos, erf, log1p, expm1, exp2, sign, ceil, round, trunc,
  clamp_min, clamp_max, lerp.Scalar, addcmul, gelu, silu, leaky_relu, softplus, hardtanh, elu,
  lt.Tensor, ge.Scalar, le.Tensor, ne.Scalar, isnan, logical_not, logical_and, logical_or,
  bitwise_and.Tensor, bitwise_xor.Tensor, bitwise_not, mean, prod.dim_int, amin, max, min, max.dim,
  min.dim, argmin, any.dim, all.dim, var.correction, std.correction, logsumexp, linalg_vector_norm,
  cumprod, log_softmax.int, layer_norm, group_norm, sort, topk, mm, bmm, addmm, linear, outer, conv1d,
  conv2d, avg_pool2d, max_pool2d, adaptive_avg_pool1d, adaptive_avg_pool2d, upsample_nearest2d.vec,
  upsample_bilinear2d.vec, reflection_pad1d, replication_pad2d, t, squeeze, flatten.using_ints,
  unflatten.int, narrow, chunk, unbind.int, split_with_sizes, diagonal, unfold, contiguous, roll, tril,
  triu, repeat_interleave.self_int, index.Tensor, index_put, index_add, embedding, scatter.src,
  scatter.value, scatter_add, scatter_reduce.two, slice_scatter, select_scatter, zeros_like, ones_like,
  full_like, new_zeros, arange, arange.start_step, full, linspace, eye]

# A compiled backward may compute one of the first again, to another last digit, where the gradient
# of one of the second looks for the elements that equal its result.
approximate: [
  exp, expm1, log, log1p, rsqrt, sin, cos, tan, atan2, tanh, sigmoid, erf, pow.Tensor_Tensor, gelu,
  silu, softplus, elu]
selecting: [amax, amin, max, min]

# What goes between the ops that `--op` names, now and then.
glue: [transpose.int, permute, slice.Tensor, unsqueeze, expand, view, to.dtype]

# A layout with which all of these are wrong is taken to be wrong with every op.
probes: [exp, add.Tensor, neg, sum, cumsum, sigmoid]
