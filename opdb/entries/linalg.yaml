# Factorisations, solvers, matrix functions and the norms of torch.linalg.
format: 1
sums: true
python: [torch.linalg.*, torch.*]
families:
  # These ops call their matrix `self` or `A`.
  linalg_matrix:
    dtypes: lapack
    args:
      self: {shape: [...batch, m, n]}
      A: {shape: [...batch, m, n]}

  # Only the triangle `UPLO` may be read, but the derivative is defined only for a Hermitian matrix.
  linalg_hermitian:
    dtypes: lapack
    vars:
      hermitian: {shape: [...batch, n, n], values: symmetric}
      one_triangle: {shape: [...batch, n, n], differentiable: false}
    args:
      self: {shape: [...batch, n, n], value: "choice(hermitian, one_triangle)"}
      A: {shape: [...batch, n, n], value: "choice(hermitian, one_triangle)"}
      UPLO: {one_of: [L, U]}

  linalg_square:
    dtypes: lapack
    args:
      self: {shape: [...batch, n, n]}
      A: {shape: [...batch, n, n]}

  linalg_invertible:
    like: linalg_square
    args:
      self: {values: invertible}
      A: {values: invertible}

  linalg_system:
    dtypes: lapack
    vars:
      batch: "new_shape(1, 2) if choice(False, True) else []"
      n: new_size()
      k: new_size()
      left_shape: "choice(batch, broadcastable(batch), broadcastable(batch), []) + [n, n]"
      right_shape: "choice(batch, broadcastable(batch), broadcastable(batch), []) + [n, k]"

  # Only one triangle may be read, but the derivative is defined only if the other is zero.
  cholesky_factor:
    dtypes: lapack
    vars:
      lower_factor: {shape: left_shape, values: [invertible, lower_triangular]}
      upper_factor: {shape: left_shape, values: [invertible, upper_triangular]}
      full: {shape: left_shape, values: invertible, differentiable: false}
      triangular: "upper_factor if upper else lower_factor"
      factor: "choice(triangular, triangular, full)"

  linalg_tolerances:
    dtypes: lapack
    vars:
      batch: "new_shape(1, 2) if choice(False, True) else []"
      n: new_size()
      sizes: "batch + [n if hermitian else new_size(), n]"
    args:
      atol: {broadcasts_to: batch, dtype: real(dtype()), draw: [0.01, 3]}
      rtol: {broadcasts_to: batch, dtype: real(dtype()), draw: [0.01, 0.9]}

  linalg_norm:
    dtypes: inexact
    args:
      dtype: {dtype: "choice(dtype(), complex128 if is_complex(dtype()) else float64)"}

  linalg_matrix_norm:
    like: linalg_norm
    args:
      self: {rank: [2, 4]}
      dim: {dim_of: self, length: 2}

