// The targets for what describes ops: expressions, schemas and databases.

#include <algorithm>

#include "core/case/case.h"
#include "core/source/python_literal.h"
#include "core/util/text.h"
#include "generators/constraints/evaluate.h"
#include "generators/constraints/shape_source.h"
#include "opdb/catalog.h"
#include "opdb/database.h"
#include "tests/fuzz/targets.h"

namespace opconform::fuzz {
namespace {

/// Gives each name a value of some type, by its first letter.
class StubScope final : public Scope {
 public:
  const Value& lookup(const Expr& name) override {
    return values_.at(static_cast<size_t>(name.name.at(0)) % values_.size());
  }
  const Dims& sizes_of(TensorRef tensor, const Location& /*where*/) override {
    return sizes_.at(tensor.index);
  }
  DType dtype_of(TensorRef /*tensor*/) override { return DType::Complex64; }
  DType main_dtype() override { return DType::Float32; }
  Draws& draws() override { return draws_; }
  int64_t new_size(uint64_t key) override { return shapes_.size(key); }
  Dims new_shape(uint64_t key, int64_t lowest_rank, int64_t highest_rank) override {
    return shapes_.shape(key, lowest_rank, highest_rank);
  }
  void note_impossible() override {}

 private:
  Recipe recipe_{1};
  Draws draws_{recipe_};
  ShapeSource shapes_{recipe_, draws_, {}};
  std::vector<Dims> sizes_{{2, 0, 3}, {}};
  // For h, a, b, c, d, e, f and g.
  List values_{None{},     TensorRef{0}, TensorRef{1}, to_list({4, -1, 2}),
               int64_t{3}, INT64_MIN,    0.5,          std::string("mean")};
};

void check_value_of(const Expr& parsed) {
  const auto evaluate = [&] {
    StubScope scope;
    return python_literal(Evaluator(scope, 0).value(parsed));
  };
  require(accepted(evaluate) == accepted(evaluate), "one seed gives one value");
}

std::vector<Schema> some_schemas() {
  std::vector<Schema> schemas;
  for (const char* text :
       {"aten::add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor",
        "aten::add.out(Tensor self, Tensor other, *, Tensor(a!) out) -> Tensor(a!)",
        "aten::sort(Tensor self, int dim=-1, str? mode=None) -> (Tensor values, Tensor indices)",
        "aten::sort_backward(Tensor grad, Tensor?[] self, int[2] dim, float p) -> Tensor[]"})
    schemas.push_back(parse_schema(text));
  return schemas;
}

}  // namespace

bool expression(const std::string& text) {
  const auto parsed = accepted([&] { return parse_expression(text, {}); });
  if (!parsed) return false;
  for_each_free_name(*parsed, [](const Expr& name) {
    require(is_identifier(name.name), "a name is an identifier");
  });
  check_value_of(*parsed);
  return true;
}

bool schema(const std::string& text) {
  const auto parsed = accepted([&] { return parse_schema(text); });
  if (!parsed) return false;
  require(text.starts_with(parsed->name.full() + "("), "the name prints as it was written");
  for (const Parameter& argument : parsed->arguments) {
    require(is_identifier(argument.name) || argument.type.base == BaseType::Unsupported,
            "an argument that samples can have is named by an identifier");
    require(argument.has_default || !argument.default_value, "only a default has a value");
  }
  return true;
}

bool database(const std::string& text) {
  static const std::vector<Schema> schemas = some_schemas();
  const auto entries = accepted([&] {
    Database database;
    database.add_document(parse_yaml(text, "fuzz.yaml"), "fuzz", false);
    return database.entries();
  });
  if (!entries) return false;
  for (const Entry& entry : *entries) {
    for (const auto& [name, constraint] : entry.constraints)
      constraint.for_each_expression(check_value_of);
  }
  return accepted([&] { return Catalog(*entries, schemas); }).has_value();
}

}  // namespace opconform::fuzz
