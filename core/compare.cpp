#include "core/compare.h"

#include <algorithm>
#include <optional>

#include "core/compare_values.h"
#include "core/describe.h"
#include "core/refusal.h"
#include "core/text.h"

namespace opconform {
namespace {

using Difference = std::optional<Mismatch>;

/// One tensor as the two sides have it.
struct Pair {
  const SeenTensor* reference;
  const SeenTensor* subject;
  const Output* output;  ///< Null for an input.
  int input;             ///< The input that it is on the reference side, or -1.
  Determined determined;

  Place place() const {
    return output != nullptr ? Place{Place::In::Result, output->path}
                             : Place{Place::In::Input, {input}};
  }
};

class Comparison {
 public:
  Comparison(const Case& program, const Binding& binding, const Returned& reference,
             const Returned& subject, const Checks& checks)
      : program_(program),
        binding_(binding),
        reference_(reference),
        subject_(subject),
        checks_(checks),
        tolerance_(default_tolerance(narrowest_float(program, binding, reference))) {}

  Difference run() {
    if (auto found = pair_up()) return found;
    for (const auto check : {&Comparison::metadata, &Comparison::values}) {
      if (auto found = each_pair(check)) return found;
    }
    if (auto found = numbers()) return found;
    if (auto found = storages()) return found;
    for (const auto check : {&Comparison::aliasing, &Comparison::identity, &Comparison::strides}) {
      if (auto found = each_pair(check)) return found;
    }
    return std::nullopt;
  }

 private:
  Difference each_pair(Difference (Comparison::*check)(const Pair&) const) const {
    for (const Pair& pair : pairs_) {
      if (auto found = (this->*check)(pair)) return found;
    }
    return std::nullopt;
  }

  Mismatch differ(Kind kind, Place place, const std::string& reference, const std::string& subject,
                  Aspect aspect = Aspect::Whole) const {
    const std::string name = describe(place, binding_) + " ";
    return {kind, name + reference, name + subject, std::move(place), aspect};
  }

  Determined rule_for(const Output& output) const { return program_.rules.for_result(output.path); }

  /// Lines the outputs up, which fails where their structure differs.
  Difference pair_up() {
    pairs_.reserve(reference_.outputs.size() + reference_.inputs.size());
    // Sequences come before their items, so a difference in length is met before either list ends.
    for (size_t i = 0; i < std::min(reference_.outputs.size(), subject_.outputs.size()); ++i) {
      const Output& ours = reference_.outputs[i];
      const Output& theirs = subject_.outputs[i];
      const auto structure = [&](Aspect aspect) {
        return differ(Kind::Shape, {Place::In::Result, ours.path}, "is " + describe(ours),
                      "is " + describe(theirs), aspect);
      };
      const auto* sequence = std::get_if<SeenSequence>(&ours.seen);
      if (sequence == nullptr && rule_for(ours) == Determined::Nothing) continue;
      if (ours.seen.index() != theirs.seen.index()) return structure(Aspect::Type);
      if (sequence != nullptr && sequence->length != std::get<SeenSequence>(theirs.seen).length) {
        return structure(Aspect::Length);
      }
      if (const auto* tensor = std::get_if<SeenTensor>(&ours.seen)) {
        pairs_.push_back({tensor, &std::get<SeenTensor>(theirs.seen), &ours, input_that_is(*tensor),
                          rule_for(ours)});
      }
    }
    for (int i = 0; i < std::ssize(reference_.inputs); ++i) {
      const Determined rule = rule_for_input(i);
      if (rule != Determined::Nothing)
        pairs_.push_back({&reference_.inputs[i], &subject_.inputs[i], nullptr, i, rule});
    }
    return std::nullopt;
  }

  int input_that_is(const SeenTensor& tensor) const {
    const auto found =
        std::ranges::find(reference_.inputs, tensor.object_id, &SeenTensor::object_id);
    return found == reference_.inputs.end() ? -1
                                            : static_cast<int>(found - reference_.inputs.begin());
  }

