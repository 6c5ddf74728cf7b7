// Hordes on published 3D levels. Each test prints its figures.
#include "support/surface_trials.h"

namespace beset::test {
namespace {

struct WalkedLevel {
  const char* name;
  const char* file;
  float tile_size = 1;
  bool is_navmesh = false;
  SurfaceTrials::Walks walks = SurfaceTrials::Walks::surface;
  float roof = internal::infinity;  // where that is larger than the arena under it
};

void PrintTo(const WalkedLevel& level, std::ostream* out) { *out << level.name; }

constexpr auto own_bake = SurfaceTrials::Walks::surface;
constexpr auto detours = SurfaceTrials::Walks::navmesh;

// The quickest come first.
constexpr std::array walked_levels{
    WalkedLevel{"dive_navmesh", "gltf/dive_navmesh.glb", 1, true},
    WalkedLevel{"tower", "gltf/tower.glb", 3},
    WalkedLevel{"dungeon", "obj/dungeon.obj"},
    WalkedLevel{"nav_test", "obj/nav_test.obj"},
    WalkedLevel{"undulating", "obj/undulating.obj"},
    WalkedLevel{"tesseract_ot", "obj/tesseract_ot.obj", 0.125F, false, own_bake, 80},
    WalkedLevel{"dive_level", "gltf/dive_level.glb"},
    WalkedLevel{"zdm2", "gltf/zdm2.glb", 1, false, own_bake, 4},
    WalkedLevel{"dungeon_by_recast", "obj/dungeon.obj", 1, false, detours},
    WalkedLevel{"nav_test_by_recast", "obj/nav_test.obj", 1, false, detours},
};

class RealSurface : public testing::TestWithParam<WalkedLevel> {
 protected:
  void SetUp() override {
    const std::filesystem::path path = std::filesystem::path(BESET_LEVELS_DIR) / GetParam().file;
    BESET_NEED_LEVELS(path);
    Level::Def def;
    def.navmesh = GetParam().is_navmesh ? 1 : 0;
    trials_ = std::make_unique<SurfaceTrials>(
        Level(read_text(path), GetParam().tile_size, path.c_str(), {}, def), GetParam().walks,
        GetParam().roof);
  }

  void expect_timely_journeys(uint64_t count) {
    float worst = 0;
    float seconds = 0;
    float detour_seconds = 0;
    for (uint64_t seed = 1; seed <= count; ++seed) {
      const SurfaceTrials::Journey journey = trials_->journey(seed);
      const float allowed = 1.15F * journey.path_length / SurfaceTrials::speed + 2;
      EXPECT_LE(journey.seconds, allowed)
          << "seed " << seed << ": from " << journey.from << " to " << journey.to << ", which is "
          << journey.path_length << " by Detour; it ended at " << journey.end;
      worst = std::max(worst, journey.seconds / allowed);
      seconds += journey.seconds;
      detour_seconds += journey.path_length / SurfaceTrials::speed;
    }
    fmt::print(
        "{}: {} journeys take {:.3f} of Detour's time, and at worst {:.2f} of that allowed\n",
        GetParam().name, count, seconds / detour_seconds, worst);
  }

  void expect_one_pile(const char* steer) {
    const SurfaceTrials::Pile pile = trials_->pile(steer, 1);
    fmt::print("{}: {} of {} that steer by {} join the pile in {:.0f} s, with overlap {:.4f}\n",
               GetParam().name, pile.count - pile.strays.size(), pile.count, steer, pile.seconds,
               pile.overlap);
    EXPECT_THAT(pile.strays, testing::IsEmpty()) << steer << ", with the player at " << pile.player;
    EXPECT_LT(pile.overlap, 0.02) << steer << ", with the player at " << pile.player;
  }

  // Stairs are walked as ramps.
  void expect_feet_on_the_level() {
    // Recast's heights are its own affair.
    if (GetParam().walks == detours) {
      return;
    }
    const auto [flat, stairs] = std::pair(trials_->off_stairs, trials_->on_stairs);
    fmt::print("{}: feet stay within {:.3f} of the level, and {:.3f} by stairs\n", GetParam().name,
               flat.size, stairs.size);
    EXPECT_LE(flat.size, SurfaceTrials::body.step / 3) << "at " << flat.place;
    EXPECT_LE(stairs.size, SurfaceTrials::body.step) << "at " << stairs.place;
  }

 private:
  std::unique_ptr<SurfaceTrials> trials_;
};

TEST_P(RealSurface, DISABLED_JourneysTakeLittleLongerThanDetoursPaths) {
  expect_timely_journeys(20);
  expect_feet_on_the_level();
}

TEST_P(RealSurface, DISABLED_EveryBehaviourReachesThePile) {
  for (const char* steer : {"'seek'", "'seek', 'flank'", "'surround'", "'encircle'"}) {
    expect_one_pile(steer);
  }
  expect_feet_on_the_level();
}

INSTANTIATE_TEST_SUITE_P(Levels, RealSurface, testing::ValuesIn(walked_levels),
                         testing::PrintToStringParamName());

// As much of that as fits in every run.
class SomeRealSurface : public RealSurface {};

TEST_P(SomeRealSurface, JourneysAreTimelyAndAHordeReachesThePile) {
  expect_timely_journeys(BESET_IS_SANITIZED ? 3 : 20);
  expect_one_pile("'surround'");
  expect_feet_on_the_level();
}

INSTANTIATE_TEST_SUITE_P(Levels, SomeRealSurface,
                         testing::ValuesIn(walked_levels.begin(),
                                           walked_levels.begin() + (BESET_IS_SANITIZED ? 1 : 3)),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace beset::test
