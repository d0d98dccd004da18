#include "harness/campaign/progress_line.h"

#include <algorithm>
#include <cmath>

#include "core/util/text.h"

namespace opconform {

namespace {
constexpr const char* kClearLine = "\r\033[K";

/// "8s", "2m05s", "1h10m"

std::string duration_text(double seconds) {
  const auto whole = std::llround(seconds);
  const auto two = [](long long large, const char* large_unit, long long small,
                      const char* small_unit) {
    return std::to_string(large) + large_unit + (small < 10 ? "0" : "") + std::to_string(small) +
           small_unit;
  };
  if (whole < 60) return std::to_string(whole) + "s";
  return whole < 3600 ? two(whole / 60, "m", whole % 60, "s")
                      : two(whole / 3600, "h", whole / 60 % 60, "m");
}

}  // namespace

ProgressLine::~ProgressLine() {
  if (is_terminal_ && shown_at_ > 0) stream_ << kClearLine << std::flush;
}

void ProgressLine::update(double seconds, double done, int64_t cases, int64_t findings) {
  // A log gets a line every ten seconds at first, and fewer as the night goes on.
  if (seconds - shown_at_ < (is_terminal_ ? 0.1 : std::max(10.0, seconds / 10))) return;
  shown_at_ = seconds;
  done = std::clamp(done, 0.0, 1.0);
  std::string line = std::to_string(static_cast<int>(done * 100)) + "%, " +
                     count_of(cases, "case") + ", " +
                     count_of(std::llround(static_cast<double>(cases) / seconds), "") + "/s, " +
                     count_of(findings, "finding");
  if (done > 0) line += ", " + duration_text(seconds * (1 - done) / done) + " left";
  if (!is_terminal_) {
    stream_ << line << '\n' << std::flush;
    return;
  }
  constexpr size_t kBar = 16;
  constexpr size_t kNarrowest = 79;
  const auto filled = static_cast<size_t>(done * kBar);
  stream_ << kClearLine
          << ("[" + std::string(filled, '#') + std::string(kBar - filled, '-') + "] " + line)
                 .substr(0, kNarrowest)
          << std::flush;
}

}  // namespace opconform
