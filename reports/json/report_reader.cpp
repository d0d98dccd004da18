// Reading report.json.

#include <charconv>
#include <set>
#include <utility>

#include "core/case/schema.h"
#include "core/facts/executors.h"
#include "core/oracle/finite_differences.h"
#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/text.h"
#include "reports/json/case_file.h"
#include "reports/json/report_json.h"
#include "reports/json/report_names.h"

namespace opconform {
namespace {

namespace fs = std::filesystem;
using Names = std::vector<std::string>;

template <class T>
void read(const Json& json, const char* key, T& value) {
  if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    const Json& found = member(json, key);
    if (!found.is_number_unsigned() && integer_from(found) < 0)
      refuse_json(found, std::string("0 or more, as \"") + key + "\" must be");
    if (!std::in_range<T>(found.get<uint64_t>()))
      refuse_json(found, std::string("small enough for \"") + key + "\"");
  }
  value = member_as<T>(json, key);
}

template <class T>
T get(const Json& json, const char* key) {
  T value{};
  read(json, key, value);
  return value;
}

template <class T>
void read_if_there(const Json& json, const char* key, T& value) {
  if (json.contains(key)) read(json, key, value);
}

template <class T>
void read_if_there(const Json& json, const char* key, std::optional<T>& value) {
  if (json.contains(key) && !json[key].is_null()) value = get<T>(json, key);
}

/// Counts are added up, and multiplied for percentages.
void check_count(int64_t count) {
  constexpr int64_t kMostCounted = 100'000'000'000;
  if (count < 0 || count > kMostCounted)
    refuse_json(count, "a count from 0 to " + count_of(kMostCounted, ""));
}

/// Executors, devices and triggers are printed as they are, so they must be plain words.
std::string word_from(const Json& json) {
  std::string word = json.is_string() ? json.get<std::string>() : "";
  if (word.empty() || one_line(word) != word) refuse_json(json, "a name");
  return word;
}

Names trigger_from(const Json& json) {
  Names trigger;
  for (const Json& item : array_at(json, "trigger")) trigger.push_back(word_from(item));
  return trigger;
}

std::string op_name_from(const Json& json) {
  if (!json.is_string() || !OpName::parse(json.get<std::string>())) refuse_json(json, "an op");
  return json.get<std::string>();
}

DType dtype_named(const std::string& name) {
  const auto dtype = parse_dtype(name);
  if (!dtype) refuse_json(name, "a dtype");
  return *dtype;
}

void read_backend(const Json& json, RunInfo& run) {
  read_if_there(json, "core_aten", run.core_aten);
  read_if_there(json, "backend", run.backend);
  if (!json.contains("claims")) return;
  for (const Json& claim : array_at(json, "claims")) {
    std::vector<DType> dtypes;
    std::ranges::transform(get<Names>(claim, "dtypes"), std::back_inserter(dtypes), dtype_named);
    for (const std::string& op : get<Names>(claim, "ops")) run.claims[op] = dtypes;
  }
}

Excerpt excerpt_from(const Json& json) {
  Excerpt excerpt{get<Dims>(json, "sizes"), get<int64_t>(json, "first"),
                  get<Names>(json, "reference"), get<Names>(json, "subject"),
                  get<Dims>(json, "differing")};
  const auto shown = std::ssize(excerpt.reference);
  if (std::ssize(excerpt.subject) != shown ||
      std::ranges::any_of(excerpt.differing, [&](int64_t i) { return i < 0 || i >= shown; }))
    refuse_json(json, "an excerpt whose parts fit each other");
  return excerpt;
}

void read_details(const Json& json, Mismatch& mismatch) {
  mismatch.place = place_from(member(json, "place"));
  if (json.contains("aspect"))
    mismatch.aspect = enum_from(json["aspect"], kAspectNames, "an aspect");
  if (json.contains("other")) mismatch.other = place_from(json["other"]);
  if (json.contains("tolerance")) {
    mismatch.tolerance = {get<double>(json["tolerance"], "relative"),
                          get<double>(json["tolerance"], "absolute")};
  }
  if (json.contains("excerpt")) mismatch.excerpt = excerpt_from(json["excerpt"]);
  read_if_there(json, "binding", mismatch.binding);
  read_if_there(json, "blames_eager", mismatch.blames_eager);
  read_if_there(json, "warnings", mismatch.warnings);
  if (!json.contains("votes")) return;
  for (const Json& vote : array_at(json, "votes")) {
    mismatch.votes.push_back({enum_from(member(vote, "voter"), kVoterNames, "a voter"),
                              enum_from(member(vote, "agrees_with"), kSideNames, "a side"),
                              get<std::string>(vote, "values")});
  }
}

Confirmation confirmation_from(const std::string& executor, const Json& json) {
  find_executor(executor);
  Confirmation other{executor, word_from(member(json, "verdict")),
                     get<std::string>(json, "detail")};
  if (const auto kind = parse_kind(other.detail); kind && json.contains("place")) {
    Mismatch mismatch{*kind, get<std::string>(json, "reference"),
                      get<std::string>(json, "subject")};
    read_details(json, mismatch);
    if (mismatch.place.in != Place::In::Tangent) other.mismatch = std::move(mismatch);
  }
  return other;
}

/// They are printed as code, so each must be a name of its call's op.
Names public_names_from(const Json& json, const Case& program) {
  auto names = get<Names>(json, "public_names");
  const auto fits = [](const std::string& name, const Call& call) {
    return name.empty() || is_public_name_of(name, call.op);
  };
  if (!std::ranges::equal(names, program.calls, fits))
    refuse_json(json["public_names"], "a public name for each call");
  return names;
}

bool has_places_of(const Case& program, const Mismatch& mismatch) {
  if (mismatch.binding < 0 || mismatch.binding >= std::ssize(program.bindings)) return false;
  const Binding& binding = program.bindings[mismatch.binding];
  const auto has = [&](const Place& place) {
    const int64_t index = place.path.empty() ? -1 : place.path[0];
    if (place.in == Place::In::Input) return index >= 0 && index < std::ssize(binding.tensors);
    if (place.in == Place::In::Gradient) {
      return place.path.size() == 2 && index >= 0 && index < program.backward.order() &&
             place.path[1] >= 0 &&
             place.path[1] < std::ssize(program.backward.leaves_of(static_cast<int>(index))) &&
             (mismatch.aspect != Aspect::Differences || direction_of(mismatch, program));
    }
    return place.in != Place::In::Storage ||
           (index >= 0 && index < std::ssize(binding.storages) && place.path.size() > 1);
  };
  return has(mismatch.place) && has(mismatch.other) &&
         (!mismatch.is_about_one_element() || !mismatch.other.path.empty()) &&
         (mismatch.kind != Kind::Tangent || mismatch.binding == 0);
}

/// What the report itself says about the case of a finding or incident.
Witness outline_of(const Json& json, const RunInfo& run) {
  const std::string op = op_name_from(member(json, "op"));
  // GCC 15 destroys a nested aggregate twice if a later initialiser throws.
  Case outline{{Binding{}}, {}, ResultRef{}, {}};
  Witness witness{std::move(outline), word_from(member(json, "executor")),
                  word_from(member(json, "device")), run.imports, "its case was not read"};
  find_executor(witness.executor);
  for (const Json& name : array_at(json, "calls")) {
    Call& call = witness.program.calls.emplace_back(Call{op_name_from(name), {}});
    // A case is filed under the last of its calls that writes.
    if (call.op == op) call.arguments.push_back({"self", None{}, Access::Write});
  }
  if (witness.program.calls.empty() || witness.program.op() != op)
    refuse_json(member(json, "calls"), "a list with " + op);
  return witness;
}

/// Puts the stored case in place of the outline if it is there and `fits`, or else says why not.
template <class Item, class Fits>
void attach_case(Item& item, const fs::path& folder, const Fits& fits) {
  const std::string id = item.id();
  const fs::path file = folder / case_path(id);
  Witness outline = item.witness;
  try {
    item.witness = load_case(file);
    if (item.id() == id && fits(item.witness.program)) return;
    outline.lost = file.string() + ": was edited, and is no longer the case of this report";
  } catch (const InputError& error) {
    outline.lost = error.what();
  }
  item.witness = std::move(outline);
}

Finding load_finding(const Json& json, const RunInfo& run, const fs::path& folder) {
  Finding finding = finding_from(json, outline_of(json, run));
  if (finding.id() != get<std::string>(json, "id"))
    throw InputError("its op, executor, device, kind and trigger are not those of its id");
  attach_case(finding, folder, [&](const Case& program) {
    return has_places_of(program, finding.mismatch) &&
           (finding.public_names.empty() ||
            std::ranges::equal(program.calls, member(json, "calls").get<Names>(), {}, &Call::op));
  });
  for (Confirmation& other : finding.confirmations) {
    Case program = finding.witness.program;
    if (finding.witness.lost.empty() && other.mismatch) adapt(program, other.executor);
    if (finding.witness.lost.empty() && other.mismatch && !has_places_of(program, *other.mismatch))
      other.mismatch.reset();
  }
  if (!finding.witness.lost.empty()) {
    // The outline has no inputs for these to name.
    finding.mismatch.binding = 0;
    finding.mismatch.place = finding.mismatch.other = {};
  }

  return finding;
}

std::vector<Cause> causes_from(const Json& json, const std::vector<Finding>& findings) {
  std::map<std::string, size_t> unclaimed;
  for (size_t i = 0; i < findings.size(); ++i) {
    if (!unclaimed.emplace(findings[i].id(), i).second)
      throw InputError("the finding " + findings[i].id() + " is there twice");
  }
  std::vector<Cause> causes;
  for (const Json& item : array_at(json, "causes")) {
    Cause& cause = causes.emplace_back(
        Cause{word_from(member(item, "id")), get<std::string>(item, "title"), {}});
    read_if_there(item, "why", cause.why);
    for (const std::string& id : get<Names>(item, "findings")) {
      const auto claimed = unclaimed.extract(id);
      if (!claimed) refuse_json(id, "a finding that only the cause " + cause.id + " has");
      cause.findings.push_back(claimed.mapped());
    }
    if (cause.findings.empty()) throw InputError("the cause " + cause.id + " has no findings");
  }
  if (!unclaimed.empty())
    throw InputError("the finding " + unclaimed.begin()->first + " is in no cause");
  return causes;
}

Report report_from(const Json& json, const fs::path& folder) {
  Report report;
  report.run = reading("run", [&] { return run_from(member(json, "run")); });
  const auto read_all = [&](const char* key, auto& items, const auto& item_from) {
    size_t index = 0;
    for (const Json& item : array_at(json, key)) {
      items.push_back(
          reading(key + ("[" + std::to_string(index++) + "]"), [&] { return item_from(item); }));
    }
  };
  read_all("ops", report.ops, op_from);
  read_all("skipped", report.skipped, skipped_from);
  read_all("findings", report.findings,
           [&](const Json& item) { return load_finding(item, report.run, folder); });
  report.causes = causes_from(json, report.findings);
  for (const char* key : {"reference_crashes", "incidents"}) {
    read_all(key, report.incidents, [&](const Json& item) {
      Incident incident = incident_from(item, outline_of(item, report.run));
      attach_case(incident, folder, [](const Case&) { return true; });
      return incident;
    });
  }
  read_all("expectations", report.expectations, expectation_from);
  read_if_there(json, "reach", report.reach);
  return report;
}

}  // namespace

