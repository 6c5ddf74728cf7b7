// Generated from beset.h by ./dev generate. Do not edit.
// clang-format off

#ifndef BESET_CALLS_GENERATED_HPP
#define BESET_CALLS_GENERATED_HPP

#include <limits>
#include <span>

#include "beset/support.hpp"

namespace beset {

using Kind = beset_kind;
using State = beset_state;
using Vec3 = beset_vec3;
using Quat = beset_quat;
using Enemy = beset_enemy;
using Target = beset_target;
using Wall = beset_wall;
using Ground = beset_ground;
using Obstacle = beset_obstacle;
using Mesh = beset_mesh;
using Surface = beset_surface;
using Link = beset_link;
using Checkpoint = beset_checkpoint;
using Wave = beset_wave;
using Range = beset_range;
using WorldDef = Def<beset_world_def, beset_world_def_init>;
using KindDef = Def<beset_kind_def, beset_kind_def_init>;
using Hunt = beset_hunt;
using StateDef = Def<beset_state_def, beset_state_def_init>;
using TransitionDef = Def<beset_transition_def, beset_transition_def_init>;
using HuntDef = Def<beset_hunt_def, beset_hunt_def_init>;
using AttackDef = Def<beset_attack_def, beset_attack_def_init>;
using SensesDef = Def<beset_senses_def, beset_senses_def_init>;
using NoiseDef = Def<beset_noise_def, beset_noise_def_init>;
using PathInfo = Def<beset_path_info, beset_path_info_init>;
using ReadDef = Def<beset_read_def, beset_read_def_init>;
using TransformsDef = Def<beset_transforms_def, beset_transforms_def_init>;
using BlastDef = Def<beset_blast_def, beset_blast_def_init>;
using DriveDef = Def<beset_drive_def, beset_drive_def_init>;
using TargetDef = Def<beset_target_def, beset_target_def_init>;
using PlacesDef = Def<beset_places_def, beset_places_def_init>;
using WaveDef = Def<beset_wave_def, beset_wave_def_init>;
using CurvePoint = beset_curve_point;
using DirectorDef = Def<beset_director_def, beset_director_def_init>;
using DirectorInfo = Def<beset_director_info, beset_director_info_init>;
using DirectorReading = Def<beset_director_reading, beset_director_reading_init>;
using WallDef = Def<beset_wall_def, beset_wall_def_init>;
using TileChange = beset_tile_change;
using GroundDef = Def<beset_ground_def, beset_ground_def_init>;
using LinkDef = Def<beset_link_def, beset_link_def_init>;
using SurfaceDef = Def<beset_surface_def, beset_surface_def_init>;
using MeshDef = Def<beset_mesh_def, beset_mesh_def_init>;
using ObstacleDef = Def<beset_obstacle_def, beset_obstacle_def_init>;
using Ray = beset_ray;
using RayHit = beset_ray_hit;
using Rays = List<beset_ray, beset_rays>;
using CircleQuery = beset_circle_query;
using BoxQuery = beset_box_query;
using ConeQuery = beset_cone_query;
using Sweep = beset_sweep;
using Hit = beset_hit;
using QueryDef = Def<beset_query_def, beset_query_def_init>;
using Event = beset_event;
using Events = List<beset_event, beset_events>;
using DebugShape = beset_debug_shape;
using DebugShapes = List<beset_debug_shape, beset_debug_shapes>;
using Explanation = Def<beset_explanation, beset_explanation_init>;
using BehaviourDef = Def<beset_behaviour_def, beset_behaviour_def_init>;
using BehaviourInfo = Def<beset_behaviour_info, beset_behaviour_info_init>;
using ParameterInfo = Def<beset_parameter_info, beset_parameter_info_init>;

// The calls that need no world.
struct Library {
  // The library's version, as "major.minor.patch".
  [[nodiscard]] static const char* version() {
    return beset_version();
  }

  // 1 if this build can run `simd` on this machine, else 0.
  [[nodiscard]] static bool simd_supported(beset_simd simd) {
    return beset_simd_supported(simd) != 0;
  }

  // "best", "scalar", "sse4", "avx2", "avx512", "neon" or "wasm"; NULL past the last.
  [[nodiscard]] static const char* simd_name(beset_simd simd) {
    return beset_simd_name(simd);
  }

  [[nodiscard]] static uint32_t behaviour_count() {
    return beset_behaviour_count();
  }

  static Status get_behaviour(uint32_t behaviour, beset_behaviour_info& info) {
    return Status::of(beset_behaviour_get, behaviour, &info);
  }

  static Status get_parameter(uint32_t behaviour, uint32_t parameter, beset_parameter_info& info) {
    return Status::of(beset_parameter_get, behaviour, parameter, &info);
  }
};

// The calls of a World.
class WorldCalls {
 public:
  Status get(beset_world_def& def) const {
    return Status::of(beset_world_get, world_, &def);
  }

  // Changes the settings of a running world. The capacity can only grow.
  Status set(const beset_world_def& def) {
    return Status::of(beset_world_set, world_, &def);
  }

  // Moves the origin: adds `offset` to every place that the world holds, between steps. Do the
  // same to the game's own. Far from the origin, floats are too coarse for a horde to rest.
  Status shift(const Vec3& offset) {
    return Status::of(beset_world_shift, world_, &offset);
  }

