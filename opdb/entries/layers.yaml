# Dropout, and the activations that gate, learn or draw their slope.
format: 1
sums: true
python: [torch.*, torch.nn.functional.*]
families:
  # The in-place forms call their tensor `self`, and the others `input`.
  layer_dropout:
    dtypes: floating
    random: true
    args:
      input: {shape: [...sizes]}
      self: {shape: [...sizes]}
      p: {range: [0, 1]}

  layer_glu:
    dtypes: floating
    args:
      dim: {dim_of: halved}
    vars:
      halved: {rank: [1, 4]}
      whole: {value: "replace(halved, dim, 2 * size(halved, dim))"}

  layer_rrelu:
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      lower: {draw: [-1, 1]}
      upper: {draw: [lower, 2]}

ops:
  - name: [dropout, alpha_dropout]
    like: layer_dropout
  - name: [feature_dropout, feature_alpha_dropout]
    like: layer_dropout
    args:
      input: {rank: [2, 5]}
      self: {rank: [2, 5]}
  - name: native_dropout
    dtypes: inexact
    args:
      input: {shape: [...sizes]}
      p: {range: [0, 1]}
  - name: native_dropout_backward
    promotes: true
    args:
      grad_output: {broadcasts_to: [...sizes]}
      mask: {broadcasts_to: [...sizes], dtype: bool}
  - name: [_fused_dropout, _masked_scale, _fill_mem_eff_dropout_mask_]
    only_on: cuda

  - name: glu
    like: layer_glu
    args:
      self: {shape: whole}
  - name: glu_backward
    like: layer_glu
    args:
      grad_output: {shape: halved}
      self: {shape: whole}
  - name: glu_jvp
    like: layer_glu
    dtypes: [float32, float64]
    args:
      glu: {shape: halved}
      x: {shape: whole}
      dx: {shape: whole}
  - name: glu_backward_jvp
    like: layer_glu
    args:
      grad_x: {shape: whole}
      grad_glu: {shape: halved}
      x: {shape: whole}
      dgrad_glu: {shape: halved}
      dx: {shape: whole}

  # One slope for all elements, or one for each channel.
  - name: prelu
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      weight: {shape: "choice([size(self, 1)], [size(self, 1)], [1], []) if rank(self) > 1 else choice([1], [])"}
  - name: _prelu_kernel
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      weight: {broadcasts_to: [...sizes]}
  - name: _prelu_kernel_backward
    dtypes: floating
    args:
      grad_output: {shape: [...sizes]}
      self: {shape: [...sizes]}
      weight: {broadcasts_to: [...sizes]}

  - name: rrelu
    like: layer_rrelu
    args:
      upper: {min: lower, draw: [lower, 2]}
  - name: [rrelu_with_noise, rrelu_with_noise_functional]
    like: layer_rrelu
    args:
      noise: {shape: [...sizes], differentiable: false}
  # The result of the forward op shows the input's sign only if the slope is not negative.
  - name: rrelu_with_noise_backward
    like: layer_rrelu
    args:
      grad_output: {shape: [...sizes]}
      noise: {shape: [...sizes], differentiable: false}
      lower: {min: 0 if self_is_result else None, draw: [-1, 1]}
