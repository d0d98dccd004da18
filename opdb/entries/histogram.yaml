# Histograms and counts.
format: 1
sums: true
python: [torch.*]
families:
  # `self` is a batch of points with `d` coordinates each.
  histogram_points:
    dtypes: [float32, float64]
    vars:
      d: "randint(1, 3)"
      points: {rank: [1, 2]}
    args:
      self: {shape: [...points, d]}
      weight: {shape: points}
      range: {length: 2 * d, draw: ["0.5 if i % 2 else -4", "4 if i % 2 else 0.5"]}

ops:
  - name: bincount
    dtypes: integer
    args:
      self: {shape: [n], min: 0, draw: [0, 9]}
      weights: {shape: [n], dtype: [float32, float64, float16, bfloat16, int64, int32, bool]}
      minlength: {min: 0, draw: [0, 12]}

  - name: histc
    dtypes: floating
    args:
      bins: {min: 1, draw: [1, 8]}
      min: {draw: [-4, 2]}
      max: {min: min, draw: [min, 4]}

  - name: histogram.bin_ct
    dtypes: [float32, float64]
    args:
      bins: {min: 1, draw: [1, 8]}
      # Breaking the first item's bound reverses the range.
      range: {length: 2, max: "None if i else high", draw: ["high if i else -4", high]}
    vars:
      high: "randint(-2, 8) / 2"

  - name: histogram.bins_tensor
    dtypes: [float32, float64]
    args:
      bins: {shape: [n + 1], values: [sorted, distinct]}
    vars:
      n: new_size()

  - name: [histogramdd.default, _histogramdd_bin_edges, _histogramdd_from_bin_cts]
    like: histogram_points
    args:
      bins: {length: d, min: 1, draw: [1, 4]}

  - name: histogramdd.int_bins
    like: histogram_points
    args:
      bins: {min: 1, draw: [1, 4]}

  - name: [histogramdd.TensorList_bins, _histogramdd_from_bin_tensors]
    like: histogram_points
    args:
      bins: {length: d, shape: [new_size() + 1], values: [sorted, distinct]}
