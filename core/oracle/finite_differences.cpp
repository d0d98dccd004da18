#include "core/oracle/finite_differences.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "core/case/placement.h"
#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/rounding.h"
#include "core/source/python_literal.h"
#include "core/util/hash.h"

namespace opconform {
namespace {

using Number = std::complex<double>;

/// How a mismatch stores the moves of its direction.
constexpr std::array kUnitMoves{Number(1), Number(0, 1), Number(0, -1)};

/// Of the calls alone. With each pass before it, a run costs about two more.
constexpr int kMostRuns = 2000;

Number as_number(const Element& value) { return {value.real, value.imag}; }

bool is_finite(Number value) { return std::isfinite(value.real()) && std::isfinite(value.imag()); }

double size_of(Number value) { return std::fabs(value.real()) + std::fabs(value.imag()); }

double weight_from(uint64_t bits, double low) {
  return low + ((1 - low) * static_cast<double>(bits % 65536) / 65536);
}

/// The units added up, each with its own weight from `low` to 1.
Direction blend(std::span<const Direction> units, uint64_t seed, double low) {
  Direction all;
  all.reserve(units.size());
  for (const Direction& unit : units) {
    seed = mix(seed, unit[0].index);
    for (const Move& move : unit)
      all.push_back({move.leaf, move.index, move.by * weight_from(seed, low)});
  }
  return all;
}

bool uses_a_storage_twice(const Case& program) {
  std::set<int> storages;
  bool found = false;
  for_each_value(program, [&](const Value& value) {
    if (const auto* ref = value.get_if<TensorRef>())
      found |= !storages.insert(program.bindings[0].tensors[ref->index].storage).second;
  });
  return found;
}

Direction plus(Direction base, const Direction& other, double times) {
  for (const Move& move : other) base.push_back({move.leaf, move.index, move.by * times});
  return base;
}

}  // namespace

std::optional<Direction> direction_of(const Mismatch& mismatch, const Case& program) {
  const Dims& path = mismatch.other.path;
  if (path.empty() || path.size() % 3 != 0) return std::nullopt;
  const Binding binding = with_plain_roots(program.bindings.at(mismatch.binding));
  const auto leaves = program.backward.leaves_of(static_cast<int>(mismatch.place.path.at(0)));
  Direction direction;
  for (size_t i = 0; i < path.size(); i += 3) {
    const auto is_below = [&](size_t part, int64_t limit) {
      return path[i + part] >= 0 && path[i + part] < limit;
    };
    if (!is_below(1, std::ssize(leaves)) || !is_below(2, kUnitMoves.size()) ||
        !is_below(0, binding.storages[binding.tensors[leaves[path[i + 1]].tensor].storage].size()))
      return std::nullopt;
    direction.push_back({static_cast<int>(path[i + 1]), path[i], kUnitMoves.at(path[i + 2])});
  }
  return direction;
}

Binding with_plain_roots(Binding binding) {
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    const Tensor& tensor = binding.tensors[t];
    if (binding.users(tensor.storage) == 1 &&
        (tensor.geometry.conj || tensor.geometry.neg || !binding.fills_storage(t)))
      lay_out_anew(binding, t, {});
  }
  return binding;
}

FiniteDifferences::FiniteDifferences(const Case& plain, const Returned& base, int pass,
                                     const Resolution& resolution, Sides& sides)
    : plain_(plain),
      pass_(pass),
      resolution_(resolution),
      sides_(sides),
      leaves_(plain.backward.leaves_of(pass)),
      lower_(plain) {
  std::erase_if(lower_.backward.cotangents,
                [&](const Cotangent& one) { return one.pass() >= pass; });
  const Binding& binding = plain.bindings[0];
  for (const Cotangent& cotangent : plain.backward.cotangents) {
    if (cotangent.pass() != pass) continue;
    const Storage& storage = binding.storages[binding.tensors[cotangent.tensor].storage];
    for (int64_t i = 0; i < storage.size(); ++i) {
      weights_.push_back(as_number(storage.get(i)));
      scale_ = std::max(scale_, std::fabs(weights_.back().real()) / 4);
    }
  }
  outputs_ = outputs_in(base).value_or(Values(weights_.size(), NAN));
  gradients_ = gradients_in(base);
  mask_unreliable_outputs();
}

