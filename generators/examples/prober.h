#pragma once

#include "generators/examples/study.h"

namespace opconform {

/// Asks eager about changes to one example.
class Prober {
 public:
  Prober(const Basis& basis, const Habits& habits, const Eager& eager)
      : basis_(basis), habits_(habits), eager_(eager) {}

  const Basis& basis() const { return basis_; }

  /// PyTorch's own ops check their arguments, and their faults on odd calls are the database's to
  /// find.
  bool is_of_aten() const { return basis_.model().spec.schema.name.space == "aten"; }

  std::optional<Draft> draft(const Change& change) const {
    const Recipe recipe;
    Draws draws(recipe);
    return basis_.build(change, habits_, recipe, draws);
  }

  /// Nothing if there is no such case.
  std::optional<Reaction> react(const Change& change) const {
    const auto made = draft(change);
    return made ? std::optional(eager_.react(*made)) : std::nullopt;
  }

  bool accepts(const Change& change) const {
    const auto reaction = react(change);
    return reaction == Reaction::Accepts;
  }

  int64_t largest_result(const Change& change) const {
    const auto made = draft(change);
    const auto seen = made ? eager_.look(*made) : std::nullopt;
    int64_t largest = 0;
    for (const Tensor& tensor : seen ? seen->binding.tensors : std::vector<Tensor>())
      largest = std::max(largest, tensor.geometry.numel());
    return largest;
  }

  /// Batch norm, for one, writes tensors that its schema does not mark.
  bool writes(const Change& change, int tensor) const {
    auto made = draft(change);
    if (!made) return false;
    made->program.returns = TensorRef{tensor};
    const auto seen = eager_.look(*made);
    const Binding& before = made->program.bindings[0];
    return seen && !seen->binding.storages.empty() &&
           seen->binding.storages[0].bytes != before.storages[before.tensors[tensor].storage].bytes;
  }

  /// For a change that cannot make a call invalid unless the op says so. If the op goes wrong on it
  /// instead, that is for the run to report.
  bool lets_through(const Change& change) const {
    const auto reaction = react(change);
    return reaction &&
           (*reaction == Reaction::Accepts || (*reaction != Reaction::Rejects && !is_of_aten()));
  }

 private:
  const Basis& basis_;
  const Habits& habits_;
  const Eager& eager_;
};

}  // namespace opconform
