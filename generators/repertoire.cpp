#include "generators/repertoire.h"

#include <algorithm>

namespace opconform {

MoveKind Repertoire::Item::role() const {
  if (move.kind == MoveKind::Database)
    return op->schema.writes() ? MoveKind::Write : MoveKind::Read;
  return move.kind == MoveKind::Metadata ? MoveKind::View : move.kind;
}

Repertoire::Repertoire(const Catalog& catalog, const std::vector<const OpSpec*>& database) {
  for (const auto moves :
       {view_moves(), reshaping_moves(), splitting_moves(), arithmetic_moves()}) {
    for (const Move& move : moves) {
      const auto op = std::ranges::find(catalog.ops(), move.op, &OpSpec::name);
      if (op != catalog.ops().end()) add(move, *op);
    }
  }
  for (const OpSpec* op : database) {
    // Most ops only read, and it is the writes that functionalization has to get right.
    const int weight = op->schema.writes() ? 3 : 1;
    if (find(op->name) < 0 && suits_programs(*op))
      add({op->name, MoveKind::Database, Spelling::Op, database_move, weight}, *op);
  }
}

void Repertoire::add(const Move& move, const OpSpec& op) {
  const auto index = static_cast<int>(items_.size());
  items_.push_back({move, &op});
  by_op_[op.name] = index;
  auto& indices = weighted_.at(static_cast<size_t>(move.kind));
  indices.insert(indices.end(), move.weight, index);
}

int Repertoire::find(std::string_view op) const {
  const auto found = by_op_.find(op);
  return found == by_op_.end() ? -1 : found->second;
}

}  // namespace opconform
