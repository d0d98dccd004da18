# Random and quasi-random sampling.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  random_sized:
    args:
      size: {rank: [0, 4]}

  random_filled:
    dtypes: floating
    args:
      self: {shape: [...sizes]}

  random_integers:
    dtypes: ordered
    vars:
      lowest: "0 if dtype() in [bool, uint8] else -9"
      highest: "2 if dtype() == bool else 20"

  random_integers_from_zero:
    like: random_integers
    args:
      high: {min: 1, draw: [1, highest]}

  random_integers_from_low:
    like: random_integers
    args:
      low: {min: "0 if lowest == 0 else None", draw: [lowest, highest - 1]}
      high: {above: low, draw: [low + 1, highest]}

  # The engine has 30 bits for each dimension. Its kernels trust the engine with all sizes.
  random_sobol:
    dtypes: int64
    args:
      dimension: new_size()

  random_sobol_running:
    like: random_sobol
    args:
      n: {draw: [1, 6]}
      sobolstate: {shape: [dimension, 30], draw: [0, 1073741823], values: distinct, unchecked: true}
      num_generated: {draw: [0, 9]}

ops:
  - name: [rand, randn]
    like: random_sized
    dtypes: inexact

  - name: [rand_like, randn_like]
    like: random_filled
    dtypes: inexact
    promotes: true

  - name: [randint.default, randint.generator]
    like: [random_integers_from_zero, random_sized]

  - name: [randint.low, randint.low_generator]
    like: [random_integers_from_low, random_sized]

  - name: [randint_like.default, randint_like.generator]
    like: [random_integers_from_zero, random_filled]

  - name: [randint_like.low_dtype, randint_like.low_generator_dtype]
    like: [random_integers_from_low, random_filled]

  - name: [randint_like.Tensor, randint_like.Tensor_generator]
    like: [random_integers, random_filled]
    args:
      high: {shape: [], dtype: integer, min: 1, draw: [1, highest], on_cpu: true}

  - name: randperm
    dtypes: real
    args:
      n: {min: 0, draw: [0, "min(3 * new_size(), 127)"]}

  - name: random.default
    like: [random_integers, random_filled]

  - name: random.to
    like: [random_integers, random_filled]
    args:
      to: {min: 1, draw: [1, highest]}

  - name: random.from
    like: [random_integers, random_filled]
    args:
      from: {min: "0 if lowest == 0 else None", draw: [lowest, highest - 1]}
      to: {above: from, draw: [from + 1, highest]}

  - name: uniform
    like: random_filled
    dtypes: inexact
    args:
      to: {min: from, draw: [from, from + 4]}

  - name: [normal_, normal.out, normal_functional]
    like: random_filled
    dtypes: inexact
    args:
      std: {min: 0}

  - name: normal.Tensor_float
    dtypes: inexact
    args:
      mean: {shape: [...sizes]}
      std: {min: 0}

  - name: normal.float_Tensor
    dtypes: floating
    args:
      std: {shape: [...sizes], min: 0}

  - name: normal.Tensor_Tensor
    dtypes: inexact
    promotes: true
    args:
      mean: {broadcasts_to: [...sizes]}
      std: {broadcasts_to: [...sizes], dtype: real(dtype()), min: 0}

  - name: normal.float_float
    like: random_sized
    dtypes: inexact
    args:
      std: {min: 0}

  - name: cauchy
    like: random_filled
    args:
      sigma: {above: 0}

  - name: exponential
    like: random_filled
    args:
      lambd: {above: 0}

  - name: log_normal
    like: random_filled
    args:
      std: {above: 0}

  - name: geometric
    like: random_filled
    dtypes: real
    args:
      p: {above: 0, below: 1}

  - name: bernoulli.default
    like: random_filled
    args:
      self: {range: [0, 1]}

  - name: [bernoulli.p, bernoulli_.float, bernoulli.float_out]
    like: random_filled
    dtypes: ordered
    args:
      p: {range: [0, 1]}

  - name: bernoulli.Tensor
    like: random_filled
    dtypes: ordered
    args:
      p: {broadcasts_to: [...sizes], dtype: floating, range: [0, 1]}

  - name: binomial
    dtypes: [float32, float64]
    args:
      count: {shape: [...sizes], one_of: [3, 0, 1, 2, 8, 30, 100]}
      prob: {broadcasts_to: [...sizes], draw: [0, 1]}

  - name: poisson
    like: random_filled
    args:
      self: {min: 0, draw: [0, "choice(4, 30)"]}

  - name: _standard_gamma
    gradient: surrogate  # It is that of the quantile, and not of the draw.
    like: random_filled
    dtypes: [float32, float64]
    args:
      self: {draw: [0, 4]}

  - name: _sample_dirichlet
    like: random_filled
    dtypes: [float32, float64]
    args:
      self: {draw: [0.1, 4]}

  - name: multinomial
    dtypes: floating
    args:
      self: {rank: [1, 2], min: 0, draw: [0.1, 4]}
      num_samples: {range: [1, "None if replacement else size(self, -1)"]}

  # `distinct` keeps the state from being expanded, which would leave it too little storage.
  - name: _sobol_engine_draw
    like: random_sobol_running
    args:
      quasi: {shape: [dimension], draw: [0, 1073741823], values: distinct, unchecked: true}
      dtype: {dtype: [float32, float64]}

  - name: _sobol_engine_ff_
    like: random_sobol_running
    args:
      self: {shape: [dimension], draw: [0, 1073741823], values: distinct, unchecked: true}

  - name: _sobol_engine_initialize_state_
    like: random_sobol
    args:
      self: {shape: [dimension, 30], value: 0, unchecked: true}

  - name: _sobol_engine_scramble_
    like: random_sobol
    args:
      self: {shape: [dimension, 30], draw: [0, 1073741823], values: distinct, unchecked: true}
      ltm: {shape: [dimension, 30, 30], draw: [0, 1], values: lower_triangular, unchecked: true}
      dimension: {draw: [1, 2]}
