#include "crowd/contacts.h"

#include <bit>

#include "common/math/random.h"
#include "crowd/overfull_cells.h"

#define HWY_TARGET_INCLUDE "crowd/contacts.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "crowd/contact_sums-inl.h"
#include "geometry/neighbours/cell_keys-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Slower than this share of its pace, a body with nowhere to go stops dead.
constexpr float standstill = 1e-4F;
// A hindered body loses this share of the speed that it tried to gain, which is what ends creeping.
constexpr float friction = 0.008F;
// Behaviours react to being blocked, and would oscillate if it followed every tick.
constexpr float blockage_smoothing = 0.07F;

// As a sieve's bits, for the rows that each lane's body does not pass through.
HWY_NOINLINE Words rows_that_collide(const CrowdView& view, const Buffer<uint32_t>& filters,
                                     uint32_t own_first, uint32_t own_end, uint32_t first,
                                     uint32_t end) {
  const Rows<2> rows(own_first, own_end);
  const Words own = gather(filters.data(), rows.kinds(view.agents));

  Words bits = 0U;
  for (uint32_t row = first; row < end; ++row) {
    const uint32_t swapped = std::rotl(filters[kind_in(view.agents.role[row])], limits::layers);
    bits = bits | only((own & swapped) == 0U, Words(1U << (row - first)));
  }
  return bits;
}

// An array that is not zeroed, which in a small horde would take longer than its use.
template <class T, size_t Count>
union Unset {
  HWY_INLINE Unset() {}
  HWY_INLINE T& operator[](size_t index) { return items[index]; }

  T items[Count];  // NOLINT(*-avoid-c-arrays): std::array is not compiled for each instruction set.
};

// Pairs of a vector of bodies and a neighbour for each, which wait to be summed. Measuring one is a
// long chain, and so is adding it. In loops of their own, several chains overlap.
template <uint32_t D>
class PairQueue {
 public:
  HWY_INLINE PairQueue(const Contacts& records, const CrowdView& view)
      : records_(records), view_(view) {
    for (const SizeClass& size : view.grid.classes()) {
      highest_touch_ = std::max(highest_touch_, size.largest_radius);
    }
    highest_touch_ *= view.tick.has_surface ? 2 * contact_reach * steepest_ground : 0;
  }

  HWY_INLINE void take_all(NeighbourQueue& queue, ContactSums<D>& sums) {
    for (Mask active = queue.waiting(); any(active); active = queue.waiting()) {
      if (count_ == most) {
        add_up();
      }
      store(shifted_up<2>(queue.pop()), places_[count_].data());
      active_[count_] = active;
      sums_[count_++] = &sums;
    }
  }

  HWY_NOINLINE void add_up() {
    const uint32_t count = std::exchange(count_, 0);
    for (uint32_t index = 0; D == 2 && view_.bodies.has_floors() && index < count; ++index) {
      active_[index] =
          on_one_floor(*sums_[index], shifted_down<2>(load(places_[index].data())), active_[index]);
    }
    for (uint32_t index = 0; index < count; ++index) {
      sums_[index]->measure(read_records<D>(records_, places_[index]), active_[index],
                            contacts_[index]);
    }
    for (uint32_t index = 0; index < count; ++index) {
      sums_[index]->add(contacts_[index]);
    }
  }

 private:
  static constexpr uint32_t most = 32;

  HWY_INLINE Mask on_one_floor(const ContactSums<D>& sums, Words others, Mask active) const {
    const Bodies& bodies = view_.bodies;
    const Lanes rise = abs(gather(bodies.height.data(), others) - sums.height);
    const Mask is_level = active & (rise < bodies.floor_gap);
    const Mask may_meet = active & !is_level & (rise < highest_touch_);
    return any(may_meet) ? is_level | on_one_slope(sums.first_row, others, may_meet) : is_level;
  }

