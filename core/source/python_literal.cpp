#include "core/source/python_literal.h"

#include <array>
#include <charconv>

#include "core/util/text.h"

namespace opconform {
namespace {

std::string real_text(DType dtype, double value, std::string_view module) {
  if (std::isnan(value)) return std::string(module) + "nan";
  if (std::isinf(value)) return (value < 0 ? "-" : "") + std::string(module) + "inf";
  std::array<char, 32> buffer{};
  std::string text(
      buffer.data(),
      std::to_chars(buffer.begin(), buffer.end(), shortest_equivalent(dtype, value)).ptr);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string number_text(DType dtype, const Element& value, std::string_view module) {
  if (dtype == DType::Bool) return value.integer != 0 ? "True" : "False";
  if (dtype == DType::UInt64) return std::to_string(static_cast<uint64_t>(value.integer));
  if (!is_inexact(dtype)) return std::to_string(value.integer);
  std::string real = real_text(real_dtype(dtype), value.real, module);
  if (!is_complex(dtype)) return real;
  const std::string imag = real_text(real_dtype(dtype), value.imag, module);
  // Python's arithmetic in `a+bj` loses infinities and the signs of zeros.
  if (!std::isfinite(value.real) || !std::isfinite(value.imag) || real == "-0.0" ||
      imag == "-0.0") {
    return "complex(" + real + ", " + imag + ")";
  }
  return real + (value.imag < 0 ? "" : "+") + imag + "j";
}

std::string nested_text(const Storage& storage, const Dims& sizes, size_t depth, int64_t& next) {
  if (depth == sizes.size()) return number_text(storage.dtype, storage.get(next++), "torch.");
  std::vector<std::string> items(sizes[depth]);
  for (std::string& item : items) item = nested_text(storage, sizes, depth + 1, next);
  return "[" + join(items, ", ") + "]";
}

bool is_uniform(const Storage& storage) {
  const size_t size = element_size(storage.dtype);
  return storage.size() > 1 &&
         memcmp(storage.bytes.data(), &storage.bytes[size], storage.bytes.size() - size) == 0 &&
         magnitude(storage.get(0)) < 1e4;
}

}  // namespace

double shortest_equivalent(DType dtype, double value) {
  if (dtype == DType::Float64 || !std::isfinite(value) ||
      (std::fabs(value) < 1e4 && value * 4 == std::floor(value * 4)))
    return value;
  constexpr int kFloatDigits = 9;
  for (int digits = 1; digits <= kFloatDigits; ++digits) {
    std::array<char, 32> text{};
    const char* end =
        std::to_chars(text.begin(), text.end(), value, std::chars_format::general, digits).ptr;
    double shorter = 0;
    std::from_chars(text.data(), end, shorter);
    std::array<std::byte, element_size(DType::Complex128)> rounded{};
    store(dtype, rounded.data(), number_element(shorter));
    if (std::fabs(shorter) <= largest(dtype) && load(dtype, rounded.data()).real == value)
      return shorter;
  }
  return value;
}

std::string python_string(std::string_view text) {
  std::string literal = "\"";
  bool is_ascii = true;
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    is_ascii &= code < 0x80;
    if (c == '"' || c == '\\') literal += '\\';
    literal += code >= 0x20 && code < 0x7f ? std::string(1, c) : "\\x" + hex(code, 2);
  }
  return is_ascii ? literal + "\"" : "b" + literal + "\".decode()";
}

std::string element_text(DType dtype, const Element& value) {
  return number_text(dtype, value, "");
}

std::string python_literal(const Value& value) {
  return std::visit(
      Overloaded{[](bool flag) -> std::string { return flag ? "True" : "False"; },
                 [](int64_t number) { return std::to_string(number); },
                 [](double number) { return real_text(DType::Float64, number, "torch."); },
                 [](std::complex<double> z) {
                   return number_text(DType::Complex128, {z.real(), z.imag(), 0}, "torch.");
                 },
                 [](const std::string& text) { return python_string(text); },
                 [](DType dtype) { return "torch." + std::string(dtype_name(dtype)); },
                 [](Constant constant) { return "torch." + std::string(constant_name(constant)); },
                 [](const List& list) {
                   std::vector<std::string> items;
                   for (const Value& item : list) items.push_back(python_literal(item));
                   return "[" + join(items, ", ") + "]";
                 },
                 [](const auto&) -> std::string { return "None"; }},
      value.data);
}

std::string python_tensor(const Storage& storage, const Dims& sizes, std::string_view device) {
  // Older releases can neither fill nor index these.
  if (is_float8(storage.dtype) && (is_uniform(storage) || storage.period() < storage.size())) {
    Storage wide{DType::Float32, {}, storage.on_cpu};
    wide.grow(storage.size(), {});
    for (int64_t i = 0; i < storage.size(); ++i) wide.set(i, storage.get(i));
    return python_tensor(wide, sizes, device) + ".to(" + python_literal(storage.dtype) + ")";
  }
  std::string text;
  bool dtype_is_implied = storage.dtype == DType::Float32;
  if (storage.size() == 0) {
    text = "torch.empty(" + python_tuple(sizes);
  } else {
    int64_t next = 0;
    if (is_uniform(storage)) {
      text = "torch.full(" + python_tuple(sizes) + ", " + nested_text(storage, {}, 0, next);
    } else if (const int64_t period = storage.period(); period < storage.size()) {
      Storage start = storage;
      start.bytes.resize(period * element_size(storage.dtype));
      return python_tensor(start, {period}, device) + "[torch.arange(" +
             std::to_string(storage.size()) + ").view(" + list_text(sizes) + ") % " +
             std::to_string(period) + "]";
    } else {
      text = "torch.tensor(" + nested_text(storage, sizes, 0, next);
    }
    dtype_is_implied |= storage.dtype == DType::Int64 || storage.dtype == DType::Bool;
  }
  if (!dtype_is_implied) text += ", dtype=" + python_literal(storage.dtype);
  if (!device.empty() && !storage.on_cpu) text.append(", device=").append(device);
  return text + ")";
}

std::string python_tuple(const Dims& numbers) {
  const std::string list = list_text(numbers);
  return "(" + list.substr(1, list.size() - 2) + (numbers.size() == 1 ? ",)" : ")");
}

}  // namespace opconform
