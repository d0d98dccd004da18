# Elementwise arithmetic, comparisons, logic and elementary functions.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  pointwise_arithmetic:
    like: pointwise_binary
    args:
      other: {python_scalar: true}

  pointwise_rounded_division:
    like: pointwise_arithmetic
    dtypes: real
    args:
      rounding_mode: {one_of: [trunc, floor]}

  # Most results are finite, and both edges of the domain are still crossed.
  pointwise_signed_unit:
    args:
      self: {shape: [...sizes], draw: [-1.25, 1.25]}

  pointwise_power:
    promotes: true
    args:
      self: {broadcasts_to: [...sizes]}
      exponent: {broadcasts_to: [...sizes]}

  pointwise_scaled_product:
    promotes: true
    args:
      self: {broadcasts_to: [...sizes]}
      tensor1: {broadcasts_to: [...sizes]}
      tensor2: {broadcasts_to: [...sizes]}

  pointwise_clamp:
    promotes: true
    dtypes: real
    args:
      self: {broadcasts_to: [...sizes]}
      min: {broadcasts_to: [...sizes]}
      max: {broadcasts_to: [...sizes]}

  pointwise_ldexp:
    like: pointwise_binary
    args:
      other: {dtype: "choice(dtype(), dtype(), int32, int64)"}

  # A Scalar left to itself is too often a float, which the bitwise ops refuse.
  pointwise_bits:
    vars:
      whole: "randint(0, 1) == 1 if dtype() == bool else choice(randint(0, 9), randint(-9, 70))"
      bits: "whole if randint(0, 15) < 15 else choice(2.0, True, 300)"

  pointwise_bits_on_right:
    like: [pointwise_unary, pointwise_bits]
    args:
      other: bits

  pointwise_bits_on_left:
    like: pointwise_bits
    args:
      self: bits
      other: {shape: [...sizes]}

