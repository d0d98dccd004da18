format: 1
ops:
  - name: [add, mul]
    like: pointwise_binary
    control: true
    args:
      other: {python_scalar: true}
  - name: addmm
    dtypes: numeric
    args:
      mat1: {shape: [n, k]}
      mat2: {shape: [k, m], dtype: mat1}
      self: {broadcasts_to: [n, m], dtype: mat1}
  - name: kthvalue
    args:
      dim: {dim_of: self}
      k: {range: [1, "size(self, dim)"]}
    outputs:
      indices: unless_tied
  - name: max_pool2d_with_indices_backward
    dtypes: floating
    forward: max_pool2d_with_indices
    args:
      kernel_size: {min: 1, draw: [1, 3]}
      stride: {min: 1, draw: [1, 3]}
      dilation: {min: 1, draw: [1, 2]}
      padding: {range: [0, "kernel_size[i] // 2"]}
      self: {shape: [n, c, "...[dilation[d] * (kernel_size[d] - 1) + new_size() for d in range(2)]"]}
      grad_output: {like_result: 0}
      indices: {result: 1}