  // Ticks run so far.
  [[nodiscard]] uint64_t tick() const {
    return beset_world_tick(world_);
  }

  // The instruction set in use.
  [[nodiscard]] beset_simd simd() const {
    return beset_world_simd(world_);
  }

  [[nodiscard]] uint32_t kind_count() const {
    return beset_kind_count(world_);
  }

  [[nodiscard]] uint32_t enemy_count() const {
    return beset_enemy_count(world_);
  }

  // Runs one tick. Each target moves all the way to where it was last put.
  Status step() {
    return Status::of(beset_world_step, world_);
  }

  // Runs the ticks that fall in a frame of `seconds`, spreads each target's move over them,
  // and keeps all their events. Time past `ticks_per_frame` ticks is dropped, so a stall slows
  // the horde and does not scatter it. `fraction`, if not NULL, gets the value to interpolate
  // by.
  Status advance(double seconds, float* fraction = nullptr) {
    return Status::of(beset_world_advance, world_, seconds, fraction);
  }

  // Equal for two worlds that one release has taken through the same calls. 0 for NULL.
  [[nodiscard]] uint64_t hash() const {
    return beset_world_hash(world_);
  }

  Status add_checkpoint(Checkpoint* checkpoint) {
    return Status::of(beset_checkpoint_add, world_, checkpoint);
  }

  // Makes it hold the world as it is now, in the memory that it had.
  Status retake_checkpoint(Checkpoint checkpoint) {
    return Status::of(beset_checkpoint_retake, world_, checkpoint);
  }

  // As beset_world_restore. Every checkpoint is kept, the later ones too.
  Status restore_checkpoint(Checkpoint checkpoint) {
    return Status::of(beset_checkpoint_restore, world_, checkpoint);
  }

  Status remove_checkpoint(Checkpoint checkpoint) {
    return Status::of(beset_checkpoint_remove, world_, checkpoint);
  }

  // The memory that it holds, beside what it shares.
  Status get_checkpoint_size(Checkpoint checkpoint, uint32_t* bytes) const {
    return Status::of(beset_checkpoint_get_size, world_, checkpoint, bytes);
  }

  // Adds a kind that hunts "player", with one state, "default", that steers by "seek".
  Status add_kind(const beset_kind_def& def, Kind* kind = nullptr) {
    return Status::of(beset_kind_add, world_, &def, kind);
  }

  Status find_kind(const char* name, Kind* kind) const {
    return Status::of(beset_kind_find, world_, name, kind);
  }

  // `def->name` points into the world until a kind is next added or set.
  Status get_kind(Kind kind, beset_kind_def& def) const {
    return Status::of(beset_kind_get, world_, kind, &def);
  }

  // Changes the kind, and with it the enemies that are alive. They keep their own scales.
  Status set_kind(Kind kind, const beset_kind_def& def) {
    return Status::of(beset_kind_set, world_, kind, &def);
  }

  // Replaces the behaviours of the kind's start state with the `count` named ones, each with
  // its defaults.
  Status set_steering(Kind kind, std::span<const char* const> behaviours) {
    return Status::of(beset_kind_set_steering, world_, kind, behaviours.data(), detail::size_of(behaviours));
  }

  // Writes the names of those behaviours. Like every function that fills a list, it writes the
  // full length to `count`, and with a NULL list does only that.
  Status get_steering(Kind kind, std::span<const char*> behaviours, uint32_t* count) const {
    return Status::of(beset_kind_get_steering, world_, kind, behaviours.data(), detail::size_of(behaviours), count);
  }

  // `path` is "state.behaviour.parameter", or for the start state "behaviour.parameter", such
  // as "flank.weight". A position from 0 may stand for the state or the behaviour: "1.weight".
  // A flag is 0 or 1, and a choice is the position of its word. Getting a range gives its
  // middle. Getting a point, a list or a default that is not a fixed number is refused.
  Status set_parameter(Kind kind, const char* path, float value) {
    return Status::of(beset_kind_set_parameter, world_, kind, path, value);
  }

  Status get_parameter(Kind kind, const char* path, float* value) const {
    return Status::of(beset_kind_get_parameter, world_, kind, path, value);
  }

  // As beset_kind_set_parameter and its getter, for any type of parameter. Two numbers make a
  // range, a point is three in the API's axes, and a list is its entries. None stands for the
  // default, where that is not a fixed number.
  Status set_parameter_list(Kind kind, const char* path, std::span<const float> values) {
    return Status::of(beset_kind_set_parameter_list, world_, kind, path, values.data(), detail::size_of(values));
  }

  Status get_parameter_list(Kind kind, const char* path, std::span<float> values, uint32_t* count) const {
    return Status::of(beset_kind_get_parameter_list, world_, kind, path, values.data(), detail::size_of(values), count);
  }

  // Replaces what the kind hunts, best first. To hunt enemies too, use beset_state_set_hunts.
  Status set_hunts(Kind kind, std::span<const Hunt> hunts) {
    return Status::of(beset_kind_set_hunts, world_, kind, hunts.data(), detail::size_of(hunts));
  }

