#pragma once

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>

#include "harness/system/process.h"
#include "harness/triage/unit_results.h"

namespace opconform {

inline constexpr const char* kJournalFile = "journal.jsonl";

/// What the journal of an unfinished run holds. docs/formats.md describes the file.
struct JournalContents {
  RunInfo run;
  std::vector<OpResult> skipped;
  std::map<std::string, UnitResults> units;  ///< By their names.
  bool reported = false;                     ///< The folder's report.json has all of this.
  size_t whole_bytes = 0;                    ///< Up to the end of the last whole line.
};

/// Throws InputError if something that no run wrote has the journal's name.
void refuse_foreign_journal(const std::filesystem::path& folder);

/// Returns nothing if the folder has no journal. Throws InputError, with the line, for a damaged
/// one.
std::optional<JournalContents> read_journal(const std::filesystem::path& folder);

/// The incomplete report of what a journal holds.
Report report_of(const JournalContents& journal);

/// Appends the results of a run to a file as they come, a whole line at a time.
/// Each function throws InputError if the file cannot be written.
class Journal {
 public:
  /// Starts a journal for the run that `report` begins, or goes on with `earlier`.
  Journal(const std::filesystem::path& folder, const Report& report,
          std::optional<JournalContents> earlier);

  /// Gives a unit the results that the earlier run had for it, if it had any.
  void restore(UnitResults& results);

  /// Adds what the earlier run found in units that this one does not have.
  void add_unclaimed(Report& report) const;

  /// Saves the results of a unit, with the cases that are not saved yet. Threads may call it at
  /// once.
  void record(const UnitResults& results, double seconds);

  /// For a run that could not start, which should leave the folder as it was.
  void drop_if_empty();

  /// Waits until the disk has all lines, which then outlast a loss of power too.
  void sync() const;

  /// To be called when the report is written. Only an incomplete run keeps its journal.
  void close(bool complete);

 private:
  struct Saved {
    size_t findings = 0;
    size_t incidents = 0;
  };

  void append(const std::string& line);

  /// Returns false if it cannot, or if another file has taken the journal's place.
  bool remove() const;

  std::filesystem::path path_;
  Descriptor file_;
  std::mutex mutex_;
  std::map<std::string, UnitResults> earlier_;
  std::map<std::string, Saved> saved_;
};

}  // namespace opconform
