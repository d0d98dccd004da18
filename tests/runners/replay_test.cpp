// `replay` and `minimise`: what they import, and what they make of a stored case.

#include <gmock/gmock.h>

#include "core/case/placement.h"
#include "core/util/home.h"
#include "reports/json/case_file.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

using testing::HasSubstr;

/// A folder to replay in. Importing its module `marking` leaves a file there.
struct Replays {
  Replays() {
    folder.write("marking.py", "open('mark', 'w').close()\nrun = lambda graph, _: graph.forward\n");
    witness.program.calls[0].op = "aten::neg";
  }

  Finished run(const std::string& flags = "", const std::string& command = "replay") const {
    folder.write("case.json", case_text(witness));
    return run_program(
        {"/bin/sh", "-c",
         R"(cd "$0" && PYTHONPATH=$0:$PYTHONPATH "$1" )" + command + " case.json " + flags,
         folder.path(), own_program().parent_path() / "opconform"});
  }

  void expect_refusal(const std::string& message, const std::string& flags = "") const {
    const Finished finished = run(flags);
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.output, HasSubstr(message));
  }

  bool is_marked() const { return std::filesystem::exists(folder.path() / "mark"); }

  Scratch folder;
  Witness witness{unary_case(), "meta", "cpu", {"marking"}};
};

TEST(Replay, RunsACaseWithoutTheModulesThatItNames) {
  const Replays replays;
  const Finished finished = replays.run();
  EXPECT_EQ(finished.status, 0);
  EXPECT_THAT(finished.output, HasSubstr("add --import marking"));
  EXPECT_FALSE(replays.is_marked());
}

TEST(Replay, NamesTheImportOfAnUnknownDeviceBackendOrFunction) {
  Replays replays;
  replays.expect_refusal("needs --import; add --import marking", "--device mine");
  replays.witness = {replays.witness.program, "compile:sound", "cpu", {"backends"}};
  replays.expect_refusal("no backend 'sound'; add --import backends");
  EXPECT_EQ(replays.run("--import backends").status, 0);
  replays.witness = {replays.witness.program, "fake", "cpu", {}};
  replays.witness.program.calls[0].python = "marking.neg";
  replays.expect_refusal("add --import marking");
  EXPECT_FALSE(replays.is_marked());
  replays.expect_refusal("no function marking.neg", "--import marking");
}

TEST(Replay, DoesNotLetACaseLoadAnInstalledBackend) {
  Replays replays;
  replays.folder.write("marking-1.dist-info/METADATA", "Name: marking\nVersion: 1\n");
  replays.folder.write("marking-1.dist-info/entry_points.txt",
                       "[torch_dynamo_backends]\ninstalled = marking:run\n");
  replays.witness = {replays.witness.program, "compile:installed", "cpu", {}};
  replays.expect_refusal("add --import marking");
  EXPECT_FALSE(replays.is_marked());
  EXPECT_EQ(replays.run("--import marking").status, 0);
}

TEST(Minimise, WritesASmallerCaseThatFailsAlikeAndLeavesTheFirstAlone) {
  Replays replays;
  replays.witness = {unary_case({5, 7, NAN, 1, 2, 8, 4, 4}), "layout", "cpu", {}};
  replays.witness.program.calls[0].op = "strided::ignores_neg";
  replays.witness.program.calls[0].arguments[0].name = "x";
  lay_out_anew(replays.witness.program.bindings[0], 0, {.offset = 3, .neg = true});
  const Finished finished = replays.run("--import strided_ops", "minimise");
  ASSERT_EQ(finished.status, 1) << finished.output;
  const Binding small = load_case(replays.folder.path() / "case.min.json").program.bindings[0];
  EXPECT_EQ(small.tensors[0].geometry, (Geometry{{1}, {1}, 0, false, true}));
  EXPECT_EQ(load_case(replays.folder.path() / "case.json").program.bindings[0].storages[0].size(),
            replays.witness.program.bindings[0].storages[0].size());
}

TEST(Minimise, WritesNothingForACaseThatAgrees) {
  const Replays replays;
  EXPECT_EQ(replays.run("", "minimise").status, 0);
  EXPECT_FALSE(std::filesystem::exists(replays.folder.path() / "case.min.json"));
}

}  // namespace
}  // namespace opconform::test