  // Gives the entries that name a kind of target. The names point into the world until a kind,
  // hunt, tag or target is next added or set.
  Status get_hunts(Kind kind, std::span<Hunt> hunts, uint32_t* count) const {
    return Status::of(beset_kind_get_hunts, world_, kind, hunts.data(), detail::size_of(hunts), count);
  }

  // 0 when there is no such kind.
  [[nodiscard]] uint32_t state_count(Kind kind) const {
    return beset_state_count(world_, kind);
  }

  // Adds a state that steers by "seek" and leads nowhere.
  Status add_state(Kind kind, const beset_state_def& def, State* state = nullptr) {
    return Status::of(beset_state_add, world_, kind, &def, state);
  }

  Status find_state(Kind kind, const char* name, State* state) const {
    return Status::of(beset_state_find, world_, kind, name, state);
  }

  // `def->name` points into the world until a state is next added or set.
  Status get_state(Kind kind, State state, beset_state_def& def) const {
    return Status::of(beset_state_get, world_, kind, state, &def);
  }

  Status set_state(Kind kind, State state, const beset_state_def& def) {
    return Status::of(beset_state_set, world_, kind, state, &def);
  }

  // As beset_kind_set_steering and beset_kind_get_steering, for any state. Setting a state's
  // steering or transitions starts it afresh for the enemies that are in it.
  Status set_steering(Kind kind, State state, std::span<const char* const> behaviours) {
    return Status::of(beset_state_set_steering, world_, kind, state, behaviours.data(), detail::size_of(behaviours));
  }

  Status get_steering(Kind kind, State state, std::span<const char*> behaviours, uint32_t* count) const {
    return Status::of(beset_state_get_steering, world_, kind, state, behaviours.data(), detail::size_of(behaviours), count);
  }

  // Replaces the ways out of a state. Each tick, an enemy takes the first that holds.
  Status set_transitions(Kind kind, State state, std::span<const TransitionDef> transitions) {
    return Status::of(beset_state_set_transitions, world_, kind, state, transitions.data(), detail::size_of(transitions));
  }

  // Fill each entry with its init function first. The names point into the world until a
  // state, hunt or target is next added or set.
  Status get_transitions(Kind kind, State state, std::span<TransitionDef> transitions, uint32_t* count) const {
    return Status::of(beset_state_get_transitions, world_, kind, state, transitions.data(), detail::size_of(transitions), count);
  }

  // Replaces what a state, or BESET_WHOLE_KIND, hunts, best first. A state with no entries
  // hunts what its kind does.
  Status set_state_hunts(Kind kind, State state, std::span<const HuntDef> hunts) {
    return Status::of(beset_state_set_hunts, world_, kind, state, hunts.data(), detail::size_of(hunts));
  }

  // Fill each entry with its init function first. The names last as in beset_kind_get_hunts.
  Status get_state_hunts(Kind kind, State state, std::span<HuntDef> hunts, uint32_t* count) const {
    return Status::of(beset_state_get_hunts, world_, kind, state, hunts.data(), detail::size_of(hunts), count);
  }

  // The bit of a tag that a hunt, a transition or beset_enemies_set_tag has named.
  Status find_tag(const char* name, beset_tags* tag) const {
    return Status::of(beset_tag_find, world_, name, tag);
  }

  // Replaces the attack of a state, or of BESET_WHOLE_KIND.
  Status set_attack(Kind kind, State state, const beset_attack_def& def) {
    return Status::of(beset_attack_set, world_, kind, state, &def);
  }

  Status get_attack(Kind kind, State state, beset_attack_def& def) const {
    return Status::of(beset_attack_get, world_, kind, state, &def);
  }

  Status set_senses(Kind kind, const beset_senses_def& def) {
    return Status::of(beset_senses_set, world_, kind, &def);
  }

  Status get_senses(Kind kind, beset_senses_def& def) const {
    return Status::of(beset_senses_get, world_, kind, &def);
  }

  // Those that hear it and see no target go to where it was. That begins on the next tick, or
  // round walls, within a second.
  Status make_noise(const beset_noise_def& def) {
    return Status::of(beset_noise_make, world_, &def);
  }

  // Adds a path, or replaces the points of the one with that name. It may have none.
  Status set_path(const char* name, std::span<const Vec3> points, beset_path* path = nullptr) {
    return Status::of(beset_path_set, world_, name, points.data(), sizeof(Vec3), detail::size_of(points), path);
  }

  // 0 for a NULL world.
  [[nodiscard]] uint32_t path_count() const {
    return beset_path_count(world_);
  }

  Status find_path(const char* name, beset_path* path) const {
    return Status::of(beset_path_find, world_, name, path);
  }

  // The pointers in `info` lead into the world, and last until a path is next set.
  Status get_path(beset_path path, beset_path_info& info) const {
    return Status::of(beset_path_get, world_, path, &info);
  }

  // Spawns an enemy at rest at each position, all or none. One placed in a wall comes out on
  // the next tick. `enemies` has one for each of `positions`.
  Status spawn(Kind kind, std::span<const Vec3> positions, Enemy* enemies = nullptr) {
    return Status::of(beset_enemies_spawn, world_, kind, positions.data(), sizeof(Vec3), detail::size_of(positions), enemies);
  }

