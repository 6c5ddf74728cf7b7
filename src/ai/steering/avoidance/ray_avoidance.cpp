// Two phases. With a ship a lane, one test for each nearby solid shows that most cones are empty.
// Then, with a ray a lane, each cone that is left is cast, and its best ray chosen.
#include "ai/steering/debug_data.h"

#define HWY_TARGET_INCLUDE "ai/steering/avoidance/ray_avoidance.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "ai/steering/avoidance/ray_avoidance-inl.h"
#include "core/simd/quads-inl.h"
#include "geometry/casts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

constexpr uint32_t most_sighted = Sighting{}.solids.size();
// How much wider than the cone's ball a sighting's is. Wider lasts longer, but lists more.
constexpr std::array slacks{0.6F, 0.2F};
// The most that it leads a moving solid by, as a share of the rays' length.
constexpr float longest_lead = 0.6F;
// Rays whose scores differ by less than this share tie. Rounding alone parts equal ones.
constexpr float tie = 1e-4F;
// Culls widen their shapes by these, so that rounding never drops a hit.
constexpr float rounding_margin = 1.001F;
constexpr float sighting_margin = 1.01F;
constexpr float drift_margin = 1e-6F;
// How far ahead of the cone a sighting lies, as a share of its slack.
constexpr float slack_ahead = 0.7F;

HWY_NOINLINE void sight(const Solids& solids, Vec centre, float radius, Sighting& sighting) {
  sighting = {centre, radius + solids.drift * (1 - drift_margin), {}};
  sighting.solids.fill(Sighting::none);
  uint32_t count = 0;
  solids.for_each_near(centre, radius, [&](uint32_t index) {
    if (solids.list[index].loose) {
      return;
    }
    if (count < most_sighted) {
      sighting.solids[count++] = index;
    } else {
      sighting.solids[0] = Sighting::too_many;
      radius = 0;
    }
  });
}

// Whether a ball, given in the ship's axes, may meet the cone: its four sides and its end.
HWY_INLINE Mask may_meet(const ConeShape& shape, const Vectors<3>& centre, Lanes reach,
                         Lanes length) {
  const Lanes level = centre.x * centre.x + centre.y * centre.y;
  const Lanes room = reach * rounding_margin + length * tie;
  return (level + centre.z * centre.z < (length + room) * (length + room)) &
         (abs(centre.y) * shape.edge_cosine - centre.x * shape.edge_sine < room) &
         (abs(centre.z) * shape.edge_cosine - sqrt(level) * shape.edge_sine < room);
}

class RayCaster {
 public:
  HWY_INLINE RayCaster(const SteeringView& view, const ShipCones& ships)
      : view_(view),
        solids_(view.scenery.solids),
        shape_(*ships.shape),
        left_(cross_product(ships.up, ships.nose)),
        reach_(smaller(ships.ticks_per_length * solids_.last_drift, longest_lead) *
                   ships.full_length +
               ships.radius),
        slots_(each_lane(ships.slots)),
        rays_(view.cones.bundle_of(shape_)) {
    rays_.lengths = lengths_.data();
  }

  // The first phase. Returns the lanes that may meet a solid.
  HWY_INLINE Mask find_solids(const ShipCones& ships) {
    if (solids_.empty() || !any(ships.on & (ships.most_bulk >= solids_.least_bulk))) {
      return no_lanes();
    }
    const EachLane<uint32_t> places = each_lane(ships.slots * (sizeof(Sighting) / sizeof(float)));
    const float* records = &view_.cones.sightings[0].centre.x;
    renew_sightings(ships, gather_quads<1>(records, places.data()));
    Words found = 0U;
    Mask on = ships.on & (ships.most_bulk >= solids_.least_bulk);
    for (uint32_t place = 0; place < most_sighted; place += 4) {
      const Quads four = gather_quads<1>(records + 4 + place, places.data());
      const Mask crowded = on & (bits_of(four.first) == Sighting::too_many);
      found = found | only(crowded, Words(1U << most_sighted));
      on = on & !crowded;
      if (!(test(ships, on, four.first, place, found) &&
            test(ships, on, four.second, place + 1, found) &&
            test(ships, on, four.third, place + 2, found) &&
            test(ships, on, four.fourth, place + 3, found))) {
        break;
      }
    }
    store(found, found_.data());
    return !(found == 0U);
  }

