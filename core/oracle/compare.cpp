#include "core/oracle/compare.h"

#include <algorithm>
#include <optional>

#include "core/oracle/compare_gradients.h"
#include "core/oracle/compare_values.h"
#include "core/oracle/describe.h"
#include "core/oracle/refusal.h"
#include "core/util/text.h"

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

bool have_same_strides(const Geometry& ours, const Geometry& theirs) {
  for (size_t d = 0; d < ours.sizes.size(); ++d) {
    if (ours.sizes[d] != 1 && ours.strides[d] != theirs.strides[d]) return ours.numel() == 0;
  }
  return true;
}

/// Whether `tensor` shares its storage with an input that a call writes. In a program that writes
/// at all, a new tensor may have been written too, or made from one that was.
bool may_be_written(const Case& program, const Returned& reference, const SeenTensor& tensor) {
  bool is_new = true;
  for (int i = 0; i < std::ssize(reference.inputs); ++i) {
    if (reference.inputs[i].storage_id != tensor.storage_id) continue;
    if (program.may_write(i)) return true;
    is_new = false;
  }
  return is_new && program.calls.size() > 1 && std::ranges::any_of(program.calls, &Call::writes);
}

bool is_untouched(const Binding& binding, const Returned& reference, int input) {
  const int storage = binding.tensors[input].storage;
  return std::ranges::equal(reference.storages[storage], binding.storages[storage].bytes);
}

/// An input in memory that the call writes is no more determined than what is written there.
Determined rule_for_input(const Case& program, const Returned& reference, int input) {
  const auto& rules = program.rules.results;
  const SeenTensor& tensor = reference.inputs[input];
  if (rules.empty() || !may_be_written(program, reference, tensor)) return Determined::Fully;
  Determined rule = rules.size() == 1 ? rules[0] : Determined::Fully;
  for (const Output& output : reference.outputs) {
    const auto* result = std::get_if<SeenTensor>(&output.seen);
    if (result == nullptr || result->storage_id != tensor.storage_id) continue;
    const Determined of_result = program.rules.for_result(output.path);
    if (result->object_id == tensor.object_id) return of_result;
    if (of_result != Determined::Fully) rule = Determined::Metadata;
  }
  return rule;
}

/// The positions of a storage that some input has afterwards.
std::vector<bool> covered_positions(const Binding& binding, const Returned& side, int storage) {
  std::vector<bool> covered(binding.storages[storage].size());
  for (const SeenTensor& tensor : side.inputs) {
    if (tensor.storage.data() != side.storages[storage].data() || !tensor.in_bounds()) continue;
    for (int64_t i = 0, count = tensor.geometry.numel(); i < count; ++i) {
      const int64_t at = tensor.geometry.position(i);
      if (at < std::ssize(covered)) covered[at] = true;
    }
  }
  return covered;
}

class Comparison {
 public:
  Comparison(const Case& program, const Binding& binding, const Returned& reference,
             const Returned& subject, const Checks& checks)
      : program_(program),
        binding_(binding),
        reference_(reference),
        subject_(subject),
        checks_(checks),
        tolerance_(tolerance_of(program, binding, reference)) {}

  std::vector<Verdict> run() && {
    if (auto found = pair_up()) return {std::move(*found)};
    each_pair(&Comparison::metadata);
    // Nothing else can be said of tensors that do not line up.
    if (!found_.empty()) return std::move(found_);
    each_pair(&Comparison::values);
    numbers();
    if (!program_.backward.empty()) {
      each_pair(&Comparison::requires_grad);
      std::ranges::move(
          gradient_differences(program_, binding_, reference_, subject_),
          std::inserter(found_, program_.backward.compared_first ? found_.begin() : found_.end()));
    }
    if (auto found = storages()) found_.emplace_back(std::move(*found));
    for (const auto check : {&Comparison::aliasing, &Comparison::identity, &Comparison::traced,
                             &Comparison::strides, &Comparison::zero_signs})
      each_pair(check);
    if (has_unreadable_result()) found_.emplace_back(Undecided{"unreadable"});
    return std::move(found_);
  }