Storage& FiniteDifferences::storage_of(Binding& binding, int leaf) const {
  return binding.storages[binding.tensors[leaves_[leaf].tensor].storage];
}

std::optional<FiniteDifferences::Values> FiniteDifferences::outputs_in(
    const Observation& side) const {
  const auto* returned = std::get_if<Returned>(&side);
  return returned != nullptr ? outputs_in(*returned) : std::nullopt;
}

std::optional<FiniteDifferences::Values> FiniteDifferences::outputs_in(const Returned& side) const {
  Values values;
  values.reserve(weights_.size());
  for (const Cotangent& cotangent : plain_.backward.cotangents) {
    if (cotangent.pass() > pass_) break;
    const Geometry& expected = plain_.bindings[0].tensors[cotangent.tensor].geometry;
    const SeenTensor* tensor = tensor_at(side, cotangent.of);
    if (tensor == nullptr ? cotangent.pass() == 0
                          : !tensor->is_readable() || tensor->geometry.sizes != expected.sizes ||
                                epsilon(tensor->dtype) > epsilon(resolution_.dtype))
      return std::nullopt;
    if (cotangent.pass() < pass_) continue;
    if (tensor == nullptr) values.resize(values.size() + expected.numel());
    if (tensor != nullptr)
      std::ranges::transform(elements_of(*tensor), std::back_inserter(values), as_number);
  }
  return values;
}

/// None counts as zeros. A gradient that cannot be read has no elements.
std::vector<FiniteDifferences::Values> FiniteDifferences::gradients_in(const Returned& side) const {
  std::vector<Values> gradients;
  const Binding& binding = plain_.bindings[0];
  for (const Leaf& leaf : leaves_) {
    const SeenTensor* tensor =
        tensor_at(side, {Place::In::Gradient, {pass_, std::ssize(gradients)}});
    const int64_t count = binding.storages[binding.tensors[leaf.tensor].storage].size();
    Values& values = gradients.emplace_back(count);
    if (tensor == nullptr) continue;
    if (!tensor->is_readable() || tensor->geometry.numel() != count) values.clear();
    if (!values.empty()) std::ranges::transform(elements_of(*tensor), values.begin(), as_number);
  }
  return gradients;
}

std::optional<FiniteDifferences::Values> FiniteDifferences::outputs_at(const Direction& direction,
                                                                       double step) {
  ++runs_;
  Binding binding = plain_.bindings[0];
  for (const Move& move : direction) {
    Storage& storage = storage_of(binding, move.leaf);
    const Complex moved = as_number(storage.get(move.index)) + (move.by * step);
    storage.set(move.index, number_element(moved.real(), moved.imag()));
  }
  return outputs_in(sides_.arbiter(lower_, binding));
}

double FiniteDifferences::term(size_t output, Complex change) const {
  const Complex weight = weights_[output];
  return weight == 0.0 ? 0 : (weight.real() * change.real()) + (weight.imag() * change.imag());
}

double FiniteDifferences::claimed(const Direction& direction) const {
  double sum = 0;
  for (const Move& move : direction) {
    const Complex gradient = gradients_[move.leaf][move.index];
    if (move.by.real() != 0) sum += gradient.real() * move.by.real();
    if (move.by.imag() != 0) sum += gradient.imag() * move.by.imag();
  }
  return sum;
}

double FiniteDifferences::allowed(double slope) const {
  return (resolution_.tolerance.absolute * scale_) +
         (resolution_.tolerance.relative * std::fabs(slope));
}

