#pragma once

// Many cases as one, so that they share the cost of being compiled.

#include "core/case/case.h"
#include "core/case/observation.h"

namespace opconform {

/// Whether one run of the subject is all that judging the case can need.
bool can_be_packed(const Case& program);

/// Whether one function, called in one mode, can serve both.
bool run_alike(const Rules& a, const Rules& b);

/// Whether what was compiled for one is what would be compiled for the other.
bool compile_alike(const Case& a, const Case& b);

/// A case that makes the calls of each member on that member's inputs, and returns a list of what
/// they return.
class Pack {
 public:
  /// The members must be packable, and run alike.
  void add(const Case& member);

  const Case& whole() const { return whole_; }
  size_t member_of_call(int call) const;

  /// What one member would have returned alone, if nothing in the others mattered to it.
  Returned part(const Returned& returned, size_t member) const;

 private:
  /// How many of each the members before some member have.
  struct Start {
    int calls = 0;
    int tensors = 0;
    int storages = 0;
    int symbols = 0;
    int leaves = 0;
  };

  Case whole_{{Binding{}}, {}, List{}, {}};
  std::vector<Start> starts_{Start{}};
};

}  // namespace opconform