  // The second.
  HWY_INLINE ConeHits cast(const ShipCones& ships, Mask asking) {
    const EachVector<3> positions(ships.position);
    const EachVector<3> noses(ships.nose);
    const EachVector<3> lefts(left_);
    const EachVector<3> ups(ships.up);
    const EachVector<3> preferred(own(ships, ships.preferred));
    const EachLane<float> radii = each_lane(ships.radius);
    const EachLane<float> lengths = each_lane(ships.length);
    const EachLane<float> reaches = each_lane(reach_);
    const EachLane<float> slowness = each_lane(ships.ticks_per_length);
    const EachLane<float> minds_walls = each_lane(only(ships.minds_walls, Lanes(1)));
    const EachLane<float> bulks = each_lane(ships.most_bulk);
    EachVector<3> directions;
    EachVector<3> dangers;
    EachLane<float> free{};
    EachLane<float> ahead{};
    EachLane<float> hit{};
    for (const uint32_t lane : LanesIn(asking)) {
      rays_.origin = positions[lane];
      rays_.axes = {noses[lane], lefts[lane], ups[lane]};
      rays_.radius = radii[lane];
      length_ = lengths[lane];
      ticks_per_length_ = slowness[lane];
      most_bulk_ = bulks[lane];
      for (uint32_t first = 0; first < rays_.count; first += lane_count) {
        store(select(first_lanes(rays_.count - first), Lanes(length_), Bundle::padding),
              &lengths_[first]);
      }
      cast_at_sighted(lane, reaches[lane]);
      if (view_.tick.has_walls || !view_.cones.answers.empty() || view_.debug != nullptr) {
        cast_at_the_rest(lane, minds_walls[lane] != 0, ships.behaviour);
      }
      if (const Hits hits = score(); hits.count > 0) {
        hit[lane] = static_cast<float>(hits.count);
        dangers.set(lane, hits.directions);
        const uint32_t ray = best_ray(preferred[lane]);
        directions.set(lane, direction_of(ray));
        free[lane] = lengths_[ray];
        ahead[lane] = lengths_[rays_.count / 2];
      }
    }
    const Vectors<3> direction = directions.all();
    return {!is_zero(direction),
            ships.nose * direction.x + left_ * direction.y + ships.up * direction.z,
            load(free.data()),
            load(ahead.data()),
            load(hit.data()) / static_cast<float>(rays_.count),
            dangers.all()};
  }

 private:
  [[nodiscard]] HWY_INLINE Vectors<3> own(const ShipCones& ships, const Vectors<3>& a) const {
    return {dot(a, ships.nose), dot(a, left_), dot(a, ships.up)};
  }
  [[nodiscard]] HWY_INLINE Vec direction_of(uint32_t ray) const {
    return {rays_.x[ray], rays_.y[ray], rays_.z[ray]};
  }
  // Round the cone that is being cast.
  [[nodiscard]] HWY_INLINE Ball ball() const {
    return {rays_.origin + rays_.axes.x * (length_ * shape_.ball_ahead),
            length_ * shape_.ball_radius * rounding_margin + rays_.radius};
  }

  HWY_INLINE void renew_sightings(const ShipCones& ships, const Quads& old) const {
    const Vectors<3> centre = ships.position + ships.nose * (ships.full_length * shape_.ball_ahead);
    const Lanes radius = (ships.full_length * shape_.ball_radius + reach_) * sighting_margin;
    const Lanes strayed = length(centre - Vectors<3>{old.first, old.second, old.third});
    const Mask stale = ships.on & (strayed + radius + solids_.drift > old.fourth);
    if (!any(stale)) {
      return;
    }
    const EachVector<3> centres(centre);
    const EachVector<3> noses(ships.nose);
    const EachLane<float> radii = each_lane(radius);
    for (const uint32_t lane : LanesIn(stale)) {
      Sighting& sighting = view_.cones.sightings[slots_[lane]];
      for (const float slack : slacks) {
        // Mostly ahead, which is where the cone is going.
        sight(solids_, centres[lane] + noses[lane] * (radii[lane] * slack * slack_ahead),
              radii[lane] * (1 + slack), sighting);
        if (sighting.solids[0] != Sighting::too_many) {
          break;
        }
      }
    }
  }

