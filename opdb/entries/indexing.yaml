# Reading and writing by index tensors and masks.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  # `self[indices]`. Item `lead` is always given, and is a mask over `mask_rank` dimensions unless
  # that is 0. The other items are None or positions, and all broadcast to `common`.
  indexing_advanced:
    vars:
      mask_rank: "min(choice(0, 0, 0, 0, 1, 1, 2, 4), rank(self))"
      extra: "max(mask_rank - 1, 0)"
      count: "randint(1, rank(self) - extra)"
      lead: "randint(0, count - 1)"
      given: "[k for k in range(count) if k == lead or choice(True, True, False)]"
      axes: "[k + extra if k > lead else k for k in range(count)]"
      limits: "[size(self, axis) for axis in axes]"
      mask_shape: "shape(self)[lead:lead + mask_rank]"
      # How many elements a drawn mask selects is unknown, and only 1 broadcasts with any number.
      common: "[...new_shape(0, 1), 1] if mask_rank else new_shape(0, 2)"
      index_shapes: "[broadcastable(common) for k in range(count)]"
      index_dtype: "choice(int64, int64, int32)"
      covered: "[...[axes[k] for k in given], ...range(lead, lead + mask_rank)]"
      rest: "remove(shape(self), covered)"
      # The indexed dimensions move to the front unless they are adjacent.
      at: "min(covered) if max(covered) - min(covered) + 1 == rank(self) - len(rest) else 0"
      selection: "[...rest[:at], ...common, ...rest[at:]]"
    args:
      self: {rank: [1, 4]}
      indices:
        length: count
        present: i in given
        shape: "mask_shape if mask_rank and i == lead else index_shapes[i]"
        dtype: "choice(bool, bool, bool, uint8) if mask_rank and i == lead else index_dtype"
        range: ["0 if mask_rank and i == lead else -limits[i]", "1 if mask_rank and i == lead else limits[i] - 1"]

  # `self[indices] = values`. Without `accumulate` no element is named twice: either item `lead`
  # has the whole shape and no repeats, or each item varies along an axis of its own (`outer`).
  indexing_put:
    like: indexing_advanced
    vars:
      outer: "not mask_rank and len(given) > 1 and choice(False, False, True)"
      # `distinct` sets every other element of a mask, so an even count selects exactly half.
      selected: "1 if prod(mask_shape) % 2 else prod(mask_shape) // 2"
      lengths: "[new_size() if accumulate else min(new_size(), limit) for limit in limits]"
      common: >-
        [selected] if mask_rank else [lengths[k] for k in given] if outer
        else new_shape(0, 2) if accumulate else factors(lengths[lead], choice(1, 1, 2, 0))
      index_shapes: >-
        [[lengths[k], ...[1 for later in given if later > k]] if outer
        else common if k == lead else broadcastable(common) for k in range(count)]
    args:
      indices:
        range: ["0 if mask_rank and i == lead else -limits[i]", "1 if mask_rank and i == lead else limits[i] - 1"]
        values: distinct
      values: {broadcasts_to: selection}

  # Whole slices of `self` along `dim`, named by a vector or a 0-dim tensor.
  indexing_slices:
    vars:
      limit: "size(self, dim)"
      count: "new_size() if rank(self) else 1"
      slices: "replace(shape(self), dim, count)"
      index_shape: "[] if count == 1 and choice(False, True) else [count]"
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}
      index: {shape: index_shape, dtype: [int64, int32], range: [0, limit - 1]}
      source: {shape: slices}

  indexing_masked:
    args:
      self: {broadcasts_to: [...sizes]}
      mask: {broadcasts_to: [...sizes], dtype: bool}

  # Unbounded draws are rarely zero.
  indexing_with_zeros:
    vars:
      self_sparse: {shape: [...sizes], value: "[choice(0, 0, 1, 2) for k in range(7)]"}
      self_dense: {shape: [...sizes]}
    args:
      self: {shape: [...sizes], value: "choice(self_dense, self_sparse)"}

