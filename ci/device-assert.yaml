# For ci/gpu-check: index_select with an index that is now and then out of range, which a GPU
# answers with an assert.
format: 1
ops:
  - name: index_select.default
    dtypes: float32
    args:
      self: {shape: [3], unchecked: true}
      dim: 0
      index: {value: "[choice(0, 1, 2, 0, 1, 2, 0, 9)]", dtype: int64, unchecked: true}