RunInfo run_from(const Json& json) {
  RunInfo run;

  run.torch = word_from(member(json, "torch"));
  for_each_plain_member(run, [&](const char* key, auto& value) { read(json, key, value); });
  if (!is_device_name(run.device)) refuse_json(run.device, "a device");
  run.compared_on_device = json.value("comparison", "host") == "device";

  const Json& shard = member(json, "shard");
  run.shard = {get<int>(shard, "index"), get<int>(shard, "count")};
  if (run.shard.index < 1 || run.shard.index > run.shard.count) refuse_json(shard, "a shard");

  read_if_there(json, "cases", run.cases);
  read_if_there(json, "time", run.time);

  read_if_there(json, "required", run.required);
  read_if_there(json, "graphs", run.graphs);
  read_if_there(json, "all", run.all);
  read_if_there(json, "recorded", run.recorded);
  read_if_there(json, "environment", run.environment);
  read_backend(json, run);
  for (const auto& [op, calls] : run.recorded) check_count(calls);
  const Json& timing = member(json, "timing");
  run.timing = {get<double>(timing, "startup"), get<double>(timing, "jobs"),
                get<double>(timing, "triage")};
  read(member(json, "fingerprints"), "torch", run.torch_fingerprint);
  read(json["fingerprints"], "database", run.database_fingerprint);
  read(json["fingerprints"], "expectations", run.expectations_fingerprint);
  return run;
}

