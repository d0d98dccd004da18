format: 1
expectations:
- reason: >-
    Two
    lines.
  executor: [meta, 'functionalize*']
  device: cpu
  kind: [shape, value]
  trigger: [zero_dim]
  torch: '>=2.4, <2.14.1'
  ops: [aten::sin, add.*]
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::sin","arguments":[]}]}'
- {reason: slow, skip: true, ops: '*', links: [a]}
