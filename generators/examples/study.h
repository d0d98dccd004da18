#pragma once

// Learning from eager how the examples of an op can be varied and stay valid.

#include <functional>
#include <memory>

#include "core/case/snapshot.h"
#include "generators/examples/basis.h"

namespace opconform {

/// Quantities that must change together.
struct Move {
  std::vector<Quantity> members;  ///< The first is a size, and the values below are its own.
  int64_t usual = 0;              ///< Its value in the example, once that is made small.
  int64_t step = 1;               ///< Each valid value is a multiple of it.
  Dims ordinary = {};             ///< Ascending, and with `usual`.
  int64_t small = 0;              ///< One of those.
  Dims large = {};
  bool may_be_empty = false;

  /// Gives the first member a value, and the others theirs from those in `base`. Returns false, and
  /// changes nothing, if one would be no integer or has been changed already.
  bool apply(int64_t value, const Resizing& base, Resizing& resizing) const;
};

/// The changes to one example that eager has taken, each by itself.
struct Freedom {
  Resizing base;  ///< Where moves start from.
  std::vector<Move> moves = {};
  std::vector<Alternative> arguments = {};
  std::vector<Cast> casts = {};
  std::vector<std::pair<int, Layout>> layouts = {};
  std::vector<int> take_specials = {};  ///< Tensors.
};

struct Studied {
  Basis basis;
  Resizing fit = {};  ///< What brings it within the size that a case can have.
  std::vector<Leaf> leaves = {};
  std::optional<Freedom> freedom = {};
};

struct Study {
  std::unique_ptr<OpModel> model;
  std::vector<Studied> examples;  ///< The most frequent first. A few have their freedom.
  Habits habits;
  std::string obstacle;  ///< Why there are none, or else why the first was left out.
  int64_t left_out = 0;
};

/// Examples with a larger tensor are made smaller before they are varied.
inline constexpr int64_t kSmallTensor = 2048;

/// What eager does with a case.
enum class Reaction : uint8_t {
  Accepts,
  Rejects,
  Varies,   ///< From run to run.
  Unsound,  ///< It dies, or strays outside its tensors.
};

struct Eager {
  std::function<Reaction(const Draft&)> react;
  std::function<std::string(const Draft&)> describe;
  std::function<std::optional<Snapshot>(const Draft&)> look;
};

/// The result depends only on the examples and on what `eager` answers.
Study study(const OpSpec& op, std::vector<Example> examples, const Eager& eager);

}  // namespace opconform
