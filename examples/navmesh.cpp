// DetourCrowd moves 24 wolves through a two-storey building that Beset never sees. They start on
// the ground floor, under the player, climb the stairs, and surround the player upstairs.
// driven_pack.h joins the two libraries. To let Beset do the walking, see first_level.cpp.
#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <vector>

#include "driven_pack.h"

namespace {

using example::must;

constexpr int pack = 24;
constexpr beset::Vec3 player{30, 6, 30};

// Two floors 60 square, joined on one side by two ramps and a landing. A game would bake this.
void build_the_building(dtNavMesh& mesh) {
  using Word = unsigned short;
  const std::vector<std::array<Word, 3>> corners{
      {0, 0, 0},  {0, 0, 60}, {60, 0, 60}, {60, 0, 8},  {60, 0, 0},  // the ground floor
      {72, 3, 0}, {72, 3, 8}, {72, 3, 16}, {80, 3, 16}, {80, 3, 0},  // the landing
      {0, 6, 0},  {0, 6, 60}, {60, 6, 60}, {60, 6, 16}, {60, 6, 8}, {60, 6, 0}};
  const std::vector<std::vector<Word>> rooms{
      {0, 1, 2, 3, 4}, {4, 3, 6, 5}, {5, 6, 7, 8, 9}, {14, 13, 7, 6}, {10, 11, 12, 13, 14, 15}};
  // Six corners each, then the room beyond each edge.
  std::vector<std::array<Word, 12>> polygons(rooms.size());
  for (size_t room = 0; room < rooms.size(); ++room) {
    const std::vector<Word>& own = rooms[room];
    polygons[room].fill(0xFFFF);
    for (size_t edge = 0; edge < own.size(); ++edge) {
      polygons[room][edge] = own[edge];
      for (size_t other = 0; other < rooms.size(); ++other) {
        if (other != room && std::ranges::count(rooms[other], own[edge]) > 0 &&
            std::ranges::count(rooms[other], own[(edge + 1) % own.size()]) > 0) {
          polygons[room][6 + edge] = static_cast<Word>(other);
        }
      }
    }
  }
  const std::vector<Word> flags(rooms.size(), 1);
  const std::vector<unsigned char> areas(rooms.size());
  dtNavMeshCreateParams params{};
  params.verts = corners[0].data();
  params.vertCount = static_cast<int>(corners.size());
  params.polys = polygons[0].data();
  params.polyFlags = flags.data();
  params.polyAreas = areas.data();
  params.polyCount = static_cast<int>(rooms.size());
  params.nvp = 6;
  params.bmax[0] = params.bmax[1] = params.bmax[2] = 80;
  params.walkableHeight = params.cs = params.ch = 1;
  unsigned char* data = nullptr;
  int size = 0;
  must(dtCreateNavMeshData(&params, &data, &size) &&
       dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

// The widest gap, in degrees, between the bearings at which they first come within 3.5.
float widest_gap(example::DrivenPack& hunt) {
  std::array<bool, pack> has_come{};
  std::vector<float> bearings;
  for (int tick = 0; tick < 90 * 60 && bearings.size() < pack; ++tick) {
    hunt.tick();
    for (size_t i = 0; i < pack; ++i) {
      const auto [x, y, z] = hunt.wolves[i].position;
      if (!has_come[i] && std::hypot(x - player.x, y - player.y, z - player.z) <= 3.5F) {
        has_come[i] = true;
        bearings.push_back(std::atan2(z - player.z, x - player.x) * 57.2958F);
      }
    }
  }
  // The last one or two may come to rest on the rim of the pile.
  must(bearings.size() >= pack - 2, "too few arrived");
  std::ranges::sort(bearings);
  float widest = bearings.front() + 360 - bearings.back();
  for (size_t i = 1; i < bearings.size(); ++i)
    widest = std::max(widest, bearings[i] - bearings[i - 1]);
  return widest;
}

}  // namespace

int main() try {
  dtNavMesh mesh;
  build_the_building(mesh);
  std::vector<beset::Vec3> places;
  for (int i = 0; i < pack; ++i) {
    const int row = i / 6;
    places.push_back(
        {26 + 1.5F * static_cast<float>(i % 6), 0, 27 + 1.5F * static_cast<float>(row)});
  }
  float mean = 0;
  float worst = 0;
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    example::DrivenPack hunt(mesh, 0.5F, "'surround'", places, player, seed);
    const float gap = widest_gap(hunt);
    mean += gap / 10;
    worst = std::max(worst, gap);
  }
  std::printf("over 10 seeds, the widest gap is %.0f degrees on average, and %.0f at worst\n", mean,
              worst);
  return mean <= 100 ? 0 : 1;
} catch (const std::exception& fault) {
  std::fprintf(stderr, "%s\n", fault.what());
  return 1;
}
