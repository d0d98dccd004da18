# Reductions, scans, norms, and numerical differences and integrals.
format: 1
sums: true
python: [torch.*, torch.Tensor.*, torch.special.*]
families:
  reduction_dim:
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}

  # An empty list means all dimensions to most ops, and none to `all` and `any`.
  reduction_dims:
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self, length: ["choice(1, 1, 0)", "max(rank(self), 1)"]}

  reduction_segments:
    dtypes: floating
    vars:
      segments: new_size()
      outer: "shape(data)[:wrap(axis, data)]"
      rows: "[partition(size(data, axis), segments) for row in range(prod(outer))]"
      starts: "[[0, ...cumsum(row)] for row in rows]"
      by_lengths: "choice(True, False)"
      index_dtype: "choice(int64, int32)"
    args:
      data: {rank: [1, 3]}
      axis: {dim_of: data}
      reduce: {one_of: [sum, mean, max, min, prod]}
      offsets:
        present: not by_lengths
        shape: [...outer, segments + 1]
        dtype: index_dtype
        value: starts
      lengths:
        present: by_lengths
        shape: [...outer, segments]
        dtype: index_dtype
        value: rows

  reduction_gradient:
    dtypes: [inexact, int8, int16, int32, int64]
    vars:
      sizes: {rank: [1, 3]}
    args:
      self: {shape: "[n + edge_order if n else 0 for n in sizes]"}
      dim: {dim_of: self}
      edge_order: {range: [1, 2]}

