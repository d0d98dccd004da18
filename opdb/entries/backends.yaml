# Ops of one library or device: oneDNN (mkldnn), cuDNN, MIOpen, MPS, Triton, cuFFT and XLA.
format: 1
sums: true
families:
  # oneDNN's layer is one direction of an LSTM (mode 2), with time as the first dimension.
  backends_lstm_layer:
    dtypes: [float32, bfloat16]
    args:
      input: {shape: [steps, n, features]}
      hx_: {shape: [n, hidden]}
      hidden_size: {equals: hidden}
      mode: {one_of: [2]}
      num_layers: {draw: [1, 2]}
      batch_sizes: "[]"

ops:
  - name: mkldnn_convolution
    dtypes: [float32, bfloat16]
    vars:
      kernel: {length: [1, 3], draw: [1, 3]}
      inputs: {draw: [1, 2]}
      outputs: {draw: [1, 2]}
      extents:
        length: len(kernel)
        draw: ["max(dilation[i] * (kernel[i] - 1) + 1 - 2 * padding[i], 1)", "dilation[i] * (kernel[i] - 1) + 2"]
    args:
      self: {shape: [n, groups * inputs, ...extents]}
      weight: {shape: [groups * outputs, inputs, ...kernel]}
      bias: {shape: [groups * outputs]}
      padding: {length: len(kernel), min: 0, draw: [0, 2]}
      stride: {length: len(kernel), min: 1, draw: [1, 3]}
      dilation: {length: len(kernel), min: 1, draw: [1, 2]}
      groups: {min: 1, draw: [1, 2]}
  - name: mkldnn_rnn_layer
    like: backends_lstm_layer
    args:
      weight0: {shape: [4 * hidden, features]}
      weight1: {shape: [4 * hidden, hidden]}
      weight2: {shape: [4 * hidden]}
      weight3: {shape: [4 * hidden]}
      cx_: {shape: [n, hidden]}
    outputs: {3: ignore}
  - name: mkldnn_rnn_layer_backward
    like: backends_lstm_layer
    forward:
      op: mkldnn_rnn_layer.default
      args: {weight0: weight1, weight1: weight2, weight2: weight3, weight3: weight4, cx_: cx_tmp}
    args:
      weight1: {shape: [4 * hidden, features]}
      weight2: {shape: [4 * hidden, hidden]}
      weight3: {shape: [4 * hidden]}
      weight4: {shape: [4 * hidden]}
      cx_tmp: {shape: [n, hidden]}
      output: {result: 0}
      hy_: {result: 1}
      cy_: {result: 2}
      workspace: {result: 3, unchecked: true}
      grad_output: {like_result: 0, present: true}
      grad_hy: {like_result: 1}
      grad_cy: {like_result: 2}
      train: true
  - name: to_mkldnn
    dtypes: [float32, bfloat16, float16, uint8, int8]
    args:
      self: {rank: [1, 5]}
      dtype: "choice(None, dtype(), choice(float32, bfloat16) if is_floating(dtype()) else None)"
  - name: to_mkldnn_backward
    promotes: true
    args:
      input: {shape: [...sizes]}
      grad: {shape: input}

  - name: cudnn_is_acceptable
    like: pointwise_unary
  - name: [_nnpack_available, _use_cudnn_rnn_flatten_weight, is_vulkan_available]

  - skip: needs tensors in the mkldnn layout
    name:
      [_mkldnn_reshape, _mkldnn_transpose, to_mkldnn.out,
       mkldnn_adaptive_avg_pool2d, mkldnn_adaptive_avg_pool2d_backward,
       mkldnn_linear, mkldnn_linear_backward, mkldnn_linear_backward_input,
       mkldnn_linear_backward_weights,
       mkldnn_max_pool2d, mkldnn_max_pool2d_backward, mkldnn_max_pool3d, mkldnn_max_pool3d_backward,
       mkldnn_reorder_conv2d_weight, mkldnn_reorder_conv3d_weight]
  - name: [cudnn_convolution, cudnn_convolution_relu]
    only_on: cuda
    like: conv
    dtypes: floating
    vars: {nd: "randint(2, 3)", shared: false}
    args: &exact_cudnn {benchmark: false, allow_tf32: false}
  - name: cudnn_convolution_transpose
    only_on: cuda
    like: conv
    dtypes: floating
    vars: {nd: "randint(2, 3)", shared: false, transposed: true}
    args: *exact_cudnn
  - name: [cudnn_grid_sampler, cudnn_grid_sampler_backward]
    only_on: cuda
    like: upsample_grid
    vars: {nd: 2}
    args:
      self: {shape: planes + extent}
  - name: [cudnn_affine_grid_generator, cudnn_affine_grid_generator_backward]
    only_on: cuda
    dtypes: floating
    args:
      N: &cudnn_size {min: 1, draw: [1, 4]}
      C: *cudnn_size
      H: *cudnn_size
      W: *cudnn_size
      theta: {shape: [N, 2, 3]}
      grad: {shape: [N, H, W, 2]}
  # These take their samples from their schemas.
  - only_on: cuda
    name:
      ["_cudnn_*", "cudnn_batch_norm*", cudnn_convolution_add_relu, _use_cudnn_ctc_loss,
       _scaled_dot_product_cudnn_attention, _scaled_dot_product_cudnn_attention_backward]
  - skip: ROCm only (MIOpen)
    name: ["miopen_*", _use_miopen_ctc_loss]
  - only_on: cuda
    name: [_triton_multi_head_attention, _triton_scaled_dot_attention, record_stream]
  - only_on: mps
    name:
      [_mps_convolution, _mps_convolution_transpose, mps_convolution_backward,
       mps_convolution_transpose_backward, _lstm_mps, lstm_mps_backward,
       _scaled_dot_product_attention_math_for_mps]
  - skip: needs XLA tensors
    name: _propagate_xla_data
  - skip: has no CPU kernel; other devices implement copy_ with it
    name: [_copy_from, _copy_from_and_resize]
  - skip: reads or changes the process-wide cuFFT plan cache
    name: "_cufft_*"