  HWY_NOINLINE Mask on_one_slope(uint32_t first_row, Words others, Mask asked) const {
    const EachLane<uint32_t> rows = each_lane(others);
    EachLane<uint32_t> meets = each_lane(only(asked, Words(1U)));
    for (uint32_t lane = 0; lane < lane_count; ++lane) {
      // Both bodies must get the same answer, so the walk is always from the earlier row.
      const auto [low, high] = std::minmax({first_row + lane, rows[lane]});
      meets[lane] = meets[lane] != 0 && shares_floor(view_, low, view_.bodies.spot(high)) ? 1 : 0;
    }
    return has(load(meets.data()), 1U);
  }

  const Contacts& records_;
  const CrowdView& view_;
  float highest_touch_ = 0;  // the most that two bodies in contact can differ in height
  uint32_t count_ = 0;
  alignas(Allocator::alignment) std::array<EachLane<uint32_t>, most> places_;  // in the records
  std::array<ContactSums<D>*, most> sums_;
  Unset<Mask, most> active_;
  Unset<Contact<D>, most> contacts_;
};

// What is the same for all rows of a class in a tick.
struct ClassPass {
  const CrowdView& view;
  const Contacts& contacts;
  const OverfullCells& overfull;
  const SizeClass& own;
  std::span<const Outlook> outlooks;
  bool has_sleepers;
};

// A vector of bodies, on its way through the passes of move_rows.
template <uint32_t D>
struct Movers {
  HWY_INLINE Movers() {}

  uint32_t first;
  Mask awake;
  Words keys = 0U;
  Group group;
  NeighbourQueue queue;
  ContactSums<D> sums;
  Vectors<D> velocity;
  Lanes hindrance;
};

template <uint32_t D, bool Rare>
HWY_INLINE void find_neighbours(Movers<D>& movers, PairQueue<D>& pairs, const ClassPass& pass,
                                const Rows<D>& rows, const Outlook& outlook) {
  const SizeClass& other = *outlook.other;
  const Sieve<D> sieve(pass.view, pass.contacts, rows, other);
  NeighbourQueue queue = movers.queue;
  Mask waiting = movers.awake;
  for (Group group = movers.group;; group = next_group(waiting, movers.keys, outlook)) {
    for (Runs runs = pass.view.grid.runs_near(other, group.low, group.high, outlook.span);
         runs.next();) {
      for (uint32_t first = runs.first, next = 0; first < runs.end; first = next) {
        uint32_t end = next = std::min(first + queue.rows_per_word, runs.end);
        if (Rare && pass.overfull.is_possible()) {
          const OverfullCells::Cell cell = pass.overfull.cell_with(first, other);
          end = std::min(end, cell.felt_end);
          next = end == cell.felt_end ? cell.end : end;
        }
        Words near = only(group.lanes, sieve.rows_among(first, end));
        if (Rare && !pass.contacts.filters.empty()) {
          near = near & rows_that_collide(pass.view, pass.contacts.filters, rows.row(0),
                                          rows.row(0) + rows.count(), first, end);
        }
        if (any(queue.full() & !(near == 0U))) {
          pairs.take_all(queue, movers.sums);
        }
        queue.push(near, first);
      }
    }
    waiting = waiting & !group.lanes;
    if (!any(waiting)) {
      break;
    }
  }
  movers.queue = queue;
}

// Bodies on one point have no normal between them, so each leaves in a random direction.
template <uint32_t D>
HWY_NOINLINE Vectors<D> directions_apart(const CrowdView& view, const Rows<D>& rows) {
  const Tick& tick = view.tick;
  EachVector<D> directions;
  for (uint32_t lane = 0; lane < rows.count(); ++lane) {
    directions.set(
        lane, Random(tick.seed, view.agents.slot[rows.row(lane)], tick.number, Purpose::part_stack)
                  .direction(D));
  }
  return directions.all();
}

template <uint32_t D>
HWY_NOINLINE Vectors<D> with_escapes(const Vectors<D>& velocity, Lanes pace, const ClassPass& pass,
                                     const Rows<D>& rows, const SizeClass& own) {
  EachVector<D> velocities(velocity);
  const EachLane<float> paces = each_lane(pace);
  for (uint32_t lane = 0; lane < rows.count(); ++lane) {
    if (const uint32_t row = rows.row(lane); row >= pass.overfull.cell_with(row, own).felt_end) {
      velocities.set(lane,
                     pass.overfull.escape_of(row, pass.view.tick) * (paces[lane] * fastest_shove));
    }
  }
  return velocities.all();
}

