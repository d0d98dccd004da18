// The targets for what opconform itself writes: cases, examples, messages, reports and
// expectations.

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <regex>

#include "core/facts/executors.h"
#include "core/facts/facts.h"
#include "core/source/python_literal.h"
#include "core/source/python_source.h"
#include "core/util/files.h"
#include "core/util/text.h"
#include "core/wire/protocol.h"
#include "harness/expectations/expectations_file.h"
#include "reports/expectations/expectation_text.h"
#include "reports/html/report_html.h"
#include "reports/json/case_file.h"
#include "reports/json/case_line.h"
#include "reports/json/examples_file.h"
#include "reports/json/report_json.h"
#include "reports/repro/repro.h"
#include "reports/text/junit.h"
#include "reports/text/snippets.h"
#include "reports/text/summary.h"
#include "tests/fuzz/targets.h"

namespace opconform::fuzz {
namespace {

namespace fs = std::filesystem;

/// Python source without its comments, and with each string literal made empty.
std::string code_of(std::string_view source) {
  constexpr std::string_view kDecode = ".decode()";
  std::string code;
  for (size_t i = 0; i < source.size(); ++i) {
    if (source[i] == '#') {
      i = std::min(source.find_first_of("\r\n", i), source.size()) - 1;
    } else if (source[i] == '"') {
      for (++i; source.at(i) != '"'; i += source[i] == '\\' ? 2 : 1)
        require(source[i] >= ' ', "a string literal is printable ASCII");
      if (code.ends_with('b') && source.substr(i + 1).starts_with(kDecode)) {
        code.pop_back();
        i += kDecode.size();
      }
      code += "\"\"";
    } else {
      require(source[i] >= ' ' || source[i] == '\n', "code is printable ASCII");
      code += source[i];
    }
  }
  return code;
}

/// All that is printed of a case under one executor. Which mismatch it has depends on `choice`.
std::string printed(Witness witness, size_t choice) {
  const auto& executors = facts().executors;
  witness.executor = executors[choice % executors.size()].name;
  choice /= executors.size();
  const Case& program = witness.program;
  const PythonSource source(program, "");
  std::string text = join(python_listing(program), "\n") + "\n";
  for (const Binding& binding : program.bindings)
    text += source.function(binding) + "\n" + source.worker_module(witness.executor, binding);
  static const std::regex address(R"(copied\(\d+)");
  text = std::regex_replace(text, address, "copied(");
  Mismatch mismatch{kKinds.at(choice % kKinds.size()).value, "", ""};
  const bool in_tangent =
      mismatch.kind == Kind::Tangent && find_executor(witness.executor).checks.tangents;
  mismatch.place.in = in_tangent ? Place::In::Tangent : Place::In::Result;
  mismatch.binding = mismatch.kind == Kind::Tangent ? 0 : std::ssize(program.bindings) - 1;
  return text + repro_script(Finding{witness, mismatch, {}}, RunInfo{});
}

void check_names(const Case& program) {
  const auto is_plain = [](const std::string& name) {
    constexpr std::string_view kAllowed =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.:";
    return name.find_first_not_of(kAllowed) == std::string::npos;
  };
  for (const Call& call : program.calls) {
    require(is_plain(call.op) && is_plain(call.python) &&
                std::ranges::all_of(call.arguments, is_plain, &Argument::name) &&
                std::ranges::all_of(program.bindings[0].tensors, is_plain, &Tensor::name),
            "names have no punctuation");
  }
}

void check_bounds(const Binding& binding) {
  for (const Tensor& tensor : binding.tensors) {
    const Geometry& geometry = tensor.geometry;
    if (std::ranges::count(geometry.sizes, 0) > 0) continue;
    auto last = static_cast<double>(geometry.offset);
    for (size_t d = 0; d < geometry.sizes.size(); ++d) {
      require(geometry.sizes[d] > 0 && geometry.strides.at(d) >= 0, "no step goes backwards");
      last += static_cast<double>(geometry.sizes[d] - 1) * static_cast<double>(geometry.strides[d]);
    }
    require(geometry.offset >= 0 &&
                last < static_cast<double>(binding.storages.at(tensor.storage).size()),
            "a tensor lies within its storage");
  }
}

void check_case(const Witness& witness, size_t choice) {
  validate(witness.program);
  check_names(witness.program);
  std::ranges::for_each(witness.program.bindings, check_bounds);
  // A few bytes can stand for millions of values, and printing those finds nothing new.
  constexpr int64_t kMostPrinted = 4096;
  for (const Binding& binding : witness.program.bindings) {
    const auto numel = [](const Tensor& tensor) { return tensor.geometry.numel(); };
    const auto is_large = [](int64_t count) { return count > kMostPrinted; };
    if (std::ranges::any_of(binding.storages, is_large, &Storage::size) ||
        std::ranges::any_of(binding.tensors, is_large, numel))
      return;
  }
  Witness blanked = witness;
  for_each_value(blanked.program, [](Value& value) {
    if (auto* text = value.get_if<std::string>())
      text->assign(python_string(*text).size() - 2, 'a');
  });
  require(code_of(printed(witness, choice)) == code_of(printed(blanked, choice)),
          "the strings of a case change nothing outside string literals");
  const std::string line = case_line(witness);
  require(case_line(case_from_line(line)) == line, "a case reads back as it was written");
  for (const ExecutorInfo& executor : facts().executors) {
    Case adapted = witness.program;
    adapt(adapted, executor.name);
    validate(adapted);
  }
}

template <class Decode>
bool decodes(const std::string& bytes, const Decode& decode) {
  const auto message = accepted<HarnessError>([&] { return decode(bytes); });
  // The encodings are compared, since a NaN is not equal to itself.
  if (message) require(encode(decode(encode(*message))) == encode(*message), "a message survives");
  return message.has_value();
}

/// The stored cases that the seeds of `report` name, in a folder that lasts as long as the process.
class ReportFolder {
 public:
  ReportFolder() {
    fs::create_directories(path);
    fs::copy(FUZZ_DIR "/cases", path / "cases",
             fs::copy_options::recursive | fs::copy_options::overwrite_existing);
  }
  ReportFolder(const ReportFolder&) = delete;
  ReportFolder& operator=(const ReportFolder&) = delete;
  ~ReportFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  const fs::path path = fs::temp_directory_path() / ("opconform-fuzz-" + std::to_string(getpid()));
};

}  // namespace

bool stored_case(const std::string& text) {
  const auto witness = accepted([&] { return case_from_line(text); });
  if (witness) check_case(*witness, text.size());
  return witness.has_value();
}

bool examples(const std::string& text) {
  static const ReportFolder folder;
  const auto read = [&](const std::string& contents) {
    write_file(folder.path / "calls.json", contents);
    return load_examples(folder.path / "calls.json");
  };
  const auto calls = accepted([&] { return read(text); });
  if (calls) {
    const std::string written = examples_text(*calls);
    require(examples_text(read(written)) == written, "examples read back as they were written");
  }
  return calls.has_value();
}

bool protocol(const std::string& bytes) {
  const bool is_request = decodes(bytes, decode_request);
  return decodes(bytes, decode_reply) || is_request;
}

std::vector<std::string> some_messages() {
  const Case program = case_from_line(read_file(FUZZ_DIR "/seeds/case/values.json")).program;
  const Mismatch mismatch{Kind::Value, "1", "2", {Place::In::Result, {0}}};
  // The long name leaves room for a false count to seem possible.
  const Draft draft{program, {Pending{}}, program.calls[0], std::string(6000, 'a')};
  return {encode(Request{"meta", {draft}}), encode(Starting{program}),
          encode(Judged{{{Agree{}}, {mismatch}, {Undecided{"why"}}}}), encode(Failed{"why", true})};
}

bool report(const std::string& text) {
  static const ReportFolder folder;
  write_file(folder.path / kReportFile, text);
  const auto loaded = accepted([&] { return load_report(folder.path); });
  if (!loaded) return false;
  for (const Finding& finding : loaded->findings) code_of(repro_text(finding, loaded->run));
  for (const Incident& incident : loaded->incidents) {
    if (incident.witness.lost.empty()) code_of(repro_script(incident, loaded->run));
  }
  junit_text(*loaded);
  summary_text(*loaded, folder.path, false);
  report_html(*loaded);
  write_file(folder.path / kReportFile, report_text(*loaded));
  require(load_report(folder.path).findings.size() == loaded->findings.size(),
          "a report reads back with all its findings");
  return true;
}

bool expectations(const std::string& text) {
  // A case may be given as a path, and a fuzzer is to open no files but its own.
  if (contains(text, "/") || contains(text, "\\")) return false;
  const auto file =
      accepted([&] { return parse_expectations(text, FUZZ_DIR "/cases/known.yaml"); });
  if (!file) return false;
  for (const Expectation& entry : file->entries) {
    for (const StoredCase& stored : entry.cases) check_case(stored.witness, text.size());
    const auto again = parse_expectations(entry_text(entry), FUZZ_DIR "/cases/known.yaml").entries;
    require(again.size() == 1 && again[0].ops == entry.ops && again[0].kinds == entry.kinds &&
                again[0].trigger == entry.trigger && again[0].cases.size() == entry.cases.size(),
            "an entry reads back as it was written");
  }
  return true;
}

}  // namespace opconform::fuzz
