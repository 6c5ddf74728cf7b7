// A world file with the lab's sections: who spawns, who is hunted, and for how long.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "beset/levels.h"
#include "common/axes.h"
#include "common/parameter.h"
#include "core/bad_input.h"
#include "core/scenario/bot_spec.h"
#include "core/scenario/expectations.h"
#include "core/scenario/obstacle_spec.h"
#include "core/scenario/recording.h"
#include "core/scenario/space.h"
#include "core/scenario/stand_ins.h"
#include "core/scenario/time_span.h"
#include "core/scenario/weapon_spec.h"

namespace beset::lab {

using internal::bounds_of;
using internal::Box;
using internal::to_inner;
using internal::to_outer;
using internal::Vec;

// How a mesh becomes ground, as in beset_level_def. What is absent keeps its default there.
struct BakeSpec {
  bool operator==(const BakeSpec&) const = default;

  bool z_up = false;
  bool navmesh = false;
  std::string node = {};
  std::optional<float> step = {}, slope = {}, headroom = {}, radius = {};
  std::optional<float> drop = {}, jump = {}, climb = {};
};

// One of its numbers, as a key of [level] and as a flag.
struct BakeNumber {
  const char* name;
  std::optional<float> BakeSpec::* given;
  float beset_level_def::* field;
  const char* meaning;
};
inline constexpr std::array<BakeNumber, 7> bake_numbers{{
    {"step", &BakeSpec::step, &beset_level_def::step, "The highest stair"},
    {"slope", &BakeSpec::slope, &beset_level_def::slope, "The steepest ground, in degrees"},
    {"headroom", &BakeSpec::headroom, &beset_level_def::headroom, "The lowest ceiling"},
    {"radius", &BakeSpec::radius, &beset_level_def::radius, "What a navmesh was baked for"},
    {"drop", &BakeSpec::drop, &beset_level_def::drop, "The highest drop to link; 0 is none"},
    {"jump", &BakeSpec::jump, &beset_level_def::jump, "The widest jump to link; 0 is none"},
    {"climb", &BakeSpec::climb, &beset_level_def::climb, "The highest climb to link; 0 is none"},
}};

// What becomes ground, as in beset_level_ground.
struct LevelGround {
  std::string name;
  float speed = 1;
  float cost = 1;
  bool hazard = false;
  float damage = 1;
};

struct LevelSpec {
  std::string file;
  float tile_size = 1;
  Place place;
  // As in beset_level_def. An empty name is none.
  std::vector<std::string> layers = {}, properties = {}, values = {};
  bool no_walls = false;
  std::string level = {}, world = {};
  bool flip_y = false;
  BakeSpec bake = {};
  std::vector<std::string> see_through = {}, hazards = {}, paths = {};
  std::vector<LevelGround> ground = {};
  bool no_ground = false;
};

struct SpawnSpec {
  enum class Layout : uint8_t { random, grid };

  Kind kind = 0;
  uint32_t count = 0;
  uint32_t group = 0;
  std::optional<Region> region;  // the bounds, if neither this nor `at` is given
  std::vector<Vec> at;
  Layout layout = Layout::random;
  float scatter = 0;
  float respawn = 0;                 // seconds after being killed
  std::optional<float> health = {};  // that they start with, if not their kind's
  std::vector<std::string> tags = {};
  std::optional<Box> zone = {};
  // Names in the level, until place_at_markers() has turned them into places.
  std::vector<std::string> markers = {}, zone_markers = {};
  bool has_count = false;
  std::optional<Vec> facing;
  std::optional<Vec> up;
  Place place;
};

struct DashSpec {
  float distance = 0;
  float seconds = 0;
  float every = 0;
};

struct NoiseSpec {
  float at;
  float loudness;
};

struct TargetSpec {
  using Bot = BotKind;
  static constexpr const auto& bot_names = bot_kind_names;

  static constexpr const char* choices_in_3d =
      "in 3D, the bots are still, circle, kite, gap and planner";
  static bool can_play(Bot any, uint32_t dimensions) {
    return dimensions == 2 || any <= Bot::circle || any == Bot::kite || any == Bot::gap ||
           any == Bot::planner;
  }

