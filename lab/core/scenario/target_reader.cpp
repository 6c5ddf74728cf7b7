// [[target]]
#include "common/ranges.h"
#include "core/scenario/section_readers.h"

namespace beset::lab {
namespace {

using internal::Entry;
using internal::Parameter;
namespace limits = internal::limits;

constexpr Parameter health{"health", 0, 1e-3F, 1e6F, "the damage that kills a player"};
constexpr Parameter target_speed{"speed", 5, 0, limits::speed, "along its path or circle"};
constexpr Parameter target_acceleration{"acceleration", 0, 0, internal::infinity, "of a bot"};
constexpr Parameter target_turn_rate{"turn_rate", 0, 0, internal::infinity, "degrees a second"};
constexpr Parameter reaction{"reaction", 0.2F, 0, 10, "seconds by which what a bot sees is late"};
constexpr Parameter appears{"appears", 0, 0, longest_run, "seconds into the run"};
constexpr Parameter vanishes{"vanishes", internal::infinity, 0, internal::infinity, "likewise"};
constexpr Parameter cap{"cap", 0, 1, limits::capacity, "the most enemies that hunt it at once"};
constexpr Parameter tokens{"tokens", 0, 0, 1e9F, "that its attackers may hold at once"};

std::optional<DashSpec> read_dash(const Entry& entry, float speed) {
  constexpr Parameter distance{"distance", 0, 0, limits::largest_length, "of a dash"};
  constexpr Parameter lasts{"seconds", 0.15F, 0.01F, 10, "that a dash lasts"};
  constexpr Parameter every{"every", 2, 0, longest_run, "seconds from one dash to the next"};
  // The default is four times as fast as its run.
  DashSpec dash{0.6F * speed, lasts.fallback, every.fallback};
  if (!entry.is(internal::Value::Type::table)) {
    return entry.flag(false) ? std::optional(dash) : std::nullopt;
  }
  entry.allow_keys({"distance", "seconds", "every"});
  dash = {entry["distance"].number(distance, dash.distance), entry["seconds"].number(lasts),
          entry["every"].number(every)};
  if (dash.distance < speed * dash.seconds) {
    entry.refuse("this dash is slower than the target's own speed");
  }
  return dash;
}

void read_player(const Entry& entry, const Space& space, TargetSpec& target) {
  target.bot_settings = read_bot_settings(entry, space);
  target.hand_to(read_bot(entry["bot"]));
  if (!TargetSpec::can_play(target.bot, space.dimensions)) {
    entry["bot"].refuse(TargetSpec::choices_in_3d);
  }
  for (const char* key : {"lap", "reflex"}) {
    if (entry[key] && !entry["bot"]) {
      entry[key].refuse(fmt::format("{0} needs a bot that uses it, such as bot = \"{0}\"", key));
    }
  }
}

void read_moves(const Entry& entry, const Space& space, TargetSpec& target) {
  target.blocked = entry["blocked"].flag(false);
  target.dodges = entry["dodges"].flag(true);
  target.dash = read_dash(entry["dash"], target.speed);
  if (space.dimensions == 3 && (target.blocked || target.dash)) {
    const char* key = target.blocked ? "blocked" : "dash";
    entry[key].refuse(fmt::format("{} is for a 2D world", key));
  } else if (space.dimensions == 2 && entry["turn_rate"]) {
    entry["turn_rate"].refuse("turn_rate is for a bot that flies, in a 3D world");
  } else if (target.dash && !target.dodges) {
    entry["dash"].refuse("a dash is for dodging, so it needs dodges = true");
  }
}

void read_noises(const Entry& entry, TargetSpec& target) {
  constexpr Parameter footsteps{"footsteps", 0, 0, 1e3F, "their loudness"};
  constexpr Parameter loudness{"loudness", 1, 0, 1e3F, "of a noise"};
  target.footsteps = entry["footsteps"].number(footsteps);
  for (const Entry& noise : entry["noises"].one_or_more()) {
    if (noise.is(internal::Value::Type::table)) {
      noise.allow_keys({"at", "loudness"});
      target.noises.push_back(
          {noise.required("at").number(moment), noise["loudness"].number(loudness)});
    } else {
      target.noises.push_back({noise.number(moment), loudness.fallback});
    }
  }
}

}  // namespace

TargetSpec read_target(const Entry& entry, const Space& space) {
  entry.allow_keys({"kind",      "at",       "radius", "speed",   "acceleration", "reaction",
                    "solid",     "bot",      "center", "path",    "appears",      "vanishes",
                    "active",    "switches", "cap",    "view",    "replay",       "weapon",
                    "health",    "marker",   "tokens", "blocked", "dodges",       "dash",
                    "footsteps", "noises",   "lap",    "reflex",  "turn_rate"});
  TargetSpec target;
  target.place = entry.place();
  target.kind = entry["kind"].text("player");
  entry["kind"].attempt([&](beset_error* error) {
    return internal::Name().set(target.kind.c_str(), "a kind of target", error);
  });
  target.radius = entry["radius"].number(internal::target_radius);
  target.speed = entry["speed"].number(target_speed);
  target.solid = entry["solid"].flag(true);
  read_player(entry, space, target);
  target.acceleration = entry["acceleration"].number(target_acceleration);
  target.turn_rate = entry["turn_rate"].number(target_turn_rate);
  target.reaction = entry["reaction"].number(reaction);
  target.path = space.points(entry["path"]);
  target.at = entry["at"] || target.path.empty() ? space.point(entry["at"]) : target.path[0];
  target.has_place = entry["at"] || !target.path.empty();
  target.markers = names_of(entry["marker"]);
  if (entry["marker"] && entry["at"]) {
    entry["marker"].refuse("a target has either a marker or at");
  }
  target.replay = read_replay(entry["replay"]);
  target.weapon = read_weapon(entry["weapon"], target.radius);
  target.health = entry["health"].number(health);
  read_moves(entry, space, target);
  read_noises(entry, target);
  if (space.dimensions == 3 && target.weapon && target.weapon->lands_in > 0) {
    entry["weapon"]["lands_in"].refuse("a blast lands on ground, which a 3D world does not have");
  }
  if (entry["path"] && entry["bot"]) {
    entry["bot"].refuse("a target has either a bot or a path");
  } else if (entry["path"] && target.path.empty()) {
    entry["path"].refuse("path needs at least one point");
  }
  if (const Entry center = entry["center"]) {
    target.center = space.point(center);
    if (!entry["bot"]) {
      center.refuse("center needs a bot that runs round it, such as bot = \"circle\"");
    }
  }
  target.active = entry["active"].flag(true);
  for (const Entry& time : entry["switches"].one_or_more()) {
    target.switches.push_back(time.number(moment));
  }
  std::ranges::sort(target.switches);
  target.cap = entry["cap"].count(cap, 0);
  target.tokens = entry["tokens"].count(tokens, 0);
  if (const Entry view = entry["view"]) {
    const Box box = target.view.emplace(space.box(view));
    if (box.low.x == box.high.x || box.low.y == box.high.y) {
      view.refuse("the min of view must be below its max on both axes");
    }
  }
  target.appears = entry["appears"].number(appears);
  target.vanishes = entry["vanishes"].number(vanishes);
  if (target.vanishes <= target.appears) {
    entry["vanishes"].refuse("a target must vanish after it appears");
  }
  return target;
}

}  // namespace beset::lab
