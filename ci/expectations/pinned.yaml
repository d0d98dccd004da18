# What the gate, with the flags of gate.flags, is known to find in the pinned PyTorch.
format: 1
expectations:

# No device is named, so that no update takes a lucky run for a fix and removes this entry.
- reason: >-
    Functionalized, these out= overloads of ops on lists fail erratically. One call may crash in one
    process, and raise or return in another, so neither the kind nor the trigger is stable.
  executor: functionalize
  kind: [crash, stray_write, spurious_error]
  ops:
  - aten::_amp_foreach_non_finite_check_and_unscale.out
  - aten::_fused_adagrad.*out
  - aten::_fused_adam.*out
  - aten::_fused_adamw.*out
  - aten::_fused_sgd.*out
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[0]},{"values":[4]},{"values":[77,77]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"self1","storage":1,"sizes":[2],"strides":[1]},{"name":"found_inf","storage":2,"sizes":[],"strides":[]},{"name":"inv_scale","storage":3,"sizes":[],"strides":[]},{"name":"out0","storage":4,"sizes":[2],"strides":[1]},{"name":"out1","storage":5,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_amp_foreach_non_finite_check_and_unscale.out","arguments":[{"name":"self","value":[{"tensor":0},{"tensor":1}]},{"name":"found_inf","value":{"tensor":2},"access":"write"},{"name":"inv_scale","value":{"tensor":3}},{"name":"out","value":[{"tensor":4},{"tensor":5}],"access":"out","keyword":true}]}]}'

- reason: >-
    Eager leaves some arguments unchecked. Whether such a call then crashes, writes outside its tensors
    or returns depends on the heap.
  executor: eager
  kind: [crash, hang, stray_write]
  ops: '*'
  cases:
  - '{"executor":"eager","bindings":[{}],"calls":[{"op":"aten::_stack","arguments":[{"name":"tensors","value":[]},{"name":"dim","value":1}]}],"rules":{"invalid":true}}'
  - '{"executor":"eager","bindings":[{"storages":[{"values":["nan",2,3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::linalg_eigvals","arguments":[{"name":"self","value":{"tensor":0}}]}]}'
  - '{"executor":"eager","bindings":[{"storages":[{"values":[3.25,-1]}],"tensors":[{"name":"src0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_copy","arguments":[{"name":"self","value":[]},{"name":"src","value":[{"tensor":0}]}]}],"rules":{"invalid":true}}'
  - '{"executor":"eager","bindings":[{"storages":[{"dtype":"float64","values":["inf",-2.5,-1,-1.25,2,"inf","inf",0.75]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::linalg_eigvals","arguments":[{"name":"self","value":{"tensor":0}}]}]}'

- reason: >-
    MKL and oneDNN choose their kernels by the processor, and only some of those give another result for
    these layouts.
  executor: layout
  kind: value
  ops:
  - aten::_int_mm
  - aten::_int_mm.out
  - aten::logdet
  - aten::mkldnn_convolution.out

# Entries from here on are made by ci/expectations/update, one for each cause.

- reason: 'aten::sparse_bsc_tensor: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::sparse_bsc_tensor.ccol_row_value
  - aten::sparse_bsc_tensor.ccol_row_value_size
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"ccol_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"row_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,1,1,2],"strides":[2,2,2,1]}]}],"calls":[{"op":"aten::sparse_bsc_tensor.ccol_row_value","arguments":[{"name":"ccol_indices","value":{"tensor":0}},{"name":"row_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true},{"name":"pin_memory","value":null,"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::sparse_bsr_tensor: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::sparse_bsr_tensor.crow_col_value
  - aten::sparse_bsr_tensor.crow_col_value_size
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"crow_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"col_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,1,1,2],"strides":[2,2,2,1]}]}],"calls":[{"op":"aten::sparse_bsr_tensor.crow_col_value","arguments":[{"name":"crow_indices","value":{"tensor":0}},{"name":"col_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true},{"name":"pin_memory","value":null,"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::sparse_csc_tensor: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::sparse_csc_tensor.ccol_row_value
  - aten::sparse_csc_tensor.ccol_row_value_size
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"ccol_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"row_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,2],"strides":[2,1]}]}],"calls":[{"op":"aten::sparse_csc_tensor.ccol_row_value","arguments":[{"name":"ccol_indices","value":{"tensor":0}},{"name":"row_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true},{"name":"pin_memory","value":null,"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::sparse_csr_tensor: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::sparse_csr_tensor.crow_col_value
  - aten::sparse_csr_tensor.crow_col_value_size
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,1,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"crow_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"col_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,2],"strides":[2,1]}]}],"calls":[{"op":"aten::sparse_csr_tensor.crow_col_value","arguments":[{"name":"crow_indices","value":{"tensor":0}},{"name":"col_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true},{"name":"pin_memory","value":null,"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_ctc_loss_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_ctc_loss_backward.Tensor
  - aten::_ctc_loss_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[-3.2,-2.8,-2.4,-2,-1.6,-1.2,-0.8,-0.4,-3.6],"size":24},{"dtype":"int64","values":[2,77,2]},{"values":[2.4,1.2]},{"values":[-2.8,-2.4,"-inf",12.078431,12.078431,12.078431,12.078431,12.078431,12.078431,12.078431,12.078431,12.078431,-1.6,-1.2,"-inf",12.078431,12.078431,12.078431,12.078431,12.078431,12.078431,12.078431,12.078431,12.078431]},{"values":[77],"size":24}],"tensors":[{"name":"grad","storage":0,"sizes":[2],"strides":[1]},{"name":"log_probs","storage":1,"sizes":[4,2,3],"strides":[6,3,1]},{"name":"targets","storage":2,"sizes":[2],"strides":[2]},{"name":"neg_log_likelihood","storage":3,"sizes":[2],"strides":[1]},{"name":"log_alpha","storage":4,"sizes":[2,4,3],"strides":[12,3,1]},{"name":"out","storage":5,"sizes":[4,2,3],"strides":[6,3,1]}]}],"calls":[{"op":"aten::_ctc_loss_backward.out","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"log_probs","value":{"tensor":1}},{"name":"targets","value":{"tensor":2}},{"name":"input_lengths","value":[1,1]},{"name":"target_lengths","value":[1,1]},{"name":"neg_log_likelihood","value":{"tensor":3}},{"name":"log_alpha","value":{"tensor":4}},{"name":"blank","value":1},{"name":"out","value":{"tensor":5},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adagrad: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adagrad
  - aten::_fused_adagrad.tensor_lr
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4]},{"values":[2,3,4,5]},{"values":[1.2,1.6,2,2.4]},{"values":[1]}],"tensors":[{"name":"self0","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"grads0","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"state_sums0","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"state_steps0","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adagrad","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}]},{"name":"state_sums","value":[{"tensor":2}]},{"name":"state_steps","value":[{"tensor":3}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"lr_decay","value":{"float":0.5},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"maximize","value":false,"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adamw: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adamw
  - aten::_fused_adamw.tensor_lr
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[1.6,2,2.4,2.8]},{"values":[1]}],"tensors":[{"name":"self0","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"grads0","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"exp_avgs0","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"state_steps0","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adamw","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}]},{"name":"exp_avgs","value":[{"tensor":2}]},{"name":"exp_avg_sqs","value":[{"tensor":3}]},{"name":"max_exp_avg_sqs","value":[]},{"name":"state_steps","value":[{"tensor":4}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_sgd: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_sgd
  - aten::_fused_sgd.tensor_lr
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[0.2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"grads0","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"momentum_buffer_list0","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"lr","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_sgd.tensor_lr","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}]},{"name":"momentum_buffer_list","value":[{"tensor":2}]},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"momentum","value":{"float":0.9},"keyword":true},{"name":"lr","value":{"tensor":3},"keyword":true},{"name":"dampening","value":{"float":0.5},"keyword":true},{"name":"nesterov","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"is_first_step","value":false,"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_upsample_bilinear2d_aa: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_upsample_bilinear2d_aa
  - aten::_upsample_bilinear2d_aa.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]}]}],"calls":[{"op":"aten::_upsample_bilinear2d_aa","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[3,1]},{"name":"align_corners","value":false}]}],"rules":{"sums":true}}'
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[77],"size":12}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,3,1],"strides":[6,1,2,2]}]}],"calls":[{"op":"aten::_upsample_bilinear2d_aa.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[3,1]},{"name":"align_corners","value":false},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_weight_norm_interface: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_weight_norm_interface
  - aten::_weight_norm_interface.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,77,2]},{"values":[2,3]}],"tensors":[{"name":"v","storage":0,"sizes":[2],"strides":[2]},{"name":"g","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_weight_norm_interface","arguments":[{"name":"v","value":{"tensor":0}},{"name":"g","value":{"tensor":1}}]}],"rules":{"sums":true}}'
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,77,2]},{"values":[2,3]},{"values":[77,77]},{"values":[77,77]}],"tensors":[{"name":"v","storage":0,"sizes":[2],"strides":[2]},{"name":"g","storage":1,"sizes":[2],"strides":[1]},{"name":"out0","storage":2,"sizes":[2],"strides":[1]},{"name":"out1","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_weight_norm_interface.out","arguments":[{"name":"v","value":{"tensor":0}},{"name":"g","value":{"tensor":1}},{"name":"out0","value":{"tensor":2},"access":"out","keyword":true},{"name":"out1","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::adaptive_max_pool3d_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool3d_backward
  - aten::adaptive_max_pool3d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[1,77,2,77,3,77,4]},{"dtype":"int64","values":[7,77,0,77,1,77,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1,1],"strides":[4,2,2,2,2]},{"name":"indices","storage":2,"sizes":[2,2,1,1,1],"strides":[4,2,2,2,2]}]}],"calls":[{"op":"aten::adaptive_max_pool3d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}}]}],"rules":{"sums":true}}'

- reason: 'aten::fractional_max_pool2d_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::fractional_max_pool2d_backward
  - aten::fractional_max_pool2d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[1,2,3,4,5,6,7,8]},{"dtype":"int64","values":[2,2,3,3,2,2,3,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,2],"strides":[4,2,2,1]},{"name":"indices","storage":2,"sizes":[2,2,1,2],"strides":[4,1,4,2]}]}],"calls":[{"op":"aten::fractional_max_pool2d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1]},{"name":"output_size","value":[1,2]},{"name":"indices","value":{"tensor":2}}]}],"rules":{"sums":true}}'

- reason: 'aten::fractional_max_pool3d_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::fractional_max_pool3d_backward
  - aten::fractional_max_pool3d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10],"size":108},{"values":[1,2,3,4,5,6,7,8]},{"dtype":"int64","values":[24,24,26,26,24,24,26,26]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,3,3,3],"strides":[54,27,9,3,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1,2],"strides":[4,2,2,2,1]},{"name":"indices","storage":2,"sizes":[2,2,1,1,2],"strides":[4,1,4,4,2]}]}],"calls":[{"op":"aten::fractional_max_pool3d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"output_size","value":[1,1,2]},{"name":"indices","value":{"tensor":2}}]}],"rules":{"sums":true}}'

- reason: 'aten::mkldnn_rnn_layer: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::mkldnn_rnn_layer
  - aten::mkldnn_rnn_layer.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4,5,7,6,8]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4,5,6,7,8]},{"values":[-1,3.25,-3.25,-0.75]},{"values":[3,4,5,6]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,1,2]},{"name":"weight0","storage":1,"sizes":[8,2],"strides":[2,1]},{"name":"weight1","storage":2,"sizes":[8,2],"strides":[2,1]},{"name":"weight2","storage":3,"sizes":[8],"strides":[1]},{"name":"weight3","storage":4,"sizes":[8],"strides":[1]},{"name":"hx_","storage":5,"sizes":[2,2],"strides":[2,1]},{"name":"cx_","storage":6,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::mkldnn_rnn_layer","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight0","value":{"tensor":1}},{"name":"weight1","value":{"tensor":2}},{"name":"weight2","value":{"tensor":3}},{"name":"weight3","value":{"tensor":4}},{"name":"hx_","value":{"tensor":5}},{"name":"cx_","value":{"tensor":6}},{"name":"reverse","value":false},{"name":"batch_sizes","value":[]},{"name":"mode","value":2},{"name":"hidden_size","value":2},{"name":"num_layers","value":1},{"name":"has_biases","value":false},{"name":"bidirectional","value":false},{"name":"batch_first","value":false},{"name":"train","value":false}]}],"rules":{"results":["exact","exact","exact","ignore"],"sums":true}}'

- reason: 'aten::mkldnn_rnn_layer_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::mkldnn_rnn_layer_backward
  - aten::mkldnn_rnn_layer_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,77,2,77,3,77,4,77,5,77,6,77,7,77,8]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4,5,6,7,8]},{"values":[0.25,-1.75,0.25,-3.75]},{"values":[3,4,5,6]},{"values":[0.997171,0.999811,0.99998647,0.99999833,0.9998776,0.9999874,0.9999983,0.99999976]},{"values":[0.9998776,0.9999874,0.9999983,0.99999976]},{"values":[4.8506613,5.98836,6.9770226,7.9999776]},{"values":[1,2,3,4,5,6,7,8]},{"dtype":"uint8","values":[148,25,90,63,222,205,125,63,200,227,127,63,152,254,127,63,0,0,128,63,61,59,127,63,187,129,127,63,180,249,127,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,40,30,122,63,152,254,127,63,0,0,128,63,0,0,128,63,0,0,128,63,239,255,127,63,245,255,127,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,59,113,118,64,165,160,159,64,197,67,191,64,209,255,223,64,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[8,4,2]},{"name":"weight1","storage":1,"sizes":[8,2],"strides":[2,1]},{"name":"weight2","storage":2,"sizes":[8,2],"strides":[2,1]},{"name":"weight3","storage":3,"sizes":[8],"strides":[1]},{"name":"weight4","storage":4,"sizes":[8],"strides":[1]},{"name":"hx_","storage":5,"sizes":[2,2],"strides":[2,1]},{"name":"cx_tmp","storage":6,"sizes":[2,2],"strides":[2,1]},{"name":"output","storage":7,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"hy_","storage":8,"sizes":[2,2],"strides":[2,1]},{"name":"cy_","storage":9,"sizes":[2,2],"strides":[2,1]},{"name":"grad_output","storage":10,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"workspace","storage":11,"sizes":[28672],"strides":[1]}]}],"calls":[{"op":"aten::mkldnn_rnn_layer_backward","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight1","value":{"tensor":1}},{"name":"weight2","value":{"tensor":2}},{"name":"weight3","value":{"tensor":3}},{"name":"weight4","value":{"tensor":4}},{"name":"hx_","value":{"tensor":5}},{"name":"cx_tmp","value":{"tensor":6}},{"name":"output","value":{"tensor":7}},{"name":"hy_","value":{"tensor":8}},{"name":"cy_","value":{"tensor":9}},{"name":"grad_output","value":{"tensor":10}},{"name":"grad_hy","value":null},{"name":"grad_cy","value":null},{"name":"reverse","value":false},{"name":"mode","value":2},{"name":"hidden_size","value":2},{"name":"num_layers","value":1},{"name":"has_biases","value":false},{"name":"train","value":true},{"name":"bidirectional","value":false},{"name":"batch_sizes","value":[]},{"name":"batch_first","value":false},{"name":"workspace","value":{"tensor":11}}]}],"rules":{"sums":true}}'

- reason: 'aten::native_batch_norm_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm_backward
  - aten::native_batch_norm_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[4,5]},{"values":[0.63,1]},{"values":[1,77,2]},{"values":[316.22775,316.22775]}],"tensors":[{"name":"input","storage":0,"sizes":[1,2],"strides":[2,1]},{"name":"grad_out","storage":1,"sizes":[1,2],"strides":[1,1]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":3,"sizes":[2],"strides":[1]},{"name":"running_var","storage":4,"sizes":[2],"strides":[1]},{"name":"save_mean","storage":5,"sizes":[2],"strides":[2]},{"name":"save_invstd","storage":6,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_batch_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":2}},{"name":"running_mean","value":{"tensor":3}},{"name":"running_var","value":{"tensor":4}},{"name":"save_mean","value":{"tensor":5}},{"name":"save_invstd","value":{"tensor":6}},{"name":"train","value":true},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[true,false,false]}]}],"rules":{"sums":true}}'

- reason: 'aten::_amp_update_scale: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_amp_update_scale.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"dtype":"int32","values":[0]},{"values":[0]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[],"strides":[]},{"name":"growth_tracker","storage":1,"sizes":[],"strides":[]},{"name":"found_inf","storage":2,"sizes":[],"strides":[]},{"name":"out","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_amp_update_scale.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"growth_tracker","value":{"tensor":1},"access":"write"},{"name":"found_inf","value":{"tensor":2}},{"name":"scale_growth_factor","value":{"float":2.0}},{"name":"scale_backoff_factor","value":{"float":2.0}},{"name":"growth_interval","value":1},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}]}'

- reason: 'aten::_compute_linear_combination: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_compute_linear_combination.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3,4,5]},{"values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[1]},{"name":"coefficients","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_compute_linear_combination.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"coefficients","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_sparse_bsc_tensor_unsafe: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sparse_bsc_tensor_unsafe
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0,0]},{"dtype":"int64","values":[]},{"values":[]}],"tensors":[{"name":"ccol_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"row_indices","storage":1,"sizes":[0],"strides":[1]},{"name":"values","storage":2,"sizes":[0,1,1,2],"strides":[2,2,2,1]}]}],"calls":[{"op":"aten::_sparse_bsc_tensor_unsafe","arguments":[{"name":"ccol_indices","value":{"tensor":0}},{"name":"row_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,2,2]},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_sparse_bsr_tensor_unsafe: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sparse_bsr_tensor_unsafe
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0,0]},{"dtype":"int64","values":[]},{"values":[]}],"tensors":[{"name":"crow_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"col_indices","storage":1,"sizes":[0],"strides":[1]},{"name":"values","storage":2,"sizes":[0,1,1,2],"strides":[2,2,2,1]}]}],"calls":[{"op":"aten::_sparse_bsr_tensor_unsafe","arguments":[{"name":"crow_indices","value":{"tensor":0}},{"name":"col_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,2,2]},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_sparse_csc_tensor_unsafe: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sparse_csc_tensor_unsafe
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0,0]},{"dtype":"int64","values":[]},{"values":[]}],"tensors":[{"name":"ccol_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"row_indices","storage":1,"sizes":[0],"strides":[1]},{"name":"values","storage":2,"sizes":[0,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_sparse_csc_tensor_unsafe","arguments":[{"name":"ccol_indices","value":{"tensor":0}},{"name":"row_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,2,2]},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_sparse_csr_tensor_unsafe: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sparse_csr_tensor_unsafe
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0,0]},{"dtype":"int64","values":[]},{"values":[]}],"tensors":[{"name":"crow_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"col_indices","storage":1,"sizes":[0],"strides":[1]},{"name":"values","storage":2,"sizes":[0,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_sparse_csr_tensor_unsafe","arguments":[{"name":"crow_indices","value":{"tensor":0}},{"name":"col_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,2,2]},{"name":"dtype","value":{"dtype":"float32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::binary_cross_entropy: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::binary_cross_entropy.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[0.1,0.2]},{"values":[0.2,0.3]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::binary_cross_entropy.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::rrelu_with_noise: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_with_noise.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"noise","value":{"tensor":1},"access":"write"},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::set: functionalize gives other values than eager'
  executor: functionalize
  device: cpu
  kind: value
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::set_.source_Tensor_storage_offset
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::set_.source_Tensor_storage_offset","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"source","value":{"tensor":1}},{"name":"storage_offset","value":0},{"name":"size","value":[2]},{"name":"stride","value":[1]}]}],"rules":{"addresses_storage":true}}'

- reason: 'aten::_batch_norm_with_update: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4]},{"values":[2,3]},{"values":[1.38,1.75]},{"values":[77,77,77,77]},{"values":[77,77]},{"values":[77,77]},{"dtype":"uint8","values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"out","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"save_mean","storage":4,"sizes":[2],"strides":[1]},{"name":"save_invstd","storage":5,"sizes":[2],"strides":[1]},{"name":"reserve","storage":6,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_with_update.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1},"access":"write"},{"name":"running_var","value":{"tensor":2},"access":"write"},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true},{"name":"save_mean","value":{"tensor":4},"access":"out","keyword":true},{"name":"save_invstd","value":{"tensor":5},"access":"out","keyword":true},{"name":"reserve","value":{"tensor":6},"access":"out","keyword":true}]}],"rules":{"results":["exact","exact","exact","ignore"],"sums":true}}'

- reason: 'aten::_convert_indices_from_coo_to_csr: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_convert_indices_from_coo_to_csr.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"int64","values":[0,0]},{"dtype":"int64","values":[77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::_convert_indices_from_coo_to_csr.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"size","value":1},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_ctc_loss: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_ctc_loss.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-3.6,-3.2,-2.8,-2.4,-2,-1.6,-1.2,-0.8,-0.4],"size":24},{"dtype":"int64","values":[1,77,1]},{"values":[77,77]},{"values":[77],"size":24}],"tensors":[{"name":"log_probs","storage":0,"sizes":[4,2,3],"strides":[6,3,1]},{"name":"targets","storage":1,"sizes":[2],"strides":[2]},{"name":"out0","storage":2,"sizes":[2],"strides":[1]},{"name":"out1","storage":3,"sizes":[2,4,3],"strides":[12,3,1]}]}],"calls":[{"op":"aten::_ctc_loss.out","arguments":[{"name":"log_probs","value":{"tensor":0}},{"name":"targets","value":{"tensor":1}},{"name":"input_lengths","value":[1,1]},{"name":"target_lengths","value":[1,1]},{"name":"out0","value":{"tensor":2},"access":"out","keyword":true},{"name":"out1","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"results":["exact","metadata"],"sums":true}}'

- reason: 'aten::_dyn_quant_matmul_4bit: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_dyn_quant_matmul_4bit
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8]},{"values":[0,1,2,3,4,5,1,2]}],"tensors":[{"name":"inp","storage":0,"sizes":[2,4],"strides":[1,2]},{"name":"packed_weights","storage":1,"sizes":[8],"strides":[1]}]}],"calls":[{"op":"aten::_dyn_quant_matmul_4bit","arguments":[{"name":"inp","value":{"tensor":0}},{"name":"packed_weights","value":{"tensor":1}},{"name":"block_size","value":4},{"name":"in_features","value":4},{"name":"out_features","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::_embedding_bag_dense_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_embedding_bag_dense_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4]},{"dtype":"int64","values":[0,1,0,1]},{"dtype":"int64","values":[1,1,1,1]},{"dtype":"int64","values":[0,77,4]},{"dtype":"int64","values":[0,4]},{"values":[77,77,77,77]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"indices","storage":1,"sizes":[4],"strides":[1]},{"name":"offset2bag","storage":2,"sizes":[4],"strides":[1]},{"name":"bag_size","storage":3,"sizes":[2],"strides":[2]},{"name":"maximum_indices","storage":4,"sizes":[2],"strides":[1]},{"name":"out","storage":5,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_embedding_bag_dense_backward.out","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"offset2bag","value":{"tensor":2}},{"name":"bag_size","value":{"tensor":3}},{"name":"maximum_indices","value":{"tensor":4}},{"name":"num_weights","value":2},{"name":"scale_grad_by_freq","value":false},{"name":"mode","value":1},{"name":"per_sample_weights","value":null},{"name":"out","value":{"tensor":5},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adam: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adam
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[1.6,2,2.4,2.8,3.2,3.6,0.4,0.8,1.2,1.6,2,2.4,2.8,3.2,3.6,0.4]},{"values":[1]}],"tensors":[{"name":"self0","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]},{"name":"grads0","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"exp_avgs0","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"state_steps0","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adam","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}]},{"name":"exp_avgs","value":[{"tensor":2}]},{"name":"exp_avg_sqs","value":[{"tensor":3}]},{"name":"max_exp_avg_sqs","value":[]},{"name":"state_steps","value":[{"tensor":4}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_has_compatible_shallow_copy_type: meta gives other values than eager, given the conj bit'
  executor: meta
  device: cpu
  kind: value
  trigger: [conj]
  torch: '>=2.14.1'
  ops:
  - aten::_has_compatible_shallow_copy_type
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,-2],[2,-1]]},{"dtype":"complex64","values":[[2,3],[3,2]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"conj":true},{"name":"from","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_has_compatible_shallow_copy_type","arguments":[{"name":"self","value":{"tensor":0}},{"name":"from","value":{"tensor":1}}]}]}'

- reason: 'aten::_log_softmax: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_log_softmax.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::_log_softmax.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"half_to_float","value":false},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_log_softmax_backward_data: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_log_softmax_backward_data.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[-1.4,-1.1]},{"values":[77,77,77]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2],"strides":[1]},{"name":"output","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::_log_softmax_backward_data.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"output","value":{"tensor":1}},{"name":"dim","value":0},{"name":"input_dtype","value":{"dtype":"float32"}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_logcumsumexp: eager is further from its own float64 result than rounding explains, and functionalize is not, given an out= tensor of another dtype'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [out_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_logcumsumexp.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"float64","values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_logcumsumexp.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_masked_softmax: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_masked_softmax.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4,5,7,6,8,9,2,1,3,4,6,5,7]},{"dtype":"bool","values":[1,0,1,0]},{"values":[77],"size":16}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,1,2]},{"name":"mask","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::_masked_softmax.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}},{"name":"mask_type","value":0,"keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_nested_compute_contiguous_strides_offsets: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_nested_compute_contiguous_strides_offsets
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"int64","on_cpu":true,"values":[0,2,1,3]}],"tensors":[{"name":"nested_size","storage":0,"sizes":[2,2],"strides":[1,2]}]}],"calls":[{"op":"aten::_nested_compute_contiguous_strides_offsets","arguments":[{"name":"nested_size","value":{"tensor":0}}]}]}'

- reason: 'aten::_rowwise_prune: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_rowwise_prune
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4]},{"dtype":"bool","values":[1,0]}],"tensors":[{"name":"weight","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"mask","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_rowwise_prune","arguments":[{"name":"weight","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}},{"name":"compressed_indices_dtype","value":{"dtype":"int32"}}]}],"rules":{"sums":true}}'

- reason: 'aten::_rowwise_prune: layout gives other values than eager on plain copies, given the neg bit'
  executor: layout
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::_rowwise_prune
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-1,-2,-3,-4]},{"dtype":"bool","values":[1,0]}],"tensors":[{"name":"weight","storage":0,"sizes":[2,2],"strides":[2,1],"neg":true},{"name":"mask","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_rowwise_prune","arguments":[{"name":"weight","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}},{"name":"compressed_indices_dtype","value":{"dtype":"int32"}}]}],"rules":{"sums":true}}'

- reason: 'aten::_saturate_weight_to_fp16: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_saturate_weight_to_fp16
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-80000,-40000,-60000,-20000]}],"tensors":[{"name":"weight","storage":0,"sizes":[2,2],"strides":[1,2]}]}],"calls":[{"op":"aten::_saturate_weight_to_fp16","arguments":[{"name":"weight","value":{"tensor":0}}]}]}'

- reason: 'aten::_scaled_dot_product_flash_attention_for_cpu: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_scaled_dot_product_flash_attention_for_cpu
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,3,2,4,5,7,6,8,9,2,1,3,4,6,5,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,2,2],"strides":[8,4,1,2]},{"name":"key","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"value","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::_scaled_dot_product_flash_attention_for_cpu","arguments":[{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}}]}],"rules":{"sums":true}}'

- reason: 'aten::_softmax_backward_data: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_softmax_backward_data.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[-1.4,-1.1]},{"values":[77,77,77]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2],"strides":[1]},{"name":"output","storage":1,"sizes":[2],"strides":[1]},{"name":"grad_input","storage":2,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::_softmax_backward_data.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"output","value":{"tensor":1}},{"name":"dim","value":0},{"name":"input_dtype","value":{"dtype":"float32"}},{"name":"grad_input","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_sparse_coo_tensor_unsafe: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_sparse_coo_tensor_unsafe
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"int64","values":[0,0,0]},{"values":[2,3,4,5]}],"tensors":[{"name":"indices","storage":0,"sizes":[3,1],"strides":[1,1]},{"name":"values","storage":1,"sizes":[1,2,2],"strides":[1,2,1]}]}],"calls":[{"op":"aten::_sparse_coo_tensor_unsafe","arguments":[{"name":"indices","value":{"tensor":0}},{"name":"values","value":{"tensor":1}},{"name":"size","value":[2,2,2,2,2]},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_stack: layout gives other values than eager on plain copies, given an expanded tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::_stack
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::_stack","arguments":[{"name":"tensors","value":[{"tensor":0}]}]}]}'

- reason: 'aten::_upsample_bicubic2d_aa: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_upsample_bicubic2d_aa.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[77],"size":16}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,4,1],"strides":[8,1,2,2]}]}],"calls":[{"op":"aten::_upsample_bicubic2d_aa.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[4,1]},{"name":"align_corners","value":false},{"name":"scales_h","value":{"float":2.0}},{"name":"scales_w","value":{"float":0.5}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_weight_int4pack_mm_for_cpu: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_weight_int4pack_mm_for_cpu
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":128},{"dtype":"uint8","values":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255],"size":512},{"values":[3,8,4,9,5,10,6,11,7],"size":64}],"tensors":[{"name":"self","storage":0,"sizes":[2,64],"strides":[64,1]},{"name":"mat2","storage":1,"sizes":[16,32],"strides":[32,1]},{"name":"qScaleAndZeros","storage":2,"sizes":[2,16,2],"strides":[1,4,2]}]}],"calls":[{"op":"aten::_weight_int4pack_mm_for_cpu","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mat2","value":{"tensor":1}},{"name":"qGroupSize","value":32},{"name":"qScaleAndZeros","value":{"tensor":2}}]}],"rules":{"sums":true}}'

- reason: 'aten::_weight_int4pack_mm_for_cpu: layout gives other values than eager on plain copies, given an expanded tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::_weight_int4pack_mm_for_cpu
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":64},{"dtype":"uint8","values":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59,60,61,62,63,64,65,66,67,68,69,70,71,72,73,74,75,76,77,78,79,80,81,82,83,84,85,86,87,88,89,90,91,92,93,94,95,96,97,98,99,100,101,102,103,104,105,106,107,108,109,110,111,112,113,114,115,116,117,118,119,120,121,122,123,124,125,126,127,128,129,130,131,132,133,134,135,136,137,138,139,140,141,142,143,144,145,146,147,148,149,150,151,152,153,154,155,156,157,158,159,160,161,162,163,164,165,166,167,168,169,170,171,172,173,174,175,176,177,178,179,180,181,182,183,184,185,186,187,188,189,190,191,192,193,194,195,196,197,198,199,200,201,202,203,204,205,206,207,208,209,210,211,212,213,214,215,216,217,218,219,220,221,222,223,224,225,226,227,228,229,230,231,232,233,234,235,236,237,238,239,240,241,242,243,244,245,246,247,248,249,250,251,252,253,254,255]},{"values":[4,6,8,10,3,5,7,9,11,4,6,8,10,3,5,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2,32],"strides":[32,1]},{"name":"mat2","storage":1,"sizes":[16,16],"strides":[16,1]},{"name":"qScaleAndZeros","storage":2,"sizes":[1,16,2],"strides":[16,1,0]}]}],"calls":[{"op":"aten::_weight_int4pack_mm_for_cpu","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mat2","value":{"tensor":1}},{"name":"qGroupSize","value":32},{"name":"qScaleAndZeros","value":{"tensor":2}}]}],"rules":{"sums":true}}'

- reason: 'aten::_weight_norm_interface_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_weight_norm_interface_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[2,77,3]},{"values":[3,4]},{"values":[1,2]},{"values":[3,4]}],"tensors":[{"name":"grad_w","storage":0,"sizes":[2],"strides":[2]},{"name":"saved_v","storage":1,"sizes":[2],"strides":[1]},{"name":"saved_g","storage":2,"sizes":[2],"strides":[1]},{"name":"saved_norms","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_weight_norm_interface_backward","arguments":[{"name":"grad_w","value":{"tensor":0}},{"name":"saved_v","value":{"tensor":1}},{"name":"saved_g","value":{"tensor":2}},{"name":"saved_norms","value":{"tensor":3}},{"name":"dim","value":0}]}],"rules":{"sums":true}}'

- reason: 'aten::adaptive_avg_pool3d: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_avg_pool3d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,77,2,77,3,77,4,77,5,77,6,77,7,77,8,77,9,77],"size":63},{"values":[77,77,77,77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[32,16,8,4,2]},{"name":"out","storage":1,"sizes":[2,2,1,1,1],"strides":[4,2,2,2,2]}]}],"calls":[{"op":"aten::adaptive_avg_pool3d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[1,1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::adaptive_max_pool3d: functionalize gives other values than eager, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool3d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,77,2,77,3,77,4,77,5,77,6,77,7,77,8,77,9,77],"size":63},{"values":[77,77,77,77,77,77,77]},{"dtype":"int64","values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[32,16,8,4,2]},{"name":"out","storage":1,"sizes":[2,2,1,1,1],"strides":[4,2,2,2,2]},{"name":"indices","storage":2,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::adaptive_max_pool3d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[1,1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true},{"name":"indices","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"results":["exact","unless_tied"]}}'

- reason: 'aten::adaptive_max_pool3d: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool3d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[77,77,77,77,77,77,77,77]},{"dtype":"int64","values":[77,77,77,77,77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,1,1,2],"strides":[4,1,4,4,2]},{"name":"indices","storage":2,"sizes":[2,2,1,1,2],"strides":[4,2,2,2,1]}]}],"calls":[{"op":"aten::adaptive_max_pool3d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[1,1,2]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true},{"name":"indices","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"results":["exact","unless_tied"]}}'

- reason: 'aten::adaptive_max_pool3d_backward: functionalize gives other values than eager, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool3d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[1,77,2,77,3,77,4]},{"dtype":"int64","values":[7,0,1,2]},{"values":[77],"size":63}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1,1],"strides":[4,2,2,2,2]},{"name":"indices","storage":2,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]},{"name":"grad_input","storage":3,"sizes":[2,2,2,2,2],"strides":[32,16,8,4,2]}]}],"calls":[{"op":"aten::adaptive_max_pool3d_backward.grad_input","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}},{"name":"grad_input","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::avg_pool3d: functionalize gives other values than eager, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::avg_pool3d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[77],"size":32}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,2,2,2],"strides":[16,1,8,4,2]}]}],"calls":[{"op":"aten::avg_pool3d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"stride","value":[1,1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::avg_pool3d: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::avg_pool3d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[77],"size":32}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,2,2,2],"strides":[16,8,4,1,2]}]}],"calls":[{"op":"aten::avg_pool3d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"stride","value":[1,1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::avg_pool3d_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::avg_pool3d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[77],"size":63}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grad_input","storage":2,"sizes":[2,2,2,2,2],"strides":[32,16,8,4,2]}]}],"calls":[{"op":"aten::avg_pool3d_backward.grad_input","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"stride","value":[1,1,1]},{"name":"padding","value":[0,0,0]},{"name":"ceil_mode","value":false},{"name":"count_include_pad","value":false},{"name":"divisor_override","value":null},{"name":"grad_input","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::batch_norm_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::batch_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4]},{"values":[4,77,5]},{"values":[0.63,1]},{"dtype":"uint8","values":[]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_out","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":3,"sizes":[2],"strides":[2]},{"name":"running_var","storage":4,"sizes":[2],"strides":[1]},{"name":"reserve","storage":5,"sizes":[0],"strides":[1]},{"name":"save_mean","storage":6,"sizes":[0],"strides":[1]},{"name":"save_var","storage":7,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::batch_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":2}},{"name":"running_mean","value":{"tensor":3}},{"name":"running_var","value":{"tensor":4}},{"name":"save_mean","value":{"tensor":6}},{"name":"save_var","value":{"tensor":7}},{"name":"update","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,true,false]},{"name":"reserve","value":{"tensor":5}}]}],"rules":{"sums":true}}'

- reason: 'aten::choose_qparams_optimized: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::choose_qparams_optimized
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,77,2]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::choose_qparams_optimized","arguments":[{"name":"input","value":{"tensor":0}},{"name":"numel","value":2},{"name":"n_bins","value":1},{"name":"ratio","value":{"float":0.5}},{"name":"bit_width","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::choose_qparams_optimized: layout gives other values than eager on plain copies, given the neg bit'
  executor: layout
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::choose_qparams_optimized
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-1,-2]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[1],"neg":true}]}],"calls":[{"op":"aten::choose_qparams_optimized","arguments":[{"name":"input","value":{"tensor":0}},{"name":"numel","value":1},{"name":"n_bins","value":1},{"name":"ratio","value":{"float":0.5}},{"name":"bit_width","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::col2im: functionalize gives other values than eager, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::col2im.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,8,2,9,3,1,4,2,5,3,6,4,7,5,8,6,9,7,1,8,2,9,3,1,4,2,5,3,6,4,7,5,6,4,7,5,8,6,9,7],"size":64},{"values":[77],"size":16}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,16],"strides":[32,1,2]},{"name":"out","storage":1,"sizes":[2,2,2,2],"strides":[8,4,1,2]}]}],"calls":[{"op":"aten::col2im.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[2,2]},{"name":"kernel_size","value":[1,1]},{"name":"dilation","value":[1,1]},{"name":"padding","value":[1,1]},{"name":"stride","value":[1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::col2im: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::col2im.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":64},{"values":[77],"size":16}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,16],"strides":[32,16,1]},{"name":"out","storage":1,"sizes":[2,2,2,2],"strides":[8,1,4,2]}]}],"calls":[{"op":"aten::col2im.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[2,2]},{"name":"kernel_size","value":[1,1]},{"name":"dilation","value":[1,1]},{"name":"padding","value":[1,1]},{"name":"stride","value":[1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::fbgemm_linear_quantize_weight: layout gives other values than eager on plain copies, given the neg bit'
  executor: layout
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::fbgemm_linear_quantize_weight
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-1,-2,-3,-4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1],"neg":true}]}],"calls":[{"op":"aten::fbgemm_linear_quantize_weight","arguments":[{"name":"input","value":{"tensor":0}}]}],"rules":{"sums":true}}'

- reason: 'aten::fft_fftfreq: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::fft_fftfreq.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[77,77,77,77,77,77,77]}],"tensors":[{"name":"out","storage":0,"sizes":[4],"strides":[2]}]}],"calls":[{"op":"aten::fft_fftfreq.out","arguments":[{"name":"n","value":4},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::fractional_max_pool2d: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::fractional_max_pool2d.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]},{"values":[0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9]},{"values":[77,77,77,77,77,77,77,77]},{"dtype":"int64","values":[77,77,77,77,77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]},{"name":"random_samples","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"output","storage":2,"sizes":[2,2,2,1],"strides":[4,2,1,1]},{"name":"indices","storage":3,"sizes":[2,2,2,1],"strides":[4,1,2,2]}]}],"calls":[{"op":"aten::fractional_max_pool2d.output","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1]},{"name":"output_size","value":[2,1]},{"name":"random_samples","value":{"tensor":1}},{"name":"output","value":{"tensor":2},"access":"out","keyword":true},{"name":"indices","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"results":["exact","unless_tied"],"sums":true}}'

