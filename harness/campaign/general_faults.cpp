#include "harness/campaign/general_faults.h"

#include <algorithm>

#include "core/facts/facts.h"
#include "generators/single_op/sampler.h"
#include "harness/campaign/packing.h"

namespace opconform {

std::vector<const OpSpec*> probing_ops(const Catalog& catalog) {
  std::vector<const OpSpec*> ops;
  for (const std::string& name : facts().sampling.probes) {
    const auto op = std::ranges::find(catalog.ops(), "aten::" + name, &OpSpec::name);
    if (op != catalog.ops().end()) ops.push_back(&*op);
  }
  return ops;
}

std::vector<Property> general_faults(const std::string& executor, const std::string& device,
                                     const Catalog& catalog, Runner& runner) {
  const std::vector<const OpSpec*> ops = probing_ops(catalog);
  std::vector<Property> suspects{Property::Offset, Property::Conj, Property::Neg};
  // The first op alone clears most of them.
  for (const std::span<const OpSpec* const> some :
       {std::span(ops).first(1), std::span(ops).subspan(1)}) {
    std::vector<Draft> drafts;
    for (const Property suspect : suspects) {
      for (const OpSpec* op : some)
        drafts.push_back(Sampler(*op, 0, capabilities_of(executor, device))
                             .sample({0, {{suspect}}, std::vector<Draw>()})
                             .draft);
    }
    const std::vector<bool> wrong = wrong_in_a_pack(executor, drafts, runner);
    std::vector<Property> left;
    for (size_t i = 0; i < suspects.size(); ++i) {
      const auto own = wrong.begin() + static_cast<int64_t>(i * some.size());
      if (std::count(own, own + std::ssize(some), false) == 0) left.push_back(suspects[i]);
    }
    suspects = std::move(left);
  }
  return suspects;
}

}  // namespace opconform
