// When a route's surveys start, and how fast they run.
#include "nav/grid/route.h"

namespace beset::internal {
namespace {

// No survey starts sooner after the last. With a few for a body to ask again, a nearby route
// therefore follows within 15 ticks.
constexpr uint64_t least_rest_ticks = 8;
constexpr int64_t least_pace = 64;  // in cells a tick
// Bodies ask every few ticks, so after these it is of use to nobody.
constexpr uint64_t route_idle_ticks = 32;
constexpr uint64_t window_idle_ticks = 48;

// In seconds. A route follows within a rest, a survey, and a little for its windows to take turns.
struct Schedule {
  float rest;    // between surveys, at most, while the target moves or the walls change
  float jams;    // and while only jams do
  float survey;  // 0 is as fast as it can
};

Schedule schedule_of(RoutePurpose purpose) {
  switch (purpose) {
    case RoutePurpose::nearby:
      return {.rest = 0, .jams = 0.3F, .survey = 0};
    case RoutePurpose::gathering:
      return {.rest = 8, .jams = 0, .survey = 2};
    default:
      return {.rest = 1.8F, .jams = 1.8F, .survey = 0.6F};
  }
}

uint64_t ticks_in(float seconds, const Tick& tick) {
  return std::max(static_cast<uint64_t>(std::lround(seconds * tick.rate)), uint64_t{1});
}

}  // namespace

CellBox tiles_near(const Lattice& lattice, const Box& change) {
  return tiles_holding(CellBox{lattice.cell_at(change.low), lattice.cell_at(change.high)}.widened(
      lattice.near_cells));
}

bool Route::is_due(const Workshop& shop, uint64_t waited, float moved) const {
  constexpr int64_t work_per_window = 600;
  const Schedule schedule = schedule_of(purpose);
  // One that is cheap follows sooner, at the least pace.
  const int64_t work = last_.work + work_per_window * static_cast<int64_t>(windows.list.size());
  const bool has_rested = waited >= std::min(ticks_in(schedule.rest, shop.tick),
                                             static_cast<uint64_t>(work / least_pace));
  if (purpose == RoutePurpose::gathering) {
    // The nearest place to a target hardly moves with it while it is far off.
    const float apart =
        std::sqrt(last_.demand.box.squared_distance_to(shop.lattice.in_cells(anchor.centre)));
    return has_rested && (has_missed_change_ || moved > 2 + apart / 4);
  }
  // The second keeps a distant route's anchor well inside the nearby one.
  if ((has_rested && (has_missed_change_ || moved > 0.5F)) ||
      moved > static_cast<float>(shop.lattice.near_cells) / 2) {
    return true;
  }
  // Looking for new jams is dear with many routes, so it is not done on every tick.
  const uint64_t rest = ticks_in(schedule.jams, shop.tick);
  const auto is_on_the_way = [&](TileKey tile) { return last_.search.find(tile) != nullptr; };
  return waited >= rest && (last_.met_jams || ((waited - rest) % Crowding::period == 0 &&
                                               shop.terrain.crowding.has_any_where(is_on_the_way)));
}

void Route::review(Workshop& shop) {
  const Tick& tick = shop.tick;
  if (!has_paused_ || tick.number - last_asked > route_idle_ticks) {
    return;
  }
  const Survey& newest = next_.is_busy() ? next_ : last_;
  const uint64_t waited = tick.number - newest.started;
  const float moved = length(anchor.centre - newest.anchor.centre) * shop.lattice.per_length;
  // The first change in a while is followed at once.
  const bool hurries = has_missed_change_ && purpose == RoutePurpose::distant &&
                       tick.number >= next_hurry_ && !(next_.is_busy() && is_next_for_change_);
  if (!hurries && (next_.is_busy() || waited < least_rest_ticks || !is_due(shop, waited, moved))) {
    return;
  }
  Demand wanted = std::exchange(asked_, {});
  if (waited < least_rest_ticks || wanted.reach < 0) {
    wanted.take(newest.demand);
  }
  wanted.reach = std::min(wanted.reach + moved, farthest(shop));
  next_.start(shop, anchor, wanted, purpose == RoutePurpose::gathering, enclosure);
  is_next_for_change_ = std::exchange(has_missed_change_, false);
  if (is_next_for_change_) {
    next_hurry_ = tick.number + ticks_in(schedule_of(purpose).rest, tick);
  }
}

int64_t Route::pace(const Tick& tick) const {
  const float seconds = schedule_of(purpose).survey;
  return next_.is_busy() && seconds > 0
             ? least_pace + last_.work / static_cast<int64_t>(ticks_in(seconds, tick))
             : 0;
}

// One that outgrows the last, as when a door opens, may have far more to do.
bool Route::is_urgent() const {
  return last_.is_busy() || (next_.is_busy() && (purpose == RoutePurpose::nearby ||
                                                 next_.work > last_.work + last_.work / 8));
}

bool Route::advance(Workshop& shop, int64_t most) {
  // Those that a long survey has already passed need not wait for its end.
  constexpr uint64_t ticks_between_news = 8;
  const bool extends = last_.is_busy() && (!next_.is_busy() || most == INT64_MAX);
  const bool has_worked = (extends ? last_ : next_).advance(shop, most);
  if (extends && (!last_.is_busy() || shop.tick.number % ticks_between_news == 0)) {
    ++news_;
  } else if (!extends && next_.phase != Survey::Phase::none && !next_.is_busy()) {
    std::swap(last_, next_);
    next_.phase = Survey::Phase::none;
    ++serial;
    renewed = shop.tick.number;
  }
  has_paused_ = has_paused_ || !last_.is_busy();
  return has_worked;
}

void Route::note_change(const Terrain& terrain, const Box& change) {
  const CellBox changed = terrain.lattice.tiles_that_feel(change);
  const CellBox nearby = tiles_near(terrain.lattice, change);
  for (Survey* survey : {&last_, &next_}) {
    has_missed_change_ = survey->note_change(terrain, changed) || has_missed_change_;
  }
  for (Window& window : windows) {
    if (!window.tiles().within(changed).is_empty()) {
      window.is_outdated = true;
      window.field = nullptr;
    }
    window.needs_look = window.needs_look || (purpose == RoutePurpose::distant &&
                                              !window.tiles().within(nearby).is_empty());
  }
}

void Route::sweep(const NavCache& cache, uint64_t tick) {
  windows.erase_if([&](const Window& window) {
    if (window.field != nullptr) {
      cache.keep(*window.field);
    }
    return tick - window.last_used > window_idle_ticks &&
           (window.lessons.empty() || tick - window.learned > Window::lessons_last);
  });
}

Window* Route::window_named(uint64_t name, Cell first, uint64_t tick) {
  Window* window = windows.find(name);
  if (window == nullptr) {
    Window made(*allocator_, name);
    made.first = first;
    window = windows.add(std::move(made));
  }
  if (window != nullptr) {
    window->last_used = tick;
  }
  return window;
}

void Route::serialize(Serializer& serializer) {
  serializer(key, purpose, destination.target, destination.place, anchor.centre, anchor.radius,
             last_asked, is_hemmed_in, next_look, settled_anchor, serial, renewed, news_,
             asked_.box, asked_.reach, has_paused_, has_missed_change_, is_next_for_change_,
             next_hurry_);
  serializer.require(purpose <= RoutePurpose::escape && is_modest_size(anchor.radius), "a route");
  bool is_enclosed = enclosure.has_value();
  serializer(is_enclosed);
  if (is_enclosed) {
    CellBox& tiles = enclosure ? *enclosure : enclosure.emplace();
    serializer.block(&tiles, 1);
    serializer.require(is_box_of_tiles(tiles), "an enclosure");
  }
  last_.serialize(serializer);
  next_.serialize(serializer);
  const uint32_t count = serializer.length(windows.list.size(), UINT32_MAX, sizeof(Window) / 4);
  if (!serializer.allocated(!serializer.reads() || windows.list.reserve(count))) {
    return;
  }
  for (uint32_t index = 0; index < count && !serializer.failed(); ++index) {
    if (serializer.reads()) {
      windows.list.push_reserved({*allocator_, 0});
    }
    windows.list[index].serialize(serializer);
  }
  serializer.allocated(!serializer.reads() || windows.reindex());
}

}  // namespace beset::internal
