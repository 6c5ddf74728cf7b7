#include "support/blockout.h"

namespace beset::test {

namespace {

constexpr float usual_step = 0.7F;

Blockout paved_yard() { return Blockout().floor({-6, 0, -6}, {6, 0, 6}); }

// Stairs along x lead up to a deck, which lies over the yard.
Blockout two_storeys() {
  Blockout level = paved_yard();
  for (int tread = 0; tread < 10; ++tread) {
    const auto count = static_cast<float>(tread);
    level.box({-3 + 0.4F * count, 0, -5}, {-2.6F + 0.4F * count, 0.3F * (count + 1), -3});
  }
  return level.box({1, 2.8F, -5}, {5, 3, 5});
}

Level::Def options_with(const std::function<void(beset_level_def&)>& change) {
  Level::Def def;
  change(def);
  return def;
}

TEST(Bake, StairsJoinAStoreyToTheOneUnderIt) {
  const Baked baked(two_storeys());
  EXPECT_TRUE(baked.joins({3, 0, 2}, {3, 3, 2}));
  EXPECT_EQ(baked.info.storeys, 2);
  EXPECT_EQ(baked.info.piece_count, 1);
  // Each ledge loses up to a cell, which is 0.1.
  EXPECT_NEAR(baked.info.connected_area, 12 * 12 + 4 * 10 - 5, 5);
  EXPECT_EQ(baked.def.radius, 0);
  EXPECT_EQ(baked.solid.size(), two_storeys().triangles.size());
}

TEST(Bake, PartsThatAreBakedOneByOneJoinUnlessAWallIsBetween) {
  for (const bool has_wall : {false, true}) {
    Game game("world.plane = 'xz'\n[enemy.a]");
    for (const float left : {0.0F, 30.0F}) {
      Blockout part;
      part.box({left, -0.3F, 0}, {left + 30, 0, 30});
      if (has_wall && left == 0) {
        part.box({29.97F, 0, 0}, {30, 3, 30});
      }
      require(game.world.add_surface(Baked(part).def));
    }
    Vec3 end{};
    require(game.world.query_moves(std::array{beset_sweep{{29, 0, 25}, {31, 0, 25}, 0.3F}},
                                   BESET_ALL_LAYERS, 0, &end));
    EXPECT_NEAR(end.x, has_wall ? 29.65 : 31, 0.1);
  }
}

TEST(Bake, StepSlopeAndHeadroomAreEachKept) {
  const auto steps_up = [](float height, float step) {
    return Baked(paved_yard().box({0, 0, -3}, {4, height, 3}),
                 options_with([&](auto& def) { def.step = step; }))
        .joins({-3, 0, 0}, {2, height, 0});
  };
  EXPECT_TRUE(steps_up(0.7F, 0.7F));
  EXPECT_FALSE(steps_up(0.75F, 0.7F));
  EXPECT_TRUE(steps_up(0.3F, 0.3F));
  EXPECT_FALSE(steps_up(0.35F, 0.3F));
  const auto walks_up = [](float rise, float slope, float step) {
    return Baked(paved_yard().floor({6, 0, -2}, {10, 4 * rise, 2}), options_with([&](auto& def) {
                   def.slope = slope;
                   def.step = step;
                 }))
        .joins({0, 0, 0}, {9, 3 * rise, 0});
  };
  EXPECT_TRUE(walks_up(1, 45, 0.7F));
  EXPECT_TRUE(walks_up(1, 45, 0));
  EXPECT_FALSE(walks_up(1.05F, 45, 0.7F));
  EXPECT_TRUE(walks_up(1.7F, 60, 0.7F));
  const auto passes_under = [](float height) {
    return Baked(paved_yard().box({-1, height, -7}, {1, height + 1, 7}))
        .joins({-3, 0, 0}, {3, 0, 0});
  };
  EXPECT_TRUE(passes_under(1.8F));
  EXPECT_FALSE(passes_under(1.7F));
}

TEST(Bake, ADoorKeepsItsWidthAtAnyAngle) {
  std::vector<float> losses;
  for_many_seeds(20, [&](uint64_t seed) {
    internal::Random random = draws(seed);
    const float half = random.between(0.4F, 0.8F);
    const float degrees = seed % 3 == 0 ? 0 : random.between(0, 360);
    const Baked baked(paved_yard()
                          .box({-0.2F, 0, -7}, {0.2F, 3, -half})
                          .box({-0.2F, 0, half}, {0.2F, 3, 7})
                          .changed([&](Vec point) { return turned(point, degrees); }));
    for (const float x : {-0.19F, 0.0F, 0.19F}) {
      for (const float side : {-1.0F, 1.0F}) {
        float lost = 0;
        while (lost < half && !baked.ground_at(turned({x, 0, side * (half - lost)}, degrees))) {
          lost += 0.005F;
        }
        losses.push_back(lost);
      }
    }
  });
  std::ranges::sort(losses);
  EXPECT_GT(losses.front(), 0);
  EXPECT_LT(losses[losses.size() / 2], 0.025F);
  EXPECT_LT(losses.back(), 0.2F);
}

TEST(Bake, AWallWithNoThicknessStillParts) {
  for (const float degrees : {0.0F, 45.0F, 90.0F, 3.0F, 27.0F, 131.0F}) {
    const auto turn = [&](Vec point) { return turned(point, degrees); };
    const Baked baked(
        paved_yard().wall({0, 0, -7}, {0, 3, 7}).wall({2, 0, -2}, {2, 3, 2}).changed(turn));
    EXPECT_EQ(baked.info.piece_count, 2) << degrees;
    for (int count = -19; count <= 19; ++count) {
      EXPECT_FALSE(baked.ground_at(turn({2, 0, 0.1F * static_cast<float>(count)}))) << degrees;
    }
  }
}

TEST(Bake, SpiralStairsJoinAllTheWayUp) {
  Blockout level = paved_yard();
  const auto on_spiral = [](float radius, int tread, int edge) {
    return turned({radius, 0.25F * static_cast<float>(tread + 1), 0},
                  30 * static_cast<float>(tread + edge));
  };
  for (int tread = 0; tread < 48; ++tread) {
    level.quad(on_spiral(0.5F, tread, 0), on_spiral(2.5F, tread, 0), on_spiral(2.5F, tread, 1),
               on_spiral(0.5F, tread, 1));
  }
  const Baked baked(level);
  for (int tread = 0; tread < 48; ++tread) {
    EXPECT_TRUE(
        baked.joins({5, 0, 5}, lerp(on_spiral(1.5F, tread, 0), on_spiral(1.5F, tread, 1), 0.5F)))
        << tread;
  }
}

// Wider than a tile, so that it has seams.
TEST(Bake, TheGroundOfARandomLevelIsWhereABodyCanStand) {
  for_many_seeds(5, [](uint64_t seed) {
    internal::Random random = draws(seed);
    Blockout level = Blockout().floor({-16, 0, -16}, {16, 0, 16});
    for (int count = 0; count < 14; ++count) {
      const Vec size{random.between(0.2F, 6), random.between(0.9F, 3), random.between(0.2F, 6)};
      const Vec place{random.between(-14, 14), count % 4 == 0 ? 2.5F : 0, random.between(-14, 14)};
      const float degrees = random.between(0, 360);
      const Blockout part =
          count % 3 == 0 ? Blockout().floor({}, {4, size.y, size.z + 1}) : Blockout().box({}, size);
      std::ranges::copy(
          part.changed([&](Vec point) { return turned(point, degrees) + place; }).triangles,
          std::back_inserter(level.triangles));
    }
    const Baked baked(level);
    for (const Vec point : baked.random_points(random, 1000)) {
      EXPECT_LT(baked.distance_to_level(point), usual_step / 2) << point;
      EXPECT_FALSE(baked.level_is_between(point + Vec{0, 1}, point + Vec{0, 1.3F})) << point;
    }
    for (int count = 0; count < 300; ++count) {
      const Vec point{random.between(-15.5F, 15.5F), 0, random.between(-15.5F, 15.5F)};
      const bool is_open = baked.distance_to_level(point + Vec{0, 0.6F}) > 0.59F &&
                           !baked.level_is_between(point + Vec{0, 0.01F}, point + Vec{0, 9}) &&
                           baked.distance_to_level(point + Vec{0, 1.5F}) > 0.6F;
      EXPECT_TRUE(!is_open || baked.ground_at(point)) << point;
    }
  });
}

TEST(Bake, AMessyMeshBakesAsACleanOneDoes) {
  const Blockout clean = two_storeys();
  Blockout mixed = clean;
  Blockout repeated = clean;
  Blockout split;
  for (size_t index = 0; index < clean.triangles.size(); ++index) {
    const auto [a, b, c] = clean.triangles[index];
    mixed.triangles[index] =
        index % 3 == 0 ? internal::Triangle{a, c, b} : internal::Triangle{a, b, c};
    repeated.triangles.insert(
        repeated.triangles.end(),
        {{a, b, c}, {c, b, a}, {a, a, a}, {a, b, b}, {a, lerp(a, b, 0.5F), b}});
    split.triangles.insert(split.triangles.end(),
                           {{a, b, lerp(a, c, 0.3F)}, {lerp(a, c, 0.3F), b, c}});
  }
  const double area = Baked(clean).info.connected_area;
  for (const Blockout& level : {clean.inside_out(), mixed, repeated, split}) {
    const Baked baked(level);
    EXPECT_TRUE(baked.joins({3, 0, 2}, {3, 3, 2}));
    EXPECT_NEAR(baked.info.connected_area, area, 0.01 * area);
  }
}

TEST(Bake, UnitsAxesAndPlaceMakeNoDifference) {
  const double area = Baked(two_storeys()).info.area;
  const Blockout centimetres = two_storeys().changed([](Vec point) { return point * 100; });
  EXPECT_NEAR(Baked(centimetres, {}, 0.01F).info.area, area, 0.01 * area);
  const Baked large(centimetres, options_with([](auto& def) {
                      def.step = 70;
                      def.headroom = 180;
                    }));
  EXPECT_NEAR(large.info.area / 1e4, area, 0.01 * area);
  EXPECT_FALSE(large.links(BESET_LINK_DROP).empty());
  const Vec away{50000, -3000, -80000};
  EXPECT_TRUE(Baked(two_storeys().changed([&](Vec point) {
                return point + away;
              })).joins(Vec{3, 0, 2} + away, Vec{3, 3, 2} + away));
  const Baked z_up(two_storeys().changed([](Vec point) { return Vec{point.x, -point.z, point.y}; }),
                   options_with([](auto& def) { def.z_up = 1; }));
  EXPECT_NEAR(z_up.info.area, area, 0.01 * area);
  for (const internal::Triangle& triangle : z_up.ground) {
    EXPECT_LT(z_up.distance_to_level(triangle.a), 0.01F);
  }
}

TEST(Bake, CeilingsInsidesAndSpecksAreNotGround) {
  Blockout level = Blockout().box({-10, 0, -6}, {10, 8, 6}).inside_out();
  level.box({-7, 0, -2}, {-3, 4, 2})
      .box({0, 0, -4}, {0.4F, 1.2F, 4})
      .box({4, 0, 0}, {4.7F, 1.2F, 0.7F});
  for (const Baked& baked : {Baked(level), Baked(level.inside_out())}) {
    EXPECT_TRUE(baked.ground_at({8, 0, 0}));
    EXPECT_TRUE(baked.ground_at({-5, 4, 0})) << "the top of a block";
    EXPECT_EQ(baked.info.piece_count, 2);
  }
}

TEST(Bake, AFloorIsKeptWhereItsWindingIsInDoubt) {
  const Blockout room = Blockout().box({-6, 0, -4}, {6, 3, 4});
  EXPECT_TRUE(Baked(room).ground_at({0, 0, 1}));
  EXPECT_TRUE(Baked(room).ground_at({0, 3, 1}));
  EXPECT_TRUE(Baked(two_storeys().floor({9, 0, 3}, {14, 0, -3})).ground_at({11, 0, 1}));
}

TEST(Bake, NoGroundOrAWrongAxisIsNamed) {
  expect_refused(Baked(Blockout().wall({0, 0, 0}, {0, 3, 9})).status, BESET_NOT_FOUND,
                 "a.obj: it has no ground: with y up, every face is steeper");
  expect_refused(Baked(two_storeys(), {}, 0.01F).status, BESET_NOT_FOUND, "check tile_size");
  const auto z_up = [](Vec point) { return Vec{point.x, -point.z, point.y}; };
  expect_refused(Baked(two_storeys().changed(z_up)).status, BESET_NOT_FOUND, "set up = \"z\"");
  expect_refused(Baked(two_storeys(), options_with([](auto& def) { def.z_up = 1; })).status,
                 BESET_NOT_FOUND, "set up = \"y\"");
  const Baked doubtful(paved_yard().wall({-6, 0, 6}, {6, 3, 6}).changed(z_up));
  EXPECT_TRUE(doubtful.status);
  EXPECT_THAT(doubtful.level.info.warning, HasSubstr("set up = \"z\""));
  EXPECT_STREQ(Baked(two_storeys()).level.info.warning, "");
}

TEST(Bake, ALevelPastALimitIsRefused) {
  expect_refused(Baked(two_storeys(), {}, 100).status, BESET_LIMIT_REACHED, "set tile_size");
  expect_refused(Baked(paved_yard().floor({1e5F, 0, 0}, {1e5F + 5, 0, 5})).status,
                 BESET_LIMIT_REACHED, "across");
  expect_refused(Baked(paved_yard().floor({0, 1000, 0}, {5, 1000, 5})).status, BESET_LIMIT_REACHED,
                 "rises by 1000");
  Blockout tower;
  const auto add_storey = [&] {
    const auto height = static_cast<float>(tower.triangles.size());
    tower.floor({0, height, 0}, {3, height, 3});
  };
  for (int storey = 0; storey < 63; ++storey) {
    add_storey();
  }
  EXPECT_EQ(Baked(tower).info.storeys, 63);
  add_storey();
  expect_refused(Baked(tower).status, BESET_LIMIT_REACHED, "64 storeys");
  expect_refused(Baked(tower, options_with([](auto& def) { def.navmesh = 1; })).status,
                 BESET_LIMIT_REACHED, "64 storeys");
}

TEST(Bake, ABadOptionIsNamed) {
  const auto refusal = [](float beset_level_def::* key, float value) {
    return Baked(paved_yard(), options_with([&](auto& def) { def.*key = value; })).status;
  };
  expect_refused(refusal(&beset_level_def::step, 70), BESET_INVALID_ARGUMENT,
                 "step must be less than headroom");
  expect_refused(refusal(&beset_level_def::slope, 90), BESET_INVALID_ARGUMENT, "slope");
  expect_refused(refusal(&beset_level_def::headroom, NAN), BESET_INVALID_ARGUMENT, "headroom");
  expect_refused(refusal(&beset_level_def::jump, -2), BESET_INVALID_ARGUMENT, "jump");
  expect_refused(Baked(Level("type octile\nheight 1\nwidth 1\nmap\n.\n")).status, BESET_UNSUPPORTED,
                 "2D level");
}

TEST(Navmesh, ItIsTakenAsItIsAndItsPiecesAreCounted) {
  Blockout level = Blockout().floor({0, 0, 0}, {4, 0, 4});
  level.floor({4, 0.5F, 1}, {6, 0.5F, 2}).floor({-3, 0, 0}, {-0.01F, 0, 1});  // a step and a crack
  level.floor({0, 0, 4.1F}, {2, 0, 6.1F}).floor({0, 3, 0}, {1, 3, 1});
  const std::vector<internal::Triangle> sound = level.triangles;
  level.triangles.insert(level.triangles.end(), {sound.back(), {}});
  const Baked baked(level, options_with([](auto& def) {
                      def.navmesh = 1;
                      def.radius = 0.4F;
                    }));
  ASSERT_EQ(baked.ground.size(), sound.size());
  EXPECT_TRUE(
      std::ranges::equal(baked.ground, sound, {}, &internal::Triangle::c, &internal::Triangle::c));
  EXPECT_THAT(std::vector(baked.info.pieces, baked.info.pieces + 10),
              testing::ElementsAre(0, 0, 0, 0, 0, 0, 1, 1, 2, 2));
  EXPECT_NEAR(baked.info.connected_area, 16 + 2 + 2.99, 1e-4);
  EXPECT_EQ(baked.info.storeys, 2);
  EXPECT_EQ(baked.def.radius, 0.4F);
  EXPECT_EQ(baked.def.level_triangle_count + baked.def.link_count, 0);
}

std::string surface_file_of(const Baked& baked, const char* plane) {
  const Game game = baked.level.game(fmt::format("world.plane = \"{}\"\n[enemy.grunt]", plane));
  beset_surface surface{};
  uint32_t count = 0;
  require(Status::of(beset_surfaces_list, game.world.handle(), &surface, 1U, &count));
  std::string bytes(size_t{1} << 20U, '\0');
  size_t size = 0;
  require(Status::of(beset_surface_save, game.world.handle(), surface, bytes.data(), bytes.size(),
                     &size));
  return bytes.substr(0, size);
}

TEST(SurfaceFile, ItLoadsAsTheLevelThatItWasSavedFrom) {
  const Baked y_up(two_storeys(), options_with([](auto& def) { def.step = 0.4F; }));
  const Baked z_up(two_storeys().changed([](Vec point) { return Vec{point.x, -point.z, point.y}; }),
                   options_with([](auto& def) { def.z_up = 1; }));
  const Baked navmesh(paved_yard(), options_with([](auto& def) { def.navmesh = 1; }));
  for (const auto& [baked, plane] :
       {std::pair(&y_up, "xz"), std::pair(&z_up, "xy"), std::pair(&navmesh, "xz")}) {
    const std::string bytes = surface_file_of(*baked, plane);
    const Baked loaded(Level(bytes, 1, "level"));
    EXPECT_STREQ(loaded.level.info.format, "surface");
    EXPECT_EQ(loaded.info.piece_count, baked->info.piece_count);
    EXPECT_NEAR(loaded.info.connected_area, baked->info.connected_area, 1e-3);
    EXPECT_TRUE(surface_file_of(loaded, plane) == bytes);
    EXPECT_THAT(Level(bytes.substr(0, 99), 1, "a.surface").status.message(),
                testing::StartsWith("a.surface: "));
    expect_refused(Level(bytes, 2).status, BESET_UNSUPPORTED, "takes no tile_size");
  }
}

TEST(Bake, AppliedToA2DWorldItIsGroundToWalkOn) {
  const Baked baked(two_storeys());
  Game flat;
  expect_refused(Status::of(beset_level_apply, baked.level.level.get(), flat.world.handle()),
                 BESET_UNSUPPORTED, "plane is xz");
  Game game = baked.level.game("world.plane = \"xz\"\n[enemy.grunt]\nradius = 0.3");
  game.spawn({{3, 0, 2}});
  game.add_target({3, 3, 2});
  EXPECT_LT(game.run_until(30 * second, [&] { return game.nearest_to({3, 3, 2}) < 1.5F; }),
            30 * second);
}

// ---- Links

Blockout raised_half(float height) { return paved_yard().box({0, 0, -6}, {6, height, 6}); }

Blockout chasm(float width) { return paved_yard().floor({6 + width, 0, -6}, {12 + width, 0, 6}); }

TEST(BakedLinks, AStraightLedgeIsOneDropAndOneClimb) {
  for (const float degrees : {0.0F, 33.0F}) {
    const Baked baked(raised_half(2).changed([&](Vec point) { return turned(point, degrees); }));
    ASSERT_EQ(baked.def.link_count, 2) << degrees;
    const beset_link_def drop = baked.links(BESET_LINK_DROP).at(0);
    const beset_link_def climb = baked.links(BESET_LINK_CLIMB).at(0);
    const auto expect_at = [&](Vec3 start, Vec3 end, float x, float height) {
      for (const Vec point : {turned(inner(start), -degrees), turned(inner(end), -degrees)}) {
        EXPECT_NEAR(point.x, x, 0.15F);
        EXPECT_NEAR(point.y, height, 0.01F);
      }
      EXPECT_GT(length(inner(end) - inner(start)), 10.5F);
    };
    expect_at(drop.from, drop.from_end, 0.1F, 2);
    expect_at(drop.to, drop.to_end, -0.5F, 0);
    expect_at(climb.from, climb.from_end, 0, 0);
    expect_at(climb.to, climb.to_end, 0.4F, 2);
    EXPECT_TRUE(drop.has_ends && !drop.two_way);
  }
}

TEST(BakedLinks, EachSortHasItsOwnReach) {
  const auto count = [](const Blockout& level, float beset_level_def::* key, float reach,
                        beset_link_sort sort) {
    return Baked(level, options_with([&](auto& def) { def.*key = reach; })).links(sort).size();
  };
  EXPECT_EQ(count(raised_half(3), &beset_level_def::drop, 3.05F, BESET_LINK_DROP), 1);
  EXPECT_EQ(count(raised_half(3), &beset_level_def::drop, 2.95F, BESET_LINK_DROP), 0);
  EXPECT_EQ(count(raised_half(3), &beset_level_def::climb, 3.05F, BESET_LINK_CLIMB), 1);
  EXPECT_EQ(count(raised_half(3), &beset_level_def::climb, 2.95F, BESET_LINK_CLIMB), 0);
  EXPECT_EQ(count(chasm(2), &beset_level_def::jump, 2, BESET_LINK_JUMP), 2);
  EXPECT_EQ(count(chasm(2), &beset_level_def::jump, 1.6F, BESET_LINK_JUMP), 0);
  EXPECT_EQ(count(chasm(0.3F), &beset_level_def::jump, 0, BESET_LINK_JUMP), 0);
}

TEST(BakedLinks, NoneGoesThroughAWallARailingOrACeiling) {
  Blockout posts = raised_half(2);
  for (int post = -20; post <= 20; ++post) {
    const float z = 0.3F * static_cast<float>(post);
    posts.box({0, 2, z}, {0.02F, 3, z + 0.02F});
  }
  for (const Blockout& level :
       {posts, raised_half(2).box({0, 2.9F, -6}, {0.03F, 2.93F, 6}),
        raised_half(2).wall({0, 2, -6}, {0, 5, 6}), chasm(1.5F).wall({6.7F, -1, -7}, {6.7F, 4, 7}),
        chasm(1.5F).box({6.5F, 1, -7}, {6.7F, 1.2F, 7}),
        paved_yard().wall({0, 0, -6}, {0, 3, 6})}) {
    EXPECT_EQ(Baked(level).links(BESET_LINK_DROP | BESET_LINK_JUMP | BESET_LINK_CLIMB).size(), 0)
        << level.triangles.size();
  }
  // A roof that is too steep to stand on lies between the ledge and the yard.
  EXPECT_EQ(
      Baked(raised_half(4).floor({-1.6F, 1.9F, -6}, {0, 3.7F, 6})).links(BESET_LINK_DROP).size(),
      0);
}

TEST(BakedLinks, OneThatSavesNoWalkingIsLeftOut) {
  const Blockout pit = Blockout().floor({-6, 0, -6}, {-0.5F, 0, 6}).floor({0.5F, 0, -6}, {6, 0, 6});
  const auto jumps_over = [&](float half) {
    return Baked(Blockout(pit).floor({-1, 0, half}, {1, 0, 6})).links(BESET_LINK_JUMP).size();
  };
  EXPECT_EQ(jumps_over(-4.5F), 0);
  EXPECT_EQ(jumps_over(5), 2);
}

// ---- Published levels

struct PublishedLevel {
  const char* file;
  float tile_size;
};

void PrintTo(const PublishedLevel& level, std::ostream* out) { *out << level.file; }

Baked bake_published(const std::filesystem::path& path, float tile_size,
                     const Level::Def& def = {}) {
  return Baked(Level(read_text(path), tile_size, path.c_str(), {}, def));
}

class PublishedBake : public testing::TestWithParam<PublishedLevel> {};

TEST_P(PublishedBake, FeetAreOnTheLevelAndLinksAreClear) {
  const std::filesystem::path path = std::filesystem::path(BESET_LEVELS_DIR) / GetParam().file;
  BESET_NEED_LEVELS(path);
  const Baked baked = bake_published(path, GetParam().tile_size);
  internal::Random random = draws(1);
  std::vector<float> errors;
  for (const Vec point : baked.random_points(random, 1000)) {
    errors.push_back(baked.distance_to_level(point));
  }
  std::ranges::sort(errors);
  // The last few may be on stairs, which become ramps.
  EXPECT_LT(errors[errors.size() * 995 / 1000], usual_step / 3);
  EXPECT_LT(errors.back(), usual_step / 2);
  EXPECT_STREQ(baked.level.info.warning, "");
  for (const beset_link_def& link : std::span(baked.def.links, baked.def.link_count)) {
    const Vec from = lerp(inner(link.from), inner(link.from_end), 0.5F) + Vec{0, 1};
    const Vec to = lerp(inner(link.to), inner(link.to_end), 0.5F) + Vec{0, 1};
    const Vec turn = from.y > to.y ? Vec{to.x, from.y, to.z} : Vec{from.x, to.y, from.z};
    EXPECT_FALSE(baked.level_is_between(from, turn) || baked.level_is_between(turn, to)) << from;
    EXPECT_TRUE(baked.ground_at(to - Vec{0, 1}, usual_step)) << to;
  }
}

INSTANTIATE_TEST_SUITE_P(Levels, PublishedBake,
                         testing::Values(PublishedLevel{"obj/dungeon.obj", 1},
                                         PublishedLevel{"obj/nav_test.obj", 1},
                                         PublishedLevel{"obj/undulating.obj", 1},
                                         PublishedLevel{"obj/tesseract_ot.obj", 0.125F},
                                         PublishedLevel{"gltf/tower.glb", 3},
                                         PublishedLevel{"gltf/dive_level.glb", 1},
                                         PublishedLevel{"gltf/zdm2.glb", 1}));

TEST(Navmesh, TheBakeJoinsAllThatALevelsOwnNavmeshDoes) {
  const std::filesystem::path folder = std::filesystem::path(BESET_LEVELS_DIR) / "gltf";
  BESET_NEED_LEVELS(folder);
  for (const auto& [level, navmesh, scale] :
       {std::tuple("dive_level.glb", "dive_navmesh.glb", 1.0F),
        std::tuple("tower.glb", "tower.glb", 3.0F)}) {
    const Baked baked = bake_published(folder / level, scale);
    const Baked given =
        bake_published(folder / navmesh, scale, options_with([](auto& def) { def.navmesh = 1; }));
    EXPECT_EQ(given.info.piece_count, 1);
    internal::Random random = draws(1);
    const auto misses = std::ranges::count_if(given.random_points(random, 500), [&](Vec point) {
      const auto footing = baked.ground_at(point, 1);
      return !footing || footing->piece != 0;
    });
    EXPECT_LT(misses, 25) << level;
  }
}

}  // namespace

}  // namespace beset::test
