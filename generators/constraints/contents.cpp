#include "generators/constraints/contents.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "core/util/hash.h"
#include "generators/constraints/numbers.h"

namespace opconform {
namespace {

using Rule = Violation::Rule;

/// Quarters are exact in every dtype and often tie; hundredths do neither.
enum class Style : uint8_t { Counting, Quarters, Hundredths };

/// Hands out random bits 16 at a time. Starting an `rc::Random` costs more than most tensors do.
class Bits {
 public:
  explicit Bits(uint64_t seed) : seed_(seed) {}

  int64_t below(int64_t count) {
    if (count > 0xfff) return static_cast<int64_t>(mix(seed_, words_++) % count);
    if (left_-- == 0) {
      word_ = mix(seed_, words_++);
      left_ = 3;
    }
    const auto piece = static_cast<int64_t>(word_ & 0xffff);
    word_ >>= 16;
    return piece * count >> 16;
  }

 private:
  uint64_t seed_;
  uint64_t words_ = 0;
  uint64_t word_ = 0;
  int left_ = 0;
};

void draw_integers(const SolvedTensor& tensor, Style style, int ordinal, Bits& bits,
                   std::vector<Element>& elements) {
  auto [low, high] = tensor.bounds.integers(9);
  if (is_unsigned(tensor.dtype)) low = std::max<int64_t>(low, 0);
  if (tensor.dtype == DType::Bool) high = std::min<int64_t>(high, 1);
  const int64_t span = std::max<int64_t>(high - low + 1, 1);
  const int64_t start =
      std::clamp<int64_t>(tensor.bounds.any() ? 0 : ordinal + 1, low, low + span - 1) - low;
  const Structure& structure = tensor.slot->constraint.values.structure;
  // Distinct values are a window of the range, shuffled.
  const int64_t first = style != Style::Counting && structure.distinct ? bits.below(span) : start;
  for (int64_t i = 0; i < std::ssize(elements); ++i) {
    const bool in_order = style == Style::Counting || structure.distinct;
    const int64_t number = low + (in_order ? (first + i) % span : bits.below(span));
    elements[i] = integer_element(structure.nonzero && number == 0 ? (high > 0 ? 1 : -1) : number);
    if (structure.distinct && style != Style::Counting)
      std::swap(elements[i], elements[bits.below(i + 1)]);
  }
}

void draw_reals(const SolvedTensor& tensor, Style style, int ordinal, Bits& bits,
                std::vector<Element>& elements) {
  const Bounds& bounds = tensor.bounds;
  const Structure& structure = tensor.slot->constraint.values.structure;
  const auto [low, high] = bounds.interval(4);
  const int64_t count = std::ssize(elements);
  const int64_t steps = structure.distinct           ? count + 1
                        : style == Style::Hundredths ? 800
                        : style == Style::Quarters   ? 32
                                                     : 10;
  // Rounding to a short dtype must not land on an open bound.
  const int64_t margin = std::max<int64_t>(steps / 50, 1);
  const int64_t first = bounds.low_open || style == Style::Counting ? margin : 0;
  const int64_t last = steps - (bounds.high_open || style == Style::Counting ? margin : 0);
  const bool is_free = style != Style::Counting && !bounds.any() && !structure.distinct;
  const auto next = [&, low = low, high = high](int64_t i) {
    if (is_free) {
      const int64_t parts = bits.below(steps + 1) - (steps / 2);
      return static_cast<double>(parts) / (style == Style::Quarters ? 4 : 100);
    }
    if (style == Style::Counting && !bounds.any())
      return static_cast<double>(ordinal + 1 + (structure.distinct ? i : i % 9));
    const int64_t step =
        structure.distinct ? i + 1
                           : first + (style == Style::Counting ? (ordinal + i) % (last - first + 1)
                                                               : bits.below(last - first + 1));
    const double number =
        low + ((high - low) * static_cast<double>(step) / static_cast<double>(steps));
    return structure.distinct ? number : tidy(number, bounds);
  };
  for (int64_t i = 0; i < count; ++i) {
    const double real = next(i);
    const double imag = is_complex(tensor.dtype) ? next(count - 1 - i) : 0;
    elements[i] =
        number_element(structure.nonzero && real == 0 ? (high > 0 ? high : low) : real, imag);
    if (structure.distinct && style != Style::Counting)
      std::swap(elements[i], elements[bits.below(i + 1)]);
  }
}

/// Gives one matrix the structure. A dominant diagonal makes it invertible and well conditioned.
void shape_matrix(const Structure& structure, std::span<Element> matrix, int64_t rows,
                  int64_t columns) {
  const auto at = [&](int64_t row, int64_t column) -> Element& {
    return matrix[(row * columns) + column];
  };
  const bool hermitian = (structure.symmetric || structure.positive_definite) && rows == columns;
  for (int64_t row = 0; row < rows; ++row) {
    for (int64_t column = 0; column < columns; ++column) {
      if (hermitian && column > row) at(row, column) = apply_bits(at(column, row), true, false);
      if (hermitian && column == row) at(row, column).imag = 0;
      if ((structure.lower_triangular && column > row) ||
          (structure.upper_triangular && column < row))
        at(row, column) = {};
    }
  }
  if (!structure.invertible && !structure.positive_definite) return;
  for (int64_t d = 0; d < std::min(rows, columns); ++d) {
    double weight = 1;
    for (int64_t column = 0; column < columns; ++column)
      weight += std::ceil(magnitude(at(d, column)));
    const bool negative = at(d, d).real < 0 && !structure.positive_definite;
    at(d, d) = number_element(negative ? -weight : weight,
                              structure.positive_definite ? 0 : at(d, d).imag);
  }
}

void apply_structure(const SolvedTensor& tensor, std::vector<Element>& elements) {
  const Structure& structure = tensor.slot->constraint.values.structure;
  if (structure == Structure{} || tensor.sizes.empty()) return;
  const int64_t columns = tensor.sizes.back();
  const int64_t rows = tensor.sizes.size() > 1 ? tensor.sizes[tensor.sizes.size() - 2] : 1;
  const std::span<Element> all(elements);
  for (size_t start = 0; structure.sorted && start < all.size(); start += columns) {
    std::ranges::sort(all.subspan(start, columns), {}, &Element::real);
  }
  for (size_t start = 0; start < all.size(); start += rows * columns)
    shape_matrix(structure, all.subspan(start, rows * columns), rows, columns);
}

void break_contents(const SolvedTensor& tensor, Rule rule, Draws& draws,
                    std::vector<Element>& elements) {
  Element& chosen = elements[draws.pick(mix(tensor.key, hash_text("broken")), elements.size())];
  if ((rule == Rule::Min || rule == Rule::Max) &&
      std::isfinite(rule == Rule::Max ? tensor.bounds.high : tensor.bounds.low))
    chosen = number_element(tensor.bounds.beyond(rule == Rule::Max, !is_inexact(tensor.dtype)));
  if (rule == Rule::Nonzero) chosen = {};
  if (rule == Rule::Equals) chosen = number_element(chosen.real + 1);
  if (rule == Rule::Definite) elements[0] = number_element(-1);
  if (rule == Rule::Invertible)
    std::fill_n(elements.begin(), tensor.sizes.empty() ? 1 : tensor.sizes.back(), Element{});
}

}  // namespace

std::vector<Element> draw_contents(const SolvedTensor& tensor, int ordinal, Draws& draws) {
  std::vector<Element> elements(product(tensor.sizes));
  if (elements.empty()) return elements;
  const uint64_t key = mix(tensor.key, hash_text("contents"));
  const List& choices = tensor.slot->constraint.values.one_of;
  const Style style = tensor.elements || !draws.chance(key, 90) ? Style::Counting
                      : draws.chance(mix(key, 1), 50)           ? Style::Hundredths
                                                                : Style::Quarters;
  Bits bits(draws.content_bits(key));
  if (tensor.elements || !choices.empty()) {
    const List& source = tensor.elements ? *tensor.elements : choices;
    for (int64_t i = 0; i < std::ssize(elements) && !source.empty(); ++i) {
      elements[i] = number_element(
          source[style == Style::Counting ? i % std::ssize(source) : bits.below(std::ssize(source))]
              .number()
              .value_or(0));
    }
  } else {
    (is_inexact(tensor.dtype) ? draw_reals : draw_integers)(tensor, style, ordinal, bits, elements);
    apply_structure(tensor, elements);
  }
  if (tensor.broken) break_contents(tensor, *tensor.broken, draws, elements);
  return elements;
}

std::optional<Element> special_value(Property property, DType dtype, uint64_t variant) {
  const double sign = variant % 2 == 0 ? 1 : -1;
  if (is_integer(dtype) && property == Property::Extreme) {
    const auto highest = static_cast<int64_t>(
        ~uint64_t{0} >> (64 - (8 * element_size(dtype)) + (is_unsigned(dtype) ? 0 : 1)));
    return integer_element(sign > 0 || is_unsigned(dtype) ? highest : -highest - 1);
  }
  if (!is_inexact(dtype)) return std::nullopt;
  if (property == Property::Nan) return number_element(std::numeric_limits<double>::quiet_NaN());
  if (property == Property::Inf)
    return number_element(sign * std::numeric_limits<double>::infinity());
  if (property == Property::NegativeZero) return number_element(variant % 4 == 3 ? 0.0 : -0.0);
  // Large enough that `exp` overflows, the largest of all, or so small that squaring gives zero.
  // Then those beside which 1 is lost in a square and in a sum, and those past int32 and int64.
  const auto within = [&](double size) { return std::min(size, largest(dtype)); };
  const std::array sizes{within(500), within(500), largest(dtype), 2 / largest(dtype),
                         within(2e4), within(3e7), within(3e9),    within(2e19)};
  return number_element(sign * sizes.at(variant / 2 % sizes.size()));
}

}  // namespace opconform
