#pragma once

// What is known of PyTorch and of the executors. The driver reads it from opdb/facts and
// runners/executors, whose comments say what each part is, and sends it to each worker.

#include <map>
#include <string>
#include <vector>

#include "core/facts/executors.h"

namespace opconform {

struct ErrorFacts {
  ErrorClass missing_kernel;
  ErrorClass needs_data;
  ErrorClass out_of_memory;
  ErrorClass linear_algebra;
  ErrorClass undeclared_alias;
  std::vector<std::string> incidental_words;
  std::vector<std::string> incidental_from;
};

/// Only the driver has these.
struct CallFacts {
  using Names = std::vector<std::string>;
  std::map<std::string, Names> spelled;
  std::map<std::string, Names> plainer;
  Names operators;
  Names modules;
  Names other_work;
  Names open_files;
  Names map_files;
};

/// Nor these.
struct SamplingFacts {
  std::vector<std::string> huge;
  std::vector<std::string> wide;
  std::vector<std::string> commonest;
  std::vector<std::string> common;
  std::vector<std::string> glue;
  std::vector<std::string> probes;
};

struct Facts {
  std::vector<ExecutorInfo> executors;
  ErrorFacts errors;
  CallFacts calls = {};
  SamplingFacts sampling = {};
};

/// Must be called once, before any other thread starts.
void set_facts(Facts facts);

const Facts& facts();

bool matches(const ErrorClass& errors, std::string_view type, std::string_view message);

}  // namespace opconform
