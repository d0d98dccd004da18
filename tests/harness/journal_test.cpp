#include "harness/campaign/journal.h"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>

#include "core/util/files.h"
#include "harness/workers/bisect.h"
#include "tests/support/cases.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

Report a_run() {
  Report report;
  report.run.torch = "2.14.1";
  return report;
}

UnitResults a_ledger() {
  UnitResults results{{"test::op", "meta", "cpu", "test"}};
  results.name = "first";
  results.result.counts.add({Mismatch{}, true}, true);
  results.findings.push_back(
      {{unary_case(), "meta", "cpu", {}}, {Kind::Shape, "a", "b"}, {"empty"}});
  results.explained["shape|empty"] = 0;
  return results;
}

TEST(Journal, CutAnywhereItGivesTheStateAfterTheLastWholeLine) {
  const Scratch folder;
  Journal journal(folder.path(), a_run(), std::nullopt);
  const size_t header = read_file(folder.path() / kJournalFile).size();
  UnitResults results = a_ledger();
  journal.record(results, 1);
  const size_t first = read_file(folder.path() / kJournalFile).size();
  results.findings[0].count = 7;
  journal.record(results, 2);
  const std::string text = read_file(folder.path() / kJournalFile);
  for (size_t length = header; length <= text.size();
       length += length + 37 < text.size() ? 37 : 1) {
    folder.write(kJournalFile, text.substr(0, length));
    const Report report = report_of(read_journal(folder.path()).value_or(JournalContents{}));
    ASSERT_EQ(report.findings.size(), length >= first ? 1 : 0) << length;
    if (length < first) continue;
    EXPECT_EQ(report.findings[0].count, length == text.size() ? 7 : 1);
    EXPECT_EQ(report.findings[0].witness.program, unary_case());
  }
}

TEST(Journal, OneOfANewerFormatIsRefused) {
  const Scratch folder;
  folder.write(kJournalFile, "{\"format\": 2}\n");
  EXPECT_THAT(refusal([&] { read_journal(folder.path()); }),
              testing::HasSubstr("journal.jsonl:1: this opconform reads format 1, not 2"));
}

TEST(Journal, AWriteThatDoesNotFitIsAClearErrorAndLeavesNoHalfLine) {
  const Scratch folder;
  Journal journal(folder.path(), a_run(), std::nullopt);
  const std::string before = read_file(folder.path() / kJournalFile);
  rlimit limit{};
  getrlimit(RLIMIT_FSIZE, &limit);
  const rlimit tight{before.size() + 10, limit.rlim_max};
  const auto handler = signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string error = refusal([&] { journal.record(a_ledger(), 1); });
  setrlimit(RLIMIT_FSIZE, &limit);
  signal(SIGXFSZ, handler);
  EXPECT_THAT(error, testing::HasSubstr("journal.jsonl: cannot write: File too large"));
  EXPECT_EQ(read_file(folder.path() / kJournalFile), before);
}

TEST(Journal, ReplacesOnlyAnotherJournal) {
  const Scratch folder;
  const auto start = [&] { const Journal journal(folder.path(), a_run(), std::nullopt); };
  const auto path = folder.path() / kJournalFile;
  start();
  start();
  std::filesystem::rename(path, folder.path() / "kept");
  for (const char* text : {"", "notes", "[]\n", "{\"format\":1,\"run\":3,\"skipped\":[]}\n"}) {
    folder.write(kJournalFile, text);
    EXPECT_THAT(refusal(start), testing::HasSubstr("journal.jsonl is not opconform's"));
    EXPECT_EQ(read_file(path), text);
  }
  for (const char* target : {"kept", "nowhere"}) {
    std::filesystem::remove(path);
    std::filesystem::create_symlink(target, path);
    EXPECT_THAT(refusal(start), testing::HasSubstr("journal.jsonl is not opconform's"));
  }
}

TEST(Journal, LeavesAFileThatTookItsPlace) {
  const Scratch folder;
  Journal journal(folder.path(), a_run(), std::nullopt);
  write_file(folder.path() / kJournalFile, "mine");
  journal.close(true);
  EXPECT_EQ(read_file(folder.path() / kJournalFile), "mine");
}

TEST(Bisect, ADamagingCaseIsNamedOnlyIfItAloneMakesTheLastCaseFatal) {
  Request history{"meta", {}};
  for (int i = 0; i < 50; ++i) history.drafts.push_back({unary_case({static_cast<double>(i)})});
  const auto needing = [](std::vector<int> needed) {
    return [needed = std::move(needed)](std::span<const Request> requests) {
      return std::ranges::all_of(needed, [&](int number) {
        return std::ranges::any_of(requests, [&](const Request& one) {
          return one.drafts.at(0).program.bindings[0].get(0, 0).integer == number;
        });
      });
    };
  };
  EXPECT_EQ(find_damaging_case({history}, needing({17, 49})).value_or(Request{}).drafts,
            history.drafts.part(17, 18));
  EXPECT_FALSE(find_damaging_case({history}, needing({5, 17, 49})));
  EXPECT_FALSE(find_damaging_case({history}, needing({99})));
}

}  // namespace
}  // namespace opconform::test
