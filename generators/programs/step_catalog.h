#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "generators/programs/step_forms.h"

namespace opconform {

/// The forms that the PyTorch under test has the ops for.
class StepCatalog {
 public:
  struct Item {
    StepForm form;
    const OpSpec* op;

    /// View, Write or Read, whichever its kind amounts to.
    StepKind role() const;
  };

  /// `database` has the ops that may be steps by way of their entries.
  StepCatalog(const Catalog& catalog, const std::vector<const OpSpec*>& database);

  const Item& operator[](int index) const { return items_[index]; }

  /// The index of the form with this op, or -1.
  int find(std::string_view op) const;

  /// The indices of the forms of one kind, each as often as its weight.
  const std::vector<int>& weighted(StepKind kind) const {
    return weighted_.at(static_cast<size_t>(kind));
  }

  /// Likewise for the reads that a compiler may turn into a write to their first operand.
  const std::vector<int>& updates() const { return updates_; }

 private:
  void add(const StepForm& form, const OpSpec& op);

  std::vector<Item> items_;
  std::map<std::string, int, std::less<>> by_op_;
  std::array<std::vector<int>, 5> weighted_;
  std::vector<int> updates_;
};

}  // namespace opconform
