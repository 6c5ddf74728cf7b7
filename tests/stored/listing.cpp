#include "listing.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>

#include "../replay/busy_game.h"

namespace beset::test {
namespace {

// The API lists no targets or meshes, so their handles are tried in turn, up to these.
constexpr uint32_t slots_tried = 16;
constexpr uint32_t generations_tried = 16;

template <class Value>
std::string shown(const Value& value) {
  if constexpr (requires { value.generation; }) {
    return fmt::format("#{}.{}", value.slot, value.generation);
  } else if constexpr (requires { value.low; }) {
    return fmt::format("{}..{}", value.low, value.high);
  } else if constexpr (requires { value.w; }) {
    return fmt::format("({},{},{},{})", value.x, value.y, value.z, value.w);
  } else if constexpr (requires { value.z; }) {
    return fmt::format("({},{},{})", value.x, value.y, value.z);
  } else if constexpr (std::is_pointer_v<Value>) {
    return value != nullptr ? fmt::format("\"{}\"", value) : "none";
  } else {
    return fmt::format("{}", value);
  }
}

template <class Value>
std::string shown_all(const Value* values, size_t count) {
  std::string text;
  for (const Value& value : std::span(values, count)) {
    text += (text.empty() ? "" : ",") + shown(value);
  }
  return text;
}

// Calls a function that fills a list, first for its length.
template <class Entry, class Fill>
std::vector<Entry> fetched(Fill fill) {
  uint32_t count = 0;
  insist(fill(std::span<Entry>(), &count));
  std::vector<Entry> list(count);
  insist(fill(std::span(list), &count));
  return list;
}

template <class Handle, class Visit>
void try_handles(Visit visit) {
  for (uint32_t slot = 0; slot < slots_tried; ++slot) {
    for (uint32_t generation = 1; generation < generations_tried; ++generation) {
      visit(Handle{slot, generation});
    }
  }
}

#define BESET_LISTED(name) fmt::format(#name "={}", shown(def.name))
#define BESET_LIST(call, ...) \
  [&](auto list, uint32_t* count) { return world_.call(__VA_ARGS__ __VA_OPT__(, ) list, count); }

class Lister {
 public:
  explicit Lister(World& world) : world_(world) {}

  std::vector<std::string> list() {
    list_settings();
    for (Kind kind = 0; kind < world_.kind_count(); ++kind) {
      list_kind(kind);
    }
    list_enemies(0);
    list_enemies(1);
    list_targets();
    list_waves();
    list_director();
    list_shapes();
    list_paths();
    list_obstacles();
    list_surfaces();
    list_what_comes_next();
    return lines_;
  }

  std::vector<std::string> list_only_surfaces() {
    list_surfaces();
    return lines_;
  }

 private:
  void add(const std::string& subject, const std::vector<std::string>& fields) {
    lines_.push_back(fmt::format("{}: {}", subject, fmt::join(fields, " ")));
  }

  void list_settings() {
    WorldDef def;
    insist(world_.get(def));
    add("world",
        {BESET_LISTED(dimensions), BESET_LISTED(plane), BESET_LISTED(tick_rate), BESET_LISTED(seed),
         BESET_LISTED(capacity), BESET_LISTED(ticks_per_frame), BESET_LISTED(route_budget),
         BESET_LISTED(has_bounds), BESET_LISTED(bounds_min), BESET_LISTED(bounds_max),
         BESET_LISTED(nose), BESET_LISTED(up), BESET_LISTED(floor_gap)});
    add("tick", {shown(world_.tick())});
    add("kinds", {shown(world_.kind_count())});
    add("enemies", {shown(world_.enemy_count())});
  }

