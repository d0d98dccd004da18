#include "core/case/shrink_graph.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/util/error.h"

namespace opconform {
namespace {

/// Those that `shrink_trigger` has edits for, in the order of their names in a trigger.
constexpr std::array kLayoutNames{"overlap", "expanded", "noncontiguous", "offset", "neg"};
constexpr std::array kValueNames{"nan", "inf", "negative_zero", "extreme"};
constexpr std::array kFloatNames{"dtype:half", "dtype:double", "dtype:float8"};
constexpr std::array kKindNames{"dtype:complex", "dtype:integer", "dtype:bool"};

/// Drops what an edit has left unused.
Case tidied(Case program) {
  program = without_dead_calls(std::move(program));
  if (const auto* list = program.returns.get_if<List>(); list != nullptr && list->size() == 1)
    program.returns = Value(list->front());
  std::erase_if(program.backward.leaves, [&](const Leaf& leaf) {
    bool is_used = false;
    for_each_value(program,
                   [&](const Value& value) { is_used |= value == Value(TensorRef{leaf.tensor}); });
    return !is_used;
  });
  if (program.backward.empty()) program.backward = {};
  prune(program);
  program.rules.dataflow = program.calls.size() > 1;
  return program;
}

/// The case that returns only those of its results whose index passes `keeps`.
template <class Keeps>
Case returning(Case program, const Keeps& keeps) {
  const List all = std::move(*program.returns.get_if<List>());
  const std::vector<Determined> rules = std::exchange(program.rules.results, {});
  List kept;
  for (int i = 0; i < std::ssize(all); ++i) {
    if (!keeps(i)) continue;
    kept.push_back(all[i]);
    if (!rules.empty()) program.rules.results.push_back(rules[rules.size() == all.size() ? i : 0]);
  }
  program.returns = std::move(kept);
  return program;
}

/// Each distinct way in which the case refers to the result of a call.
std::vector<ResultRef> uses_of(const Case& program, int call) {
  std::vector<ResultRef> uses;
  for_each_value(program, [&](const Value& value) {
    const auto* ref = value.get_if<ResultRef>();
    if (ref != nullptr && ref->call == call && std::ranges::count(uses, *ref) == 0)
      uses.push_back(*ref);
  });
  return uses;
}

Case ending_at(Case program, int call) {
  const std::vector<ResultRef> uses = uses_of(program, call);
  program.returns = uses.empty() ? List{ResultRef{call}} : List(uses.begin(), uses.end());
  program.calls.resize(call + 1);
  program.rules.results.clear();
  return program;
}

/// The graph that was cut at one result, with a plain call that gives the new input's values.
Case computing_its_last_input(Case program) {
  const TensorRef input{static_cast<int>(program.bindings[0].tensors.size()) - 1};
  for (Binding& binding : program.bindings) {
    Storage& storage = binding.storages[binding.tensors.back().storage];
    for (int64_t i = 0; i < storage.size(); ++i)
      storage.set(i, apply_bits(storage.get(i), false, true));
  }
  for_each_value(program, [&](Value& value) {
    if (auto* result = value.get_if<ResultRef>()) ++result->call;
    if (value == Value(input)) value = ResultRef{};
  });
  program.calls.insert(program.calls.begin(), {kPlainCall, {{"self", input}}});
  return program;
}

bool keep_if_alike(Case& failing, Case edited, const FailsAlike& fails_alike) {
  edited = tidied(std::move(edited));
  try {
    validate(edited);
  } catch (const InputError&) {
    return false;
  }
  if (edited == failing || !fails_alike(edited)) return false;
  failing = std::move(edited);
  return true;
}

int count_of_calls(const Case& program) { return static_cast<int>(program.calls.size()); }

}  // namespace

Case GraphShrinker::fewest_results(Case failing, const Place& suspect) const {
  const auto count = [&] {
    return failing.returns.is<List>() ? std::ssize(*failing.returns.get_if<List>()) : 0;
  };
  const auto keep = [&](const auto& keeps) {
    return keep_if_alike(failing, returning(failing, keeps), fails_alike);
  };
  const bool is_result = suspect.in == Place::In::Result || suspect.in == Place::In::Traced;
  if (count() > 1 && is_result && !suspect.path.empty())
    keep([&](int i) { return i == suspect.path[0]; });
  while (count() > 2) {
    const int64_t half = count() / 2;
    if (!keep([&](int i) { return i >= half; }) && !keep([&](int i) { return i < half; })) break;
  }
  for (int64_t dropped = count(); dropped-- > 0 && count() > 1;)
    keep([&](int i) { return i != dropped; });
  if (std::ranges::any_of(failing.calls, &Call::writes) && !is_result) {
    Case silent = failing;
    silent.returns = None{};
    keep_if_alike(failing, std::move(silent), fails_alike);
  }
  for (size_t b = 0; failing.bindings.size() > 1 && b < failing.bindings.size(); ++b) {
    Case one = failing;
    one.bindings = {failing.bindings[b]};
    one.rules.shapes = Shapes::AsExecutor;
    for_each_value(one, [&](Value& value) {
      if (const auto* symbol = value.get_if<SymbolRef>())
        value = one.bindings[0].symbols[symbol->index];
    });
    one.bindings[0].symbols.clear();
    if (keep_if_alike(failing, one, fails_alike)) break;
  }
  return failing;
}

std::optional<Case> GraphShrinker::cut_at(const Case& program, int call) const {
  const std::vector<ResultRef> uses = uses_of(program, call);
  Case start = ending_at(program, call);
  start.backward = {};
  Case cut = program;
  const auto first = static_cast<int>(program.bindings[0].tensors.size());
  for (Binding& binding : cut.bindings) {
    start.bindings = {binding};
    const std::optional<Snapshot> seen = look(start);
    if (!seen || seen->paths.size() != uses.size()) return std::nullopt;
    for (int t = 0; t < std::ssize(uses); ++t) {
      // Its repro would be pages of numbers.
      if (seen->binding.storages[seen->binding.tensors[t].storage].period() >
          8 * kLongestPlainStorage)
        return std::nullopt;
      copy_tensor(binding, seen->binding, t);
    }
  }
  for (int t = first; t < first + std::ssize(uses); ++t) {
    if (!cut.backward.empty() && is_inexact(cut.bindings[0].dtype(t)))
      cut.backward.leaves.push_back({t});
    for_each_value(cut, [&](Value& value) {
      if (value == Value(uses[t - first])) value = TensorRef{t};
    });
  }
  cut.calls[call].arguments.clear();
  return tidied(std::move(cut));
}

Case GraphShrinker::fewest_calls(Case failing) const {
  const auto keep = [&](Case edited) {
    return keep_if_alike(failing, std::move(edited), fails_alike);
  };
  for (int last = 0; last + 1 < count_of_calls(failing); ++last) {
    // A view is hardly ever wrong, and may not even be compiled.
    if (!failing.calls[last].is_view && keep(ending_at(failing, last))) break;
  }
  const auto may_change_values = [&] {
    return std::ranges::all_of(failing.calls, takes_any_values);
  };
  for (int call = count_of_calls(failing) - 1; call >= 0 && count_of_calls(failing) > 1; --call) {
    const int after = count_of_calls(failing) - 1 - call;
    const auto cut = after > 0 ? cut_at(failing, call) : std::nullopt;
    if ((cut && keep(*cut)) ||
        ((after == 0 || may_change_values()) && keep(without_call(failing, call))))
      call = std::min(count_of_calls(failing) - after, count_of_calls(failing));
  }
  // Often some call must compute the operand, and any will do.
  for (int after = 1; after < count_of_calls(failing); ++after) {
    const int call = count_of_calls(failing) - 1 - after;
    const Call& made = failing.calls[call];
    const bool is_view_of_input = made.is_view && made.arguments[0].value.is<TensorRef>();
    if (made.op == kPlainCall || made.writes() || is_view_of_input ||
        uses_of(failing, call).size() != 1)
      continue;
    const auto cut = cut_at(failing, call);
    // Its place in the order goes to the call before it.
    if (cut && keep(computing_its_last_input(*cut))) --after;
  }
  return failing;
}

Case GraphShrinker::plainest(Case failing) const {
  const auto keep = [&](const auto& edit) {
    Case edited = failing;
    edit(edited);
    keep_if_alike(failing, std::move(edited), fails_alike);
  };
  keep([](Case& edited) { edited.backward = {}; });
  keep([](Case& edited) { edited.rules.autocast = false; });
  keep([](Case& edited) { edited.rules.threads = std::min(edited.rules.threads, 1); });
  if (failing.backward.empty())
    keep([](Case& edited) { edited.rules.grad_mode = GradMode::Usual; });
  const bool may_change_values = std::ranges::all_of(failing.calls, takes_any_values);
  std::vector<std::string> names(kLayoutNames.begin(), kLayoutNames.end());
  names.insert(names.end(), kFloatNames.begin(), kFloatNames.end());
  if (may_change_values) {
    names.insert(names.end(), kValueNames.begin(), kValueNames.end());
    names.insert(names.end(), kKindNames.begin(), kKindNames.end());
  }
  failing = shrink_trigger(std::move(failing), names, fails_alike);
  failing = shrink_tensors(std::move(failing), may_change_values, fails_alike);
  if (failing.rules.threads == 1 && std::ranges::count(trigger_in(failing), "huge") == 0)
    failing.rules.threads = 0;
  return failing;
}

std::vector<std::string> trigger_in(const Case& program) {
  std::vector<std::string> names;
  const auto add = [&](const char* name, bool applies) {
    if (applies) names.emplace_back(name);
  };
  const auto add_each = [&](const auto& some) {
    for (const char* name : some) add(name, has_trigger(program, name));
  };
  const Binding& binding = program.bindings[0];
  int64_t longest = 0;
  bool has_floats = false;
  for (const Tensor& tensor : binding.tensors) {
    for (const int64_t size : tensor.geometry.sizes) longest = std::max(longest, size);
    has_floats |= is_floating(binding.storages[tensor.storage].dtype);
  }
  add("empty", std::ranges::any_of(binding.tensors,
                                   [](const Tensor& t) { return t.geometry.numel() == 0; }));
  add_each(kLayoutNames);
  // That edit also drops unused memory behind a tensor.
  if (std::ranges::none_of(binding.tensors, [](const Tensor& t) { return t.geometry.offset > 0; }))
    std::erase(names, "offset");
  add("large", longest > 8 && longest <= kLongestPlainStorage);
  add_each(kValueNames);
  add_each(kFloatNames);
  // Beside floats, the others are mostly indices and masks.
  if (!has_floats) add_each(kKindNames);
  const Rules& rules = program.rules;
  add("backward", !program.backward.empty() && rules.grad_mode == GradMode::Usual);
  add("autocast", rules.autocast);
  add("symbolic_size", rules.shapes != Shapes::AsExecutor);
  add("threads", rules.threads > 1);
  add("huge", longest > kLongestPlainStorage);
  if (rules.grad_mode != GradMode::Usual) names.emplace_back(name_in(kGradModes, rules.grad_mode));
  return names;
}

}  // namespace opconform
