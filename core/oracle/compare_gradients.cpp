#include "core/oracle/compare_gradients.h"

#include <algorithm>
#include <cmath>

#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"

namespace opconform {
namespace {

/// A gradient is no more determined than the results that it comes from.
bool has_determined_gradients(const Case& program) {
  return !program.rules.random &&
         std::ranges::all_of(program.backward.cotangents, [&](const Cotangent& cotangent) {
           const Place& of = cotangent.of;
           return of.in == Place::In::Gradient ||
                  program.rules.for_result(of.in == Place::In::Result ? of.path : Dims{}) ==
                      Determined::Fully;
         });
}

}  // namespace

double gradient_digits(DType dtype) { return std::max(std::sqrt(epsilon(dtype)), 1e-6); }

std::vector<Verdict> gradient_differences(const Case& program, const Binding& binding,
                                          const Returned& reference, const Returned& subject) {
  const DType narrowest = narrowest_float(program, binding, reference);
  const Tolerance stated = program.rules.tolerance.value_or(Tolerance{});
  const Tolerance tolerance{std::max(gradient_digits(narrowest), stated.relative),
                            std::max(default_tolerance(narrowest).absolute, stated.absolute)};
  std::vector<Verdict> values;
  std::vector<Verdict> others;
  for (const Output& output : reference.gradients) {
    if (output.path.size() != 2) continue;
    const Place place{Place::In::Gradient, output.path};
    const SeenTensor* ours = tensor_at(reference, place);
    const SeenTensor* theirs = tensor_at(subject, place);
    const auto differ = [&](Kind kind, Aspect aspect, const std::string& a, const std::string& b) {
      const std::string name = describe_gradient(place, program, binding) + " ";
      return Mismatch{kind, name + a, name + b, place, aspect};
    };
    const auto said = [](const SeenTensor* tensor) {
      return tensor == nullptr       ? "is None"
             : tensor->is_readable() ? describe_values(*tensor, 0)
                                     : "is " + describe(*tensor);
    };
    if (ours == nullptr || theirs == nullptr) {
      // A lost gradient is worse than zeros for None.
      if (ours != theirs)
        (theirs == nullptr ? values : others)
            .emplace_back(differ(Kind::Gradient, Aspect::Presence, said(ours), said(theirs)));
    } else if (ours->geometry.sizes != theirs->geometry.sizes || ours->dtype != theirs->dtype) {
      values.emplace_back(differ(ours->dtype == theirs->dtype ? Kind::Shape : Kind::DType,
                                 Aspect::Whole, "is " + describe(*ours),
                                 "is " + describe(*theirs)));
    } else if (ours->requires_grad && !theirs->requires_grad) {
      values.emplace_back(
          differ(Kind::Gradient, Aspect::RequiresGrad, "requires grad", "does not require grad"));
    } else if (ours->geometry.numel() == 0 || !has_determined_gradients(program)) {
      continue;
    } else if (!ours->is_readable() || !theirs->is_readable()) {
      others.emplace_back(Undecided{"unreadable"});
    } else if (const auto index = first_difference(*ours, *theirs, tolerance)) {
      Mismatch mismatch = differ(Kind::Gradient, Aspect::Whole, describe_values(*ours, *index),
                                 describe_values(*theirs, *index));
      mismatch.tolerance = tolerance;
      values.emplace_back(std::move(mismatch));
    }
  }
  std::ranges::move(others, std::back_inserter(values));
  return values;
}

}  // namespace opconform
