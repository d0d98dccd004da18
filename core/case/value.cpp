#include "core/case/value.h"

#include <array>

namespace opconform {
namespace {

constexpr std::array<std::string_view, 5> kConstantNames{
    "strided", "contiguous_format", "preserve_format", "channels_last", "channels_last_3d"};

}  // namespace

std::string_view constant_name(Constant constant) {
  return kConstantNames.at(static_cast<size_t>(constant));
}

std::optional<Constant> parse_constant(std::string_view name) {
  constexpr std::string_view kModule = "torch.";
  if (name.starts_with(kModule)) name.remove_prefix(kModule.size());
  for (size_t i = 0; i < kConstantNames.size(); ++i) {
    if (kConstantNames[i] == name) return static_cast<Constant>(i);
  }
  return std::nullopt;
}

std::optional<double> Value::number() const {
  if (const auto* integer = get_if<int64_t>()) return static_cast<double>(*integer);
  if (const auto* real = get_if<double>()) return *real;
  if (const auto* flag = get_if<bool>()) return *flag ? 1 : 0;
  return std::nullopt;
}

bool Value::operator==(const Value& other) const { return data == other.data; }

}  // namespace opconform
