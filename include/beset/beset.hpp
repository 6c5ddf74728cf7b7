// A thin C++20 wrapper over beset.h, which states each call's contract. It needs no exceptions.
#ifndef BESET_BESET_HPP
#define BESET_BESET_HPP

#include <span>
#include <string_view>
#include <utility>

#include "beset/beset.h"

namespace beset {

using Vec3 = beset_vec3;
using Quat = beset_quat;
using Enemy = beset_enemy;
using Target = beset_target;
using Wall = beset_wall;
using Ground = beset_ground;
using Obstacle = beset_obstacle;
using Mesh = beset_mesh;
using Ray = beset_ray;
using RayHit = beset_ray_hit;
using Kind = beset_kind;
using State = beset_state;
using Range = beset_range;
using Hunt = beset_hunt;
using Event = beset_event;
using DebugShape = beset_debug_shape;
using CircleQuery = beset_circle_query;
using BoxQuery = beset_box_query;
using ConeQuery = beset_cone_query;
using Sweep = beset_sweep;
using Hit = beset_hit;

// A definition that starts out filled with its defaults.
template <class Plain, void (*Init)(Plain*, size_t)>
struct Def : Plain {
  Def() { Init(this, sizeof(Plain)); }
};
using WorldDef = Def<beset_world_def, beset_world_def_init>;
using KindDef = Def<beset_kind_def, beset_kind_def_init>;
using StateDef = Def<beset_state_def, beset_state_def_init>;
using TransitionDef = Def<beset_transition_def, beset_transition_def_init>;
using TargetDef = Def<beset_target_def, beset_target_def_init>;
using WallDef = Def<beset_wall_def, beset_wall_def_init>;
using GroundDef = Def<beset_ground_def, beset_ground_def_init>;
using MeshDef = Def<beset_mesh_def, beset_mesh_def_init>;
using ObstacleDef = Def<beset_obstacle_def, beset_obstacle_def_init>;
using ReadDef = Def<beset_read_def, beset_read_def_init>;
using TransformsDef = Def<beset_transforms_def, beset_transforms_def_init>;
using QueryDef = Def<beset_query_def, beset_query_def_init>;
using BlastDef = Def<beset_blast_def, beset_blast_def_init>;
using DriveDef = Def<beset_drive_def, beset_drive_def_init>;
using PlacesDef = Def<beset_places_def, beset_places_def_init>;
using WaveDef = Def<beset_wave_def, beset_wave_def_init>;
using BehaviourDef = Def<beset_behaviour_def, beset_behaviour_def_init>;
using Explanation = Def<beset_explanation, beset_explanation_init>;
using BehaviourInfo = Def<beset_behaviour_info, beset_behaviour_info_init>;
using ParameterInfo = Def<beset_parameter_info, beset_parameter_info_init>;

// True when the call succeeded.
class Status {
 public:
  // Calls a C function, and passes it the error as its last argument.
  template <class Function, class... Arguments>
  static Status of(Function function, Arguments... arguments) {
    Status status;
    function(arguments..., &status.error_);
    return status;
  }

  explicit operator bool() const { return error_.status == BESET_OK; }
  [[nodiscard]] beset_status code() const { return error_.status; }
  [[nodiscard]] const char* message() const { return error_.message; }
  [[nodiscard]] const beset_error& error() const { return error_; }

 private:
  beset_error error_{};
};

// A strided array that the world owns, for a range-based for.
template <class Entry, class Array>
class List {
 public:
  struct Iterator {
    const char* bytes;
    uint32_t stride;

    const Entry& operator*() const { return *reinterpret_cast<const Entry*>(bytes); }
    Iterator& operator++() {
      bytes += stride;
      return *this;
    }
    bool operator==(const Iterator&) const = default;
  };

  List() = default;
  explicit List(const Array& list) : list_(list) {}

  [[nodiscard]] uint32_t size() const { return list_.count; }
  [[nodiscard]] Iterator begin() const { return at(0); }
  [[nodiscard]] Iterator end() const { return at(size()); }
  const Entry& operator[](size_t index) const { return *at(index); }

