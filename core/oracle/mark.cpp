#include "core/oracle/mark.h"

#include <algorithm>
#include <cmath>

#include "core/case/claims.h"
#include "core/oracle/compare.h"

namespace opconform {
namespace {

double ulps_between(const SeenTensor& ours, const SeenTensor& theirs) {
  if (ours.geometry == theirs.geometry && std::ranges::equal(ours.storage, theirs.storage))
    return 0;
  // Below the smallest normal number, the last place stays where it is.
  const int least_exponent = 1 - std::ilogb(largest(ours.dtype));
  double worst = 0;
  for (int64_t i = 0, count = ours.geometry.numel(); i < count; ++i) {
    const Element eager = ours.get(i);
    const double error = distance(eager, theirs.get(i));
    const double size = magnitude(eager);
    if (error > 0 && std::isfinite(error) && std::isfinite(size))
      worst = std::max(
          worst, error / std::ldexp(epsilon(ours.dtype),
                                    size > 0 ? std::max(std::ilogb(size), least_exponent) : 0));
  }
  constexpr double kMost = 1e18;
  return std::min(worst, kMost);
}

}  // namespace

std::optional<Mark> mark_for(const Case& program) {
  if (program.calls.size() > 1) return std::nullopt;
  return Mark{main_dtype(program), has_one_dtype(program) && program.backward.empty()};
}

double worst_ulps(const Case& program, const Returned& reference, const Returned& subject) {
  double worst = 0;
  const auto measure = [&](const Place& place) {
    const SeenTensor* ours = tensor_at(reference, place);
    const SeenTensor* theirs = tensor_at(subject, place);
    if (ours != nullptr && theirs != nullptr && ours->is_readable() && theirs->is_readable() &&
        is_inexact(ours->dtype) && ours->dtype == theirs->dtype &&
        ours->geometry.sizes == theirs->geometry.sizes &&
        rule_at(program, reference, place) == Determined::Fully)
      worst = std::max(worst, ulps_between(*ours, *theirs));
  };
  if (program.rules.random || program.rules.invalid || program.rules.autocast) return 0;
  for (const Output& output : reference.outputs) measure({Place::In::Result, output.path});
  for (int t = 0; t < std::ssize(reference.inputs); ++t) {
    if (program.may_write(t)) measure({Place::In::Input, {t}});
  }
  return worst;
}

}  // namespace opconform
