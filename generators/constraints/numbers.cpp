#include "generators/constraints/numbers.h"

#include <array>
#include <cmath>

#include "core/util/hash.h"

namespace opconform {
namespace {

constexpr double kReach = 4;

std::optional<double> default_number(const Parameter& parameter) {
  if (!parameter.default_value) return std::nullopt;
  const auto* list = parameter.default_value->get_if<List>();
  return list != nullptr && !list->empty() ? list->front().number()
                                           : parameter.default_value->number();
}

std::optional<Value> draw_integer(const Parameter& parameter, const Bounds& bounds, bool nonzero,
                                  Draws& draws, uint64_t key) {
  const auto simplest = static_cast<int64_t>(
      std::fmax(std::fmin(default_number(parameter).value_or(1), 4e18), -4e18));
  if (!bounds.any()) {
    const std::array<int64_t, 10> pool{simplest, simplest, 1, 1, 2, 2, 3, 0, 0, -1};
    const int64_t number = pool.at(draws.pick(key, pool.size()));
    return nonzero && number == 0 ? 2 : number;
  }
  const auto [low, high] = bounds.integers(kReach);
  if (high < low) return std::nullopt;
  const int64_t number = draws.near_edges(key, low, high, simplest);
  return nonzero && number == 0 ? (high > 0 ? 1 : int64_t{-1}) : number;
}

std::optional<double> draw_real(const Parameter& parameter, const Bounds& bounds, bool nonzero,
                                Draws& draws, uint64_t key) {
  const auto [low, high] = bounds.interval(kReach);
  const double fallback = default_number(parameter).value_or(2);
  const auto at = [low = low, high = high, &bounds](double fraction) {
    return tidy(low + ((high - low) * fraction), bounds);
  };
  const std::array<double, 14> pool =
      bounds.any() ? std::array<double, 14>{fallback, at(0.5), 1,        0,        -1,
                                            low,      high,    at(0.25), at(0.75), at(0.1),
                                            at(0.35), at(0.6), at(0.9),  fallback}
                   : std::array<double, 14>{fallback, 2, 1,    0,   -1, 0.5, 1,
                                            0,        3, -1.5, 2.5, -2, 0.1, fallback};
  std::array<double, 14> usable{};
  size_t count = 0;
  for (const double number : pool) {
    const bool drawn = !bounds.draw || (number >= low && number <= high);
    if (drawn && bounds.admits(number) && (!nonzero || number != 0)) usable.at(count++) = number;
  }
  return count == 0 ? std::nullopt : std::optional(usable.at(draws.pick(key, count)));
}

}  // namespace

double tidy(double number, const Bounds& bounds) {
  const double scale = std::fabs(number) < 0.1 ? 1e6 : 100;
  const double rounded = (std::round(number * scale) / scale) + 0.0;
  return bounds.admits(rounded) && (rounded != 0 || std::fabs(number) < 1e-15) ? rounded : number;
}

int64_t neighbour(int64_t number, int64_t distance, const Bounds& bounds, bool nonzero) {
  const auto [low, high] = bounds.integers(kReach + static_cast<double>(distance));
  for (const int64_t other : {number + distance, number - distance}) {
    if (other >= low && other <= high && (!nonzero || other != 0)) return other;
  }
  return number;
}

std::optional<Value> beyond_range(DType dtype, uint64_t variant) {
  const bool above = variant % 2 == 0;
  const bool far = variant / 2 % 2 == 1;
  if (dtype == DType::Float16 || dtype == DType::Float32)
    return (above ? 1 : -1) * (dtype == DType::Float16 ? 1e5 : 1e39) * (far ? 1e4 : 1);
  if (!is_integer(dtype) || element_size(dtype) == 8) return std::nullopt;
  const int64_t count = int64_t{1} << (8 * element_size(dtype));
  const int64_t lowest = is_unsigned(dtype) ? 0 : -count / 2;
  // A far one wraps round to a small number, which lies among the elements.
  if (far) return (above ? 4 * count : -4 * count) + 2;
  return above ? lowest + count : lowest - 1;
}

std::optional<Value> draw_number(const Parameter& parameter, const Bounds& bounds, bool nonzero,
                                 DType dtype, Draws& draws, uint64_t key) {
  if (parameter.type.base == BaseType::Int)
    return draw_integer(parameter, bounds, nonzero, draws, key);
  const bool is_scalar = parameter.type.base != BaseType::Float;
  const auto drawn = draw_real(parameter, bounds, nonzero, draws, key);
  if (!drawn) return std::nullopt;
  if (!is_scalar) return *drawn;
  // Beside integer tensors most Scalars are ints, since many ops refuse any other. A fraction there
  // is where a cast in the wrong place shows.
  const bool as_float = draws.chance(mix(key, 1), 35);
  if (as_float && !is_inexact(dtype) && *drawn == std::floor(*drawn)) {
    const double halved =
        *drawn + (0.5 * static_cast<double>(draws.between(mix(key, 2), -1, 1, 0)));
    if (!bounds.draw && bounds.admits(halved)) return halved;
  }
  const double whole = std::ceil(*drawn);
  const bool can_round = !is_inexact(dtype) && bounds.admits(whole) && (!nonzero || whole != 0);
  if (!as_float && std::fabs(whole) < 1e18 && (whole == *drawn || can_round))
    return static_cast<int64_t>(whole);
  return *drawn;
}

}  // namespace opconform
