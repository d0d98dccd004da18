// Writes the pages that report_test.py and bench/report_speed.py open. It needs no PyTorch.
//
//   sample_pages FOLDER TEXT          the test's pages; TEXT fills every text of hostile.html
//   sample_pages FOLDER RUN COUNT     grown.html: the run in the folder RUN, with COUNT findings

#include <iostream>
#include <numeric>

#include "core/util/files.h"
#include "harness/triage/causes.h"
#include "reports/html/report_html.h"
#include "reports/json/report_json.h"
#include "reports/text/diff.h"
#include "tests/support/cases.h"

namespace opconform::test {
namespace {

Finding finding(const std::string& op, const std::string& executor, Mismatch mismatch,
                std::vector<std::string> trigger) {
  Case program = unary_case();
  program.calls[0].op = op;
  return {{program, executor, "cpu", {}}, std::move(mismatch), std::move(trigger)};
}

/// `self` is every other element from 1 on, transposed; `other` is position 3, three times.
Finding overlapping() {
  Finding found = finding("aten::add_.Tensor", "functionalize",
                          {Kind::Mutation,
                           "self holds [4.0, 8.0, 6.0, 10.0]",
                           "self holds [4.0, 8.0, 6.0, 13.0]",
                           {Place::In::Input, {0}}},
                          {"overlap", "noncontiguous"});
  found.mismatch.excerpt = {
      {2, 2}, 0, {"4.0", "8.0", "6.0", "10.0"}, {"4.0", "8.0", "6.0", "13.0"}, {3}};
  found.confirmations = {{"aot_eager", "mismatch", "mutation"}, {"fake", "agree", ""}};
  Binding binding;
  add_tensor(binding, "self", {8}, {0, 1, 2, 3, 4, 5, 6, 7});
  binding.tensors = {{"self", 0, {{2, 2}, {2, 4}, 1}}, {"other", 0, {{3}, {0}, 3}}};
  found.witness.program.bindings = {binding};
  found.witness.program.calls[0].arguments = {{"self", TensorRef{0}, Access::Write},
                                              {"other", TensorRef{1}}};
  return found;
}

/// The second binding is the one that fails, and its tensor lies in a long storage.
Finding recompiled() {
  Finding found = finding("aten::unfold", "aot_eager_dynamic",
                          {Kind::Value,
                           "result holds [1.0, 2.0] from element 70",
                           "result holds [1.0, 9.0] from element 70",
                           {Place::In::Result, {}}},
                          {"symbolic_int", "view:unfold"});
  Binding second;
  add_tensor(second, "self", {1000}, {1});
  second.tensors[0].geometry = {{300}, {3}, 100};
  found.witness.program.bindings.push_back(second);
  found.mismatch.binding = 1;
  found.mismatch.served = 2;
  found.mismatch.warnings = {"Ignored guard Eq(s0, 3), this could result in accuracy problems"};
  found.mismatch.excerpt = {{30, 10}, 69, {"0.0", "1.0", "2.0"}, {"0.0", "1.0", "9.0"}, {2}};
  return found;
}

void add_row(Report& report, const std::string& op, const std::string& executor,
             const std::string& topic, const Verdict& verdict) {
  OpResult& row = report.ops.emplace_back(OpResult{op, executor, "cpu", topic});
  Judgement judgement;
  judgement.verdict = verdict;
  judgement.served = executor == "aot_eager_dynamic" ? 2 : 0;
  for (int i = 0; i < 10; ++i) row.counts.add(judgement, true);
}

/// Groups the findings, and gives each op and executor that has one a row.
Report finished(Report report) {
  report.causes = group_into_causes(report.findings);
  for (const Finding& found : report.findings) {
    const std::string& op = found.op();
    add_row(report, op, found.witness.executor, op == "aten::unfold" ? "view" : "pointwise",
            found.mismatch);
  }
  return report;
}

Report empty_run() {
  Report report;
  report.run.torch = "2.14.1";
  report.run.command = "opconform run --expect known.yaml";
  report.run.expectations_file = "known.yaml";
  return report;
}

Report sample() {
  Report report = empty_run();
  const Mismatch accepted{Kind::MissingError, "RuntimeError: wrong out dtype", "returned"};
  Finding known = finding("aten::neg.out", "meta", accepted, {"out_dtype"});
  known.expected = true;
  known.reason = "Reported upstream";
  known.links = {"https://example.org/issues/1"};
  Finding strided =
      finding("aten::tanh", "meta",
              {Kind::Stride, "has strides [2, 1]", "has strides [1, 2]", {Place::In::Result, {}}},
              {"large"});
  std::vector<double> values(500);
  std::iota(values.begin(), values.end(), 0);
  strided.witness.program.bindings = unary_case(values).bindings;
  Finding lost = finding("aten::cos", "meta", {Kind::Shape, "is int8[2]", "is int8[2, 1]"}, {});
  lost.witness.lost = "cases/gone.json: cannot be read";
  report.findings = {overlapping(),
                     recompiled(),
                     known,
                     lost,
                     finding("aten::abs.out", "meta", accepted, {"out_dtype"}),
                     finding("aten::sin.out", "meta", accepted, {"out_dtype"}),
                     finding("aten::abs.out", "functionalize", accepted, {"out_dtype"}),
                     strided};
  add_row(report, "aten::add_.Tensor", "meta", "pointwise", Agree{});
  add_row(report, "aten::nonzero", "meta", "indexing", Undecided{"data_dependent"});
  add_row(report, "aten::take", "meta", "indexing", BothReject{});
  add_row(report, "aten::gather", "meta", "indexing", Agree{});
  report.skipped = {{"aten::_backward", "", "cpu", "internal", {}, "needs gradients"},
                    {"aten::put", "meta", "cpu", "indexing", {}, "takes an hour"}};
  report.incidents = {{known.witness, Fault::Crash, true, "was killed by SIGSEGV", {"empty"}}};
  report.expectations = {
      {3, "meta missing_error", {known.op()}, known.reason, known.links, true, {known.id()}},
      {9,
       "meta shape",
       {"aten::erf"},
       "Was wrong",
       {},
       true,
       {},
       {{"0", "aten::erf", Replay::Outcome::Passes}}}};
  return finished(report);
}

/// Before `sample`: no `add_` finding, one on `gather`, and one on `nonzero`, which was tested.
Report earlier() {
  Report report = empty_run();
  report.run.torch = "2.4.1";
  report.findings = sample().findings;
  report.findings[0] = finding("aten::gather", "meta", {Kind::Crash, "returned", "died"}, {});
  report.findings[1] = finding("aten::nonzero", "meta", {Kind::Hang, "returned", "hung"}, {});
  add_row(report, "aten::add_.Tensor", "functionalize", "pointwise", Agree{});
  return finished(report);
}

Report hostile(const std::string& text) {
  Report report = sample();
  RunInfo& run = report.run;
  run.torch = run.python = run.command = run.expectations_file = text;
  run.device_description = {text};
  Finding& found = report.findings[0];
  found.witness.program.calls[0].op = "evil::" + text;
  found.trigger = {text};
  found.mismatch.reference = found.mismatch.subject = found.reason = text;
  found.mismatch.warnings = {text};
  found.mismatch.excerpt.subject[3] = text;
  found.confirmations[0].detail = text;
  found.links = {"javascript:alert(1)", " javascript:alert(1)//https://a", "data:text/html,x",
                 text};
  report.causes = group_into_causes(report.findings);
  add_row(report, found.op(), "meta", text, Undecided{text});
  report.skipped[0].note = report.incidents[0].how = text;
  report.expectations[0] = {3, text, {text}, text, found.links, true, {found.id()}};
  return report;
}

/// Many causes of one finding, then one cause of many.
Report many() {
  Report report = empty_run();
  for (int i = 0; i < 600; ++i) {
    const std::string op = "aten::op" + std::to_string(i);
    report.findings.push_back(finding(op, "meta", {Kind::Crash, "returned", op + " died"}, {}));
    report.findings.push_back(finding(op, "fake", {Kind::MissingError, "no", "yes"}, {"empty"}));
  }
  return finished(report);
}

/// Repeats the findings of a real run under other device types, which gives them other ids.
Report grown(Report report, size_t count) {
  const size_t real = report.findings.size();
  for (size_t i = real; real > 0 && i < count; ++i) {
    Finding copy = report.findings[i % real];
    copy.witness.device = "device_" + std::string(i / real, 'x');
    report.findings.push_back(std::move(copy));
  }
  report.causes = group_into_causes(report.findings);
  return report;
}

void write_samples(const std::filesystem::path& folder, const std::string& text) {
  Report incomplete = sample();
  incomplete.run.complete = false;
  Report nothing = empty_run();
  add_row(nothing, "aten::take", "meta", "indexing", BothReject{});
  write_file(folder / "sample.html", report_html(sample()));
  write_file(folder / "incomplete.html", report_html(incomplete));
  write_file(folder / "nothing.html", report_html(nothing));
  write_file(folder / "hostile.html", report_html(hostile(text)));
  write_file(folder / "many.html", report_html(many()));
  write_file(folder / "diff.html", diff_html(diff_reports(earlier(), sample())));
}

}  // namespace
}  // namespace opconform::test

int main(int argc, char** argv) {
  using namespace opconform;
  if (argc != 3 && argc != 4) {
    std::cerr << "usage: sample_pages FOLDER TEXT | sample_pages FOLDER RUN COUNT\n";
    return 2;
  }
  const std::filesystem::path folder = argv[1];
  if (argc == 3) {
    test::write_samples(folder, argv[2]);
  } else {
    write_file(folder / "grown.html",
               report_html(test::grown(load_report(argv[2]), std::stoul(argv[3]))));
  }
}
