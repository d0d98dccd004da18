#include "reports/html/page_file.h"

#include <set>
#include <sstream>

#include "core/util/error.h"
#include "core/util/files.h"
#include "core/util/home.h"
#include "reports/html/csp_hash.h"

namespace opconform {
namespace {

/// Browsers drop carriage returns before they hash a script, so a checkout's must go too.
std::string read_template(const std::string& name) {
  std::string text = read_file(home() / "reports/html/page" / name);
  std::erase(text, '\r');
  return text;
}

/// The module `name` without its imports, after those modules that are not yet in `added`.
std::string with_imports(const std::string& name, std::set<std::string>& added) {
  if (!added.insert(name).second) return "";
  std::string imported;
  std::string own;
  std::istringstream lines(read_template(name));
  bool in_import = false;
  for (std::string line; std::getline(lines, line);) {
    in_import = in_import || line.starts_with("import ");
    if (!in_import) {
      own.append(line).append("\n");
    } else if (line.ends_with("\";")) {
      const size_t file = line.rfind('/') + 1;
      imported += with_imports(line.substr(file, line.rfind('"') - file), added);
      in_import = false;
    }
  }
  return imported + own;
}

void fill(std::string& page, const std::string& hole, const std::string& text) {
  const size_t at = page.find(hole);
  if (at == std::string::npos)
    throw InputError("reports/html/page/page.html lacks " + hole + "; install opconform again");
  page.replace(at, hole.size(), text);
}

}  // namespace

std::string data_element(const std::string& attribute, const Json& data) {
  std::string element = "<script type=\"application/json\" " + attribute + ">";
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
  std::set<std::string> added;
  const std::string script = with_imports("main.js", added);
  const std::string style =
      read_template("page.css") + read_template("findings.css") + read_template("coverage.css");
  std::string page = read_template("page.html");
  fill(page, "${script_hash}", csp_hash(script));
  fill(page, "${style_hash}", csp_hash(style));
  fill(page, "<!--style-->", "<style>" + style + "</style>");
  fill(page, "<!--script-->", "<script type=\"module\">" + script + "</script>");
  // The data goes in last, so that it is never searched for holes.
  fill(page, "<!--data-->", data_elements);
  return page;
}

}  // namespace opconform