 private:
  [[nodiscard]] Iterator at(size_t index) const {
    return {reinterpret_cast<const char*>(list_.first) + index * list_.stride, list_.stride};
  }

  Array list_{};
};
using Events = List<Event, beset_events>;
using DebugShapes = List<DebugShape, beset_debug_shapes>;
using Rays = List<Ray, beset_rays>;

// Owns a world. It starts out with none, and refuses every call until create(), load() or restore()
// succeeds.
class World {
 public:
  World() = default;
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  World(World&& other) noexcept : world_(std::exchange(other.world_, nullptr)) {}
  World& operator=(World&& other) noexcept {
    std::swap(world_, other.world_);
    return *this;
  }
  ~World() { beset_world_destroy(world_); }

  // When either fails, the world held before is kept.
  Status create(const beset_world_def& def = WorldDef()) {
    return replace(beset_world_create, &def);
  }
  Status load(std::string_view text, const char* name = nullptr,
              const beset_world_def& def = WorldDef()) {
    return replace(beset_world_load, text.empty() ? "" : text.data(), text.size(), name, &def);
  }

  Status reload(std::string_view text, const char* name = nullptr) {
    return call(beset_world_reload, text.empty() ? "" : text.data(), text.size(), name);
  }

  // `bytes` is a std::string, or a vector of bytes, and is resized to fit.
  template <class Bytes>
  Status save(Bytes& bytes) const {
    static_assert(sizeof(typename Bytes::value_type) == 1);
    size_t size = 0;
    Status status =
        call(beset_world_save, bytes.empty() ? nullptr : bytes.data(), bytes.size(), &size);
    const bool has_fitted = size <= bytes.size();
    bytes.resize(size > 0 ? size : bytes.size());
    return has_fitted ? status : call(beset_world_save, bytes.data(), bytes.size(), &size);
  }
  template <class Bytes>
  Status restore(const Bytes& bytes) {
    static_assert(sizeof(typename Bytes::value_type) == 1);
    if (world_ == nullptr) {
      World made;
      Status status = made.create();
      status = status ? made.restore(bytes) : status;
      std::swap(world_, status ? made.world_ : world_);
      return status;
    }
    return call(beset_world_restore, bytes.empty() ? static_cast<const void*>("") : bytes.data(),
                bytes.size());
  }
  [[nodiscard]] uint64_t hash() const { return beset_world_hash(world_); }

  // For the C API.
  [[nodiscard]] beset_world* handle() { return world_; }
  [[nodiscard]] const beset_world* handle() const { return world_; }

  Status get(beset_world_def& def) const { return call(beset_world_get, &def); }
  Status set(const beset_world_def& def) { return call(beset_world_set, &def); }
  [[nodiscard]] uint64_t tick() const { return beset_world_tick(world_); }
  [[nodiscard]] beset_simd simd() const { return beset_world_simd(world_); }

  Status step() { return call(beset_world_step); }
  Status advance(double seconds, float* fraction = nullptr) {
    return call(beset_world_advance, seconds, fraction);
  }
  [[nodiscard]] Events events() const {
    beset_events list{};
    beset_world_events(world_, &list, nullptr);
    return Events(list);
  }

