#include "generators/programs/step_builder.h"

#include <algorithm>

#include "core/case/placement.h"
#include "core/util/hash.h"
#include "generators/constraints/arguments.h"

namespace opconform {
namespace {

constexpr int64_t kLargestTensor = 600;
constexpr size_t kHighestRank = 5;

}  // namespace

StepBuilder::StepBuilder(ProgramState& state, const Step& step, const OpSpec& op, int call,
                         const Recipe& recipe, Draws& draws, Dims& constants)
    : state_(state),
      step_(step),
      op_(op),
      index_(call),
      recipe_(recipe),
      draws_(draws),
      constants_(constants),
      call_{op.name, {}} {}

const Live* StepBuilder::other() const {
  const auto found = state_.tensors.find(step_.other);
  return found == state_.tensors.end() ? nullptr : &found->second;
}

uint64_t StepBuilder::next_key() { return mix(mix(hash_text("step"), step_.name), keys_used_++); }

int64_t StepBuilder::agreed(int64_t low, int64_t high,
                            const std::function<int64_t(uint64_t)>& draw) {
  const uint64_t key = next_key();
  if (constants_used_ == constants_.size()) constants_.push_back(draw(key));
  return std::clamp(constants_[constants_used_++], low, std::max(low, high));
}

int64_t StepBuilder::constant(int64_t low, int64_t high, int64_t simplest) {
  return agreed(low, high, [&](uint64_t key) { return draws_.between(key, low, high, simplest); });
}

bool StepBuilder::chance(int percent) {
  return agreed(0, 1, [&](uint64_t key) { return draws_.chance(key, percent) ? 1 : 0; }) == 1;
}

int64_t StepBuilder::number(int64_t low, int64_t high, int64_t simplest) {
  const bool is_symbol = chance(75) && recipe_.has(Property::SymbolicInt);
  const uint64_t key = mix(next_key(), state_.variation);
  const int64_t fixed = constant(low, high, simplest);
  if (!is_symbol) return fixed;
  // Dynamo makes a graph of its own for a length of 0 or 1, so few bindings have them.
  const bool may_be_small = high <= 2 || draws_.chance(mix(key, 1), 10);
  return draws_.between(key, may_be_small ? low : std::max<int64_t>(low, 2), high, simplest);
}

std::optional<Value> StepBuilder::integer_input(const std::string& name, int64_t value) {
  if (std::ssize(state_.binding.tensors) == kMostInputs) return std::nullopt;
  const int index = place(state_.binding, name, DType::Int64, {}, {.on_cpu = true});
  state_.binding.set(index, 0, integer_element(value));
  return TensorRef{index};
}

void StepBuilder::call(List arguments) {
  arguments.insert(arguments.begin(), self().ref);
  for (size_t i = 0; i < arguments.size(); ++i) {
    call_.arguments.push_back(argument_for(op_.schema.arguments.at(i), std::move(arguments[i])));
  }
}

void StepBuilder::keyword(const std::string& name, Value value) {
  call_.arguments.push_back(argument_for(*op_.schema.find(name), std::move(value)));
}

bool StepBuilder::add(Live tensor, int item, int name_offset) {
  if (tensor.geometry.numel() > kLargestTensor || tensor.geometry.sizes.size() > kHighestRank)
    return false;
  // An empty tensor comes up only where it is asked for, since little can go wrong with one.
  if (tensor.geometry.numel() == 0 && !recipe_.has(Property::Empty)) return false;
  if (op_.schema.writes()) {
    if (self().has_twin) return false;
    self() = std::move(tensor);
    return true;
  }
  tensor.ref = ResultRef{index_, item};
  state_.tensors[step_.name + name_offset] = std::move(tensor);
  return true;
}

Live StepBuilder::view_of_self(const Geometry& geometry) {
  call_.is_view = true;
  Live tensor = self();
  tensor.geometry = geometry;
  tensor.has_twin = false;
  return tensor;
}

bool StepBuilder::view(const std::optional<Geometry>& geometry) {
  return geometry && add(view_of_self(*geometry));
}

bool StepBuilder::views(const std::vector<Geometry>& items) {
  const int64_t first = constant(0, std::ssize(items) - 1, 0);
  const int64_t second = constant(0, std::ssize(items) - 1, 1);
  return add(view_of_self(items[first]), static_cast<int>(first)) &&
         (second == first || add(view_of_self(items[second]), static_cast<int>(second), 1));
}

bool StepBuilder::view_as(DType dtype, const std::optional<Geometry>& geometry) {
  if (!view(geometry)) return false;
  result().dtype = dtype;
  return true;
}

bool StepBuilder::same() {
  call_.is_view = true;
  self().has_twin = true;
  return add(self());
}

bool StepBuilder::fresh(Geometry geometry, DType dtype) {
  const auto is_exact = [&](const Live* tensor) {
    return tensor == nullptr || state_.memories[tensor->memory].exact;
  };
  state_.memories.push_back({.exact = is_exact(&self()) && is_exact(other()),
                             .whole = geometry.is_contiguous() ? geometry.numel() : 0});
  return add({{}, static_cast<int>(state_.memories.size()) - 1, dtype, std::move(geometry)});
}

bool StepBuilder::fill() {
  if (!is_compiled() || !self().writable) return write(nullptr);
  state_.memories[self().memory].written = true;
  return true;
}

bool StepBuilder::write(const Live* read, bool elementwise) {
  if (!self().writable || geometry().overlaps_itself()) return false;
  Memory& memory = state_.memories[self().memory];
  memory.written = true;
  if (read == nullptr) return true;
  memory.exact &= !read->opaque && state_.memories[read->memory].exact;
  return self().can_be_written_from(*read, elementwise);
}

}  // namespace opconform
