# Fourier transforms.
format: 1
sums: true
python: [torch.fft.*, torch.*]
families:
  fft_any:
    dtypes: [lapack, integral]
    args:
      norm: {one_of: [backward, forward, ortho]}

  fft_of_real:
    dtypes: [float32, float64, integral]

  fft_1d:
    like: fft_any
    args:
      self: {rank: [1, 4]}
      n: {min: 1, draw: [1, 9]}
      dim: {dim_of: self}

  # In `s`, -1 keeps the input's size.
  fft_2d:
    like: fft_any
    args:
      self: {rank: [2, 4]}
      dim: {dim_of: self, length: "choice(2, 2, 2, 1, 3)"}
      s: {length: len(dim), min: -1, values: nonzero, draw: [-1, 6]}

  fft_nd:
    like: fft_any
    args:
      self: {rank: [1, 4]}
      dim: {dim_of: self}
      s: {length: "len(dim) if dim else randint(1, rank(self))", min: -1, values: nonzero, draw: [-1, 6]}

  fft_kernel:
    args:
      self: {rank: [1, 4]}
      dim: "shuffle(range(rank(self)))[:randint(1, rank(self))]"
      normalization: {one_of: [0, 1, 2]}

  fft_short_time:
    dtypes: lapack
    vars:
      samples: new_size() + new_size() + new_size()
      all_real: not is_complex(self) and not (window and is_complex(window))
    args:
      self: {shape: "choice([], [new_size()]) + [samples]"}
      n_fft: {range: [1, samples]}
      # The default is a quarter of `n_fft`, rounded down.
      hop_length: {present: "n_fft < 4 or choice(True, False)", min: 1, draw: [1, 5]}
      win_length: {range: [1, n_fft]}
      window: {shape: [win_length or n_fft], dtype: "choice(real(dtype()), dtype())"}
      onesided: "choice(None, False, True) if all_real else choice(None, False)"
      return_complex: "choice(True, False) if all_real else choice(None, True, False)"

ops:
  - name: [fft_fft, fft_ifft, fft_hfft, fft_irfft]
    like: fft_1d
  - name: [fft_rfft, fft_ihfft]
    like: [fft_of_real, fft_1d]
  - name: [fft_fft2, fft_ifft2, fft_hfft2, fft_irfft2]
    like: fft_2d
  - name: [fft_rfft2, fft_ihfft2]
    like: [fft_of_real, fft_2d]
  - name: [fft_fftn, fft_ifftn, fft_hfftn, fft_irfftn]
    like: fft_nd
  - name: [fft_rfftn, fft_ihfftn]
    like: [fft_of_real, fft_nd]

  - name: _fft_c2c
    like: fft_kernel
    dtypes: complex

  - name: _fft_r2c
    like: fft_kernel
    dtypes: [float32, float64]

  - name: _fft_c2r
    like: fft_kernel
    dtypes: complex
    args:
      last_dim_size: {range: ["max(2 * size(self, dim[-1]) - 2, 1)", "2 * size(self, dim[-1]) - 1"]}

  - name: [fft_fftshift, fft_ifftshift]
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}

  - name: [fft_fftfreq, fft_rfftfreq]
    dtypes: floating
    args:
      n: {min: 0, draw: [0, 12]}

  - name: stft
    like: fft_short_time
    args:
      align_to_window: "choice(None, None, False, True)"

  - name: stft.center
    like: fft_short_time
    args:
      pad_mode: {one_of: [reflect, constant, replicate, circular]}
      align_to_window: "None if center else choice(None, None, False, True)"

  - name: istft
    dtypes: complex
    vars:
      frames: new_size() + 1
      halved: {one_of: [true, false]}
      width: win_length or n_fft
    args:
      n_fft: {min: 1, draw: [2, 10]}
      self: {shape: "choice([], [new_size()]) + [n_fft // 2 + 1 if halved else n_fft, frames]"}
      # The windows must cover every sample of the result.
      win_length: {range: [1, n_fft], draw: ["n_fft // 2 + 1 if center else n_fft", n_fft]}
      hop_length: {present: "n_fft < 4 or choice(True, False)", range: [1, width]}
      window: {shape: [width], dtype: "choice(real(dtype()), dtype()) if return_complex else real(dtype())", draw: [0.5, 2]}
      onesided: "choice(None, halved)"
      length: {min: 1, draw: [1, "(hop_length or n_fft // 4) * (frames - 1) + 2"]}
      return_complex: "not halved and choice(False, True)"
