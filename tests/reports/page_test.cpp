// The HTML report as a file. tests/browser opens it.

#include <gmock/gmock.h>

#include "reports/html/csp_hash.h"
#include "reports/html/packed_table.h"
#include "reports/html/page_file.h"

namespace opconform::test {
namespace {

// The digests are those of `openssl dgst -sha256 -binary | base64`.
TEST(Page, HashesLikeABrowserOnEachSideOfABlocksEnd) {
  EXPECT_EQ(csp_hash(""), "sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=");
  EXPECT_EQ(csp_hash(std::string(55, '\xe9')),
            "sha256-Q2DAj2W4WHgFvjQbtVeBdfCEd4voUWyn1FS7d3w5KBc=");
  EXPECT_EQ(csp_hash(std::string(56, '\xe9')),
            "sha256-Eiw3It5ism2HuckFKFgkJAeqm/BG92W08Gi5Gqx3gQ0=");
  EXPECT_EQ(csp_hash(std::string(1000, '\xe9')),
            "sha256-gG0ATIFAy5fqpTHDXUHHIJZBt16T0EgT59JWwo75Rso=");
}

TEST(Page, DataCannotEndItsElementOrFillAHole) {
  const std::string element = data_element("id=a", "</script><!--script-->${style_hash}\xff");
  EXPECT_EQ(element,
            R"(<script type="application/json" id=a>"\u003c/script>\u003c!--script-->${style_hash})"
            "\uFFFD\"</script>\n");
  EXPECT_THAT(page_file(element), testing::HasSubstr(element));
}

TEST(Page, ATableHasEachStringOnce) {
  PackedTable table;
  table.add({{"op", "add"}, {"calls", Json::array({"view", "add"})}, {"count", 0}});
  table.add({{"op", "view"}, {"calls", Json::array()}, {"count", 7}});
  EXPECT_EQ(table.json().dump(), R"({"keys":["op","calls","count"],"strings":["add","view"],)"
                                 R"("rows":[[-1,[-2,-1],0],[-2,[],7]]})");
}

}  // namespace
}  // namespace opconform::test