ops:
  - name: [sum, prod]
    like: reduction_dims
    promotes: true

  - name: nansum
    like: reduction_dims
    dtypes: ordered
    promotes: true

  - name: mean
    like: reduction_dims
    dtypes: inexact
    args:
      dtype: {dtype: inexact}

  - name: nanmean
    like: reduction_dims
    dtypes: floating
    args:
      dtype: {dtype: floating}

  - name: [all, any, count_nonzero]
    like: reduction_dims
    vars:
      # Unbounded draws are so rarely zero that the result would hardly vary.
      self_sparse: {shape: [...sizes], value: "[choice(0, 0, 1, 2) for k in range(7)]"}
      self_dense: {shape: [...sizes]}
    args:
      self: {shape: [...sizes], value: "choice(self_dense, self_sparse)"}

  - name: [_is_all_true, _is_any_true]
    dtypes: bool

  - name: [amax, amin]
    sums: false
    like: reduction_dims
    dtypes: ordered

  - name: [max, min, aminmax, _aminmax, cummax, cummin]
    sums: false
    like: reduction_dim
    dtypes: ordered

  - name: [max.other, min.other]
    sums: false
    like: pointwise_binary
    dtypes: ordered

  - name: [argmax, argmin]
    like: reduction_dim
    dtypes: real

  - name: [std, var, std_mean, var_mean]
    like: reduction_dims
    dtypes: inexact

  - name: [logsumexp, special_logsumexp]
    like: reduction_dim

  - name: hash_tensor
    like: reduction_dims
    dtypes: ordered
    args:
      mode: {one_of: [0]}

  - name: sum_to_size
    args:
      size: {equals: "broadcastable(shape(self))"}

  - name: value_selecting_reduction_backward
    dtypes: inexact
    vars:
      reduced: "replace(sizes, dim, 1) if keepdim else remove(sizes, dim)"
    args:
      sizes: {rank: [0, 4]}
      dim: {dim_of: sizes}
      grad: {shape: reduced}
      indices: {shape: reduced, dtype: int64, range: [0, "size(sizes, dim) - 1"]}

  - name: segment_reduce
    like: reduction_segments
    args:
      indices: {present: false}
      lengths: {value: rows, range: [0, "size(data, axis)"]}
      offsets: {value: starts, range: [0, "size(data, axis)"]}
      # With it, the lengths of invalid samples would be read unchecked.
      unsafe: false

  - name: _segment_reduce_backward
    like: reduction_segments
    forward: segment_reduce.default
    args:
      grad: {like_result: 0}
      output: {result: 0}
      # Only the forward op counts it from the front, and checks it.
      axis: "randint(0, rank(data) - 1)"

  # Scans.
  - name: [cumsum, cumprod]
    like: reduction_dim
    promotes: true

  - name: [cumsum_, cumprod_]
    like: reduction_dim
    dtypes: numeric

  - name: [logcumsumexp, _logcumsumexp]
    like: reduction_dim
    dtypes: inexact

  - name: [_cummax_helper, _cummin_helper]
    gradient: none
    sums: false
    dtypes: ordered
    args:
      self: {rank: [1, 4]}
      values: {shape: self}
      indices: {shape: self, dtype: int64}
      # The caller has already counted it from the front.
      dim: {range: [0, rank(self) - 1]}

  - name: cummaxmin_backward
    dtypes: floating
    forward: {op: cummax.default, args: {self: input}}
    args:
      input: {shape: [...sizes]}
      dim: {dim_of: input}
      grad: {like_result: 0}
      indices: {result: 1}

  - name: cumprod_backward
    dtypes: inexact
    forward: {op: cumprod.default, args: {self: input}}
    args:
      input: {shape: [...sizes]}
      dim: {dim_of: input}
      grad: {like_result: 0}
      output: {result: 0}

  # Norms.
  - name: norm
    like: reduction_dims
    dtypes: inexact
    args:
      dtype: {dtype: "choice(dtype(), complex128 if is_complex(dtype()) else float64)"}

  - name: frobenius_norm
    like: reduction_dim
    dtypes: inexact
    args:
      dim: {length: [1, 2]}

  - name: dist
    like: pointwise_binary
    dtypes: inexact

  - name: renorm
    dtypes: inexact
    args:
      self: {rank: [2, 4]}
      p: {above: 0}
      maxnorm: {min: 0}

  # Comparisons with one answer. Independent operands would nearly always give False.
  - name: equal
    promotes: true
    vars:
      items: "[randint(0, 9) for k in range(5)]"
      self_alike: {shape: [...sizes], value: items}
      other_alike: {shape: [...sizes], value: items}
      self_unrelated: {shape: [...sizes]}
      other_unrelated: {shape: [...sizes]}
      alike: "choice(False, True)"
    args:
      self: {shape: [...sizes], value: "self_alike if alike else self_unrelated"}
      other: {shape: [...sizes], value: "other_alike if alike else other_unrelated"}

  - name: allclose
    args:
      self: {broadcasts_to: [...sizes]}
      other: {broadcasts_to: [...sizes]}
      rtol: {min: 0}
      atol: {min: 0}

  - name: is_nonzero
    args:
      self: {shape: "[1] * randint(0, 3)"}

  # Differences and integrals.
  - name: diff
    sums: false
    promotes: true
    args:
      self: {rank: [1, 4]}
      n: {min: 0, draw: [0, 3]}
      prepend: {shape: "replace(shape(self), dim, new_size())"}
      append: {shape: "replace(shape(self), dim, new_size())"}

  - name: [trapezoid, trapz, cumulative_trapezoid]
    dtypes: numeric
    promotes: true
    args:
      y: {rank: [1, 4]}
      x: {shape: "choice(shape(y), [size(y, dim)], replace([choice(n, 1) for n in shape(y)], dim, size(y, dim)))"}

  - name: [gradient.array, gradient.scalararray, gradient.scalarint]
    like: reduction_gradient

  - name: gradient.scalarrayarray
    like: reduction_gradient
    args:
      spacing: {length: len(dim)}

  - name: gradient.scalarrayint
    like: reduction_gradient
    args:
      spacing: {length: "rank(self) if dim == None else 1"}

  - name: gradient.tensorarray
    like: reduction_gradient
    promotes: true
    args:
      spacing: {length: len(dim), shape: ["size(self, dim[i])"], values: [distinct, sorted]}

  - name: gradient.tensorarrayint
    like: reduction_gradient
    promotes: true
    args:
      spacing:
        length: "rank(self) if dim == None else 1"
        shape: ["size(self, i if dim == None else dim)"]
        values: [distinct, sorted]