  void list_kind(Kind kind) {
    KindDef def;
    insist(world_.get_kind(kind, def));
    const std::string subject = fmt::format("kind {}", kind);
    add(subject,
        {BESET_LISTED(name), BESET_LISTED(radius), BESET_LISTED(speed), BESET_LISTED(acceleration),
         BESET_LISTED(turn_rate), BESET_LISTED(drag), BESET_LISTED(bank), BESET_LISTED(righting),
         BESET_LISTED(mass), BESET_LISTED(reach)});
    add(subject, {BESET_LISTED(overlap), BESET_LISTED(margin), BESET_LISTED(speed_scale),
                  BESET_LISTED(size_scale), BESET_LISTED(start), BESET_LISTED(layers),
                  BESET_LISTED(flies_over), BESET_LISTED(passes_through), BESET_LISTED(knock_drag),
                  BESET_LISTED(leash), BESET_LISTED(driven)});
    add(subject + " on a surface",
        {BESET_LISTED(height), BESET_LISTED(links), BESET_LISTED(falls), BESET_LISTED(tilt)});
    std::vector<std::string> hunts;
    for (const Hunt& hunt : fetched<Hunt>(BESET_LIST(get_hunts, kind))) {
      hunts.push_back(fmt::format("{},{},{}", shown(hunt.kind), hunt.within, hunt.forget));
    }
    add(subject + " hunts", hunts);
    add(subject + " health", {shown(def.health)});
    add(subject + " directed", {shown(def.directed)});
    add(subject + " min_speed", {shown(def.min_speed)});
    list_senses(subject, kind);
    list_fighting(subject, kind, BESET_WHOLE_KIND);
    add(subject + " states", {shown(world_.state_count(kind))});
    for (State state = 0; state < world_.state_count(kind); ++state) {
      list_state(fmt::format("{} state {}", subject, state), kind, state);
    }
  }

  void list_senses(const std::string& subject, Kind kind) {
    SensesDef def;
    insist(world_.get_senses(kind, def));
    add(subject + " senses", {BESET_LISTED(active), BESET_LISTED(sight), BESET_LISTED(cone),
                              BESET_LISTED(hearing), BESET_LISTED(memory), BESET_LISTED(alerts)});
  }

  void list_fighting(const std::string& subject, Kind kind, State state) {
    const auto hunts = fetched<HuntDef>(BESET_LIST(get_state_hunts, kind, state));
    for (size_t index = 0; const HuntDef& def : hunts) {
      add(fmt::format("{} hunt {}", subject, index++),
          {BESET_LISTED(kind), BESET_LISTED(enemy), BESET_LISTED(tag), BESET_LISTED(within),
           BESET_LISTED(forget), BESET_LISTED(same_group), BESET_LISTED(known)});
    }
    AttackDef def;
    insist(world_.get_attack(kind, state, def));
    add(subject + " attack", {BESET_LISTED(mode), BESET_LISTED(range), BESET_LISTED(every),
                              BESET_LISTED(wind_up), BESET_LISTED(moves), BESET_LISTED(shot_speed),
                              BESET_LISTED(lead), BESET_LISTED(tokens), BESET_LISTED(damage)});
    add(subject + " attack cone", {shown(def.cone)});
  }

  void list_state(const std::string& subject, Kind kind, State state) {
    const auto steering = fetched<const char*>(BESET_LIST(get_steering, kind, state));
    const auto ways = fetched<TransitionDef>(BESET_LIST(get_transitions, kind, state));
    {
      StateDef def;
      insist(world_.get_state(kind, state, def));
      add(subject, {BESET_LISTED(name), BESET_LISTED(speed), BESET_LISTED(tokens),
                    "steer=" + shown_all(steering.data(), steering.size()),
                    "transitions=" + shown(ways.size())});
    }
    list_fighting(subject, kind, state);
    for (size_t index = 0; const TransitionDef& def : ways) {
      add(fmt::format("{} next {} sides", subject, index),
          {BESET_LISTED(enemy), BESET_LISTED(tag), BESET_LISTED(no_tag)});
      add(fmt::format("{} next {}", subject, index++),
          {BESET_LISTED(to), BESET_LISTED(when), BESET_LISTED(after), BESET_LISTED(nearer),
           BESET_LISTED(farther), BESET_LISTED(target), BESET_LISTED(signal)});
    }
    for (size_t index = 0; index < steering.size(); ++index) {
      for (const std::string& parameter : parameters_of(steering[index])) {
        const std::string path = fmt::format("{}.{}.{}", state, index, parameter);
        const auto values = fetched<float>(BESET_LIST(get_parameter_list, kind, path.c_str()));
        add(fmt::format("kind {} parameter {}", kind, path),
            {shown_all(values.data(), values.size())});
      }
    }
  }

