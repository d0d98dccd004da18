format: 1
python: torch.*
families:
  binary:
    dtypes: numeric
    args:
      self: &operand {broadcasts_to: [...sizes]}
      other: {<<: *operand, python_scalar: true}
ops:
  - name: add
    like: binary
  - name: [sort]
    args:
      self: {shape: [...batch, n], range: [0, "n - 1"], values: distinct}
      dim: {dim_of: self}
      mode: {one_of: [sum, null]}
    outputs: {indices: unless_tied}
  - name: sort_backward
    skip: no reason
