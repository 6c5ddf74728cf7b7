// Which of the routes on a surface answers a body.
#include "nav/surface/surface_router.h"

#include "common/math/bits.h"

namespace beset::internal {
namespace {

using RouteAnswer = SurfaceRoute::Answer;

float cells_apart(const Errand& errand, const Lattice& lattice) {
  return length(errand.anchor.feet() - errand.body.feet()) * lattice.per_length;
}

}  // namespace

uint64_t SurfaceRouter::key_for(const Errand& errand, Purpose purpose, uint32_t side) {
  const Spot& place = errand.anchor;
  const uint32_t sort = static_cast<uint32_t>(purpose) << 2U | side;
  return errand.target.generation != 0
             ? pair_key(errand.target.generation, errand.target.slot << 8U | sort)
             : joint_key(pair_key(place.centre.x, place.centre.y), pair_key(place.height, sort));
}

std::array<WalkerProfile, 2> SurfaceRouter::profiles_for(const Errand& errand) const {
  const float shared = Tiling().shared_radius(errand.kind.largest_radius(), errand.body.radius);
  const float own =
      shared == errand.body.radius ? shared : radius_of_rung(rung_below(errand.body.radius) + 1);
  return {profile_for(errand.kind, {shared, errand.filter}),
          profile_for(errand.kind, {std::min(own, shared), errand.filter})};
}

RouteAnswer SurfaceRouter::ask(Kit& kit, const Errand& errand, Purpose purpose, float most,
                               bool steers, const Tick& tick, uint32_t side) {
  const uint64_t key = key_for(errand, purpose, side);
  SurfaceRoute* route = kit.size.routes.find(key);
  if (route == nullptr) {
    route = kit.size.routes.add({pool_.allocator(), key});
    if (route == nullptr) {
      return {};
    }
    route->purpose = purpose;
    route->side = side;
    route->target = errand.target;
  }
  route->anchor = errand.anchor;
  return route->ask(kit.shop, errand.body, most, steers, tick);
}

RouteAnswer SurfaceRouter::ask_the_way(const WalkerProfile& profile, const Errand& errand,
                                       float most, bool steers, const Tick& tick) {
  std::optional<Kit> kit = kit_for(profile, tick);
  if (!kit) {
    return {};
  }
  const Lattice& lattice = kit->shop.map.lattice;
  most *= lattice.per_length;
  if (errand.target.generation != 0 &&
      cells_apart(errand, lattice) < static_cast<float>(lattice.near_cells)) {
    // Lures draw only those near them, and most never need a distant route.
    const RouteAnswer nearby = ask(*kit, errand, Purpose::nearby, most, steers, tick);
    if (nearby.heading || nearby.is_cut_off ||
        (!nearby.is_final && kit->size.routes.find(key_for(errand, Purpose::distant)) == nullptr)) {
      return nearby;
    }
  }
  return ask(*kit, errand, Purpose::distant, most, steers, tick);
}

// A body that is smaller than the size that it shares may fit where that does not.
RouteAnswer SurfaceRouter::ask_the_way(const Errand& errand, float most, bool steers,
                                       const Tick& tick) {
  const auto [shared, own] = profiles_for(errand);
  const RouteAnswer answer = ask_the_way(shared, errand, most, steers, tick);
  return answer.is_cut_off && own.body != shared.body ? ask_the_way(own, errand, most, steers, tick)
                                                      : answer;
}

Guidance SurfaceRouter::guide(const Errand& errand, bool was_cut_off, uint32_t& /*choice*/,
                              const Tick& tick) {
  using enum Guidance::Status;
  const RouteAnswer answer = ask_the_way(errand, infinity, true, tick);
  if (answer.heading) {
    return {open, answer.heading->detour, false, answer.heading->distance};
  }
  if (!answer.is_cut_off && !was_cut_off) {
    return {};
  }
  std::optional<Kit> kit = kit_for(profiles_for(errand)[0], tick);
  const RouteAnswer gathering =
      kit ? ask(*kit, errand, Purpose::gathering, infinity, true, tick) : RouteAnswer{};
  return {cut_off, gathering.heading.value_or(FieldHeading{}).detour};
}

std::optional<float> SurfaceRouter::distance(const Errand& errand, bool /*is_cut_off*/,
                                             uint32_t /*choice*/, float most, const Tick& tick) {
  if (!errand.body.is_grounded()) {
    return std::nullopt;
  }
  const RouteAnswer answer = ask_the_way(errand, most, false, tick);
  if (answer.heading) {
    return answer.heading->distance * profiles_for(errand)[0].spacing;
  }
  return answer.is_final ? std::optional(infinity) : std::nullopt;
}

std::optional<Vec> SurfaceRouter::way_out(const Errand& errand, const Tick& tick) {
  std::optional<Kit> kit =
      errand.body.is_grounded() ? kit_for(profiles_for(errand)[0], tick) : std::nullopt;
  if (!kit || !needs_escape_route(walls_for(errand), kit->shop.map.lattice, errand)) {
    return std::nullopt;
  }
  const RouteAnswer answer = ask(*kit, errand, Purpose::escape, 0, true, tick);
  return answer.heading ? std::optional(answer.heading->detour.direction) : std::nullopt;
}

// From another storey, a back way is by other stairs.
SurfaceRouter::Purpose SurfaceRouter::back_way_for(const Errand& errand) const {
  const float rise = std::abs(errand.anchor.height - errand.body.height);
  return rise > scenery_.surface.headroom / 2 ? Purpose::stairs : Purpose::corridor;
}

bool SurfaceRouter::has_back_ways(const Errand& errand, const Tick& tick) {
  if (back_way_for(errand) == Purpose::stairs) {
    // A hill in plain view is no other storey.
    return !goes_straight(errand);
  }
  std::optional<Kit> kit = kit_for(profiles_for(errand)[0], tick);
  if (!kit) {
    return false;
  }
  Table<Surroundings>& all = kit->size.surroundings;
  const uint64_t key = key_for(errand, Purpose::corridor);
  Surroundings* known = all.find(key);
  known = known != nullptr ? known : all.add({key});
  if (known != nullptr && (known->looked == 0 || tick.number - known->looked >=
                                                     tick.period(seconds_between::slow_checks))) {
    const Walls walls = walls_for(errand).from(errand.anchor.with_radius(errand.body.radius));
    known->is_hemmed_in =
        is_hemmed_in(walls, kit->shop.map.lattice, known->is_hemmed_in != 0) ? 1 : 0;
    known->looked = tick.number;
  }
  return known != nullptr && known->is_hemmed_in != 0;
}

bool SurfaceRouter::back_way_leads(const Errand& errand, uint32_t side, bool has_begun,
                                   const Tick& tick) {
  constexpr float least_stretch = 1.15F;  // over the straight line
  // In `near_cells`. Stairs are worth a longer way round, if it is not too much longer.
  constexpr float longest_by_corridors = 3;
  constexpr float longest_by_stairs = 8;
  constexpr float most_added_by_stairs = 4;
  std::optional<Kit> kit = kit_for(profiles_for(errand)[0], tick);
  if (!kit) {
    return false;
  }
  const Lattice& lattice = kit->shop.map.lattice;
  const Purpose purpose = back_way_for(errand);
  const auto near = static_cast<float>(lattice.near_cells);
  float longest = (purpose == Purpose::stairs ? longest_by_stairs : longest_by_corridors) * near;
  if (purpose == Purpose::stairs && !has_begun) {
    const RouteAnswer direct = ask_the_way(kit->size.profile, errand, infinity, false, tick);
    longest = std::min(longest,
                       direct.heading ? direct.heading->distance + most_added_by_stairs * near : 0);
  }
  const RouteAnswer answer = ask(*kit, errand, purpose, longest, false, tick, side);
  if (!answer.heading) {
    return has_begun && !answer.is_final;
  }
  const float least =
      purpose == Purpose::stairs
          ? 0
          : std::max(gate_of(lattice),
                     has_begun ? 0 : least_stretch * cells_apart(errand, lattice) + 2);
  return answer.heading->distance < longest && answer.heading->distance > least;
}

std::optional<Detour> SurfaceRouter::back_way(const Errand& errand, uint32_t side,
                                              const Tick& tick) {
  std::optional<Kit> kit = kit_for(profiles_for(errand)[0], tick);
  const RouteAnswer answer =
      kit ? ask(*kit, errand, back_way_for(errand), 0, true, tick, side) : RouteAnswer{};
  return answer.heading ? std::optional(answer.heading->detour) : std::nullopt;
}

void SurfaceRouter::trace(const Errand& errand, std::optional<uint32_t> side, float most,
                          RouteTracer& tracer) {
  Size* size = errand.body.is_grounded() ? sizes_.find(profiles_for(errand)[0].key()) : nullptr;
  std::optional<Kit> kit = size != nullptr ? kit_for(*size) : std::nullopt;
  if (!kit) {
    return;
  }
  for (const Purpose purpose : {side ? back_way_for(errand) : Purpose::nearby, Purpose::distant}) {
    const uint64_t key =
        key_for(errand, purpose, purpose == Purpose::distant ? 0 : side.value_or(0));
    if (const SurfaceRoute* route = size->routes.find(key)) {
      if (FieldReader reader(kit->shop, route->field()); reader.distance(errand.body)) {
        reader.trace(errand.body, most * kit->shop.map.lattice.per_length, tracer);
        return;
      }
    }
  }
}

}  // namespace beset::internal
