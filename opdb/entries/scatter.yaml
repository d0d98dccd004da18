# Gathers, scatters, and the ops that write a tensor into a view of a copy.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  # `index` may be smaller than `self` in each other dimension, and `src` larger than `index`.
  scatter_elements:
    vars:
      limit: "size(self, dim)"
      count: new_size()
      index_shape: "replace([choice(n, n, randint(min(n, 1), n)) for n in shape(self)], dim, count)"
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}
      index: {shape: index_shape, dtype: [int64, int32], range: [0, limit - 1]}
      src: {shape: "[n + choice(0, 0, 0, 1) for n in index_shape]"}

ops:
  - name: [gather, scatter.value]
    like: scatter_elements

  - name: scatter_add
    like: scatter_elements
    sums: true

  - name: gather_backward
    sums: true
    like: scatter_elements
    args:
      grad: {shape: index_shape}
      # True makes the result a sparse tensor.
      sparse_grad: false

  - name: scatter.src
    like: scatter_elements
    vars:
      count: "min(new_size(), limit)"
      order: "shuffle(range(limit))"
      stride: "prod(index_shape[wrap(dim, self) + 1:])"
    args:
      # Which of two writes to one element wins is undefined, so each line along `dim` is a
      # different stretch of one permutation.
      index:
        value: "[order[(k // stride + k % stride) % limit] for k in range(prod(index_shape))]"
        range: [0, limit - 1]

  - name: [scatter.reduce, scatter.value_reduce]
    sums: true
    like: scatter_elements
    args:
      reduce: {one_of: [add, multiply]}

  - name: scatter_reduce
    sums: true
    like: scatter_elements
    args:
      reduce: {one_of: [sum, prod, mean, amax, amin]}

  - name: select_scatter
    promotes: true
    args:
      self: {rank: [1, 4]}
      index: {range: ["-size(self, dim)", "size(self, dim) - 1"]}
      src: {shape: "remove(shape(self), dim)"}

  - name: slice_scatter
    promotes: true
    vars:
      n: "size(self, dim)"
      first: "0 if start == None else min(max(start + n if start < 0 else start, 0), n)"
      last: "n if end == None else min(max(end + n if end < 0 else end, first), n)"
    args:
      self: {rank: [1, 4]}
      start: {draw: [-n - 1, n]}
      end: {draw: [-n, n + 2]}
      step: {min: 1, draw: [1, 3]}
      src: {shape: "replace(shape(self), dim, (last - first + step - 1) // step)"}

  - name: diagonal_scatter
    promotes: true
    vars:
      length: "max(min(size(self, dim1) + min(offset, 0), size(self, dim2) - max(offset, 0)), 0)"
    args:
      self: {rank: [2, 4]}
      offset: {draw: [-2, 2]}
      dim2: {equals: "choice(remove(range(rank(self)), dim1)) - choice(0, rank(self))"}
      src: {shape: "[...remove(shape(self), [dim1, dim2]), length]"}

  - name: as_strided_scatter
    addresses_storage: true
    promotes: true
    vars:
      step: "choice(1, 1, 2)"
      count: "randint(min(numel(self), 1), (numel(self) + step - 1) // step)"
      extents: "factors(count, choice(1, 2, 2, 3, 0))"
      span: "max((prod(extents) - 1) * step + 1, 0)"
    args:
      self: {shape: [...sizes]}
      src: {shape: extents}
      size: {equals: extents}
      # Rows first or columns first, so that no element is written twice.
      stride:
        length: len(extents)
        value: >-
          [step * n for n in choice(strides(extents), reversed(strides(reversed(extents))))]
      storage_offset: {range: [0, numel(self) - span]}