 private:
  void each_pair(Difference (Comparison::*check)(const Pair&) const) {
    for (const Pair& pair : pairs_) {
      if (auto found = (this->*check)(pair)) found_.emplace_back(std::move(*found));
    }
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
      const Determined rule = rule_for_input(program_, reference_, i);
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

  bool is_mutated(const SeenTensor& tensor) const {
    return may_be_written(program_, reference_, tensor);
  }

  Difference metadata(const Pair& pair) const {
    const SeenTensor& ours = *pair.reference;
    const SeenTensor& theirs = *pair.subject;
    const bool same_shape = ours.geometry.sizes == theirs.geometry.sizes;
    if (checks_.devices && ours.device_type != theirs.device_type) {
      return differ(Kind::DType, pair.place(), "is on one device", "is on another", Aspect::Device);
    }
    if (ours.components != theirs.components && !theirs.is_hollow) {
      return differ(Kind::Shape, pair.place(), "is " + describe(ours), "is " + describe(theirs),
                    Aspect::Components);
    }
    // A fake tensor only tells Python that it is not strided.
    const bool same_layout = ours.exotic == theirs.exotic || (checks_.devices && !checks_.values);
    if (same_shape && ours.dtype == theirs.dtype && same_layout) return std::nullopt;
    return differ(same_shape ? Kind::DType : Kind::Shape, pair.place(), "is " + describe(ours),
                  "is " + describe(theirs));
  }

  Difference requires_grad(const Pair& pair) const {
    const bool ours = pair.reference->requires_grad;
    if (ours == pair.subject->requires_grad) return std::nullopt;
    const auto words = [](bool does) { return does ? "requires grad" : "does not require grad"; };
    return differ(Kind::Gradient, pair.place(), words(ours), words(!ours), Aspect::RequiresGrad);
  }

  /// Whether the pair has values that should agree, and that no other pair has too.
  bool values_count(const Pair& pair) const {
    const auto is_returned = [&](const Pair& other) {
      return other.output != nullptr && other.reference->object_id == pair.reference->object_id &&
             other.subject->object_id == pair.subject->object_id;
    };
    return checks_.values && has_compared_values(pair.determined) && !pair.reference->is_hollow &&
           pair.reference->geometry.numel() > 0 &&
           (pair.output != nullptr || std::ranges::none_of(pairs_, is_returned));
  }

  static bool is_readable(const Pair& pair) {
    return pair.reference->contents().is_readable() && pair.subject->contents().has_values &&
           pair.reference->contents().geometry.sizes == pair.subject->contents().geometry.sizes;
  }

  bool has_unreadable_result() const {
    const auto is_object = [&](const Output& output) {
      return std::holds_alternative<SeenObject>(output.seen) &&
             has_compared_values(rule_for(output));
    };
    return std::ranges::any_of(reference_.outputs, is_object) ||
           std::ranges::any_of(
               pairs_, [&](const Pair& pair) { return !is_readable(pair) && values_count(pair); });
  }

  /// Equal indices are then wrong if they no longer go with the values.
  bool has_values_in_another_order() const {
    return std::ranges::any_of(pairs_, [](const Pair& pair) {
      return pair.determined == Determined::UpToOrder && is_readable(pair) &&
             first_difference(pair.reference->contents(), pair.subject->contents(), {});
    });
  }

  Difference values(const Pair& pair) const {
    if (!values_count(pair)) return std::nullopt;
    const Kind kind = pair.output != nullptr ? Kind::Value : Kind::Mutation;
    if (pair.subject->is_hollow)
      return differ(kind, pair.place(), "has values", "is a meta or fake tensor", Aspect::NoValues);
    if (pair.reference->dense && pair.subject->dense && !is_readable(pair))
      return differ(kind, pair.place(), "has one structure", "has another, or an invalid one",
                    Aspect::Dense);
    if (!is_readable(pair)) return std::nullopt;
    const SeenTensor& ours = pair.reference->contents();
    const SeenTensor& theirs = pair.subject->contents();
    Aspect aspect = pair.determined == Determined::UpToSign    ? Aspect::Magnitudes
                    : pair.determined == Determined::UpToOrder ? Aspect::Sorted
                    : pair.reference->dense                    ? Aspect::Dense
                                                               : Aspect::Whole;
    // Nothing is rounded in an input that is only read.
    const bool is_exact = pair.output == nullptr &&
                          is_untouched(binding_, reference_, pair.input) && !is_mutated(ours);
    const Tolerance tolerance = is_exact || !is_inexact(ours.dtype) ? Tolerance{} : tolerance_;
    auto index = first_difference(ours, theirs, tolerance, aspect);
    if (!index && aspect == Aspect::Magnitudes) {
      index = first_unexplained_sign(ours, theirs, tolerance);
      aspect = Aspect::Signs;
    }
    if (!index && pair.determined == Determined::Permutation && has_values_in_another_order())
      index = 0;
    if (!index) return std::nullopt;
    Mismatch mismatch =
        differ(kind, pair.place(), describe_values(ours, *index), describe_values(theirs, *index),
               theirs.in_bounds() ? aspect : Aspect::Bounds);
    mismatch.tolerance = tolerance;
    return mismatch;
  }

  Difference zero_signs(const Pair& pair) const {
    const SeenTensor& ours = *pair.reference;
    const SeenTensor& theirs = *pair.subject;
    if (program_.rules.sums || program_.rules.dataflow || program_.rules.random ||
        pair.determined != Determined::Fully || !is_floating(ours.dtype) || !ours.is_readable() ||
        !theirs.is_readable() || !values_count(pair))
      return std::nullopt;
    const auto index = first_difference(ours, theirs, {}, Aspect::ZeroSign);
    if (!index) return std::nullopt;
    return differ(Kind::Value, pair.place(), describe_values(ours, *index),
                  describe_values(theirs, *index), Aspect::ZeroSign);
  }

  /// A side with no values that still returns a number claims to know it.
  void numbers() {
    for (size_t i = 0; i < reference_.outputs.size(); ++i) {
      const Output& output = reference_.outputs[i];
      const auto* ours = std::get_if<Value>(&output.seen);
      if (ours == nullptr || rule_for(output) != Determined::Fully) continue;
      if (same_number(*ours, std::get<Value>(subject_.outputs[i].seen), tolerance_)) continue;
      if (program_.rules.random && !checks_.random_values) {
        found_.emplace_back(Undecided{"unreadable"});
      } else {
        found_.emplace_back(differ(Kind::Value, {Place::In::Result, output.path},
                                   "is " + describe(output), "is " + describe(subject_.outputs[i]),
                                   Aspect::Number));
      }
    }
  }

  Difference traced(const Pair& pair) const {
    if (pair.output == nullptr || subject_.traced.empty()) return std::nullopt;
    const Place place{Place::In::Traced, pair.output->path};
    const SeenTensor* guess = tensor_at(subject_, place);
    if (guess == nullptr) return std::nullopt;
    const SeenTensor& ours = *pair.reference;
    const auto said = [&](Kind kind, const std::string& real, const std::string& assumed) {
      return Mismatch{kind, describe(pair.place(), binding_) + real,
                      describe(place, binding_) + assumed, place};
    };
    const bool same_shape = ours.geometry.sizes == guess->geometry.sizes;
    if (!same_shape || ours.dtype != guess->dtype || ours.exotic != guess->exotic)
      return said(same_shape ? Kind::DType : Kind::Shape, " is " + describe(ours),
                  " is " + describe(*guess));
    // PyTorch does not promise the traced strides of its own ops, but demands them of a custom op.
    // Strides that are really wrong are reported as such.
    if (program_.calls_only_aten() || have_same_strides(ours.geometry, guess->geometry) ||
        !strides_count(pair) || !have_same_strides(ours.geometry, pair.subject->geometry))
      return std::nullopt;
    return said(Kind::Stride, " has strides " + list_text(ours.geometry.strides),
                " has strides " + list_text(guess->geometry.strides));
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
      const std::vector<bool> covered =
          unchanged ? std::vector<bool>() : covered_positions(binding_, reference_, s);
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
      if (checks_.dynamo && other->output != nullptr &&
          pair.subject->object_id == other->subject->object_id &&
          pair.reference->storage_id == other->reference->storage_id &&
          pair.reference->object_id != other->reference->object_id) {
        Mismatch found =
            differ_in_relation(Kind::Aliasing, pair, other->place(), false, "is", "is not");
        found.aspect = Aspect::SameObject;
        return found;
      }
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
    if (ours.numel() == 0 || pair.reference->storage_id == nullptr) return std::nullopt;
    const bool same = have_same_strides(ours, theirs);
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
  std::vector<Verdict> found_;
};

}  // namespace

std::vector<Verdict> differences(const Case& program, const Binding& binding,
                                 const Observation& reference, const Observation& subject,
                                 const Checks& checks) {
  const auto* ours = std::get_if<Returned>(&reference);
  const auto* theirs = std::get_if<Returned>(&subject);
  if (ours == nullptr || theirs == nullptr)
    return {compare_outcomes(program, reference, subject, checks)};
  return Comparison(program, binding, *ours, *theirs, checks).run();
}

Verdict compare(const Case& program, const Binding& binding, const Observation& reference,
                const Observation& subject, const Checks& checks) {
  std::vector<Verdict> found = differences(program, binding, reference, subject, checks);
  return found.empty() ? Agree{} : std::move(found[0]);
}

std::optional<Mismatch> write_between_tensors(const Case& program, const Binding& binding,
                                              const Returned& reference) {
  if (program.calls.size() > 1 || program.rules.addresses_storage) return std::nullopt;
  for (int s = 0; s < std::ssize(binding.storages); ++s) {
    const Storage& before = binding.storages[s];
    const std::span<const std::byte> after = reference.storages[s];
    if (binding.users(s) == 0 || after.size() != before.bytes.size() ||
        std::ranges::equal(after, before.bytes))
      continue;
    // A tensor that is resized or moved may be written on its way.
    bool has_moved = false;
    for (size_t t = 0; t < binding.tensors.size(); ++t) {
      const SeenTensor& tensor = reference.inputs[t];
      has_moved |=
          binding.tensors[t].storage == s &&
          (tensor.geometry != binding.tensors[t].geometry || tensor.storage.data() != after.data());
    }
    const int sole = binding.sole_user(s);
    if (has_moved || (sole >= 0 && binding.fills_storage(sole))) continue;
    const SeenTensor ours = storage_view(before.dtype, before.bytes);
    const SeenTensor theirs = storage_view(before.dtype, after);
    const std::vector<bool> covered = covered_positions(binding, reference, s);
    for (int64_t i = 0; i < std::ssize(covered); ++i) {
      if (covered[i] || is_close(before.dtype, ours.get(i), theirs.get(i), {})) continue;
      const Place place{Place::In::Storage, {s, i}};
      const std::string name = describe(place, binding) + " ";
      Mismatch mismatch{Kind::StrayWrite, name + describe_values(ours, i) + " before",
                        name + describe_values(theirs, i) + " afterwards", place};
      mismatch.blames_eager = true;
      return mismatch;
    }
  }
  return std::nullopt;
}

Determined rule_at(const Case& program, const Returned& reference, const Place& place) {
  return place.in == Place::In::Input
             ? rule_for_input(program, reference, static_cast<int>(place.path[0]))
             : program.rules.for_result(place.path);
}

DType narrowest_float(const Case& program, const Binding& binding, const Returned& reference) {
  DType narrowest = DType::Float64;
  const auto meet = [&](DType dtype) {
    // Nothing is computed in float8, which only stores.
    if (is_inexact(dtype) && !is_float8(dtype) && epsilon(dtype) > epsilon(narrowest))
      narrowest = real_dtype(dtype);
  };
  bool reads_floats = false;
  for (int i = 0; i < std::ssize(binding.tensors); ++i) {
    meet(binding.dtype(i));
    reads_floats =
        reads_floats || (is_inexact(binding.dtype(i)) && program.access(i) != Access::Out);
  }
  // Integers and Python numbers are promoted to the default dtype.
  if (!reads_floats) meet(DType::Float32);
  if (program.rules.autocast) meet(DType::BFloat16);
  if (program.rules.reduced_precision && narrowest == DType::Float32) meet(DType::Float16);
  for_each_value(program, [&](const Value& value) {
    if (const auto* dtype = value.get_if<DType>()) meet(*dtype);
  });
  for (const Output& output : reference.outputs) {
    if (const auto* tensor = std::get_if<SeenTensor>(&output.seen)) meet(tensor->dtype);
  }
  return narrowest;
}

Tolerance tolerance_of(const Case& program, const Binding& binding, const Returned& reference) {
  return program.rules.tolerance.value_or(
      default_tolerance(narrowest_float(program, binding, reference)));
}

const SeenTensor* tensor_at(const Returned& side, const Place& place) {
  if (place.in == Place::In::Input) return &side.inputs[place.path[0]];
  if (place.in == Place::In::Outcome || place.in == Place::In::Storage) return nullptr;
  const auto& outputs = place.in == Place::In::Result     ? side.outputs
                        : place.in == Place::In::Tangent  ? side.tangents
                        : place.in == Place::In::Gradient ? side.gradients
                                                          : side.traced;
  const auto found = std::ranges::find(outputs, place.path, &Output::path);
  const auto* tensor = found == outputs.end() ? nullptr : std::get_if<SeenTensor>(&found->seen);
  return tensor != nullptr ? &tensor->contents() : nullptr;
}

const SeenTensor* readable_at(const Observation& side, const Place& place, const Dims& sizes) {
  const auto* returned = std::get_if<Returned>(&side);
  const SeenTensor* tensor = returned != nullptr ? tensor_at(*returned, place) : nullptr;
  return tensor != nullptr && tensor->is_readable() && tensor->geometry.sizes == sizes ? tensor
                                                                                       : nullptr;
}

}  // namespace opconform
