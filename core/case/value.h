#pragma once

#include <complex>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "core/facts/dtype.h"

namespace opconform {

struct None {
  bool operator==(const None&) const = default;
};

/// An input tensor of the case.
struct TensorRef {
  int index = 0;
  bool operator==(const TensorRef&) const = default;
};

/// A storage of the case, passed as an argument of type Storage.
struct StorageRef {
  int index = 0;
  bool operator==(const StorageRef&) const = default;
};

/// An integer that each binding of the case gives a value.
struct SymbolRef {
  int index = 0;
  bool operator==(const SymbolRef&) const = default;
};

/// What an earlier call returned: all of it, or one item of a tuple or list.
struct ResultRef {
  int call = 0;
  int item = -1;
  bool operator==(const ResultRef&) const = default;
};

/// A new `torch.Generator` with this seed.
struct Seed {
  int64_t value = 0;
  bool operator==(const Seed&) const = default;
};

/// The device that the side which runs the call keeps its tensors on.
struct OwnDevice {
  bool operator==(const OwnDevice&) const = default;
};

/// Layouts and memory formats, which Python spells `torch.NAME`.
enum class Constant : uint8_t { Strided, Contiguous, Preserve, ChannelsLast, ChannelsLast3d };

std::string_view constant_name(Constant constant);
std::optional<Constant> parse_constant(std::string_view name);

struct Value;
using List = std::vector<Value>;

/// An argument of a call.
struct Value {
  using Variant =
      std::variant<None, bool, int64_t, double, std::complex<double>, std::string, DType, Constant,
                   Seed, OwnDevice, TensorRef, StorageRef, SymbolRef, ResultRef, List>;
  Variant data;

  Value() = default;
  template <class T>
    requires(!std::is_same_v<std::decay_t<T>, Value> && !std::input_iterator<std::decay_t<T>>)
  Value(T&& from) : data(std::forward<T>(from)) {}

  template <class T>
  bool is() const {
    return std::holds_alternative<T>(data);
  }
  template <class T>
  const T* get_if() const {
    return std::get_if<T>(&data);
  }
  template <class T>
  T* get_if() {
    return std::get_if<T>(&data);
  }

  /// The value of a bool, integer or float.
  std::optional<double> number() const;

  bool operator==(const Value& other) const;
};

/// Calls `visit` on `value`, or on each item within it if it is a list.
template <class V, class Visit>
void for_each_leaf(V& value, const Visit& visit) {
  if (auto* list = value.template get_if<List>()) {
    for (auto& item : *list) for_each_leaf(item, visit);
  } else {
    visit(value);
  }
}

/// Joins lambdas into one visitor for `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace opconform
