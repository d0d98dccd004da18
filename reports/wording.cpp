#include "reports/wording.h"

#include <array>
#include <map>

#include "core/text.h"

namespace opconform {
namespace {

std::string trigger_phrase(const std::string& trigger) {
  static const std::map<std::string, std::string> phrases{
      {"out_dtype", "an out= tensor of another dtype"},
      {"out_shape", "an out= tensor of another shape"},
      {"overlap", "arguments that share a storage"},
      {"empty", "an empty tensor"},
      {"zero_dim", "a 0-dim tensor"},
      {"broadcast", "operands that broadcast"},
      {"expanded", "an expanded tensor"},

      {"noncontiguous", "a non-contiguous tensor"},
      {"offset", "a storage offset"},
      {"conj", "the conj bit"},
      {"neg", "the neg bit"},
      {"large", "a long dimension"},
      {"nan", "a NaN"},
      {"inf", "an infinity"},
      {"negative_zero", "a signed zero"},
      {"extreme", "an extreme value"},
      {"python_scalar", "a Python number for a tensor"},
      {"mixed_dtype", "mixed dtypes"},
      {"inplace_shape", "a result larger than self"}};
  if (const auto found = phrases.find(trigger); found != phrases.end()) return found->second;
  const std::string detail = trigger.substr(trigger.find(':') + 1);
  if (trigger.starts_with("dtype:")) return detail + " tensors";
  if (!trigger.starts_with("invalid:")) return trigger;
  return "an invalid '" + detail.substr(0, detail.find('.')) + "' (" +
         detail.substr(detail.find('.') + 1) + ")";
}

}  // namespace

std::string what_is_wrong(const Finding& finding) {
  // In the order of Kind.
  static constexpr std::array kPhrases{"gives other values than eager",
                                       "leaves an input's memory other than it should",
                                       "gives a wrong tangent",
                                       "shares storages otherwise than eager",
                                       "does not return the tensor that it was given to write",
                                       "crashes",
                                       "hangs",
                                       "raises on a call that eager accepts",
                                       "accepts a call that eager rejects",
                                       "gives another shape than eager",
                                       "gives another dtype than eager",
                                       "gives other strides than eager"};
  std::vector<std::string> conditions;
  for (const std::string& trigger : finding.trigger) conditions.push_back(trigger_phrase(trigger));
  return finding.witness.executor + " " + kPhrases.at(static_cast<size_t>(finding.mismatch.kind)) +
         (conditions.empty() ? "" : ", given " + join(conditions, " and "));
}

}  // namespace opconform
