#include "reports/json/json.h"

#include <algorithm>
#include <cmath>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/text.h"

namespace opconform {
namespace {

std::string dump(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void write(const Json& json, int levels, const std::string& indent, std::string& text) {
  const bool is_flat = json.is_array() && std::ranges::none_of(json, &Json::is_structured);
  if (levels == 0 || !json.is_structured() || json.empty() || is_flat) {
    text += dump(json);
    return;
  }
  const char* separator = json.is_object() ? "{\n" : "[\n";
  for (const auto& member : json.items()) {
    text.append(separator).append(indent).append(" ");
    if (json.is_object()) text += dump(member.key()) + ": ";
    write(member.value(), levels - 1, indent + " ", text);
    separator = ",\n";
  }
  text += "\n" + indent + (json.is_object() ? "}" : "]");
}

}  // namespace

bool is_too_deep(std::string_view text) {
  struct Depth : nlohmann::detail::json_sax_acceptor<Json> {
    int room = 24;
    // NOLINTBEGIN(bugprone-derived-method-shadowing-base-method): the parser is a template.
    bool start_array(size_t /*size*/) { return --room >= 0; }
    bool start_object(size_t size) { return start_array(size); }
    bool end_array() { return ++room > 0; }
    bool end_object() { return end_array(); }
    // NOLINTEND(bugprone-derived-method-shadowing-base-method)
  } depth;
  Json::sax_parse(text, &depth, Json::input_format_t::json, /*strict=*/true,
                  /*ignore_comments=*/true);
  return depth.room < 0;
}

std::string to_text(const Json& json, int levels) {
  std::string text;
  write(json, levels, "", text);
  return text + "\n";
}

Json parse_json(std::string_view text, const std::string& file) {
  if (is_too_deep(text)) throw InputError(file + ": is nested deeper than opconform's files are");
  try {
    return Json::parse(text, nullptr, true, /*ignore_comments=*/true);
  } catch (const Json::parse_error& error) {
    const std::string_view before = text.substr(0, error.byte > 0 ? error.byte - 1 : 0);
    const std::string detail = error.what();
    throw InputError(
        file + ":" + std::to_string(std::ranges::count(before, '\n') + 1) + ": " +
        (error.byte > text.size()
             ? "the file is cut short"
             : "not valid JSON: " + one_line(detail.substr(detail.find(": ") + 2), 160)));
  } catch (const Json::exception& error) {
    throw InputError(file + ": not valid JSON: " + one_line(error.what(), 160));
  }
}

Json load_versioned(const std::filesystem::path& path, const std::string& what) {
  Json json = parse_json(read_file(path), path.string());
  if (!json.is_object() || !json.contains("format"))
    throw InputError(path.string() + ": is not " + what + ": it has no \"format\"");
  if (json["format"] != 1)
    throw InputError(path.string() + ": " + unknown_format(json["format"].dump()));
  return json;
}

void refuse_json(const Json& json, const std::string& wanted) {
  throw InputError(one_line(dump(json), 60) + " is not " + wanted);
}

const Json& member(const Json& json, const char* key) {
  const auto found = json.find(key);
  if (found == json.end()) refuse_json(json, std::string("an object with \"") + key + "\"");
  return *found;
}

const Json& array_at(const Json& json, const char* key) {
  const Json& list = member(json, key);
  if (!list.is_array()) refuse_json(list, std::string("a list, as \"") + key + "\" must be");
  return list;
}

int64_t integer_from(const Json& json) {
  // Some tools write every number with a point.
  const double number = json.is_number_float() ? json.get<double>() : 0;
  if (!json.is_number() || number != std::trunc(number) || std::abs(number) > 0x1p53)
    refuse_json(json, "an integer");
  return json.get<int64_t>();
}

void refuse_at(const std::string& where, const std::exception& error) {
  const std::string cause = error.what();
  throw InputError(
      where + ": " +
      one_line(cause.starts_with("[json") ? cause.substr(cause.find(']') + 2) : cause));
}

}  // namespace opconform
