# Resizing by interpolation, sampling along a grid, and pixel and channel shuffles.
format: 1
sums: true
python: [torch.*]
families:
  # `nd` counts the spatial dimensions. Where `scaled`, scale factors are given, and the output's
  # size follows from them as it does in `interpolate`.
  upsample:
    dtypes: floating
    vars:
      planes: {rank: 2}
      extent: {rank: nd}
      scaled: randint(0, 1) == 1
      factor: "[max(choice(2, 1, 0.5, 1.5, 0.75, 1.1, 1.7, 2.3), 1 if s < 2 else 0) for s in extent]"
      scaled_extent: "[floor(extent[d] * factor[d]) for d in range(nd)]"
    args:
      self: {shape: planes + extent}
      input: {shape: planes + extent}
      grad_output: {shape: planes + output_size}
      input_size: {equals: planes + extent}
      output_size:
        length: nd
        min: 1
        draw: ["scaled_extent[i] if scaled else 1", "scaled_extent[i] if scaled else extent[i] + 6 - nd"]
        # The `vec` overloads must refuse both this and `scale_factors`, and neither.
        present: "scaled if randint(0, 49) == 49 else not scaled"
      scale_factors: {length: nd, above: 0, draw: ["factor[i]", "factor[i]"], present: scaled}
      scales: {value: "factor[0]", present: scaled}
      scales_d: {value: "factor[0]", present: "scaled and randint(0, 7) < 7"}
      scales_h: {value: "factor[-2]", present: "scaled and randint(0, 7) < 7"}
      scales_w: {value: "factor[-1]", present: "scaled and randint(0, 7) < 7"}

  upsample_with_bytes:
    like: upsample
    dtypes: [floating, uint8]

  upsample_grid:
    dtypes: floating
    vars:
      planes: {rank: 2}
      extent: {rank: nd}
      extent_out: {rank: nd}
    args:
      input: {shape: planes + extent}
      # Past -1 and 1 the padding mode decides, and past 3 a reflection is reflected again.
      grid: {shape: "planes[:1] + extent_out + [nd]", draw: ["-choice(1, 2, 4)", "choice(1, 2, 4)"]}
      grad_output: {shape: planes + extent_out}
      # Linear, nearest and cubic, which exists in two dimensions only.
      interpolation_mode: {range: [0, 2 if nd == 2 else 1]}
      # Zeros, border and reflection.
      padding_mode: {one_of: [0, 1, 2]}

  # A generated `out=` form raises where the input's gradient is masked out.
  upsample_grid_every_gradient:
    like: upsample_grid
    args:
      output_mask: "[True, randint(0, 1)]"

  upsample_affine_grid:
    dtypes: numeric
    vars:
      nd: randint(2, 3)
    args:
      size: {rank: nd + 2}

ops:
  - {name: [upsample_nearest1d, _upsample_nearest_exact1d], like: upsample_with_bytes, vars: {nd: 1}}
  - name: [upsample_nearest2d, _upsample_nearest_exact2d, upsample_bilinear2d, upsample_bicubic2d]
    like: upsample_with_bytes
    vars: {nd: 2}
  - {name: [upsample_nearest3d, _upsample_nearest_exact3d], like: upsample_with_bytes, vars: {nd: 3}}

  - name:
      - upsample_linear1d
      - upsample_linear1d_backward
      - upsample_nearest1d_backward
      - _upsample_nearest_exact1d_backward
    like: upsample
    vars: {nd: 1}

  - name:
      - upsample_bilinear2d_backward
      - upsample_bicubic2d_backward
      - upsample_nearest2d_backward
      - _upsample_nearest_exact2d_backward
    like: upsample
    vars: {nd: 2}

  - name:
      - upsample_trilinear3d
      - upsample_trilinear3d_backward
      - upsample_nearest3d_backward
      - _upsample_nearest_exact3d_backward
    like: upsample
    vars: {nd: 3}

  - name: [_upsample_bilinear2d_aa, _upsample_bicubic2d_aa, _upsample_lanczos2d_aa]
    like: upsample
    dtypes: [float32, float64, uint8]
    vars: {nd: 2}

  - name:
      - _upsample_bilinear2d_aa_backward
      - _upsample_bicubic2d_aa_backward
      - _upsample_lanczos2d_aa_backward
    like: upsample
    dtypes: [float32, float64]
    vars: {nd: 2}

  - {name: grid_sampler, like: upsample_grid, vars: {nd: "randint(2, 3)"}}
  - {name: [grid_sampler_2d, grid_sampler_2d_backward], like: upsample_grid, vars: {nd: 2}}
  - {name: [grid_sampler_3d, grid_sampler_3d_backward], like: upsample_grid, vars: {nd: 3}}
  - {name: grid_sampler_2d_backward.out, like: upsample_grid_every_gradient, vars: {nd: 2}}
  - {name: grid_sampler_3d_backward.out, like: upsample_grid_every_gradient, vars: {nd: 3}}
  - name: [_grid_sampler_2d_cpu_fallback, _grid_sampler_2d_cpu_fallback_backward]
    like: upsample_grid
    dtypes: float32
    vars: {nd: 2}

  - name: affine_grid_generator
    like: upsample_affine_grid
    args:
      theta: {shape: ["size[0]", nd, nd + 1]}

  - name: affine_grid_generator_backward
    like: upsample_affine_grid
    args:
      grad: {shape: "size[:1] + size[2:] + [nd]"}

  - name: pixel_shuffle
    args:
      upscale_factor: {min: 1, draw: [1, 3]}
      self: {shape: [...batch, "new_size() * upscale_factor * upscale_factor", h, w]}

  - name: pixel_unshuffle
    args:
      downscale_factor: {min: 1, draw: [1, 3]}
      self: {shape: [...batch, c, "new_size() * downscale_factor", "new_size() * downscale_factor"]}

  - name: [channel_shuffle, native_channel_shuffle]
    vars:
      extent: {rank: [1, 3]}
    args:
      groups: {min: 1, draw: [1, 3]}
      self: {shape: [n, "new_size() * groups", ...extent]}
