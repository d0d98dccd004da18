// What opconform takes to be true of PyTorch is true of this one.

#include <gtest/gtest.h>

#include "core/facts/dtype.h"
#include "tests/support/running.h"

namespace opconform::test {
namespace {

TEST(Facts, EachProbeHolds) {
  Json table = Json::array();
  for (int number = 0; number < static_cast<int>(DType::Other); ++number) {
    const auto t = static_cast<DType>(number);
    table.push_back(
        {{"name", dtype_name(t)},
         {"alias", facts_of(t).alias},
         {"size", element_size(t)},
         {"floating", is_floating(t)},
         {"complex", is_complex(t)},
         {"unsigned", is_unsigned(t)},
         {"epsilon", epsilon(t)},
         {"largest", largest(t)},
         {"tolerance", {default_tolerance(t).relative, default_tolerance(t).absolute}}});
  }
  const Finished check =
      run_program({"python", source_dir() / "tests/runners/facts_check.py", table.dump()});
  EXPECT_EQ(check.status, 0) << check.output;
}

}  // namespace
}  // namespace opconform::test
