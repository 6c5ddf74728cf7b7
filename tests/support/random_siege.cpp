#include "support/random_siege.h"

#include <fmt/format.h>

#include <algorithm>

#include "replay/busy_game.h"
#include "support/floor_plan.h"
#include "support/storey_plan.h"

namespace beset::test {
namespace {

using internal::infinity;
using internal::Vec;

constexpr float player_radius = 0.4F;
// Routes promise a way through a gap that is 5% wider than the body.
constexpr float spare = 1.05F;

struct Breed {
  float radius, speed, reach;
};

struct Hunter {
  Breed breed;
  Kind kind = 0;
  Vec place;
  Vec last_place = {};
  float walk = infinity;  // from when the players stop
  size_t player = 0;
  float allowed = 0;  // in seconds from then
  float joined = infinity;
};

template <class Plan>
class Siege {
 public:
  Siege(uint64_t seed, const std::function<void(World&)>& after_each_tick)
      : plan_(seed),
        random_(seed, 2, 0, internal::Purpose::spawn_place),
        after_each_tick_(after_each_tick) {
    constexpr std::array rates{10, 15, 20, 30, 30, 60, 60, 60, 60, 120, 240};
    rate_ = static_cast<float>(rates[random_.word() % rates.size()]);
    text_ =
        fmt::format("format = 1\nworld.seed = {}\nworld.tick_rate = {}\nworld.capacity = 200\n{}",
                    seed, rate_, plan_.text);
    for (uint32_t left = 1 + random_.word() % 4; left > 0; --left) {
      add_breed();
    }
    insist(world_.load(text_));
    if constexpr (std::is_same_v<Plan, StoreyPlan>) {
      plan_.furnish(world_);
    }
    for (const Hunter& hunter : hunters_) {
      insist(world_.spawn(hunter.kind,
                          std::array{Vec3{hunter.place.x, hunter.place.y, hunter.place.z}}));
    }
  }

  SiegeResult play() {
    run_players();
    set_deadlines();
    float last = 0;
    for (const Hunter& hunter : hunters_) {
      last = std::max(last, hunter.allowed);
    }
    const auto is_awaited = [](const Hunter& hunter) {
      return hunter.walk < infinity && hunter.joined == infinity;
    };
    const uint64_t start = world_.tick();
    for (float now = 0; now < 2 * last + 60 && std::ranges::any_of(hunters_, is_awaited);
         now = static_cast<float>(world_.tick() - start) / rate_) {
      note_piles(now);
      for (int tick = 0; tick < static_cast<int>(rate_) / 5; ++tick) {
        step();
      }
    }
    return result();
  }

 private:
  void add_breed() {
    constexpr std::array tactics{"'seek'",     "'seek'",     "'seek', 'flank'",
                                 "'surround'", "'encircle'", "'intercept'"};
    const bool is_boss = !breeds_.empty() && random_.word() % 4 == 0;
    const Breed breed{is_boss ? random_.between(0.7F, 1.4F) : random_.between(0.25F, 0.47F),
                      random_.between(1.5F, 6),
                      random_.word() % 4 == 0 ? random_.between(1, 8) : 0};
    const float mass = std::exp2(random_.between(-1, 2)) * (is_boss ? 5.0F : 1.0F);
    text_ += fmt::format(
        "enemy.k{} = {{ radius = {}, speed = {}, reach = {}, mass = {}, steer = [{}] }}\n",
        breeds_.size(), breed.radius, breed.speed, breed.reach, mass,
        tactics[random_.word() % tactics.size()]);
    // Half of the breeds start as a pack.
    const Vec camp = plan_.random_place(random_, breed.radius);
    float range = random_.word() % 2 == 0 ? 4 : infinity;
    for (uint32_t left = 1 + random_.word() % (is_boss ? 2 : 25), tries = 0;
         left > 0 && tries < 20000; ++tries, range += 0.002F) {
      const Vec place = plan_.random_place(random_, breed.radius);
      const auto overlaps = [&](const Hunter& other) {
        return length(other.place - place) < breed.radius + other.breed.radius;
      };
      if (length(place - camp) < range && plan_.clearance_at(place) >= breed.radius &&
          std::ranges::none_of(hunters_, overlaps)) {
        hunters_.push_back({breed, static_cast<Kind>(breeds_.size()), place});
        --left;
      }
    }
    breeds_.push_back(breed);
  }

  void step() {
    insist(world_.step());
    if (after_each_tick_) {
      after_each_tick_(world_);
    }
  }

  void read_places() {
    std::vector<Vec3> places(hunters_.size());
    insist(world_.read_positions(places));
    for (size_t index = 0; index < places.size(); ++index) {
      hunters_[index].last_place = hunters_[index].place;
      hunters_[index].place = {places[index].x, places[index].y, places[index].z};
    }
  }

  // Half of them first run from somewhere else, at about 5.
  void run_players() {
    constexpr float points_a_second = 34;
    std::vector<std::vector<Vec>> runs(1 + random_.word() % 2);
    std::vector<Target> targets;
    size_t longest = 0;
    for (std::vector<Vec>& run : runs) {
      const Vec end = plan_.random_place(random_, 0.5F);
      run = {end};
      if (random_.word() % 2 == 0) {
        run = plan_.path_from(plan_.walks_to(end, player_radius, 0),
                              plan_.random_place(random_, 0.5F), 0);
      }
      TargetDef def;
      def.position = {run[0].x, run[0].y, run[0].z};
      def.radius = player_radius;
      insist(world_.add_target(def, &targets.emplace_back()));
      players_.push_back(run.back());
      longest = std::max(longest, run.size());
    }
    for (float done = 0; done + 1 < static_cast<float>(longest); step()) {
      done = static_cast<float>(world_.tick() + 1) * points_a_second / rate_;
      for (size_t player = 0; player < runs.size(); ++player) {
        const auto point = [&](float index) {
          return runs[player][std::min(static_cast<size_t>(index), runs[player].size() - 1)];
        };
        const Vec place = lerp(point(done), point(done + 1), done - std::floor(done));
        insist(world_.move_target(targets[player], {place.x, place.y, place.z}));
      }
    }
  }

