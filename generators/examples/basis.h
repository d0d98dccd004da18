#pragma once

// An example fitted to its op, and the ways in which a case can differ from it.

#include <map>
#include <optional>
#include <set>

#include "core/case/example.h"
#include "generators/constraints/solution.h"
#include "generators/random/recipe.h"

namespace opconform {

/// All the dimensions, or all the integer arguments, that have one value in the example. A size of
/// 1 mostly broadcasts, so only a leading one is a quantity.
struct Quantity {
  bool is_size = true;
  int64_t value = 0;
  auto operator<=>(const Quantity&) const = default;
};

/// The new value of each quantity that changes.
using Resizing = std::map<Quantity, int64_t>;

inline int64_t value_after(Quantity quantity, const Resizing& resizing) {
  const auto found = resizing.find(quantity);
  return found == resizing.end() ? quantity.value : found->second;
}

/// Another value for one argument.
struct Alternative {
  size_t slot = 0;
  Value value;
};

struct Cast {
  DType from = DType::Float32;
  DType to = DType::Float32;
  int except = -1;  ///< A tensor that keeps its dtype.
};

struct Special {
  int tensor = 0;
  Property property = Property::Nan;
  int variant = 0;
};

/// What tensors hold. Those whose elements the example lacks get drawn ones for `Own`.
enum class Filling : uint8_t { Counting, Own, Drawn };

struct Change {
  Resizing resizing = {};
  Filling filling = Filling::Own;
  std::optional<Alternative> argument = {};
  std::optional<Cast> cast = {};
  std::map<int, Layout> layouts = {};
  std::optional<Special> special = {};
  int wild = -1;  ///< A tensor that gets large numbers of both signs.
};

/// What eager has shown of the contents that an op takes. Tensors are known by their names.
struct Habits {
  std::set<std::string> sturdy = {};      ///< Floats that may hold anything.
  std::set<std::string> repeatable = {};  ///< Integers that need not be distinct.
  bool random = false;
  bool uses_forward = true;
};

class Basis {
 public:
  /// Throws InputError if the example does not fit the schema.
  Basis(const OpModel& model, const Example& example);

  const OpModel& model() const { return *model_; }
  const std::vector<GivenTensor>& tensors() const { return tensors_; }
  const SolvedTensor& described(int tensor) const { return call_.tensors[tensor]; }
  /// By slot; a default that is no plain literal is absent.
  const std::vector<std::optional<Value>>& values() const { return call_.values; }

  /// Whether its integers go with its sizes in ways that the op takes on trust: as strides do, and
  /// what a backward op gets from its forward op. Neither can then change.
  bool is_rigid() const;
  /// Sizes before integers, and the largest first.
  std::vector<Quantity> quantities() const;
  bool is_dimension(size_t slot) const;
  std::optional<Quantity> quantity_at(int tensor, size_t dim) const;
  Dims sizes_of(int tensor, const Resizing& resizing) const;
  int64_t largest_tensor(const Resizing& resizing) const;

  /// The highest element that an integer tensor may have: whatever it could have been an index into
  /// or a length of, it still is.
  int64_t highest(int tensor, const Resizing& resizing) const;

  /// Nothing if its tensors would be too large, or their integers could not be like the example's.
  /// Its tensors have the indices that they have here.
  std::optional<Draft> build(const Change& change, const Habits& habits, const Recipe& recipe,
                             Draws& draws) const;

 private:
  Solution changed(const Change& change) const;
  bool keeps_totals(int tensor, const Resizing& resizing) const;
  void add_tensor(Binding& binding, const SolvedTensor& solved, const Change& change) const;

  const OpModel* model_;
  std::vector<GivenTensor> tensors_;
  Solution call_;
};

}  // namespace opconform
