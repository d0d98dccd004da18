#include "generators/graphs/operands.h"

#include <algorithm>
#include <array>

#include "core/case/placement.h"
#include "core/util/error.h"
#include "generators/constraints/evaluate.h"

namespace opconform {
namespace {

/// Whether bounds are all that its contents must meet.
bool has_only_bounds(const SolvedTensor& wanted) {
  const ValueRule& rule = wanted.slot->constraint.values;
  return !rule.value && rule.one_of.empty() && rule.structure == Structure{};
}

bool is_index(const SolvedTensor& wanted) {
  return is_integer(wanted.dtype) && has_only_bounds(wanted) && wanted.bounds.admits(0) &&
         std::isfinite(wanted.bounds.high);
}

bool broadcasts(const Dims& a, const Dims& b) {
  const auto fit = [](int64_t x, int64_t y) { return x == y || x == 1 || y == 1; };
  const auto [left, right] = std::ranges::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend(), fit);
  return left == a.rend() || right == b.rend();
}

}  // namespace

Value Operands::glue(const char* op, const std::map<std::string, Value>& arguments) {
  const OpModel* model = shop_.catalog.find(op);
  if (model == nullptr) throw InputError(std::string("graphs need ") + op + ", which is skipped");
  return state_.add_call(model->spec, arguments);
}

bool Operands::suits(const Node& node, const SolvedTensor& wanted) const {
  if (wanted.layout.on_cpu || (wanted.is_written() && !node.writable)) return false;
  return wanted.takes_any_values() ||
         (has_only_bounds(wanted) &&
          std::ranges::all_of(state_.elements(node), [&](const Element& value) {
            return wanted.bounds.admits(value.real);
          }));
}

std::optional<Value> Operands::fitted(const Value& ref, DType dtype, const SolvedTensor& wanted) {
  const Node* node = state_.find(ref);
  if (node != nullptr && dtype == wanted.dtype && suits(*node, wanted)) return ref;
  const bool is_as_it_is = dtype == wanted.dtype && node != nullptr;
  if (wanted.layout.on_cpu || (!is_index(wanted) && (is_as_it_is || !wanted.takes_any_values())) ||
      (is_complex(dtype) && !is_complex(wanted.dtype)))
    return std::nullopt;
  Value made = ref;
  if (wanted.dtype == DType::Bool && dtype != DType::Bool) {
    made = glue("aten::gt.Scalar", {{"self", made}, {"other", int64_t{0}}});
  } else if (dtype != wanted.dtype) {
    made = glue("aten::to.dtype", {{"self", made}, {"dtype", wanted.dtype}});
  }
  if (!is_index(wanted)) return made;
  return glue("aten::remainder.Scalar",
              {{"self", made}, {"other", wanted.bounds.integers(0).second + 1}});
}

/// Mostly one that a rewrite may take for an identity, or for the inverse of another.
Value Operands::number(DType dtype) {
  Dice& dice = shop_.dice;
  static constexpr std::array kPlain{0.0, 1.0, 1.0, -1.0, 2.0, 2.0, 3.0, 0.5, -2.0, 0.1};
  // Products of these leave int16, float's whole numbers and int32.
  static constexpr std::array kGreat{3e4, 2e7, 1e9, -2e9};
  double chosen = dice.chance(is_inexact(dtype) ? 5 : 45) && element_size(dtype) >= 4
                      ? dice.any(kGreat)
                      : dice.any(kPlain);
  if (related_ && *related_ != 0 && dice.chance(50))
    chosen = dice.any(std::array{*related_, *related_, -*related_, 1 / *related_});
  const bool is_whole = chosen == std::floor(chosen) && std::fabs(chosen) < 1e18;
  return is_whole && (!is_inexact(dtype) || dice.chance(60)) ? Value(static_cast<int64_t>(chosen))
                                                             : Value(chosen);
}

