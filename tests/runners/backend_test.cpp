// `--backend` and the support matrix, on the toy device and a compiler.

#include <gmock/gmock.h>

#include "core/util/files.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

const SweepRun& claimed() {
  static const SweepRun run({"--import", "toy_faults", "--device", "toy", "--backend",
                             source_dir() / "examples/toy_backend.yaml", "--cases", "60"});
  return run;
}

const Json& cell_in(const SweepRun& run, const std::string& op, const char* dtype) {
  for (const Json& row : run.report["matrix"]["rows"]) {
    if (row["op"] == "aten::" + op) return row["cells"].at(dtype);
  }
  throw std::runtime_error("the matrix has no " + op);
}

TEST(Backend, SamplesStayWithinItsClaims) {
  // Its `trace` is wrong for strided tensors, which it says that it lacks.
  EXPECT_THAT(claimed().findings_on("aten::trace", "eager"), ElementsAre());
  EXPECT_EQ(claimed().report["ops"].size(), 5);
  const Json& add = claimed().counts("aten::add.Tensor", "eager");
  EXPECT_GT(add["agree"], 45);
  EXPECT_EQ(add["by_dtype"].size(), 3);
  EXPECT_EQ(cell_in(claimed(), "add.Tensor", "int64")["state"], "passes");
  EXPECT_EQ(cell_in(claimed(), "add.Tensor", "float64")["state"], "not_claimed");
  EXPECT_EQ(cell_in(claimed(), "sinh", "float32")["state"], "not_claimed");
}

TEST(Backend, AClaimedKernelThatIsMissingIsAFindingThatReplays) {
  const Json& finding = claimed().finding("aten::linalg_qr", "eager", "spurious_error");
  EXPECT_EQ(finding["aspect"], "missing_kernel");
  EXPECT_EQ(cell_in(claimed(), "linalg_qr", "float32")["state"], "missing");
  EXPECT_EQ(
      run_opconform({"replay", claimed().file(finding, "case"), "--import", "toy_faults"}).status,
      1);
}

TEST(Backend, AToleranceHoldsForItsOpAndDTypeAndTheErrorIsStillShown) {
  EXPECT_THAT(claimed().findings_on("aten::cos", "eager"), ElementsAre());
  EXPECT_GT(cell_in(claimed(), "cos", "float32")["ulps"], 1e4);
  EXPECT_EQ(cell_in(claimed(), "cos", "float16")["ulps"], 0);
  const Scratch folder;
  const std::string tighter =
      folder.write("tighter.yaml",
                   "ops: cos\ndtypes: [float32, float16]\ntolerances:\n- {dtypes: float32, atol: "
                   "0.005}\n- {dtypes: float16, atol: 1}");
  const SweepRun run(
      {"--import", "toy_faults", "--device", "toy", "--backend", tighter, "--cases", "6"});
  EXPECT_THAT(run.findings_on("aten::cos", "eager"), Contains("value"));
  const Finished diff = run_opconform({"diff", claimed().folder.path(), run.folder.path()});
  EXPECT_THAT(diff.output,
              testing::ContainsRegex("aten::cos float32 under eager: passes .* -> wrong"));
}

TEST(Backend, CoreAtenIsCovered) {
  const Json& core = claimed().report["matrix"]["coverage"][0];
  EXPECT_EQ(core["passes"],
            Json::array({"aten::add.Tensor", "aten::cos", "aten::sum.dim_IntList"}));
  EXPECT_GT(core["not_claimed"].size(), 150);
  EXPECT_THAT(claimed().finished.output, HasSubstr("Core ATen: 3 pass"));
}

TEST(Backend, InitClaimsWhatRanAndOverwritesNothing) {
  const std::string file = claimed().folder.path() / "first.yaml";
  EXPECT_EQ(run_opconform({"backend", "init", file, claimed().folder.path()}).status, 0);
  EXPECT_THAT(read_file(file),
              testing::AllOf(HasSubstr("- aten::trace\n"), testing::Not(HasSubstr("linalg_qr"))));
  EXPECT_EQ(run_opconform({"backend", "init", file, claimed().folder.path()}).status, 2);
  const std::string validate =
      "import json, jsonschema, sys, yaml\n"
      "for name in sys.argv[2:]: jsonschema.validate(yaml.safe_load(open(name)), "
      "json.load(open(sys.argv[1])))";
  const Finished valid =
      run_program({"python", "-c", validate, source_dir() / "docs/backend.schema.json", file,
                   source_dir() / "examples/toy_backend.yaml"});
  EXPECT_EQ(valid.status, 0) << valid.output;
  const Scratch folder;
  const std::string calls = folder.write("calls.json", R"({"format": 1, "examples": [
    {"op": "aten::cos", "arguments": {"self": {"tensor": 0}}, "tensors": [{"dtype": "float32", "sizes": [3]}]},
    {"op": "aten::trace", "arguments": {"self": {"tensor": 0}}, "tensors": [{"dtype": "float64", "sizes": [2, 2]}]},
    {"op": "aten::sin", "arguments": {"self": {"tensor": 0}}, "tensors": [{"dtype": "float32", "sizes": [3]}]}]})");
  const SweepRun again({"--import", "toy", "--device", "toy", "--backend", file, "--examples",
                        calls, "--cases", "4"});
  const Json& recorded = again.report["matrix"]["coverage"].back();
  EXPECT_EQ(recorded["passes"], Json::array({"aten::cos"}));
  EXPECT_EQ(recorded["not_claimed"], Json::array({"aten::sin", "aten::trace"}));
}

}  // namespace
}  // namespace opconform::test
