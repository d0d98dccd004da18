# Loss functions, their backward ops, and the distances that they are built on.
format: 1
sums: true
python: [torch.*]
families:
  # The reductions are none, mean and sum. Few kernels refuse other numbers.
  loss_reduced:
    dtypes: floating
    args:
      reduction: {draw: [0, 2]}

  loss_elementwise:
    like: loss_reduced
    promotes: true
    args:
      self: {broadcasts_to: [...sizes]}
      target: {broadcasts_to: [...sizes]}

  loss_elementwise_backward:
    like: loss_reduced
    args:
      grad_output: {shape: "sizes if reduction == 0 else []"}
      self: {shape: [...sizes]}
      target: {broadcasts_to: [...sizes]}

  loss_binary:
    like: loss_reduced
    args:
      self: {shape: [...sizes]}
      target: {shape: [...sizes], draw: [0, 1]}
      weight: {broadcasts_to: [...sizes]}

  # A target may lie outside the classes where it equals `ignore_index`.
  loss_classes:
    like: loss_reduced
    args:
      target:
        shape: "remove(shape(self), class_dim)"
        dtype: int64
        min: "-1 if ignore_index == -1 else 0"
        max: "classes if ignore_index == classes else classes - 1"
      weight: {shape: [classes], draw: [0.25, 4], differentiable: false}
      ignore_index: {value: "choice(-100, -100, -1, classes, randint(0, max(classes - 1, 0)))"}
    vars:
      class_dim: {value: "1 if rank(self) > 1 else 0"}
      classes: {value: "size(self, class_dim)"}

  loss_nll:
    like: loss_classes
    args:
      self: {rank: [1, 2]}
      target: {dtype: "int64 if ignore_index == -1 else choice(int64, int64, int64, uint8)"}

  loss_nll2d:
    like: loss_classes
    args:
      self: {rank: 4}

  loss_nll_backward:
    args:
      grad_output: {like_result: 0}
      total_weight: {result: 1}

  loss_multi_margin:
    like: loss_reduced
    dtypes: [float32, float64]
    args:
      self: {rank: [0, 2]}
      target:
        shape: "[size(self, 0)] if rank(self) == 2 else choice([], [1])"
        dtype: int64
        range: [0, "size(self, -1) - 1"]
      p: {equals: "choice(1, 2)"}
      weight: {shape: ["size(self, -1)"]}

  # A row's labels end at its first -1.
  loss_multilabel:
    like: loss_reduced
    dtypes: [float32, float64]
    args:
      self: {rank: [0, 2]}
      target: {shape: self, dtype: int64, range: [-1, "size(self, -1) - 1"]}

  # The targets are either padded rows or all rows end to end, and never hold the blank.
  loss_ctc:
    dtypes: [float32, float64]
    args:
      log_probs: {shape: "[frames, batch, classes] if batched else [frames, classes]", draw: [-4, 0]}
      targets:
        shape: "[batch, longest] if batched and padded else [sum(label_counts)]"
        dtype: [int64, int32]
        value: "[(blank + randint(1, max(classes - 1, 1))) % classes for k in range(16)]"
        range: [0, classes - 1]
      blank: {range: [0, classes - 1]}
    vars:
      batched: {value: true}
      padded: {one_of: [true, false]}
      frames: {value: 2 * new_size()}
      batch: {value: new_size() if batched else 1}
      classes: {value: new_size() + 1}
      longest: {value: new_size()}

  loss_ctc_lists:
    like: loss_ctc
    args:
      input_lengths: {length: batch, range: [0, frames]}
      target_lengths: {length: batch, range: [0, longest]}
    vars:
      label_counts: {value: target_lengths}

  loss_ctc_tensors:
    like: loss_ctc
    args:
      input_lengths: {shape: "[batch] if batched else []", dtype: [int64, int32], range: [0, frames]}
      target_lengths:
        shape: "[batch] if batched else []"
        dtype: [int64, int32]
        value: label_counts
        range: [0, longest]
    vars:
      label_counts: {length: batch, draw: [0, longest]}

  loss_ctc_reduced:
    args:
      reduction: {draw: [0, 2]}
    vars:
      batched: {one_of: [true, true, true, false]}

  loss_ctc_backward:
    args:
      grad: {shape: [batch]}
      neg_log_likelihood: {result: 0, unchecked: true}
      log_alpha: {result: 1, unchecked: true}

