// What the benchmark needs from Beset and from each peer.
#pragma once

#include <functional>
#include <memory>

#include "core/play/play.h"

namespace beset::bench {

using lab::Scenario;
using lab::Scene;
using lab::Vec;

class Crowd {
 public:
  virtual ~Crowd() = default;

  // One tick of every enemy seeking the target, which is now at `target`. This is what is timed.
  virtual void step(Vec target) = 0;
  virtual void read_positions(std::vector<Scene::Body>& enemies) = 0;
};

// What a peer is told. It runs one kind, in 2D, from the same places as Beset.
struct PeerScene {
  const Scene& start;
  float speed;
  float tick_seconds;
  // Box2D alone takes these: walls, and the point that a body makes for on its way to the target.
  std::vector<lab::Box> walls = {};
  std::function<Vec(Vec body, Vec target)> waypoint = {};
};

std::unique_ptr<Crowd> make_beset(const Scenario& scenario, beset_simd simd);
std::unique_ptr<Crowd> make_box2d(const PeerScene& scene);
std::unique_ptr<Crowd> make_detour(const PeerScene& scene);

// A unit of cost is this many times less than the faster peer's in chase 10,000.
inline constexpr double units_per_peer = 20;

}  // namespace beset::bench
