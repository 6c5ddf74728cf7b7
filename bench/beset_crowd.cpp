#include "crowd.h"

namespace beset::bench {
namespace {

// Only the world is kept, so that the lab's own memory is not counted.
class BesetCrowd : public Crowd {
 public:
  BesetCrowd(Scenario scenario, beset_simd simd) {
    TargetDef def;
    def.position = lab::to_outer(scenario.settings, scenario.targets[0].at);
    scenario.targets.clear();
    world_ = std::move(lab::Play(scenario, {.simd = simd}).world());
    lab::require(world_.add_target(def, &target_));
  }

  void step(Vec target) override {
    lab::require(world_.move_target(target_, {target.x, target.y, target.z}));
    lab::require(world_.step());
  }

  void read_positions(std::vector<Scene::Body>& enemies) override {
    ReadDef read;
    read.capacity = world_.enemy_count();
    read.positions = {&enemies[0].position, sizeof enemies[0]};
    lab::require(world_.read(read));
  }

 private:
  World world_;
  Target target_{};
};

}  // namespace

std::unique_ptr<Crowd> make_beset(const Scenario& scenario, beset_simd simd) {
  return std::make_unique<BesetCrowd>(scenario, simd);
}

}  // namespace beset::bench
