#pragma once

// Comparing the contents of tensors and numbers.

#include <optional>
#include <vector>

#include "core/case/case.h"
#include "core/case/observation.h"
#include "core/oracle/verdict.h"

namespace opconform {

/// The elements in row-major order, or their magnitudes, or sorted, as `aspect` says.
std::vector<Element> elements_of(const SeenTensor& tensor, Aspect aspect = Aspect::Whole);

/// Whether two elements are not close, or for `Aspect::ZeroSign`, are opposite zeros.
bool differs(DType dtype, const Element& reference, const Element& subject,
             const Tolerance& tolerance, Aspect aspect);

/// For matrices of equal magnitudes: the first element whose sign or phase no single factor for
/// each column, or for each row, accounts for.
std::optional<int64_t> first_unexplained_sign(const SeenTensor& reference,
                                              const SeenTensor& subject,
                                              const Tolerance& tolerance);

/// The index of the first element that `differs`. The tensors must have one shape and dtype.
std::optional<int64_t> first_difference(const SeenTensor& reference, const SeenTensor& subject,
                                        const Tolerance& tolerance, Aspect aspect = Aspect::Whole);

/// The elements around the one at `index`, as text.
Excerpt excerpt_of(const SeenTensor& reference, const SeenTensor& subject, const Mismatch& mismatch,
                   int64_t index);

bool same_number(const Value& reference, const Value& subject, const Tolerance& tolerance);

/// Raw memory as a vector of `dtype`.
SeenTensor storage_view(DType dtype, std::span<const std::byte> bytes);

}  // namespace opconform
