// The fuzz targets on their seeds, and the kinds of bad input that they guard against.

#include <gmock/gmock.h>

#include "core/source/python_source.h"
#include "core/util/files.h"
#include "core/wire/protocol.h"
#include "generators/single_op/sampler.h"
#include "reports/json/case_file.h"
#include "reports/json/json.h"
#include "reports/json/report_json.h"
#include "tests/fuzz/targets.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

const fs::path& seeds() {
  static const fs::path folder = FUZZ_DIR "/seeds";
  return folder;
}

TEST(Fuzz, TargetsAcceptTheirSeeds) {
  EXPECT_EQ(std::distance(fs::directory_iterator(seeds()), {}), std::ssize(fuzz::kTargets));
  for (const fuzz::Target& target : fuzz::kTargets) {
    for (const fs::path& seed : fs::directory_iterator(seeds() / target.name))
      EXPECT_NE(target.run(read_file(seed)), seed.filename().string().starts_with("bad_")) << seed;
  }
  for (const std::string& message : fuzz::some_messages()) EXPECT_TRUE(fuzz::protocol(message));
}

TEST(BadMessage, IsRefusedWhereverItIsCut) {
  const std::string whole = encode(Starting{unary_case()});
  for (size_t length = 0; length < whole.size(); ++length)
    EXPECT_THROW(decode_reply(whole.substr(0, length)), HarnessError);
}

std::string refusal_of_value(const std::string& expression) {
  return refusal([&] {
    const Catalog catalog =
        catalog_of("{format: 1, ops: [{name: op, args: {n: {value: 'len(" + expression + ")'}}}]}",
                   {"aten::op(int n) -> Tensor"});
    Sampler(catalog.ops()[0], 1).sample({});
  });
}

TEST(BadExpression, CannotMultiplyListsWithoutLimit) {
  for (const char* text :
       {"[[[0] * 4096] * 4096] * 4096", "replace(range(4096), range(4096), range(4096))",
        "[range(4096) for j in range(4096)]"})
    EXPECT_THAT(refusal_of_value(text), HasSubstr("the limit of 2,000,000 values")) << text;
  EXPECT_EQ(refusal_of_value("[j * j for j in range(4096)]"), "");
}

TEST(BadExpression, CannotOverflowAnInteger) {
  const std::string lowest = "numel([-4294967296, 2147483648])";
  EXPECT_THAT(refusal_of_value("range(" + lowest + ")"), HasSubstr("needs an integer"));
  EXPECT_THAT(refusal_of_value("partition(" + lowest + ", 3)"), HasSubstr("needs an integer"));
  EXPECT_THAT(refusal_of_value("strides([4294967296] * 4)"), HasSubstr("too large"));
}

Case calling(const std::string& op, const std::string& python = "",
             Spelling spelling = Spelling::Op) {
  Case program = unary_case();
  program.calls[0] = {op, {{"self", TensorRef{0}}}, python, spelling};
  return program;
}

std::string refusal_of(const Case& program) {
  return refusal([&] { validate(program); });
}

TEST(EditedCase, IsRefusedIfItLacksAMember) {
  const Scratch folder;
  for (const std::string name : {"executor", "device", "imports", "returns", "rules"}) {
    Json json = Json::parse(case_text({unary_case(), "meta", "cpu", {}}));
    json.erase(name);
    EXPECT_THAT(refusal([&] { load_case(folder.write("case.json", json.dump())); }),
                HasSubstr(name));
  }
}

TEST(EditedCase, CannotSpellWhatIsNoOp) {
  for (const Case& program :
       {calling("aten::load", "", Spelling::Function), calling("aten::numpy", "", Spelling::Method),
        calling("aten::data", "", Spelling::Property)})
    EXPECT_THAT(refusal_of(program), HasSubstr("cannot have this spelling")) << program.op();
  EXPECT_EQ(refusal_of(calling("aten::t", "", Spelling::Method)), "");
}