ops:
  # Arithmetic. Divisors are free, since only integer division refuses a zero.
  - name: [add, mul]
    like: pointwise_arithmetic
    control: true
  - name: [multiply, div, divide, true_divide]
    like: pointwise_arithmetic
  - name: [div_, divide_, true_divide_]
    like: pointwise_arithmetic
    dtypes: inexact
  - name: [div.Tensor_mode, div.Scalar_mode, div_.Tensor_mode, div_.Scalar_mode,
           divide.Tensor_mode, divide.Scalar_mode, divide_.Tensor_mode, divide_.Scalar_mode]
    like: pointwise_rounded_division
  - name: [sub, subtract]
    like: pointwise_arithmetic
    dtypes: numeric
  - name: rsub
    like: pointwise_binary
    dtypes: numeric
  - name: floor_divide
    like: pointwise_arithmetic
    dtypes: real
  - name: [fmod, remainder]
    like: pointwise_binary
    dtypes: real
  - name: [gcd, lcm]
    like: pointwise_binary
    dtypes: integer
  - name: addcmul
    like: pointwise_scaled_product
    dtypes: numeric
  - name: addcdiv
    like: pointwise_scaled_product
    dtypes: inexact
  - name: lerp
    dtypes: inexact
    args:
      self: {broadcasts_to: [...sizes]}
      end: {broadcasts_to: [...sizes]}
      weight: {broadcasts_to: [...sizes]}

  # Powers.
  - name: pow
    like: pointwise_power
    dtypes: numeric
  - name: [pow.Tensor_Scalar, float_power]
    like: pointwise_power
  - name: float_power_
    like: pointwise_power
    dtypes: [float64, complex128]
  - name: square
    like: pointwise_unary
  - name: square_
    like: pointwise_unary
    dtypes: numeric
  - name: ldexp
    like: pointwise_ldexp
  - name: ldexp_
    like: pointwise_ldexp
    dtypes: inexact
  - name: frexp
    like: pointwise_unary
    dtypes: floating

  # These turn integers into floats, so their in-place forms take none.
  - name: [acosh, arccosh, asinh, arcsinh, atan, arctan, cos, cosh, sin, sinh, tan, tanh, exp, exp2,
           expm1, log, log10, log1p, log2, reciprocal, rsqrt, sqrt]
    like: pointwise_unary
  - name: [acosh_, arccosh_, asinh_, arcsinh_, atan_, arctan_, cos_, cosh_, sin_, sinh_, tan_,
           tanh_, exp_, exp2_, expm1_, log_, log10_, log1p_, log2_, reciprocal_, rsqrt_, sqrt_]
    like: pointwise_unary
    dtypes: inexact
  - name: [acos, arccos, asin, arcsin, atanh, arctanh]
    like: pointwise_signed_unit
  - name: [acos_, arccos_, asin_, arcsin_, atanh_, arctanh_]
    like: pointwise_signed_unit
    dtypes: inexact
  - name: [deg2rad, rad2deg]
    like: pointwise_unary
    dtypes: ordered
  - name: [deg2rad_, rad2deg_]
    like: pointwise_unary
    dtypes: floating
  - name: [atan2, arctan2, copysign]
    like: pointwise_binary
    dtypes: ordered
  - name: [atan2_, arctan2_, copysign_]
    like: pointwise_binary
    dtypes: floating

  - name: [hypot, logaddexp2]
    like: pointwise_binary
    dtypes: floating
  - name: nextafter
    like: pointwise_binary
    dtypes: floating
    gradient: generic  # At equal operands it jumps, by less than any step.
  - name: logaddexp
    like: pointwise_binary
    dtypes: inexact

  # Signs and complex parts.
  - name: [abs, absolute, neg, negative, positive]
    like: pointwise_unary
    dtypes: numeric
  - name: [abs_, absolute_]
    like: pointwise_unary
    dtypes: real
  - name: [sign, signbit]
    like: pointwise_unary
    dtypes: ordered
  - name: [sgn, angle, conj_physical, _conj_physical]
    like: pointwise_unary
  - name: heaviside
    dtypes: ordered
    args:
      self: {broadcasts_to: [...sizes], draw: [-2, 2]}
      values: {broadcasts_to: [...sizes]}
  - name: complex
    dtypes: [float16, float32, float64]
    args:
      real: {broadcasts_to: [...sizes]}
      imag: {broadcasts_to: [...sizes]}
  - name: polar
    dtypes: [float16, float32, float64]
    args:
      abs: {broadcasts_to: [...sizes]}
      angle: {broadcasts_to: [...sizes]}

  # Rounding and limiting.
  - name: [ceil, floor, trunc, fix, round]
    like: pointwise_unary
    dtypes: real
  - name: round.decimals
    like: pointwise_unary
    dtypes: floating
    args:
      decimals: {draw: [-2, 4]}
  - name: frac
    like: pointwise_unary
    dtypes: floating
  - name: [clamp, clip]
    like: pointwise_clamp
    args:
      # One limit is required, so both are left out only rarely.
      max: {present: "randint(0, 19) < (19 if min == None else 12)"}
  - name: [clamp_min, clamp_max]
    like: pointwise_clamp
  - name: [clamp_min.Tensor, clamp_max.Tensor]
    like: pointwise_clamp
    dtypes: ordered
  - name: [maximum, minimum, fmax, fmin]
    like: pointwise_binary
    dtypes: ordered
  - name: nan_to_num
    like: pointwise_unary
  - name: _saturate_weight_to_fp16
    dtypes: float32
    args:
      weight: {shape: [rows, columns], draw: [-100000, 100000]}

  # Comparisons and predicates.
  - name: [eq, ne, not_equal]
    like: pointwise_binary
  - name: [ge, gt, le, lt, greater, greater_equal, less, less_equal]
    like: pointwise_binary
    dtypes: ordered
  - name: isclose
    like: pointwise_binary
    promotes: false
    args:
      rtol: {min: 0, draw: [0, 1]}
      atol: {min: 0, draw: [0, 2]}
  - name: [isfinite, isinf, isnan, isreal]
    like: pointwise_unary
  - name: [isneginf, isposinf]
    like: pointwise_unary
    dtypes: ordered
  - name: where
    like: pointwise_binary
    args:
      condition: {broadcasts_to: [...sizes], dtype: bool}
  - name: where.default
    args:
      condition: {shape: [...sizes], draw: [-1, 1]}

  # Logic. Narrow ranges make zeros common.
  - name: [logical_and, logical_or, logical_xor]
    like: pointwise_binary
    args:
      self: {draw: [-1, 1]}
      other: {draw: [-1, 1]}
  - name: logical_not
    like: pointwise_unary
    args:
      self: {draw: [-1, 1]}

  # Bits.
  - name: bitwise_not
    like: pointwise_unary
    dtypes: integral
  - name: [bitwise_and, bitwise_or, bitwise_xor, __and__, __or__, __xor__, __iand__, __ior__,
           __ixor__]
    like: pointwise_binary
    dtypes: integral
  - name: [bitwise_and.Scalar, bitwise_or.Scalar, bitwise_xor.Scalar, __and__.Scalar, __or__.Scalar,
           __xor__.Scalar, __iand__.Scalar, __ior__.Scalar, __ixor__.Scalar]
    like: pointwise_bits_on_right
    dtypes: integral
  - name: [bitwise_and.Scalar_Tensor, bitwise_or.Scalar_Tensor, bitwise_xor.Scalar_Tensor]
    like: pointwise_bits_on_left
    dtypes: integral
  - name: [bitwise_left_shift, bitwise_right_shift, __lshift__, __rshift__, __ilshift__,
           __irshift__]
    like: pointwise_binary
    dtypes: integer
  - name: [bitwise_left_shift.Tensor_Scalar, bitwise_right_shift.Tensor_Scalar, __lshift__.Scalar,
           __rshift__.Scalar, __ilshift__.Scalar, __irshift__.Scalar]
    like: pointwise_bits_on_right
    dtypes: integer
  - name: [bitwise_left_shift.Scalar_Tensor, bitwise_right_shift.Scalar_Tensor]
    like: pointwise_bits_on_left
    dtypes: integer