  [[nodiscard]] uint32_t kind_count() const { return beset_kind_count(world_); }
  Status add_kind(const beset_kind_def& def, Kind* kind = nullptr) {
    return call(beset_kind_add, &def, kind);
  }
  Status find_kind(const char* name, Kind* kind) const { return call(beset_kind_find, name, kind); }
  Status get_kind(Kind kind, beset_kind_def& def) const { return call(beset_kind_get, kind, &def); }
  Status set_kind(Kind kind, const beset_kind_def& def) { return call(beset_kind_set, kind, &def); }
  Status set_steering(Kind kind, std::span<const char* const> behaviours) {
    return call(beset_kind_set_steering, kind, behaviours.data(), size_of(behaviours));
  }
  Status get_steering(Kind kind, std::span<const char*> behaviours, uint32_t* count) const {
    return call(beset_kind_get_steering, kind, behaviours.data(), size_of(behaviours), count);
  }
  Status set_parameter(Kind kind, const char* path, float value) {
    return call(beset_kind_set_parameter, kind, path, value);
  }
  Status get_parameter(Kind kind, const char* path, float* value) const {
    return call(beset_kind_get_parameter, kind, path, value);
  }
  Status set_parameter_list(Kind kind, const char* path, std::span<const float> values) {
    return call(beset_kind_set_parameter_list, kind, path, values.data(), size_of(values));
  }
  Status get_parameter_list(Kind kind, const char* path, std::span<float> values,
                            uint32_t* count) const {
    return call(beset_kind_get_parameter_list, kind, path, values.data(), size_of(values), count);
  }
  Status set_hunts(Kind kind, std::span<const Hunt> hunts) {
    return call(beset_kind_set_hunts, kind, hunts.data(), size_of(hunts));
  }
  Status get_hunts(Kind kind, std::span<Hunt> hunts, uint32_t* count) const {
    return call(beset_kind_get_hunts, kind, hunts.data(), size_of(hunts), count);
  }

  [[nodiscard]] uint32_t state_count(Kind kind) const { return beset_state_count(world_, kind); }
  Status add_state(Kind kind, const beset_state_def& def, State* state = nullptr) {
    return call(beset_state_add, kind, &def, state);
  }
  Status find_state(Kind kind, const char* name, State* state) const {
    return call(beset_state_find, kind, name, state);
  }
  Status get_state(Kind kind, State state, beset_state_def& def) const {
    return call(beset_state_get, kind, state, &def);
  }
  Status set_state(Kind kind, State state, const beset_state_def& def) {
    return call(beset_state_set, kind, state, &def);
  }
  Status set_steering(Kind kind, State state, std::span<const char* const> behaviours) {
    return call(beset_state_set_steering, kind, state, behaviours.data(), size_of(behaviours));
  }
  Status get_steering(Kind kind, State state, std::span<const char*> behaviours,
                      uint32_t* count) const {
    return call(beset_state_get_steering, kind, state, behaviours.data(), size_of(behaviours),
                count);
  }
  Status set_transitions(Kind kind, State state, std::span<const TransitionDef> transitions) {
    return call(beset_state_set_transitions, kind, state, transitions.data(), size_of(transitions));
  }
  Status get_transitions(Kind kind, State state, std::span<TransitionDef> transitions,
                         uint32_t* count) const {
    return call(beset_state_get_transitions, kind, state, transitions.data(), size_of(transitions),
                count);
  }

