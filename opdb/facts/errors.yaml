# PyTorch's errors that say what cannot be done, and not what is wrong with a call. An item matches by
# its `type`, or by a phrase that it `says`. The test torch.facts runs each `probe`, on the versions in
# `torch`, and fails unless that raises such an error. What only a GPU says has the file that it is `from`.
# tests/runners/facts_check.py has the probes' names.

classes:
  missing_kernel:
    - {type: NotImplementedError, probe: "x.to_sparse().cumsum(0)"}
    - unsupported_by_fake
    - {says: not implemented for, probe: "x.long().softmax(0)"}
    - {says: not implemented on the CPU, probe: "torch.linalg.lu_factor(x, pivot=False)"}
    - {says: dtypes on CPU, probe: "x.cfloat().sort()", torch: ">=2.5"}
    - {says: "(CPU): ", probe: "F.layer_norm(x, [2], x[0].double())"}
    - {says: could not create a primitive, probe: "aten.gelu_backward(x[0, 0], x)"}
    - {says: get_mkldnn_dtype, probe: "torch.empty(2, dtype=torch.float64, layout=torch._mkldnn)"}
    - {says: unable to find an engine, from: aten/src/ATen/native/cudnn/Conv_v8.cpp}
    - mkldnn_view
    - no_fake_impl

  # The op has no meta kernel at all, which is not one that refuses some calls.
  no_fake_kernel:
    - no_meta_kernel
    - unsupported_by_fake
    - no_fake_impl
    - {says: not find the fake impl, probe: "aten._wrapped_linear_prepack(meta, meta[0, 0], meta[0, 0], meta[0])", torch: ">=2.5"}
    - mkldnn_view

  no_meta_kernel:
    - {says: with Meta tensors, probe: "custom('(Tensor x) -> Tensor')(meta)"}

  unsupported_by_fake:
    - {type: UnsupportedOperatorException, probe: "with Fake(): custom('(Tensor x) -> Tensor')(torch.ones(2))"}

  no_fake_impl:
    - {says: no fake impl, probe: "torch.library.custom_op('probe::bare', torch.clone, mutates_args=(), schema='(Tensor x) -> Tensor')(meta)"}

  mkldnn_view:
    - {says: itensor_view_from_dense, probe: "torch.mkldnn_convolution(meta[None], meta[None], None, [0], [1], [1], 1)"}

  needs_data:
    - {type: DataDependentOutputException, probe: "with Fake(): torch.ones(()).item()"}
    - {type: DynamicOutputShapeException, probe: "with Fake(): torch.ones(2).nonzero()"}
    - {says: cannot be called on meta tensors, probe: "meta[0, 0].item()"}
    - {says: Cannot copy out of meta tensor, probe: "meta.cpu()"}
    - {says: data-dependent, probe: "with Fake(shape_env=ShapeEnv()): bool(torch.ones((), dtype=torch.int64).item() > 0)"}
    - {says: data-independent, probe: "meta.nonzero()", torch: ">=2.6"}
    - {says: without output_size, probe: "meta[0].long().repeat_interleave(meta[0].long())"}
    - {says: its data is not allocated yet, probe: "aten._saturate_weight_to_fp16(meta)"}
    - {says: Cannot access data pointer, probe: "torch.func.vmap(torch.Tensor.data_ptr)(x)"}
    - {says: "to be on CPU, got meta", probe: "torch._foreach_addcdiv([meta], [meta], [meta], meta[0, :1])"}
    - {says: should be a 1D CPU, probe: "aten._pack_padded_sequence(meta, meta[0].long(), False)"}

  # What both modes of autograd refuse in the same words, probed in each.
  not_differentiable:
    - {says: differentiable, probe: "back(lambda x: F.batch_norm(x, x[0], x[1]))"}
    - {says: differentiable, probe: "jvp(lambda x: F.batch_norm(x, x[0], x[1]))"}
    - {says: The derivative of, probe: "back(lambda x: torch.linalg.qr(x, 'r')[1])"}
    - {says: The derivative of, probe: "jvp(lambda x: torch.linalg.qr(x, 'r')[1])"}
    - {says: cannot resize variables, probe: "back(lambda x: (x * 1).resize_(9))"}
    - {says: cannot resize variables, probe: "jvp(lambda x: x.resize_(9))"}
    - {says: negative slope which is not supported, probe: "back(lambda x: F.leaky_relu_(x * 1, -1))"}
    - {says: negative slope which is not supported, probe: "jvp(lambda x: F.leaky_relu_(x * 1, -1))"}
    - {says: Can't detach views, probe: "x[0].detach_()"}

  out_of_memory:
    - {type: MemoryError, probe: "bytearray(1 << 60)"}
    - {type: OutOfMemoryError, probe: "raise torch.cuda.OutOfMemoryError"}
    - {says: can't allocate memory, probe: "torch.empty(1 << 58)"}
    - {says: std::bad_alloc, probe: "x[:0, :0].reshape(0, 1 << 58).unbind(1)"}
    - {says: "error: out of memory", from: c10/cuda/CUDAException.cpp}
    - {says: CUDA out of memory, from: c10/cuda/CUDACachingAllocator.cpp}
    - {says: "[CUDA]: out of memory", from: Triton's driver.c}
    - {says: _ALLOC_FAILED, from: aten/src/ATen/cuda/Exceptions.h}  # cuBLAS, cuDNN, cuFFT, cuSOLVER, cuSPARSE
    - {says: _ALLOCATION_FAILED, from: aten/src/ATen/cuda/Exceptions.h}  # cuDNN 9
    - {says: Cannot allocate memory, probe: "__import__('mmap').mmap(-1, 1 << 60)"}

  linear_algebra:
    - {says: linalg., probe: "torch.linalg.svd(x * torch.nan)"}

  # `torch.library.custom_op` looks at what the function returns.
  undeclared_alias:
    - says: also be an input to this custom operator
      probe: "torch.library.custom_op('probe::same', lambda x: x, mutates_args=(), schema='(Tensor x) -> Tensor')(x)"

  write_through_overlap:
    - says: encountered a mutation on a view chain
      probe: "torch.compile(lambda x: x.t().as_strided([2], [1]).add_(1) + x, backend='aot_eager')(x)"
    - says: being mutated that has internal overlap
      probe: "torch.func.functionalize(lambda x: (x.flatten().unfold(0, 2, 1).add_(1), x + 0))(x)"
      torch: ">=2.5"

  write_after_set:
    - says: cannot mutate tensors with frozen storage
      probe: "torch.func.functionalize(lambda x: torch._freeze_functional_tensor(x) or x.add_(1))(x)"

  custom_mutation:
    - says: Found a custom (non-ATen) operator
      probe: "torch.func.functionalize(custom('(Tensor(a!) x) -> ()'))(x)"

# Two messages that differ only in these words, in numbers and in dtypes, are of one error.
incidental_words: [
  torch, byte, char, signed, unsigned, complex, complexhalf, complexfloat, complexdouble, nan, inf,
  "true", "false", x, e, t, j, std]

# What follows these is the case's own graph, node or tensor, or where the stack happened to run out.
incidental_from: ["graph(", "(args = ", " depth exceeded", "by an inplace operation:"]
