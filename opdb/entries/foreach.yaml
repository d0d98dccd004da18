# The _foreach ops, which apply one op to each tensor of a list.
format: 1
python: [torch.*]
families:
  foreach_unary:
    promotes: true
    args:
      self: {length: [1, 3], rank: [0, 4]}

  # The lists are equally long, and the tensors at one index broadcast with each other.
  foreach_zipped:
    promotes: true
    vars:
      count: {draw: [1, 3]}
      shapes: "[new_shape(0, 4) for j in range(count)]"
    args:
      self: &operands {length: count, broadcasts_to: "shapes[i]"}

  foreach_binary:
    like: foreach_zipped
    args:
      other: *operands
      scalars: {length: count}

  foreach_with_one_tensor:
    like: foreach_unary
    args:
      other: {shape: []}

  foreach_scaled_product:
    like: foreach_zipped
    args:
      tensor1: *operands
      tensor2: *operands
      # A list in one overload and a vector in another.
      scalars: {length: count, shape: [count], on_cpu: true}

ops:
  - name: [_foreach_clone, _foreach_zero]
    like: foreach_unary
  - name: [_foreach_abs, _foreach_neg]
    like: foreach_unary
    dtypes: numeric
  - name: [_foreach_abs_, _foreach_ceil, _foreach_floor, _foreach_round, _foreach_trunc]
    like: foreach_unary
    dtypes: real
  - name: [_foreach_sign, _foreach_max]
    like: foreach_unary
    dtypes: ordered
  - name: _foreach_frac
    like: foreach_unary
    dtypes: floating

  # These turn integers into floats, so their in-place forms take none.
  - name: [_foreach_acos, _foreach_asin, _foreach_atan, _foreach_cos, _foreach_cosh, _foreach_exp,
           _foreach_expm1, _foreach_log, _foreach_log10, _foreach_log1p, _foreach_log2,
           _foreach_reciprocal, _foreach_rsqrt, _foreach_sigmoid, _foreach_sin, _foreach_sinh,
           _foreach_sqrt, _foreach_tan, _foreach_tanh]
    like: foreach_unary
  - name: [_foreach_acos_, _foreach_asin_, _foreach_atan_, _foreach_cos_, _foreach_cosh_,
           _foreach_exp_, _foreach_expm1_, _foreach_log_, _foreach_log10_, _foreach_log1p_,
           _foreach_log2_, _foreach_reciprocal_, _foreach_rsqrt_, _foreach_sigmoid_, _foreach_sin_,
           _foreach_sinh_, _foreach_sqrt_, _foreach_tan_, _foreach_tanh_]
    like: foreach_unary
    dtypes: inexact
  - name: [_foreach_erf, _foreach_erfc, _foreach_lgamma]
    like: foreach_unary
    dtypes: ordered
  - name: [_foreach_erf_, _foreach_erfc_, _foreach_lgamma_]
    like: foreach_unary
    dtypes: floating

  - name: [_foreach_add, _foreach_mul, _foreach_div]
    like: foreach_binary
  - name: _foreach_div_
    like: foreach_binary
    dtypes: inexact
  - name: [_foreach_add.Tensor, _foreach_mul.Tensor, _foreach_div.Tensor]
    like: foreach_with_one_tensor
  - name: _foreach_div_.Tensor
    like: foreach_with_one_tensor
    dtypes: inexact
  - name: _foreach_sub
    like: foreach_binary
    dtypes: numeric
  - name: [_foreach_clamp_max, _foreach_clamp_min, _foreach_maximum, _foreach_minimum]
    like: foreach_binary
    dtypes: real
  - name: [_foreach_clamp_max.List, _foreach_clamp_min.List, _foreach_maximum.List,
           _foreach_minimum.List]
    like: foreach_binary
    dtypes: ordered
  - name: _foreach_pow
    like: foreach_zipped
    dtypes: numeric
    args:
      exponent: *operands
  - name: _foreach_copy
    like: foreach_zipped
    args:
      self: {shape: "shapes[i]"}
      src: *operands

  - name: _foreach_addcmul
    like: foreach_scaled_product
    dtypes: numeric
  - name: _foreach_addcdiv
    like: foreach_scaled_product
    dtypes: inexact
  - name: _foreach_lerp
    like: foreach_zipped
    dtypes: inexact
    promotes: false
    args:
      tensors1: *operands
      weights: *operands
      weight: {length: count}

  - name: [_foreach_norm, _foreach_powsum]
    like: foreach_unary
    dtypes: inexact
    args:
      ord: "choice(2, 1, inf, 0, 2.0, 3, 0.5, -1, -inf)"
      # The norm may be computed in a wider dtype of the same kind, never in a narrower one.
      dtype: {dtype: "choice(dtype(), complex128 if is_complex(dtype()) else float64)"}
  - name: _foreach_mm
    dtypes: numeric
    vars:
      count: {draw: [1, 3]}
      inner: "[new_size() for j in range(count)]"
    args:
      self: {length: count, shape: ["new_size()", "inner[i]"]}
      mat2: {length: count, shape: ["inner[i]", "new_size()"]}
