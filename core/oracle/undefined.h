#pragma once

// Results that PyTorch leaves undefined, and errors that say nothing about the subject.

#include <string>

#include "core/oracle/dispute.h"

namespace opconform {

/// Whether the call reads memory that it is writing, in a way where the order matters. That shows
/// as eager giving another result on separate copies.
bool depends_on_overlap(const Dispute& dispute, const Place& place);

/// Closes the elements that show the sign of a NaN, which nothing promises.
void excuse_signs_of_nan(const Dispute& dispute, DisputedTensor& tensor);

/// Closes the zeros whose sign is open: those for which float64 has another answer, and those that
/// are one of several zeros of both signs, as their maximum is.
void excuse_open_zero_signs(const Dispute& dispute, DisputedTensor& tensor);

/// The reason for `undecided`, if only one side raised and that is no fault of the subject.
std::optional<std::string> excuse_for_error(const Dispute& dispute, const Mismatch& mismatch);

/// A convolution may multiply its padding by the weights or leave it out. Closes the elements where
/// that decides whether an infinity or a NaN among the inputs makes a NaN.
void excuse_padding_times_infinity(const Dispute& dispute, DisputedTensor& tensor);

/// A product with nearly the largest float overflows or not as it is fused with a sum or not.
/// Closes the elements that agree once such inputs are a thousand times smaller.
void excuse_fused_overflow(const Dispute& dispute, DisputedTensor& tensor);

/// An infinity or a NaN has no slope. Where eager's results have one, closes the elements of a
/// gradient that are one on either side, or are the gradient for one.
void excuse_slopes_of_no_number(const Dispute& dispute, DisputedTensor& tensor);

}  // namespace opconform
