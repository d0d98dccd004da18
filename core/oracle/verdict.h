#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/case/case.h"
#include "core/case/geometry.h"
#include "core/facts/dtype.h"
#include "core/util/names.h"

namespace opconform {

enum class Kind : uint8_t {
  Value,
  Mutation,
  Tangent,
  Gradient,
  Aliasing,
  Identity,
  StrayWrite,
  Crash,
  Hang,
  SideEffect,
  SpuriousError,
  MissingError,
  Shape,
  DType,
  Stride
};

struct KindRow {
  Kind value;
  std::string_view name;
  std::string_view phrase;  ///< What an executor with such a finding does. `@` is the reference.
};

/// Worst first.
inline constexpr auto kKinds = std::to_array<KindRow>(
    {{Kind::Value, "value", "gives other values than @"},
     {Kind::Mutation, "mutation", "leaves an input's memory other than it should"},
     {Kind::Tangent, "tangent", "gives a wrong tangent"},
     {Kind::Gradient, "gradient", "gives a wrong gradient"},
     {Kind::Aliasing, "aliasing", "shares storages otherwise than @"},
     {Kind::Identity, "identity", "does not return the tensor that it was given to write"},
     {Kind::StrayWrite, "stray_write", "writes outside its tensors"},
     {Kind::Crash, "crash", "crashes"},
     {Kind::Hang, "hang", "hangs"},
     {Kind::SideEffect, "side_effect", "changes a global setting"},
     {Kind::SpuriousError, "spurious_error", "raises on a call that @ accepts"},
     {Kind::MissingError, "missing_error", "accepts a call that @ rejects"},
     {Kind::Shape, "shape", "gives another shape than @"},
     {Kind::DType, "dtype", "gives another dtype than @"},
     {Kind::Stride, "stride", "gives other strides than @"}});

inline std::string_view kind_name(Kind kind) { return name_in(kKinds, kind); }
inline std::optional<Kind> parse_kind(std::string_view name) { return value_in(kKinds, name); }

/// Which property of the place differs, where the kind leaves that open.
enum class Aspect : uint8_t {
  Whole,
  Length,  ///< Of a tuple or list.
  Type,    ///< One side has a tensor where the other has None or a number.
  Number,  ///< A result that is no tensor.
  Magnitudes,
  Sorted,
  Offset,
  Bounds,  ///< The subject's tensor reaches outside its storage.
  Device,
  Differences,       ///< A derivative against finite differences, at the element `other.path[0]`.
  UnsupportedDType,  ///< Eager has no kernel for the dtype.
  DeviceError,       ///< The process lives, but its device is in an error state.
  OnSync,            ///< In older reports: the error came after the calls.
  Dense,          ///< The values of a sparse, quantized, nested or float8 tensor, as a plain one.
  Components,     ///< The shapes within a nested tensor.
  NoValues,       ///< The subject's tensor is a meta or a fake one.
  Signs,          ///< The magnitudes agree, but no factor for each row or column gives the values.
  ZeroSign,       ///< Zeros of the other sign, and nothing else.
  Distribution,   ///< Of the random element `other.path[0]`, over many seeds.
  Precision,      ///< A derivative against its own value in float64.
  Presence,       ///< One side has a gradient where the other has None.
  RequiresGrad,   ///< Of a result, an input or a gradient.
  Tie,            ///< Another valid subgradient than eager's.
  NanGradient,    ///< NaN where eager has a number.
  OutOfMemory,    ///< The subject allocated more than it may.
  MissingKernel,  ///< A compiled call raised for want of a kernel or lowering,
  NeedsData,      ///< or because tracing has no values.
  SameObject,     ///< Two results are one tensor, so that resizing either resizes both.
  Undeclared,     ///< A write or an alias that the op's schema rules out.
  Unwritten       ///< Elements that are whatever their memory held.
};

struct Agree {
  bool operator==(const Agree&) const = default;
};

struct BothReject {
  bool operator==(const BothReject&) const = default;
};

/// Some consecutive elements of a tensor whose values differ, as each side has them.
struct Excerpt {
  Dims sizes;         ///< Of the whole tensor.
  int64_t first = 0;  ///< The row-major index of the first element here.
  std::vector<std::string> reference;
  std::vector<std::string> subject;
  Dims differing;  ///< Indices into those two.
  bool operator==(const Excerpt&) const = default;
};

enum class Side : uint8_t { Reference, Subject, Neither };

/// Eager on contiguous copies, in float64, or without its `out=` tensors.
enum class Voter : uint8_t { PlainLayouts, Float64, Float64AsLaidOut, WithoutOut };

/// What another run of eager gives for the elements that differ.
struct Vote {
  Voter voter = Voter::Float64;
  Side agrees_with = Side::Neither;
  std::string values;  ///< "holds [1.0, 2.0]"
  bool operator==(const Vote&) const = default;
};

/// All that is known of eager's error on a case that ended the worker.
inline constexpr const char* kEagerRaised = "raised an error";

struct Mismatch {
  Kind kind = Kind::Value;
  std::string reference;  ///< Eager's error message, or what it returned.
  std::string subject;
  Place place = {};
  Aspect aspect = Aspect::Whole;
  Place other = {};          ///< For aliasing and identity: what `place` is compared with.
  Tolerance tolerance = {};  ///< For values: what was allowed.
  int binding = 0;
  Excerpt excerpt = {};  ///< Empty unless values differ and the judgement was asked to explain.
  int served = 0;  ///< Under `torch.compile`: the distinct bindings that this one's graph has run.
  std::vector<std::string> warnings = {};  ///< Of the compiler, about guards that it ignored.

  bool blames_eager = false;     ///< It is eager that is wrong, and not the subject.
  std::vector<Vote> votes = {};  ///< As for `excerpt`.

  /// Whether `other.path[0]` is the index of an element.
  bool is_about_one_element() const {
    return aspect == Aspect::Differences || aspect == Aspect::Distribution ||
           aspect == Aspect::Precision;
  }

  /// Whether any other difference is worse.
  bool is_slight() const { return aspect == Aspect::ZeroSign || aspect == Aspect::Tie; }

  /// Whether eager shows it with no subject at all.
  bool is_eagers_alone() const {
    return blames_eager && (!is_about_values() || aspect == Aspect::Undeclared);
  }

  bool is_about_values() const {
    return kind == Kind::Value || kind == Kind::Mutation || kind == Kind::Gradient;
  }

  bool eager_raises() const {
    return (kind == Kind::MissingError && place.in != Place::In::Gradient) ||
           reference == kEagerRaised;
  }
  bool operator==(const Mismatch&) const = default;
};

/// docs/comparison.md lists the reasons.
struct Undecided {
  std::string reason;
  bool operator==(const Undecided&) const = default;
};

/// Whether such a reason says that the subject lacks the op or the dtype.
inline bool is_missing_support(std::string_view reason) {
  return reason == "missing_kernel" || reason == "unsupported" || reason == "no_transfer";
}

using Verdict = std::variant<Agree, BothReject, Mismatch, Undecided>;

/// What must stay the same for two mismatches to be the same bug: the kind, and the error
/// message without its numbers, its dtypes and any tensor or graph that it prints.
std::string signature(const Mismatch& mismatch);

/// The same for a program, in which a wrong write is a `mutation` or a `value` according to what
/// happens to be returned.
std::string program_signature(Mismatch mismatch);

}  // namespace opconform