ops:
  - name: index.Tensor
    like: indexing_advanced

  - name: _unsafe_index.Tensor
    like: indexing_advanced
    vars:
      mask_rank: 0
    args:
      indices: {unchecked: true}

  - name: _unsafe_masked_index
    like: indexing_advanced
    vars:
      mask_rank: 0
      index_shapes: "[common if k == lead else broadcastable(common) for k in range(count)]"
    args:
      indices: {unchecked: true}
      mask: {broadcasts_to: selection, dtype: bool}

  - name: [index_put, _index_put_impl]
    like: indexing_put

  - name: _unsafe_index_put
    like: indexing_put
    args:
      indices: {unchecked: true}

  - name: _unsafe_masked_index_put_accumulate
    like: indexing_put
    vars:
      mask_rank: 0
      accumulate: true
    args:
      indices: {unchecked: true}
      mask: {broadcasts_to: selection, dtype: bool}

  - name: [index_select, index_add]
    like: indexing_slices

  - name: index_select_backward
    like: indexing_slices
    vars:
      self: {shape: [...sizes]}
    args:
      self_sizes: {equals: shape(self)}
      grad: {shape: slices}

  - name: index_reduce
    like: indexing_slices
    dtypes: real
    args:
      reduce: {one_of: [prod, mean, amax, amin]}

  - name: index_copy
    like: indexing_slices
    vars:
      count: "min(new_size(), limit)"
    args:
      index: {dtype: int64, range: [0, limit - 1], values: distinct}

  - name: index_fill
    like: indexing_slices
    args:
      index: {dtype: int64, range: [-limit, limit - 1]}
      value: {shape: []}

  - name: take
    args:
      self: {shape: [...sizes]}
      index: {shape: [...index_sizes], dtype: int64, range: [-numel(self), numel(self) - 1]}

  - name: put
    vars:
      limit: numel(self)
      index_shape: >-
        new_shape(0, 3) if accumulate
        else factors(min(new_size() * randint(1, 2), limit), choice(1, 2, 3, 0))
    args:
      self: {shape: [...sizes]}
      # `distinct` starts again once the range is used up, which gives `accumulate` its repeats.
      index: {shape: index_shape, dtype: int64, range: [-limit, limit - 1], values: distinct}
      source: {shape: "choice(index_shape, [prod(index_shape)])"}

  - name: take_along_dim
    vars:
      sizes: {rank: [0, 4]}
    args:
      dim: {dim_of: sizes}
      self: {shape: "sizes if dim == None else replace([choice(n, n, n, 1) for n in sizes], dim, size(sizes, dim))"}
      indices:
        shape: "new_shape(0, 3) if dim == None else replace([choice(n, n, n, 1) for n in sizes], dim, new_size())"
        dtype: int64
        range: ["0 if dim == None else -size(self, dim)", "(numel(self) if dim == None else size(self, dim)) - 1"]

  - name: masked_select
    like: indexing_masked

  - name: masked_select_backward
    dtypes: inexact
    forward: {op: masked_select.default, args: {self: input}}
    args:
      input: {broadcasts_to: [...sizes]}
      mask: {broadcasts_to: [...sizes], dtype: bool}
      grad: {like_result: 0}

  - name: masked_fill
    like: indexing_masked
    args:
      value: {shape: []}

  - name: masked_scatter
    like: indexing_masked
    args:
      # As many elements as a mask that is all true needs, or more.
      source: {shape: "choice(sizes, [prod(sizes) + randint(0, 2)])"}

  - name: masked_scatter_backward
    args:
      grad_output: {shape: [...whole]}
      mask: {broadcasts_to: [...whole], dtype: bool}
      sizes: {equals: "choice(whole, [prod(whole) + randint(0, 2)])"}

  - name: [nonzero, nonzero_numpy, argwhere]
    like: indexing_with_zeros

  - name: nonzero_static
    like: indexing_with_zeros
    args:
      size: {min: 0, draw: [0, 8]}
