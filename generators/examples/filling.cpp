#include "generators/examples/filling.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/util/hash.h"
#include "generators/constraints/contents.h"

namespace opconform {
namespace {

std::vector<double> kept_reals(const GivenTensor& given) {
  std::vector<double> reals;
  for (int64_t i = 0; i < given.values.size(); ++i) reals.push_back(given.values.get(i).real);
  return reals;
}

class Filler {
 public:
  Filler(const Wanted& wanted, Draws& draws)
      : wanted_(wanted),
        given_(wanted.given),
        sizes_(wanted.solved.sizes),
        draws_(draws),
        bits_(draws.content_bits(wanted.solved.key)),
        count_(product(sizes_)) {}

  /// All of them, or one period.
  std::optional<std::vector<Element>> run() {
    const DType dtype = wanted_.solved.dtype;
    if (count_ == 0) return std::vector<Element>();
    if (is_integer(dtype)) return integers();
    const ValueRule& rule = wanted_.solved.slot->constraint.values;
    const bool has_rule = !rule.empty() && !rule.value;
    if (!wanted_.is_wild && has_own() && (wanted_.filling == Filling::Own || !wanted_.is_free))
      return own();
    if (has_rule && !wanted_.is_wild) {
      SolvedTensor tensor = wanted_.solved;
      if (rule.structure == Structure{}) tensor.sizes = {drawn_count()};
      return draw_contents(tensor, 0, draws_);
    }
    if (dtype != DType::Bool) return floats();
    return drawn([&](int64_t i) {
      return integer_element((wanted_.filling == Filling::Counting ? i : below(4)) % 4 != 1 ? 1
                                                                                            : 0);
    });
  }

 private:
  int64_t below(uint64_t count) {
    bits_ = mix(bits_, 1);
    return static_cast<int64_t>(count == 0 ? bits_ : bits_ % count);
  }

  int64_t drawn_count() const { return count_ > kMostDrawnElements ? kPeriod : count_; }

  template <class Next>
  std::vector<Element> drawn(const Next& next) {
    std::vector<Element> elements(drawn_count());
    for (int64_t i = 0; i < std::ssize(elements); ++i) elements[i] = next(i);
    return elements;
  }

  /// What `torch.empty` left in a tensor for results is nothing to keep.
  bool has_own() const {
    const auto is_junk = [](double x) {
      return std::isnan(x) || (x != 0 && (std::fabs(x) <= 1e-20 || std::fabs(x) >= 1e20));
    };
    return given_.values.size() > 0 &&
           !(wanted_.solved.is_written() && std::ranges::any_of(kept_reals(given_), is_junk));
  }

  /// The example's, cut or repeated along each dimension.
  std::vector<Element> own() {
    const Dims& was = given_.geometry.sizes;
    const bool is_whole = given_.values.size() == given_.geometry.numel();
    if (!is_whole)
      return drawn([&](int64_t i) { return given_.values.get(i % given_.values.size()); });
    std::vector<Element> elements(count_);
    for (int64_t i = 0; i < count_; ++i) {
      int64_t from = 0;
      int64_t rest = i;
      int64_t step = 1;
      for (size_t d = was.size(); d-- > 0; rest /= sizes_[d], step *= was[d])
        from += rest % sizes_[d] % was[d] * step;
      elements[i] = given_.values.get(from);
    }
    return elements;
  }

