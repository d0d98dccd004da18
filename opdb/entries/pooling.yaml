# Average and max pooling with fixed, adaptive and fractional windows, and unpooling.
format: 1
sums: true
python: [torch.*, torch.nn.functional.*]
families:
  # `nd` counts the spatial dimensions.
  pool:
    dtypes: floating
    vars:
      planes: "[new_size()] if randint(0, 2) == 2 else [new_size(), new_size()]"
      base: {rank: nd}
      extent: "[s + randint(0, min(s, 4 - nd)) for s in base]"
    args:
      self: {shape: planes + extent}

  # Where `shared`, each list has one number for all dimensions. No stride means the kernel's size.
  pool_window:
    like: pool
    vars:
      shared: randint(0, 5) == 5
      room: "[min(extent)] if shared else extent"
    args:
      kernel_size: {length: len(room), min: 1, draw: [1, "min(room[i] + 1, 4)"]}
      stride: {length: "0 if randint(0, 3) == 3 else len(room)", min: 1, draw: [1, 3]}
      padding:
        length: len(room)
        range: ["max(0, (kernel_size[i] - room[i] + 1) // 2)", "kernel_size[i] // 2"]
      grad_output: {like_result: 0}

  pool_average:
    like: pool_window
    dtypes: [floating, int64]
    args:
      divisor_override: {values: nonzero, draw: [-2, 5], present: "randint(0, 2) == 2"}

  pool_average_3d:
    like: pool_average
    dtypes: [float32, float64, int64]
    vars: {nd: 3}
    args:
      # In three dimensions the kernel must fit the input before it is padded.
      kernel_size: {range: [1, "room[i]"], draw: [1, 4]}

  pool_max:
    like: pool_window
    sums: false
    args:
      dilation:
        length: len(room)
        min: 1
        max: "(room[i] + 2 * padding[i] - 1) // (kernel_size[i] - 1) if kernel_size[i] > 1 else None"
        draw: [1, 3]

  pool_max_with_indices:
    like: pool_max
    dtypes: real
    outputs: {1: unless_tied}

  pool_saved_indices:
    args:
      grad_output: {like_result: 0}
      indices: {result: 1}

  pool_adaptive:
    like: pool
    args:
      output_size: {length: nd, min: 0, draw: ["0 if randint(0, 15) == 15 else 1", 7 - nd]}

  pool_adaptive_average_backward:
    like: pool_adaptive
    args:
      grad_output: {shape: planes + output_size}

  pool_adaptive_max:
    like: pool_adaptive
    sums: false
    outputs: {1: unless_tied}

  pool_fractional:
    like: pool
    vars:
      # The 3-d op wants one more element of input than its windows need.
      room: "[s - (nd - 2) for s in extent]"
      extent: "[s + randint(nd - 2, 2) if s else 0 for s in base]"
    args:
      kernel_size: {length: nd, range: [1, "room[i]"], draw: [1, 3]}
      output_size: {length: nd, range: [1, "room[i] - kernel_size[i] + 1"]}
      # These place the windows, which leave the input for a sample outside [0, 1).
      random_samples: {shape: "([1] + planes)[-2:] + [nd]", min: 0, below: 1}

  pool_unpool:
    like: pool
    vars:
      extent: base
    args:
      output_size: {length: nd, min: 0, draw: ["extent[i]", "extent[i] + 2"]}
      # Two elements of a plane with one index would race.
      indices:
        shape: self
        dtype: int64
        value: "[shuffle(range(prod(output_size)))[:prod(extent)] for p in range(prod(planes))]"
        range: [0, prod(output_size) - 1]

ops:
  - {name: avg_pool1d, like: pool_average, vars: {nd: 1}}
  - {name: avg_pool2d, like: pool_average, vars: {nd: 2}}
  - {name: avg_pool3d, like: pool_average_3d}
  - {name: avg_pool2d_backward, like: pool_average, vars: {nd: 2}, forward: avg_pool2d.default}
  - {name: avg_pool3d_backward, like: pool_average_3d, forward: avg_pool3d.default}

  - {name: max_pool1d, like: pool_max, vars: {nd: 1}}
  - {name: max_pool2d, like: pool_max, dtypes: real, vars: {nd: 2}}
  - {name: max_pool3d, like: pool_max, dtypes: real, vars: {nd: 3}}
  - {name: max_pool1d_with_indices, like: pool_max_with_indices, vars: {nd: 1}}
  - {name: max_pool2d_with_indices, like: pool_max_with_indices, vars: {nd: 2}}
  - {name: max_pool3d_with_indices, like: pool_max_with_indices, vars: {nd: 3}}
  - name: max_pool2d_with_indices_backward
    like: [pool_saved_indices, pool_max]
    vars: {nd: 2}
    forward: max_pool2d_with_indices.default
  - name: max_pool3d_with_indices_backward
    like: [pool_saved_indices, pool_max]
    vars: {nd: 3}
    forward: max_pool3d_with_indices.default
  - name: max_pool2d_backward
    skip: has no CPU kernel

  - {name: adaptive_avg_pool1d, like: pool_adaptive, vars: {nd: 1}}
  - {name: [adaptive_avg_pool2d, _adaptive_avg_pool2d], like: pool_adaptive, vars: {nd: 2}}
  - {name: [adaptive_avg_pool3d, _adaptive_avg_pool3d], like: pool_adaptive, vars: {nd: 3}}
  - {name: _adaptive_avg_pool2d_backward, like: pool_adaptive_average_backward, vars: {nd: 2}}
  - name: [adaptive_avg_pool3d_backward, _adaptive_avg_pool3d_backward]
    like: pool_adaptive_average_backward
    vars: {nd: 3}

  - {name: adaptive_max_pool1d, like: pool_adaptive_max, vars: {nd: 1}}
  - {name: adaptive_max_pool2d, like: pool_adaptive_max, vars: {nd: 2}}
  - {name: adaptive_max_pool3d, like: pool_adaptive_max, vars: {nd: 3}}
  - name: adaptive_max_pool2d_backward
    like: [pool_saved_indices, pool_adaptive]
    vars: {nd: 2}
    forward: adaptive_max_pool2d.default
  - name: adaptive_max_pool3d_backward
    like: [pool_saved_indices, pool_adaptive]
    vars: {nd: 3}
    forward: adaptive_max_pool3d.default

  - {name: fractional_max_pool2d, like: pool_fractional, vars: {nd: 2}, outputs: {1: unless_tied}}
  - {name: fractional_max_pool3d, like: pool_fractional, vars: {nd: 3}, outputs: {1: unless_tied}}
  - name: fractional_max_pool2d_backward
    like: [pool_saved_indices, pool_fractional]
    vars: {nd: 2}
    forward: fractional_max_pool2d.default
  - name: fractional_max_pool3d_backward
    like: [pool_saved_indices, pool_fractional]
    vars: {nd: 3}
    forward: fractional_max_pool3d.default

  - {name: max_unpool2d, like: pool_unpool, vars: {nd: 2}}
  - name: max_unpool3d
    like: pool_unpool
    vars: {nd: 3}
    args:
      stride: {length: 3, min: 1, draw: [1, 3]}
      padding: {length: 3, draw: [0, 1]}