- reason: 'aten::fractional_max_pool3d: functionalize gives other values than eager, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::fractional_max_pool3d.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":108},{"values":[0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,0.1,0.2,0.3,0.4]},{"values":[77,77,77,77,77,77,77]},{"dtype":"int64","values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,3,3,3],"strides":[54,27,9,3,1]},{"name":"random_samples","storage":1,"sizes":[2,2,3],"strides":[6,3,1]},{"name":"output","storage":2,"sizes":[2,2,1,1,1],"strides":[4,2,2,2,2]},{"name":"indices","storage":3,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::fractional_max_pool3d.output","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"output_size","value":[1,1,1]},{"name":"random_samples","value":{"tensor":1}},{"name":"output","value":{"tensor":2},"access":"out","keyword":true},{"name":"indices","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"results":["exact","unless_tied"],"sums":true}}'

- reason: 'aten::fractional_max_pool3d: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::fractional_max_pool3d.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1.75,3.5,-0.25,-4,-1.25,2,1.75,-4,2,2.5,-1,-3,-1.75,3,0,-3.75,3.25,3.75,-4,0.25,-1.25,3.25,-3.25,-3,0.5,2,-1.75,2.25,-0.75,-3.75,-0.5,-3,4,2.75,2.25,-3.5,-1.75,-2.25,-3.75,-1.75,-3,0.75,0.75,0.25,-3.75,-2.25,-3,3.5,-2,-3.5,3,3.75,1.75,-1.25,-3,0.25,-3.25,2.25,2,-0.5,3,0.25,-0.25,-0.25,-2.25,0.25,1.25,2,-2.75,-2.75,-3.5,2,3.25,-3.5,2,3.75,1,2.5,1.75,-1.75,-2,-2.75,2,-1,2.75,-1,-2.25,-0.75,0.75,0,2.25,0.75,-1.25,1.75,0,-3.25,3.5,1.25,-1.5,1.25,-2.5,4,-3.75,1.25,-0.25,-4,3,-0.25]},{"values":[0.2,0.3,0.4,0.5,0.6,0.7,0.8,0.9,0.1,0.2,0.3,0.4]},{"values":[77,77,77,77]},{"dtype":"int64","values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,3,3,3],"strides":[54,27,9,3,1]},{"name":"random_samples","storage":1,"sizes":[2,2,3],"strides":[6,3,1]},{"name":"output","storage":2,"sizes":[2,2,1,1,1],"strides":[1,2,1,1,1]},{"name":"indices","storage":3,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::fractional_max_pool3d.output","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"output_size","value":[1,1,1]},{"name":"random_samples","value":{"tensor":1}},{"name":"output","value":{"tensor":2},"access":"out","keyword":true},{"name":"indices","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"results":["exact","unless_tied"],"sums":true}}'

- reason: 'aten::fused_moving_avg_obs_fake_quant: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::fused_moving_avg_obs_fake_quant
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]},{"dtype":"int64","values":[1]},{"dtype":"int64","values":[1]},{"values":[-2.4,77,-2]},{"values":[0.4,0.8]},{"values":[0.44,0.64]},{"dtype":"int32","values":[0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]},{"name":"observer_on","storage":1,"sizes":[1],"strides":[1]},{"name":"fake_quant_on","storage":2,"sizes":[1],"strides":[1]},{"name":"running_min","storage":3,"sizes":[2],"strides":[2]},{"name":"running_max","storage":4,"sizes":[2],"strides":[1]},{"name":"scale","storage":5,"sizes":[2],"strides":[1]},{"name":"zero_point","storage":6,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::fused_moving_avg_obs_fake_quant","arguments":[{"name":"self","value":{"tensor":0}},{"name":"observer_on","value":{"tensor":1}},{"name":"fake_quant_on","value":{"tensor":2}},{"name":"running_min","value":{"tensor":3},"access":"write"},{"name":"running_max","value":{"tensor":4},"access":"write"},{"name":"scale","value":{"tensor":5},"access":"write"},{"name":"zero_point","value":{"tensor":6},"access":"write"},{"name":"averaging_const","value":{"float":0.5}},{"name":"quant_min","value":0},{"name":"quant_max","value":1},{"name":"ch_axis","value":0},{"name":"per_row_fake_quant","value":true}]}],"rules":{"sums":true}}'

- reason: 'aten::gelu: eager is further from its own float64 result than rounding explains, and functionalize is not, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::gelu.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[77],"size":16}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,2,2],"strides":[8,1,4,2]}]}],"calls":[{"op":"aten::gelu.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::im2col: functionalize gives other values than eager, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::im2col.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[77],"size":64}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,16],"strides":[1,32,2]}]}],"calls":[{"op":"aten::im2col.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1]},{"name":"dilation","value":[1,1]},{"name":"padding","value":[1,1]},{"name":"stride","value":[1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::im2col: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::im2col.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[77],"size":64}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,16],"strides":[32,1,2]}]}],"calls":[{"op":"aten::im2col.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1]},{"name":"dilation","value":[1,1]},{"name":"padding","value":[1,1]},{"name":"stride","value":[1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::max_pool1d: functionalize gives other values than eager, given the neg bit'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::max_pool1d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-1,-2,-3,-4,-5,-6,-7,-8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1],"neg":true}]}],"calls":[{"op":"aten::max_pool1d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1]},{"name":"stride","value":[1]}]}]}'

- reason: 'aten::max_pool1d: layout gives other values than eager on plain copies, given the neg bit'
  executor: layout
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::max_pool1d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-1,-2,-3,-4,-5,-6,-7,-8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1],"neg":true}]}],"calls":[{"op":"aten::max_pool1d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1]},{"name":"stride","value":[1]}]}]}'

- reason: 'aten::median: layout gives other values than eager on plain copies, given an expanded tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::median.dim
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[3,6]}],"tensors":[{"name":"self","storage":0,"sizes":[2,3],"strides":[1,0]}]}],"calls":[{"op":"aten::median.dim","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1}]}],"rules":{"results":["exact","unless_tied"]}}'

- reason: 'aten::mkldnn_convolution: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::mkldnn_convolution
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[3,77,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"weight","storage":1,"sizes":[2,1,1],"strides":[1,1,1]},{"name":"bias","storage":2,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::mkldnn_convolution","arguments":[{"name":"self","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"padding","value":[1]},{"name":"stride","value":[1]},{"name":"dilation","value":[1]},{"name":"groups","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::mkldnn_convolution: layout gives other values than eager on plain copies, given an expanded tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::mkldnn_convolution.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[4]},{"values":[77],"size":12}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,1],"strides":[2,1,0]},{"name":"weight","storage":1,"sizes":[2,1,1],"strides":[1,1,1]},{"name":"bias","storage":2,"sizes":[2],"strides":[0]},{"name":"out","storage":3,"sizes":[2,2,3],"strides":[6,3,1]}]}],"calls":[{"op":"aten::mkldnn_convolution.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"padding","value":[1]},{"name":"stride","value":[1]},{"name":"dilation","value":[1]},{"name":"groups","value":2},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::nanmedian: layout gives other values than eager on plain copies, given an expanded tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::nanmedian.dim_values
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[3]},{"values":[77]},{"dtype":"int64","values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[3],"strides":[0]},{"name":"values","storage":1,"sizes":[],"strides":[]},{"name":"indices","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::nanmedian.dim_values","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"values","value":{"tensor":1},"access":"out","keyword":true},{"name":"indices","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"results":["exact","unless_tied"]}}'

- reason: 'aten::nanquantile: layout gives other values than eager on plain copies, given the neg bit'
  executor: layout
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::nanquantile.scalar
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-1,-2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"neg":true}]}],"calls":[{"op":"aten::nanquantile.scalar","arguments":[{"name":"self","value":{"tensor":0}},{"name":"q","value":{"float":0.5}},{"name":"interpolation","value":"lower","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::narrow_copy: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::narrow_copy.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::narrow_copy.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"start","value":-2},{"name":"length","value":2},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::native_layer_norm_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::native_layer_norm_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,77,3,77,4,77,5]},{"values":[1,2]},{"values":[2,3]},{"values":[1.5,3.5]},{"values":[1.6903085,77,1.6903085]},{"values":[77,77,77,77]},{"values":[77,77]},{"values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_out","storage":1,"sizes":[2,2],"strides":[4,2]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"bias","storage":3,"sizes":[2],"strides":[1]},{"name":"mean","storage":4,"sizes":[2,1],"strides":[1,1]},{"name":"rstd","storage":5,"sizes":[2,1],"strides":[2,2]},{"name":"out0","storage":6,"sizes":[2,2],"strides":[2,1]},{"name":"out1","storage":7,"sizes":[2],"strides":[1]},{"name":"out2","storage":8,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_layer_norm_backward.out","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"normalized_shape","value":[2]},{"name":"mean","value":{"tensor":4}},{"name":"rstd","value":{"tensor":5}},{"name":"weight","value":{"tensor":2}},{"name":"bias","value":{"tensor":3}},{"name":"output_mask","value":[true,true,true]},{"name":"out0","value":{"tensor":6},"access":"out","keyword":true},{"name":"out1","value":{"tensor":7},"access":"out","keyword":true},{"name":"out2","value":{"tensor":8},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::quantile: functionalize gives other values than eager, given the neg bit'
  executor: functionalize
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::quantile.scalar_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-1,-2]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"neg":true},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::quantile.scalar_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"q","value":{"float":0.5}},{"name":"interpolation","value":"lower","keyword":true},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::quantile: layout gives other values than eager on plain copies, given the neg bit'
  executor: layout
  device: cpu
  kind: value
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::quantile
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-1,-2,-3,-4]},{"values":[0.2,0.3]}],"tensors":[{"name":"self","storage":0,"sizes":[4],"strides":[1],"neg":true},{"name":"q","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::quantile","arguments":[{"name":"self","value":{"tensor":0}},{"name":"q","value":{"tensor":1}},{"name":"interpolation","value":"lower","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::rrelu_with_noise_functional: layout draws from another distribution than eager, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_with_noise_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-0.75,-1.25,1.5,1]},{"values":[2,4,3,5]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"noise","storage":1,"sizes":[2,2],"strides":[1,2]}]}],"calls":[{"op":"aten::rrelu_with_noise_functional","arguments":[{"name":"self","value":{"tensor":0}},{"name":"noise","value":{"tensor":1}},{"name":"training","value":true,"keyword":true}]}],"rules":{"results":["distribution"],"random":true,"sums":true}}'

- reason: 'aten::set: layout gives other values than eager on plain copies, given the conj bit'
  executor: layout
  device: cpu
  kind: value
  trigger: [conj]
  torch: '>=2.14.1'
  ops:
  - aten::set_.source_Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"complex64","values":[[1,-2],[2,-1]]},{"dtype":"complex64","values":[[2,3],[3,2]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"conj":true},{"name":"source","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::set_.source_Tensor","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"source","value":{"tensor":1}}]}]}'

- reason: 'aten::slow_conv_transpose2d: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::slow_conv_transpose2d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]},{"values":[2,3,4,5]},{"values":[77],"size":16}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]},{"name":"weight","storage":1,"sizes":[2,2,1,1],"strides":[2,1,1,1]},{"name":"out","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::slow_conv_transpose2d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"kernel_size","value":[1,1]},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::upsample_bicubic2d_backward: layout gives other values than eager on plain copies, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::upsample_bicubic2d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[77],"size":16}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,1,1],"strides":[2,1,1,1]},{"name":"grad_input","storage":1,"sizes":[2,2,2,2],"strides":[8,2,4,1]}]}],"calls":[{"op":"aten::upsample_bicubic2d_backward.grad_input","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"output_size","value":[1,1]},{"name":"input_size","value":[2,2,2,2]},{"name":"align_corners","value":false},{"name":"grad_input","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_upsample_bicubic2d_aa: layout gives other values than eager on plain copies, given a non-contiguous tensor and integer tensors'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous, dtype:integer]
  torch: '>=2.14.1'
  ops:
  - aten::_upsample_bicubic2d_aa.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"uint8","values":[1,2,3,4,5,6,7,8,9,0,1,2,3,4,5,6]},{"dtype":"uint8","values":[77],"size":124}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,4,4],"strides":[64,32,8,1]}]}],"calls":[{"op":"aten::_upsample_bicubic2d_aa.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[4,4]},{"name":"align_corners","value":false},{"name":"scales_h","value":{"float":2.0}},{"name":"scales_w","value":{"float":2.0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::set: layout gives other values than eager on plain copies, given a non-contiguous tensor and mixed dtypes'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous, mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::set.source_Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,77,2]},{"dtype":"float64","values":[3,77,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[2]},{"name":"source","storage":1,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::set.source_Tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"source","value":{"tensor":1}}]}]}'

- reason: 'aten::upsample_bicubic2d: layout gives other values than eager on plain copies, given a non-contiguous tensor and integer tensors'
  executor: layout
  device: cpu
  kind: value
  trigger: [noncontiguous, dtype:integer]
  torch: '>=2.14.1'
  ops:
  - aten::upsample_bicubic2d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"uint8","values":[1,3,2,4,5,7,6,8,9,1,0,2,3,5,4,6]},{"dtype":"uint8","values":[77],"size":64}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,1,2]},{"name":"out","storage":1,"sizes":[2,2,4,4],"strides":[4,32,8,1]}]}],"calls":[{"op":"aten::upsample_bicubic2d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[4,4]},{"name":"align_corners","value":false},{"name":"scales_h","value":{"float":2.0}},{"name":"scales_w","value":{"float":2.0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'layout leaves an input''s memory other than it should, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: mutation
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adagrad.out
  - aten::_fused_adagrad.tensor_lr_out
  - aten::_fused_adagrad_
  - aten::_fused_adagrad_.tensor_lr
  - aten::_fused_adam.out
  - aten::_fused_adam.tensor_lr_out
  - aten::_fused_adam_
  - aten::_fused_adam_.tensor_lr
  - aten::_fused_adamw.tensor_lr_out
  - aten::_fused_adamw_
  - aten::_fused_adamw_.tensor_lr
  - aten::_fused_sgd_
  - aten::_fused_sgd_.tensor_lr
  - aten::fused_moving_avg_obs_fake_quant
  - aten::rrelu_with_noise.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[2,77,3]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[2],"strides":[2]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"noise","value":{"tensor":1},"access":"write"},{"name":"training","value":true,"keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"results":["distribution"],"random":true,"sums":true}}'

- reason: 'aten::linalg_matrix_rank: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.atol_rtol_float_out
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  - aten::linalg_matrix_rank.out
  - aten::linalg_matrix_rank.out_tol_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_float_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_tensor_out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adam: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adam.out
  - aten::_fused_adam.tensor_lr_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[1.6,2]},{"values":[0.4,0.8]},{"values":[1]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"exp_avgs0","storage":2,"sizes":[2],"strides":[1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2],"strides":[1]},{"name":"max_exp_avg_sqs0","storage":4,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":5,"sizes":[],"strides":[]},{"name":"out0","storage":6,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_adam.out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"exp_avgs","value":[{"tensor":2}],"access":"write"},{"name":"exp_avg_sqs","value":[{"tensor":3}],"access":"write"},{"name":"max_exp_avg_sqs","value":[{"tensor":4}],"access":"write"},{"name":"state_steps","value":[{"tensor":5}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":true,"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"out","value":[{"tensor":6}],"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adamw: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adamw.out
  - aten::_fused_adamw.tensor_lr_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[1.6,2]},{"values":[0.4,0.8]},{"values":[1]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"exp_avgs0","storage":2,"sizes":[2],"strides":[1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2],"strides":[1]},{"name":"max_exp_avg_sqs0","storage":4,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":5,"sizes":[],"strides":[]},{"name":"out0","storage":6,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_adamw.out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"exp_avgs","value":[{"tensor":2}],"access":"write"},{"name":"exp_avg_sqs","value":[{"tensor":3}],"access":"write"},{"name":"max_exp_avg_sqs","value":[{"tensor":4}],"access":"write"},{"name":"state_steps","value":[{"tensor":5}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":true,"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"out","value":[{"tensor":6}],"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_sgd: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_sgd.out
  - aten::_fused_sgd.tensor_lr_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"momentum_buffer_list0","storage":2,"sizes":[2],"strides":[1]},{"name":"out0","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_sgd.out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"momentum_buffer_list","value":[{"tensor":2}],"access":"write"},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"momentum","value":{"float":0.9},"keyword":true},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"dampening","value":{"float":0.5},"keyword":true},{"name":"nesterov","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"is_first_step","value":false,"keyword":true},{"name":"out","value":[{"tensor":3}],"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::batch_norm_update_stats: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::batch_norm_update_stats
  - aten::batch_norm_update_stats.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::batch_norm_update_stats","arguments":[{"name":"input","value":{"tensor":0}},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"momentum","value":{"float":0.5}}]}],"rules":{"sums":true}}'

- reason: 'aten::mkldnn_rnn_layer_backward: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::mkldnn_rnn_layer_backward
  - aten::mkldnn_rnn_layer_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[0.9993293,0.9999092,0.9999877,0.99999833,0.9999092,0.9999877,0.99999833,0.99999976]},{"values":[0.9999092,0.9999877,0.99999833,0.99999976]},{"values":[5,6,7,8]},{"values":[1,2,3,4,5,6,7,8]},{"dtype":"uint8","values":[0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,64,0,0,160,64,0,0,192,64,0,0,224,64,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight1","storage":1,"sizes":[8,2],"strides":[2,1]},{"name":"weight2","storage":2,"sizes":[8,2],"strides":[2,1]},{"name":"weight3","storage":3,"sizes":[8],"strides":[1]},{"name":"weight4","storage":4,"sizes":[8],"strides":[1]},{"name":"hx_","storage":5,"sizes":[2,2],"strides":[2,1]},{"name":"cx_tmp","storage":6,"sizes":[2,2],"strides":[2,1]},{"name":"output","storage":7,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"hy_","storage":8,"sizes":[2,2],"strides":[2,1]},{"name":"cy_","storage":9,"sizes":[2,2],"strides":[2,1]},{"name":"grad_output","storage":10,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"workspace","storage":11,"sizes":[28672],"strides":[1]}]}],"calls":[{"op":"aten::mkldnn_rnn_layer_backward","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight1","value":{"tensor":1}},{"name":"weight2","value":{"tensor":2}},{"name":"weight3","value":{"tensor":3}},{"name":"weight4","value":{"tensor":4}},{"name":"hx_","value":{"tensor":5}},{"name":"cx_tmp","value":{"tensor":6}},{"name":"output","value":{"tensor":7}},{"name":"hy_","value":{"tensor":8}},{"name":"cy_","value":{"tensor":9}},{"name":"grad_output","value":{"tensor":10}},{"name":"grad_hy","value":null},{"name":"grad_cy","value":null},{"name":"reverse","value":false},{"name":"mode","value":2},{"name":"hidden_size","value":2},{"name":"num_layers","value":1},{"name":"has_biases","value":false},{"name":"train","value":true},{"name":"bidirectional","value":false},{"name":"batch_sizes","value":[]},{"name":"batch_first","value":false},{"name":"workspace","value":{"tensor":11}}]}],"rules":{"sums":true}}'

- reason: 'aten::_amp_update_scale: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_amp_update_scale.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"dtype":"int32","values":[0]},{"values":[0]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[],"strides":[]},{"name":"growth_tracker","storage":1,"sizes":[],"strides":[]},{"name":"found_inf","storage":2,"sizes":[],"strides":[]},{"name":"out","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_amp_update_scale.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"growth_tracker","value":{"tensor":1},"access":"write"},{"name":"found_inf","value":{"tensor":2}},{"name":"scale_growth_factor","value":{"float":2.0}},{"name":"scale_backoff_factor","value":{"float":2.0}},{"name":"growth_interval","value":2},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}]}'

- reason: 'aten::_batch_norm_impl_index: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_impl_index
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_impl_index","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":true},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"cudnn_enabled","value":false}]}],"rules":{"results":["exact","exact","exact","ignore","ignore"],"sums":true}}'

- reason: 'aten::_fused_adagrad: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adagrad.tensor_lr_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[1.2,1.6]},{"values":[1]},{"values":[0.05]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"state_sums0","storage":2,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":3,"sizes":[],"strides":[]},{"name":"lr","storage":4,"sizes":[],"strides":[]},{"name":"out0","storage":5,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_adagrad.tensor_lr_out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"state_sums","value":[{"tensor":2}],"access":"write"},{"name":"state_steps","value":[{"tensor":3}]},{"name":"lr","value":{"tensor":4},"keyword":true},{"name":"lr_decay","value":{"float":0.5},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"out","value":[{"tensor":5}],"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::batch_norm: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::batch_norm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::batch_norm","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":true},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"cudnn_enabled","value":false}]}],"rules":{"sums":true}}'

- reason: 'aten::native_batch_norm: functionalize leaves an input''s memory other than it should'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_batch_norm","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":true},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"sums":true}}'

- reason: 'functionalize leaves an input''s memory other than it should, given a 0-dim tensor'
  executor: functionalize
  device: cpu
  kind: mutation
  trigger: [zero_dim]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adagrad.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"values":[2]},{"values":[1.2]},{"values":[1]},{"values":[77]}],"tensors":[{"name":"self0","storage":0,"sizes":[],"strides":[]},{"name":"grads0","storage":1,"sizes":[],"strides":[]},{"name":"state_sums0","storage":2,"sizes":[],"strides":[]},{"name":"state_steps0","storage":3,"sizes":[],"strides":[]},{"name":"out0","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adagrad.out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"state_sums","value":[{"tensor":2}],"access":"write"},{"name":"state_steps","value":[{"tensor":3}],"access":"write"},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"lr_decay","value":{"float":0.5},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"out","value":[{"tensor":4}],"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::linalg_matrix_rank: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.atol_rtol_float_out
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  - aten::linalg_matrix_rank.out
  - aten::linalg_matrix_rank.out_tol_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_float_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_tensor_out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'functionalize shares storages otherwise than eager, given an empty tensor'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: [empty]
  torch: '>=2.14.1'
  ops:
  - aten::_fake_quantize_learnable_per_channel_affine_backward
  - aten::_fake_quantize_learnable_per_tensor_affine_backward
  - aten::channel_shuffle
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[0,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::channel_shuffle","arguments":[{"name":"self","value":{"tensor":0}},{"name":"groups","value":1}]}],"rules":{"sums":true}}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[]},{"values":[]},{"values":[0.64]},{"values":[0.4]}],"tensors":[{"name":"self","storage":0,"sizes":[0],"strides":[1]},{"name":"grad","storage":1,"sizes":[0],"strides":[1]},{"name":"scale","storage":2,"sizes":[1],"strides":[1]},{"name":"zero_point","storage":3,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_fake_quantize_learnable_per_tensor_affine_backward","arguments":[{"name":"grad","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"scale","value":{"tensor":2}},{"name":"zero_point","value":{"tensor":3}},{"name":"quant_min","value":0},{"name":"quant_max","value":1}]}],"rules":{"sums":true}}'

- reason: 'aten::_foobar: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_foobar
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foobar","arguments":[{"name":"self","value":{"tensor":0}}]}]}'

- reason: 'aten::_functional_assert_async: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_functional_assert_async.msg
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1.3]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[],"strides":[]},{"name":"dep_token","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_functional_assert_async.msg","arguments":[{"name":"self","value":{"tensor":0}},{"name":"assert_msg","value":"failed"},{"name":"dep_token","value":{"tensor":1}}]}]}'

- reason: 'aten::_functional_sym_constrain_range: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_functional_sym_constrain_range
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"dep_token","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_functional_sym_constrain_range","arguments":[{"name":"size","value":2},{"name":"min","value":null},{"name":"max","value":null},{"name":"dep_token","value":{"tensor":0}}]}]}'

- reason: 'aten::_functional_sym_constrain_range_for_size: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_functional_sym_constrain_range_for_size
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"dep_token","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_functional_sym_constrain_range_for_size","arguments":[{"name":"size","value":2},{"name":"min","value":null},{"name":"max","value":null},{"name":"dep_token","value":{"tensor":0}}]}]}'

- reason: 'aten::_test_optional_filled_intlist: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_test_optional_filled_intlist
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int32","values":[1,2]}],"tensors":[{"name":"values","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_test_optional_filled_intlist","arguments":[{"name":"values","value":{"tensor":0}},{"name":"addends","value":null}]}]}'

- reason: 'aten::_test_optional_floatlist: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_test_optional_floatlist
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"values","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_test_optional_floatlist","arguments":[{"name":"values","value":{"tensor":0}},{"name":"addends","value":null}]}]}'

- reason: 'aten::_test_optional_intlist: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_test_optional_intlist
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int32","values":[1,2]}],"tensors":[{"name":"values","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_test_optional_intlist","arguments":[{"name":"values","value":{"tensor":0}},{"name":"addends","value":null}]}]}'

- reason: 'aten::_test_parallel_materialize: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_test_parallel_materialize
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_test_parallel_materialize","arguments":[{"name":"self","value":{"tensor":0}},{"name":"num_parallel","value":1}]}]}'

- reason: 'aten::_transform_bias_rescale_qkv: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_transform_bias_rescale_qkv
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":48},{"values":[2,3,4,5,6,7,8,9,10,2,3,4]}],"tensors":[{"name":"qkv","storage":0,"sizes":[2,2,12],"strides":[24,12,1]},{"name":"qkv_bias","storage":1,"sizes":[12],"strides":[1]}]}],"calls":[{"op":"aten::_transform_bias_rescale_qkv","arguments":[{"name":"qkv","value":{"tensor":0}},{"name":"qkv_bias","value":{"tensor":1}},{"name":"num_heads","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::channel_shuffle: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::channel_shuffle
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::channel_shuffle","arguments":[{"name":"self","value":{"tensor":0}},{"name":"groups","value":1}]}],"rules":{"sums":true}}'

- reason: 'aten::dequantize: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::dequantize.self
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::dequantize.self","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'

- reason: 'aten::mkldnn_rnn_layer_backward: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::mkldnn_rnn_layer_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[0.9993293,0.9999092,0.9999877,0.99999833,0.9999092,0.9999877,0.99999833,0.99999976]},{"values":[0.9999092,0.9999877,0.99999833,0.99999976]},{"values":[5,6,7,8]},{"values":[1,2,3,4,5,6,7,8]},{"dtype":"uint8","values":[0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,0,0,128,63,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,0,0,128,64,0,0,160,64,0,0,192,64,0,0,224,64,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65,65]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight1","storage":1,"sizes":[8,2],"strides":[2,1]},{"name":"weight2","storage":2,"sizes":[8,2],"strides":[2,1]},{"name":"weight3","storage":3,"sizes":[8],"strides":[1]},{"name":"weight4","storage":4,"sizes":[8],"strides":[1]},{"name":"hx_","storage":5,"sizes":[2,2],"strides":[2,1]},{"name":"cx_tmp","storage":6,"sizes":[2,2],"strides":[2,1]},{"name":"output","storage":7,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"hy_","storage":8,"sizes":[2,2],"strides":[2,1]},{"name":"cy_","storage":9,"sizes":[2,2],"strides":[2,1]},{"name":"grad_output","storage":10,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"workspace","storage":11,"sizes":[28672],"strides":[1]}]}],"calls":[{"op":"aten::mkldnn_rnn_layer_backward","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight1","value":{"tensor":1}},{"name":"weight2","value":{"tensor":2}},{"name":"weight3","value":{"tensor":3}},{"name":"weight4","value":{"tensor":4}},{"name":"hx_","value":{"tensor":5}},{"name":"cx_tmp","value":{"tensor":6}},{"name":"output","value":{"tensor":7}},{"name":"hy_","value":{"tensor":8}},{"name":"cy_","value":{"tensor":9}},{"name":"grad_output","value":{"tensor":10}},{"name":"grad_hy","value":null},{"name":"grad_cy","value":null},{"name":"reverse","value":false},{"name":"mode","value":2},{"name":"hidden_size","value":2},{"name":"num_layers","value":1},{"name":"has_biases","value":false},{"name":"train","value":true},{"name":"bidirectional","value":false},{"name":"batch_sizes","value":[]},{"name":"batch_first","value":false},{"name":"workspace","value":{"tensor":11}}]}],"rules":{"sums":true}}'

- reason: 'aten::native_channel_shuffle: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::native_channel_shuffle
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::native_channel_shuffle","arguments":[{"name":"self","value":{"tensor":0}},{"name":"groups","value":1}]}],"rules":{"sums":true}}'

- reason: 'aten::native_dropout: meta shares storages otherwise than eager'
  executor: meta
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::native_dropout
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_dropout","arguments":[{"name":"input","value":{"tensor":0}},{"name":"p","value":{"float":0.5}},{"name":"train","value":null}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::set: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::set.source_Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::set.source_Tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"source","value":{"tensor":1}}]}]}'

- reason: 'aten::unsafe_chunk: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::unsafe_chunk
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::unsafe_chunk","arguments":[{"name":"self","value":{"tensor":0}},{"name":"chunks","value":1}]}]}'

- reason: 'aten::unsafe_split: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::unsafe_split.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::unsafe_split.Tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"split_size","value":1}]}]}'

- reason: 'aten::unsafe_split_with_sizes: functionalize shares storages otherwise than eager'
  executor: functionalize
  device: cpu
  kind: aliasing
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::unsafe_split_with_sizes
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::unsafe_split_with_sizes","arguments":[{"name":"self","value":{"tensor":0}},{"name":"split_sizes","value":[2]}]}]}'

- reason: 'aten::_spdiags: functionalize writes outside its tensors, given a long dimension'
  executor: functionalize
  device: cpu
  kind: stray_write
  trigger: [large]
  torch: '>=2.14.1'
  ops:
  - aten::_spdiags
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5]},{"dtype":"int64","values":[0,1,2,3,4,-2,-1]}],"tensors":[{"name":"diagonals","storage":0,"sizes":[7,2],"strides":[2,1]},{"name":"offsets","storage":1,"sizes":[7],"strides":[1]}]}],"calls":[{"op":"aten::_spdiags","arguments":[{"name":"diagonals","value":{"tensor":0}},{"name":"offsets","value":{"tensor":1}},{"name":"shape","value":[2,4]}]}],"rules":{"sums":true}}'

- reason: 'aten::lstm: meta crashes, given an invalid ''hx'' (shape)'
  executor: meta
  device: cpu
  kind: crash
  trigger: [invalid:hx.shape]
  torch: '>=2.14.1'
  ops:
  - aten::lstm.data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[-0.87,-0.66,-0.56,-0.68,0.35,0.11,-0.31,0.74]},{"dtype":"int64","on_cpu":true,"values":[2,2]},{"values":[1,-0.88,0.81,-0.69,0.63,0.5,-0.81,0.69]},{"values":[-0.2,-0.15,-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1,-0.05,0,0.05,0.1]},{"values":[-0.15,-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1,-0.05,0,0.05,0.1,0.15]},{"values":[-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2]},{"values":[-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15]},{"values":[-0.2,-0.15,-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1,-0.05,0,0.05,0.1]},{"values":[-0.15,-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1,-0.05,0,0.05,0.1,0.15]},{"values":[-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2]},{"values":[-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15]},{"values":[-0.8,-0.6,-0.4,-0.2]}],"tensors":[{"name":"data","storage":0,"sizes":[4,2],"strides":[2,1]},{"name":"batch_sizes","storage":1,"sizes":[2],"strides":[1]},{"name":"hx0","storage":2,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"params0","storage":3,"sizes":[8,2],"strides":[2,1]},{"name":"params1","storage":4,"sizes":[8,2],"strides":[2,1]},{"name":"params2","storage":5,"sizes":[8],"strides":[1]},{"name":"params3","storage":6,"sizes":[8],"strides":[1]},{"name":"params4","storage":7,"sizes":[8,2],"strides":[2,1]},{"name":"params5","storage":8,"sizes":[8,2],"strides":[2,1]},{"name":"params6","storage":9,"sizes":[8],"strides":[1]},{"name":"params7","storage":10,"sizes":[8],"strides":[1]},{"name":"hx1","storage":11,"sizes":[1,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::lstm.data","arguments":[{"name":"data","value":{"tensor":0}},{"name":"batch_sizes","value":{"tensor":1}},{"name":"hx","value":[{"tensor":2},{"tensor":11}]},{"name":"params","value":[{"tensor":3},{"tensor":4},{"tensor":5},{"tensor":6},{"tensor":7},{"tensor":8},{"tensor":9},{"tensor":10}]},{"name":"has_biases","value":true},{"name":"num_layers","value":1},{"name":"dropout","value":{"float":1.0}},{"name":"train","value":true},{"name":"bidirectional","value":true}]}],"rules":{"random":true,"invalid":true,"sums":true}}'

- reason: 'layout raises on a call that eager on plain copies accepts, given the neg bit'
  executor: layout
  device: cpu
  kind: spurious_error
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::_aminmax.dim_out
  - aten::_amp_foreach_non_finite_check_and_unscale_
  - aten::_batch_norm_with_update
  - aten::_cummax_helper
  - aten::_cummin_helper
  - aten::_fused_moving_avg_obs_fq_helper
  - aten::_linalg_eigh.eigenvalues
  - aten::_native_batch_norm_legit_no_training.out
  - aten::_slow_conv2d_backward.grad_input
  - aten::_transform_bias_rescale_qkv.out
  - aten::_weight_norm_interface.out
  - aten::_weight_norm_interface_backward.out
  - aten::convolution_backward.out
  - aten::fused_moving_avg_obs_fake_quant
  - aten::grid_sampler_2d_backward.out
  - aten::histogram.bins_tensor_out
  - aten::linalg_eigh.eigvals
  - aten::linalg_lu.out
  - aten::linalg_polar.out
  - aten::linalg_qr.out
  - aten::linalg_svdvals.out
  - aten::multilabel_margin_loss_forward.output
  - aten::native_layer_norm_backward.out
  - aten::nll_loss2d_forward.output
  - aten::rrelu_with_noise
  - aten::slogdet.out
  - aten::std_mean.correction_out
  - aten::var_mean.correction_out
  - aten::view.dtype
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[-1,-2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"neg":true}]}],"calls":[{"op":"aten::view.dtype","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dtype","value":{"dtype":"int32"}}]}]}'
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,2]},{"values":[-2,-3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[2],"strides":[1],"neg":true}]}],"calls":[{"op":"aten::rrelu_with_noise","arguments":[{"name":"self","value":{"tensor":0}},{"name":"noise","value":{"tensor":1},"access":"write"}]}],"rules":{"random":true,"sums":true}}'

- reason: 'layout raises on a call that eager on plain copies accepts, given a non-contiguous tensor'
  executor: layout
  device: cpu
  kind: spurious_error
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_embedding_bag
  - aten::_embedding_bag.out
  - aten::_embedding_bag_forward_only
  - aten::_embedding_bag_forward_only.out
  - aten::_grouped_mm
  - aten::_linalg_check_errors
  - aten::_nested_from_padded
  - aten::gru.data
  - aten::max_pool3d_with_indices_backward
  - aten::max_pool3d_with_indices_backward.grad_input
  - aten::pixel_shuffle
  - aten::pixel_unshuffle
  - aten::rnn_relu.data
  - aten::rnn_tanh.data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,9,2,1,3,2,4,3,5,4,6,5,7,6,8,7,8,7,9,8],"size":32}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,1,8,4,2]}]}],"calls":[{"op":"aten::pixel_shuffle","arguments":[{"name":"self","value":{"tensor":0}},{"name":"upscale_factor","value":1}]}],"rules":{"sums":true}}'
  - '{"executor":"layout","bindings":[{"storages":[{"values":[1,9,2,1,3,2,4,3,5,4,6,5,7,6,8,7,8,7,9,8],"size":32}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,1,8,4,2]}]}],"calls":[{"op":"aten::pixel_unshuffle","arguments":[{"name":"self","value":{"tensor":0}},{"name":"downscale_factor","value":1}]}],"rules":{"sums":true}}'

- reason: 'functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_cummax_helper
  - aten::_cummin_helper
  - aten::_slow_conv2d_backward.grad_input
  - aten::adaptive_avg_pool3d_backward.grad_input
  - aten::lift.out
  - aten::polygamma_
  - aten::resize.out
  - aten::set.source_Tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::polygamma_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"n","value":1}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::lift.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'layout raises on a call that eager on plain copies accepts, given the conj bit'
  executor: layout
  device: cpu
  kind: spurious_error
  trigger: [conj]
  torch: '>=2.14.1'
  ops:
  - aten::_linalg_eigh.eigenvalues
  - aten::_linalg_svd.U
  - aten::linalg_eig.out
  - aten::linalg_polar.out
  - aten::linalg_qr.out
  - aten::lu_unpack.out
  - aten::view.dtype
  - aten::view_as_real
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"complex64","values":[[1,-2],[2,-1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"conj":true}]}],"calls":[{"op":"aten::view_as_real","arguments":[{"name":"self","value":{"tensor":0}}]}]}'
  - '{"executor":"layout","bindings":[{"storages":[{"dtype":"complex64","values":[[1,-2],[2,-1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"conj":true}]}],"calls":[{"op":"aten::view.dtype","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dtype","value":{"dtype":"int32"}}]}]}'

- reason: 'meta raises on a call that eager accepts, given an empty tensor'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [empty]
  torch: '>=2.14.1'
  ops:
  - aten::_upsample_nearest_exact1d.vec
  - aten::affine_grid_generator
  - aten::affine_grid_generator.out
  - aten::linalg_vector_norm.out
  - aten::native_channel_shuffle
  - aten::smooth_l1_loss_backward
  - aten::upsample_nearest1d.vec
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[0,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::native_channel_shuffle","arguments":[{"name":"self","value":{"tensor":0}},{"name":"groups","value":1}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[0,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::upsample_nearest1d.vec","arguments":[{"name":"input","value":{"tensor":0}},{"name":"output_size","value":[1]},{"name":"scale_factors","value":null}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[0,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_upsample_nearest_exact1d.vec","arguments":[{"name":"input","value":{"tensor":0}},{"name":"output_size","value":[1]},{"name":"scale_factors","value":null}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adam: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adam_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[1.6,2]},{"values":[1]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"exp_avgs0","storage":2,"sizes":[2],"strides":[1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adam_","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"exp_avgs","value":[{"tensor":2}],"access":"write"},{"name":"exp_avg_sqs","value":[{"tensor":3}],"access":"write"},{"name":"max_exp_avg_sqs","value":[],"access":"write"},{"name":"state_steps","value":[{"tensor":4}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adamw: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adamw_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[1.6,2]},{"values":[1]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"exp_avgs0","storage":2,"sizes":[2],"strides":[1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adamw_","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"exp_avgs","value":[{"tensor":2}],"access":"write"},{"name":"exp_avg_sqs","value":[{"tensor":3}],"access":"write"},{"name":"max_exp_avg_sqs","value":[],"access":"write"},{"name":"state_steps","value":[{"tensor":4}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::cauchy: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::cauchy
  - aten::cauchy.out
  - aten::cauchy_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::cauchy","arguments":[{"name":"self","value":{"tensor":0}},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::cauchy_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::exponential: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::exponential
  - aten::exponential.out
  - aten::exponential_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::exponential","arguments":[{"name":"self","value":{"tensor":0}},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::exponential_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::geometric: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::geometric
  - aten::geometric.out
  - aten::geometric_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::geometric","arguments":[{"name":"self","value":{"tensor":0}},{"name":"p","value":{"float":0.5}},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::geometric_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"p","value":{"float":0.5}},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::log_normal: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::log_normal
  - aten::log_normal.out
  - aten::log_normal_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::log_normal","arguments":[{"name":"self","value":{"tensor":0}},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::log_normal_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'functionalize raises on a call that eager accepts, given arguments that share a storage'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: [overlap]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update.out
  - aten::bernoulli.float_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":0,"sizes":[0],"strides":[1],"offset":2}]}],"calls":[{"op":"aten::bernoulli.float_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"results":["distribution"],"random":true}}'

- reason: 'meta raises on a call that eager accepts, given complex tensors'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [dtype:complex]
  torch: '>=2.14.1'
  ops:
  - aten::nan_to_num_
  - aten::normal.Tensor_float
  - aten::normal.Tensor_float_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::nan_to_num_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]}],"tensors":[{"name":"mean","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::normal.Tensor_float","arguments":[{"name":"mean","value":{"tensor":0}},{"name":"std","value":{"float":0.0}}]}],"rules":{"random":true}}'