/// An output that is huge or not finite has no slope that can be measured, and nor has one that
/// such an input reaches.
void FiniteDifferences::mask_unreliable_outputs() {
  std::optional<Values> tame = outputs_;
  if (const Binding ordinary = without_extremes(plain_.bindings[0]);
      ordinary != plain_.bindings[0]) {
    tame = outputs_in(sides_.arbiter(lower_, ordinary));
    is_masked_ = true;
  }
  for (size_t o = 0; o < outputs_.size(); ++o) {
    if (size_of(outputs_[o]) <= resolution_.largest && tame && (*tame)[o] == outputs_[o]) continue;
    weights_[o] = 0;
    is_masked_ = true;
  }
}

/// The smallest steps that the leaves can take.
std::vector<Direction> FiniteDifferences::units() {
  std::vector<Direction> all;
  for (int leaf = 0; leaf < std::ssize(leaves_); ++leaf) {
    const Steps steps = leaves_[leaf].steps;
    const Dims& sizes = plain_.bindings[0].tensors[leaves_[leaf].tensor].geometry.sizes;
    const Storage& storage = storage_of(lower_.bindings[0], leaf);
    const int64_t columns = sizes.empty() ? 1 : sizes.back();
    const int64_t rows = sizes.size() < 2 ? 1 : sizes[sizes.size() - 2];
    for (int64_t i = 0; i < std::ssize(gradients_[leaf]); ++i) {
      const int64_t above = steps == Steps::Any ? 0 : (i % columns) - (i / columns % rows);
      if (steps == Steps::Upper ? above < 0 : above > 0) continue;
      const bool is_hermitian = steps == Steps::Symmetric && rows == columns;
      const int64_t mirror = i + (above * (columns - 1));
      const bool has_two_parts = is_complex(storage.dtype) && (!is_hermitian || above != 0);
      for (const Complex by : std::span(kUnitMoves).first(has_two_parts ? 2 : 1)) {
        Direction unit{{leaf, i, by}};
        if (is_hermitian && above != 0 && mirror >= 0 && mirror < storage.size())
          unit.push_back({leaf, mirror, std::conj(by)});
        if (is_steppable(storage.get(i))) all.push_back(std::move(unit));
      }
    }
  }
  return all;
}

/// Leaves out the units whose gradient changes when the masked outputs get a cotangent of zero, or
/// is NaN, as zero times an infinity is.
std::vector<Direction> FiniteDifferences::units_of_reliable_outputs() {
  std::vector<Direction> all = units();
  if (!is_masked_) return all;
  Binding masked = plain_.bindings[0];
  size_t output = 0;
  for (const Cotangent& cotangent : plain_.backward.cotangents) {
    Storage& storage = masked.storages[masked.tensors[cotangent.tensor].storage];
    for (int64_t i = 0; cotangent.pass() == pass_ && i < storage.size(); ++i) {
      if (weights_[output++] == 0.0) storage.set(i, {});
    }
  }
  const Observation run = sides_.arbiter(plain_, masked);
  const auto* returned = std::get_if<Returned>(&run);
  const auto others =
      returned != nullptr ? gradients_in(*returned) : std::vector<Values>(leaves_.size());
  std::erase_if(all, [&](const Direction& unit) {
    return std::ranges::any_of(unit, [&](const Move& move) {
      const Complex gradient = gradients_[move.leaf][move.index];
      return !is_finite(gradient) || others[move.leaf].empty() ||
             others[move.leaf][move.index] != gradient;
    });
  });
  return all;
}

