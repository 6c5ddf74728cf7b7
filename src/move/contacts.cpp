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

// As rows_in_reach, for the rows that each lane's body does not pass through or over.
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

template <uint32_t D>
HWY_INLINE void work_off(NeighbourQueue& queue, ContactSums<D>& sums, const Scratch& scratch) {
  for (Mask active = queue.waiting(); any(active); active = queue.waiting()) {
    sums.add(read_records<D>(scratch, queue.pop()), active);
  }
}

// What is the same for all rows in a tick.
struct Crowd {
  Horde& horde;
  const NeighbourGrid& grid;
  const Crush& crush;
  const Tick& tick;
};

// Lanes whose cells lie close together in the other class's table share one sweep of candidates.
template <uint32_t D, bool Rare>
HWY_INLINE void add_neighbours(NeighbourQueue& queue, ContactSums<D>& sums, const Crowd& crowd,
                               const Rows<D>& rows, const SizeClass& other, uint32_t span) {
  const Horde& horde = crowd.horde;
  const uint32_t lanes = rows.count();
  std::array<uint32_t, lane_count> keys;
  store(keys_of(other, sums.position), keys.data());
  const uint32_t longest = other.longest_run(span);
  for (uint32_t lane = 0; lane < lanes;) {
    const uint32_t first_lane = lane;
    uint32_t low = keys[lane];
    uint32_t high = low;
    for (++lane; lane < lanes; ++lane) {
      const uint32_t next_low = std::min(low, keys[lane]);
      const uint32_t next_high = std::max(high, keys[lane]);
      if (longest != 0 && next_high - next_low >= longest) {
        break;
      }
      low = next_low;
      high = next_high;
    }
    const Mask active = first_lanes(lane) & !first_lanes(first_lane);
    for (Runs runs = crowd.grid.runs_near(other, low, high, span); runs.next();) {
      for (uint32_t first = runs.first, next = 0; first < runs.end; first = next) {
        uint32_t end = next = std::min(first + queue.rows_per_word, runs.end);
        if (Rare && crowd.crush.is_possible()) {
          const Crush::Cell cell = crowd.crush.cell_with(first, other);
          end = std::min(end, cell.felt_end);
          next = end == cell.felt_end ? cell.end : end;
        }
        if (queue.full()) {
          work_off(queue, sums, horde.scratch);
        }
        Words near = only(active, rows_in_reach(horde, rows, other, first, end));
        if (Rare && !horde.scratch.meetings.empty()) {
          near = near & rows_that_meet(horde, rows.row(0), rows.row(0) + lanes, first, end);
        }
        queue.push(near, first);
      }
    }
  }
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

// What a body's neighbours have told it.
template <uint32_t D>
struct Verdict {
  HWY_INLINE Verdict() : is_stacked(no_lanes()), feels_any(no_lanes()) {}
  HWY_INLINE explicit Verdict(const ContactSums<D>& sums)
      : correction(sums.correction()),
        push(sums.push()),
        heading(sums.heading),
        pace(sums.pace),
        effort(sums.effort),
        eagerness(sums.eagerness),
        is_stacked(sums.coincident > 0.0F),
        feels_any(sums.feels_any()) {}

  Vectors<D> correction, push, heading;
  Lanes pace, effort, eagerness;
  Mask is_stacked, feels_any;
};

template <uint32_t D, bool Rare>
HWY_INLINE Verdict<D> meet_neighbours(const Crowd& crowd, const Rows<D>& rows,
                                      const SizeClass& own) {
  ContactSums<D> sums(crowd.horde, rows, crowd.tick);
  NeighbourQueue queue;
  for (const SizeClass& other : crowd.grid.classes()) {
    const float reach = (own.largest_radius + other.largest_radius) * contact_reach;
    add_neighbours<D, Rare>(queue, sums, crowd, rows, other, other.span_for(reach));
  }
  work_off(queue, sums, crowd.horde.scratch);
  return Verdict<D>(sums);
}

template <uint32_t D>
HWY_INLINE Vectors<D> velocity_after(const Verdict<D>& told, const Horde& horde,
                                     const Rows<D>& rows, const Tick& tick) {
  const Vectors<D> wanted = rows.get(horde.scratch.next_velocity);
  // Giving way never makes a body faster than it could run; only an overlap does.
  Vectors<D> velocity =
      capped(wanted - told.correction, larger(length(wanted), told.pace)) + told.push;
  if (any(told.is_stacked)) {
    velocity = select(told.is_stacked, velocity + ways_apart(horde.columns, rows, tick) * told.pace,
                      velocity);
  }
  const Lanes speed = length(velocity);
  const Lanes kept = smaller(speed - smaller(length(told.correction), told.effort * friction),
                             told.pace * fastest_shove);
  const Lanes slowest = only(told.eagerness < least_pull, told.pace * standstill);
  return only(kept > slowest, velocity * (kept / speed));
}

template <uint32_t D, bool Rare>
HWY_INLINE void move_as_told(const Verdict<D>& told, const Crowd& crowd, const Rows<D>& rows,
                             const SizeClass& own) {
  Horde& horde = crowd.horde;
  Columns& columns = horde.columns;
  Vectors<D> velocity = velocity_after(told, horde, rows, crowd.tick);
  if (Rare && crowd.crush.is_possible()) {
    velocity = with_escapes(velocity, told.pace, crowd, rows, own);
  }
  const Lanes lost = saturate(told.eagerness - dot(velocity, told.heading) / told.pace);
  const Lanes before = rows.get(columns.held_up);
  const Lanes held_up = larger(before + (lost - before) * held_up_smoothing, 1e-6F);
  rows.set(columns.held_up, only(told.feels_any, held_up));
  rows.set(horde.scratch.next_velocity, velocity);
  rows.set(columns.last_position, rows.get(columns.position) + velocity * crowd.tick.seconds);
}

// With `Rare`, some kinds pass through others, or a cell may be overfull.
template <uint32_t D, bool Rare>
void move_rows(const Crowd& crowd, const SizeClass& own, Stretch stretch) {
  // Moving is one long chain of roots and divisions. In a loop of its own, several chains overlap.
  constexpr uint32_t at_once = 8;
  // NOLINTNEXTLINE(*-avoid-c-arrays): std::array is not compiled for each instruction set.
  Verdict<D> verdicts[at_once];
  for (uint32_t start = stretch.first; start < stretch.end; start += at_once * lane_count) {
    const uint32_t end = std::min(start + at_once * lane_count, stretch.end);
    for (uint32_t first = start, index = 0; first < end; first += lane_count) {
      verdicts[index++] = meet_neighbours<D, Rare>(crowd, {first, end}, own);
    }
    for (uint32_t first = start, index = 0; first < end; first += lane_count) {
      move_as_told<D, Rare>(verdicts[index++], crowd, {first, end}, own);
    }
  }
}

template <uint32_t D>
void move_class(Horde& horde, const NeighbourGrid& grid, const Crush& crush, const SizeClass& own,
                const Tick& tick, Stretch stretch) {
  const bool is_rare = !horde.scratch.meetings.empty() || crush.is_possible();
  (is_rare ? move_rows<D, true> : move_rows<D, false>)({horde, grid, crush, tick}, own, stretch);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void move_with_contacts(Horde& horde, const NeighbourGrid& grid, const Tick& tick) {
  tick.workers.share(0, horde.count(), [&](const Stretch& stretch) {
    BESET_KERNEL(write_records, tick.simd, horde.dimensions)(horde, stretch);
  });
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
