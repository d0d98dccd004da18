// The HTML report as a file. tests/browser opens it.

#include <gmock/gmock.h>

#include "reports/html/packed_table.h"
#include "reports/html/page_file.h"

namespace opconform::test {
namespace {

TEST(Page, DataCannotEndItsElementOrFillAHole) {
  const std::string element = data_element("id=a", "</script><!--modules-->${nonce}\xff");
  EXPECT_EQ(element,
            R"(<script type="application/json" id=a>"\u003c/script>\u003c!--modules-->${nonce})"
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
