#include "common/math/triangle.h"
#include "embree_scene.h"
#include "support/blockout.h"
#include "support/space_support.h"

namespace beset::test {

namespace {

std::vector<internal::Triangle> triangles_of(const Level& level) {
  const MeshDef mesh = level.mesh();
  return test::triangles_of(mesh.vertices, mesh.indices, mesh.triangle_count);
}

double area_of(const Level& level) {
  double area = 0;
  for (const internal::Triangle& triangle : triangles_of(level)) {
    area += length(triangle.normal()) / 2;
  }
  return area;
}

TEST(Obj, AFileAsPeopleSaveItReadsLikeACleanOne) {
  for (const char* text : {"v 0 0 0\nv 2 0 0\nv 2 3 0\nv 0 3 0\nf 1 2 3 4\n",
                           "\xEF\xBB\xBF# made by hand\r\nmtllib C:\\absent\\\r\nV 0 0 0 1\r\n\tv  "
                           "+2.  0 -0 # here\r\nv 2e0 .3E+1 0 0.5 0.5 0.5\r\nvt 0 0\r\nv 0 \\\r\n "
                           "3 0\r\nusemtl a\r\nl 1 2\r\nF 1/1 2/1/1 -2//1 \\\r\n -1",
                           "o late\rf 1 2 3\rf 1 3 4\rv 0 0 0\rv 2 0 0\rv 2 3 0\rv 0 3 0"}) {
    const Level level(text, 2, "level");
    EXPECT_STREQ(level.info.format, "obj");
    EXPECT_EQ(level.info.dimensions, 3);
    EXPECT_EQ(area_of(level), 24) << text;
  }
}

// Any triangle outside the face would add to the area.
TEST(Obj, AConcaveFaceIsCutWithinItself) {
  EXPECT_NEAR(area_of(Level("v 0 0 0\nv 9 0 1\nv 8 0 0\nv 9 0 -1\nf 1 2 3 4")), 8, 1e-5);
  for_many_seeds(30, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const Quat turn = draw_rotation(random);
    const int corners = 4 + static_cast<int>(seed % 300);
    std::string text;
    std::string face = "f";
    std::vector<Vec> star;
    for (int corner = 0; corner < corners; ++corner) {
      const Vec point = rotated(star.emplace_back(rotated({random.between(1, 5), 0, 0}, {0, 0, 1},
                                                          360.0 * corner / corners)),
                                turn);
      text += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
      face += fmt::format(" {}", corner + 1);
    }
    double area = 0;
    for (size_t corner = 0; corner < star.size(); ++corner) {
      area += cross(star[corner], star[(corner + 1) % star.size()]) / 2;
    }
    EXPECT_NEAR(area_of(Level(text + face)), area, 0.01);
  });
}

TEST(Obj, AFaultNamesItsPlaceAndCause) {
  const std::string three = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
  std::string vast = "f";
  for (int corner = 0; corner < 1025; ++corner) {
    vast += " 1";
  }
  for (const auto& [text, words] : std::vector<std::pair<std::string, const char*>>{
           {"o a", "a.OBJ:1:1: this OBJ file has no faces"},
           {"v 0 0,5 0", "a.OBJ:1:5: a number needs a decimal point"},
           {"v 0 nan 0", "a.OBJ:1:5: a vertex's coordinate must be a number"},
           {"\nv 0 0", "a.OBJ:2:1: a vertex needs three"},
           {three + "f 1 2", "a.OBJ:4:1: a face needs at least three"},
           {three + "f 1 2 4/1", "a.OBJ:4:7: there is no vertex 4: the file has 3"},
           {three + "f 0 1 2", "a.OBJ:4:3: a corner must be the number of a vertex"},
           {three + "f 1 2 -4", "a.OBJ:4:7: this counts back past"},
           {three + "v 1e99 0 0\nf 1 2 4", "a.OBJ:4:1: this vertex is past the limit"},
           {three + vast, "a face of 1024 corners"}}) {
    EXPECT_THAT(Level(text, 1, "a.OBJ").status.message(), HasSubstr(words));
  }
}

// Half start near the surface and go any way; half aim at it from outside.
std::vector<Ray> rays_round(const std::vector<internal::Triangle>& triangles,
                            const ObstacleDef& def, float size) {
  internal::Random random = draws(triangles.size());
  std::vector<Ray> rays;
  for (int index = 0; index < 20000; ++index) {
    const auto& [a, b, c] = triangles[random.word() % triangles.size()];
    const Vec edge = lerp(a, b, random.share());
    const Vec aim =
        inner(def.position) + rotated(lerp(edge, c, random.share()) * def.scale, def.rotation);
    const Vec from = aim + random.direction(3) * (size * (index % 2 == 0 ? 0.05F : 1));
    const Vec way = index % 2 == 0 ? random.direction(3) : normalized_or(aim - from, {});
    rays.push_back({outer(from), outer(way), size * random.between(0.5F, 2), 0, {}});
  }
  return rays;
}

TEST(PublishedMeshes, RayHitsAgreeWithEmbree) {
  BESET_NEED_LEVELS(published_meshes);
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator(published_meshes)) {
    const Level level(read_text(file.path()));
    const std::vector<internal::Triangle> triangles = triangles_of(level);
    Box extent{triangles[0].a, triangles[0].a};
    for (const internal::Triangle& triangle : triangles) {
      extent = extent.joined({triangle.a, triangle.a});
    }
    for (const Quat& rotation : {Quat{0, 0, 0, 1}, Quat{0.5F, -0.1F, 0.7F, 0.5F}}) {
      Game game("world.dimensions = 3");
      ObstacleDef def = sphere({3, -2, 1}, 1);
      def.shape = BESET_SHAPE_MESH;
      def.rotation = rotation;
      def.scale = rotation.w == 1 ? 1 : 3.5F;
      require(game.world.add_mesh(level.mesh(), &def.mesh));
      add(game, def);
      const float size = length(extent.high - extent.low) * def.scale;
      // A few last bits of the largest coordinate, and more for a ray that meets a face at a slant.
      const double tolerance = 5e-5 * size + 4e-6 * length(extent.middle()) * def.scale;
      const bench::EmbreeScene embree(game.world);
      const std::vector<Ray> rays = rays_round(triangles, def, size);
      const std::vector<RayHit> hits = cast(game, rays);
      int both = 0;
      int differing = 0;
      for (size_t index = 0; index < rays.size(); ++index) {
        const float theirs = embree.cast(rays[index]);
        const bool agree =
            theirs == hits[index].distance || std::abs(theirs - hits[index].distance) < tolerance;
        both += agree && std::isfinite(theirs) ? 1 : 0;
        if (!agree) {
          // Then one of the two only grazed, and rounding decided.
          ++differing;
          Ray thick = rays[index];
          thick.radius = static_cast<float>(tolerance);
          const Vec end =
              inner(thick.origin) + inner(thick.direction) * std::min(theirs, hits[index].distance);
          EXPECT_LE(cast(game, {thick})[0].distance,
                    std::min(theirs, hits[index].distance) + tolerance);
          EXPECT_LT(std::abs(obstacle_distance_oracle(game.world, end)), tolerance) << file.path();
        }
      }
      fmt::print("{}: {} hits agree, {} rays differ\n", file.path().filename().string(), both,
                 differing);
      EXPECT_GT(both, 8000);
      EXPECT_LE(differing, 10);
    }
    ++files;
  }
  EXPECT_GE(files, 5);
}

}  // namespace

}  // namespace beset::test
