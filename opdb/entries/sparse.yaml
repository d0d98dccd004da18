# Sparse layouts: ops that make them from dense tensors, and skips for those that consume them.
format: 1
sums: true
families:
  sparse_coo_parts:
    vars:
      sparse_sizes: {rank: [0, 3]}
      dense_sizes: {rank: [0, 2]}
      count: "new_size() if prod(sparse_sizes) > 0 else 0"
    args:
      indices:
        shape: ["len(sparse_sizes)", count]
        dtype: [int64]
        value: "[[randint(0, max(n - 1, 0)) for j in range(count)] for n in sparse_sizes]"
      values: {shape: [count, ...dense_sizes]}
      size: {equals: [...sparse_sizes, ...dense_sizes]}
      # The indices may repeat, which only a single one cannot.
      is_coalesced: "choice(None, False, count < 2)"
      check_pinning: "choice(None, False, True)"
      device: {present: true}

  # A line is a row or a column, whichever is compressed. Its entries are sorted and distinct.
  sparse_compressed_parts:
    addresses_storage: true  # The indices must be contiguous.
    vars:
      lines: new_size()
      width: new_size()
      counts: "[randint(0, min(width, 4)) for line in range(lines)]"
      starts: "[0, ...cumsum(counts)]"
      places: "[sorted(shuffle(range(width))[:n]) for n in counts]"
      index_dtype: "choice(int64, int32)"
      dense_sizes: {rank: [0, 2]}
      block: "[]"
    args:
      values: {shape: [...batch, sum(counts), ...block, ...dense_sizes]}
      dtype: "dtype()"
      layout: {present: false}
      # None means the CPU, wherever the parts are.
      device: {present: true}
  sparse_by_rows:
    like: sparse_compressed_parts
    args:
      crow_indices: {shape: [...batch, lines + 1], dtype: index_dtype, equals: starts}
      col_indices: {shape: [...batch, sum(counts)], dtype: index_dtype, equals: places}
      size: {equals: [...batch, "lines * prod(block[:1])", "width * prod(block[1:])", ...dense_sizes]}
  sparse_by_columns:
    like: sparse_compressed_parts
    args:
      ccol_indices: {shape: [...batch, lines + 1], dtype: index_dtype, equals: starts}
      row_indices: {shape: [...batch, sum(counts)], dtype: index_dtype, equals: places}
      size: {equals: [...batch, "width * prod(block[:1])", "lines * prod(block[1:])", ...dense_sizes]}
  sparse_blocks:
    vars:
      block: "[randint(1, 2), randint(1, 3)]"
  sparse_trusted_parts:
    args:
      indices: {unchecked: true}
      crow_indices: {unchecked: true}
      col_indices: {unchecked: true}
      ccol_indices: {unchecked: true}
      row_indices: {unchecked: true}
      values: {unchecked: true}
      size: {unchecked: true}

  sparse_from_matrices:
    vars:
      dense_sizes: "new_shape(0, 2) if choice(False, True) else []"
      batch: "new_shape(1, 2) if choice(False, False, True) else []"
    args:
      # All matrices of a batch must hold equally many elements, which zeros would upset.
      self:
        shape: [...batch, rows, columns, ...dense_sizes]
        draw: ["1 if len(batch) > 0 else -2", 2]
      dense_dim:
        present: "len(dense_sizes) > 0 or choice(False, True)"
        range: [0, rank(self) - 2]
        draw: [len(dense_sizes), len(dense_sizes)]

