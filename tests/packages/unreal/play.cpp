// Plays the sample actor on the mocks.
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "BesetHorde.h"
#include "BesetNavMesh.h"
#include "navigation.h"

namespace {

void expect(bool holds, const char* promise) {
  if (!holds) {
    std::fprintf(stderr, "not so: %s\n%s\n", promise, MockLog.c_str());
    std::exit(1);
  }
}

void play(ABesetHorde& horde, int frames) {
  for (int frame = 0; frame < frames; ++frame) {
    expect(horde.PrimaryActorTick.bCanEverTick && horde.bMockTicks, "the actor ticks");
    horde.Tick(1.0F / 30);
  }
}

void default_horde_reaches_the_player(APawn& pawn) {
  ABesetHorde horde;
  horde.BeginPlay();
  play(horde, 1);
  expect(horde.Enemies->GetInstanceCount() == 0, "nothing comes before there is a pawn");
  UGameplayStatics::MockPawn = &pawn;
  play(horde, 270);
  expect(horde.Enemies->GetInstanceCount() > 100 && horde.Touches > 0, "waves come, and touch");
}

void enemy_is_drawn_in_unreals_axes_and_units(const APawn& pawn) {
  ABesetHorde horde;
  horde.MockLocation.Z = 250;
  horde.WorldText = TEXT("format = 1\nenemy.a.speed = 3\nwave = [{ enemy = 'a', distance = 10 }]");
  horde.BeginPlay();
  play(horde, 30);
  const auto& [turn, at, scale] = horde.Enemies->MockInstances.at(0);
  const double x = pawn.MockLocation.X - at.X;
  const double y = pawn.MockLocation.Y - at.Y;
  expect(std::abs(std::hypot(x, y) - 700) < 40, "a second at 3 m/s leaves 700 of 1,000 cm");
  expect(at.Z == 250 && scale.X == 1, "it stands at the actor's height, at its own size");
  const double yaw = 2 * std::atan2(turn.Z, turn.W);
  expect(std::cos(yaw - std::atan2(y, x)) > 0.99, "its X axis points at the player");
}

void bad_text_is_logged() {
  ABesetHorde horde;
  horde.WorldText = TEXT("format = 1\nenemy.a.sped = 3");
  horde.BeginPlay();
  expect(MockLog.starts_with("WorldText:2:") && !horde.bMockTicks, "bad text stops the actor");
}

// A floor, with a ramp from its edge at x = 1,000 to a landing 300 up at x = 1,600. A gallery leads
// back from the landing, and ends over the floor.
struct Level {
  static constexpr double gap = 10;

  static double floor_under(const FVector& at) {
    return at.Z > 290 && at.Y > 400 ? 300 : std::clamp((at.X - 1000) / 2, 0.0, 300.0);
  }

  Level() {
    navigation.MockNavData = &navmesh;
    // There is a crate under one corner.
    MockWorld = {[](const FVector& at) { return at.X == 0 && at.Y == 0 ? 8 : floor_under(at); },
                 &navigation};
    MockLog.clear();
  }
  ~Level() { MockWorld = {}; }

  void bake(int ramp_area = RECAST_DEFAULT_AREA) {
    baked = {};
    add_quad(baked.AreaIndices[RECAST_DEFAULT_AREA], {0, 0, 0}, {1000, 800, 0});
    add_quad(baked.AreaIndices[ramp_area], {1000, 0, 0}, {1600, 300, 300});
    add_quad(baked.BuiltMeshIndices, {1600, 0, 300}, {1900, 800, 300});
    add_quad(baked.AreaIndices[1], {400, 500, 300}, {1600, 800, 300});
  }

  // It slopes along x, and floats above the floor, as Recast's do.
  void add_quad(TArray<int32>& indices, const FVector& low, const FVector& high) {
    for (const int corner : {0, 1, 2, 1, 3, 2}) {
      indices.Add(baked.MeshVerts.Num() + corner);
    }
    for (const FVector& end : {low, high}) {
      baked.MeshVerts.Add({end.X, low.Y, end.Z + gap});
      baked.MeshVerts.Add({end.X, high.Y, end.Z + gap});
    }
  }

  void add_link(const FVector& left, const FVector& right, uint8 direction,
                uint8 area = RECAST_DEFAULT_AREA, uint8 ends = FRecastDebugGeometry::OMLE_Both) {
    const FVector down(0, 0, -gap);
    baked.OffMeshLinks.Add({left - down, right - down, area, direction, ends});
  }