OpResult op_from(const Json& json) {
  OpResult op{word_from(member(json, "op")), word_from(member(json, "executor")),
              word_from(member(json, "device")), get<std::string>(json, "topic")};
  Counts& counts = op.counts;
  for (const auto& [count, name] : kCounts) check_count(counts.*count = get<int64_t>(json, name));
  read(json, "undecided_reasons", counts.undecided_reasons);
  read_if_there(json, "note", op.note);
  read_if_there(json, "differentiated", counts.differentiated);
  read_if_there(json, "undifferentiated_reasons", counts.undifferentiated_reasons);
  check_count(counts.differentiated);
  for (const auto& [reason, cases] : counts.undifferentiated_reasons) check_count(cases);
  read_if_there(json, "examples", counts.examples);
  for (const auto& [verdict, cases] : counts.examples) check_count(cases);
  read_if_there(json, "tested_calls", counts.tested_calls);
  std::map<std::string, Json> cells;
  read_if_there(json, "by_dtype", cells);
  for (const auto& [name, item] : cells) {
    const Cell cell{get<int64_t>(item, "passes"), get<int64_t>(item, "wrong"),
                    get<int64_t>(item, "missing"), get<double>(item, "ulps")};
    for (const int64_t count : {cell.passes, cell.wrong, cell.missing}) check_count(count);
    counts.by_dtype[dtype_named(name)] = cell;
  }
  std::map<std::string, int64_t> served;
  read_if_there(json, "bindings_per_graph", served);
  for (const auto& [key, programs] : served) {
    int bindings = 0;
    if (std::from_chars(key.data(), key.data() + key.size(), bindings).ec != std::errc())
      refuse_json(key, "a number of bindings");
    check_count(counts.served[bindings] = programs);
  }
  for (const auto& [reason, cases] : counts.undecided_reasons) check_count(cases);
  for (const auto& [called, programs] : counts.tested_calls) check_count(programs);

  return op;
}

