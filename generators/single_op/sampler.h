#pragma once

#include <rapidcheck/Gen.h>

#include <memory>
#include <string>
#include <vector>

#include "core/case/draft.h"
#include "generators/constraints/op_model.h"
#include "generators/random/recipe.h"
#include "generators/single_op/schedule.h"

namespace opconform {

struct Sample {
  Draft draft;
  Recipe recipe;  ///< Pinned, so that editing one of its decisions changes only that one.
  bool meant_valid = false;
  /// Whether it is an example as it was given, or that but for being cut to a size that fits.
  enum class Given : uint8_t { No, Whole, Cut } given = Given::No;
};

/// Something that makes samples from recipes, which is all that minimising needs.
class SampleSource {
 public:
  SampleSource() = default;
  SampleSource(const SampleSource&) = delete;
  SampleSource& operator=(const SampleSource&) = delete;
  virtual ~SampleSource() = default;

  /// The recipe of case `index`.
  virtual Recipe recipe(int64_t index) const = 0;

  /// Recipes that differ from this one, which `recipe` gave, only in the contents of tensors, if
  /// the executor wants any.
  virtual std::vector<Recipe> redraws(const Recipe& recipe) const = 0;

  /// Throws InputError if the entry's expressions fail on this recipe.
  virtual Sample sample(const Recipe& recipe) const = 0;

  /// The names of what is unusual about a recipe: "out_dtype", "dtype:half", "invalid:dim.dim_of".
  virtual std::vector<std::string> trigger(const Recipe& recipe) const = 0;

  /// Recipes with one part fewer, most promising first. A trigger is what none of them can lose.
  virtual rc::Seq<Recipe> shorter(const Recipe& recipe) const = 0;

  /// Whether its user asks only if valid calls work, and not how others are refused.
  virtual bool is_of_valid_calls() const { return false; }

  /// Whether the cases from `index` on may have such large tensors that few should be held at once.
  virtual bool is_heavy(int64_t /*index*/) const { return false; }

  /// The recipe without what one name of its trigger stands for, or without its calls of the op of
  /// that name, if that can be done.
  virtual std::optional<Recipe> without(const Recipe& /*recipe*/,
                                        const std::string& /*trigger*/) const {
    return std::nullopt;
  }
};

/// Chooses its own recipes, and leaves all else to another source.
class ChoosingSource : public SampleSource {
 public:
  explicit ChoosingSource(std::unique_ptr<SampleSource> inner) : inner_(std::move(inner)) {}

  std::vector<Recipe> redraws(const Recipe& recipe) const final { return inner_->redraws(recipe); }
  Sample sample(const Recipe& recipe) const final { return inner_->sample(recipe); }
  std::vector<std::string> trigger(const Recipe& recipe) const final {
    return inner_->trigger(recipe);
  }
  rc::Seq<Recipe> shorter(const Recipe& recipe) const final { return inner_->shorter(recipe); }

 protected:
  const SampleSource& inner() const { return *inner_; }

 private:
  std::unique_ptr<SampleSource> inner_;
};

/// The samples of one overload. Case `index` depends only on the seed, the entry and the schema.
class Sampler final : public SampleSource {
 public:
  /// Its case 0 is the overload's case `first`.
  Sampler(const OpSpec& op, uint64_t seed, const Capabilities& capabilities = {},
          int64_t first = 0);

  Recipe recipe(int64_t index) const override;
  std::vector<Recipe> redraws(const Recipe& recipe) const override;
  Sample sample(const Recipe& recipe) const override;
  std::vector<std::string> trigger(const Recipe& recipe) const override;
  rc::Seq<Recipe> shorter(const Recipe& recipe) const override;

 private:
  OpModel model_;
  Schedule schedule_;
  uint64_t seed_;
  Capabilities capabilities_;
  uint64_t name_hash_;
  int64_t first_;
};

/// What suits an executor on a device.
Capabilities capabilities_of(std::string_view executor, std::string_view device);

int draw_variant(const Capabilities& capabilities, Draws& draws);

/// A trait as triggers name it, though an `invalid` one lacks its argument and rule.
std::string trait_name(const Trait& trait);

}  // namespace opconform
