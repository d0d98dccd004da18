#include "generators/graphs/graph_sampler.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <set>

#include "core/facts/facts.h"
#include "core/util/hash.h"
#include "generators/graphs/graph_variants.h"
#include "generators/graphs/pattern_graph.h"
#include "generators/single_op/assemble.h"

namespace opconform {
namespace {

constexpr size_t kMostCalls = 12;

/// Each of `count` numbers in turn, in an order that the seed gives.
uint64_t in_turn(uint64_t turn, uint64_t count, uint64_t seed) {
  uint64_t step = (count * 5 / 8) + (seed % 64);
  while (std::gcd(step, count) != 1) ++step;
  return (((turn % count) * step) + (seed % count)) % count;
}

Ops pair_in_turn(const Ops& first, const Ops& second, uint64_t turn, uint64_t seed) {
  const uint64_t pair = in_turn(turn, first.size() * second.size(), seed);
  return {first[pair / second.size()], second[pair % second.size()]};
}

Dims draw_sizes(Dice& dice, bool is_huge, bool wants_dimensions) {
  // Whole vectors of 8, 16 and 32 elements, and those with a tail.
  static constexpr auto kLong = std::to_array<int64_t>({8, 9, 16, 16, 17, 19, 23, 32, 33, 40, 67});
  Dims sizes(dice.any(std::array{1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4}));
  if (wants_dimensions && sizes.size() < 3 && dice.chance(60)) sizes.resize(3);
  if (is_huge) sizes.resize(1 + dice.below(2));
  const int64_t common = dice.chance(25) ? 2 + dice.below(3) : 0;
  for (int64_t& size : sizes) size = common > 0 ? common : dice.chance(14) ? 1 : 2 + dice.below(4);
  // A loop over one element is no loop, so its code is other code.
  if (!is_huge && dice.chance(9)) {
    sizes.resize(dice.chance(60) ? 1 : 2, 3);
    sizes[dice.below(sizes.size())] = 1;
  } else if (is_huge) {
    sizes[dice.below(sizes.size())] = (int64_t{1} << (11 + dice.below(6))) + dice.below(20);
  } else if (common == 0 && dice.chance(55)) {
    sizes[dice.chance(50) ? sizes.size() - 1 : dice.below(sizes.size())] = dice.any(kLong);
    if (dice.chance(25)) sizes[dice.below(sizes.size())] = dice.any(kLong);
  }
  return sizes;
}

DType draw_graph_dtype(Dice& dice, bool wants_floats) {
  using enum DType;
  if (dice.chance(56)) return Float32;
  return wants_floats ? dice.any(std::array{Float32, Float64, Float16, BFloat16})
                      : dice.any(std::array{Int64, Int64, Int64, Int64, Int32, Int32, Float64,
                                            Float64, Float16, Float16, BFloat16, BFloat16, UInt8,
                                            UInt8, Int8, Int8, Int16, Bool, Complex64});
}

/// All that no call uses, what was written, and now and then an intermediate.
void choose_results(GraphState& state, Dice& dice) {
  Case& graph = state.program;
  graph.returns = None{};
  std::vector<Value> used;
  for_each_value(graph, [&](const Value& value) { used.push_back(value); });
  std::set<int> written;
  for (const Call& call : graph.calls) {
    if (const Node* target = call.writes() ? state.find(call.arguments[0].value) : nullptr)
      written.insert(target->memory);
  }
  const int percent = dice.chance(30) ? 50 : 0;
  List results;
  for (const Node& node : state.nodes()) {
    const Call* producer = state.producer(node.ref);
    const bool holds_a_write = written.erase(node.memory) > 0;
    const bool is_last = producer != nullptr && std::ranges::count(used, node.ref) == 0;
    if (producer != nullptr &&
        (holds_a_write || (is_last && !producer->writes()) || dice.chance(percent)) &&
        node.ref.get_if<ResultRef>()->item < 4)
      results.push_back(node.ref);
  }
  if (!results.empty()) graph.returns = results.size() == 1 ? results[0] : Value(results);
}

/// The last result, or for variety another tensor: one that is written after it was read, say.
Value operand_for(const OpModel& op, const GraphState& state, const Value& last, Dice& dice,
                  int percent) {
  if (state.nodes().empty() || !dice.chance(op.spec.schema.writes() ? 50 : percent)) return last;
  return dice.any(state.nodes()).ref;
}

}  // namespace

GraphSampler::GraphSampler(const GraphCatalog& catalog, const Aims& aims, uint64_t seed,
                           Capabilities capabilities, Lane lane)
    : catalog_(catalog),
      aims_(aims),
      seed_(mix(seed, hash_text("graph"))),
      capabilities_(std::move(capabilities)),
      lane_(lane) {
  std::set<const OpModel*> chosen;
  for (const Ops& overloads : catalog.chosen) chosen.insert(overloads.begin(), overloads.end());
  for (const Pattern& pattern : aims.patterns) {
    const auto count = [&](const auto& test) {
      return std::ranges::count_if(
          pattern.steps, [&](const Pattern::Step& step) { return test(catalog.find(step.op)); });
    };
    const auto steps = count([](const OpModel* op) { return op != nullptr; });
    if (steps > 0 &&
        (chosen.empty() ||
         4 * count([&](const OpModel* op) { return chosen.contains(op); }) >= 3 * steps))
      patterns_.push_back(&pattern);
  }
}

GraphSampler::Aim GraphSampler::aim_at_chosen(uint64_t number, Dice& dice) const {
  constexpr size_t kLongestChain = 6;
  const std::vector<Ops>& names = catalog_.chosen;
  if (!patterns_.empty() &&
      dice.chance(static_cast<int>(std::min<size_t>(4 * patterns_.size(), 35))))
    return {.pattern = dice.any(patterns_)};
  const uint64_t pair = in_turn(number, names.size() * names.size(), seed_);
  std::vector<size_t> order{pair / names.size(), pair % names.size()};
  // Then the others, so that most graphs have each of a few ops.
  for (size_t tries = dice.chance(70) && names.size() <= kLongestChain ? 3 * names.size() : 0;
       tries > 0; --tries) {
    const size_t next = dice.below(names.size());
    if (std::ranges::count(order, next) == 0) order.push_back(next);
  }
  Aim aim;
  for (const size_t name : order) aim.chain.push_back(dice.any(names[name]));
  return aim;
}

GraphSampler::Aim GraphSampler::aim_at_unreached(Dice& dice,
                                                 const std::map<std::string, bool>& reached) const {
  std::vector<Aim> open;
  for (const auto& [part, has_run] : reached) {
    const OpModel* op = has_run ? nullptr : catalog_.find(part.substr(part.find(':') + 1));
    if (op != nullptr && !is_private(op->spec)) open.push_back({{op}});
  }
  const auto is_open = [&](const std::string& part) {
    return reached.contains(part) && !reached.at(part);
  };
  for (const Pattern* pattern : patterns_) {
    if (std::ranges::any_of(pattern->parts, is_open)) open.push_back({.pattern = pattern});
  }
  Aim aim = open.empty() ? Aim{{dice.any(catalog_.common)}} : dice.any(open);
  if (aim.pattern == nullptr)
    aim.chain.insert(aim.chain.begin() + dice.below(2), dice.any(catalog_.commonest));
  return aim;
}

GraphSampler::Aim GraphSampler::aim_of(uint64_t number, Dice& dice,
                                       const std::map<std::string, bool>& reached) const {
  if (!catalog_.chosen.empty()) return aim_at_chosen(number, dice);
  // Of each 17 graphs, which lanes of any usual stride share evenly.
  const uint64_t round = number / 17;
  const uint64_t place = number % 17;
  if (place < 4)
    return {pair_in_turn(catalog_.common, catalog_.common, (4 * round) + place, seed_)};
  if (place == 4) return {pair_in_turn(catalog_.all, catalog_.commonest, round, seed_)};
  if (place == 5) return {pair_in_turn(catalog_.commonest, catalog_.all, round, seed_)};
  const uint64_t steered = aims_.parts.empty() ? 0 : 3;
  if (place == 6 && steered > 0 && !patterns_.empty())
    return {.pattern = patterns_[in_turn(round, patterns_.size(), seed_)]};
  if (place < 6 + steered) return aim_at_unreached(dice, reached);
  // A compiler folds such arithmetic into its index expressions, which have rules of their own.
  if (place == 12) {
    Ops chain = pair_in_turn(catalog_.arithmetic, catalog_.arithmetic, round, seed_);
    chain.insert(chain.begin(), dice.any(catalog_.factories));
    return {std::move(chain)};
  }
  // A rewrite of two such ops is wrong for only some of their dimensions.
  const Ops& shaping = catalog_.commonest_with_integers;
  if (place >= 13) return {pair_in_turn(shaping, shaping, (4 * round) + place - 13, seed_)};
  return {pair_in_turn(catalog_.commonest, catalog_.commonest,
                       ((6 - steered) * round) + place - 6 - steered, seed_)};
}

Recipe GraphSampler::mode_of(int64_t index) const {
  Dice dice(mix(mix(seed_, lane_.first), index / kGraphsInABlock));
  Recipe mode;
  const int roll = index < kGraphsInABlock && lane_.first == 0 ? 99 : dice.below(100);
  if (capabilities_.gradients == Gradients::All ||
      (capabilities_.gradients == Gradients::Some && roll < 14))
    mode.add({Property::Backward});
  if (!capabilities_.redraws) return mode;
  if (roll >= 13 && roll < 17 && capabilities_.autocast) mode.add({Property::Autocast});
  if (roll >= 17 && roll < 19 && capabilities_.gradients == Gradients::Some)
    mode.add({Property::NoGrad});
  if (roll >= 19 && roll < 21) mode.add({Property::InferenceMode});
  if (roll >= 21 && roll < 24) mode.add({Property::Huge});
  if (roll >= 23 && roll < 27) mode.add({Property::Threads});
  return mode;
}

bool GraphSampler::is_shaping(const Aim& aim) const {
  return catalog_.chosen.empty() && !aim.chain.empty() &&
         std::ranges::all_of(aim.chain, [&](const OpModel* op) {
           return std::ranges::count(catalog_.commonest_with_integers, op) > 0;
         });
}

const OpModel& GraphSampler::further_op(const Aim& aim, Workshop& shop) const {
  Dice& dice = shop.dice;
  if (is_shaping(aim) && dice.chance(70)) return *dice.any(catalog_.commonest_with_integers);
  if (catalog_.chosen.empty())
    return *dice.any(shop.is_huge || dice.chance(65) ? catalog_.commonest : catalog_.common);
  const OpModel* op = dice.any(dice.any(catalog_.chosen));
  return *(op->tensor_inputs > 0 && dice.chance(70) ? op : dice.any(catalog_.glue));
}

std::optional<Case> GraphSampler::build(const Aim& aim, Workshop& shop, bool may_reshape) const {
  Dice& dice = shop.dice;
  GraphState state;
  Value last;
  const auto step = [&](const OpModel& op, int elsewhere, bool reshapes) {
    if (state.program.calls.size() + 2 > kMostCalls) return false;
    auto result = add_step(
        state, op,
        {.operand = operand_for(op, state, last, dice, elsewhere), .may_reshape = reshapes}, shop);
    if (result) last = std::move(*result);
    return result.has_value();
  };
  if (aim.pattern != nullptr) {
    const auto result = add_pattern(state, *aim.pattern, shop);
    if (!result) return std::nullopt;
    last = *result;
  } else if (aim.chain[0]->tensor_inputs > 0 && dice.chance(20)) {
    step(further_op(aim, shop), 0, true);
  }
  for (size_t i = 0; i < aim.chain.size(); ++i) {
    if (i > 0 && !catalog_.chosen.empty() && dice.chance(8))
      step(*dice.any(catalog_.glue), 0, false);
    if (!step(*aim.chain[i], i < 2 ? 0 : 15, may_reshape || i >= 2) && i < 2) return std::nullopt;
  }
  // Most bugs need two or three calls, and each further one is paid for and may hide them.
  const int roll = aim.chain.size() == 1 ? 40 + dice.below(60) : dice.below(100);
  for (int more = roll < 40   ? 0
                  : roll < 84 ? 1 + dice.below(2)
                  : roll < 96 ? 3 + dice.below(3)
                              : 10;
       more > 0; --more)
    step(further_op(aim, shop), 25, true);
  choose_results(state, dice);
  Case graph = without_dead_calls(std::move(state.program));
  prune(graph);
  graph.rules.dataflow = graph.calls.size() > 1;
  return graph.calls.size() > 1 || (aim.pattern != nullptr && !graph.calls.empty())
             ? std::optional(std::move(graph))
             : std::nullopt;
}

std::vector<Draft> GraphSampler::drafts_of(Case graph, const Recipe& mode, Workshop& shop) const {
  Dice& dice = shop.dice;
  const bool is_free = std::ranges::all_of(
      graph.calls, [&](const Call& call) { return catalog_.takes_any_values(call); });
  // Growing keeps bounds, but would make ties.
  const bool can_grow = !shop.is_huge && std::ranges::all_of(graph.calls, [&](const Call& call) {
    return catalog_.find(call.op)->spec.results.empty();
  });
  if (capabilities_.symbols && can_grow && dice.chance(capabilities_.always_symbolic ? 60 : 3))
    graph = with_growing_size(graph, dice, shop.look).value_or(graph);
  set_mode(mode, graph.rules);
  graph.rules.variant = capabilities_.variants > 0 ? dice.below(capabilities_.variants) : 0;
  for (int t = 0; (mode.has(Property::Backward) || mode.has(Property::NoGrad)) &&
                  t < std::ssize(graph.bindings[0].tensors);
       ++t) {
    const DType dtype = graph.bindings[0].dtype(t);
    if (is_inexact(dtype) && !is_float8(dtype)) graph.backward.leaves.push_back({t});
  }
  for (const Call& call : graph.calls) {
    const auto& entry = catalog_.find(call.op)->spec.entry;
    if (!graph.backward.empty() && entry && entry->gradient &&
        entry->gradient->formula != Formula::Exact)
      graph.rules.formula = Formula::Surrogate;
  }
  std::vector<Draft> drafts{draft_of_graph(graph)};
  for (const bool special : {false, true}) {
    if (!capabilities_.redraws || !is_free || shop.is_huge || graph.bindings.size() > 1) break;
    Case other = redrawn(graph, special, dice);
    if (other != graph && shop.look(other)) drafts.push_back(draft_of_graph(std::move(other)));
  }
  return drafts;
}

std::vector<Draft> GraphSampler::sample(int64_t index, const Look& look,
                                        const std::map<std::string, bool>& reached) const {
  constexpr int kTries = 10;
  const auto number = static_cast<uint64_t>(lane_.first + (index * lane_.stride));
  Dice dice(mix(seed_, number));
  Recipe mode = mode_of(index);
  Aim aim = aim_of(number, dice, reached);
  if (mode.has(Property::Backward) && capabilities_.redraws && catalog_.chosen.empty() &&
      dice.chance(20))
    aim = {{dice.any(catalog_.approximate), dice.any(catalog_.selecting)}};
  // Nothing can feed a factory, and one of them is enough.
  const auto is_factory = [](const OpModel* op) { return op->tensor_inputs == 0; };
  const auto fed = std::ranges::stable_partition(aim.chain, is_factory).begin();
  if (fed != aim.chain.begin()) aim.chain.erase(aim.chain.begin() + 1, fed);
  const auto grows_slowly = [&](const OpModel* op) {
    return std::ranges::count(facts().sampling.huge, op->spec.topic()) +
               std::ranges::count(catalog_.commonest, op) >
           0;
  };
  if (aim.pattern != nullptr || !std::ranges::all_of(aim.chain, grows_slowly))
    std::erase(mode.traits, Trait{Property::Huge});
  const bool wants_floats =
      mode.has(Property::Backward) || mode.has(Property::Autocast) || aim.pattern != nullptr;
  for (int tries = 0; tries < kTries; ++tries) {
    const bool is_huge = mode.has(Property::Huge);
    Workshop shop{catalog_,
                  look,
                  dice,
                  draw_sizes(dice, is_huge, is_shaping(aim)),
                  draw_graph_dtype(dice, wants_floats),
                  is_huge};
    if (auto graph = build(aim, shop, tries >= kTries / 2))
      return drafts_of(std::move(*graph), mode, shop);
  }
  return {};
}

}  // namespace opconform
