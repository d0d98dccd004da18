# Ops on a tensor's storage and metadata: restriding, resizing, copies, conversions and queries.
format: 1
python: [torch.*, torch.Tensor.*]
families:
  # A view of `size` and `stride` reaches over `extent` elements, and the storage has `room`.
  storage_strided:
    addresses_storage: true
    vars:
      steps: "choice(strides(size), [randint(0, 4) for n in size], reversed(strides(reversed(size))))"
      extent: "0 if prod(size) == 0
        else 1 + sum([(size[d] - 1) * steps[d] for d in range(len(size))])"
      room: "extent + randint(0, 4)"
      roomy_shape: "factors(room, randint(0 if room == 1 else 1, 4))"
    args:
      size: {rank: [0, 3]}
      stride: {length: len(size), min: 0, draw: ["steps[i]", "steps[i]"]}
      storage_offset: {range: [0, room - extent]}

  storage_two_shapes:
    promotes: true
    args:
      self: {shape: [...sizes]}
      other: {shape: "choice(sizes, new_shape(0, 4))"}

ops:
  - name: [as_strided, as_strided_copy]
    like: storage_strided
    args:
      self: {shape: roomy_shape}

  - name: set.default
    args:
      self: {shape: [...sizes]}

  - name: set.source_Tensor
    args:
      self: {shape: [...sizes]}
      source: {rank: [0, 4]}

  - name: set.source_Storage
    addresses_storage: true
    args:
      self: {shape: [...sizes]}
      source: {shape: [n]}

  # A view past the end grows the storage by uninitialised memory, so that is no mistake to try.
  # `distinct` keeps the source from being expanded, which would leave it too little storage.
  - name: [set.source_Storage_storage_offset, set_.source_Tensor_storage_offset]
    like: storage_strided
    args:
      self: {shape: [...sizes]}
      source: {shape: [room], values: distinct, unchecked: true}
      storage_offset: {min: 0, draw: [0, room - extent]}

  # Growing leaves the new elements uninitialised.
  - name: resize
    addresses_storage: true
    outputs: {rule: metadata, when: prod(size) > numel(self)}
    args:
      self: {shape: [...sizes]}
      size: {rank: [0, 4]}

  - name: resize_as
    addresses_storage: true
    outputs: {rule: metadata, when: numel(the_template) > numel(self)}
    args:
      self: {shape: [...sizes]}
      the_template: {rank: [0, 4]}

  - name: _resize_output
    skip: has no CPU kernel

  - name: copy
    promotes: true
    args:
      self: {shape: [...sizes]}
      src: {broadcasts_to: [...sizes]}

  - name: [clone, _lazy_clone, contiguous, chalf]
    args:
      self: {shape: [...sizes]}

  - name: [to.dtype, to.device]
    args:
      self: {shape: [...sizes]}
      dtype: {dtype: all}

  - name: [_to_copy, to.dtype_layout]
    args:
      self: {shape: [...sizes]}
      dtype: {dtype: all, present: "choice(True, True, True, False)"}

  - name: [to.other, type_as]
    args:
      self: {shape: [...sizes]}
      other: {rank: [0, 2], dtype: all}

  - name: [item, _local_scalar_dense]
    args:
      self: {shape: "[1 for d in range(randint(0, 3))]"}

  - name: [dim, numel, _shape_as_tensor, is_complex, is_floating_point, is_signed,
           is_distributed, is_inference, _is_zerotensor]
    args:
      self: {shape: [...sizes]}

  - name: [is_conj, is_neg]
    addresses_storage: true
    args:
      self: {shape: [...sizes]}

  - name: size.int
    args:
      self: {rank: [1, 4]}

  - name: stride.int
    addresses_storage: true
    args:
      self: {rank: [1, 4]}

  - name: [storage_offset, is_contiguous]
    addresses_storage: true
    args:
      self: {shape: [...sizes]}

  - name: is_same_size
    like: storage_two_shapes

  - name: _has_same_storage_numel
    like: storage_two_shapes
    addresses_storage: true

  - name: is_set_to
    addresses_storage: true
    promotes: true
    args:
      self: {shape: [...sizes]}
      tensor: {shape: [...sizes]}

  - name: _has_compatible_shallow_copy_type
    promotes: true
    args:
      self: {shape: [...sizes]}
      from: {rank: [0, 4]}

  - name: can_cast
    args:
      to: {dtype: all}

  - name: promote_types
    args:
      type2: {dtype: all}

  - name: result_type.Tensor
    args:
      tensor: {rank: [0, 2]}
      other: {rank: [0, 2], dtype: all}

  - name: [result_type.Scalar, result_type.Scalar_Tensor, result_type.Scalar_Scalar]
    args:
      tensor: {rank: [0, 2]}