  UNavigationSystemV1 navigation;
  ARecastNavMesh navmesh;
  FRecastDebugGeometry& baked = navmesh.MockGeometry;
};

// One enemy, which spawns 2 to 3 m from the pawn, on the pawn's storey.
void start_with_one_enemy(ABesetHorde& horde, APawn& pawn, const FVector& location) {
  horde.WorldText = TEXT(
      "format = 1\nenemy.a = { speed = 6, radius = 0.4, links = ['drop'] }\n"
      "wave = [{ enemy = 'a', distance = [2, 3] }]");
  horde.MockLocation.Z = 250;
  pawn.MockLocation = location;
  horde.BeginPlay();
  play(horde, 2);
}

const FVector& place_of_enemy(const ABesetHorde& horde) {
  return horde.Enemies->MockInstances.at(0).Translation;
}

// Where the enemy is on each frame until it touches the pawn.
std::vector<FVector> chase(ABesetHorde& horde) {
  std::vector<FVector> path;
  for (const int32 touches = horde.Touches; horde.Touches == touches;) {
    expect(path.size() < 300, "the enemy reaches the player");
    play(horde, 1);
    path.push_back(place_of_enemy(horde));
  }
  return path;
}

double greatest_x(const std::vector<FVector>& path) {
  return std::ranges::max(path, {}, &FVector::X).X;
}

const FVector downstairs(100, 100, 90);
const FVector upstairs(700, 650, 390);

void enemy_climbs_the_ramp_once_the_navmesh_is_built(APawn& pawn) {
  Level level;
  ABesetHorde horde;
  start_with_one_enemy(horde, pawn, downstairs);
  expect(MockLog == "Actor_0 is waiting for the navmesh to be built\n" &&
             horde.Enemies->GetInstanceCount() == 0,
         "an empty navmesh holds the horde back, with one warning");
  level.bake();
  play(horde, 2);
  expect(std::abs(place_of_enemy(horde).Z) < 0.1,
         "it starts on the floor, not at the actor's height");
  pawn.MockLocation = upstairs;
  const std::vector<FVector> path = chase(horde);
  expect(greatest_x(path) > 1550 && std::abs(path.back().Z - 300) < 0.1, "it takes the ramp");
  for (const FVector& at : path) {
    expect(std::abs(at.Z - Level::floor_under(at)) < 5, "its feet keep to the floor");
  }
}

void rebuilt_navmesh_reaches_the_horde(APawn& pawn) {
  Level level;
  level.bake();
  ABesetHorde horde;
  start_with_one_enemy(horde, pawn, downstairs);
  const auto rebuild = [&](int ramp_area) {
    level.bake(ramp_area);
    level.navigation.OnNavigationGenerationFinishedDelegate.Broadcast(&level.navmesh);
  };
  pawn.MockLocation = upstairs;
  rebuild(RECAST_LOW_AREA);
  play(horde, 180);
  expect(horde.Touches == 0 && place_of_enemy(horde).Z < 1, "a closed ramp keeps it downstairs");
  rebuild(RECAST_DEFAULT_AREA);
  expect(chase(horde).back().Z > 299, "it comes up when the ramp opens");
}

void enemy_drops_down_a_link(APawn& pawn) {
  Level level;
  level.bake();
  ABesetHorde horde;
  start_with_one_enemy(horde, pawn, {1750, 650, 390});
  expect(place_of_enemy(horde).Z > 200, "it starts upstairs");
  pawn.MockLocation = upstairs;
  chase(horde);
  level.add_link({400, 650, 300}, {250, 650, 0}, 0);
  horde.RefreshNavMesh();
  pawn.MockLocation = downstairs;
  expect(greatest_x(chase(horde)) < 1000, "it takes the link, and not the ramp");
}

void tall_pawn_is_touched_at_its_feet(APawn& pawn) {
  Level level;
  level.bake();
  ABesetHorde horde;
  pawn.MockHalfHeight = 200;
  start_with_one_enemy(horde, pawn, {100, 100, 200});
  play(horde, 60);
  expect(horde.Touches > 0, "a pawn whose middle is over a headroom up is still on the floor");
  pawn.MockHalfHeight = 90;
}

void navmesh_gives_its_sizes_and_open_links_in_metres() {
  Level level;
  level.bake();
  const FVector high(400, 650, 300);
  const FVector low(250, 650, 0);
  level.add_link(high, low, 0);
  level.add_link(high, low, 1);
  level.add_link(low, {1200, 100, 100}, 0);
  level.add_link(high, low, 0, RECAST_NULL_AREA);
  level.add_link(high, low, 0, RECAST_DEFAULT_AREA, FRecastDebugGeometry::OMLE_Left);
  const FBesetNavMesh copy(level.navmesh);
  const beset::SurfaceDef def = copy.GetDef();
  expect(def.radius == 0.34F && def.step == 0.35F && def.headroom == 1.44F,
         "it has the bake's sizes");
  expect(def.link_count == 3, "a link that is switched off, or has a loose end, is left out");
  const beset_link_def* links = def.links;
  expect(links[0].sort == BESET_LINK_DROP && links[1].sort == BESET_LINK_CLIMB &&
             links[2].sort == BESET_LINK_JUMP,
         "a link's sort follows from its rise");
  expect(links[0].two_way == 0 && links[1].two_way == 1 && links[0].from.z == 3 &&
             links[0].to.x == 2.5F,
         "a link leads from left to right");
}

void navmesh_can_be_ignored(APawn& pawn) {
  Level level;
  level.bake();
  ABesetHorde horde;
  horde.bUseNavMesh = false;
  start_with_one_enemy(horde, pawn, downstairs);
  expect(place_of_enemy(horde).Z == 250, "it stands at the actor's height");
}

}  // namespace

int main() {
  APawn pawn;
  pawn.MockLocation = FVector(5000, -3000, 90);
  default_horde_reaches_the_player(pawn);
  enemy_is_drawn_in_unreals_axes_and_units(pawn);
  bad_text_is_logged();
  enemy_climbs_the_ramp_once_the_navmesh_is_built(pawn);
  rebuilt_navmesh_reaches_the_horde(pawn);
  enemy_drops_down_a_link(pawn);
  tall_pawn_is_touched_at_its_feet(pawn);
  navmesh_gives_its_sizes_and_open_links_in_metres();
  navmesh_can_be_ignored(pawn);
}