- reason: 'aten::_batch_norm_no_update: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_no_update
  - aten::_batch_norm_no_update.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_no_update","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore","ignore"],"sums":true}}'

- reason: 'aten::fbgemm_pack_quantized_matrix: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::fbgemm_pack_quantized_matrix
  - aten::fbgemm_pack_quantized_matrix.KN
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int8","values":[1,2,3,4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fbgemm_pack_quantized_matrix","arguments":[{"name":"input","value":{"tensor":0}}]}],"rules":{"results":["metadata"],"sums":true}}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int8","values":[1,2,3,4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fbgemm_pack_quantized_matrix.KN","arguments":[{"name":"input","value":{"tensor":0}},{"name":"K","value":2},{"name":"N","value":2}]}],"rules":{"results":["metadata"],"sums":true}}'

- reason: 'aten::nll_loss: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::nll_loss
  - aten::nll_loss.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"uint8","values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::nll_loss","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"uint8","values":[0]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[],"strides":[]},{"name":"out","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::nll_loss.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::nll_loss_forward: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::nll_loss_forward
  - aten::nll_loss_forward.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"uint8","values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::nll_loss_forward","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":null},{"name":"reduction","value":1},{"name":"ignore_index","value":-100}]}],"rules":{"sums":true}}'

- reason: 'aten::grid_sampler_2d: meta refuses an invalid call that eager lets through, given an invalid ''interpolation_mode'' (max)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:interpolation_mode.max]
  torch: '>=2.14.1'
  ops:
  - aten::grid_sampler_2d
  - aten::grid_sampler_2d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grid","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::grid_sampler_2d","arguments":[{"name":"input","value":{"tensor":0}},{"name":"grid","value":{"tensor":1}},{"name":"interpolation_mode","value":3},{"name":"padding_mode","value":0},{"name":"align_corners","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::reflection_pad2d: meta refuses an invalid call that eager lets through, given an invalid ''padding'' (min)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:padding.min]
  torch: '>=2.14.1'
  ops:
  - aten::reflection_pad2d
  - aten::reflection_pad2d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,1],"strides":[2,1,1]}]}],"calls":[{"op":"aten::reflection_pad2d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"padding","value":[-1,0,1,1]}]}],"rules":{"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"out","storage":1,"sizes":[2,4,0],"strides":[4,1,1]}]}],"calls":[{"op":"aten::reflection_pad2d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"padding","value":[-2,0,1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'meta raises on a call that eager accepts, given half tensors'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [dtype:half]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_no_update.out
  - aten::native_group_norm.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"bfloat16","values":[1,2,3,4]},{"values":[2,3]},{"dtype":"bfloat16","values":[77,77,77,77]},{"values":[77,77]},{"values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":1,"sizes":[2],"strides":[1]},{"name":"out0","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"out1","storage":3,"sizes":[2,1],"strides":[1,1]},{"name":"out2","storage":4,"sizes":[2,1],"strides":[1,1]}]}],"calls":[{"op":"aten::native_group_norm.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":null},{"name":"N","value":2},{"name":"C","value":2},{"name":"HxW","value":1},{"name":"group","value":1},{"name":"eps","value":{"float":1e-05}},{"name":"out0","value":{"tensor":2},"access":"out","keyword":true},{"name":"out1","value":{"tensor":3},"access":"out","keyword":true},{"name":"out2","value":{"tensor":4},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'functionalize raises on a call that eager accepts, given an out= tensor of another shape and arguments that share a storage'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: [out_shape, overlap]
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_minimum.Scalar_out
  - aten::t_copy.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":0,"sizes":[0],"strides":[1],"offset":2}]}],"calls":[{"op":"aten::t_copy.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"out0","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_foreach_minimum.Scalar_out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"scalar","value":2},{"name":"out","value":[{"tensor":1}],"access":"out","keyword":true}]}]}'

- reason: 'aten::_adaptive_avg_pool3d_backward: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_adaptive_avg_pool3d_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[77],"size":32}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]},{"name":"self","storage":1,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"out","storage":2,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]}]}],"calls":[{"op":"aten::_adaptive_avg_pool3d_backward.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"self","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_batch_norm_with_update: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[1,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_with_update","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1},"access":"write"},{"name":"running_var","value":{"tensor":2},"access":"write"},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","exact","exact","ignore"],"sums":true}}'

- reason: 'aten::_batch_norm_with_update_functional: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_with_update_functional","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","exact","exact","ignore","exact","exact"],"sums":true}}'

- reason: 'aten::_embedding_bag_dense_backward: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_embedding_bag_dense_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[0,1,0,1]},{"dtype":"int64","values":[1,1,1,1]},{"values":[2,3,4,5]},{"dtype":"int64","values":[0,0]},{"dtype":"int64","values":[0,0]},{"values":[77,77,77,77]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[4],"strides":[1]},{"name":"offset2bag","storage":2,"sizes":[4],"strides":[1]},{"name":"per_sample_weights","storage":3,"sizes":[4],"strides":[1]},{"name":"bag_size","storage":4,"sizes":[2],"strides":[1]},{"name":"maximum_indices","storage":5,"sizes":[2],"strides":[1]},{"name":"out","storage":6,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_embedding_bag_dense_backward.out","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"offset2bag","value":{"tensor":2}},{"name":"bag_size","value":{"tensor":4}},{"name":"maximum_indices","value":{"tensor":5}},{"name":"num_weights","value":2},{"name":"scale_grad_by_freq","value":false},{"name":"mode","value":0},{"name":"per_sample_weights","value":{"tensor":3}},{"name":"out","value":{"tensor":6},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_embedding_bag_per_sample_weights_backward: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_embedding_bag_per_sample_weights_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"dtype":"int64","values":[0,1,0,1]},{"dtype":"int64","values":[0,0]},{"dtype":"int64","values":[1,1,1,1]},{"values":[77,77,77,77]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":2,"sizes":[4],"strides":[1]},{"name":"offsets","storage":3,"sizes":[2],"strides":[1]},{"name":"offset2bag","storage":4,"sizes":[4],"strides":[1]},{"name":"out","storage":5,"sizes":[4],"strides":[1]}]}],"calls":[{"op":"aten::_embedding_bag_per_sample_weights_backward.out","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"indices","value":{"tensor":2}},{"name":"offsets","value":{"tensor":3}},{"name":"offset2bag","value":{"tensor":4}},{"name":"mode","value":0},{"name":"out","value":{"tensor":5},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_foreach_addcdiv: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_addcdiv_.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"on_cpu":true,"values":[4]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"tensor10","storage":1,"sizes":[2],"strides":[1]},{"name":"tensor20","storage":2,"sizes":[2],"strides":[1]},{"name":"scalars","storage":3,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_addcdiv_.Tensor","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"tensor1","value":[{"tensor":1}]},{"name":"tensor2","value":[{"tensor":2}]},{"name":"scalars","value":{"tensor":3}}]}]}'

- reason: 'aten::_foreach_addcmul: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_addcmul_.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"on_cpu":true,"values":[4]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"tensor10","storage":1,"sizes":[2],"strides":[1]},{"name":"tensor20","storage":2,"sizes":[2],"strides":[1]},{"name":"scalars","storage":3,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_addcmul_.Tensor","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"tensor1","value":[{"tensor":1}]},{"name":"tensor2","value":[{"tensor":2}]},{"name":"scalars","value":{"tensor":3}}]}]}'

- reason: 'aten::_grouped_mm: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_grouped_mm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[2,3,4,5,6,7,8,9,10],"size":128}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,8],"strides":[16,8,1]},{"name":"mat2","storage":1,"sizes":[2,8,8],"strides":[64,8,1]}]}],"calls":[{"op":"aten::_grouped_mm","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mat2","value":{"tensor":1}}]}],"rules":{"sums":true}}'

- reason: 'aten::_native_batch_norm_legit_functional: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[1.38,1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[1,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_native_batch_norm_legit_functional","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":true},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"sums":true}}'

- reason: 'aten::_nested_from_padded: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_nested_from_padded
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"dtype":"int64","on_cpu":true,"values":[1,4,1,4]}],"tensors":[{"name":"padded","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"cpu_nested_shape_example","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_nested_from_padded","arguments":[{"name":"padded","value":{"tensor":0}},{"name":"cpu_nested_shape_example","value":{"tensor":1}}]}]}'

- reason: 'aten::_nested_tensor_from_mask: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_nested_tensor_from_mask
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"dtype":"bool","values":[1,0,1,0]}],"tensors":[{"name":"t","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"mask","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_nested_tensor_from_mask","arguments":[{"name":"t","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}}]}]}'

- reason: 'aten::_nested_tensor_from_tensor_list: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_nested_tensor_from_tensor_list
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"list0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_nested_tensor_from_tensor_list","arguments":[{"name":"list","value":[{"tensor":0}]}]}]}'

- reason: 'aten::_nested_tensor_from_tensor_list: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_nested_tensor_from_tensor_list
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"list0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_nested_tensor_from_tensor_list","arguments":[{"name":"list","value":[{"tensor":0}]}]}]}'

- reason: 'aten::_nested_view_from_buffer_copy: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_nested_view_from_buffer_copy
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","on_cpu":true,"values":[1,2,1,2]},{"dtype":"int64","on_cpu":true,"values":[2,1,2,1]},{"dtype":"int64","on_cpu":true,"values":[0,2]}],"tensors":[{"name":"self","storage":0,"sizes":[4],"strides":[1]},{"name":"nested_size","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"nested_strides","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"offsets","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_nested_view_from_buffer_copy","arguments":[{"name":"self","value":{"tensor":0}},{"name":"nested_size","value":{"tensor":1}},{"name":"nested_strides","value":{"tensor":2}},{"name":"offsets","value":{"tensor":3}}]}],"rules":{"addresses_storage":true}}'

- reason: 'aten::_pack_padded_sequence: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_pack_padded_sequence.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"dtype":"int64","on_cpu":true,"values":[1,1]},{"values":[77,77,77,77]},{"dtype":"int64","values":[77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"lengths","storage":1,"sizes":[2],"strides":[1]},{"name":"out0","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"out1","storage":3,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_pack_padded_sequence.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"lengths","value":{"tensor":1}},{"name":"batch_first","value":false},{"name":"out0","value":{"tensor":2},"access":"out","keyword":true},{"name":"out1","value":{"tensor":3},"access":"out","keyword":true}]}]}'

- reason: 'aten::_pack_padded_sequence_backward: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_pack_padded_sequence_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","on_cpu":true,"values":[2]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"batch_sizes","storage":1,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_pack_padded_sequence_backward","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"input_size","value":[2,2,2]},{"name":"batch_sizes","value":{"tensor":1}},{"name":"batch_first","value":false}]}]}'

- reason: 'aten::_pad_packed_sequence: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_pad_packed_sequence
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3]},{"dtype":"int64","on_cpu":true,"values":[2,1]}],"tensors":[{"name":"data","storage":0,"sizes":[3],"strides":[1]},{"name":"batch_sizes","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_pad_packed_sequence","arguments":[{"name":"data","value":{"tensor":0}},{"name":"batch_sizes","value":{"tensor":1}},{"name":"batch_first","value":false},{"name":"padding_value","value":2},{"name":"total_length","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::_reshape_from_tensor: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_reshape_from_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"shape","storage":1,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_reshape_from_tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"shape","value":{"tensor":1}}]}]}'

- reason: 'aten::_rowwise_prune: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_rowwise_prune
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"bool","values":[1,0]}],"tensors":[{"name":"weight","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"mask","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_rowwise_prune","arguments":[{"name":"weight","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}},{"name":"compressed_indices_dtype","value":{"dtype":"int32"}}]}],"rules":{"sums":true}}'

- reason: 'aten::_saturate_weight_to_fp16: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_saturate_weight_to_fp16
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-80000,-60000,-40000,-20000]}],"tensors":[{"name":"weight","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_saturate_weight_to_fp16","arguments":[{"name":"weight","value":{"tensor":0}}]}]}'

- reason: 'aten::_shape_as_tensor: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_shape_as_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_shape_as_tensor","arguments":[{"name":"self","value":{"tensor":0}}]}]}'

- reason: 'aten::_sobol_engine_draw: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sobol_engine_draw
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,1]},{"dtype":"int64","values":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59]}],"tensors":[{"name":"quasi","storage":0,"sizes":[2],"strides":[1]},{"name":"sobolstate","storage":1,"sizes":[2,30],"strides":[30,1]}]}],"calls":[{"op":"aten::_sobol_engine_draw","arguments":[{"name":"quasi","value":{"tensor":0}},{"name":"n","value":1},{"name":"sobolstate","value":{"tensor":1}},{"name":"dimension","value":2},{"name":"num_generated","value":1},{"name":"dtype","value":null}]}]}'

- reason: 'aten::_sobol_engine_ff: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sobol_engine_ff_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,1]},{"dtype":"int64","values":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29,30,31,32,33,34,35,36,37,38,39,40,41,42,43,44,45,46,47,48,49,50,51,52,53,54,55,56,57,58,59]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"sobolstate","storage":1,"sizes":[2,30],"strides":[30,1]}]}],"calls":[{"op":"aten::_sobol_engine_ff_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"n","value":1},{"name":"sobolstate","value":{"tensor":1}},{"name":"dimension","value":2},{"name":"num_generated","value":1}]}]}'

- reason: 'aten::_sobol_engine_initialize_state: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sobol_engine_initialize_state_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0],"size":60}],"tensors":[{"name":"self","storage":0,"sizes":[2,30],"strides":[30,1]}]}],"calls":[{"op":"aten::_sobol_engine_initialize_state_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"dimension","value":2}]}]}'

- reason: 'aten::_sobol_engine_scramble: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_sobol_engine_scramble_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23,24,25,26,27,28,29]},{"dtype":"int64","values":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,0,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1,0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[1,30],"strides":[30,1]},{"name":"ltm","storage":1,"sizes":[1,30,30],"strides":[900,30,1]}]}],"calls":[{"op":"aten::_sobol_engine_scramble_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"ltm","value":{"tensor":1}},{"name":"dimension","value":1}]}]}'

- reason: 'aten::_stack: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_stack.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2,1],"strides":[1,1]}]}],"calls":[{"op":"aten::_stack.out","arguments":[{"name":"tensors","value":[{"tensor":0}]},{"name":"dim","value":1},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::_validate_sparse_bsc_tensor_args: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_validate_sparse_bsc_tensor_args
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,1,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"ccol_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"row_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,1,1,2],"strides":[2,2,2,1]}]}],"calls":[{"op":"aten::_validate_sparse_bsc_tensor_args","arguments":[{"name":"ccol_indices","value":{"tensor":0}},{"name":"row_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,2,2]}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_validate_sparse_bsr_tensor_args: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_validate_sparse_bsr_tensor_args
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,0,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"crow_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"col_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,1,1,2],"strides":[2,2,2,1]}]}],"calls":[{"op":"aten::_validate_sparse_bsr_tensor_args","arguments":[{"name":"crow_indices","value":{"tensor":0}},{"name":"col_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,2,2]}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_validate_sparse_coo_tensor_args: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_validate_sparse_coo_tensor_args
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,1]},{"values":[2,3,4,5]}],"tensors":[{"name":"indices","storage":0,"sizes":[1,2],"strides":[2,1]},{"name":"values","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_validate_sparse_coo_tensor_args","arguments":[{"name":"indices","value":{"tensor":0}},{"name":"values","value":{"tensor":1}},{"name":"size","value":[2,2]}]}],"rules":{"sums":true}}'

- reason: 'aten::_validate_sparse_csc_tensor_args: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_validate_sparse_csc_tensor_args
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,0,0,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"ccol_indices","storage":0,"sizes":[4],"strides":[1]},{"name":"row_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_validate_sparse_csc_tensor_args","arguments":[{"name":"ccol_indices","value":{"tensor":0}},{"name":"row_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,3,2]}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_validate_sparse_csr_tensor_args: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_validate_sparse_csr_tensor_args
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,0,1]},{"dtype":"int64","values":[0]},{"values":[3,4]}],"tensors":[{"name":"crow_indices","storage":0,"sizes":[3],"strides":[1]},{"name":"col_indices","storage":1,"sizes":[1],"strides":[1]},{"name":"values","storage":2,"sizes":[1,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_validate_sparse_csr_tensor_args","arguments":[{"name":"crow_indices","value":{"tensor":0}},{"name":"col_indices","value":{"tensor":1}},{"name":"values","value":{"tensor":2}},{"name":"size","value":[2,2,2]}]}],"rules":{"addresses_storage":true,"sums":true}}'

- reason: 'aten::_weight_norm_interface: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_weight_norm_interface.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[77,77]},{"values":[77,77]}],"tensors":[{"name":"v","storage":0,"sizes":[2],"strides":[1]},{"name":"g","storage":1,"sizes":[2],"strides":[1]},{"name":"out0","storage":2,"sizes":[2],"strides":[1]},{"name":"out1","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_weight_norm_interface.out","arguments":[{"name":"v","value":{"tensor":0}},{"name":"g","value":{"tensor":1}},{"name":"out0","value":{"tensor":2},"access":"out","keyword":true},{"name":"out1","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::add: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::add.Scalar_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::add.Scalar_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"other","value":2},{"name":"alpha","value":2},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::affine_grid_generator_backward: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::affine_grid_generator_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2,1,2],"strides":[4,2,2,1]}]}],"calls":[{"op":"aten::affine_grid_generator_backward","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"size","value":[2,2,2,1]},{"name":"align_corners","value":false}]}],"rules":{"sums":true}}'

- reason: 'aten::bucketize: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::bucketize.Scalar_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[77]}],"tensors":[{"name":"boundaries","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::bucketize.Scalar_out","arguments":[{"name":"self","value":2},{"name":"boundaries","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::cauchy: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::cauchy_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::cauchy_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::choose_qparams_optimized: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::choose_qparams_optimized
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::choose_qparams_optimized","arguments":[{"name":"input","value":{"tensor":0}},{"name":"numel","value":1},{"name":"n_bins","value":1},{"name":"ratio","value":{"float":0.5}},{"name":"bit_width","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::ctc_loss: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::ctc_loss.IntList
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-3.6,-3.2,-2.8,-2.4,-2,-1.6,-1.2,-0.8,-0.4],"size":24},{"dtype":"int64","values":[1,1,1,1]}],"tensors":[{"name":"log_probs","storage":0,"sizes":[4,2,3],"strides":[6,3,1]},{"name":"targets","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::ctc_loss.IntList","arguments":[{"name":"log_probs","value":{"tensor":0}},{"name":"targets","value":{"tensor":1}},{"name":"input_lengths","value":[1,1]},{"name":"target_lengths","value":[1,1]}]}],"rules":{"sums":true}}'

- reason: 'aten::embedding_dense_backward: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::embedding_dense_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[0,1]},{"values":[77,77,77,77]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::embedding_dense_backward.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"num_weights","value":2},{"name":"padding_idx","value":1},{"name":"scale_grad_by_freq","value":false},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::exponential: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::exponential_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::exponential_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::fbgemm_linear_quantize_weight: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::fbgemm_linear_quantize_weight
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fbgemm_linear_quantize_weight","arguments":[{"name":"input","value":{"tensor":0}}]}],"rules":{"sums":true}}'

- reason: 'aten::fbgemm_pack_gemm_matrix_fp16: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::fbgemm_pack_gemm_matrix_fp16
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fbgemm_pack_gemm_matrix_fp16","arguments":[{"name":"input","value":{"tensor":0}}]}],"rules":{"results":["metadata"],"sums":true}}'

- reason: 'aten::geometric: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::geometric_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::geometric_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"p","value":{"float":0.5}},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::grid_sampler_3d_backward: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::grid_sampler_3d_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6],"size":48},{"values":[77],"size":32},{"values":[77],"size":48}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"input","storage":1,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grid","storage":2,"sizes":[2,2,2,2,3],"strides":[24,12,6,3,1]},{"name":"out0","storage":3,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"out1","storage":4,"sizes":[2,2,2,2,3],"strides":[24,12,6,3,1]}]}],"calls":[{"op":"aten::grid_sampler_3d_backward.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":1}},{"name":"grid","value":{"tensor":2}},{"name":"interpolation_mode","value":1},{"name":"padding_mode","value":0},{"name":"align_corners","value":false},{"name":"output_mask","value":[true,false]},{"name":"out0","value":{"tensor":3},"access":"out","keyword":true},{"name":"out1","value":{"tensor":4},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::gru: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::gru.data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-0.8,-0.6,-0.4,-0.2,0,0.2]},{"dtype":"int64","on_cpu":true,"values":[2,1]},{"values":[-0.4,-0.2,0,0.2]},{"values":[-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1,-0.05,0,0.05]},{"values":[-0.2,-0.15,-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1]}],"tensors":[{"name":"data","storage":0,"sizes":[3,2],"strides":[2,1]},{"name":"batch_sizes","storage":1,"sizes":[2],"strides":[1]},{"name":"hx","storage":2,"sizes":[1,2,2],"strides":[4,2,1]},{"name":"params0","storage":3,"sizes":[6,2],"strides":[2,1]},{"name":"params1","storage":4,"sizes":[6,2],"strides":[2,1]}]}],"calls":[{"op":"aten::gru.data","arguments":[{"name":"data","value":{"tensor":0}},{"name":"batch_sizes","value":{"tensor":1}},{"name":"hx","value":{"tensor":2}},{"name":"params","value":[{"tensor":3},{"tensor":4}]},{"name":"has_biases","value":false},{"name":"num_layers","value":1},{"name":"dropout","value":{"float":0.5}},{"name":"train","value":false},{"name":"bidirectional","value":false}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::index: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::index.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"uint8","values":[0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"indices0","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::index.Tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":[{"tensor":1}]}]}]}'

- reason: 'aten::log_normal: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::log_normal_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::log_normal_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::lstm: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::lstm.data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-0.8,-0.6,-0.4,-0.2,0,0.2]},{"dtype":"int64","on_cpu":true,"values":[2,1]},{"values":[-0.4,-0.2,0,0.2]},{"values":[-0.2,0,0.2,0.4]},{"values":[-0.2,-0.15,-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1,-0.05,0,0.05,0.1]},{"values":[-0.15,-0.1,-0.05,0,0.05,0.1,0.15,0.2,-0.2,-0.15,-0.1,-0.05,0,0.05,0.1,0.15]}],"tensors":[{"name":"data","storage":0,"sizes":[3,2],"strides":[2,1]},{"name":"batch_sizes","storage":1,"sizes":[2],"strides":[1]},{"name":"hx0","storage":2,"sizes":[1,2,2],"strides":[4,2,1]},{"name":"hx1","storage":3,"sizes":[1,2,2],"strides":[4,2,1]},{"name":"params0","storage":4,"sizes":[8,2],"strides":[2,1]},{"name":"params1","storage":5,"sizes":[8,2],"strides":[2,1]}]}],"calls":[{"op":"aten::lstm.data","arguments":[{"name":"data","value":{"tensor":0}},{"name":"batch_sizes","value":{"tensor":1}},{"name":"hx","value":[{"tensor":2},{"tensor":3}]},{"name":"params","value":[{"tensor":4},{"tensor":5}]},{"name":"has_biases","value":false},{"name":"num_layers","value":1},{"name":"dropout","value":{"float":0.5}},{"name":"train","value":false},{"name":"bidirectional","value":false}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::nll_loss_backward: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::nll_loss_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"dtype":"uint8","values":[0]},{"values":[1]},{"values":[1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[],"strides":[]},{"name":"grad_output","storage":2,"sizes":[],"strides":[]},{"name":"total_weight","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::nll_loss_backward","arguments":[{"name":"grad_output","value":{"tensor":2}},{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":null},{"name":"reduction","value":1},{"name":"ignore_index","value":-100},{"name":"total_weight","value":{"tensor":3}}]}],"rules":{"sums":true}}'

- reason: 'aten::normal: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::normal.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::normal.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mean","value":{"float":-1.5}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"random":true}}'

- reason: 'aten::resize_as: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::resize_as.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"the_template","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::resize_as.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"the_template","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"addresses_storage":true}}'

- reason: 'aten::rnn_relu: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::rnn_relu.data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-0.8,-0.6,-0.4,-0.2,0,0.2]},{"dtype":"int64","on_cpu":true,"values":[2,1]},{"values":[-0.4,-0.2,0,0.2]},{"values":[-0.05,0,0.05,0.1]},{"values":[-0.2,-0.15,-0.1,-0.05]}],"tensors":[{"name":"data","storage":0,"sizes":[3,2],"strides":[2,1]},{"name":"batch_sizes","storage":1,"sizes":[2],"strides":[1]},{"name":"hx","storage":2,"sizes":[1,2,2],"strides":[4,2,1]},{"name":"params0","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"params1","storage":4,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::rnn_relu.data","arguments":[{"name":"data","value":{"tensor":0}},{"name":"batch_sizes","value":{"tensor":1}},{"name":"hx","value":{"tensor":2}},{"name":"params","value":[{"tensor":3},{"tensor":4}]},{"name":"has_biases","value":false},{"name":"num_layers","value":1},{"name":"dropout","value":{"float":0.5}},{"name":"train","value":false},{"name":"bidirectional","value":false}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::rnn_tanh: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::rnn_tanh.data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-0.8,-0.6,-0.4,-0.2,0,0.2]},{"dtype":"int64","on_cpu":true,"values":[2,1]},{"values":[-0.4,-0.2,0,0.2]},{"values":[-0.05,0,0.05,0.1]},{"values":[-0.2,-0.15,-0.1,-0.05]}],"tensors":[{"name":"data","storage":0,"sizes":[3,2],"strides":[2,1]},{"name":"batch_sizes","storage":1,"sizes":[2],"strides":[1]},{"name":"hx","storage":2,"sizes":[1,2,2],"strides":[4,2,1]},{"name":"params0","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"params1","storage":4,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::rnn_tanh.data","arguments":[{"name":"data","value":{"tensor":0}},{"name":"batch_sizes","value":{"tensor":1}},{"name":"hx","value":{"tensor":2}},{"name":"params","value":[{"tensor":3},{"tensor":4}]},{"name":"has_biases","value":false},{"name":"num_layers","value":1},{"name":"dropout","value":{"float":0.5}},{"name":"train","value":false},{"name":"bidirectional","value":false}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::rrelu: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::rrelu: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::rrelu_with_noise: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_with_noise_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"noise","value":{"tensor":1},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::rrelu_with_noise: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_with_noise_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"noise","value":{"tensor":1},"access":"write"},{"name":"generator","value":{"generator":0},"keyword":true}]}],"rules":{"random":true,"sums":true}}'

- reason: 'aten::segment_reduce: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::segment_reduce.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[1,1]},{"values":[77,77,77,77]}],"tensors":[{"name":"data","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"lengths","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::segment_reduce.out","arguments":[{"name":"data","value":{"tensor":0}},{"name":"reduce","value":"sum"},{"name":"lengths","value":{"tensor":1},"keyword":true},{"name":"axis","value":-2,"keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::sparse_coo_tensor: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::sparse_coo_tensor.indices
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int64","values":[0,0]},{"values":[2,3,4,5]}],"tensors":[{"name":"indices","storage":0,"sizes":[1,2],"strides":[2,1]},{"name":"values","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::sparse_coo_tensor.indices","arguments":[{"name":"indices","value":{"tensor":0}},{"name":"values","value":{"tensor":1}},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::sub: meta raises on a call that eager accepts'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::sub.Scalar_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::sub.Scalar_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"other","value":2},{"name":"alpha","value":0},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::tensor_split: functionalize raises on a call that eager accepts'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::tensor_split.tensor_indices_or_sections
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","on_cpu":true,"values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"tensor_indices_or_sections","storage":1,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::tensor_split.tensor_indices_or_sections","arguments":[{"name":"self","value":{"tensor":0}},{"name":"tensor_indices_or_sections","value":{"tensor":1}}]}]}'

- reason: 'aten::_batch_norm_no_update: meta refuses an invalid call that eager lets through, given an invalid ''bias'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:bias.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_no_update
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4]},{"values":[1.75,2.13]},{"values":[1,2,3]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"bias","storage":3,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_no_update","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":{"tensor":3}},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_batch_norm_no_update: meta refuses an invalid call that eager lets through, given an invalid ''weight'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:weight.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_no_update
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4]},{"values":[1.75,2.13]},{"values":[1,2,3]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"weight","storage":3,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_no_update","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":3}},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_batch_norm_with_update: meta refuses an invalid call that eager lets through, given an invalid ''running_var'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:running_var.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.75,2.13,2.5]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_with_update","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1},"access":"write"},{"name":"running_var","value":{"tensor":2},"access":"write"},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","exact","exact","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_batch_norm_with_update: meta refuses an invalid call that eager lets through, given an invalid ''weight'' (rank)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:weight.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4]},{"values":[1.75,2.13]},{"values":[1,2,3,4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"weight","storage":3,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_batch_norm_with_update","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":3}},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1},"access":"write"},{"name":"running_var","value":{"tensor":2},"access":"write"},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","exact","exact","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_log_softmax_backward_data: meta refuses an invalid call that eager lets through, given an invalid ''output'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:output.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_log_softmax_backward_data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[-1.1,-0.8,-0.5]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2],"strides":[1]},{"name":"output","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_log_softmax_backward_data","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"output","value":{"tensor":1}},{"name":"dim","value":0},{"name":"input_dtype","value":{"dtype":"float32"}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_native_batch_norm_legit: meta refuses an invalid call that eager lets through, given an invalid ''running_var'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:running_var.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.75,2.13,2.5]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_native_batch_norm_legit","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1},"access":"write"},{"name":"running_var","value":{"tensor":2},"access":"write"},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_native_batch_norm_legit_no_training: meta refuses an invalid call that eager lets through, given an invalid ''running_mean'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:running_mean.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit_no_training.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[1.38,1.75]},{"values":[4,5,6]},{"values":[77,77,77,77]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_var","storage":1,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":2,"sizes":[3],"strides":[1]},{"name":"out0","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"out1","storage":4,"sizes":[0],"strides":[1]},{"name":"out2","storage":5,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_native_batch_norm_legit_no_training.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":1}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"out0","value":{"tensor":3},"access":"out","keyword":true},{"name":"out1","value":{"tensor":4},"access":"out","keyword":true},{"name":"out2","value":{"tensor":5},"access":"out","keyword":true}]}],"rules":{"results":["exact","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::batch_norm_backward: meta refuses an invalid call that eager lets through, given an invalid ''grad_out'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:grad_out.shape]
  torch: '>=2.14.1'
  ops:
  - aten::batch_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4]},{"values":[4,5]},{"values":[0.63,1]},{"dtype":"uint8","values":[]},{"values":[2,3,4,5,6,7]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":1,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":2,"sizes":[2],"strides":[1]},{"name":"running_var","storage":3,"sizes":[2],"strides":[1]},{"name":"reserve","storage":4,"sizes":[0],"strides":[1]},{"name":"grad_out","storage":5,"sizes":[3,2],"strides":[2,1]},{"name":"save_mean","storage":6,"sizes":[0],"strides":[1]},{"name":"save_var","storage":7,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::batch_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":5}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":3}},{"name":"save_mean","value":{"tensor":6}},{"name":"save_var","value":{"tensor":7}},{"name":"update","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,false,false]},{"name":"reserve","value":{"tensor":4}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::batch_norm_backward: meta refuses an invalid call that eager lets through, given an invalid ''running_mean'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:running_mean.shape]
  torch: '>=2.14.1'
  ops:
  - aten::batch_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4]},{"values":[0.63,1]},{"dtype":"uint8","values":[]},{"values":[2,3,4]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_out","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"running_var","storage":3,"sizes":[2],"strides":[1]},{"name":"reserve","storage":4,"sizes":[0],"strides":[1]},{"name":"running_mean","storage":5,"sizes":[3],"strides":[1]},{"name":"save_mean","storage":6,"sizes":[0],"strides":[1]},{"name":"save_var","storage":7,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::batch_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":2}},{"name":"running_mean","value":{"tensor":5}},{"name":"running_var","value":{"tensor":3}},{"name":"save_mean","value":{"tensor":6}},{"name":"save_var","value":{"tensor":7}},{"name":"update","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,false,false]},{"name":"reserve","value":{"tensor":4}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::grid_sampler: meta refuses an invalid call that eager lets through, given an invalid ''interpolation_mode'' (max)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:interpolation_mode.max]
  torch: '>=2.14.1'
  ops:
  - aten::grid_sampler
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grid","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::grid_sampler","arguments":[{"name":"input","value":{"tensor":0}},{"name":"grid","value":{"tensor":1}},{"name":"interpolation_mode","value":3},{"name":"padding_mode","value":0},{"name":"align_corners","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::grid_sampler_2d: meta refuses an invalid call that eager lets through, given an invalid ''padding_mode'' (one_of)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:padding_mode.one_of]
  torch: '>=2.14.1'
  ops:
  - aten::grid_sampler_2d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grid","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::grid_sampler_2d","arguments":[{"name":"input","value":{"tensor":0}},{"name":"grid","value":{"tensor":1}},{"name":"interpolation_mode","value":1},{"name":"padding_mode","value":3},{"name":"align_corners","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::multilabel_margin_loss_forward: meta refuses an invalid call that eager lets through, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::multilabel_margin_loss_forward.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0]},{"values":[3]},{"values":[77]},{"values":[77]}],"tensors":[{"name":"target","storage":0,"sizes":[1],"strides":[1]},{"name":"self","storage":1,"sizes":[],"strides":[]},{"name":"output","storage":2,"sizes":[],"strides":[]},{"name":"is_target","storage":3,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::multilabel_margin_loss_forward.output","arguments":[{"name":"self","value":{"tensor":1}},{"name":"target","value":{"tensor":0}},{"name":"reduction","value":1},{"name":"output","value":{"tensor":2},"access":"out","keyword":true},{"name":"is_target","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::native_batch_norm: meta refuses an invalid call that eager lets through, given an invalid ''bias'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:bias.shape]
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4]},{"values":[1.75,2.13]},{"values":[1,2,3]},{"values":[77,77,77,77]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"bias","storage":3,"sizes":[3],"strides":[1]},{"name":"out","storage":4,"sizes":[2,2],"strides":[2,1]},{"name":"save_mean","storage":5,"sizes":[0],"strides":[1]},{"name":"save_invstd","storage":6,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::native_batch_norm.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":{"tensor":3}},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"out","value":{"tensor":4},"access":"out","keyword":true},{"name":"save_mean","value":{"tensor":5},"access":"out","keyword":true},{"name":"save_invstd","value":{"tensor":6},"access":"out","keyword":true}]}],"rules":{"results":["exact","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::native_batch_norm: meta refuses an invalid call that eager lets through, given an invalid ''running_mean'' (shape)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:running_mean.shape]
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[1.38,1.75]},{"values":[4,5,6]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_var","storage":1,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::native_batch_norm","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":1}},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::native_batch_norm_backward: meta refuses an invalid call that eager lets through, given an invalid ''grad_out'' (rank)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:grad_out.rank]
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[3,4]},{"values":[1.75,2.13]},{"values":[4,5,6,7]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"grad_out","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"save_mean","storage":4,"sizes":[0],"strides":[1]},{"name":"save_invstd","storage":5,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::native_batch_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":3}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"save_mean","value":{"tensor":4}},{"name":"save_invstd","value":{"tensor":5}},{"name":"train","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::native_layer_norm_backward: meta refuses an invalid call that eager lets through, given an invalid ''input'' (rank)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:input.rank]
  torch: '>=2.14.1'
  ops:
  - aten::native_layer_norm_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[1,2]},{"values":[2,3]},{"values":[3,4,5,6]},{"values":[1.5]},{"values":[1.6903085]},{"values":[77,77,77,77]},{"values":[77,77]},{"values":[77,77]}],"tensors":[{"name":"grad_out","storage":0,"sizes":[2],"strides":[1]},{"name":"weight","storage":1,"sizes":[2],"strides":[1]},{"name":"bias","storage":2,"sizes":[2],"strides":[1]},{"name":"input","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"mean","storage":4,"sizes":[1],"strides":[1]},{"name":"rstd","storage":5,"sizes":[1],"strides":[1]},{"name":"out0","storage":6,"sizes":[2,2],"strides":[2,1]},{"name":"out1","storage":7,"sizes":[2],"strides":[1]},{"name":"out2","storage":8,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_layer_norm_backward.out","arguments":[{"name":"grad_out","value":{"tensor":0}},{"name":"input","value":{"tensor":3}},{"name":"normalized_shape","value":[2]},{"name":"mean","value":{"tensor":4}},{"name":"rstd","value":{"tensor":5}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"output_mask","value":[true,true,true]},{"name":"out0","value":{"tensor":6},"access":"out","keyword":true},{"name":"out1","value":{"tensor":7},"access":"out","keyword":true},{"name":"out2","value":{"tensor":8},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::reflection_pad2d_backward: meta refuses an invalid call that eager lets through, given an invalid ''padding'' (length)'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [invalid:padding.length]
  torch: '>=2.14.1'
  ops:
  - aten::reflection_pad2d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[2,3,4,5,6,7,8,9]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,4,4],"strides":[16,4,1]},{"name":"self","storage":1,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::reflection_pad2d_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"self","value":{"tensor":1}},{"name":"padding","value":[1,1,1,1,1]}]}],"rules":{"invalid":true}}'

