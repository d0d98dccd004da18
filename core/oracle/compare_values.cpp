#include "core/oracle/compare_values.h"

#include <algorithm>
#include <complex>
#include <tuple>

#include "core/source/python_literal.h"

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
  const Geometry& geometry = tensor.geometry;
  const bool is_plain = geometry.is_contiguous() && !geometry.conj && !geometry.neg;
  const size_t size = element_size(tensor.dtype);
  for (int64_t i = 0; i < std::ssize(elements); ++i) {
    elements[i] = is_plain ? load(tensor.dtype, &tensor.storage[(geometry.offset + i) * size])
                           : tensor.get(i);
    if (aspect == Aspect::Magnitudes) elements[i] = number_element(magnitude(elements[i]));
  }
  if (aspect == Aspect::Sorted) sort_elements(elements);
  return elements;
}

bool differs(DType dtype, const Element& reference, const Element& subject,
             const Tolerance& tolerance, Aspect aspect) {
  if (aspect != Aspect::ZeroSign) return !is_close(dtype, reference, subject, tolerance);
  return reference.real == 0 && subject.real == 0 &&
         std::signbit(reference.real) != std::signbit(subject.real);
}

std::optional<int64_t> first_unexplained_sign(const SeenTensor& reference,
                                              const SeenTensor& subject,
                                              const Tolerance& tolerance) {
  const Dims& sizes = reference.geometry.sizes;
  if (sizes.size() < 2 || same_bytes(reference, subject)) return std::nullopt;
  const int64_t columns = sizes.back();
  const int64_t rows = sizes[sizes.size() - 2];
  const auto at = [](const SeenTensor& tensor, int64_t i) {
    return std::complex(tensor.get(i).real, tensor.get(i).imag);
  };
  // Of `lines` vectors that start `apart` from each other, and have `length` elements `step` apart.
  const auto misfit = [&](int64_t first, int64_t lines, int64_t apart, int64_t length,
                          int64_t step) -> std::optional<int64_t> {
    for (int64_t start = first; lines-- > 0; start += apart) {
      int64_t pivot = start;
      for (int64_t k = 1; k < length; ++k) {
        if (std::abs(at(reference, start + (k * step))) > std::abs(at(reference, pivot)))
          pivot = start + (k * step);
      }
      const std::complex factor = at(subject, pivot) / at(reference, pivot);
      // A phase is far less exact than a magnitude, and a wrong sign is no small error.
      const double allowed =
          std::sqrt(tolerance.relative) * std::abs(at(reference, pivot)) + (2 * tolerance.absolute);
      for (int64_t k = 0, i = start; k < length; ++k, i += step) {
        if (std::abs(at(subject, i) - (factor * at(reference, i))) > allowed) return i;
      }
    }
    return std::nullopt;
  };
  for (int64_t first = 0; first < reference.geometry.numel(); first += rows * columns) {
    const auto by_columns = misfit(first, columns, 1, rows, columns);
    if (by_columns && misfit(first, rows, columns, columns, 1)) return by_columns;
  }
  return std::nullopt;
}

std::optional<int64_t> first_difference(const SeenTensor& reference, const SeenTensor& subject,
                                        const Tolerance& tolerance, Aspect aspect) {
  if (reference.geometry.numel() == 0) return std::nullopt;
  if (!subject.in_bounds()) return 0;
  if (same_bytes(reference, subject)) return std::nullopt;
  const std::vector<Element> ours = elements_of(reference, aspect);
  const std::vector<Element> theirs = elements_of(subject, aspect);
  for (int64_t i = 0; i < std::ssize(ours); ++i) {
    if (differs(reference.dtype, ours[i], theirs[i], tolerance, aspect)) return i;
  }
  return std::nullopt;
}

Excerpt excerpt_of(const SeenTensor& reference, const SeenTensor& subject, const Mismatch& mismatch,
                   int64_t index) {
  constexpr int64_t kWindow = 64;
  const std::vector<Element> ours = elements_of(reference, mismatch.aspect);
  const std::vector<Element> theirs = elements_of(subject, mismatch.aspect);

  Excerpt excerpt{reference.geometry.sizes, index / kWindow * kWindow, {}, {}, {}};
  for (int64_t i = excerpt.first; i < std::min(excerpt.first + kWindow, std::ssize(ours)); ++i) {
    if (differs(reference.dtype, ours[i], theirs[i], mismatch.tolerance, mismatch.aspect))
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

SeenTensor storage_view(DType dtype, std::span<const std::byte> bytes) {
  return {
      dtype, {{static_cast<int64_t>(bytes.size() / element_size(dtype))}, {1}}, bytes, true, ""};
}

}  // namespace opconform
