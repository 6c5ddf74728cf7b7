// DetourCrowd moves 24 wolves through a two-storey building that Beset never sees. They start on
// the ground floor, under the player, climb the stairs, and surround the player upstairs.
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <algorithm>
#include <array>
#include <beset/beset.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

constexpr int pack = 24;
constexpr float tick_seconds = 1.0F / 60;
constexpr beset::Vec3 player{30, 6, 30};

void must(bool succeeded, const char* message = "Detour failed") {
  if (!succeeded) std::fprintf(stderr, "%s\n", message);
  if (!succeeded) std::exit(1);
}

void must(const beset::Status& status) { must(static_cast<bool>(status), status.message()); }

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

struct Wolf {
  beset::Vec3 position, velocity, wanted, goal;
  int32_t sees;
  beset_flags flags;
  bool follows_a_path;
};

class Hunt {
 public:
  Hunt(dtNavMesh& mesh, uint64_t seed) {
    beset::WorldDef settings;
    settings.seed = seed;
    must(world_.load(R"(format = 1
                        world = { plane = "xz", floor_gap = 2 }
                        enemy.wolf = { driven = true, steer = "surround" })",
                     "wolves", settings));
    beset::TargetDef def;
    def.position = player;
    beset::Target target{};
    must(world_.add_target(def, &target));

    must(crowd_.init(pack, 0.5F, &mesh));
    dtCrowdAgentParams body{};
    body.radius = 0.5F;
    body.height = 2;
    body.maxSpeed = 3;
    body.maxAcceleration = 30;
    body.collisionQueryRange = 2;
    for (size_t i = 0; i < pack; ++i) {
      const size_t row = i / 6;
      wolves[i].position = {26 + 1.5F * static_cast<float>(i % 6), 0,
                            27 + 1.5F * static_cast<float>(row)};
      must(crowd_.addAgent(&wolves[i].position.x, &body) >= 0);
      must(world_.spawn(0, {&wolves[i].position, 1}, &enemies_[i]));
    }
  }

  void tick() {
    tell_beset();
    must(world_.step());
    tell_the_crowd();
    crowd_.update(tick_seconds, nullptr);
  }

  std::array<Wolf, pack> wolves{};

 private:
  void tell_beset() {
    for (size_t i = 0; i < pack; ++i) {
      const dtCrowdAgent& agent = *crowd_.getAgent(static_cast<int>(i));
      wolves[i].position = {agent.npos[0], agent.npos[1], agent.npos[2]};
      wolves[i].velocity = {agent.vel[0], agent.vel[1], agent.vel[2]};
      wolves[i].sees = sees_the_player(agent) ? 1 : 0;
    }
    beset::DriveDef def;
    def.count = pack;
    def.enemies = enemies_.data();
    def.positions = {&wolves[0].position, sizeof(Wolf)};
    def.velocities = {&wolves[0].velocity, sizeof(Wolf)};
    def.sights = {&wolves[0].sees, sizeof(Wolf)};
    must(world_.drive(def));
  }

  // In the open it does as Beset wants. Elsewhere it takes Detour's path to Beset's goal.
  void tell_the_crowd() {
    beset::ReadDef read;
    read.only = enemies_.data();
    read.capacity = pack;
    read.wanted_velocities = {&wolves[0].wanted, sizeof(Wolf)};
    read.goals = {&wolves[0].goal, sizeof(Wolf)};
    read.flags = {&wolves[0].flags, sizeof(Wolf)};
    must(world_.read(read));
    for (int i = 0; Wolf & wolf : wolves) {
      if (wolf.sees != 0) {
        must(crowd_.requestMoveVelocity(i, &wolf.wanted.x));
      } else if (!wolf.follows_a_path || (wolf.flags & BESET_FLAG_NEW_GOAL) != 0) {
        std::array<float, 3> end{};
        const dtPolyRef polygon = polygon_near(wolf.goal, end.data());
        must(crowd_.requestMoveTarget(i, polygon, end.data()));
      }
      wolf.follows_a_path = wolf.sees == 0;
      ++i;
    }
  }

  dtPolyRef polygon_near(const beset::Vec3& point, float* nearest = nullptr) const {
    const std::array<float, 3> within{10, 1, 10};
    dtPolyRef polygon = 0;
    crowd_.getNavMeshQuery()->findNearestPoly(&point.x, within.data(), crowd_.getFilter(0),
                                              &polygon, nearest);
    return polygon;
  }

  // Detour's rays ignore height, so this one must also end on the player's own polygon.
  [[nodiscard]] bool sees_the_player(const dtCrowdAgent& agent) const {
    std::array<dtPolyRef, 8> path{};
    dtRaycastHit hit{};
    hit.path = path.data();
    hit.maxPath = path.size();
    crowd_.getNavMeshQuery()->raycast(agent.corridor.getFirstPoly(), agent.npos, &player.x,
                                      crowd_.getFilter(0), 0, &hit);
    return hit.t > 1 && hit.pathCount > 0 && hit.path[hit.pathCount - 1] == polygon_near(player);
  }

  beset::World world_;
  dtCrowd crowd_;
  std::array<beset::Enemy, pack> enemies_{};
};

// The widest gap, in degrees, between the bearings at which they first come within 3.5.
float widest_gap(Hunt& hunt) {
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

int main() {
  dtNavMesh mesh;
  build_the_building(mesh);
  float mean = 0;
  float worst = 0;
  for (uint64_t seed = 1; seed <= 10; ++seed) {
    Hunt hunt(mesh, seed);
    const float gap = widest_gap(hunt);
    mean += gap / 10;
    worst = std::max(worst, gap);
  }
  std::printf("over 10 seeds, the widest gap is %.0f degrees on average, and %.0f at worst\n", mean,
              worst);
  return mean <= 100 ? 0 : 1;
}