  // Removes `count` enemies, all or none. A handle that is listed twice is refused.
  Status remove(std::span<const Enemy> enemies) {
    return Status::of(beset_enemies_remove, world_, enemies.data(), detail::size_of(enemies));
  }

  // 1 if the handle names a living enemy, else 0.
  [[nodiscard]] bool alive(Enemy enemy) const {
    return beset_enemy_alive(world_, enemy) != 0;
  }

  // Puts each at its entry of `positions`, with its velocity, state and handle as they were.
  // `positions` has one for each of `enemies`.
  Status teleport(std::span<const Enemy> enemies, const Vec3* positions) {
    return Status::of(beset_enemies_teleport, world_, enemies.data(), detail::size_of(enemies), positions, sizeof(Vec3));
  }

  // A user value is the game's, and comes back in reads and hits. It is 0 at spawn. `values`
  // has one for each of `enemies`.
  Status set_user_values(std::span<const Enemy> enemies, const uint64_t* values) {
    return Status::of(beset_enemies_set_user_values, world_, enemies.data(), detail::size_of(enemies), values, sizeof(uint64_t));
  }

  // A group is any number. Its enemies share rings, posts and the cap on spreading. Group 0,
  // which they spawn in, stands for a separate group for each kind.
  Status set_group(std::span<const Enemy> enemies, uint32_t group) {
    return Status::of(beset_enemies_set_group, world_, enemies.data(), detail::size_of(enemies), group);
  }

  // Replaces the multiplier that each drew at spawn.
  Status set_speed_scale(std::span<const Enemy> enemies, float scale) {
    return Status::of(beset_enemies_set_speed_scale, world_, enemies.data(), detail::size_of(enemies), scale);
  }

  Status set_size_scale(std::span<const Enemy> enemies, float scale) {
    return Status::of(beset_enemies_set_size_scale, world_, enemies.data(), detail::size_of(enemies), scale);
  }

  // Turns each at once to its own entry of `orientations`. Without this, an enemy starts
  // upright and facing the way that it first wants to go. `orientations` has one for each of
  // `enemies`.
  Status set_orientations(std::span<const Enemy> enemies, const Quat* orientations) {
    return Status::of(beset_enemies_set_orientations, world_, enemies.data(), detail::size_of(enemies), orientations, sizeof(Quat));
  }

  // They hunt `target`, whatever its kind, distance or cap, until it is removed or switched
  // off. They count against its cap, and come first. None lets them choose again.
  Status set_target(std::span<const Enemy> enemies, Target target) {
    return Status::of(beset_enemies_set_target, world_, enemies.data(), detail::size_of(enemies), target);
  }

  // Makes them that kind, in its start state. They keep their handles, places, scales, groups,
  // tags, user values and effects, and choose their targets afresh unless the game has set
  // them.
  Status change_kind(std::span<const Enemy> enemies, Kind kind) {
    return Status::of(beset_enemies_change_kind, world_, enemies.data(), detail::size_of(enemies), kind);
  }

  // Gives them a tag, such as "wounded", or with `on` 0, takes it away. They spawn with none.
  Status set_tag(std::span<const Enemy> enemies, const char* tag, bool on) {
    return Status::of(beset_enemies_set_tag, world_, enemies.data(), detail::size_of(enemies), tag, on ? 1 : 0);
  }

  // Tells those that have senses where the target is now, as when it has shot them from
  // behind. They act on it in the next tick, and alert their neighbours.
  Status alert(std::span<const Enemy> enemies, Target target) {
    return Status::of(beset_enemies_alert, world_, enemies.data(), detail::size_of(enemies), target);
  }

  // They enter `state` on the next tick, with an event, even if they are in it already. It
  // wins over any transition or signal of that tick.
  Status set_state(std::span<const Enemy> enemies, State state) {
    return Status::of(beset_enemies_set_state, world_, enemies.data(), detail::size_of(enemies), state);
  }

  // The signal lasts for the next tick. One that no transition in the world names is refused.
  Status signal(std::span<const Enemy> enemies, const char* signal) {
    return Status::of(beset_enemies_signal, world_, enemies.data(), detail::size_of(enemies), signal);
  }

  // As beset_enemies_signal, to every enemy in a group.
  Status signal_group(uint32_t group, const char* signal) {
    return Status::of(beset_group_signal, world_, group, signal);
  }

  // As beset_enemies_signal, to every enemy.
  Status signal_all(const char* signal) {
    return Status::of(beset_world_signal, world_, signal);
  }

  // Copies the enemies' state into the arrays. `count`, if not NULL, gets how many there are.
  Status read(const beset_read_def& def, uint32_t* count = nullptr) const {
    return Status::of(beset_enemies_read, world_, &def, count);
  }

  // Writes one kind's enemies in slot order, and how many there are to `count`. Bytes between
  // entries are left alone.
  Status read_transforms(const beset_transforms_def& def, uint32_t* count) const {
    return Status::of(beset_enemies_read_transforms, world_, &def, count);
  }

  // Adds its entry of `impulses`, over its mass, to each one's velocity. That is outside its
  // top speed, dies away by its kind's `knock_drag`, and passes on to those that it runs into.
  // `impulses` has one for each of `enemies`.
  Status knock(std::span<const Enemy> enemies, const Vec3* impulses) {
    return Status::of(beset_enemies_knock, world_, enemies.data(), detail::size_of(enemies), impulses, sizeof(Vec3));
  }

