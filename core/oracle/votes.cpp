#include "core/oracle/votes.h"

#include <algorithm>
#include <set>

#include "core/case/placement.h"
#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/rounding.h"

namespace opconform {
namespace {

/// On plain copies, a write reaches no other element, and a `reshape` may be a view or not.
bool means_the_same_on_plain_copies(const Case& program, const Binding& binding) {
  if (program.rules.addresses_storage ||
      (program.calls.size() > 1 && std::ranges::any_of(program.calls, &Call::writes)))
    return false;
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    const Tensor& tensor = binding.tensors[t];
    if (program.may_write(t) &&
        (binding.users(tensor.storage) > 1 || tensor.geometry.overlaps_itself()))
      return false;
  }
  return true;
}

/// Whether rounding or an overflow on the way could be all that there is to it.
bool looks_numerical(const DisputedTensor& tensor) {
  constexpr double kNear = 0.01;
  return std::ranges::all_of(tensor.open, [&](int64_t i) {
    const double size = magnitude(tensor.eager[i]) + magnitude(tensor.subject[i]);
    return !std::isfinite(size) || distance(tensor.eager[i], tensor.subject[i]) < kNear * size;
  });
}

Side side_for(const DisputedTensor& tensor, int64_t i, const Element& value) {
  constexpr double kMuchNearer = 4;
  const auto is_like = [&](const Element& own, const Element& other) {
    return !differs(tensor.dtype, value, own, tensor.tolerance, tensor.aspect) ||
           (std::isfinite(magnitude(other)) &&
            kMuchNearer * distance(value, own) < distance(value, other));
  };
  const bool like_eager = is_like(tensor.eager[i], tensor.subject[i]);
  if (like_eager == is_like(tensor.subject[i], tensor.eager[i])) return Side::Neither;
  return like_eager ? Side::Reference : Side::Subject;
}

}  // namespace

std::vector<Vote> take_votes(const Dispute& dispute, const DisputedTensor& tensor) {
  const Case& program = dispute.program;
  std::vector<Vote> votes;
  if (program.rules.random) return votes;
  const auto count = [&](Voter voter, const Observation& run) {
    const SeenTensor* seen = readable_at(run, tensor.place, tensor.sizes);
    if (seen == nullptr) return;
    const std::vector<Element> values = elements_of(*seen, tensor.aspect);
    std::set<Side> sides;
    for (const int64_t i : tensor.open) sides.insert(side_for(tensor, i, values[i]));
    if (sides.size() > 1) sides.erase(Side::Neither);
    votes.push_back({voter, sides.size() == 1 ? *sides.begin() : Side::Neither,
                     describe_values(*seen, tensor.open[0])});
  };
  if (dispute.checks.plain_reference) {
    const Case wide = widened(program, dispute.binding);
    if (wide.bindings[0] == dispute.binding) return votes;
    count(Voter::Float64, dispute.sides.arbiter(wide, wide.bindings[0]));
    if (looks_numerical(tensor))
      count(Voter::Float64AsLaidOut, dispute.sides.subject(wide, wide.bindings[0]));
    return votes;
  }
  const Binding plain = means_the_same_on_plain_copies(program, dispute.binding)
                            ? with_plain_layouts(dispute.binding)
                            : dispute.binding;
  if (plain != dispute.binding)
    count(Voter::PlainLayouts, dispute.sides.reference(program, plain, 0));
  if (const std::string op =
          program.calls.size() == 1 ? dispute.sides.functional_form_of(program.calls[0]) : "";
      !op.empty() && tensor.place.in == Place::In::Result) {
    Case functional = program;
    Call& call = functional.calls[0];
    call.op = op;
    call.python.clear();
    std::erase_if(call.arguments, [](const Argument& one) { return one.access == Access::Out; });
    count(Voter::WithoutOut, dispute.sides.reference(functional, plain, 0));
  }
  if (const Case wide = widened(program, plain); wide.bindings[0] != plain)
    count(Voter::Float64, dispute.sides.arbiter(wide, wide.bindings[0]));
  return votes;
}

}  // namespace opconform