ops:
  - name: [to_sparse, _to_sparse]
    args:
      self: {shape: [...sizes]}
      layout: {present: false}
      blocksize: {present: false}
      dense_dim: {range: [0, "max(rank(self) - 1, 0)"]}
      sparse_dim: {range: ["min(rank(self), 1)", rank(self)]}
  - name: [to_sparse_csr, to_sparse_csc, _to_sparse_csr, _to_sparse_csc]
    like: sparse_from_matrices
  - name: [to_sparse_bsr, to_sparse_bsc, _to_sparse_bsr, _to_sparse_bsc]
    like: sparse_from_matrices
    vars:
      rows: "blocksize[0] * new_size()"
      columns: "blocksize[1] * new_size()"
    args:
      blocksize: {min: 1, draw: [1, 3]}
  - name: to_dense
    args:
      self: {shape: [...sizes]}
      dtype: {dtype: all}
  - name: to_dense_backward
    args:
      input: {shape: [...sizes]}
      grad: {shape: input}
  - name: [sparse_dim, dense_dim]
    like: pointwise_unary

  - name: sparse_coo_tensor.size
    args:
      size: {rank: [0, 4]}
  - name: [sparse_coo_tensor.indices, sparse_coo_tensor.indices_size]
    like: sparse_coo_parts
    args:
      dtype: "choice(None, dtype())"
      layout: {present: false}
  - name: _sparse_coo_tensor_unsafe
    like: [sparse_trusted_parts, sparse_coo_parts]
    args:
      dtype: "choice(None, dtype())"
      layout: {present: false}
  - name: _validate_sparse_coo_tensor_args
    like: sparse_coo_parts
    args:
      indices: {range: [0, "min([...sparse_sizes, 9]) - 1"]}

  - name: [sparse_csr_tensor, _validate_sparse_csr_tensor_args]
    like: sparse_by_rows
  - name: [sparse_csc_tensor, _validate_sparse_csc_tensor_args]
    like: sparse_by_columns
  - name: [sparse_bsr_tensor, _validate_sparse_bsr_tensor_args]
    like: [sparse_blocks, sparse_by_rows]
  - name: [sparse_bsc_tensor, _validate_sparse_bsc_tensor_args]
    like: [sparse_blocks, sparse_by_columns]
  - name: _sparse_csr_tensor_unsafe
    like: [sparse_trusted_parts, sparse_by_rows]
  - name: _sparse_csc_tensor_unsafe
    like: [sparse_trusted_parts, sparse_by_columns]
  - name: _sparse_bsr_tensor_unsafe
    like: [sparse_trusted_parts, sparse_blocks, sparse_by_rows]
  - name: _sparse_bsc_tensor_unsafe
    like: [sparse_trusted_parts, sparse_blocks, sparse_by_columns]
  - name: _validate_compressed_sparse_indices
    like: sparse_compressed_parts
    dtypes: [int64, int32]
    args:
      compressed_idx: {shape: [...batch, lines + 1], equals: starts}
      plain_idx: {shape: [...batch, sum(counts)], equals: places}
      cdim: {equals: lines}
      dim: {equals: width}
      nnz: {equals: sum(counts)}

  # The conversions trust their indices, as those of a sparse tensor that was already checked.
  - name: _convert_indices_from_coo_to_csr
    dtypes: integer
    args:
      size: {min: 0, draw: [1, 6], unchecked: true}
      self: {rank: [0, 1], draw: [0, size - 1], values: sorted}
  - name: _convert_indices_from_csr_to_coo
    like: sparse_compressed_parts
    dtypes: integer
    args:
      crow_indices: {shape: [...batch, lines + 1], value: starts, unchecked: true}
      col_indices: {shape: [...batch, sum(counts)], value: places, unchecked: true}

  - name: _spdiags
    vars:
      count: "min(new_size(), sum(shape) + 1)"
    args:
      shape: {rank: 2}
      diagonals: {shape: "[new_size()] if count == 1 and choice(False, True) else [count, new_size()]"}
      offsets: {shape: [count], dtype: [int64], draw: ["-shape[0]", "shape[1]"], values: distinct}
      layout: {present: false}

  # These two hand dense operands on to addmm.
  - name: _sparse_addmm
    dtypes: numeric
    args:
      mat1: {shape: [n, k]}
      mat2: {shape: [k, m]}
      self: {broadcasts_to: [n, m]}
  - name: _sparse_mm.default
    dtypes: numeric
    args:
      sparse: {shape: [n, k]}
      dense: {shape: [k, m]}

  - name: _gather_sparse_backward
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}
      index:
        shape: "replace([randint(min(n, 1), n) for n in sizes], dim, new_size() if size(self, dim) > 0 else 0) if len(sizes) > 0 else []"
        dtype: [int64]
        draw: [0, "max(size(self, dim) - 1, 0)"]
      grad: {shape: index}
  - name: embedding_sparse_backward
    args:
      num_weights: {min: 0, draw: [1, 5]}
      indices: {rank: [0, 3], dtype: [int64, int32], draw: [0, num_weights - 1]}
      grad: {shape: [...shape(indices), features]}
      padding_idx: {draw: [-1, num_weights - 1]}
      scale_grad_by_freq: {equals: false}
  - name: _embedding_bag_sparse_backward
    dtypes: floating
    vars:
      counts: "partition(count, bags)"
      bags: "max(new_size(), 1)"
      index_dtype: "choice(int64, int32)"
    args:
      num_weights: {min: 0, draw: [1, 5]}
      grad: {shape: [bags, features]}
      indices: {shape: [count], dtype: index_dtype, draw: [0, num_weights - 1]}
      offsets: {shape: [bags], dtype: index_dtype, value: "[0, ...cumsum(counts)][:bags]"}
      offset2bag:
        shape: [count]
        dtype: index_dtype
        value: "[[bag for j in range(counts[bag])] for bag in range(bags)]"
      bag_size: {shape: [bags], dtype: index_dtype, value: counts}
      scale_grad_by_freq: {equals: false}
      mode: {one_of: [0, 1]}
      per_sample_weights: {shape: [count], present: "mode == 0 and choice(False, True)"}
      padding_idx: {draw: [-1, num_weights - 1]}

  - skip: needs sparse tensors
    name:
      [_coalesce, _coalesced, coalesce, is_coalesced, _dimI, _dimV, _nnz,
       _indices, _indices_copy, indices, indices_copy, _values, _values_copy, values, values_copy,
       ccol_indices, ccol_indices_copy, col_indices, col_indices_copy,
       crow_indices, crow_indices_copy, row_indices, row_indices_copy,
       _sparse_broadcast_to, _sparse_broadcast_to_copy, _sparse_csr_prod, _sparse_csr_sum,
       _sparse_softmax, _sparse_softmax_backward_data,
       _sparse_log_softmax, _sparse_log_softmax_backward_data,
       _sparse_mask_projection, sparse_mask, _sparse_sum, _sparse_sum_backward, native_norm,
       _sparse_mm.reduce, _sparse_mm_reduce_impl, _sparse_mm_reduce_impl_backward,
       _sparse_sparse_matmul, _spsolve, hspmm, smm, sspaddmm, sparse_sampled_addmm,
       _to_dense, copy_sparse_to_sparse, resize_as_sparse, sparse_resize, sparse_resize_and_clear]
  - skip: needs a sparse out= tensor
    name:
      [_to_sparse.out, _to_sparse.sparse_dim_out, _to_sparse_csr.out, _to_sparse_csc.out,
       _to_sparse_bsr.out, _to_sparse_bsc.out, _spdiags.out, sparse_coo_tensor.size_out]
  - skip: needs a sparse layout as an argument, and samples have only torch.strided
    name:
      [sparse_compressed_tensor, _sparse_compressed_tensor_unsafe,
       _sparse_compressed_tensor_with_dims, _validate_sparse_compressed_tensor_args,
       _sparse_coo_tensor_with_dims, _sparse_coo_tensor_with_dims_and_tensors]
  - only_on: cuda
    name: ["_sparse_semi_structured_*", _to_sparse_semi_structured, "_cslt_*"]
