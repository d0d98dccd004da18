#include "opdb/database.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "core/util/files.h"
#include "core/util/text.h"
#include "generators/single_op/sampler.h"
#include "opdb/entry_reader.h"
#include "opdb/scaffold.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const Words& schemas() {
  static const Words all{
      "aten::kth(Tensor self, int k, int dim=-1) -> (Tensor values, Tensor indices)",
      "aten::max(Tensor self) -> Tensor",
      "aten::max.dim(Tensor self, int dim) -> Tensor",
      "aten::max.dim_out(Tensor self, int dim, *, Tensor(a!) out) -> Tensor(a!)",
      "aten::max.other(Tensor self, Tensor other) -> Tensor",
      "aten::max_.other(Tensor(a!) self, Tensor other) -> Tensor(a!)",
      "aten::add.Tensor(Tensor self, Tensor other) -> Tensor",
      "my::scale(Tensor x, float by, str mode) -> Tensor"};
  return all;
}

std::vector<Draft> samples_of(const std::string& yaml, const std::string& op = "kth") {
  const Catalog catalog = catalog_of(yaml, schemas());
  const Sampler sampler(*catalog.select(op)[0], 1);
  std::vector<Draft> drafts(40);
  for (int i = 0; i < std::ssize(drafts); ++i) drafts[i] = sampler.sample(sampler.recipe(i)).draft;
  return drafts;
}

std::string repeated(const std::string& text, int times) { return join(Words(times, text), ""); }

// Each document of the file has one mistake, and the expected message in a comment beside it.
TEST(Database, NamesTheLineAndCauseOfEachMistake) {
  const std::string all = read_file(source_dir() / "tests/opdb/mistakes.txt");
  int checked = 0;
  for (size_t start = all.find("---\n"); start != std::string::npos; ++checked) {
    const size_t end = all.find("---\n", start + 1);
    const std::string yaml = all.substr(start + 4, end - start - 4);
    const size_t mark = yaml.find("# => ");
    const std::string line = std::to_string(std::ranges::count(yaml.substr(0, mark), '\n') + 1);
    EXPECT_THAT(refusal([&] { samples_of(yaml); }),
                StartsWith("my.yaml:" + line + ":" +
                           yaml.substr(mark + 5, yaml.find('\n', mark) - mark - 5)))
        << yaml;
    start = end;
  }
  EXPECT_GT(checked, 20);
}

TEST(Database, FilesAsPeopleSaveThemReadTheSame) {
  const std::string clean =
      "format: 1\nops:\n  - name: kth\n    dtypes: [float32, int64]\n    args:\n      k: {min: 1, "
      "draw: [1, 3]}\n";
  const auto replacing = [&](const std::string& from, const std::string& to) {
    std::string text = clean;
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
      text.replace(at, from.size(), to);
    return text;
  };
  std::string utf16 = "\xff\xfe";
  for (const char c : replacing("\n", "\r\n")) utf16 += {c, '\0'};
  const auto expected = samples_of(clean);
  for (const std::string& variant :
       {"\xef\xbb\xbf" + clean, replacing("\n", "\r\n"), utf16,
        replacing("\n", "  # note\n\t\n\t# more\n"), "---\n" + clean + "...\n",
        clean.substr(0, clean.size() - 1), replacing("float32, int64", "torch.float32, 'long'"),
        replacing("kth", "aten::kth"), replacing("1,", "\"1\","),
        replacing("{min: 1, draw: [1, 3]}",
                  "{<<: [&a {min: &one 1}, {min: 9, draw: [9, 9]}], draw: [*one, 3]}")}) {
    EXPECT_TRUE(samples_of(variant) == expected) << variant;
  }
  EXPECT_FALSE(samples_of(replacing("3]", "4]")) == expected);
}

TEST(Yaml, ScalarsKeepWhatLooksLikeCommentsAndSpaces) {
  const std::string text = "#1\n\ta\xc2\xa0z\n```\n";
  const Yaml read = parse_yaml("a: |\n  #1\n  \ta\xc2\xa0z\n  ```\nb: 'x\n  #2'\n", "my.yaml");
  EXPECT_EQ(read.find("a")->text, text);
  EXPECT_EQ(read.find("b")->text, "x #2");
}

