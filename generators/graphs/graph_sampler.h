#pragma once

#include "generators/graphs/graph_step.h"
#include "generators/programs/program_sampler.h"

namespace opconform {

inline constexpr const char* kNoGraph =
    "no graph can use any of the chosen ops; a graph takes ops that return tensors or write their "
    "first argument, and that neither draw random numbers nor address storage";

/// So many graphs in a row have one mode, so that they can share a pack.
inline constexpr int64_t kGraphsInABlock = 16;

/// Dataflow graphs. Each depends only on its number, the seed, the catalog, the capabilities, what
/// eager does, and what its lane has reached before its block.
class GraphSampler {
 public:
  GraphSampler(const GraphCatalog& catalog, const Aims& aims, uint64_t seed,
               Capabilities capabilities, Lane lane);

  /// A graph and then its redraws; or none, if no graph could be made of the ops whose turn it was.
  /// `reached` says of each of the aims' parts whether it has run.
  std::vector<Draft> sample(int64_t index, const Look& look,
                            const std::map<std::string, bool>& reached) const;

  const GraphCatalog& catalog() const { return catalog_; }
  const Aims& aims() const { return aims_; }

 private:
  /// What a graph is made for: a pattern, or ops that feed each other in this order.
  struct Aim {
    Ops chain = {};
    const Pattern* pattern = nullptr;
  };

  Aim aim_of(uint64_t number, Dice& dice, const std::map<std::string, bool>& reached) const;
  Aim aim_at_chosen(uint64_t number, Dice& dice) const;
  Aim aim_at_unreached(Dice& dice, const std::map<std::string, bool>& reached) const;
  Recipe mode_of(int64_t index) const;
  bool is_shaping(const Aim& aim) const;
  const OpModel& further_op(const Aim& aim, Workshop& shop) const;
  std::optional<Case> build(const Aim& aim, Workshop& shop, bool may_reshape) const;
  std::vector<Draft> drafts_of(Case graph, const Recipe& mode, Workshop& shop) const;

  const GraphCatalog& catalog_;
  const Aims& aims_;
  uint64_t seed_;
  Capabilities capabilities_;
  Lane lane_;
  std::vector<const Pattern*> patterns_;  ///< Those that suit the chosen ops, or all.
};

}  // namespace opconform
