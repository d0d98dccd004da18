# Convolutions in one to three dimensions, grouped and transposed, and their unfolded forms.
format: 1
sums: true
python: [torch.*]
families:
  # `nd` counts the spatial dimensions. Where `shared`, each list has one number for all of them.
  conv:
    dtypes: real
    vars:
      nd: randint(1, 3)
      shared: randint(0, 5) == 5
      count: 1 if shared else nd
      batch: "[new_size()]"
      group_count: choice(1, 1, 2, 3)
      group_in: new_size()
      group_out: new_size()
      channels_out: group_count * group_out
      base: {rank: nd}
      extent: "[s + randint(0, min(s, 3 - nd)) for s in base]"
      kernel: "[randint(1, min(s + 1, 5 - nd)) for s in extent]"
      # Of the integers, only int64 has dilated and transposed kernels.
      short_int: "dtype() in [uint8, int8, int16, int32]"
      span: "[dilation[d % count] * (kernel[d] - 1) + 1 for d in range(nd)]"
      spread: "[stride[d % count] * (extent[d] - 1) + span[d] + output_padding[d % count] for d in range(nd)]"
      # The paddings that leave at least one element in the result.
      least: "[0 if transposed else max(0, (span[d] - extent[d] + 1) // 2) for d in range(nd)]"
      most: "[(s - 1) // 2 for s in spread]"
      extent_out: >-
        [spread[d] - 2 * padding[d % count] if transposed
        else (extent[d] + 2 * padding[d % count] - span[d]) // stride[d % count] + 1
        for d in range(nd)]
      input_shape: "batch + [group_count * group_in] + extent"
      weight_shape: "([group_count * group_in, group_out] if transposed else [channels_out, group_in]) + kernel"
      result_shape: "batch + [channels_out] + extent_out"
    args:
      input: {shape: input_shape}
      self: {shape: input_shape}
      weight: {shape: weight_shape}
      bias: {shape: [channels_out]}
      grad_output: {shape: result_shape}
      groups: {equals: group_count}
      kernel_size: {equals: kernel}
      transposed: false
      stride: {length: count, min: 1, draw: [1, 3]}
      dilation: {length: count, min: 1, draw: [1, "1 if short_int else choice(1, 2, 5 - nd)"]}
      padding:
        length: count
        min: "max(least) if shared else least[i]"
        max: "(min(most) if shared else most[i]) if transposed else None"
        draw: [0, "max(2, max(least))"]
      output_padding:
        length: count
        min: 0
        below: "max(stride[i], dilation[i]) if transposed else None"
        draw: [0, 2 if transposed else 0]

  conv_either_way:
    like: conv
    args:
      transposed: randint(0, 2) == 2 and not short_int

  conv_backward:
    like: conv_either_way
    dtypes: floating
    args:
      bias_sizes: {value: "[channels_out]", present: "output_mask[2] or randint(0, 1)"}

  # A generated `out=` form raises where a result is masked out.
  conv_every_gradient:
    args:
      output_mask: "[True, True, True]"

  conv_optional_batch:
    vars:
      batch: "[] if randint(0, 3) == 3 else [new_size()]"

  conv_public:
    like: [conv_optional_batch, conv]
    dtypes: numeric

  conv_named_padding:
    like: conv
    vars:
      kernel: "[randint(1, 5 - nd if padding == 'same' else max(1, min(s, 5 - nd))) for s in extent]"
      widest: "[(extent[d] - 1) // (kernel[d] - 1) if kernel[d] > 1 else 9 for d in range(nd)]"
    args:
      padding: {one_of: [valid, same]}
      stride: {min: 1, max: "1 if padding == 'same' else None", draw: [1, 3]}
      dilation:
        min: 1
        max: "None if padding == 'same' else min(widest) if shared else widest[i]"
        draw: [1, 1 if short_int else 3]

  conv_public_named_padding:
    like: [conv_optional_batch, conv_named_padding]
    dtypes: numeric

  conv_public_transposed:
    like: conv_public
    dtypes: [inexact, int64]
    args: {transposed: true}

  # The kernels behind `convolution` take full lists and no groups.
  conv_backend:
    like: conv
    vars: {shared: false, group_count: 1}

  conv_backend_undilated:
    like: conv_backend
    args:
      dilation: "[1] * nd"

  conv_backend_dilated:
    like: [conv_optional_batch, conv_backend]
    dtypes: [floating, int64]

  conv_backend_transposed:
    like: conv_backend_dilated
    args: {transposed: true}

  conv_time_major:
    dtypes: numeric
    vars:
      width: randint(1, min(steps + 1, 4))
    args:
      weight: {shape: [width, c_in, c_out]}
      bias: {shape: [c_out]}
      pad: {min: "max(0, (width - steps + 1) // 2)", draw: [0, 2]}

  conv_columns:
    like: [conv_optional_batch, conv_backend]
    dtypes: [inexact, bool]
    vars:
      nd: 2
      kernel: kernel_size
    args:
      kernel_size: {length: 2, min: 1, draw: [1, "min(extent[i] + 1, 3)"]}

