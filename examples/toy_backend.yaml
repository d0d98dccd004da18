# yaml-language-server: $schema=../docs/backend.schema.json
# A device with no float64 and no complex numbers, whose kernels need contiguous tensors.
format: 1
dtypes: [float32, float16]
lacks: [float64, complex, noncontiguous]
ops:
- cos
- trace
- linalg_qr
- name: [add.Tensor, sum.dim_IntList]
  dtypes: [float32, float16, int64]
tolerances:
- {ops: cos, dtypes: float32, atol: 0.02}
