#include "crowd.h"

namespace beset::bench {
namespace {

// Only the world is kept, so that the lab's own memory is not counted.
class BesetCrowd : public Crowd {
 public:
  BesetCrowd(Scenario scenario, beset_simd simd) {
    const std::vector<lab::TargetSpec> targets = std::exchange(scenario.targets, {});
    world_ = std::move(lab::Play(scenario, {.simd = simd}).world());
    lab::require(world_.add_target(lab::def_of(targets[0], scenario.settings), &target_));
    for (const lab::TargetSpec& spec : std::span(targets).subspan(1)) {
      Target standing{};
      lab::require(world_.add_target(lab::def_of(spec, scenario.settings), &standing));
    }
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