  /// An input in memory that the call writes is no more determined than what is written there.
  Determined rule_for_input(int input) const {
    const auto& rules = program_.rules.results;
    const SeenTensor& tensor = reference_.inputs[input];
    if (rules.empty() || !is_mutated(tensor)) return Determined::Fully;
    Determined rule = rules.size() == 1 ? rules[0] : Determined::Fully;
    for (const Output& output : reference_.outputs) {
      const auto* result = std::get_if<SeenTensor>(&output.seen);
      if (result == nullptr || result->storage_id != tensor.storage_id) continue;
      if (result->object_id == tensor.object_id) return rule_for(output);
      if (rule_for(output) != Determined::Fully) rule = Determined::Metadata;
    }
    return rule;
  }

  /// Whether `tensor` shares its storage with an input that a call writes. In a program that writes
  /// at all, a new tensor may have been written too, or made from one that was.
  bool is_mutated(const SeenTensor& tensor) const {
    bool is_new = true;
    for (int i = 0; i < std::ssize(reference_.inputs); ++i) {
      if (reference_.inputs[i].storage_id != tensor.storage_id) continue;
      if (program_.may_write(i)) return true;
      is_new = false;
    }
    return is_new && program_.calls.size() > 1 &&
           std::ranges::any_of(program_.calls, &Call::writes);
  }

  bool compares_values() const {
    return checks_.values && (checks_.random_values || !program_.rules.random);
  }

  Difference metadata(const Pair& pair) const {
    const SeenTensor& ours = *pair.reference;
    const SeenTensor& theirs = *pair.subject;
    const bool same_shape = ours.geometry.sizes == theirs.geometry.sizes;
    if (checks_.devices && ours.device_type != theirs.device_type) {
      return differ(Kind::DType, pair.place(), "is on one device", "is on another", Aspect::Device);
    }
    // A fake tensor only tells Python that it is not strided.
    const bool same_layout = ours.exotic == theirs.exotic || (checks_.devices && !checks_.values);
    if (same_shape && ours.dtype == theirs.dtype && same_layout) return std::nullopt;
    return differ(same_shape ? Kind::DType : Kind::Shape, pair.place(), "is " + describe(ours),
                  "is " + describe(theirs));
  }

  Difference values(const Pair& pair) const {
    const SeenTensor& ours = *pair.reference;
    const SeenTensor& theirs = *pair.subject;
    if (!compares_values() || !ours.has_values || !theirs.has_values || !ours.in_bounds() ||
        pair.determined >= Determined::Metadata ||
        (pair.determined == Determined::UnlessTied && has_ties(binding_))) {
      return std::nullopt;
    }
    const Aspect aspect = pair.determined == Determined::UpToSign    ? Aspect::Magnitudes
                          : pair.determined == Determined::UpToOrder ? Aspect::Sorted
                                                                     : Aspect::Whole;
    const auto index = first_difference(ours, theirs, tolerance_, aspect);
    if (!index) return std::nullopt;
    Mismatch mismatch =
        differ(pair.output != nullptr ? Kind::Value : Kind::Mutation, pair.place(),
               describe_values(ours, *index), describe_values(theirs, *index), aspect);
    if (!theirs.in_bounds()) mismatch.aspect = Aspect::Bounds;
    if (is_inexact(ours.dtype)) mismatch.tolerance = tolerance_;
    return mismatch;
  }

  Difference numbers() const {
    if (!compares_values()) return std::nullopt;
    for (size_t i = 0; i < reference_.outputs.size(); ++i) {
      const Output& output = reference_.outputs[i];
      const auto* ours = std::get_if<Value>(&output.seen);
      if (ours == nullptr || rule_for(output) != Determined::Fully) continue;
      if (!same_number(*ours, std::get<Value>(subject_.outputs[i].seen), tolerance_)) {
        return differ(Kind::Value, {Place::In::Result, output.path}, "is " + describe(output),
                      "is " + describe(subject_.outputs[i]), Aspect::Number);
      }
    }
    return std::nullopt;
  }

