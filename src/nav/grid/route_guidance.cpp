// How a route answers a body, and keeps the windows that bodies are in up to date.
#include "nav/grid/route.h"

namespace beset::internal {

float Route::farthest(const Workshop& shop) const {
  // Tolls would shrink it too far.
  constexpr float reaches_with_tolls = 3;
  constexpr int32_t margin = 2;
  if (purpose != RoutePurpose::nearby) {
    return infinity;
  }
  const bool has_tolls = last_.met_jams || shop.walls.scenery().grounds.has_faces();
  return static_cast<float>(shop.lattice.near_cells + margin) *
         (has_tolls ? reaches_with_tolls : 1);
}

// Whether it has looked as far as it will for a body in its box.
bool Route::is_complete(const Workshop& shop) const {
  return last_.phase > Survey::Phase::paused ||
         (last_.phase == Survey::Phase::paused && last_.demand.reach >= farthest(shop));
}

bool Route::has_looked_well_past(const Lattice& lattice, Cell cell) const {
  const float straight = length(lattice.in_cells(anchor.centre) - cell.as_vec());
  return last_.has_answers() && last_.search.frontier() > 2 * (straight + Survey::slack);
}

// `distance` is as far as the body is known to be, at most.
void Route::want_more(const Workshop& shop, Cell cell, float distance) {
  constexpr float growth = 1.25F;
  constexpr float least_growth = 16;  // in cells
  const float straight = length((shop.lattice.cell_at(anchor.centre) - cell).as_vec());
  const float grown = std::max(last_.demand.reach * growth + least_growth, straight);
  Demand more;
  more.take(cell.as_vec(),
            std::min({last_.has_answers() ? grown : straight, distance, farthest(shop)}));
  asked_.take(more);
  last_.extend(more);
  if (purpose == RoutePurpose::distant && distance == infinity && last_.is_busy() &&
      last_.search.find(tile_key(tile_of(cell))) == nullptr) {
    last_.seek(tile_of(cell));
  }
}

bool Route::needs_patch(const Workshop& shop, const Window& window) const {
  if (purpose != RoutePurpose::distant) {
    return false;
  }
  const auto is_beyond = [&](Cell tile) { return last_.search.find(tile_key(tile)) == nullptr; };
  return (last_.phase == Survey::Phase::too_large && window.tiles().all(is_beyond)) ||
         std::ranges::any_of(shop.changes, [&](const Change& change) {
           return change.edition > last_.edition &&
                  !window.tiles().within(tiles_near(shop.lattice, change.box)).is_empty();
         });
}

// There is a newer survey. A body so many cells from the anchor is using the window.
bool Route::is_due_for_look(const Workshop& shop, const Window& window, float distance) const {
  // So that a new survey does not make work for all its windows on one tick.
  constexpr uint64_t turns = 16;
  // A move of this share of the distance hardly turns the way, so it waits for a few more.
  constexpr float slight_move = 0.1F;
  constexpr uint64_t longest_wait = 28;  // in ticks
  const uint64_t tick = shop.tick.number;
  if (purpose != RoutePurpose::nearby) {
    return tick - renewed >= joint_key(window.key, key) % turns;
  }
  return window.edition != last_.edition || tick - window.looked >= longest_wait ||
         length(last_.anchor.centre - window.anchor) * shop.lattice.per_length >
             slight_move * distance;
}

// Returns false if it must wait for the budget.
bool Route::refresh(Workshop& shop, Window& window, bool is_urgent) {
  const bool is_patched = needs_patch(shop, window);
  const auto is_beyond = [&](Cell tile) { return last_.search.find(tile_key(tile)) == nullptr; };
  const bool may_have_seeds = is_patched || purpose == RoutePurpose::gathering ||
                              !window.tiles().all(is_beyond) ||
                              !window.tiles().within(last_.tiles_with_sources()).is_empty();
  Buffer<Seed>& seeds = shop.cache.spare_seeds;
  seeds.clear();
  if (may_have_seeds) {
    if (!shop.budget.filling.allows(is_urgent) || !shop.pay_for(window.tiles())) {
      return false;
    }
    const int32_t margin = shop.lattice.near_cells / tile_cells;
    const PortalSearch* search =
        is_patched ? last_.patch(shop, window.tiles().widened(margin)) : &last_.search;
    seeds.clear();
    if (search == nullptr || !last_.add_seeds(shop, *search, window.first, window.span, seeds) ||
        (seeds.empty() && !last_.add_seeds(shop, last_.search, window.first, window.span, seeds))) {
      return false;
    }
  }
  window.serial = serial;
  window.anchor = last_.anchor.centre;
  window.edition = last_.edition;
  window.looked = shop.tick.number;
  window.news = news_;
  window.trusted =
      is_patched || last_.phase > Survey::Phase::paused ? infinity : last_.search.frontier();
  window.needs_look = false;
  window.is_patched = is_patched;
  window.is_left_over =
      seeds.empty() && !window.seeds.empty() && !window.is_outdated && !is_complete(shop);
  if (window.is_left_over) {
    return true;
  }
  window.touches_anchor = last_.touches_anchor();
  const bool minds_jams = purpose != RoutePurpose::gathering && !seeds.empty();
  return window.take(
      shop, seeds,
      minds_jams ? shop.jams_in(window.first, window.span) : std::span<const uint8_t>());
}

bool Route::is_current(const Window& window) const {
  return window.serial == serial && !window.is_outdated && !window.needs_look;
}

bool Route::has_heard_all(const Window& window) const {
  return is_current(window) && window.news == news_;
}

// Whether the survey had gone far enough that there can be no shorter way.
bool Route::is_final(const Window& window, Cell cell, float distance) const {
  return !window.is_left_over &&
         distance + last_.search.estimate_from(cell.as_vec()) + Survey::slack / 2 < window.trusted;
}

std::optional<Heading> Route::heading_by(Workshop& shop, Window& window, Cell cell,
                                         const Ball& body) const {
  const bool gathers = purpose == RoutePurpose::gathering;
  const FlowField* field = window.is_outdated ? nullptr : window.field_in(shop);
  std::optional<Heading> heading =
      field != nullptr ? heading_in({*field, window.first * tile_cells, anchor.centre, gathers,
                                     false, shop.is_cut_off && !gathers && window.touches_anchor},
                                    shop, cell, body)
                       : std::nullopt;
  if (heading) {
    heading->distance += window.base;
  }
  return heading;
}

// The same, once the window has had any look at the survey that is due and affordable.
std::optional<Heading> Route::fresh_heading_by(Workshop& shop, Window& window, Cell cell,
                                               const Ball& body) {
  if (window.is_outdated || window.needs_look) {
    refresh(shop, window, true);
  }
  const std::optional<Heading> heading = heading_by(shop, window, cell, body);
  const bool is_due =
      !has_heard_all(window) &&
      (!heading || (is_current(window) ? !is_final(window, cell, heading->distance)
                                       : is_due_for_look(shop, window, heading->distance)));
  return is_due && refresh(shop, window, !heading || purpose == RoutePurpose::nearby)
             ? heading_by(shop, window, cell, body)
             : heading;
}

// For a body that its window does not reach, or only from `is_too_far` for a nearby route.
std::optional<Guidance> Route::guide_unreached(Workshop& shop, const Window& window, Cell cell,
                                               bool is_too_far) {
  if (purpose == RoutePurpose::nearby) {
    const bool is_beyond = is_too_far || is_complete(shop);
    want_more(shop, cell, infinity);
    return is_beyond ? std::nullopt : std::optional(Guidance{});
  }
  if (last_.phase != Survey::Phase::exhausted && last_.phase != Survey::Phase::too_large) {
    want_more(shop, cell, infinity);
    return Guidance{};
  }
  // It asks for as much again, so that the next survey also finds the end.
  asked_.take(cell.as_vec(), last_.demand.reach);
  // A door may just have shut, with a way round that is too long for a patch.
  const bool is_in_doubt =
      !last_.search.domain().contains(corner_of_tile(tile_key(tile_of(cell)))) ||
      (window.is_patched && distance_by_portals(last_.search, shop, cell) < infinity);
  has_missed_change_ = has_missed_change_ || is_in_doubt;
  return is_in_doubt ? std::optional(Guidance{}) : std::nullopt;
}

// Tells the window that a body has left how far the next makes it, if they had the same survey.
void Route::teach(Workshop& shop, Cell left, const Window& next, Cell cell, float distance) {
  constexpr float least_error = 2;  // in cells
  Window* window = windows.find(tile_key(left));
  const bool is_fair = window != nullptr && window != &next && window->serial == next.serial &&
                       !window->is_outdated && !window->needs_look && window->jams.empty() &&
                       next.jams.empty();
  const FlowField* field = is_fair ? window->field_in(shop) : nullptr;
  const FlowField::Entry* entry =
      field != nullptr ? field->find(cell - left * tile_cells) : nullptr;
  if (entry != nullptr && distance > entry->distance + window->base + least_error) {
    window->learn(shop, cell, distance - entry->distance - window->base, shop.tick.number);
  }
}

bool Route::hear_from(Workshop& shop, Cell cell, float most) {
  last_asked = shop.tick.number;
  if (last_.phase == Survey::Phase::none) {
    Demand first;
    first.take(cell.as_vec(), enclosure ? vast : 0);
    last_.start(shop, anchor, first, purpose == RoutePurpose::gathering, enclosure);
  }
  if (!last_.has_answers()) {
    want_more(shop, cell, most);
  }
  return last_.has_answers();
}

std::optional<float> Route::distance_from(Workshop& shop, const Ball& body, float most) {
  const Cell own = shop.lattice.cell_at(body.centre);
  if (!hear_from(shop, own, most)) {
    return std::nullopt;
  }
  if (!last_.touches_anchor()) {
    asked_.take(own.as_vec(), 0);
    return infinity;
  }
  // Its own cell's node may be in a wall, or beyond one.
  float distance = infinity;
  for (uint32_t step = 0; step <= steps.size() && distance == infinity; ++step) {
    const Cell cell = step == 0 ? own : own + steps[step - 1];
    const float found = distance_by_portals(last_.search, shop, cell);
    const bool is_in_view = found < infinity && shop.node(cell).is(node_flag::free) &&
                            (!shop.node(cell).is(node_flag::tight) ||
                             shop.walls.is_clear(body.centre, shop.position(cell), 0));
    distance = is_in_view ? found : infinity;
  }
  const float wanted = std::min(distance, most);
  asked_.take(own.as_vec(), wanted < infinity ? wanted : last_.demand.reach);
  if (last_.phase > Survey::Phase::paused ||
      wanted + last_.search.estimate_from(own.as_vec()) < last_.search.frontier()) {
    return distance;
  }
  want_more(shop, own, wanted);
  return std::nullopt;
}

std::optional<Guidance> Route::guide(Workshop& shop, Cell cell, const Ball& body,
                                     uint32_t& choice) {
  const bool gathers = purpose == RoutePurpose::gathering;
  if (!hear_from(shop, cell, infinity)) {
    return Guidance{};
  }
  uint32_t old_choice = choice;
  const Cell first = window_for(cell, choice);
  Window* window = window_named(tile_key(first), first, last_asked);
  if (window == nullptr) {
    return Guidance{};
  }
  std::optional<Heading> heading = fresh_heading_by(shop, *window, cell, body);
  if (!heading && !has_heard_all(*window)) {
    // The window that it came from serves for a little longer.
    window = windows.find(tile_key(window_for(cell, old_choice, 1)));
    heading = window != nullptr ? heading_by(shop, *window, cell, body) : std::nullopt;
    if (!heading) {
      return Guidance{};
    }
    choice = old_choice;
  }
  if (!heading || heading->distance > farthest(shop)) {
    return guide_unreached(shop, *window, cell, heading.has_value());
  }
  const float distance = heading->distance;
  if (choice != old_choice && shop.walls.scenery().grounds.has_faces()) {
    teach(shop, window_for(cell, old_choice, 0), *window, cell, distance);
  }
  asked_.take(cell.as_vec(), gathers ? std::min(distance, last_.demand.reach) : distance);
  if (has_heard_all(*window) && !is_final(*window, cell, distance)) {
    want_more(shop, cell, window->is_left_over ? infinity : distance);
  }
  return Guidance{window->touches_anchor ? Guidance::Status::open : Guidance::Status::cut_off,
                  {heading->direction},
                  window->needs_look,
                  distance};
}

}  // namespace beset::internal
