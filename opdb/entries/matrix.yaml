# Products of vectors, matrices and tensors.
format: 1
sums: true
python: [torch.*, torch.Tensor.*, torch.linalg.*, torch.nn.functional.*]
families:
  matrix_addmm:
    dtypes: numeric
    args:
      mat1: {shape: [n, k]}
      mat2: {shape: [k, m]}
      self: {broadcasts_to: [n, m]}

  matrix_batches:
    dtypes: numeric
    args:
      batch1: {shape: [b, n, k]}
      batch2: {shape: [b, k, m]}

  matrix_chain:
    dtypes: numeric
    vars:
      sizes: "[new_size() for j in range(6)]"

  matrix_dynamic_4bit:
    dtypes: [float32]
    vars:
      depth: "choice(2 * new_size(), 32, 64)"
      width: new_size()
      weights: {shape: [width, depth // 2], dtype: uint8, draw: [0, 255]}
      scales_zeros: {shape: [width, depth // block]}
      block: "choice(depth, 32) if depth % 32 == 0 and depth > 0 else max(depth, 1)"
    args:
      block_size: {equals: block}
      in_features: {equals: depth}
      out_features: {equals: width}

ops:
  - name: [dot, vdot]
    dtypes: numeric
    args:
      self: {shape: [n]}
      tensor: {shape: [n]}
      other: {shape: [n]}

  - name: [outer, ger]
    promotes: true
    args:
      self: {shape: [n]}
      vec2: {shape: [m]}

  - name: mv
    dtypes: numeric
    args:
      self: {shape: [n, k]}
      vec: {shape: [k]}

  - name: mm
    dtypes: numeric
    args:
      self: {shape: [n, k]}
      mat2: {shape: [k, m]}

  - name: bmm
    dtypes: numeric
    args:
      self: {shape: [b, n, k]}
      mat2: {shape: [b, k, m]}

  - name: [matmul, linalg_matmul]
    dtypes: numeric
    vars:
      batch: "new_shape(1, 2)"
      k: new_size()
      left_kind: {one_of: [matrix, batch, batch, vector]}
      right_kind: {one_of: [matrix, batch, batch, vector]}
    args:
      self:
        shape: >-
          [k] if left_kind == 'vector' else
          (broadcastable(batch) if left_kind == 'batch' else []) + [new_size(), k]
      other:
        shape: >-
          [k] if right_kind == 'vector' else
          (broadcastable(batch) if right_kind == 'batch' else []) + [k, new_size()]

  - name: addr
    promotes: true
    args:
      vec1: {shape: [n]}
      vec2: {shape: [m]}
      self: {broadcasts_to: [n, m]}

  - name: addmv
    dtypes: numeric
    args:
      mat: {shape: [n, k]}
      vec: {shape: [k]}
      self: {broadcasts_to: [n]}

  - name: addmm
    like: matrix_addmm

  - name: _addmm_activation
    like: matrix_addmm
    dtypes: real

  - name: addbmm
    like: matrix_batches
    args:
      self: {broadcasts_to: [n, m]}

  - name: baddbmm
    like: matrix_batches
    args:
      self: {broadcasts_to: [b, n, m]}

  - name: [mm.dtype, mm.dtype_out, bmm.dtype, bmm.dtype_out, addmm.dtype, addmm.dtype_out,
           baddbmm.dtype, baddbmm.dtype_out]
    only_on: cuda

  - name: linalg_multi_dot
    like: matrix_chain
    args:
      tensors:
        shape: "[sizes[1]] if i == 0 and starts_flat else [sizes[i]] if i == count - 1 and ends_flat else sizes[i:i + 2]"
        length: count
    vars:
      count: {range: [2, 5]}
      starts_flat: {one_of: [false, false, true]}
      ends_flat: {one_of: [false, false, true]}

  - name: chain_matmul
    like: matrix_chain
    args:
      matrices: {length: [1, 5], shape: ["sizes[i]", "sizes[i + 1]"]}

  - name: inner
    dtypes: numeric
    args:
      self: {rank: [0, 3]}
      other: {shape: "[] if choice(0, 0, 0, 0, 0, 0, 0, 1) else new_shape(1, 3)[1:] + shape(self)[-1:]"}

  - name: kron
    promotes: true
    args:
      self: {rank: [0, 3]}
      other: {rank: [0, 3]}

  - name: tensordot
    dtypes: numeric
    vars:
      # The contracted sizes, then the free ones, and the dimension of `other` that each becomes.
      sizes: "[size(self, d) for d in dims_self] + new_shape(1, 3)[1:]"
      places: shuffle(range(len(sizes)))
    args:
      self: {rank: [0, 3]}
      dims_self: {dim_of: self, length: [0, rank(self)]}
      other: {shape: "[[sizes[j] for j in range(len(sizes)) if places[j] == d][0] for d in range(len(sizes))]"}
      dims_other: {equals: "[d - choice(0, 0, len(sizes)) for d in places[:len(dims_self)]]"}

  - name: einsum
    dtypes: numeric
    vars:
      a: new_size()
      b: new_size()
      c: new_size()
      d: new_size()
      batch: "new_shape(1, 3)[1:]"
      # An equation, then the shapes of its operands.
      forms:
        value:
          - ["'ab,bc->ac'", [a, b], [b, c]]
          - ["'ab,cb'", [a, b], [c, b]]
          - ["'ab,bc->ca'", [a, 1], [b, c]]
          - ["'a,a'", [a], [a]]
          - ["'a,b->ab'", [a], [b]]
          - ["'ab,ab->ab'", [a, b], [a, b]]
          - ["',ab->b'", [], [a, b]]
          - ["'ab->ab'", [a, b]]
          - ["'ba'", [a, b]]
          - ["'abc->b'", [a, b, c]]
          - ["'aa'", [a, a]]
          - ["'aba->ab'", [a, b, a]]
          - ["'...aa->...a'", "batch + [a, a]"]
          - ["'a...->...'", "[a] + batch"]
          - ["'dab,dbc->dac'", [d, a, b], [d, b, c]]
          - ["'abc,cbD->Da'", [a, b, c], [c, b, d]]
          - ["'...ab, ...bc -> ...ac'", "broadcastable(batch) + [a, b]", "broadcastable(batch) + [b, c]"]
          - ["'ab,bc,cd->ad'", [a, b], [b, c], [c, d]]
          - ["'ab,cbd,ad->ac'", [a, b], [c, b, d], [a, d]]
      form: choice(forms)
    args:
      equation: "form[0]"
      tensors: {length: len(form) - 1, shape: "form[i + 1]"}
      path:
        present: "len(form) > 2 and choice(False, True)"
        equals: "[0, 1] if len(form) == 3 else shuffle([0, 1, 2])[:2] + [0, 1]"

  - name: linalg_vecdot
    dtypes: inexact
    vars:
      sizes: {rank: [1, 4]}
    args:
      x: {broadcasts_to: sizes}
      y: {broadcasts_to: sizes}
      dim: {dim_of: "max(rank(x), rank(y))"}

  - name: linalg_cross
    dtypes: numeric
    vars:
      sizes: {rank: [1, 4]}
    args:
      dim: {dim_of: sizes}
      self: {shape: "replace([choice(s, s, s, 1) for s in sizes], dim, 3)"}
      other: {shape: "replace([choice(s, s, s, 1) for s in sizes], dim, 3)"}

  - name: cross
    dtypes: numeric
    vars:
      sizes: {rank: [1, 4]}
      along: "randint(0, len(sizes) - 1) if dim == None else dim"
    args:
      dim: {dim_of: sizes}
      self: {shape: "replace(sizes, along, 3)"}
      other: {shape: "replace([s if dim == None else choice(s, s, s, 1) for s in sizes], along, 3)"}

  - name: linear
    dtypes: numeric
    args:
      input: {shape: [...batch, k]}
      weight: {shape: "[k] if flat_weight else [m, k]"}
      bias: {present: "not flat_weight and choice(True, True, False)", broadcasts_to: [m]}
    vars:
      flat_weight: "choice(False, False, False, False, False, True)"

  - name: [linear_backward, matmul_backward]
    skip: needs nested tensors

  - name: bilinear
    dtypes: numeric
    args:
      input1: {shape: [...batch, n]}
      input2: {shape: [...batch, k]}
      weight: {shape: [m, n, k]}
      bias: {shape: [m]}

  - name: _trilinear
    dtypes: numeric
    vars:
      sizes: {rank: [2, 4]}
    args:
      expand1: {dim_of: sizes, length: [0, len(sizes) - 1]}
      expand2: {dim_of: sizes, length: [0, len(sizes) - 1]}
      # Some operand must have each dimension.
      expand3: >-
        [d for d in range(len(sizes))
         if not (d in wrap(expand1, sizes) and d in wrap(expand2, sizes)) and choice(False, True)]
      i1: {shape: "remove(sizes, expand1)"}
      i2: {shape: "remove(sizes, expand2)"}
      i3: {shape: "remove(sizes, expand3)"}
      sumdim: {dim_of: sizes, length: [0, len(sizes)]}
      unroll_dim: {range: [0, len(sizes) - 1]}

  - name: _compute_linear_combination
    dtypes: numeric
    args:
      input: {shape: [n, ...rest]}
      coefficients: {shape: [m, n], dtype: real(dtype())}

  - name: _int_mm
    dtypes: [int8, uint8]
    args:
      self: {shape: [n, k], draw: [-128, 127]}
      mat2: {shape: [k, m], dtype: int8, draw: [-128, 127]}

  - name: _grouped_mm
    dtypes: [float32, float16, bfloat16]
    vars:
      groups: new_size()
      n: new_size()
      # Rows must be a multiple of 16 bytes apart.
      k: "8 * choice(1, 2)"
      m: 8
      # The dimension that `offs` cuts into groups. It is cut to its end, as the rest is left unwritten.
      cut: {one_of: [nothing, rows, columns, depth]}
      extent: "n if cut == 'rows' else m if cut == 'columns' else k"
    args:
      self: {shape: "[n, k] if cut in ['rows', 'depth'] else [groups, n, k]"}
      mat2: {shape: "[k, m] if cut in ['columns', 'depth'] else [groups, k, m]"}
      offs:
        present: cut != 'nothing'
        shape: [groups]
        dtype: int32
        value: "cumsum(partition(extent, groups))"
      bias: {present: false}
      out_dtype: {dtype: dtype()}

  - name: [_scaled_mm, _scaled_mm_v2]
    skip: needs float8 tensors

  - name: _weight_int8pack_mm
    dtypes: [float32, float16, bfloat16]
    args:
      self: {shape: [n, k]}
      mat2: {shape: [m, k], dtype: int8}
      scales: {shape: [m]}
    vars:
      k: "new_size() * choice(16, 1)"

  - name: _convert_weight_to_int4pack_for_cpu
    dtypes: [int32]
    args:
      self: {shape: ["16 * choice(1, 2)", 2 * new_size()], draw: [0, 15]}
      innerKTiles: "choice(2, 1, 4, 8)"

  - name: _weight_int4pack_mm_for_cpu
    dtypes: [float32, float16, bfloat16]
    vars:
      groups: "choice(1, 2)"
      m: "16 * choice(1, 2)"
    args:
      qGroupSize: {one_of: [32, 64, 128, 256]}
      self: {shape: [n, groups * qGroupSize]}
      mat2: {shape: [m, groups * qGroupSize // 2], dtype: uint8, draw: [0, 255]}
      qScaleAndZeros: {shape: [groups, m, 2]}

  - name: _dyn_quant_pack_4bit_weight
    like: matrix_dynamic_4bit
    args:
      bias: {shape: [width]}

  - name: _dyn_quant_matmul_4bit
    like: matrix_dynamic_4bit
    forward: _dyn_quant_pack_4bit_weight
    vars:
      bias: {shape: [width], present: "choice(True, False)"}
    args:
      inp: {shape: [n, depth]}
      packed_weights: {result: 0}

  - name: [_convert_weight_to_int4pack, _weight_int4pack_mm, _weight_int4pack_mm_with_scales_and_zeros,
           _mixed_dtypes_linear, _scaled_grouped_mm, _scaled_grouped_mm_v2]
    only_on: cuda

  - name: trace
    dtypes: numeric
    args:
      self: {shape: [n, m]}

  - name: trace_backward
    args:
      grad: {shape: []}
      sizes: {rank: 2}

  - name: matrix_H
    args:
      self: {shape: [n, m]}

  - name: vander
    args:
      x: {shape: [n]}
      N: {min: 0, draw: [0, 5]}

  - name: linalg_vander
    dtypes: [lapack, integer]
    args:
      x: {rank: [0, 3]}
      N: {present: "size(x, -1) < 2 or choice(True, False)", min: 2, draw: [2, 5]}

  - name: corrcoef
    dtypes: numeric
    args:
      self: {rank: [0, 2]}

  - name: cov
    dtypes: numeric
    args:
      self: {rank: [0, 2]}
      correction: {draw: [-1, 3]}
      fweights: {shape: ["size(self, -1)"], dtype: integer, min: 0, draw: [1, 4]}
      aweights: {shape: ["size(self, -1)"], dtype: "real(dtype()) if is_floating(real(dtype())) else float32", min: 0, draw: [0.25, 3]}
