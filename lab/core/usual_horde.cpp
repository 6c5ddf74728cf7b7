#include "core/usual_horde.h"

#include <set>

#include "core/toml_writer.h"

namespace beset::lab {

namespace {

constexpr uint32_t usual_count = 30;
constexpr uint32_t count_at_a_spawner = 10;
constexpr uint32_t count_in_a_zone = 3;

// Places half a tile apart where a body fits.
class Floor {
 public:
  explicit Floor(const beset_level* level) : step_(info_of(level).tile_width / 2) {
    WorldDef settings;
    settings.capacity = 1;
    require(world_.create(settings));
    require(Status::of(beset_level_apply, level, world_.handle()));
    require(world_.get(settings));
    bounds_ = bounds_of(settings).value_or(Box{});
  }

  [[nodiscard]] float radius() const { return 0.6F * step_; }

  // Those that can be walked to from about there, nearest first, up to a large room's worth.
  std::vector<Vec> round(Vec point) {
    constexpr size_t most = 6000;
    const Spot middle{std::lround((point.x - bounds_.low.x) / step_),
                      std::lround((point.y - bounds_.low.y) / step_)};
    std::vector<Spot> found;
    std::set<Spot> seen;
    const auto visit = [&](Spot from, Spot step) {
      const Spot spot{from.first + step.first, from.second + step.second};
      if (seen.insert(spot).second && is_free(place_of(spot))) {
        found.push_back(spot);
      }
    };
    visit(middle, {0, 0});
    for (const Spot& step : steps) {
      if (found.empty()) {
        visit(middle, step);
      }
    }
    for (size_t next = 0; next < found.size() && found.size() < most; ++next) {
      for (const Spot& step : steps) {
        visit(found[next], step);
      }
    }
    std::vector<Vec> places(found.size());
    std::ranges::transform(found, places.begin(), [&](Spot spot) { return place_of(spot); });
    return places;
  }

  // The same round the place nearest the middle, of those in about the largest region.
  std::vector<Vec> largest() {
    constexpr int side = 12;
    std::vector<Vec> tries;
    for (int row = -side; row <= side; ++row) {
      for (int column = -side; column <= side; ++column) {
        const Vec size = (bounds_.high - bounds_.low) * (0.48F / side);
        tries.push_back(bounds_.middle() +
                        Vec{size.x * static_cast<float>(column), size.y * static_cast<float>(row)});
      }
    }
    std::ranges::sort(tries, {}, [&](Vec point) {
      return std::tuple(length_squared(point - bounds_.middle()), point.x, point.y);
    });
    std::erase_if(tries, [&](Vec point) { return !is_free(point); });
    std::vector<Vec> best;
    for (size_t index = 0; index < tries.size(); index += 1 + index / 4) {
      if (std::vector<Vec> region = round(tries[index]);
          region.size() > best.size() + best.size() / 2) {
        best = std::move(region);
      }
    }
    return best;
  }

 private:
  using Spot = std::pair<long, long>;
  static constexpr std::array<Spot, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

  [[nodiscard]] Vec place_of(Spot spot) const {
    return bounds_.low +
           Vec{static_cast<float>(spot.first), static_cast<float>(spot.second)} * step_;
  }

  bool is_free(Vec place) {
    const Vec3 point{place.x, place.y, 0};
    float room = 0;
    require(world_.wall_distances({&point, 1}, radius(), &room));
    return room >= radius();
  }

  World world_;
  Box bounds_;
  float step_;
};

struct Marked {
  std::set<std::string> names;  // as TOML
  uint32_t count = 0;
  Vec first;
};

template <class Test>
Marked marked(const std::vector<LevelMarker>& markers, Test test) {
  Marked found;
  for (const LevelMarker& marker : markers) {
    if (test(marker)) {
      found.names.insert(toml_string(marker.name));
      found.first = found.count++ == 0 ? marker.box.middle() : found.first;
    }
  }
  return found;
}

bool is_spawner(const LevelMarker& marker) {
  const std::string words = marker.name + marker.type;
  return !std::ranges::search(words, std::string_view("spawn"), [](char a, char b) {
            return (a | ' ') == b;
          }).empty();
}

// Spread over the farther half of the floor.
std::string far_places(const std::vector<Vec>& floor) {
  const size_t count = std::clamp<size_t>(floor.size() / 8, 1, usual_count);
  std::vector<std::string> places;
  places.reserve(count);
  for (size_t index = 0; index < count; ++index) {
    const Vec place = floor[floor.size() - 1 - index * floor.size() / (2 * count)];
    places.push_back(fmt::format("[{}, {}]", place.x, place.y));
  }
  return fmt::format("{{ enemy = 'grunt', at = [{}] }}", fmt::join(places, ", "));
}

}  // namespace

std::vector<std::string> changes_for_usual_horde(const beset_level* level,
                                                 const std::string& name) {
  const std::vector<LevelMarker> markers = markers_of(level);
  const auto with_role = [&](beset_marker_role role, bool spawners) {
    return marked(markers, [&](const LevelMarker& any) {
      return any.role == role && (role != BESET_MARKER_SPAWN || is_spawner(any) == spawners);
    });
  };
  const Marked players = with_role(BESET_MARKER_PLAYER, false);
  Floor floor(level);
  const std::vector<Vec> places = players.count > 0 ? floor.round(players.first) : floor.largest();
  const float radius = floor.radius();
  const std::string body = fmt::format("radius = {}, speed = {}", radius, 10 * radius);
  std::vector<std::string> kinds{fmt::format("grunt = {{ {}, steer = ['encircle'] }}", body)};
  std::vector<std::string> spawns;
  for (const bool spawners : {false, true}) {
    if (const Marked found = with_role(BESET_MARKER_SPAWN, spawners); found.count > 0) {
      spawns.push_back(fmt::format("{{ enemy = 'grunt', marker = [{}], count = {} }}",
                                   fmt::join(found.names, ", "),
                                   found.count * (spawners ? count_at_a_spawner : 1)));
    }
  }
  if (places.empty() && (spawns.empty() || players.count == 0)) {
    throw BadInput(fmt::format(
        "{}: there is no room {}for a body of radius {}; look at it with beset level --png", name,
        players.count > 0 ? "at the player's marker " : "", radius));
  }
  if (spawns.empty()) {
    spawns.push_back(far_places(places));
  }
  if (const Marked zones = with_role(BESET_MARKER_ZONE, false); zones.count > 0) {
    kinds.push_back(fmt::format("guard = {{ {}, steer = ['patrol'] }}", body));
    spawns.push_back(fmt::format("{{ enemy = 'guard', marker = [{0}], zone = [{0}], count = {1} }}",
                                 fmt::join(zones.names, ", "), zones.count * count_in_a_zone));
  }
  const std::string start = players.count > 0
                                ? fmt::format("marker = [{}]", fmt::join(players.names, ", "))
                                : fmt::format("at = [{}, {}]", places[0].x, places[0].y);
  return {fmt::format("enemy={{ {} }}", fmt::join(kinds, ", ")),
          fmt::format("spawn=[{}]", fmt::join(spawns, ", ")),
          fmt::format("target={{ {}, radius = {}, speed = {} }}", start, radius, 14 * radius)};
}

}  // namespace beset::lab