  // Knocks every body that a circle or a ball touches.
  Status blast(const beset_blast_def& def) {
    return Status::of(beset_world_blast, world_, &def);
  }

  // They keep `factor` of their speed, from 0 to 1. Of several slows, the strongest counts.
  Status slow(std::span<const Enemy> enemies, float factor, float seconds) {
    return Status::of(beset_enemies_slow, world_, enemies.data(), detail::size_of(enemies), factor, seconds);
  }

  // They stand, take no transition, and leave their formation.
  Status stun(std::span<const Enemy> enemies, float seconds) {
    return Status::of(beset_enemies_stun, world_, enemies.data(), detail::size_of(enemies), seconds);
  }

  // They leave their formation, and run from `threat`, or with NULL, from their targets.
  Status frighten(std::span<const Enemy> enemies, const Vec3* threat, float seconds) {
    return Status::of(beset_enemies_frighten, world_, enemies.data(), detail::size_of(enemies), threat, seconds);
  }

  // Says where the engine has put them, all or none. After the step, beset_enemies_read gives
  // their targets, wanted velocities and goals.
  Status drive(const beset_drive_def& def) {
    return Status::of(beset_enemies_drive, world_, &def);
  }

  Status add_target(const beset_target_def& def, Target* target) {
    return Status::of(beset_target_add, world_, &def, target);
  }

  Status remove_target(Target target) {
    return Status::of(beset_target_remove, world_, target);
  }

  // Gives the position last put. `def->kind` lasts as in beset_kind_get_hunts.
  Status get_target(Target target, beset_target_def& def) const {
    return Status::of(beset_target_get, world_, target, &def);
  }

  // Changes anything in the definition. A changed position is a teleport.
  Status set_target(Target target, const beset_target_def& def) {
    return Status::of(beset_target_set, world_, target, &def);
  }

  // Switches the target on or off. Its hunters drop it on the next tick.
  Status set_target_active(Target target, bool active) {
    return Status::of(beset_target_set_active, world_, target, active ? 1 : 0);
  }

  // Says where the target is at the end of the coming step or frame. Its velocity is estimated
  // from these moves.
  Status move_target(Target target, const Vec3& position) {
    return Status::of(beset_target_move, world_, target, &position);
  }

  // Puts the target somewhere else at once, at rest.
  Status teleport_target(Target target, const Vec3& position) {
    return Status::of(beset_target_teleport, world_, target, &position);
  }

  // Replaces the estimated velocity until it is set again. NULL goes back to the estimate.
  Status set_target_velocity(Target target, const Vec3* velocity = nullptr) {
    return Status::of(beset_target_set_velocity, world_, target, velocity);
  }

  // The velocity that the horde saw in the last tick.
  Status get_target_velocity(Target target, Vec3* velocity) const {
    return Status::of(beset_target_get_velocity, world_, target, velocity);
  }

  // A target faces the way that it last moved, and at first along the first axis. This
  // replaces that with a direction of any length but zero, until it is set again. NULL goes
  // back to the estimate.
  Status set_target_facing(Target target, const Vec3* facing = nullptr) {
    return Status::of(beset_target_set_facing, world_, target, facing);
  }

  // The facing that the horde saw in the last tick, of length 1.
  Status get_target_facing(Target target, Vec3* facing) const {
    return Status::of(beset_target_get_facing, world_, target, facing);
  }

  // How many of its tokens are held now.
  Status get_tokens_held(Target target, uint32_t* tokens) const {
    return Status::of(beset_target_get_tokens_held, world_, target, tokens);
  }

  // Finds up to `capacity` places round a target where the kind's bodies fit, apart from each
  // other and from the living, that have a way to it, and are out of every target's view.
  // `count` gets how many it found. It changes no later result.
  Status find_places(const beset_places_def& def, std::span<Vec3> places, uint32_t* count) {
    return Status::of(beset_places_find, world_, &def, places.data(), detail::size_of(places), count);
  }

  // Replaces all of the world's waves. Times that are already past are not made up. One that
  // has the kind and the start of an old one keeps that one's handle.
  Status set_waves(std::span<const WaveDef> waves) {
    return Status::of(beset_waves_set, world_, waves.data(), detail::size_of(waves));
  }

  // As beset_state_get_transitions.
  Status get_waves(std::span<WaveDef> waves, uint32_t* count) const {
    return Status::of(beset_waves_get, world_, waves.data(), detail::size_of(waves), count);
  }

  // Lists every wave, in the order of beset_waves_get.
  Status list_waves(std::span<Wave> waves, uint32_t* count) const {
    return Status::of(beset_waves_list, world_, waves.data(), detail::size_of(waves), count);
  }

  // Adds one to the end of the list. It outlasts a reload. If it comes only once, and its
  // start has passed but not its end, it comes on the next tick, as with beset_wave_send.
  Status add_wave(const beset_wave_def& def, Wave* wave = nullptr) {
    return Status::of(beset_wave_add, world_, &def, wave);
  }

  // The enemies that it has made stay, and those that it owes never come.
  Status remove_wave(Wave wave) {
    return Status::of(beset_wave_remove, world_, wave);
  }