  // Of the solid at one place in each lane's sighting. False once every list has ended.
  HWY_INLINE bool test(const ShipCones& ships, Mask on, Lanes entry, uint32_t place, Words& found) {
    const Mask listed = on & !(bits_of(entry) == Sighting::none);
    if (!any(listed)) {
      return false;
    }
    store(only(listed, bits_of(entry)), indices_[place].data());
    const Quads ball = gather_quads(&solids_.balls[0].centre.x, indices_[place].data());
    const Vectors<3> centre =
        own(ships, Vectors<3>{ball.first, ball.second, ball.third} - ships.position);
    found = found | only(listed & may_meet(shape_, centre, ball.fourth + reach_, ships.length),
                         Words(1U << place));
    return true;
  }

  // One that moves is taken where it will be when the ship gets there.
  HWY_INLINE void cast_at_solid(const Solid& solid) const {
    if (solid.bulk > most_bulk_) {
      return;
    }
    Vec origin = rays_.origin;
    if (solid.move != Vec{}) {
      const float gap =
          std::clamp(length(solid.ball.centre - origin) - solid.ball.radius, 0.0F, length_);
      origin = origin - capped(solid.move * ticks_per_length_, longest_lead) * gap;
    }
    if (solid.is_sphere()) {
      cast_at_ball(rays_, rays_.axes.inward(solid.ball.centre - origin), solid.rounding);
    } else {
      Bundle led = rays_;
      led.origin = origin;
      cast_at(led, solid);
    }
  }

  HWY_INLINE void cast_at_sighted(uint32_t lane, float reach) const {
    if (found_[lane] == 1U << most_sighted) {
      cast_at_all_near(reach);
      return;
    }
    for (uint32_t found = found_[lane]; found != 0; found &= found - 1) {
      cast_at_solid(solids_.list[indices_[static_cast<size_t>(std::countr_zero(found))][lane]]);
    }
  }

  HWY_NOINLINE void cast_at_all_near(float reach) const {
    const Ball round = ball();
    solids_.for_each_near(round.centre, round.radius + reach, [&](uint32_t index) HWY_ATTR {
      const Solid& solid = solids_.list[index];
      const Vectors<3> centre(rays_.axes.inward(solid.ball.centre - rays_.origin));
      if (!solid.loose && any(may_meet(shape_, centre, solid.ball.radius + reach, length_))) {
        cast_at_solid(solid);
      }
    });
  }

  HWY_NOINLINE void cast_at_the_rest(uint32_t lane, bool minds_walls, const char* behaviour) {
    const uint32_t row = view_.agents.row_of_slot[slots_[lane]];
    const Walls walls(view_.scenery,
                      view_.hazards.filter_for_moves(view_.agents.kind_of(row), row));
    if (const std::optional<Box>& bounds = walls.bounds();
        bounds && minds_walls && is_bounded(view_.steering, view_.clearance, row) &&
        walls.room_in_bounds(rays_.origin) < length_ + rays_.radius) {
      cast_at_bounds(rays_, *bounds, walls.dimensions);
    }
    if (const Ball round = ball(); minds_walls) {
      cast_at_faces(rays_, walls, {round.centre, round.centre, round.radius});
    }
    const float* answers = view_.cones.answers_for(view_.agents, row);
    for (uint32_t ray = 0; answers != nullptr && ray < rays_.count; ++ray) {
      lengths_[ray] = std::min(lengths_[ray], answers[ray]);
    }
    for (uint32_t ray = 0; view_.debug != nullptr && ray < rays_.count; ++ray) {
      view_.debug->add_ray(view_, row, behaviour,
                           rays_.axes.outward(direction_of(ray)) * lengths_[ray],
                           lengths_[ray] < length_);
    }
  }

