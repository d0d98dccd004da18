#include "generators/examples/sizes.h"

#include <algorithm>
#include <ranges>

#include "generators/examples/filling.h"

namespace opconform {
namespace {

using Members = std::vector<Quantity>;

class MoveFinder {
 public:
  MoveFinder(const Prober& prober, const Resizing& base, Members movable,
             const std::function<bool(Quantity)>& may_shrink)
      : prober_(prober), base_(base), may_shrink_(may_shrink), all_(std::move(movable)) {}

  std::vector<Move> run() && {
    Members bound;
    for (const Quantity quantity : all_) {
      if (!can_change({quantity})) {
        bound.push_back(quantity);
      } else if (quantity.is_size) {
        moves_.push_back(move_of({quantity}));
      }
    }
    for (const Quantity quantity : bound) {
      if (!tied_.contains(quantity)) tie(quantity);
    }
    std::erase_if(moves_, [&](Move& move) { return !find_values(move); });
    for (Move& move : moves_) find_large_values(move);
    return std::move(moves_);
  }

 private:
  Move move_of(Members members) const {
    std::ranges::sort(members, {}, [&](Quantity quantity) {
      return std::pair(!quantity.is_size, value_after(quantity, base_));
    });
    const int64_t usual = value_after(members[0], base_);
    return {.members = std::move(members), .usual = usual, .small = usual};
  }

  /// With as many other moves at their small values as go with this one, if `among_small`.
  std::optional<Change> change_to(const Move& move, int64_t value, bool among_small) const {
    Change change{base_};
    if (!move.apply(value, base_, change.resizing)) return std::nullopt;
    for (const Move& other : moves_) {
      if (among_small && other.members != move.members)
        other.apply(other.small, base_, change.resizing);
    }
    return change;
  }

  /// Doubling keeps every divisor, and a kernel that trusts its shapes then reads or writes outside
  /// any tensor that should have grown too.
  bool can_change(const Members& members) const {
    const Move move = move_of(members);
    for (const int64_t value : {2 * move.usual, move.usual / 2}) {
      const auto change = value > 0 ? change_to(move, value, false) : std::nullopt;
      if (const auto reaction = change ? prober_.react(*change) : std::nullopt)
        return *reaction == Reaction::Accepts;
    }
    return false;
  }

  /// Finds the multiples, divisors or neighbours that must change with a quantity.
  void tie(Quantity quantity) {
    const int64_t own = value_after(quantity, base_);
    std::array<Members, 3> sets;  // Each has those before it.
    std::vector<Members> tries;
    for (const Quantity other : all_) {
      const int64_t value = value_after(other, base_);
      const size_t nearness = value == own ? 0 : value % own == 0 ? 1 : 2;
      if (value == 1 || (nearness == 2 && own % value != 0 && std::abs(value - own) != 1)) continue;
      for (Members& set : std::span(sets).subspan(nearness)) set.push_back(other);
      if (other != quantity)
        tries.insert(value == own ? tries.begin() : tries.end(), {quantity, other});
    }
    for (const Members& set : sets) {
      if (set.size() > 2 && (tries.empty() || set != tries.back())) tries.push_back(set);
    }
    for (const Members& members : own > 1 ? tries : std::vector<Members>()) {
      if (std::ranges::none_of(members, &Quantity::is_size) || !can_change(members)) continue;
      moves_.push_back(move_of(members));
      tied_.insert(members.begin(), members.end());
      return;
    }
  }

  bool is_heavy() const { return prober_.basis().largest_tensor(base_) > kSmallTensor; }

  bool takes(const Move& move, int64_t value, bool among_small) const {
    const auto change = change_to(move, value, among_small);
    // An op that takes more of a tensor than it needs says nothing of getting less.
    const bool is_doubtful = move.members.size() == 1 && tied_.contains(move.members[0]);
    return change && (value >= move.usual || std::ranges::all_of(move.members, may_shrink_)) &&
           (is_doubtful ? prober_.accepts(*change) : prober_.lets_through(*change));
  }

  bool find_values(Move& move) {
    constexpr int64_t kMostSteps = 8;
    const int64_t usual = move.usual;
    const auto has_value = [&](int64_t value) { return takes(move, value, is_heavy()); };
    // A small size can be right by an accident of broadcasting, so two are tried.
    move.step = usual;
    for (int64_t step = 1, tries = 0; step < usual && tries < kMostSteps; ++step) {
      if (usual % step != 0) continue;
      ++tries;
      if ((has_value(usual + step) && has_value(usual + (5 * step))) ||
          (usual > 6 * step && has_value(usual - step) && has_value(usual - (5 * step))) ||
          (usual > 2 * step &&
           !prober_.draft(change_to(move, usual + step, false).value_or(Change{base_})) &&
           has_value(usual - step))) {
        move.step = step;
        break;
      }
    }
    const int64_t step = move.step;
    std::set<int64_t> values{step,         2 * step,     3 * step,
                             4 * step,     5 * step,     7 * step,
                             usual - step, usual + step, usual / (2 * step) * step};
    values.erase(usual);
    std::erase_if(values, [&](int64_t value) { return value == 0 || !has_value(value); });
    if (values.empty() ||
        (move.members.size() == 1 && tied_.contains(move.members[0]) && *values.begin() > usual))
      return false;
    values.insert(usual);
    move.ordinary.assign(values.begin(), values.end());
    move.may_be_empty = has_value(0);
    // Sizes that differ stay so, or a fault that takes one for another would not show.
    for (const int64_t value : move.ordinary) {
      const auto change = change_to(move, value, true);
      if (value >= usual || value < 2 || smalls_.contains(value) || !change ||
          !prober_.accepts(*change))
        continue;
      smalls_.insert(move.small = value);
      break;
    }
    return true;
  }