  [[nodiscard]] uint32_t enemy_count() const { return beset_enemy_count(world_); }
  [[nodiscard]] bool alive(Enemy enemy) const { return beset_enemy_alive(world_, enemy) != 0; }
  // `enemies`, if given, has room for one handle a position.
  Status spawn(Kind kind, std::span<const Vec3> positions, Enemy* enemies = nullptr) {
    return call(beset_enemies_spawn, kind, positions.data(), sizeof(Vec3), size_of(positions),
                enemies);
  }
  Status remove(std::span<const Enemy> enemies) {
    return call(beset_enemies_remove, enemies.data(), size_of(enemies));
  }
  // In these three, the second array holds one an enemy.
  Status teleport(std::span<const Enemy> enemies, const Vec3* positions) {
    return call(beset_enemies_teleport, enemies.data(), size_of(enemies), positions, sizeof(Vec3));
  }
  Status set_user_values(std::span<const Enemy> enemies, const uint64_t* values) {
    return call(beset_enemies_set_user_values, enemies.data(), size_of(enemies), values,
                sizeof(uint64_t));
  }
  Status knock(std::span<const Enemy> enemies, const Vec3* impulses) {
    return call(beset_enemies_knock, enemies.data(), size_of(enemies), impulses, sizeof(Vec3));
  }
  Status blast(const beset_blast_def& def) { return call(beset_world_blast, &def); }
  Status slow(std::span<const Enemy> enemies, float factor, float seconds) {
    return call(beset_enemies_slow, enemies.data(), size_of(enemies), factor, seconds);
  }
  Status stun(std::span<const Enemy> enemies, float seconds) {
    return call(beset_enemies_stun, enemies.data(), size_of(enemies), seconds);
  }
  Status frighten(std::span<const Enemy> enemies, const Vec3* threat, float seconds) {
    return call(beset_enemies_frighten, enemies.data(), size_of(enemies), threat, seconds);
  }
  Status drive(const beset_drive_def& def) { return call(beset_enemies_drive, &def); }
  Status set_zone(std::span<const Enemy> enemies, const Vec3& zone_min, const Vec3& zone_max) {
    return call(beset_enemies_set_zone, enemies.data(), size_of(enemies), &zone_min, &zone_max);
  }
  Status clear_zone(std::span<const Enemy> enemies) {
    return call(beset_enemies_set_zone, enemies.data(), size_of(enemies), nullptr, nullptr);
  }
  Status set_group(std::span<const Enemy> enemies, uint32_t group) {
    return call(beset_enemies_set_group, enemies.data(), size_of(enemies), group);
  }
  Status set_speed_scale(std::span<const Enemy> enemies, float scale) {
    return call(beset_enemies_set_speed_scale, enemies.data(), size_of(enemies), scale);
  }
  Status set_size_scale(std::span<const Enemy> enemies, float scale) {
    return call(beset_enemies_set_size_scale, enemies.data(), size_of(enemies), scale);
  }
  // `orientations` holds one an enemy.
  Status set_orientations(std::span<const Enemy> enemies, const Quat* orientations) {
    return call(beset_enemies_set_orientations, enemies.data(), size_of(enemies), orientations,
                sizeof(Quat));
  }
  Status set_target(std::span<const Enemy> enemies, Target target) {
    return call(beset_enemies_set_target, enemies.data(), size_of(enemies), target);
  }
  Status set_state(std::span<const Enemy> enemies, State state) {
    return call(beset_enemies_set_state, enemies.data(), size_of(enemies), state);
  }
  Status signal(std::span<const Enemy> enemies, const char* name) {
    return call(beset_enemies_signal, enemies.data(), size_of(enemies), name);
  }
  Status signal_group(uint32_t group, const char* name) {
    return call(beset_group_signal, group, name);
  }
  Status signal_all(const char* name) { return call(beset_world_signal, name); }
  Status read(const beset_read_def& def, uint32_t* count = nullptr) const {
    return call(beset_enemies_read, &def, count);
  }
  // The commonest read: every enemy's position, in slot order. `count` gets how many there are.
  Status read_positions(std::span<Vec3> positions, float fraction = 1,
                        uint32_t* count = nullptr) const {
    Vec3 unused{};
    ReadDef def;
    def.capacity = size_of(positions);
    def.fraction = fraction;
    def.positions.data = positions.empty() ? &unused : positions.data();
    return read(def, count);
  }

  Status read_transforms(const beset_transforms_def& def, uint32_t* count) const {
    return call(beset_enemies_read_transforms, &def, count);
  }

