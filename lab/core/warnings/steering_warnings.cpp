// Behaviours that cannot do what they are there for: waypoints, strafe and charge.
#include "core/editing/toml_writer.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/warnings/fight_warnings.h"

namespace beset::lab {

namespace {

// As a behaviour's list of points. The loader makes up its name, and no other behaviour takes it.
bool is_written_in_place(const NamedPath& path) { return path.name.starts_with('#'); }

// Of a path that has a name and no points. `usable` are the named ones that have some.
std::string why_path_is_empty(const std::string& name, const std::vector<NamedPath>& usable) {
  if (usable.empty()) {
    return fmt::format("the path \"{}\" has no points; add a [[path]] of that name", name);
  }
  internal::UnknownName unknown("path", name);
  for (const NamedPath& path : usable) {
    unknown.offer(path.name);
  }
  beset_error error{};
  std::ignore = unknown.report(&error);
  return error.message;
}

// Each of these gives the rest of a sentence about the kind, or is empty.

std::string fault_of_points(const Play& play, std::span<const NamedPath> paths) {
  const std::optional<Box> bounds = bounds_of(play.settings());
  if (!bounds) {
    return {};
  }
  const Space& space = play.scenario().space;
  for (const NamedPath& path : paths) {
    for (const Vec point : path.points) {
      const Vec beyond = point - bounds->nearest_to(point);
      if ((space.dimensions == 2 ? planar(beyond) : beyond) != Vec{}) {
        return fmt::format("cannot get to the waypoint {}{}: it is outside the bounds",
                           rounded_point(space.swapped(point), space.coordinates()),
                           is_written_in_place(path) ? "" : fmt::format(" of \"{}\"", path.name));
      }
    }
  }
  return {};
}

std::string fault_of_waypoints(const Play& play, Kind kind, State state, size_t place) {
  constexpr const char* stands = "stands instead of walking its waypoints: ";
  const std::vector<NamedPath> paths = paths_of(play.world());
  std::vector<NamedPath> usable;
  std::ranges::copy_if(paths, std::back_inserter(usable), [](const NamedPath& any) {
    return !is_written_in_place(any) && !any.points.empty();
  });
  const std::vector<float> given = parameter_of(play.world(), kind, state, place, "path");
  if (given.empty()) {
    return usable.empty()
               ? fmt::format("{}it names no path, and there is no [[path]] to take", stands)
               : fault_of_points(play, usable);
  }
  const NamedPath& own = paths.at(static_cast<size_t>(given[0]));
  return own.points.empty() ? stands + why_path_is_empty(own.name, usable)
                            : fault_of_points(play, {&own, 1});
}

std::string fault_of_strafe(const World& world, Kind kind, State state, size_t place) {
  const std::vector<float> inner = parameter_of(world, kind, state, place, "near");
  const std::vector<float> outer = parameter_of(world, kind, state, place, "far");
  if (inner.empty() || outer.empty() || outer[0] == 0 ||
      std::ranges::min(inner) <= std::ranges::max(outer)) {
    return {};
  }
  return fmt::format(
      "strafes with a near of {}, which is over its far of {}; are they the wrong way round?",
      inner[0], outer[0]);
}

// A state that stands may only have its kind's steering, so one state that can charge is enough.
bool has_speed_to_charge(const Play& play, Kind kind) {
  for (State state = 0; state < play.states(kind).size(); ++state) {
    const float own = play.states(kind)[state].speed;
    if ((own == BESET_SPEED_OF_KIND ? play.kinds()[kind].speed : own) > 0 &&
        contains_name(steering_of(play.world(), kind, state), "charge")) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<StateWarning> warnings_about_steering(const Play& play, Kind kind) {
  std::vector<StateWarning> found;
  for (State state = 0; state < play.states(kind).size(); ++state) {
    const std::vector<std::string> steering = steering_of(play.world(), kind, state);
    for (size_t place = 0; place < steering.size(); ++place) {
      std::string fault;
      if (internal::same_name(steering[place], "waypoints")) {
        fault = fault_of_waypoints(play, kind, state, place);
      } else if (internal::same_name(steering[place], "strafe")) {
        fault = fault_of_strafe(play.world(), kind, state, place);
      } else if (internal::same_name(steering[place], "charge") &&
                 !has_speed_to_charge(play, kind)) {
        fault = "stands instead of charging: its speed is 0";
      }
      if (!fault.empty()) {
        found.push_back({state, fmt::format("{} {}", play.kinds()[kind].name, fault)});
      }
    }
  }
  return found;
}

}  // namespace beset::lab
