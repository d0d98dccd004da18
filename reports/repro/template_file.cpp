#include "reports/repro/template_file.h"

#include <sstream>
#include <vector>

#include "core/util/files.h"
#include "core/util/home.h"
#include "core/util/text.h"

namespace opconform {

TemplateFile::TemplateFile(const std::string& name) {
  std::istringstream lines(read_file(home() / "reports/repro" / name));
  std::string* piece = nullptr;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("## ")) {
      piece = &pieces_[line.substr(3)];
    } else if (piece != nullptr) {
      *piece += line + "\n";
    }
  }
  for (auto& [title, text] : pieces_) text.erase(text.find_last_not_of('\n') + 1);
}

std::string TemplateFile::fill(const std::string& piece, const Values& values) const {
  std::istringstream lines(pieces_.at(piece));
  std::vector<std::string> filled;
  for (std::string line; std::getline(lines, line);) {
    const std::string indent = line.substr(0, line.find_first_not_of(' '));
    std::string result;
    size_t done = 0;
    for (size_t open = line.find("${"); open != std::string::npos; open = line.find("${", done)) {
      const size_t close = line.find('}', open);
      result += line.substr(done, open - done);
      for (const char c : values.at(line.substr(open + 2, close - open - 2)))
        result += c == '\n' ? "\n" + indent : std::string(1, c);
      done = close + 1;
    }
    result += line.substr(done);
    if (done == 0 || result != indent) filled.push_back(std::move(result));
  }
  return join(filled, "\n");
}

}  // namespace opconform
