# Known failures, for `opconform run --expect`. Edit freely: `opconform expect update` keeps
# comments, reasons and links.
format: 1
expectations:

- reason: 'functionalize accepts a call that eager rejects, given an out= tensor of another dtype'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [out_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::aminmax.out
  found_with: {torch: '2.14.1', seed: 1, cases: 20}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"float64","values":[77]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"min","storage":1,"sizes":[],"strides":[]},{"name":"max","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::aminmax.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"min","value":{"tensor":1},"access":"out","keyword":true},{"name":"max","value":{"tensor":2},"access":"out","keyword":true}]}]}'

- reason: 'functionalize accepts a call that eager rejects, given arguments that share a storage'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [overlap]
  torch: '>=2.14.1'
  ops:
  - aten::aminmax.out
  found_with: {torch: '2.14.1', seed: 1, cases: 20}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"min","storage":0,"sizes":[],"strides":[],"offset":1},{"name":"max","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::aminmax.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0,"keyword":true},{"name":"min","value":{"tensor":1},"access":"out","keyword":true},{"name":"max","value":{"tensor":2},"access":"out","keyword":true}]}]}'

- reason: 'functionalize leaves an input''s memory other than it should, given a view by unfold'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: [view:unfold]
  programs: true
  torch: '>=2.14.1'
  ops:
  - aten::add_.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 17}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"x","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::unfold","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dimension","value":0},{"name":"size","value":1},{"name":"step","value":2}],"spelling":"method","view":true},{"op":"aten::add_.Tensor","arguments":[{"name":"self","value":{"result":0},"access":"write"},{"name":"other","value":2}],"spelling":"method"}],"returns":null}'
