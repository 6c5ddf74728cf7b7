#include "nav/surface/surface_route.h"

namespace beset::internal {
namespace {

using RouteSort = SurfaceRoute::Purpose;

// In cells. A field goes this far past those who want it, since they also look to each side.
constexpr float field_slack = 8;
constexpr int64_t least_field_pace = 64;  // in nodes a tick

struct FieldSchedule {
  FieldGoal::Sort goal;
  float rest;     // in seconds between fields, at most, while the target moves or the walls change
  float jams;     // and while only jams do
  float seconds;  // that a field may take; 0 is as fast as it can
  uint32_t most_nodes;
};

FieldSchedule schedule_for(RouteSort purpose) {
  using enum FieldGoal::Sort;
  switch (purpose) {
    case RouteSort::nearby:
      return {anchor, 0, 0.3F, 0, 2500};
    case RouteSort::gathering:
      return {gathering, 3, infinity, 1, UINT32_MAX};
    case RouteSort::corridor:
      return {corridor, 0.5F, infinity, 0.2F, 6000};
    case RouteSort::stairs:
      return {stairs, 1.5F, infinity, 0.5F, 30000};
    case RouteSort::escape:
      return {refuge, 0.25F, infinity, 0, UINT32_MAX};
    default:
      return {anchor, 1.8F, 1.8F, 0.6F, UINT32_MAX};
  }
}

}  // namespace

bool SurfaceRoute::is_full(const DistanceField& field) const {
  return field.settled >= schedule_for(purpose).most_nodes;
}

bool SurfaceRoute::is_short(const DistanceField& field, float reach) const {
  return field.can_pass(reach + field_slack) && !is_full(field);
}

SurfaceRoute::Answer SurfaceRoute::ask(FieldShop& shop, const Spot& body, float most, bool steers,
                                       const Tick& tick) {
  constexpr float growth = 1.25F;
  constexpr float least_growth = 32;  // in cells
  last_asked = tick.number;
  FieldReader reader(shop, last_);
  Answer answer;
  if (has_answers_ && steers) {
    answer.heading = reader.heading(body);
  } else if (const std::optional<float> found =
                 has_answers_ ? reader.distance(body) : std::nullopt) {
    answer.heading = {{}, *found};
  }
  if (answer.heading) {
    asked_ = std::max(asked_, answer.heading->distance);
    reach_ = std::max(reach_, answer.heading->distance);
    return answer;
  }
  // A change may have opened the way.
  const bool is_current = has_answers_ && !has_missed_change_ && !last_.is_frozen;
  answer.is_cut_off = is_current && last_.is_exhausted();
  answer.is_final =
      answer.is_cut_off ||
      (has_answers_ && (is_full(last_) || (last_.frontier > most && !last_.is_frozen)));
  const float straight = length(anchor.feet() - body.feet()) * shop.map.lattice.per_length *
                         (purpose == Purpose::gathering ? gathering_weight : 1);
  const float grown = is_short(last_, reach_) || !has_answers_ ? 0 : growth * reach_ + least_growth;
  reach_ = std::max(reach_, std::min({std::max(grown, straight), most, vast}));
  asked_ = std::max(asked_, std::min(reach_, most));
  return answer;
}

void SurfaceRoute::review(const FieldShop& shop, const Tick& tick) {
  constexpr uint64_t least_rest_ticks = 8;
  // Bodies ask every few ticks, so after these it is of use to nobody.
  constexpr uint64_t idle_ticks = 40;
  const uint64_t waited = tick.number - started_;
  if (renewal_ != Renewal::none || waited < least_rest_ticks ||
      tick.number - last_asked > idle_ticks) {
    return;
  }
  const FieldSchedule schedule = schedule_for(purpose);
  const Lattice& lattice = shop.map.lattice;
  const float seconds = static_cast<float>(waited) * tick.seconds;
  const float moved = length(anchor.feet() - last_.goal.anchor.feet()) * lattice.per_length;
  // One that is cheap follows sooner, at the least pace.
  const bool has_rested = seconds >= schedule.rest || waited * least_field_pace >= last_.settled;
  // The first change in a while is followed at once.
  const bool hurries = has_missed_change_ && tick.number >= next_hurry_;
  // This keeps a distant route's anchor well inside the nearby one.
  const bool is_left_behind =
      purpose == Purpose::distant && moved > static_cast<float>(lattice.near_cells) / 2;
  // A horde may be bound for hundreds of places, so a large field to one follows jams more slowly.
  constexpr float nodes_a_second = 1000;
  constexpr float longest_rest = 12;
  const float rest =
      target.generation != 0
          ? 0
          : std::min(static_cast<float>(last_.settled) / nodes_a_second, longest_rest);
  const bool minds_jams =
      seconds >= std::max(schedule.jams, rest) && (last_.met_jams || !shop.crowding->empty());
  if (hurries || is_left_behind || minds_jams ||
      (has_rested && (has_missed_change_ || moved > (purpose == Purpose::gathering ? 2 : 0.5F)))) {
    renewal_ = Renewal::due;
    next_reach_ = std::min((asked_ > 0 ? asked_ : reach_) +
                               moved * (purpose == Purpose::gathering ? gathering_weight : 1),
                           vast);
    next_hurry_ = has_missed_change_
                      ? tick.number + static_cast<uint64_t>(schedule.rest * tick.rate)
                      : next_hurry_;
  }
}

int64_t SurfaceRoute::wants(const Tick& tick) const {
  const float seconds = schedule_for(purpose).seconds;
  if (is_short(last_, reach_) && purpose != Purpose::escape) {
    return INT64_MAX;
  }
  if (renewal_ == Renewal::none) {
    return 0;
  }
  // One that outgrows the last, as when a door opens, may have far more to do.
  const bool is_urgent =
      seconds == 0 || !has_answers_ || last_.is_frozen || has_missed_change_ ||
      (renewal_ == Renewal::running && next_.settled > last_.settled + last_.settled / 8);
  return is_urgent ? INT64_MAX
                   : least_field_pace + static_cast<int64_t>(static_cast<float>(last_.settled) *
                                                             tick.seconds / seconds);
}

// It is small, so both its searches are made at once.
void SurfaceRoute::renew_escape(FieldShop& shop) {
  FieldShop unpaid{shop.scenery, shop.map};
  const float safe = safe_distance(shop.map.lattice);
  next_.start(unpaid, {FieldGoal::Sort::anchor, 0, anchor}, nullptr);
  int64_t work = next_.advance(unpaid, 1.5F * safe);
  last_.start_from(unpaid, next_);
  work += last_.advance(unpaid, blocked_cost);
  shop.budget->searching.credit -= 2 * work;
  has_answers_ = true;
  renewal_ = Renewal::none;
}

bool SurfaceRoute::advance(FieldShop& shop, const Obstructions& obstructions, int64_t most,
                           const Tick& tick) {
  const FieldSchedule schedule = schedule_for(purpose);
  const int64_t before = shop.budget->searching.credit;
  if (renewal_ == Renewal::due) {
    started_ = tick.number;
    asked_ = 0;
    if (purpose == Purpose::escape) {
      has_missed_change_ = false;
      renew_escape(shop);
      return true;
    }
    // The first serves as soon as it has anything.
    (has_answers_ ? next_ : last_).start(shop, {schedule.goal, side, anchor}, &obstructions);
    renewal_ = std::exchange(has_answers_, true) ? Renewal::running : Renewal::none;
    is_next_current_ = true;
  }
  const auto go_on = [&](DistanceField& field, float reach) {
    if (is_short(field, reach)) {
      field.advance(shop, reach + field_slack,
                    std::min<int64_t>(most, schedule.most_nodes - field.settled));
    }
  };
  go_on(last_, reach_);
  if (renewal_ == Renewal::running) {
    next_reach_ = std::max(next_reach_, asked_);
    go_on(next_, next_reach_);
    if (!is_short(next_, next_reach_)) {
      std::swap(last_, next_);
      reach_ = next_reach_;
      renewal_ = Renewal::none;
    }
  }
  if (renewal_ == Renewal::none && std::exchange(is_next_current_, false)) {
    has_missed_change_ = false;
  }
  has_missed_change_ = has_missed_change_ || shop.lacked_memory;
  return before != shop.budget->searching.credit;
}

void SurfaceRoute::note_change(const CellBox& tiles, Navigator::Changed what) {
  // Ground that has come beside a field's last tiles leads on from them.
  const CellBox near = tiles.widened(1);
  const bool is_running = renewal_ == Renewal::running;
  if (last_.has_come_to(near) || (is_running && next_.has_come_to(near)) || last_.settled == 0) {
    has_missed_change_ = true;
    is_next_current_ = false;
  }
  if (what == Navigator::Changed::surface) {
    last_.lose(tiles);
    next_.lose(tiles);
    renewal_ = is_running && next_.is_frozen ? Renewal::due : renewal_;
  }
}

void SurfaceRoute::serialize(Serializer& serializer) {
  serializer(key, purpose, side, target, anchor.centre, anchor.radius, anchor.height,
             anchor.triangle, last_asked, renewal_, has_answers_, has_missed_change_,
             is_next_current_, reach_, next_reach_, asked_, started_, next_hurry_);
  serializer.require(purpose <= Purpose::escape && side < 4 && renewal_ <= Renewal::running &&
                         is_modest_size(anchor.radius) && is_modest(anchor.height),
                     "a route");
  last_.serialize(serializer);
  if (renewal_ == Renewal::running) {
    next_.serialize(serializer);
  }
}

}  // namespace beset::internal
