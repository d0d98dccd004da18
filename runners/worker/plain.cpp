// The executors that only choose a device: `eager` and `meta`.

#include "runners/worker/dispatch.h"
#include "runners/worker/executor.h"

namespace opconform {
namespace {

class OnDevice final : public Executor {
 public:
  explicit OnDevice(c10::Device device) : device_(device) {}

  Observation run(const Case& program, const Binding& binding) override {
    return run_plainly(program, binding, device_);
  }

 private:
  c10::Device device_;
};

}  // namespace

std::unique_ptr<Executor> make_plain(c10::Device device) {
  return std::make_unique<OnDevice>(device);
}

}  // namespace opconform
