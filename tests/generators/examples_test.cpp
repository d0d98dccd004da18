// Samples from examples, with a function that stands for eager.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "core/util/files.h"
#include "core/wire/recording.h"
#include "generators/examples/example_sampler.h"
#include "reports/json/examples_file.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::HasSubstr;

constexpr const char* kFile = R"({"format": 1, "examples": [
{"op": "aten::unused", "obstacle": "it is odd"},
{"op": "mine::store", "count": 5, "arguments": {"cache": {"tensor": 0}, "rows": {"tensor": 1}, "at": {"tensor": 2}},
 "tensors": [{"dtype": "float32", "sizes": [20, 8]}, {"dtype": "float32", "sizes": [3, 16]},
             {"dtype": "int64", "sizes": [3], "range": [2, 17], "distinct": true}]}
]})";

std::vector<Example> loaded(const std::string& text) {
  const Scratch folder;
  return load_examples(folder.write("calls.json", text));
}

const Dims& sizes_of(const Draft& draft, int tensor) {
  return draft.program.bindings[0].tensors[tensor].geometry.sizes;
}

/// Rows must be twice as wide as the cache, and of float32. It never looks at `at`.
bool is_accepted(const Draft& draft) {
  return sizes_of(draft, 1)[1] == 2 * sizes_of(draft, 0)[1] &&
         draft.program.bindings[0].dtype(1) == DType::Float32;
}

/// It also clears the rows, of which its schema says nothing.
std::optional<Snapshot> afterwards(const Draft& draft) {
  if (draft.program.returns != Value(TensorRef{1})) return std::nullopt;
  Snapshot seen;
  copy_tensor(seen.binding, draft.program.bindings[0], 1);
  std::ranges::fill(seen.binding.storages[0].bytes, std::byte{0});
  return seen;
}

Study studied(const std::string& name) {
  static const Catalog catalog =
      catalog_of("format: 1\nops: []",
                 {"mine::store(Tensor(a!) cache, Tensor rows, Tensor at) -> ()",
                  "mine::store_backward(Tensor(a!) cache, Tensor rows, Tensor at) -> ()"});
  const Eager eager{
      [](const Draft& draft) { return is_accepted(draft) ? Reaction::Accepts : Reaction::Rejects; },
      [](const Draft&) { return ""; }, afterwards};
  return study(*catalog.select(name)[0], {loaded(kFile)[1]}, eager);
}

RC_GTEST_PROP(ExampleSamples, AreValidAndKeepIndicesDistinctAndInRange,
              (uint16_t seed, uint16_t index)) {
  static const Study learnt = studied("mine::store");
  const ExampleSampler sampler(learnt, "", seed, capabilities_of("eager", "cpu"), 0);
  const Draft draft = sampler.sample(sampler.recipe(index)).draft;
  const Binding& binding = draft.program.bindings[0];
  RC_ASSERT(is_accepted(draft));
  RC_ASSERT(sizes_of(draft, 2)[0] == sizes_of(draft, 1)[0]);
  RC_ASSERT(!binding.tensors[0].geometry.overlaps_itself());
  RC_ASSERT(!binding.tensors[1].geometry.overlaps_itself());
  RC_ASSERT(binding.storages.size() == binding.tensors.size());
  std::set<int64_t> seen;
  for (int64_t i = 0; i < sizes_of(draft, 2)[0]; ++i) {
    const int64_t at = binding.get(2, i).integer;
    RC_ASSERT(at >= 0 && at <= 17 && at < sizes_of(draft, 0)[0] && seen.insert(at).second);
  }
}

std::set<int64_t> widths_of(const std::string& op) {
  const Study learnt = studied(op);
  const ExampleSampler sampler(learnt, "", 1, capabilities_of("eager", "cpu"), 0);
  std::set<int64_t> widths;
  for (int i = 0; i < 100; ++i)
    widths.insert(sizes_of(sampler.sample(sampler.recipe(i)).draft, 0)[1]);
  return widths;
}

TEST(ExampleSamples, ChangeSizesThatAreTiedUnlessABackwardOpTrustsThem) {
  EXPECT_THAT(widths_of("mine::store"), testing::IsSupersetOf({1, 7, 8, 35}));
  EXPECT_THAT(widths_of("mine::store_backward"), testing::ElementsAre(8));
}

TEST(ExamplesFile, ReadsBackAsWritten) {
  const std::vector<Example> examples = loaded(kFile);
  EXPECT_EQ(examples.at(1).tensors[1].geometry.strides, (Dims{16, 1}));
  EXPECT_TRUE(loaded(examples_text(examples)) == examples);
}

TEST(ExamplesFile, NamesTheLineOfABadCall) {
  for (const auto& [from, to, cause] : std::vector<std::array<std::string, 3>>{
           {"[2, 17]", "[17, 2]", "a range"},
           {"[20, 8]", "[20, -8]", "the shape of a tensor"},
           {R"("tensor": 2)", R"("tensor": 3)", "a value of this call"},
           {R"("distinct": true)", R"("values": [1, 2, 3])", "within the range"},
           {"mine::store", "mine::store()", "the name of an op"}}) {
    const std::string text = replaced(kFile, from, to);
    EXPECT_THAT(refusal([&] { loaded(text); }),
                testing::AllOf(HasSubstr("calls.json:3"), HasSubstr(cause)));
  }
}

TEST(Recording, JoinsProcessesAndSurvivesOneThatWasKilledAsItWrote) {
  const Scratch folder;
  Example call = loaded(kFile)[1];
  call.count = 1;
  Recording(folder.path()).add(call, true);
  const std::filesystem::path first = std::filesystem::directory_iterator(folder.path())->path();
  write_file(first, read_file(first) + std::string("\1\0\0\0\xff\0\0\0cut", 11));
  call.tensors[2].high = 19;
  Recording second(folder.path());
  second.add(call, true);
  second.add(call, false);
  const std::vector<Example> all = read_recordings(folder.path());
  ASSERT_EQ(all.size(), 1);
  EXPECT_EQ(all[0].count, 3);
  EXPECT_EQ(all[0].tensors[2].high, 19);
}

}  // namespace
}  // namespace opconform::test
