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

/// What is never the place of a fault: parts of paths, and globs of ops.
struct PlumbingFacts {
  std::vector<std::string> files;
  std::vector<std::string> ops;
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
  std::vector<std::string> tf32;
  std::vector<std::string> approximate;
  std::vector<std::string> selecting;
};

/// A check of eager's that many ops share, so that skipping it is one fault.
struct SharedCheck {
  std::string of;  ///< What it refuses, in words.
  ErrorClass errors;
  std::string trigger;  ///< If not empty, any error with this trigger is its own.
};

/// Nor these.
struct UsageFacts {
  int models = 0;
  std::map<std::string, int> called_by;  ///< By op family.
  /// From a public function to globs of the ops that it calls for a user.
  std::map<std::string, std::vector<std::string>> behind = {};
};

struct Facts {
  std::vector<ExecutorInfo> executors;
  ErrorFacts errors;
  PlumbingFacts plumbing = {};
  CallFacts calls = {};
  SamplingFacts sampling = {};
  std::vector<SharedCheck> shared_checks = {};
  UsageFacts usage = {};
  std::vector<std::vector<std::string>> twins =
      {};  ///< Globs of op families that share their code.
};

/// Must be called once, before any other thread starts.
void set_facts(Facts facts);

const Facts& facts();

bool matches(const ErrorClass& errors, std::string_view type, std::string_view message);

}  // namespace opconform
