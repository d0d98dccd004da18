#pragma once

// Comparing the contents of tensors and numbers.

#include <optional>
#include <vector>

#include "core/case.h"
#include "core/observation.h"
#include "core/verdict.h"

namespace opconform {

/// The elements in row-major order, or their magnitudes, or sorted, as `aspect` says.
std::vector<Element> elements_of(const SeenTensor& tensor, Aspect aspect = Aspect::Whole);

/// The index of the first element that is not close. The tensors must have one shape and dtype.
std::optional<int64_t> first_difference(const SeenTensor& reference, const SeenTensor& subject,
                                        const Tolerance& tolerance, Aspect aspect = Aspect::Whole);

/// The elements around the first that differs, as text.
Excerpt excerpt_of(const SeenTensor& reference, const SeenTensor& subject,
                   const Mismatch& mismatch);

bool same_number(const Value& reference, const Value& subject, const Tolerance& tolerance);

/// Whether the first input tensor holds some value twice.
bool has_ties(const Binding& binding);

/// Raw memory as a vector of `dtype`.
SeenTensor storage_view(DType dtype, std::span<const std::byte> bytes);

}  // namespace opconform
