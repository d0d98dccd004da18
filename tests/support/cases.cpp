#include "tests/support/cases.h"

#include "core/case/placement.h"
#include "opdb/database.h"
#include "opdb/facts_reader.h"

namespace opconform::test {

namespace {

// NOLINTNEXTLINE(bugprone-throwing-static-initialization): no test can run without them.
const bool kHasFacts = (set_facts(load_facts()), true);

}  // namespace

int add_tensor(Binding& binding, const std::string& name, const Dims& sizes,
               const std::vector<double>& values, DType dtype) {
  const int index = place(binding, name, dtype, sizes, {});
  for (int64_t i = 0; i < std::ssize(values); ++i) binding.set(index, i, number_element(values[i]));
  return index;
}

Case unary_case(const std::vector<double>& values, Access access) {
  Case program{{Binding{}}, {{"test::op", {{"self", TensorRef{0}, access}}}}, ResultRef{}, {}};
  add_tensor(program.bindings[0], "self", {std::ssize(values)}, values);
  return program;
}

Returned observed(const Binding& after, size_t inputs, const std::vector<int>& results) {
  const auto kept = std::make_shared<Binding>(after);
  const auto seen = [&](int index) {
    const Tensor& tensor = kept->tensors[index];
    const Storage& storage = kept->storages[tensor.storage];
    return SeenTensor{storage.dtype, tensor.geometry, storage.bytes, true, "", &storage, &tensor};
  };
  Returned returned;
  returned.owner = kept;
  if (results.empty()) returned.outputs.push_back({{}, Value()});
  if (results.size() > 1) returned.outputs.push_back({{}, SeenSequence{std::ssize(results)}});
  for (int64_t i = 0; i < std::ssize(results); ++i)
    returned.outputs.push_back({results.size() > 1 ? Dims{i} : Dims{}, seen(results[i])});
  for (size_t i = 0; i < inputs; ++i) returned.inputs.push_back(seen(static_cast<int>(i)));
  for (const Storage& storage : kept->storages) returned.storages.emplace_back(storage.bytes);
  return returned;
}

Returned returning(const Binding& binding, const std::vector<double>& values, DType dtype) {
  Binding after = binding;
  const int result = add_tensor(after, "result", {std::ssize(values)}, values, dtype);
  return observed(after, binding.tensors.size(), {result});
}

Catalog catalog_of(const std::string& yaml, const std::vector<std::string>& schemas) {
  Database database;
  database.add_document(parse_yaml(yaml, "my.yaml"), "my", false);
  std::vector<Schema> parsed;
  parsed.reserve(schemas.size());
  for (const std::string& schema : schemas) parsed.push_back(parse_schema(schema));
  return {database.entries(), parsed};
}

std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

}  // namespace opconform::test
