#pragma once

#include <functional>
#include <optional>

#include "generators/programs/program_state.h"
#include "opdb/catalog.h"

namespace opconform {

/// What a form works with as it makes one step in one state. A form returns false if it does not
/// apply there, and the state is then thrown away.
class StepBuilder {
 public:
  /// `constants` is shared by the builders of one step, and is empty for the first.
  StepBuilder(ProgramState& state, const Step& step, const OpSpec& op, int call,
              const Recipe& recipe, Draws& draws, Dims& constants);

  ProgramState& state() { return state_; }
  const OpSpec& op() const { return op_; }
  /// Whether tangents flow through the program, so that no form may cut them off.
  bool differentiates() const { return recipe_.plan.tangents; }

  bool is_compiled() const { return recipe_.plan.compiled; }

  Live& self() { return state_.tensors.at(step_.source); }
  const Geometry& geometry() { return self().geometry; }
  int64_t rank() { return std::ssize(geometry().sizes); }
  int64_t size(int64_t dim) { return geometry().sizes[dim]; }

  /// The second operand, or null.
  const Live* other() const;

  /// A number that is the same in all bindings, as far as their bounds allow.
  int64_t constant(int64_t low, int64_t high, int64_t simplest);
  bool chance(int percent);

  /// A number that may be a symbol, with another value in each binding.
  int64_t number(int64_t low, int64_t high, int64_t simplest);

  /// One of `count` dimensions, and the same as it may be written: from the end now and then.
  int64_t dim(int64_t count) { return constant(0, count - 1, 0); }
  Value spelled(int64_t index, int64_t count) { return chance(25) ? index - count : index; }

  /// Random bits that are the same in all bindings.
  uint64_t bits() { return draws_.bits(next_key()); }

  /// A new input that holds one integer, or nothing if there are enough inputs.
  std::optional<Value> integer_input(const std::string& name, int64_t value);

  /// Makes the call on `self`, with these as its next arguments in order.
  void call(List arguments = {});
  void keyword(const std::string& name, Value value);
  Call& made() { return call_; }

  // Each of these ends a form, by saying what its call does.

  /// The result is a view of `self`. For a form in place, `self` becomes that view.
  bool view(const std::optional<Geometry>& geometry);
  /// The result is a list of views, of which two get names.
  bool views(const std::vector<Geometry>& items);
  bool view_as(DType dtype, const std::optional<Geometry>& geometry);
  /// The result may be `self` itself.
  bool same();
  /// The result is a new tensor.
  bool fresh(Geometry geometry, DType dtype);
  /// The call writes `self`, elementwise or not, from `read` if that is not null.
  bool write(const Live* read, bool elementwise = true);

  /// The call gives all of `self` one value, which is defined even where that is expanded.
  bool fill();

  /// The tensor that the form has made or changed.
  Live& result() { return op_.schema.writes() ? self() : state_.tensors.at(step_.name); }

 private:
  uint64_t next_key();
  int64_t agreed(int64_t low, int64_t high, const std::function<int64_t(uint64_t key)>& draw);
  Live view_of_self(const Geometry& geometry);
  bool add(Live tensor, int item = -1, int name_offset = 0);

  ProgramState& state_;
  const Step& step_;
  const OpSpec& op_;
  int index_;
  const Recipe& recipe_;
  Draws& draws_;
  Dims& constants_;
  size_t constants_used_ = 0;
  uint64_t keys_used_ = 0;
  Call call_;
};

}  // namespace opconform
