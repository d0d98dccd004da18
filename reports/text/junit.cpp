#include "reports/text/junit.h"

#include <map>
#include <vector>

#include "core/util/text.h"
#include "reports/json/report_json.h"
#include "reports/text/snippets.h"
#include "reports/words/wording.h"

namespace opconform {
namespace {

using Lines = std::vector<std::string>;

/// One line of text for an attribute or an element. XML 1.0 cannot hold control characters, broken
/// UTF-8, U+FFFE or U+FFFF in any form.
std::string escaped(const std::string& text) {
  constexpr size_t kLongest = 2000;
  static const std::map<char, std::string> entities{
      {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}};
  const std::string line = one_line(text, kLongest);
  std::string xml;
  for (size_t i = 0; i < line.size(); ++i) {
    if (line.compare(i, 3, "\xef\xbf\xbe") == 0 || line.compare(i, 3, "\xef\xbf\xbf") == 0) {
      i += 2;
    } else if (const auto entity = entities.find(line[i]); entity != entities.end()) {
      xml += entity->second;
    } else {
      xml += line[i];
    }
  }
  return xml;
}

std::string attribute(const std::string& name, const std::string& value) {
  return " " + name + "=\"" + escaped(value) + "\"";
}

std::string element(const std::string& name, const std::string& attributes, const Lines& lines) {
  Lines body;
  for (const std::string& line : lines) body.push_back(escaped(line));
  return "\n      <" + name + attributes +
         (lines.empty() ? "/>" : ">" + join(body, "\n") + "</" + name + ">");
}

struct Test {
  std::string topic;
  std::string untested;  ///< Why, if it is.
  std::vector<const Finding*> unexpected;
  Lines notes;
};

struct Tally {
  int64_t tests = 0;
  int64_t failures = 0;
  int64_t errors = 0;
  int64_t skipped = 0;

  std::string attributes() const {
    return attribute("tests", std::to_string(tests)) +
           attribute("failures", std::to_string(failures)) +
           attribute("errors", std::to_string(errors));
  }
};

std::string why_untested(const OpResult& row) {
  Lines parts;
  if (row.counts.both_reject > 0)
    parts.push_back("both sides rejected " + count_of(row.counts.both_reject, "case"));
  for (const auto& [reason, count] : row.counts.undecided_reasons)
    parts.push_back(count_of(count, "") + " undecided (" + reason + ")");
  if (!row.note.empty()) parts.push_back(row.note);
  return "untested: " + (parts.empty() ? "no case ran" : join(parts, "; "));
}

/// By executor, then by op.
std::map<std::string, std::map<std::string, Test>> tests_of(const Report& report) {
  std::map<std::string, std::map<std::string, Test>> suites;
  for (const OpResult& row : report.skipped) {
    for (const std::string& executor :
         row.executor.empty() ? report.run.executors : Lines{row.executor})
      suites[executor][row.op] = {row.topic, "skipped: " + row.note, {}, {}};
  }
  for (const OpResult& row : report.ops) {
    Test& test = suites[row.executor][row.op];
    test = {row.topic, row.counts.tested() ? "" : why_untested(row), {}, {}};
    if (row.counts.tested() && !row.note.empty()) test.notes.push_back(row.note);
  }
  for (const Cause& cause : report.causes) {
    for (const size_t index : cause.findings) {
      const Finding& finding = report.findings[index];
      Test& test = suites[finding.witness.executor][finding.op()];
      if (finding.expected) {
        test.notes.push_back("known: " + what_is_wrong(finding) + "; reason: " + finding.reason +
                             " " + join(finding.links, " "));
      } else {
        test.unexpected.push_back(&finding);
      }
    }
  }
  return suites;
}

std::string failure_of(const Test& test, const RunInfo& run) {
  Lines lines;
  for (const Finding* finding : test.unexpected) {
    const Mismatch& mismatch = finding->mismatch;
    lines.insert(
        lines.end(),
        {std::string(kind_name(mismatch.kind)) + ": " + what_is_wrong(*finding),
         "eager: " + mismatch.reference, finding->witness.executor + ": " + mismatch.subject,
         replay_command(*finding, run), "python " + repro_path(finding->id()), ""});
  }
  lines.emplace_back("The commands work in the folder of this file.");
  const Finding& worst = *test.unexpected[0];
  const auto others = std::ssize(test.unexpected) - 1;
  const std::string more = others > 0 ? " (and " + count_of(others, "more finding") + ")" : "";
  return element("failure",
                 attribute("type", std::string(kind_name(worst.mismatch.kind))) +
                     attribute("message", what_is_wrong(worst) + more),
                 lines);
}

std::string test_case(const std::string& group, const std::string& name, const std::string& body) {
  return "    <testcase" + attribute("classname", group) + attribute("name", name) +
         (body.empty() ? "/>\n" : ">" + body + "\n    </testcase>\n");
}

}  // namespace

std::string junit_text(const Report& report) {
  const RunInfo& run = report.run;
  Tally all;
  std::string xml;
  const auto add_suite = [&](const std::string& name, const Tally& tally,
                             const std::string& tests) {
    xml += "  <testsuite" + attribute("name", name) + tally.attributes() +
           attribute("skipped", std::to_string(tally.skipped)) + ">\n    <properties>";
    for (const auto& [key, value] : {std::pair("torch", run.torch),
                                     {"device", run.device},
                                     {"seed", std::to_string(run.seed)},
                                     {"command", run.command}})
      xml += element("property", attribute("name", key) + attribute("value", value), {});
    xml += "\n    </properties>\n" + tests + "  </testsuite>\n";
    all = {all.tests + tally.tests, all.failures + tally.failures, all.errors + tally.errors,
           all.skipped + tally.skipped};
  };
  const Lines untested = report.untested();
  if (!run.complete || !report.has_tested_anything() || !untested.empty()) {
    const std::string problem = !run.complete ? "The run is incomplete."
                                : !report.has_tested_anything()
                                    ? "The run tested nothing."
                                    : "Asked for, and not tested: " + join(untested, ", ");
    add_suite("opconform", {.tests = 1, .errors = 1},
              test_case("opconform", "run", element("error", attribute("message", problem), {})));
  }
  for (const auto& [executor, tests] : tests_of(report)) {
    Tally tally{.tests = std::ssize(tests)};
    std::string cases;
    for (const auto& [op, test] : tests) {
      std::string body;
      if (!test.unexpected.empty()) {
        ++tally.failures;
        body = failure_of(test, run);
      } else if (!test.untested.empty()) {
        ++tally.skipped;
        body = element("skipped", attribute("message", test.untested), {});
      }
      if (!test.notes.empty()) body += element("system-out", "", test.notes);
      cases += test_case(test.topic.empty() ? executor : executor + "." + test.topic, op, body);
    }
    add_suite(executor, tally, cases);
  }
  // The junit-10 schema allows three decimals, and no count of skipped tests here.
  const std::string seconds = std::to_string(run.seconds);
  return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" +
         attribute("name", "opconform") + all.attributes() +
         attribute("time", seconds.substr(0, seconds.size() - 3)) + ">\n" + xml + "</testsuites>\n";
}

}  // namespace opconform
