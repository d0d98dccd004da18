# Ragged data: nested tensors, jagged values with offsets, and packed sequences.
format: 1
families:
  nested_masked:
    vars:
      lengths: "[randint(min(steps, 1), steps) for row in range(n)]"
    args:
      t: {shape: [n, steps, features]}
      mask:
        shape: [n, steps]
        dtype: [bool]
        equals: "[[j < length for j in range(steps)] for length in lengths]"
  nested_jagged:
    vars:
      rows: new_size()
      lengths: "[randint(0, steps) for row in range(rows)]"
      steps: new_size()
      inner: {rank: [0, 2]}
    args:
      offsets: {length: 1, shape: [rows + 1], dtype: [int64], value: "[0, ...cumsum(lengths)]"}
  nested_packed:
    vars:
      steps: "max(new_size(), 1)"
      n: new_size()
      inner: {rank: [0, 2]}
      sorted_lengths: "reversed(sorted([randint(1, steps) for row in range(n)]))"
      padded: "[...([n, steps] if batch_first else [steps, n]), ...inner]"

ops:
  - name: _nested_tensor_from_tensor_list
    vars:
      depth: {draw: [0, 3]}
    args:
      list: {length: [1, 3], rank: depth}
      dtype: {dtype: all}
  - name: [_nested_tensor_from_mask, _nested_tensor_from_mask_left_aligned]
    like: nested_masked
  - name: _nested_from_padded
    vars:
      n: new_size()
      steps: new_size()
      heads: new_size()
      features: new_size()
    args:
      padded: {shape: "[n, heads, steps, features] if fuse_transform_0213 else [n, steps, heads * features]"}
      cpu_nested_shape_example:
        on_cpu: true
        shape: [n, 2]
        dtype: [int64]
        value: "[[randint(min(steps, 1), steps), heads * features] for row in range(n)]"
  - name: _nested_compute_contiguous_strides_offsets
    dtypes: [int64]
    args:
      nested_size: {shape: [n, depth], draw: [0, 4], on_cpu: true}
  - name: [_nested_view_from_buffer, _nested_view_from_buffer_copy]
    addresses_storage: true
    vars:
      n: new_size()
      width: new_size()
      lengths: "[randint(1, 3) for row in range(n)]"
    args:
      self: {shape: ["sum(lengths) * width"]}
      nested_size:
        {shape: [n, 2], dtype: [int64], on_cpu: true, value: "[[length, width] for length in lengths]"}
      nested_strides: {shape: [n, 2], dtype: [int64], on_cpu: true, value: [width, 1]}
      offsets:
        shape: [n]
        dtype: [int64]
        on_cpu: true
        value: "[start * width for start in [0, ...cumsum(lengths)]]"

  - name: _jagged_to_padded_dense_forward
    like: nested_jagged
    dtypes: ordered
    args:
      values: {shape: [sum(lengths), ...inner]}
      max_lengths: {length: 1, min: 0, draw: [0, steps + 1]}
  - name: _padded_dense_to_jagged_forward
    like: nested_jagged
    args:
      dense: {shape: [rows, steps, ...inner]}
      total_L: {equals: sum(lengths), present: "choice(False, True)"}

  - name: _pack_padded_sequence
    like: nested_packed
    args:
      input: {shape: padded}
      lengths: {shape: [n], dtype: [int64], value: sorted_lengths, range: [1, steps], on_cpu: true}
  - name: _pack_padded_sequence_backward
    like: nested_packed
    args:
      grad: {shape: [sum(sorted_lengths), ...inner]}
      input_size: {equals: padded}
      batch_sizes:
        on_cpu: true
        dtype: [int64]
        equals: "[len([x for x in sorted_lengths if x > step]) for step in range(max([0, ...sorted_lengths]))]"

  - skip: needs nested tensors
    name:
      ["_nested_get_*", _nested_from_padded_and_nested_example, _nested_from_padded_tensor,
       _nested_select_backward, _nested_sum_backward, _nested_tensor_softmax_with_shape,
       _nested_tensor_size, _nested_tensor_storage_offsets, _nested_tensor_strides,
       _nested_view_from_jagged, _nested_view_from_jagged_copy,
       nested_to_padded_tensor, to_padded_tensor]
  - skip: needs a nested out= tensor
    name:
      [_nested_tensor_from_tensor_list.out, _nested_tensor_from_mask.out, _nested_from_padded.out,
       _nested_view_from_buffer_copy.out]