  /// About as large as the example's, and of its signs. Numbers from 0 to 1 suit the most ops.
  std::vector<Element> floats() {
    double reach = 0;
    for (const double real : has_own() ? kept_reals(given_) : std::vector<double>())
      reach = std::max(reach, std::fabs(real));
    reach = wanted_.is_wild ? 1000 : !wanted_.is_free ? 0.99 : std::isnormal(reach) ? reach : 3;
    const bool has_signs =
        wanted_.is_wild || (wanted_.is_free && !(has_own() && is_never_negative(given_)));
    const double decade = std::floor(std::log10(reach));
    const double units = std::pow(10, 2 - decade);
    const auto steps = static_cast<int64_t>(reach * units);
    const auto next = [&](int64_t i) {
      if (wanted_.filling == Filling::Counting)
        return static_cast<double>(((i + static_cast<int64_t>(wanted_.solved.key % 3)) % 9) + 1) *
               (reach < 1 ? 100 / units : 1);
      const int64_t number = 1 + below(steps);
      return static_cast<double>(has_signs && below(2) == 0 ? -number : number) / units;
    };
    return drawn([&](int64_t i) {
      const double real = next(i);
      return number_element(real, is_complex(wanted_.solved.dtype) ? next(i + 1) : 0);
    });
  }

  std::optional<std::vector<Element>> integers() {
    const Bounds& bounds = wanted_.solved.bounds;
    int64_t high = wanted_.highest;
    if (bounds.high < static_cast<double>(high))
      high = static_cast<int64_t>(bounds.high) - (bounds.high_open ? 1 : 0);
    const int64_t low =
        high < given_.high ? std::max(given_.low, -std::max<int64_t>(high, 0) - 1) : given_.low;
    if (high < low ||
        (wanted_.solved.dtype == DType::Int32 && (low < INT32_MIN || high > INT32_MAX)))
      return std::nullopt;
    if (sizes_ == given_.geometry.sizes && high == given_.high && wanted_.filling == Filling::Own &&
        given_.values.size() == count_)
      return own();
    // A wide negative index is mostly a mark, such as that of padding, and those above it are not.
    const bool has_mark = low < 0 && high >= 0 && element_size(given_.dtype()) > 2 &&
                          std::ranges::none_of(kept_reals(given_), [&](double x) {
                            return x < 0 && x != static_cast<double>(low);
                          });
    const int64_t first = has_mark ? 0 : low;
    const uint64_t span = static_cast<uint64_t>(high) - static_cast<uint64_t>(first) + 1;
    const bool fits_distinct = span == 0 || std::cmp_greater_equal(span, count_);
    // The example's own kind is kept where it can be, and one time in two where it need not be.
    const bool is_distinct =
        given_.distinct && fits_distinct &&
        (!wanted_.is_free || (wanted_.filling != Filling::Drawn && !wanted_.is_wild) ||
         (!wanted_.is_wild && below(2) == 0));
    const bool has_room_for_mark = has_mark && span + 1 == static_cast<uint64_t>(count_);
    if (given_.distinct && !fits_distinct && !wanted_.is_free && !has_room_for_mark)
      return std::nullopt;
    const bool is_sorted = given_.sorted && given_.geometry.numel() > 2;
    Dims numbers = numbers_from(has_room_for_mark ? -1 : first, span + (has_room_for_mark ? 1 : 0),
                                is_distinct || has_room_for_mark, is_sorted);
    for (int64_t& number : numbers) {
      if (has_mark &&
          (number < 0 || (!is_sorted && !is_distinct && !has_room_for_mark && below(8) == 0)))
        number = low;
    }
    if (is_sorted) {
      std::ranges::sort(numbers);
      numbers.back() = high;
      numbers.front() = low;
    }
    std::vector<Element> elements;
    for (const int64_t number : numbers) elements.push_back(integer_element(number));
    return elements;
  }

  /// A `span` of 0 is all of 64 bits.
  Dims numbers_from(int64_t first, uint64_t span, bool is_distinct, bool is_sorted) {
    Dims numbers(is_distinct || is_sorted ? count_ : drawn_count());
    const bool counts = wanted_.filling == Filling::Counting;
    const uint64_t gap = is_distinct && !counts ? std::max<uint64_t>(span / count_, 1) : 1;
    for (size_t i = 0; i < numbers.size(); ++i) {
      const uint64_t offset = is_distinct ? (i * gap) + below(gap)
                              : counts    ? i % std::max<uint64_t>(span, 1)
                                          : below(wanted_.is_wild ? 1 : span);
      numbers[i] = static_cast<int64_t>(static_cast<uint64_t>(first) + offset);
      if (is_distinct && !counts) std::swap(numbers[i], numbers[below(i + 1)]);
    }
    return numbers;
  }