- reason: 'functionalize raises on a call that eager accepts, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::kron.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8]},{"values":[2,3,4,5,6,7,8,9]},{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[1,4,2]},{"name":"other","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"out","storage":2,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::kron.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"other","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'functionalize raises on a call that eager accepts, given an out= tensor of another shape'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: [out_shape]
  torch: '>=2.14.1'
  ops:
  - aten::kron.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[77,77,77,77,77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"other","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2,4],"strides":[4,1]}]}],"calls":[{"op":"aten::kron.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"other","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'functionalize raises on a call that eager accepts, given complex tensors'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: [dtype:complex]
  torch: '>=2.14.1'
  ops:
  - aten::nan_to_num_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::nan_to_num_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'

- reason: 'functionalize raises on a call that eager accepts, given mixed dtypes'
  executor: functionalize
  device: cpu
  kind: spurious_error
  trigger: [mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::reflection_pad2d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"dtype":"float64","values":[3,4,5,6,7,8,9,10]},{"values":[]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,4,4],"strides":[16,4,1]},{"name":"self","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"grad_input","storage":2,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::reflection_pad2d_backward.grad_input","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"self","value":{"tensor":1}},{"name":"padding","value":[1,1,1,1]},{"name":"grad_input","value":{"tensor":2},"access":"out","keyword":true}]}]}'

- reason: 'layout raises on a call that eager on plain copies accepts, given an expanded tensor'
  executor: layout
  device: cpu
  kind: spurious_error
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::_embedding_bag_forward_only
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"layout","bindings":[{"storages":[{"values":[2,4]},{"dtype":"int64","values":[1]},{"dtype":"int64","values":[0,0]},{"values":[4,5,6,7]}],"tensors":[{"name":"weight","storage":0,"sizes":[2,2],"strides":[1,0]},{"name":"indices","storage":1,"sizes":[4],"strides":[0]},{"name":"offsets","storage":2,"sizes":[2],"strides":[1]},{"name":"per_sample_weights","storage":3,"sizes":[4],"strides":[1]}]}],"calls":[{"op":"aten::_embedding_bag_forward_only","arguments":[{"name":"weight","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"offsets","value":{"tensor":2}},{"name":"per_sample_weights","value":{"tensor":3},"keyword":true}]}],"rules":{"results":["exact","ignore","ignore","ignore"],"sums":true}}'

- reason: 'meta raises on a call that eager accepts, given a 0-dim tensor'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [zero_dim]
  torch: '>=2.14.1'
  ops:
  - aten::_stack.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"values":[77]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[],"strides":[]},{"name":"out","storage":1,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_stack.out","arguments":[{"name":"tensors","value":[{"tensor":0}]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'meta raises on a call that eager accepts, given an expanded tensor'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::native_channel_shuffle
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,4,6,8,1,3,5,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[4,2,1,0]}]}],"calls":[{"op":"aten::native_channel_shuffle","arguments":[{"name":"self","value":{"tensor":0}},{"name":"groups","value":1}]}],"rules":{"sums":true}}'

- reason: 'meta raises on a call that eager accepts, given an out= tensor of another dtype'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [out_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_fft_r2c.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fft_r2c.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0]},{"name":"normalization","value":0},{"name":"onesided","value":false},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'meta raises on a call that eager accepts, given mixed dtypes'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::__lshift__.Tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[1,2]},{"dtype":"bool","values":[1,0]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"other","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::__lshift__.Tensor_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"other","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}]}'

- reason: 'meta raises on a call that eager accepts, given the conj bit'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [conj]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_solve_ex.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[10,4],[2,3],[3,2],[10,1]]},{"dtype":"complex64","values":[[2,5],[3,4],[4,3],[5,2]]},{"dtype":"complex64","values":[[77,0],[77,0],[77,0],[77,0]]},{"dtype":"int32","values":[77]}],"tensors":[{"name":"A","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"B","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"result","storage":2,"sizes":[2,2],"strides":[2,1],"conj":true},{"name":"info","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_solve_ex.out","arguments":[{"name":"A","value":{"tensor":0}},{"name":"B","value":{"tensor":1}},{"name":"result","value":{"tensor":2},"access":"out","keyword":true},{"name":"info","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'meta raises on a call that eager accepts, given the neg bit'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_solve.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[-4,-2,-3,-8]},{"values":[2,3,4,5]},{"values":[77,77,77,77]}],"tensors":[{"name":"A","storage":0,"sizes":[2,2],"strides":[2,1],"neg":true},{"name":"B","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":2,"sizes":[2,2],"strides":[2,1],"neg":true}]}],"calls":[{"op":"aten::linalg_solve.out","arguments":[{"name":"A","value":{"tensor":0}},{"name":"B","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'meta refuses an invalid call that eager lets through, given a result larger than self'
  executor: meta
  device: cpu
  kind: spurious_error
  trigger: [inplace_shape]
  torch: '>=2.14.1'
  ops:
  - aten::addbmm_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4,5,6,7,8,9,10]}],"tensors":[{"name":"self","storage":0,"sizes":[1,2],"strides":[2,1]},{"name":"batch1","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"batch2","storage":2,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::addbmm_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"batch1","value":{"tensor":1}},{"name":"batch2","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'functionalize accepts a call that eager rejects, given an out= tensor of another dtype'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [out_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::__lshift__.Scalar_out
  - aten::__lshift__.Tensor_out
  - aten::__rshift__.Scalar_out
  - aten::__rshift__.Tensor_out
  - aten::_adaptive_avg_pool2d.out
  - aten::_adaptive_avg_pool2d_backward.out
  - aten::_adaptive_avg_pool3d.out
  - aten::_adaptive_avg_pool3d_backward.out
  - aten::_add_relu.Scalar_out
  - aten::_addmm_activation.out
  - aten::_aminmax.dim_out
  - aten::_aminmax.out
  - aten::_amp_foreach_non_finite_check_and_unscale.out
  - aten::_amp_update_scale.out
  - aten::_batch_norm_no_update.out
  - aten::_batch_norm_with_update.out
  - aten::_cdist_backward.out
  - aten::_cdist_forward.out
  - aten::_cholesky_solve_helper.out
  - aten::_conj_copy.out
  - aten::_conj_physical.out
  - aten::_convert_indices_from_coo_to_csr.out
  - aten::_convert_indices_from_csr_to_coo.out
  - aten::_convolution.out
  - aten::_ctc_loss.Tensor_out
  - aten::_ctc_loss.out
  - aten::_ctc_loss_backward.out
  - aten::_dirichlet_grad.out
  - aten::_embedding_bag.out
  - aten::_embedding_bag_dense_backward.out
  - aten::_embedding_bag_forward_only.out
  - aten::_embedding_bag_per_sample_weights_backward.out
  - aten::_euclidean_dist.out
  - aten::_fake_quantize_learnable_per_channel_affine.out
  - aten::_fake_quantize_learnable_per_tensor_affine.out
  - aten::_fake_quantize_per_tensor_affine_cachemask_tensor_qparams.out
  - aten::_foobar.out
  - aten::_foreach_abs.out
  - aten::_foreach_acos.out
  - aten::_foreach_add.List_out
  - aten::_foreach_add.ScalarList_out
  - aten::_foreach_add.Scalar_out
  - aten::_foreach_add.Tensor_out
  - aten::_foreach_addcdiv.ScalarList_out
  - aten::_foreach_addcdiv.Scalar_out
  - aten::_foreach_addcdiv.Tensor_out
  - aten::_foreach_addcmul.ScalarList_out
  - aten::_foreach_addcmul.Scalar_out
  - aten::_foreach_addcmul.Tensor_out
  - aten::_foreach_asin.out
  - aten::_foreach_atan.out
  - aten::_foreach_ceil.out
  - aten::_foreach_clamp_max.List_out
  - aten::_foreach_clamp_max.ScalarList_out
  - aten::_foreach_clamp_max.Scalar_out
  - aten::_foreach_clamp_min.List_out
  - aten::_foreach_clamp_min.ScalarList_out
  - aten::_foreach_clamp_min.Scalar_out
  - aten::_foreach_clone.out
  - aten::_foreach_copy.out
  - aten::_foreach_cos.out
  - aten::_foreach_cosh.out
  - aten::_foreach_div.List_out
  - aten::_foreach_div.ScalarList_out
  - aten::_foreach_div.Scalar_out
  - aten::_foreach_div.Tensor_out
  - aten::_foreach_erf.out
  - aten::_foreach_erfc.out
  - aten::_foreach_exp.out
  - aten::_foreach_expm1.out
  - aten::_foreach_floor.out
  - aten::_foreach_frac.out
  - aten::_foreach_lerp.List_out
  - aten::_foreach_lerp.ScalarList_out
  - aten::_foreach_lerp.Scalar_out
  - aten::_foreach_lgamma.out
  - aten::_foreach_log.out
  - aten::_foreach_log10.out
  - aten::_foreach_log1p.out
  - aten::_foreach_log2.out
  - aten::_foreach_max.out
  - aten::_foreach_maximum.List_out
  - aten::_foreach_maximum.ScalarList_out
  - aten::_foreach_maximum.Scalar_out
  - aten::_foreach_minimum.List_out
  - aten::_foreach_minimum.ScalarList_out
  - aten::_foreach_minimum.Scalar_out
  - aten::_foreach_mul.List_out
  - aten::_foreach_mul.ScalarList_out
  - aten::_foreach_mul.Scalar_out
  - aten::_foreach_mul.Tensor_out
  - aten::_foreach_neg.out
  - aten::_foreach_norm.Scalar_out
  - aten::_foreach_pow.List_out
  - aten::_foreach_pow.ScalarList_out
  - aten::_foreach_pow.Scalar_out
  - aten::_foreach_powsum.Scalar_out
  - aten::_foreach_reciprocal.out
  - aten::_foreach_round.out
  - aten::_foreach_rsqrt.out
  - aten::_foreach_sigmoid.out
  - aten::_foreach_sign.out
  - aten::_foreach_sin.out
  - aten::_foreach_sinh.out
  - aten::_foreach_sqrt.out
  - aten::_foreach_sub.List_out
  - aten::_foreach_sub.ScalarList_out
  - aten::_foreach_sub.Scalar_out
  - aten::_foreach_tan.out
  - aten::_foreach_tanh.out
  - aten::_foreach_trunc.out
  - aten::_foreach_zero.out
  - aten::_fused_adagrad.out
  - aten::_fused_adagrad.tensor_lr_out
  - aten::_fused_adam.out
  - aten::_fused_adam.tensor_lr_out
  - aten::_fused_adamw.out
  - aten::_fused_adamw.tensor_lr_out
  - aten::_fused_moving_avg_obs_fq_helper.out
  - aten::_fused_sgd.out
  - aten::_fused_sgd.tensor_lr_out
  - aten::_grid_sampler_2d_cpu_fallback.out
  - aten::_histogramdd_bin_edges.out
  - aten::_histogramdd_from_bin_cts.out
  - aten::_histogramdd_from_bin_tensors.out
  - aten::_index_put_impl.out
  - aten::_int_mm.out
  - aten::_linalg_det.result
  - aten::_linalg_eigh.eigenvalues
  - aten::_linalg_slogdet.sign
  - aten::_linalg_solve_ex.result
  - aten::_linalg_svd.U
  - aten::_log_softmax.out
  - aten::_log_softmax_backward_data.out
  - aten::_masked_softmax.out
  - aten::_masked_softmax_backward.out
  - aten::_native_batch_norm_legit.no_stats_out
  - aten::_native_batch_norm_legit.out
  - aten::_native_batch_norm_legit_no_training.out
  - aten::_native_multi_head_attention.out
  - aten::_neg_view_copy.out
  - aten::_new_zeros_with_same_feature_meta.out
  - aten::_pack_padded_sequence.out
  - aten::_pdist_backward.out
  - aten::_pdist_forward.out
  - aten::_philox_normal.out
  - aten::_philox_uniform.out
  - aten::_reshape_alias_copy.out
  - aten::_sample_dirichlet.out
  - aten::_segment_reduce_backward.out
  - aten::_slow_conv2d_backward.output_mask_out
  - aten::_slow_conv2d_forward.output
  - aten::_softmax.out
  - aten::_softmax_backward_data.out
  - aten::_sparse_addmm.out
  - aten::_standard_gamma.out
  - aten::_standard_gamma_grad.out
  - aten::_test_functorch_fallback.out
  - aten::_test_optional_filled_intlist.out
  - aten::_test_optional_floatlist.out
  - aten::_test_optional_intlist.out
  - aten::_test_warn_in_autograd.out
  - aten::_transform_bias_rescale_qkv.out
  - aten::_transformer_encoder_layer_fwd.out
  - aten::_trilinear.out
  - aten::_unique.out
  - aten::_unique2.out
  - aten::_unsafe_view.out
  - aten::_upsample_bicubic2d_aa.out
  - aten::_upsample_bicubic2d_aa_backward.grad_input
  - aten::_upsample_bilinear2d_aa.out
  - aten::_upsample_bilinear2d_aa_backward.grad_input
  - aten::_upsample_lanczos2d_aa.out
  - aten::_upsample_lanczos2d_aa_backward.grad_input
  - aten::_upsample_nearest_exact1d.out
  - aten::_upsample_nearest_exact1d_backward.grad_input
  - aten::_upsample_nearest_exact2d.out
  - aten::_upsample_nearest_exact2d_backward.grad_input
  - aten::_upsample_nearest_exact3d.out
  - aten::_upsample_nearest_exact3d_backward.grad_input
  - aten::_weight_norm_interface.out
  - aten::_weight_norm_interface_backward.out
  - aten::abs.out
  - aten::absolute.out
  - aten::adaptive_avg_pool1d.out
  - aten::adaptive_avg_pool2d.out
  - aten::adaptive_avg_pool3d.out
  - aten::adaptive_max_pool2d.out
  - aten::adaptive_max_pool2d_backward.grad_input
  - aten::adaptive_max_pool3d.out
  - aten::adaptive_max_pool3d_backward.grad_input
  - aten::add.Scalar_out
  - aten::addbmm.out
  - aten::addmm.out
  - aten::addmv.out
  - aten::affine_grid_generator.out
  - aten::alias_copy.out
  - aten::all.all_out
  - aten::all.dims_out
  - aten::all.out
  - aten::amax.out
  - aten::amin.out
  - aten::aminmax.out
  - aten::angle.out
  - aten::any.all_out
  - aten::any.dims_out
  - aten::any.out
  - aten::arctan2.out
  - aten::argmax.out
  - aten::argmin.out
  - aten::argsort.stable_out
  - aten::as_strided_copy.out
  - aten::as_strided_scatter.out
  - aten::avg_pool1d.out
  - aten::avg_pool2d.out
  - aten::avg_pool2d_backward.grad_input
  - aten::avg_pool3d.out
  - aten::avg_pool3d_backward.grad_input
  - aten::baddbmm.out
  - aten::batch_norm_update_stats.out
  - aten::bernoulli.Tensor_out
  - aten::bernoulli.float_out
  - aten::bernoulli.out
  - aten::binary_cross_entropy.out
  - aten::binary_cross_entropy_backward.grad_input
  - aten::binary_cross_entropy_with_logits.out
  - aten::bincount.out
  - aten::binomial.out
  - aten::bitwise_and.Scalar_Tensor_out
  - aten::bitwise_left_shift.Scalar_Tensor_out
  - aten::bitwise_left_shift.Tensor_out
  - aten::bitwise_not.out
  - aten::bitwise_or.Scalar_Tensor_out
  - aten::bitwise_right_shift.Scalar_Tensor_out
  - aten::bitwise_xor.Scalar_Tensor_out
  - aten::bitwise_xor.Scalar_out
  - aten::block_diag.out
  - aten::bmm.out
  - aten::bucketize.Scalar_out
  - aten::bucketize.Tensor_out
  - aten::cauchy.out
  - aten::ceil.out
  - aten::celu.out
  - aten::channel_shuffle.out
  - aten::clamp.out
  - aten::clamp_max.out
  - aten::clamp_min.out
  - aten::clip.out
  - aten::clone.out
  - aten::col2im.out
  - aten::complex.out
  - aten::conj_physical.out
  - aten::constant_pad_nd.out
  - aten::conv_tbc.out
  - aten::convolution.out
  - aten::convolution_backward.out
  - aten::copy.out
  - aten::cos.out
  - aten::count_nonzero.dim_IntList_out
  - aten::count_nonzero.out
  - aten::cross.out
  - aten::cummax.out
  - aten::cummin.out
  - aten::dequantize.self_out
  - aten::detach_copy.out
  - aten::diag.out
  - aten::diag_embed.out
  - aten::diagonal_backward.out
  - aten::diagonal_copy.out
  - aten::diagonal_scatter.out
  - aten::dist.out
  - aten::div.Scalar_mode_out
  - aten::div.Scalar_out
  - aten::dot.out
  - aten::elu.out
  - aten::embedding.out
  - aten::embedding_dense_backward.out
  - aten::embedding_renorm.out
  - aten::expand_copy.out
  - aten::exponential.out
  - aten::fake_quantize_per_channel_affine_cachemask.out
  - aten::fake_quantize_per_tensor_affine_cachemask.out
  - aten::fft_ifft.out
  - aten::fft_ihfft.out
  - aten::fft_ihfftn.out
  - aten::fill.Scalar_out
  - aten::fill.Tensor_out
  - aten::fix.out
  - aten::flip.out
  - aten::floor.out
  - aten::floor_divide.Scalar_out
  - aten::fmax.out
  - aten::frac.out
  - aten::fractional_max_pool2d.output
  - aten::fractional_max_pool2d_backward.grad_input
  - aten::fractional_max_pool3d.output
  - aten::fractional_max_pool3d_backward.grad_input
  - aten::frexp.Tensor_out
  - aten::frobenius_norm.out
  - aten::gather.out
  - aten::gelu.out
  - aten::gelu_backward.grad_input
  - aten::geometric.out
  - aten::geqrf.a
  - aten::glu.out
  - aten::glu_backward.grad_input
  - aten::glu_backward_jvp.out
  - aten::glu_jvp.out
  - aten::grid_sampler_2d.out
  - aten::grid_sampler_2d_backward.out
  - aten::grid_sampler_3d.out
  - aten::grid_sampler_3d_backward.out
  - aten::hardshrink.out
  - aten::hardsigmoid.out
  - aten::hardswish.out
  - aten::hardswish_backward.out
  - aten::hardtanh.out
  - aten::hash_tensor.out
  - aten::heaviside.out
  - aten::histc.out
  - aten::histogram.bin_ct_out
  - aten::histogram.bins_tensor_out
  - aten::huber_loss_backward.out
  - aten::im2col.out
  - aten::index.Tensor_out
  - aten::index_add.out
  - aten::index_copy.out
  - aten::index_fill.int_Scalar_out
  - aten::index_fill.int_Tensor_out
  - aten::index_put.out
  - aten::index_reduce.out
  - aten::index_select.out
  - aten::inverse.out
  - aten::isin.Scalar_Tensor_out
  - aten::isin.Tensor_Scalar_out
  - aten::isin.Tensor_Tensor_out
  - aten::isinf.out
  - aten::isnan.out
  - aten::isneginf.out
  - aten::isposinf.out
  - aten::kthvalue.values
  - aten::leaky_relu.out
  - aten::lerp.Tensor_out
  - aten::lift_fresh_copy.out
  - aten::linalg_cholesky.out
  - aten::linalg_cholesky_ex.L
  - aten::linalg_cross.out
  - aten::linalg_det.out
  - aten::linalg_eigh.eigvals
  - aten::linalg_eigvals.out
  - aten::linalg_eigvalsh.out
  - aten::linalg_inv.out
  - aten::linalg_inv_ex.inverse
  - aten::linalg_ldl_factor.out
  - aten::linalg_ldl_factor_ex.out
  - aten::linalg_ldl_solve.out
  - aten::linalg_lstsq.out
  - aten::linalg_lu.out
  - aten::linalg_lu_factor.out
  - aten::linalg_lu_factor_ex.out
  - aten::linalg_lu_solve.out
  - aten::linalg_matmul.out
  - aten::linalg_matrix_exp.out
  - aten::linalg_matrix_power.out
  - aten::linalg_matrix_sqrth.out
  - aten::linalg_polar.out
  - aten::linalg_qr.out
  - aten::linalg_slogdet.out
  - aten::linalg_solve.out
  - aten::linalg_solve_ex.out
  - aten::linalg_solve_triangular.out
  - aten::linalg_svd.U
  - aten::linalg_svdvals.out
  - aten::linalg_vector_norm.out
  - aten::linear.out
  - aten::log.out
  - aten::log_normal.out
  - aten::log_sigmoid.out
  - aten::log_sigmoid_backward.grad_input
  - aten::log_sigmoid_forward.output
  - aten::log_softmax.int_out
  - aten::logcumsumexp.out
  - aten::lu_solve.out
  - aten::lu_unpack.out
  - aten::masked_fill.Scalar_out
  - aten::masked_fill.Tensor_out
  - aten::masked_scatter.out
  - aten::masked_select.out
  - aten::matmul.out
  - aten::matrix_power.out
  - aten::max.dim_max
  - aten::max_pool2d_with_indices.out
  - aten::max_pool2d_with_indices_backward.grad_input
  - aten::max_pool3d_with_indices.out
  - aten::max_pool3d_with_indices_backward.grad_input
  - aten::max_unpool2d.out
  - aten::max_unpool3d.out
  - aten::mean.dtype_out
  - aten::median.dim_values
  - aten::median.out
  - aten::min.dim_min
  - aten::mish.out
  - aten::mkldnn_convolution.out
  - aten::mkldnn_rnn_layer.out
  - aten::mkldnn_rnn_layer_backward.out
  - aten::mm.out
  - aten::mode.values
  - aten::msort.out
  - aten::mul.Scalar_out
  - aten::multi_margin_loss.out
  - aten::multi_margin_loss_backward.grad_input
  - aten::multilabel_margin_loss.out
  - aten::multilabel_margin_loss_backward.grad_input
  - aten::multilabel_margin_loss_forward.output
  - aten::multinomial.out
  - aten::multiply.out
  - aten::mv.out
  - aten::nan_to_num.out
  - aten::nanmedian.dim_values
  - aten::nanmedian.out
  - aten::narrow_copy.out
  - aten::native_batch_norm.out
  - aten::native_batch_norm_backward.out
  - aten::native_dropout.out
  - aten::native_dropout_backward.out
  - aten::native_group_norm.out
  - aten::native_group_norm_backward.out
  - aten::native_layer_norm.out
  - aten::native_layer_norm_backward.out
  - aten::neg.out
  - aten::negative.out
  - aten::nll_loss.out
  - aten::nll_loss2d.out
  - aten::nll_loss2d_backward.grad_input
  - aten::nll_loss2d_forward.output
  - aten::nll_loss_backward.grad_input
  - aten::nll_loss_forward.output
  - aten::nonzero.out
  - aten::nonzero_static.out
  - aten::norm.ScalarOpt_dtype_out
  - aten::norm.Scalar_out
  - aten::norm.dtype_out
  - aten::norm.out
  - aten::normal.Tensor_float_out
  - aten::normal.out
  - aten::ormqr.out
  - aten::permute_copy.out
  - aten::pixel_shuffle.out
  - aten::pixel_unshuffle.out
  - aten::poisson.out
  - aten::polar.out
  - aten::pow.Scalar_out
  - aten::prod.out
  - aten::put.out
  - aten::quantize_per_tensor_dynamic.out
  - aten::random.from_out
  - aten::random.out
  - aten::random.to_out
  - aten::reciprocal.out
  - aten::reflection_pad1d.out
  - aten::reflection_pad1d_backward.grad_input
  - aten::reflection_pad2d.out
  - aten::reflection_pad2d_backward.grad_input
  - aten::reflection_pad3d.out
  - aten::reflection_pad3d_backward.grad_input
  - aten::relu.out
  - aten::remainder.Scalar_Tensor_out
  - aten::renorm.out
  - aten::repeat.out
  - aten::repeat_interleave.Tensor_out
  - aten::replication_pad1d.out
  - aten::replication_pad1d_backward.grad_input
  - aten::replication_pad2d.out
  - aten::replication_pad2d_backward.grad_input
  - aten::replication_pad3d.out
  - aten::replication_pad3d_backward.grad_input
  - aten::resize_as.out
  - aten::roll.out
  - aten::rot90.out
  - aten::round.decimals_out
  - aten::round.out
  - aten::rrelu_with_noise.out
  - aten::rrelu_with_noise_backward.out
  - aten::rsub.Scalar_out
  - aten::rsub.Tensor_out
  - aten::scatter.reduce_out
  - aten::scatter.src_out
  - aten::scatter.value_out
  - aten::scatter.value_reduce_out
  - aten::scatter_add.out
  - aten::scatter_reduce.two_out
  - aten::searchsorted.Scalar_out
  - aten::searchsorted.Tensor_out
  - aten::segment_reduce.out
  - aten::select_backward.out
  - aten::select_copy.int_out
  - aten::select_scatter.out
  - aten::set.out
  - aten::set.source_Storage_out
  - aten::set.source_Storage_storage_offset_out
  - aten::sgn.out
  - aten::sign.out
  - aten::signbit.out
  - aten::silu.out
  - aten::silu_backward.grad_input
  - aten::sin.out
  - aten::slice_backward.out
  - aten::slice_copy.Tensor_out
  - aten::slice_scatter.out
  - aten::slogdet.out
  - aten::slow_conv3d.out
  - aten::slow_conv3d_forward.output
  - aten::slow_conv_dilated2d.out
  - aten::slow_conv_dilated3d.out
  - aten::slow_conv_transpose2d.out
  - aten::slow_conv_transpose3d.out
  - aten::smooth_l1_loss.out
  - aten::soft_margin_loss.out
  - aten::softmax.int_out
  - aten::softplus.out
  - aten::softshrink.out
  - aten::sort.values
  - aten::sort.values_stable
  - aten::special_bessel_j0.out
  - aten::special_hermite_polynomial_h.n_scalar_out
  - aten::special_i1.out
  - aten::special_i1e.out
  - aten::special_legendre_polynomial_p.x_scalar_out
  - aten::special_modified_bessel_k0.out
  - aten::special_ndtri.out
  - aten::special_round.out
  - aten::special_scaled_modified_bessel_k1.out
  - aten::special_xlog1py.out
  - aten::split_with_sizes_copy.out
  - aten::squeeze_copy.dim_out
  - aten::squeeze_copy.dims_out
  - aten::squeeze_copy.out
  - aten::std.correction_out
  - aten::std_mean.correction_out
  - aten::sub.Scalar_out
  - aten::subtract.out
  - aten::sum.out
  - aten::svd.U
  - aten::t_copy.out
  - aten::take.out
  - aten::take_along_dim.out
  - aten::thnn_conv2d.out
  - aten::topk.values
  - aten::trace.out
  - aten::transpose_copy.int_out
  - aten::triangular_solve.X
  - aten::tril.out
  - aten::triu.out
  - aten::trunc.out
  - aten::unbind_copy.int_out
  - aten::unfold_backward.out
  - aten::unfold_copy.out
  - aten::uniform.out
  - aten::unique_consecutive.out
  - aten::unique_dim.out
  - aten::unique_dim_consecutive.out
  - aten::unsafe_split.Tensor_out
  - aten::unsafe_split_with_sizes.out
  - aten::unsqueeze_copy.out
  - aten::upsample_bicubic2d.out
  - aten::upsample_bicubic2d_backward.grad_input
  - aten::upsample_bilinear2d.out
  - aten::upsample_bilinear2d.vec_out
  - aten::upsample_bilinear2d_backward.grad_input
  - aten::upsample_linear1d.out
  - aten::upsample_linear1d_backward.grad_input
  - aten::upsample_nearest1d.out
  - aten::upsample_nearest1d_backward.grad_input
  - aten::upsample_nearest2d.out
  - aten::upsample_nearest2d.vec_out
  - aten::upsample_nearest2d_backward.grad_input
  - aten::upsample_nearest3d.out
  - aten::upsample_nearest3d_backward.grad_input
  - aten::upsample_trilinear3d.out
  - aten::upsample_trilinear3d_backward.grad_input
  - aten::var.correction_out
  - aten::var.out
  - aten::var_mean.correction_out
  - aten::vdot.out
  - aten::view_as_complex_copy.out
  - aten::view_as_real_copy.out
  - aten::view_copy.dtype_out
  - aten::view_copy.out
  - aten::where.self_out
  - aten::zero.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"float64","values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::set.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::cos.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'meta accepts a call that eager rejects, given an out= tensor of another dtype'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [out_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_adaptive_avg_pool2d.out
  - aten::_addmm_activation.out
  - aten::_cdist_backward.out
  - aten::_cholesky_solve_helper.out
  - aten::_euclidean_dist.out
  - aten::_grid_sampler_2d_cpu_fallback.out
  - aten::_int_mm.out
  - aten::_linalg_eigh.eigenvalues
  - aten::_linalg_slogdet.sign
  - aten::_linalg_solve_ex.result
  - aten::_log_softmax_backward_data.out
  - aten::_pdist_backward.out
  - aten::_pdist_forward.out
  - aten::_segment_reduce_backward.out
  - aten::_softmax.out
  - aten::_softmax_backward_data.out
  - aten::_standard_gamma.out
  - aten::_transformer_encoder_layer_fwd.out
  - aten::_unsafe_view.out
  - aten::adaptive_max_pool2d.out
  - aten::adaptive_max_pool2d_backward.grad_input
  - aten::adaptive_max_pool3d.out
  - aten::adaptive_max_pool3d_backward.grad_input
  - aten::add.Scalar_out
  - aten::affine_grid_generator.out
  - aten::all.all_out
  - aten::all.dims_out
  - aten::all.out
  - aten::amax.out
  - aten::amin.out
  - aten::any.all_out
  - aten::any.dims_out
  - aten::any.out
  - aten::argsort.stable_out
  - aten::as_strided_scatter.out
  - aten::avg_pool3d.out
  - aten::avg_pool3d_backward.grad_input
  - aten::binary_cross_entropy.out
  - aten::binary_cross_entropy_backward.grad_input
  - aten::binary_cross_entropy_with_logits.out
  - aten::bitwise_and.Scalar_Tensor_out
  - aten::bitwise_left_shift.Scalar_Tensor_out
  - aten::bitwise_not.out
  - aten::bitwise_or.Scalar_Tensor_out
  - aten::bitwise_right_shift.Scalar_Tensor_out
  - aten::bitwise_xor.Scalar_Tensor_out
  - aten::block_diag.out
  - aten::bucketize.Tensor_out
  - aten::cauchy.out
  - aten::celu.out
  - aten::channel_shuffle.out
  - aten::clamp.out
  - aten::clamp_max.out
  - aten::clamp_min.out
  - aten::clip.out
  - aten::clone.out
  - aten::col2im.out
  - aten::complex.out
  - aten::conj_physical.out
  - aten::constant_pad_nd.out
  - aten::count_nonzero.dim_IntList_out
  - aten::count_nonzero.out
  - aten::cross.out
  - aten::cummax.out
  - aten::cummin.out
  - aten::diag_embed.out
  - aten::diagonal_backward.out
  - aten::diagonal_scatter.out
  - aten::dist.out
  - aten::div.Scalar_mode_out
  - aten::div.Scalar_out
  - aten::elu.out
  - aten::embedding.out
  - aten::exponential.out
  - aten::fft_ifft.out
  - aten::fft_ihfft.out
  - aten::flip.out
  - aten::floor_divide.Scalar_out
  - aten::frexp.Tensor_out
  - aten::gelu.out
  - aten::geometric.out
  - aten::glu_backward.grad_input
  - aten::grid_sampler_2d.out
  - aten::grid_sampler_3d.out
  - aten::hann_window.periodic_out
  - aten::hardshrink.out
  - aten::hardsigmoid.out
  - aten::hardswish.out
  - aten::hardswish_backward.out
  - aten::hardtanh.out
  - aten::heaviside.out
  - aten::histc.out
  - aten::huber_loss_backward.out
  - aten::im2col.out
  - aten::index_add.out
  - aten::index_copy.out
  - aten::index_fill.int_Scalar_out
  - aten::index_fill.int_Tensor_out
  - aten::index_select.out
  - aten::isin.Scalar_Tensor_out
  - aten::isin.Tensor_Scalar_out
  - aten::isin.Tensor_Tensor_out
  - aten::isinf.out
  - aten::isnan.out
  - aten::kthvalue.values
  - aten::leaky_relu.out
  - aten::lerp.Tensor_out
  - aten::lift.out
  - aten::linalg_cross.out
  - aten::linalg_eigh.eigvals
  - aten::linalg_eigvalsh.out
  - aten::linalg_ldl_factor.out
  - aten::linalg_ldl_factor_ex.out
  - aten::linalg_ldl_solve.out
  - aten::linalg_lu.out
  - aten::linalg_lu_factor.out
  - aten::linalg_lu_factor_ex.out
  - aten::linalg_lu_solve.out
  - aten::linalg_matrix_exp.out
  - aten::linalg_matrix_sqrth.out
  - aten::linalg_polar.out
  - aten::linalg_qr.out
  - aten::linalg_slogdet.out
  - aten::linalg_solve.out
  - aten::linalg_solve_ex.out
  - aten::linalg_solve_triangular.out
  - aten::log_normal.out
  - aten::log_sigmoid.out
  - aten::log_sigmoid_backward.grad_input
  - aten::log_sigmoid_forward.output
  - aten::logcumsumexp.out
  - aten::lu_solve.out
  - aten::lu_unpack.out
  - aten::masked_fill.Scalar_out
  - aten::masked_fill.Tensor_out
  - aten::masked_scatter.out
  - aten::max_pool2d_with_indices.out
  - aten::max_pool2d_with_indices_backward.grad_input
  - aten::max_pool3d_with_indices.out
  - aten::max_pool3d_with_indices_backward.grad_input
  - aten::max_unpool2d.out
  - aten::max_unpool3d.out
  - aten::mean.dtype_out
  - aten::median.dim_values
  - aten::mish.out
  - aten::mode.values
  - aten::msort.out
  - aten::mul.Scalar_out
  - aten::multi_margin_loss.out
  - aten::multilabel_margin_loss.out
  - aten::multilabel_margin_loss_forward.output
  - aten::multinomial.out
  - aten::nan_to_num.out
  - aten::nanmedian.dim_values
  - aten::native_batch_norm.out
  - aten::native_dropout.out
  - aten::native_dropout_backward.out
  - aten::native_layer_norm.out
  - aten::neg.out
  - aten::negative.out
  - aten::nll_loss.out
  - aten::nll_loss2d.out
  - aten::nll_loss2d_backward.grad_input
  - aten::nll_loss2d_forward.output
  - aten::nll_loss_backward.grad_input
  - aten::nll_loss_forward.output
  - aten::nonzero_static.out
  - aten::normal.out
  - aten::ormqr.out
  - aten::pixel_shuffle.out
  - aten::pixel_unshuffle.out
  - aten::poisson.out
  - aten::prod.out
  - aten::randint.low_generator_out
  - aten::reflection_pad1d.out
  - aten::reflection_pad1d_backward.grad_input
  - aten::reflection_pad2d.out
  - aten::reflection_pad2d_backward.grad_input
  - aten::reflection_pad3d.out
  - aten::reflection_pad3d_backward.grad_input
  - aten::relu.out
  - aten::remainder.Scalar_Tensor_out
  - aten::renorm.out
  - aten::repeat.out
  - aten::replication_pad1d.out
  - aten::replication_pad1d_backward.grad_input
  - aten::replication_pad2d.out
  - aten::replication_pad2d_backward.grad_input
  - aten::replication_pad3d.out
  - aten::replication_pad3d_backward.grad_input
  - aten::roll.out
  - aten::rot90.out
  - aten::round.decimals_out
  - aten::round.out
  - aten::rrelu_with_noise.out
  - aten::rrelu_with_noise_backward.out
  - aten::rsub.Scalar_out
  - aten::rsub.Tensor_out
  - aten::scatter_reduce.two_out
  - aten::searchsorted.Scalar_out
  - aten::searchsorted.Tensor_out
  - aten::select_backward.out
  - aten::select_scatter.out
  - aten::slice_backward.out
  - aten::slice_scatter.out
  - aten::slogdet.out
  - aten::soft_margin_loss.out
  - aten::softmax.int_out
  - aten::softplus.out
  - aten::softshrink.out
  - aten::sort.values
  - aten::sort.values_stable
  - aten::special_round.out
  - aten::std_mean.correction_out
  - aten::sum.out
  - aten::take.out
  - aten::trace.out
  - aten::tril.out
  - aten::triu.out
  - aten::unfold_backward.out
  - aten::unfold_copy.out
  - aten::uniform.out
  - aten::upsample_bicubic2d.out
  - aten::upsample_bilinear2d.out
  - aten::upsample_linear1d.out
  - aten::upsample_trilinear3d.out
  - aten::var_mean.correction_out
  - aten::zero.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[77]}],"tensors":[{"name":"out","storage":0,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::hann_window.periodic_out","arguments":[{"name":"window_length","value":1},{"name":"periodic","value":false},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"float64","values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::elu.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'meta accepts a call that eager rejects, given an expanded tensor'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::__ixor__.Tensor
  - aten::_adaptive_avg_pool2d_backward.out
  - aten::_adaptive_avg_pool3d.out
  - aten::_amp_foreach_non_finite_check_and_unscale_
  - aten::_conj_copy.out
  - aten::_convert_indices_from_csr_to_coo.out
  - aten::_embedding_bag.out
  - aten::_fft_c2c.out
  - aten::_foreach_add_.Scalar
  - aten::_foreach_add_.ScalarList
  - aten::_foreach_addcdiv.Tensor_out
  - aten::_foreach_ceil.out
  - aten::_foreach_ceil_
  - aten::_foreach_clamp_max_.List
  - aten::_foreach_clamp_max_.ScalarList
  - aten::_foreach_clamp_min_.Scalar
  - aten::_foreach_cosh_
  - aten::_foreach_div_.List
  - aten::_foreach_div_.Tensor
  - aten::_foreach_erf_
  - aten::_foreach_expm1_
  - aten::_foreach_mul_.ScalarList
  - aten::_foreach_tan.out
  - aten::_foreach_trunc_
  - aten::_neg_view_copy.out
  - aten::_standard_gamma.out
  - aten::_trilinear.out
  - aten::_upsample_nearest_exact2d_backward.grad_input
  - aten::_upsample_nearest_exact3d.out
  - aten::abs_
  - aten::absolute_
  - aten::arccos.out
  - aten::arcsin_
  - aten::arctan_
  - aten::arctanh.out
  - aten::arctanh_
  - aten::asin_
  - aten::asinh_
  - aten::atan_
  - aten::atanh_
  - aten::avg_pool2d.out
  - aten::bitwise_xor.Scalar_Tensor_out
  - aten::bitwise_xor.Scalar_out
  - aten::cauchy_
  - aten::ceil_
  - aten::celu.out
  - aten::clamp.Tensor_out
  - aten::clamp_
  - aten::clamp_max.out
  - aten::clamp_max_
  - aten::clamp_max_.Tensor
  - aten::concatenate.out
  - aten::cumsum_
  - aten::div_.Scalar_mode
  - aten::dropout_
  - aten::embedding.out
  - aten::eq.Tensor_out
  - aten::erf_
  - aten::erfc_
  - aten::exp2.out
  - aten::feature_alpha_dropout_
  - aten::fft_irfft.out
  - aten::float_power_.Scalar
  - aten::float_power_.Tensor
  - aten::floor_
  - aten::floor_divide_.Scalar
  - aten::fmod_.Scalar
  - aten::gcd.out
  - aten::geometric_
  - aten::glu_backward.grad_input
  - aten::greater.Tensor_out
  - aten::greater_equal_.Scalar
  - aten::hardsigmoid.out
  - aten::hardswish_
  - aten::hardtanh.out
  - aten::hardtanh_
  - aten::i0.out
  - aten::index_copy.out
  - aten::index_reduce_
  - aten::inverse.out
  - aten::isneginf.out
  - aten::le_.Tensor
  - aten::lgamma_
  - aten::linalg_qr.out
  - aten::linalg_tensorinv.out
  - aten::log1p_
  - aten::log2_
  - aten::min.out
  - aten::mkldnn_rnn_layer_backward.out
  - aten::mul.out
  - aten::mul_.Tensor
  - aten::nan_to_num_
  - aten::ne_.Scalar
  - aten::nextafter_
  - aten::normal.float_float_out
  - aten::ones_like.out
  - aten::orgqr.out
  - aten::pow_.Tensor
  - aten::rad2deg_
  - aten::randint.low_generator_out
  - aten::randint_like.Tensor_generator_out
  - aten::randint_like.generator_out
  - aten::relu6_
  - aten::remainder_.Tensor
  - aten::repeat.out
  - aten::round_
  - aten::rrelu_with_noise_
  - aten::scatter_.src
  - aten::sgn_
  - aten::sin_
  - aten::sinc_
  - aten::sinh.out
  - aten::soft_margin_loss_backward.grad_input
  - aten::special_bessel_j0.out
  - aten::special_chebyshev_polynomial_t.n_scalar_out
  - aten::special_erf.out
  - aten::special_gammaln.out
  - aten::special_hermite_polynomial_h.n_scalar_out
  - aten::special_i0e.out
  - aten::special_i1e.out
  - aten::special_logit.out
  - aten::special_modified_bessel_i1.out
  - aten::special_shifted_chebyshev_polynomial_t.out
  - aten::special_shifted_chebyshev_polynomial_v.x_scalar_out
  - aten::special_sinc.out
  - aten::special_spherical_bessel_j0.out
  - aten::special_xlog1py.other_scalar_out
  - aten::special_zeta.other_scalar_out
  - aten::special_zeta.out
  - aten::sub.out
  - aten::tanh_
  - aten::triangular_solve.X
  - aten::unbind_copy.int_out
  - aten::upsample_bilinear2d_backward.grad_input
  - aten::upsample_linear1d.out
  - aten::upsample_trilinear3d.out
  - aten::xlogy.OutTensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::abs_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::erf_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::sgn_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::sin_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'

- reason: 'meta accepts a call that eager rejects, given mixed dtypes'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_add_relu_.Scalar
  - aten::_addmm_activation.out
  - aten::_amp_update_scale
  - aten::_amp_update_scale.out
  - aten::_amp_update_scale_
  - aten::_cdist_backward
  - aten::_cdist_forward
  - aten::_convolution
  - aten::_convolution_mode
  - aten::_embedding_bag_backward
  - aten::_euclidean_dist
  - aten::_foreach_add.List
  - aten::_foreach_add_.Tensor
  - aten::_foreach_addcdiv.Scalar
  - aten::_foreach_addcdiv_.Scalar
  - aten::_foreach_addcdiv_.ScalarList
  - aten::_foreach_addcmul_.Tensor
  - aten::_foreach_mm
  - aten::_foreach_mul_.Scalar
  - aten::_fused_adam_
  - aten::_fused_adamw
  - aten::_grid_sampler_2d_cpu_fallback
  - aten::_grid_sampler_2d_cpu_fallback.out
  - aten::_grid_sampler_2d_cpu_fallback_backward
  - aten::_index_put_impl
  - aten::_log_softmax_backward_data.out
  - aten::_native_batch_norm_legit_functional
  - aten::_native_multi_head_attention
  - aten::_pdist_backward
  - aten::_pdist_backward.out
  - aten::_prelu_kernel
  - aten::_softmax_backward_data.out
  - aten::_sparse_addmm
  - aten::_sparse_addmm.out
  - aten::_sparse_mm
  - aten::_transformer_encoder_layer_fwd
  - aten::_transformer_encoder_layer_fwd.out
  - aten::_unsafe_index_put
  - aten::_weight_int4pack_mm_for_cpu
  - aten::_weight_norm_interface_backward
  - aten::adaptive_max_pool3d_backward
  - aten::add_.Scalar
  - aten::addbmm_
  - aten::addcmul_
  - aten::addmm.out
  - aten::addmm_
  - aten::addmv
  - aten::batch_norm_backward
  - aten::binary_cross_entropy
  - aten::binary_cross_entropy.out
  - aten::binary_cross_entropy_backward
  - aten::binary_cross_entropy_backward.grad_input
  - aten::clip
  - aten::constant_pad_nd
  - aten::conv_tbc_backward
  - aten::conv_transpose2d.input
  - aten::conv_transpose3d.input
  - aten::convolution.out
  - aten::convolution_backward
  - aten::cross
  - aten::cross.out
  - aten::cummaxmin_backward
  - aten::embedding_renorm
  - aten::embedding_renorm_
  - aten::fill.Scalar
  - aten::fill_.Scalar
  - aten::fill_diagonal_
  - aten::fractional_max_pool3d
  - aten::glu_backward
  - aten::grid_sampler
  - aten::grid_sampler_2d
  - aten::grid_sampler_2d.out
  - aten::grid_sampler_2d_backward
  - aten::grid_sampler_2d_backward.out
  - aten::grid_sampler_3d.out
  - aten::grid_sampler_3d_backward
  - aten::group_norm
  - aten::gru.data
  - aten::gru_cell
  - aten::hardshrink
  - aten::hardtanh
  - aten::heaviside
  - aten::heaviside.out
  - aten::heaviside_
  - aten::huber_loss_backward.out
  - aten::index_copy_
  - aten::index_fill_.int_Scalar
  - aten::index_put_
  - aten::index_reduce_
  - aten::instance_norm
  - aten::ldexp_
  - aten::lerp.Scalar
  - aten::linalg_cross.out
  - aten::linear
  - aten::linear.out
  - aten::matmul.out
  - aten::mse_loss_backward
  - aten::multi_margin_loss
  - aten::multi_margin_loss.out
  - aten::multiply_.Scalar
  - aten::mv
  - aten::mv.out
  - aten::native_batch_norm_backward.out
  - aten::native_group_norm_backward
  - aten::native_layer_norm
  - aten::native_layer_norm_backward.out
  - aten::new_full
  - aten::nll_loss2d
  - aten::nll_loss2d.out
  - aten::nll_loss2d_backward
  - aten::nll_loss2d_backward.grad_input
  - aten::nll_loss_backward.grad_input
  - aten::put
  - aten::put.out
  - aten::put_
  - aten::randint_like.low_generator_dtype
  - aten::reflection_pad2d_backward
  - aten::replication_pad1d_backward
  - aten::replication_pad2d_backward
  - aten::replication_pad2d_backward.grad_input
  - aten::rnn_relu.data
  - aten::rnn_relu.input
  - aten::rnn_tanh.data
  - aten::rrelu_with_noise_functional
  - aten::rsub.Scalar
  - aten::scalar_tensor
  - aten::slow_conv_transpose2d.out
  - aten::softplus.out
  - aten::softshrink_backward
  - aten::sub.Tensor
  - aten::subtract_.Scalar
  - aten::threshold
  - aten::threshold_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::scalar_tensor","arguments":[{"name":"s","value":{"complex":[2.0,1.0]}},{"name":"device","value":{"device":"own"},"keyword":true}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::hardshrink","arguments":[{"name":"self","value":{"tensor":0}},{"name":"lambd","value":{"complex":[0.5,1.0]}}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::fill.Scalar","arguments":[{"name":"self","value":{"tensor":0}},{"name":"value","value":{"complex":[2.0,1.0]}}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::clip","arguments":[{"name":"self","value":{"tensor":0}},{"name":"max","value":{"complex":[2.0,1.0]},"keyword":true}]}]}'

- reason: 'functionalize accepts a call that eager rejects, given an expanded tensor'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [expanded]
  torch: '>=2.14.1'
  ops:
  - aten::__iand__.Scalar
  - aten::__lshift__.Tensor_out
  - aten::_adaptive_avg_pool3d.out
  - aten::_foreach_acos_
  - aten::_foreach_addcdiv.ScalarList_out
  - aten::_foreach_atan_
  - aten::_foreach_clamp_max_.ScalarList
  - aten::_foreach_expm1_
  - aten::_foreach_floor_
  - aten::_foreach_lerp.List_out
  - aten::_foreach_maximum_.ScalarList
  - aten::_foreach_mul.Tensor_out
  - aten::_foreach_reciprocal_
  - aten::_foreach_round.out
  - aten::_foreach_sinh_
  - aten::_foreach_sub_.Scalar
  - aten::_foreach_tan.out
  - aten::_masked_softmax_backward.out
  - aten::_standard_gamma.out
  - aten::_upsample_lanczos2d_aa_backward.grad_input
  - aten::abs_
  - aten::absolute.out
  - aten::acosh_
  - aten::add_.Scalar
  - aten::arange.out
  - aten::arccosh.out
  - aten::arccosh_
  - aten::arcsinh.out
  - aten::atan2_
  - aten::atanh.out
  - aten::bernoulli_.Tensor
  - aten::bitwise_and.Scalar_Tensor_out
  - aten::bitwise_left_shift_.Tensor
  - aten::bitwise_not.out
  - aten::bitwise_not_
  - aten::bitwise_or.Scalar_Tensor_out
  - aten::bitwise_right_shift.Scalar_Tensor_out
  - aten::bitwise_xor.Scalar_out
  - aten::celu_
  - aten::cholesky_solve.out
  - aten::clamp_.Tensor
  - aten::clip.out
  - aten::clip_.Tensor
  - aten::cosh_
  - aten::cross.out
  - aten::divide_.Scalar
  - aten::divide_.Scalar_mode
  - aten::dropout_
  - aten::erf_
  - aten::fake_quantize_per_channel_affine_cachemask.out
  - aten::fix_
  - aten::fmod.Scalar_out
  - aten::gcd.out
  - aten::greater_equal.Scalar_out
  - aten::grid_sampler_2d.out
  - aten::grid_sampler_3d_backward.out
  - aten::gt.Scalar_out
  - aten::gt_.Scalar
  - aten::hamming_window.periodic_alpha_out
  - aten::hardshrink.out
  - aten::hardswish_backward.out
  - aten::hardtanh_
  - aten::i0_
  - aten::igammac.out
  - aten::kron.out
  - aten::lgamma.out
  - aten::linalg_eigh.eigvals
  - aten::linalg_eigvals.out
  - aten::linalg_eigvalsh.out
  - aten::linalg_ldl_factor_ex.out
  - aten::linalg_slogdet.out
  - aten::linalg_tensorinv.out
  - aten::linspace.out
  - aten::log2_
  - aten::log_sigmoid_backward.grad_input
  - aten::log_sigmoid_forward.output
  - aten::logical_or_
  - aten::mish_
  - aten::multiply.out
  - aten::nan_to_num_
  - aten::native_dropout_backward.out
  - aten::native_layer_norm_backward.out
  - aten::neg_
  - aten::normal.Tensor_Tensor_out
  - aten::not_equal.Scalar_out
  - aten::pow.Scalar_out
  - aten::put.out
  - aten::randint.generator_out
  - aten::random_.from
  - aten::repeat.out
  - aten::resize_as.out
  - aten::rsqrt.out
  - aten::rsub.Tensor_out
  - aten::searchsorted.Tensor_out
  - aten::select_copy.int_out
  - aten::sigmoid_
  - aten::slow_conv_dilated3d.out
  - aten::sort.values
  - aten::sort.values_stable
  - aten::special_bessel_j0.out
  - aten::special_chebyshev_polynomial_u.x_scalar_out
  - aten::special_erfcx.out
  - aten::special_hermite_polynomial_he.x_scalar_out
  - aten::special_i1e.out
  - aten::special_log_ndtr.out
  - aten::special_logsumexp.out
  - aten::special_modified_bessel_i1.out
  - aten::special_modified_bessel_k1.out
  - aten::special_ndtr.out
  - aten::special_shifted_chebyshev_polynomial_u.x_scalar_out
  - aten::special_shifted_chebyshev_polynomial_v.x_scalar_out
  - aten::special_shifted_chebyshev_polynomial_w.x_scalar_out
  - aten::split_with_sizes_copy.out
  - aten::sub_.Tensor
  - aten::subtract_.Scalar
  - aten::true_divide.out
  - aten::trunc.out
  - aten::trunc_
  - aten::uniform_
  - aten::upsample_nearest2d_backward.grad_input
  - aten::var_mean.correction_out
  - aten::view_as_real_copy.out
  - aten::xlogy.OutTensor
  - aten::xlogy_.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::i0_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::abs_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::erf_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[0]}]}],"calls":[{"op":"aten::fix_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'

- reason: 'meta accepts a call that eager rejects, given a number that the dtype cannot hold'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [overflow]
  torch: '>=2.14.1'
  ops:
  - aten::_add_relu.Tensor
  - aten::_add_relu_.Tensor
  - aten::_foreach_add.List
  - aten::_foreach_add_.List
  - aten::_foreach_add_.Tensor
  - aten::_foreach_addcmul.ScalarList_out
  - aten::_foreach_clamp_max.ScalarList_out
  - aten::_foreach_clamp_min.Scalar
  - aten::_foreach_clamp_min.Scalar_out
  - aten::_foreach_clamp_min_.Scalar
  - aten::_foreach_minimum.Scalar
  - aten::_foreach_minimum.ScalarList
  - aten::_foreach_minimum.ScalarList_out
  - aten::_foreach_minimum_.Scalar
  - aten::_foreach_sub_.List
  - aten::add.Tensor
  - aten::add.out
  - aten::addbmm
  - aten::addcmul_
  - aten::addmm
  - aten::addmm_
  - aten::addr
  - aten::addr_
  - aten::baddbmm
  - aten::clamp_
  - aten::clamp_max
  - aten::clamp_min_
  - aten::clip.out
  - aten::clip_
  - aten::fill.Scalar_out
  - aten::fill_.Scalar
  - aten::full
  - aten::full_like
  - aten::full_like.out
  - aten::hardshrink
  - aten::hardshrink.out
  - aten::hardtanh
  - aten::hardtanh.out
  - aten::index_add
  - aten::index_add_
  - aten::index_fill.int_Scalar
  - aten::logspace.Scalar_Tensor
  - aten::masked_fill.Scalar_out
  - aten::new_full
  - aten::scatter.value
  - aten::scatter_.value
  - aten::scatter_.value_reduce
  - aten::softshrink_backward
  - aten::softshrink_backward.grad_input
  - aten::subtract.out
  - aten::threshold.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::full","arguments":[{"name":"size","value":[2]},{"name":"fill_value","value":{"float":1e+39}},{"name":"device","value":{"device":"own"},"keyword":true}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::clamp_max","arguments":[{"name":"self","value":{"tensor":0}},{"name":"max","value":{"float":1e+39}}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::hardshrink","arguments":[{"name":"self","value":{"tensor":0}},{"name":"lambd","value":{"float":1e+39}}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::hardtanh","arguments":[{"name":"self","value":{"tensor":0}},{"name":"min_val","value":{"float":1e+39}}]}]}'