Value Operands::made_by_a_factory(const SolvedTensor& wanted) {
  std::map<std::string, Value> arguments{{"dtype", wanted.dtype}, {"device", OwnDevice{}}};
  const bool counts =
      !is_complex(wanted.dtype) && wanted.dtype != DType::Bool && product(wanted.sizes) < 100;
  if (!counts || shop_.dice.chance(is_index(wanted) ? 30 : 75)) {
    arguments["size"] = to_list(wanted.sizes);
    arguments["fill_value"] =
        is_index(wanted) || shop_.dice.chance(35) ? Value(int64_t{0}) : number(wanted.dtype);
    return glue("aten::full", arguments);
  }
  arguments["end"] = product(wanted.sizes);
  Value made = glue("aten::arange", arguments);
  if (wanted.sizes.size() != 1)
    made = glue("aten::view", {{"self", made}, {"size", to_list(wanted.sizes)}});
  const bool is_within =
      !is_index(wanted) || wanted.bounds.admits(static_cast<double>(product(wanted.sizes) - 1));
  return is_within ? made : fitted(made, wanted.dtype, wanted).value_or(made);
}

Value Operands::new_input(int index, const SolvedTensor& wanted) {
  Dice& dice = shop_.dice;
  Binding& binding = state_.program.bindings[0];
  const int input = copy_tensor(binding, drawn_, index);
  if (wanted.is_written() || shop_.is_huge || (!wanted.takes_any_values() && !is_index(wanted)))
    return TensorRef{input};
  const bool may_broadcast =
      wanted.slot->constraint.shape.broadcasts_to.has_value() && !state_.program.calls.empty();
  const bool is_expanded =
      !may_broadcast && wanted.sizes.size() > 1 && dice.chance(is_index(wanted) ? 20 : 2);
  if (is_expanded || (may_broadcast && dice.chance(25))) {
    Dims& sizes = binding.tensors[input].geometry.sizes;
    for (int64_t& size : sizes) size = dice.chance(50) ? std::min<int64_t>(size, 1) : size;
    lay_out_anew(binding, input, {});
    if (is_expanded)
      return glue("aten::expand", {{"self", TensorRef{input}}, {"size", to_list(wanted.sizes)}});
  }
  if (!is_floating(wanted.dtype) || !dice.chance(2)) return TensorRef{input};
  Storage& storage = binding.storages[binding.tensors[input].storage];
  Storage narrow{dice.chance(50) ? DType::Float8E4M3 : DType::Float8E5M2, {}};
  narrow.grow(storage.size(), {});
  for (int64_t i = 0; i < storage.size(); ++i) narrow.set(i, storage.get(i));
  storage = std::move(narrow);
  return glue("aten::to.dtype", {{"self", TensorRef{input}}, {"dtype", wanted.dtype}});
}

Value Operands::any(int index, const SolvedTensor& wanted, const Value& beside) {
  Dice& dice = shop_.dice;
  const Node* operand = state_.find(beside);
  const bool has_no_input = state_.program.bindings[0].tensors.empty();
  if (wanted.slot->takes_any_number() && dice.chance(has_no_input ? 80 : 35))
    return number(wanted.dtype);
  std::vector<Value> known;
  for (const Node& node : state_.nodes()) {
    const bool has_its_shape =
        node.geometry.sizes == wanted.sizes ||
        (wanted.slot->constraint.shape.broadcasts_to && !op_.spec.schema.writes() &&
         broadcasts(node.geometry.sizes, wanted.sizes));
    const bool has_its_dtype =
        node.dtype == wanted.dtype || (op_.promotes && wanted.slot->constraint.dtype.empty() &&
                                       !op_.spec.schema.writes() && dice.chance(30));
    // The order in which one call reads and writes the same memory is open.
    const bool is_apart =
        !op_.spec.schema.writes() || operand == nullptr || operand->memory != node.memory;
    if (has_its_shape && has_its_dtype && is_apart && suits(node, wanted))
      known.push_back(node.ref);
  }
  if (!known.empty() && dice.chance(is_index(wanted) ? 60 : 40)) return dice.any(known);
  const bool can_be_made = (wanted.takes_any_values() || is_index(wanted)) && !wanted.layout.on_cpu;
  return can_be_made && dice.chance(15) ? made_by_a_factory(wanted) : new_input(index, wanted);
}

}  // namespace opconform
