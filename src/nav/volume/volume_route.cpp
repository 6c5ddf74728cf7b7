#include "nav/volume/volume_route.h"

namespace beset::internal {

namespace {

constexpr uint32_t nearby_nodes = 6000;
// Past the first, a search is a background job. The second bounds its memory.
constexpr uint32_t most_urgent_nodes = 250'000;
constexpr uint32_t most_nodes = 1'000'000;
constexpr float seconds_between_searches = 0.2F;
constexpr float ticks_averaged = 32;
constexpr uint64_t ticks_of_urgency = 16;

}  // namespace

void VolumeRoute::Demand::take(const Demand& other) {
  box = box && other.box ? box->joined(*other.box) : (box ? box : other.box);
  reach = std::max(reach, other.reach);
  nearest = std::min(nearest, other.nearest);
}

bool VolumeRoute::is_large() const {
  return std::max(current_.settled(), previous_.settled()) > 4 * nearby_nodes;
}

bool VolumeRoute::is_busy() const {
  return current_.frontier() <= wanted_.reach &&
         current_.settled() < (is_nearby ? nearby_nodes : most_nodes);
}

VolumeRoute::Answer VolumeRoute::read(Octree& map, Vec place) const {
  for (const VolumeField* field : {&current_, &previous_}) {
    if (const std::optional<VolumeField::Foothold> found = field->foothold(map, place)) {
      return {field, *found};
    }
    if (field->is_whole()) {
      const bool is_covered = VoxelLattice::covers(map.lattice.cell_at(place));
      return {.is_final = true, .is_cut_off = is_covered};
    }
  }
  return {};
}

VolumeRoute::Answer VolumeRoute::ask(Octree& map, const Errand& errand, float most,
                                     const Tick& tick) {
  // Beyond a body, so that it is still covered when it next asks.
  constexpr float growth = 1.1F;
  const float margin = 3 * map.lattice.spacing;
  const Vec place = errand.body.centre;
  last_asked = tick.number;
  asks_a_tick_ += 1 / ticks_averaged;
  Answer answer = read(map, place);
  const float frontier = current_.frontier();
  const bool is_in_box = current_.box().contains(place);
  Demand demand{box_about(place, {margin, margin, margin}),
                answer.field != nullptr ? answer.foothold.distance : length(anchor.centre - place),
                length(anchor.centre - place)};
  if (answer.field != &current_ && is_in_box && frontier < infinity && !is_busy()) {
    demand.reach = std::max(demand.reach, frontier);
  }
  demand.reach = std::min(demand.reach, std::min(most, vast)) * growth + margin;
  lately_.take(demand);
  if (answer.field != &current_) {
    wanted_.take(demand);
  }
  if (answer.field == nullptr && !answer.is_final) {
    answer.is_final = current_.settled() >= most_nodes || (is_in_box && current_.settled() > 0 &&
                                                           frontier > most && frontier < infinity);
    missed_ = answer.is_final || !errand.can_wait ? missed_ : tick.number;
    awaited_ = answer.is_final || errand.can_wait ? awaited_ : tick.number;
  }
  return answer;
}

bool VolumeRoute::is_due(const Octree& map, const Tick& tick) const {
  // A move of this share of the distance hardly turns the way.
  constexpr float slight_move = 0.15F;
  const bool has_moved = length(anchor.centre - current_.goal().centre) >
                             std::max(map.radius, slight_move * lately_.nearest) ||
                         anchor.radius != current_.goal().radius;
  return lately_.box && (began_ == 0 || ((has_moved || current_.is_outdated()) && !is_busy() &&
                                         static_cast<float>(tick.number - began_) * tick.seconds >=
                                             seconds_between_searches));
}

// Keeping up with a goal that moves takes a small share of a step, at any size of horde. So does a
// search for a few stragglers.
int64_t VolumeRoute::spare_work(uint32_t enemies, const Tick& tick) const {
  constexpr float least = 1000;
  constexpr float for_each_ask = 20;
  constexpr float for_a_whole_horde = 30000;
  constexpr float usual_ticks_between_asks = 16;
  const float share =
      tick.number - missed_ > ticks_of_urgency
          ? 0
          : std::min(asks_a_tick_ * usual_ticks_between_asks / static_cast<float>(enemies + 1),
                     1.0F);
  return static_cast<int64_t>((least + share * for_a_whole_horde) *
                                  std::max(60 * tick.seconds, 1.0F) +
                              for_each_ask * asks_a_tick_);
}

void VolumeRoute::advance(Airspace& space, uint32_t enemies, const Tick& tick) {
  constexpr int64_t cost_of_starting = 1500;
  // Not everyone has asked since the last search began, so what they wanted lapses by degrees.
  constexpr float kept = 0.85F;

  asks_a_tick_ -= asks_a_tick_ / ticks_averaged;
  credit_ = std::min<int64_t>(credit_, 0) + spare_work(enemies, tick);
  if (is_due(space.map, tick)) {
    if (wanted_.box && lately_.box) {
      wanted_ = {Box{lerp(lately_.box->low, wanted_.box->low, kept),
                     lerp(lately_.box->high, wanted_.box->high, kept)},
                 kept * wanted_.reach};
    }
    wanted_.take(std::exchange(lately_, {}));
    // One that a change has cut short knows less than the one before it.
    if (!current_.is_outdated() || 2 * current_.settled() >= previous_.settled() ||
        previous_.is_outdated()) {
      std::swap(current_, previous_);
    }
    current_.start(space, anchor, wanted_.box.value_or(Box{}));
    space.budget->searching.credit -= cost_of_starting;
    began_ = tick.number;
    has_sought_vantage_ = false;
  }
  if (wanted_.box && *wanted_.box != current_.box()) {
    current_.aim(space, *wanted_.box);
  }
  if (is_busy()) {
    const bool is_urgent = !is_nearby && awaited_ > 0 && current_.settled() < most_urgent_nodes &&
                           tick.number - awaited_ <= ticks_of_urgency;
    const int64_t work = current_.advance(space, wanted_.reach, is_urgent ? INT64_MAX : credit_);
    credit_ -= is_urgent ? 0 : work;
  }
}

void VolumeRoute::note_change(const VoxelLattice& lattice, const Box& change) {
  current_.note_change(lattice, change);
  previous_.note_change(lattice, change);
}

std::optional<Vec> VolumeRoute::vantage(Octree& map) {
  constexpr float widening = 1.25F;
  constexpr int spheres = 32;
  if (!current_.is_whole() || std::exchange(has_sought_vantage_, true)) {
    return vantage_;
  }
  vantage_.reset();
  const Vec centre = current_.goal().centre;
  const float room = std::max(map.lattice.spacing, 2 * map.radius);
  float range = room;
  for (int sphere = 0; sphere < spheres && !vantage_; ++sphere, range *= widening) {
    for (int index = 0; index < 27 && !vantage_; ++index) {
      const auto along = [&](int each) { return static_cast<float>(index / each % 3 - 1); };
      const Vec place = centre + normalized_or({along(1), along(3), along(9)}, {}) * range;
      if (!current_.foothold(map, place) && map.is_open({place, room})) {
        vantage_ = place;
      }
    }
  }
  return vantage_;
}

void VolumeRoute::serialize(Serializer& serializer) {
  serializer(key, target, anchor.centre, anchor.radius, is_nearby, last_asked, began_, awaited_,
             has_sought_vantage_, vantage_, asks_a_tick_, missed_, credit_);
  for (Demand* demand : {&wanted_, &lately_}) {
    serializer(demand->box, demand->reach, demand->nearest);
  }
  serializer.require(
      is_modest_size(anchor.radius) && is_modest_size(asks_a_tick_) && credit_ > INT32_MIN,
      "a route");
  current_.serialize(serializer);
  previous_.serialize(serializer);
}

}  // namespace beset::internal