- reason: 'meta accepts a call that eager rejects, given arguments that share a storage'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [overlap]
  torch: '>=2.14.1'
  ops:
  - aten::__ixor__.Tensor
  - aten::_foreach_div_.Tensor
  - aten::_foreach_sub_.List
  - aten::_stack.out
  - aten::addr_
  - aten::arctan.out
  - aten::arctan2_
  - aten::bitwise_or.Scalar_out
  - aten::cat.out
  - aten::clamp_min.Tensor_out
  - aten::clip.out
  - aten::column_stack.out
  - aten::concatenate.out
  - aten::copysign.out
  - aten::copysign_.Tensor
  - aten::cosh.out
  - aten::cumprod.out
  - aten::div_.Tensor
  - aten::dstack.out
  - aten::erf.out
  - aten::expm1.out
  - aten::fmod.Scalar_out
  - aten::gcd_
  - aten::gelu.out
  - aten::hstack.out
  - aten::index_add_
  - aten::index_copy_
  - aten::index_put_
  - aten::lerp.Tensor_out
  - aten::less_.Tensor
  - aten::linalg_cross.out
  - aten::logit.out
  - aten::min.out
  - aten::mode.values
  - aten::multiply_.Tensor
  - aten::nanmedian.dim_values
  - aten::normal.Tensor_float_out
  - aten::normal.float_Tensor_out
  - aten::pow.Tensor_Tensor_out
  - aten::sgn.out
  - aten::sinc.out
  - aten::sinh.out
  - aten::softshrink.out
  - aten::special_chebyshev_polynomial_v.x_scalar_out
  - aten::special_expm1.out
  - aten::special_legendre_polynomial_p.out
  - aten::special_logit.out
  - aten::stack.out
  - aten::sub_.Tensor
  - aten::topk.values
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::cat.out","arguments":[{"name":"tensors","value":[{"tensor":0}]},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::hstack.out","arguments":[{"name":"tensors","value":[{"tensor":0}]},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::concatenate.out","arguments":[{"name":"tensors","value":[{"tensor":0}]},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}]}'

- reason: 'meta accepts a call that eager rejects, given an empty tensor'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [empty]
  torch: '>=2.14.1'
  ops:
  - aten::_adaptive_avg_pool3d
  - aten::_batch_norm_with_update_functional
  - aten::_ctc_loss
  - aten::_fft_c2c
  - aten::_native_batch_norm_legit.no_stats
  - aten::_upsample_nearest_exact1d.out
  - aten::adaptive_avg_pool1d.out
  - aten::adaptive_avg_pool3d
  - aten::fft_fft
  - aten::fft_fft2.out
  - aten::fft_fftn.out
  - aten::fft_hfft2
  - aten::fft_hfft2.out
  - aten::fft_hfftn.out
  - aten::fft_ifft
  - aten::fft_ifft.out
  - aten::fft_ifft2
  - aten::fft_ihfftn.out
  - aten::fft_irfft.out
  - aten::fft_irfft2.out
  - aten::fft_rfft
  - aten::index_fill.int_Tensor_out
  - aten::index_fill_.int_Scalar
  - aten::index_select
  - aten::max.dim
  - aten::median.dim
  - aten::min
  - aten::mkldnn_rnn_layer.out
  - aten::nanmedian.dim
  - aten::native_batch_norm.out
  - aten::nll_loss
  - aten::nll_loss2d_forward.output
  - aten::nll_loss_nd
  - aten::replication_pad3d_backward
  - aten::replication_pad3d_backward.grad_input
  - aten::scatter.value_out
  - aten::scatter_add_
  - aten::scatter_reduce_.two
  - aten::segment_reduce
  - aten::select_scatter
  - aten::select_scatter.out
  - aten::upsample_bicubic2d.vec
  - aten::upsample_linear1d.out
  - aten::upsample_linear1d.vec
  - aten::upsample_trilinear3d
  - aten::upsample_trilinear3d.vec
  - aten::value_selecting_reduction_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::min","arguments":[{"name":"self","value":{"tensor":0}}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::max.dim","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[0,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fft_fft","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[0,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fft_ifft","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'

- reason: 'functionalize accepts a call that eager rejects, given arguments that share a storage'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [overlap]
  torch: '>=2.14.1'
  ops:
  - aten::__ilshift__.Tensor
  - aten::__ixor__.Tensor
  - aten::_foreach_addcdiv_.ScalarList
  - aten::_foreach_div_.Tensor
  - aten::arctan2.out
  - aten::binary_cross_entropy.out
  - aten::bitwise_left_shift.Tensor_Scalar_out
  - aten::cat.out
  - aten::concat.out
  - aten::digamma.out
  - aten::divide_.Tensor_mode
  - aten::erf.out
  - aten::float_power_.Tensor
  - aten::fmax.out
  - aten::gelu.out
  - aten::i0.out
  - aten::index.Tensor_out
  - aten::index_put_
  - aten::lerp.Scalar_out
  - aten::log2.out
  - aten::lt_.Tensor
  - aten::matrix_power.out
  - aten::max.dim_max
  - aten::min.dim_min
  - aten::normal.Tensor_Tensor_out
  - aten::ormqr.out
  - aten::pow.Scalar_out
  - aten::sigmoid_backward.grad_input
  - aten::sign.out
  - aten::silu.out
  - aten::silu_backward.grad_input
  - aten::sinc.out
  - aten::smooth_l1_loss_backward.grad_input
  - aten::special_digamma.out
  - aten::special_exp2.out
  - aten::special_hermite_polynomial_he.n_scalar_out
  - aten::special_log1p.out
  - aten::special_shifted_chebyshev_polynomial_w.n_scalar_out
  - aten::special_spherical_bessel_j0.out
  - aten::sub_.Tensor
  - aten::triangular_solve.X
  - aten::true_divide_.Tensor
  - aten::upsample_nearest1d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::concat.out","arguments":[{"name":"tensors","value":[{"tensor":0}]},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"other","storage":0,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_foreach_div_.Tensor","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"other","value":{"tensor":1}}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"other","storage":0,"sizes":[2],"strides":[1],"offset":1}]}],"calls":[{"op":"aten::lt_.Tensor","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"other","value":{"tensor":1}}]}]}'

- reason: 'meta accepts a call that eager rejects, given complex tensors'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [dtype:complex]
  torch: '>=2.14.1'
  ops:
  - aten::_amp_update_scale_
  - aten::_scaled_dot_product_flash_attention_for_cpu
  - aten::argmin
  - aten::heaviside.out
  - aten::heaviside_
  - aten::min.dim
  - aten::nanmean.out
  - aten::nansum
  - aten::nansum.out
  - aten::norm.ScalarOpt_dim_dtype
  - aten::norm.ScalarOpt_dtype
  - aten::norm.ScalarOpt_dtype_out
  - aten::normal.float_Tensor
  - aten::randint
  - aten::randint.generator
  - aten::randint.low
  - aten::randint.low_generator
  - aten::randint_like
  - aten::randint_like.Tensor
  - aten::randint_like.Tensor_generator
  - aten::randint_like.Tensor_generator_out
  - aten::randint_like.generator
  - aten::randint_like.generator_out
  - aten::randint_like.low_dtype
  - aten::randint_like.low_dtype_out
  - aten::randint_like.low_generator_dtype
  - aten::random.from
  - aten::random.from_out
  - aten::random_.from
  - aten::random_.to
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::argmin","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex128","values":[[1,2],[2,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::nansum","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::min.dim","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0}]}]}'

- reason: 'meta accepts a call that eager rejects, given integer tensors'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [dtype:integer]
  torch: '>=2.14.1'
  ops:
  - aten::_add_relu.Tensor
  - aten::_amp_update_scale
  - aten::_foreach_pow.Scalar
  - aten::_foreach_pow.Scalar_out
  - aten::_grid_sampler_2d_cpu_fallback_backward
  - aten::addbmm
  - aten::embedding_renorm
  - aten::floor_divide_.Scalar
  - aten::native_dropout.out
  - aten::pad_sequence
  - aten::pow_.Scalar
  - aten::remainder_.Scalar
  - aten::scalar_tensor
  - aten::std.correction_out
  - aten::sub_.Scalar
  - aten::var
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::scalar_tensor","arguments":[{"name":"s","value":{"float":-1.5}},{"name":"dtype","value":{"dtype":"uint8"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"uint8","values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::var","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[1,2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_pow.Scalar","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"exponent","value":-1}]}]}'

- reason: 'meta accepts a call that eager rejects, given bool tensors'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [dtype:bool]
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_addcdiv.Tensor
  - aten::_foreach_mul_.Scalar
  - aten::_foreach_mul_.ScalarList
  - aten::add.Tensor
  - aten::addcdiv_
  - aten::embedding_renorm_
  - aten::multiply_.Scalar
  - aten::mvlgamma
  - aten::special_multigammaln
  - aten::std
  - aten::std.correction_out
  - aten::var.correction
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"bool","values":[1,0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::std","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"bool","values":[1,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::mvlgamma","arguments":[{"name":"self","value":{"tensor":0}},{"name":"p","value":1}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"bool","values":[1,0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::var.correction","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'

- reason: 'meta accepts a call that eager rejects, given a non-contiguous tensor'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_convert_indices_from_csr_to_coo.out
  - aten::_embedding_bag_backward
  - aten::_int_mm.out
  - aten::_weight_int4pack_mm_for_cpu
  - aten::_weight_int8pack_mm
  - aten::isin.Tensor_Tensor
  - aten::max_pool3d_with_indices
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,4,3,5]}],"tensors":[{"name":"elements_any","storage":0,"sizes":[2],"strides":[1]},{"name":"test_elements_any","storage":1,"sizes":[2,2],"strides":[1,2]}]}],"calls":[{"op":"aten::isin.Tensor_Tensor","arguments":[{"name":"elements","value":{"tensor":0}},{"name":"test_elements","value":{"tensor":1}}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]}]}],"calls":[{"op":"aten::max_pool3d_with_indices","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"stride","value":[1,1,1]}]}],"rules":{"results":["exact","unless_tied"]}}'

- reason: 'functionalize accepts a call that eager rejects, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_int_mm.out
  - aten::detach_
  - aten::linear.out
  - aten::multilabel_margin_loss_forward.output
  - aten::slow_conv3d.out
  - aten::slow_conv3d_forward.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,77,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::detach_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"int8","values":[0,2,1,3]},{"dtype":"int8","values":[0,1,2,3]},{"dtype":"int32","values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"mat2","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":2,"sizes":[2,2],"strides":[1,2]}]}],"calls":[{"op":"aten::_int_mm.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mat2","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::random: meta accepts a call that eager rejects, given an invalid ''to'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:to.min]
  torch: '>=2.14.1'
  ops:
  - aten::random.from_out
  - aten::random.to
  - aten::random.to_out
  - aten::random_.from
  - aten::random_.to
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::random.to","arguments":[{"name":"self","value":{"tensor":0}},{"name":"to","value":0}]}],"rules":{"random":true,"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::random_.to","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"to","value":0}]}],"rules":{"random":true,"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::random_.from","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"from","value":1},{"name":"to","value":1}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'functionalize accepts a call that eager rejects, given bool tensors'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [dtype:bool]
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_mul_.Scalar
  - aten::cumsum_
  - aten::ldexp_
  - aten::logit_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"bool","values":[0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::logit_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"bool","values":[1,0]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_mul_.Scalar","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"scalar","value":2}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"bool","values":[1,0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::cumsum_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"dim","value":0}]}],"rules":{"sums":true}}'

- reason: 'aten::argsort: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::argsort
  - aten::argsort.stable
  - aten::argsort.stable_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::argsort","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1}]}],"rules":{"results":["permutation"],"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self_varied","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::argsort.stable","arguments":[{"name":"self","value":{"tensor":0}},{"name":"stable","value":false,"keyword":true},{"name":"dim","value":1,"keyword":true}]}],"rules":{"results":["permutation"],"invalid":true}}'

- reason: 'aten::bernoulli: meta accepts a call that eager rejects, given an invalid ''p'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:p.min]
  torch: '>=2.14.1'
  ops:
  - aten::bernoulli.float_out
  - aten::bernoulli.p
  - aten::bernoulli_.float
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::bernoulli.p","arguments":[{"name":"self","value":{"tensor":0}},{"name":"p","value":{"float":-0.5}}]}],"rules":{"random":true,"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::bernoulli_.float","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"p","value":{"float":-0.5}}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'aten::bucketize: meta accepts a call that eager rejects, given an invalid ''boundaries'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:boundaries.rank]
  torch: '>=2.14.1'
  ops:
  - aten::bucketize.Scalar
  - aten::bucketize.Tensor
  - aten::bucketize.Tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2]}],"tensors":[{"name":"boundaries","storage":0,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::bucketize.Scalar","arguments":[{"name":"self","value":2},{"name":"boundaries","value":{"tensor":0}}]}],"rules":{"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"boundaries","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::bucketize.Tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"boundaries","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::randint: meta accepts a call that eager rejects, given an invalid ''high'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:high.min]
  torch: '>=2.14.1'
  ops:
  - aten::randint.generator
  - aten::randint.generator_out
  - aten::randint.low_generator_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::randint.generator","arguments":[{"name":"high","value":0},{"name":"size","value":[2]},{"name":"generator","value":null,"keyword":true},{"name":"dtype","value":null,"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"random":true,"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"out","storage":0,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::randint.generator_out","arguments":[{"name":"high","value":0},{"name":"size","value":[2]},{"name":"generator","value":null,"keyword":true},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'aten::sort: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::sort
  - aten::sort.stable
  - aten::sort.values_stable
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::sort","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1}]}],"rules":{"results":["exact","permutation"],"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self_varied","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::sort.stable","arguments":[{"name":"self","value":{"tensor":0}},{"name":"stable","value":null,"keyword":true},{"name":"dim","value":1,"keyword":true}]}],"rules":{"results":["exact","permutation"],"invalid":true}}'

- reason: 'functionalize accepts a call that eager rejects, given mixed dtypes'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_add_.ScalarList
  - aten::_foreach_mul_.ScalarList
  - aten::ldexp_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_add_.ScalarList","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"scalars","value":[{"complex":[2.0,1.0]}]}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_mul_.ScalarList","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"scalars","value":[{"complex":[2.0,1.0]}]}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[2,3]},{"dtype":"int64","values":[3,4]}],"tensors":[{"name":"other","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::ldexp_","arguments":[{"name":"self","value":{"tensor":1},"access":"write"},{"name":"other","value":{"tensor":0}}]}]}'

- reason: 'meta accepts a call that eager rejects, given half tensors'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [dtype:half]
  torch: '>=2.14.1'
  ops:
  - aten::_add_relu_.Scalar
  - aten::_amp_update_scale.out
  - aten::_grid_sampler_2d_cpu_fallback.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"float16","values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_add_relu_.Scalar","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"other","value":2}]}]}'

- reason: 'aten::_assert_async: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_assert_async
  - aten::_assert_async.msg
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1.6,1.9]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_assert_async","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1.09,2.03]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_assert_async.msg","arguments":[{"name":"self","value":{"tensor":0}},{"name":"assert_msg","value":"failed"}]}],"rules":{"invalid":true}}'

- reason: 'aten::_convolution: meta accepts a call that eager rejects, given an invalid ''bias'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:bias.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution
  - aten::_convolution.deprecated
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"bias","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_convolution.deprecated","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"stride","value":[1]},{"name":"padding","value":[0]},{"name":"dilation","value":[1]},{"name":"transposed","value":true},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"benchmark","value":false},{"name":"deterministic","value":false},{"name":"cudnn_enabled","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_fft_c2r: meta accepts a call that eager rejects, given an invalid ''last_dim_size'' (max)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:last_dim_size.max]
  torch: '>=2.14.1'
  ops:
  - aten::_fft_c2r
  - aten::_fft_c2r.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fft_c2r","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0]},{"name":"normalization","value":0},{"name":"last_dim_size","value":4}]}],"rules":{"invalid":true,"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]},{"values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[4],"strides":[1]}]}],"calls":[{"op":"aten::_fft_c2r.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0]},{"name":"normalization","value":0},{"name":"last_dim_size","value":4},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_native_batch_norm_legit_no_training: meta accepts a call that eager rejects, given an invalid ''running_mean'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:running_mean.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit_no_training
  - aten::_native_batch_norm_legit_no_training.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[1.38,1.75]},{"values":[4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_var","storage":1,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_native_batch_norm_legit_no_training","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":1}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_softmax: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::_softmax
  - aten::_softmax.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_softmax","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1},{"name":"half_to_float","value":false}]}],"rules":{"invalid":true,"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_softmax.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1},{"name":"half_to_float","value":false},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::bernoulli: meta accepts a call that eager rejects, given an invalid ''p'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:p.rank]
  torch: '>=2.14.1'
  ops:
  - aten::bernoulli.Tensor
  - aten::bernoulli_.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[0.3,0.4,0.5,0.6]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"p","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::bernoulli.Tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"p","value":{"tensor":1}}]}],"rules":{"random":true,"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[0.3,0.4,0.5,0.6]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"p","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::bernoulli_.Tensor","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"p","value":{"tensor":1}}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'aten::conv1d: meta accepts a call that eager rejects, given an invalid ''bias'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:bias.rank]
  torch: '>=2.14.1'
  ops:
  - aten::conv1d
  - aten::conv1d.padding
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"bias","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::conv1d","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::convolution_backward: meta accepts a call that eager rejects, given an invalid ''padding'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:padding.length]
  torch: '>=2.14.1'
  ops:
  - aten::convolution_backward
  - aten::convolution_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4,5,6]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"input","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":2,"sizes":[2,2,1],"strides":[2,1,1]}]}],"calls":[{"op":"aten::convolution_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"bias_sizes","value":null},{"name":"stride","value":[1]},{"name":"padding","value":[1,1]},{"name":"dilation","value":[1]},{"name":"transposed","value":false},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::empty_strided: meta accepts a call that eager rejects, given an invalid ''stride'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:stride.min]
  torch: '>=2.14.1'
  ops:
  - aten::empty_strided
  - aten::empty_strided.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::empty_strided","arguments":[{"name":"size","value":[2]},{"name":"stride","value":[-1]},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"results":["metadata"],"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]}],"tensors":[{"name":"out","storage":0,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::empty_strided.out","arguments":[{"name":"size","value":[2]},{"name":"stride","value":[-1]},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}],"rules":{"results":["metadata"],"invalid":true}}'

- reason: 'aten::fractional_max_pool3d: meta accepts a call that eager rejects, given an invalid ''random_samples'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:random_samples.rank]
  torch: '>=2.14.1'
  ops:
  - aten::fractional_max_pool3d
  - aten::fractional_max_pool3d.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":108},{"values":[0.3,0.4,0.5,0.6,0.7,0.8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,3,3,3],"strides":[54,27,9,3,1]},{"name":"random_samples","storage":1,"sizes":[2,3],"strides":[3,1]}]}],"calls":[{"op":"aten::fractional_max_pool3d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"output_size","value":[1,1,1]},{"name":"random_samples","value":{"tensor":1}}]}],"rules":{"results":["exact","unless_tied"],"invalid":true,"sums":true}}'

- reason: 'aten::hash_tensor: meta accepts a call that eager rejects, given an invalid ''mode'' (one_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:mode.one_of]
  torch: '>=2.14.1'
  ops:
  - aten::hash_tensor
  - aten::hash_tensor.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::hash_tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0]},{"name":"mode","value":1,"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"uint64","values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::hash_tensor.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0]},{"name":"mode","value":1,"keyword":true},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::index_fill: meta accepts a call that eager rejects, given an invalid ''index'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::index_fill.int_Tensor
  - aten::index_fill_.int_Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3]},{"values":[-0.8,-0.5]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"value","storage":1,"sizes":[],"strides":[]},{"name":"index","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::index_fill.int_Tensor","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"index","value":{"tensor":2}},{"name":"value","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_reduce: meta accepts a call that eager rejects, given an invalid ''index'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::index_reduce
  - aten::index_reduce_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"values":[0.4,0.5]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]},{"name":"index","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::index_reduce","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"index","value":{"tensor":2}},{"name":"source","value":{"tensor":1}},{"name":"reduce","value":"prod"}]}],"rules":{"invalid":true}}'

- reason: 'aten::rrelu_with_noise: meta accepts a call that eager rejects, given an invalid ''noise'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:noise.shape]
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_with_noise
  - aten::rrelu_with_noise.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4,5]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise","arguments":[{"name":"self","value":{"tensor":0}},{"name":"noise","value":{"tensor":1},"access":"write"}]}],"rules":{"random":true,"invalid":true,"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4,5]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[3],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"noise","value":{"tensor":1},"access":"write"},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"random":true,"invalid":true,"sums":true}}'

- reason: 'aten::select_backward: meta accepts a call that eager rejects, given an invalid ''index'' (max)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.max]
  torch: '>=2.14.1'
  ops:
  - aten::select_backward
  - aten::select_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::select_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2]},{"name":"dim","value":0},{"name":"index","value":2}]}],"rules":{"invalid":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"values":[77,77]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[],"strides":[]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::select_backward.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2]},{"name":"dim","value":0},{"name":"index","value":2},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::softmax: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::softmax.int
  - aten::softmax.int_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::softmax.int","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1}]}],"rules":{"invalid":true,"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::softmax.int_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'functionalize accepts a call that eager rejects, given a result larger than self'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [inplace_shape]
  torch: '>=2.14.1'
  ops:
  - aten::_add_relu_.Tensor
  - aten::masked_scatter_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[1],"strides":[1]},{"name":"other","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_add_relu_.Tensor","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"other","value":{"tensor":1}}]}],"rules":{"invalid":true}}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"dtype":"bool","values":[1,0]},{"values":[3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[1],"strides":[1]},{"name":"mask","storage":1,"sizes":[2],"strides":[1]},{"name":"source","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::masked_scatter_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"mask","value":{"tensor":1}},{"name":"source","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'meta accepts a call that eager rejects, given an out= tensor of another shape'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [out_shape]
  torch: '>=2.14.1'
  ops:
  - aten::binary_cross_entropy_backward.grad_input
  - aten::normal.Tensor_float_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[77,77,77,77]}],"tensors":[{"name":"mean","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[4],"strides":[1]}]}],"calls":[{"op":"aten::normal.Tensor_float_out","arguments":[{"name":"mean","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"results":["distribution"],"random":true}}'

- reason: 'meta accepts a call that eager rejects, given an out= tensor of another shape and arguments that share a storage'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [out_shape, overlap]
  torch: '>=2.14.1'
  ops:
  - aten::arcsinh.out
  - aten::frac.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":0,"sizes":[2,1],"strides":[1,1]}]}],"calls":[{"op":"aten::arcsinh.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::frac.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::_native_multi_head_attention: meta accepts a call that eager rejects'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_native_multi_head_attention.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4],"size":48},{"values":[1,2,3,4,5,6,7,8,9,1,2,3]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]},{"values":[3,4,5,6]},{"values":[77],"size":16},{"values":[]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"key","storage":1,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"value","storage":2,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_weight","storage":3,"sizes":[12,4],"strides":[4,1]},{"name":"qkv_bias","storage":4,"sizes":[12],"strides":[1]},{"name":"proj_weight","storage":5,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":6,"sizes":[4],"strides":[1]},{"name":"out0","storage":7,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"out1","storage":8,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_native_multi_head_attention.out","arguments":[{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"embed_dim","value":4},{"name":"num_head","value":2},{"name":"qkv_weight","value":{"tensor":3}},{"name":"qkv_bias","value":{"tensor":4}},{"name":"proj_weight","value":{"tensor":5}},{"name":"proj_bias","value":{"tensor":6}},{"name":"need_weights","value":false,"keyword":true},{"name":"out0","value":{"tensor":7},"access":"out","keyword":true},{"name":"out1","value":{"tensor":8},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::binary_cross_entropy: functionalize accepts a call that eager rejects'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::binary_cross_entropy.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[0.1,0.2]},{"values":[0.2,0.3]},{"values":[3,4]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"out","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::binary_cross_entropy.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::binary_cross_entropy: meta accepts a call that eager rejects'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::binary_cross_entropy.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[0.1,0.2]},{"values":[0.2,0.3]},{"values":[3,4]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"out","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::binary_cross_entropy.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_adaptive_avg_pool2d_backward: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_adaptive_avg_pool2d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4,5,6,7,8,9,10]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,1,1],"strides":[2,1,1,1]},{"name":"self","storage":1,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_adaptive_avg_pool2d_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"self","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_adaptive_avg_pool3d: meta accepts a call that eager rejects, given an invalid ''output_size'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_size.length]
  torch: '>=2.14.1'
  ops:
  - aten::_adaptive_avg_pool3d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"out","storage":1,"sizes":[2,2,1,1,1,1],"strides":[2,1,1,1,1,1]}]}],"calls":[{"op":"aten::_adaptive_avg_pool3d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[1,1,1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_adaptive_avg_pool3d_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_adaptive_avg_pool3d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,1,1,1],"strides":[1,1,1,1]}]}],"calls":[{"op":"aten::_adaptive_avg_pool3d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_add_relu: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_add_relu_.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[3,4,5]}],"tensors":[{"name":"other","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_add_relu_.Tensor","arguments":[{"name":"self","value":{"tensor":1},"access":"write"},{"name":"other","value":{"tensor":0}}]}],"rules":{"invalid":true}}'

