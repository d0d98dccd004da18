// What `replay` imports, and what it says of the modules that it lacks.

#include <gmock/gmock.h>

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

  Finished run(const std::string& flags = "") const {
    folder.write("case.json", case_text(witness));
    return run_program({"/bin/sh", "-c",
                        "cd \"$0\" && PYTHONPATH=$0:$PYTHONPATH \"$1\" replay case.json " + flags,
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

}  // namespace
}  // namespace opconform::test
