# Views, with their copying and backward forms.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  view_any:
    args:
      self: {shape: [...sizes]}

  view_reshaped:
    vars:
      parts: "randint(0 if numel(self) == 1 else 1, 4)"
      target: "factors(numel(self), parts)"
      inferred: "replace(target, randint(0, parts - 1), -1)
        if parts > 0 and numel(self) > 0 and choice(False, False, True) else target"
    args:
      self: {shape: [...sizes]}

  view_diagonal:
    args:
      offset: {draw: [-4, 4]}
      dim1: {dim_of: self}
      dim2: {equals: "(dim1 + randint(1, rank(self) - 1)) % rank(self) - choice(0, rank(self))"}

  view_selected:
    args:
      dim: {dim_of: self}
      index: {range: ["-size(self, dim)", "size(self, dim) - 1"]}

  view_sliced:
    vars:
      reach: "size(self, dim) + 2"
      some_start: "choice(0, 1, randint(-reach, reach), randint(-reach, reach))"
      some_end: "choice(reach - 2, -1, randint(-reach, reach), randint(0, reach), 9223372036854775807)"
    args:
      dim: {dim_of: self}
      step: {min: 1, draw: [1, 3]}

  view_of_input_sizes:
    vars:
      self: {shape: input_sizes}
    args:
      input_sizes: {rank: [1, 4]}

  view_cut_at_indices:
    args:
      indices: {length: [0, 3], draw: [-5, 6]}

  view_cut_evenly:
    args:
      self: {shape: "replace(section, axis, size(section, axis) * sections)"}
      sections: {min: 1, draw: [1, 3]}