ops:
  - {name: conv1d, like: conv_public, vars: {nd: 1}}
  - {name: conv2d, like: conv_public, vars: {nd: 2}}
  - {name: conv3d, like: conv_public, vars: {nd: 3}}
  - {name: conv1d.padding, like: conv_public_named_padding, vars: {nd: 1}}
  - {name: conv2d.padding, like: conv_public_named_padding, vars: {nd: 2}}
  - {name: conv3d.padding, like: conv_public_named_padding, vars: {nd: 3}}
  - {name: conv_transpose1d, like: conv_public_transposed, vars: {nd: 1}}
  - {name: conv_transpose2d, like: conv_public_transposed, vars: {nd: 2}}
  - {name: conv_transpose3d, like: conv_public_transposed, vars: {nd: 3}}

  - {name: [convolution, _convolution], like: conv_either_way}
  - {name: _convolution_mode, like: conv_named_padding}

  - {name: convolution_backward, like: conv_backward}
  - {name: convolution_backward.out, like: [conv_every_gradient, conv_backward]}

  - name: _convolution_double_backward
    like: conv_either_way
    dtypes: [floating, int64]
    vars: {shared: false}
    args:
      ggI: {shape: input_shape}
      ggW: {shape: weight_shape}
      ggb: {shape: [channels_out]}
      gO: {shape: result_shape}

  - {name: [thnn_conv2d, _slow_conv2d_forward], like: conv_backend_undilated, vars: {nd: 2}}
  - {name: _slow_conv2d_backward, like: conv_backend_undilated, dtypes: floating, vars: {nd: 2}}
  - name: _slow_conv2d_backward.output_mask_out
    like: [conv_every_gradient, conv_backend_undilated]
    dtypes: floating
    vars: {nd: 2}

  - name: [slow_conv3d, slow_conv3d_forward]
    like: conv_backend_undilated
    # These infer the groups from the channels of the input and the weight.
    vars: {nd: 3, group_count: "choice(1, 1, 2)"}

  - {name: slow_conv_dilated2d, like: conv_backend_dilated, vars: {nd: 2}}
  - {name: slow_conv_dilated3d, like: conv_backend_dilated, vars: {nd: 3}}
  - {name: slow_conv_transpose2d, like: conv_backend_transposed, vars: {nd: 2}}
  - {name: slow_conv_transpose3d, like: conv_backend_transposed, vars: {nd: 3}}

  - name: conv_tbc
    like: conv_time_major
    args:
      self: {shape: [steps, n, c_in]}

  - name: conv_tbc_backward
    like: conv_time_major
    args:
      input: {shape: [steps, n, c_in]}
      self: {shape: [steps + 2 * pad - width + 1, n, c_out]}

  - {name: im2col, like: conv_columns}

  - name: col2im
    like: conv_columns
    args:
      self: {shape: "batch + [group_in * prod(kernel), prod(extent_out)]"}
      output_size: {equals: extent}

  - name: _conv_depthwise2d
    only_on: cuda
    like: conv
    dtypes: floating
    vars: {nd: 2, shared: false, group_in: 1}
  - name: conv_depthwise3d
    only_on: cuda
    like: conv
    dtypes: floating
    vars: {nd: 3, shared: false, group_in: 1}

  - name: [convolution_overrideable, convolution_backward_overrideable]
    skip: "raises always: a hook for backends outside PyTorch"

  - name: _nnpack_spatial_convolution
    skip: "raises until `_nnpack_available` has started NNPACK, which is process-wide state"