  const Wanted& wanted_;
  const GivenTensor& given_;
  const Dims& sizes_;
  Draws& draws_;
  uint64_t bits_;
  int64_t count_;
};

}  // namespace

bool fill(Binding& binding, int tensor, const Wanted& wanted, Draws& draws) {
  const auto elements = Filler(wanted, draws).run();
  if (!elements) return false;
  Storage& storage = binding.storages[binding.tensors[tensor].storage];
  const int64_t count = std::ssize(*elements);
  if (count == product(wanted.solved.sizes)) {
    for (int64_t i = 0; i < count; ++i) binding.set(tensor, i, (*elements)[i]);
    return true;
  }
  for (int64_t i = 0; i < std::min(count, storage.size()); ++i) storage.set(i, (*elements)[i]);
  storage.repeat_first(count);
  return true;
}

void plant_special(Binding& binding, const Special& special, Draws& draws) {
  const Tensor& tensor = binding.tensors[special.tensor];
  Storage& storage = binding.storages[tensor.storage];
  const int64_t count = tensor.geometry.numel();
  if (count == 0) return;
  // Where a kernel divides by a norm or a maximum, only a whole row of zeros shows it.
  if (special.property == Property::NegativeZero) {
    std::ranges::fill(storage.bytes, std::byte{0});
    return;
  }
  // `exp` overflows on the first two, and a square in half precision on the others.
  constexpr std::array kLargeValues{500.0, -500.0, 2e4, -2e4};
  const Element value =
      special.property == Property::Extreme
          ? number_element(kLargeValues.at(special.variant % kLargeValues.size()))
          : special_value(special.property, storage.dtype, special.variant).value_or(Element{});
  constexpr uint64_t kKey = hash_text("special value");
  const bool repeats = storage.period() < storage.size();
  for (int64_t i = 0, planted = draws.between(kKey, 1, std::min<int64_t>(count, 3), 1); i < planted;
       ++i) {
    const int64_t index = draws.between(
        mix(kKey, i), 0, (repeats ? std::min(kPeriod, storage.size()) : count) - 1, i);
    repeats ? storage.set(index, value) : binding.set(special.tensor, index, value);
  }
  if (repeats) storage.repeat_first(kPeriod);
}

int64_t total_of(const GivenTensor& given) {
  constexpr int64_t kShort = 1024;
  if (given.geometry.sizes.size() != 1 || given.values.size() < 2 || given.values.size() > kShort ||
      given.values.size() != given.geometry.numel() || given.low < 0 || given.high > kMaxElements)
    return -1;
  int64_t total = 0;
  for (int64_t i = 0; i < given.values.size(); ++i) total += given.values.get(i).integer;
  return total;
}

bool may_be_table(const GivenTensor& given) {
  constexpr int64_t kFewColumns = 8;
  const Dims& sizes = given.geometry.sizes;
  if (!is_floating(given.dtype()) || sizes.size() != 2 || sizes[1] > kFewColumns) return false;
  const std::vector<double> reals = kept_reals(given);
  const auto is_whole = [](double x) { return x == std::floor(x); };
  for (size_t i = 0; i < reals.size(); i += sizes[1]) {
    if (!is_whole(reals[i])) return false;
  }
  return reals.empty() || !std::ranges::all_of(reals, is_whole);
}

bool has_structure(const GivenTensor& given) {
  return std::ranges::any_of(kept_reals(given), [](double x) { return std::isinf(x); }) ||
         (given.values.size() > 0 && may_be_table(given));
}

bool is_never_negative(const GivenTensor& given) {
  const std::vector<double> reals = kept_reals(given);
  return !reals.empty() && std::ranges::none_of(reals, [](double x) { return x < 0; });
}

}  // namespace opconform