TEST(Yaml, ARefusalNamesWhatCannotBeSeen) {
  const std::vector<std::array<std::string, 3>> slips{
      {"format: 1\nops:\n\xc2\xa0\xc2\xa0- name: kth\n", "my.yaml:3:1:", "no-break space"},
      {"format:\xc2\xa0 1\nops: []\n", "my.yaml:1:8:", "no-break space"},
      {"format: 1\n\xc2\xa0\nops: []\n", "my.yaml:2:1:", "no-break space"},
      {"format: 1\n\t\nops: []\n", "my.yaml:2:1:", "tab"},
      {"format: 1\rops: []\r", "my.yaml:1:10:", "carriage return"},
      {"format: 1\nops: []\n```\n", "my.yaml:3:1:", "code fence"},
      {"a: |\n  x\n  \ty\n]\n", "my.yaml:4:1:", "not valid YAML"}};
  for (const auto& slip : slips) {
    EXPECT_THAT(refusal([&] { samples_of(slip[0]); }),
                testing::AllOf(StartsWith(slip[1]), HasSubstr(slip[2])));
  }
}

TEST(Yaml, DeepNestingIsRefusedInLittleMemory) {
  const auto peak_kilobytes = [] {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
  };
  const auto before = peak_kilobytes();
  for (const char* unit : {"[", "{", "- ", "[\n", "{a: ", "[']',", "[\"a long text\","}) {
    const std::string text = repeated(repeated(unit, 1000), 3000);
    EXPECT_THAT(refusal([&] { parse_yaml(text, "my.yaml"); }), HasSubstr("limit of 32 levels"));
  }
  EXPECT_LT(peak_kilobytes() - before, 500'000);
}

TEST(Yaml, LongValuesAndBracketsAreReadWhole) {
  const std::string brackets(200'000, '[');
  EXPECT_EQ(parse_yaml("a: '" + brackets + "'\nb: 1", "").find("a")->text, brackets);
  EXPECT_EQ(parse_yaml("a: |-\n " + brackets + "\nb: 1", "").find("a")->text, brackets);
  EXPECT_EQ(parse_yaml("[" + repeated("{'a': 'b'},", 25'000) + "]", "").items.size(), 25'000);
}

TEST(Database, ANameIsNeverSilentlySomethingElse) {
  const auto problem = [](const std::string& keys) {
    return refusal([&] {
      catalog_of("format: 1\nops:\n- {name: my::op, " + keys + "}",
                 {"my::op(Tensor x, Tensor real, int k, int half, int i) -> Tensor"});
    });
  };
  const std::vector<std::pair<std::string, std::string>> clashes{
      {"vars: {long: 2}, args: {k: long}", "'long' is a dtype"},
      {"vars: {inf: 2}, args: {k: inf}", "'inf' is a constant"},
      {"vars: {not: 2}, args: {k: not - 1}", "'not' is an operator"},
      {"args: {x: {shape: [n, double]}}", "give the size another name"},
      {"args: {x: {shape: [i, j]}}", "'i' is"},
      {"args: {k: 'sum([int for int in [1]])'}", "'int' is a dtype"},
      {"args: {k: half + 1}", "'half' is both an argument"},
      {"args: {x: {dtype: real}}", "'real' is both a name"}};
  for (const auto& [keys, message] : clashes) EXPECT_THAT(problem(keys), HasSubstr(message));
  const std::string entry = "format: 1\nops:\n- name: kth\n  vars: {max: 2}\n  args:\n    k: ";
  EXPECT_TRUE(samples_of(entry + "max(max, 1)") == samples_of(entry + "max"));
}

TEST(Database, RefusesInputPastItsLimits) {
  std::string bomb = "a0: &a0 [x, x, x, x, x, x, x, x]\n";
  for (int i = 1; i < 30; ++i)
    bomb += "a" + std::to_string(i) + ": &a" + std::to_string(i) + " [" +
            repeated("*a" + std::to_string(i - 1) + ", ", 8) + "x]\n";
  EXPECT_THAT(refusal([&] { parse_yaml(bomb, "my.yaml"); }), HasSubstr("limit of 500,000 nodes"));
  EXPECT_THAT(refusal([] { parse_yaml(repeated("[", 100000), "my.yaml"); }),
              HasSubstr("limit of 32 levels"));
  EXPECT_THAT(refusal([] { parse_expression(repeated("(", 500), {}); }),
              HasSubstr("nested too deeply"));
  const Scratch folder;
  EXPECT_THAT(
      refusal([&] { load_yaml(folder.write("big.yaml", std::string(kMaxYamlBytes + 1, ' '))); }),
      HasSubstr("big.yaml: is larger than the limit"));
}

TEST(Catalog, TheMostSpecificNameHasAnOverload) {
  const Catalog catalog = catalog_of(
      "format: 1\nops:\n- {name: max.dim, skip: exact}\n- {name: 'm*', skip: glob}\n- {name: max, "
      "skip: family}\n- {name: max_, skip: in place}",
      schemas());
  Words reasons;
  for (const OpSpec* op : catalog.select("max*")) reasons.push_back(op->skip);
  EXPECT_THAT(reasons, ElementsAre("family", "exact", "exact", "family", "in place"));
  EXPECT_EQ(catalog.select("max.dim_out")[0]->functional, "aten::max.dim");
}

TEST(Catalog, AnOpThatThisVersionLacksIsNoError) {
  const Catalog catalog = catalog_of("format: 1\nops:\n- {name: kht, args: {k: 1}}", schemas());
  ASSERT_EQ(catalog.misfits().size(), 1);
  EXPECT_EQ(catalog.misfits()[0].message,
            "my.yaml:3:10: this PyTorch has no op 'kht'; did you mean 'kth'?");
}

TEST(Catalog, SelectsOpsHoweverTheyAreSpelt) {
  const Catalog catalog = catalog_of("format: 1", schemas());
  const auto names = [&](const std::string& pattern) {
    Words found;
    for (const OpSpec* op : catalog.select(pattern)) found.push_back(op->name);
    return join(found, " ");
  };
  for (const char* pattern : {"aten::max.dim", "max.dim", "aten.max.dim", "torch.ops.aten.max.dim"})
    EXPECT_EQ(names(pattern), "aten::max.dim");
  for (const char* pattern : {"max", "aten::max", "aten.max.default"})
    EXPECT_EQ(names(pattern), "aten::max");
  for (const char* pattern : {"my::*", "my.scale", "scale"}) EXPECT_EQ(names(pattern), "my::scale");
  EXPECT_EQ(names("aten::max.*"), "aten::max aten::max.dim aten::max.dim_out aten::max.other");
  EXPECT_EQ(names("add"), "aten::add.Tensor");
  EXPECT_THAT(refusal([&] { names("mxa.dim"); }), HasSubstr("did you mean 'max.dim'?"));
}

TEST(Scaffold, PrintsAnEntryThatLoads) {
  const Schema schema = parse_schema(schemas().back());
  const std::string yaml = scaffold(std::array{&schema});
  EXPECT_THAT(yaml, HasSubstr("name: my::scale"));
  EXPECT_EQ(samples_of(yaml, "my::scale")[0].program.calls[0].arguments.size(), 3);
}

TEST(JsonSchema, HasExactlyTheKeysThatTheReaderTakes) {
  const Json schema = Json::parse(read_file(source_dir() / "opdb/entries/schema.json"));
  const auto keys_of = [&](const char* name) {
    Words keys;
    for (const auto& member : schema.at("$defs").at(name).at("properties").items())
      keys.push_back(member.key());
    return keys;
  };
  EXPECT_THAT(keys_of("body"), testing::UnorderedElementsAreArray(entry_keys()));
  EXPECT_THAT(keys_of("keys"), testing::UnorderedElementsAreArray(constraint_keys()));
}

}  // namespace
}  // namespace opconform::test
