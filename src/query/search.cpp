#include "query/search.h"

#define HWY_TARGET_INCLUDE "query/search.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/rows-inl.h"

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
      : way(form.direction), reach(form.length), radius(form.radius) {}
  HWY_INLINE Lanes operator()(const Vectors<D>& offset, Lanes size) const {
    const Lanes along = dot(offset, way);
    const Vectors<D> aside = offset - way * along;
    // NaN for a miss, which fails the comparison.
    const Lanes chord = sqrt((size + radius) * (size + radius) - dot(aside, aside));
    const Lanes entry = larger(along - chord, 0.0F);
    return select(entry <= smaller(reach, along + chord), entry, infinity);
  }
  Vectors<D> way;
  Lanes reach;
  Lanes radius;
};

template <uint32_t D, class Test>
class Scanner {
 public:
  HWY_INLINE Scanner(const Form& form, const Horde& horde)
      : test_(form), origin_(form.origin), horde_(horde), columns_(horde.columns) {}

  // With no branch on what it finds. Rows beyond a run are bodies too, so they need no mask.
  HWY_INLINE void find_first(CellRuns runs, HitList& hits) const {
    const float* x = columns_.position.x.data();
    const float* y = columns_.position.y.data();
    const float* z = columns_.position.z.data();
    const float* radii = columns_.radius.data();
    const uint32_t* slots = columns_.slot.data();
    const uint32_t last = horde_.count() - lane_count;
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
      const uint32_t end = std::min(runs.end, horde_.count());
      for (uint32_t first = runs.first; first < end; first += lane_count) {
        offer(Rows<D>(first, end), false, hits);
      }
    }
    const std::span<const uint32_t> strays = horde_.strays.rows();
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
                  test_(rows.get(columns_.position) - origin_, rows.get(columns_.radius)),
                  infinity);
  }

  HWY_INLINE void offer(const Rows<D>& rows, bool are_strays, HitList& hits) const {
    const Lanes distance = distances(rows);
    const EachLane<float> each = each_lane(distance);
    for (const uint32_t lane : LanesIn((distance < infinity) & (distance <= hits.farthest()))) {
      if (const uint32_t row = rows.row(lane);
          row < horde_.count() && horde_.strays.holds(row) == are_strays) {
        hits.offer(row, each[lane] + 0.0F);
      }
    }
  }

  Test test_;
  Vectors<D> origin_;
  const Horde& horde_;
  const Columns& columns_;
};

template <uint32_t D, class Test>
HWY_NOINLINE void scan_with(const Form& form, const Horde& horde, const NeighbourGrid& grid,
                            HitList& hits) {
  const Scanner<D, Test> scanner(form, horde);
  const Box bounds = form.bounds();
  if (hits.takes_any_first() && horde.strays.rows().empty() && horde.count() >= lane_count) {
    scanner.find_first(grid.runs_in(bounds), hits);
  } else {
    scanner.find_all(grid.runs_in(bounds), hits);
  }
}

template <uint32_t D>
void scan(const Form& form, const Horde& horde, const NeighbourGrid& grid, HitList& hits) {
  hits.begin(form);
  switch (form.type) {
    case Form::Type::ball:
      return scan_with<D, InBall<D>>(form, horde, grid, hits);
    case Form::Type::box:
      return scan_with<D, InBox<D>>(form, horde, grid, hits);
    case Form::Type::cone:
      return scan_with<D, InCone<D>>(form, horde, grid, hits);
    default:
      return scan_with<D, InSweep<D>>(form, horde, grid, hits);
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void search_in(const Form& form, const Horde& horde, const NeighbourGrid& grid, beset_simd simd,
               HitList& hits) {
  // Runs are short, and the widest loads would only fetch more lines of cache.
  const bool narrows = simd == BESET_SIMD_AVX512 && (HWY_TARGETS & HWY_AVX2) != 0;
  const auto kernel = BESET_KERNEL(scan, narrows ? BESET_SIMD_AVX2 : simd, horde.dimensions);
  // The nearest few are usually close, so a wide ball is tried small first.
  if (form.type == Form::Type::ball && hits.most() > 0 && !grid.classes().empty()) {
    constexpr int tries = 3;
    Form inner = form;
    inner.radius =
        grid.classes()[0].largest_radius * (2 + 2 * std::sqrt(static_cast<float>(hits.most())));
    for (int done = 0; done < tries && 2 * inner.radius < form.radius; ++done, inner.radius *= 3) {
      kernel(inner, horde, grid, hits);
      if (hits.is_full()) {
        return;
      }
    }
  }
  kernel(form, horde, grid, hits);
}

}  // namespace beset::internal
#endif