  // `def->target` lasts as in beset_kind_get_hunts.
  Status get_wave(Wave wave, beset_wave_def& def) const {
    return Status::of(beset_wave_get, world_, wave, &def);
  }

  // Changes anything in the definition. It still owes the enemies that it did, if their kind
  // stays.
  Status set_wave(Wave wave, const beset_wave_def& def) {
    return Status::of(beset_wave_set, world_, wave, &def);
  }

  // It comes on the next tick with its whole count, as well as at its own times.
  Status send_wave(Wave wave) {
    return Status::of(beset_wave_send, world_, wave);
  }

  // A director that is running keeps its clock, phase and readings. Switching it off clears
  // them. To set a rate in what beset_director_get gave, also set `curve_count` to 0, since a
  // curve overrides the rate, and `active` to 1, since it is 0 in a world that has no
  // director.
  Status set_director(const beset_director_def& def) {
    return Status::of(beset_director_set, world_, &def);
  }

  // `def->curve` points into the world until the director is next set, and `def->target` lasts
  // as in beset_kind_get_hunts.
  Status get_director(beset_director_def& def) const {
    return Status::of(beset_director_get, world_, &def);
  }

  Status get_director_info(beset_director_info& info) const {
    return Status::of(beset_director_get_info, world_, &info);
  }

  // A target that is not directed has a pressure of 1, its own tokens, and 0 for the rest.
  Status get_director_reading(Target target, beset_director_reading& reading) const {
    return Status::of(beset_director_get_reading, world_, target, &reading);
  }

  // The target was hit in the last tick, as by a shot. It counts unless the target is immune.
  Status report_target_hit(Target target) {
    return Status::of(beset_target_report_hit, world_, target);
  }

  // It has been through something that is worth so many hits, such as a fire or a fall.
  // Immunity has no part in this. A negative number is relief, such as healing.
  Status report_target_stress(Target target, float hits) {
    return Status::of(beset_target_report_stress, world_, target, hits);
  }

  // Copies the shape. It blocks from the next tick.
  Status add_wall(const beset_wall_def& def, Wall* wall = nullptr) {
    return Status::of(beset_wall_add, world_, &def, wall);
  }

  // The same for all of them, or none. `walls` has one for each of `defs`.
  Status add_walls(std::span<const WallDef> defs, Wall* walls = nullptr) {
    return Status::of(beset_walls_add, world_, defs.data(), detail::size_of(defs), walls);
  }

  Status remove_wall(Wall wall) {
    return Status::of(beset_wall_remove, world_, wall);
  }

  // Gives it another shape, place or layers. A body that it then covers comes out on the next
  // tick.
  Status set_wall(Wall wall, const beset_wall_def& def) {
    return Status::of(beset_wall_set, world_, wall, &def);
  }

  // Changes some tiles of a grid, in order. It costs the same in a grid of any size.
  Status set_wall_tiles(Wall wall, std::span<const TileChange> tiles) {
    return Status::of(beset_wall_set_tiles, world_, wall, tiles.data(), detail::size_of(tiles));
  }

  // As beset_wall_set, for a move by `offset`.
  Status move_wall(Wall wall, const Vec3& offset) {
    return Status::of(beset_wall_move, world_, wall, &offset);
  }

  // The pointers in `def` lead into the world, and last until the wall is changed or removed.
  Status get_wall(Wall wall, beset_wall_def& def) const {
    return Status::of(beset_wall_get, world_, wall, &def);
  }

  // Lists every wall, in slot order.
  Status list_walls(std::span<Wall> walls, uint32_t* count) const {
    return Status::of(beset_walls_list, world_, walls.data(), detail::size_of(walls), count);
  }

  // For each point, the distance to the nearest wall, solid obstacle or side of the bounds, at
  // most `range`, and negative inside one. A body of radius r fits where it is at least r.
  // `distances` has one for each of `points`.
  Status wall_distances(std::span<const Vec3> points, float range, float* distances) const {
    return Status::of(beset_wall_distances, world_, points.data(), sizeof(Vec3), detail::size_of(points), range, distances);
  }

  // `area` is any shape but a line. These follow the functions for walls.
  Status add_ground(const beset_wall_def& area, const beset_ground_def& def, Ground* ground = nullptr) {
    return Status::of(beset_ground_add, world_, &area, &def, ground);
  }

  Status remove_ground(Ground ground) {
    return Status::of(beset_ground_remove, world_, ground);
  }

  Status set_ground(Ground ground, const beset_wall_def& area, const beset_ground_def& def) {
    return Status::of(beset_ground_set, world_, ground, &area, &def);
  }

  Status set_ground_tiles(Ground ground, std::span<const TileChange> tiles) {
    return Status::of(beset_ground_set_tiles, world_, ground, tiles.data(), detail::size_of(tiles));
  }

  Status get_ground(Ground ground, beset_wall_def& area, beset_ground_def& def) const {
    return Status::of(beset_ground_get, world_, ground, &area, &def);
  }

  Status list_grounds(std::span<Ground> grounds, uint32_t* count) const {
    return Status::of(beset_grounds_list, world_, grounds.data(), detail::size_of(grounds), count);
  }

