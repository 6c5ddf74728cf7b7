// Plays the sample actor on the mocks.
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "BesetHorde.h"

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

}  // namespace

int main() {
  APawn pawn;
  pawn.MockLocation = FVector(5000, -3000, 90);
  default_horde_reaches_the_player(pawn);
  enemy_is_drawn_in_unreals_axes_and_units(pawn);
  bad_text_is_logged();
}
