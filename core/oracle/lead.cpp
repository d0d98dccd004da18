#include "core/oracle/lead.h"

#include <algorithm>
#include <set>

namespace opconform {
namespace {

bool parts_from(const Trace& reference, const TracedCall& call) {
  if (call.given == 0) return false;
  bool has_twin = false;
  for (const TracedCall& twin : reference.calls) {
    if (twin.op != call.op || twin.given != call.given) continue;
    if (twin.raised == call.raised && twin.returned == call.returned) return false;
    has_twin = true;
  }
  return has_twin;
}

}  // namespace

Lead lead_of(const Trace& reference, const Trace& subject) {
  Lead lead{.check = reference.raised_in, .raised_in = subject.raised_in};
  std::set<std::string> kernels;
  for (const TracedCall& call : reference.calls) {
    if (call.is_kernel) kernels.insert(call.op);
  }
  if (kernels.size() == 1) lead.kernel = *kernels.begin();
  const auto parting = std::ranges::find_if(
      subject.calls, [&](const TracedCall& call) { return parts_from(reference, call); });
  if (parting != subject.calls.end()) lead.op = parting->op;
  if (!subject.calls.empty())
    lead.served_by = (parting != subject.calls.end() ? *parting : subject.calls.back()).served_by;
  return lead;
}

}  // namespace opconform