  // Copies it all. Bodies walk on it from the next tick.
  Status add_surface(const beset_surface_def& def, Surface* surface = nullptr) {
    return Status::of(beset_surface_add, world_, &def, surface);
  }

  // Bodies that stood on it go to any ground beside or below them. With none, they stand where
  // they are, with BESET_FLAG_OUTSIDE, until there is some again.
  Status remove_surface(Surface surface) {
    return Status::of(beset_surface_remove, world_, surface);
  }

  // The pointers in `def` lead into the world, and last until it is removed or the world is
  // shifted.
  Status get_surface(Surface surface, beset_surface_def& def) const {
    return Status::of(beset_surface_get, world_, surface, &def);
  }

  // Lists every part, in slot order.
  Status list_surfaces(std::span<Surface> surfaces, uint32_t* count) const {
    return Status::of(beset_surfaces_list, world_, surfaces.data(), detail::size_of(surfaces), count);
  }

  // For each point, the nearest place on the surface that has room for a body of that radius,
  // which may be 0. Where there is none, it writes the point itself. `places` has one for each
  // of `points`.
  Status surface_places(std::span<const Vec3> points, float radius, Vec3* places) const {
    return Status::of(beset_surface_places, world_, points.data(), sizeof(Vec3), detail::size_of(points), radius, places);
  }

  // Routes use it from the next tick, whenever there is ground at both its ends.
  Status add_link(const beset_link_def& def, Link* link = nullptr) {
    return Status::of(beset_link_add, world_, &def, link);
  }

  // Those that are on it go on to its end.
  Status remove_link(Link link) {
    return Status::of(beset_link_remove, world_, link);
  }

  Status get_link(Link link, beset_link_def& def) const {
    return Status::of(beset_link_get, world_, link, &def);
  }

  // Lists every link, the surfaces' own too, in slot order.
  Status list_links(std::span<Link> links, uint32_t* count) const {
    return Status::of(beset_links_list, world_, links.data(), detail::size_of(links), count);
  }

  // Copies the triangles, for any number of obstacles to share. 3D only.
  Status add_mesh(const beset_mesh_def& def, Mesh* mesh) {
    return Status::of(beset_mesh_add, world_, &def, mesh);
  }

  // Refused while an obstacle uses it.
  Status remove_mesh(Mesh mesh) {
    return Status::of(beset_mesh_remove, world_, mesh);
  }

  // The pointers in `def` lead into the world, and last until the mesh is removed.
  Status get_mesh(Mesh mesh, beset_mesh_def& def) const {
    return Status::of(beset_mesh_get, world_, mesh, &def);
  }

  // An enemy that it covers comes out on the next tick.
  Status add_obstacle(const beset_obstacle_def& def, Obstacle* obstacle = nullptr) {
    return Status::of(beset_obstacle_add, world_, &def, obstacle);
  }

  // Adds a mesh and one obstacle of it, or neither. It ignores the shape and mesh in `def`.
  // The mesh outlives the obstacle: to remove it, first read its handle with
  // beset_obstacle_get.
  Status add_obstacle_with_mesh(const beset_obstacle_def& def, const beset_mesh_def& mesh, Obstacle* obstacle = nullptr) {
    return Status::of(beset_obstacle_add_with_mesh, world_, &def, &mesh, obstacle);
  }

  Status remove_obstacle(Obstacle obstacle) {
    return Status::of(beset_obstacle_remove, world_, obstacle);
  }

  // Gives the position and rotation last put.
  Status get_obstacle(Obstacle obstacle, beset_obstacle_def& def) const {
    return Status::of(beset_obstacle_get, world_, obstacle, &def);
  }

  // Changes anything in the definition, at once. For motion, beset_obstacles_move costs far
  // less.
  Status set_obstacle(Obstacle obstacle, const beset_obstacle_def& def) {
    return Status::of(beset_obstacle_set, world_, obstacle, &def);
  }

  // Lists every obstacle, in slot order.
  Status list_obstacles(std::span<Obstacle> obstacles, uint32_t* count) const {
    return Status::of(beset_obstacles_list, world_, obstacles.data(), detail::size_of(obstacles), count);
  }

  // Says where `count` obstacles are at the end of the coming step or frame, all or none. Each
  // tick, they push aside the enemies that they overlap. Either array may be NULL, which
  // leaves that part as it is. `positions` has one for each of `obstacles`. `rotations` has
  // one for each of `obstacles`.
  Status move_obstacles(std::span<const Obstacle> obstacles, const Vec3* positions = nullptr, const Quat* rotations = nullptr) {
    return Status::of(beset_obstacles_move, world_, obstacles.data(), detail::size_of(obstacles), positions, sizeof(Vec3), rotations, sizeof(Quat));
  }

  // Casts rays at the walls, the bounds and the solid obstacles, where the last tick left
  // them. Triangles have two sides. From inside a sphere, a capsule or a box that is an
  // obstacle or in 3D, the distance is 0. `hits` has one for each of `rays`.
  Status cast_rays(std::span<const Ray> rays, RayHit* hits) const {
    return Status::of(beset_rays_cast, world_, rays.data(), sizeof(Ray), detail::size_of(rays), hits);
  }