/// All steps go the same way, so that a convention at a kink often matches the slope to one side.
/// With `keep_ties`, equal elements take equal steps.
bool FiniteDifferences::is_right_together(std::span<const Direction> units, bool keep_ties) {
  Direction direction = blend(units, 0, 0.5);
  for (Move& move : direction) {
    if (!keep_ties) break;
    const Element value = storage_of(lower_.bindings[0], move.leaf).get(move.index);
    const uint64_t bits =
        mix(std::bit_cast<uint64_t>(value.real + 0.0), std::bit_cast<uint64_t>(value.imag + 0.0));
    move.by *= weight_from(bits, 0.5) / std::abs(move.by);
  }
  const double claim = claimed(direction);
  if (!std::isfinite(claim)) return false;
  double least = INFINITY;
  for (const Direction& unit : units) least = std::min(least, std::fabs(claimed(unit)));
  double margin = allowed(least) / 4;
  std::array<double, 2> slopes{};
  for (const int side : {0, 1}) {
    const double step = side == 0 ? resolution_.steps[0] : -resolution_.steps[0];
    const auto there = outputs_at(direction, step);
    if (!there) return false;
    double noise = 0;
    for (size_t o = 0; o < outputs_.size(); ++o) {
      const Complex change = (*there)[o] - outputs_[o];
      slopes.at(side) += term(o, change) / step;
      if (change != 0.0 && weights_[o] != 0.0) noise += noise_of(o) * noise_of(o);
      // A step this small cannot move a smooth output that far.
      const bool is_small =
          size_of(change) <= std::sqrt(std::fabs(step)) * (1 + size_of(outputs_[o]));
      if (weights_[o] != 0.0 && !is_small) jumps_.push_back(o);
    }
    if (side == 0) margin += std::sqrt(noise);
    if (std::fabs(slopes.at(side) - claim) <= margin) return true;
  }
  return std::fabs(((slopes[0] + slopes[1]) / 2) - claim) <= margin;
}

double FiniteDifferences::noise_of(size_t output) const {
  return 4 * size_of(weights_[output]) * size_of(outputs_[output]) * epsilon(resolution_.dtype) /
         resolution_.steps[0];
}

/// Halving down to each of many jumps or ties takes far more runs than these two ways past them.
void FiniteDifferences::check_all() {
  constexpr size_t kFewUnits = 12;
  constexpr int kFewRuns = 60;
  std::vector<Direction> all = units_of_reliable_outputs();
  std::erase_if(all, [&](const Direction& unit) {
    if (std::isfinite(claimed(unit))) return false;
    if (!has_singular_ && runs_ < kFewRuns) note(unit);
    return true;
  });
  bool is_right = !all.empty() && is_right_together(all);
  if (!is_right && !jumps_.empty()) {
    for (const size_t output : jumps_) weights_[output] = 0;
    is_masked_ = true;
    all = units_of_reliable_outputs();
    is_right = !all.empty() && is_right_together(all);
  }
  if (!is_right && all.size() > kFewUnits && is_right_together(all, true)) {
    is_right = true;
    tally_.is_smooth = false;
  }
  if (is_right) tally_.checked += std::ssize(all);
  if (!is_right) check_halves(all);
}

void FiniteDifferences::check_each(std::span<const Direction> units) {
  if (units.empty() || tally_.wrong) return;
  if (runs_ * (1 + (2 * pass_)) > kMostRuns) {
    tally_.is_cut_short = true;
  } else if (units.size() == 1) {
    note(units[0]);
  } else if (is_right_together(units)) {
    tally_.checked += std::ssize(units);
  } else {
    check_halves(units);
  }
}

void FiniteDifferences::check_halves(std::span<const Direction> units) {
  check_each(units.first(units.size() / 2));
  check_each(units.subspan(units.size() / 2));
}

void FiniteDifferences::note(const Direction& direction) {
  const double claim = claimed(direction);
  const Answer answer = examine(direction, claim);
  if (answer == Answer::OnKink) kinks_.push_back(direction);
  has_singular_ |= answer == Answer::Singular;
  tally_.is_smooth &= answer == Answer::Right || answer == Answer::Wrong;
  if (answer == Answer::Right || answer == Answer::OnKink) {
    ++tally_.checked;
  } else if (answer == Answer::Wrong && !std::isfinite(claim)) {
    if (not_finite_.empty()) not_finite_ = direction;
  } else if (answer == Answer::Wrong && !is_right_nearby(direction)) {
    tally_.wrong = mismatch_along(direction);
  }
}

/// Equal elements that move together stay tied, so however a tie is split, the parts must add up.
void FiniteDifferences::check_ties() {
  std::map<std::array<double, 3>, Direction> ties;
  for (const Direction& unit : std::exchange(kinks_, {})) {
    const Element value = storage_of(lower_.bindings[0], unit[0].leaf).get(unit[0].index);
    if (unit.size() == 1) ties[{value.real, value.imag, unit[0].by.real()}].push_back(unit[0]);
  }
  for (const auto& [value, together] : ties) {
    if (together.size() > 1 && !tally_.wrong && std::isfinite(claimed(together)) &&
        examine(together, claimed(together)) == Answer::Wrong && !is_right_nearby(together))
      tally_.wrong = mismatch_along(together);
  }
}

