// Drops, jumps and climbs.
#include "support/surface_game.h"

namespace beset::test {
namespace {

// A terrace at a height of 3, whose edge runs along x = 0, with no other way to the yard below.
Slabs terrace() { return Slabs().add({-12, -6, 3}, {0, 6, 3}).add({0, -6, 0}, {20, 6, 0}); }

const std::string ledge =
    "[[link]]\nsort = 'drop'\nfrom = [[0, -6, 3], [0, 6, 3]]\nto = [[0.6, -6, 0], [0.6, 6, 0]]\n";
const std::string ladder =
    "[[link]]\nsort = 'climb'\nfrom = [0.2, 0, 0]\nto = [-0.2, 0, 3]\ntwo_way = true\n";

std::vector<Vec> crowd_at(Vec corner, int columns, int count) {
  std::vector<Vec> places = block(corner, columns, count, 0.8F);
  for (Vec& place : places) {
    place.z = corner.z;
  }
  return places;
}

TEST(Links, AKindTakesOnlyTheSortsThatItNamesAndOnlyTheWayThatTheyGo) {
  SurfaceGame game(
      terrace(), person_text("links = 'drop'\n[enemy.cart]\nlinks = ['jump', 'climb']\n" + ledge));
  const Target player = game.add_target({8, 0, 0});
  game.spawn({{-5, 3, 3}});
  game.spawn({{-5, -3, 3}}, 1);
  game.run(5 * second);
  EXPECT_EQ(game.positions()[0].z, 0);
  EXPECT_EQ(game.positions()[1].z, 3);
  EXPECT_NE(game.flags()[1] & BESET_FLAG_NO_ROUTE, 0U);
  require(game.world.teleport_target(player, {-8, 0, 3}));
  game.run(5 * second);
  EXPECT_EQ(game.positions()[0].z, 0);
  EXPECT_NE(game.flags()[0] & BESET_FLAG_NO_ROUTE, 0U);
}

TEST(Links, EventsAndProgressFollowABodyAcross) {
  const Slabs gap = Slabs().add({-6, -2, 0}, {0, 2, 0}).add({3, -2, 1}, {9, 2, 1});
  SurfaceGame game(gap, person_text("links = 'jump'"));
  LinkDef def;
  def.to = {3, 0, 1};
  Link link{};
  require(game.world.add_link(def, &link));
  game.add_target({8, 0, 1});
  game.spawn({{-5, 1, 0}});
  ASSERT_LT(
      game.run_until(5 * second, [&] { return !game.events_of(BESET_EVENT_LINK_START).empty(); }),
      2 * second);
  EXPECT_EQ(game.events_of(BESET_EVENT_LINK_START)[0].link.generation, link.generation);
  require(game.world.remove_link(link));
  float progress = -1;
  float highest = 0;
  Vec last = game.positions()[0];
  while (game.events_of(BESET_EVENT_LINK_END).empty()) {
    ASSERT_EQ(game.count_with(BESET_FLAG_ON_LINK), 1);
    ASSERT_EQ(game.column<Link>(&beset_read_def::links)[0].generation, link.generation);
    const float now = game.column<float>(&beset_read_def::link_progress)[0];
    ASSERT_GT(now, std::exchange(progress, now));
    game.run(1);
    EXPECT_LT(length(game.positions()[0] - last), 0.15F);
    last = game.positions()[0];
    highest = std::max(highest, last.z);
  }
  EXPECT_GT(progress, 0.95F);
  EXPECT_GT(highest, 1.1F);
  EXPECT_EQ(game.count_with(BESET_FLAG_ON_LINK), 0);
  EXPECT_LT(gap.distance_to(last), 1e-4F);
}

TEST(Links, AHordePoursOverAllOfALedge) {
  SurfaceGame game(terrace(), person_text("links = 'drop'\n" + ledge));
  game.add_target({16, 0, 0});
  game.spawn(crowd_at({-11, -5.2F, 3}, 10, 140));
  std::vector<float> places;
  const int ticks = game.run_until(20 * second, [&] {
    for (const Event& event : game.events_of(BESET_EVENT_LINK_START)) {
      places.push_back(game.positions()[event.enemy.slot].y);
    }
    return places.size() == 140;
  });
  EXPECT_LT(ticks, 4.5 * second) << "the last has 11 to run, which takes 2.8 s";
  std::ranges::sort(places);
  EXPECT_GT(places[places.size() * 9 / 10] - places[places.size() / 10], 5);
  game.run(8 * second);
  EXPECT_LT(game.overlaps().back(), 0.1F);
}

TEST(Links, AHordeQueuesAtALadder) {
  SurfaceGame game(terrace(), person_text("links = 'climb'\nheight = 1.5\n" + ladder));
  game.add_target({-9, 0, 3});
  game.spawn(crowd_at({5, -2, 0}, 5, 25));
  float least_gap = 9;
  const int ticks = game.run_until(60 * second, [&] {
    std::vector<float> heights;
    for (const Vec place : game.positions()) {
      if (place.z > 0 && place.z < 3) {
        heights.push_back(place.z);
      }
    }
    std::ranges::sort(heights);
    for (size_t index = 1; index < heights.size(); ++index) {
      least_gap = std::min(least_gap, heights[index] - heights[index - 1]);
    }
    return game.farthest_from({-9, 0, 3}) < 4;
  });
  EXPECT_GT(least_gap, 1.3F);
  EXPECT_LT(least_gap, 2.2F);
  // Each steps in when the one before has climbed a floor gap, which takes 0.9 s.
  EXPECT_LT(static_cast<float>(ticks) / second, 25 * (0.9F + 0.3F) + 4);
}

TEST(Links, NoMoreClimbOntoACrateThanFitThere) {
  Slabs yard;
  yard.add({-2, -1, 2}, {0, 1, 2}).add({0, -6, 0}, {12, 6, 0});
  SurfaceGame game(yard, person_text("links = 'climb'\n[[link]]\nsort = 'climb'\n"
                                     "from = [[0.3, -1, 0], [0.3, 1, 0]]\n"
                                     "to = [[-0.3, -1, 2], [-0.3, 1, 2]]"));
  game.add_target({-1.5F, 0, 2});
  game.spawn(crowd_at({4, -2, 0}, 5, 25));
  game.run(20 * second);
  EXPECT_THAT(std::ranges::count_if(game.positions(), [](Vec place) { return place.z > 0; }),
              testing::AllOf(testing::Ge(3), testing::Le(10)));
}

TEST(Links, TwoCrowdsPassEachOtherOnOneLadder) {
  SurfaceGame game(
      terrace(),
      person_text("links = 'climb'\n[enemy.other]\nradius = 0.3\nlinks = 'climb'\nhunts = 'cow'\n" +
                  ladder));
  game.add_target({-9, 0, 3});
  game.add_target({12, 0, 0}, "cow");
  game.spawn(crowd_at({4, -1, 0}, 3, 9));
  game.spawn(crowd_at({-6, -1, 3}, 3, 9), 1);
  EXPECT_LT(game.run_until(60 * second,
                           [&] {
                             const std::vector<Vec> all = game.positions();
                             return std::all_of(all.begin(), all.begin() + 9,
                                                [](Vec place) { return place.x < -6; }) &&
                                    std::all_of(all.begin() + 9, all.end(),
                                                [](Vec place) { return place.x > 9; });
                           }),
            35 * second);
}

TEST(Links, AKnockCarriesOnlyAKindThatFallsOffALedge) {
  SurfaceGame game(
      terrace(),
      person_text("steer = 'hold'\nfalls = true\n[enemy.cart]\nradius = 0.3\nsteer = 'hold'\n" +
                  ledge));
  const std::vector<Enemy> fallers = game.spawn({{-1, 3, 3}, {-1, 0, 3}});
  const std::vector<Enemy> cart = game.spawn({{-1, -3, 3}}, 1);
  game.run(2);
  const std::array<Vec3, 3> knocks{{{15, 0, 0}, {6, 0, 0}, {15, 0, 0}}};
  require(game.world.knock(std::array{fallers[0], fallers[1], cart[0]}, knocks.data()));
  game.run(2 * second);
  EXPECT_EQ(game.positions()[0].z, 0);
  EXPECT_EQ(game.positions()[1].z, 3) << "that knock stops short of the edge";
  EXPECT_EQ(game.positions()[2].z, 3);
}

TEST(Links, AGuardGoesHomeByOne) {
  SurfaceGame game(terrace(),
                   person_text("links = 'climb'\nsteer = { do = 'hold', home = true }\n" + ladder));
  const std::vector<Enemy> guard = game.spawn({{-5, 4, 3}});
  game.run(1);
  require(game.world.teleport(guard, std::array{Vec3{6, -3, 0}}.data()));
  EXPECT_LT(game.seconds_until_all_near({-5, 4, 3}, 0.7F), 6);
}

TEST(Links, AReloadReplacesThoseOfTheTextAndKeepsTheGames) {
  SurfaceGame game(terrace(), person_text(ledge));
  Link own{};
  require(game.world.add_link(LinkDef(), &own));
  const auto sorts = [&] {
    std::array<Link, 4> links{};
    uint32_t count = 0;
    require(game.world.list_links(links, &count));
    beset_link_sort all = 0;
    for (const Link link : std::span(links).first(count)) {
      LinkDef def;
      require(game.world.get_link(link, def));
      all += def.sort;
    }
    return all;
  };
  EXPECT_EQ(sorts(), BESET_LINK_DROP + BESET_LINK_JUMP);
  require(game.world.reload("format = 1\n" + person_text(ladder)));
  EXPECT_EQ(sorts(), BESET_LINK_CLIMB + BESET_LINK_JUMP);
  expect_refused(game.world.reload("format = 1\n" + person_text("links = 'swim'")), BESET_BAD_TEXT,
                 "climb");
  expect_refused(
      game.world.reload(
          "format = 1\nlink = { sort = 'drop', from = [0, 0, 0], to = [[0, 0, 0], [1, 1, 1]] }"),
      BESET_BAD_TEXT, "each a list of two");
}

// With a door that comes and goes, and a part that streams.
TEST(Links, ASnapshotOrACheckpointAtAnyMomentGoesOnToTheSameBitsOnAnyThreads) {
  const Slabs annex = Slabs().add({-16, -10, 0}, {16, -6, 0});
  const std::string text =
      person_text("links = ['drop', 'climb']\nsteer = 'surround'\nsize_scale = [0.8, 1.2]") + R"(
    [enemy.coward]
    steer = 'flee'
    [[link]]
    sort = 'drop'
    from = [[8, -6, 3], [8, 6, 3]]
    to = [[8.6, -6, 0], [8.6, 6, 0]]
    [[link]]
    sort = 'climb'
    from = [-8.4, 0, 0]
    to = [-7.8, 0, 3])";
  SurfaceGame game(hall_with_gallery(), text);
  const Target player = game.add_target({0, 0, 3});
  game.spawn(crowd_at({-14, -4, 0}, 8, 64));
  game.spawn({{2, 1, 3}}, 1);
  const auto play = [&](World& world, int round) {
    if (round == 3) {
      require(world.add_surface(annex.def()));
    }
    if (round == 5) {
      WallDef door;
      const std::array<Vec3, 2> ends{{{-10, 6, 1.5F}, {-10, 10, 1.5F}}};
      door.shape = BESET_SHAPE_LINE;
      door.points = ends.data();
      door.point_count = 2;
      require(world.add_wall(door));
    }
    for (int tick = 0; tick < 47; ++tick) {
      const auto seconds = static_cast<float>(world.tick()) / second;
      require(world.move_target(player, {1.5F * seconds, 0, 1.5F * seconds < 8 ? 3.0F : 0}));
      require(world.step());
    }
  };
  int on_links = 0;
  for (int round = 0; round < 12; ++round) {
    std::string bytes;
    Checkpoint checkpoint{};
    require(game.world.save(bytes));
    require(game.world.add_checkpoint(&checkpoint));
    WorldDef def;
    def.simd = BESET_SIMD_SCALAR;
    def.threads = {[](void*, beset_task task, void* work, uint32_t count) {
                     while (count-- > 0) {
                       task(work, count);
                     }
                   },
                   nullptr, 3, 16};
    World other;
    require(other.create(def));
    require(other.restore(bytes));
    on_links += game.count_with(BESET_FLAG_ON_LINK);
    play(game.world, round);
    play(other, round);
    ASSERT_EQ(other.hash(), game.world.hash()) << round;
    require(game.world.restore_checkpoint(checkpoint));
    play(game.world, round);
    ASSERT_EQ(other.hash(), game.world.hash()) << round;
  }
  EXPECT_GT(on_links, 5);
}

}  // namespace
}  // namespace beset::test