// What the body wanted, less what its neighbours ask, and with their pushes.
template <uint32_t D>
HWY_INLINE Vectors<D> velocity_given_way(const ContactSums<D>& sums, const Vectors<D>& correction,
                                         const ClassPass& pass, const Rows<D>& rows) {
  // Giving way never makes a body faster than it could run; only an overlap does.
  const Vectors<D> velocity =
      capped(sums.wanted - correction, larger(length(sums.wanted), sums.pace)) + sums.push();
  const Mask is_stacked = sums.coincident > 0.0F;
  return any(is_stacked)
             ? select(is_stacked, velocity + directions_apart(pass.view, rows) * sums.pace,
                      velocity)
             : velocity;
}

template <uint32_t D>
HWY_INLINE Vectors<D> after_friction(const ContactSums<D>& sums, const Vectors<D>& velocity,
                                     Lanes hindrance) {
  const Lanes speed = length(velocity);
  const Lanes kept =
      smaller(speed - smaller(hindrance, sums.effort * friction), sums.pace * fastest_shove);
  const Lanes slowest = only(sums.eagerness < least_steering, sums.pace * standstill);
  return only(kept > slowest, velocity * (kept / speed));
}

template <uint32_t D>
HWY_INLINE void move_at(Vectors<D> velocity, const Movers<D>& movers, const ClassPass& pass,
                        const Rows<D>& rows) {
  constexpr float least_blockage = 1e-6F;  // since zero says that it feels nobody
  const CrowdView& view = pass.view;
  const ContactSums<D>& sums = movers.sums;
  const Lanes lost = saturate(sums.eagerness - dot(velocity, sums.heading) / sums.pace);
  const Lanes before = rows.get(view.crowd.blockage);
  Lanes blockage =
      only(sums.feels_any(), larger(before + (lost - before) * blockage_smoothing, least_blockage));
  if (pass.has_sleepers) {
    blockage = select(movers.awake, blockage, before);
    velocity = only(movers.awake, velocity);
  }
  rows.set(view.crowd.blockage, blockage);
  rows.set(view.bodies.velocity, velocity);
  const Vectors<D> place = sums.position + velocity * view.tick.seconds;
  rows.set(view.bodies.last_position,
           pass.has_sleepers ? select(movers.awake, place, sums.position) : place);
}

// With `Rare`, some kinds pass through others, or a cell may be overfull.
template <uint32_t D, bool Rare>
void move_rows(const ClassPass& pass, RowRange range) {
  // Each pass is one long chain. In a loop of its own, several overlap, and a branch that was
  // guessed wrongly is found out sooner.
  constexpr uint32_t at_once = 8;
  Unset<Movers<D>, at_once> all;
  PairQueue<D> pairs(pass.contacts, pass.view);
  const auto rows_of = [&](uint32_t index)
                           HWY_ATTR { return Rows<D>(all[index].first, range.end); };
  for (uint32_t next = range.first; next < range.end;) {
    uint32_t vectors = 0;
    for (; vectors < at_once && next < range.end; next += lane_count) {
      const Rows<D> rows(next, range.end);
      all[vectors].first = next;
      all[vectors].awake =
          pass.has_sleepers
              ? rows.live() & !has(rows.get(pass.view.steering.flags), steering_flag::asleep)
              : rows.live();
      if (!pass.has_sleepers || any(all[vectors].awake)) {
        ++vectors;
      } else {
        rows.set(pass.view.bodies.velocity, Vectors<D>());
        rows.set(pass.view.bodies.last_position, rows.get(pass.view.bodies.position));
      }
    }
    for (const Outlook& outlook : pass.outlooks) {
      for (uint32_t index = 0; index < vectors; ++index) {
        const Rows<D> rows = rows_of(index);
        Movers<D>& movers = all[index];
        if (&outlook == pass.outlooks.data()) {
          movers.sums = ContactSums<D>(pass.view, pass.contacts, rows);
          movers.queue = {};
        }
        movers.keys = keys_of(*outlook.other, movers.sums.position);
        movers.group = next_group(movers.awake, movers.keys, outlook);
      }
      for (uint32_t index = 0; index < vectors; ++index) {
        find_neighbours<D, Rare>(all[index], pairs, pass, rows_of(index), outlook);
      }
    }
    for (uint32_t index = 0; index < vectors; ++index) {
      NeighbourQueue queue = all[index].queue;
      pairs.take_all(queue, all[index].sums);
    }
    pairs.add_up();
    for (uint32_t index = 0; index < vectors; ++index) {
      Movers<D>& movers = all[index];
      const Vectors<D> correction = movers.sums.correction();
      movers.hindrance = length(correction);
      movers.velocity = velocity_given_way(movers.sums, correction, pass, rows_of(index));
    }
    for (uint32_t index = 0; index < vectors; ++index) {
      const ContactSums<D>& sums = all[index].sums;
      Vectors<D> velocity = after_friction(sums, all[index].velocity, all[index].hindrance);
      if (Rare && pass.overfull.is_possible()) {
        velocity = with_escapes(velocity, sums.pace, pass, rows_of(index), pass.own);
      }
      move_at(velocity, all[index], pass, rows_of(index));
    }
  }
}