  struct Hits {
    uint32_t count = 0;
    Vec directions;  // summed
  };

  // A clear ray's score is the square of the distance from its end to the nearest hit. If none is
  // clear, a ray's score is its length. If none hits, there are no scores.
  HWY_INLINE Hits score() {
    Hits hits;
    for (uint32_t first = 0; first < rays_.count; first += lane_count) {
      store(Lanes(no_hit), &scores_[first]);
    }
    // A word of rays at a time, since each loop over hits ends in a branch that cannot be
    // predicted.
    for (uint32_t word = 0; word < rays_.count; word += 32) {
      uint32_t bits = 0;
      for (uint32_t first = word; first < std::min(word + 32, rays_.count); first += lane_count) {
        const Lanes run = load(&lengths_[first]);
        bits |= lane_bits((run >= 0.0F) & (run < length_)) << (first - word);
      }
      for (const uint32_t bit : LanesIn(bits)) {
        const Vec direction = direction_of(word + bit);
        const float run = lengths_[word + bit];
        hits = {hits.count + 1, hits.directions + direction};
        const Vectors<3> twice(direction * (2 * length_ * run));
        for (uint32_t first = 0; first < rays_.count; first += lane_count) {
          const Lanes squared =
              square(length_) + square(run) - dot(directions_of(rays_, first), twice);
          store(smaller(load(&scores_[first]), squared), &scores_[first]);
        }
      }
    }
    for (uint32_t first = 0; hits.count > 0 && first < rays_.count; first += lane_count) {
      const Lanes run = load(&lengths_[first]);
      const Lanes if_clear =
          select(run == length_, larger(load(&scores_[first]), 0.0F), Bundle::padding);
      store(hits.count == rays_.count ? run : if_clear, &scores_[first]);
    }
    return hits;
  }

  [[nodiscard]] HWY_INLINE uint32_t best_ray(Vec preferred) {
    Lanes best = 0.0F;
    for (uint32_t first = 0; first < rays_.count; first += lane_count) {
      best = larger(best, load(&scores_[first]));
    }
    const float good = most(best) * (1 - tie);
    Lanes nearest = -2.0F;
    Lanes which = 0.0F;
    for (uint32_t first = 0; first < rays_.count; first += lane_count) {
      const Lanes nearness = dot(directions_of(rays_, first), Vectors<3>(preferred));
      const Mask better = (load(&scores_[first]) >= good) & (nearness > nearest);
      nearest = select(better, nearness, nearest);
      which = select(better, to_lanes(lane_numbers() + first), which);
    }
    return static_cast<uint32_t>(least(select(nearest == most(nearest), which, no_hit)));
  }

  const SteeringView& view_;
  const Solids& solids_;
  const ConeShape& shape_;
  Vectors<3> left_;
  Lanes reach_;  // a ray's radius, and the most that any solid is led by
  EachLane<uint32_t> slots_;
  EachLane<uint32_t> found_{};  // a bit for each place in the lane's sighting
  std::array<EachLane<uint32_t>, most_sighted> indices_;

  Bundle rays_;
  float length_ = 0;
  float ticks_per_length_ = 0;
  float most_bulk_ = 0;
  std::array<float, Bundle::most_rays> lengths_;
  std::array<float, Bundle::most_rays> scores_;
};

}  // namespace

ConeHits cast_cones(const SteeringView& view, const ShipCones& ships) {
  RayCaster caster(view, ships);
  const bool casts_all =
      view.tick.has_walls || !view.cones.answers.empty() || view.debug != nullptr;
  const Mask asking = caster.find_solids(ships) | (ships.on & all_if(casts_all));
  return any(asking) ? caster.cast(ships, asking) : ConeHits{no_lanes(), {}, 0.0F, 0.0F, 0.0F, {}};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