- reason: 'aten::_addmm_activation: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_addmm_activation
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[4,5,6,7,8,9,10,11]}],"tensors":[{"name":"mat1","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"mat2","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"self","storage":2,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_addmm_activation","arguments":[{"name":"self","value":{"tensor":2}},{"name":"mat1","value":{"tensor":0}},{"name":"mat2","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_amp_update_scale: meta accepts a call that eager rejects, given an invalid ''found_inf'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:found_inf.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_amp_update_scale
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"dtype":"int32","values":[0]},{"values":[0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[],"strides":[]},{"name":"growth_tracker","storage":1,"sizes":[],"strides":[]},{"name":"found_inf","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_amp_update_scale","arguments":[{"name":"self","value":{"tensor":0}},{"name":"growth_tracker","value":{"tensor":1}},{"name":"found_inf","value":{"tensor":2}},{"name":"scale_growth_factor","value":{"float":2.0}},{"name":"scale_backoff_factor","value":{"float":2.0}},{"name":"growth_interval","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::_amp_update_scale: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_amp_update_scale
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int32","values":[0]},{"values":[0]},{"values":[4,5]}],"tensors":[{"name":"growth_tracker","storage":0,"sizes":[],"strides":[]},{"name":"found_inf","storage":1,"sizes":[],"strides":[]},{"name":"self","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_amp_update_scale","arguments":[{"name":"self","value":{"tensor":2}},{"name":"growth_tracker","value":{"tensor":0}},{"name":"found_inf","value":{"tensor":1}},{"name":"scale_growth_factor","value":{"float":2.0}},{"name":"scale_backoff_factor","value":{"float":2.0}},{"name":"growth_interval","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::_batch_norm_impl_index_backward: meta accepts a call that eager rejects, given an invalid ''save_var_transform'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:save_var_transform.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_impl_index_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4]},{"values":[1.75,2.13]},{"dtype":"uint8","values":[]},{"values":[]},{"dtype":"float16","values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_output","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":2,"sizes":[2],"strides":[1]},{"name":"running_var","storage":3,"sizes":[2],"strides":[1]},{"name":"reservedSpace","storage":4,"sizes":[0],"strides":[1]},{"name":"save_mean","storage":5,"sizes":[0],"strides":[1]},{"name":"save_var_transform","storage":6,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_impl_index_backward","arguments":[{"name":"impl_index","value":0},{"name":"input","value":{"tensor":0}},{"name":"grad_output","value":{"tensor":1}},{"name":"weight","value":null},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":3}},{"name":"save_mean","value":{"tensor":5}},{"name":"save_var_transform","value":{"tensor":6}},{"name":"train","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,false,false]},{"name":"reservedSpace","value":{"tensor":4}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_batch_norm_no_update: meta accepts a call that eager rejects, given an invalid ''input'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:input.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_no_update.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[3,4]},{"values":[4,5]},{"values":[0.63,1]},{"values":[2,3]},{"values":[77,77]},{"values":[77,77]},{"values":[77,77]},{"dtype":"uint8","values":[]}],"tensors":[{"name":"weight","storage":0,"sizes":[2],"strides":[1]},{"name":"bias","storage":1,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":2,"sizes":[2],"strides":[1]},{"name":"running_var","storage":3,"sizes":[2],"strides":[1]},{"name":"input","storage":4,"sizes":[2],"strides":[1]},{"name":"out0","storage":5,"sizes":[2],"strides":[1]},{"name":"out1","storage":6,"sizes":[2],"strides":[1]},{"name":"out2","storage":7,"sizes":[2],"strides":[1]},{"name":"out3","storage":8,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_no_update.out","arguments":[{"name":"input","value":{"tensor":4}},{"name":"weight","value":{"tensor":0}},{"name":"bias","value":{"tensor":1}},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":3}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"out0","value":{"tensor":5},"access":"out","keyword":true},{"name":"out1","value":{"tensor":6},"access":"out","keyword":true},{"name":"out2","value":{"tensor":7},"access":"out","keyword":true},{"name":"out3","value":{"tensor":8},"access":"out","keyword":true}]}],"rules":{"results":["exact","ignore","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_batch_norm_with_update_functional: meta accepts a call that eager rejects, given an invalid ''running_mean'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:running_mean.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[3,4]},{"values":[0.63,1]},{"values":[2]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":1,"sizes":[2],"strides":[1]},{"name":"bias","storage":2,"sizes":[2],"strides":[1]},{"name":"running_var","storage":3,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_batch_norm_with_update_functional","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"running_mean","value":{"tensor":4}},{"name":"running_var","value":{"tensor":3}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","exact","exact","ignore","exact","exact"],"invalid":true,"sums":true}}'

- reason: 'aten::_batch_norm_with_update_functional: meta accepts a call that eager rejects, given an invalid ''running_var'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:running_var.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[3,4]},{"values":[4,5]},{"values":[1]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":1,"sizes":[2],"strides":[1]},{"name":"bias","storage":2,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":3,"sizes":[2],"strides":[1]},{"name":"running_var","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_batch_norm_with_update_functional","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"running_mean","value":{"tensor":3}},{"name":"running_var","value":{"tensor":4}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","exact","exact","ignore","exact","exact"],"invalid":true,"sums":true}}'

- reason: 'aten::_convert_weight_to_int4pack_for_cpu: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_convert_weight_to_int4pack_for_cpu
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int32","values":[0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15],"size":80}],"tensors":[{"name":"self","storage":0,"sizes":[16,5],"strides":[5,1]}]}],"calls":[{"op":"aten::_convert_weight_to_int4pack_for_cpu","arguments":[{"name":"self","value":{"tensor":0}},{"name":"innerKTiles","value":2}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution: meta accepts a call that eager rejects, given an invalid ''bias'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:bias.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[4,5,6]},{"values":[77,77,77,77,77,77,77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"bias","storage":2,"sizes":[3],"strides":[1]},{"name":"out","storage":3,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_convolution.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"stride","value":[1]},{"name":"padding","value":[0]},{"name":"dilation","value":[1]},{"name":"transposed","value":true},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"benchmark","value":false},{"name":"deterministic","value":false},{"name":"cudnn_enabled","value":false},{"name":"allow_tf32","value":false},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution: meta accepts a call that eager rejects, given an invalid ''output_padding'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_padding.min]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[77],"size":16}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"out","storage":2,"sizes":[2,2,4],"strides":[8,4,1]}]}],"calls":[{"op":"aten::_convolution.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":null},{"name":"stride","value":[1]},{"name":"padding","value":[1]},{"name":"dilation","value":[1]},{"name":"transposed","value":false},{"name":"output_padding","value":[-1]},{"name":"groups","value":1},{"name":"benchmark","value":false},{"name":"deterministic","value":false},{"name":"cudnn_enabled","value":false},{"name":"allow_tf32","value":false},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution: meta accepts a call that eager rejects, given an invalid ''stride'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:stride.length]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution.deprecated
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]}]}],"calls":[{"op":"aten::_convolution.deprecated","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":null},{"name":"stride","value":[1,1]},{"name":"padding","value":[1]},{"name":"dilation","value":[1]},{"name":"transposed","value":false},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"benchmark","value":false},{"name":"deterministic","value":false},{"name":"cudnn_enabled","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution: meta accepts a call that eager rejects, given an invalid ''weight'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:weight.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,2,1],"strides":[4,2,1,1]}]}],"calls":[{"op":"aten::_convolution","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":null},{"name":"stride","value":[1]},{"name":"padding","value":[1]},{"name":"dilation","value":[1]},{"name":"transposed","value":false},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"benchmark","value":false},{"name":"deterministic","value":false},{"name":"cudnn_enabled","value":false},{"name":"allow_tf32","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution: meta accepts a call that eager rejects, given an invalid ''weight'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:weight.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[3,4]},{"values":[4,5,6,7,8,9]},{"values":[77],"size":12}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"bias","storage":1,"sizes":[2],"strides":[1]},{"name":"weight","storage":2,"sizes":[2,3,1],"strides":[3,1,1]},{"name":"out","storage":3,"sizes":[2,3,2],"strides":[6,2,1]}]}],"calls":[{"op":"aten::_convolution.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":2}},{"name":"bias","value":{"tensor":1}},{"name":"stride","value":[1]},{"name":"padding","value":[0]},{"name":"dilation","value":[1]},{"name":"transposed","value":true},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"benchmark","value":false},{"name":"deterministic","value":false},{"name":"cudnn_enabled","value":false},{"name":"allow_tf32","value":false},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution_double_backward: meta accepts a call that eager rejects, given an invalid ''output_padding'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_padding.min]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution_double_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6]},{"values":[4,5,6,7,8,9,10,11]}],"tensors":[{"name":"ggW","storage":0,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"gO","storage":1,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"weight","storage":2,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"self","storage":3,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_convolution_double_backward","arguments":[{"name":"ggI","value":null},{"name":"ggW","value":{"tensor":0}},{"name":"ggb","value":null},{"name":"gO","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"self","value":{"tensor":3}},{"name":"stride","value":[1]},{"name":"padding","value":[1]},{"name":"dilation","value":[1]},{"name":"transposed","value":false},{"name":"output_padding","value":[-1]},{"name":"groups","value":1},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution_double_backward: meta accepts a call that eager rejects, given an invalid ''weight'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:weight.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution_double_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5,6,7,8,9,10],"size":192},{"values":[4,5,6,7,8,9,10,11,12],"size":32},{"values":[1,2,3,4]}],"tensors":[{"name":"ggW","storage":0,"sizes":[2,2,2,1,1],"strides":[4,2,1,1,1]},{"name":"gO","storage":1,"sizes":[2,2,3,4,4],"strides":[96,48,16,4,1]},{"name":"self","storage":2,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"weight","storage":3,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::_convolution_double_backward","arguments":[{"name":"ggI","value":null},{"name":"ggW","value":{"tensor":0}},{"name":"ggb","value":null},{"name":"gO","value":{"tensor":1}},{"name":"weight","value":{"tensor":3}},{"name":"self","value":{"tensor":2}},{"name":"stride","value":[1,1,1]},{"name":"padding","value":[1,1,1]},{"name":"dilation","value":[1,1,1]},{"name":"transposed","value":false},{"name":"output_padding","value":[0,0,0]},{"name":"groups","value":1},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_convolution_mode: meta accepts a call that eager rejects, given an invalid ''bias'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:bias.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution_mode
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[4,5,6]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"bias","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_convolution_mode","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"stride","value":[1]},{"name":"padding","value":"valid"},{"name":"dilation","value":[1]},{"name":"groups","value":1}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_dyn_quant_matmul_4bit: meta accepts a call that eager rejects, given an invalid ''block_size'' (equals)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:block_size.equals]
  torch: '>=2.14.1'
  ops:
  - aten::_dyn_quant_matmul_4bit
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[0,1,2,3,4,5,1,2]}],"tensors":[{"name":"inp","storage":0,"sizes":[2,4],"strides":[4,1]},{"name":"packed_weights","storage":1,"sizes":[8],"strides":[1]}]}],"calls":[{"op":"aten::_dyn_quant_matmul_4bit","arguments":[{"name":"inp","value":{"tensor":0}},{"name":"packed_weights","value":{"tensor":1}},{"name":"block_size","value":5},{"name":"in_features","value":4},{"name":"out_features","value":2}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_embedding_bag_dense_backward: meta accepts a call that eager rejects, given an invalid ''mode'' (one_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:mode.one_of]
  torch: '>=2.14.1'
  ops:
  - aten::_embedding_bag_dense_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[0,1,0,1]},{"dtype":"int64","values":[1,1,1,1]},{"values":[2,3,4,5]},{"dtype":"int64","values":[0,0]},{"dtype":"int64","values":[0,0]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[4],"strides":[1]},{"name":"offset2bag","storage":2,"sizes":[4],"strides":[1]},{"name":"per_sample_weights","storage":3,"sizes":[4],"strides":[1]},{"name":"bag_size","storage":4,"sizes":[2],"strides":[1]},{"name":"maximum_indices","storage":5,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_embedding_bag_dense_backward","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"offset2bag","value":{"tensor":2}},{"name":"bag_size","value":{"tensor":4}},{"name":"maximum_indices","value":{"tensor":5}},{"name":"num_weights","value":2},{"name":"scale_grad_by_freq","value":false},{"name":"mode","value":3},{"name":"per_sample_weights","value":{"tensor":3}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_embedding_bag_dense_backward: meta accepts a call that eager rejects, given an invalid ''per_sample_weights'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:per_sample_weights.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_embedding_bag_dense_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[0,1,0,1]},{"dtype":"int64","values":[1,1,1,1]},{"values":[1,2,3]},{"dtype":"int64","values":[0,0]},{"dtype":"int64","values":[0,0]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[4],"strides":[1]},{"name":"offset2bag","storage":2,"sizes":[4],"strides":[1]},{"name":"per_sample_weights","storage":3,"sizes":[3],"strides":[1]},{"name":"bag_size","storage":4,"sizes":[2],"strides":[1]},{"name":"maximum_indices","storage":5,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_embedding_bag_dense_backward","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"offset2bag","value":{"tensor":2}},{"name":"bag_size","value":{"tensor":4}},{"name":"maximum_indices","value":{"tensor":5}},{"name":"num_weights","value":2},{"name":"scale_grad_by_freq","value":false},{"name":"mode","value":0},{"name":"per_sample_weights","value":{"tensor":3}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_fft_c2r: meta accepts a call that eager rejects, given an invalid ''last_dim_size'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:last_dim_size.min]
  torch: '>=2.14.1'
  ops:
  - aten::_fft_c2r
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,2],[2,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fft_c2r","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0]},{"name":"normalization","value":0},{"name":"last_dim_size","value":1}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_fused_adam: meta accepts a call that eager rejects, given an invalid ''grads'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grads.length]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adam
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[1.6,2]},{"values":[1]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"exp_avgs0","storage":2,"sizes":[2],"strides":[1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adam","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1},{"tensor":1}]},{"name":"exp_avgs","value":[{"tensor":2}]},{"name":"exp_avg_sqs","value":[{"tensor":3}]},{"name":"max_exp_avg_sqs","value":[]},{"name":"state_steps","value":[{"tensor":4}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_fused_adamw: meta accepts a call that eager rejects, given an invalid ''grad_scale'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_scale.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adamw
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[1.6,2]},{"values":[1]},{"dtype":"float64","values":[2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"exp_avgs0","storage":2,"sizes":[2],"strides":[1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":4,"sizes":[],"strides":[]},{"name":"grad_scale","storage":5,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_fused_adamw","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}]},{"name":"exp_avgs","value":[{"tensor":2}]},{"name":"exp_avg_sqs","value":[{"tensor":3}]},{"name":"max_exp_avg_sqs","value":[]},{"name":"state_steps","value":[{"tensor":4}]},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"grad_scale","value":{"tensor":5},"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_fused_moving_avg_obs_fq_helper: meta accepts a call that eager rejects, given an invalid ''fake_quant_on'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:fake_quant_on.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_moving_avg_obs_fq_helper.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[1]},{"values":[-2.4]},{"values":[0.4]},{"values":[0.44]},{"dtype":"int32","values":[0]},{"dtype":"int64","values":[1,0]},{"values":[77,77]},{"dtype":"bool","values":[1,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"observer_on","storage":1,"sizes":[1],"strides":[1]},{"name":"running_min","storage":2,"sizes":[1],"strides":[1]},{"name":"running_max","storage":3,"sizes":[1],"strides":[1]},{"name":"scale","storage":4,"sizes":[1],"strides":[1]},{"name":"zero_point","storage":5,"sizes":[1],"strides":[1]},{"name":"fake_quant_on","storage":6,"sizes":[2,1],"strides":[1,1]},{"name":"out0","storage":7,"sizes":[2],"strides":[1]},{"name":"out1","storage":8,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_moving_avg_obs_fq_helper.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"observer_on","value":{"tensor":1}},{"name":"fake_quant_on","value":{"tensor":6}},{"name":"running_min","value":{"tensor":2},"access":"write"},{"name":"running_max","value":{"tensor":3},"access":"write"},{"name":"scale","value":{"tensor":4},"access":"write"},{"name":"zero_point","value":{"tensor":5},"access":"write"},{"name":"averaging_const","value":{"float":0.5}},{"name":"quant_min","value":0},{"name":"quant_max","value":1},{"name":"ch_axis","value":0},{"name":"out0","value":{"tensor":7},"access":"out","keyword":true},{"name":"out1","value":{"tensor":8},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_fused_moving_avg_obs_fq_helper: meta accepts a call that eager rejects, given an invalid ''observer_on'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:observer_on.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_moving_avg_obs_fq_helper
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[1]},{"values":[-2.4]},{"values":[0.4]},{"values":[0.44]},{"dtype":"int32","values":[0]},{"dtype":"int64","values":[1,0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"fake_quant_on","storage":1,"sizes":[1],"strides":[1]},{"name":"running_min","storage":2,"sizes":[1],"strides":[1]},{"name":"running_max","storage":3,"sizes":[1],"strides":[1]},{"name":"scale","storage":4,"sizes":[1],"strides":[1]},{"name":"zero_point","storage":5,"sizes":[1],"strides":[1]},{"name":"observer_on","storage":6,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_moving_avg_obs_fq_helper","arguments":[{"name":"self","value":{"tensor":0}},{"name":"observer_on","value":{"tensor":6}},{"name":"fake_quant_on","value":{"tensor":1}},{"name":"running_min","value":{"tensor":2},"access":"write"},{"name":"running_max","value":{"tensor":3},"access":"write"},{"name":"scale","value":{"tensor":4},"access":"write"},{"name":"zero_point","value":{"tensor":5},"access":"write"},{"name":"averaging_const","value":{"float":0.5}},{"name":"quant_min","value":0},{"name":"quant_max","value":1},{"name":"ch_axis","value":0}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_index_put_impl: meta accepts a call that eager rejects, given an invalid ''indices'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_index_put_impl.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"dtype":"int64","values":[0,1,-2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"values","storage":1,"sizes":[2],"strides":[1]},{"name":"indices0","storage":2,"sizes":[3],"strides":[1]},{"name":"out","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_index_put_impl.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":[{"tensor":2}]},{"name":"values","value":{"tensor":1}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::_native_batch_norm_legit_functional: meta accepts a call that eager rejects, given an invalid ''input'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:input.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[1.38,1.75]},{"values":[4,5]}],"tensors":[{"name":"running_mean","storage":0,"sizes":[2],"strides":[1]},{"name":"running_var","storage":1,"sizes":[2],"strides":[1]},{"name":"input","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_native_batch_norm_legit_functional","arguments":[{"name":"input","value":{"tensor":2}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":0}},{"name":"running_var","value":{"tensor":1}},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore","exact","exact"],"invalid":true,"sums":true}}'

- reason: 'aten::_native_batch_norm_legit_functional: meta accepts a call that eager rejects, given an invalid ''running_var'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:running_var.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_native_batch_norm_legit_functional","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore","exact","exact"],"invalid":true,"sums":true}}'

- reason: 'aten::_native_batch_norm_legit_no_training: meta accepts a call that eager rejects, given an invalid ''running_var'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:running_var.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit_no_training
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.75]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_native_batch_norm_legit_no_training","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::_native_multi_head_attention: meta accepts a call that eager rejects, given an invalid ''mask'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:mask.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_native_multi_head_attention
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4],"size":48},{"values":[1,2,3,4,5,6,7,8,9,1,2,3]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]},{"values":[3,4,5,6]},{"dtype":"bool","values":[1,0,1,0,1,0]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"key","storage":1,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"value","storage":2,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_weight","storage":3,"sizes":[12,4],"strides":[4,1]},{"name":"qkv_bias","storage":4,"sizes":[12],"strides":[1]},{"name":"proj_weight","storage":5,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":6,"sizes":[4],"strides":[1]},{"name":"mask","storage":7,"sizes":[3,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_native_multi_head_attention","arguments":[{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"embed_dim","value":4},{"name":"num_head","value":2},{"name":"qkv_weight","value":{"tensor":3}},{"name":"qkv_bias","value":{"tensor":4}},{"name":"proj_weight","value":{"tensor":5}},{"name":"proj_bias","value":{"tensor":6}},{"name":"mask","value":{"tensor":7}},{"name":"mask_type","value":1,"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_native_multi_head_attention: meta accepts a call that eager rejects, given an invalid ''qkv_bias'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:qkv_bias.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_native_multi_head_attention
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4],"size":48},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]},{"values":[3,4,5,6]},{"values":[4]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"key","storage":1,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"value","storage":2,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_weight","storage":3,"sizes":[12,4],"strides":[4,1]},{"name":"proj_weight","storage":4,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":5,"sizes":[4],"strides":[1]},{"name":"qkv_bias","storage":6,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_native_multi_head_attention","arguments":[{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"embed_dim","value":4},{"name":"num_head","value":2},{"name":"qkv_weight","value":{"tensor":3}},{"name":"qkv_bias","value":{"tensor":6}},{"name":"proj_weight","value":{"tensor":4}},{"name":"proj_bias","value":{"tensor":5}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_native_multi_head_attention: meta accepts a call that eager rejects, given an invalid ''qkv_bias'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:qkv_bias.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_native_multi_head_attention.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4],"size":48},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]},{"values":[3,4,5,6]},{"values":[4,5,6,7,8,9,10,11,12,4,5,6,7]},{"values":[77],"size":16},{"values":[77,77,77,77,77,77,77,77]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"key","storage":1,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"value","storage":2,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_weight","storage":3,"sizes":[12,4],"strides":[4,1]},{"name":"proj_weight","storage":4,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":5,"sizes":[4],"strides":[1]},{"name":"qkv_bias","storage":6,"sizes":[13],"strides":[1]},{"name":"out0","storage":7,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"out1","storage":8,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_native_multi_head_attention.out","arguments":[{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"embed_dim","value":4},{"name":"num_head","value":2},{"name":"qkv_weight","value":{"tensor":3}},{"name":"qkv_bias","value":{"tensor":6}},{"name":"proj_weight","value":{"tensor":4}},{"name":"proj_bias","value":{"tensor":5}},{"name":"out0","value":{"tensor":7},"access":"out","keyword":true},{"name":"out1","value":{"tensor":8},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_native_multi_head_attention: meta accepts a call that eager rejects, given an invalid ''qkv_weight'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:qkv_weight.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_native_multi_head_attention
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[1,2,3,4,5,6,7,8,9,1,2,3]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6]},{"values":[3,4,5,6]},{"values":[-0.2,0,0.2,0.4]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"key","storage":1,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"value","storage":2,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_bias","storage":3,"sizes":[12],"strides":[1]},{"name":"proj_weight","storage":4,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":5,"sizes":[4],"strides":[1]},{"name":"qkv_weight","storage":6,"sizes":[4],"strides":[1]}]}],"calls":[{"op":"aten::_native_multi_head_attention","arguments":[{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"embed_dim","value":4},{"name":"num_head","value":2},{"name":"qkv_weight","value":{"tensor":6}},{"name":"qkv_bias","value":{"tensor":3}},{"name":"proj_weight","value":{"tensor":4}},{"name":"proj_bias","value":{"tensor":5}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_pdist_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_pdist_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[3,4,5,6]},{"values":[1]},{"values":[2.828427]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_output","storage":1,"sizes":[],"strides":[]},{"name":"pdist","storage":2,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_pdist_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"p","value":{"float":2.0}},{"name":"pdist","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_scaled_dot_product_flash_attention_for_cpu: meta accepts a call that eager rejects, given an invalid ''query'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:query.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_scaled_dot_product_flash_attention_for_cpu
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11,12,4,5,6,7,8,9,10]},{"values":[1,2,3,4,5,6,7,8,9],"size":24}],"tensors":[{"name":"key","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"value","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"attn_mask","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"query","storage":3,"sizes":[3,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::_scaled_dot_product_flash_attention_for_cpu","arguments":[{"name":"query","value":{"tensor":3}},{"name":"key","value":{"tensor":0}},{"name":"value","value":{"tensor":1}},{"name":"attn_mask","value":{"tensor":2},"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_scaled_dot_product_flash_attention_for_cpu_backward: meta accepts a call that eager rejects, given an invalid ''attn_mask'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:attn_mask.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_scaled_dot_product_flash_attention_for_cpu_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11,12,4,5,6,7,8,9,10]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[5.9993753,6.9993753,5.9999976,6.9999976,10,11,10,11,12,4,11.998062,4.000553,8.999999,10,9,10]},{"values":[23.799303,41.35534,95.68124,124.5513,93.02438,35.820084,73.46803,99.50967]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"key","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"value","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"attn_mask","storage":3,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"grad_out","storage":4,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":5,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"logsumexp","storage":6,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_scaled_dot_product_flash_attention_for_cpu_backward","arguments":[{"name":"grad_out","value":{"tensor":4}},{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"out","value":{"tensor":5}},{"name":"logsumexp","value":{"tensor":6}},{"name":"dropout_p","value":{"float":0.0}},{"name":"is_causal","value":false},{"name":"attn_mask","value":{"tensor":3},"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_scaled_dot_product_flash_attention_for_cpu_backward: meta accepts a call that eager rejects, given an invalid ''attn_mask'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:attn_mask.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_scaled_dot_product_flash_attention_for_cpu_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11,12,4,5,6,7,8,9,10]},{"values":[4,5,6,7,8,9]},{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[5.9993753,6.9993753,5.9999976,6.9999976,10,11,10,11,12,4,11.998062,4.000553,8.999999,10,9,10]},{"values":[23.799303,41.35534,91.68124,120.5513,85.02438,36.820084,70.46803,96.50967]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"key","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"value","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"attn_mask","storage":3,"sizes":[3,2],"strides":[2,1]},{"name":"grad_out","storage":4,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":5,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"logsumexp","storage":6,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_scaled_dot_product_flash_attention_for_cpu_backward","arguments":[{"name":"grad_out","value":{"tensor":4}},{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"out","value":{"tensor":5}},{"name":"logsumexp","value":{"tensor":6}},{"name":"dropout_p","value":{"float":0.0}},{"name":"is_causal","value":false},{"name":"attn_mask","value":{"tensor":3},"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_scaled_dot_product_flash_attention_for_cpu_backward: meta accepts a call that eager rejects, given an invalid ''out'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:out.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_scaled_dot_product_flash_attention_for_cpu_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[3,4,5,6,7,8,9,10,11,3,4,5,6,7,8,9]},{"values":[4,5,6,7,8,9,10,11,12,4,5,6,7,8,9,10]},{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"dtype":"float16","values":[6,7,6,7,10,11,10,11,12,4,12,4,9,10,9,10]},{"values":[19.799839,35.355343,87.68124,114.5513,82.02438,31.819906,66.46803,90.50967]}],"tensors":[{"name":"query","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"key","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"value","storage":2,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grad_out","storage":3,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":4,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"logsumexp","storage":5,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_scaled_dot_product_flash_attention_for_cpu_backward","arguments":[{"name":"grad_out","value":{"tensor":3}},{"name":"query","value":{"tensor":0}},{"name":"key","value":{"tensor":1}},{"name":"value","value":{"tensor":2}},{"name":"out","value":{"tensor":4}},{"name":"logsumexp","value":{"tensor":5}},{"name":"dropout_p","value":{"float":0.0}},{"name":"is_causal","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_segment_reduce_backward: meta accepts a call that eager rejects, given an invalid ''output'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_segment_reduce_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[3,4]},{"dtype":"int64","values":[1,1]},{"values":[1,2]},{"dtype":"float16","values":[3,4]},{"values":[77,77]}],"tensors":[{"name":"data","storage":0,"sizes":[2],"strides":[1]},{"name":"lengths","storage":1,"sizes":[2],"strides":[1]},{"name":"grad","storage":2,"sizes":[2],"strides":[1]},{"name":"output","storage":3,"sizes":[2],"strides":[1]},{"name":"out","storage":4,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_segment_reduce_backward.out","arguments":[{"name":"grad","value":{"tensor":2}},{"name":"output","value":{"tensor":3}},{"name":"data","value":{"tensor":0}},{"name":"reduce","value":"sum"},{"name":"lengths","value":{"tensor":1},"keyword":true},{"name":"out","value":{"tensor":4},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_softmax_backward_data: meta accepts a call that eager rejects, given an invalid ''grad_output'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_softmax_backward_data
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[-1.4,-1.1]},{"values":[3]}],"tensors":[{"name":"output","storage":0,"sizes":[2],"strides":[1]},{"name":"grad_output","storage":1,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_softmax_backward_data","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"output","value":{"tensor":0}},{"name":"dim","value":0},{"name":"input_dtype","value":{"dtype":"float32"}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_transformer_encoder_layer_fwd: meta accepts a call that eager rejects, given an invalid ''num_heads'' (equals)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:num_heads.equals]
  torch: '>=2.14.1'
  ops:
  - aten::_transformer_encoder_layer_fwd
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8],"size":48},{"values":[3,4,5,6,7,8,9,10,11,3,4,5]},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8]},{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[4,5,6,7]},{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4]}],"tensors":[{"name":"src","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_weight","storage":1,"sizes":[12,4],"strides":[4,1]},{"name":"qkv_bias","storage":2,"sizes":[12],"strides":[1]},{"name":"proj_weight","storage":3,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":4,"sizes":[4],"strides":[1]},{"name":"norm_weight_1","storage":5,"sizes":[4],"strides":[1]},{"name":"norm_bias_1","storage":6,"sizes":[4],"strides":[1]},{"name":"norm_weight_2","storage":7,"sizes":[4],"strides":[1]},{"name":"norm_bias_2","storage":8,"sizes":[4],"strides":[1]},{"name":"ffn_weight_1","storage":9,"sizes":[2,4],"strides":[4,1]},{"name":"ffn_bias_1","storage":10,"sizes":[2],"strides":[1]},{"name":"ffn_weight_2","storage":11,"sizes":[4,2],"strides":[2,1]},{"name":"ffn_bias_2","storage":12,"sizes":[4],"strides":[1]}]}],"calls":[{"op":"aten::_transformer_encoder_layer_fwd","arguments":[{"name":"src","value":{"tensor":0}},{"name":"embed_dim","value":4},{"name":"num_heads","value":3},{"name":"qkv_weight","value":{"tensor":1}},{"name":"qkv_bias","value":{"tensor":2}},{"name":"proj_weight","value":{"tensor":3}},{"name":"proj_bias","value":{"tensor":4}},{"name":"use_gelu","value":false},{"name":"norm_first","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"norm_weight_1","value":{"tensor":5}},{"name":"norm_bias_1","value":{"tensor":6}},{"name":"norm_weight_2","value":{"tensor":7}},{"name":"norm_bias_2","value":{"tensor":8}},{"name":"ffn_weight_1","value":{"tensor":9}},{"name":"ffn_bias_1","value":{"tensor":10}},{"name":"ffn_weight_2","value":{"tensor":11}},{"name":"ffn_bias_2","value":{"tensor":12}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_transformer_encoder_layer_fwd: meta accepts a call that eager rejects, given an invalid ''qkv_bias'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:qkv_bias.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_transformer_encoder_layer_fwd
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8],"size":48},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8]},{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[4,5,6,7]},{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4]},{"values":[2]}],"tensors":[{"name":"src","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_weight","storage":1,"sizes":[12,4],"strides":[4,1]},{"name":"proj_weight","storage":2,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":3,"sizes":[4],"strides":[1]},{"name":"norm_weight_1","storage":4,"sizes":[4],"strides":[1]},{"name":"norm_bias_1","storage":5,"sizes":[4],"strides":[1]},{"name":"norm_weight_2","storage":6,"sizes":[4],"strides":[1]},{"name":"norm_bias_2","storage":7,"sizes":[4],"strides":[1]},{"name":"ffn_weight_1","storage":8,"sizes":[2,4],"strides":[4,1]},{"name":"ffn_bias_1","storage":9,"sizes":[2],"strides":[1]},{"name":"ffn_weight_2","storage":10,"sizes":[4,2],"strides":[2,1]},{"name":"ffn_bias_2","storage":11,"sizes":[4],"strides":[1]},{"name":"qkv_bias","storage":12,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_transformer_encoder_layer_fwd","arguments":[{"name":"src","value":{"tensor":0}},{"name":"embed_dim","value":4},{"name":"num_heads","value":2},{"name":"qkv_weight","value":{"tensor":1}},{"name":"qkv_bias","value":{"tensor":12}},{"name":"proj_weight","value":{"tensor":2}},{"name":"proj_bias","value":{"tensor":3}},{"name":"use_gelu","value":false},{"name":"norm_first","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"norm_weight_1","value":{"tensor":4}},{"name":"norm_bias_1","value":{"tensor":5}},{"name":"norm_weight_2","value":{"tensor":6}},{"name":"norm_bias_2","value":{"tensor":7}},{"name":"ffn_weight_1","value":{"tensor":8}},{"name":"ffn_bias_1","value":{"tensor":9}},{"name":"ffn_weight_2","value":{"tensor":10}},{"name":"ffn_bias_2","value":{"tensor":11}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_transformer_encoder_layer_fwd: meta accepts a call that eager rejects, given an invalid ''qkv_bias'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:qkv_bias.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_transformer_encoder_layer_fwd.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8],"size":48},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8]},{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[4,5,6,7]},{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5]},{"values":[77],"size":16}],"tensors":[{"name":"src","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"qkv_weight","storage":1,"sizes":[12,4],"strides":[4,1]},{"name":"proj_weight","storage":2,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":3,"sizes":[4],"strides":[1]},{"name":"norm_weight_1","storage":4,"sizes":[4],"strides":[1]},{"name":"norm_bias_1","storage":5,"sizes":[4],"strides":[1]},{"name":"norm_weight_2","storage":6,"sizes":[4],"strides":[1]},{"name":"norm_bias_2","storage":7,"sizes":[4],"strides":[1]},{"name":"ffn_weight_1","storage":8,"sizes":[2,4],"strides":[4,1]},{"name":"ffn_bias_1","storage":9,"sizes":[2],"strides":[1]},{"name":"ffn_weight_2","storage":10,"sizes":[4,2],"strides":[2,1]},{"name":"ffn_bias_2","storage":11,"sizes":[4],"strides":[1]},{"name":"qkv_bias","storage":12,"sizes":[13],"strides":[1]},{"name":"out","storage":13,"sizes":[2,2,4],"strides":[8,4,1]}]}],"calls":[{"op":"aten::_transformer_encoder_layer_fwd.out","arguments":[{"name":"src","value":{"tensor":0}},{"name":"embed_dim","value":4},{"name":"num_heads","value":2},{"name":"qkv_weight","value":{"tensor":1}},{"name":"qkv_bias","value":{"tensor":12}},{"name":"proj_weight","value":{"tensor":2}},{"name":"proj_bias","value":{"tensor":3}},{"name":"use_gelu","value":false},{"name":"norm_first","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"norm_weight_1","value":{"tensor":4}},{"name":"norm_bias_1","value":{"tensor":5}},{"name":"norm_weight_2","value":{"tensor":6}},{"name":"norm_bias_2","value":{"tensor":7}},{"name":"ffn_weight_1","value":{"tensor":8}},{"name":"ffn_bias_1","value":{"tensor":9}},{"name":"ffn_weight_2","value":{"tensor":10}},{"name":"ffn_bias_2","value":{"tensor":11}},{"name":"out","value":{"tensor":13},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_transformer_encoder_layer_fwd: meta accepts a call that eager rejects, given an invalid ''src'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:src.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_transformer_encoder_layer_fwd
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8],"size":48},{"values":[3,4,5,6,7,8,9,10,11,3,4,5]},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8]},{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4,5,6]},{"values":[4,5,6,7]},{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4]},{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4]},{"values":[2,3,4,5,6,7,8,9]}],"tensors":[{"name":"qkv_weight","storage":0,"sizes":[12,4],"strides":[4,1]},{"name":"qkv_bias","storage":1,"sizes":[12],"strides":[1]},{"name":"proj_weight","storage":2,"sizes":[4,4],"strides":[4,1]},{"name":"proj_bias","storage":3,"sizes":[4],"strides":[1]},{"name":"norm_weight_1","storage":4,"sizes":[4],"strides":[1]},{"name":"norm_bias_1","storage":5,"sizes":[4],"strides":[1]},{"name":"norm_weight_2","storage":6,"sizes":[4],"strides":[1]},{"name":"norm_bias_2","storage":7,"sizes":[4],"strides":[1]},{"name":"ffn_weight_1","storage":8,"sizes":[2,4],"strides":[4,1]},{"name":"ffn_bias_1","storage":9,"sizes":[2],"strides":[1]},{"name":"ffn_weight_2","storage":10,"sizes":[4,2],"strides":[2,1]},{"name":"ffn_bias_2","storage":11,"sizes":[4],"strides":[1]},{"name":"src","storage":12,"sizes":[2,4],"strides":[4,1]}]}],"calls":[{"op":"aten::_transformer_encoder_layer_fwd","arguments":[{"name":"src","value":{"tensor":12}},{"name":"embed_dim","value":4},{"name":"num_heads","value":2},{"name":"qkv_weight","value":{"tensor":0}},{"name":"qkv_bias","value":{"tensor":1}},{"name":"proj_weight","value":{"tensor":2}},{"name":"proj_bias","value":{"tensor":3}},{"name":"use_gelu","value":false},{"name":"norm_first","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"norm_weight_1","value":{"tensor":4}},{"name":"norm_bias_1","value":{"tensor":5}},{"name":"norm_weight_2","value":{"tensor":6}},{"name":"norm_bias_2","value":{"tensor":7}},{"name":"ffn_weight_1","value":{"tensor":8}},{"name":"ffn_bias_1","value":{"tensor":9}},{"name":"ffn_weight_2","value":{"tensor":10}},{"name":"ffn_bias_2","value":{"tensor":11}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_unsafe_index_put: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_unsafe_index_put
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,1]},{"values":[3,4]},{"values":[4]}],"tensors":[{"name":"indices0","storage":0,"sizes":[2],"strides":[1]},{"name":"values","storage":1,"sizes":[2],"strides":[1]},{"name":"self","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_unsafe_index_put","arguments":[{"name":"self","value":{"tensor":2}},{"name":"indices","value":[{"tensor":0}]},{"name":"values","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::_unsafe_index_put: meta accepts a call that eager rejects, given an invalid ''values'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:values.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_unsafe_index_put
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[4,5,6,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"indices0","storage":1,"sizes":[2],"strides":[1]},{"name":"values","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_unsafe_index_put","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":[{"tensor":1}]},{"name":"values","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::_unsafe_index_put: meta accepts a call that eager rejects, given an invalid ''values'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:values.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_unsafe_index_put
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[4,5,6]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"indices0","storage":1,"sizes":[2],"strides":[1]},{"name":"values","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::_unsafe_index_put","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":[{"tensor":1}]},{"name":"values","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::_unsafe_masked_index_put_accumulate: meta accepts a call that eager rejects, given an invalid ''values'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:values.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_unsafe_masked_index_put_accumulate
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"bool","values":[1,0]},{"dtype":"int64","values":[0,1]},{"values":[1,2,3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"mask","storage":1,"sizes":[2],"strides":[1]},{"name":"indices0","storage":2,"sizes":[2],"strides":[1]},{"name":"values","storage":3,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_unsafe_masked_index_put_accumulate","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}},{"name":"indices","value":[{"tensor":2}]},{"name":"values","value":{"tensor":3}}]}],"rules":{"invalid":true}}'

- reason: 'aten::_upsample_nearest_exact1d: meta accepts a call that eager rejects, given an invalid ''output_size'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_size.min]
  torch: '>=2.14.1'
  ops:
  - aten::_upsample_nearest_exact1d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"out","storage":1,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_upsample_nearest_exact1d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[0]},{"name":"scales","value":{"float":2.0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_weight_norm: meta accepts a call that eager rejects, given an invalid ''v'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:v.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_weight_norm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[3]}],"tensors":[{"name":"g","storage":0,"sizes":[2],"strides":[1]},{"name":"v","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_weight_norm","arguments":[{"name":"v","value":{"tensor":1}},{"name":"g","value":{"tensor":0}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_weight_norm_interface: meta accepts a call that eager rejects, given an invalid ''v'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:v.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_weight_norm_interface
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[3]}],"tensors":[{"name":"g","storage":0,"sizes":[2],"strides":[1]},{"name":"v","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_weight_norm_interface","arguments":[{"name":"v","value":{"tensor":1}},{"name":"g","value":{"tensor":0}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::adaptive_max_pool2d_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.shape]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool2d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[1,2,3,4,5,6,7,8]},{"dtype":"int64","values":[3,3,0,3]},{"values":[77],"size":16}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,2],"strides":[4,2,2,1]},{"name":"indices","storage":2,"sizes":[2,2,1,1],"strides":[2,1,1,1]},{"name":"grad_input","storage":3,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::adaptive_max_pool2d_backward.grad_input","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}},{"name":"grad_input","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::adaptive_max_pool2d_backward: meta accepts a call that eager rejects, given an invalid ''indices'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.shape]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool2d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[1,2,3,4]},{"dtype":"int64","values":[3,3,0,3,3,3,0,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1],"strides":[2,1,1,1]},{"name":"indices","storage":2,"sizes":[2,2,1,2],"strides":[4,2,2,1]}]}],"calls":[{"op":"aten::adaptive_max_pool2d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::adaptive_max_pool2d_backward: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool2d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[4,5,6,7,8,9,10,11]},{"values":[1,2,3,4]},{"dtype":"int64","values":[3,3,0,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1],"strides":[2,1,1,1]},{"name":"indices","storage":2,"sizes":[2,2,1,1],"strides":[2,1,1,1]}]}],"calls":[{"op":"aten::adaptive_max_pool2d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::adaptive_max_pool3d_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.shape]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool3d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[1,2,3,4,5,6,7,8]},{"dtype":"int64","values":[7,0,1,2]},{"values":[77],"size":32}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1,2],"strides":[4,2,2,2,1]},{"name":"indices","storage":2,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]},{"name":"grad_input","storage":3,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]}]}],"calls":[{"op":"aten::adaptive_max_pool3d_backward.grad_input","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}},{"name":"grad_input","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::adaptive_max_pool3d_backward: meta accepts a call that eager rejects, given an invalid ''indices'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.shape]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool3d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10],"size":32},{"values":[1,2,3,4]},{"dtype":"int64","values":[7,0,1,2,7,0,1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]},{"name":"indices","storage":2,"sizes":[2,2,1,1,2],"strides":[4,2,2,2,1]}]}],"calls":[{"op":"aten::adaptive_max_pool3d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::adaptive_max_pool3d_backward: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::adaptive_max_pool3d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[4,5,6,7,8,9,10,11,12,4,5,6,7,8,9,10]},{"values":[1,2,3,4]},{"dtype":"int64","values":[7,0,1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]},{"name":"indices","storage":2,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::adaptive_max_pool3d_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::addmm: meta accepts a call that eager rejects, given an invalid ''mat1'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:mat1.shape]
  torch: '>=2.14.1'
  ops:
  - aten::addmm_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4,5,6]},{"values":[4,5]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"mat2","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"mat1","storage":2,"sizes":[1,2],"strides":[2,1]}]}],"calls":[{"op":"aten::addmm_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"mat1","value":{"tensor":2}},{"name":"mat2","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::addmv: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::addmv_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5]},{"values":[3,4]},{"values":[4,5,6,7]}],"tensors":[{"name":"mat","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"vec","storage":1,"sizes":[2],"strides":[1]},{"name":"self","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::addmv_","arguments":[{"name":"self","value":{"tensor":2},"access":"write"},{"name":"mat","value":{"tensor":0}},{"name":"vec","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::addr: meta accepts a call that eager rejects, given an invalid ''vec1'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:vec1.shape]
  torch: '>=2.14.1'
  ops:
  - aten::addr_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"values":[4,5]}],"tensors":[{"name":"self","storage":0,"sizes":[1,2],"strides":[2,1]},{"name":"vec2","storage":1,"sizes":[2],"strides":[1]},{"name":"vec1","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::addr_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"vec1","value":{"tensor":2}},{"name":"vec2","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::affine_grid_generator: meta accepts a call that eager rejects, given an invalid ''size'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:size.min]
  torch: '>=2.14.1'
  ops:
  - aten::affine_grid_generator
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3]}],"tensors":[{"name":"theta","storage":0,"sizes":[2,2,3],"strides":[6,3,1]}]}],"calls":[{"op":"aten::affine_grid_generator","arguments":[{"name":"theta","value":{"tensor":0}},{"name":"size","value":[-1,2,2,2]},{"name":"align_corners","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::as_strided_scatter: meta accepts a call that eager rejects, given an invalid ''storage_offset'' (max)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:storage_offset.max]
  torch: '>=2.14.1'
  ops:
  - aten::as_strided_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"src","storage":1,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::as_strided_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}},{"name":"size","value":[1]},{"name":"stride","value":[1]},{"name":"storage_offset","value":2}]}],"rules":{"invalid":true,"addresses_storage":true}}'