  void set_deadlines() {
    read_places();
    std::vector<float> widths(hunters_.size());
    for (size_t player = 0; player < players_.size(); ++player) {
      for (size_t kind = 0; kind < breeds_.size(); ++kind) {
        const float radius = breeds_[kind].radius;
        const typename Plan::Walks walks =
            plan_.walks_to(players_[player], spare * radius, radius + player_radius);
        for (size_t index = 0; Hunter & hunter : hunters_) {
          if (const float walk = plan_.walk_from(walks, hunter.place, radius);
              hunter.kind == kind && walk < hunter.walk) {
            hunter.walk = walk;
            hunter.player = player;
            widths[index] = plan_.narrowest_on(plan_.path_from(walks, hunter.place, radius));
          }
          ++index;
        }
      }
    }
    for (size_t index = 0; Hunter & hunter : hunters_) {
      const float width = widths[index++];
      hunter.allowed = hunter.walk < infinity ? 1.5F * hunter.walk / hunter.breed.speed + 5 : 0;
      for (const Hunter& other : hunters_) {
        const float diameter = 2 * other.breed.radius;
        if (hunter.walk < infinity && other.player == hunter.player && other.walk < hunter.walk) {
          hunter.allowed +=
              1 / ((width < 3 * diameter ? 0.65F : 0.8F) *
                   packed_rate(std::max(width, diameter), diameter, other.breed.speed));
        }
      }
    }
  }

  // A pile is those that have a player in reach, and any within a radius of a slow one of the pile.
  void note_piles(float now) {
    read_places();
    std::vector<Hunter*> all;
    all.reserve(hunters_.size());
    for (Hunter& hunter : hunters_) {
      all.push_back(&hunter);
    }
    const auto is_near = [&](const Hunter* hunter, Vec place, float range) {
      return length(hunter->place - place) < 2 * hunter->breed.radius + range &&
             plan_.is_in_sight(hunter->place, place);
    };
    auto end = std::partition(all.begin(), all.end(), [&](const Hunter* hunter) {
      return std::ranges::any_of(players_, [&](Vec player) {
        const float range = player_radius + hunter->breed.reach;
        // Sight here is rough, and may miss a line that grazes a corner.
        return is_near(hunter, player, range) ||
               (length(hunter->place - player) < hunter->breed.radius + 1.1F * range &&
                is_in_reach(hunter));
      });
    });
    for (auto member = all.begin(); member != end; ++member) {
      (*member)->joined = std::min((*member)->joined, now);
      // A stream is no pile. Looks are a fifth of a second apart.
      if (now == 0 ||
          5 * length((*member)->place - (*member)->last_place) > (*member)->breed.speed / 2) {
        continue;
      }
      end = std::partition(end, all.end(), [&](const Hunter* hunter) {
        return is_near(hunter, (*member)->place, (*member)->breed.radius);
      });
    }
  }

  [[nodiscard]] bool is_in_reach(const Hunter* hunter) const {
    std::vector<beset_flags> flags(hunters_.size());
    ReadDef def;
    def.capacity = world_.enemy_count();
    def.flags.data = flags.data();
    insist(world_.read(def));
    return (flags[static_cast<size_t>(hunter - hunters_.data())] & BESET_FLAG_IN_REACH) != 0;
  }

  [[nodiscard]] SiegeResult result() const {
    SiegeResult all{.account = text_};
    for (const Vec player : players_) {
      all.account += fmt::format("# player {} {} {}\n", player.x, player.y, player.z);
    }
    for (size_t index = 0; index < hunters_.size(); ++index) {
      const Hunter& hunter = hunters_[index];
      all.with_a_way += hunter.walk < infinity ? 1 : 0;
      if (hunter.walk < infinity && hunter.joined > hunter.allowed) {
        ++all.late;
        all.stuck += hunter.joined == infinity ? 1 : 0;
        all.account += fmt::format("# enemy {} of k{} took {} s of {:.1f}, and ends at {} {} {}\n",
                                   index, hunter.kind, hunter.joined, hunter.allowed,
                                   hunter.place.x, hunter.place.y, hunter.place.z);
      }
    }
    return all;
  }

  Plan plan_;
  internal::Random random_;
  const std::function<void(World&)>& after_each_tick_;
  float rate_ = 0;
  std::string text_;
  World world_;
  std::vector<Breed> breeds_;
  std::vector<Hunter> hunters_;
  std::vector<Vec> players_;
};

}  // namespace

float packed_rate(float width, float diameter, float speed) {
  return speed / diameter * (1 + std::floor((width - diameter) / (0.866F * diameter)));
}

SiegeResult play_random_siege(uint64_t seed, const std::function<void(World&)>& after_each_tick) {
  return Siege<FloorPlan>(seed, after_each_tick).play();
}

SiegeResult play_siege_with_storeys(uint64_t seed,
                                    const std::function<void(World&)>& after_each_tick) {
  return Siege<StoreyPlan>(seed, after_each_tick).play();
}

}  // namespace beset::test