  static std::vector<std::string> parameters_of(std::string_view behaviour) {
    for (uint32_t index = 0; index < beset_behaviour_count(); ++index) {
      BehaviourInfo info;
      insist(Status::of(beset_behaviour_get, index, &info));
      if (behaviour == info.name) {
        std::vector<std::string> names;
        for (ParameterInfo parameter; names.size() < info.parameter_count;) {
          insist(Status::of(beset_parameter_get, index, static_cast<uint32_t>(names.size()),
                            &parameter));
          names.emplace_back(parameter.name);
        }
        return names;
      }
    }
    // The busy game's own behaviour.
    return {"weight", "sway"};
  }

  void list_enemies(float fraction) {
    struct Body {
      Enemy enemy, prey;
      beset_tags tags;
      Kind kind;
      Vec3 position, velocity, facing, wanted, goal, known_place;
      float radius, speed_scale, size_scale;
      Target target;
      State state;
      beset_flags flags;
      uint32_t group;
      Quat orientation;
      uint64_t user_value;
      Link link;
      float link_progress;
    };
    std::vector<Body> bodies(world_.enemy_count() + 1);
    const auto array = [&](auto Body::* field) {
      return beset_array{&(bodies[0].*field), sizeof(Body)};
    };
    ReadDef read;
    read.capacity = world_.enemy_count();
    read.fraction = fraction;
    read.enemies = array(&Body::enemy);
    read.kinds = array(&Body::kind);
    read.positions = array(&Body::position);
    read.velocities = array(&Body::velocity);
    read.facings = array(&Body::facing);
    read.radii = array(&Body::radius);
    read.targets = array(&Body::target);
    read.states = array(&Body::state);
    read.flags = array(&Body::flags);
    read.groups = array(&Body::group);
    read.speed_scales = array(&Body::speed_scale);
    read.size_scales = array(&Body::size_scale);
    read.orientations = array(&Body::orientation);
    read.user_values = array(&Body::user_value);
    read.wanted_velocities = array(&Body::wanted);
    read.goals = array(&Body::goal);
    read.links = array(&Body::link);
    read.link_progress = array(&Body::link_progress);
    read.prey = array(&Body::prey);
    read.tags = array(&Body::tags);
    read.known_places = array(&Body::known_place);
    insist(world_.read(read));
    for (const Body& def : std::span(bodies).first(read.capacity)) {
      const std::string subject = "enemy " + shown(def.enemy);
      add(subject + (fraction == 0 ? " before" : " now"),
          {BESET_LISTED(position), BESET_LISTED(facing), BESET_LISTED(orientation)});
      if (fraction == 1 && (def.flags & BESET_FLAG_ON_LINK) != 0) {
        add(subject + " on a link", {BESET_LISTED(link), BESET_LISTED(link_progress)});
      }
      if (fraction == 1) {
        add(subject, {BESET_LISTED(kind), BESET_LISTED(state), BESET_LISTED(target),
                      BESET_LISTED(flags), BESET_LISTED(velocity), BESET_LISTED(radius),
                      BESET_LISTED(group), BESET_LISTED(speed_scale), BESET_LISTED(size_scale),
                      BESET_LISTED(user_value), BESET_LISTED(wanted), BESET_LISTED(goal)});
        add(subject + " in a fight",
            {BESET_LISTED(prey), BESET_LISTED(tags), BESET_LISTED(known_place)});
      }
    }
  }