- reason: 'aten::bernoulli: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::bernoulli.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[0.2,0.3]},{"values":[3,4,5]}],"tensors":[{"name":"p","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::bernoulli.Tensor","arguments":[{"name":"self","value":{"tensor":1}},{"name":"p","value":{"tensor":0}}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'aten::binary_cross_entropy: meta accepts a call that eager rejects, given an invalid ''weight'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:weight.rank]
  torch: '>=2.14.1'
  ops:
  - aten::binary_cross_entropy
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[0.1,0.2]},{"values":[0.2,0.3]},{"values":[4,5,6,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]},{"name":"weight","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::binary_cross_entropy","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::binary_cross_entropy_with_logits: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::binary_cross_entropy_with_logits
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[0.2,0.3]},{"values":[3,4]},{"values":[4]}],"tensors":[{"name":"target","storage":0,"sizes":[2],"strides":[1]},{"name":"pos_weight","storage":1,"sizes":[2],"strides":[1]},{"name":"self","storage":2,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::binary_cross_entropy_with_logits","arguments":[{"name":"self","value":{"tensor":2}},{"name":"target","value":{"tensor":0}},{"name":"pos_weight","value":{"tensor":1},"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::conv2d: meta accepts a call that eager rejects, given an invalid ''bias'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:bias.rank]
  torch: '>=2.14.1'
  ops:
  - aten::conv2d.padding
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5]},{"values":[4]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1,1],"strides":[2,1,1,1]},{"name":"bias","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::conv2d.padding","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::conv3d: meta accepts a call that eager rejects, given an invalid ''bias'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:bias.shape]
  torch: '>=2.14.1'
  ops:
  - aten::conv3d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[2,3,4,5]},{"values":[4,5,6]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]},{"name":"bias","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::conv3d","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::conv3d: meta accepts a call that eager rejects, given an invalid ''dilation'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dilation.min]
  torch: '>=2.14.1'
  ops:
  - aten::conv3d.padding
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[2,3,4,5]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::conv3d.padding","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"dilation","value":[0,1,1],"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::conv_transpose1d: meta accepts a call that eager rejects, given an invalid ''padding'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:padding.min]
  torch: '>=2.14.1'
  ops:
  - aten::conv_transpose1d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]}]}],"calls":[{"op":"aten::conv_transpose1d","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"padding","value":[-1],"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::conv_transpose2d: meta accepts a call that eager rejects, given an invalid ''dilation'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dilation.min]
  torch: '>=2.14.1'
  ops:
  - aten::conv_transpose2d.input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1,1],"strides":[2,1,1,1]}]}],"calls":[{"op":"aten::conv_transpose2d.input","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"dilation","value":[-1,1],"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::conv_transpose3d: meta accepts a call that eager rejects, given an invalid ''output_padding'' (max)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_padding.max]
  torch: '>=2.14.1'
  ops:
  - aten::conv_transpose3d.input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[2,3,4,5]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2,2],"strides":[16,8,4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::conv_transpose3d.input","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"output_padding","value":[1,0,0],"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::convolution: meta accepts a call that eager rejects, given an invalid ''dilation'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dilation.min]
  torch: '>=2.14.1'
  ops:
  - aten::convolution.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5]},{"values":[77],"size":16}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":1,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"out","storage":2,"sizes":[2,2,4],"strides":[8,4,1]}]}],"calls":[{"op":"aten::convolution.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":null},{"name":"stride","value":[1]},{"name":"padding","value":[1]},{"name":"dilation","value":[0]},{"name":"transposed","value":false},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::convolution_backward: meta accepts a call that eager rejects, given an invalid ''dilation'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dilation.min]
  torch: '>=2.14.1'
  ops:
  - aten::convolution_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4,5,6]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"input","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":2,"sizes":[2,2,1],"strides":[2,1,1]}]}],"calls":[{"op":"aten::convolution_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"bias_sizes","value":null},{"name":"stride","value":[1]},{"name":"padding","value":[1]},{"name":"dilation","value":[-1]},{"name":"transposed","value":false},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::convolution_backward: meta accepts a call that eager rejects, given an invalid ''output_padding'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_padding.length]
  torch: '>=2.14.1'
  ops:
  - aten::convolution_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4,5,6]},{"values":[77,77,77,77,77,77,77,77]},{"values":[77,77,77,77]},{"values":[77,77]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"input","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":2,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"out0","storage":3,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"out1","storage":4,"sizes":[2,2,1],"strides":[2,1,1]},{"name":"out2","storage":5,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::convolution_backward.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"bias_sizes","value":[2]},{"name":"stride","value":[1]},{"name":"padding","value":[1]},{"name":"dilation","value":[1]},{"name":"transposed","value":false},{"name":"output_padding","value":[0,0]},{"name":"groups","value":1},{"name":"output_mask","value":[true,true,true]},{"name":"out0","value":{"tensor":3},"access":"out","keyword":true},{"name":"out1","value":{"tensor":4},"access":"out","keyword":true},{"name":"out2","value":{"tensor":5},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::convolution_backward: meta accepts a call that eager rejects, given an invalid ''stride'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:stride.min]
  torch: '>=2.14.1'
  ops:
  - aten::convolution_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4,5,6]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,4],"strides":[8,4,1]},{"name":"input","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":2,"sizes":[2,2,1],"strides":[2,1,1]}]}],"calls":[{"op":"aten::convolution_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"bias_sizes","value":null},{"name":"stride","value":[0]},{"name":"padding","value":[1]},{"name":"dilation","value":[1]},{"name":"transposed","value":false},{"name":"output_padding","value":[0]},{"name":"groups","value":1},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::diagonal_backward: meta accepts a call that eager rejects, given an invalid ''dim1'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim1.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::diagonal_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::diagonal_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2,2]},{"name":"offset","value":1},{"name":"dim1","value":2},{"name":"dim2","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::diagonal_backward: meta accepts a call that eager rejects, given an invalid ''dim2'' (equals)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim2.equals]
  torch: '>=2.14.1'
  ops:
  - aten::diagonal_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::diagonal_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2,3,2]},{"name":"offset","value":1},{"name":"dim1","value":0},{"name":"dim2","value":2}]}],"rules":{"invalid":true}}'

- reason: 'aten::diagonal_scatter: meta accepts a call that eager rejects, given an invalid ''dim1'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim1.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::diagonal_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"src","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::diagonal_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}},{"name":"dim1","value":2,"keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::diagonal_scatter: meta accepts a call that eager rejects, given an invalid ''src'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:src.rank]
  torch: '>=2.14.1'
  ops:
  - aten::diagonal_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"src","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::diagonal_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::diagonal_scatter: meta accepts a call that eager rejects, given an invalid ''src'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:src.shape]
  torch: '>=2.14.1'
  ops:
  - aten::diagonal_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4,5]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"src","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::diagonal_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::embedding_backward: meta accepts a call that eager rejects, given an invalid ''indices'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.shape]
  torch: '>=2.14.1'
  ops:
  - aten::embedding_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[0,1,0]}],"tensors":[{"name":"grad","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::embedding_backward","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"num_weights","value":2},{"name":"padding_idx","value":1},{"name":"scale_grad_by_freq","value":false},{"name":"sparse","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::embedding_bag: meta accepts a call that eager rejects, given an invalid ''offsets'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:offsets.rank]
  torch: '>=2.14.1'
  ops:
  - aten::embedding_bag.padding_idx
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[0,1,0,1]},{"values":[4,5,6,7]},{"dtype":"int64","values":[0,0,0,0]}],"tensors":[{"name":"weight","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[4],"strides":[1]},{"name":"per_sample_weights","storage":2,"sizes":[4],"strides":[1]},{"name":"offsets","storage":3,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::embedding_bag.padding_idx","arguments":[{"name":"weight","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"offsets","value":{"tensor":3}},{"name":"scale_grad_by_freq","value":false},{"name":"mode","value":0},{"name":"sparse","value":false},{"name":"per_sample_weights","value":{"tensor":2}},{"name":"include_last_offset","value":false},{"name":"padding_idx","value":null}]}],"rules":{"results":["exact","ignore","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'aten::embedding_dense_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.rank]
  torch: '>=2.14.1'
  ops:
  - aten::embedding_dense_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,1]},{"values":[3,4,5,6,7,8,9,10]}],"tensors":[{"name":"indices","storage":0,"sizes":[2],"strides":[1]},{"name":"grad_output","storage":1,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::embedding_dense_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"indices","value":{"tensor":0}},{"name":"num_weights","value":2},{"name":"padding_idx","value":1},{"name":"scale_grad_by_freq","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::embedding_dense_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.shape]
  torch: '>=2.14.1'
  ops:
  - aten::embedding_dense_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,1]},{"values":[3,4,5,6,7,8]}],"tensors":[{"name":"indices","storage":0,"sizes":[2],"strides":[1]},{"name":"grad_output","storage":1,"sizes":[3,2],"strides":[2,1]}]}],"calls":[{"op":"aten::embedding_dense_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"indices","value":{"tensor":0}},{"name":"num_weights","value":2},{"name":"padding_idx","value":1},{"name":"scale_grad_by_freq","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::embedding_dense_backward: meta accepts a call that eager rejects, given an invalid ''indices'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.shape]
  torch: '>=2.14.1'
  ops:
  - aten::embedding_dense_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int64","values":[0,1,0]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::embedding_dense_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"num_weights","value":2},{"name":"padding_idx","value":1},{"name":"scale_grad_by_freq","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::embedding_renorm: meta accepts a call that eager rejects, given an invalid ''indices'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::embedding_renorm.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[0.3,0.4]},{"values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::embedding_renorm.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":{"tensor":1}},{"name":"max_norm","value":{"float":2.0}},{"name":"norm_type","value":{"float":2.0}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::embedding_renorm: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::embedding_renorm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,1]},{"values":[3,4]}],"tensors":[{"name":"indices","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::embedding_renorm","arguments":[{"name":"self","value":{"tensor":1}},{"name":"indices","value":{"tensor":0}},{"name":"max_norm","value":{"float":2.0}},{"name":"norm_type","value":{"float":2.0}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::fractional_max_pool3d: meta accepts a call that eager rejects, given an invalid ''random_samples'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:random_samples.shape]
  torch: '>=2.14.1'
  ops:
  - aten::fractional_max_pool3d.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":108},{"values":[0.3,0.4,0.5,0.6,0.7,0.8]},{"values":[77,77,77,77]},{"dtype":"int64","values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,3,3,3],"strides":[54,27,9,3,1]},{"name":"random_samples","storage":1,"sizes":[1,2,3],"strides":[6,3,1]},{"name":"output","storage":2,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]},{"name":"indices","storage":3,"sizes":[2,2,1,1,1],"strides":[2,1,1,1,1]}]}],"calls":[{"op":"aten::fractional_max_pool3d.output","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1,1]},{"name":"output_size","value":[1,1,1]},{"name":"random_samples","value":{"tensor":1}},{"name":"output","value":{"tensor":2},"access":"out","keyword":true},{"name":"indices","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"results":["exact","unless_tied"],"invalid":true,"sums":true}}'

- reason: 'aten::frobenius_norm: meta accepts a call that eager rejects, given an invalid ''dim'' (distinct)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.distinct]
  torch: '>=2.14.1'
  ops:
  - aten::frobenius_norm.dim
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]}],"tensors":[{"name":"self","storage":0,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::frobenius_norm.dim","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0,0]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::grid_sampler_2d_backward: meta accepts a call that eager rejects, given an invalid ''grid'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grid.shape]
  torch: '>=2.14.1'
  ops:
  - aten::grid_sampler_2d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4],"size":24}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"input","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grid","storage":2,"sizes":[3,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::grid_sampler_2d_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":1}},{"name":"grid","value":{"tensor":2}},{"name":"interpolation_mode","value":1},{"name":"padding_mode","value":0},{"name":"align_corners","value":false},{"name":"output_mask","value":[false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::grid_sampler_2d_backward: meta accepts a call that eager rejects, given an invalid ''input'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:input.rank]
  torch: '>=2.14.1'
  ops:
  - aten::grid_sampler_2d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8]},{"values":[4,5,6,7,8,9,10,11]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grid","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"input","storage":2,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::grid_sampler_2d_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":2}},{"name":"grid","value":{"tensor":1}},{"name":"interpolation_mode","value":1},{"name":"padding_mode","value":0},{"name":"align_corners","value":false},{"name":"output_mask","value":[false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::grid_sampler_2d_backward: meta accepts a call that eager rejects, given an invalid ''input'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:input.shape]
  torch: '>=2.14.1'
  ops:
  - aten::grid_sampler_2d_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"values":[-0.4,-0.2,0,0.2,0.4,0.6,0.8,-0.8,-0.6,-0.4,-0.2,0,0.2,0.4,0.6,0.8]},{"values":[4,5,6,7,8,9,10,11,12],"size":24},{"values":[77],"size":24},{"values":[77],"size":16}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grid","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"input","storage":2,"sizes":[3,2,2,2],"strides":[8,4,2,1]},{"name":"out0","storage":3,"sizes":[3,2,2,2],"strides":[8,4,2,1]},{"name":"out1","storage":4,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::grid_sampler_2d_backward.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input","value":{"tensor":2}},{"name":"grid","value":{"tensor":1}},{"name":"interpolation_mode","value":1},{"name":"padding_mode","value":0},{"name":"align_corners","value":false},{"name":"output_mask","value":[true,false]},{"name":"out0","value":{"tensor":3},"access":"out","keyword":true},{"name":"out1","value":{"tensor":4},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::index_copy: meta accepts a call that eager rejects, given an invalid ''index'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::index_copy.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"values":[0.33333334,0.6666667]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]},{"name":"index","storage":2,"sizes":[2],"strides":[1]},{"name":"out","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::index_copy.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"index","value":{"tensor":2}},{"name":"source","value":{"tensor":1}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_put: meta accepts a call that eager rejects, given an invalid ''indices'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.length]
  torch: '>=2.14.1'
  ops:
  - aten::index_put_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"bool","values":[0,1,0,1]},{"values":[3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"indices0","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"values","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::index_put_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"indices","value":[{"tensor":1},{"tensor":1}]},{"name":"values","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_put: meta accepts a call that eager rejects, given an invalid ''indices'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.rank]
  torch: '>=2.14.1'
  ops:
  - aten::index_put
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"dtype":"int64","values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"values","storage":1,"sizes":[2],"strides":[1]},{"name":"indices0","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::index_put","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":[{"tensor":2}]},{"name":"values","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_put: meta accepts a call that eager rejects, given an invalid ''indices'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.shape]
  torch: '>=2.14.1'
  ops:
  - aten::index_put.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"dtype":"int64","values":[0,1,-2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"values","storage":1,"sizes":[2],"strides":[1]},{"name":"indices0","storage":2,"sizes":[3],"strides":[1]},{"name":"out","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::index_put.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":[{"tensor":2}]},{"name":"values","value":{"tensor":1}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_put: meta accepts a call that eager rejects, given an invalid ''values'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:values.rank]
  torch: '>=2.14.1'
  ops:
  - aten::index_put
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[4,5,6,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"indices0","storage":1,"sizes":[2],"strides":[1]},{"name":"values","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::index_put","arguments":[{"name":"self","value":{"tensor":0}},{"name":"indices","value":[{"tensor":1}]},{"name":"values","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_put: meta accepts a call that eager rejects, given an invalid ''values'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:values.shape]
  torch: '>=2.14.1'
  ops:
  - aten::index_put_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[4,5,6]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"indices0","storage":1,"sizes":[2],"strides":[1]},{"name":"values","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::index_put_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"indices","value":[{"tensor":1}]},{"name":"values","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_reduce: meta accepts a call that eager rejects, given an invalid ''index'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.rank]
  torch: '>=2.14.1'
  ops:
  - aten::index_reduce_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"dtype":"int64","values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]},{"name":"index","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::index_reduce_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"dim","value":0},{"name":"index","value":{"tensor":2}},{"name":"source","value":{"tensor":1}},{"name":"reduce","value":"prod"}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_reduce: meta accepts a call that eager rejects, given an invalid ''source'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:source.rank]
  torch: '>=2.14.1'
  ops:
  - aten::index_reduce_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[4,5,6,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"index","storage":1,"sizes":[2],"strides":[1]},{"name":"source","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::index_reduce_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"dim","value":0},{"name":"index","value":{"tensor":1}},{"name":"source","value":{"tensor":2}},{"name":"reduce","value":"prod"}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_select: meta accepts a call that eager rejects, given an invalid ''index'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.rank]
  torch: '>=2.14.1'
  ops:
  - aten::index_select
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1,0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"index","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::index_select","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":0},{"name":"index","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::index_select_backward: meta accepts a call that eager rejects, given an invalid ''self_sizes'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self_sizes.length]
  torch: '>=2.14.1'
  ops:
  - aten::index_select_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"dtype":"int64","values":[0,1]}],"tensors":[{"name":"grad","storage":0,"sizes":[2],"strides":[1]},{"name":"index","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::index_select_backward","arguments":[{"name":"grad","value":{"tensor":0}},{"name":"self_sizes","value":[2,2]},{"name":"dim","value":0},{"name":"index","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::lu_unpack: meta accepts a call that eager rejects, given an invalid ''LU_pivots'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:LU_pivots.shape]
  torch: '>=2.14.1'
  ops:
  - aten::lu_unpack
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"int32","values":[1,2,1]}],"tensors":[{"name":"LU_data","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"LU_pivots","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::lu_unpack","arguments":[{"name":"LU_data","value":{"tensor":0}},{"name":"LU_pivots","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::masked_scatter: meta accepts a call that eager rejects, given an invalid ''mask'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:mask.shape]
  torch: '>=2.14.1'
  ops:
  - aten::masked_scatter_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"dtype":"bool","values":[1,0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]},{"name":"mask","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::masked_scatter_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"mask","value":{"tensor":2}},{"name":"source","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::masked_scatter_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.shape]
  torch: '>=2.14.1'
  ops:
  - aten::masked_scatter_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"bool","values":[1,0]},{"values":[3,4,5]}],"tensors":[{"name":"mask","storage":0,"sizes":[2],"strides":[1]},{"name":"grad_output","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::masked_scatter_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"mask","value":{"tensor":0}},{"name":"sizes","value":[2]}]}],"rules":{"invalid":true}}'

- reason: 'aten::max_pool2d_with_indices_backward: meta accepts a call that eager rejects, given an invalid ''indices'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:indices.shape]
  torch: '>=2.14.1'
  ops:
  - aten::max_pool2d_with_indices_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"dtype":"int64","values":[0,1,2,3,0,1,2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grad_output","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"indices","storage":2,"sizes":[1,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::max_pool2d_with_indices_backward","arguments":[{"name":"grad_output","value":{"tensor":1}},{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,1]},{"name":"stride","value":[1,1]},{"name":"padding","value":[0,0]},{"name":"dilation","value":[1,1]},{"name":"ceil_mode","value":false},{"name":"indices","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::multinomial: meta accepts a call that eager rejects, given an invalid ''num_samples'' (max)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:num_samples.max]
  torch: '>=2.14.1'
  ops:
  - aten::multinomial
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[0.49,0.88]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::multinomial","arguments":[{"name":"self","value":{"tensor":0}},{"name":"num_samples","value":3}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'aten::native_batch_norm_backward: meta accepts a call that eager rejects, given an invalid ''running_var'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:running_var.rank]
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]},{"values":[2,3,4,5,6,7,8,9]},{"values":[3,4]},{"values":[4,5]},{"values":[0.63]},{"values":[]},{"values":[]},{"values":[77,77,77,77,77,77,77,77]},{"values":[77,77]},{"values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"grad_out","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":3,"sizes":[2],"strides":[1]},{"name":"running_var","storage":4,"sizes":[],"strides":[]},{"name":"save_mean","storage":5,"sizes":[0],"strides":[1]},{"name":"save_invstd","storage":6,"sizes":[0],"strides":[1]},{"name":"out0","storage":7,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"out1","storage":8,"sizes":[2],"strides":[1]},{"name":"out2","storage":9,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_batch_norm_backward.out","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":2}},{"name":"running_mean","value":{"tensor":3}},{"name":"running_var","value":{"tensor":4}},{"name":"save_mean","value":{"tensor":5}},{"name":"save_invstd","value":{"tensor":6}},{"name":"train","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[true,true,true]},{"name":"out0","value":{"tensor":7},"access":"out","keyword":true},{"name":"out1","value":{"tensor":8},"access":"out","keyword":true},{"name":"out2","value":{"tensor":9},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::native_dropout: meta accepts a call that eager rejects, given an invalid ''p'' (max)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:p.max]
  torch: '>=2.14.1'
  ops:
  - aten::native_dropout
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_dropout","arguments":[{"name":"input","value":{"tensor":0}},{"name":"p","value":{"float":1.5}},{"name":"train","value":null}]}],"rules":{"random":true,"invalid":true,"sums":true}}'

- reason: 'aten::native_layer_norm_backward: meta accepts a call that eager rejects, given an invalid ''input'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:input.rank]
  torch: '>=2.14.1'
  ops:
  - aten::native_layer_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[1,2]},{"values":[2,3]},{"values":[3]},{"values":[1.5]},{"values":[1.6903085]}],"tensors":[{"name":"grad_out","storage":0,"sizes":[2],"strides":[1]},{"name":"weight","storage":1,"sizes":[2],"strides":[1]},{"name":"bias","storage":2,"sizes":[2],"strides":[1]},{"name":"input","storage":3,"sizes":[],"strides":[]},{"name":"mean","storage":4,"sizes":[1],"strides":[1]},{"name":"rstd","storage":5,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::native_layer_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":0}},{"name":"input","value":{"tensor":3}},{"name":"normalized_shape","value":[2]},{"name":"mean","value":{"tensor":4}},{"name":"rstd","value":{"tensor":5}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::new_empty_strided: meta accepts a call that eager rejects, given an invalid ''stride'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:stride.min]
  torch: '>=2.14.1'
  ops:
  - aten::new_empty_strided
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::new_empty_strided","arguments":[{"name":"self","value":{"tensor":0}},{"name":"size","value":[2]},{"name":"stride","value":[-1]}]}],"rules":{"results":["metadata"],"invalid":true}}'

- reason: 'aten::nll_loss2d: meta accepts a call that eager rejects, given an invalid ''weight'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:weight.shape]
  torch: '>=2.14.1'
  ops:
  - aten::nll_loss2d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"dtype":"int64","values":[0,1,0,1,0,1,0,1]},{"values":[1.75]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"target","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":2,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::nll_loss2d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::nll_loss2d_backward: meta accepts a call that eager rejects, given an invalid ''total_weight'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:total_weight.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::nll_loss2d_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"dtype":"int64","values":[0,1,0,1,0,1,0,1]},{"values":[1]},{"dtype":"float16","values":[8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"target","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"grad_output","storage":2,"sizes":[],"strides":[]},{"name":"total_weight","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::nll_loss2d_backward","arguments":[{"name":"grad_output","value":{"tensor":2}},{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":null},{"name":"reduction","value":1},{"name":"ignore_index","value":-100},{"name":"total_weight","value":{"tensor":3}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::nll_loss2d_forward: meta accepts a call that eager rejects, given an invalid ''target'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:target.shape]
  torch: '>=2.14.1'
  ops:
  - aten::nll_loss2d_forward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"dtype":"int64","values":[0,1,0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"target","storage":1,"sizes":[1,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::nll_loss2d_forward","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":null},{"name":"reduction","value":1},{"name":"ignore_index","value":-100}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::nll_loss2d_forward: meta accepts a call that eager rejects, given an invalid ''weight'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:weight.shape]
  torch: '>=2.14.1'
  ops:
  - aten::nll_loss2d_forward.output
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]},{"dtype":"int64","values":[0,1,0,1,0,1,0,1]},{"values":[1.75]},{"values":[77]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"target","storage":1,"sizes":[2,2,2],"strides":[4,2,1]},{"name":"weight","storage":2,"sizes":[1],"strides":[1]},{"name":"output","storage":3,"sizes":[],"strides":[]},{"name":"total_weight","storage":4,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::nll_loss2d_forward.output","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"weight","value":{"tensor":2}},{"name":"reduction","value":1},{"name":"ignore_index","value":-100},{"name":"output","value":{"tensor":3},"access":"out","keyword":true},{"name":"total_weight","value":{"tensor":4},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::one_hot: meta accepts a call that eager rejects, given an invalid ''num_classes'' (nonzero)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:num_classes.nonzero]
  torch: '>=2.14.1'
  ops:
  - aten::one_hot
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::one_hot","arguments":[{"name":"self","value":{"tensor":0}},{"name":"num_classes","value":0}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::ormqr: meta accepts a call that eager rejects, given an invalid ''input2'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:input2.shape]
  torch: '>=2.14.1'
  ops:
  - aten::ormqr.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4,5,6]},{"values":[4]},{"values":[77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"input3","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"input2","storage":2,"sizes":[1],"strides":[1]},{"name":"out","storage":3,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::ormqr.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"input2","value":{"tensor":2}},{"name":"input3","value":{"tensor":1}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::put: meta accepts a call that eager rejects, given an invalid ''index'' (dtype)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.dtype]
  torch: '>=2.14.1'
  ops:
  - aten::put_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"values":[-1,0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]},{"name":"index","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::put_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"index","value":{"tensor":2}},{"name":"source","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::put: meta accepts a call that eager rejects, given an invalid ''index'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.rank]
  torch: '>=2.14.1'
  ops:
  - aten::put_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"dtype":"int64","values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]},{"name":"index","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::put_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"index","value":{"tensor":2}},{"name":"source","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::put: meta accepts a call that eager rejects, given an invalid ''source'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:source.rank]
  torch: '>=2.14.1'
  ops:
  - aten::put
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[4]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"index","storage":1,"sizes":[2],"strides":[1]},{"name":"source","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::put","arguments":[{"name":"self","value":{"tensor":0}},{"name":"index","value":{"tensor":1}},{"name":"source","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::put: meta accepts a call that eager rejects, given an invalid ''source'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:source.shape]
  torch: '>=2.14.1'
  ops:
  - aten::put
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[4,5,6]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"index","storage":1,"sizes":[2],"strides":[1]},{"name":"source","storage":2,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::put","arguments":[{"name":"self","value":{"tensor":0}},{"name":"index","value":{"tensor":1}},{"name":"source","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'aten::quantile: functionalize accepts a call that eager rejects, given an invalid ''q'' (max)'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [invalid:q.max]
  torch: '>=2.14.1'
  ops:
  - aten::quantile.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"values":[1.5,0.4]},{"values":[]}],"tensors":[{"name":"self","storage":0,"sizes":[1],"strides":[1]},{"name":"q","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::quantile.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"q","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::randint_like: meta accepts a call that eager rejects, given an invalid ''high'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:high.min]
  torch: '>=2.14.1'
  ops:
  - aten::randint_like.generator
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::randint_like.generator","arguments":[{"name":"self","value":{"tensor":0}},{"name":"high","value":0},{"name":"generator","value":null,"keyword":true}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'aten::reflection_pad1d: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::reflection_pad1d.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]},{"values":[77,77,77,77,77,77,77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"out","storage":1,"sizes":[1,2,4],"strides":[8,4,1]}]}],"calls":[{"op":"aten::reflection_pad1d.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"padding","value":[1,1]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::repeat_interleave: meta accepts a call that eager rejects, given an invalid ''repeats'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:repeats.rank]
  torch: '>=2.14.1'
  ops:
  - aten::repeat_interleave.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[1]}],"tensors":[{"name":"repeats","storage":0,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::repeat_interleave.Tensor","arguments":[{"name":"repeats","value":{"tensor":0}},{"name":"output_size","value":2,"keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::repeat_interleave: meta accepts a call that eager rejects, given an invalid ''repeats'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:repeats.shape]
  torch: '>=2.14.1'
  ops:
  - aten::repeat_interleave.Tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"int64","values":[1,1,1]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"repeats","storage":0,"sizes":[3],"strides":[1]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::repeat_interleave.Tensor_out","arguments":[{"name":"repeats","value":{"tensor":0}},{"name":"output_size","value":2,"keyword":true},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::replication_pad2d_backward: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::replication_pad2d_backward.grad_input
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9],"size":32},{"values":[3,4,5,6,7,8,9,10,11,3,4,5]},{"values":[77],"size":12}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2,4,4],"strides":[16,4,1]},{"name":"self","storage":1,"sizes":[3,2,2],"strides":[4,2,1]},{"name":"grad_input","storage":2,"sizes":[3,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::replication_pad2d_backward.grad_input","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"self","value":{"tensor":1}},{"name":"padding","value":[1,1,1,1]},{"name":"grad_input","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::rrelu_with_noise: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_with_noise
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[3,4,5]}],"tensors":[{"name":"noise","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise","arguments":[{"name":"self","value":{"tensor":1}},{"name":"noise","value":{"tensor":0},"access":"write"}]}],"rules":{"random":true,"invalid":true,"sums":true}}'

- reason: 'aten::rrelu_with_noise_functional: meta accepts a call that eager rejects, given an invalid ''noise'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:noise.shape]
  torch: '>=2.14.1'
  ops:
  - aten::rrelu_with_noise_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4,5]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"noise","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::rrelu_with_noise_functional","arguments":[{"name":"self","value":{"tensor":0}},{"name":"noise","value":{"tensor":1}}]}],"rules":{"random":true,"invalid":true,"sums":true}}'

- reason: 'aten::searchsorted: meta accepts a call that eager rejects, given an invalid ''side'' (one_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:side.one_of]
  torch: '>=2.14.1'
  ops:
  - aten::searchsorted.Tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[0,0]},{"values":[2,3]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"sorted_sequence","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::searchsorted.Tensor_out","arguments":[{"name":"sorted_sequence","value":{"tensor":0}},{"name":"self","value":{"tensor":1}},{"name":"side","value":"invalid","keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::select_backward: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::select_backward.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"values":[77,77]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[],"strides":[]},{"name":"out","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::select_backward.out","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2]},{"name":"dim","value":1},{"name":"index","value":1},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::select_backward: meta accepts a call that eager rejects, given an invalid ''grad_output'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_output.shape]
  torch: '>=2.14.1'
  ops:
  - aten::select_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::select_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2,2]},{"name":"dim","value":0},{"name":"index","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::select_backward: meta accepts a call that eager rejects, given an invalid ''index'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.min]
  torch: '>=2.14.1'
  ops:
  - aten::select_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::select_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2]},{"name":"dim","value":0},{"name":"index","value":-3}]}],"rules":{"invalid":true}}'

- reason: 'aten::select_scatter: meta accepts a call that eager rejects, given an invalid ''index'' (max)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.max]
  torch: '>=2.14.1'
  ops:
  - aten::select_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"src","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::select_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}},{"name":"dim","value":0},{"name":"index","value":2}]}],"rules":{"invalid":true}}'

- reason: 'aten::select_scatter: meta accepts a call that eager rejects, given an invalid ''index'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:index.min]
  torch: '>=2.14.1'
  ops:
  - aten::select_scatter.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2]},{"values":[77,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"src","storage":1,"sizes":[],"strides":[]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::select_scatter.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}},{"name":"dim","value":0},{"name":"index","value":-3},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::select_scatter: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::select_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2]},{"values":[3]}],"tensors":[{"name":"src","storage":0,"sizes":[],"strides":[]},{"name":"self","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::select_scatter","arguments":[{"name":"self","value":{"tensor":1}},{"name":"src","value":{"tensor":0}},{"name":"dim","value":0},{"name":"index","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::slice_backward: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::slice_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::slice_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2]},{"name":"dim","value":1},{"name":"start","value":0},{"name":"end","value":2},{"name":"step","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::slice_backward: meta accepts a call that eager rejects, given an invalid ''step'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:step.min]
  torch: '>=2.14.1'
  ops:
  - aten::slice_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::slice_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"input_sizes","value":[2]},{"name":"dim","value":0},{"name":"start","value":0},{"name":"end","value":2},{"name":"step","value":0}]}],"rules":{"invalid":true}}'

- reason: 'aten::slice_inverse: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::slice_inverse
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[3]}],"tensors":[{"name":"src","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::slice_inverse","arguments":[{"name":"self","value":{"tensor":1}},{"name":"src","value":{"tensor":0}}]}],"rules":{"invalid":true,"addresses_storage":true}}'

- reason: 'aten::slice_scatter: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::slice_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"src","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::slice_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}},{"name":"dim","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::slice_scatter: meta accepts a call that eager rejects, given an invalid ''src'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:src.shape]
  torch: '>=2.14.1'
  ops:
  - aten::slice_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4,5]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"src","storage":1,"sizes":[3],"strides":[1]}]}],"calls":[{"op":"aten::slice_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}}]}],"rules":{"invalid":true}}'

- reason: 'aten::slice_scatter: meta accepts a call that eager rejects, given an invalid ''step'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:step.min]
  torch: '>=2.14.1'
  ops:
  - aten::slice_scatter
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"src","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::slice_scatter","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}},{"name":"step","value":0,"keyword":true}]}],"rules":{"invalid":true}}'

- reason: 'aten::smooth_l1_loss: meta accepts a call that eager rejects, given an invalid ''beta'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:beta.min]
  torch: '>=2.14.1'
  ops:
  - aten::smooth_l1_loss
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::smooth_l1_loss","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"beta","value":{"float":-0.5},"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::soft_margin_loss: meta accepts a call that eager rejects, given an invalid ''self'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.shape]
  torch: '>=2.14.1'
  ops:
  - aten::soft_margin_loss.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3]},{"values":[3]},{"values":[77]}],"tensors":[{"name":"target","storage":0,"sizes":[2],"strides":[1]},{"name":"self","storage":1,"sizes":[1],"strides":[1]},{"name":"out","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::soft_margin_loss.out","arguments":[{"name":"self","value":{"tensor":1}},{"name":"target","value":{"tensor":0}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::soft_margin_loss: meta accepts a call that eager rejects, given an invalid ''target'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:target.rank]
  torch: '>=2.14.1'
  ops:
  - aten::soft_margin_loss
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4,5,6]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::soft_margin_loss","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::special_softmax: meta accepts a call that eager rejects, given an invalid ''dim'' (dim_of)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:dim.dim_of]
  torch: '>=2.14.1'
  ops:
  - aten::special_softmax
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::special_softmax","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":1}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::unfold_backward: meta accepts a call that eager rejects, given an invalid ''grad_in'' (shape)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:grad_in.shape]
  torch: '>=2.14.1'
  ops:
  - aten::unfold_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"grad_in","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::unfold_backward","arguments":[{"name":"grad_in","value":{"tensor":0}},{"name":"input_sizes","value":[2]},{"name":"dim","value":0},{"name":"size","value":1},{"name":"step","value":1}]}],"rules":{"invalid":true}}'

