#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/case/case.h"
#include "core/case/cotangents.h"
#include "core/case/observation.h"
#include "core/case/placement.h"

namespace opconform {

enum class DTypeChange : uint8_t { None, Wider, Narrower, LowerKind, HigherKind };
enum class ShapeChange : uint8_t { None, Nudged, Empty, Flat, ExtraDim };

/// An argument that is "like result N, with this change". The driver cannot know the shapes of
/// results, so the worker builds it.
struct Pending {
  enum class Source : uint8_t {
    Out,            ///< Shaped like a result of the functional overload; holds the sentinel.
    ForwardResult,  ///< A result of the forward call, values and all.
    LikeForward     ///< Shaped like a result of the forward call; holds values of its own.
  };
  Source source = Source::Out;
  int argument = 0;  ///< Which argument of the last call it becomes.
  int result = 0;
  bool list = false;  ///< The argument is a list of tensors.
  DTypeChange dtype_change = DTypeChange::None;
  ShapeChange shape_change = ShapeChange::None;
  Layout layout = {};
  int share_with = -1;  ///< An input tensor whose storage it goes into.
  Sharing sharing = Sharing::Same;
  uint64_t seed = 0;  ///< Chooses its values and the details of the changes; 0 is plainest.
  bool operator==(const Pending&) const = default;
};

/// A Python function that may lead to the op of one call.
struct PublicName {
  std::string name;
  int call = 0;
  bool operator==(const PublicName&) const = default;
};

/// A generated case that may still lack some arguments of its last call.
struct Draft {
  Case program;
  std::vector<Pending> pending = {};
  std::optional<Call> forward = {};
  std::string functional =
      {};  ///< The overload whose results the `out=` tensors are like, if there is one.
  DType dtype = DType::Float32;               ///< For `out=` tensors, when there is no such result.
  std::vector<PublicName> public_names = {};  ///< To try in order.
  std::optional<BackwardPlan> backward = {};  ///< If it is meant to be differentiated.
  bool operator==(const Draft&) const = default;
};

/// Runs a one-call case to learn its results. If `shapes_suffice`, they need not have values.
using Probe = std::function<Observation(const Case& program, bool shapes_suffice)>;

/// Completes a draft, or returns nothing if its forward call fails.
std::optional<Case> resolve(Draft draft, const Probe& probe);

DType changed_dtype(DType dtype, DTypeChange change);

}  // namespace opconform
