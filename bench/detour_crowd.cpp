// DetourCrowd at its cheapest: one quad of navmesh, no paths, no avoidance, separation only.
#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <array>

#include "detour_level.h"

namespace beset::bench {
namespace {

constexpr float query_range = 1.5F;
constexpr float separation_weight = 20;
constexpr unsigned short half_side = 1000;

void check(bool succeeded) {
  if (!succeeded) {
    throw std::runtime_error("DetourCrowd could not be set up");
  }
}

void build_one_quad(dtNavMesh& mesh) {
  constexpr unsigned short side = 2 * half_side;
  constexpr unsigned short border = 0x800F;
  const std::array<unsigned short, 12> corners{0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
  const std::array<unsigned short, 8> polygon{0, 1, 2, 3, border, border, border, border};
  const unsigned short flags = 1;
  const unsigned char area = 0;
  dtNavMeshCreateParams params{};
  params.verts = corners.data();
  params.vertCount = 4;
  params.polys = polygon.data();
  params.polyFlags = &flags;
  params.polyAreas = &area;
  params.polyCount = 1;
  params.nvp = 4;
  params.bmin[0] = params.bmin[2] = -half_side;
  params.bmax[0] = params.bmax[2] = half_side;
  params.bmax[1] = params.walkableHeight = params.cs = params.ch = 1;
  unsigned char* data = nullptr;
  int size = 0;
  check(dtCreateNavMeshData(&params, &data, &size) &&
        dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

class DetourCrowd : public Crowd {
 public:
  explicit DetourCrowd(const PeerScene& scene) : speed_(scene.speed), seconds_(scene.tick_seconds) {
    build_one_quad(mesh_);
    const dtCrowdAgentParams params = separating_agent(scene.start.enemies[0].radius, speed_);
    check(crowd_.init(static_cast<int>(scene.start.enemies.size()), params.radius, &mesh_));
    for (const Scene::Body& enemy : scene.start.enemies) {
      const std::array place{enemy.position.x, 0.0F, enemy.position.y};
      const int index = crowd_.addAgent(place.data(), &params);
      check(index >= 0 && crowd_.getAgent(index)->state == DT_CROWDAGENT_STATE_WALKING);
      agents_.push_back(crowd_.getAgent(index));
    }
  }

  void step(Vec target) override {
    for (size_t i = 0; i < agents_.size(); ++i) {
      const Vec way = normalized_or(target - position_of(i), {}) * speed_;
      const std::array velocity{way.x, 0.0F, way.y};
      crowd_.requestMoveVelocity(static_cast<int>(i), velocity.data());
    }
    crowd_.update(seconds_, nullptr);
  }

  void read_positions(std::vector<Scene::Body>& enemies) override {
    for (size_t i = 0; i < agents_.size(); ++i) {
      enemies[i].position = position_of(i);
    }
  }

 private:
  [[nodiscard]] Vec position_of(size_t i) const {
    return {agents_[i]->npos[0], agents_[i]->npos[2]};
  }

  dtNavMesh mesh_;
  dtCrowd crowd_;
  std::vector<const dtCrowdAgent*> agents_;
  float speed_;
  float seconds_;
};

}  // namespace

dtCrowdAgentParams separating_agent(float radius, float speed) {
  dtCrowdAgentParams params{};
  params.radius = radius;
  params.height = 2;
  params.maxSpeed = speed;
  params.maxAcceleration = 10 * speed;
  params.collisionQueryRange = query_range;
  params.separationWeight = separation_weight;
  params.updateFlags = DT_CROWD_SEPARATION;
  return params;
}

std::unique_ptr<Crowd> make_detour(const PeerScene& scene) {
  return std::make_unique<DetourCrowd>(scene);
}

}  // namespace beset::bench
