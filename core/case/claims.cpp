#include "core/case/claims.h"

#include <algorithm>
#include <tuple>

namespace opconform {
namespace {

bool may_be_an_index(DType dtype) {
  return dtype == DType::Int64 || dtype == DType::Int32 || dtype == DType::Bool;
}

/// Those of its tensors and those among its arguments.
std::vector<DType> dtypes_in(const Case& program) {
  std::vector<DType> dtypes;
  for (const Storage& storage : program.bindings[0].storages) dtypes.push_back(storage.dtype);
  for_each_value(program, [&](const Value& value) {
    if (const auto* dtype = value.get_if<DType>()) dtypes.push_back(*dtype);
  });
  if (program.rules.autocast) dtypes.push_back(DType::BFloat16);
  return dtypes;
}

bool needs(Lack lack, const Binding& binding, const Tensor& tensor) {
  const Geometry& at = tensor.geometry;
  switch (lack) {
    case Lack::Noncontiguous:
      return !at.is_contiguous();
    case Lack::Offset:
      return at.offset > 0;
    case Lack::Conj:
      return at.conj;
    case Lack::Neg:
      return at.neg;
    case Lack::Empty:
      return at.numel() == 0;
    case Lack::ZeroDim:
      return at.sizes.empty();
    case Lack::Overlap:
      return binding.users(tensor.storage) > 1;
    case Lack::Gradients:
      break;
  }
  return false;
}

}  // namespace

DType main_dtype(const Case& program) {
  const Binding& binding = program.bindings[0];
  const auto standing = [&](int t) {
    const std::string& name = binding.tensors[t].name;
    return std::tuple(program.access(t) == Access::Out,
                      !name.starts_with("self") && name != "input",
                      may_be_an_index(binding.dtype(t)));
  };
  std::optional<int> best;
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    if (!best || standing(t) < standing(*best)) best = t;
  }
  if (best) return binding.dtype(*best);
  const std::vector<DType> told = dtypes_in(program);
  return told.empty() ? DType::Float32 : told[0];
}

bool has_one_dtype(const Case& program) {
  const DType main = main_dtype(program);
  return std::ranges::all_of(dtypes_in(program),
                             [&](DType dtype) { return dtype == main || may_be_an_index(dtype); });
}

const OpClaim* Claims::find(const std::string& op) const {
  const auto found = std::ranges::lower_bound(ops, op, {}, &OpClaim::op);
  return found != ops.end() && found->op == op ? &*found : nullptr;
}

bool Claims::cover(const Case& program, bool strictly) const {
  if (!are_stated()) return true;
  const std::vector<DType> dtypes = dtypes_in(program);
  const auto is_claimed = [&](const Call& call) {
    const OpClaim* claim = find(call.op);
    return claim != nullptr && claim->has(main_dtype(program)) &&
           std::ranges::all_of(dtypes, [&](DType dtype) {
             return claim->has(dtype) || (!strictly && may_be_an_index(dtype) && !lacks(dtype));
           });
  };
  for (const Binding& binding : program.bindings) {
    for (const Tensor& tensor : binding.tensors) {
      if (std::ranges::any_of(lacking, [&](Lack lack) { return needs(lack, binding, tensor); }))
        return false;
    }
  }
  return std::ranges::all_of(program.calls, is_claimed) &&
         (!lacks(Lack::Gradients) || program.backward.empty());
}

void Claims::stamp(Case& program) const {
  Rules& rules = program.rules;
  for (const Call& call : program.calls)
    rules.reduced_precision |= std::ranges::binary_search(reduced, call.op);
  if (!are_stated()) return;
  rules.claimed = true;
  rules.tolerance.reset();
  for (const Call& call : program.calls) {
    const OpClaim* claim = find(call.op);
    if (claim == nullptr) continue;
    const auto own = std::ranges::find(claim->tolerances.rbegin(), claim->tolerances.rend(),
                                       main_dtype(program), &std::pair<DType, Tolerance>::first);
    if (own == claim->tolerances.rend()) continue;
    const Tolerance others = rules.tolerance.value_or(Tolerance{});
    rules.tolerance = {std::max(others.relative, own->second.relative),
                       std::max(others.absolute, own->second.absolute)};
  }
}

}  // namespace opconform