bool FiniteDifferences::adds_up_at_ties(const Returned& other, int leaf, const Dims& indices) {
  gradients_ = gradients_in(other);
  const auto value_at = [&](int of, int64_t i) {
    return as_number(storage_of(lower_.bindings[0], of).get(i));
  };
  kinks_ = units_of_reliable_outputs();
  std::erase_if(kinks_, [&](const Direction& unit) {
    const Complex value = value_at(unit[0].leaf, unit[0].index);
    return std::ranges::none_of(indices, [&](int64_t i) { return value_at(leaf, i) == value; });
  });
  check_ties();
  return !tally_.wrong;
}

FiniteDifferences::Tally FiniteDifferences::check() {
  check_all();
  check_ties();
  tally_.is_smooth &= !is_masked_ && !outputs_.empty();
  // A pole at one element, or on the way through a program, can make NaN of any other.
  if (!tally_.wrong && !not_finite_.empty() && !has_singular_ && plain_.calls.size() == 1 &&
      !is_right_nearby(not_finite_))
    tally_.not_finite = mismatch_along(not_finite_);
  for (const Values& gradient : gradients_) tally_.unchecked += std::ssize(gradient);
  tally_.unchecked = std::max<int64_t>(tally_.unchecked - tally_.checked, 0);
  return tally_;
}

FiniteDifferences::Answer FiniteDifferences::examine(int leaf, int64_t index,
                                                     const Element& value) {
  const Storage& storage = storage_of(lower_.bindings[0], leaf);
  if (!is_steppable(storage.get(index))) return Answer::Singular;
  const Answer real = examine({{leaf, index, 1}}, value.real);
  return is_complex(storage.dtype)
             ? std::max(real, examine({{leaf, index, kUnitMoves[1]}}, value.imag))
             : real;
}

FiniteDifferences::Answer FiniteDifferences::examine(const Direction& direction, double claim) {
  const size_t count = outputs_.size();
  Hull hull{std::vector<double>(count, INFINITY), std::vector<double>(count, -INFINITY)};
  std::array<std::vector<double>, 2> finest{hull.low, hull.low};
  bool is_kink = false;
  for (size_t size = 0; size < resolution_.steps.size(); ++size) {
    hull.noise = 0;
    for (const int side : {0, 1}) {
      const double step = resolution_.steps.at(size) * (side == 0 ? 1 : -1);
      const auto there = outputs_at(direction, step);
      if (!there) return Answer::Singular;
      for (size_t o = 0; o < count; ++o) {
        const double slope = term(o, (*there)[o] - outputs_[o]) / step;
        if (!std::isfinite(slope)) return Answer::Singular;
        if (size == 0) finest.at(side)[o] = slope;
        hull.low[o] = std::min(hull.low[o], slope);
        hull.high[o] = std::max(hull.high[o], slope);
        if (hull.low[o] == 0 && hull.high[o] == 0) continue;
        const double noise = weights_[o] == 0.0 ? 0 : noise_of(o);
        hull.noise += noise;
        // A slope that changes with the step is none.
        const double first = finest.at(side)[o];
        if (size == 1 && std::fabs(slope - first) > (std::fabs(first) / 20) + allowed(0) + noise)
          return Answer::Singular;
      }
    }
    const double low = std::reduce(hull.low.begin(), hull.low.end());
    const double high = std::reduce(hull.high.begin(), hull.high.end());
    if (size == 0) is_kink = high - low > (4 * allowed(high)) + hull.noise;
    // Whether it is a kink or a jump shows only at the next step.
    if (claim >= low - allowed(low) - hull.noise && claim <= high + allowed(high) + hull.noise &&
        (size > 0 || !is_kink))
      return is_kink ? Answer::OnKink : Answer::Right;
  }
  return depends_on_others(direction, hull) ? Answer::OnKink : Answer::Wrong;
}

