# Elementwise activation functions and their backward ops.
format: 1
python: [torch.*, torch.nn.functional.*]
families:
  # These kernels broadcast and promote like any binary op, although autograd never asks them to.
  activation_backward:
    dtypes: floating
    promotes: true
    args:
      grad_output: {broadcasts_to: [...sizes]}
      self: {broadcasts_to: [...sizes]}

  activation_gelu:
    dtypes: floating
    args:
      approximate: {one_of: ["none", "tanh"]}

ops:
  - name: [relu, hardtanh, threshold]
    like: pointwise_unary
    dtypes: real
  - name: relu6
    like: pointwise_unary
    dtypes: real
    args:
      self: {draw: [-4, 12]}
  - name: _add_relu
    like: pointwise_binary
    dtypes: [float32, float64, int8, int16, int32, int64]
  - name: [elu, selu, leaky_relu, hardshrink, hardsigmoid, hardswish, log_sigmoid, mish, softplus]
    like: pointwise_unary
    dtypes: floating
  - name: celu
    like: pointwise_unary
    dtypes: floating
    args:
      alpha: {values: nonzero}
  - name: softshrink
    like: pointwise_unary
    dtypes: floating
    args:
      lambd: {min: 0}
  - name: gelu
    like: [activation_gelu, pointwise_unary]
  - name: sigmoid
    like: pointwise_unary
  - name: [sigmoid_, silu]
    like: pointwise_unary
    dtypes: inexact
  - name: log_sigmoid_forward
    like: pointwise_unary
    dtypes: floating
    # Only the CPU kernel fills the buffer; on CUDA it is empty.
    outputs: {buffer: ignore}

  - name: [hardsigmoid_backward, hardswish_backward, hardtanh_backward, mish_backward,
           softplus_backward, softshrink_backward]
    like: activation_backward
  - name: threshold_backward
    like: activation_backward
    dtypes: real
  - name: silu_backward
    like: activation_backward
    dtypes: inexact
  - name: [sigmoid_backward, tanh_backward]
    like: activation_backward
    dtypes: inexact
    args:
      output: {broadcasts_to: [...sizes]}
  - name: hardshrink_backward
    like: activation_backward
    args:
      grad_out: {broadcasts_to: [...sizes]}
  - name: gelu_backward
    like: [activation_gelu, activation_backward]
    promotes: false
  - name: infinitely_differentiable_gelu_backward
    dtypes: ordered
    promotes: true
    args:
      grad: {broadcasts_to: [...sizes]}
      self: {shape: [...sizes]}
  # With a negative slope, the result does not tell the sign of the input.
  - name: elu_backward
    like: activation_backward
    args:
      alpha: {min: "0 if is_result else None"}
      self_or_result: {broadcasts_to: [...sizes]}
  - name: leaky_relu_backward
    like: activation_backward
    args:
      negative_slope: {min: "0 if self_is_result else None"}
  - name: log_sigmoid_backward
    dtypes: floating
    forward: log_sigmoid_forward.default
    args:
      grad_output: {broadcasts_to: [...sizes]}
      self: {shape: [...sizes]}
      buffer: {result: 1}