  Difference storages() const {
    if (checks_.storage == StorageCheck::None) return std::nullopt;
    const bool unchanged = checks_.storage == StorageCheck::Unchanged;
    for (int s = 0; s < std::ssize(binding_.storages); ++s) {
      const Storage& before = binding_.storages[s];
      const std::span<const std::byte> expected = unchanged ? before.bytes : reference_.storages[s];
      const size_t bytes =
          std::min({before.bytes.size(), expected.size(), subject_.storages[s].size()});
      if (std::ranges::equal(expected.first(bytes), subject_.storages[s].first(bytes))) continue;
      const SeenTensor ours = storage_view(before.dtype, expected.first(bytes));
      const SeenTensor theirs = storage_view(before.dtype, subject_.storages[s].first(bytes));
      // The elements of tensors are compared by their own rules; what lies between must be exact.
      const std::vector<bool> covered = unchanged ? std::vector<bool>() : covered_positions(s);
      for (int64_t i = 0; i < ours.geometry.numel(); ++i) {
        if ((i < std::ssize(covered) && covered[i]) ||
            is_close(before.dtype, ours.get(i), theirs.get(i), {}))
          continue;
        return differ(Kind::Mutation, {Place::In::Storage, {s, i}}, describe_values(ours, i),
                      describe_values(theirs, i));
      }
    }
    return std::nullopt;
  }

  std::vector<bool> covered_positions(int storage) const {
    std::vector<bool> covered(binding_.storages[storage].size());
    for (const SeenTensor& tensor : reference_.inputs) {
      if (tensor.storage.data() != reference_.storages[storage].data() || !tensor.in_bounds())
        continue;
      for (int64_t i = 0, count = tensor.geometry.numel(); i < count; ++i) {
        const int64_t at = tensor.geometry.position(i);
        if (at < std::ssize(covered)) covered[at] = true;
      }
    }
    return covered;
  }

  Mismatch differ_in_relation(Kind kind, const Pair& pair, const Place& other, bool on_reference,
                              const std::string& holds, const std::string& fails) const {
    const std::string name = " " + describe(other, binding_);
    Mismatch mismatch = differ(kind, pair.place(), (on_reference ? holds : fails) + name,
                               (on_reference ? fails : holds) + name);
    mismatch.other = other;
    return mismatch;
  }

  Difference aliasing(const Pair& pair) const {
    const auto counts = [&](const Pair& one) {
      return one.reference->storage_id != nullptr &&
             (checks_.aliasing == AliasCheck::All ||
              (checks_.aliasing == AliasCheck::NotMutated && !is_mutated(*one.reference)));
    };
    if (!counts(pair)) return std::nullopt;
    for (const Pair* other = &pair + 1; other != pairs_.data() + pairs_.size(); ++other) {
      const bool ours = pair.reference->storage_id == other->reference->storage_id;
      if (ours == (pair.subject->storage_id == other->subject->storage_id) || !counts(*other))
        continue;
      return differ_in_relation(Kind::Aliasing, pair, other->place(), ours,
                                "shares its storage with", "shares no storage with");
    }
    return std::nullopt;
  }

  /// An op such as `contiguous` may return its operand or a view of it.
  bool is_result_of_view(const Output& output) const {
    if (program_.calls.size() == 1) return false;
    const auto* list = program_.returns.get_if<List>();
    const auto* result =
        (list != nullptr ? list->at(output.path.at(0)) : program_.returns).get_if<ResultRef>();
    return result != nullptr && !program_.calls[result->call].writes();
  }

  Difference identity(const Pair& pair) const {
    if (!checks_.identity || pair.output == nullptr || pair.input < 0 ||
        pair.subject->object_id == subject_.inputs[pair.input].object_id ||
        program_.access(pair.input) == Access::Read || is_result_of_view(*pair.output)) {
      return std::nullopt;
    }
    return differ_in_relation(Kind::Identity, pair, {Place::In::Input, {pair.input}}, true, "is",
                              "is not");
  }

  bool strides_count(const Pair& pair) const {
    if (checks_.strides == StrideCheck::NotMutated)
      return pair.output != nullptr && !is_mutated(*pair.reference);
    if (checks_.strides != StrideCheck::NotResized) return checks_.strides == StrideCheck::All;
    return pair.input < 0 || program_.access(pair.input) != Access::Out ||
           binding_.tensors[pair.input].geometry.sizes == pair.reference->geometry.sizes;
  }

