format: 1
ops:
  # aten::kthvalue(Tensor self, SymInt k, int dim=-1, bool keepdim=False) -> (Tensor values, Tensor indices)
  - name: aten::kthvalue
    dtypes: all  # or floating, inexact, real, integer, [float32, int64], ...
    args:  # Name sizes to relate shapes: [...batch, n, k] and [k, m].
      self: {shape: [...sizes]}
      # k: {min: 1, draw: [1, 4]}
      dim: {dim_of: self}
