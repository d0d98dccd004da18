#include "core/case/cotangents.h"

#include <algorithm>
#include <utility>

#include "core/util/hash.h"

namespace opconform {
namespace {

struct Target {
  Place place;
  DType dtype;
  Dims sizes;
};

bool is_plain_float(const SeenTensor& tensor) {
  return tensor.exotic.empty() && is_inexact(tensor.dtype) &&
         tensor.geometry.numel() <= kMaxElements / 8 && tensor.geometry.sizes.size() < kMaxRank;
}

/// The results and written inputs that require grad. Each vector of a complex decomposition has a
/// phase of its own choosing, so a cotangent for it has no meaning.
std::vector<Target> targets_in(const Case& program, const Returned& forward) {
  std::vector<Target> targets;
  std::vector<const void*> returned;
  const auto add = [&](Place place, const SeenTensor& tensor, Determined rule) {
    if (tensor.requires_grad && is_plain_float(tensor) && has_compared_values(rule) &&
        (rule != Determined::UpToSign || !is_complex(tensor.dtype)))
      targets.push_back({std::move(place), tensor.dtype, tensor.geometry.sizes});
  };
  for (const Output& output : forward.outputs) {
    const auto* tensor = std::get_if<SeenTensor>(&output.seen);
    if (tensor == nullptr) continue;
    returned.push_back(tensor->object_id);
    add({Place::In::Result, output.path}, *tensor, program.rules.for_result(output.path));
  }
  for (int t = 0; t < std::ssize(forward.inputs); ++t) {
    if (program.may_write(t) && std::ranges::count(returned, forward.inputs[t].object_id) == 0)
      add({Place::In::Input, {t}}, forward.inputs[t], program.rules.for_result({}));
  }
  return targets;
}

std::vector<Target> gradients_of(const Backward& backward, int pass, const Binding& binding) {
  std::vector<Target> targets;
  for (const Leaf& leaf : backward.leaves_of(pass)) {
    const Tensor& tensor = binding.tensors[leaf.tensor];
    targets.push_back({{Place::In::Gradient, {pass, std::ssize(targets)}},
                       binding.dtype(leaf.tensor),
                       binding.users(tensor.storage) > 1
                           ? Dims{binding.storages[tensor.storage].size()}
                           : tensor.geometry.sizes});
  }
  return targets;
}

/// Never zero, which times a pole of the formula would be NaN.
double cotangent_value(uint64_t seed, int64_t index) {
  if (seed == 0) return static_cast<double>((index % 3) + 1);
  const uint64_t bits = mix(seed, index);
  return static_cast<double>((bits % 8) + 1) / ((bits >> 32) % 2 == 0 ? 4 : -4);
}

Cotangent add_cotangent(Binding& binding, const Target& target, const BackwardPlan& plan,
                        size_t number) {
  constexpr double kLossScale = 1024;
  const int tensor = place(binding, "cotangent" + (number == 0 ? "" : std::to_string(number)),
                           target.dtype, target.sizes, plan.layout);
  const bool is_scaled = plan.scaled && target.place.in != Place::In::Gradient;
  const auto part = [&](int64_t index) {
    const double value = cotangent_value(plan.seed == 0 ? 0 : mix(plan.seed, number), index);
    return is_scaled ? std::fabs(value) * kLossScale : value;
  };
  for (int64_t i = 0, count = product(target.sizes); i < count; ++i)
    binding.set(tensor, i, number_element(part(i), part(count + i + 1)));
  return {target.place, tensor};
}

std::vector<Place> overwritable(const Returned& forward) {
  std::vector<Place> places;
  const auto add = [&](Place place, const SeenTensor& tensor) {
    if (is_plain_float(tensor) && tensor.is_readable() && !tensor.geometry.overlaps_itself())
      places.push_back(std::move(place));
  };
  for (int t = 0; t < std::ssize(forward.inputs); ++t)
    add({Place::In::Input, {t}}, forward.inputs[t]);
  for (const Output& output : forward.outputs) {
    if (const auto* tensor = std::get_if<SeenTensor>(&output.seen))
      add({Place::In::Result, output.path}, *tensor);
  }
  return places;
}

/// Only a tensor that eager needs for its backward pass can show that a subject misses the write.
void overwrite_what_is_saved(Case& program, const RunEagerly& eager) {
  const Binding& binding = program.bindings[0];
  const Observation chosen = eager(program, binding);
  if (!std::holds_alternative<Returned>(chosen)) return;
  Case other = program;
  for (const Place& place : overwritable(std::get<Returned>(chosen))) {
    const auto is_cotangent = [&](const Cotangent& one) {
      return place == Place{Place::In::Input, {one.tensor}};
    };
    other.backward.overwritten = place;
    if (std::ranges::none_of(program.backward.cotangents, is_cotangent) &&
        std::holds_alternative<Raised>(eager(other, binding))) {
      program.backward.overwritten = place;
      return;
    }
  }
}

}  // namespace

bool add_cotangents(Case& program, const BackwardPlan& plan, const RunEagerly& eager) {
  Case whole = program;
  for (size_t b = 0; b < program.bindings.size(); ++b) {
    const Observation observation = eager(program, program.bindings[b]);
    const auto* forward = std::get_if<Returned>(&observation);
    if (forward == nullptr) return true;
    Backward backward = program.backward;
    Binding& binding = whole.bindings[b];
    for (int pass = 0; pass < plan.order; ++pass) {
      std::vector<Target> targets =
          pass == 0 ? targets_in(program, *forward) : gradients_of(backward, pass - 1, binding);
      if (targets.empty()) return false;
      if (pass == 0 ? plan.one_result : plan.one_gradient)
        targets = {targets[plan.choice % targets.size()]};
      for (const Target& target : targets)
        backward.cotangents.push_back(
            add_cotangent(binding, target, plan, backward.cotangents.size()));
    }
    if (const auto places = plan.overwrites ? overwritable(*forward) : std::vector<Place>();
        !places.empty())
      backward.overwritten = places[plan.choice % places.size()];
    if (b > 0 && backward != whole.backward) return false;
    whole.backward = std::move(backward);
  }
  program = std::move(whole);
  return true;
}

std::string add_cotangents_that_eager_takes(Case& program, const BackwardPlan& plan,
                                            const RunEagerly& eager) {
  const Backward wanted = std::exchange(program.backward, {});
  std::vector<Backward> tries{wanted};
  for (const Leaf& leaf : wanted.leaves) {
    Backward simpler = wanted;
    simpler.leaves = {leaf};
    simpler.inner = false;
    if (simpler != wanted) tries.push_back(std::move(simpler));
  }
  std::string reason = kNotDifferentiable;
  for (Backward& backward : tries) {
    Case attempt = program;
    attempt.backward = std::move(backward);
    if (!add_cotangents(attempt, plan, eager)) continue;
    const Case quiet = undisturbed(attempt);
    const auto returns = [&](const Binding& binding) {
      return std::holds_alternative<Returned>(eager(quiet, binding));
    };
    if (attempt.backward.order() > 0 && std::ranges::all_of(quiet.bindings, returns)) {
      program = std::move(attempt);
      if (plan.overwrites && plan.choice % 4 != 3) overwrite_what_is_saved(program, eager);
      return "";
    }
    reason = attempt.backward.order() > 0 ? kNoBackwardFormula : "eager_raises";
  }
  return reason;
}

Case undisturbed(Case program) {
  program.backward.overwritten = {};
  return program;
}

}  // namespace opconform
