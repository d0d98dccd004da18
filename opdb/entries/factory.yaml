# Ops that make or fill a tensor without random numbers: constants, ranges and windows.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  factory_sized:
    args:
      size: {rank: [0, 4]}

  factory_like:
    promotes: true
    args:
      self: {shape: [...sizes]}

  factory_strided:
    like: factory_sized
    outputs: metadata
    args:
      stride: {length: len(size), min: 0, draw: [0, 6]}

  factory_window:
    dtypes: floating
    args:
      window_length: {min: 0, draw: [0, "choice(4, 12, 40)"]}

  factory_counted:
    dtypes: real
    args:
      start: {draw: [-4, 4]}
      end: {min: start, draw: [start, "start + 3 * new_size()"]}

  factory_stepped:
    dtypes: real
    args:
      start: {draw: [-4, 4]}
      end:
        min: "start if step > 0 else None"
        max: "start if step < 0 else None"
        draw: ["start - 3 * length", "start + 3 * length"]
      step: {values: nonzero, draw: [-3, 3]}
    vars:
      length: new_size()

  factory_spaced:
    dtypes: numeric
    args:
      steps: {min: 0, draw: [0, "3 * new_size()"]}

ops:
  - name: [zeros, ones, full, _efficientzerotensor]
    like: factory_sized

  - name: [zeros_like, ones_like, full_like]
    like: factory_like

  - name: [new_zeros, new_ones, new_full]
    like: [factory_sized, factory_like]

  - name: empty.memory_format
    like: factory_sized
    outputs: metadata

  # It refuses any memory format.
  - name: empty.out
    like: factory_sized
    outputs: metadata
    args:
      memory_format: {present: false}

  - name: empty_like
    like: factory_like
    outputs: metadata

  - name: new_empty
    like: [factory_sized, factory_like]
    outputs: metadata

  - name: empty_strided
    like: factory_strided

  - name: new_empty_strided
    like: [factory_strided, factory_like]

  - name: empty_permuted
    like: factory_sized
    outputs: metadata
    args:
      physical_layout: {equals: "shuffle(range(len(size)))"}

  - name: _new_zeros_with_same_feature_meta
    promotes: true
    addresses_storage: true
    args:
      self: {rank: [0, 3]}
      other: {rank: [0, 3]}
      self_num_batch_dims: {range: [0, rank(self)]}

  - name: scalar_tensor
    dtypes: all

  # Any other size would map the file, and with `shared` create it.
  - name: from_file
    args:
      filename: {value: "'unopened'"}
      size: {value: "choice(0, None)"}

  - name: [zero, fill.Scalar]
    args:
      self: {shape: [...sizes]}

  - name: fill.Tensor
    promotes: true
    args:
      self: {shape: [...sizes]}
      value: {shape: []}

  - name: fill_diagonal_
    vars:
      side: new_size()
    args:
      self: {shape: "[side, side, side] if side < 9 and choice(False, False, True) else new_shape(2, 2)"}

  - name: eye
    args:
      n: {min: 0, draw: [0, new_size()]}
      m: {min: 0, draw: [0, new_size()]}

  - name: [tril_indices, triu_indices]
    dtypes: [int64, int32]
    args:
      row: {min: 0, draw: [0, new_size() + 1]}
      col: {min: 0, draw: [0, new_size() + 1]}
      offset: {draw: [-5, 5]}

  - name: _dim_arange
    args:
      like: {rank: [1, 4]}

  - name: arange.default
    dtypes: real
    args:
      end: {min: 0, draw: [0, "3 * new_size()"]}

  - name: [arange.start, range.default, range.out_]
    like: factory_counted

  - name: [arange.start_step, arange.start_out, range.step, range.out]
    like: factory_stepped

  - name: [linspace.default, logspace.default]
    like: factory_spaced

  - name: [linspace.Tensor_Tensor, logspace.Tensor_Tensor]
    like: factory_spaced
    promotes: true
    args:
      start: {shape: []}
      end: {shape: []}

  - name: [linspace.Tensor_Scalar, logspace.Tensor_Scalar]
    like: factory_spaced
    promotes: true
    args:
      start: {shape: []}

  - name: [linspace.Scalar_Tensor, logspace.Scalar_Tensor]
    like: factory_spaced
    promotes: true
    args:
      end: {shape: []}

  - name: [bartlett_window, blackman_window, hamming_window, hann_window, kaiser_window]
    like: factory_window
