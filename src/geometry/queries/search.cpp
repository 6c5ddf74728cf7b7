#include "geometry/queries/search.h"

#define HWY_TARGET_INCLUDE "geometry/queries/search.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Each gives a hit's distance for bodies at `offset` from the form's origin, or infinity.

template <uint32_t D>
struct InBall {
  HWY_INLINE explicit InBall(const Form& form) : radius(form.radius) {}
  HWY_INLINE Lanes operator()(const Vectors<D>& offset, Lanes size) const {
    const Lanes gap = length(offset) - size;
    return select(gap <= radius, gap, infinity);
  }
  float radius;
};

template <uint32_t D>
struct InBox {
  HWY_INLINE explicit InBox(const Form& form) : axes(axes_of(form.rotation)), half(form.half) {}
  HWY_INLINE Lanes operator()(const Vectors<D>& offset, Lanes size) const {
    const auto beyond = [&](Vec axis, float side) HWY_ATTR {
      return larger(abs(dot(offset, Vectors<D>(axis))) - side, 0.0F);
    };
    const Vectors<D> outside{beyond(axes.x, half.x), beyond(axes.y, half.y),
                             beyond(axes.z, half.z)};
    return select(dot(outside, outside) <= size * size, length(offset) - size, infinity);
  }
  Axes axes;
  Vec half;
};

// In the plane of its axis and the body, what is nearest is its arc or else its edge.
template <uint32_t D>
struct InCone {
  HWY_INLINE explicit InCone(const Form& form)
      : axis(form.direction), edge(form.edge), reach(form.radius) {}
  HWY_INLINE Lanes operator()(const Vectors<D>& offset, Lanes size) const {
    const Lanes distance = length(offset);
    const Vectors<2> flat{dot(offset, Vectors<D>(axis)), length(across(offset, Vectors<D>(axis))),
                          0.0F};
    const Vectors<2> off_edge =
        flat - Vectors<2>(edge) * clamp(dot(flat, Vectors<2>(edge)), 0.0F, reach);
    const Mask touches = ((flat.x >= distance * edge.x) & (distance - size <= reach)) |
                         (dot(off_edge, off_edge) <= size * size);
    return select(touches, distance - size, infinity);
  }
  Vec axis;
  Vec edge;
  float reach;
};

template <uint32_t D>
struct InSweep {
  HWY_INLINE explicit InSweep(const Form& form)
      : direction(form.direction), reach(form.length), radius(form.radius) {}
  HWY_INLINE Lanes operator()(const Vectors<D>& offset, Lanes size) const {
    const Lanes along = dot(offset, direction);
    const Vectors<D> aside = offset - direction * along;
    // NaN for a miss, which fails the comparison.
    const Lanes chord = sqrt((size + radius) * (size + radius) - dot(aside, aside));
    const Lanes entry = larger(along - chord, 0.0F);
    return select(entry <= smaller(reach, along + chord), entry, infinity);
  }
  Vectors<D> direction;
  Lanes reach;
  Lanes radius;
};

template <uint32_t D, class Test>
class Scanner {
 public:
  HWY_INLINE Scanner(const Form& form, const Agents& agents, const Bodies& bodies)
      : test_(form), origin_(form.origin), agents_(agents), bodies_(bodies) {}

  // With no branch on what it finds. Rows beyond a run are bodies too, so they need no mask.
  HWY_INLINE void find_first(CellRuns runs, HitList& hits) const {
    const float* x = bodies_.position.x.data();
    const float* y = bodies_.position.y.data();
    const float* z = bodies_.position.z.data();
    const float* radii = bodies_.radius.data();
    const uint32_t* slots = agents_.slot.data();
    const uint32_t last = agents_.count() - lane_count;
    Lanes best = infinity;
    Lanes best_slot = 0.0F;
    while (runs.next()) {
      uint32_t first = runs.first;
      do {
        const size_t row = std::min(first, last);
        const Vectors<D> position{load(x + row), load(y + row), D == 3 ? load(z + row) : 0.0F};
        const Lanes distance = test_(position - origin_, load(radii + row));
        const Lanes slot = to_lanes(load(slots + row));
        best_slot = select(distance == best, smaller(slot, best_slot),
                           select(distance < best, slot, best_slot));
        best = smaller(distance, best);
        first += lane_count;
      } while (first < runs.end);
    }
    if (const float nearest = least(best); nearest < infinity) {
      hits.add(static_cast<uint32_t>(least(select(best == nearest, best_slot, infinity))), nearest);
    }
  }