  // Every ray that "ray_cone" will cast in the coming tick, at its full length, for the game's
  // own physics to answer. They last until this is next called. Enemies come in slot order,
  // and each one's rays in rows, from below its nose to above, and from right to left. One
  // that has never faced anywhere has none.
  Status read_rays(Rays& rays) {
    beset_rays rays_view{};
    const Status status = Status::of(beset_world_rays, world_, &rays_view);
    rays = Rays(rays_view);
    return status;
  }

  // Hands back how far each of those rays ran, with INFINITY for a clear one. They serve every
  // tick of the next step or advance that runs any. The world's own walls and obstacles count
  // too.
  Status answer_rays(std::span<const float> distances) {
    return Status::of(beset_world_answer_rays, world_, distances.data(), sizeof(float), detail::size_of(distances));
  }

  // Finds the bodies that the shapes touch. Hits come in the order of the queries, then
  // nearest first, then by slot. `hit_count` gets how many there are, also when they do not
  // fit.
  Status query(const beset_query_def& def, std::span<const CircleQuery> circles, uint32_t* hit_count) const {
    return Status::of(beset_query_circles, world_, &def, circles.data(), sizeof(CircleQuery), detail::size_of(circles), hit_count);
  }

  // As beset_query_circles, for boxes that may be turned.
  Status query(const beset_query_def& def, std::span<const BoxQuery> boxes, uint32_t* hit_count) const {
    return Status::of(beset_query_boxes, world_, &def, boxes.data(), sizeof(BoxQuery), detail::size_of(boxes), hit_count);
  }

  // As beset_query_circles, for cones.
  Status query(const beset_query_def& def, std::span<const ConeQuery> cones, uint32_t* hit_count) const {
    return Status::of(beset_query_cones, world_, &def, cones.data(), sizeof(ConeQuery), detail::size_of(cones), hit_count);
  }

  // As beset_query_circles, for circles that move in a straight line.
  Status query(const beset_query_def& def, std::span<const Sweep> sweeps, uint32_t* hit_count) const {
    return Status::of(beset_query_sweeps, world_, &def, sweeps.data(), sizeof(Sweep), detail::size_of(sweeps), hit_count);
  }

  // As beset_query_circles, for the enemies that hunt each target and are within their kind's
  // reach of it, or with no reach, touch it.
  Status query_in_reach(const beset_query_def& def, std::span<const Target> targets, uint32_t* hit_count) const {
    return Status::of(beset_query_in_reach, world_, &def, targets.data(), sizeof(Target), detail::size_of(targets), hit_count);
  }

  // Writes 1 to `clear` for each line that nothing is in the way of, and 0 for the rest.
  // See-through walls are not. `clear` has one for each of `lines`.
  Status query_sight(std::span<const Sweep> lines, beset_layers wall_layers, beset_layers enemy_layers, int32_t* clear) const {
    return Status::of(beset_query_sight, world_, lines.data(), sizeof(Sweep), detail::size_of(lines), wall_layers, enemy_layers, clear);
  }

  // Writes where each move ends once it has slid along all in its way, as a player's should.
  // On a surface it walks from the ground at `from`, and its end is on the ground. `ends` has
  // one for each of `moves`.
  Status query_moves(std::span<const Sweep> moves, beset_layers wall_layers, beset_layers enemy_layers, Vec3* ends) const {
    return Status::of(beset_query_moves, world_, moves.data(), sizeof(Sweep), detail::size_of(moves), wall_layers, enemy_layers, ends);
  }

  // The events of the last step or advance. They last until the next one. Within a tick, a
  // phase comes first, then waves and leashes, then senses, then attacks, then reach and
  // states, each by enemy slot, then links, then exits, then touches, by target slot and enemy
  // slot, then bumps, by enemy slot and obstacle slot, then blasts.
  [[nodiscard]] Events events() const {
    beset_events events_view{};
    beset_world_events(world_, &events_view, nullptr);
    return Events(events_view);
  }

  // While this is on, each tick keeps the reasons for its steering. That is slow and
  // allocates, but changes nothing that the horde does.
  Status set_debug(bool on) {
    return Status::of(beset_world_set_debug, world_, on ? 1 : 0);
  }

  // The last tick's shapes, which last until the next. There are none unless debugging is on.
  [[nodiscard]] DebugShapes debug_shapes() const {
    beset_debug_shapes shapes_view{};
    beset_world_debug_shapes(world_, &shapes_view, nullptr);
    return DebugShapes(shapes_view);
  }

  // Why the enemy steered as it did in the last tick. It is refused unless debugging is on.
  // There are no pulls until a tick has run with it on and the enemy alive.
  Status explain(Enemy enemy, beset_explanation& explanation) const {
    return Status::of(beset_enemy_explain, world_, enemy, &explanation);
  }

 protected:
  // Gives each this box for its patrol zone, instead of a share of its kind's field. NULL for
  // both corners undoes that.
  Status set_optional_zone(std::span<const Enemy> enemies, const Vec3* zone_min = nullptr, const Vec3* zone_max = nullptr) {
    return Status::of(beset_enemies_set_zone, world_, enemies.data(), detail::size_of(enemies), zone_min, zone_max);
  }

  beset_world* world_ = nullptr;
};

}  // namespace beset

#endif
