#include "core/compare_values.h"

#include <algorithm>
#include <tuple>

#include "core/python_literal.h"

namespace opconform {
namespace {

void sort_elements(std::vector<Element>& elements) {
  std::ranges::sort(elements, {}, [](const Element& e) {
    return is_nan(e) ? std::tuple(true, 0.0, 0.0, int64_t{0})
                     : std::tuple(false, e.real, e.imag, e.integer);
  });
}

bool same_bytes(const SeenTensor& a, const SeenTensor& b) {
  const Geometry& ours = a.geometry;
  const Geometry& theirs = b.geometry;
  if (ours.strides != theirs.strides || ours.conj != theirs.conj || ours.neg != theirs.neg)
    return false;
  const size_t size = element_size(a.dtype);
  return memcmp(&a.storage[ours.offset * size], &b.storage[theirs.offset * size],
                (ours.extent() - ours.offset) * size) == 0;
}

std::optional<Element> as_element(const Value& value) {
  if (const auto* number = value.get_if<std::complex<double>>())
    return number_element(number->real(), number->imag());
  if (const auto* number = value.get_if<double>()) return number_element(*number);
  return std::nullopt;
}

}  // namespace

std::vector<Element> elements_of(const SeenTensor& tensor, Aspect aspect) {
  std::vector<Element> elements(tensor.geometry.numel());
  for (int64_t i = 0; i < std::ssize(elements); ++i) {
    elements[i] =
        aspect == Aspect::Magnitudes ? number_element(magnitude(tensor.get(i))) : tensor.get(i);
  }
  if (aspect == Aspect::Sorted) sort_elements(elements);
  return elements;
}

std::optional<int64_t> first_difference(const SeenTensor& reference, const SeenTensor& subject,
                                        const Tolerance& tolerance, Aspect aspect) {
  if (reference.geometry.numel() == 0) return std::nullopt;
  if (!subject.in_bounds()) return 0;
  if (same_bytes(reference, subject)) return std::nullopt;
  const std::vector<Element> ours = elements_of(reference, aspect);
  const std::vector<Element> theirs = elements_of(subject, aspect);
  for (int64_t i = 0; i < std::ssize(ours); ++i) {
    if (!is_close(reference.dtype, ours[i], theirs[i], tolerance)) return i;
  }
  return std::nullopt;
}

Excerpt excerpt_of(const SeenTensor& reference, const SeenTensor& subject,
                   const Mismatch& mismatch) {
  constexpr int64_t kWindow = 64;
  const std::vector<Element> ours = elements_of(reference, mismatch.aspect);
  const std::vector<Element> theirs = elements_of(subject, mismatch.aspect);
  const int64_t index =
      first_difference(reference, subject, mismatch.tolerance, mismatch.aspect).value_or(0);
  Excerpt excerpt{reference.geometry.sizes, index / kWindow * kWindow, {}, {}, {}};
  for (int64_t i = excerpt.first; i < std::min(excerpt.first + kWindow, std::ssize(ours)); ++i) {
    if (!is_close(reference.dtype, ours[i], theirs[i], mismatch.tolerance))
      excerpt.differing.push_back(i - excerpt.first);
    excerpt.reference.push_back(element_text(reference.dtype, ours[i]));
    excerpt.subject.push_back(element_text(reference.dtype, theirs[i]));
  }
  return excerpt;
}

bool same_number(const Value& reference, const Value& subject, const Tolerance& tolerance) {
  const auto ours = as_element(reference);
  const auto theirs = as_element(subject);
  return ours && theirs ? is_close(DType::Complex128, *ours, *theirs, tolerance)
                        : reference == subject;
}

bool has_ties(const Binding& binding) {
  if (binding.tensors.empty()) return false;
  std::vector<Element> elements(binding.tensors[0].geometry.numel());
  for (int64_t i = 0; i < std::ssize(elements); ++i) elements[i] = binding.get(0, i);
  sort_elements(elements);
  const auto equal = [](const Element& a, const Element& b) { return distance(a, b) == 0; };
  return std::ranges::adjacent_find(elements, equal) != elements.end();
}

SeenTensor storage_view(DType dtype, std::span<const std::byte> bytes) {
  return {
      dtype, {{static_cast<int64_t>(bytes.size() / element_size(dtype))}, {1}}, bytes, true, ""};
}

}  // namespace opconform
