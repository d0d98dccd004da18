#include "reports/words/terminal.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "core/util/text.h"

namespace opconform {

bool takes_escapes(int descriptor) {
  const auto variable = [](const char* name) -> std::string_view {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
  };
  return isatty(descriptor) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

std::string painted(const std::string& text, Colour colour) {
  if (colour == Colour::None) return text;
  return (colour == Colour::Red     ? "\033[1;31m"
          : colour == Colour::Green ? "\033[1;32m"
                                    : "\033[1;33m") +
         text + "\033[0m";
}

std::string some_of(const std::vector<std::string>& names, size_t most) {
  const std::string shown =
      one_line(join(std::span(names).first(std::min(names.size(), most)), ", "));
  return names.size() <= most
             ? shown
             : shown + " and " + count_of(std::ssize(names) - static_cast<int64_t>(most), "") +
                   " more";
}

std::vector<Cause> causes_to_show(const std::vector<Cause>& causes, const Report& report,
                                  int of_each_kind) {
  constexpr size_t kFew = 20;
  std::map<Kind, int> counts;
  std::vector<Cause> shown;
  for (const Cause& cause : causes) {
    if (++counts[report.findings[cause.findings[0]].mismatch.kind] <= of_each_kind ||
        causes.size() <= kFew)
      shown.push_back(cause);
  }
  return shown;
}

std::string cause_heading(const Cause& cause, const Report& report, Colour colour) {
  std::vector<std::string> ops;
  for (const size_t index : cause.findings) {
    const std::string& op = report.findings[index].op();
    if (std::ranges::count(ops, op) == 0) ops.push_back(op);
  }
  const std::string kind(kind_name(report.findings[cause.findings[0]].mismatch.kind));
  return painted(kind, colour) + ": " + one_line(cause.title) + "\n    " + some_of(ops, 4) + "\n";
}

}  // namespace opconform