  // Its trajectory runs round the centre, through `at`.
  [[nodiscard]] bool circles() const { return bot == Bot::circle || bot == Bot::reverse; }
  // Each replaces its bot, path or replay.
  void hand_to(Bot chosen);
  void hand_to(const BotSpec& chosen);
  void repeat(ReplaySpec loaded);

  std::string kind;
  Vec at;
  bool has_place = true;  // the file gives it one
  float radius = 0;
  float speed = 0;
  float acceleration = 0;  // 0 is top speed in 0.1 s
  float turn_rate = 0;     // 0 is a kind's default
  float reaction = 0;
  bool solid = true;
  bool blocked = false;  // bodies stop its bot
  bool dodges = true;
  std::optional<DashSpec> dash;
  float footsteps = 0;  // their loudness
  std::vector<NoiseSpec> noises;
  bool active = true;           // at first
  std::vector<float> switches;  // the seconds at which that is turned over, in order
  uint32_t cap = 0;
  uint32_t tokens = 0;
  std::optional<Box> view;
  Bot bot = Bot::still;
  BotSettings bot_settings;
  std::optional<BotSpec> bot_file;  // which gives those two, once it is loaded
  std::optional<Vec> center;        // of the circle; the middle of the bounds by default
  std::vector<Vec> path;
  size_t loop_start = 0;  // the point of the path that follows its last
  std::optional<ReplaySpec> replay;
  std::vector<std::string> markers;  // as in a SpawnSpec
  std::optional<WeaponSpec> weapon;
  float health = 0;  // the damage that fells it; 0 is never
  float appears = 0;
  float vanishes = internal::infinity;
  Place place;
};

struct SignalSpec {
  float at = 0;
  std::string name;
  std::optional<uint32_t> group;  // everyone, with none
};

// A likely slip that setting up a run has shown.
struct Note {
  Place place;
  std::string text;
};

struct Scenario {
  // The targets of kind "player", or all if there is none.
  [[nodiscard]] bool is_player(const TargetSpec& target) const;
  [[nodiscard]] std::optional<size_t> first_player() const;
  // At the start.
  [[nodiscard]] uint64_t enemy_count() const;
  [[nodiscard]] uint64_t most_alive() const { return enemy_count() + wave_count; }
  // What the run is cut into, for its figures over time.
  [[nodiscard]] std::vector<TimeSpan> spans() const {
    return cut_into_spans(seconds, span, warm_up);
  }
  // Unless the file sets it.
  void fit_capacity();
  // The first player's bot. Nothing for a path or a replay.
  [[nodiscard]] std::optional<BotSpec> bot() const;
  // The text's kinds, walls and waves, to be asked about. It has no level, and is not for playing.
  [[nodiscard]] World empty_world() const;
  // The same with other settings.
  [[nodiscard]] World world_with(const WorldDef& own) const;

  std::string name;
  std::string world_text;  // with the changes made, and already known to load
  WorldDef settings;       // as the text gives them, with a capacity that fits the spawns
  Space space;
  std::optional<LevelSpec> level;
  std::vector<MeshSpec> meshes;
  std::vector<ObstacleSpec> obstacles;
  std::vector<SpawnSpec> spawns;
  std::vector<TargetSpec> targets;
  std::vector<std::string> groups;  // the name of group 1 comes first
  std::vector<SignalSpec> signals;
  std::vector<Expectation> expectations;
  std::vector<Note> notes;
  std::vector<StandIn> stand_ins;
  Place director_place;
  std::vector<Place> kind_places;
  std::vector<std::vector<Place>> state_places;  // by kind, for those that were written
  uint64_t wave_count = 0;  // about the most enemies that waves can have alive in the run
  float seconds = 0;
  float warm_up = 0;
  float rest = 0;
  float span = 1;
  bool has_capacity = false;  // the file sets it
  bool adds_pillar = false;   // a round one in the middle, if there are no walls
};

// Whether its ending is that of a mesh or a surface.
bool names_a_mesh(const std::string& path);

// Each change is "KEY=VALUE", as --set takes it. Throws BadInput.
Scenario read_scenario(std::string_view bytes, const std::string& name,
                       const std::vector<std::string>& changes = {});

}  // namespace beset::lab
