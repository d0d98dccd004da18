# Special functions: gamma, error, Bessel and entropy functions, and orthogonal polynomials.
format: 1
python: [torch.*, torch.Tensor.*, torch.special.*]
families:
  # Integers are computed as float32, and there is no kernel for the 16-bit floats.
  special_full_precision:
    dtypes: [float32, float64, integral]

  special_probability:
    args:
      self: {shape: [...sizes], draw: [-0.125, 1.125]}

  special_logit:
    like: special_probability
    args:
      eps: {draw: [-0.25, 0.75]}

  special_polygamma:
    like: pointwise_unary
    args:
      n: {min: 0}

  special_multigamma:
    args:
      p: {min: 1}
      # PyTorch documents the result as undefined for smaller elements.
      self: {shape: [...sizes], above: "(p - 1) / 2", unchecked: true}

ops:
  - name: [special_exp2, special_expit, special_expm1, special_log1p, special_sinc, sinc]
    like: pointwise_unary
  - name: sinc_
    like: pointwise_unary
    dtypes: inexact
  - name: [digamma, erf, erfc, i0, lgamma, special_digamma, special_entr, special_erf, special_erfc,
           special_gammaln, special_i0, special_i0e, special_i1, special_i1e, special_ndtr,
           special_psi]
    like: pointwise_unary
    dtypes: ordered
  - name: [digamma_, erf_, erfc_, i0_, lgamma_]
    like: pointwise_unary
    dtypes: floating
  - name: [special_bessel_j0, special_bessel_j1, special_bessel_y0, special_bessel_y1,
           special_erfcx, special_log_ndtr, special_modified_bessel_i0, special_modified_bessel_i1,
           special_modified_bessel_k0, special_modified_bessel_k1]
    like: [special_full_precision, pointwise_unary]
    args:
      # Wide enough to reach the asymptotic expansions.
      self: {draw: [-4, 12]}
  - name: [special_airy_ai, special_scaled_modified_bessel_k0, special_scaled_modified_bessel_k1,
           special_spherical_bessel_j0]
    like: special_full_precision
    args:
      x: {shape: [...sizes], draw: [-4, 12]}
  - name: special_round
    like: pointwise_unary
    dtypes: floating
    args:
      decimals: {draw: [-2, 4]}

  # Inverses of distribution functions.
  - name: [erfinv, special_erfinv]
    like: pointwise_signed_unit
    dtypes: ordered
  - name: erfinv_
    like: pointwise_signed_unit
    dtypes: floating
  - name: special_ndtri
    like: [special_full_precision, special_probability]
  - name: [logit, special_logit]
    like: special_logit
    dtypes: ordered
  - name: logit_
    like: special_logit
    dtypes: floating
  - name: logit_backward
    like: special_logit
    dtypes: floating
    promotes: true
    args:
      grad_output: {broadcasts_to: [...sizes]}
      self: {broadcasts_to: [...sizes]}

  # The gamma function's relatives.
  - name: [polygamma, special_polygamma]
    like: special_polygamma
    dtypes: ordered
  - name: polygamma_
    like: special_polygamma
    dtypes: floating
  - name: [mvlgamma, special_multigammaln]
    like: special_multigamma
    dtypes: real
  - name: mvlgamma_
    like: special_multigamma
    dtypes: floating
  - name: [igamma, igammac, special_gammainc, special_gammaincc]
    like: pointwise_binary
    dtypes: floating
    args:
      self: {draw: [-1, 7]}
      other: {draw: [-1, 7]}
  - name: special_zeta
    like: [special_full_precision, pointwise_binary]
  - name: _standard_gamma_grad
    dtypes: [float32, float64]
    args:
      self: {broadcasts_to: [...sizes], draw: [0.125, 12]}
      output: {broadcasts_to: [...sizes], draw: [0.125, 12]}
  - name: _dirichlet_grad
    dtypes: [float32, float64]
    args:
      x: {broadcasts_to: [...sizes], draw: [0.02, 0.98]}
      alpha: {broadcasts_to: [...sizes], draw: [0.125, 8]}
      total: {broadcasts_to: [...sizes], draw: [8.5, 20]}

  - name: [xlogy, special_xlogy, special_xlog1py]
    like: pointwise_binary
    dtypes: ordered
  - name: xlogy_
    like: pointwise_binary
    dtypes: floating

  - name: [special_chebyshev_polynomial_t, special_chebyshev_polynomial_u,
           special_chebyshev_polynomial_v, special_chebyshev_polynomial_w,
           special_shifted_chebyshev_polynomial_t, special_shifted_chebyshev_polynomial_u,
           special_shifted_chebyshev_polynomial_v, special_shifted_chebyshev_polynomial_w,
           special_hermite_polynomial_h, special_hermite_polynomial_he,
           special_laguerre_polynomial_l, special_legendre_polynomial_p]
    like: special_full_precision
    promotes: true
    args:
      x: {broadcasts_to: [...sizes]}
      # The recurrence takes n steps, so an extreme degree would never finish.
      n: {broadcasts_to: [...sizes], one_of: [2, 0, 1, 3, 4, 5, 7, 9, 12, -1, 2.5]}