OpResult skipped_from(const Json& json) {
  const auto word_if_there = [&](const char* key) {
    return json.contains(key) ? word_from(json[key]) : "";
  };
  return {word_from(member(json, "op")),
          word_if_there("executor"),
          word_if_there("device"),
          get<std::string>(json, "topic"),
          {},
          get<std::string>(json, "reason")};
}

Finding finding_from(const Json& json, Witness witness) {
  const auto kind = parse_kind(get<std::string>(json, "kind"));
  if (!kind) refuse_json(json["kind"], "a kind of finding");
  Finding finding{std::move(witness),
                  {*kind, get<std::string>(json, "reference"), get<std::string>(json, "subject")},
                  trigger_from(json),
                  get<int64_t>(json, "count")};
  check_count(finding.count);
  if (json.contains("confirm")) {
    for (const auto& other : json["confirm"].items())
      finding.confirmations.push_back(confirmation_from(other.key(), other.value()));
  }
  read(json, "expected", finding.expected);
  read_if_there(json, "reason", finding.reason);
  read_if_there(json, "links", finding.links);
  if (json.contains("stage")) finding.stage = word_from(json["stage"]);
  if (json.contains("cured_by")) finding.cured_by = word_from(json["cured_by"]);
  if (json.contains("site")) {
    const auto text = [&](const char* key) {
      return one_line(get<std::string>(json["site"], key));
    };
    finding.site = {text("what"), text("file"), get<int>(json["site"], "line"), text("op"),
                    text("layer")};
  }
  if (json.contains("public_names"))
    finding.public_names = public_names_from(json, finding.witness.program);
  read_if_there(json, "bindings_per_graph", finding.mismatch.served);
  read_details(json, finding.mismatch);
  if (finding.mismatch.place.in == Place::In::Tangent &&
      !find_executor(finding.witness.executor).checks.tangents)
    refuse_json(json["place"], "a place that " + finding.witness.executor + " has");
  return finding;
}

Incident incident_from(const Json& json, Witness witness) {
  return {std::move(witness), enum_from(member(json, "kind"), kFaults, "a kind of incident"),
          get<bool>(json, "in_reference"), get<std::string>(json, "how"), trigger_from(json)};
}

ExpectationResult expectation_from(const Json& json) {
  ExpectationResult result{get<int>(json, "line"),       get<std::string>(json, "title"),
                           get<Names>(json, "ops"),      get<std::string>(json, "reason"),
                           get<Names>(json, "links"),    get<bool>(json, "covered"),
                           get<Names>(json, "findings"), {},
                           get<int64_t>(json, "skipped")};
  check_count(result.skipped);
  for (const Json& item : array_at(json, "replays")) {
    Replay& replay = result.replays.emplace_back(
        Replay{get<std::string>(item, "id"), op_name_from(member(item, "op")),
               enum_from(member(item, "outcome"), kReplayNames, "an outcome")});
    read_if_there(item, "detail", replay.detail);
  }
  return result;
}

fs::path report_folder(const fs::path& path) {
  if (std::error_code error; path.filename() != kReportFile || fs::is_directory(path, error))
    return path;
  return path.has_parent_path() ? path.parent_path() : ".";
}

Report load_report(const fs::path& path) {
  const fs::path folder = report_folder(path);
  std::error_code error;
  const fs::path file = folder / kReportFile;
  if (!fs::exists(file, error)) {
    throw InputError(folder.string() +
                     (fs::exists(folder, error) ? ": has no report.json" : ": is not there") +
                     "; name the --out folder of a run");
  }
  const Json json = load_versioned(file, "a report");
  if (!json.contains("run")) throw InputError(file.string() + ": is not the report of a run");
  return reading(file.string(), [&] { return report_from(json, folder); });
}

}  // namespace opconform
