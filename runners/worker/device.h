#pragma once

#include <c10/core/Device.h>

#include <string>

#include "core/case/observation.h"
#include "core/facts/executors.h"
#include "core/oracle/device_support.h"

namespace opconform {

struct Case;

/// The device under test, with its support library if it has one.
class Accelerator {
 public:
  /// `library` is the path of the support library, or "".
  Accelerator(const std::string& name, const std::string& library);

  c10::Device device() const { return device_; }
  bool is_cpu() const { return device_.is_cpu(); }
  bool can_compare() const { return compare_ != nullptr; }

  /// Waits for the device, so that an asynchronous fault is charged to the case that caused it.
  bool is_healthy() const;

  /// Whether a kernel could not be launched since the last call. Each copy of a runtime keeps that
  /// to itself, so it is PyTorch's own that is asked.
  bool take_launch_error() const { return last_error_ != nullptr && last_error_() != 0; }

  /// Leaves a pattern in memory that the device's allocator will soon hand out again.
  void poison(int index) const;

  /// Whether a kernel on the device finds all values and storages close. Both sides must have the
  /// same shapes and be still on the device. False only means that the host has to look.
  bool values_agree(const Case& program, const Returned& reference, const Returned& subject,
                    const Checks& checks) const;

 private:
  c10::Device device_;
  decltype(&opconform_device_synchronize) synchronize_ = nullptr;
  decltype(&opconform_device_compare) compare_ = nullptr;
  int (*last_error_)() = nullptr;
};

}  // namespace opconform
