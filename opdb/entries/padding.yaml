# Constant, reflecting, replicating and circular padding.
format: 1
python: [torch.*, torch.nn.functional.*]
families:
  # `nd` counts the padded dimensions. The amounts come in pairs, from the last dimension backwards.
  padding:
    vars:
      sizes: "new_shape(0, 4) if kind == 'constant' else new_shape(nd + 1, nd + 2)"
      nd: randint(1, 3)
      pairs: "min(nd, len(sizes)) if kind == 'constant' else nd"
      side: "[sizes[-1 - j // 2] for j in range(2 * pairs)]"
      # Negative amounts crop. The two ends of a dimension share what can be cropped from it.
      crops: randint(0, 2) == 2
      spare: "[max(0, s if kind == 'constant' else s - 1) if crops else 0 for s in side]"
      front: "[randint(0, s) for s in spare]"
      deepest: "[spare[j] - front[j - 1] if j % 2 else front[j] for j in range(2 * pairs)]"
    args:
      self: {shape: sizes}
      pad: &amounts
        length: 2 * pairs
        min: "-side[i] if kind == 'constant' else min(0, 1 - side[i])"
        max: "side[i] - 1 if kind == 'reflect' else side[i] if kind == 'circular' else None"
        draw: ["-deepest[i]", 3]
      padding: *amounts

  padding_by_mode:
    like: padding
    args:
      value:
        range: ["None if kind == 'constant' else 0", "None if kind == 'constant' else 0"]
        present: "randint(0, 3) > (0 if kind == 'constant' else 2)"

  padding_reflect:
    like: padding
    dtypes: numeric
    vars: {kind: "'reflect'"}

  padding_replicate:
    like: padding
    dtypes: numeric
    vars: {kind: "'replicate'"}

  padding_backward:
    dtypes: inexact
    args:
      grad_output:
        shape: >-
          sizes[:-nd]
          + reversed([side[2 * d] + padding[2 * d] + padding[2 * d + 1] for d in range(nd)])

ops:
  - name: pad
    like: padding_by_mode
    vars: {kind: mode}
    args:
      mode: {one_of: [constant, reflect, replicate, circular]}

  - name: _pad_enum
    like: padding_by_mode
    vars: {kind: "['reflect', 'replicate', 'circular', 'constant'][mode]"}
    args:
      mode: {one_of: [3, 0, 1, 2]}

  - {name: constant_pad_nd, like: padding, vars: {kind: "'constant'", nd: "choice(1, 2, 3, 4, 1, 2, 0)"}}
  - {name: _pad_circular, like: padding, vars: {kind: "'circular'"}}

  - {name: reflection_pad1d, like: padding_reflect, vars: {nd: 1}}
  - {name: reflection_pad2d, like: padding_reflect, vars: {nd: 2}}
  - {name: reflection_pad3d, like: padding_reflect, vars: {nd: 3}}
  - {name: reflection_pad1d_backward, like: [padding_backward, padding_reflect], vars: {nd: 1}}
  - {name: reflection_pad2d_backward, like: [padding_backward, padding_reflect], vars: {nd: 2}}
  - {name: reflection_pad3d_backward, like: [padding_backward, padding_reflect], vars: {nd: 3}}

  - {name: replication_pad1d, like: padding_replicate, vars: {nd: 1}}
  - {name: replication_pad2d, like: padding_replicate, vars: {nd: 2}}
  - {name: replication_pad3d, like: padding_replicate, vars: {nd: 3}}
  - {name: replication_pad1d_backward, like: [padding_backward, padding_replicate], vars: {nd: 1}}
  - {name: replication_pad2d_backward, like: [padding_backward, padding_replicate], vars: {nd: 2}}
  - {name: replication_pad3d_backward, like: [padding_backward, padding_replicate], vars: {nd: 3}}
