// What libFuzzer calls. The variable FUZZ_TARGET chooses the target.

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <random>

#include "opdb/facts_reader.h"
#include "reports/json/json.h"
#include "tests/fuzz/targets.h"

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t room);

namespace opconform::fuzz {
namespace {

const Target& chosen_target() {
  const char* name = std::getenv("FUZZ_TARGET");
  const auto* found = std::ranges::find(kTargets, name != nullptr ? name : "", &Target::name);
  if (found != kTargets.end()) return *found;
  std::cerr << "FUZZ_TARGET must name a folder of tests/fuzz/seeds\n";
  std::_Exit(2);
}

void collect(Json& json, std::vector<Json*>& nodes) {
  nodes.push_back(&json);
  if (!json.is_structured()) return;
  for (Json& item : json) collect(item, nodes);
}

/// Changes one node. Most changes to the bytes would not get past the JSON parser.
void mutate(Json& json, std::minstd_rand& random) {
  constexpr std::array<int64_t, 10> kEdges{0,  1,       2,         3,         -1,
                                           -2, 1 << 22, INT32_MAX, INT64_MAX, INT64_MIN};
  std::vector<Json*> nodes;
  collect(json, nodes);
  Json& node = *nodes[random() % nodes.size()];
  if (random() % 4 == 0) {
    node = Json(*nodes[random() % nodes.size()]);
  } else if (node.is_string()) {
    auto& text = node.get_ref<std::string&>();
    const size_t size = text.size();
    text.resize(size + 32);
    text.resize(LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(text.data()), size, text.size()));
  } else if (node.is_boolean()) {
    node = !node.get<bool>();
  } else if (!node.is_structured() || node.empty()) {
    node = kEdges.at(random() % kEdges.size());
  } else {
    const auto item = std::next(node.begin(), static_cast<int64_t>(random() % node.size()));
    if (node.is_array() && random() % 2 == 0) return node.push_back(Json(*item));
    node.erase(item);
  }
}

}  // namespace
}  // namespace opconform::fuzz

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  static const bool has_facts = (opconform::set_facts(opconform::load_facts()), true);
  if (has_facts) opconform::fuzz::chosen_target().run({data, data + size});
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t room, unsigned seed) {
  using opconform::Json;
  namespace fuzz = opconform::fuzz;
  std::minstd_rand random(seed);
  const auto replace_by = [&](const std::string& text) {
    return text.size() > room ? size
                              : static_cast<size_t>(std::ranges::copy(text, data).out - data);
  };
  if (fuzz::chosen_target().name == "protocol" && random() % 256 == 0) {
    static const std::vector<std::string> messages = fuzz::some_messages();
    return replace_by(messages[random() % messages.size()]);
  }
  if (!fuzz::chosen_target().reads_json || random() % 8 == 0)
    return LLVMFuzzerMutate(data, size, room);
  auto json =
      fuzz::accepted([&] { return opconform::parse_json(std::string(data, data + size), ""); });
  if (!json) return LLVMFuzzerMutate(data, size, room);
  fuzz::mutate(*json, random);
  return replace_by(json->dump(-1, ' ', false, Json::error_handler_t::replace));
}
// NOLINTEND(readability-identifier-naming)