/// Where three elements tie in a sort, the middle result has no slope along any one of them, though
/// the point is a kink. It has one once the others have moved.
bool FiniteDifferences::depends_on_others(const Direction& direction, const Hull& hull) {
  constexpr double kFurther = 4;
  const double step = resolution_.steps[0];
  const std::vector<Direction> all = units();
  for (uint64_t seed = 1; seed <= 3; ++seed) {
    const Direction others = blend(all, seed, -1);
    const auto ahead = outputs_at(plus(others, direction, kFurther), step);
    const auto behind = outputs_at(plus(others, direction, -kFurther), step);
    for (size_t o = 0; ahead && behind && o < outputs_.size(); ++o) {
      const double slope = term(o, (*ahead)[o] - (*behind)[o]) / (2 * kFurther * step);
      const double margin = allowed(slope) + hull.noise;
      if (slope < hull.low[o] - margin || slope > hull.high[o] + margin) return true;
    }
  }
  return false;
}

/// Two kinks can cancel, as in `relu(x) - relu(-x)` or `copysign(x, x)`, and the chain rule does
/// not know. Otherwise a formula must be right at the very point, unless its entry says that it
/// need not.
bool FiniteDifferences::is_right_nearby(const Direction& direction) {
  // At a diagonal or singular matrix, a decomposition may choose other signs after any step.
  if (plain_.calls.size() == 1 && plain_.rules.formula == Formula::Exact &&
      !uses_a_storage_twice(plain_) &&
      std::ranges::count(plain_.rules.results, Determined::UpToSign) == 0)
    return false;
  Case moved = plain_;
  for (const Move& move : blend(units(), 1, -1)) {
    Storage& storage = storage_of(moved.bindings[0], move.leaf);
    // A zero must move far enough to be steppable again.
    const Complex by = move.by == 0.0 ? 0.0 : move.by + (move.by / std::abs(move.by));
    const Complex there = as_number(storage.get(move.index)) + (by * resolution_.steps[2]);
    storage.set(move.index, number_element(there.real(), there.imag()));
  }
  const Observation run = sides_.arbiter(moved, moved.bindings[0]);
  if (!std::holds_alternative<Returned>(run)) return true;
  FiniteDifferences nearby(moved, std::get<Returned>(run), pass_, resolution_, sides_);
  const auto is_unread = [&](const Move& move) { return nearby.gradients_[move.leaf].empty(); };
  return std::ranges::any_of(direction, is_unread) ||
         nearby.examine(direction, nearby.claimed(direction)) != Answer::Wrong;
}

Mismatch FiniteDifferences::mismatch_along(const Direction& direction) {
  const double step = resolution_.steps[0];
  const Values ahead = outputs_at(direction, step).value_or(outputs_);
  const Values behind = outputs_at(direction, -step).value_or(outputs_);
  double slope = 0;
  for (size_t o = 0; o < outputs_.size(); ++o) slope += term(o, ahead[o] - behind[o]) / (2 * step);
  const Place place{Place::In::Gradient, {pass_, direction[0].leaf}};
  Place moves;
  for (const Move& move : direction) {
    moves.path.insert(
        moves.path.end(),
        {move.index, move.leaf, std::ranges::find(kUnitMoves, move.by) - kUnitMoves.begin()});
  }
  const std::string where =
      (direction[0].by.real() == 0 ? "the imaginary part of element " : "element ") +
      std::to_string(direction[0].index) + " of " +
      describe_gradient(place, plain_, plain_.bindings[0]) +
      (direction.size() > 1 ? ", with those that move with it, is " : " is ");
  const auto text = [](double number) {
    return element_text(DType::Float32, number_element(static_cast<float>(number)));
  };
  return {Kind::Gradient,
          where + text(slope) + " by finite differences",
          where + text(claimed(direction)),
          place,
          Aspect::Differences,
          std::move(moves),
          {resolution_.tolerance.relative, allowed(0)}};
}

}  // namespace opconform
