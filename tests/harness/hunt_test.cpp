#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>

#include "harness/campaign/leads.h"
#include "harness/campaign/shares.h"

namespace opconform::test {
namespace {

/// The seconds that two strands get of 1,000, where `worth` says what a second of each finds.
std::array<double, 2> seconds_given(Shares& shares, const std::function<double(size_t)>& worth,
                                    const std::array<double, 2>& turns = {1, 1}) {
  std::array<double, 2> seconds{};
  while (seconds[0] + seconds[1] < 1000) {
    const size_t next = shares.next([](size_t) { return true; }).value_or(2);
    shares.report(next, turns.at(next), worth(next) * turns.at(next));
    seconds.at(next) += turns.at(next);
  }
  return seconds;
}

Shares two_strands(double first, double second) {
  Shares shares;
  shares.add(first);
  shares.add(second);
  return shares;
}

TEST(Shares, AreOfTimeAndNotOfTurns) {
  Shares shares = two_strands(3, 1);
  EXPECT_NEAR(seconds_given(shares, [](size_t) { return 0; }, {0.01, 5})[0], 750, 10);
}

TEST(Shares, FollowWhatIsStillFoundAndStarveNothing) {
  Shares shares = two_strands(1, 1);
  const auto first = seconds_given(shares, [](size_t strand) { return strand == 0 ? 1 : 0; });
  EXPECT_NEAR(first[0], 800, 10);
  const auto later = seconds_given(shares, [](size_t strand) { return strand == 1 ? 1 : 0; });
  EXPECT_GT(later[1], later[0]);
}

TEST(Shares, OneLongTurnIsForgivenButNotAHabitOfThem) {
  Shares shares = two_strands(1, 1);
  shares.report(0, 900, 0);
  EXPECT_NEAR(seconds_given(shares, [](size_t) { return 0; })[0], 500, 10);
  EXPECT_NEAR(seconds_given(shares, [](size_t) { return 0; }, {50, 1})[0], 500, 50);
}

TEST(Shares, AStrandWithNoWorkSavesNothingUp) {
  Shares shares = two_strands(1, 1);
  for (int i = 0; i < 500; ++i)
    shares.report(shares.next([](size_t strand) { return strand == 0; }).value_or(2), 1, 0);
  EXPECT_NEAR(seconds_given(shares, [](size_t) { return 0; })[1], 500, 2);
  EXPECT_EQ(shares.next([](size_t) { return false; }), std::nullopt);
}

/// The seed of a recipe is its number, from `first`.
class Numbered final : public SampleSource {
 public:
  explicit Numbered(uint64_t first) : first_(first) {}
  Recipe recipe(int64_t index) const override { return {first_ + index}; }
  std::vector<Recipe> redraws(const Recipe& /*recipe*/) const override { return {}; }
  Sample sample(const Recipe& recipe) const override { return {{}, recipe}; }
  std::vector<std::string> trigger(const Recipe& /*recipe*/) const override { return {}; }
  rc::Seq<Recipe> shorter(const Recipe& /*recipe*/) const override { return {}; }

 private:
  uint64_t first_;
};

TEST(Leads, RunOnceEachAndTheMostUrgentFirstAmongTheOwnCases) {
  const std::map<int64_t, int> leads{{1, 2}, {5, kSuspectLead}, {7, 9}, {8, 1}};
  UnitResults results;
  std::vector<uint64_t> seeds;
  for (const int count : {2, 6}) {
    const LedSampler source(std::make_unique<Numbered>(0), Numbered(100), leads, results);
    for (int i = 0; i < count; ++i)
      seeds.push_back(source.recipe(results.result.counts.cases++).seed);
    source.mark_followed(results);
    EXPECT_EQ(urgency_of(leads, results), count == 2 ? 2 : 0);
  }
  EXPECT_THAT(seeds, testing::ElementsAre(105, 107, 101, 108, 0, 1, 2, 3));
}

}  // namespace
}  // namespace opconform::test
