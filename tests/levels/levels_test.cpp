#include "support/level_support.h"

namespace beset::test {
namespace {

const char* const header = "type octile\nheight 2\nwidth 4\nmap\n";

TEST(MovingAi, ALevelKeepsItsFilesAxesAndIsSolidOutside) {
  const Level level(std::string(header) + ".GS@\nOTW.\n", 2);
  EXPECT_EQ(level.info.wall_area, 4);
  // As if left by a smaller level.
  Game game("world.bounds = { min = [0, 0], max = [1, 1] }");
  require(Status::of(beset_level_apply, level.level.get(), game.world.handle()));
  const std::array<Vec3, 5> probes{{{1, 1, 0}, {7, 1, 0}, {1, 3, 0}, {7, 3, 0}, {9, 3, 0}}};
  std::array<float, 5> distances{};
  require(game.world.wall_distances(probes, 9, distances.data()));
  EXPECT_THAT(distances, testing::ElementsAre(1, -1, -1, 1, -1));
}

TEST(MovingAi, AFileAsPeopleSaveItReadsLikeACleanOne) {
  const Level level(
      "\xEF\xBB\xBF\r\nTYPE octile \r\nWidth\t4\r\nHeight  2\r\nMap\r\n...@ \r\n@@..\r\n\r\n");
  EXPECT_EQ(std::tuple(level.info.columns, level.info.rows, level.info.wall_area),
            std::tuple(4, 2, 3));
}

TEST(MovingAi, AFaultNamesItsPlaceAndCause) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "a.map:1:1: this file is empty"},
           {"PK", "a.map:1:1: expected the header"},
           {"height two", "a.map:1:8: the height must be a whole number"},
           {"height 2\nwidth 99999999999", "a.map:2:7: the width is over the limit of 4096"},
           {"height 2\nmap\n", "a.map:2:1: the header needs a height and a width"},
           {header + std::string("....\n..x.\n"), "a.map:6:3: unknown tile"},
           {header + std::string("....\n...\n"), "a.map:6:4: this row has 3 tiles"},
           {header + std::string("....\n"), "a.map:6:1: the map ends after 1 rows"},
           {header + std::string("....\n....\n....\n"), "a.map:7:1: there are more rows"},
       }) {
    EXPECT_THAT(Level(text).status.message(), testing::StartsWith(message));
  }
}

struct Journey {
  Vec start, goal;
  float published_length = 0;
};

std::vector<Journey> read_journeys(const std::filesystem::path& path) {
  std::istringstream rows(read_text(path));
  std::string skipped;
  std::getline(rows, skipped);
  std::vector<Journey> journeys;
  for (Journey row; rows >> skipped >> skipped >> skipped >> skipped >> row.start.x >>
                    row.start.y >> row.goal.x >> row.goal.y >> row.published_length;) {
    journeys.push_back(
        {row.start + Vec{0.5F, 0.5F}, row.goal + Vec{0.5F, 0.5F}, row.published_length});
  }
  std::ranges::sort(journeys, {}, &Journey::published_length);
  return journeys;
}

// How far a body is into the map's wall tiles, read straight from its rows.
float depth_in(const std::vector<std::string>& rows, Vec place, float radius) {
  float depth = 0;
  for (const Vec step : block({-1, -1}, 3, 9, 1)) {
    const Vec tile{std::floor(place.x + step.x), std::floor(place.y + step.y)};
    const bool inside = tile.x >= 0 && tile.y >= 0 && static_cast<size_t>(tile.y) < rows.size() &&
                        static_cast<size_t>(tile.x) < rows[0].size();
    if (!inside || rows[static_cast<size_t>(tile.y)][static_cast<size_t>(tile.x)] != '.') {
      depth =
          std::max(depth, radius - length(Box{tile, tile + Vec{1, 1}}.nearest_to(place) - place));
    }
  }
  return depth;
}

// Nathan Sturtevant's grid benchmarks, which are not part of this project.
class PublishedMap : public testing::TestWithParam<const char*> {};

TEST_P(PublishedMap, JourneysTakeLittleMoreThanThePublishedLength) {
  const auto path =
      std::filesystem::path(BESET_LEVELS_DIR) / "movingai" / (GetParam() + std::string(".map"));
  BESET_NEED_LEVELS(path);
  const std::string text = read_text(path);
  std::istringstream lines(text.substr(text.find("map") + 3));
  const std::vector<std::string> rows(std::istream_iterator<std::string>(lines), {});
  const Level level(text);
  const std::vector<Journey> journeys = read_journeys(path.string() + ".scen");
  constexpr size_t picks = 24;
  constexpr float speed = 3;
  ASSERT_GE(journeys.size(), picks);
  double worst_share = 0;
  float deepest = 0;
  for (size_t pick = 0; pick < picks; ++pick) {
    const Journey& journey = journeys[pick * (journeys.size() - 1) / (picks - 1)];
    Game game("world.capacity = 1\nenemy.grunt = { radius = 0.3, speed = 3 }");
    require(Status::of(beset_level_apply, level.level.get(), game.world.handle()));
    game.add_target(journey.goal);
    game.spawn({journey.start});
    const double allowed_ticks = (1.1 * journey.published_length / speed + 1) * second;
    while (game.world.events().size() == 0 &&
           static_cast<double>(game.world.tick()) <= allowed_ticks) {
      game.run(1);
      deepest = std::max(deepest, depth_in(rows, game.positions()[0], 0.3F));
    }
    const double share = static_cast<double>(game.world.tick()) / allowed_ticks;
    EXPECT_LE(share, 1) << journey.start << " to " << journey.goal << " ended at "
                        << game.positions()[0];
    worst_share = std::max(worst_share, share);
  }
  EXPECT_LT(deepest, 0.01);
  fmt::print("worst share of the time allowed {:.3f}, wall depth {:.5f}\n", worst_share, deepest);
}
INSTANTIATE_TEST_SUITE_P(MovingAi, PublishedMap,
                         testing::Values("16room_000", "AR0011SR", "Berlin_0_256", "arena",
                                         "den312d", "lak303d"),
                         [](const auto& map) { return std::string(map.param); });

}  // namespace
}  // namespace beset::test