  Difference strides(const Pair& pair) const {
    const Geometry& ours = pair.reference->geometry;
    const Geometry& theirs = pair.subject->geometry;
    if (ours.numel() == 0 || !pair.reference->exotic.empty()) return std::nullopt;
    bool same = true;
    for (size_t d = 0; d < ours.sizes.size(); ++d)
      same &= ours.sizes[d] == 1 || ours.strides[d] == theirs.strides[d];
    if ((same && ours.offset == theirs.offset) || !strides_count(pair)) return std::nullopt;
    if (!same) {
      return differ(Kind::Stride, pair.place(), "has strides " + list_text(ours.strides),
                    "has strides " + list_text(theirs.strides));
    }
    // Where a new storage starts is nobody's business, but how its views lie to each other is.
    const void* storage = pair.reference->storage_id;
    if (std::ranges::count(reference_.inputs, storage, &SeenTensor::storage_id) == 0) {
      const auto is_shifted_otherwise = [&](const Pair& other) {
        const auto shift = [](const Pair& one) {
          return (one.subject->geometry.offset - one.reference->geometry.offset) *
                 static_cast<int64_t>(element_size(one.reference->dtype));
        };
        return other.reference->storage_id == storage && other.reference->geometry.numel() > 0 &&
               shift(other) != shift(pair);
      };
      if (std::ranges::none_of(pairs_, is_shifted_otherwise)) return std::nullopt;
    }
    return differ(Kind::Stride, pair.place(), "has offset " + std::to_string(ours.offset),
                  "has offset " + std::to_string(theirs.offset), Aspect::Offset);
  }

  const Case& program_;
  const Binding& binding_;
  const Returned& reference_;
  const Returned& subject_;
  const Checks& checks_;
  Tolerance tolerance_;
  std::vector<Pair> pairs_;
};

}  // namespace

Verdict compare(const Case& program, const Binding& binding, const Observation& reference,
                const Observation& subject, const Checks& checks) {
  for (const Observation* side : {&reference, &subject}) {
    if (const auto* declined = std::get_if<Declined>(side)) return Undecided{declined->reason};
  }
  const auto* ours = std::get_if<Raised>(&reference);
  const auto* theirs = std::get_if<Raised>(&subject);
  if (ours != nullptr && checks.partial_reference && is_missing_kernel(*ours))
    return Undecided{"missing_kernel"};
  if (ours != nullptr && theirs != nullptr) return BothReject{};
  if (ours != nullptr) {
    if (checks.any_dtype && is_missing_kernel(*ours)) {
      return Mismatch{
          Kind::MissingError, describe(reference), describe(subject), {}, Aspect::UnsupportedDType};
    }
    if (checks.own_kernels && is_missing_kernel(*ours)) return Undecided{"missing_kernel"};
    return Mismatch{Kind::MissingError, describe(reference), describe(subject)};
  }
  if (theirs != nullptr) {
    if (const auto reason = intended_refusal(*theirs, program, checks)) return Undecided{*reason};
    return Mismatch{Kind::SpuriousError,
                    describe(reference),
                    describe(subject),
                    {},
                    theirs->on_sync ? Aspect::OnSync : Aspect::Whole};
  }
  auto found = Comparison(program, binding, std::get<Returned>(reference),
                          std::get<Returned>(subject), checks)
                   .run();
  return found ? Verdict(std::move(*found)) : Agree{};
}

DType narrowest_float(const Case& program, const Binding& binding, const Returned& reference) {
  DType narrowest = DType::Float64;
  const auto meet = [&](DType dtype) {
    if (is_inexact(dtype) && epsilon(dtype) > epsilon(narrowest)) narrowest = real_dtype(dtype);
  };
  bool reads_floats = false;
  for (int i = 0; i < std::ssize(binding.tensors); ++i) {
    meet(binding.dtype(i));
    reads_floats =
        reads_floats || (is_inexact(binding.dtype(i)) && program.access(i) != Access::Out);
  }
  // Integers and Python numbers are promoted to the default dtype.
  if (!reads_floats) meet(DType::Float32);
  for_each_value(program, [&](const Value& value) {
    if (const auto* dtype = value.get_if<DType>()) meet(*dtype);
  });
  for (const Output& output : reference.outputs) {
    if (const auto* tensor = std::get_if<SeenTensor>(&output.seen)) meet(tensor->dtype);
  }
  return narrowest;
}

const SeenTensor* tensor_at(const Returned& side, const Place& place) {
  if (place.in == Place::In::Input) return &side.inputs[place.path[0]];
  if (place.in != Place::In::Result && place.in != Place::In::Tangent) return nullptr;
  const auto& outputs = place.in == Place::In::Result ? side.outputs : side.tangents;
  const auto found = std::ranges::find(outputs, place.path, &Output::path);
  return found == outputs.end() ? nullptr : std::get_if<SeenTensor>(&found->seen);
}

}  // namespace opconform
