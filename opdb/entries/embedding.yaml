# Embedding tables, bags of embeddings and one-hot encoding.
format: 1
sums: true
python: [torch.*]
families:
  embedding_lookup:
    args:
      indices: {shape: [...sizes], dtype: [int64, int32], range: [0, rows - 1]}
    vars:
      rows: {value: new_size()}
      width: {value: new_size()}

  embedding_bags:
    dtypes: floating
    args:
      weight: {shape: [rows, width]}
      indices: {shape: [count], dtype: index_dtype, range: [0, rows - 1]}
      offsets:
        value: "[...starts, count] if include_last_offset else starts"
        dtype: index_dtype
        range: [0, count]
      mode: {one_of: [0, 1, 2]}
      include_last_offset: {one_of: [false, true]}
      per_sample_weights: {shape: [count], present: "mode == 0 and choice(True, False)"}
      padding_idx: {draw: [-1, rows - 1]}
    vars:
      index_dtype: {value: "choice(int64, int32)"}
      bags: {value: new_size()}
      count: {value: "2 * new_size() - choice(0, 1) * min(rows, 1) if bags > 0 and rows > 0 else 0"}
      starts: {value: "sorted([randint(0, max(count, 0)) if b > 0 else 0 for b in range(bags)])"}
      bag_of_index: {value: "[len([s for s in starts if s <= j]) - 1 for j in range(count)]"}

  # Which of the results saved for the backward op are filled in depends on the device and mode.
  embedding_bags_forward:
    like: embedding_bags
    outputs: {1: ignore, 2: ignore, 3: ignore}
    gradient: {rule: surrogate, when: scale_grad_by_freq}

  # The kernels trust what the forward op saved.
  embedding_bags_backward:
    like: embedding_bags
    forward: _embedding_bag.default
    args:
      grad: {shape: [bags, width]}
      offset2bag: {value: bag_of_index, dtype: index_dtype, unchecked: true}
      bag_size: {result: 2, unchecked: true}
      maximum_indices: {result: 3, unchecked: true}
      num_weights: {value: rows}

ops:
  - name: embedding
    gradient: {rule: surrogate, when: "padding_idx >= 0 or scale_grad_by_freq"}
    like: embedding_lookup
    args:
      weight: {shape: [rows, width]}
      padding_idx: {draw: [-1, rows - 1]}
  # With `sparse` the gradient is a sparse tensor.
  - name: embedding_backward
    like: embedding_lookup
    args:
      grad: {shape: [...sizes, width]}
      num_weights: {equals: rows}
      padding_idx: {draw: [-1, rows - 1]}
      sparse: {value: false}
  - name: embedding_dense_backward
    like: embedding_lookup
    args:
      grad_output: {shape: [...sizes, width]}
      num_weights: {equals: rows}
      padding_idx: {draw: [-1, rows - 1]}
  - name: embedding_renorm
    like: embedding_lookup
    dtypes: inexact
    args:
      self: {shape: [rows, width]}
      max_norm: {draw: [0, 6]}

  - name: [embedding_bag, _embedding_bag, _embedding_bag_forward_only]
    like: embedding_bags_forward
  - name: embedding_bag.padding_idx
    like: embedding_bags_forward
    args:
      padding_idx: {range: [-rows, rows - 1], draw: [-rows, rows - 1]}
  - name: _embedding_bag_backward
    like: embedding_bags_backward
    args:
      offset2bag: {value: "choice(bag_of_index, [])"}
      sparse: {value: false}
  - name: _embedding_bag_dense_backward
    like: embedding_bags_backward
  - name: _embedding_bag_per_sample_weights_backward
    like: embedding_bags
    args:
      grad: {shape: [bags, width]}
      offset2bag: {value: "choice(bag_of_index, [])", dtype: index_dtype, unchecked: true}
      mode: {equals: 0}

  - name: _rowwise_prune
    dtypes: real
    args:
      weight: {shape: [rows, width]}
      mask: {shape: [rows], dtype: bool}
      compressed_indices_dtype: {dtype: [int32, int64]}

  # With -1 classes, the largest element gives their number.
  - name: one_hot
    dtypes: int64
    args:
      self: {shape: [...sizes], min: 0, max: "None if num_classes == -1 else num_classes - 1"}
      num_classes: {min: -1, values: nonzero, draw: [-1, 5]}