  void list_targets() {
    std::vector<std::string> handles;
    try_handles<Target>([&](Target target) {
      TargetDef def;
      if (!world_.get_target(target, def)) {
        return;
      }
      handles.push_back(shown(target));
      Vec3 velocity{};
      Vec3 facing{};
      uint32_t held = 0;
      uint32_t in_reach = 0;
      insist(world_.get_target_velocity(target, &velocity));
      insist(world_.get_target_facing(target, &facing));
      insist(world_.get_tokens_held(target, &held));
      insist(world_.query_in_reach(QueryDef(), {&target, 1}, &in_reach));
      add("target " + shown(target),
          {BESET_LISTED(kind), BESET_LISTED(position), BESET_LISTED(radius), BESET_LISTED(solid),
           BESET_LISTED(active), BESET_LISTED(cap), BESET_LISTED(has_view), BESET_LISTED(view_min),
           BESET_LISTED(view_max), BESET_LISTED(tokens), "velocity=" + shown(velocity),
           "facing=" + shown(facing), "held=" + shown(held), "in_reach=" + shown(in_reach)});
    });
    add("targets", handles);
  }

  void list_waves() {
    const auto waves = fetched<WaveDef>(BESET_LIST(get_waves));
    add("waves", {shown(waves.size())});
    for (size_t index = 0; const WaveDef& def : waves) {
      add(fmt::format("wave {}", index++),
          {BESET_LISTED(kind), BESET_LISTED(count), BESET_LISTED(start), BESET_LISTED(every),
           BESET_LISTED(end), BESET_LISTED(target), BESET_LISTED(side), BESET_LISTED(distance),
           BESET_LISTED(cap), BESET_LISTED(when_full)});
    }
    for (const Wave wave : fetched<Wave>(BESET_LIST(list_waves))) {
      WaveDef def;
      insist(world_.get_wave(wave, def));
      add("wave " + shown(wave),
          {BESET_LISTED(count), BESET_LISTED(by_route), BESET_LISTED(directed)});
    }
  }

  void list_director() {
    DirectorDef def;
    insist(world_.get_director(def));
    add("director", {BESET_LISTED(active), BESET_LISTED(target), BESET_LISTED(hits_per_minute),
                     BESET_LISTED(repeats), BESET_LISTED(immunity), BESET_LISTED(ignores),
                     BESET_LISTED(pressure), BESET_LISTED(tokens), BESET_LISTED(waves),
                     BESET_LISTED(holds_back), BESET_LISTED(hold_distance), BESET_LISTED(phases),
                     BESET_LISTED(build_up), BESET_LISTED(peak), BESET_LISTED(relax),
                     BESET_LISTED(behind), BESET_LISTED(ahead)});
    for (const CurvePoint& point : std::span(def.curve, def.curve_count)) {
      add("curve at " + shown(point.seconds), {shown(point.hits_per_minute)});
    }
    DirectorInfo info;
    insist(world_.get_director_info(info));
    add("phase", {shown(info.phase), shown(info.phase_seconds), shown(info.seconds)});
    try_handles<Target>([&](Target target) {
      if (DirectorReading reading; world_.get_director_reading(target, reading)) {
        add("reading " + shown(target),
            {shown(reading.hits), shown(reading.hits_per_minute), shown(reading.debt),
             shown(reading.effort), shown(reading.holding_back)});
      }
    });
  }

  void list_shape(const std::string& subject, const beset_wall_def& def) {
    add(subject,
        {BESET_LISTED(shape), "points=" + shown_all(def.points, def.point_count),
         BESET_LISTED(radius), BESET_LISTED(columns), BESET_LISTED(rows), BESET_LISTED(tile_size),
         BESET_LISTED(layers), "tiles=" + shown_all(def.tiles, size_t{def.columns} * def.rows)});
  }

  void list_shapes() {
    const auto walls = fetched<Wall>(BESET_LIST(list_walls));
    add("walls", {shown_all(walls.data(), walls.size())});
    WallDef area;
    for (const Wall wall : walls) {
      insist(world_.get_wall(wall, area));
      list_shape("wall " + shown(wall), area);
      add("wall " + shown(wall) + " see_through", {shown(area.see_through)});
    }
    const auto grounds = fetched<Ground>(BESET_LIST(list_grounds));
    add("grounds", {shown_all(grounds.data(), grounds.size())});
    for (const Ground ground : grounds) {
      GroundDef def;
      insist(world_.get_ground(ground, area, def));
      list_shape("ground " + shown(ground), area);
      add("ground " + shown(ground), {BESET_LISTED(speed), BESET_LISTED(cost)});
      add("ground " + shown(ground) + " harm",
          {BESET_LISTED(hazard), BESET_LISTED(lands_in), BESET_LISTED(damage)});
    }
  }

