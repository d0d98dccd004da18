# How many models call each family of aten ops, in one recorded training step and for
# language models in sampling too. bench/model_ops.py names them, and writes this file.

models: 22
called_by:
  22: [_foreach_mul, _foreach_norm, _local_scalar_dense, add, addcdiv, addcmul, clamp, detach, div,
    empty, lerp, lift_fresh, linalg_vector_norm, mul, ones_like, reciprocal, sqrt, stack, uniform,
    zeros_like]
  21: [expand]
  20: [_log_softmax, _log_softmax_backward_data, fill, normal, sum, view, zeros]
  19: [mm, t, zero]
  18: [nll_loss_backward, nll_loss_forward]
  17: [clone]
  16: [_unsafe_view, ones]
  15: [mean, slice]
  14: [_reshape_alias, _to_copy, addmm, copy, select, transpose, unsqueeze]
  13: [arange, gt]
  12: [cat, convolution, convolution_backward, lt, rand]
  11: [any, bernoulli, bitwise_or, randint, squeeze]
  10: [_softmax, bitwise_and, bmm, embedding, embedding_dense_backward, empty_like, eq, masked_fill,
    max, new_zeros, sub]
  9: [_softmax_backward_data, all, bitwise_not, constant_pad_nd, full, index, le, rsub, sort, topk]
  8: [cumsum, isin, multinomial, native_batch_norm, native_batch_norm_backward, native_layer_norm,
    native_layer_norm_backward, ne, relu, scatter, threshold_backward]
  7: [gelu, gelu_backward, neg, permute, pow]
  6: [alias, new_ones, scalar_tensor, slice_backward, where]
  5: [as_strided, rsqrt, split]
  4: [_safe_softmax, index_put, new_empty_strided, sigmoid, silu, silu_backward, tanh]
  3: [_index_put_impl, _scaled_dot_product_flash_attention_for_cpu,
    _scaled_dot_product_flash_attention_for_cpu_backward, cos, full_like, ge, hardsigmoid,
    hardsigmoid_backward, hardswish, hardswish_backward, log, max_pool2d_with_indices,
    max_pool2d_with_indices_backward, select_backward, sigmoid_backward, sin, split_with_sizes,
    tanh_backward, upsample_bilinear2d]
  2: [abs, exp, minimum, randn, repeat, upsample_bilinear2d_backward]
  1: [_ctc_loss, _ctc_loss_backward, _grouped_mm, _unique2, _weight_norm_interface,
    _weight_norm_interface_backward, avg_pool2d, avg_pool2d_backward, baddbmm,
    binary_cross_entropy_with_logits, expm1, flip, floor, floor_divide, gather, grid_sampler_2d,
    grid_sampler_2d_backward, histc, index_copy, index_select, linspace, log2, masked_select,
    maximum, mkldnn_rnn_layer, mkldnn_rnn_layer_backward, mse_loss, mse_loss_backward,
    native_group_norm, native_group_norm_backward, new_full, nll_loss2d_backward,
    nll_loss2d_forward, nonzero, norm, randperm, roll, round, sgn, smooth_l1_loss,
    smooth_l1_loss_backward, softplus, softplus_backward, tril, unbind, upsample_nearest2d,
    upsample_nearest2d_backward]
