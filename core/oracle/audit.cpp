#include "core/oracle/audit.h"

#include <algorithm>

#include "core/oracle/compare.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/refusal.h"

namespace opconform {
namespace {

Mismatch undeclared(Kind kind, std::string declared, std::string real, Place place = {},
                    Place other = {}) {
  return {.kind = kind,
          .reference = std::move(declared),
          .subject = std::move(real),
          .place = std::move(place),
          .aspect = Aspect::Undeclared,
          .other = std::move(other),
          .blames_eager = true};
}

std::optional<Mismatch> undeclared_write(const Case& program, const Binding& binding,
                                         const Returned& eager) {
  for (int t = 0; t < std::ssize(binding.tensors); ++t) {
    const Tensor& tensor = binding.tensors[t];
    if (program.may_write_storage(binding, tensor.storage)) continue;
    const Place place{Place::In::Input, {t}};
    const std::string declared = "by the schema, " + tensor.name + " is only read";
    const SeenTensor& after = eager.inputs[t];
    if (after.geometry != tensor.geometry) {
      return undeclared(Kind::Mutation, declared,
                        tensor.name + " has another shape or other strides afterwards", place);
    }
    const std::span<const std::byte> bytes = binding.storages[tensor.storage].bytes;
    if (!after.is_readable() || std::ranges::equal(after.storage, bytes)) continue;
    SeenTensor before = after;
    before.storage = bytes;
    if (const auto index = first_difference(before, after, {})) {
      return undeclared(Kind::Mutation, declared + ", and " + describe_values(before, *index),
                        tensor.name + " " + describe_values(after, *index) + " afterwards", place);
    }
  }
  return std::nullopt;
}

std::optional<Mismatch> undeclared_alias(const Binding& binding, const Returned& eager) {
  std::vector<std::pair<const void*, Place>> owners;
  for (int t = 0; t < std::ssize(eager.inputs); ++t)
    owners.emplace_back(eager.inputs[t].storage_id, Place{Place::In::Input, {t}});
  for (const Output& output : eager.outputs) {
    const auto* tensor = std::get_if<SeenTensor>(&output.seen);
    if (tensor == nullptr || tensor->storage_id == nullptr) continue;
    const Place place{Place::In::Result, output.path};
    const std::string name = describe(place, binding);
    for (const auto& [storage, other] : owners) {
      if (storage == tensor->storage_id)
        return undeclared(Kind::Aliasing, "by the schema, " + name + " is a new tensor",
                          name + " shares its storage with " + describe(other, binding), place,
                          other);
    }
    owners.emplace_back(tensor->storage_id, place);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Mismatch> breach_of_schema(const Case& program, const Binding& binding,
                                         const Observation& eager, Promise promise) {
  if (promise < Promise::Writes || program.rules.invalid || !program.backward.empty())
    return std::nullopt;
  if (const auto* raised = std::get_if<Raised>(&eager);
      raised != nullptr && is_one_of(*raised, facts().errors.undeclared_alias))
    return undeclared(Kind::Aliasing, "by the schema, its results are new tensors",
                      describe(eager));
  const auto* returned = std::get_if<Returned>(&eager);
  if (returned == nullptr) return std::nullopt;
  if (auto found = undeclared_write(program, binding, *returned)) return found;
  return promise == Promise::Results ? undeclared_alias(binding, *returned) : std::nullopt;
}

std::optional<Mismatch> unwritten_memory(const Dispute& dispute) {
  const auto is_aten = [](const Call& call) { return call.op.starts_with("aten::"); };
  // Such an op of PyTorch's may by design uncover memory that nothing has written.
  const bool uncovers = dispute.program.rules.addresses_storage &&
                        std::ranges::all_of(dispute.program.calls, is_aten);
  if (!std::holds_alternative<Returned>(dispute.reference) || dispute.program.rules.invalid ||
      uncovers)
    return std::nullopt;
  for (const int poison : {1, 2}) {
    const Observation other = dispute.sides.reference(dispute.program, dispute.binding, poison);
    Verdict verdict = compare(dispute.program, dispute.binding, dispute.reference, other,
                              {.storage = StorageCheck::None});
    auto* mismatch = std::get_if<Mismatch>(&verdict);
    if (mismatch == nullptr || !mismatch->is_about_values() || mismatch->aspect != Aspect::Whole)
      continue;
    mismatch->aspect = Aspect::Unwritten;
    mismatch->subject += " when new memory holds other bytes";
    return std::move(*mismatch);
  }
  return std::nullopt;
}

}  // namespace opconform
