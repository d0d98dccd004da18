#pragma once

#include <map>
#include <optional>

#include "core/case/snapshot.h"
#include "opdb/catalog.h"

namespace opconform {

/// A tensor of a graph, as eager has it after the last call.
struct Node {
  Value ref;
  DType dtype = DType::Float32;
  Geometry geometry;
  int memory = 0;  ///< Equal for those that share theirs.
  int seen = 0;    ///< Its index in the snapshot.
  /// PyTorch does not support writes through a view whose elements overlap, nor through its views.
  bool writable = true;
};

/// A graph as it is being made. All that it knows of its results comes from running it.
class GraphState {
 public:
  Case program{{Binding{}}, {}, List{}, {}};

  const std::vector<Node>& nodes() const { return nodes_; }
  const Node* find(const Value& ref) const;
  std::vector<Element> elements(const Node& node) const;

  /// The call that gave a tensor, or null.
  const Call* producer(const Value& ref) const;

  /// Adds a call with these arguments, and the defaults of the others. It is not run yet.
  ResultRef add_call(const OpSpec& op, const std::map<std::string, Value>& arguments);

  /// Leaves a result out of the nodes, since its values are not determined.
  void hide(const Value& ref);

  /// Runs the graph and renews the nodes. Returns false if eager refuses it, or writes where no
  /// call says that it does; the state is then to be thrown away.
  bool run(const Look& look);

 private:
  bool has_undeclared_write(const Snapshot& after) const;

  std::vector<Node> nodes_;
  std::shared_ptr<const Snapshot> snapshot_;
  std::vector<Value> hidden_;
  size_t calls_run_ = 0;
};

}  // namespace opconform
