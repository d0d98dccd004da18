# Sorting, order statistics, searching and unique elements.
format: 1
python: [torch.*]
families:
  sorting_along_dim:
    dtypes: ordered
    args:
      self: {shape: [...sizes]}
      dim: {dim_of: self}

  # Unbounded draws rarely repeat a value, and still more rarely a whole slice.
  sorting_with_repeats:
    dtypes: ordered
    vars:
      self_repeating: {shape: [...sizes], value: "[randint(0, 2) for k in range(randint(1, 7))]"}
      self_varied: {shape: [...sizes]}
    args:
      self: {shape: [...sizes], value: "choice(self_varied, self_repeating)"}
      dim: {dim_of: self}

  # With a sorter, each line of the sequence is rotated by `shift`, which the sorter undoes.
  sorting_search:
    dtypes: real
    promotes: true
    vars:
      n: new_size()
      has_sorter: "choice(False, True)"
      shift: "randint(0, max(n - 1, 0)) if has_sorter else 0"
      lines: "[sorted([randint(0, 16) / 4 for k in range(n)]) for line in range(prod(outer))]"
    args:
      sorted_sequence: {shape: [...outer, n], value: "[line[shift:] + line[:shift] for line in lines]"}
      sorter:
        present: has_sorter
        shape: [...outer, n]
        dtype: int64
        value: "[(k - shift) % n for k in range(n)]"
        range: [0, n - 1]
      side: {one_of: [left, right]}
      right: {equals: "side != 'left' and choice(False, True)"}

ops:
  - name: sort
    like: sorting_along_dim
    outputs: {indices: permutation}

  - name: argsort
    like: sorting_along_dim
    outputs: permutation

  # Only a stable sort fixes the order of ties.
  - name: sort.stable
    like: sorting_with_repeats
    outputs: {indices: {rule: permutation, when: not stable}}

  - name: argsort.stable
    like: sorting_with_repeats
    outputs: {rule: permutation, when: not stable}

  - name: msort
    dtypes: ordered

  - name: topk
    like: sorting_along_dim
    dtypes: real
    args:
      k: {range: [0, "size(self, dim)"]}
    outputs:
      values: {rule: any_order, when: not sorted}
      indices: permutation

  - name: kthvalue
    like: sorting_along_dim
    dtypes: real
    args:
      k: {range: [1, "size(self, dim)"]}
    outputs: {indices: unless_tied}

  - name: [median, nanmedian]
    like: sorting_along_dim
    dtypes: real
    outputs: {indices: unless_tied}

  - name: mode
    gradient: generic
    like: sorting_with_repeats
    outputs: {indices: unless_tied}

  - name: [quantile, nanquantile]
    sums: true
    like: sorting_along_dim
    dtypes: [float32, float64]
    args:
      q: {rank: [0, 1], range: [0, 1]}
      interpolation: {one_of: [linear, lower, higher, midpoint, nearest]}

  - name: [_unique, _unique2, unique_consecutive, unique_dim, unique_dim_consecutive]
    like: sorting_with_repeats

  - name: searchsorted.Tensor
    like: sorting_search
    vars:
      outer: "new_shape(1, 2) if choice(False, True) else []"
    args:
      self: {shape: "[...outer, new_size()] if outer else new_shape(0, 3)"}

  - name: searchsorted.Scalar
    like: sorting_search
    vars:
      outer: "[]"

  - name: bucketize
    dtypes: real
    promotes: true
    args:
      self: {shape: [...sizes]}
      boundaries: {shape: [n], values: sorted}

  - name: isin
    dtypes: real
    promotes: true
    vars:
      elements_any: {shape: [...sizes]}
      test_elements_any: {shape: [...test_sizes]}
      elements_unique: {shape: [...sizes], value: "shuffle(range(prod(sizes) + 2))"}
      test_elements_unique: {shape: [...test_sizes], value: "shuffle(range(prod(test_sizes) + 2))"}
    args:
      # Every dtype has this many different integers.
      assume_unique: "max(prod(sizes), prod(test_sizes)) < 126 and choice(False, True)"
      elements: {shape: [...sizes], value: "elements_unique if assume_unique else elements_any"}
      test_elements:
        shape: [...test_sizes]
        value: "test_elements_unique if assume_unique else test_elements_any"