  Status query(const beset_query_def& def, std::span<const CircleQuery> circles,
               uint32_t* hit_count) const {
    return call(beset_query_circles, &def, circles.data(), sizeof(CircleQuery), size_of(circles),
                hit_count);
  }
  Status query(const beset_query_def& def, std::span<const BoxQuery> boxes,
               uint32_t* hit_count) const {
    return call(beset_query_boxes, &def, boxes.data(), sizeof(BoxQuery), size_of(boxes), hit_count);
  }
  Status query(const beset_query_def& def, std::span<const ConeQuery> cones,
               uint32_t* hit_count) const {
    return call(beset_query_cones, &def, cones.data(), sizeof(ConeQuery), size_of(cones),
                hit_count);
  }
  Status query(const beset_query_def& def, std::span<const Sweep> sweeps,
               uint32_t* hit_count) const {
    return call(beset_query_sweeps, &def, sweeps.data(), sizeof(Sweep), size_of(sweeps), hit_count);
  }
  Status query_in_reach(const beset_query_def& def, std::span<const Target> targets,
                        uint32_t* hit_count) const {
    return call(beset_query_in_reach, &def, targets.data(), sizeof(Target), size_of(targets),
                hit_count);
  }
  // `clear` and `ends` have room for one each.
  Status query_sight(std::span<const Sweep> lines, beset_layers walls, beset_layers enemies,
                     int32_t* clear) const {
    return call(beset_query_sight, lines.data(), sizeof(Sweep), size_of(lines), walls, enemies,
                clear);
  }
  Status query_moves(std::span<const Sweep> moves, beset_layers walls, beset_layers enemies,
                     Vec3* ends) const {
    return call(beset_query_moves, moves.data(), sizeof(Sweep), size_of(moves), walls, enemies,
                ends);
  }

  Status find_places(const beset_places_def& def, std::span<Vec3> places, uint32_t* count) {
    return call(beset_places_find, &def, places.data(), size_of(places), count);
  }
  Status set_waves(std::span<const WaveDef> waves) {
    return call(beset_waves_set, waves.data(), size_of(waves));
  }
  Status get_waves(std::span<WaveDef> waves, uint32_t* count) const {
    return call(beset_waves_get, waves.data(), size_of(waves), count);
  }

  Status add_target(const beset_target_def& def, Target* target) {
    return call(beset_target_add, &def, target);
  }
  Status remove_target(Target target) { return call(beset_target_remove, target); }
  Status get_target(Target target, beset_target_def& def) const {
    return call(beset_target_get, target, &def);
  }
  Status set_target(Target target, const beset_target_def& def) {
    return call(beset_target_set, target, &def);
  }
  Status set_target_active(Target target, bool active) {
    return call(beset_target_set_active, target, active ? 1 : 0);
  }
  Status move_target(Target target, const Vec3& position) {
    return call(beset_target_move, target, &position);
  }
  Status teleport_target(Target target, const Vec3& position) {
    return call(beset_target_teleport, target, &position);
  }
  Status set_target_velocity(Target target, const Vec3* velocity) {
    return call(beset_target_set_velocity, target, velocity);
  }
  Status get_target_velocity(Target target, Vec3* velocity) const {
    return call(beset_target_get_velocity, target, velocity);
  }
  Status set_target_facing(Target target, const Vec3* facing) {
    return call(beset_target_set_facing, target, facing);
  }
  Status get_target_facing(Target target, Vec3* facing) const {
    return call(beset_target_get_facing, target, facing);
  }
  Status get_tokens_held(Target target, uint32_t* tokens) const {
    return call(beset_target_get_tokens_held, target, tokens);
  }

  Status shift(const Vec3& offset) { return call(beset_world_shift, &offset); }

  Status add_wall(const beset_wall_def& def, Wall* wall = nullptr) {
    return call(beset_wall_add, &def, wall);
  }
  Status remove_wall(Wall wall) { return call(beset_wall_remove, wall); }
  Status set_wall(Wall wall, const beset_wall_def& def) { return call(beset_wall_set, wall, &def); }
  Status move_wall(Wall wall, const Vec3& offset) { return call(beset_wall_move, wall, &offset); }
  Status get_wall(Wall wall, beset_wall_def& def) const { return call(beset_wall_get, wall, &def); }
  Status list_walls(std::span<Wall> walls, uint32_t* count) const {
    return call(beset_walls_list, walls.data(), size_of(walls), count);
  }
  // `distances` has room for one a point.
  Status wall_distances(std::span<const Vec3> points, float range, float* distances) const {
    return call(beset_wall_distances, points.data(), sizeof(Vec3), size_of(points), range,
                distances);
  }