ops:
  - name: [linalg_det, det, linalg_slogdet, slogdet, logdet]
    like: linalg_square
  # They also return an LU factorisation, which is of the transpose if the matrix is contiguous.
  - name: [_linalg_det, _linalg_slogdet]
    like: linalg_square
    addresses_storage: true

  - name: [linalg_inv, inverse, linalg_inv_ex]
    like: linalg_invertible

  - name: linalg_tensorinv
    dtypes: lapack
    vars:
      rows: {rank: [1, 2]}
      n: prod(rows)
    args:
      # As a matrix, it has a dominant diagonal.
      self:
        shape: "rows + factors(n, randint(1, 2))"
        value: "[n + 1 if f % (n + 1) == 0 else randint(-4, 4) / 4 for f in range(n * n)]"
        values: invertible
      ind: {equals: len(rows)}

  - name: [linalg_matrix_power, matrix_power]
    dtypes: numeric
    args:
      self: {shape: [...batch, m, m], values: invertible}
      n: {min: "None if dtype() in [float32, float64, complex64, complex128] else 0", draw: [-3, 5]}

  - name: [linalg_matrix_exp, matrix_exp]
    like: linalg_square
    dtypes: inexact

  - name: matrix_exp_backward
    like: linalg_square
    dtypes: inexact
    args:
      grad: {shape: self}

  - name: linalg_matrix_sqrth
    like: linalg_square
    args:
      self: {values: positive_definite}

  - name: [linalg_cholesky, linalg_cholesky_ex]
    like: linalg_square
    args:
      self: {values: positive_definite}

  - name: cholesky_inverse
    like: cholesky_factor
    vars:
      left_shape: "(new_shape(1, 2) if choice(False, True) else []) + [n, n]"
      n: new_size()
    args:
      self: {shape: left_shape, value: factor, values: invertible}

  - name: cholesky_solve
    like: [linalg_system, cholesky_factor]
    args:
      self: {shape: right_shape}
      input2: {shape: left_shape, value: factor, values: invertible}

  - name: _cholesky_solve_helper
    dtypes: lapack
    args:
      self: {shape: [...batch, n, k]}
      A: {shape: [...batch, n, n], values: invertible}

  - name: [linalg_lu, linalg_lu_factor_ex]
    like: linalg_matrix
    args:
      pivot: {equals: true}  # Only CUDA factorises without pivoting.

  - name: [linalg_lu_factor, _lu_with_info]
    like: linalg_matrix
    args:
      self: {values: invertible}
      A: {values: invertible}
      pivot: {equals: true}

  - name: lu_unpack
    dtypes: inexact
    args:
      LU_data: {shape: [...batch, m, n]}
      LU_pivots: {shape: [...batch, "min(m, n)"], dtype: int32, range: [1, m]}

  - name: linalg_lu_solve
    like: linalg_system
    args:
      LU: {shape: left_shape, values: invertible}
      pivots: {shape: "left_shape[:-1]", dtype: int32, range: [1, n]}
      B: {shape: "right_shape if left else right_shape[:-2] + [k, n]"}

  - name: lu_solve
    like: linalg_system
    args:
      self: {shape: right_shape}
      LU_data: {shape: left_shape, values: invertible}
      LU_pivots: {shape: "left_shape[:-1]", dtype: int32, range: [1, n]}

  - name: linalg_ldl_factor
    like: linalg_square
    args:
      self: {values: [symmetric, invertible]}

  - name: linalg_ldl_factor_ex
    like: linalg_square
    args:
      self: {values: symmetric}

  - name: linalg_ldl_solve
    like: linalg_system
    args:
      LD: {shape: left_shape, values: [nonzero, invertible]}
      # A pair of equal negative pivots marks a 2x2 block.
      pivots:
        shape: "left_shape[:-1]"
        dtype: int32
        value: "[-2, -2] + range(3, n + 1) if n > 1 and choice(False, True) else [randint(j + 1, n) for j in range(n)]"
      B: {shape: "batch + [n, k]"}

  - name: [linalg_solve, linalg_solve_ex, _linalg_solve_ex]
    like: linalg_system
    args:
      A: {shape: left_shape, values: invertible}
      B: {shape: "choice(right_shape, right_shape, [n], left_shape[:-1]) if left else right_shape[:-2] + [k, n]"}

  # The matrices are full, since the other triangle must be ignored.
  - name: linalg_solve_triangular
    like: linalg_system
    args:
      self: {shape: left_shape, values: invertible}
      B: {shape: "right_shape if left else right_shape[:-2] + [k, n]"}

  - name: triangular_solve
    like: linalg_system
    args:
      self: {shape: right_shape}
      A: {shape: left_shape, values: invertible}

  - name: linalg_tensorsolve
    dtypes: lapack
    vars:
      sizes: "shape(other) + factors(n, randint(1, 2))"
      moved: "wrap(dims or [], sizes)"
      # Dimension `order[j]` of `self` ends up in place `j` once `dims` are moved to the end.
      order: "[d for d in range(len(sizes)) if not d in moved] + moved"
      stored: "[[sizes[j] for j in range(len(sizes)) if order[j] == d][0] for d in range(len(sizes))]"
      n: numel(other)
      # Where the diagonal of the matrix lies in `self`. Making it dominant keeps the system regular.
      diagonal: >-
        [sum([r * (n + 1) // strides(sizes)[j] % sizes[j] * strides(stored)[order[j]] for j in range(len(sizes))])
         for r in range(n)]
    args:
      other: {rank: [0, 2]}
      dims: {dim_of: sizes}
      self:
        shape: stored
        value: "[n + 1 if f in diagonal else randint(-4, 4) / 4 for f in range(n * n)]"
        values: invertible

  - name: linalg_lstsq
    like: linalg_system
    vars:
      m: new_size()
    args:
      self: {shape: "batch + [m, n]", values: invertible}
      b: {shape: "batch + [m] if choice(False, False, True) else [choice(s, s, 1) for s in batch] + [m, k]"}
      rcond: {draw: [0, 0.1]}
      driver: {one_of: [gels, gelsy, gelsd, gelss]}

  - name: geqrf
    like: linalg_matrix

  - name: linalg_qr
    gradient: generic  # It is for independent columns.
    like: linalg_matrix
    args:
      mode: {one_of: [reduced, complete, r]}
    outputs: up_to_sign

  - name: [linalg_householder_product, orgqr]
    dtypes: lapack
    vars:
      n: "randint(min(m, 1), m)"
      k: "randint(0, n)"
    args:
      input: {shape: [...batch, m, n]}
      tau: {shape: [...batch, k]}
      self: {shape: [...batch, m, n]}
      input2: {shape: [...batch, k]}

  - name: ormqr
    dtypes: lapack
    args:
      self: {shape: [...batch, m, k]}
      input2: {shape: [...batch, "min(m, k)"]}
      input3: {shape: [...batch, m if left else n, n if left else m]}
    vars:
      n: new_size()

  - name: linalg_polar
    dtypes: lapack
    args:
      A: {shape: [...batch, "n + choice(0, 1, 2)", n], values: invertible}

  - name: linalg_eig
    like: linalg_square
    outputs: {0: any_order, 1: up_to_sign}

  - name: [linalg_eigvals, _linalg_eigvals]
    like: linalg_square
    outputs: any_order

  - name: [linalg_eigh, _linalg_eigh]
    like: linalg_hermitian
    outputs: {1: up_to_sign}

  - name: linalg_eigvalsh
    like: linalg_hermitian

  - name: [linalg_svd, _linalg_svd]
    gradient: {rule: surrogate, when: "full_matrices and m != n"}  # It ignores the further vectors.
    like: linalg_matrix
    args:
      driver: {present: false}  # Only CUDA has a choice of drivers.
    outputs: {0: up_to_sign, 2: up_to_sign}

  - name: svd
    gradient: {rule: surrogate, when: "not some and m != n"}
    like: linalg_matrix
    outputs: {0: up_to_sign, 2: up_to_sign}

  - name: linalg_svdvals
    like: linalg_matrix
    args:
      driver: {present: false}

  - name: linalg_pinv
    like: linalg_tolerances
    args:
      self: {shape: sizes, values: invertible}
      rcond: {broadcasts_to: batch, dtype: real(dtype()), draw: [0.01, 0.9]}

  - name: pinverse
    like: linalg_matrix
    args:
      self: {values: invertible}
      rcond: {draw: [0, 0.9]}

  - name: linalg_matrix_rank
    like: linalg_tolerances
    args:
      self: {shape: sizes}
      input: {shape: sizes}
      tol: {broadcasts_to: batch, dtype: real(dtype()), draw: [0.01, 3]}

  - name: linalg_cond
    dtypes: lapack
    args:
      self: {shape: [...batch, "new_size() if p in [None, 2, -2] else n", n], values: invertible}
      p: {one_of: [2, -2, 1, -1, .inf, -.inf]}

  - name: linalg_cond.p_str
    like: linalg_invertible
    args:
      p: {one_of: [fro, nuc]}

  - name: [linalg_vector_norm, linalg__powsum]
    like: linalg_norm
    args:
      self: {shape: [...sizes]}
      ord: "choice(2, 1, 0, inf, -inf, -1, 3, 4, 0.5, -2.5, 2.0)"
      dim: {dim_of: self, length: [0, "max(rank(self), 1)"]}

  - name: linalg_matrix_norm
    like: linalg_matrix_norm
    args:
      ord: {one_of: [1, -1, 2, -2, .inf, -.inf]}

  - name: linalg_matrix_norm.str_ord
    like: linalg_matrix_norm
    args:
      ord: {one_of: [fro, nuc]}

  - name: linalg_norm
    like: linalg_norm
    vars:
      of_matrix: "len(dim) == 2 if dim else rank(self) == 2"
    args:
      self: {rank: [0, 4]}
      dim: {dim_of: self, length: [1, 2]}
      ord: >-
        None if not dim and not rank(self) in [1, 2] else
        choice(None, 1, -1, 2, -2, inf, -inf) if of_matrix else choice(None, 2, 1, 0, inf, -inf, -1, 3, 0.5)

  - name: linalg_norm.ord_str
    like: linalg_matrix_norm
    args:
      ord: {one_of: [fro, nuc]}
      dim: {present: "rank(self) > 2 or choice(False, True)"}

  - name: nuclear_norm
    dtypes: lapack
    args:
      self: {shape: [m, n]}

  - name: nuclear_norm.dim
    dtypes: lapack
    args:
      self: {rank: [2, 4]}
      dim: {dim_of: self, length: 2}

  - name: linalg_diagonal
    args:
      A: {rank: [2, 4]}
      offset: {draw: [-4, 4]}
      dim1: {dim_of: A}
      dim2: "choice([d for d in range(-rank(A), rank(A)) if wrap(d, A) != wrap(dim1, A)])"

  - name: _linalg_check_errors
    dtypes: [int32]
    args:
      info: {shape: "[] if is_matrix else new_shape(1, 2)", equals: 0}
      api_name: "choice('linalg.inv', 'linalg.cholesky', 'linalg.solve', 'linalg.lu_factor', 'linalg.svd')"
