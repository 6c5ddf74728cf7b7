// Two phases. With a ship a lane, one test for each nearby solid shows that most cones are empty.
// Then, with a ray a lane, each cone that is left is cast, and its best ray chosen.
#include "steer/stage.h"

#define HWY_TARGET_INCLUDE "steer/lookout.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "simd/quads-inl.h"
#include "space/casts-inl.h"
#include "steer/lookout-inl.h"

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

HWY_NOINLINE void sight(const Solids& solids, Vec centre, float radius, Sighting& sighting) {
  sighting = {centre, radius + solids.drift * (1 - 1e-6F), {}};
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
  const Lanes room = reach * 1.001F + length * 1e-4F;
  return (level + centre.z * centre.z < (length + room) * (length + room)) &
         (abs(centre.y) * shape.edge_cosine - centre.x * shape.edge_sine < room) &
         (abs(centre.z) * shape.edge_cosine - sqrt(level) * shape.edge_sine < room);
}

class Lookout {
 public:
  HWY_INLINE Lookout(const Stage& stage, const Lookouts& ships)
      : stage_(stage),
        solids_(stage.walls.solids),
        shape_(*ships.shape),
        left_(cross_product(ships.up, ships.nose)),
        reach_(smaller(ships.ticks_per_length * solids_.last_drift, longest_lead) *
                   ships.full_length +
               ships.radius),
        slots_(each_lane(ships.slots)),
        rays_(stage.cones.bundle_of(shape_)) {
    rays_.lengths = lengths_.data();
  }

  // The first phase. Returns the lanes that may meet a solid.
  HWY_INLINE Mask find_solids(const Lookouts& ships) {
    if (solids_.empty()) {
      return no_lanes();
    }
    const EachLane<uint32_t> places = each_lane(ships.slots * (sizeof(Sighting) / sizeof(float)));
    const float* records = &stage_.cones.sightings[0].centre.x;
    renew_sightings(ships, gather_quads<1>(records, places.data()));
    Words found = 0U;
    Mask on = ships.on;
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
  HWY_INLINE Outlook cast(const Lookouts& ships, Mask asking) {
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
    EachVector<3> ways;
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
      for (uint32_t first = 0; first < rays_.count; first += lane_count) {
        store(select(first_lanes(rays_.count - first), Lanes(length_), Bundle::padding),
              &lengths_[first]);
      }
      cast_at_sighted(lane, reaches[lane]);
      if (stage_.tick.walled || !stage_.cones.answers.empty() || stage_.notes != nullptr) {
        cast_at_the_rest(lane, minds_walls[lane] != 0, ships.behaviour);
      }
      if (const Hits hits = score(); hits.count > 0) {
        hit[lane] = static_cast<float>(hits.count);
        dangers.set(lane, hits.directions);
        const uint32_t ray = best_ray(preferred[lane]);
        ways.set(lane, direction_of(ray));
        free[lane] = lengths_[ray];
        ahead[lane] = lengths_[rays_.count / 2];
      }
    }
    const Vectors<3> way = ways.all();
    return {!is_zero(way),
            ships.nose * way.x + left_ * way.y + ships.up * way.z,
            load(free.data()),
            load(ahead.data()),
            load(hit.data()) / static_cast<float>(rays_.count),
            dangers.all()};
  }

 private:
  [[nodiscard]] HWY_INLINE Vectors<3> own(const Lookouts& ships, const Vectors<3>& a) const {
    return {dot(a, ships.nose), dot(a, left_), dot(a, ships.up)};
  }
  [[nodiscard]] HWY_INLINE Vec direction_of(uint32_t ray) const {
    return {rays_.x[ray], rays_.y[ray], rays_.z[ray]};
  }
  // Round the cone that is being cast.
  [[nodiscard]] HWY_INLINE Ball ball() const {
    return {rays_.origin + rays_.axes.x * (length_ * shape_.ball_ahead),
            length_ * shape_.ball_radius * 1.001F + rays_.radius};
  }

  HWY_INLINE void renew_sightings(const Lookouts& ships, const Quads& old) const {
    const Vectors<3> centre = ships.position + ships.nose * (ships.full_length * shape_.ball_ahead);
    const Lanes radius = (ships.full_length * shape_.ball_radius + reach_) * 1.01F;
    const Lanes strayed = length(centre - Vectors<3>{old.first, old.second, old.third});
    const Mask stale = ships.on & (strayed + radius + solids_.drift > old.fourth);
    if (!any(stale)) {
      return;
    }
    const EachVector<3> centres(centre);
    const EachVector<3> noses(ships.nose);
    const EachLane<float> radii = each_lane(radius);
    for (const uint32_t lane : LanesIn(stale)) {
      Sighting& sighting = stage_.cones.sightings[slots_[lane]];
      for (const float slack : slacks) {
        // Mostly ahead, which is where the cone is going.
        sight(solids_, centres[lane] + noses[lane] * (radii[lane] * slack * 0.7F),
              radii[lane] * (1 + slack), sighting);
        if (sighting.solids[0] != Sighting::too_many) {
          break;
        }
      }
    }
  }

  // Of the solid at one place in each lane's sighting. False once every list has ended.
  HWY_INLINE bool test(const Lookouts& ships, Mask on, Lanes entry, uint32_t place, Words& found) {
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
    const Walls& walls = stage_.walls;
    const uint32_t row = stage_.horde.row_of_slot[slots_[lane]];
    const bool is_bounded = (stage_.horde.columns.marks[row] & mark::unbounded) == 0;
    if (const std::optional<Box>& bounds = walls.bounds();
        bounds && minds_walls && is_bounded &&
        walls.room_in_bounds(rays_.origin) < length_ + rays_.radius) {
      cast_at_bounds(rays_, *bounds, walls.dimensions);
    }
    if (const Ball round = ball(); minds_walls) {
      cast_at_faces(rays_, walls, {round.centre, round.centre, round.radius});
    }
    const float* answers = stage_.cones.answers_for(stage_.horde, row);
    for (uint32_t ray = 0; answers != nullptr && ray < rays_.count; ++ray) {
      lengths_[ray] = std::min(lengths_[ray], answers[ray]);
    }
    for (uint32_t ray = 0; stage_.notes != nullptr && ray < rays_.count; ++ray) {
      stage_.notes->add_ray(stage_.horde, row, behaviour,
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
        const Vec way = direction_of(word + bit);
        const float run = lengths_[word + bit];
        hits = {hits.count + 1, hits.directions + way};
        const Vectors<3> twice(way * (2 * length_ * run));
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

  const Stage& stage_;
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
  std::array<float, Bundle::most_rays> lengths_;
  std::array<float, Bundle::most_rays> scores_;
};

}  // namespace

Outlook look_out(const Stage& stage, const Lookouts& ships) {
  Lookout lookout(stage, ships);
  const bool casts_all =
      stage.tick.walled || !stage.cones.answers.empty() || stage.notes != nullptr;
  const Mask asking = lookout.find_solids(ships) | (ships.on & all_if(casts_all));
  return any(asking) ? lookout.cast(ships, asking) : Outlook{no_lanes(), {}, 0.0F, 0.0F, 0.0F, {}};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
