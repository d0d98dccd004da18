# Distances between the rows of matrices.
format: 1
sums: true
python: [torch.*]
families:
  distance_order:
    dtypes: [float32, float64]
    vars:
      order: "choice(2, 2, 1, 0, inf, 0.5, 1.5, 3)"
    args:
      p: {min: 0, draw: [order, order]}

  distance_across:
    like: distance_order
    vars:
      batch: "new_shape(1, 2) if choice(False, True) else []"
      depth: new_size()
    args:
      x1: {shape: "broadcastable(batch) + [new_size(), depth]"}
      x2: {shape: "choice(broadcastable(batch), broadcastable(batch), []) + [new_size(), depth]"}
      compute_mode: {one_of: [0, 1, 2]}

  distance_within:
    like: distance_order
    args:
      self: {shape: [n, depth]}

ops:
  - name: [cdist, _cdist_forward]
    like: distance_across

  - name: _cdist_backward
    like: distance_across
    forward: _cdist_forward
    vars:
      grad: {shape: "batch + [size(x1, -2), size(x2, -2)]"}  # Older versions' name for `grad_output`.
    args:
      grad_output: {shape: grad}
      x2: {shape: "(broadcastable(batch) if shape(x1)[:-2] == batch else batch) + [new_size(), depth]"}
      cdist: {result: 0}

  - name: _euclidean_dist
    like: distance_across
    dtypes: floating

  - name: [pdist, _pdist_forward]
    like: distance_within

  - name: _pdist_backward
    like: distance_within
    forward: _pdist_forward
    vars:
      grad: {shape: [n * (n - 1) // 2]}  # Older versions' name for `grad_output`.
    args:
      grad_output: {shape: grad}
      pdist: {result: 0}
