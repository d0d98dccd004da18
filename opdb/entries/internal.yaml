# PyTorch's plumbing: casts, gradient scaling, assertions, autograd, keyed random numbers, test ops.
format: 1
families:
  internal_range:
    args:
      size: {range: [min, max], draw: [2, 5]}
      min: {draw: [0, 2]}
      max: {draw: [5, 9]}
  internal_philox:
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      key:
        shape: "[2] if choice(True, False) else [...[choice(n, 1) for n in sizes], 2]"
        dtype: [uint64]
        draw: [0, 1000]

ops:
  - name:
      [_cast_Byte, _cast_Char, _cast_Short, _cast_Int, _cast_Long, _cast_Half, _cast_Float,
       _cast_Double]
    like: pointwise_unary
  # Whether these two cast, and to what, depends on the device by design.
  - name: _autocast_to_full_precision
    like: pointwise_unary
    outputs: ignore
  - name: _autocast_to_reduced_precision
    like: pointwise_unary
    outputs: ignore
    args:
      cuda_dtype: "choice(float16, bfloat16)"
      cpu_dtype: "choice(bfloat16, float16)"
  - name: _to_cpu
    promotes: true
    args:
      tensors: {rank: [0, 3]}

  - name: _amp_foreach_non_finite_check_and_unscale
    gradient: none
    dtypes: floating
    args:
      self: {rank: [0, 3]}
      found_inf: {shape: "choice([], [1])", dtype: [float32], one_of: [0, 1]}
      inv_scale: {shape: "choice([], [1])", dtype: [float32]}
  - name: _amp_update_scale
    dtypes: [float32]
    args:
      self: {shape: "choice([], [1])"}
      growth_tracker: {shape: "choice([], [1])", dtype: [int32], draw: [0, growth_interval - 1]}
      found_inf: {shape: "choice([], [1])", dtype: [float32], one_of: [0, 1]}
      growth_interval: {draw: [1, 3]}

  - name: [_assert_async, _functional_assert_async]
    args:
      self: {shape: "choice([], [1], [1, 1])", values: nonzero, draw: [1, 4]}
      assert_msg: "'failed'"
  - name: [_assert_scalar, _functional_assert_scalar]
    args:
      self: {values: nonzero}
      assert_msg: "'failed'"
  - name: _assert_tensor_metadata
    addresses_storage: true
    args:
      a: {shape: [...sizes]}
      size: {equals: shape(a), present: "choice(True, False)"}
      stride: {equals: strides(a), present: "choice(False, False, True)"}
      dtype: {dtype: a}
  - name:
      [sym_constrain_range, sym_constrain_range_for_size,
       _functional_sym_constrain_range, _functional_sym_constrain_range_for_size]
    like: internal_range
  - name: _make_dep_token
    outputs: metadata

  - name: [sym_numel, is_pinned, is_leaf, output_nr, retains_grad, data]
    like: pointwise_unary
  - name: get_device
    outputs: ignore
  - name: [sym_storage_offset, sym_is_contiguous, _debug_has_internal_overlap]
    like: pointwise_unary
    addresses_storage: true
  - name: sym_size
    args:
      self: {rank: [1, 4]}
      dim: {dim_of: self}
  - name: sym_stride
    addresses_storage: true
    args:
      self: {rank: [1, 4]}
      dim: {dim_of: self}
  - name: _version
    like: pointwise_unary
  - name: requires_grad_
    gradient: none
    like: pointwise_unary
    args:
      requires_grad: {equals: "choice(True, False) and (is_floating(dtype()) or is_complex(dtype()))"}
  - name: [set_data, shallow_copy_data_]
    gradient: none
    addresses_storage: true
    promotes: true
    args:
      self: {rank: [0, 3]}
      new_data: {rank: [0, 3]}
      source: {rank: [0, 3]}
  - name: _fw_primal
    like: pointwise_unary
    args:
      self: {differentiable: false}
      level: {draw: [0, 1]}
  - name: _unpack_dual
    args:
      dual: {shape: [...sizes], differentiable: false}
      level: {draw: [0, 1]}
  # A tensor that has no batch dimension at this level is expanded to have one.
  - name: _remove_batch_dim
    args:
      self: {shape: "[...[choice(1, batch_size) for j in range(out_dim)], ...rest]"}
      level: {draw: [0, 2]}
      batch_size: {min: 0, draw: [0, 4]}
      out_dim: {draw: [0, 1]}
    vars:
      rest: {rank: [0, 3]}

  - name: [_philox_normal, _philox_uniform]
    like: internal_philox
  - name: _philox_key_split
    args:
      key: {shape: [...batch, 2], dtype: [uint64], draw: [0, 1000]}
      num_splits: {min: 1, draw: [1, 4]}
  - name: _philox_key_fold_in.default
    args:
      key: {shape: [...batch, 2], dtype: [uint64], draw: [0, 1000]}
  - name: _philox_key_fold_in.Tensor
    args:
      key: {shape: [...batch, 2], dtype: [uint64], draw: [0, 1000]}
      data: {shape: "choice([], [1])", dtype: [uint64], draw: [0, 1000]}

  - name: [_foobar, _test_warn_in_autograd]
    like: pointwise_unary
  - name: _test_check_tensor
    dtypes: [bool]
    args:
      self: {shape: [...sizes], min: 1}
  - name: _test_functorch_fallback
    promotes: true
    args:
      self: {rank: [0, 3]}
      other: {rank: [0, 3]}
  - name: _test_serialization_subcmul
    like: pointwise_binary
    dtypes: numeric
  - name: _test_parallel_materialize
    like: pointwise_unary
    args:
      num_parallel: {draw: [0, 4]}
  - name: [_test_optional_intlist, _test_optional_filled_intlist]
    dtypes: [int32]
    args:
      values: {shape: ["len(addends) if addends != None else new_size()"]}
  - name: _test_optional_floatlist
    dtypes: [float32]
    args:
      values: {shape: ["len(addends) if addends != None else new_size()"]}
  - name: _test_string_default
    args:
      a: {one_of: ["\"'\\"]}
      b: {one_of: ["\"'\\"]}
  - name: _test_ambiguous_defaults.a
    args:
      a: {equals: 1}
      b: {equals: 1}
  - name: _test_ambiguous_defaults.b
    args:
      a: {equals: 2}
      b: {one_of: ["2"]}

  - skip: exists to have a different derivative for each dispatch key
    name: "_test_autograd_multiple_dispatch*"
  - skip: needs tensors that require grad
    name: [_backward, retain_grad]
  - skip: needs an open forward-mode AD level, which is process-wide state
    name: _make_dual
  - skip: runs only on inference tensors under inference mode
    name: [_fw_primal_copy, _make_dual_copy]
  - skip: returns a batched tensor, whose elements can be read only inside vmap
    name: _add_batch_dim
  - skip: needs a distributed autograd context
    name: get_gradients
  - skip: needs an accelerator to pin memory for
    name: [pin_memory, _pin_memory]
  - skip: writes to the standard output
    name: _print