TEST(EditedCase, CannotNameSpecialAttributes) {
  for (const Case& program : {calling("load_library::__call__.__call__"), calling("__class__::mro"),
                              calling("aten::add.__init__"), calling("higher_order::cond.dispatch"),
                              calling("aten::getattribute", "torch.Tensor.__getattribute__")})
    EXPECT_THAT(refusal_of(program), HasSubstr("names a part of Python")) << program.op();
  EXPECT_EQ(refusal_of(calling("aten::__iand__.Tensor", "torch.Tensor.__iand__")), "");
}

TEST(EditedCase, CannotPassAnotherFunctionOffAsAPublicName) {
  for (const Case& program :
       {calling("aten::copy", "torch.serialization.shutil.copy"), calling("my::load", "torch.load"),
        calling("my::torch_save", "torch.save"),
        calling("my::PyTorchFileWriter", "torch.PyTorchFileWriter")})
    EXPECT_THAT(refusal_of(program), HasSubstr("is not a public name")) << program.op();
  Case copying = calling("aten::copy", "shutil.copy");
  copying.calls[0].arguments = {{"self", std::string("a")}, {"src", std::string("b")}};
  EXPECT_THAT(refusal_of(copying), HasSubstr("only a function of torch can take text"));
}

TEST(EditedCase, AnEntryMayStillNameAnotherModuleOfTorch) {
  const Catalog catalog = catalog_of("{format: 1, ops: [{name: op, python: torch.other.op}]}",
                                     {"aten::op(Tensor self) -> Tensor"});
  EXPECT_TRUE(catalog.ops()[0].public_names.empty());
}

TEST(EditedCase, CannotOpenAFile) {
  EXPECT_THAT(refusal_of(calling("aten::save")), HasSubstr("would open a file"));
  for (Case program : {calling("aten::from_file"), calling("my::fromfile", "torch.from_file")}) {
    auto& arguments = program.calls[0].arguments;
    arguments = {{"filename", std::string("a")}, {"shared", true}, {"size", int64_t{0}}};
    EXPECT_EQ(refusal_of(program), "");
    program.bindings[0].symbols = {4};
    for (const Argument& size :
         {Argument{"size", int64_t{4}, Access::Read, true}, Argument{"other", true},
          Argument{"size", TensorRef{0}}, Argument{"size", SymbolRef{0}}}) {
      arguments[2] = size;
      EXPECT_THAT(refusal_of(program), HasSubstr("would open a file"));
    }
  }
}

TEST(EditedCase, IsRefusedIfItWouldPrintAsBrokenPython) {
  Case program = calling("aten::sin", "torch.sin");
  program.calls[0].arguments.push_back({"self", None{}});
  EXPECT_THAT(refusal_of(program), HasSubstr("'self' twice"));
  program.calls[0].arguments = {{"out", None{}, Access::Read, true},
                                {"min", TensorRef{0}, Access::Out}};
  EXPECT_THAT(refusal_of(program), HasSubstr("'out' twice"));

  program = unary_case();
  program.rules.second_order = true;
  EXPECT_THAT(refusal_of(program), HasSubstr("needs a tangent"));
  add_tensor(program.bindings[0], "along", {3}, {1, 2, 3});
  program.tangents = {{0, 1}, {0, 1}};
  EXPECT_THAT(refusal_of(program), HasSubstr("only one pair"));
}

TEST(EditedCase, CannotHideAnOverflowBehindAZero) {
  Case program = unary_case();
  program.bindings[0].tensors[0].geometry = {{kMaxElements, kMaxElements, kMaxElements, 0},
                                             {0, 0, 0, 0}};
  EXPECT_THAT(refusal_of(program), HasSubstr("overflows"));
}

TEST(EditedCase, ATensorCannotStandInForAModule) {
  Case program = calling("my::numpy", "my.if.numpy");
  program.bindings[0].tensors[0].name = "my";
  EXPECT_EQ(python_listing(program).back(), "getattr(my, \"if\").numpy(my_)");
}

