#include "runners/worker/backward.h"

#include <torch/csrc/autograd/autograd.h>

#include <map>

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void* PyEval_SaveThread();
void PyEval_RestoreThread(void* state);
}
// NOLINTEND(readability-identifier-naming)

namespace opconform {
namespace {

/// The engine refuses a caller that holds the GIL.
std::vector<at::Tensor> vjp(const std::vector<at::Tensor>& outputs,
                            const std::vector<at::Tensor>& cotangents,
                            const std::vector<at::Tensor>& leaves, bool create_graph) {
  if (outputs.empty()) return std::vector<at::Tensor>(leaves.size());
  const std::unique_ptr<void, void (*)(void*)> released(PyEval_SaveThread(), &PyEval_RestoreThread);
  return torch::autograd::grad(outputs, leaves, cotangents, create_graph, create_graph, true);
}

/// Undefined for None.
at::Tensor live_tensor(const Place& place, const Frame& frame, const c10::IValue& result,
                       const std::vector<c10::IValue>& passes) {
  if (place.in == Place::In::Input) return frame.tensors[place.path[0]];
  c10::IValue found = place.in == Place::In::Result ? result : c10::ivalue::Tuple::create(passes);
  for (const int64_t index : place.path) {
    c10::IValue item =
        found.isList() ? found.toListRef().at(index) : found.toTupleRef().elements().at(index);
    found = std::move(item);
  }
  return found.isNone() ? at::Tensor() : found.toTensor();
}

}  // namespace

std::vector<at::Tensor> make_leaves(const Case& program, const Frame& frame) {
  std::map<int, at::Tensor> by_storage;
  std::vector<at::Tensor> leaves;
  for (const Leaf& leaf : program.backward.leaves_of(program.backward.order() - 1)) {
    const int storage = frame.binding.tensors[leaf.tensor].storage;
    at::Tensor& made = by_storage[storage];
    if (!made.defined()) {
      const at::Tensor& root = frame.roots[storage];
      const bool is_written = program.may_write_storage(frame.binding, storage);
      made = (is_written ? root.clone() : root).requires_grad_();
      if (is_written) root.copy_(made);
    }
    leaves.push_back(made);
  }
  return leaves;
}

c10::IValue differentiate(const Case& program, const Frame& frame,
                          const std::vector<at::Tensor>& leaves, const c10::IValue& result) {
  const Backward& backward = program.backward;
  std::vector<c10::IValue> passes;
  if (backward.overwritten != Place{})
    live_tensor(backward.overwritten, frame, result, passes).detach().add_(1);
  for (int pass = 0; pass < backward.order(); ++pass) {
    std::vector<at::Tensor> outputs;
    std::vector<at::Tensor> cotangents;
    for (const Cotangent& cotangent : backward.cotangents) {
      if (cotangent.pass() != pass) continue;
      at::Tensor output = live_tensor(cotangent.of, frame, result, passes);
      if (!output.defined() || !output.requires_grad()) continue;
      outputs.push_back(std::move(output));
      cotangents.push_back(frame.tensors[cotangent.tensor]);
    }
    const std::vector<at::Tensor> gradients =
        vjp(outputs, cotangents,
            {leaves.begin(), leaves.begin() + std::ssize(backward.leaves_of(pass))},
            pass + 1 < backward.order());
    passes.emplace_back(
        c10::ivalue::Tuple::create(std::vector<c10::IValue>(gradients.begin(), gradients.end())));
  }
  return c10::ivalue::Tuple::create(std::move(passes));
}

}  // namespace opconform