template <uint32_t D>
void move_class(const CrowdView& view, const Contacts& contacts, const OverfullCells& overfull,
                const SizeClass& own, bool has_sleepers, RowRange range) {
  const Outlooks outlooks(view.grid, own);
  const bool is_rare = !contacts.filters.empty() || overfull.is_possible();
  (is_rare
       ? move_rows<D, true>
       : move_rows<D, false>)({view, contacts, overfull, own, outlooks.all(), has_sleepers}, range);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

bool Contacts::prepare(const Agents& agents) {
  const Buffer<Kind>& kinds = agents.kinds;
  const bool has_filters =
      std::ranges::any_of(kinds, [](const Kind& kind) { return kind.passes_through != 0; });
  const bool has_soft =
      std::ranges::any_of(kinds, [](const Kind& kind) { return kind.overlap > 0; });
  if (!filters.resize(has_filters ? kinds.size() : 0) || !hardness.resize(kinds.size()) ||
      (has_soft && !core.enable())) {
    return false;
  }
  for (size_t index = 0; index < kinds.size(); ++index) {
    hardness[index] = 1 - kinds[index].overlap;
    if (has_filters) {
      filters[index] = kinds[index].layers | kinds[index].passes_through << limits::layers;
    }
  }
  return true;
}

void Contacts::move(const CrowdView& view, uint32_t sleepers, SideJob job) {
  if (const uint32_t count = view.agents.count(); sleepers == count) {
    job();
    view.bodies.velocity.clear(count);
    view.bodies.last_position.copy(view.bodies.position, 0, count);
    return;
  }
  const Tick& tick = view.tick;
  for (const SizeClass& size : view.grid.classes()) {
    tick.workers.share(size.first_row, size.end_row, [&](const RowRange& range) {
      BESET_KERNEL(write_records, tick.simd, view.agents.dimensions)(view, *this, size, range);
    });
  }
  const OverfullCells overfull(view, *this);
  const auto kernel = BESET_KERNEL(move_class, tick.simd, view.agents.dimensions);
  const SizeClass& largest = *std::ranges::max_element(
      view.grid.classes(), {}, [](const SizeClass& any) { return any.end_row - any.first_row; });
  for (const SizeClass& size : view.grid.classes()) {
    tick.workers.share(
        size.first_row, size.end_row,
        [&](const RowRange& range) { kernel(view, *this, overfull, size, sleepers > 0, range); },
        &size == &largest ? job : SideJob());
  }
  // New positions went to the other buffer, so that nobody saw a neighbour that had already moved.
  view.bodies.position.swap_entries(view.bodies.last_position);
}

}  // namespace beset::internal
#endif
