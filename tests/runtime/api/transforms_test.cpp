#include "support/space_support.h"

namespace beset::test {
namespace {

// Where an instance puts a point of its model.
Vec placed(beset_layout layout, const float* m, Vec p) {
  switch (layout) {
    case BESET_LAYOUT_COLUMNS_4X4:
      return Vec{m[0], m[1], m[2]} * p.x + Vec{m[4], m[5], m[6]} * p.y +
             Vec{m[8], m[9], m[10]} * p.z + Vec{m[12], m[13], m[14]};
    case BESET_LAYOUT_POSE:
      return Vec{m[0], m[1], m[2]} + rotated(p, Quat{m[4], m[5], m[6], m[7]}) * m[3];
    default: {
      const auto row = [&](size_t first) {
        return dot({m[first], m[first + 1], m[first + 2]}, p) + m[first + 3];
      };
      return {row(0), row(4), layout == BESET_LAYOUT_ROWS_3X4 ? row(8) : 0};
    }
  }
}

TEST(Transforms, PutOneKindsModelsWhereReadsSayInEveryLayout) {
  for (const char* settings :
       {"world.plane = 'xy'\n", "world.plane = 'xz'\n", "world.dimensions = 3\n"}) {
    Game game(std::string(settings) +
              "enemy.other = {}\nenemy.ship = { turn_rate = 90, bank = 40, size_scale = [1, 2] }");
    const Target target = game.add_target({9, 9, 9});
    game.spawn({{50, 0, 0}});
    game.spawn({{-9, 4, 2}, {3, -8, -6}}, 1);
    game.run_moving(target, {-9, 0, 0}, second);
    for (const beset_layout layout :
         {BESET_LAYOUT_COLUMNS_4X4, BESET_LAYOUT_ROWS_3X4, BESET_LAYOUT_POSE}) {
      std::array<std::array<float, 20>, 2> instances{};
      instances[0][16] = 7;
      std::array<Enemy, 2> whose{};
      TransformsDef def;
      def.kind = 1;
      def.fraction = 0.25F;
      def.layout = layout;
      def.scale = 2;
      def.capacity = 2;
      def.transforms = {instances.data(), sizeof instances[0]};
      def.enemies.data = whose.data();
      require(game.world.read_transforms(def, nullptr));
      EXPECT_EQ(instances[0][16], 7);
      for (size_t index = 0; index < 2; ++index) {
        const uint32_t slot = whose[index].slot;
        const Vec point{1, 2, 3};
        const Vec expected =
            game.positions(0.25F)[slot] +
            rotated(point, game.column<Quat>(&beset_read_def::orientations, 0.25F)[slot]) *
                (4 * game.radii()[slot]);
        EXPECT_LT(length(placed(layout, instances[index].data(), point) - expected), 1e-4F)
            << settings << layout;
      }
    }
  }
}

TEST(Transforms, LayAFlatWorldOnEitherGround) {
  Game game;
  game.add_target({3, 90});
  game.spawn({{3, 4}});
  game.run(1);
  const float y = game.positions()[0].y;
  std::array<float, 16> instance{};
  TransformsDef def;
  def.capacity = 1;
  def.transforms.data = instance.data();
  def.has_plane = 1;
  def.height = 10;
  const auto distance_from = [&](Vec point, Vec expected) {
    require(game.world.read_transforms(def, nullptr));
    return length(placed(def.layout, instance.data(), point) - expected);
  };
  EXPECT_LT(distance_from({1, 0, 2}, {3, y + 1, 12}), 1e-5F);
  def.plane = BESET_PLANE_XZ;
  EXPECT_LT(distance_from({1, 2, 0}, {3, 12, y + 1}), 1e-5F);
  def.layout = BESET_LAYOUT_ROWS_2X4;
  EXPECT_LT(distance_from({1, 2, 0}, {1, y + 1}), 1e-5F);
  def.capacity = 0;
  uint32_t count = 0;
  expect_refused(game.world.read_transforms(def, &count), BESET_BUFFER_TOO_SMALL, "1 are needed");
  EXPECT_EQ(count, 1);
}

}  // namespace
}  // namespace beset::test
