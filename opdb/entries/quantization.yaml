# Quantization: fake quantization, observers, and the ops that make or need quantized tensors.
format: 1
sums: true
python: [torch.*]
families:
  quantization_levels:
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      quant_min: {max: quant_max, draw: [-8, 0]}
      quant_max: {draw: [0, 15]}
  quantization_tensor_qparams:
    like: quantization_levels
    args:
      scale: {shape: "choice([1], [])", dtype: [float32], draw: [0.05, 2.0]}
      zero_point: {shape: "choice([1], [])", dtype: [int32], range: [quant_min, quant_max]}
  quantization_per_channel:
    like: quantization_levels
    args:
      self: {rank: [1, 4]}
      axis: {range: [0, rank(self) - 1]}
      scale: {shape: ["size(self, axis)"], dtype: [float32], draw: [0.05, 2.0]}
      zero_point:
        shape: ["size(self, axis)"]
        dtype: [int32, float32, float16]
        range: [quant_min, quant_max]
  # A learnt zero point is a float, and is clamped to the levels rather than checked.
  quantization_learnt_per_tensor:
    like: quantization_levels
    args:
      scale: {shape: [1], dtype: [float32], draw: [0.05, 2.0]}
      zero_point: {shape: [1], dtype: [float32], draw: [quant_min - 1, quant_max + 1]}
  quantization_learnt_per_channel:
    like: quantization_per_channel
    args:
      zero_point: {dtype: [float32], draw: [quant_min - 1, quant_max + 1]}
  quantization_learnt_backward:
    dtypes: [float32, bfloat16]
    args:
      grad: {shape: self}
      quant_min: {max: 0, draw: [-8, 0]}
      quant_max: {min: 0, draw: [1, 15]}

