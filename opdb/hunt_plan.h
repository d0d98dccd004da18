#pragma once

#include <map>
#include <string>
#include <vector>

namespace opconform {

/// opdb/facts/hunt.yaml, whose comments say what each part is.
struct HuntPlan {
  struct Share {
    double ops = 0;
    double programs = 0;
    double graphs = 0;
    double leads = 0;
  };
  struct Scout {
    std::string name;
    std::string serves;
    double share = 0;
  };

  std::vector<std::string> executors;  ///< The cheap ones first.
  std::map<std::string, Share> shares;
  Share other;
  std::vector<Scout> scouts;
  std::map<std::string, std::vector<std::string>> leads;
};

HuntPlan load_hunt_plan();

}  // namespace opconform
