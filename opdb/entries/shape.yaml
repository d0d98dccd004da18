# Ops that join, repeat, reorder or mask the elements of tensors into a new one.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  # The tensors agree in all sizes but that of `axis`, and those with no such axis in all.
  shape_joined:
    promotes: true
    vars:
      base: {rank: [0, 4]}
    args:
      tensors:
        length: [1, 3]
        shape: "replace(base, axis, new_size()) if axis < len(base) else base"

  # Each of `span` numbers occurs equally often among the `given` repeats, so their sum is known.
  shape_repeats:
    vars:
      counts: "[choice(1, 2, 0, 3) for k in range(given)]"
      total: sum(counts)
    args:
      repeats: {value: counts, min: 0}
      output_size: {present: "choice(False, True)"}

ops:
  # A tensor of shape [0] may stand beside tensors of any shape.
  - name: [cat, concat, concatenate]
    promotes: true
    vars:
      base: {rank: [1, 4]}
      placeholder: "choice(-1, -1, -1, -1, -1, -1, -1, -1, 0, 1) if count > 1 else -1"
      count: {range: [1, 4]}
    args:
      tensors:
        length: count
        shape: "[0] if i == placeholder else replace(base, dim, new_size())"
      dim: {dim_of: base}

  - name: [stack, _stack]
    promotes: true
    vars:
      base: {rank: [0, 4]}
    args:
      tensors: {length: [1, 3], shape: base}
      dim: {dim_of: len(base) + 1}

  - name: hstack
    like: shape_joined
    vars:
      axis: "1 if len(base) > 1 else 0"

  - name: [vstack, row_stack]
    like: shape_joined
    vars:
      axis: "0 if len(base) > 1 else 1"

  - name: dstack
    like: shape_joined
    vars:
      axis: 2

  - name: column_stack
    promotes: true
    vars:
      base: {rank: [0, 3]}
    args:
      tensors:
        length: [1, 3]
        shape: "base[:1] if len(base) < 2 or (len(base) == 2 and choice(False, True))
          else replace(base, 1, new_size())"

  - name: _chunk_cat
    vars:
      base: {rank: [1, 3]}
    args:
      tensors:
        length: [1, 3]
        shape: "[...base[:wrap(dim, base)], ...new_shape(1, 2)] if dim >= 0
          else [...base[:dim], ...new_shape(-dim, -dim)]"
      dim: {dim_of: base}
      num_chunks: {min: 1, draw: [1, 4]}

  - name: block_diag
    promotes: true
    args:
      tensors: {length: [0, 3], rank: [0, 2]}

  - name: cartesian_prod
    args:
      tensors: {length: [1, 3], rank: 1}

  - name: meshgrid
    args:
      tensors: {length: [1, 3], rank: [0, 1]}
      indexing: {one_of: [ij, xy]}

  - name: combinations
    args:
      self: {shape: [n]}
      r: {min: 0, draw: [0, "3 if n < 9 else 2"]}

  - name: flatten_dense_tensors
    promotes: true
    args:
      tensors: {length: [1, 3], rank: [0, 3]}

  - name: unflatten_dense_tensors
    promotes: true
    args:
      flat: {shape: ["sum([numel(t) for t in tensors])"]}
      tensors: {length: [1, 3], rank: [0, 3]}

  - name: flip
    args:
      self: {shape: [...sizes]}
      dims: {dim_of: self, length: [0, "max(rank(self), 1)"]}

  - name: fliplr
    args:
      self: {rank: [2, 4]}

  - name: flipud
    args:
      self: {rank: [1, 4]}

  # Without dims, it rolls the flattened tensor.
  - name: roll
    args:
      self: {shape: [...sizes]}
      shifts: {length: "max(len(dims), 1)", draw: [-6, 6]}
      dims: {dim_of: self, length: [0, rank(self)]}

  - name: rot90
    args:
      self: {rank: [2, 4]}
      k: {draw: [-5, 5]}
      dims: {dim_of: self, length: 2}

  - name: repeat
    args:
      self: {rank: [0, 4]}
      repeats: {length: [rank(self), "max(rank(self), 3)"], min: 0, draw: [fewest, 2 + (i == 0)]}
    vars:
      fewest: {one_of: [1, 1, 1, 0]}

  - name: tile
    args:
      self: {rank: [0, 4]}
      dims: {length: [0, 4], min: 0, draw: [fewest, 2 + (i == 0)]}
    vars:
      fewest: {one_of: [1, 1, 1, 0]}

  - name: repeat_interleave.Tensor
    like: shape_repeats
    dtypes: [int64, int32]
    vars:
      given: new_size()
    args:
      repeats: {shape: [given]}
      output_size: {equals: total}

  - name: repeat_interleave.self_Tensor
    like: shape_repeats
    vars:
      count: "numel(self) if dim == None else size(self, dim)"
      given: "choice(count, count, 1)"
    args:
      self: {rank: [0, 3]}
      repeats: {dtype: [int64, int32], shape: "choice([1], []) if given == 1 else [given]"}
      dim: {dim_of: self, present: "rank(self) > 0 and choice(True, True, False)"}
      output_size: {equals: "total * (count if given == 1 else 1)"}

  - name: repeat_interleave.self_int
    args:
      self: {rank: [0, 4]}
      repeats: {min: 0, draw: [0, 3]}
      dim: {dim_of: self, present: "rank(self) > 0 and choice(True, True, False)"}
      output_size:
        present: "choice(False, True)"
        equals: "repeats * (numel(self) if dim == None else size(self, dim))"

  - name: [tril, triu]
    args:
      self: {shape: [...batch, rows, columns]}
      diagonal: {draw: [-5, 5]}

  - name: diag
    args:
      self: {rank: [1, 2]}
      diagonal: {draw: [-4, 4]}

  - name: diagflat
    args:
      self: {rank: [0, 2]}
      offset: {draw: [-3, 3]}

  - name: diag_embed
    vars:
      dims: rank(self) + 1
    args:
      self: {rank: [1, 3]}
      offset: {draw: [-3, 3]}
      dim1: {dim_of: dims}
      dim2: {equals: "(dim1 + randint(1, dims - 1)) % dims - choice(dims, 0)"}