ops:
  - name: [alias, alias_copy, lift, lift_fresh, lift_fresh_copy, conj,
           _neg_view, _neg_view_copy, resolve_conj, resolve_neg, real, ravel,
           numpy_T, squeeze, squeeze_copy, atleast_1d, atleast_2d, atleast_3d]
    like: view_any
  - name: [detach, detach_copy]
    like: view_any
    gradient: none

  - name: [atleast_1d.Sequence, atleast_2d.Sequence, atleast_3d.Sequence]
    promotes: true
    args:
      tensors: {length: [0, 3], rank: [0, 4]}

  - name: [_conj, _conj_copy, imag, view_as_real, view_as_real_copy]
    like: view_any
    dtypes: complex

  - name: [view_as_complex, view_as_complex_copy]
    dtypes: [float16, float32, float64]
    args:
      self: {shape: [...batch, 2]}

  - name: t
    control: true
    args:
      self: {rank: [0, 2]}

  - name: [t_, t_copy]
    args:
      self: {rank: [0, 2]}

  - name: [mT, mH, adjoint]
    args:
      self: {shape: [...batch, rows, columns]}

  - name: [transpose, transpose_copy, swapdims]
    like: view_any

  - name: swapaxes
    like: view_any
    args:
      axis0: {dim_of: self}
      axis1: {dim_of: self}

  - name: [permute, permute_copy]
    like: view_any
    args:
      dims: {dim_of: self, length: rank(self)}

  - name: [movedim.int, moveaxis.int]
    like: view_any
    args:
      source: {dim_of: self}
      destination: {dim_of: self}

  - name: [movedim.intlist, moveaxis.intlist]
    like: view_any
    args:
      source: {dim_of: self, length: [0, "max(rank(self), 1)"]}
      destination: {dim_of: self, length: len(source)}

  - name: [squeeze.dims, squeeze_copy.dims]
    like: view_any
    args:
      dim: {dim_of: self, length: [0, "max(rank(self), 1)"]}

  - name: [unsqueeze, unsqueeze_copy]
    like: view_any
    args:
      dim: {dim_of: rank(self) + 1}

  - name: flatten.using_ints
    like: view_any
    vars:
      dims: "max(rank(self), 1)"
      shift: "choice(0, dims)"
    args:
      start_dim: {dim_of: self}
      end_dim: {range: ["wrap(start_dim, self) - shift", dims - 1 - shift]}

  - name: unflatten.int
    vars:
      parts: "factors(size(self, dim), randint(1, 3))"
    args:
      self: {rank: [1, 3]}
      sizes:
        equals: "replace(parts, randint(0, len(parts) - 1), -1)
          if size(self, dim) > 0 and choice(False, False, True) else parts"

  - name: [view.default, view_copy.default, _unsafe_view, _reshape_copy]
    like: view_reshaped
    args:
      size: {equals: inferred}

  - name: reshape
    like: view_reshaped
    args:
      shape: {equals: inferred}

  - name: _reshape_from_tensor
    like: view_reshaped
    args:
      shape: {dtype: int64, shape: [parts], equals: inferred}

  - name: [view_as, reshape_as]
    like: view_reshaped
    promotes: true
    args:
      other: {shape: target}

  # These trust their caller with the bounds of the storage. `distinct` keeps `self` from being
  # expanded, which would leave it less storage than elements.
  - name: [_reshape_alias, _reshape_alias_copy]
    like: view_reshaped
    addresses_storage: true
    args:
      self: {values: distinct, unchecked: true}
      size: target
      stride: strides(target)

  # Not to bool, since bytes other than 0 and 1 are undefined there.
  - name: [view.dtype, view_copy.dtype]
    gradient: none
    vars:
      base: {rank: [0, 4]}
      widths: "[16 if d == complex128 else 8 if d in [float64, int64, complex64]
        else 4 if d in [float32, int32] else 2 if d in [float16, bfloat16, int16] else 1
        for d in [dtype(), dtype]]"
    args:
      self:
        shape: "base if widths[0] == widths[1]
          else [...base[:-1], size(base, -1) * max(widths[1] // widths[0], 1)]"
      dtype:
        one_of: [int32, float32, float64, float16, bfloat16, complex64, complex128, uint8, int8,
                 int16, int64]

  - name: [expand, expand_copy, broadcast_to]
    vars:
      target: {rank: [0, 4]}
      added: len(target) - rank(self)
    args:
      self: {shape: "broadcastable(target)"}
      size:
        equals: "[-1 if d >= added and choice(False, False, False, True) else target[d]
          for d in range(len(target))]"

  - name: expand_as
    promotes: true
    args:
      self: {shape: "broadcastable(shape(other))"}
      other: {shape: [...sizes]}

  - name: broadcast_tensors
    promotes: true
    args:
      tensors: {length: [0, 3], broadcasts_to: [...sizes]}

  - name: [diagonal, diagonal_copy]
    like: view_diagonal
    args:
      self: {rank: [2, 4]}

  - name: diagonal_backward
    like: [view_diagonal, view_of_input_sizes]
    forward: diagonal.default
    args:
      grad_output: {like_result: 0}
      input_sizes: {rank: [2, 4]}

  - name: [select.int, select_copy.int]
    like: view_selected
    args:
      self: {rank: [1, 4]}

  - name: select_backward
    like: [view_selected, view_of_input_sizes]
    forward: select.int
    args:
      grad_output: {like_result: 0}

  - name: [slice.Tensor, slice_copy.Tensor]
    like: view_sliced
    args:
      self: {rank: [1, 4]}
      start: "choice(some_start, some_start, None)"
      end: "choice(some_end, some_end, None)"

  - name: slice_backward
    like: [view_sliced, view_of_input_sizes]
    forward: slice.Tensor
    args:
      grad_output: {like_result: 0}
      start: some_start
      end: some_end

  # The result lays the geometry of `src` over the storage of `self`, so that has to be as large.
  - name: slice_inverse
    like: view_sliced
    addresses_storage: true
    args:
      self: {rank: [1, 4]}
      src: {shape: self}
      start: "choice(None, 0, -reach)"
      end: "choice(None, reach - 2, reach)"

  - name: [narrow.default, narrow_copy]
    args:
      self: {rank: [1, 4]}
      start: {range: ["-size(self, dim)", "size(self, dim)"]}
      length: {range: [0, "-start if start < 0 else size(self, dim) - start"]}

  - name: narrow.Tensor
    vars:
      first: {range: ["-size(self, dim)", "size(self, dim)"]}
    args:
      self: {rank: [1, 4]}
      start: {shape: [], dtype: [int64, int32, int16], equals: first}
      length: {range: [0, "-first if first < 0 else size(self, dim) - first"]}

  - name: [unfold, unfold_copy]
    args:
      self: {rank: [0, 3]}
      dimension: {dim_of: self}
      size: {range: [0, "size(self, dimension)"]}
      step: {min: 1, draw: [1, 3]}

  - name: unfold_backward
    like: view_of_input_sizes
    forward: {op: unfold.default, args: {dimension: dim}}
    args:
      grad_in: {like_result: 0}
      input_sizes: {rank: [0, 3]}
      dim: {dim_of: self}
      size: {range: [0, "size(self, dim)"]}
      step: {min: 1, draw: [1, 3]}

  - name: [unbind.int, unbind_copy.int]
    args:
      self: {rank: [1, 4]}

  - name: [chunk, unsafe_chunk]
    args:
      self: {rank: [1, 4]}
      chunks: {min: 1, draw: [1, 5]}

  - name: [split.Tensor, split_copy.Tensor, unsafe_split.Tensor]
    args:
      self: {rank: [1, 4]}
      split_size: {min: "min(size(self, dim), 1)", draw: [0, "size(self, dim) + 1"]}

  - name: split.sizes
    args:
      self: {rank: [1, 4]}
      split_size: {equals: "partition(size(self, dim), randint(1, 3))"}

  - name: [split_with_sizes, split_with_sizes_copy, unsafe_split_with_sizes]
    args:
      self: {rank: [1, 4]}
      split_sizes: {equals: "partition(size(self, dim), randint(1, 3))"}

  - name: [tensor_split.sections, tensor_split.indices]
    like: view_cut_at_indices
    args:
      self: {rank: [1, 4]}
      sections: {min: 1, draw: [1, 5]}

  - name: tensor_split.tensor_indices_or_sections
    args:
      self: {rank: [1, 4]}
      tensor_indices_or_sections:
        dtype: int64
        shape: "[] if counts else [randint(0, 3)]"
        min: "1 if counts else None"
        draw: [-5, 6]
        on_cpu: true
    vars:
      counts: {one_of: [false, true]}

  - name: hsplit.array
    like: view_cut_at_indices
    args:
      self: {rank: [1, 4]}

  - name: vsplit.array
    like: view_cut_at_indices
    args:
      self: {rank: [2, 4]}

  - name: dsplit.array
    like: view_cut_at_indices
    args:
      self: {rank: [3, 4]}

  - name: hsplit.int
    like: view_cut_evenly
    vars:
      section: {rank: [1, 4]}
      axis: "min(len(section) - 1, 1)"

  - name: vsplit.int
    like: view_cut_evenly
    vars:
      section: {rank: [2, 4]}
      axis: 0

  - name: dsplit.int
    like: view_cut_evenly
    vars:
      section: {rank: [3, 4]}
      axis: 2
