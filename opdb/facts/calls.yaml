# What a stored case may call, and how. The test torch.facts finds each of these in PyTorch.

# The aten ops that programs spell in each way. Other attributes need not be the op of their name, as
# `torch.save` and `x.numpy` are not, and a case is also printed where no PyTorch can be asked.
spelled:
  function: [add, alpha_dropout, dropout, mul, neg, view_as_complex, view_as_real]
  method: [
    _neg_view, add, add_, adjoint, as_strided, as_strided_, broadcast_to, chunk, clone, conj,
    contiguous, copy_, detach, diagonal, dsplit, expand, expand_as, fill_, flatten, hsplit, moveaxis,
    movedim, mul, mul_, narrow, neg, neg_, permute, positive, ravel, reshape, reshape_as, resize_,
    resize_as_, resolve_conj, resolve_neg, set_, split, split_with_sizes, squeeze, squeeze_, sub_,
    swapaxes, swapaxes_, swapdims, swapdims_, t, t_, tensor_split, to, transpose, transpose_, unbind,
    unflatten, unfold, unsqueeze, unsqueeze_, view, view_as, vsplit, zero_]
  property: [imag, mH, mT, real, set_data]  # The last is `x.data = y`.
  subscript: [select, slice]

# What minimising tries in place of each kind of step of a program, plainest first.
plainer:
  metadata: [aten::unsqueeze_, aten::transpose_]
  out: [aten::add_.Tensor, aten::copy_, aten::add.out]
  write: [aten::add_.Tensor, aten::copy_]
  read: [aten::add.Tensor, aten::clone]
  views: [aten::alias, aten::select.int, aten::slice.Tensor, aten::split.Tensor]
  view: [
    aten::alias, aten::select.int, aten::slice.Tensor, aten::transpose.int, aten::view, aten::expand,
    aten::conj, aten::contiguous]

# The only special names that are ops. From the others, such as `__class__`, attributes lead anywhere.
operators: [
  __and__, __iand__, __or__, __ior__, __xor__, __ixor__, __lshift__, __ilshift__, __rshift__,
  __irshift__]

# Where PyTorch has the functions of ops. Its other modules lead to all of Python, as `torch.hub.shutil` does.
modules: [
  torch, torch.Tensor, torch.fft, torch.linalg, torch.masked, torch.nested, torch.nn.functional,
  torch.sparse, torch.special, torch._VF, torch._C._VariableFunctions, torch._C._fft, torch._C._linalg,
  torch._C._nested, torch._C._nn, torch._C._sparse, torch._C._special]

# A function there with one of these in its name opens files or runs code.
other_work: [save, load, import, compile, blob]

open_files: [aten::save, debugprims::load_tensor]

# These open a file unless their `size` is 0.
map_files: [aten::from_file]