  HWY_INLINE void find_all(CellRuns runs, HitList& hits) const {
    while (runs.next()) {
      const uint32_t end = std::min(runs.end, agents_.count());
      for (uint32_t first = runs.first; first < end; first += lane_count) {
        offer(Rows<D>(first, end), false, hits);
      }
    }
    const std::span<const uint32_t> strays = agents_.strays.rows();
    for (size_t first = 0; first < strays.size(); first += lane_count) {
      EachLane<uint32_t> list{};
      const auto count = static_cast<uint32_t>(std::min<size_t>(lane_count, strays.size() - first));
      std::copy_n(&strays[first], count, list.begin());
      offer(Rows<D>(list.data(), 0, count), true, hits);
    }
  }

 private:
  [[nodiscard]] HWY_INLINE Lanes distances(const Rows<D>& rows) const {
    return select(rows.live(),
                  test_(rows.get(bodies_.position) - origin_, rows.get(bodies_.radius)), infinity);
  }

  HWY_INLINE void offer(const Rows<D>& rows, bool are_strays, HitList& hits) const {
    const Lanes distance = distances(rows);
    const EachLane<float> each = each_lane(distance);
    for (const uint32_t lane : LanesIn((distance < infinity) & (distance <= hits.farthest()))) {
      if (const uint32_t row = rows.row(lane);
          row < agents_.count() && agents_.strays.holds(row) == are_strays) {
        hits.offer(row, each[lane] + 0.0F);
      }
    }
  }

  Test test_;
  Vectors<D> origin_;
  const Agents& agents_;
  const Bodies& bodies_;
};

template <uint32_t D, class Test>
HWY_NOINLINE void scan_with(const Form& form, const Agents& agents, const Bodies& bodies,
                            const NeighbourGrid& grid, HitList& hits) {
  const Scanner<D, Test> scanner(form, agents, bodies);
  const Box bounds = form.bounds();
  if (hits.takes_any_first() && agents.strays.rows().empty() && agents.count() >= lane_count) {
    scanner.find_first(grid.runs_in(bounds), hits);
  } else {
    scanner.find_all(grid.runs_in(bounds), hits);
  }
}

template <uint32_t D>
void scan(const Form& form, const Agents& agents, const Bodies& bodies, const NeighbourGrid& grid,
          HitList& hits) {
  hits.begin(form);
  switch (form.type) {
    case Form::Type::ball:
      return scan_with<D, InBall<D>>(form, agents, bodies, grid, hits);
    case Form::Type::box:
      return scan_with<D, InBox<D>>(form, agents, bodies, grid, hits);
    case Form::Type::cone:
      return scan_with<D, InCone<D>>(form, agents, bodies, grid, hits);
    default:
      return scan_with<D, InSweep<D>>(form, agents, bodies, grid, hits);
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void search_in(const Form& form, const Agents& agents, const Bodies& bodies,
               const NeighbourGrid& grid, beset_simd simd, HitList& hits) {
  // Runs are short, and the widest loads would only fetch more lines of cache.
  const bool narrows = simd == BESET_SIMD_AVX512 && (HWY_TARGETS & HWY_AVX2) != 0;
  const auto kernel = BESET_KERNEL(scan, narrows ? BESET_SIMD_AVX2 : simd, agents.dimensions);
  // The nearest few are usually close, so a wide ball is tried small first.
  if (form.type == Form::Type::ball && hits.most() > 0 && !grid.classes().empty()) {
    constexpr int tries = 3;
    Form inner = form;
    inner.radius =
        grid.classes()[0].largest_radius * (2 + 2 * std::sqrt(static_cast<float>(hits.most())));
    for (int done = 0; done < tries && 2 * inner.radius < form.radius; ++done, inner.radius *= 3) {
      kernel(inner, agents, bodies, grid, hits);
      if (hits.is_full()) {
        return;
      }
    }
  }
  kernel(form, agents, bodies, grid, hits);
}

}  // namespace beset::internal
#endif
