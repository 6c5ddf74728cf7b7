// Joins triangles that meet without sharing an edge: at T-junctions, across cracks and steps, where
// they overlap, and between parts.
#include "geometry/surface/surface.h"

namespace beset::internal {
namespace {

// A stretch of a rim, in shares of it, that has a triangle beyond.
struct Stretch {
  // Keeps what is left once a quantity that runs from `first` to `last` must not be negative.
  void keep_where(float first, float last) {
    if (first < 0 && last < 0) {
      end = -1;
    } else if (first < 0) {
      start = std::max(start, first / (first - last));
    } else if (last < 0) {
      end = std::min(end, first / (first - last));
    }
  }

  float start = 0;
  float end = 1;
  uint32_t beyond = no_triangle;
};

struct RimLine {
  Vec from;
  Vec to;
  float size;  // from above
  float weld;
};

// It is empty unless the triangle comes up to the line, about level with it, and goes on outwards.
Stretch stretch_with(const RimLine& line, const GroundTriangle& other, float step) {
  constexpr float least_reach_in_welds = 0.01F;
  const Vec along = in_plan(line.to - line.from) * (1 / line.size);
  Stretch stretch{1, 0};
  float reach = 0;
  for (const Vec corner : other.corners) {
    const float share = dot(corner - line.from, along) / line.size;
    stretch = {std::min(stretch.start, share), std::max(stretch.end, share)};
    reach = std::max(reach, cross(corner - line.from, along));
  }
  stretch = {std::max(stretch.start, 0.0F),
             reach > least_reach_in_welds * line.weld ? std::min(stretch.end, 1.0F) : -1};
  for (uint32_t edge = 0; edge < 3; ++edge) {
    const float slack = line.weld * length(in_plan(other.end_of(edge) - other.start_of(edge)));
    stretch.keep_where(other.depth_of(line.from, edge) + slack,
                       other.depth_of(line.to, edge) + slack);
  }
  const auto rise_at = [&](float share) {
    const Vec point = lerp(line.from, line.to, share);
    return other.height_at(point) - point.z;
  };
  const float most = step + line.weld;
  Stretch level;
  level.keep_where(most - rise_at(stretch.start), most - rise_at(stretch.end));
  level.keep_where(most + rise_at(stretch.start), most + rise_at(stretch.end));
  const float width = stretch.end - stretch.start;
  return width > 0 ? Stretch{stretch.start + width * level.start, stretch.start + width * level.end}
                   : stretch;
}

// Gaps between the stretches are where the ground ends, unless they are mere cracks.
bool add_spans(std::span<Stretch> stretches, float crack, Buffer<RimSpan>& spans) {
  std::ranges::sort(stretches, {},
                    [](const Stretch& any) { return std::tuple(any.start, -any.end, any.beyond); });
  if (!spans.reserve_more(2 * stretches.size() + 1)) {
    return false;
  }
  float covered = 0;
  for (const Stretch& stretch : stretches) {
    if (stretch.start > covered + crack) {
      spans.push_reserved({stretch.start, no_triangle});
    }
    if (stretch.end > covered) {
      spans.push_reserved({covered = stretch.end, stretch.beyond});
    }
  }
  if (stretches.empty() || covered < 1 - crack) {
    spans.push_reserved({});
  }
  spans[spans.size() - 1].end = 1;
  return true;
}

// It errs towards no. Where two storeys overlap, their planes are a headroom apart.
bool lies_alone(const Surface& surface, const GroundTriangle& own, float weld) {
  const Box area = in_plan(own.box()).widened(weld);
  const auto plane_at = [](const GroundTriangle& any, Vec point) {
    const Vec offset = point - any.corners[0];
    return any.corners[0].z + any.slope_x * offset.x + any.slope_y * offset.y;
  };
  bool is_alone = true;
  surface.for_each_in(
      {area.low - Vec{0, 0, infinity}, area.high + Vec{0, 0, infinity}}, [&](uint32_t name) {
        const GroundTriangle& other = surface.triangle(name);
        const Box both{highest(area.low, other.box().low), lowest(area.high, other.box().high)};
        const Box heights = own.box().joined(other.box());
        for (uint32_t corner = 0;
             is_alone && corner < 4 && heights.high.z - heights.low.z > surface.headroom / 2;
             ++corner) {
          const Vec point = corner_of(both, corner);
          is_alone =
              std::abs(plane_at(own, point) - plane_at(other, point)) < 0.75F * surface.headroom;
        }
      });
  return is_alone;
}

bool index_edges(SurfacePart& part) {
  part.edges.clear();
  for (const Rim& rim : part.rims) {
    const GroundTriangle& own = part.triangles[rim.triangle];
    Vec end = in_plan(own.start_of(rim.edge));
    for (const RimSpan span : part.spans_of(rim)) {
      const Vec from =
          std::exchange(end, in_plan(lerp(own.start_of(rim.edge), own.end_of(rim.edge), span.end)));
      if (span.beyond == no_triangle && !part.edges.push({from, end, 0, 1, rim.triangle})) {
        return false;
      }
    }
  }
  return part.edge_buckets.build(part.edges);
}

}  // namespace

bool stitch(Surface& surface, uint32_t slot, const Allocator& allocator) {
  // Any triangle round a corner comes within a weld of the rims that end there.
  constexpr float least_stretch_in_welds = 3;
  SurfacePart& part = surface.parts[slot];
  Buffer<Stretch> stretches(allocator);
  part.spans.clear();
  for (Rim& rim : part.rims) {
    const Vec from = part.triangles[rim.triangle].start_of(rim.edge);
    const Vec to = part.triangles[rim.triangle].end_of(rim.edge);
    const RimLine line{from, to, length(in_plan(to - from)), part.weld};
    const float crack = part.weld / line.size;
    const Vec margin{2 * part.weld, 2 * part.weld, part.given.step + part.weld};
    bool fits = true;
    stretches.clear();
    surface.for_each_in(
        {lowest(from, to) - margin, highest(from, to) + margin}, [&](uint32_t name) {
          const float step = std::min(part.given.step, surface.part_of(name).given.step);
          const Stretch found = stretch_with(line, surface.triangle(name), step);
          const bool is_at_a_corner = (found.start == 0) != (found.end == 1) &&
                                      found.end - found.start < least_stretch_in_welds * crack;
          if (name != (slot << triangle_bits | rim.triangle) && found.end > found.start &&
              !is_at_a_corner) {
            fits = fits && stretches.push({found.start, found.end, name});
          }
        });
    rim.first_span = part.spans.count();
    if (!fits || !add_spans(stretches, least_stretch_in_welds * crack, part.spans)) {
      return false;
    }
    rim.span_count = part.spans.count() - rim.first_span;
  }
  for (GroundTriangle& triangle : part.triangles) {
    triangle.is_alone = lies_alone(surface, triangle, part.weld);
  }
  return index_edges(part);
}

}  // namespace beset::internal