ops:
  - name: [fake_quantize_per_tensor_affine.default, fake_quantize_per_tensor_affine_cachemask]
    gradient: surrogate
    like: quantization_levels
    args:
      scale: {draw: [0.05, 2.0]}
      zero_point: {range: [quant_min, quant_max]}
  - name: fake_quantize_per_tensor_affine.tensor_qparams
    gradient: surrogate
    like: quantization_tensor_qparams
  - name: _fake_quantize_per_tensor_affine_cachemask_tensor_qparams
    gradient: surrogate
    like: quantization_tensor_qparams
    args:
      fake_quant_enabled: {shape: [1], dtype: [int64], one_of: [1, 0]}
  - name: [fake_quantize_per_channel_affine, fake_quantize_per_channel_affine_cachemask]
    gradient: surrogate
    like: quantization_per_channel
  - name:
      [fake_quantize_per_tensor_affine_cachemask_backward,
       fake_quantize_per_channel_affine_cachemask_backward]
    args:
      grad: {shape: [...sizes]}
      mask: {shape: grad, dtype: [bool]}
  - name: _fake_quantize_learnable_per_tensor_affine
    gradient: surrogate
    like: quantization_learnt_per_tensor
  - name: _fake_quantize_learnable_per_tensor_affine_backward
    like: [quantization_learnt_backward, quantization_learnt_per_tensor]
    args:
      zero_point: {range: [quant_min, quant_max]}
  - name: _fake_quantize_learnable_per_channel_affine
    gradient: surrogate
    like: quantization_learnt_per_channel
  - name: _fake_quantize_learnable_per_channel_affine_backward
    like: [quantization_learnt_backward, quantization_learnt_per_channel]

  - name:
      [fused_moving_avg_obs_fake_quant, _fused_moving_avg_obs_fq_helper,
       _fused_moving_avg_obs_fq_helper_functional]
    gradient: surrogate
    dtypes: [float32]
    vars:
      channels: "size(self, ch_axis) if per_row_fake_quant else 1"
    args:
      self: {rank: ["2 if per_row_fake_quant else 0", 4]}
      ch_axis: {range: ["0 if per_row_fake_quant else None", "0 if per_row_fake_quant else rank(self) - 1"], draw: [-1, 3]}
      observer_on: {shape: [1], dtype: [int64], one_of: [1, 0]}
      fake_quant_on: {shape: [1], dtype: [int64], one_of: [1, 0]}
      running_min: {shape: [channels], dtype: [float32], draw: [-4.0, 0.0]}
      running_max: {shape: [channels], dtype: [float32], draw: [0.0, 4.0]}
      scale: {shape: [channels], dtype: [float32], draw: [0.05, 2.0]}
      zero_point: {shape: [channels], dtype: [int32], draw: [quant_min, quant_max]}
      averaging_const: {draw: [0.0, 1.0]}
      quant_min: {below: quant_max, draw: [-8, 0]}
      quant_max: {draw: [1, 15]}

  - name: _choose_qparams_per_tensor
    dtypes: ordered
    like: pointwise_unary
  - name: choose_qparams_optimized
    dtypes: [float32]
    args:
      input: {shape: [n]}
      numel: {range: [1, n]}
      n_bins: {draw: [1, 20]}
      ratio: {draw: [0.0, 1.0]}
      bit_width: {draw: [2, 8]}
  - name: fbgemm_linear_quantize_weight
    dtypes: [float32]
    args:
      input: {shape: [n, k]}

  - name: dequantize.self
    like: pointwise_unary
  - name: quantize_per_tensor_dynamic
    dtypes: floating
    args:
      self: {shape: [...sizes]}
      # Its other dtypes are quantized ones, which no sample can name.
      dtype: {dtype: [float16]}
  - name: _make_per_tensor_quantized_tensor
    dtypes: [uint8, int8, int32]
    args:
      self: {shape: [...sizes]}
      scale: {draw: [0.05, 2.0]}
  - name: _make_per_channel_quantized_tensor
    dtypes: [uint8, int8, int32]
    args:
      self: {rank: [1, 4]}
      axis: {range: [0, rank(self) - 1]}
      scale: {shape: ["size(self, axis)"], dtype: floating, draw: [0.05, 2.0]}
      zero_point: {shape: ["size(self, axis)"], dtype: [int64, int32, float32], draw: [0, 9]}

  # The result holds the address of a C++ object.
  - name: fbgemm_pack_gemm_matrix_fp16
    dtypes: [float32]
    args:
      input: {shape: [n, k]}
    outputs: metadata
  - name: fbgemm_pack_quantized_matrix
    dtypes: [int8]
    args:
      input: {shape: [n, k]}
      K: k
      N: n
    outputs: metadata
  - name: _wrapped_linear_prepack
    dtypes: [float32]
    args:
      weight: {shape: [n, k]}
      weight_scale: {shape: [], draw: [0.05, 2.0]}
      weight_zero_point: {shape: [], dtype: [int64, int32], range: [-128, 127], draw: [-4, 4]}
      bias: {shape: [n]}
    outputs: metadata

  - skip: needs a quantized dtype as an argument, which no sample can name
    name:
      [quantize_per_tensor, quantize_per_channel,
       _empty_affine_quantized, _empty_per_channel_affine_quantized]
  - skip: needs quantized tensors
    name:
      [dequantize.tensors, empty_quantized, int_repr, qscheme, q_scale, q_zero_point,
       q_per_channel_axis, q_per_channel_scales, q_per_channel_zero_points,
       quantized_batch_norm, quantized_max_pool1d, quantized_max_pool2d, quantized_max_pool3d]
  - skip: needs a quantized out= tensor
    name: [_make_per_tensor_quantized_tensor.out, _make_per_channel_quantized_tensor.out]
  - skip: needs packed weights, which are handles to C++ objects
    name:
      [fbgemm_linear_fp16_weight, fbgemm_linear_fp16_weight_fp32_activation,
       fbgemm_linear_int8_weight, fbgemm_linear_int8_weight_fp32_activation,
       _wrapped_quantized_linear_prepacked, quantized_gru, quantized_lstm,
       quantized_gru_cell, quantized_lstm_cell, quantized_rnn_relu_cell, quantized_rnn_tanh_cell]
  - skip: "raises always: weights as a list of tensors are no longer supported"
    name:
      [quantized_gru.input_legacy, quantized_gru.data_legacy,
       quantized_lstm.input_legacy, quantized_lstm.data_legacy]
