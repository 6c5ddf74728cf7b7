#include "geometry/queries/upright.h"

namespace beset::internal {
namespace {

// How far it goes before it touches, or infinity.
float run_of_sweep(const Form& sweep, const UprightBody& body) {
  constexpr float least_slant = 1e-12F;
  float enters = 0;
  float leaves = sweep.length;
  const auto keep_within = [&](float middle, float half) {
    enters = std::max(enters, middle - half);
    leaves = std::min(leaves, middle + half);
  };
  const Vec offset = body.middle() - sweep.origin;
  const float half_height = body.tallness / 2 + sweep.radius;
  if (square(sweep.direction.z) > least_slant) {
    keep_within(offset.z / sweep.direction.z, half_height / std::abs(sweep.direction.z));
  } else if (std::abs(offset.z) > half_height) {
    return infinity;
  }
  const Vec flat = in_plan(sweep.direction);
  const float slant = length_squared(flat);
  const float nearest = slant > least_slant ? dot(offset, flat) / slant : 0;
  const float room =
      square(body.radius + sweep.radius) - length_squared(in_plan(offset) - flat * nearest);
  if (room >= 0 && slant > least_slant) {
    keep_within(nearest, std::sqrt(room / slant));
  }
  return room >= 0 && enters <= leaves ? enters : infinity;
}

// From a point to a box or a cone, and zero inside it.
float gap_to_form(const Form& form, const Axes& axes, Vec point) {
  const Vec offset = point - form.origin;
  if (form.type == Form::Type::box) {
    return std::sqrt(box_about({}, form.half).squared_distance_to(axes.inward(offset)));
  }
  const float along = dot(offset, form.direction);
  const Vec flat{along, length(offset - form.direction * along)};
  return along >= length(offset) * form.edge.x
             ? std::max(length(offset) - form.radius, 0.0F)
             : length(flat - form.edge * std::clamp(dot(flat, form.edge), 0.0F, form.radius));
}

// Whether it comes within the body's radius of its axis, over the heights that both have. The gap
// to a convex form falls and then rises along the axis, and a wider cone is nearest at one end.
bool meets_upright(const Form& form, const Box& bounds, const UprightBody& body) {
  constexpr int narrowings = 16;
  const Axes axes = axes_of(form.rotation);
  const auto gap_at = [&](float height) {
    return gap_to_form(form, axes, {body.feet.x, body.feet.y, height});
  };
  float low = std::max(body.feet.z, bounds.low.z);
  float high = std::min(body.feet.z + body.tallness, bounds.high.z);
  const float level = std::min(std::max(form.origin.z, low), high);
  if (low > high || std::min({gap_at(low), gap_at(high), gap_at(level)}) <= body.radius) {
    return low <= high;
  }
  for (int done = 0; done < narrowings; ++done) {
    const float third = (high - low) / 3;
    if (gap_at(low + third) < gap_at(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return gap_at(low) <= body.radius;
}

}  // namespace

void search_upright(const Form& form, const Agents& agents, const Bodies& bodies,
                    const NeighbourGrid& grid, HitList& hits) {
  const Box bounds = form.bounds();
  hits.begin(form);
  grid.for_each_in_box(in_plan(bounds), agents, [&](uint32_t row) {
    const UprightBody body(agents, bodies, row);
    const float distance =
        form.type == Form::Type::sweep ? run_of_sweep(form, body) : body.gap_to(form.origin);
    const bool is_hit = form.type == Form::Type::sweep  ? distance < infinity
                        : form.type == Form::Type::ball ? distance <= form.radius
                                                        : meets_upright(form, bounds, body);
    if (is_hit) {
      hits.offer(row, distance + 0.0F);
    }
  });
}

}  // namespace beset::internal
