#include "support/surface_trials.h"

#include <numeric>

namespace beset::test {

namespace {

constexpr int ticks_between_pile_looks = second / 5;

float distance_from_above(Vec one, Vec other) {
  return length(Vec{one.x - other.x, one.z - other.z});
}

// Upright bodies overlap as their footprints do, unless they are on different storeys.
double mean_upright_overlap(const std::vector<Vec>& places) {
  constexpr auto body = SurfaceTrials::body;
  double total = 0;
  for (const Vec& own : places) {
    float nearest = 2 * body.radius;
    for (const Vec& other : places) {
      if (&other != &own && std::abs(other.y - own.y) < body.headroom) {
        nearest = std::min(nearest, distance_from_above(own, other));
      }
    }
    total += 1 - nearest / (2 * body.radius);
  }
  return total / static_cast<double>(places.size());
}

std::string walker_text(const std::string& steer) {
  return fmt::format("world.plane = 'xz'\nenemy.a = {{ radius = {}, speed = {}, steer = [{}] }}",
                     SurfaceTrials::body.radius, SurfaceTrials::speed, steer);
}

}  // namespace

SurfaceTrials::SurfaceTrials(Level level, Walks walks, float roof)
    : baked_(std::move(level)),
      navmesh_(baked_.level.mesh(), body, roof),
      triangles_(baked_.level.game("world.dimensions = 3\n[enemy.a]").world),
      game_(walker_text("'seek'")) {
  require(baked_.status);
  const MeshDef mesh = baked_.level.mesh();
  // A level that is itself a navmesh has no others.
  baked_.solid = triangles_of(mesh.vertices, mesh.indices, mesh.triangle_count);
  require(game_.world.add_surface(walks == Walks::surface ? baked_.def : navmesh_.surface()));
  require(game_.world.add_checkpoint(&empty_));
}

// From the checkpoint, so that a trial plays the same whichever came before it.
void SurfaceTrials::start(const std::string& steer, Vec player, float player_radius,
                          const std::vector<Vec>& enemies) {
  require(game_.world.restore_checkpoint(empty_));
  require(game_.world.reload("format = 1\n" + walker_text(steer)));
  TargetDef def;
  def.position = outer(player);
  def.radius = player_radius;
  Target target{};
  require(game_.world.add_target(def, &target));
  game_.spawn(enemies);
}

SurfaceTrials::Journey SurfaceTrials::journey(uint64_t seed) {
  internal::Random random = draws(seed);
  Vec from;
  Vec to;
  for (int tries = 0; tries < 200 && std::abs(from.y - to.y) < body.headroom; ++tries) {
    from = navmesh_.random_place(random);
    to = navmesh_.random_place(random);
  }
  const float path_length = navmesh_.path_length(from, to);
  start("'seek'", to, 0, {from});
  const auto most = static_cast<int>((3 * path_length / speed + 10) * second);
  Vec feet;
  const int ticks = game_.run_until(most, [&] {
    feet = game_.positions()[0];
    note_feet(feet);
    return is_beside(feet, to, 1.5F * body.radius);
  });
  return {from, to, feet, path_length,
          ticks < most ? static_cast<float>(ticks) / second : internal::infinity};
}

SurfaceTrials::Pile SurfaceTrials::pile(const std::string& steer, uint64_t seed) {
  const double footprint = std::numbers::pi * body.radius * body.radius;
  const auto count =
      static_cast<size_t>(std::min(300.0, baked_.info.connected_area / 4 / footprint));
  internal::Random random = draws(seed);
  std::vector<Vec> places = navmesh_.scatter(random, count + 1);
  Pile pile{places.back(), count, {}, 0, 0};
  places.pop_back();
  float farthest = 0;
  for (const Vec place : places) {
    farthest = std::max(farthest, navmesh_.path_length(place, pile.player));
  }
  start(steer, pile.player, body.radius, places);

  // Twice the longest walk, and a minute for queues.
  const float most_seconds = 2 * farthest / speed + 60;
  std::vector<bool> has_joined(count);
  while (std::ranges::count(has_joined, false) > 0 && pile.seconds < most_seconds) {
    game_.run(ticks_between_pile_looks);
    pile.seconds += static_cast<float>(ticks_between_pile_looks) / second;
    for (const size_t member : members_of_pile(pile.player)) {
      has_joined[member] = true;
    }
    for (const Vec feet : game_.positions()) {
      note_feet(feet);
    }
  }
  places = game_.positions();
  for (size_t index = 0; index < count; ++index) {
    pile.strays.insert(pile.strays.end(), has_joined[index] ? 0 : 1, places[index]);
  }
  constexpr int looks = 2 * second / ticks_between_pile_looks;
  for (int look = 0; look < looks; ++look) {
    game_.run(ticks_between_pile_looks);
    pile.overlap += mean_upright_overlap(game_.positions()) / looks;
  }
  return pile;
}

// As on the flat: those within a radius of the player, or of a slow one of the pile.
std::vector<size_t> SurfaceTrials::members_of_pile(Vec player) const {
  const std::vector<Vec> places = game_.positions();
  const std::vector<Vec> velocities = game_.velocities();
  std::vector<size_t> all(places.size());
  std::iota(all.begin(), all.end(), 0);
  auto end = all.begin();
  const auto take_those_beside = [&](Vec place) {
    end = std::partition(end, all.end(), [&](size_t other) {
      return is_beside(places[other], place, 3 * body.radius);
    });
  };
  take_those_beside(player);
  for (auto member = all.begin(); member != end; ++member) {
    if (length(velocities[*member]) <= speed / 2) {
      take_those_beside(places[*member]);
    }
  }
  all.erase(end, all.end());
  return all;
}

// On one storey, and with nothing between them above the height of a stair.
bool SurfaceTrials::is_beside(Vec one, Vec other, float range) const {
  if (distance_from_above(one, other) >= range || std::abs(one.y - other.y) >= body.headroom) {
    return false;
  }
  const Vec chest{0, (body.step + body.headroom) / 2, 0};
  const Ray line{
      outer(one + chest), outer(normalized_or(other - one, {1, 0, 0})), length(other - one), 0, {}};
  return triangles_.cast(line) > line.length;
}

std::optional<float> SurfaceTrials::floor_near(Vec point, float within) const {
  const float depth =
      triangles_.cast({outer(point + Vec{0, within, 0}), {0, -1, 0}, 2 * within, 0, {}});
  return depth <= 2 * within ? std::optional(point.y + within - depth) : std::nullopt;
}

// A stair is a riser: the level's height jumps, more steeply than any slope that can be walked, and
// by no more than a step. Feet are by one if it is within a body's width.
bool SurfaceTrials::is_by_a_stair(Vec feet) const {
  constexpr int probes = 12;
  constexpr float spacing = 2 * body.radius / probes;
  for (int bearing = 0; bearing < 360; bearing += 45) {
    const Vec stride = turned({spacing, 0, 0}, static_cast<float>(bearing));
    std::optional<float> last;
    for (int probe = 0; probe <= probes; ++probe) {
      const auto height = floor_near(feet + stride * static_cast<float>(probe), body.step);
      const float rise = height && last ? std::abs(*height - *last) : 0;
      if (rise > 2 * spacing && rise <= body.step) {
        return true;
      }
      last = height ? height : last;
    }
  }
  return false;
}

void SurfaceTrials::note_feet(Vec feet) {
  // The floor straight below or above is no nearer than the nearest, and far quicker to find.
  if (floor_near(feet, off_stairs.size)) {
    return;
  }
  Gap& worst = is_by_a_stair(feet) ? on_stairs : off_stairs;
  if (!floor_near(feet, worst.size)) {
    const float size = baked_.distance_to_level(feet);
    worst = size > worst.size ? Gap{size, feet} : worst;
  }
}

}  // namespace beset::test
