# Batch, instance, group, layer, RMS and weight normalization, and softmax.
format: 1
sums: true
python: [torch.*, torch.special.*]
families:
  # A 16-bit input may come with float32 parameters and statistics.
  norm_parameters:
    dtypes: floating
    vars:
      parameter_dtype:
        value: "choice(dtype(), float32) if dtype() in [float16, bfloat16] else dtype()"
    args:
      weight: {dtype: parameter_dtype}
      bias: {dtype: parameter_dtype}
      eps: {value: "choice(0.00001, 0.001, 0.1, 0.5, 2.0)"}

  norm_channels:
    like: norm_parameters
    args:
      input: {rank: [2, 5]}
      weight: {shape: ["size(input, 1)"]}
      bias: {shape: ["size(input, 1)"]}

  norm_batch:
    like: norm_channels
    args:
      running_mean: {shape: ["size(input, 1)"], dtype: parameter_dtype, present: tracked}
      running_var:
        {shape: ["size(input, 1)"], dtype: parameter_dtype, present: tracked, draw: [0.25, 4]}
      momentum: {draw: [0, 1]}
    vars:
      tracked: {value: "not training or choice(True, False)"}

  # In evaluation the saved statistics are empty on the CPU, and one a channel elsewhere.
  # For a 16-bit input their dtype is up to the device too.
  norm_batch_saving:
    like: norm_batch
    outputs:
      1: &statistic {rule: ignore, when: "not training or dtype() in [float16, bfloat16]"}
      2: *statistic

  # The fourth result is cuDNN's reserve.
  norm_batch_reserving:
    like: norm_batch
    outputs: {1: *statistic, 2: *statistic, 3: ignore}

  norm_batch_backward:
    like: norm_batch
    forward: {op: native_batch_norm.default, args: {momentum: 0.1}}
    args:
      save_mean: {result: 1, present: saved}
    vars:
      saved: {value: "training or choice(True, False)"}

  # An `out=` form cannot leave a gradient out.
  norm_all_gradients:
    args:
      output_mask: {equals: [true, true, true]}

  norm_group:
    like: norm_channels
    args:
      input: {shape: "replace(one_group, 1, one_group[1] * groups)"}
    vars:
      one_group: {rank: [2, 5]}

  norm_native_group:
    like: norm_group
    args:
      N: {equals: "size(input, 0)"}
      C: {equals: "size(input, 1)"}
      HxW: {equals: "prod(shape(input)[2:])"}
      group: {min: 1, draw: [1, 3]}
    vars:
      groups: {value: group}

  norm_layer:
    like: norm_parameters
    args:
      input: {rank: [1, 4]}
      normalized_shape: {equals: "shape(input)[randint(0, rank(input) - 1):]"}
      weight: {shape: normalized_shape}
      bias: {shape: normalized_shape}

  # The fused kernels keep either the first or the last dimension.
  norm_weight_fused:
    dtypes: floating
    args:
      v: {rank: [1, 4]}
      g: {shape: "[size(v, d) if d == dim else 1 for d in range(rank(v))]"}
      dim: {equals: "choice(0, rank(v) - 1)"}

