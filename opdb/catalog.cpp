#include "opdb/catalog.h"

#include <algorithm>

#include "core/util/text.h"
#include "opdb/entry_check.h"

namespace opconform {
namespace {

constexpr std::string_view kDefault = ".default";

std::string qualified(const std::string& name) {
  return contains(name, "::") ? name : "aten::" + name;
}

std::string without_default(std::string name) {
  if (name.ends_with(kDefault)) name.resize(name.size() - kDefault.size());
  return name;
}

/// Whether `whole` takes all that `part` does, apart from `out=` tensors, and needs nothing more.
bool takes_arguments_of(const Schema& whole, const Schema& part) {
  auto next = part.arguments.begin();
  const auto at_end = [&] { return next == part.arguments.end() || next->is_out; };
  for (const Parameter& parameter : whole.arguments) {
    if (parameter.is_out) continue;
    if (!at_end() && next->name == parameter.name && next->type == parameter.type) {
      if (next->has_default && !parameter.has_default) return false;
      ++next;
    } else if (!parameter.has_default || !parameter.keyword_only) {
      return false;
    }
  }
  return at_end();
}

std::vector<Located> public_names(const Entry& entry, const OpSpec& op) {
  std::vector<Located> names;
  for (const auto* patterns : {&entry.python, &entry.file_python}) {
    for (Located name : *patterns) {
      if (name.text.ends_with('*')) {
        name.text.pop_back();
        // `torch.fft.*` has `fft_fft2` as `fft2`.
        const std::string module = name.text.substr(0, name.text.size() - 1);
        const std::string prefix = module.substr(module.rfind('.') + 1) + "_";
        const std::string& own = op.schema.name.name;
        name.text += own.starts_with(prefix) ? own.substr(prefix.size()) : own;
      }
      if (is_public_name_of(name.text, op.name)) names.push_back(std::move(name));
    }
  }
  return names;
}

std::vector<ResultRule> result_rules(const Entry& entry, const OpSpec& op,
                                     const OpSpec* functional) {
  std::vector<ResultRule> rules;
  for (const OutputRule& rule : entry.outputs) {
    auto index = result_index(op.schema, rule.result.text);
    if (!index && functional != nullptr) index = result_index(functional->schema, rule.result.text);
    if (rule.result.text.empty()) {
      rules.push_back({-1, &rule});
    } else if (index && *index < op.schema.results.size()) {
      rules.push_back({static_cast<int>(*index), &rule});
    }
  }
  return rules;
}

}  // namespace

Catalog::Catalog(std::vector<Entry> entries, std::vector<Schema> schemas,
                 const std::string& device_type) {
  for (Schema& schema : schemas) {
    std::string name = schema.name.full();
    ops_.push_back({std::move(schema), std::move(name)});
  }
  std::ranges::sort(ops_, {}, &OpSpec::name);
  for (size_t i = 0; i < ops_.size(); ++i) families_[ops_[i].schema.name.family()].push_back(i);
  std::vector<Claim> claims(ops_.size());
  for (Entry& entry : entries) assign(std::make_shared<const Entry>(std::move(entry)), claims);
  for (OpSpec& op : ops_) {
    finish(op);
    if (op.entry && op.skip.empty() && !op.entry->only_on.empty() &&
        op.entry->only_on != device_type)
      op.skip = "runs only with --device " + op.entry->only_on;
  }
}

const OpSpec* Catalog::find(const std::string& name) const {
  const auto found = std::ranges::lower_bound(ops_, name, {}, &OpSpec::name);
  return found != ops_.end() && found->name == name ? &*found : nullptr;
}

std::string Catalog::nearest_op(const std::string& name) const {
  std::vector<std::string> names;
  for (const OpSpec& op : ops_) {
    const bool bare = op.schema.name.space == "aten" && !contains(name, "::");
    const std::string full = contains(name, ".") ? op.name : op.name.substr(0, op.name.find('.'));
    names.push_back(bare ? full.substr(full.find("::") + 2) : full);
  }
  return suggestion(name, names);
}

/// `rank` says how specific the name is; the most specific one that covers an overload has it.
std::vector<size_t> Catalog::covered_by(const std::string& name, int& rank) const {
  std::vector<size_t> covered;
  const std::string full = qualified(name);
  rank = 1;
  if (name.find_first_of("*?") != std::string::npos) {
    for (size_t i = 0; i < ops_.size(); ++i) {
      if (glob_matches(full, ops_[i].name)) covered.push_back(i);
    }
    return covered;
  }
  const auto parts = OpName::parse(full);
  const auto family = parts ? families_.find(parts->family()) : families_.end();
  if (!parts || family == families_.end()) return covered;
  const bool names_in_place = parts->family() != parts->space + "::" + parts->name;
  const OpSpec* exact = parts->overload.empty() ? nullptr : find(without_default(full));
  const bool names_variant = names_in_place || (exact != nullptr && exact->schema.has_out());
  rank = (parts->overload.empty() ? 2 : 4) + (names_variant ? 1 : 0);
  for (const size_t i : family->second) {
    const Schema& schema = ops_[i].schema;
    const bool matches = parts->overload.empty()
                             ? !names_in_place || schema.name.name == parts->name
                             : exact != nullptr && (&ops_[i] == exact ||
                                                    (!names_variant && schema.writes() &&
                                                     takes_arguments_of(exact->schema, schema)));
    if (matches) covered.push_back(i);
  }
  return covered;
}

void Catalog::assign(const std::shared_ptr<const Entry>& entry, std::vector<Claim>& claims) {
  constexpr int kUsersRank = 10;
  std::vector<const Schema*> schemas;
  for (const Located& name : entry->names) {
    int rank = 0;
    const std::vector<size_t> covered = covered_by(name.text, rank);
    if (covered.empty()) {
      misfits_.push_back({name.where.say("this PyTorch has no op '" + one_line(name.text) + "'" +
                                         (entry->built_in ? "" : nearest_op(name.text))),
                          entry->built_in});
    }
    const bool is_glob = rank == 1;
    if (!entry->built_in) rank += kUsersRank;
    for (const size_t i : covered) {
      schemas.push_back(&ops_[i].schema);
      if (rank == claims[i].rank && !is_glob && ops_[i].entry != entry) {
        const std::string message = name.where.say(ops_[i].name + " also has an entry at " +
                                                   claims[i].where.say("remove one"));
        if (!entry->built_in) throw InputError(message);
        misfits_.push_back({message, true});
      }
      if (rank <= claims[i].rank) continue;
      claims[i] = {rank, name.where};
      ops_[i].entry = entry;
    }
  }
  if (schemas.empty() || !entry->skip.empty()) return;
  const OpSpec* forward =
      entry->forward ? find(without_default(qualified(entry->forward->op.text))) : nullptr;
  for (const std::string& problem :
       check_entry(*entry, schemas, forward != nullptr ? &forward->schema : nullptr)) {
    if (!entry->built_in) throw InputError(problem);
    misfits_.push_back({problem, true});
  }
}

void Catalog::finish(OpSpec& op) const {
  const OpSpec* functional = nullptr;
  for (const std::string_view suffix : {"", "_functional"}) {
    const auto family = families_.find(op.schema.name.family() + std::string(suffix));
    if (!op.schema.has_out() || functional != nullptr || family == families_.end()) continue;
    for (const size_t i : family->second) {
      const Schema& other = ops_[i].schema;
      if (other.has_out() || other.results.empty() ||
          other.name.name.ends_with('_') != op.schema.name.name.ends_with('_') ||
          !takes_arguments_of(other, op.schema)) {
        continue;
      }
      if (functional == nullptr || other.arguments.size() < functional->schema.arguments.size())
        functional = &ops_[i];
    }
  }
  if (functional != nullptr) op.functional = functional->name;
  op.has_in_place_form = std::ranges::any_of(families_.at(op.schema.name.family()), [&](size_t i) {
    return ops_[i].schema.name.name == op.schema.name.name + "_";
  });
  for (const Parameter& argument : op.schema.arguments) {
    if (argument.type.base == BaseType::Unsupported && !argument.has_default &&
        !argument.type.optional) {
      op.skip = "no sample can have the type of its argument '" + argument.name + "'";
    }
  }
  if (!op.entry) return;
  if (!op.entry->skip.empty()) op.skip = op.entry->skip;
  op.public_names = public_names(*op.entry, op);
  op.results = result_rules(*op.entry, op, functional);
  if (const auto& forward = op.entry->forward) {
    if (const OpSpec* found = find(without_default(qualified(forward->op.text))))
      op.forward = found->schema;
  }
}

std::vector<const OpSpec*> Catalog::select(const std::string& pattern) const {
  std::string text = pattern;
  if (text.starts_with("torch.ops.")) text.erase(0, std::string_view("torch.ops.").size());
  std::vector<std::string> readings{qualified(text)};
  if (const size_t dot = text.find('.');
      dot != std::string::npos && !contains(text, "::") && is_identifier(text.substr(0, dot))) {
    readings.push_back(text.substr(0, dot) + "::" + text.substr(dot + 1));
  }
  if (!contains(text, "::")) readings.push_back("*::" + text);
  std::vector<const OpSpec*> selected;
  for (const std::string& reading : readings) {
    const auto matching = [&](const auto& name_of) {
      for (const OpSpec& op : ops_) {
        if (name_of(op)) selected.push_back(&op);
      }
      return !selected.empty();
    };
    // A bare name is its default overload; where there is none, as for `add`, it is all of them.
    if (matching([&](const OpSpec& op) {
          return glob_matches(reading, op.name) ||
                 (op.schema.name.overload.empty() &&
                  glob_matches(reading, op.name + std::string(kDefault)));
        }) ||
        matching([&](const OpSpec& op) { return glob_matches(reading + ".*", op.name); })) {
      return selected;
    }
  }
  const std::string hint =
      nearest_op(text.starts_with("aten.") ? text.substr(text.find('.') + 1) : text);
  throw InputError("--op '" + one_line(pattern) + "' matches no op" +
                   (hint.empty() ? "; a custom op needs --import" : hint));
}

}  // namespace opconform
