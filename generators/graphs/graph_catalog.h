#pragma once

#include <map>
#include <string>
#include <vector>

#include "generators/constraints/op_model.h"

namespace opconform {

/// The outline of a graph that a compiler rewrites. In the arguments that it fixes, a `ResultRef`
/// is an earlier call, and equal `TensorRef`s stand for one tensor or number, whichever that is.
struct Pattern {
  struct Step {
    std::string op;
    std::map<std::string, Value> arguments;
  };
  std::vector<Step> steps;
  int rank = 0;                    ///< Of its inputs, if that is known.
  std::vector<std::string> parts;  ///< Those of the compiler that it may reach.
};

/// What a compiler says that graphs should reach. A part that is about one op is named KIND:OP.
struct Aims {
  std::vector<std::string> parts;
  std::vector<Pattern> patterns;
};

using Ops = std::vector<const OpModel*>;

/// The ops that graphs can be made of.
class GraphCatalog {
 public:
  /// `chosen` are those that the user named, if any.
  GraphCatalog(const std::vector<const OpSpec*>& database,
               const std::vector<const OpSpec*>& chosen);

  /// Null if graphs cannot have it.
  const OpModel* find(const std::string& op) const;

  /// Whether the call stays valid, and its results determined, whatever its tensors hold.
  bool takes_any_values(const Call& call) const;

  // Each of the first three has the one before it.
  Ops commonest;
  Ops commonest_with_integers;  ///< Those of them that take dimensions, sizes or amounts.
  Ops common;
  Ops all;
  Ops glue;
  Ops approximate;
  Ops selecting;
  Ops factories;            ///< The common ops that take no tensor.
  Ops arithmetic;           ///< The common elementwise ones that take a number for their second.
  std::vector<Ops> chosen;  ///< With the overloads of one name together.

 private:
  std::map<std::string, OpModel> models_;
};

}  // namespace opconform
