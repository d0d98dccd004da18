#pragma once

// Small cases, observations and catalogs for tests that need no PyTorch.

#include <functional>
#include <string>
#include <vector>

#include "core/case/case.h"
#include "core/oracle/sides.h"
#include "opdb/catalog.h"

namespace opconform::test {

/// Adds a contiguous tensor, and returns its index.
int add_tensor(Binding& binding, const std::string& name, const Dims& sizes,
               const std::vector<double>& values, DType dtype = DType::Float32);

/// `test::op(self)`, on a float32 vector.
Case unary_case(const std::vector<double>& values = {1, 2, 3}, Access access = Access::Read);

/// What a side would observe if its tensors were those of `after`, and it returned those at
/// `results`. Tensors after the first `inputs` are new ones.
Returned observed(const Binding& after, size_t inputs, const std::vector<int>& results);

/// A side that leaves the inputs alone and returns one new tensor.
Returned returning(const Binding& binding, const std::vector<double>& values,
                   DType dtype = DType::Float32);

/// Sides made of two functions.
class FakeSides final : public Sides {
 public:
  using Reference = std::function<Observation(const Binding&, int poison)>;
  using Subject = std::function<Observation(const Binding&)>;
  FakeSides(Reference reference, Subject subject)
      : reference_(std::move(reference)), subject_(std::move(subject)) {}

  /// The case of the last run, for sides that depend on its calls or its seed.
  const Case* running = nullptr;

  Observation reference(const Case& program, const Binding& binding, int poison) override {
    running = &program;
    return reference_(binding, poison);
  }
  Observation subject(const Case& program, const Binding& binding) override {
    running = &program;
    return subject_(binding);
  }

 private:
  Reference reference_;
  Subject subject_;
};

/// A user's database, in the file "my.yaml", resolved against these schemas.
Catalog catalog_of(const std::string& yaml, const std::vector<std::string>& schemas);

/// `text` with the first `from` in it, which must be there, changed.
inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

/// The message of the InputError that `action` throws, or "" if it throws none.
std::string refusal(const std::function<void()>& action);

}  // namespace opconform::test