  Status add_ground(const beset_wall_def& area, const beset_ground_def& def,
                    Ground* ground = nullptr) {
    return call(beset_ground_add, &area, &def, ground);
  }
  Status remove_ground(Ground ground) { return call(beset_ground_remove, ground); }
  Status set_ground(Ground ground, const beset_wall_def& area, const beset_ground_def& def) {
    return call(beset_ground_set, ground, &area, &def);
  }
  Status get_ground(Ground ground, beset_wall_def& area, beset_ground_def& def) const {
    return call(beset_ground_get, ground, &area, &def);
  }
  Status list_grounds(std::span<Ground> grounds, uint32_t* count) const {
    return call(beset_grounds_list, grounds.data(), size_of(grounds), count);
  }

  Status add_mesh(const beset_mesh_def& def, Mesh* mesh) {
    return call(beset_mesh_add, &def, mesh);
  }
  Status remove_mesh(Mesh mesh) { return call(beset_mesh_remove, mesh); }
  Status get_mesh(Mesh mesh, beset_mesh_def& def) const { return call(beset_mesh_get, mesh, &def); }
  Status add_obstacle(const beset_obstacle_def& def, Obstacle* obstacle = nullptr) {
    return call(beset_obstacle_add, &def, obstacle);
  }
  Status remove_obstacle(Obstacle obstacle) { return call(beset_obstacle_remove, obstacle); }
  Status get_obstacle(Obstacle obstacle, beset_obstacle_def& def) const {
    return call(beset_obstacle_get, obstacle, &def);
  }
  Status set_obstacle(Obstacle obstacle, const beset_obstacle_def& def) {
    return call(beset_obstacle_set, obstacle, &def);
  }
  Status list_obstacles(std::span<Obstacle> obstacles, uint32_t* count) const {
    return call(beset_obstacles_list, obstacles.data(), size_of(obstacles), count);
  }
  // Each array holds one an obstacle, or is null.
  Status move_obstacles(std::span<const Obstacle> obstacles, const Vec3* positions,
                        const Quat* rotations = nullptr) {
    return call(beset_obstacles_move, obstacles.data(), size_of(obstacles), positions, sizeof(Vec3),
                rotations, sizeof(Quat));
  }

  // `hits` has room for one a ray.
  Status cast_rays(std::span<const Ray> rays, RayHit* hits) const {
    return call(beset_rays_cast, rays.data(), sizeof(Ray), size_of(rays), hits);
  }
  Status read_rays(Rays& rays) {
    beset_rays list{};
    const Status status = call(beset_world_rays, &list);
    rays = Rays(list);
    return status;
  }
  Status answer_rays(std::span<const float> distances) {
    return call(beset_world_answer_rays, distances.data(), sizeof(float), size_of(distances));
  }

  Status set_debug(bool on) { return call(beset_world_set_debug, on ? 1 : 0); }
  [[nodiscard]] DebugShapes debug_shapes() const {
    beset_debug_shapes list{};
    beset_world_debug_shapes(world_, &list, nullptr);
    return DebugShapes(list);
  }
  Status explain(Enemy enemy, beset_explanation& explanation) const {
    return call(beset_enemy_explain, enemy, &explanation);
  }

 private:
  // A length that does not fit is past every limit, and stays so.
  template <class T>
  static uint32_t size_of(std::span<T> list) {
    return list.size() < UINT32_MAX ? static_cast<uint32_t>(list.size()) : UINT32_MAX;
  }

  template <class Function, class... Arguments>
  Status call(Function function, Arguments... arguments) const {
    return Status::of(function, world_, arguments...);
  }

  template <class Function, class... Arguments>
  Status replace(Function function, Arguments... arguments) {
    World made;
    const Status status = Status::of(function, arguments..., &made.world_);
    if (status) {
      std::swap(world_, made.world_);
    }
    return status;
  }

  beset_world* world_ = nullptr;
};

}  // namespace beset

#endif
