#include "reports/json.h"

#include <algorithm>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"

namespace opconform {
namespace {

void write(const Json& json, int levels, const std::string& indent, std::string& text) {
  const bool is_flat = json.is_array() && std::ranges::none_of(json, &Json::is_structured);
  if (levels == 0 || !json.is_structured() || json.empty() || is_flat) {
    text += json.dump(-1, ' ', false, Json::error_handler_t::replace);
    return;
  }
  const char* separator = json.is_object() ? "{\n" : "[\n";
  for (const auto& member : json.items()) {
    text.append(separator).append(indent).append(" ");
    if (json.is_object()) text += Json(member.key()).dump() + ": ";
    write(member.value(), levels - 1, indent + " ", text);
    separator = ",\n";
  }
  text += "\n" + indent + (json.is_object() ? "}" : "]");
}

}  // namespace

std::string to_text(const Json& json, int levels) {
  std::string text;
  write(json, levels, "", text);
  return text + "\n";
}

Json load_versioned(const std::filesystem::path& path, const std::string& what) {
  constexpr int kDeepest = 24;
  const std::string text = read_file(path);
  const auto limit_depth = [&](int depth, Json::parse_event_t /*event*/, const Json& /*parsed*/) {
    if (depth > kDeepest)
      throw InputError(path.string() + ": is nested deeper than " + what + " can be");
    return true;
  };
  Json json;
  try {
    json = Json::parse(text, limit_depth, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const std::string_view before =
        std::string_view(text).substr(0, error.byte > 0 ? error.byte - 1 : 0);
    const std::string detail = error.what();
    throw InputError(
        path.string() + ":" + std::to_string(std::ranges::count(before, '\n') + 1) + ": " +
        (error.byte > text.size()
             ? "the file is cut short"
             : "not valid JSON: " + one_line(detail.substr(detail.find(": ") + 2), 160)));
  } catch (const Json::exception& error) {
    throw InputError(path.string() + ": not valid JSON: " + one_line(error.what(), 160));
  }
  if (!json.is_object() || !json.contains("format"))
    throw InputError(path.string() + ": is not " + what + ": it has no \"format\"");
  if (json["format"] != 1) {
    throw InputError(path.string() + ": this opconform reads format 1, not " +
                     one_line(json["format"].dump(), 20) + "; a newer release may");
  }
  return json;
}

}  // namespace opconform
