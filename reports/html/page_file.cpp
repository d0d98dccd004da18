#include "reports/html/page_file.h"

#include <map>
#include <set>
#include <sstream>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/hash.h"
#include "core/util/home.h"
#include "core/util/text.h"

namespace opconform {
namespace {

std::filesystem::path page_folder() { return home() / "reports/html/page"; }

/// Tells the browser where each module of the page is: in the page itself.
Json import_map() {
  std::map<std::string, std::string> modules;
  for (const auto& item : std::filesystem::directory_iterator(page_folder())) {
    if (item.path().extension() != ".js") continue;
    std::string& url = modules["opconform/" + item.path().filename().string()] =
        "data:text/javascript;charset=utf-8,";
    for (const char c : read_file(item.path()))
      url += contains("%#?\n\t", {&c, 1}) ? "%" + hex(c, 2) : std::string(1, c);
  }
  return {{"imports", modules}};
}

void fill(std::string& page, const std::string& hole, const std::string& text) {
  const size_t at = page.find(hole);
  if (at == std::string::npos)
    throw InputError("reports/html/page/page.html lacks " + hole + "; install opconform again");
  page.replace(at, hole.size(), text);
}

}  // namespace

std::string data_element(const std::string& attribute, const Json& data, const std::string& type) {
  std::string element = "<script type=\"" + type + "\" " + attribute + ">";
  // Only a '<' can end the element or start a comment, and JSON has one only within a string.
  for (const char c : data.dump(-1, ' ', false, Json::error_handler_t::replace)) {
    if (c == '<') {
      element += "\\u003c";
    } else {
      element += c;
    }
  }
  return element + "</script>\n";
}

std::string page_file(const std::string& data_elements) {
  std::string style;
  for (const char* name : {"page.css", "findings.css", "coverage.css", "matrix.css"})
    style += read_file(page_folder() / name);
  // It depends on all of the data, so no text within that can know it.
  const std::string nonce =
      hex(hash_text(data_elements)) + hex(mix(hash_text(data_elements), data_elements.size()));
  std::string page = read_file(page_folder() / "page.html");
  while (contains(page, "${nonce}")) fill(page, "${nonce}", nonce);
  fill(page, "<!--style-->", "<style nonce=\"" + nonce + "\">" + style + "</style>");
  fill(page, "<!--modules-->", data_element("nonce=\"" + nonce + "\"", import_map(), "importmap"));
  // The data goes in last, so that it is never searched for holes.
  fill(page, "<!--data-->", data_elements);
  return page;
}

}  // namespace opconform