  void find_large_values(Move& move) const {
    const Basis& basis = prober_.basis();
    int with_such_rows = 0;
    for (const GivenTensor& tensor : basis.tensors()) {
      const Dims& sizes = tensor.geometry.sizes;
      with_such_rows +=
          !sizes.empty() && std::count(sizes.begin(), sizes.end() - 1, move.members[0].value) > 0
              ? 1
              : 0;
    }
    // Just past the widths of vectors, warps and blocks.
    for (const int64_t near : {17, 35, 67, 133, 259, 1031, 4099}) {
      // Each row of one tensor may meet each of another, as in attention.
      if (near > 259 && with_such_rows > 1) break;
      const int64_t value = (((near + move.step - 1) / move.step) | 1) * move.step;
      const auto change = change_to(move, value, true);
      if (value <= move.usual || !change || std::ranges::count(move.large, value) > 0) continue;
      if (basis.largest_tensor(change->resizing) > kMostDrawnElements ||
          prober_.largest_result(*change) > 5 * kMostDrawnElements)
        break;
      if (takes(move, value, true)) move.large.push_back(value);
    }
  }

  const Prober& prober_;
  const Resizing& base_;
  const std::function<bool(Quantity)>& may_shrink_;
  Members all_;
  std::vector<Move> moves_;
  std::set<Quantity> tied_;
  std::set<int64_t> smalls_;
};

}  // namespace

bool Move::apply(int64_t value, const Resizing& base, Resizing& resizing) const {
  Resizing changed = resizing;
  for (const Quantity member : members) {
    const int64_t was = value_after(member, base);
    const bool is_neighbour = was % usual != 0 && usual % was != 0;
    if (value_after(member, resizing) != was || (!is_neighbour && was * value % usual != 0))
      return false;
    const int64_t is = is_neighbour ? was + value - usual : was * value / usual;
    if (is < 0) return false;
    changed[member] = is;
    if (is == member.value) changed.erase(member);
  }
  resizing = std::move(changed);
  return true;
}

Resizing shrunk(const Prober& prober, Resizing resizing, int64_t most) {
  const Basis& basis = prober.basis();
  std::vector<Quantity> sizes = basis.quantities();
  // A batch is what a user would cut first.
  const auto is_leading = [&](Quantity quantity) {
    return !basis.tensors().empty() && !basis.tensors()[0].geometry.sizes.empty() &&
           basis.quantity_at(0, 0) == quantity;
  };
  std::ranges::stable_partition(sizes, is_leading);
  for (const Quantity size : sizes) {
    if (!size.is_size && std::ranges::count(sizes, Quantity{true, size.value}) > 0) continue;
    const auto with = [&](int64_t value, bool with_integers) {
      Resizing smaller = resizing;
      smaller[size] = value;
      if (with_integers) smaller[{false, size.value}] = value;
      return smaller;
    };
    const int64_t was = value_after(size, resizing);
    const int64_t before = basis.largest_tensor(resizing);
    const auto is_taken = [&](int64_t value) {
      return std::ranges::any_of(resizing,
                                 [&](const auto& other) { return other.second == value; });
    };
    Dims halves;
    for (int64_t value = was / 2; value >= 2 && before > most; value /= 2) {
      if (!is_taken(value)) halves.push_back(value);
      if (basis.largest_tensor(with(value, true)) <= most && !halves.empty()) break;
    }
    for (const int64_t value : std::views::reverse(halves)) {
      const bool has_twin =
          size.is_size && std::ranges::count(sizes, Quantity{false, size.value}) > 0;
      const auto is_valid = [&](const Resizing& smaller) { return prober.accepts({smaller}); };
      if (has_twin && is_valid(with(value, true))) {
        resizing = with(value, true);
      } else if (is_valid(with(value, false))) {
        resizing = with(value, false);
      } else {
        continue;
      }
      break;
    }
  }
  return resizing;
}

std::vector<Move> learn_moves(const Prober& prober, const Resizing& base,
                              std::vector<Quantity> movable,
                              const std::function<bool(Quantity)>& may_shrink) {
  return MoveFinder(prober, base, std::move(movable), may_shrink).run();
}

Resizing all_small(const std::vector<Move>& moves, const Resizing& base) {
  Resizing resizing = base;
  for (const Move& move : moves) move.apply(move.small, base, resizing);
  return resizing;
}

}  // namespace opconform
