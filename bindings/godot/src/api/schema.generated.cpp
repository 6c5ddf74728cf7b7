// Generated from beset.h by ./dev generate. Do not edit.
// clang-format off

#include <cmath>

#include "api/schema.h"

namespace beset::godot {

  const Type simd_type{Sort::choice, sizeof(beset_simd)};
  const Type uint32_type{Sort::whole, sizeof(uint32_t)};
  const Type plane_type{Sort::choice, sizeof(beset_plane)};
  const Type float_type{Sort::real, sizeof(float)};
  const Type uint64_type{Sort::big, sizeof(uint64_t)};
  const Type int32_type{Sort::flag, sizeof(int32_t)};
  const Type vec3_type{Sort::vector, sizeof(beset_vec3)};
  const Slot world_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_world_def, size), .role = Role::hidden},
    {.name = "dimensions", .type = &uint32_type, .offset = offsetof(beset_world_def, dimensions), .role = Role::value},
    {.name = "plane", .type = &plane_type, .offset = offsetof(beset_world_def, plane), .role = Role::value},
    {.name = "tick_rate", .type = &float_type, .offset = offsetof(beset_world_def, tick_rate), .role = Role::value},
    {.name = "seed", .type = &uint64_type, .offset = offsetof(beset_world_def, seed), .role = Role::value},
    {.name = "capacity", .type = &uint32_type, .offset = offsetof(beset_world_def, capacity), .role = Role::value},
    {.name = "ticks_per_frame", .type = &uint32_type, .offset = offsetof(beset_world_def, ticks_per_frame), .role = Role::value},
    {.name = "route_budget", .type = &uint32_type, .offset = offsetof(beset_world_def, route_budget), .role = Role::value},
    {.name = "has_bounds", .type = &int32_type, .offset = offsetof(beset_world_def, has_bounds), .role = Role::value},
    {.name = "bounds_min", .type = &vec3_type, .offset = offsetof(beset_world_def, bounds_min), .role = Role::value, .guard = 8},
    {.name = "bounds_max", .type = &vec3_type, .offset = offsetof(beset_world_def, bounds_max), .role = Role::value, .guard = 8},
    {.name = "nose", .type = &vec3_type, .offset = offsetof(beset_world_def, nose), .role = Role::value},
    {.name = "up", .type = &vec3_type, .offset = offsetof(beset_world_def, up), .role = Role::value},
    {.name = "simd", .type = &simd_type, .offset = offsetof(beset_world_def, simd), .role = Role::value},
    {.name = "allocator", .offset = offsetof(beset_world_def, allocator), .role = Role::hidden},
    {.name = "threads", .offset = offsetof(beset_world_def, threads), .role = Role::hidden},
    {.name = "floor_gap", .type = &float_type, .offset = offsetof(beset_world_def, floor_gap), .role = Role::value},
    {.name = "behaviours", .offset = offsetof(beset_world_def, behaviours), .role = Role::hidden, .count = 18, .leads = true},
    {.name = "behaviour_count", .offset = offsetof(beset_world_def, behaviour_count), .role = Role::hidden},
  };
  const Type world_def_type{Sort::record, sizeof(beset_world_def), world_def_fields, init_def<beset_world_def, beset_world_def_init>};
  const Type double_type{Sort::seconds, sizeof(double)};
  const Type checkpoint_type{Sort::handle, sizeof(beset_checkpoint)};
  const Type text_type{Sort::text, sizeof(const char*)};
  const Type range_type{Sort::range, sizeof(beset_range)};
  const Type state_type{Sort::state, sizeof(beset_state)};
  const Type layers_type{Sort::whole, sizeof(beset_layers)};
  const Type link_sort_type{Sort::whole, sizeof(beset_link_sort)};
  const Slot kind_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_kind_def, size), .role = Role::hidden},
    {.name = "name", .type = &text_type, .offset = offsetof(beset_kind_def, name), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_kind_def, radius), .role = Role::value},
    {.name = "speed", .type = &float_type, .offset = offsetof(beset_kind_def, speed), .role = Role::value},
    {.name = "acceleration", .type = &float_type, .offset = offsetof(beset_kind_def, acceleration), .role = Role::value},
    {.name = "turn_rate", .type = &float_type, .offset = offsetof(beset_kind_def, turn_rate), .role = Role::value},
    {.name = "drag", .type = &float_type, .offset = offsetof(beset_kind_def, drag), .role = Role::value},
    {.name = "bank", .type = &float_type, .offset = offsetof(beset_kind_def, bank), .role = Role::value},
    {.name = "righting", .type = &float_type, .offset = offsetof(beset_kind_def, righting), .role = Role::value},
    {.name = "mass", .type = &float_type, .offset = offsetof(beset_kind_def, mass), .role = Role::value},
    {.name = "reach", .type = &float_type, .offset = offsetof(beset_kind_def, reach), .role = Role::value},
    {.name = "overlap", .type = &float_type, .offset = offsetof(beset_kind_def, overlap), .role = Role::value},
    {.name = "margin", .type = &float_type, .offset = offsetof(beset_kind_def, margin), .role = Role::value},
    {.name = "speed_scale", .type = &range_type, .offset = offsetof(beset_kind_def, speed_scale), .role = Role::value},
    {.name = "size_scale", .type = &range_type, .offset = offsetof(beset_kind_def, size_scale), .role = Role::value},
    {.name = "start", .type = &state_type, .offset = offsetof(beset_kind_def, start), .role = Role::value},
    {.name = "layers", .type = &layers_type, .offset = offsetof(beset_kind_def, layers), .role = Role::value},
    {.name = "flies_over", .type = &layers_type, .offset = offsetof(beset_kind_def, flies_over), .role = Role::value},
    {.name = "passes_through", .type = &layers_type, .offset = offsetof(beset_kind_def, passes_through), .role = Role::value},
    {.name = "knock_drag", .type = &float_type, .offset = offsetof(beset_kind_def, knock_drag), .role = Role::value},
    {.name = "leash", .type = &float_type, .offset = offsetof(beset_kind_def, leash), .role = Role::value},
    {.name = "driven", .type = &int32_type, .offset = offsetof(beset_kind_def, driven), .role = Role::value},
    {.name = "height", .type = &float_type, .offset = offsetof(beset_kind_def, height), .role = Role::value},
    {.name = "links", .type = &link_sort_type, .offset = offsetof(beset_kind_def, links), .role = Role::value},
    {.name = "falls", .type = &int32_type, .offset = offsetof(beset_kind_def, falls), .role = Role::value},
    {.name = "tilt", .type = &float_type, .offset = offsetof(beset_kind_def, tilt), .role = Role::value},
    {.name = "health", .type = &float_type, .offset = offsetof(beset_kind_def, health), .role = Role::value},
    {.name = "directed", .type = &int32_type, .offset = offsetof(beset_kind_def, directed), .role = Role::value},
    {.name = "min_speed", .type = &float_type, .offset = offsetof(beset_kind_def, min_speed), .role = Role::value},
  };
  const Type kind_def_type{Sort::record, sizeof(beset_kind_def), kind_def_fields, init_def<beset_kind_def, beset_kind_def_init>};
  const Type kind_type{Sort::kind, sizeof(beset_kind)};
  const Slot hunt_fields[] = {
    {.name = "kind", .type = &text_type, .offset = offsetof(beset_hunt, kind), .role = Role::value},
    {.name = "within", .type = &float_type, .offset = offsetof(beset_hunt, within), .role = Role::value, .has_fallback = true, .fallback = HUGE_VAL},
    {.name = "forget", .type = &float_type, .offset = offsetof(beset_hunt, forget), .role = Role::value},
  };
  const Type hunt_type{Sort::record, sizeof(beset_hunt), hunt_fields};
  const Slot state_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_state_def, size), .role = Role::hidden},
    {.name = "name", .type = &text_type, .offset = offsetof(beset_state_def, name), .role = Role::value},
    {.name = "speed", .type = &float_type, .offset = offsetof(beset_state_def, speed), .role = Role::value},
    {.name = "tokens", .type = &uint32_type, .offset = offsetof(beset_state_def, tokens), .role = Role::value},
  };
  const Type state_def_type{Sort::record, sizeof(beset_state_def), state_def_fields, init_def<beset_state_def, beset_state_def_init>};
  const Type when_type{Sort::choice, sizeof(beset_when)};
  const Slot transition_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_transition_def, size), .role = Role::hidden},
    {.name = "to", .type = &state_type, .offset = offsetof(beset_transition_def, to), .role = Role::value},
    {.name = "when", .type = &when_type, .offset = offsetof(beset_transition_def, when), .role = Role::value},
    {.name = "after", .type = &range_type, .offset = offsetof(beset_transition_def, after), .role = Role::value},
    {.name = "nearer", .type = &range_type, .offset = offsetof(beset_transition_def, nearer), .role = Role::value},
    {.name = "farther", .type = &range_type, .offset = offsetof(beset_transition_def, farther), .role = Role::value},
    {.name = "target", .type = &text_type, .offset = offsetof(beset_transition_def, target), .role = Role::value},
    {.name = "signal", .type = &text_type, .offset = offsetof(beset_transition_def, signal), .role = Role::value},
    {.name = "enemy", .type = &text_type, .offset = offsetof(beset_transition_def, enemy), .role = Role::value},
    {.name = "tag", .type = &text_type, .offset = offsetof(beset_transition_def, tag), .role = Role::value},
    {.name = "no_tag", .type = &text_type, .offset = offsetof(beset_transition_def, no_tag), .role = Role::value},
  };
  const Type transition_def_type{Sort::record, sizeof(beset_transition_def), transition_def_fields, init_def<beset_transition_def, beset_transition_def_init>};
  const Slot hunt_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_hunt_def, size), .role = Role::hidden},
    {.name = "kind", .type = &text_type, .offset = offsetof(beset_hunt_def, kind), .role = Role::value},
    {.name = "enemy", .type = &text_type, .offset = offsetof(beset_hunt_def, enemy), .role = Role::value},
    {.name = "tag", .type = &text_type, .offset = offsetof(beset_hunt_def, tag), .role = Role::value},
    {.name = "within", .type = &float_type, .offset = offsetof(beset_hunt_def, within), .role = Role::value},
    {.name = "forget", .type = &float_type, .offset = offsetof(beset_hunt_def, forget), .role = Role::value},
    {.name = "same_group", .type = &int32_type, .offset = offsetof(beset_hunt_def, same_group), .role = Role::value},
    {.name = "known", .type = &int32_type, .offset = offsetof(beset_hunt_def, known), .role = Role::value},
  };
  const Type hunt_def_type{Sort::record, sizeof(beset_hunt_def), hunt_def_fields, init_def<beset_hunt_def, beset_hunt_def_init>};
  const Type tags_type{Sort::whole, sizeof(beset_tags)};
  const Type attack_mode_type{Sort::choice, sizeof(beset_attack_mode)};
  const Slot attack_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_attack_def, size), .role = Role::hidden},
    {.name = "mode", .type = &attack_mode_type, .offset = offsetof(beset_attack_def, mode), .role = Role::value},
    {.name = "range", .type = &float_type, .offset = offsetof(beset_attack_def, range), .role = Role::value},
    {.name = "every", .type = &range_type, .offset = offsetof(beset_attack_def, every), .role = Role::value},
    {.name = "wind_up", .type = &float_type, .offset = offsetof(beset_attack_def, wind_up), .role = Role::value},
    {.name = "moves", .type = &float_type, .offset = offsetof(beset_attack_def, moves), .role = Role::value},
    {.name = "shot_speed", .type = &float_type, .offset = offsetof(beset_attack_def, shot_speed), .role = Role::value},
    {.name = "lead", .type = &float_type, .offset = offsetof(beset_attack_def, lead), .role = Role::value},
    {.name = "tokens", .type = &uint32_type, .offset = offsetof(beset_attack_def, tokens), .role = Role::value},
    {.name = "damage", .type = &float_type, .offset = offsetof(beset_attack_def, damage), .role = Role::value},
    {.name = "cone", .type = &float_type, .offset = offsetof(beset_attack_def, cone), .role = Role::value},
  };
  const Type attack_def_type{Sort::record, sizeof(beset_attack_def), attack_def_fields, init_def<beset_attack_def, beset_attack_def_init>};
  const Slot senses_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_senses_def, size), .role = Role::hidden},
    {.name = "active", .type = &int32_type, .offset = offsetof(beset_senses_def, active), .role = Role::value},
    {.name = "sight", .type = &float_type, .offset = offsetof(beset_senses_def, sight), .role = Role::value},
    {.name = "cone", .type = &float_type, .offset = offsetof(beset_senses_def, cone), .role = Role::value},
    {.name = "hearing", .type = &float_type, .offset = offsetof(beset_senses_def, hearing), .role = Role::value},
    {.name = "memory", .type = &float_type, .offset = offsetof(beset_senses_def, memory), .role = Role::value},
    {.name = "alerts", .type = &float_type, .offset = offsetof(beset_senses_def, alerts), .role = Role::value},
  };
  const Type senses_def_type{Sort::record, sizeof(beset_senses_def), senses_def_fields, init_def<beset_senses_def, beset_senses_def_init>};
  const Type target_type{Sort::handle, sizeof(beset_target)};
  const Slot noise_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_noise_def, size), .role = Role::hidden},
    {.name = "position", .type = &vec3_type, .offset = offsetof(beset_noise_def, position), .role = Role::value},
    {.name = "loudness", .type = &float_type, .offset = offsetof(beset_noise_def, loudness), .role = Role::value},
    {.name = "source", .type = &target_type, .offset = offsetof(beset_noise_def, source), .role = Role::value},
  };
  const Type noise_def_type{Sort::record, sizeof(beset_noise_def), noise_def_fields, init_def<beset_noise_def, beset_noise_def_init>};
  const Type path_type{Sort::index, sizeof(beset_path)};
  const Slot path_info_fields[] = {
    {.name = "size", .offset = offsetof(beset_path_info, size), .role = Role::hidden},
    {.name = "name", .type = &text_type, .offset = offsetof(beset_path_info, name), .role = Role::value},
    {.name = "points", .type = &vec3_type, .offset = offsetof(beset_path_info, points), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "point_count", .offset = offsetof(beset_path_info, point_count), .role = Role::hidden},
  };
  const Type path_info_type{Sort::record, sizeof(beset_path_info), path_info_fields, init_def<beset_path_info, beset_path_info_init>};
  const Type enemy_type{Sort::handle, sizeof(beset_enemy)};
  const Type quat_type{Sort::quaternion, sizeof(beset_quat)};
  const Slot blast_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_blast_def, size), .role = Role::hidden},
    {.name = "center", .type = &vec3_type, .offset = offsetof(beset_blast_def, center), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_blast_def, radius), .role = Role::value},
    {.name = "impulse", .type = &float_type, .offset = offsetof(beset_blast_def, impulse), .role = Role::value},
    {.name = "falloff", .type = &float_type, .offset = offsetof(beset_blast_def, falloff), .role = Role::value},
    {.name = "layers", .type = &layers_type, .offset = offsetof(beset_blast_def, layers), .role = Role::value},
    {.name = "wall_layers", .type = &layers_type, .offset = offsetof(beset_blast_def, wall_layers), .role = Role::value},
  };
  const Type blast_def_type{Sort::record, sizeof(beset_blast_def), blast_def_fields, init_def<beset_blast_def, beset_blast_def_init>};
  const Slot drive_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_drive_def, size), .role = Role::hidden},
    {.name = "count", .offset = offsetof(beset_drive_def, count), .role = Role::hidden},
    {.name = "enemies", .type = &enemy_type, .offset = offsetof(beset_drive_def, enemies), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "positions", .type = &vec3_type, .offset = offsetof(beset_drive_def, positions), .role = Role::in_array, .is_optional = true, .count = 1},
    {.name = "velocities", .type = &vec3_type, .offset = offsetof(beset_drive_def, velocities), .role = Role::in_array, .is_optional = true, .count = 1},
    {.name = "orientations", .type = &quat_type, .offset = offsetof(beset_drive_def, orientations), .role = Role::in_array, .is_optional = true, .count = 1},
    {.name = "sights", .type = &int32_type, .offset = offsetof(beset_drive_def, sights), .role = Role::in_array, .is_optional = true, .count = 1},
    {.name = "routes", .type = &vec3_type, .offset = offsetof(beset_drive_def, routes), .role = Role::in_array, .is_optional = true, .count = 1},
    {.name = "goals", .type = &vec3_type, .offset = offsetof(beset_drive_def, goals), .role = Role::in_array, .is_optional = true, .count = 1},
  };
  const Type drive_def_type{Sort::record, sizeof(beset_drive_def), drive_def_fields, init_def<beset_drive_def, beset_drive_def_init>};
  const Slot target_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_target_def, size), .role = Role::hidden},
    {.name = "kind", .type = &text_type, .offset = offsetof(beset_target_def, kind), .role = Role::value},
    {.name = "position", .type = &vec3_type, .offset = offsetof(beset_target_def, position), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_target_def, radius), .role = Role::value},
    {.name = "solid", .type = &int32_type, .offset = offsetof(beset_target_def, solid), .role = Role::value},
    {.name = "active", .type = &int32_type, .offset = offsetof(beset_target_def, active), .role = Role::value},
    {.name = "cap", .type = &uint32_type, .offset = offsetof(beset_target_def, cap), .role = Role::value},
    {.name = "has_view", .type = &int32_type, .offset = offsetof(beset_target_def, has_view), .role = Role::value},
    {.name = "view_min", .type = &vec3_type, .offset = offsetof(beset_target_def, view_min), .role = Role::value, .guard = 7},
    {.name = "view_max", .type = &vec3_type, .offset = offsetof(beset_target_def, view_max), .role = Role::value, .guard = 7},
    {.name = "tokens", .type = &uint32_type, .offset = offsetof(beset_target_def, tokens), .role = Role::value},
  };
  const Type target_def_type{Sort::record, sizeof(beset_target_def), target_def_fields, init_def<beset_target_def, beset_target_def_init>};
  const Type side_type{Sort::choice, sizeof(beset_side)};
  const Slot places_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_places_def, size), .role = Role::hidden},
    {.name = "kind", .type = &kind_type, .offset = offsetof(beset_places_def, kind), .role = Role::value},
    {.name = "target", .type = &target_type, .offset = offsetof(beset_places_def, target), .role = Role::value},
    {.name = "side", .type = &side_type, .offset = offsetof(beset_places_def, side), .role = Role::value},
    {.name = "distance", .type = &range_type, .offset = offsetof(beset_places_def, distance), .role = Role::value},
    {.name = "seed", .type = &uint64_type, .offset = offsetof(beset_places_def, seed), .role = Role::value},
  };
  const Type places_def_type{Sort::record, sizeof(beset_places_def), places_def_fields, init_def<beset_places_def, beset_places_def_init>};
  const Type when_full_type{Sort::choice, sizeof(beset_when_full)};
  const Slot wave_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_wave_def, size), .role = Role::hidden},
    {.name = "kind", .type = &kind_type, .offset = offsetof(beset_wave_def, kind), .role = Role::value},
    {.name = "count", .type = &uint32_type, .offset = offsetof(beset_wave_def, count), .role = Role::value},
    {.name = "start", .type = &float_type, .offset = offsetof(beset_wave_def, start), .role = Role::value},
    {.name = "every", .type = &float_type, .offset = offsetof(beset_wave_def, every), .role = Role::value},
    {.name = "end", .type = &float_type, .offset = offsetof(beset_wave_def, end), .role = Role::value},
    {.name = "target", .type = &text_type, .offset = offsetof(beset_wave_def, target), .role = Role::value},
    {.name = "side", .type = &side_type, .offset = offsetof(beset_wave_def, side), .role = Role::value},
    {.name = "distance", .type = &range_type, .offset = offsetof(beset_wave_def, distance), .role = Role::value},
    {.name = "cap", .type = &uint32_type, .offset = offsetof(beset_wave_def, cap), .role = Role::value},
    {.name = "when_full", .type = &when_full_type, .offset = offsetof(beset_wave_def, when_full), .role = Role::value},
    {.name = "by_route", .type = &int32_type, .offset = offsetof(beset_wave_def, by_route), .role = Role::value},
    {.name = "directed", .type = &int32_type, .offset = offsetof(beset_wave_def, directed), .role = Role::value},
  };
  const Type wave_def_type{Sort::record, sizeof(beset_wave_def), wave_def_fields, init_def<beset_wave_def, beset_wave_def_init>};
  const Type wave_type{Sort::handle, sizeof(beset_wave)};
  const Slot curve_point_fields[] = {
    {.name = "seconds", .type = &float_type, .offset = offsetof(beset_curve_point, seconds), .role = Role::value},
    {.name = "hits_per_minute", .type = &float_type, .offset = offsetof(beset_curve_point, hits_per_minute), .role = Role::value},
  };
  const Type curve_point_type{Sort::record, sizeof(beset_curve_point), curve_point_fields};
  const Type hit_cause_type{Sort::whole, sizeof(beset_hit_cause)};
  const Slot director_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_director_def, size), .role = Role::hidden},
    {.name = "active", .type = &int32_type, .offset = offsetof(beset_director_def, active), .role = Role::value},
    {.name = "target", .type = &text_type, .offset = offsetof(beset_director_def, target), .role = Role::value},
    {.name = "hits_per_minute", .type = &float_type, .offset = offsetof(beset_director_def, hits_per_minute), .role = Role::value},
    {.name = "curve", .type = &curve_point_type, .offset = offsetof(beset_director_def, curve), .role = Role::in_array, .is_optional = true, .count = 5, .leads = true},
    {.name = "curve_count", .offset = offsetof(beset_director_def, curve_count), .role = Role::hidden},
    {.name = "repeats", .type = &int32_type, .offset = offsetof(beset_director_def, repeats), .role = Role::value},
    {.name = "immunity", .type = &float_type, .offset = offsetof(beset_director_def, immunity), .role = Role::value},
    {.name = "ignores", .type = &hit_cause_type, .offset = offsetof(beset_director_def, ignores), .role = Role::value},
    {.name = "pressure", .type = &range_type, .offset = offsetof(beset_director_def, pressure), .role = Role::value},
    {.name = "tokens", .type = &range_type, .offset = offsetof(beset_director_def, tokens), .role = Role::value},
    {.name = "waves", .type = &range_type, .offset = offsetof(beset_director_def, waves), .role = Role::value},
    {.name = "holds_back", .type = &int32_type, .offset = offsetof(beset_director_def, holds_back), .role = Role::value},
    {.name = "hold_distance", .type = &float_type, .offset = offsetof(beset_director_def, hold_distance), .role = Role::value},
    {.name = "phases", .type = &int32_type, .offset = offsetof(beset_director_def, phases), .role = Role::value},
    {.name = "build_up", .type = &range_type, .offset = offsetof(beset_director_def, build_up), .role = Role::value},
    {.name = "peak", .type = &range_type, .offset = offsetof(beset_director_def, peak), .role = Role::value},
    {.name = "relax", .type = &range_type, .offset = offsetof(beset_director_def, relax), .role = Role::value},
    {.name = "behind", .type = &float_type, .offset = offsetof(beset_director_def, behind), .role = Role::value},
    {.name = "ahead", .type = &float_type, .offset = offsetof(beset_director_def, ahead), .role = Role::value},
  };
  const Type director_def_type{Sort::record, sizeof(beset_director_def), director_def_fields, init_def<beset_director_def, beset_director_def_init>};
  const Type phase_type{Sort::choice, sizeof(beset_phase)};
  const Slot director_info_fields[] = {
    {.name = "size", .offset = offsetof(beset_director_info, size), .role = Role::hidden},
    {.name = "phase", .type = &phase_type, .offset = offsetof(beset_director_info, phase), .role = Role::value},
    {.name = "phase_seconds", .type = &float_type, .offset = offsetof(beset_director_info, phase_seconds), .role = Role::value},
    {.name = "seconds", .type = &float_type, .offset = offsetof(beset_director_info, seconds), .role = Role::value},
    {.name = "asked", .type = &float_type, .offset = offsetof(beset_director_info, asked), .role = Role::value},
    {.name = "wave_scale", .type = &float_type, .offset = offsetof(beset_director_info, wave_scale), .role = Role::value},
  };
  const Type director_info_type{Sort::record, sizeof(beset_director_info), director_info_fields, init_def<beset_director_info, beset_director_info_init>};
  const Slot director_reading_fields[] = {
    {.name = "size", .offset = offsetof(beset_director_reading, size), .role = Role::hidden},
    {.name = "hits", .type = &uint32_type, .offset = offsetof(beset_director_reading, hits), .role = Role::value},
    {.name = "hits_per_minute", .type = &float_type, .offset = offsetof(beset_director_reading, hits_per_minute), .role = Role::value},
    {.name = "debt", .type = &float_type, .offset = offsetof(beset_director_reading, debt), .role = Role::value},
    {.name = "effort", .type = &float_type, .offset = offsetof(beset_director_reading, effort), .role = Role::value},
    {.name = "pressure", .type = &float_type, .offset = offsetof(beset_director_reading, pressure), .role = Role::value},
    {.name = "tokens", .type = &uint32_type, .offset = offsetof(beset_director_reading, tokens), .role = Role::value},
    {.name = "holding_back", .type = &int32_type, .offset = offsetof(beset_director_reading, holding_back), .role = Role::value},
  };
  const Type director_reading_type{Sort::record, sizeof(beset_director_reading), director_reading_fields, init_def<beset_director_reading, beset_director_reading_init>};
  const Type shape_type{Sort::choice, sizeof(beset_shape)};
  const Type byte_type{Sort::byte, sizeof(uint8_t)};
  const Slot wall_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_wall_def, size), .role = Role::hidden},
    {.name = "shape", .type = &shape_type, .offset = offsetof(beset_wall_def, shape), .role = Role::value},
    {.name = "points", .type = &vec3_type, .offset = offsetof(beset_wall_def, points), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "point_count", .offset = offsetof(beset_wall_def, point_count), .role = Role::hidden},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_wall_def, radius), .role = Role::value},
    {.name = "tiles", .type = &byte_type, .offset = offsetof(beset_wall_def, tiles), .role = Role::in_array, .is_optional = true, .count = 6, .rows = 7, .leads = true},
    {.name = "columns", .type = &uint32_type, .offset = offsetof(beset_wall_def, columns), .role = Role::value},
    {.name = "rows", .type = &uint32_type, .offset = offsetof(beset_wall_def, rows), .role = Role::value},
    {.name = "tile_size", .type = &float_type, .offset = offsetof(beset_wall_def, tile_size), .role = Role::value},
    {.name = "layers", .type = &layers_type, .offset = offsetof(beset_wall_def, layers), .role = Role::value},
    {.name = "see_through", .type = &int32_type, .offset = offsetof(beset_wall_def, see_through), .role = Role::value},
  };
  const Type wall_def_type{Sort::record, sizeof(beset_wall_def), wall_def_fields, init_def<beset_wall_def, beset_wall_def_init>};
  const Type wall_type{Sort::handle, sizeof(beset_wall)};
  const Slot tile_change_fields[] = {
    {.name = "column", .type = &uint32_type, .offset = offsetof(beset_tile_change, column), .role = Role::value},
    {.name = "row", .type = &uint32_type, .offset = offsetof(beset_tile_change, row), .role = Role::value},
    {.name = "value", .type = &uint32_type, .offset = offsetof(beset_tile_change, value), .role = Role::value},
  };
  const Type tile_change_type{Sort::record, sizeof(beset_tile_change), tile_change_fields};
  const Slot ground_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_ground_def, size), .role = Role::hidden},
    {.name = "speed", .type = &float_type, .offset = offsetof(beset_ground_def, speed), .role = Role::value},
    {.name = "cost", .type = &float_type, .offset = offsetof(beset_ground_def, cost), .role = Role::value},
    {.name = "hazard", .type = &int32_type, .offset = offsetof(beset_ground_def, hazard), .role = Role::value},
    {.name = "lands_in", .type = &float_type, .offset = offsetof(beset_ground_def, lands_in), .role = Role::value},
    {.name = "damage", .type = &float_type, .offset = offsetof(beset_ground_def, damage), .role = Role::value},
  };
  const Type ground_def_type{Sort::record, sizeof(beset_ground_def), ground_def_fields, init_def<beset_ground_def, beset_ground_def_init>};
  const Type ground_type{Sort::handle, sizeof(beset_ground)};
  const Slot link_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_link_def, size), .role = Role::hidden},
    {.name = "sort", .type = &link_sort_type, .offset = offsetof(beset_link_def, sort), .role = Role::value},
    {.name = "from", .type = &vec3_type, .offset = offsetof(beset_link_def, from), .role = Role::value},
    {.name = "to", .type = &vec3_type, .offset = offsetof(beset_link_def, to), .role = Role::value},
    {.name = "has_ends", .type = &int32_type, .offset = offsetof(beset_link_def, has_ends), .role = Role::value},
    {.name = "from_end", .type = &vec3_type, .offset = offsetof(beset_link_def, from_end), .role = Role::value, .guard = 4},
    {.name = "to_end", .type = &vec3_type, .offset = offsetof(beset_link_def, to_end), .role = Role::value, .guard = 4},
    {.name = "two_way", .type = &int32_type, .offset = offsetof(beset_link_def, two_way), .role = Role::value},
    {.name = "cost", .type = &float_type, .offset = offsetof(beset_link_def, cost), .role = Role::value},
  };
  const Type link_def_type{Sort::record, sizeof(beset_link_def), link_def_fields, init_def<beset_link_def, beset_link_def_init>};
  const Slot surface_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_surface_def, size), .role = Role::hidden},
    {.name = "vertices", .type = &vec3_type, .offset = offsetof(beset_surface_def, vertices), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = offsetof(beset_surface_def, stride), .role = Role::hidden},
    {.name = "vertex_count", .offset = offsetof(beset_surface_def, vertex_count), .role = Role::hidden},
    {.name = "indices", .type = &uint32_type, .offset = offsetof(beset_surface_def, indices), .role = Role::in_array, .count = 5, .leads = true, .factor = 3},
    {.name = "triangle_count", .offset = offsetof(beset_surface_def, triangle_count), .role = Role::hidden},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_surface_def, radius), .role = Role::value},
    {.name = "step", .type = &float_type, .offset = offsetof(beset_surface_def, step), .role = Role::value},
    {.name = "headroom", .type = &float_type, .offset = offsetof(beset_surface_def, headroom), .role = Role::value},
    {.name = "level_vertices", .type = &vec3_type, .offset = offsetof(beset_surface_def, level_vertices), .role = Role::in_array, .is_optional = true, .count = 10, .leads = true},
    {.name = "level_vertex_count", .offset = offsetof(beset_surface_def, level_vertex_count), .role = Role::hidden},
    {.name = "level_indices", .type = &uint32_type, .offset = offsetof(beset_surface_def, level_indices), .role = Role::in_array, .is_optional = true, .count = 12, .leads = true, .factor = 3},
    {.name = "level_triangle_count", .offset = offsetof(beset_surface_def, level_triangle_count), .role = Role::hidden},
    {.name = "links", .type = &link_def_type, .offset = offsetof(beset_surface_def, links), .role = Role::in_array, .is_optional = true, .count = 14, .leads = true},
    {.name = "link_count", .offset = offsetof(beset_surface_def, link_count), .role = Role::hidden},
  };
  const Type surface_def_type{Sort::record, sizeof(beset_surface_def), surface_def_fields, init_def<beset_surface_def, beset_surface_def_init>};
  const Type surface_type{Sort::handle, sizeof(beset_surface)};
  const Type link_type{Sort::handle, sizeof(beset_link)};
  const Slot mesh_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_mesh_def, size), .role = Role::hidden},
    {.name = "vertices", .type = &vec3_type, .offset = offsetof(beset_mesh_def, vertices), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = offsetof(beset_mesh_def, stride), .role = Role::hidden},
    {.name = "vertex_count", .offset = offsetof(beset_mesh_def, vertex_count), .role = Role::hidden},
    {.name = "indices", .type = &uint32_type, .offset = offsetof(beset_mesh_def, indices), .role = Role::in_array, .count = 5, .leads = true, .factor = 3},
    {.name = "triangle_count", .offset = offsetof(beset_mesh_def, triangle_count), .role = Role::hidden},
    {.name = "hollow", .type = &int32_type, .offset = offsetof(beset_mesh_def, hollow), .role = Role::value},
  };
  const Type mesh_def_type{Sort::record, sizeof(beset_mesh_def), mesh_def_fields, init_def<beset_mesh_def, beset_mesh_def_init>};
  const Type mesh_type{Sort::handle, sizeof(beset_mesh)};
  const Slot obstacle_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_obstacle_def, size), .role = Role::hidden},
    {.name = "shape", .type = &shape_type, .offset = offsetof(beset_obstacle_def, shape), .role = Role::value},
    {.name = "position", .type = &vec3_type, .offset = offsetof(beset_obstacle_def, position), .role = Role::value},
    {.name = "rotation", .type = &quat_type, .offset = offsetof(beset_obstacle_def, rotation), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_obstacle_def, radius), .role = Role::value},
    {.name = "extent", .type = &vec3_type, .offset = offsetof(beset_obstacle_def, extent), .role = Role::value},
    {.name = "mesh", .type = &mesh_type, .offset = offsetof(beset_obstacle_def, mesh), .role = Role::value},
    {.name = "scale", .type = &float_type, .offset = offsetof(beset_obstacle_def, scale), .role = Role::value},
    {.name = "loose", .type = &int32_type, .offset = offsetof(beset_obstacle_def, loose), .role = Role::value},
  };
  const Type obstacle_def_type{Sort::record, sizeof(beset_obstacle_def), obstacle_def_fields, init_def<beset_obstacle_def, beset_obstacle_def_init>};
  const Type obstacle_type{Sort::handle, sizeof(beset_obstacle)};
  const Slot ray_fields[] = {
    {.name = "origin", .type = &vec3_type, .offset = offsetof(beset_ray, origin), .role = Role::value},
    {.name = "direction", .type = &vec3_type, .offset = offsetof(beset_ray, direction), .role = Role::value},
    {.name = "length", .type = &float_type, .offset = offsetof(beset_ray, length), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_ray, radius), .role = Role::value},
    {.name = "enemy", .type = &enemy_type, .offset = offsetof(beset_ray, enemy), .role = Role::value},
  };
  const Type ray_type{Sort::record, sizeof(beset_ray), ray_fields};
  const Slot ray_hit_fields[] = {
    {.name = "distance", .type = &float_type, .offset = offsetof(beset_ray_hit, distance), .role = Role::value},
    {.name = "obstacle", .type = &obstacle_type, .offset = offsetof(beset_ray_hit, obstacle), .role = Role::value},
  };
  const Type ray_hit_type{Sort::record, sizeof(beset_ray_hit), ray_hit_fields};
  const Slot hit_fields[] = {
    {.name = "query", .type = &uint32_type, .offset = offsetof(beset_hit, query), .role = Role::value},
    {.name = "enemy", .type = &enemy_type, .offset = offsetof(beset_hit, enemy), .role = Role::value},
    {.name = "distance", .type = &float_type, .offset = offsetof(beset_hit, distance), .role = Role::value},
    {.name = "position", .type = &vec3_type, .offset = offsetof(beset_hit, position), .role = Role::value},
    {.name = "kind", .type = &kind_type, .offset = offsetof(beset_hit, kind), .role = Role::value},
    {.name = "user_value", .type = &uint64_type, .offset = offsetof(beset_hit, user_value), .role = Role::value},
  };
  const Type hit_type{Sort::record, sizeof(beset_hit), hit_fields};
  const Slot query_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_query_def, size), .role = Role::hidden},
    {.name = "layers", .type = &layers_type, .offset = offsetof(beset_query_def, layers), .role = Role::value},
    {.name = "wall_layers", .type = &layers_type, .offset = offsetof(beset_query_def, wall_layers), .role = Role::value},
    {.name = "most", .type = &uint32_type, .offset = offsetof(beset_query_def, most), .role = Role::value},
    {.name = "hits", .type = &hit_type, .offset = offsetof(beset_query_def, hits), .role = Role::found, .is_optional = true, .count = 5, .leads = true},
    {.name = "capacity", .offset = offsetof(beset_query_def, capacity), .role = Role::hidden},
  };
  const Type query_def_type{Sort::record, sizeof(beset_query_def), query_def_fields, init_def<beset_query_def, beset_query_def_init>};
  const Slot circle_query_fields[] = {
    {.name = "center", .type = &vec3_type, .offset = offsetof(beset_circle_query, center), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_circle_query, radius), .role = Role::value},
  };
  const Type circle_query_type{Sort::record, sizeof(beset_circle_query), circle_query_fields};
  const Slot box_query_fields[] = {
    {.name = "center", .type = &vec3_type, .offset = offsetof(beset_box_query, center), .role = Role::value},
    {.name = "extent", .type = &vec3_type, .offset = offsetof(beset_box_query, extent), .role = Role::value},
    {.name = "rotation", .type = &quat_type, .offset = offsetof(beset_box_query, rotation), .role = Role::value},
  };
  const Type box_query_type{Sort::record, sizeof(beset_box_query), box_query_fields};
  const Slot cone_query_fields[] = {
    {.name = "apex", .type = &vec3_type, .offset = offsetof(beset_cone_query, apex), .role = Role::value},
    {.name = "direction", .type = &vec3_type, .offset = offsetof(beset_cone_query, direction), .role = Role::value},
    {.name = "length", .type = &float_type, .offset = offsetof(beset_cone_query, length), .role = Role::value},
    {.name = "angle", .type = &float_type, .offset = offsetof(beset_cone_query, angle), .role = Role::value},
  };
  const Type cone_query_type{Sort::record, sizeof(beset_cone_query), cone_query_fields};
  const Slot sweep_fields[] = {
    {.name = "from", .type = &vec3_type, .offset = offsetof(beset_sweep, from), .role = Role::value},
    {.name = "to", .type = &vec3_type, .offset = offsetof(beset_sweep, to), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_sweep, radius), .role = Role::value},
  };
  const Type sweep_type{Sort::record, sizeof(beset_sweep), sweep_fields};
  const Type event_type_type{Sort::choice, sizeof(beset_event_type)};
  const Type sense_type{Sort::choice, sizeof(beset_sense)};
  const Slot event_fields[] = {
    {.name = "tick", .type = &uint64_type, .offset = offsetof(beset_event, tick), .role = Role::value},
    {.name = "type", .type = &event_type_type, .offset = offsetof(beset_event, type), .role = Role::value},
    {.name = "enemy", .type = &enemy_type, .offset = offsetof(beset_event, enemy), .role = Role::value},
    {.name = "target", .type = &target_type, .offset = offsetof(beset_event, target), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = offsetof(beset_event, state), .role = Role::value},
    {.name = "previous_state", .type = &state_type, .offset = offsetof(beset_event, previous_state), .role = Role::value},
    {.name = "obstacle", .type = &obstacle_type, .offset = offsetof(beset_event, obstacle), .role = Role::value},
    {.name = "link", .type = &link_type, .offset = offsetof(beset_event, link), .role = Role::value},
    {.name = "prey", .type = &enemy_type, .offset = offsetof(beset_event, prey), .role = Role::value},
    {.name = "ground", .type = &ground_type, .offset = offsetof(beset_event, ground), .role = Role::value},
    {.name = "aim", .type = &vec3_type, .offset = offsetof(beset_event, aim), .role = Role::value},
    {.name = "damage", .type = &float_type, .offset = offsetof(beset_event, damage), .role = Role::value},
    {.name = "shot_speed", .type = &float_type, .offset = offsetof(beset_event, shot_speed), .role = Role::value},
    {.name = "sense", .type = &sense_type, .offset = offsetof(beset_event, sense), .role = Role::value},
    {.name = "wave", .type = &wave_type, .offset = offsetof(beset_event, wave), .role = Role::value},
    {.name = "phase", .type = &phase_type, .offset = offsetof(beset_event, phase), .role = Role::value},
  };
  const Type event_type{Sort::record, sizeof(beset_event), event_fields};
  const Type debug_layer_type{Sort::choice, sizeof(beset_debug_layer)};
  const Slot debug_shape_fields[] = {
    {.name = "layer", .type = &debug_layer_type, .offset = offsetof(beset_debug_shape, layer), .role = Role::value},
    {.name = "enemy", .type = &enemy_type, .offset = offsetof(beset_debug_shape, enemy), .role = Role::value},
    {.name = "behaviour", .type = &text_type, .offset = offsetof(beset_debug_shape, behaviour), .role = Role::value},
    {.name = "from", .type = &vec3_type, .offset = offsetof(beset_debug_shape, from), .role = Role::value},
    {.name = "to", .type = &vec3_type, .offset = offsetof(beset_debug_shape, to), .role = Role::value},
    {.name = "radius", .type = &float_type, .offset = offsetof(beset_debug_shape, radius), .role = Role::value},
  };
  const Type debug_shape_type{Sort::record, sizeof(beset_debug_shape), debug_shape_fields};
  const Type flags_type{Sort::whole, sizeof(beset_flags)};
  const Slot pull_fields[] = {
    {.name = "behaviour", .type = &text_type, .offset = offsetof(beset_pull, behaviour), .role = Role::value},
    {.name = "pull", .type = &vec3_type, .offset = offsetof(beset_pull, pull), .role = Role::value},
  };
  const Type pull_type{Sort::record, sizeof(beset_pull), pull_fields};
  const Slot explanation_fields[] = {
    {.name = "size", .offset = offsetof(beset_explanation, size), .role = Role::hidden},
    {.name = "kind", .type = &kind_type, .offset = offsetof(beset_explanation, kind), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = offsetof(beset_explanation, state), .role = Role::value},
    {.name = "flags", .type = &flags_type, .offset = offsetof(beset_explanation, flags), .role = Role::value},
    {.name = "target", .type = &target_type, .offset = offsetof(beset_explanation, target), .role = Role::value},
    {.name = "has_goal", .type = &int32_type, .offset = offsetof(beset_explanation, has_goal), .role = Role::value},
    {.name = "goal", .type = &vec3_type, .offset = offsetof(beset_explanation, goal), .role = Role::value, .guard = 5},
    {.name = "blend", .type = &vec3_type, .offset = offsetof(beset_explanation, blend), .role = Role::value},
    {.name = "pull_count", .offset = offsetof(beset_explanation, pull_count), .role = Role::hidden},
    {.name = "pulls", .type = &pull_type, .offset = offsetof(beset_explanation, pulls), .role = Role::out_array, .is_inline = true, .count = 8, .leads = true},
  };
  const Type explanation_type{Sort::record, sizeof(beset_explanation), explanation_fields, init_def<beset_explanation, beset_explanation_init>};
  const Slot behaviour_info_fields[] = {
    {.name = "size", .offset = offsetof(beset_behaviour_info, size), .role = Role::hidden},
    {.name = "name", .type = &text_type, .offset = offsetof(beset_behaviour_info, name), .role = Role::value},
    {.name = "meaning", .type = &text_type, .offset = offsetof(beset_behaviour_info, meaning), .role = Role::value},
    {.name = "works_in_3d", .type = &int32_type, .offset = offsetof(beset_behaviour_info, works_in_3d), .role = Role::value},
    {.name = "parameter_count", .type = &uint32_type, .offset = offsetof(beset_behaviour_info, parameter_count), .role = Role::value},
  };
  const Type behaviour_info_type{Sort::record, sizeof(beset_behaviour_info), behaviour_info_fields, init_def<beset_behaviour_info, beset_behaviour_info_init>};
  const Type parameter_type_type{Sort::choice, sizeof(beset_parameter_type)};
  const Slot parameter_info_fields[] = {
    {.name = "size", .offset = offsetof(beset_parameter_info, size), .role = Role::hidden},
    {.name = "name", .type = &text_type, .offset = offsetof(beset_parameter_info, name), .role = Role::value},
    {.name = "meaning", .type = &text_type, .offset = offsetof(beset_parameter_info, meaning), .role = Role::value},
    {.name = "type", .type = &parameter_type_type, .offset = offsetof(beset_parameter_info, type), .role = Role::value},
    {.name = "lowest", .type = &float_type, .offset = offsetof(beset_parameter_info, lowest), .role = Role::value},
    {.name = "highest", .type = &float_type, .offset = offsetof(beset_parameter_info, highest), .role = Role::value},
    {.name = "fallback", .type = &float_type, .offset = offsetof(beset_parameter_info, fallback), .role = Role::value},
    {.name = "fallback_in_radii", .type = &int32_type, .offset = offsetof(beset_parameter_info, fallback_in_radii), .role = Role::value},
    {.name = "fallback_text", .type = &text_type, .offset = offsetof(beset_parameter_info, fallback_text), .role = Role::value},
    {.name = "words", .type = &text_type, .offset = offsetof(beset_parameter_info, words), .role = Role::in_array, .count = 10, .leads = true},
    {.name = "word_count", .offset = offsetof(beset_parameter_info, word_count), .role = Role::hidden},
  };
  const Type parameter_info_type{Sort::record, sizeof(beset_parameter_info), parameter_info_fields, init_def<beset_parameter_info, beset_parameter_info_init>};
  const Slot read_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_read_def, size), .role = Role::hidden},
    {.name = "capacity", .offset = offsetof(beset_read_def, capacity), .role = Role::hidden},
    {.name = "only", .type = &enemy_type, .offset = offsetof(beset_read_def, only), .role = Role::in_array, .is_optional = true, .count = 1, .leads = true},
    {.name = "fraction", .type = &float_type, .offset = offsetof(beset_read_def, fraction), .role = Role::value},
    {.name = "enemies", .type = &enemy_type, .offset = offsetof(beset_read_def, enemies), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "kinds", .type = &kind_type, .offset = offsetof(beset_read_def, kinds), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "positions", .type = &vec3_type, .offset = offsetof(beset_read_def, positions), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "velocities", .type = &vec3_type, .offset = offsetof(beset_read_def, velocities), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "facings", .type = &vec3_type, .offset = offsetof(beset_read_def, facings), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "radii", .type = &float_type, .offset = offsetof(beset_read_def, radii), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "targets", .type = &target_type, .offset = offsetof(beset_read_def, targets), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "states", .type = &state_type, .offset = offsetof(beset_read_def, states), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "flags", .type = &flags_type, .offset = offsetof(beset_read_def, flags), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "groups", .type = &uint32_type, .offset = offsetof(beset_read_def, groups), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "speed_scales", .type = &float_type, .offset = offsetof(beset_read_def, speed_scales), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "size_scales", .type = &float_type, .offset = offsetof(beset_read_def, size_scales), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "orientations", .type = &quat_type, .offset = offsetof(beset_read_def, orientations), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "user_values", .type = &uint64_type, .offset = offsetof(beset_read_def, user_values), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "wanted_velocities", .type = &vec3_type, .offset = offsetof(beset_read_def, wanted_velocities), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "goals", .type = &vec3_type, .offset = offsetof(beset_read_def, goals), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "links", .type = &link_type, .offset = offsetof(beset_read_def, links), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "link_progress", .type = &float_type, .offset = offsetof(beset_read_def, link_progress), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "prey", .type = &enemy_type, .offset = offsetof(beset_read_def, prey), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "tags", .type = &tags_type, .offset = offsetof(beset_read_def, tags), .role = Role::column, .is_optional = true, .count = 1},
    {.name = "known_places", .type = &vec3_type, .offset = offsetof(beset_read_def, known_places), .role = Role::column, .is_optional = true, .count = 1},
  };
  const Type read_def_type{Sort::record, sizeof(beset_read_def), read_def_fields, init_def<beset_read_def, beset_read_def_init>};
  const Type layout_type{Sort::choice, sizeof(beset_layout)};
  const Slot transforms_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_transforms_def, size), .role = Role::hidden},
    {.name = "kind", .type = &kind_type, .offset = offsetof(beset_transforms_def, kind), .role = Role::value},
    {.name = "fraction", .type = &float_type, .offset = offsetof(beset_transforms_def, fraction), .role = Role::value},
    {.name = "layout", .type = &layout_type, .offset = offsetof(beset_transforms_def, layout), .role = Role::value},
    {.name = "has_plane", .type = &int32_type, .offset = offsetof(beset_transforms_def, has_plane), .role = Role::value},
    {.name = "plane", .type = &plane_type, .offset = offsetof(beset_transforms_def, plane), .role = Role::value, .guard = 4},
    {.name = "height", .type = &float_type, .offset = offsetof(beset_transforms_def, height), .role = Role::value},
    {.name = "scale", .type = &float_type, .offset = offsetof(beset_transforms_def, scale), .role = Role::value},
    {.name = "capacity", .offset = offsetof(beset_transforms_def, capacity), .role = Role::hidden},
    {.name = "transforms", .type = &float_type, .offset = offsetof(beset_transforms_def, transforms), .role = Role::column, .is_optional = true, .count = 8, .leads = true},
    {.name = "enemies", .type = &enemy_type, .offset = offsetof(beset_transforms_def, enemies), .role = Role::column, .is_optional = true, .count = 8},
  };
  const Type transforms_def_type{Sort::record, sizeof(beset_transforms_def), transforms_def_fields, init_def<beset_transforms_def, beset_transforms_def_init>};
  const Slot parameter_def_fields[] = {
    {.name = "name", .type = &text_type, .offset = offsetof(beset_parameter_def, name), .role = Role::value},
    {.name = "fallback", .type = &float_type, .offset = offsetof(beset_parameter_def, fallback), .role = Role::value},
    {.name = "lowest", .type = &float_type, .offset = offsetof(beset_parameter_def, lowest), .role = Role::value, .has_fallback = true, .fallback = -HUGE_VAL},
    {.name = "highest", .type = &float_type, .offset = offsetof(beset_parameter_def, highest), .role = Role::value, .has_fallback = true, .fallback = HUGE_VAL},
  };
  const Type parameter_def_type{Sort::record, sizeof(beset_parameter_def), parameter_def_fields};
  const Slot behaviour_def_fields[] = {
    {.name = "size", .offset = offsetof(beset_behaviour_def, size), .role = Role::hidden},
    {.name = "name", .type = &text_type, .offset = offsetof(beset_behaviour_def, name), .role = Role::value},
    {.name = "steer", .offset = offsetof(beset_behaviour_def, steer), .role = Role::hidden},
    {.name = "context", .offset = offsetof(beset_behaviour_def, context), .role = Role::hidden},
    {.name = "needs_target", .type = &int32_type, .offset = offsetof(beset_behaviour_def, needs_target), .role = Role::value},
    {.name = "memory", .type = &uint32_type, .offset = offsetof(beset_behaviour_def, memory), .role = Role::value},
    {.name = "parameters", .type = &parameter_def_type, .offset = offsetof(beset_behaviour_def, parameters), .role = Role::in_array, .is_optional = true, .count = 7, .leads = true},
    {.name = "parameter_count", .offset = offsetof(beset_behaviour_def, parameter_count), .role = Role::hidden},
  };
  const Type behaviour_def_type{Sort::record, sizeof(beset_behaviour_def), behaviour_def_fields, init_def<beset_behaviour_def, beset_behaviour_def_init>};
  const Slot batch_fields[] = {
    {.name = "size", .offset = offsetof(beset_batch, size), .role = Role::hidden},
    {.name = "count", .type = &uint32_type, .offset = offsetof(beset_batch, count), .role = Role::value},
    {.name = "kind", .type = &kind_type, .offset = offsetof(beset_batch, kind), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = offsetof(beset_batch, state), .role = Role::value},
    {.name = "tick", .type = &uint64_type, .offset = offsetof(beset_batch, tick), .role = Role::value},
    {.name = "seconds", .type = &float_type, .offset = offsetof(beset_batch, seconds), .role = Role::value},
    {.name = "parameters", .offset = offsetof(beset_batch, parameters), .role = Role::hidden},
    {.name = "enemies", .type = &enemy_type, .offset = offsetof(beset_batch, enemies), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "positions", .type = &vec3_type, .offset = offsetof(beset_batch, positions), .role = Role::in_array, .count = 1},
    {.name = "velocities", .type = &vec3_type, .offset = offsetof(beset_batch, velocities), .role = Role::in_array, .count = 1},
    {.name = "radii", .type = &float_type, .offset = offsetof(beset_batch, radii), .role = Role::in_array, .count = 1},
    {.name = "user_values", .type = &uint64_type, .offset = offsetof(beset_batch, user_values), .role = Role::in_array, .count = 1},
    {.name = "targets", .type = &target_type, .offset = offsetof(beset_batch, targets), .role = Role::in_array, .count = 1},
    {.name = "target_positions", .type = &vec3_type, .offset = offsetof(beset_batch, target_positions), .role = Role::in_array, .count = 1},
    {.name = "target_velocities", .type = &vec3_type, .offset = offsetof(beset_batch, target_velocities), .role = Role::in_array, .count = 1},
    {.name = "ways", .type = &vec3_type, .offset = offsetof(beset_batch, ways), .role = Role::in_array, .count = 1},
    {.name = "memory", .offset = offsetof(beset_batch, memory), .role = Role::hidden},
    {.name = "pulls", .type = &vec3_type, .offset = offsetof(beset_batch, pulls), .role = Role::out_array, .count = 1},
  };
  const Type batch_type{Sort::record, sizeof(beset_batch), batch_fields};

  const Slot simd_supported_parameters[] = {
    {.name = "simd", .type = &simd_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot simd_name_parameters[] = {
    {.name = "simd", .type = &simd_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot world_get_parameters[] = {
    {.name = "def", .type = &world_def_type, .offset = 0 * sizeof(Word), .role = Role::out},
  };
  const Slot world_set_parameters[] = {
    {.name = "def", .type = &world_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
  };
  const Slot world_shift_parameters[] = {
    {.name = "offset", .type = &vec3_type, .offset = 0 * sizeof(Word), .role = Role::in},
  };
  const Slot world_advance_parameters[] = {
    {.name = "seconds", .type = &double_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "fraction", .type = &float_type, .offset = 1 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot checkpoint_add_parameters[] = {
    {.name = "checkpoint", .type = &checkpoint_type, .offset = 0 * sizeof(Word), .role = Role::out},
  };
  const Slot checkpoint_retake_parameters[] = {
    {.name = "checkpoint", .type = &checkpoint_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot checkpoint_restore_parameters[] = {
    {.name = "checkpoint", .type = &checkpoint_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot checkpoint_remove_parameters[] = {
    {.name = "checkpoint", .type = &checkpoint_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot checkpoint_get_size_parameters[] = {
    {.name = "checkpoint", .type = &checkpoint_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "bytes", .type = &uint32_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot kind_add_parameters[] = {
    {.name = "def", .type = &kind_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "kind", .type = &kind_type, .offset = 1 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot kind_find_parameters[] = {
    {.name = "name", .type = &text_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "kind", .type = &kind_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot kind_get_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &kind_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot kind_set_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &kind_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot kind_set_steering_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "behaviours", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot kind_get_steering_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "behaviours", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 3, .capacity = 2, .leads = true},
    {.name = "capacity", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot kind_set_parameter_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "path", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "value", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot kind_get_parameter_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "path", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "value", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::out},
  };
  const Slot kind_set_parameter_list_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "path", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "values", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot kind_get_parameter_list_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "path", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "values", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 4, .capacity = 3, .leads = true},
    {.name = "capacity", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 4 * sizeof(Word), .role = Role::hidden},
  };
  const Slot kind_set_hunts_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "hunts", .type = &hunt_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot kind_get_hunts_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "hunts", .type = &hunt_type, .offset = 1 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 3, .capacity = 2, .leads = true},
    {.name = "capacity", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot state_count_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot state_add_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &state_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
    {.name = "state", .type = &state_type, .offset = 2 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot state_find_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "name", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 2 * sizeof(Word), .role = Role::out},
  };
  const Slot state_get_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &state_def_type, .offset = 2 * sizeof(Word), .role = Role::out},
  };
  const Slot state_set_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &state_def_type, .offset = 2 * sizeof(Word), .role = Role::in},
  };
  const Slot state_set_steering_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "behaviours", .type = &text_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot state_get_steering_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "behaviours", .type = &text_type, .offset = 2 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 4, .capacity = 3, .leads = true},
    {.name = "capacity", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 4 * sizeof(Word), .role = Role::hidden},
  };
  const Slot state_set_transitions_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "transitions", .type = &transition_def_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot state_get_transitions_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "transitions", .type = &transition_def_type, .offset = 2 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 4, .capacity = 3, .leads = true},
    {.name = "capacity", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 4 * sizeof(Word), .role = Role::hidden},
  };
  const Slot state_set_hunts_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "hunts", .type = &hunt_def_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot state_get_hunts_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "hunts", .type = &hunt_def_type, .offset = 2 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 4, .capacity = 3, .leads = true},
    {.name = "capacity", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 4 * sizeof(Word), .role = Role::hidden},
  };
  const Slot tag_find_parameters[] = {
    {.name = "name", .type = &text_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "tag", .type = &tags_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot attack_set_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &attack_def_type, .offset = 2 * sizeof(Word), .role = Role::in},
  };
  const Slot attack_get_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "state", .type = &state_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &attack_def_type, .offset = 2 * sizeof(Word), .role = Role::out},
  };
  const Slot senses_set_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &senses_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot senses_get_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &senses_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot noise_make_parameters[] = {
    {.name = "def", .type = &noise_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
  };
  const Slot path_set_parameters[] = {
    {.name = "name", .type = &text_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "points", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "path", .type = &path_type, .offset = 4 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot path_find_parameters[] = {
    {.name = "name", .type = &text_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "path", .type = &path_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot path_get_parameters[] = {
    {.name = "path", .type = &path_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "info", .type = &path_info_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot enemies_spawn_parameters[] = {
    {.name = "kind", .type = &kind_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "positions", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "enemies", .type = &enemy_type, .offset = 4 * sizeof(Word), .role = Role::out_array, .is_optional = true, .count = 3},
  };
  const Slot enemies_remove_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
  };
  const Slot enemy_alive_parameters[] = {
    {.name = "enemy", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::value, .is_optional = true},
  };
  const Slot enemies_teleport_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "positions", .type = &vec3_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 1},
    {.name = "stride", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot enemies_set_user_values_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "values", .type = &uint64_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 1},
    {.name = "stride", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot enemies_set_group_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "group", .type = &uint32_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_set_zone_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "zone_min", .type = &vec3_type, .offset = 2 * sizeof(Word), .role = Role::in, .is_optional = true},
    {.name = "zone_max", .type = &vec3_type, .offset = 3 * sizeof(Word), .role = Role::in, .is_optional = true},
  };
  const Slot enemies_set_speed_scale_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "scale", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_set_size_scale_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "scale", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_set_orientations_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "orientations", .type = &quat_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 1},
    {.name = "stride", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot enemies_set_target_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "target", .type = &target_type, .offset = 2 * sizeof(Word), .role = Role::value, .is_optional = true},
  };
  const Slot enemies_change_kind_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "kind", .type = &kind_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_set_tag_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "tag", .type = &text_type, .offset = 2 * sizeof(Word), .role = Role::value},
    {.name = "on", .type = &int32_type, .offset = 3 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_alert_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "target", .type = &target_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_set_state_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "state", .type = &state_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_signal_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "signal", .type = &text_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot group_signal_parameters[] = {
    {.name = "group", .type = &uint32_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "signal", .type = &text_type, .offset = 1 * sizeof(Word), .role = Role::value},
  };
  const Slot world_signal_parameters[] = {
    {.name = "signal", .type = &text_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_knock_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "impulses", .type = &vec3_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .count = 1},
    {.name = "stride", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot world_blast_parameters[] = {
    {.name = "def", .type = &blast_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
  };
  const Slot enemies_slow_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "factor", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::value},
    {.name = "seconds", .type = &float_type, .offset = 3 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_stun_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "seconds", .type = &float_type, .offset = 2 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_frighten_parameters[] = {
    {.name = "enemies", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "threat", .type = &vec3_type, .offset = 2 * sizeof(Word), .role = Role::in, .is_optional = true},
    {.name = "seconds", .type = &float_type, .offset = 3 * sizeof(Word), .role = Role::value},
  };
  const Slot enemies_drive_parameters[] = {
    {.name = "def", .type = &drive_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
  };
  const Slot target_add_parameters[] = {
    {.name = "def", .type = &target_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "target", .type = &target_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot target_remove_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot target_get_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &target_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot target_set_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &target_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot target_set_active_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "active", .type = &int32_type, .offset = 1 * sizeof(Word), .role = Role::value},
  };
  const Slot target_move_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "position", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot target_teleport_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "position", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot target_set_velocity_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "velocity", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::in, .is_optional = true},
  };
  const Slot target_get_velocity_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "velocity", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot target_set_facing_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "facing", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::in, .is_optional = true},
  };
  const Slot target_get_facing_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "facing", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot target_get_tokens_held_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "tokens", .type = &uint32_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot places_find_parameters[] = {
    {.name = "def", .type = &places_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "places", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::room, .count = 3, .capacity = 2, .leads = true},
    {.name = "capacity", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
  };
  const Slot waves_set_parameters[] = {
    {.name = "waves", .type = &wave_def_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
  };
  const Slot waves_get_parameters[] = {
    {.name = "waves", .type = &wave_def_type, .offset = 0 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 2, .capacity = 1, .leads = true},
    {.name = "capacity", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot waves_list_parameters[] = {
    {.name = "waves", .type = &wave_type, .offset = 0 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 2, .capacity = 1, .leads = true},
    {.name = "capacity", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot wave_add_parameters[] = {
    {.name = "def", .type = &wave_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "wave", .type = &wave_type, .offset = 1 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot wave_remove_parameters[] = {
    {.name = "wave", .type = &wave_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot wave_get_parameters[] = {
    {.name = "wave", .type = &wave_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &wave_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot wave_set_parameters[] = {
    {.name = "wave", .type = &wave_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &wave_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot wave_send_parameters[] = {
    {.name = "wave", .type = &wave_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot director_set_parameters[] = {
    {.name = "def", .type = &director_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
  };
  const Slot director_get_parameters[] = {
    {.name = "def", .type = &director_def_type, .offset = 0 * sizeof(Word), .role = Role::out},
  };
  const Slot director_get_info_parameters[] = {
    {.name = "info", .type = &director_info_type, .offset = 0 * sizeof(Word), .role = Role::out},
  };
  const Slot director_get_reading_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "reading", .type = &director_reading_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot target_report_hit_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot target_report_stress_parameters[] = {
    {.name = "target", .type = &target_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "hits", .type = &float_type, .offset = 1 * sizeof(Word), .role = Role::value},
  };
  const Slot wall_add_parameters[] = {
    {.name = "def", .type = &wall_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "wall", .type = &wall_type, .offset = 1 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot walls_add_parameters[] = {
    {.name = "defs", .type = &wall_def_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "walls", .type = &wall_type, .offset = 2 * sizeof(Word), .role = Role::out_array, .is_optional = true, .count = 1},
  };
  const Slot wall_remove_parameters[] = {
    {.name = "wall", .type = &wall_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot wall_set_parameters[] = {
    {.name = "wall", .type = &wall_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &wall_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot wall_set_tiles_parameters[] = {
    {.name = "wall", .type = &wall_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "tiles", .type = &tile_change_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot wall_move_parameters[] = {
    {.name = "wall", .type = &wall_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "offset", .type = &vec3_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot wall_get_parameters[] = {
    {.name = "wall", .type = &wall_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &wall_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot walls_list_parameters[] = {
    {.name = "walls", .type = &wall_type, .offset = 0 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 2, .capacity = 1, .leads = true},
    {.name = "capacity", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot wall_distances_parameters[] = {
    {.name = "points", .type = &vec3_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "stride", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "range", .type = &float_type, .offset = 3 * sizeof(Word), .role = Role::value},
    {.name = "distances", .type = &float_type, .offset = 4 * sizeof(Word), .role = Role::out_array, .count = 2},
  };
  const Slot ground_add_parameters[] = {
    {.name = "area", .type = &wall_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "def", .type = &ground_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
    {.name = "ground", .type = &ground_type, .offset = 2 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot ground_remove_parameters[] = {
    {.name = "ground", .type = &ground_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot ground_set_parameters[] = {
    {.name = "ground", .type = &ground_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "area", .type = &wall_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
    {.name = "def", .type = &ground_def_type, .offset = 2 * sizeof(Word), .role = Role::in},
  };
  const Slot ground_set_tiles_parameters[] = {
    {.name = "ground", .type = &ground_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "tiles", .type = &tile_change_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot ground_get_parameters[] = {
    {.name = "ground", .type = &ground_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "area", .type = &wall_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
    {.name = "def", .type = &ground_def_type, .offset = 2 * sizeof(Word), .role = Role::out},
  };
  const Slot grounds_list_parameters[] = {
    {.name = "grounds", .type = &ground_type, .offset = 0 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 2, .capacity = 1, .leads = true},
    {.name = "capacity", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot surface_add_parameters[] = {
    {.name = "def", .type = &surface_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "surface", .type = &surface_type, .offset = 1 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot surface_remove_parameters[] = {
    {.name = "surface", .type = &surface_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot surface_get_parameters[] = {
    {.name = "surface", .type = &surface_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &surface_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot surfaces_list_parameters[] = {
    {.name = "surfaces", .type = &surface_type, .offset = 0 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 2, .capacity = 1, .leads = true},
    {.name = "capacity", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot surface_places_parameters[] = {
    {.name = "points", .type = &vec3_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "stride", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "radius", .type = &float_type, .offset = 3 * sizeof(Word), .role = Role::value},
    {.name = "places", .type = &vec3_type, .offset = 4 * sizeof(Word), .role = Role::out_array, .count = 2},
  };
  const Slot link_add_parameters[] = {
    {.name = "def", .type = &link_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "link", .type = &link_type, .offset = 1 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot link_remove_parameters[] = {
    {.name = "link", .type = &link_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot link_get_parameters[] = {
    {.name = "link", .type = &link_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &link_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot links_list_parameters[] = {
    {.name = "links", .type = &link_type, .offset = 0 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 2, .capacity = 1, .leads = true},
    {.name = "capacity", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot mesh_add_parameters[] = {
    {.name = "def", .type = &mesh_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "mesh", .type = &mesh_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot mesh_remove_parameters[] = {
    {.name = "mesh", .type = &mesh_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot mesh_get_parameters[] = {
    {.name = "mesh", .type = &mesh_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &mesh_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot obstacle_add_parameters[] = {
    {.name = "def", .type = &obstacle_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "obstacle", .type = &obstacle_type, .offset = 1 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot obstacle_add_with_mesh_parameters[] = {
    {.name = "def", .type = &obstacle_def_type, .offset = 0 * sizeof(Word), .role = Role::in},
    {.name = "mesh", .type = &mesh_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
    {.name = "obstacle", .type = &obstacle_type, .offset = 2 * sizeof(Word), .role = Role::out, .is_optional = true},
  };
  const Slot obstacle_remove_parameters[] = {
    {.name = "obstacle", .type = &obstacle_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot obstacle_get_parameters[] = {
    {.name = "obstacle", .type = &obstacle_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &obstacle_def_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot obstacle_set_parameters[] = {
    {.name = "obstacle", .type = &obstacle_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "def", .type = &obstacle_def_type, .offset = 1 * sizeof(Word), .role = Role::in},
  };
  const Slot obstacles_list_parameters[] = {
    {.name = "obstacles", .type = &obstacle_type, .offset = 0 * sizeof(Word), .role = Role::list, .is_optional = true, .count = 2, .capacity = 1, .leads = true},
    {.name = "capacity", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot obstacles_move_parameters[] = {
    {.name = "obstacles", .type = &obstacle_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 1, .leads = true},
    {.name = "count", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "positions", .type = &vec3_type, .offset = 2 * sizeof(Word), .role = Role::in_array, .is_optional = true, .count = 1},
    {.name = "position_stride", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "rotations", .type = &quat_type, .offset = 4 * sizeof(Word), .role = Role::in_array, .is_optional = true, .count = 1},
    {.name = "rotation_stride", .offset = 5 * sizeof(Word), .role = Role::hidden},
  };
  const Slot rays_cast_parameters[] = {
    {.name = "rays", .type = &ray_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "stride", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "hits", .type = &ray_hit_type, .offset = 3 * sizeof(Word), .role = Role::out_array, .count = 2},
  };
  const Slot world_rays_parameters[] = {
    {.name = "rays", .type = &ray_type, .offset = 0 * sizeof(Word), .role = Role::view},
  };
  const Slot world_answer_rays_parameters[] = {
    {.name = "distances", .type = &float_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "stride", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
  };
  const Slot query_circles_parameters[] = {
    {.name = "def", .type = &query_def_type, .offset = 0 * sizeof(Word), .role = Role::search},
    {.name = "circles", .type = &circle_query_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "hit_count", .type = &uint32_type, .offset = 4 * sizeof(Word), .role = Role::out},
  };
  const Slot query_boxes_parameters[] = {
    {.name = "def", .type = &query_def_type, .offset = 0 * sizeof(Word), .role = Role::search},
    {.name = "boxes", .type = &box_query_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "hit_count", .type = &uint32_type, .offset = 4 * sizeof(Word), .role = Role::out},
  };
  const Slot query_cones_parameters[] = {
    {.name = "def", .type = &query_def_type, .offset = 0 * sizeof(Word), .role = Role::search},
    {.name = "cones", .type = &cone_query_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "hit_count", .type = &uint32_type, .offset = 4 * sizeof(Word), .role = Role::out},
  };
  const Slot query_sweeps_parameters[] = {
    {.name = "def", .type = &query_def_type, .offset = 0 * sizeof(Word), .role = Role::search},
    {.name = "sweeps", .type = &sweep_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "hit_count", .type = &uint32_type, .offset = 4 * sizeof(Word), .role = Role::out},
  };
  const Slot query_in_reach_parameters[] = {
    {.name = "def", .type = &query_def_type, .offset = 0 * sizeof(Word), .role = Role::search},
    {.name = "targets", .type = &target_type, .offset = 1 * sizeof(Word), .role = Role::in_array, .count = 3, .leads = true},
    {.name = "stride", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 3 * sizeof(Word), .role = Role::hidden},
    {.name = "hit_count", .type = &uint32_type, .offset = 4 * sizeof(Word), .role = Role::out},
  };
  const Slot query_sight_parameters[] = {
    {.name = "lines", .type = &sweep_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "stride", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "wall_layers", .type = &layers_type, .offset = 3 * sizeof(Word), .role = Role::value, .has_fallback = true, .fallback = 65535},
    {.name = "enemy_layers", .type = &layers_type, .offset = 4 * sizeof(Word), .role = Role::value, .has_fallback = true, .fallback = 0},
    {.name = "clear", .type = &int32_type, .offset = 5 * sizeof(Word), .role = Role::out_array, .count = 2},
  };
  const Slot query_moves_parameters[] = {
    {.name = "moves", .type = &sweep_type, .offset = 0 * sizeof(Word), .role = Role::in_array, .count = 2, .leads = true},
    {.name = "stride", .offset = 1 * sizeof(Word), .role = Role::hidden},
    {.name = "count", .offset = 2 * sizeof(Word), .role = Role::hidden},
    {.name = "wall_layers", .type = &layers_type, .offset = 3 * sizeof(Word), .role = Role::value, .has_fallback = true, .fallback = 65535},
    {.name = "enemy_layers", .type = &layers_type, .offset = 4 * sizeof(Word), .role = Role::value, .has_fallback = true, .fallback = 0},
    {.name = "ends", .type = &vec3_type, .offset = 5 * sizeof(Word), .role = Role::out_array, .count = 2},
  };
  const Slot world_events_parameters[] = {
    {.name = "events", .type = &event_type, .offset = 0 * sizeof(Word), .role = Role::view},
  };
  const Slot world_set_debug_parameters[] = {
    {.name = "on", .type = &int32_type, .offset = 0 * sizeof(Word), .role = Role::value},
  };
  const Slot world_debug_shapes_parameters[] = {
    {.name = "shapes", .type = &debug_shape_type, .offset = 0 * sizeof(Word), .role = Role::view},
  };
  const Slot enemy_explain_parameters[] = {
    {.name = "enemy", .type = &enemy_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "explanation", .type = &explanation_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot behaviour_get_parameters[] = {
    {.name = "behaviour", .type = &uint32_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "info", .type = &behaviour_info_type, .offset = 1 * sizeof(Word), .role = Role::out},
  };
  const Slot parameter_get_parameters[] = {
    {.name = "behaviour", .type = &uint32_type, .offset = 0 * sizeof(Word), .role = Role::value},
    {.name = "parameter", .type = &uint32_type, .offset = 1 * sizeof(Word), .role = Role::value},
    {.name = "info", .type = &parameter_info_type, .offset = 2 * sizeof(Word), .role = Role::out},
  };

  const char* const world_def_help =
  "[param def] has:\n"
  "- [code]dimensions[/code] ([int]): 2 (default) or 3; fixed once the world exists\n"
  "- [code]plane[/code] (a [code]PLANE_[/code] constant): where the API puts a 2D world, xy by default; fixed too\n"
  "- [code]tick_rate[/code] ([float]): ticks a second. Default: 60.\n"
  "- [code]seed[/code] ([int]): Default: 1.\n"
  "- [code]capacity[/code] ([int]): the most enemies alive at once. Default: 10,000.\n"
  "- [code]ticks_per_frame[/code] ([int]): the most that one [method advance] runs. Default: 8.\n"
  "- [code]route_budget[/code] ([int]): the most work on routes in a tick, in cells. Default: 65,536.\n"
  "- [code]has_bounds[/code] ([bool]): 0 (default) is an endless plain\n"
  "- [code]bounds_min[/code] ([Vector3]): everything outside the bounds is solid\n"
  "- [code]bounds_max[/code] ([Vector3])\n"
  "- [code]nose[/code] ([Vector3]): where the game's models point before they are turned; x\n"
  "- [code]up[/code] ([Vector3]): their top, square to that. Zero (default) is z, or y if the plane is xz\n"
  "- [code]simd[/code] (a [code]SIMD_[/code] constant): Default: [constant SIMD_BEST].\n"
  "- [code]floor_gap[/code] ([float]): In 2D, bodies this far apart in height never meet. 0 (default) is one floor, or with a surface, its headroom.";
  const char* const read_def_help =
  "[param def] has:\n"
  "- [code]only[/code] (a list, each [int]): The enemies to read. null reads all, in slot order.\n"
  "- [code]fraction[/code] ([float]): of what moves or turns: 0 is the tick before, 1 (default) the last\n"
  "The columns are:\n"
  "- [code]enemies[/code] (a list, each [int])\n"
  "- [code]kinds[/code] (a list, each [int])\n"
  "- [code]positions[/code] (a list, each [Vector3])\n"
  "- [code]velocities[/code] (a list, each [Vector3])\n"
  "- [code]facings[/code] (a list, each [Vector3]): of length 1\n"
  "- [code]radii[/code] (a list, each [float])\n"
  "- [code]targets[/code] (a list, each [int]): whom it hunts, or none\n"
  "- [code]states[/code] (a list, each [int])\n"
  "- [code]flags[/code] (a list, each a [code]FLAG_[/code] constant)\n"
  "- [code]groups[/code] (a list, each [int])\n"
  "- [code]speed_scales[/code] (a list, each [float])\n"
  "- [code]size_scales[/code] (a list, each [float])\n"
  "- [code]orientations[/code] (a list, each [Quaternion]): turns the world's nose and up to the enemy's, banked\n"
  "- [code]user_values[/code] (a list, each [int])\n"
  "- [code]wanted_velocities[/code] (a list, each [Vector3]): of a driven one. For another, its velocity\n"
  "- [code]goals[/code] (a list, each [Vector3]): where a driven one is making for. For another, its position\n"
  "- [code]links[/code] (a list, each [int]): the one that it is on, or none\n"
  "- [code]link_progress[/code] (a list, each [float]): how far along that it is, from 0 to 1\n"
  "- [code]prey[/code] (a list, each [int]): the enemy that it hunts, or none\n"
  "- [code]tags[/code] (a list, each [int])\n"
  "- [code]known_places[/code] (a list, each [Vector3]): where it last knew a target to be, if it has senses";
  const char* const transforms_def_help =
  "[param def] has:\n"
  "- [code]kind[/code] ([int])\n"
  "- [code]fraction[/code] ([float]): as in [code]read_def[/code]. Default: 1.\n"
  "- [code]layout[/code] (a [code]LAYOUT_[/code] constant): Default: [constant LAYOUT_COLUMNS_4X4].\n"
  "- [code]has_plane[/code] ([bool]): 0 (default) leaves a 2D world in its own plane\n"
  "- [code]plane[/code] (a [code]PLANE_[/code] constant): or it is laid on this one: xz where y is up, and xy where z is\n"
  "- [code]height[/code] ([float]): added along the axis that is not in that plane. Default: 0.\n"
  "- [code]scale[/code] ([float]): multiplies each enemy's size scale. Default: 1.";
  const char* const behaviour_def_help =
  "Its other keys are:\n"
  "- [code]name[/code] ([String]): required, for steer lists; not that of another\n"
  "- [code]needs_target[/code] ([bool]): 1 (default): it hunts, and is given only enemies that have a target\n"
  "- [code]memory[/code] ([int]): floats that each enemy keeps from tick to tick, up to 16. Default: 0.\n"
  "- [code]parameters[/code] (a list, each [Dictionary]): Up to 9, beside [code]weight[/code].\n"
  "Each of [code]parameters[/code] has:\n"
  "- [code]name[/code] ([String]): required\n"
  "- [code]fallback[/code] ([float]): the default\n"
  "- [code]lowest[/code] ([float])\n"
  "- [code]highest[/code] ([float])";
  const char* const batch_help =
  "Some enemies of one kind and state. Each array has an entry for each, and lasts for the call. A batch has:\n"
  "- [code]count[/code] ([int])\n"
  "- [code]kind[/code] ([int])\n"
  "- [code]state[/code] ([int])\n"
  "- [code]tick[/code] ([int])\n"
  "- [code]seconds[/code] ([float]): that a tick lasts\n"
  "- [code]enemies[/code] (a list, each [int])\n"
  "- [code]positions[/code] (a list, each [Vector3])\n"
  "- [code]velocities[/code] (a list, each [Vector3])\n"
  "- [code]radii[/code] (a list, each [float])\n"
  "- [code]user_values[/code] (a list, each [int])\n"
  "- [code]targets[/code] (a list, each [int]): none for prey or a noise\n"
  "- [code]target_positions[/code] (a list, each [Vector3]): These three are zero for one that hunts nothing.\n"
  "- [code]target_velocities[/code] (a list, each [Vector3])\n"
  "- [code]ways[/code] (a list, each [Vector3]): of length 1: to the target, round any walls\n"
  "- [code]pulls[/code] (a list, each [Vector3]): The answer: where each wants to go, as a share of top speed. Zero at first.";

  const Call call_table[] = {
    {.name = "version",
      .help = "The library's version, as \"major.minor.patch\".",
      .invoke = invoke<beset_version>,
      .result = &text_type,
    },
    {.name = "simd_supported",
      .help = "1 if this build can run [code]simd[/code] on this machine, else 0.",
      .invoke = invoke<beset_simd_supported>,
      .parameters = simd_supported_parameters,
      .result = &int32_type,
    },
    {.name = "simd_name",
      .help = "\"best\", \"scalar\", \"sse4\", \"avx2\", \"avx512\", \"neon\" or \"wasm\"; null past the last.",
      .invoke = invoke<beset_simd_name>,
      .parameters = simd_name_parameters,
      .result = &text_type,
    },
    {.name = "get_def",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]dimensions[/code] ([int]): 2 (default) or 3; fixed once the world exists\n"
      "- [code]plane[/code] (a [code]PLANE_[/code] constant): where the API puts a 2D world, xy by default; fixed too\n"
      "- [code]tick_rate[/code] ([float]): ticks a second. Default: 60.\n"
      "- [code]seed[/code] ([int]): Default: 1.\n"
      "- [code]capacity[/code] ([int]): the most enemies alive at once. Default: 10,000.\n"
      "- [code]ticks_per_frame[/code] ([int]): the most that one [method advance] runs. Default: 8.\n"
      "- [code]route_budget[/code] ([int]): the most work on routes in a tick, in cells. Default: 65,536.\n"
      "- [code]has_bounds[/code] ([bool]): 0 (default) is an endless plain\n"
      "- [code]bounds_min[/code] ([Vector3]): everything outside the bounds is solid\n"
      "- [code]bounds_max[/code] ([Vector3])\n"
      "- [code]nose[/code] ([Vector3]): where the game's models point before they are turned; x\n"
      "- [code]up[/code] ([Vector3]): their top, square to that. Zero (default) is z, or y if the plane is xz\n"
      "- [code]simd[/code] (a [code]SIMD_[/code] constant): Default: [constant SIMD_BEST].\n"
      "- [code]floor_gap[/code] ([float]): In 2D, bodies this far apart in height never meet. 0 (default) is one floor, or with a surface, its headroom.",
      .invoke = invoke<beset_world_get>,
      .parameters = world_get_parameters,
      .has_world = true,
    },
    {.name = "set_def",
      .help = "Changes the settings of a running world. The capacity can only grow.\n"
      "[param def] has:\n"
      "- [code]dimensions[/code] ([int]): 2 (default) or 3; fixed once the world exists\n"
      "- [code]plane[/code] (a [code]PLANE_[/code] constant): where the API puts a 2D world, xy by default; fixed too\n"
      "- [code]tick_rate[/code] ([float]): ticks a second. Default: 60.\n"
      "- [code]seed[/code] ([int]): Default: 1.\n"
      "- [code]capacity[/code] ([int]): the most enemies alive at once. Default: 10,000.\n"
      "- [code]ticks_per_frame[/code] ([int]): the most that one [method advance] runs. Default: 8.\n"
      "- [code]route_budget[/code] ([int]): the most work on routes in a tick, in cells. Default: 65,536.\n"
      "- [code]has_bounds[/code] ([bool]): 0 (default) is an endless plain\n"
      "- [code]bounds_min[/code] ([Vector3]): everything outside the bounds is solid\n"
      "- [code]bounds_max[/code] ([Vector3])\n"
      "- [code]nose[/code] ([Vector3]): where the game's models point before they are turned; x\n"
      "- [code]up[/code] ([Vector3]): their top, square to that. Zero (default) is z, or y if the plane is xz\n"
      "- [code]simd[/code] (a [code]SIMD_[/code] constant): Default: [constant SIMD_BEST].\n"
      "- [code]floor_gap[/code] ([float]): In 2D, bodies this far apart in height never meet. 0 (default) is one floor, or with a surface, its headroom.\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_world_set>,
      .parameters = world_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_world_get>,
    },
    {.name = "shift",
      .help = "Moves the origin: adds [code]offset[/code] to every place that the world holds, between steps. Do the same to the game's own. Far from the origin, floats are too coarse for a horde to rest.",
      .invoke = invoke<beset_world_shift>,
      .parameters = world_shift_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "tick",
      .help = "Ticks run so far.",
      .invoke = invoke<beset_world_tick>,
      .result = &uint64_type,
      .has_world = true,
    },
    {.name = "simd",
      .help = "The instruction set in use.",
      .invoke = invoke<beset_world_simd>,
      .result = &simd_type,
      .has_world = true,
    },
    {.name = "kind_count",
      .help = "",
      .invoke = invoke<beset_kind_count>,
      .result = &uint32_type,
      .has_world = true,
    },
    {.name = "enemy_count",
      .help = "",
      .invoke = invoke<beset_enemy_count>,
      .result = &uint32_type,
      .has_world = true,
    },
    {.name = "step",
      .help = "Runs one tick. Each target moves all the way to where it was last put.",
      .invoke = invoke<beset_world_step>,
      .has_world = true,
      .changes = true,
    },
    {.name = "advance",
      .help = "Runs the ticks that fall in a frame of [code]seconds[/code], spreads each target's move over them, and keeps all their events. Time past [code]ticks_per_frame[/code] ticks is dropped, so a stall slows the horde and does not scatter it. [code]fraction[/code], if not null, gets the value to interpolate by.\n"
      "It returns [code]fraction[/code].",
      .invoke = invoke<beset_world_advance>,
      .parameters = world_advance_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "hash",
      .help = "Equal for two worlds that one release has taken through the same calls.",
      .invoke = invoke<beset_world_hash>,
      .result = &uint64_type,
      .has_world = true,
    },
    {.name = "add_checkpoint",
      .help = "It returns [code]checkpoint[/code].",
      .invoke = invoke<beset_checkpoint_add>,
      .parameters = checkpoint_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "retake_checkpoint",
      .help = "Makes it hold the world as it is now, in the memory that it had.",
      .invoke = invoke<beset_checkpoint_retake>,
      .parameters = checkpoint_retake_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "restore_checkpoint",
      .help = "As [method restore]. Every checkpoint is kept, the later ones too.",
      .invoke = invoke<beset_checkpoint_restore>,
      .parameters = checkpoint_restore_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_checkpoint",
      .help = "",
      .invoke = invoke<beset_checkpoint_remove>,
      .parameters = checkpoint_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_checkpoint_size",
      .help = "The memory that it holds, beside what it shares.\n"
      "It returns [code]bytes[/code].",
      .invoke = invoke<beset_checkpoint_get_size>,
      .parameters = checkpoint_get_size_parameters,
      .has_world = true,
    },
    {.name = "add_kind",
      .help = "Adds a kind that hunts \"player\", with one state, \"default\", that steers by \"seek\".\n"
      "[param def] has:\n"
      "- [code]name[/code] ([String]): required and unique, up to 63 bytes\n"
      "- [code]radius[/code] ([float]): Default: 0.5.\n"
      "- [code]speed[/code] ([float]): top speed. Default: 3.\n"
      "- [code]acceleration[/code] ([float]): 0 (default) reaches top speed in 0.1 s; INF is instant\n"
      "- [code]turn_rate[/code] ([float]): degrees a second. INF is instant; 0 (default) is that in 2D, 180 in 3D\n"
      "- [code]drag[/code] ([float]): how fast sideways slip dies away, a second, if it turns gradually. Default: 60.\n"
      "- [code]bank[/code] ([float]): degrees that its orientation leans into its sharpest turn. Default: 0.\n"
      "- [code]righting[/code] ([float]): in 3D, degrees a second at which it rolls back to the world's up. Default: 0.\n"
      "- [code]mass[/code] ([float]): only ratios matter: the heavier shoves the lighter. Default: 1.\n"
      "- [code]reach[/code] ([float]): it stops with this gap between its body and the target's. Default: 0.\n"
      "- [code]overlap[/code] ([float]): the share of its radius that other enemies may press into. Default: 0.\n"
      "- [code]margin[/code] ([float]): the share by which a distance must change to undo a choice. Default: 0.1.\n"
      "- [code]speed_scale[/code] (a number, or a [Vector2] of the least and the most): multiplies an enemy's speed, drawn at spawn. Default: 1 to 1.\n"
      "- [code]size_scale[/code] (a number, or a [Vector2] of the least and the most): likewise its radius, and with that its mass\n"
      "- [code]start[/code] ([int]): the state that an enemy spawns in. Default: 0.\n"
      "- [code]layers[/code] ([int]): that its bodies are in. Default: 1.\n"
      "- [code]flies_over[/code] ([int]): it ignores walls and ground that are in no other layers; 0. 2D only\n"
      "- [code]passes_through[/code] ([int]): it and enemies in any of these do not touch. Default: 0.\n"
      "- [code]knock_drag[/code] ([float]): how fast a knock dies away: it carries a body its speed over this. Default: 8.\n"
      "- [code]leash[/code] ([float]): one further from its target is brought back ahead of it; 0 is no leash\n"
      "- [code]driven[/code] ([bool]): 1: the engine moves its bodies, and calls [method drive]. Default: 0.\n"
      "- [code]height[/code] ([float]): The rest matter only on a surface. from its feet to its top, for sight and queries; 0 (default) is 4 radii\n"
      "- [code]links[/code] (a [code]LINK_[/code] constant): the sorts that it takes. Default: none.\n"
      "- [code]falls[/code] ([bool]): 1: a knock can carry it off a ledge that has a drop. Default: 0.\n"
      "- [code]tilt[/code] ([float]): the share of the ground's slope that its orientation takes, 0 to 1. Default: 0.\n"
      "- [code]health[/code] ([float]): This is for the game and the lab. Beset only keeps it. Default: 1.\n"
      "- [code]directed[/code] ([bool]): 1 (default). With 0, as for a pet, the director counts no hit from it, and never holds it back\n"
      "- [code]min_speed[/code] ([float]): It never flies slower, unless its top speed is lower, or it is stunned or blocked. Default: 0.\n"
      "It returns [code]kind[/code].",
      .invoke = invoke<beset_kind_add>,
      .parameters = kind_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "find_kind",
      .help = "It returns [code]kind[/code].",
      .invoke = invoke<beset_kind_find>,
      .parameters = kind_find_parameters,
      .has_world = true,
    },
    {.name = "get_kind",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]name[/code] ([String]): required and unique, up to 63 bytes\n"
      "- [code]radius[/code] ([float]): Default: 0.5.\n"
      "- [code]speed[/code] ([float]): top speed. Default: 3.\n"
      "- [code]acceleration[/code] ([float]): 0 (default) reaches top speed in 0.1 s; INF is instant\n"
      "- [code]turn_rate[/code] ([float]): degrees a second. INF is instant; 0 (default) is that in 2D, 180 in 3D\n"
      "- [code]drag[/code] ([float]): how fast sideways slip dies away, a second, if it turns gradually. Default: 60.\n"
      "- [code]bank[/code] ([float]): degrees that its orientation leans into its sharpest turn. Default: 0.\n"
      "- [code]righting[/code] ([float]): in 3D, degrees a second at which it rolls back to the world's up. Default: 0.\n"
      "- [code]mass[/code] ([float]): only ratios matter: the heavier shoves the lighter. Default: 1.\n"
      "- [code]reach[/code] ([float]): it stops with this gap between its body and the target's. Default: 0.\n"
      "- [code]overlap[/code] ([float]): the share of its radius that other enemies may press into. Default: 0.\n"
      "- [code]margin[/code] ([float]): the share by which a distance must change to undo a choice. Default: 0.1.\n"
      "- [code]speed_scale[/code] (a number, or a [Vector2] of the least and the most): multiplies an enemy's speed, drawn at spawn. Default: 1 to 1.\n"
      "- [code]size_scale[/code] (a number, or a [Vector2] of the least and the most): likewise its radius, and with that its mass\n"
      "- [code]start[/code] ([int]): the state that an enemy spawns in. Default: 0.\n"
      "- [code]layers[/code] ([int]): that its bodies are in. Default: 1.\n"
      "- [code]flies_over[/code] ([int]): it ignores walls and ground that are in no other layers; 0. 2D only\n"
      "- [code]passes_through[/code] ([int]): it and enemies in any of these do not touch. Default: 0.\n"
      "- [code]knock_drag[/code] ([float]): how fast a knock dies away: it carries a body its speed over this. Default: 8.\n"
      "- [code]leash[/code] ([float]): one further from its target is brought back ahead of it; 0 is no leash\n"
      "- [code]driven[/code] ([bool]): 1: the engine moves its bodies, and calls [method drive]. Default: 0.\n"
      "- [code]height[/code] ([float]): The rest matter only on a surface. from its feet to its top, for sight and queries; 0 (default) is 4 radii\n"
      "- [code]links[/code] (a [code]LINK_[/code] constant): the sorts that it takes. Default: none.\n"
      "- [code]falls[/code] ([bool]): 1: a knock can carry it off a ledge that has a drop. Default: 0.\n"
      "- [code]tilt[/code] ([float]): the share of the ground's slope that its orientation takes, 0 to 1. Default: 0.\n"
      "- [code]health[/code] ([float]): This is for the game and the lab. Beset only keeps it. Default: 1.\n"
      "- [code]directed[/code] ([bool]): 1 (default). With 0, as for a pet, the director counts no hit from it, and never holds it back\n"
      "- [code]min_speed[/code] ([float]): It never flies slower, unless its top speed is lower, or it is stunned or blocked. Default: 0.",
      .invoke = invoke<beset_kind_get>,
      .parameters = kind_get_parameters,
      .has_world = true,
    },
    {.name = "set_kind",
      .help = "Changes the kind, and with it the enemies that are alive. They keep their own scales.\n"
      "[param def] has:\n"
      "- [code]name[/code] ([String]): required and unique, up to 63 bytes\n"
      "- [code]radius[/code] ([float]): Default: 0.5.\n"
      "- [code]speed[/code] ([float]): top speed. Default: 3.\n"
      "- [code]acceleration[/code] ([float]): 0 (default) reaches top speed in 0.1 s; INF is instant\n"
      "- [code]turn_rate[/code] ([float]): degrees a second. INF is instant; 0 (default) is that in 2D, 180 in 3D\n"
      "- [code]drag[/code] ([float]): how fast sideways slip dies away, a second, if it turns gradually. Default: 60.\n"
      "- [code]bank[/code] ([float]): degrees that its orientation leans into its sharpest turn. Default: 0.\n"
      "- [code]righting[/code] ([float]): in 3D, degrees a second at which it rolls back to the world's up. Default: 0.\n"
      "- [code]mass[/code] ([float]): only ratios matter: the heavier shoves the lighter. Default: 1.\n"
      "- [code]reach[/code] ([float]): it stops with this gap between its body and the target's. Default: 0.\n"
      "- [code]overlap[/code] ([float]): the share of its radius that other enemies may press into. Default: 0.\n"
      "- [code]margin[/code] ([float]): the share by which a distance must change to undo a choice. Default: 0.1.\n"
      "- [code]speed_scale[/code] (a number, or a [Vector2] of the least and the most): multiplies an enemy's speed, drawn at spawn. Default: 1 to 1.\n"
      "- [code]size_scale[/code] (a number, or a [Vector2] of the least and the most): likewise its radius, and with that its mass\n"
      "- [code]start[/code] ([int]): the state that an enemy spawns in. Default: 0.\n"
      "- [code]layers[/code] ([int]): that its bodies are in. Default: 1.\n"
      "- [code]flies_over[/code] ([int]): it ignores walls and ground that are in no other layers; 0. 2D only\n"
      "- [code]passes_through[/code] ([int]): it and enemies in any of these do not touch. Default: 0.\n"
      "- [code]knock_drag[/code] ([float]): how fast a knock dies away: it carries a body its speed over this. Default: 8.\n"
      "- [code]leash[/code] ([float]): one further from its target is brought back ahead of it; 0 is no leash\n"
      "- [code]driven[/code] ([bool]): 1: the engine moves its bodies, and calls [method drive]. Default: 0.\n"
      "- [code]height[/code] ([float]): The rest matter only on a surface. from its feet to its top, for sight and queries; 0 (default) is 4 radii\n"
      "- [code]links[/code] (a [code]LINK_[/code] constant): the sorts that it takes. Default: none.\n"
      "- [code]falls[/code] ([bool]): 1: a knock can carry it off a ledge that has a drop. Default: 0.\n"
      "- [code]tilt[/code] ([float]): the share of the ground's slope that its orientation takes, 0 to 1. Default: 0.\n"
      "- [code]health[/code] ([float]): This is for the game and the lab. Beset only keeps it. Default: 1.\n"
      "- [code]directed[/code] ([bool]): 1 (default). With 0, as for a pet, the director counts no hit from it, and never holds it back\n"
      "- [code]min_speed[/code] ([float]): It never flies slower, unless its top speed is lower, or it is stunned or blocked. Default: 0.\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_kind_set>,
      .parameters = kind_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_kind_get>,
    },
    {.name = "set_steering",
      .help = "Replaces the behaviours of the kind's start state with the [code]count[/code] named ones, each with its defaults.\n"
      "[param behaviours] is a list, each [String], or one alone.",
      .invoke = invoke<beset_kind_set_steering>,
      .parameters = kind_set_steering_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_steering",
      .help = "Writes the names of those behaviours.\n"
      "It returns [code]behaviours[/code].",
      .invoke = invoke<beset_kind_get_steering>,
      .parameters = kind_get_steering_parameters,
      .has_world = true,
    },
    {.name = "set_parameter",
      .help = "[code]path[/code] is \"state.behaviour.parameter\", or for the start state \"behaviour.parameter\", such as \"flank.weight\". A position from 0 may stand for the state or the behaviour: \"1.weight\". A flag is 0 or 1, and a choice is the position of its word. Getting a range gives its middle. Getting a point, a list or a default that is not a fixed number is refused.",
      .invoke = invoke<beset_kind_set_parameter>,
      .parameters = kind_set_parameter_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_parameter",
      .help = "It returns [code]value[/code].",
      .invoke = invoke<beset_kind_get_parameter>,
      .parameters = kind_get_parameter_parameters,
      .has_world = true,
    },
    {.name = "set_parameter_list",
      .help = "As [method set_parameter] and its getter, for any type of parameter. Two numbers make a range, a point is three in the API's axes, and a list is its entries. None stands for the default, where that is not a fixed number.\n"
      "[param values] is a list, each [float], or one alone.",
      .invoke = invoke<beset_kind_set_parameter_list>,
      .parameters = kind_set_parameter_list_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_parameter_list",
      .help = "It returns [code]values[/code].",
      .invoke = invoke<beset_kind_get_parameter_list>,
      .parameters = kind_get_parameter_list_parameters,
      .has_world = true,
    },
    {.name = "set_hunts",
      .help = "Replaces what the kind hunts, best first. To hunt enemies too, use [method set_state_hunts].\n"
      "Each of [param hunts] has:\n"
      "- [code]kind[/code] ([String]): required: a kind of target, such as \"player\"\n"
      "- [code]within[/code] ([float]): how near it must be to draw an enemy: above 0, or INF\n"
      "- [code]forget[/code] ([float]): beyond this it is dropped; 0 is [code]within[/code] and the kind's margin",
      .invoke = invoke<beset_kind_set_hunts>,
      .parameters = kind_set_hunts_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_hunts",
      .help = "Gives the entries that name a kind of target.\n"
      "Each entry has:\n"
      "- [code]kind[/code] ([String]): required: a kind of target, such as \"player\"\n"
      "- [code]within[/code] ([float]): how near it must be to draw an enemy: above 0, or INF\n"
      "- [code]forget[/code] ([float]): beyond this it is dropped; 0 is [code]within[/code] and the kind's margin",
      .invoke = invoke<beset_kind_get_hunts>,
      .parameters = kind_get_hunts_parameters,
      .has_world = true,
    },
    {.name = "state_count",
      .help = "0 when there is no such kind.",
      .invoke = invoke<beset_state_count>,
      .parameters = state_count_parameters,
      .result = &uint32_type,
      .has_world = true,
    },
    {.name = "add_state",
      .help = "Adds a state that steers by \"seek\" and leads nowhere.\n"
      "[param def] has:\n"
      "- [code]name[/code] ([String]): required, and unique in its kind\n"
      "- [code]speed[/code] ([float]): top speed. Default: [constant SPEED_OF_KIND].\n"
      "- [code]tokens[/code] ([int]): of its target's, that an enemy must hold to be in it, up to 255. Default: 0.\n"
      "It returns [code]state[/code].",
      .invoke = invoke<beset_state_add>,
      .parameters = state_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "find_state",
      .help = "It returns [code]state[/code].",
      .invoke = invoke<beset_state_find>,
      .parameters = state_find_parameters,
      .has_world = true,
    },
    {.name = "get_state",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]name[/code] ([String]): required, and unique in its kind\n"
      "- [code]speed[/code] ([float]): top speed. Default: [constant SPEED_OF_KIND].\n"
      "- [code]tokens[/code] ([int]): of its target's, that an enemy must hold to be in it, up to 255. Default: 0.",
      .invoke = invoke<beset_state_get>,
      .parameters = state_get_parameters,
      .has_world = true,
    },
    {.name = "set_state",
      .help = "[param def] has:\n"
      "- [code]name[/code] ([String]): required, and unique in its kind\n"
      "- [code]speed[/code] ([float]): top speed. Default: [constant SPEED_OF_KIND].\n"
      "- [code]tokens[/code] ([int]): of its target's, that an enemy must hold to be in it, up to 255. Default: 0.\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_state_set>,
      .parameters = state_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_state_get>,
    },
    {.name = "set_state_steering",
      .help = "As [method set_steering] and [method get_steering], for any state. Setting a state's steering or transitions starts it afresh for the enemies that are in it.\n"
      "[param behaviours] is a list, each [String], or one alone.",
      .invoke = invoke<beset_state_set_steering>,
      .parameters = state_set_steering_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_state_steering",
      .help = "It returns [code]behaviours[/code].",
      .invoke = invoke<beset_state_get_steering>,
      .parameters = state_get_steering_parameters,
      .has_world = true,
    },
    {.name = "set_transitions",
      .help = "Replaces the ways out of a state. Each tick, an enemy takes the first that holds.\n"
      "A transition is taken when all of its conditions hold. The defaults always do. Each of [param transitions] has:\n"
      "- [code]to[/code] ([int])\n"
      "- [code]when[/code] (a [code]WHEN_[/code] constant)\n"
      "- [code]after[/code] (a number, or a [Vector2] of the least and the most): seconds since the signal, or else that [code]when[/code] has held for. Default: 0.\n"
      "- [code]nearer[/code] (a number, or a [Vector2] of the least and the most): the target's centre is nearer than this; INF is no condition\n"
      "- [code]farther[/code] (a number, or a [Vector2] of the least and the most): it is farther, or there is no target; 0 is no condition\n"
      "- [code]target[/code] ([String]): the target is of this kind. Default: null.\n"
      "- [code]signal[/code] ([String]): the game has sent this since the last tick. Default: null.\n"
      "- [code]enemy[/code] ([String]): it hunts an enemy of this kind. Default: null.\n"
      "- [code]tag[/code] ([String]): it has this tag itself. Default: null.\n"
      "- [code]no_tag[/code] ([String]): it lacks this one. Default: null.",
      .invoke = invoke<beset_state_set_transitions>,
      .parameters = state_set_transitions_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_transitions",
      .help = "A transition is taken when all of its conditions hold. The defaults always do. Each entry has:\n"
      "- [code]to[/code] ([int])\n"
      "- [code]when[/code] (a [code]WHEN_[/code] constant)\n"
      "- [code]after[/code] (a number, or a [Vector2] of the least and the most): seconds since the signal, or else that [code]when[/code] has held for. Default: 0.\n"
      "- [code]nearer[/code] (a number, or a [Vector2] of the least and the most): the target's centre is nearer than this; INF is no condition\n"
      "- [code]farther[/code] (a number, or a [Vector2] of the least and the most): it is farther, or there is no target; 0 is no condition\n"
      "- [code]target[/code] ([String]): the target is of this kind. Default: null.\n"
      "- [code]signal[/code] ([String]): the game has sent this since the last tick. Default: null.\n"
      "- [code]enemy[/code] ([String]): it hunts an enemy of this kind. Default: null.\n"
      "- [code]tag[/code] ([String]): it has this tag itself. Default: null.\n"
      "- [code]no_tag[/code] ([String]): it lacks this one. Default: null.",
      .invoke = invoke<beset_state_get_transitions>,
      .parameters = state_get_transitions_parameters,
      .has_world = true,
    },
    {.name = "set_state_hunts",
      .help = "Replaces what a state, or [constant WHOLE_KIND], hunts, best first. A state with no entries hunts what its kind does.\n"
      "An entry has a [code]kind[/code], or else an [code]enemy[/code], a [code]tag[/code] or both. One with none matches nothing. Each of [param hunts] has:\n"
      "- [code]kind[/code] ([String]): a kind of target. Default: null.\n"
      "- [code]enemy[/code] ([String]): a kind of enemy, which must exist. Default: null.\n"
      "- [code]tag[/code] ([String]): that such an enemy has. Default: null.\n"
      "- [code]within[/code] ([float]): as in [code]hunt[/code]. Default: INF.\n"
      "- [code]forget[/code] ([float]): likewise. Default: 0.\n"
      "- [code]same_group[/code] ([bool]): 1: only an enemy of its own group. Default: 0.\n"
      "- [code]known[/code] ([bool]): 1: a kind with senses always knows where this is, as of its leader. Default: 0.",
      .invoke = invoke<beset_state_set_hunts>,
      .parameters = state_set_hunts_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_state_hunts",
      .help = "An entry has a [code]kind[/code], or else an [code]enemy[/code], a [code]tag[/code] or both. One with none matches nothing. Each entry has:\n"
      "- [code]kind[/code] ([String]): a kind of target. Default: null.\n"
      "- [code]enemy[/code] ([String]): a kind of enemy, which must exist. Default: null.\n"
      "- [code]tag[/code] ([String]): that such an enemy has. Default: null.\n"
      "- [code]within[/code] ([float]): as in [code]hunt[/code]. Default: INF.\n"
      "- [code]forget[/code] ([float]): likewise. Default: 0.\n"
      "- [code]same_group[/code] ([bool]): 1: only an enemy of its own group. Default: 0.\n"
      "- [code]known[/code] ([bool]): 1: a kind with senses always knows where this is, as of its leader. Default: 0.",
      .invoke = invoke<beset_state_get_hunts>,
      .parameters = state_get_hunts_parameters,
      .has_world = true,
    },
    {.name = "find_tag",
      .help = "The bit of a tag that a hunt, a transition or [method set_tag] has named.\n"
      "It returns [code]tag[/code].",
      .invoke = invoke<beset_tag_find>,
      .parameters = tag_find_parameters,
      .has_world = true,
    },
    {.name = "set_attack",
      .help = "Replaces the attack of a state, or of [constant WHOLE_KIND].\n"
      "[param def] has:\n"
      "- [code]mode[/code] (a [code]ATTACK_[/code] constant): Default: [constant ATTACK_ON].\n"
      "- [code]range[/code] ([float]): The widest gap between the bodies. 0 (default) is the kind's reach, or with none, a touch for a blow and 18 radii for a shot\n"
      "- [code]every[/code] (a number, or a [Vector2] of the least and the most): seconds from one wind-up to the next, drawn each time. Default: 1.\n"
      "- [code]wind_up[/code] ([float]): seconds from then to the strike. Default: 0.\n"
      "- [code]moves[/code] ([float]): the share of its speed that it keeps meanwhile. Default: 0.\n"
      "- [code]shot_speed[/code] ([float]): 0 (default) lands at once\n"
      "- [code]lead[/code] ([float]): 0 (default) aims a shot at the target, and 1 at where the two would meet\n"
      "- [code]tokens[/code] ([int]): of its target's, that it holds while it winds up. Default: 1.\n"
      "- [code]damage[/code] ([float]): Beset only passes it on. A negative one heals. Default: 1.\n"
      "- [code]cone[/code] ([float]): degrees from side to side, round the way that it faces, to aim within. Default: 360.\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_attack_set>,
      .parameters = attack_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_attack_get>,
      .on_switch = "mode",
    },
    {.name = "get_attack",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]mode[/code] (a [code]ATTACK_[/code] constant): Default: [constant ATTACK_ON].\n"
      "- [code]range[/code] ([float]): The widest gap between the bodies. 0 (default) is the kind's reach, or with none, a touch for a blow and 18 radii for a shot\n"
      "- [code]every[/code] (a number, or a [Vector2] of the least and the most): seconds from one wind-up to the next, drawn each time. Default: 1.\n"
      "- [code]wind_up[/code] ([float]): seconds from then to the strike. Default: 0.\n"
      "- [code]moves[/code] ([float]): the share of its speed that it keeps meanwhile. Default: 0.\n"
      "- [code]shot_speed[/code] ([float]): 0 (default) lands at once\n"
      "- [code]lead[/code] ([float]): 0 (default) aims a shot at the target, and 1 at where the two would meet\n"
      "- [code]tokens[/code] ([int]): of its target's, that it holds while it winds up. Default: 1.\n"
      "- [code]damage[/code] ([float]): Beset only passes it on. A negative one heals. Default: 1.\n"
      "- [code]cone[/code] ([float]): degrees from side to side, round the way that it faces, to aim within. Default: 360.",
      .invoke = invoke<beset_attack_get>,
      .parameters = attack_get_parameters,
      .has_world = true,
    },
    {.name = "set_senses",
      .help = "[param def] has:\n"
      "- [code]active[/code] ([bool]): 1 (default). With 0, as for a new kind, it knows where everything is\n"
      "- [code]sight[/code] ([float]): how far it sees a target's centre. Default: 0.\n"
      "- [code]cone[/code] ([float]): degrees from side to side, in which it first sees one. Default: 360.\n"
      "- [code]hearing[/code] ([float]): how far it hears a noise of loudness 1, by route. Default: 0.\n"
      "- [code]memory[/code] ([float]): seconds that it hunts what it no longer senses, or INF. Default: 5.\n"
      "- [code]alerts[/code] ([float]): it tells those within this distance and in its view what it has seen. Default: 0.\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_senses_set>,
      .parameters = senses_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_senses_get>,
      .on_switch = "active",
    },
    {.name = "get_senses",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]active[/code] ([bool]): 1 (default). With 0, as for a new kind, it knows where everything is\n"
      "- [code]sight[/code] ([float]): how far it sees a target's centre. Default: 0.\n"
      "- [code]cone[/code] ([float]): degrees from side to side, in which it first sees one. Default: 360.\n"
      "- [code]hearing[/code] ([float]): how far it hears a noise of loudness 1, by route. Default: 0.\n"
      "- [code]memory[/code] ([float]): seconds that it hunts what it no longer senses, or INF. Default: 5.\n"
      "- [code]alerts[/code] ([float]): it tells those within this distance and in its view what it has seen. Default: 0.",
      .invoke = invoke<beset_senses_get>,
      .parameters = senses_get_parameters,
      .has_world = true,
    },
    {.name = "make_noise",
      .help = "Those that hear it and see no target go to where it was. That begins on the next tick, or round walls, within a second.\n"
      "[param def] has:\n"
      "- [code]position[/code] ([Vector3])\n"
      "- [code]loudness[/code] ([float]): multiplies each listener's hearing. Default: 1.\n"
      "- [code]source[/code] ([int]): only those that hunt its kind mind it. With none (default), all do",
      .invoke = invoke<beset_noise_make>,
      .parameters = noise_make_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_path",
      .help = "Adds a path, or replaces the points of the one with that name. It may have none.\n"
      "[param points] is a list, each [Vector3], or one alone.\n"
      "It returns [code]path[/code].",
      .invoke = invoke<beset_path_set>,
      .parameters = path_set_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "path_count",
      .help = "",
      .invoke = invoke<beset_path_count>,
      .result = &uint32_type,
      .has_world = true,
    },
    {.name = "find_path",
      .help = "It returns [code]path[/code].",
      .invoke = invoke<beset_path_find>,
      .parameters = path_find_parameters,
      .has_world = true,
    },
    {.name = "get_path",
      .help = "It returns [code]info[/code], which has:\n"
      "- [code]name[/code] ([String])\n"
      "- [code]points[/code] (a list, each [Vector3])",
      .invoke = invoke<beset_path_get>,
      .parameters = path_get_parameters,
      .has_world = true,
    },
    {.name = "spawn",
      .help = "Spawns an enemy at rest at each position, all or none. One placed in a wall comes out on the next tick.\n"
      "[param positions] is a list, each [Vector3], or one alone.\n"
      "It returns [code]enemies[/code].",
      .invoke = invoke<beset_enemies_spawn>,
      .parameters = enemies_spawn_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove",
      .help = "Removes [code]count[/code] enemies, all or none. A handle that is listed twice is refused.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_remove>,
      .parameters = enemies_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "is_alive",
      .help = "1 if the handle names a living enemy, else 0.",
      .invoke = invoke<beset_enemy_alive>,
      .parameters = enemy_alive_parameters,
      .result = &int32_type,
      .has_world = true,
    },
    {.name = "teleport",
      .help = "Puts each at its entry of [code]positions[/code], with its velocity, state and handle as they were.\n"
      "[param enemies] is a list, each [int], or one alone.\n"
      "[param positions] is a list, each [Vector3], or one alone.",
      .invoke = invoke<beset_enemies_teleport>,
      .parameters = enemies_teleport_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_user_values",
      .help = "A user value is the game's, and comes back in reads and hits. It is 0 at spawn.\n"
      "[param enemies] is a list, each [int], or one alone.\n"
      "[param values] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_user_values>,
      .parameters = enemies_set_user_values_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_group",
      .help = "A group is any number. Its enemies share rings, posts and the cap on spreading. Group 0, which they spawn in, stands for a separate group for each kind.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_group>,
      .parameters = enemies_set_group_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_zone",
      .help = "Gives each this box for its patrol zone, instead of a share of its kind's field. null for both corners undoes that.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_zone>,
      .parameters = enemies_set_zone_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_speed_scale",
      .help = "Replaces the multiplier that each drew at spawn.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_speed_scale>,
      .parameters = enemies_set_speed_scale_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_size_scale",
      .help = "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_size_scale>,
      .parameters = enemies_set_size_scale_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_orientations",
      .help = "Turns each at once to its own entry of [code]orientations[/code]. Without this, an enemy starts upright and facing the way that it first wants to go.\n"
      "[param enemies] is a list, each [int], or one alone.\n"
      "[param orientations] is a list, each [Quaternion], or one alone.",
      .invoke = invoke<beset_enemies_set_orientations>,
      .parameters = enemies_set_orientations_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_enemy_target",
      .help = "They hunt [code]target[/code], whatever its kind, distance or cap, until it is removed or switched off. They count against its cap, and come first. None lets them choose again.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_target>,
      .parameters = enemies_set_target_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "change_kind",
      .help = "Makes them that kind, in its start state. They keep their handles, places, scales, groups, tags, user values and effects, and choose their targets afresh unless the game has set them.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_change_kind>,
      .parameters = enemies_change_kind_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_tag",
      .help = "Gives them a tag, such as \"wounded\", or with [code]on[/code] 0, takes it away. They spawn with none.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_tag>,
      .parameters = enemies_set_tag_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "alert",
      .help = "Tells those that have senses where the target is now, as when it has shot them from behind. They act on it in the next tick, and alert their neighbours.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_alert>,
      .parameters = enemies_alert_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_enemy_state",
      .help = "They enter [code]state[/code] on the next tick, with an event, even if they are in it already. It wins over any transition or signal of that tick.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_set_state>,
      .parameters = enemies_set_state_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "send_signal",
      .help = "The signal lasts for the next tick. One that no transition in the world names is refused.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_signal>,
      .parameters = enemies_signal_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "signal_group",
      .help = "As [method send_signal], to every enemy in a group.",
      .invoke = invoke<beset_group_signal>,
      .parameters = group_signal_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "signal_all",
      .help = "As [method send_signal], to every enemy.",
      .invoke = invoke<beset_world_signal>,
      .parameters = world_signal_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "knock",
      .help = "Adds its entry of [code]impulses[/code], over its mass, to each one's velocity. That is outside its top speed, dies away by its kind's [code]knock_drag[/code], and passes on to those that it runs into.\n"
      "[param enemies] is a list, each [int], or one alone.\n"
      "[param impulses] is a list, each [Vector3], or one alone.",
      .invoke = invoke<beset_enemies_knock>,
      .parameters = enemies_knock_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "blast",
      .help = "Knocks every body that a circle or a ball touches.\n"
      "[param def] has:\n"
      "- [code]center[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): it knocks every body that this touches. Default: 1.\n"
      "- [code]impulse[/code] ([float]): outwards, or if it is negative, inwards. Default: 0.\n"
      "- [code]falloff[/code] ([float]): the share of that which is lost by the rim. Default: 1.\n"
      "- [code]layers[/code] ([int]): of the enemies. Default: all.\n"
      "- [code]wall_layers[/code] ([int]): of the walls that shelter, as in [code]query_def[/code]. Default: all.",
      .invoke = invoke<beset_world_blast>,
      .parameters = world_blast_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "slow",
      .help = "They keep [code]factor[/code] of their speed, from 0 to 1. Of several slows, the strongest counts.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_slow>,
      .parameters = enemies_slow_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "stun",
      .help = "They stand, take no transition, and leave their formation.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_stun>,
      .parameters = enemies_stun_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "frighten",
      .help = "They leave their formation, and run from [code]threat[/code], or with null, from their targets.\n"
      "[param enemies] is a list, each [int], or one alone.",
      .invoke = invoke<beset_enemies_frighten>,
      .parameters = enemies_frighten_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "drive",
      .help = "Says where the engine has put them, all or none. After the step, [method read] gives their targets, wanted velocities and goals.\n"
      "Only [code]enemies[/code] is required. A sight or a route holds until it is next given. [param def] has:\n"
      "- [code]enemies[/code] (a list, each [int]): of driven kinds\n"
      "- [code]positions[/code] (a list, each [Vector3])\n"
      "- [code]velocities[/code] (a list, each [Vector3]): Without them, they are worked out from the positions\n"
      "- [code]orientations[/code] (a list, each [Quaternion])\n"
      "- [code]sights[/code] (a list, each [bool]): 1 if it can go straight to its target, else 0\n"
      "- [code]routes[/code] (a list, each [Vector3]): the way that it must go if it cannot; or zero\n"
      "- [code]goals[/code] (a list, each [Vector3]): the place nearest its goal that it can get to. That correction holds until [constant FLAG_NEW_GOAL]",
      .invoke = invoke<beset_enemies_drive>,
      .parameters = enemies_drive_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "add_target",
      .help = "[param def] has:\n"
      "- [code]kind[/code] ([String]): what a kind's hunts call it. Default: \"player\".\n"
      "- [code]position[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): 0.5; may be 0\n"
      "- [code]solid[/code] ([bool]): 1 (default) stops enemies and pushes them aside\n"
      "- [code]active[/code] ([bool]): 1 (default) can be hunted; 0 is switched off, but still solid and touched\n"
      "- [code]cap[/code] ([int]): the most enemies that hunt it at once; 0 (default) is no cap\n"
      "- [code]has_view[/code] ([bool]): 0 (default): \"cross\" runs to the bounds\n"
      "- [code]view_min[/code] ([Vector3]): what the player can see, measured from the target\n"
      "- [code]view_max[/code] ([Vector3])\n"
      "- [code]tokens[/code] ([int]): that its attackers may hold at once; 0 (default) is no limit\n"
      "It returns [code]target[/code].",
      .invoke = invoke<beset_target_add>,
      .parameters = target_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_target",
      .help = "",
      .invoke = invoke<beset_target_remove>,
      .parameters = target_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_target",
      .help = "Gives the position last put.\n"
      "It returns [code]def[/code], which has:\n"
      "- [code]kind[/code] ([String]): what a kind's hunts call it. Default: \"player\".\n"
      "- [code]position[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): 0.5; may be 0\n"
      "- [code]solid[/code] ([bool]): 1 (default) stops enemies and pushes them aside\n"
      "- [code]active[/code] ([bool]): 1 (default) can be hunted; 0 is switched off, but still solid and touched\n"
      "- [code]cap[/code] ([int]): the most enemies that hunt it at once; 0 (default) is no cap\n"
      "- [code]has_view[/code] ([bool]): 0 (default): \"cross\" runs to the bounds\n"
      "- [code]view_min[/code] ([Vector3]): what the player can see, measured from the target\n"
      "- [code]view_max[/code] ([Vector3])\n"
      "- [code]tokens[/code] ([int]): that its attackers may hold at once; 0 (default) is no limit",
      .invoke = invoke<beset_target_get>,
      .parameters = target_get_parameters,
      .has_world = true,
    },
    {.name = "set_target",
      .help = "Changes anything in the definition. A changed position is a teleport.\n"
      "[param def] has:\n"
      "- [code]kind[/code] ([String]): what a kind's hunts call it. Default: \"player\".\n"
      "- [code]position[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): 0.5; may be 0\n"
      "- [code]solid[/code] ([bool]): 1 (default) stops enemies and pushes them aside\n"
      "- [code]active[/code] ([bool]): 1 (default) can be hunted; 0 is switched off, but still solid and touched\n"
      "- [code]cap[/code] ([int]): the most enemies that hunt it at once; 0 (default) is no cap\n"
      "- [code]has_view[/code] ([bool]): 0 (default): \"cross\" runs to the bounds\n"
      "- [code]view_min[/code] ([Vector3]): what the player can see, measured from the target\n"
      "- [code]view_max[/code] ([Vector3])\n"
      "- [code]tokens[/code] ([int]): that its attackers may hold at once; 0 (default) is no limit\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_target_set>,
      .parameters = target_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_target_get>,
    },
    {.name = "set_target_active",
      .help = "Switches the target on or off. Its hunters drop it on the next tick.",
      .invoke = invoke<beset_target_set_active>,
      .parameters = target_set_active_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "move_target",
      .help = "Says where the target is at the end of the coming step or frame. Its velocity is estimated from these moves.",
      .invoke = invoke<beset_target_move>,
      .parameters = target_move_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "teleport_target",
      .help = "Puts the target somewhere else at once, at rest.",
      .invoke = invoke<beset_target_teleport>,
      .parameters = target_teleport_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_target_velocity",
      .help = "Replaces the estimated velocity until it is set again. null goes back to the estimate.",
      .invoke = invoke<beset_target_set_velocity>,
      .parameters = target_set_velocity_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_target_velocity",
      .help = "The velocity that the horde saw in the last tick.\n"
      "It returns [code]velocity[/code].",
      .invoke = invoke<beset_target_get_velocity>,
      .parameters = target_get_velocity_parameters,
      .has_world = true,
    },
    {.name = "set_target_facing",
      .help = "A target faces the way that it last moved, and at first along the first axis. This replaces that with a direction of any length but zero, until it is set again. null goes back to the estimate.",
      .invoke = invoke<beset_target_set_facing>,
      .parameters = target_set_facing_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_target_facing",
      .help = "The facing that the horde saw in the last tick, of length 1.\n"
      "It returns [code]facing[/code].",
      .invoke = invoke<beset_target_get_facing>,
      .parameters = target_get_facing_parameters,
      .has_world = true,
    },
    {.name = "get_tokens_held",
      .help = "How many of its tokens are held now.\n"
      "It returns [code]tokens[/code].",
      .invoke = invoke<beset_target_get_tokens_held>,
      .parameters = target_get_tokens_held_parameters,
      .has_world = true,
    },
    {.name = "find_places",
      .help = "Finds up to [code]capacity[/code] places round a target where the kind's bodies fit, apart from each other and from the living, that have a way to it, and are out of every target's view. It changes no later result.\n"
      "[param def] has:\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]target[/code] ([int])\n"
      "- [code]side[/code] (a [code]SIDE_[/code] constant)\n"
      "- [code]distance[/code] (a number, or a [Vector2] of the least and the most): 0 to 0 (default) is just outside its view, or with none, 40 to 50 radii\n"
      "- [code]seed[/code] ([int]): another gives other places on the same tick. Default: 0.\n"
      "It returns [code]places[/code].",
      .invoke = invoke<beset_places_find>,
      .parameters = places_find_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_waves",
      .help = "Replaces all of the world's waves. Times that are already past are not made up. One that has the kind and the start of an old one keeps that one's handle.\n"
      "Each of [param waves] has:\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]count[/code] ([int]): each time. Default: 1.\n"
      "- [code]start[/code] ([float]): seconds from the world's first tick. Default: 0.\n"
      "- [code]every[/code] ([float]): seconds from one time to the next; 0 (default) is once only\n"
      "- [code]end[/code] ([float]): it does not come after this. Default: INF.\n"
      "- [code]target[/code] ([String]): they are shared out among the active targets of this kind. Default: \"player\".\n"
      "- [code]side[/code] (a [code]SIDE_[/code] constant): this and the next are as in [code]places_def[/code]\n"
      "- [code]distance[/code] (a number, or a [Vector2] of the least and the most)\n"
      "- [code]cap[/code] ([int]): the most of its kind that may be alive; 0 (default) is no cap\n"
      "- [code]when_full[/code] (a [code]FULL_[/code] constant): Default: [constant FULL_SKIP].\n"
      "- [code]by_route[/code] ([bool]): 1: [code]side[/code] is the side from which they would walk up to the target, round any walls. Default: 0.\n"
      "- [code]directed[/code] ([bool]): 1 (default): a director may change its count, and choose its side",
      .invoke = invoke<beset_waves_set>,
      .parameters = waves_set_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_waves",
      .help = "As [method get_transitions].\n"
      "Each entry has:\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]count[/code] ([int]): each time. Default: 1.\n"
      "- [code]start[/code] ([float]): seconds from the world's first tick. Default: 0.\n"
      "- [code]every[/code] ([float]): seconds from one time to the next; 0 (default) is once only\n"
      "- [code]end[/code] ([float]): it does not come after this. Default: INF.\n"
      "- [code]target[/code] ([String]): they are shared out among the active targets of this kind. Default: \"player\".\n"
      "- [code]side[/code] (a [code]SIDE_[/code] constant): this and the next are as in [code]places_def[/code]\n"
      "- [code]distance[/code] (a number, or a [Vector2] of the least and the most)\n"
      "- [code]cap[/code] ([int]): the most of its kind that may be alive; 0 (default) is no cap\n"
      "- [code]when_full[/code] (a [code]FULL_[/code] constant): Default: [constant FULL_SKIP].\n"
      "- [code]by_route[/code] ([bool]): 1: [code]side[/code] is the side from which they would walk up to the target, round any walls. Default: 0.\n"
      "- [code]directed[/code] ([bool]): 1 (default): a director may change its count, and choose its side",
      .invoke = invoke<beset_waves_get>,
      .parameters = waves_get_parameters,
      .has_world = true,
    },
    {.name = "list_waves",
      .help = "Lists every wave, in the order of [method get_waves].\n"
      "It returns [code]waves[/code].",
      .invoke = invoke<beset_waves_list>,
      .parameters = waves_list_parameters,
      .has_world = true,
    },
    {.name = "add_wave",
      .help = "Adds one to the end of the list. It outlasts a reload. If it comes only once, and its start has passed but not its end, it comes on the next tick, as with [method send_wave].\n"
      "[param def] has:\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]count[/code] ([int]): each time. Default: 1.\n"
      "- [code]start[/code] ([float]): seconds from the world's first tick. Default: 0.\n"
      "- [code]every[/code] ([float]): seconds from one time to the next; 0 (default) is once only\n"
      "- [code]end[/code] ([float]): it does not come after this. Default: INF.\n"
      "- [code]target[/code] ([String]): they are shared out among the active targets of this kind. Default: \"player\".\n"
      "- [code]side[/code] (a [code]SIDE_[/code] constant): this and the next are as in [code]places_def[/code]\n"
      "- [code]distance[/code] (a number, or a [Vector2] of the least and the most)\n"
      "- [code]cap[/code] ([int]): the most of its kind that may be alive; 0 (default) is no cap\n"
      "- [code]when_full[/code] (a [code]FULL_[/code] constant): Default: [constant FULL_SKIP].\n"
      "- [code]by_route[/code] ([bool]): 1: [code]side[/code] is the side from which they would walk up to the target, round any walls. Default: 0.\n"
      "- [code]directed[/code] ([bool]): 1 (default): a director may change its count, and choose its side\n"
      "It returns [code]wave[/code].",
      .invoke = invoke<beset_wave_add>,
      .parameters = wave_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_wave",
      .help = "The enemies that it has made stay, and those that it owes never come.",
      .invoke = invoke<beset_wave_remove>,
      .parameters = wave_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_wave",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]count[/code] ([int]): each time. Default: 1.\n"
      "- [code]start[/code] ([float]): seconds from the world's first tick. Default: 0.\n"
      "- [code]every[/code] ([float]): seconds from one time to the next; 0 (default) is once only\n"
      "- [code]end[/code] ([float]): it does not come after this. Default: INF.\n"
      "- [code]target[/code] ([String]): they are shared out among the active targets of this kind. Default: \"player\".\n"
      "- [code]side[/code] (a [code]SIDE_[/code] constant): this and the next are as in [code]places_def[/code]\n"
      "- [code]distance[/code] (a number, or a [Vector2] of the least and the most)\n"
      "- [code]cap[/code] ([int]): the most of its kind that may be alive; 0 (default) is no cap\n"
      "- [code]when_full[/code] (a [code]FULL_[/code] constant): Default: [constant FULL_SKIP].\n"
      "- [code]by_route[/code] ([bool]): 1: [code]side[/code] is the side from which they would walk up to the target, round any walls. Default: 0.\n"
      "- [code]directed[/code] ([bool]): 1 (default): a director may change its count, and choose its side",
      .invoke = invoke<beset_wave_get>,
      .parameters = wave_get_parameters,
      .has_world = true,
    },
    {.name = "set_wave",
      .help = "Changes anything in the definition. It still owes the enemies that it did, if their kind stays.\n"
      "[param def] has:\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]count[/code] ([int]): each time. Default: 1.\n"
      "- [code]start[/code] ([float]): seconds from the world's first tick. Default: 0.\n"
      "- [code]every[/code] ([float]): seconds from one time to the next; 0 (default) is once only\n"
      "- [code]end[/code] ([float]): it does not come after this. Default: INF.\n"
      "- [code]target[/code] ([String]): they are shared out among the active targets of this kind. Default: \"player\".\n"
      "- [code]side[/code] (a [code]SIDE_[/code] constant): this and the next are as in [code]places_def[/code]\n"
      "- [code]distance[/code] (a number, or a [Vector2] of the least and the most)\n"
      "- [code]cap[/code] ([int]): the most of its kind that may be alive; 0 (default) is no cap\n"
      "- [code]when_full[/code] (a [code]FULL_[/code] constant): Default: [constant FULL_SKIP].\n"
      "- [code]by_route[/code] ([bool]): 1: [code]side[/code] is the side from which they would walk up to the target, round any walls. Default: 0.\n"
      "- [code]directed[/code] ([bool]): 1 (default): a director may change its count, and choose its side\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_wave_set>,
      .parameters = wave_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_wave_get>,
    },
    {.name = "send_wave",
      .help = "It comes on the next tick with its whole count, as well as at its own times.",
      .invoke = invoke<beset_wave_send>,
      .parameters = wave_send_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_director",
      .help = "A director that is running keeps its clock, phase and readings. Switching it off clears them.\n"
      "[param def] has:\n"
      "- [code]active[/code] ([bool]): 1 (default). With 0, as for a new world, there is no director\n"
      "- [code]target[/code] ([String]): the players are the active targets of this kind. Default: \"player\".\n"
      "- [code]hits_per_minute[/code] ([float]): that each should take, unless there is a curve. Default: 18.\n"
      "- [code]curve[/code] (a list, each [Dictionary]): in place of that number\n"
      "- [code]repeats[/code] ([bool]): 1: the curve starts again after its last point. Default: 0.\n"
      "- [code]immunity[/code] ([float]): seconds after a hit in which no other counts. Default: 0.5.\n"
      "- [code]ignores[/code] (a [code]CAUSE_[/code] constant): Default: none.\n"
      "- [code]pressure[/code] (a number, or a [Vector2] of the least and the most): Its bounds, each from the gentlest to the hardest. multiplies that of \"encircle\". Default: 0 to 1.\n"
      "- [code]tokens[/code] (a number, or a [Vector2] of the least and the most): a player's. 0 to 0 (default) is from 1 to its own, if it has a limit\n"
      "- [code]waves[/code] (a number, or a [Vector2] of the least and the most): multiplies the count of each directed wave. Default: 0.5 to 1.\n"
      "- [code]holds_back[/code] ([bool]): 1 (default): the hunters of a player who has had too much circle it, and do not attack\n"
      "- [code]hold_distance[/code] ([float]): the gap that they then keep; 0 (default) is 8 times a hunter's radius\n"
      "- [code]phases[/code] ([bool]): 1: it goes round the phases, and the rate that is asked for is the mean of a round. Default: 0.\n"
      "- [code]build_up[/code] (a number, or a [Vector2] of the least and the most): seconds, drawn each time. Default: 30.\n"
      "- [code]peak[/code] (a number, or a [Vector2] of the least and the most): Default: 3 to 5.\n"
      "- [code]relax[/code] (a number, or a [Vector2] of the least and the most): Default: 30 to 45.\n"
      "- [code]behind[/code] ([float]): The chances that a directed wave with no side comes from behind or ahead, by route. Default: 0.\n"
      "- [code]ahead[/code] ([float])\n"
      "A curve runs straight from each point to the next, and level before the first and after the last. Each of [code]curve[/code] has:\n"
      "- [code]seconds[/code] ([float]): since the director was switched on; no less than that of the point before\n"
      "- [code]hits_per_minute[/code] ([float])\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_director_set>,
      .parameters = director_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_director_get>,
      .on_switch = "active",
    },
    {.name = "get_director",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]active[/code] ([bool]): 1 (default). With 0, as for a new world, there is no director\n"
      "- [code]target[/code] ([String]): the players are the active targets of this kind. Default: \"player\".\n"
      "- [code]hits_per_minute[/code] ([float]): that each should take, unless there is a curve. Default: 18.\n"
      "- [code]curve[/code] (a list, each [Dictionary]): in place of that number\n"
      "- [code]repeats[/code] ([bool]): 1: the curve starts again after its last point. Default: 0.\n"
      "- [code]immunity[/code] ([float]): seconds after a hit in which no other counts. Default: 0.5.\n"
      "- [code]ignores[/code] (a [code]CAUSE_[/code] constant): Default: none.\n"
      "- [code]pressure[/code] (a number, or a [Vector2] of the least and the most): Its bounds, each from the gentlest to the hardest. multiplies that of \"encircle\". Default: 0 to 1.\n"
      "- [code]tokens[/code] (a number, or a [Vector2] of the least and the most): a player's. 0 to 0 (default) is from 1 to its own, if it has a limit\n"
      "- [code]waves[/code] (a number, or a [Vector2] of the least and the most): multiplies the count of each directed wave. Default: 0.5 to 1.\n"
      "- [code]holds_back[/code] ([bool]): 1 (default): the hunters of a player who has had too much circle it, and do not attack\n"
      "- [code]hold_distance[/code] ([float]): the gap that they then keep; 0 (default) is 8 times a hunter's radius\n"
      "- [code]phases[/code] ([bool]): 1: it goes round the phases, and the rate that is asked for is the mean of a round. Default: 0.\n"
      "- [code]build_up[/code] (a number, or a [Vector2] of the least and the most): seconds, drawn each time. Default: 30.\n"
      "- [code]peak[/code] (a number, or a [Vector2] of the least and the most): Default: 3 to 5.\n"
      "- [code]relax[/code] (a number, or a [Vector2] of the least and the most): Default: 30 to 45.\n"
      "- [code]behind[/code] ([float]): The chances that a directed wave with no side comes from behind or ahead, by route. Default: 0.\n"
      "- [code]ahead[/code] ([float])\n"
      "A curve runs straight from each point to the next, and level before the first and after the last. Each of [code]curve[/code] has:\n"
      "- [code]seconds[/code] ([float]): since the director was switched on; no less than that of the point before\n"
      "- [code]hits_per_minute[/code] ([float])",
      .invoke = invoke<beset_director_get>,
      .parameters = director_get_parameters,
      .has_world = true,
    },
    {.name = "get_director_info",
      .help = "With no director, [code]wave_scale[/code] is 1 and the rest are 0. It returns [code]info[/code], which has:\n"
      "- [code]phase[/code] (a [code]PHASE_[/code] constant)\n"
      "- [code]phase_seconds[/code] ([float]): since that began\n"
      "- [code]seconds[/code] ([float]): since the director was switched on\n"
      "- [code]asked[/code] ([float]): hits a minute, now: by the number or the curve, and the phase\n"
      "- [code]wave_scale[/code] ([float]): multiplies the count of a directed wave, averaged over the players",
      .invoke = invoke<beset_director_get_info>,
      .parameters = director_get_info_parameters,
      .has_world = true,
    },
    {.name = "get_director_reading",
      .help = "A target that is not directed has a pressure of 1, its own tokens, and 0 for the rest.\n"
      "How hard one player is pressed, and what the director does about it. It returns [code]reading[/code], which has:\n"
      "- [code]hits[/code] ([int]): so far\n"
      "- [code]hits_per_minute[/code] ([float]): lately, with any stress: each counts for less over about 10 s\n"
      "- [code]debt[/code] ([float]): hits asked for less hits taken, within bounds. Below 0 is too many\n"
      "- [code]effort[/code] ([float]): where the director is within its bounds, from 0 to 1\n"
      "- [code]pressure[/code] ([float]): this and the next are in force now\n"
      "- [code]tokens[/code] ([int]): 0 is no limit\n"
      "- [code]holding_back[/code] ([bool]): 1 while its hunters are",
      .invoke = invoke<beset_director_get_reading>,
      .parameters = director_get_reading_parameters,
      .has_world = true,
    },
    {.name = "report_target_hit",
      .help = "The target was hit in the last tick, as by a shot. It counts unless the target is immune.",
      .invoke = invoke<beset_target_report_hit>,
      .parameters = target_report_hit_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "report_target_stress",
      .help = "It has been through something that is worth so many hits, such as a fire or a fall. Immunity has no part in this. A negative number is relief, such as healing.",
      .invoke = invoke<beset_target_report_stress>,
      .parameters = target_report_stress_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "add_wall",
      .help = "Copies the shape. It blocks from the next tick.\n"
      "[param def] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant)\n"
      "- [code]points[/code] (a list, each [Vector3]): what they mean depends on the shape\n"
      "- [code]radius[/code] ([float])\n"
      "- [code]tiles[/code] (a list, each [int]): Row after row from the low corner; not 0 is solid.\n"
      "- [code]columns[/code] ([int])\n"
      "- [code]rows[/code] ([int])\n"
      "- [code]tile_size[/code] ([float]): Default: 1.\n"
      "- [code]layers[/code] ([int]): at least one. Default: 1.\n"
      "- [code]see_through[/code] ([bool]): 1: a fence, a pit or water, which stops only feet. Walls in 2D only. Default: 0.\n"
      "It returns [code]wall[/code].",
      .invoke = invoke<beset_wall_add>,
      .parameters = wall_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "add_walls",
      .help = "The same for all of them, or none.\n"
      "Each of [param defs] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant)\n"
      "- [code]points[/code] (a list, each [Vector3]): what they mean depends on the shape\n"
      "- [code]radius[/code] ([float])\n"
      "- [code]tiles[/code] (a list, each [int]): Row after row from the low corner; not 0 is solid.\n"
      "- [code]columns[/code] ([int])\n"
      "- [code]rows[/code] ([int])\n"
      "- [code]tile_size[/code] ([float]): Default: 1.\n"
      "- [code]layers[/code] ([int]): at least one. Default: 1.\n"
      "- [code]see_through[/code] ([bool]): 1: a fence, a pit or water, which stops only feet. Walls in 2D only. Default: 0.\n"
      "It returns [code]walls[/code].",
      .invoke = invoke<beset_walls_add>,
      .parameters = walls_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_wall",
      .help = "",
      .invoke = invoke<beset_wall_remove>,
      .parameters = wall_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_wall",
      .help = "Gives it another shape, place or layers. A body that it then covers comes out on the next tick.\n"
      "[param def] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant)\n"
      "- [code]points[/code] (a list, each [Vector3]): what they mean depends on the shape\n"
      "- [code]radius[/code] ([float])\n"
      "- [code]tiles[/code] (a list, each [int]): Row after row from the low corner; not 0 is solid.\n"
      "- [code]columns[/code] ([int])\n"
      "- [code]rows[/code] ([int])\n"
      "- [code]tile_size[/code] ([float]): Default: 1.\n"
      "- [code]layers[/code] ([int]): at least one. Default: 1.\n"
      "- [code]see_through[/code] ([bool]): 1: a fence, a pit or water, which stops only feet. Walls in 2D only. Default: 0.\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_wall_set>,
      .parameters = wall_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_wall_get>,
    },
    {.name = "set_wall_tiles",
      .help = "Changes some tiles of a grid, in order. It costs the same in a grid of any size.\n"
      "A new value for one tile of a grid, counted from 0 at its low corner. Each of [param tiles] has:\n"
      "- [code]column[/code] ([int])\n"
      "- [code]row[/code] ([int])\n"
      "- [code]value[/code] ([int]): up to 255; not 0 is solid",
      .invoke = invoke<beset_wall_set_tiles>,
      .parameters = wall_set_tiles_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "move_wall",
      .help = "As [method set_wall], for a move by [code]offset[/code].",
      .invoke = invoke<beset_wall_move>,
      .parameters = wall_move_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_wall",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant)\n"
      "- [code]points[/code] (a list, each [Vector3]): what they mean depends on the shape\n"
      "- [code]radius[/code] ([float])\n"
      "- [code]tiles[/code] (a list, each [int]): Row after row from the low corner; not 0 is solid.\n"
      "- [code]columns[/code] ([int])\n"
      "- [code]rows[/code] ([int])\n"
      "- [code]tile_size[/code] ([float]): Default: 1.\n"
      "- [code]layers[/code] ([int]): at least one. Default: 1.\n"
      "- [code]see_through[/code] ([bool]): 1: a fence, a pit or water, which stops only feet. Walls in 2D only. Default: 0.",
      .invoke = invoke<beset_wall_get>,
      .parameters = wall_get_parameters,
      .has_world = true,
    },
    {.name = "list_walls",
      .help = "Lists every wall, in slot order.\n"
      "It returns [code]walls[/code].",
      .invoke = invoke<beset_walls_list>,
      .parameters = walls_list_parameters,
      .has_world = true,
    },
    {.name = "wall_distances",
      .help = "For each point, the distance to the nearest wall, solid obstacle or side of the bounds, at most [code]range[/code], and negative inside one. A body of radius r fits where it is at least r.\n"
      "[param points] is a list, each [Vector3], or one alone.\n"
      "It returns [code]distances[/code].",
      .invoke = invoke<beset_wall_distances>,
      .parameters = wall_distances_parameters,
      .has_world = true,
    },
    {.name = "add_ground",
      .help = "[code]area[/code] is any shape but a line. These follow the functions for walls.\n"
      "[param area] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant)\n"
      "- [code]points[/code] (a list, each [Vector3]): what they mean depends on the shape\n"
      "- [code]radius[/code] ([float])\n"
      "- [code]tiles[/code] (a list, each [int]): Row after row from the low corner; not 0 is solid.\n"
      "- [code]columns[/code] ([int])\n"
      "- [code]rows[/code] ([int])\n"
      "- [code]tile_size[/code] ([float]): Default: 1.\n"
      "- [code]layers[/code] ([int]): at least one. Default: 1.\n"
      "- [code]see_through[/code] ([bool]): 1: a fence, a pit or water, which stops only feet. Walls in 2D only. Default: 0.\n"
      "Ground that is slow, or that routes avoid. Where patches overlap, the worst counts. 2D only. [param def] has:\n"
      "- [code]speed[/code] ([float]): the share of its speed that a body keeps on it: 0.05 to 1. Default: 1.\n"
      "- [code]cost[/code] ([float]): a route counts a length on it as this times that length over [code]speed[/code]: 1 to 20. Default: 1.\n"
      "- [code]hazard[/code] ([bool]): 1: enemies keep out of it, and cross it only if their target is cut off by it. Default: 0.\n"
      "- [code]lands_in[/code] ([float]): Above 0, it is a blast: a hazard that none crosses. After so many seconds it gives an event and is removed. [method get_ground] gives the time left. Default: 0.\n"
      "- [code]damage[/code] ([float]): of a blast, or of a second in a hazard. Beset only keeps it. Default: 1.\n"
      "It returns [code]ground[/code].",
      .invoke = invoke<beset_ground_add>,
      .parameters = ground_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_ground",
      .help = "",
      .invoke = invoke<beset_ground_remove>,
      .parameters = ground_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "set_ground",
      .help = "[param area] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant)\n"
      "- [code]points[/code] (a list, each [Vector3]): what they mean depends on the shape\n"
      "- [code]radius[/code] ([float])\n"
      "- [code]tiles[/code] (a list, each [int]): Row after row from the low corner; not 0 is solid.\n"
      "- [code]columns[/code] ([int])\n"
      "- [code]rows[/code] ([int])\n"
      "- [code]tile_size[/code] ([float]): Default: 1.\n"
      "- [code]layers[/code] ([int]): at least one. Default: 1.\n"
      "- [code]see_through[/code] ([bool]): 1: a fence, a pit or water, which stops only feet. Walls in 2D only. Default: 0.\n"
      "Ground that is slow, or that routes avoid. Where patches overlap, the worst counts. 2D only. [param def] has:\n"
      "- [code]speed[/code] ([float]): the share of its speed that a body keeps on it: 0.05 to 1. Default: 1.\n"
      "- [code]cost[/code] ([float]): a route counts a length on it as this times that length over [code]speed[/code]: 1 to 20. Default: 1.\n"
      "- [code]hazard[/code] ([bool]): 1: enemies keep out of it, and cross it only if their target is cut off by it. Default: 0.\n"
      "- [code]lands_in[/code] ([float]): Above 0, it is a blast: a hazard that none crosses. After so many seconds it gives an event and is removed. [method get_ground] gives the time left. Default: 0.\n"
      "- [code]damage[/code] ([float]): of a blast, or of a second in a hazard. Beset only keeps it. Default: 1.\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_ground_set>,
      .parameters = ground_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_ground_get>,
    },
    {.name = "set_ground_tiles",
      .help = "A new value for one tile of a grid, counted from 0 at its low corner. Each of [param tiles] has:\n"
      "- [code]column[/code] ([int])\n"
      "- [code]row[/code] ([int])\n"
      "- [code]value[/code] ([int]): up to 255; not 0 is solid",
      .invoke = invoke<beset_ground_set_tiles>,
      .parameters = ground_set_tiles_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_ground",
      .help = "It returns [code]area[/code], which has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant)\n"
      "- [code]points[/code] (a list, each [Vector3]): what they mean depends on the shape\n"
      "- [code]radius[/code] ([float])\n"
      "- [code]tiles[/code] (a list, each [int]): Row after row from the low corner; not 0 is solid.\n"
      "- [code]columns[/code] ([int])\n"
      "- [code]rows[/code] ([int])\n"
      "- [code]tile_size[/code] ([float]): Default: 1.\n"
      "- [code]layers[/code] ([int]): at least one. Default: 1.\n"
      "- [code]see_through[/code] ([bool]): 1: a fence, a pit or water, which stops only feet. Walls in 2D only. Default: 0.\n"
      "Ground that is slow, or that routes avoid. Where patches overlap, the worst counts. 2D only. It returns [code]def[/code], which has:\n"
      "- [code]speed[/code] ([float]): the share of its speed that a body keeps on it: 0.05 to 1. Default: 1.\n"
      "- [code]cost[/code] ([float]): a route counts a length on it as this times that length over [code]speed[/code]: 1 to 20. Default: 1.\n"
      "- [code]hazard[/code] ([bool]): 1: enemies keep out of it, and cross it only if their target is cut off by it. Default: 0.\n"
      "- [code]lands_in[/code] ([float]): Above 0, it is a blast: a hazard that none crosses. After so many seconds it gives an event and is removed. [method get_ground] gives the time left. Default: 0.\n"
      "- [code]damage[/code] ([float]): of a blast, or of a second in a hazard. Beset only keeps it. Default: 1.",
      .invoke = invoke<beset_ground_get>,
      .parameters = ground_get_parameters,
      .has_world = true,
    },
    {.name = "list_grounds",
      .help = "It returns [code]grounds[/code].",
      .invoke = invoke<beset_grounds_list>,
      .parameters = grounds_list_parameters,
      .has_world = true,
    },
    {.name = "add_surface",
      .help = "Copies it all. Bodies walk on it from the next tick.\n"
      "One part of the ground. Parts join wherever their edges meet. [param def] has:\n"
      "- [code]vertices[/code] (a list, each [Vector3])\n"
      "- [code]indices[/code] (a list, each [int]): three a triangle, in either winding\n"
      "- [code]radius[/code] ([float]): that it was baked for: its edges are this far in from the walls. Default: 0.\n"
      "- [code]step[/code] ([float]): edges that meet with no more than this between their heights join. Default: 0.7.\n"
      "- [code]headroom[/code] ([float]): the least height from one storey to the next. Default: 1.8.\n"
      "- [code]level_vertices[/code] (a list, each [Vector3]): The level's own triangles, which stop sight and shots. Without them, its floors and edges do.\n"
      "- [code]level_indices[/code] (a list, each [int])\n"
      "- [code]links[/code] (a list, each [Dictionary]): they go when it does\n"
      "A way between two places that do not join. With [code]from_end[/code] and [code]to_end[/code] it is a whole ledge: a body starts anywhere on the line from [code]from[/code] to [code]from_end[/code], and lands as far along the other. Each of [code]links[/code] has:\n"
      "- [code]sort[/code] (a [code]LINK_[/code] constant): one of them. Default: [constant LINK_JUMP].\n"
      "- [code]from[/code] ([Vector3])\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]has_ends[/code] ([bool]): 0 (default): it is one body wide, as a ladder is\n"
      "- [code]from_end[/code] ([Vector3])\n"
      "- [code]to_end[/code] ([Vector3])\n"
      "- [code]two_way[/code] ([bool]): Default: 0.\n"
      "- [code]cost[/code] ([float]): a route counts it as this many times as long: 1 to 20. Default: 1.\n"
      "It returns [code]surface[/code].",
      .invoke = invoke<beset_surface_add>,
      .parameters = surface_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_surface",
      .help = "Bodies that stood on it go to any ground beside or below them. With none, they stand where they are, with [constant FLAG_OUTSIDE], until there is some again.",
      .invoke = invoke<beset_surface_remove>,
      .parameters = surface_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_surface",
      .help = "One part of the ground. Parts join wherever their edges meet. It returns [code]def[/code], which has:\n"
      "- [code]vertices[/code] (a list, each [Vector3])\n"
      "- [code]indices[/code] (a list, each [int]): three a triangle, in either winding\n"
      "- [code]radius[/code] ([float]): that it was baked for: its edges are this far in from the walls. Default: 0.\n"
      "- [code]step[/code] ([float]): edges that meet with no more than this between their heights join. Default: 0.7.\n"
      "- [code]headroom[/code] ([float]): the least height from one storey to the next. Default: 1.8.\n"
      "- [code]level_vertices[/code] (a list, each [Vector3]): The level's own triangles, which stop sight and shots. Without them, its floors and edges do.\n"
      "- [code]level_indices[/code] (a list, each [int])\n"
      "- [code]links[/code] (a list, each [Dictionary]): they go when it does\n"
      "A way between two places that do not join. With [code]from_end[/code] and [code]to_end[/code] it is a whole ledge: a body starts anywhere on the line from [code]from[/code] to [code]from_end[/code], and lands as far along the other. Each of [code]links[/code] has:\n"
      "- [code]sort[/code] (a [code]LINK_[/code] constant): one of them. Default: [constant LINK_JUMP].\n"
      "- [code]from[/code] ([Vector3])\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]has_ends[/code] ([bool]): 0 (default): it is one body wide, as a ladder is\n"
      "- [code]from_end[/code] ([Vector3])\n"
      "- [code]to_end[/code] ([Vector3])\n"
      "- [code]two_way[/code] ([bool]): Default: 0.\n"
      "- [code]cost[/code] ([float]): a route counts it as this many times as long: 1 to 20. Default: 1.",
      .invoke = invoke<beset_surface_get>,
      .parameters = surface_get_parameters,
      .has_world = true,
    },
    {.name = "list_surfaces",
      .help = "Lists every part, in slot order.\n"
      "It returns [code]surfaces[/code].",
      .invoke = invoke<beset_surfaces_list>,
      .parameters = surfaces_list_parameters,
      .has_world = true,
    },
    {.name = "surface_places",
      .help = "For each point, the nearest place on the surface that has room for a body of that radius, which may be 0. Where there is none, it writes the point itself.\n"
      "[param points] is a list, each [Vector3], or one alone.\n"
      "It returns [code]places[/code].",
      .invoke = invoke<beset_surface_places>,
      .parameters = surface_places_parameters,
      .has_world = true,
    },
    {.name = "add_link",
      .help = "Routes use it from the next tick, whenever there is ground at both its ends.\n"
      "A way between two places that do not join. With [code]from_end[/code] and [code]to_end[/code] it is a whole ledge: a body starts anywhere on the line from [code]from[/code] to [code]from_end[/code], and lands as far along the other. [param def] has:\n"
      "- [code]sort[/code] (a [code]LINK_[/code] constant): one of them. Default: [constant LINK_JUMP].\n"
      "- [code]from[/code] ([Vector3])\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]has_ends[/code] ([bool]): 0 (default): it is one body wide, as a ladder is\n"
      "- [code]from_end[/code] ([Vector3])\n"
      "- [code]to_end[/code] ([Vector3])\n"
      "- [code]two_way[/code] ([bool]): Default: 0.\n"
      "- [code]cost[/code] ([float]): a route counts it as this many times as long: 1 to 20. Default: 1.\n"
      "It returns [code]link[/code].",
      .invoke = invoke<beset_link_add>,
      .parameters = link_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_link",
      .help = "Those that are on it go on to its end.",
      .invoke = invoke<beset_link_remove>,
      .parameters = link_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_link",
      .help = "A way between two places that do not join. With [code]from_end[/code] and [code]to_end[/code] it is a whole ledge: a body starts anywhere on the line from [code]from[/code] to [code]from_end[/code], and lands as far along the other. It returns [code]def[/code], which has:\n"
      "- [code]sort[/code] (a [code]LINK_[/code] constant): one of them. Default: [constant LINK_JUMP].\n"
      "- [code]from[/code] ([Vector3])\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]has_ends[/code] ([bool]): 0 (default): it is one body wide, as a ladder is\n"
      "- [code]from_end[/code] ([Vector3])\n"
      "- [code]to_end[/code] ([Vector3])\n"
      "- [code]two_way[/code] ([bool]): Default: 0.\n"
      "- [code]cost[/code] ([float]): a route counts it as this many times as long: 1 to 20. Default: 1.",
      .invoke = invoke<beset_link_get>,
      .parameters = link_get_parameters,
      .has_world = true,
    },
    {.name = "list_links",
      .help = "Lists every link, the surfaces' own too, in slot order.\n"
      "It returns [code]links[/code].",
      .invoke = invoke<beset_links_list>,
      .parameters = links_list_parameters,
      .has_world = true,
    },
    {.name = "add_mesh",
      .help = "Copies the triangles, for any number of obstacles to share. 3D only.\n"
      "[param def] has:\n"
      "- [code]vertices[/code] (a list, each [Vector3])\n"
      "- [code]indices[/code] (a list, each [int]): three a triangle, in either winding\n"
      "- [code]hollow[/code] ([bool]): 0 (default): if it is closed, its inside is solid. 1 is for a hull or a cave\n"
      "It returns [code]mesh[/code].",
      .invoke = invoke<beset_mesh_add>,
      .parameters = mesh_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_mesh",
      .help = "Refused while an obstacle uses it.",
      .invoke = invoke<beset_mesh_remove>,
      .parameters = mesh_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_mesh",
      .help = "It returns [code]def[/code], which has:\n"
      "- [code]vertices[/code] (a list, each [Vector3])\n"
      "- [code]indices[/code] (a list, each [int]): three a triangle, in either winding\n"
      "- [code]hollow[/code] ([bool]): 0 (default): if it is closed, its inside is solid. 1 is for a hull or a cave",
      .invoke = invoke<beset_mesh_get>,
      .parameters = mesh_get_parameters,
      .has_world = true,
    },
    {.name = "add_obstacle",
      .help = "An enemy that it covers comes out on the next tick.\n"
      "[param def] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant): a sphere (default), which in 2D is a circle; a box, capsule or mesh\n"
      "- [code]position[/code] ([Vector3]): of its centre, or of a mesh's origin\n"
      "- [code]rotation[/code] ([Quaternion]): none by default\n"
      "- [code]radius[/code] ([float]): of a sphere or a capsule. Default: 1.\n"
      "- [code]extent[/code] ([Vector3]): before it is turned: a box's half size, or a capsule's centre to an end's\n"
      "- [code]mesh[/code] ([int])\n"
      "- [code]scale[/code] ([float]): multiplies all its lengths. Default: 1.\n"
      "- [code]loose[/code] ([bool]): 1 is debris that can be pushed: nothing dodges it or is stopped by it\n"
      "It returns [code]obstacle[/code].",
      .invoke = invoke<beset_obstacle_add>,
      .parameters = obstacle_add_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "add_obstacle_with_mesh",
      .help = "Adds a mesh and one obstacle of it, or neither. It ignores the shape and mesh in [code]def[/code]. The mesh outlives the obstacle: to remove it, first read its handle with [method get_obstacle].\n"
      "[param def] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant): a sphere (default), which in 2D is a circle; a box, capsule or mesh\n"
      "- [code]position[/code] ([Vector3]): of its centre, or of a mesh's origin\n"
      "- [code]rotation[/code] ([Quaternion]): none by default\n"
      "- [code]radius[/code] ([float]): of a sphere or a capsule. Default: 1.\n"
      "- [code]extent[/code] ([Vector3]): before it is turned: a box's half size, or a capsule's centre to an end's\n"
      "- [code]mesh[/code] ([int])\n"
      "- [code]scale[/code] ([float]): multiplies all its lengths. Default: 1.\n"
      "- [code]loose[/code] ([bool]): 1 is debris that can be pushed: nothing dodges it or is stopped by it\n"
      "[param mesh] has:\n"
      "- [code]vertices[/code] (a list, each [Vector3])\n"
      "- [code]indices[/code] (a list, each [int]): three a triangle, in either winding\n"
      "- [code]hollow[/code] ([bool]): 0 (default): if it is closed, its inside is solid. 1 is for a hull or a cave\n"
      "It returns [code]obstacle[/code].",
      .invoke = invoke<beset_obstacle_add_with_mesh>,
      .parameters = obstacle_add_with_mesh_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "remove_obstacle",
      .help = "",
      .invoke = invoke<beset_obstacle_remove>,
      .parameters = obstacle_remove_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "get_obstacle",
      .help = "Gives the position and rotation last put.\n"
      "It returns [code]def[/code], which has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant): a sphere (default), which in 2D is a circle; a box, capsule or mesh\n"
      "- [code]position[/code] ([Vector3]): of its centre, or of a mesh's origin\n"
      "- [code]rotation[/code] ([Quaternion]): none by default\n"
      "- [code]radius[/code] ([float]): of a sphere or a capsule. Default: 1.\n"
      "- [code]extent[/code] ([Vector3]): before it is turned: a box's half size, or a capsule's centre to an end's\n"
      "- [code]mesh[/code] ([int])\n"
      "- [code]scale[/code] ([float]): multiplies all its lengths. Default: 1.\n"
      "- [code]loose[/code] ([bool]): 1 is debris that can be pushed: nothing dodges it or is stopped by it",
      .invoke = invoke<beset_obstacle_get>,
      .parameters = obstacle_get_parameters,
      .has_world = true,
    },
    {.name = "set_obstacle",
      .help = "Changes anything in the definition, at once. For motion, [method move_obstacles] costs far less.\n"
      "[param def] has:\n"
      "- [code]shape[/code] (a [code]SHAPE_[/code] constant): a sphere (default), which in 2D is a circle; a box, capsule or mesh\n"
      "- [code]position[/code] ([Vector3]): of its centre, or of a mesh's origin\n"
      "- [code]rotation[/code] ([Quaternion]): none by default\n"
      "- [code]radius[/code] ([float]): of a sphere or a capsule. Default: 1.\n"
      "- [code]extent[/code] ([Vector3]): before it is turned: a box's half size, or a capsule's centre to an end's\n"
      "- [code]mesh[/code] ([int])\n"
      "- [code]scale[/code] ([float]): multiplies all its lengths. Default: 1.\n"
      "- [code]loose[/code] ([bool]): 1 is debris that can be pushed: nothing dodges it or is stopped by it\n"
      "A key that is left out stays as it is.",
      .invoke = invoke<beset_obstacle_set>,
      .parameters = obstacle_set_parameters,
      .has_world = true,
      .changes = true,
      .get = invoke<beset_obstacle_get>,
    },
    {.name = "list_obstacles",
      .help = "Lists every obstacle, in slot order.\n"
      "It returns [code]obstacles[/code].",
      .invoke = invoke<beset_obstacles_list>,
      .parameters = obstacles_list_parameters,
      .has_world = true,
    },
    {.name = "move_obstacles",
      .help = "Says where [code]count[/code] obstacles are at the end of the coming step or frame, all or none. Each tick, they push aside the enemies that they overlap. Either array may be null, which leaves that part as it is.\n"
      "[param obstacles] is a list, each [int], or one alone.\n"
      "[param positions] is a list, each [Vector3], or one alone.\n"
      "[param rotations] is a list, each [Quaternion], or one alone.",
      .invoke = invoke<beset_obstacles_move>,
      .parameters = obstacles_move_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "cast_rays",
      .help = "Casts rays at the walls, the bounds and the solid obstacles, where the last tick left them. Triangles have two sides. From inside a sphere, a capsule or a box that is an obstacle or in 3D, the distance is 0.\n"
      "A ray runs until a ball of its radius would touch something. One that starts nearer something than that is only as thick as the gap allows. Each of [param rays] has:\n"
      "- [code]origin[/code] ([Vector3])\n"
      "- [code]direction[/code] ([Vector3]): Beset gives length 1, and takes any but zero\n"
      "- [code]length[/code] ([float])\n"
      "- [code]radius[/code] ([float]): may be 0\n"
      "- [code]enemy[/code] ([int]): whose cone it is in; [method cast_rays] ignores it\n"
      "The result has a packed array for each of these:\n"
      "- [code]distance[/code] ([float]): INF if the ray is clear\n"
      "- [code]obstacle[/code] ([int]): none for a wall or the bounds",
      .invoke = invoke<beset_rays_cast>,
      .parameters = rays_cast_parameters,
      .has_world = true,
    },
    {.name = "read_rays",
      .help = "Every ray that \"ray_cone\" will cast in the coming tick, at its full length, for the game's own physics to answer. Enemies come in slot order, and each one's rays in rows, from below its nose to above, and from right to left. One that has never faced anywhere has none.\n"
      "A ray runs until a ball of its radius would touch something. One that starts nearer something than that is only as thick as the gap allows. The result has a packed array for each of these:\n"
      "- [code]origin[/code] ([Vector3])\n"
      "- [code]direction[/code] ([Vector3]): Beset gives length 1, and takes any but zero\n"
      "- [code]length[/code] ([float])\n"
      "- [code]radius[/code] ([float]): may be 0\n"
      "- [code]enemy[/code] ([int]): whose cone it is in; [method cast_rays] ignores it",
      .invoke = invoke<beset_world_rays>,
      .parameters = world_rays_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "answer_rays",
      .help = "Hands back how far each of those rays ran, with INF for a clear one. They serve every tick of the next step or advance that runs any. The world's own walls and obstacles count too.\n"
      "[param distances] is a list, each [float], or one alone.",
      .invoke = invoke<beset_world_answer_rays>,
      .parameters = world_answer_rays_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "query_circles",
      .help = "Finds the bodies that the shapes touch. Hits come in the order of the queries, then nearest first, then by slot.\n"
      "A ball in 3D. With a radius of INF and [code]most[/code] set, it finds that many nearest enemies. Each of [param circles] has:\n"
      "- [code]center[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float])\n"
      "[param def] has:\n"
      "- [code]layers[/code] ([int]): it finds enemies that are in any of these. Default: all.\n"
      "- [code]wall_layers[/code] ([int]): Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through walls do neither. Default: 0.\n"
      "- [code]most[/code] ([int]): hits for each query, the nearest; 1 is a first hit, and 0 (default) is all\n"
      "The result has a packed array for each of these:\n"
      "- [code]query[/code] ([int]): its place in the batch\n"
      "- [code]enemy[/code] ([int]): none for the wall that stopped a sweep\n"
      "- [code]distance[/code] ([float]): How far a sweep went before it touched. Otherwise, from the centre or the apex to the body's edge, which is negative inside it.\n"
      "- [code]position[/code] ([Vector3]): the enemy's, or where the sweep stopped\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]user_value[/code] ([int])",
      .invoke = invoke<beset_query_circles>,
      .parameters = query_circles_parameters,
      .has_world = true,
    },
    {.name = "query_boxes",
      .help = "As [method query_circles], for boxes that may be turned.\n"
      "Each of [param boxes] has:\n"
      "- [code]center[/code] ([Vector3])\n"
      "- [code]extent[/code] ([Vector3]): half its size, before it is turned\n"
      "- [code]rotation[/code] ([Quaternion]): all zero is none\n"
      "[param def] has:\n"
      "- [code]layers[/code] ([int]): it finds enemies that are in any of these. Default: all.\n"
      "- [code]wall_layers[/code] ([int]): Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through walls do neither. Default: 0.\n"
      "- [code]most[/code] ([int]): hits for each query, the nearest; 1 is a first hit, and 0 (default) is all\n"
      "The result has a packed array for each of these:\n"
      "- [code]query[/code] ([int]): its place in the batch\n"
      "- [code]enemy[/code] ([int]): none for the wall that stopped a sweep\n"
      "- [code]distance[/code] ([float]): How far a sweep went before it touched. Otherwise, from the centre or the apex to the body's edge, which is negative inside it.\n"
      "- [code]position[/code] ([Vector3]): the enemy's, or where the sweep stopped\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]user_value[/code] ([int])",
      .invoke = invoke<beset_query_boxes>,
      .parameters = query_boxes_parameters,
      .has_world = true,
    },
    {.name = "query_cones",
      .help = "As [method query_circles], for cones.\n"
      "The part of a circle or a ball that is within half of [code]angle[/code] of a direction. Each of [param cones] has:\n"
      "- [code]apex[/code] ([Vector3])\n"
      "- [code]direction[/code] ([Vector3]): of any length but zero\n"
      "- [code]length[/code] ([float])\n"
      "- [code]angle[/code] ([float]): from side to side: 0 to 360\n"
      "[param def] has:\n"
      "- [code]layers[/code] ([int]): it finds enemies that are in any of these. Default: all.\n"
      "- [code]wall_layers[/code] ([int]): Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through walls do neither. Default: 0.\n"
      "- [code]most[/code] ([int]): hits for each query, the nearest; 1 is a first hit, and 0 (default) is all\n"
      "The result has a packed array for each of these:\n"
      "- [code]query[/code] ([int]): its place in the batch\n"
      "- [code]enemy[/code] ([int]): none for the wall that stopped a sweep\n"
      "- [code]distance[/code] ([float]): How far a sweep went before it touched. Otherwise, from the centre or the apex to the body's edge, which is negative inside it.\n"
      "- [code]position[/code] ([Vector3]): the enemy's, or where the sweep stopped\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]user_value[/code] ([int])",
      .invoke = invoke<beset_query_cones>,
      .parameters = query_cones_parameters,
      .has_world = true,
    },
    {.name = "query_sweeps",
      .help = "As [method query_circles], for circles that move in a straight line.\n"
      "A circle or a ball that moves in a straight line. Each of [param sweeps] has:\n"
      "- [code]from[/code] ([Vector3])\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): may be 0\n"
      "[param def] has:\n"
      "- [code]layers[/code] ([int]): it finds enemies that are in any of these. Default: all.\n"
      "- [code]wall_layers[/code] ([int]): Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through walls do neither. Default: 0.\n"
      "- [code]most[/code] ([int]): hits for each query, the nearest; 1 is a first hit, and 0 (default) is all\n"
      "The result has a packed array for each of these:\n"
      "- [code]query[/code] ([int]): its place in the batch\n"
      "- [code]enemy[/code] ([int]): none for the wall that stopped a sweep\n"
      "- [code]distance[/code] ([float]): How far a sweep went before it touched. Otherwise, from the centre or the apex to the body's edge, which is negative inside it.\n"
      "- [code]position[/code] ([Vector3]): the enemy's, or where the sweep stopped\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]user_value[/code] ([int])",
      .invoke = invoke<beset_query_sweeps>,
      .parameters = query_sweeps_parameters,
      .has_world = true,
    },
    {.name = "query_in_reach",
      .help = "As [method query_circles], for the enemies that hunt each target and are within their kind's reach of it, or with no reach, touch it.\n"
      "[param targets] is a list, each [int], or one alone.\n"
      "[param def] has:\n"
      "- [code]layers[/code] ([int]): it finds enemies that are in any of these. Default: all.\n"
      "- [code]wall_layers[/code] ([int]): Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through walls do neither. Default: 0.\n"
      "- [code]most[/code] ([int]): hits for each query, the nearest; 1 is a first hit, and 0 (default) is all\n"
      "The result has a packed array for each of these:\n"
      "- [code]query[/code] ([int]): its place in the batch\n"
      "- [code]enemy[/code] ([int]): none for the wall that stopped a sweep\n"
      "- [code]distance[/code] ([float]): How far a sweep went before it touched. Otherwise, from the centre or the apex to the body's edge, which is negative inside it.\n"
      "- [code]position[/code] ([Vector3]): the enemy's, or where the sweep stopped\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]user_value[/code] ([int])",
      .invoke = invoke<beset_query_in_reach>,
      .parameters = query_in_reach_parameters,
      .has_world = true,
    },
    {.name = "query_sight",
      .help = "Writes 1 to [code]clear[/code] for each line that nothing is in the way of, and 0 for the rest. See-through walls are not.\n"
      "A circle or a ball that moves in a straight line. Each of [param lines] has:\n"
      "- [code]from[/code] ([Vector3])\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): may be 0\n"
      "It returns [code]clear[/code].",
      .invoke = invoke<beset_query_sight>,
      .parameters = query_sight_parameters,
      .has_world = true,
    },
    {.name = "query_moves",
      .help = "Writes where each move ends once it has slid along all in its way, as a player's should. On a surface it walks from the ground at [code]from[/code], and its end is on the ground.\n"
      "A circle or a ball that moves in a straight line. Each of [param moves] has:\n"
      "- [code]from[/code] ([Vector3])\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): may be 0\n"
      "It returns [code]ends[/code].",
      .invoke = invoke<beset_query_moves>,
      .parameters = query_moves_parameters,
      .has_world = true,
    },
    {.name = "events",
      .help = "The events of the last step or advance. Within a tick, a phase comes first, then waves and leashes, then senses, then attacks, then reach and states, each by enemy slot, then links, then exits, then touches, by target slot and enemy slot, then bumps, by enemy slot and obstacle slot, then blasts.\n"
      "The result has a packed array for each of these:\n"
      "- [code]tick[/code] ([int]): what [method tick] gave once this tick had run\n"
      "- [code]type[/code] (a [code]EVENT_[/code] constant)\n"
      "- [code]enemy[/code] ([int])\n"
      "- [code]target[/code] ([int]): for STATE, EXIT, attacks and senses, whom it hunted then, or none\n"
      "- [code]state[/code] ([int]): the one that it is in, for STATE and attacks; else 0\n"
      "- [code]previous_state[/code] ([int]): 0 except for STATE\n"
      "- [code]obstacle[/code] ([int]): none except for BUMP\n"
      "- [code]link[/code] ([int]): none except for LINK_START and LINK_END\n"
      "- [code]prey[/code] ([int]): in place of [code]target[/code], when what it hunted was an enemy\n"
      "- [code]ground[/code] ([int]): none except for BLAST\n"
      "- [code]aim[/code] ([Vector3]): a point. On a surface, an attack's is at the height of the feet\n"
      "- [code]damage[/code] ([float]): of the attack or the blast; 0 for INTERRUPT\n"
      "- [code]shot_speed[/code] ([float]): of the attack\n"
      "- [code]sense[/code] (a [code]SENSE_[/code] constant): none except for NOTICE\n"
      "- [code]wave[/code] ([int]): none except for SPAWN\n"
      "- [code]phase[/code] (a [code]PHASE_[/code] constant): 0 except for PHASE",
      .invoke = invoke<beset_world_events>,
      .parameters = world_events_parameters,
      .has_world = true,
    },
    {.name = "set_debug",
      .help = "While this is on, each tick keeps the reasons for its steering. That is slow and allocates, but changes nothing that the horde does.",
      .invoke = invoke<beset_world_set_debug>,
      .parameters = world_set_debug_parameters,
      .has_world = true,
      .changes = true,
    },
    {.name = "debug_shapes",
      .help = "There are none unless debugging is on.\n"
      "The result has a packed array for each of these:\n"
      "- [code]layer[/code] (a [code]DEBUG_[/code] constant)\n"
      "- [code]enemy[/code] ([int]): none for a shape that enemies share\n"
      "- [code]behaviour[/code] ([String]): the name of the one that drew it\n"
      "- [code]from[/code] ([Vector3]): a circle's centre, and then [code]to[/code] is the same\n"
      "- [code]to[/code] ([Vector3])\n"
      "- [code]radius[/code] ([float]): 0 for a line",
      .invoke = invoke<beset_world_debug_shapes>,
      .parameters = world_debug_shapes_parameters,
      .has_world = true,
    },
    {.name = "explain",
      .help = "Why the enemy steered as it did in the last tick. It is refused unless debugging is on. There are no pulls until a tick has run with it on and the enemy alive.\n"
      "It returns [code]explanation[/code], which has:\n"
      "- [code]kind[/code] ([int])\n"
      "- [code]state[/code] ([int])\n"
      "- [code]flags[/code] (a [code]FLAG_[/code] constant)\n"
      "- [code]target[/code] ([int])\n"
      "- [code]has_goal[/code] ([bool])\n"
      "- [code]goal[/code] ([Vector3]): where it was making for\n"
      "- [code]blend[/code] ([Vector3]): the sum of the pulls, at most 1 long\n"
      "- [code]pulls[/code] (a list, each [Dictionary]): in the order of the state's behaviours\n"
      "Each of [code]pulls[/code] has:\n"
      "- [code]behaviour[/code] ([String])\n"
      "- [code]pull[/code] ([Vector3]): with its weight, as a share of top speed. It may be over 1",
      .invoke = invoke<beset_enemy_explain>,
      .parameters = enemy_explain_parameters,
      .has_world = true,
    },
    {.name = "behaviour_count",
      .help = "",
      .invoke = invoke<beset_behaviour_count>,
      .result = &uint32_type,
    },
    {.name = "get_behaviour_info",
      .help = "It returns [code]info[/code], which has:\n"
      "- [code]name[/code] ([String])\n"
      "- [code]meaning[/code] ([String])\n"
      "- [code]works_in_3d[/code] ([bool])\n"
      "- [code]parameter_count[/code] ([int])",
      .invoke = invoke<beset_behaviour_get>,
      .parameters = behaviour_get_parameters,
    },
    {.name = "get_parameter_info",
      .help = "It returns [code]info[/code], which has:\n"
      "- [code]name[/code] ([String])\n"
      "- [code]meaning[/code] ([String])\n"
      "- [code]type[/code] (a [code]PARAMETER_[/code] constant)\n"
      "- [code]lowest[/code] ([float]): of each number\n"
      "- [code]highest[/code] ([float])\n"
      "- [code]fallback[/code] ([float]): the default\n"
      "- [code]fallback_in_radii[/code] ([bool]): 1 if it is multiplied by the kind's radius\n"
      "- [code]fallback_text[/code] ([String]): the default in words, where one number cannot say it; else null\n"
      "- [code]words[/code] (a list, each [String]): of a choice",
      .invoke = invoke<beset_parameter_get>,
      .parameters = parameter_get_parameters,
    },
  };

  const Constant constant_table[] = {
    {"LinkSort", "LINK_DROP", 1, true, ""},
    {"LinkSort", "LINK_JUMP", 2, true, ""},
    {"LinkSort", "LINK_CLIMB", 4, true, ""},
    {"Plane", "PLANE_XY", 0, false, ""},
    {"Plane", "PLANE_XZ", 1, false, ""},
    {"Simd", "SIMD_BEST", 0, false, ""},
    {"Simd", "SIMD_SCALAR", 1, false, ""},
    {"Simd", "SIMD_SSE4", 2, false, ""},
    {"Simd", "SIMD_AVX2", 3, false, ""},
    {"Simd", "SIMD_AVX512", 4, false, ""},
    {"Simd", "SIMD_NEON", 5, false, ""},
    {"Simd", "SIMD_WASM", 6, false, ""},
    {"When", "WHEN_ALWAYS", 0, false, ""},
    {"When", "WHEN_HAS_TARGET", 1, false, ""},
    {"When", "WHEN_NO_TARGET", 2, false, ""},
    {"When", "WHEN_IN_SIGHT", 3, false, "no wall or solid obstacle crosses the line to the target"},
    {"When", "WHEN_OUT_OF_SIGHT", 4, false, ""},
    {"When", "WHEN_IN_ZONE", 5, false, "the target is in the enemy's patrol zone"},
    {"When", "WHEN_OUT_OF_ZONE", 6, false, ""},
    {"When", "WHEN_IN_REACH", 7, false, ""},
    {"When", "WHEN_OUT_OF_REACH", 8, false, ""},
    {"When", "WHEN_ARRIVED", 9, false, "at the place that a behaviour was making for"},
    {"When", "WHEN_FORMED", 10, false, "its ring is complete, or has timed out"},
    {"When", "WHEN_HAS_ROUTE", 11, false, "it has a target, and is not known to be cut off from it"},
    {"When", "WHEN_NO_ROUTE", 12, false, "as [constant FLAG_NO_ROUTE]"},
    {"When", "WHEN_HIT_WALL", 13, false, "These three hold from then until it next enters a state. it has run into a wall or the like, or a body has stopped its charge"},
    {"When", "WHEN_HIT_TARGET", 14, false, "it has touched its target"},
    {"When", "WHEN_ATTACKED", 15, false, "its attack has struck or missed"},
    {"When", "WHEN_LOST", 16, false, "These three say how it knows of a target that it does not see. it saw it earlier"},
    {"When", "WHEN_HEARD", 17, false, ""},
    {"When", "WHEN_ALERTED", 18, false, ""},
    {"AttackMode", "ATTACK_ON", 0, false, ""},
    {"AttackMode", "ATTACK_OFF", 1, false, "there is none. A new kind has this"},
    {"AttackMode", "ATTACK_OF_KIND", 2, false, "a state uses its kind's. A new state has this"},
    {"Sense", "SENSE_NONE", 0, false, ""},
    {"Sense", "SENSE_SIGHT", 1, false, ""},
    {"Sense", "SENSE_HEARING", 2, false, ""},
    {"Sense", "SENSE_ALERT", 3, false, ""},
    {"Flags", "FLAG_PURSUING", 1, true, "going after its target, and so part of that target's pack"},
    {"Flags", "FLAG_ARRIVED", 2, true, ""},
    {"Flags", "FLAG_FORMED", 4, true, ""},
    {"Flags", "FLAG_IN_REACH", 8, true, "only in a kind with a reach, or a state that asks"},
    {"Flags", "FLAG_SPREADING", 16, true, "breaking away from a clump"},
    {"Flags", "FLAG_AVOIDING", 32, true, "turning from a wall or an obstacle"},
    {"Flags", "FLAG_OUTSIDE", 64, true, "\"cross\" has it out of the bounds, or its surface has been removed"},
    {"Flags", "FLAG_BACKING_OUT", 128, true, "of a hollow that \"ray_cone\" was caught in"},
    {"Flags", "FLAG_NO_ROUTE", 256, true, "walls keep its body from its target, so it makes for the nearest place"},
    {"Flags", "FLAG_SLOWED", 512, true, "this and the next three are set at once by their calls"},
    {"Flags", "FLAG_STUNNED", 1024, true, ""},
    {"Flags", "FLAG_FRIGHTENED", 2048, true, ""},
    {"Flags", "FLAG_KNOCKED", 4096, true, ""},
    {"Flags", "FLAG_ATTACKING", 8192, true, "in a state that takes tokens"},
    {"Flags", "FLAG_NEW_GOAL", 16384, true, "it is driven, and its goal has moved enough to need a new path"},
    {"Flags", "FLAG_ON_LINK", 32768, true, "dropping, jumping or climbing"},
    {"Flags", "FLAG_WINDING_UP", 65536, true, ""},
    {"Flags", "FLAG_CHARGING", 131072, true, ""},
    {"Flags", "FLAG_REMEMBERING", 262144, true, "it hunts the place where it last knew its target to be"},
    {"Flags", "FLAG_IN_HAZARD", 524288, true, "some of its body is"},
    {"Flags", "FLAG_HOLDING_BACK", 1048576, true, "the director keeps it circling at a distance"},
    {"Layout", "LAYOUT_COLUMNS_4X4", 0, false, "16: a matrix by columns, with the position at 12 to 14"},
    {"Layout", "LAYOUT_ROWS_3X4", 1, false, "12: its first three rows, with the position at 3, 7 and 11"},
    {"Layout", "LAYOUT_ROWS_2X4", 2, false, "8: its first two, for a 2D world, which lies in xy here"},
    {"Layout", "LAYOUT_POSE", 3, false, "8: the position, the scale, and a [code]quat[/code]"},
    {"Side", "SIDE_AROUND", 0, false, ""},
    {"Side", "SIDE_AHEAD", 1, false, ""},
    {"Side", "SIDE_BEHIND", 2, false, ""},
    {"WhenFull", "FULL_SKIP", 0, false, "those that do not fit never come"},
    {"WhenFull", "FULL_WAIT", 1, false, "they come as room is made"},
    {"WhenFull", "FULL_REPLACE", 2, false, "the farthest of their kind that are out of view are removed for them"},
    {"HitCause", "CAUSE_TOUCH", 1, true, "any enemy is within 1.05 times the two radii"},
    {"HitCause", "CAUSE_ATTACK", 2, true, "a blow lands, and does not heal. Shots are the game's to report"},
    {"HitCause", "CAUSE_REACH", 4, true, "a kind with no attack has the player within its reach"},
    {"Phase", "PHASE_STEADY", 0, false, "there are no phases, or no director"},
    {"Phase", "PHASE_BUILD_UP", 1, false, "the rate climbs from nothing. It ends early if a player is swamped"},
    {"Phase", "PHASE_PEAK", 2, false, ""},
    {"Phase", "PHASE_FADE", 3, false, "no hits are asked for. It ends once nobody has taken any for 3 s"},
    {"Phase", "PHASE_RELAX", 4, false, ""},
    {"Shape", "SHAPE_BOX", 0, false, "[code]points[/code]: the low corner, then the high one"},
    {"Shape", "SHAPE_CIRCLE", 1, false, "[code]points[/code]: the centre; and [code]radius[/code]"},
    {"Shape", "SHAPE_SPHERE", 1, false, "the same, by its name in 3D"},
    {"Shape", "SHAPE_POLYGON", 2, false, "[code]points[/code]: 3 or more corners, in either winding. 2D only"},
    {"Shape", "SHAPE_LINE", 3, false, "[code]points[/code]: 2 or more, joined in order, with no thickness. 2D only"},
    {"Shape", "SHAPE_TILES", 4, false, "[code]points[/code]: the low corner; and the four tile fields. 2D only"},
    {"Shape", "SHAPE_CAPSULE", 5, false, "obstacles only"},
    {"Shape", "SHAPE_MESH", 6, false, "obstacles only, in 3D"},
    {"EventType", "EVENT_TOUCH", 1, false, "an enemy came within 1.05 times the two radii of a target"},
    {"EventType", "EVENT_LEAVE", 2, false, "it is past 1.15 times again, or either of them was removed"},
    {"EventType", "EVENT_STATE", 3, false, "an enemy entered [code]state[/code] from [code]previous_state[/code]"},
    {"EventType", "EVENT_IN_REACH", 4, false, "an enemy whose kind has a reach got its target within it"},
    {"EventType", "EVENT_OUT_OF_REACH", 5, false, "a living enemy no longer has that target in reach"},
    {"EventType", "EVENT_EXIT", 6, false, "an enemy crossed the far edge or made way for a wave, and is removed"},
    {"EventType", "EVENT_BUMP", 7, false, "an enemy came within 1.05 radii of an obstacle, solid or loose"},
    {"EventType", "EVENT_SPAWN", 8, false, "[code]wave[/code] made an enemy, near [code]target[/code]"},
    {"EventType", "EVENT_LEASH", 9, false, "its leash brought an enemy back to [code]target[/code]"},
    {"EventType", "EVENT_LINK_START", 10, false, "an enemy set off along [code]link[/code]"},
    {"EventType", "EVENT_LINK_END", 11, false, "it is back on the ground"},
    {"EventType", "EVENT_WIND_UP", 12, false, "An attack gives a WIND_UP, and then exactly one of the next three, unless its enemy is removed."},
    {"EventType", "EVENT_STRIKE", 13, false, "a shot leaves for [code]aim[/code], or with no shot speed, the blow lands"},
    {"EventType", "EVENT_MISS", 14, false, "a blow falls on [code]aim[/code], but its target is out of range or of sight"},
    {"EventType", "EVENT_INTERRUPT", 15, false, "a stun, fear, or a change of target, attack or kind has ended it"},
    {"EventType", "EVENT_NOTICE", 16, false, "by [code]sense[/code], an enemy learnt of a target at [code]aim[/code], or came to see it"},
    {"EventType", "EVENT_FORGET", 17, false, "its memory of one has run out"},
    {"EventType", "EVENT_BLAST", 18, false, "[code]ground[/code] has landed, and is removed. It has no enemy"},
    {"EventType", "EVENT_PHASE", 19, false, "the director has begun [code]phase[/code]. It has no enemy"},
    {"DebugLayer", "DEBUG_PULL", 0, false, "a line: one behaviour's pull, 4 radii long at full strength"},
    {"DebugLayer", "DEBUG_GOAL", 1, false, "a small circle: a proxy point, post or place that an enemy makes for"},
    {"DebugLayer", "DEBUG_RANGE", 2, false, "a circle"},
    {"DebugLayer", "DEBUG_ZONE", 3, false, "a line: the side of a patrol zone, or of what is being crossed"},
    {"DebugLayer", "DEBUG_CENTER", 4, false, "a small circle: a pack's centre of mass, or a point that repels"},
    {"DebugLayer", "DEBUG_CLEAR_RAY", 5, false, "a line: a ray of a cone"},
    {"DebugLayer", "DEBUG_HIT_RAY", 6, false, "the same, as far as what it hit"},
    {"DebugLayer", "DEBUG_ROUTE", 7, false, "a line: a leg of the way round walls, for up to 256 enemies"},
    {"ParameterType", "PARAMETER_NUMBER", 0, false, "or a range"},
    {"ParameterType", "PARAMETER_SHARED", 1, false, "a number that is the same for all"},
    {"ParameterType", "PARAMETER_WHOLE", 2, false, "likewise, and whole"},
    {"ParameterType", "PARAMETER_FLAG", 3, false, ""},
    {"ParameterType", "PARAMETER_CHOICE", 4, false, ""},
    {"ParameterType", "PARAMETER_POINT", 5, false, ""},
    {"ParameterType", "PARAMETER_LIST", 6, false, ""},
    {"ParameterType", "PARAMETER_PATH", 7, false, "a [code]path[/code]"},
    {"", "VERSION_MAJOR", 0, false, ""},
    {"", "VERSION_MINOR", 2, false, ""},
    {"", "VERSION_PATCH", 0, false, ""},
    {"", "WHOLE_KIND", 4294967295, false, ""},
    {"", "ALL_LAYERS", 65535, false, ""},
    {"", "SPEED_OF_KIND", -1, false, ""},
  };

  std::span<const Call> generated_calls() { return call_table; }

  std::span<const Constant> generated_constants() { return constant_table; }

}  // namespace beset::godot