ops:
  - name: l1_loss
    like: loss_elementwise
    dtypes: inexact
  - name: mse_loss
    like: loss_elementwise
    args:
      reduction: {one_of: [1, 0, 2]}
  - name: smooth_l1_loss
    like: loss_elementwise
    args:
      reduction: {one_of: [1, 0, 2]}
      beta: {min: 0}
  - name: huber_loss
    like: loss_elementwise
    args:
      delta: {above: 0}
  - name: soft_margin_loss
    like: loss_reduced
    args:
      self: {shape: [...sizes]}
      target: {broadcasts_to: [...sizes]}
  - name: [mse_loss_backward, soft_margin_loss_backward]
    like: loss_elementwise_backward
  - name: smooth_l1_loss_backward
    like: loss_elementwise_backward
    args:
      beta: {draw: [0, 4]}
  - name: huber_loss_backward
    like: loss_elementwise_backward
    args:
      delta: {draw: [0.1, 4]}
  - name: kl_div
    like: loss_elementwise
    args:
      target: {draw: ["-4 if log_target else 0", 1]}
  - name: poisson_nll_loss
    like: loss_reduced
    dtypes: numeric
    promotes: true
    args:
      input: {broadcasts_to: [...sizes], draw: ["-4 if log_input else 0", 4]}
      target: {broadcasts_to: [...sizes], draw: [0, 4]}
      eps: {draw: [0, 1]}

  - name: binary_cross_entropy
    like: loss_binary
    args:
      self: {range: [0, 1]}
      target: {range: [0, 1]}
  - name: binary_cross_entropy_backward
    like: loss_binary
    args:
      grad_output: {shape: "sizes if reduction == 0 else []"}
      self: {draw: [0, 1]}
  - name: binary_cross_entropy_with_logits
    like: loss_binary
    args:
      pos_weight: {broadcasts_to: [...sizes]}

  - name: [nll_loss, nll_loss_forward]
    like: loss_nll
  - name: nll_loss_backward
    like: [loss_nll, loss_nll_backward]
    forward: nll_loss_forward.default
  - name: [nll_loss2d, nll_loss2d_forward]
    like: loss_nll2d
  - name: nll_loss2d_backward
    like: [loss_nll2d, loss_nll_backward]
    forward: nll_loss2d_forward.default
  - name: nll_loss_nd
    like: loss_classes
    args:
      self: {rank: [1, 5]}
  # A target of the input's shape holds probabilities, not classes.
  - name: cross_entropy_loss
    like: loss_classes
    args:
      self: {rank: [1, 5]}
      target:
        shape: "shape(self) if soft else remove(shape(self), class_dim)"
        dtype: "dtype() if soft else int64"
        min: "None if soft else -1 if ignore_index == -1 else 0"
        max: "None if soft else classes if ignore_index == classes else classes - 1"
        draw: ["0 if soft else -1", "1 if soft else classes"]
      reduction: {one_of: [1, 0, 2]}
      label_smoothing: {max: 1, draw: [0, 1]}
    vars:
      soft: {value: "ignore_index < 0 and choice(False, True)"}

  - name: multi_margin_loss
    like: loss_multi_margin
  - name: multi_margin_loss_backward
    like: loss_multi_margin
    forward: multi_margin_loss.default
    args:
      grad_output: {like_result: 0}
  - name: [multilabel_margin_loss, multilabel_margin_loss_forward]
    like: loss_multilabel
  - name: multilabel_margin_loss_backward
    like: loss_multilabel
    forward: multilabel_margin_loss_forward.default
    args:
      grad_output: {like_result: 0}
      is_target: {result: 1}

  - name: hinge_embedding_loss
    like: loss_elementwise
    args:
      target: {one_of: [1, -1, 1, -1, 0]}
  - name: margin_ranking_loss
    like: loss_reduced
    dtypes: real
    promotes: true
    # The three must have one rank, so only sizes of 1 broadcast.
    args:
      input1: {shape: [...sizes]}
      input2: {shape: "[choice(n, n, n, 1) for n in sizes]"}
      target: {shape: "[choice(n, n, n, 1) for n in sizes]", draw: [-1, 1]}
  - name: cosine_embedding_loss
    like: loss_reduced
    dtypes: ordered
    promotes: true
    args:
      input1: {rank: [1, 2]}
      input2: {shape: "[choice(n, n, n, 1) for n in shape(input1)]"}
      target: {shape: "shape(input1)[:-1]", one_of: [1, -1, 1, -1, 0]}
      margin: {draw: [-1, 1]}
  - name: triplet_margin_loss
    like: loss_reduced
    dtypes: numeric
    promotes: true
    args:
      anchor: {shape: [...sizes]}
      positive: {shape: "[choice(n, n, n, 1) for n in sizes]"}
      negative: {shape: "[choice(n, n, n, 1) for n in sizes]"}

  - name: cosine_similarity
    dtypes: floating
    promotes: true
    args:
      x1: {broadcasts_to: [...sizes]}
      x2: {broadcasts_to: [...sizes]}
      dim: {dim_of: "max(rank(x1), rank(x2))"}
      eps: {min: 0, draw: [0, 2]}
  - name: pairwise_distance
    dtypes: numeric
    promotes: true
    args:
      x1: {broadcasts_to: [...sizes]}
      x2: {broadcasts_to: [...sizes]}

  - name: ctc_loss.IntList
    gradient: surrogate  # It is that for the input of a log_softmax.
    like: [loss_ctc_reduced, loss_ctc_lists]
  - name: ctc_loss.Tensor
    gradient: surrogate
    like: [loss_ctc_reduced, loss_ctc_tensors]
  # The second result is left uninitialised past each sequence's lengths.
  - name: _ctc_loss.default
    gradient: surrogate
    like: loss_ctc_lists
    outputs: {1: metadata}
  - name: _ctc_loss.Tensor
    gradient: surrogate
    like: loss_ctc_tensors
    outputs: {1: metadata}
  - name: _ctc_loss_backward.default
    like: [loss_ctc_backward, loss_ctc_lists]
    forward: _ctc_loss.default
  - name: _ctc_loss_backward.Tensor
    like: [loss_ctc_backward, loss_ctc_tensors]
    forward: _ctc_loss.Tensor
