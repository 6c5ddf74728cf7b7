#include "move/contacts.h"

#include <bit>

#include "math/random.h"
#include "move/crush.h"
#include "move/drive.h"

#define HWY_TARGET_INCLUDE "move/contacts.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "move/contact_sums-inl.h"
#include "space/cell_keys-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Slower than this share of its pace, a body with nowhere to go stops dead.
constexpr float standstill = 1e-4F;
// A hindered body loses this share of the speed that it tried to gain, which is what ends creeping.
constexpr float friction = 0.048F;
// Behaviours react to being held up, and would oscillate if it followed every tick.
constexpr float held_up_smoothing = 0.07F;

// As a sieve's bits, for the rows that each lane's body does not pass through or over.
HWY_NOINLINE Words rows_that_meet(const Horde& horde, uint32_t own_first, uint32_t own_end,
                                  uint32_t first, uint32_t end) {
  const Rows<2> rows(own_first, own_end);
  const Buffer<uint32_t>& meetings = horde.scratch.meetings;
  const Words own = gather(
      meetings.data(), shifted_down<state_bits>(only(rows.live(), rows.get(horde.columns.role))));
  const Lanes height = horde.floor_gap < infinity ? rows.get(horde.columns.height) : 0.0F;
  Words bits = 0U;
  for (uint32_t row = first; row < end; ++row) {
    const uint32_t swapped = std::rotl(meetings[kind_in(horde.columns.role[row])], limits::layers);
    bits = bits |
           only(((own & swapped) == 0U) & (abs(height - horde.height_of(row)) < horde.floor_gap),
                Words(1U << (row - first)));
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
class Meetings {
 public:
  HWY_INLINE explicit Meetings(const Scratch& scratch) : scratch_(scratch) {}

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
    for (uint32_t index = 0; index < count; ++index) {
      sums_[index]->measure(read_records<D>(scratch_, places_[index]), active_[index],
                            contacts_[index]);
    }
    for (uint32_t index = 0; index < count; ++index) {
      sums_[index]->add(contacts_[index]);
    }
  }

 private:
  static constexpr uint32_t most = 32;

  const Scratch& scratch_;
  uint32_t count_ = 0;
  alignas(Allocator::alignment) std::array<EachLane<uint32_t>, most> places_;  // in the records
  std::array<ContactSums<D>*, most> sums_;
  Unset<Mask, most> active_;
  Unset<Contact<D>, most> contacts_;
};

// How far the bodies of one class look into the table of another.
struct Outlook {
  const SizeClass* other;
  uint32_t span;
  uint32_t longest_run;
  bool is_own;  // so that the rows are in the order of its keys
};

// What is the same for all rows of a class in a tick.
struct Crowd {
  Horde& horde;
  const NeighbourGrid& grid;
  const Crush& crush;
  const Tick& tick;
  const SizeClass& own;
  std::span<const Outlook> outlooks;
};

// Lanes whose cells lie close together in the other class's table share one sweep of candidates.
struct Group {
  Mask lanes;
  uint32_t low, high;  // keys
};

HWY_INLINE Group next_group(Mask waiting, Words keys, const Outlook& outlook) {
  const uint32_t longest = outlook.longest_run == 0 ? INT32_MAX : outlook.longest_run;
  if (outlook.is_own) {
    const EachLane<uint32_t> each = each_lane(keys);
    const uint32_t low = each[first_set(waiting)];
    const Mask lanes = waiting & is_below((keys - low) & INT32_MAX, longest);
    return {lanes, low, each[last_set(lanes)]};
  }
  const uint32_t low = least(select(waiting, keys, UINT32_MAX));
  const Mask lanes = waiting & is_below(keys - low, longest);
  return {lanes, low, most(only(lanes, keys))};
}

// A vector of bodies, on its way through the passes of move_rows.
template <uint32_t D>
struct Movers {
  HWY_INLINE Movers() {}

  Words keys = 0U;
  Group group;
  NeighbourQueue queue;
  ContactSums<D> sums;
  Vectors<D> velocity;
  Lanes hindrance;
};

template <uint32_t D, bool Rare>
HWY_INLINE void find_neighbours(Movers<D>& movers, Meetings<D>& meetings, const Crowd& crowd,
                                const Rows<D>& rows, const Outlook& outlook) {
  const Horde& horde = crowd.horde;
  const SizeClass& other = *outlook.other;
  const Sieve<D> sieve(horde, rows, other);
  NeighbourQueue queue = movers.queue;
  Mask waiting = rows.live();
  for (Group group = movers.group;; group = next_group(waiting, movers.keys, outlook)) {
    for (Runs runs = crowd.grid.runs_near(other, group.low, group.high, outlook.span);
         runs.next();) {
      for (uint32_t first = runs.first, next = 0; first < runs.end; first = next) {
        uint32_t end = next = std::min(first + queue.rows_per_word, runs.end);
        if (Rare && crowd.crush.is_possible()) {
          const Crush::Cell cell = crowd.crush.cell_with(first, other);
          end = std::min(end, cell.felt_end);
          next = end == cell.felt_end ? cell.end : end;
        }
        Words near = only(group.lanes, sieve.rows_among(first, end));
        if (Rare && !horde.scratch.meetings.empty()) {
          near = near & rows_that_meet(horde, rows.row(0), rows.row(0) + rows.count(), first, end);
        }
        if (any(queue.full() & !(near == 0U))) {
          meetings.take_all(queue, movers.sums);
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
HWY_NOINLINE Vectors<D> ways_apart(const Columns& columns, const Rows<D>& rows, const Tick& tick) {
  EachVector<D> ways;
  for (uint32_t lane = 0; lane < rows.count(); ++lane) {
    ways.set(lane, Random(tick.seed, columns.slot[rows.row(lane)], tick.number, Purpose::part_stack)
                       .direction(D));
  }
  return ways.all();
}

template <uint32_t D>
HWY_NOINLINE Vectors<D> with_escapes(const Vectors<D>& velocity, Lanes pace, const Crowd& crowd,
                                     const Rows<D>& rows, const SizeClass& own) {
  EachVector<D> velocities(velocity);
  const EachLane<float> paces = each_lane(pace);
  for (uint32_t lane = 0; lane < rows.count(); ++lane) {
    if (const uint32_t row = rows.row(lane); row >= crowd.crush.cell_with(row, own).felt_end) {
      velocities.set(lane, crowd.crush.escape_of(row, crowd.tick) * (paces[lane] * fastest_shove));
    }
  }
  return velocities.all();
}

// What the body wanted, less what its neighbours ask, and with their pushes.
template <uint32_t D>
HWY_INLINE Vectors<D> velocity_given_way(const ContactSums<D>& sums, const Vectors<D>& correction,
                                         const Crowd& crowd, const Rows<D>& rows) {
  // Giving way never makes a body faster than it could run; only an overlap does.
  const Vectors<D> velocity =
      capped(sums.wanted - correction, larger(length(sums.wanted), sums.pace)) + sums.push();
  const Mask is_stacked = sums.coincident > 0.0F;
  return any(is_stacked)
             ? select(is_stacked,
                      velocity + ways_apart(crowd.horde.columns, rows, crowd.tick) * sums.pace,
                      velocity)
             : velocity;
}

template <uint32_t D>
HWY_INLINE Vectors<D> after_friction(const ContactSums<D>& sums, const Vectors<D>& velocity,
                                     Lanes hindrance) {
  const Lanes speed = length(velocity);
  const Lanes kept =
      smaller(speed - smaller(hindrance, sums.effort * friction), sums.pace * fastest_shove);
  const Lanes slowest = only(sums.eagerness < least_pull, sums.pace * standstill);
  return only(kept > slowest, velocity * (kept / speed));
}

template <uint32_t D>
HWY_INLINE void move_at(const Vectors<D>& velocity, const ContactSums<D>& sums, const Crowd& crowd,
                        const Rows<D>& rows) {
  Columns& columns = crowd.horde.columns;
  const Lanes lost = saturate(sums.eagerness - dot(velocity, sums.heading) / sums.pace);
  const Lanes before = rows.get(columns.held_up);
  const Lanes held_up = larger(before + (lost - before) * held_up_smoothing, 1e-6F);
  rows.set(columns.held_up, only(sums.feels_any(), held_up));
  rows.set(crowd.horde.scratch.next_velocity, velocity);
  rows.set(columns.last_position, sums.position + velocity * crowd.tick.seconds);
}

// With `Rare`, some kinds pass through others, or a cell may be overfull.
template <uint32_t D, bool Rare>
void move_rows(const Crowd& crowd, Stretch stretch) {
  // Each pass is one long chain. In a loop of its own, several overlap, and a branch that was
  // guessed wrongly is found out sooner.
  constexpr uint32_t at_once = 8;
  Unset<Movers<D>, at_once> all;
  Meetings<D> meetings(crowd.horde.scratch);
  for (uint32_t start = stretch.first; start < stretch.end; start += at_once * lane_count) {
    const uint32_t vectors = std::min(at_once, (stretch.end - start - 1) / lane_count + 1);
    const auto rows_of = [&](uint32_t index)
                             HWY_ATTR { return Rows<D>(start + index * lane_count, stretch.end); };
    for (const Outlook& outlook : crowd.outlooks) {
      for (uint32_t index = 0; index < vectors; ++index) {
        const Rows<D> rows = rows_of(index);
        Movers<D>& movers = all[index];
        if (&outlook == crowd.outlooks.data()) {
          movers.sums = ContactSums<D>(crowd.horde, rows, crowd.tick);
          movers.queue = {};
        }
        movers.keys = keys_of(*outlook.other, movers.sums.position);
        movers.group = next_group(rows.live(), movers.keys, outlook);
      }
      for (uint32_t index = 0; index < vectors; ++index) {
        find_neighbours<D, Rare>(all[index], meetings, crowd, rows_of(index), outlook);
      }
    }
    for (uint32_t index = 0; index < vectors; ++index) {
      NeighbourQueue queue = all[index].queue;
      meetings.take_all(queue, all[index].sums);
    }
    meetings.add_up();
    for (uint32_t index = 0; index < vectors; ++index) {
      Movers<D>& movers = all[index];
      const Vectors<D> correction = movers.sums.correction();
      movers.hindrance = length(correction);
      movers.velocity = velocity_given_way(movers.sums, correction, crowd, rows_of(index));
    }
    for (uint32_t index = 0; index < vectors; ++index) {
      const ContactSums<D>& sums = all[index].sums;
      Vectors<D> velocity = after_friction(sums, all[index].velocity, all[index].hindrance);
      if (Rare && crowd.crush.is_possible()) {
        velocity = with_escapes(velocity, sums.pace, crowd, rows_of(index), crowd.own);
      }
      move_at(velocity, sums, crowd, rows_of(index));
    }
  }
}

template <uint32_t D>
void move_class(Horde& horde, const NeighbourGrid& grid, const Crush& crush, const SizeClass& own,
                const Tick& tick, Stretch stretch) {
  std::array<Outlook, NeighbourGrid::most_classes> outlooks;
  size_t count = 0;
  for (const SizeClass& other : grid.classes()) {
    const uint32_t span =
        other.span_for((own.largest_radius + other.largest_radius) * contact_reach);
    outlooks[count++] = {&other, span, other.longest_run(span), &other == &own};
  }
  const bool is_rare = !horde.scratch.meetings.empty() || crush.is_possible();
  (is_rare
       ? move_rows<D, true>
       : move_rows<D, false>)({horde, grid, crush, tick, own, {outlooks.data(), count}}, stretch);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void move_with_contacts(Horde& horde, const NeighbourGrid& grid, const Tick& tick) {
  for (const SizeClass& size : grid.classes()) {
    tick.workers.share(size.first_row, size.end_row, [&](const Stretch& stretch) {
      BESET_KERNEL(write_records, tick.simd, horde.dimensions)(horde, size, stretch);
    });
  }
  const Crush crush(horde, grid);
  const auto kernel = BESET_KERNEL(move_class, tick.simd, horde.dimensions);
  for (const SizeClass& size : grid.classes()) {
    tick.workers.share(size.first_row, size.end_row, [&](const Stretch& stretch) {
      kernel(horde, grid, crush, size, tick, stretch);
    });
  }
  // Results went to the spare columns, so that nobody saw a neighbour that had already moved.
  std::swap(horde.columns.position, horde.columns.last_position);
  std::swap(horde.columns.velocity, horde.scratch.next_velocity);
}

}  // namespace beset::internal
#endif
