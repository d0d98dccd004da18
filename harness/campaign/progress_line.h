#pragma once

#include <cstdint>
#include <ostream>
#include <string>

namespace opconform {

/// Shows how far a run is: as a bar that is redrawn on a terminal, and elsewhere as a plain line
/// now and then.
class ProgressLine {
 public:
  ProgressLine(std::ostream& stream, bool is_terminal)
      : stream_(stream), is_terminal_(is_terminal) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  /// `done` is from 0 to 1.
  void update(double seconds, double done, int64_t cases, int64_t findings);

 private:
  std::ostream& stream_;
  bool is_terminal_;
  double shown_at_ = 0;
};

}  // namespace opconform
