#include "generators/programs/program_state.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/case/placement.h"
#include "core/util/hash.h"

namespace opconform {
namespace {

/// Draws the inputs of one binding. A decision is the same in all bindings unless a trait lets it
/// vary.
class Opening {
 public:
  Opening(const Recipe& recipe, int variation, Draws& draws)
      : recipe_(recipe), variation_(variation), draws_(draws) {}

  Binding run() {
    const Trait* dtype = recipe_.find(Property::DType);
    DType main = dtype != nullptr ? static_cast<DType>(dtype->variant) : DType::Float32;
    if (recipe_.has(Property::Conj)) main = complex_dtype(main);
    static constexpr std::array<const char*, kMostInputs> kNames{"x", "y", "z"};
    for (int input = 0; input < recipe_.plan.inputs; ++input) {
      const bool like_first = input > 0 && !draws_.chance(key("own shape", input), 45);
      const Dims sizes = like_first ? binding_.tensors[0].geometry.sizes : shape(input);
      place(binding_, kNames.at(input), main, sizes, layout(input));
      if (input > 0 && recipe_.has(Property::Overlap)) overlap(input);
    }
    fill();
    return std::move(binding_);
  }

 private:
  static uint64_t key(const char* what, int input, int64_t detail = 0) {
    return mix(mix(hash_text(what), input), detail);
  }

  /// `key`, made particular to this binding if the layout changes and this decision is among those
  /// that do.
  uint64_t changing(uint64_t key, int percent) {
    const bool changes =
        recipe_.has(Property::ChangingLayout) && draws_.chance(mix(key, 1), percent);
    return changes ? mix(key, variation_ + 2) : key;
  }

  /// A trait applies to one input for certain, and to others now and then.
  bool applies(Property property, int input) {
    const auto number = static_cast<int>(property);
    return recipe_.has(property) &&
           (std::cmp_equal(draws_.pick(key("aim", number), recipe_.plan.inputs), input) ||
            draws_.chance(key("also", number, input), 30));
  }

  Dims shape(int input) {
    if (applies(Property::ZeroDim, input)) return {};
    // Dynamo makes a graph of its own for a size of 0 or 1, and for two sizes that are equal.
    const bool symbolic = recipe_.is_symbolic();
    Dims sizes(draws_.between(key("rank", input), 1, 3, 1));
    const int64_t longest = (symbolic ? 10 : 8) - (std::ssize(sizes) * (symbolic ? 2 : 1));
    for (int64_t d = 0; d < std::ssize(sizes); ++d) {
      const int64_t shortest = symbolic ? longest - 3 : 1;
      const bool short_one = !symbolic || !draws_.chance(key("long", input, d), 90);
      sizes[d] = draws_.between(key("size", input, d), short_one ? 1 : shortest, longest, 2);
      if (symbolic) sizes[d] = std::max<int64_t>(sizes[d], 2);
      if (recipe_.has(Property::SymbolicSize) &&
          (d == 0 || draws_.chance(key("grows", input, d), 40)))
        sizes[d] += draws_.between(mix(key("growth", input, d), variation_), 0, 3, 0);
    }
    if (applies(Property::Empty, input)) sizes[draws_.pick(key("empty", input), sizes.size())] = 0;
    return sizes;
  }

  Layout layout(int input) {
    Layout layout{.conj = applies(Property::Conj, input), .neg = applies(Property::Neg, input)};
    if (applies(Property::Noncontiguous, input)) {
      const bool gapped = draws_.chance(changing(key("gapped", input), 40), 50);
      layout.arrangement = gapped ? Arrangement::Gapped : Arrangement::Transposed;
      layout.variant = static_cast<uint8_t>(draws_.pick(changing(key("variant", input), 40), 6));
    }
    if (applies(Property::Expanded, input)) layout.arrangement = Arrangement::Expanded;
    if (applies(Property::Offset, input))
      layout.offset =
          static_cast<uint8_t>(draws_.between(changing(key("offset", input), 80), 1, 6, 1));
    return layout;
  }

  /// Moves an input to somewhere in, or just behind, the first.
  void overlap(int input) {
    if (input > 1 && !draws_.chance(key("shares", input), 50)) return;
    if (recipe_.has(Property::ChangingLayout) &&
        draws_.chance(mix(key("apart", input), variation_), variation_ == 0 ? 60 : 15))
      return;
    const Geometry& first = binding_.tensors[0].geometry;
    Tensor& tensor = binding_.tensors[input];
    const int64_t reach = std::max<int64_t>(first.extent() - first.offset, 1);
    const int64_t farthest = draws_.chance(key("far", input), 40) ? 24 : 4;
    const int64_t shift = draws_.between(changing(key("shift", input), 80), 0, farthest, 0);
    tensor.geometry.offset = first.offset + (shift % (reach + 1));
    tensor.storage = 0;
    binding_.storages[0].grow(std::max(tensor.geometry.extent(), tensor.geometry.offset), {});
  }

  /// No two elements are equal, so one that is read or written in the wrong place shows.
  void fill() {
    const bool counting = !draws_.chance(key("contents", 0), 60);
    int64_t next = 1;
    for (int s = 0; s < std::ssize(binding_.storages); ++s) {
      Storage& storage = binding_.storages[s];
      for (int64_t i = 0; binding_.users(s) > 0 && i < storage.size(); ++i, ++next) {
        const double scale =
            counting ? 1 : (next % 3 == 0 ? -1 : 1) * (is_inexact(storage.dtype) ? 0.25 : 1);
        storage.set(i, number_element(static_cast<double>(next) * scale,
                                      static_cast<double>(-next - 1) * scale));
      }
    }
  }

  const Recipe& recipe_;
  int variation_;
  Draws& draws_;
  Binding binding_;
};

/// The same tensor, with a dimension for the bytes of each element.
Geometry bytes_of(const Live& tensor) {
  const auto size = static_cast<int64_t>(element_size(tensor.dtype));
  Geometry bytes = tensor.geometry;
  for (int64_t& stride : bytes.strides) stride *= size;
  bytes.offset *= size;
  bytes.sizes.push_back(size);
  bytes.strides.push_back(1);
  return bytes;
}

}  // namespace

bool Live::can_be_written_from(const Live& read, bool elementwise) const {
  if (memory != read.memory) return true;
  // Eager tells whether two tensors are the same elements by their strides, even those that have no
  // effect, and the model does not know those.
  const bool same =
      geometry == read.geometry && (ref == read.ref || std::ranges::count(geometry.sizes, 1) == 0);
  if (elementwise && dtype == read.dtype && same) return true;
  return dtype == read.dtype ? !geometry.overlaps(read.geometry)
                             : !bytes_of(*this).overlaps(bytes_of(read));
}

ProgramState initial_state(const Recipe& recipe, int variation, Draws& draws) {
  ProgramState state{variation, Opening(recipe, variation, draws).run(), {}, {}};
  const Binding& binding = state.binding;
  state.memories.assign(binding.storages.size(), {.is_input = true});
  for (int input = 0; input < std::ssize(binding.tensors); ++input) {
    const Tensor& tensor = binding.tensors[input];
    if (binding.sole_user(tensor.storage) == input && binding.fills_storage(input))
      state.memories[tensor.storage].whole = tensor.geometry.numel();
    state.tensors[input] = {.ref = TensorRef{input},
                            .memory = tensor.storage,
                            .dtype = binding.dtype(input),
                            .geometry = tensor.geometry,

                            .writable = !tensor.geometry.overlaps_itself()};
  }
  return state;
}

}  // namespace opconform