TEST(EditedCase, AStorageArgumentIsTheSameVariableInAllBindings) {
  Case program = unary_case();
  Binding& binding = program.bindings[0];
  add_tensor(binding, "other", {3}, {1, 2, 3});
  binding.tensors[1].storage = 0;
  program.calls[0].arguments[0].value = StorageRef{0};
  EXPECT_THAT(PythonSource(program, "").function(binding), HasSubstr("(x.untyped_storage())"));
  program.bindings.resize(2, program.bindings[0]);
  program.bindings[1].tensors[1].storage = 1;
  EXPECT_THAT(refusal_of(program), HasSubstr("the same tensors in all bindings"));
}

TEST(EditedCase, ABackwardPassMustFitItsCase) {
  Case program = unary_case();
  const int cotangent = add_tensor(program.bindings[0], "cotangent", {3}, {1, 2, 3});
  const auto refusal_with = [&](Backward backward) {
    program.backward = std::move(backward);
    return refusal_of(program);
  };
  const Place result{Place::In::Result, {}};
  EXPECT_EQ(refusal_with({{{0}}, {{result, cotangent}}}), "");
  EXPECT_THAT(refusal_with({{}, {{result, cotangent}}}), HasSubstr("needs a leaf"));
  EXPECT_THAT(refusal_with({{{7}}}), HasSubstr("a leaf must be"));
  EXPECT_THAT(refusal_with({{{0}}, {{result, 0}}}), HasSubstr("no other use"));
  EXPECT_THAT(refusal_with({{{0}}, {{{Place::In::Gradient, {0, 0}}, cotangent}}}),
              HasSubstr("the pass before"));
  EXPECT_THAT(refusal_with({{{0}}, {}, {Place::In::Input, {9}}}), HasSubstr("can be overwritten"));
}

/// Loads the seed of the target `report`, with the value at a JSON pointer changed.
Report report_with(const std::string& pointer, const Json& value) {
  const Scratch folder;
  fs::copy(FUZZ_DIR "/cases", folder.path() / "cases");
  Json json = parse_json(read_file(seeds() / "report/report.json"), "");
  json[Json::json_pointer(pointer)] = value;
  return load_report(folder.write(kReportFile, json.dump()));
}

TEST(EditedReport, IsReadOrRefusedWhicheverMemberHasAnotherType) {
  const Json members = Json::parse(read_file(seeds() / "report/report.json")).flatten();
  int refused = 0;
  for (const auto& member : members.items())
    refused += refusal([&] { report_with(member.key(), Json::array({nullptr})); }).empty() ? 0 : 1;
  EXPECT_GT(refused, 80);
}

TEST(EditedReport, CannotOverflowItsTotals) {
  for (const char* count : {"/ops/0/cases", "/ops/1/undecided_reasons/no_sample",
                            "/ops/1/bindings_per_graph/2", "/findings/0/count"})
    EXPECT_THAT(refusal([&] { report_with(count, INT64_MAX); }), HasSubstr("is not a count"));
}

TEST(EditedReport, DoesNotWrapANumberThatIsTooLarge) {
  EXPECT_THAT(refusal([] { report_with("/expectations/0/line", int64_t{1} << 32); }),
              HasSubstr("is not small enough for \"line\""));
}

TEST(EditedReport, HasATangentOnlyWhereTheExecutorComputesOne) {
  EXPECT_THAT(refusal([] { report_with("/findings/0/executor", "meta"); }),
              HasSubstr("is not a place that meta has"));
}

TEST(EditedReport, SetsAsideACaseThatItsFindingNoLongerFits) {
  EXPECT_EQ(report_with("/findings/0/binding", 0).findings[0].witness.lost, "");
  EXPECT_THAT(report_with("/findings/0/binding", 1).findings[0].witness.lost, HasSubstr("edited"));
  EXPECT_THAT(report_with("/findings/0/other/path", Json::array()).findings[0].witness.lost,
              HasSubstr("edited"));
}

}  // namespace
}  // namespace opconform::test
