#include "harness/triage/consolidate.h"

#include <map>
#include <tuple>

#include "core/wire/protocol.h"
#include "harness/triage/causes.h"

namespace opconform {
namespace {

/// An order on cases in which the smaller come first, and only equal ones tie.
auto rank_of(const Case& program) {
  std::string bytes = encode(Starting{program});
  return std::tuple(program.calls.size(), program.bindings.size(), bytes.size(), bytes);
}

template <class Item, class Key, class Absorb>
void fold(std::vector<Item>& items, const Key& key_of, const Absorb& absorb) {
  std::map<std::invoke_result_t<Key, const Item&>, Item> folded;
  for (Item& item : items) {
    const auto [known, is_new] = folded.try_emplace(key_of(item), item);
    if (!is_new) absorb(known->second, item);
  }
  items.clear();
  for (auto& [key, item] : folded) items.push_back(std::move(item));
}

}  // namespace

void consolidate(Report& report) {
  for (auto* rows : {&report.ops, &report.skipped}) {
    fold(
        *rows, [](const OpResult& row) { return std::tuple(row.op, row.executor, row.device); },
        [](OpResult& kept, const OpResult& other) {
          kept.counts += other.counts;
          kept.note = std::max(kept.note, other.note);
        });
  }
  const auto op_and_id = [](const auto& item) {
    return std::tuple(item.witness.program.op(), item.id());
  };
  const auto keep_smaller = [](auto& kept, auto& other) {
    if (rank_of(other.witness.program) < rank_of(kept.witness.program)) std::swap(kept, other);
  };
  fold(report.findings, op_and_id, [&](Finding& kept, Finding& other) {
    keep_smaller(kept, other);
    kept.count += other.count;
  });
  fold(report.incidents, op_and_id, keep_smaller);
  report.causes = group_into_causes(report.findings, report.run.recorded);
}

}  // namespace opconform