  void list_paths() {
    for (beset_path path = 0; path < world_.path_count(); ++path) {
      PathInfo def;
      insist(world_.get_path(path, def));
      add("path " + shown(path), {BESET_LISTED(name), shown_all(def.points, def.point_count)});
    }
  }

  void list_obstacles() {
    const auto obstacles = fetched<Obstacle>(BESET_LIST(list_obstacles));
    add("obstacles", {shown_all(obstacles.data(), obstacles.size())});
    for (const Obstacle obstacle : obstacles) {
      ObstacleDef def;
      insist(world_.get_obstacle(obstacle, def));
      add("obstacle " + shown(obstacle),
          {BESET_LISTED(shape), BESET_LISTED(position), BESET_LISTED(rotation),
           BESET_LISTED(radius), BESET_LISTED(extent), BESET_LISTED(mesh), BESET_LISTED(scale),
           BESET_LISTED(loose)});
    }
    try_handles<Mesh>([&](Mesh mesh) {
      if (MeshDef def; world_.get_mesh(mesh, def)) {
        add("mesh " + shown(mesh),
            {BESET_LISTED(hollow), "vertices=" + shown_all(def.vertices, def.vertex_count),
             "indices=" + shown_all(def.indices, size_t{3} * def.triangle_count)});
      }
    });
  }

  void list_link(const std::string& subject, const beset_link_def& def) {
    add(subject,
        {BESET_LISTED(sort), BESET_LISTED(from), BESET_LISTED(to), BESET_LISTED(has_ends),
         BESET_LISTED(from_end), BESET_LISTED(to_end), BESET_LISTED(two_way), BESET_LISTED(cost)});
  }

  void list_surfaces() {
    const auto surfaces = fetched<Surface>(BESET_LIST(list_surfaces));
    add("surfaces", {shown_all(surfaces.data(), surfaces.size())});
    for (const Surface surface : surfaces) {
      SurfaceDef def;
      insist(world_.get_surface(surface, def));
      const std::string subject = "surface " + shown(surface);
      add(subject, {BESET_LISTED(radius), BESET_LISTED(step), BESET_LISTED(headroom),
                    BESET_LISTED(link_count)});
      add(subject + " vertices", {shown_all(def.vertices, def.vertex_count)});
      add(subject + " indices", {shown_all(def.indices, size_t{3} * def.triangle_count)});
      add(subject + " level vertices", {shown_all(def.level_vertices, def.level_vertex_count)});
      add(subject + " level indices",
          {shown_all(def.level_indices, size_t{3} * def.level_triangle_count)});
      for (uint32_t index = 0; index < def.link_count; ++index) {
        list_link(fmt::format("{} link {}", subject, index), def.links[index]);
      }
    }
    const auto links = fetched<Link>(BESET_LIST(list_links));
    add("links", {shown_all(links.data(), links.size())});
    for (const Link link : links) {
      LinkDef def;
      insist(world_.get_link(link, def));
      list_link("link " + shown(link), def);
    }
  }

  // A handle that was stale at the save must not come back to life.
  void list_what_comes_next() {
    float fraction = 0;
    insist(world_.advance(0, &fraction));
    add("fraction of a tick", {shown(fraction)});
    Enemy enemy{};
    Target target{};
    insist(world_.spawn(0, std::array{Vec3{}}, &enemy));
    insist(world_.add_target(TargetDef(), &target));
    add("next handles", {shown(enemy), shown(target)});
  }

  World& world_;
  std::vector<std::string> lines_;
};

#undef BESET_LISTED
#undef BESET_LIST

}  // namespace

std::vector<std::string> list_world(World world) { return Lister(world).list(); }

std::vector<std::string> list_surfaces(World world) { return Lister(world).list_only_surfaces(); }

}  // namespace beset::test