ops:
  - name: batch_norm
    like: norm_batch
  - name: _batch_norm_impl_index
    like: norm_batch
    # The last two are cuDNN's reserve and the number of the backend that ran.
    outputs: {1: *statistic, 2: *statistic, 3: ignore, 4: ignore}
  - name: [native_batch_norm, _native_batch_norm_legit, _native_batch_norm_legit_functional]
    like: norm_batch_saving
  - name: _native_batch_norm_legit_no_training
    like: norm_batch_saving
    vars: {tracked: true, training: false}
  - name: _native_batch_norm_legit.no_stats
    like: norm_batch_saving
    args:
      training: {equals: true}
  - name: _batch_norm_no_update
    like: norm_batch_reserving
    vars: {tracked: true, training: false}
  - name: [_batch_norm_with_update, _batch_norm_with_update_functional]
    like: norm_batch_reserving
    vars: {tracked: true, training: true}
  - name: batch_norm_update_stats
    like: norm_batch
    vars:
      tracked: {one_of: [true, false]}
      training: true
    outputs: {0: *statistic, 1: *statistic}
  - name: instance_norm
    like: norm_batch
    vars:
      training: {value: use_input_stats}

  - &batch_backward
    name: native_batch_norm_backward
    like: norm_batch_backward
    args:
      grad_out: {shape: input}
      save_invstd: {result: 2, present: saved}
    vars:
      training: {value: train}
  - <<: *batch_backward
    name: native_batch_norm_backward.out
    like: [norm_all_gradients, norm_batch_backward]
  - name: batch_norm_backward
    like: norm_batch_backward
    args:
      grad_out: {shape: input}
      save_var: {result: 2, present: saved}
      reserve: {shape: [0], dtype: uint8, unchecked: true}
    vars:
      training: {value: update}
  - name: _batch_norm_impl_index_backward
    like: norm_batch_backward
    args:
      impl_index: {equals: 0}
      grad_output: {shape: input}
      save_var_transform: {result: 2, present: saved}
      reservedSpace: {shape: [0], dtype: uint8, unchecked: true}
    vars:
      training: {value: train}

  - name:
      - batch_norm_backward_elemt
      - batch_norm_backward_reduce
      - batch_norm_elemt
      - batch_norm_gather_stats
      - batch_norm_gather_stats_with_counts
      - batch_norm_stats
      - _fused_rms_norm_backward
    only_on: cuda

  - name: group_norm
    like: norm_group
    args:
      num_groups: {min: 1, draw: [1, 3]}
    vars:
      groups: {value: num_groups}
  - name: native_group_norm
    like: norm_native_group
  - &group_backward
    name: native_group_norm_backward
    like: norm_native_group
    forward: {op: native_group_norm.default, args: {eps: 0.1}}
    args:
      grad_out: {shape: input}
      mean: {result: 1}
      rstd: {result: 2}
  - <<: *group_backward
    name: native_group_norm_backward.out
    like: [norm_all_gradients, norm_native_group]

  - name: [layer_norm, native_layer_norm]
    like: norm_layer
  - &layer_backward
    name: native_layer_norm_backward
    like: norm_layer
    forward: {op: native_layer_norm.default, args: {eps: 0.1}}
    args:
      grad_out: {shape: input}
      mean: {result: 1}
      rstd: {result: 2}
      weight: {present: "output_mask[1] or choice(True, False)"}
      bias: {present: "output_mask[2] or choice(True, False)"}
  - <<: *layer_backward
    name: native_layer_norm_backward.out
    like: [norm_all_gradients, norm_layer]
  - name: [rms_norm, _fused_rms_norm]
    like: norm_layer
    dtypes: inexact
    args:
      eps: {value: "choice(None, 0.00001, 0.1, 2.0)"}

  # For these two, a `dim` of -1 stands for no dimension at all.
  - name: norm_except_dim
    dtypes: inexact
    args:
      v: {rank: [1, 4]}
      pow: {draw: [-1, 3]}
      dim: {dim_of: v}
  - name: _weight_norm
    dtypes: floating
    args:
      v: {rank: [1, 4]}
      g: {shape: "[] if dim == -1 else [size(v, d) if d == wrap(dim, v) else 1 for d in range(rank(v))]"}
      dim: {dim_of: v}
  - name: _weight_norm_interface
    like: norm_weight_fused
  - name: [_weight_norm_interface_backward, _weight_norm_differentiable_backward]
    like: norm_weight_fused
    forward: {op: _weight_norm_interface.default, args: {v: saved_v, g: saved_g}}
    args:
      grad_w: {shape: v}
      saved_v: {shape: v}
      saved_g: {shape: g, values: nonzero}
      saved_norms: {result: 1}

  - name: [softmax, log_softmax, special_softmax, special_log_softmax]
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}
      dtype: {dtype: floating, present: "not is_floating(dtype()) or choice(False, False, True)"}
  - name: [_softmax, _log_softmax]
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}
      half_to_float: {equals: false}
  - name: [_softmax_backward_data, _log_softmax_backward_data]
    dtypes: floating
    args:
      grad_output: {shape: [...sizes]}
      output: {shape: [...sizes], draw: [-2, 1]}
      dim: {dim_of: output}
      input_dtype: {dtype: "dtype()"}
  # Mask types 0 and 1 are attention's [L, L] and [B, L] masks of a [B, H, L, L] input.
  - name: _masked_softmax
    dtypes: floating
    args:
      self: {shape: "sizes if mask_type == 2 else [batch, heads, steps, steps]"}
      mask:
        shape: "sizes if mask_type == 2 else [batch if mask_type == 1 else steps, steps]"
        dtype: bool
      dim: {dim_of: self}
      mask_type: {one_of: [2, 0, 1], present: true}
    vars:
      sizes: {rank: [0, 4]}
      batch: {value: new_size()}
      heads: {value: new_size()}
      steps: {value: new_size()}
  - name: _masked_softmax_backward
    dtypes: floating
    args:
      grad_output: {shape: [...sizes]}
      output: {shape: [...sizes], draw: [0, 1]}
      mask: {shape: [...sizes], dtype: bool}
      dim: {dim_of: output}
