# yaml-language-server: $schema=../docs/backend.schema.json
# What one might ask of ONNX Runtime's CPU provider, for transform:onnx_runtime.through_onnx.
format: 1
dtypes: [float32, float16, float64, int64]
lacks: [complex, bfloat16, noncontiguous, offset, conj, neg, overlap]
ops:
- name: [add.Tensor, mul.Tensor, div.Tensor_mode, remainder.Tensor, pow.Tensor_Scalar, clamp, sign]
- name: [sum.dim_IntList, amax, argmax, cumsum, mm, flip]
- name: [erf, expm1, log1p, gelu, _softmax, avg_pool2d, mean.dim]
  dtypes: [float32, float16, float64]
tolerances:
- {dtypes: float16, rtol: 1.0e-2, atol: 1.0e-3}
