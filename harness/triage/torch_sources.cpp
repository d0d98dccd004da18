#include "harness/triage/torch_sources.h"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <sstream>

#include "core/case/schema.h"
#include "core/util/text.h"

namespace opconform {
namespace {

/// The words of "CPU, CUDA".
std::vector<std::string> listed_in(const Yaml* node) {
  std::vector<std::string> words;
  std::istringstream list(node != nullptr ? node->text : "");
  for (std::string word; std::getline(list >> std::ws, word, ',');) words.push_back(word);
  return words;
}

}  // namespace

const Yaml* TorchSources::find(Table& table, const std::string& op) const {
  std::call_once(table.once, [&] {
    try {
      table.document = load_yaml(packages_ + "/" + table.file);
    } catch (const InputError& error) {
      spdlog::debug("{}", error.what());
    }
    for (const Yaml& entry : table.document.items) {
      const Yaml* schema = entry.find(table.key);
      if (schema == nullptr) continue;
      table.by_op["aten::" + schema->text.substr(0, schema->text.find('('))] = &entry;
      for (const std::string& made : listed_in(entry.find("autogen")))
        table.by_op["aten::" + made] = &entry;
    }
  });
  const auto found = table.by_op.find(op);
  return found != table.by_op.end() ? found->second : nullptr;
}

Source TorchSources::kernel(const std::string& op, const std::string& key) const {
  const Yaml* entry = find(kernels_, op);
  if (entry == nullptr) return {};
  const Yaml* dispatch = entry->find("dispatch");
  const auto under = [&](const std::string& wanted) -> Source {
    for (size_t i = 0; dispatch != nullptr && i < dispatch->keys.size(); ++i) {
      if (std::ranges::count(listed_in(&dispatch->keys[i]), wanted) > 0)
        return {dispatch->items[i].text, kernels_.file, dispatch->items[i].where.line};
    }
    return {};
  };
  if (Source own = under(key); !own.empty()) return own;
  if (const Yaml* delegate = entry->find("structured_delegate");
      delegate != nullptr && "aten::" + delegate->text != op)
    return kernel("aten::" + delegate->text, key);
  const Source general = under("CompositeExplicitAutograd");
  return general.empty() ? Source{"", kernels_.file, entry->where.line} : general;
}

bool TorchSources::is_composite(const std::string& op) const {
  const Yaml* entry = find(kernels_, op);
  if (entry == nullptr || entry->find("structured_delegate") != nullptr) return false;
  const Yaml* dispatch = entry->find("dispatch");
  return dispatch == nullptr ||
         (dispatch->keys.size() == 1 && dispatch->keys[0].text == "CompositeImplicitAutograd");
}

Source TorchSources::formula(const std::string& op) const {
  // An in-place op takes the formula of its functional form.
  const OpName name = OpName::parse(op).value_or(OpName{});
  for (const std::string& form :
       {op, name.family() + (name.overload.empty() ? "" : "." + name.overload)}) {
    if (const Yaml* entry = find(formulas_, form)) return {"", formulas_.file, entry->where.line};
  }
  return {};
}

std::string TorchSources::portable(const std::string& file) const {
  if (file.starts_with(packages_ + "/")) return file.substr(packages_.size() + 1);
  // C++ files have the paths of the machine that built PyTorch.
  for (const char* top : {"/build/aten/", "/aten/src/", "/torch/csrc/", "/c10/"}) {
    if (const size_t at = file.rfind(top); at != std::string::npos) return file.substr(at + 1);
  }
  return file;
}

}  // namespace opconform
