#include "core/facts/facts.h"

#include <algorithm>
#include <utility>

#include "core/util/error.h"
#include "core/util/text.h"

namespace opconform {
namespace {

Facts& known_facts() {
  static Facts known;
  return known;
}

}  // namespace

void set_facts(Facts facts) { known_facts() = std::move(facts); }

const Facts& facts() {
  if (known_facts().executors.empty()) throw HarnessError("the executors have not been loaded");
  return known_facts();
}

bool matches(const ErrorClass& errors, std::string_view type, std::string_view message) {
  return std::ranges::any_of(errors, [&](const ErrorPattern& pattern) {
    return (pattern.type.empty() || pattern.type == type) && contains(message, pattern.says) &&
           (pattern.unless.empty() || !contains(message, pattern.unless));
  });
}

}  // namespace opconform