- reason: 'aten::uniform: meta accepts a call that eager rejects, given an invalid ''to'' (min)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:to.min]
  torch: '>=2.14.1'
  ops:
  - aten::uniform_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::uniform_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"to","value":{"float":-0.5},"keyword":true}]}],"rules":{"random":true,"invalid":true}}'

- reason: 'aten::upsample_bicubic2d: meta accepts a call that eager rejects, given an invalid ''output_size'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_size.length]
  torch: '>=2.14.1'
  ops:
  - aten::upsample_bicubic2d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3,4,5,6,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::upsample_bicubic2d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[1,1,1]},{"name":"align_corners","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::upsample_linear1d: meta accepts a call that eager rejects, given an invalid ''output_size'' (length)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:output_size.length]
  torch: '>=2.14.1'
  ops:
  - aten::upsample_linear1d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::upsample_linear1d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[1,1]},{"name":"align_corners","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::upsample_trilinear3d: meta accepts a call that eager rejects, given an invalid ''self'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [invalid:self.rank]
  torch: '>=2.14.1'
  ops:
  - aten::upsample_trilinear3d
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[2,3,4,5,6,7,8,9,10,2,3,4,5,6,7,8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,4,2,1]}]}],"calls":[{"op":"aten::upsample_trilinear3d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"output_size","value":[1,1,1]},{"name":"align_corners","value":false}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'functionalize accepts a call that eager rejects, given a Python number for a tensor'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [python_scalar]
  torch: '>=2.14.1'
  ops:
  - aten::add_.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::add_.Tensor","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"other","value":{"complex":[1.0,2.0]}}]}]}'

- reason: 'functionalize accepts a call that eager rejects, given an out= tensor of another shape'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [out_shape]
  torch: '>=2.14.1'
  ops:
  - aten::_compute_linear_combination.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3,4,5]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[1]},{"name":"coefficients","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":2,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_compute_linear_combination.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"coefficients","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'functionalize accepts a call that eager rejects, given the conj bit'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [conj]
  torch: '>=2.14.1'
  ops:
  - aten::detach_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"dtype":"complex64","values":[[1,-2],[2,-1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"conj":true}]}],"calls":[{"op":"aten::detach_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'

- reason: 'functionalize accepts a call that eager rejects, given the neg bit'
  executor: functionalize
  device: cpu
  kind: missing_error
  trigger: [neg]
  torch: '>=2.14.1'
  ops:
  - aten::detach_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[-1,-2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1],"neg":true}]}],"calls":[{"op":"aten::detach_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"}]}]}'

- reason: 'meta accepts a call that eager rejects, given a result larger than self'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [inplace_shape]
  torch: '>=2.14.1'
  ops:
  - aten::masked_scatter_
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"dtype":"bool","values":[1,0]},{"values":[3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[1],"strides":[1]},{"name":"mask","storage":1,"sizes":[2],"strides":[1]},{"name":"source","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::masked_scatter_","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"mask","value":{"tensor":1}},{"name":"source","value":{"tensor":2}}]}],"rules":{"invalid":true}}'

- reason: 'meta accepts a call that eager rejects, given a storage offset'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [offset]
  torch: '>=2.14.1'
  ops:
  - aten::slice_inverse
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,2,3,77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"src","storage":1,"sizes":[2],"strides":[1],"offset":1}]}],"calls":[{"op":"aten::slice_inverse","arguments":[{"name":"self","value":{"tensor":0}},{"name":"src","value":{"tensor":1}}]}],"rules":{"addresses_storage":true}}'

- reason: 'meta accepts a call that eager rejects, given an empty list of dimensions'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [no_dims]
  torch: '>=2.14.1'
  ops:
  - aten::logsumexp
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::logsumexp","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[]}]}],"rules":{"sums":true}}'

- reason: 'aten::native_batch_norm: meta accepts a call that eager rejects, given a non-contiguous tensor and an invalid ''bias'' (rank)'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [noncontiguous, invalid:bias.rank]
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,3,2,4]},{"values":[3,4]},{"values":[1.75,2.13]},{"values":[1]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[1,2]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"bias","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::native_batch_norm","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":{"tensor":3}},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore"],"invalid":true,"sums":true}}'

- reason: 'meta accepts a call that eager rejects, given a non-contiguous tensor and mixed dtypes'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [noncontiguous, mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit_functional
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,77,2,77,3,77,4]},{"values":[2,3]},{"dtype":"float64","values":[1.75,2.13]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[4,2]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_native_batch_norm_legit_functional","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1}},{"name":"running_var","value":{"tensor":2}},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"results":["exact","ignore","ignore","exact","exact"],"sums":true}}'

- reason: 'meta accepts a call that eager rejects, given a number that the dtype cannot hold and half tensors'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [overflow, dtype:half]
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_pow_.Scalar
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"float16","values":[1,2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_pow_.Scalar","arguments":[{"name":"self","value":[{"tensor":0}],"access":"write"},{"name":"exponent","value":{"float":100000.0}}]}]}'

- reason: 'meta accepts a call that eager rejects, given a number that the dtype cannot hold and integer tensors'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [overflow, dtype:integer]
  torch: '>=2.14.1'
  ops:
  - aten::_foreach_pow.Scalar
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"uint8","values":[1,2]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_foreach_pow.Scalar","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"exponent","value":256}]}]}'

- reason: 'meta accepts a call that eager rejects, given arguments that share a storage and a 0-dim tensor'
  executor: meta
  device: cpu
  kind: missing_error
  trigger: [overlap, zero_dim]
  torch: '>=2.14.1'
  ops:
  - aten::inner.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,77]},{"values":[2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[],"strides":[]},{"name":"other","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":0,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::inner.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"other","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'functionalize gives another shape than eager, given an out= tensor of another shape'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: [out_shape]
  torch: '>=2.14.1'
  ops:
  - aten::binary_cross_entropy_backward.grad_input
  - aten::fft_rfftfreq.out
  - aten::linspace.Tensor_Scalar_out
  - aten::linspace.Tensor_Tensor_out
  - aten::logspace.Tensor_Tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[77]}],"tensors":[{"name":"out","storage":0,"sizes":[1,1],"strides":[1,1]}]}],"calls":[{"op":"aten::fft_rfftfreq.out","arguments":[{"name":"n","value":1},{"name":"out","value":{"tensor":0},"access":"out","keyword":true}]}],"rules":{"sums":true}}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"values":[77]}],"tensors":[{"name":"start","storage":0,"sizes":[],"strides":[]},{"name":"out","storage":1,"sizes":[1,1],"strides":[1,1]}]}],"calls":[{"op":"aten::linspace.Tensor_Scalar_out","arguments":[{"name":"start","value":{"tensor":0}},{"name":"end","value":2},{"name":"steps","value":1},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::multi_margin_loss: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::multi_margin_loss
  - aten::multi_margin_loss.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::multi_margin_loss","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"reduction","value":0,"keyword":true}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[],"strides":[]},{"name":"out","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::multi_margin_loss.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"reduction","value":0,"keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::multilabel_margin_loss: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::multilabel_margin_loss
  - aten::multilabel_margin_loss.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::multilabel_margin_loss","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"reduction","value":0}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::multilabel_margin_loss.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"reduction","value":0},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::linalg_matrix_rank: functionalize gives another shape than eager, given an invalid ''input'' (rank)'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: [invalid:input.rank]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  - aten::linalg_matrix_rank.out_tol_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[0.61,0.91]},{"values":[3,4,5,6]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"tol","storage":0,"sizes":[2],"strides":[1]},{"name":"input","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::linalg_matrix_rank.out_tol_tensor","arguments":[{"name":"input","value":{"tensor":1}},{"name":"tol","value":{"tensor":0}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_amp_foreach_non_finite_check_and_unscale: functionalize gives another shape than eager'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_amp_foreach_non_finite_check_and_unscale.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[0]},{"values":[3]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"found_inf","storage":1,"sizes":[],"strides":[]},{"name":"inv_scale","storage":2,"sizes":[],"strides":[]},{"name":"out0","storage":3,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_amp_foreach_non_finite_check_and_unscale.out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"found_inf","value":{"tensor":1},"access":"write"},{"name":"inv_scale","value":{"tensor":2}},{"name":"out","value":[{"tensor":3}],"access":"out","keyword":true}]}]}'

- reason: 'aten::_amp_update_scale: functionalize gives another shape than eager'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_amp_update_scale.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1]},{"dtype":"int32","values":[0]},{"values":[0]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[1],"strides":[1]},{"name":"growth_tracker","storage":1,"sizes":[],"strides":[]},{"name":"found_inf","storage":2,"sizes":[],"strides":[]},{"name":"out","storage":3,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::_amp_update_scale.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"growth_tracker","value":{"tensor":1},"access":"write"},{"name":"found_inf","value":{"tensor":2}},{"name":"scale_growth_factor","value":{"float":2.0}},{"name":"scale_backoff_factor","value":{"float":2.0}},{"name":"growth_interval","value":1},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}]}'

- reason: 'aten::_batch_norm_impl_index_backward: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_impl_index_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4]},{"values":[1.75,2.13]},{"dtype":"uint8","values":[]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_output","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":2,"sizes":[2],"strides":[1]},{"name":"running_var","storage":3,"sizes":[2],"strides":[1]},{"name":"reservedSpace","storage":4,"sizes":[0],"strides":[1]},{"name":"save_mean","storage":5,"sizes":[0],"strides":[1]},{"name":"save_var_transform","storage":6,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_impl_index_backward","arguments":[{"name":"impl_index","value":0},{"name":"input","value":{"tensor":0}},{"name":"grad_output","value":{"tensor":1}},{"name":"weight","value":null},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":3}},{"name":"save_mean","value":{"tensor":5}},{"name":"save_var_transform","value":{"tensor":6}},{"name":"train","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,false,false]},{"name":"reservedSpace","value":{"tensor":4}}]}],"rules":{"sums":true}}'

- reason: 'aten::_batch_norm_with_update: functionalize gives another shape than eager'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_batch_norm_with_update.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.38,1.75]},{"values":[77,77,77,77]},{"values":[77,77]},{"values":[77,77]},{"dtype":"uint8","values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"out","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"save_mean","storage":4,"sizes":[2],"strides":[1]},{"name":"save_invstd","storage":5,"sizes":[2],"strides":[1]},{"name":"reserve","storage":6,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_batch_norm_with_update.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1},"access":"write"},{"name":"running_var","value":{"tensor":2},"access":"write"},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true},{"name":"save_mean","value":{"tensor":4},"access":"out","keyword":true},{"name":"save_invstd","value":{"tensor":5},"access":"out","keyword":true},{"name":"reserve","value":{"tensor":6},"access":"out","keyword":true}]}],"rules":{"results":["exact","exact","exact","ignore"],"sums":true}}'

- reason: 'aten::_fused_adagrad: functionalize gives another shape than eager'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adagrad.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[1.2,1.6]},{"values":[1]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"state_sums0","storage":2,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":3,"sizes":[],"strides":[]},{"name":"out0","storage":4,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_adagrad.out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"state_sums","value":[{"tensor":2}],"access":"write"},{"name":"state_steps","value":[{"tensor":3}],"access":"write"},{"name":"lr","value":{"float":0.25},"keyword":true},{"name":"lr_decay","value":{"float":0.5},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"out","value":[{"tensor":4}],"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_moving_avg_obs_fq_helper: functionalize gives another shape than eager'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fused_moving_avg_obs_fq_helper.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[1]},{"dtype":"int64","values":[1]},{"values":[-2.4]},{"values":[0.4]},{"values":[0.44]},{"dtype":"int32","values":[0]},{"values":[77,77]},{"dtype":"bool","values":[1,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"observer_on","storage":1,"sizes":[1],"strides":[1]},{"name":"fake_quant_on","storage":2,"sizes":[1],"strides":[1]},{"name":"running_min","storage":3,"sizes":[1],"strides":[1]},{"name":"running_max","storage":4,"sizes":[1],"strides":[1]},{"name":"scale","storage":5,"sizes":[1],"strides":[1]},{"name":"zero_point","storage":6,"sizes":[1],"strides":[1]},{"name":"out0","storage":7,"sizes":[2],"strides":[1]},{"name":"out1","storage":8,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_moving_avg_obs_fq_helper.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"observer_on","value":{"tensor":1}},{"name":"fake_quant_on","value":{"tensor":2}},{"name":"running_min","value":{"tensor":3},"access":"write"},{"name":"running_max","value":{"tensor":4},"access":"write"},{"name":"scale","value":{"tensor":5},"access":"write"},{"name":"zero_point","value":{"tensor":6},"access":"write"},{"name":"averaging_const","value":{"float":0.5}},{"name":"quant_min","value":0},{"name":"quant_max","value":1},{"name":"ch_axis","value":0},{"name":"out0","value":{"tensor":7},"access":"out","keyword":true},{"name":"out1","value":{"tensor":8},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_native_batch_norm_legit: functionalize gives another shape than eager'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_native_batch_norm_legit.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3]},{"values":[1.38,1.75]},{"values":[77,77,77,77]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":1,"sizes":[2],"strides":[1]},{"name":"running_var","storage":2,"sizes":[2],"strides":[1]},{"name":"out","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"save_mean","storage":4,"sizes":[0],"strides":[1]},{"name":"save_invstd","storage":5,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::_native_batch_norm_legit.out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":null},{"name":"running_mean","value":{"tensor":1},"access":"write"},{"name":"running_var","value":{"tensor":2},"access":"write"},{"name":"training","value":false},{"name":"momentum","value":{"float":0.5}},{"name":"eps","value":{"float":1e-05}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true},{"name":"save_mean","value":{"tensor":4},"access":"out","keyword":true},{"name":"save_invstd","value":{"tensor":5},"access":"out","keyword":true}]}],"rules":{"results":["exact","ignore","ignore"],"sums":true}}'

- reason: 'aten::_stack: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_stack.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[77,77]}],"tensors":[{"name":"tensors0","storage":0,"sizes":[2],"strides":[1]},{"name":"out","storage":1,"sizes":[1,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_stack.out","arguments":[{"name":"tensors","value":[{"tensor":0}]},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}]}'

- reason: 'aten::_weight_norm_interface: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_weight_norm_interface
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]}],"tensors":[{"name":"v","storage":0,"sizes":[2],"strides":[1]},{"name":"g","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_weight_norm_interface","arguments":[{"name":"v","value":{"tensor":0}},{"name":"g","value":{"tensor":1}}]}],"rules":{"sums":true}}'

- reason: 'aten::batch_norm_backward: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::batch_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4]},{"values":[4,5]},{"values":[0.63,1]},{"dtype":"uint8","values":[]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_out","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"weight","storage":2,"sizes":[2],"strides":[1]},{"name":"running_mean","storage":3,"sizes":[2],"strides":[1]},{"name":"running_var","storage":4,"sizes":[2],"strides":[1]},{"name":"reserve","storage":5,"sizes":[0],"strides":[1]},{"name":"save_mean","storage":6,"sizes":[0],"strides":[1]},{"name":"save_var","storage":7,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::batch_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":{"tensor":2}},{"name":"running_mean","value":{"tensor":3}},{"name":"running_var","value":{"tensor":4}},{"name":"save_mean","value":{"tensor":6}},{"name":"save_var","value":{"tensor":7}},{"name":"update","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,false,false]},{"name":"reserve","value":{"tensor":5}}]}],"rules":{"sums":true}}'

- reason: 'aten::multilabel_margin_loss_forward: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::multilabel_margin_loss_forward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0,1]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::multilabel_margin_loss_forward","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"reduction","value":0}]}],"rules":{"sums":true}}'

- reason: 'aten::native_batch_norm_backward: meta gives another shape than eager'
  executor: meta
  device: cpu
  kind: shape
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::native_batch_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[2,3,4,5]},{"values":[3,4]},{"values":[1.75,2.13]},{"values":[]},{"values":[]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"grad_out","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"running_mean","storage":2,"sizes":[2],"strides":[1]},{"name":"running_var","storage":3,"sizes":[2],"strides":[1]},{"name":"save_mean","storage":4,"sizes":[0],"strides":[1]},{"name":"save_invstd","storage":5,"sizes":[0],"strides":[1]}]}],"calls":[{"op":"aten::native_batch_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"running_mean","value":{"tensor":2}},{"name":"running_var","value":{"tensor":3}},{"name":"save_mean","value":{"tensor":4}},{"name":"save_invstd","value":{"tensor":5}},{"name":"train","value":false},{"name":"eps","value":{"float":1e-05}},{"name":"output_mask","value":[false,false,false]}]}],"rules":{"sums":true}}'

- reason: 'aten::_fused_adam: functionalize gives another shape than eager, given an invalid ''max_exp_avg_sqs'' (rank)'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: [invalid:max_exp_avg_sqs.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_adam.tensor_lr_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[2,3]},{"values":[3,4]},{"values":[1.6,2]},{"values":[1]},{"values":[0.15]},{"values":[1.6]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"grads0","storage":1,"sizes":[2],"strides":[1]},{"name":"exp_avgs0","storage":2,"sizes":[2],"strides":[1]},{"name":"exp_avg_sqs0","storage":3,"sizes":[2],"strides":[1]},{"name":"state_steps0","storage":4,"sizes":[],"strides":[]},{"name":"lr","storage":5,"sizes":[],"strides":[]},{"name":"max_exp_avg_sqs0","storage":6,"sizes":[],"strides":[]},{"name":"out0","storage":7,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_adam.tensor_lr_out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":1}],"access":"write"},{"name":"exp_avgs","value":[{"tensor":2}],"access":"write"},{"name":"exp_avg_sqs","value":[{"tensor":3}],"access":"write"},{"name":"max_exp_avg_sqs","value":[{"tensor":6}],"access":"write"},{"name":"state_steps","value":[{"tensor":4}]},{"name":"lr","value":{"tensor":5},"keyword":true},{"name":"beta1","value":{"float":0.9},"keyword":true},{"name":"beta2","value":{"float":0.999},"keyword":true},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"eps","value":{"float":1e-08},"keyword":true},{"name":"amsgrad","value":true,"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"out","value":[{"tensor":7}],"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_fused_sgd: functionalize gives another shape than eager, given an invalid ''grads'' (rank)'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: [invalid:grads.rank]
  torch: '>=2.14.1'
  ops:
  - aten::_fused_sgd.tensor_lr_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"values":[3,4]},{"values":[0.2]},{"values":[1]},{"values":[77,77]}],"tensors":[{"name":"self0","storage":0,"sizes":[2],"strides":[1]},{"name":"momentum_buffer_list0","storage":1,"sizes":[2],"strides":[1]},{"name":"lr","storage":2,"sizes":[],"strides":[]},{"name":"grads0","storage":3,"sizes":[],"strides":[]},{"name":"out0","storage":4,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_fused_sgd.tensor_lr_out","arguments":[{"name":"self","value":[{"tensor":0}]},{"name":"grads","value":[{"tensor":3}],"access":"write"},{"name":"momentum_buffer_list","value":[{"tensor":1}],"access":"write"},{"name":"weight_decay","value":{"float":0.0},"keyword":true},{"name":"momentum","value":{"float":0.9},"keyword":true},{"name":"lr","value":{"tensor":2},"keyword":true},{"name":"dampening","value":{"float":0.5},"keyword":true},{"name":"nesterov","value":false,"keyword":true},{"name":"maximize","value":false,"keyword":true},{"name":"is_first_step","value":false,"keyword":true},{"name":"out","value":[{"tensor":4}],"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::_weight_norm_interface: meta gives another shape than eager, given an invalid ''g'' (shape)'
  executor: meta
  device: cpu
  kind: shape
  trigger: [invalid:g.shape]
  torch: '>=2.14.1'
  ops:
  - aten::_weight_norm_interface
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[3,4,5,6]}],"tensors":[{"name":"v","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"g","storage":1,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_weight_norm_interface","arguments":[{"name":"v","value":{"tensor":0}},{"name":"g","value":{"tensor":1}}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::linalg_matrix_rank: functionalize gives another shape than eager, given an invalid ''atol'' (rank)'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: [invalid:atol.rank]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[0.91,1.21]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"atol","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_tensor_out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"atol","value":{"tensor":1},"keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::linalg_matrix_rank: functionalize gives another shape than eager, given an invalid ''tol'' (rank)'
  executor: functionalize
  device: cpu
  kind: shape
  trigger: [invalid:tol.rank]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.out_tol_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[0.91,1.21]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"tol","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::linalg_matrix_rank.out_tol_tensor","arguments":[{"name":"input","value":{"tensor":0}},{"name":"tol","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::linalg_matrix_rank: meta gives another shape than eager, given an invalid ''rtol'' (rank)'
  executor: meta
  device: cpu
  kind: shape
  trigger: [invalid:rtol.rank]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[0.28,0.37]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"rtol","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_tensor_out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"rtol","value":{"tensor":1},"keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::linalg_matrix_rank: meta gives another shape than eager, given an invalid ''rtol'' (shape)'
  executor: meta
  device: cpu
  kind: shape
  trigger: [invalid:rtol.shape]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"values":[0.28,0.37]},{"dtype":"int64","values":[77,77]}],"tensors":[{"name":"input","storage":0,"sizes":[1,2,2],"strides":[4,2,1]},{"name":"rtol","storage":1,"sizes":[2],"strides":[1]},{"name":"out","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_tensor_out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"rtol","value":{"tensor":1},"keyword":true},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::multi_margin_loss: meta gives another shape than eager, given an invalid ''target'' (rank)'
  executor: meta
  device: cpu
  kind: shape
  trigger: [invalid:target.rank]
  torch: '>=2.14.1'
  ops:
  - aten::multi_margin_loss
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"int64","values":[0]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::multi_margin_loss","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}},{"name":"reduction","value":0,"keyword":true}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::native_layer_norm_backward: meta gives another shape than eager, given an invalid ''grad_out'' (rank)'
  executor: meta
  device: cpu
  kind: shape
  trigger: [invalid:grad_out.rank]
  torch: '>=2.14.1'
  ops:
  - aten::native_layer_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"values":[1,2]},{"values":[2,3]},{"values":[3]},{"values":[1.5]},{"values":[1.6903085]}],"tensors":[{"name":"input","storage":0,"sizes":[2],"strides":[1]},{"name":"weight","storage":1,"sizes":[2],"strides":[1]},{"name":"bias","storage":2,"sizes":[2],"strides":[1]},{"name":"grad_out","storage":3,"sizes":[],"strides":[]},{"name":"mean","storage":4,"sizes":[1],"strides":[1]},{"name":"rstd","storage":5,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::native_layer_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":3}},{"name":"input","value":{"tensor":0}},{"name":"normalized_shape","value":[2]},{"name":"mean","value":{"tensor":4}},{"name":"rstd","value":{"tensor":5}},{"name":"weight","value":{"tensor":1}},{"name":"bias","value":{"tensor":2}},{"name":"output_mask","value":[false,false,true]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'aten::native_layer_norm_backward: meta gives another shape than eager, given an invalid ''mean'' (shape)'
  executor: meta
  device: cpu
  kind: shape
  trigger: [invalid:mean.shape]
  torch: '>=2.14.1'
  ops:
  - aten::native_layer_norm_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"values":[2]},{"values":[1]},{"values":[2]},{"values":[1,1]},{"values":[3.1622777]}],"tensors":[{"name":"input","storage":0,"sizes":[1],"strides":[1]},{"name":"grad_out","storage":1,"sizes":[1],"strides":[1]},{"name":"weight","storage":2,"sizes":[1],"strides":[1]},{"name":"bias","storage":3,"sizes":[1],"strides":[1]},{"name":"mean","storage":4,"sizes":[2],"strides":[1]},{"name":"rstd","storage":5,"sizes":[1],"strides":[1]}]}],"calls":[{"op":"aten::native_layer_norm_backward","arguments":[{"name":"grad_out","value":{"tensor":1}},{"name":"input","value":{"tensor":0}},{"name":"normalized_shape","value":[1]},{"name":"mean","value":{"tensor":4}},{"name":"rstd","value":{"tensor":5}},{"name":"weight","value":{"tensor":2}},{"name":"bias","value":{"tensor":3}},{"name":"output_mask","value":[false,true,false]}]}],"rules":{"invalid":true,"sums":true}}'

- reason: 'meta gives another shape than eager, given an empty tensor'
  executor: meta
  device: cpu
  kind: shape
  trigger: [empty]
  torch: '>=2.14.1'
  ops:
  - aten::_unsafe_masked_index
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[]},{"dtype":"bool","values":[1,0,1,0]},{"dtype":"int64","values":[0,0]}],"tensors":[{"name":"self","storage":0,"sizes":[0,2],"strides":[2,1]},{"name":"mask","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"indices0","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::_unsafe_masked_index","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}},{"name":"indices","value":[{"tensor":2}]},{"name":"fill","value":2}]}]}'

- reason: 'meta gives another shape than eager, given an empty tensor and a 0-dim tensor'
  executor: meta
  device: cpu
  kind: shape
  trigger: [empty, zero_dim]
  torch: '>=2.14.1'
  ops:
  - aten::addmv.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"values":[]},{"values":[]},{"values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[],"strides":[]},{"name":"mat","storage":1,"sizes":[2,0],"strides":[1,1]},{"name":"vec","storage":2,"sizes":[0],"strides":[1]},{"name":"out","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::addmv.out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"mat","value":{"tensor":1}},{"name":"vec","value":{"tensor":2}},{"name":"out","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'functionalize gives another dtype than eager, given an out= tensor of another dtype'
  executor: functionalize
  device: cpu
  kind: dtype
  trigger: [out_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::_add_relu.out
  - aten::linalg_matrix_rank.atol_rtol_float_out
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  - aten::linalg_matrix_rank.out
  - aten::linalg_matrix_rank.out_tol_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"float64","values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_float_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"float64","values":[77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_tensor_out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'meta gives another dtype than eager, given complex tensors'
  executor: meta
  device: cpu
  kind: dtype
  trigger: [dtype:complex]
  torch: '>=2.14.1'
  ops:
  - aten::_make_dep_token
  - aten::linspace.Tensor_Scalar
  - aten::linspace.Tensor_Tensor
  - aten::logspace.Tensor_Scalar
  - aten::logspace.Tensor_Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::_make_dep_token","arguments":[{"name":"dtype","value":{"dtype":"complex64"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"results":["metadata"]}}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,1]]}],"tensors":[{"name":"start","storage":0,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linspace.Tensor_Scalar","arguments":[{"name":"start","value":{"tensor":0}},{"name":"end","value":2},{"name":"steps","value":1}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,1]]}],"tensors":[{"name":"start","storage":0,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::logspace.Tensor_Scalar","arguments":[{"name":"start","value":{"tensor":0}},{"name":"end","value":2},{"name":"steps","value":1}]}]}'

- reason: 'meta gives another dtype than eager, given an out= tensor of another dtype'
  executor: meta
  device: cpu
  kind: dtype
  trigger: [out_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::linalg_matrix_rank.atol_rtol_float_out
  - aten::linalg_matrix_rank.atol_rtol_tensor_out
  - aten::linalg_matrix_rank.out
  - aten::linalg_matrix_rank.out_tol_tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"float64","values":[77]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_float_out","arguments":[{"name":"self","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]},{"dtype":"float64","values":[77]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":1,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_matrix_rank.atol_rtol_tensor_out","arguments":[{"name":"input","value":{"tensor":0}},{"name":"out","value":{"tensor":1},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'meta gives another dtype than eager, given mixed dtypes'
  executor: meta
  device: cpu
  kind: dtype
  trigger: [mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::huber_loss
  - aten::smooth_l1_loss_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2]},{"dtype":"float64","values":[3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"target","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::huber_loss","arguments":[{"name":"self","value":{"tensor":0}},{"name":"target","value":{"tensor":1}}]}],"rules":{"sums":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1]},{"values":[2,3]},{"dtype":"float64","values":[4,5]}],"tensors":[{"name":"grad_output","storage":0,"sizes":[],"strides":[]},{"name":"self","storage":1,"sizes":[2],"strides":[1]},{"name":"target","storage":2,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::smooth_l1_loss_backward","arguments":[{"name":"grad_output","value":{"tensor":0}},{"name":"self","value":{"tensor":1}},{"name":"target","value":{"tensor":2}},{"name":"reduction","value":1},{"name":"beta","value":{"float":2.0}}]}],"rules":{"sums":true}}'

- reason: 'aten::randperm: meta gives another dtype than eager'
  executor: meta
  device: cpu
  kind: dtype
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::randperm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::randperm","arguments":[{"name":"n","value":1},{"name":"dtype","value":null,"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"random":true}}'

- reason: 'functionalize gives another dtype than eager, given mixed dtypes'
  executor: functionalize
  device: cpu
  kind: dtype
  trigger: [mixed_dtype]
  torch: '>=2.14.1'
  ops:
  - aten::set_.source_Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,2]},{"dtype":"float64","values":[3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[1]},{"name":"source","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::set_.source_Tensor","arguments":[{"name":"self","value":{"tensor":0},"access":"write"},{"name":"source","value":{"tensor":1}}]}]}'

- reason: 'meta gives another dtype than eager, given bool tensors'
  executor: meta
  device: cpu
  kind: dtype
  trigger: [dtype:bool]
  torch: '>=2.14.1'
  ops:
  - aten::_make_dep_token
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::_make_dep_token","arguments":[{"name":"dtype","value":{"dtype":"bool"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"results":["metadata"]}}'

- reason: 'meta gives another dtype than eager, given half tensors'
  executor: meta
  device: cpu
  kind: dtype
  trigger: [dtype:half]
  torch: '>=2.14.1'
  ops:
  - aten::native_group_norm
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"float16","values":[1,2,3,4]},{"values":[2,3]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"bias","storage":1,"sizes":[2],"strides":[1]}]}],"calls":[{"op":"aten::native_group_norm","arguments":[{"name":"input","value":{"tensor":0}},{"name":"weight","value":null},{"name":"bias","value":{"tensor":1}},{"name":"N","value":2},{"name":"C","value":2},{"name":"HxW","value":1},{"name":"group","value":1},{"name":"eps","value":{"float":1e-05}}]}],"rules":{"sums":true}}'

- reason: 'meta gives another dtype than eager, given integer tensors'
  executor: meta
  device: cpu
  kind: dtype
  trigger: [dtype:integer]
  torch: '>=2.14.1'
  ops:
  - aten::_make_dep_token
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{}],"calls":[{"op":"aten::_make_dep_token","arguments":[{"name":"dtype","value":{"dtype":"int32"},"keyword":true},{"name":"device","value":{"device":"own"},"keyword":true}]}],"rules":{"results":["metadata"]}}'

- reason: 'meta gives other strides than eager, given a non-contiguous tensor'
  executor: meta
  device: cpu
  kind: stride
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::_convolution_mode
  - aten::_native_batch_norm_legit_no_training
  - aten::_transformer_encoder_layer_fwd
  - aten::conv2d
  - aten::fft_hfft2
  - aten::huber_loss_backward
  - aten::isin.Tensor_Scalar
  - aten::isin.Tensor_Tensor
  - aten::log_sigmoid
  - aten::log_sigmoid_forward
  - aten::logit_backward
  - aten::normal.float_Tensor
  - aten::one_hot
  - aten::pixel_shuffle
  - aten::poisson
  - aten::reflection_pad2d
  - aten::reflection_pad2d_backward
  - aten::reflection_pad2d_backward.grad_input
  - aten::reflection_pad3d_backward
  - aten::replication_pad2d_backward
  - aten::replication_pad3d_backward
  - aten::replication_pad3d_backward.grad_input
  - aten::uniform
  - aten::xlogy.Tensor
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]}]}],"calls":[{"op":"aten::log_sigmoid","arguments":[{"name":"self","value":{"tensor":0}}]}]}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,77,2]}],"tensors":[{"name":"self","storage":0,"sizes":[2],"strides":[2]}]}],"calls":[{"op":"aten::uniform","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"results":["distribution"],"random":true}}'
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,5,2,6,3,7,4,8,9,4,1,5,2,6,3,7]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]}]}],"calls":[{"op":"aten::reflection_pad2d","arguments":[{"name":"self","value":{"tensor":0}},{"name":"padding","value":[1,1,1,1]}]}]}'

- reason: 'functionalize gives other strides than eager, given a non-contiguous tensor'
  executor: functionalize
  device: cpu
  kind: stride
  trigger: [noncontiguous]
  torch: '>=2.14.1'
  ops:
  - aten::lift_fresh_copy
  - aten::masked_select_backward
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[1,3,2,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[1,2]}]}],"calls":[{"op":"aten::lift_fresh_copy","arguments":[{"name":"self","value":{"tensor":0}}]}]}'
  - '{"executor":"functionalize","bindings":[{"storages":[{"values":[2,6,3,7,4,8,5,9,10,5,2,6,3,7,4,8]},{"dtype":"bool","values":[1,0],"size":16},{"values":[1,77,2,77,3,77,4,77,5,77,6,77,7,77,8]}],"tensors":[{"name":"input","storage":0,"sizes":[2,2,2,2],"strides":[8,1,4,2]},{"name":"mask","storage":1,"sizes":[2,2,2,2],"strides":[8,4,2,1]},{"name":"grad","storage":2,"sizes":[8],"strides":[2]}]}],"calls":[{"op":"aten::masked_select_backward","arguments":[{"name":"grad","value":{"tensor":2}},{"name":"input","value":{"tensor":0}},{"name":"mask","value":{"tensor":1}}]}]}'

- reason: 'aten::_fft_c2r: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_fft_c2r
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"dtype":"complex64","values":[[1,8],[2,7],[3,6],[4,5],[5,4],[6,3],[7,2],[8,1]]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::_fft_c2r","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[1,0,2]},{"name":"normalization","value":0},{"name":"last_dim_size","value":2}]}],"rules":{"sums":true}}'

- reason: 'aten::_linalg_solve_ex: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_linalg_solve_ex.result
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[4,2,3,8]},{"values":[2,3,4,5]},{"values":[77,77,77,77]},{"values":[77,77,77,77]},{"dtype":"int32","values":[77,77]},{"dtype":"int32","values":[77]}],"tensors":[{"name":"A","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"B","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"result","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"LU","storage":3,"sizes":[2,2],"strides":[2,1]},{"name":"pivots","storage":4,"sizes":[2],"strides":[1]},{"name":"info","storage":5,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::_linalg_solve_ex.result","arguments":[{"name":"A","value":{"tensor":0}},{"name":"B","value":{"tensor":1}},{"name":"result","value":{"tensor":2},"access":"out","keyword":true},{"name":"LU","value":{"tensor":3},"access":"out","keyword":true},{"name":"pivots","value":{"tensor":4},"access":"out","keyword":true},{"name":"info","value":{"tensor":5},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::_linalg_svd: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::_linalg_svd
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"A","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::_linalg_svd","arguments":[{"name":"A","value":{"tensor":0}}]}],"rules":{"results":["up_to_sign","exact","up_to_sign"],"sums":true}}'

- reason: 'aten::fft_hfft2: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::fft_hfft2
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2,2],"strides":[4,2,1]}]}],"calls":[{"op":"aten::fft_hfft2","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0,1],"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::fft_rfft2: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::fft_rfft2
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fft_rfft2","arguments":[{"name":"self","value":{"tensor":0}},{"name":"dim","value":[0,1],"keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::fft_rfftn: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::fft_rfftn
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::fft_rfftn","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"sums":true}}'

- reason: 'aten::im2col: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::im2col
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4,5,6,7,8,9,1,2,3]}],"tensors":[{"name":"self","storage":0,"sizes":[2,1,2,3],"strides":[6,6,3,1]}]}],"calls":[{"op":"aten::im2col","arguments":[{"name":"self","value":{"tensor":0}},{"name":"kernel_size","value":[1,3]},{"name":"dilation","value":[1,2]},{"name":"padding","value":[1,1]},{"name":"stride","value":[1,1]}]}],"rules":{"sums":true}}'

- reason: 'aten::linalg_eig: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::linalg_eig
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::linalg_eig","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"results":["any_order","up_to_sign"],"sums":true}}'

- reason: 'aten::linalg_solve: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::linalg_solve.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[4,2,3,8]},{"values":[2,3,4,5]},{"values":[77,77,77,77]}],"tensors":[{"name":"A","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"B","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"out","storage":2,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::linalg_solve.out","arguments":[{"name":"A","value":{"tensor":0}},{"name":"B","value":{"tensor":1}},{"name":"out","value":{"tensor":2},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::linalg_solve_ex: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::linalg_solve_ex.out
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[4,2,3,8]},{"values":[2,3,4,5]},{"values":[77,77,77,77]},{"dtype":"int32","values":[77]}],"tensors":[{"name":"A","storage":0,"sizes":[2,2],"strides":[2,1]},{"name":"B","storage":1,"sizes":[2,2],"strides":[2,1]},{"name":"result","storage":2,"sizes":[2,2],"strides":[2,1]},{"name":"info","storage":3,"sizes":[],"strides":[]}]}],"calls":[{"op":"aten::linalg_solve_ex.out","arguments":[{"name":"A","value":{"tensor":0}},{"name":"B","value":{"tensor":1}},{"name":"result","value":{"tensor":2},"access":"out","keyword":true},{"name":"info","value":{"tensor":3},"access":"out","keyword":true}]}],"rules":{"sums":true}}'

- reason: 'aten::linalg_svd: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::linalg_svd
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"A","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::linalg_svd","arguments":[{"name":"A","value":{"tensor":0}}]}],"rules":{"results":["up_to_sign","exact","up_to_sign"],"sums":true}}'

- reason: 'aten::nonzero_static: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::nonzero_static
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"self_dense","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::nonzero_static","arguments":[{"name":"self","value":{"tensor":0}},{"name":"size","value":2,"keyword":true}]}]}'

- reason: 'aten::svd: meta gives other strides than eager'
  executor: meta
  device: cpu
  kind: stride
  trigger: []
  torch: '>=2.14.1'
  ops:
  - aten::svd
  found_with: {torch: '2.14.1', seed: 1, cases: 12}
  cases:
  - '{"executor":"meta","bindings":[{"storages":[{"values":[1,2,3,4]}],"tensors":[{"name":"self","storage":0,"sizes":[2,2],"strides":[2,1]}]}],"calls":[{"op":"aten::svd","arguments":[{"name":"self","value":{"tensor":0}}]}],"rules":{"results":["up_to_sign","exact","up_to_sign"],"sums":true}}'
