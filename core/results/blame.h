#pragma once

// Which side of a finding is wrong, and how it is best shown.

#include "core/facts/facts.h"
#include "core/results/report.h"

namespace opconform {

/// By the votes of eager's other runs, then by the other executors. Where none of them has a say,
/// eager is the definition.
Side wrong_side(const Finding& finding);

/// Whether the fix is in a kernel of eager's, as it is on either side of a comparison of layouts.
bool is_eagers_fault(const Finding& finding);

/// Whether what another executor does with a finding's case can be put down to the same fault.
bool is_the_same_fault(const Finding& finding, const std::string& executor, const Mismatch& other);

/// The case, with its public names and with what its executor added to it.
Witness as_called(const Finding& finding);

/// The finding as a user would meet it: through public names, and in eager alone, under
/// `torch.compile` or under another public transform if one of those shows it. Its id is another.
Finding as_met(const Finding& finding);

/// The check that eager made and the subject skipped, if many ops share it.
const SharedCheck* skipped_check(const Finding& finding);

/// The case with what its executor added to it, so that another executor gets that too.
Case program_as_found(const Witness& witness);

}  // namespace opconform
