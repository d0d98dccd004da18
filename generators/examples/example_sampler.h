#pragma once

#include "generators/examples/study.h"
#include "generators/single_op/sampler.h"

namespace opconform {

/// The samples of one overload that has examples: each example as it is, and then variations of a
/// few. The variant of a trait is an index into what the example's freedom has of that kind.
class ExampleSampler final : public SampleSource {
 public:
  /// `function` is what `torch.compile` calls in place of the op, or "". Its case 0 is the
  /// overload's case `first`.
  ExampleSampler(const Study& study, std::string function, uint64_t seed, Capabilities capabilities,
                 int64_t first);

  Recipe recipe(int64_t index) const override;
  std::vector<Recipe> redraws(const Recipe& recipe) const override;
  Sample sample(const Recipe& recipe) const override;
  std::vector<std::string> trigger(const Recipe& recipe) const override;
  rc::Seq<Recipe> shorter(const Recipe& recipe) const override;
  bool is_of_valid_calls() const override { return true; }
  bool is_heavy(int64_t index) const override;

 private:
  using Group = std::vector<Trait>;

  /// An example that is varied.
  struct Varied {
    size_t example;
    std::vector<Group> groups;
    std::vector<Group> menu;  ///< Each trait once, with the groups taking turns, and a few pairs.
  };

  bool takes_special_values() const;
  std::vector<Group> groups_of(const Basis& basis, const Freedom& freedom) const;
  std::vector<Trait> traits_of(const Varied& varied, int64_t turn, uint64_t bits) const;
  void differentiate(Recipe& recipe, int64_t index) const;
  uint64_t seed_for(uint64_t bits, size_t example, bool is_given) const;
  const Studied& example_of(const Recipe& recipe) const;
  Change change_of(const Recipe& recipe, Draws& draws) const;
  void add_other_sizes(Draft& draft, const Change& change, const Recipe& pinned) const;

  const Study& study_;
  std::string function_;
  uint64_t seed_;
  Capabilities capabilities_;
  int64_t first_;
  std::vector<Varied> varied_;
};

}  // namespace opconform
