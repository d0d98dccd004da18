# Fused optimizer steps.
format: 1
sums: true
python: [torch.*]
families:
  # The Python optimizers check the hyperparameters and these ops do not, so they are only drawn.
  optimizer_step:
    gradient: none
    dtypes: floating
    vars:
      count: {draw: [1, 3]}
      shapes: "[new_shape(0, 4) for j in range(count)]"
    args:
      self: &per_parameter {length: count, shape: "shapes[i]"}
      grads: *per_parameter
      state_steps: {length: count, shape: [], dtype: float32, one_of: [1, 2, 3, 10, 100]}
      lr: {shape: [], dtype: "choice(float32, float64)", draw: [0, 0.5]}
      weight_decay: "choice(0, 0.01, 0.5)"
      eps: "choice(1e-8, 0.001, 0.5)"
      grad_scale: {shape: [], dtype: float32, one_of: [2, 1, 0.5, 1024]}
      found_inf: {shape: [], dtype: float32, one_of: [0, 0, 0, 1]}

ops:
  - name: [_fused_adam, _fused_adamw]
    like: optimizer_step
    args:
      exp_avgs: *per_parameter
      exp_avg_sqs: {<<: *per_parameter, draw: [0, 4]}
      max_exp_avg_sqs: {length: "count if amsgrad else 0", shape: "shapes[i]", draw: [0, 4]}
      beta1: "choice(0.9, 0.5, 0.25, 0)"
      beta2: "choice(0.999, 0.9, 0.5, 0)"
  - name: _fused_adagrad
    like: optimizer_step
    args:
      state_sums: {<<: *per_parameter, draw: [0, 4]}
      lr_decay: {draw: [0, 1]}
  - name: _fused_sgd
    like: optimizer_step
    args:
      momentum: "choice(0.9, 0.5, 0)"
      momentum_buffer_list: {length: "0 if momentum == 0 else count", shape: "shapes[i]"}
      dampening: {draw: [0, 1]}
