#include "core/case/value.h"
#include "core/util/names.h"

#include <array>

namespace opconform {
namespace {

constexpr auto kConstantNames =
    std::to_array<Named<Constant>>({{Constant::Strided, "strided"},
                                    {Constant::Contiguous, "contiguous_format"},
                                    {Constant::Preserve, "preserve_format"},
                                    {Constant::ChannelsLast, "channels_last"},
                                    {Constant::ChannelsLast3d, "channels_last_3d"}});

}  // namespace

std::string_view constant_name(Constant constant) { return name_in(kConstantNames, constant); }

std::optional<Constant> parse_constant(std::string_view name) {
  constexpr std::string_view kModule = "torch.";
  if (name.starts_with(kModule)) name.remove_prefix(kModule.size());
  return value_in(kConstantNames, name);
}

std::optional<double> Value::number() const {
  if (const auto* integer = get_if<int64_t>()) return static_cast<double>(*integer);
  if (const auto* real = get_if<double>()) return *real;
  if (const auto* flag = get_if<bool>()) return *flag ? 1 : 0;
  return std::nullopt;
}

bool Value::operator==(const Value& other) const { return data == other.data; }

}  // namespace opconform
