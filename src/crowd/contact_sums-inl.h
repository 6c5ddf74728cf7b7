// How one body answers its neighbours, in one pass.
//
// Each neighbour that the body is about to run into asks for a change of velocity along their
// normal. The body takes the weighted least-squares compromise between those requests and what it
// wanted, which slides it round one neighbour and stops it in the wedge between two.
//
// Bodies give way more to those ahead than to those behind. That keeps pressure from building up
// with a pile's depth, as it would if all pushed alike. They also share some velocity with all in
// reach, so a dense horde moves off as one and does not wait for gaps to open.
#if defined(BESET_CROWD_CONTACT_SUMS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CROWD_CONTACT_SUMS_INL_H
#undef BESET_CROWD_CONTACT_SUMS_INL_H
#else
#define BESET_CROWD_CONTACT_SUMS_INL_H
#endif

#include "crowd/neighbours-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// These were tuned together. Weights are relative to the 1 that a body gives its own preferred
// velocity.
namespace contact {
// Bodies aim to rest this many times their two radii apart, so that a squeeze is not yet an
// overlap.
inline constexpr float skin = 1.02F;
// The share of a gap that may be closed in one tick, and of an overlap that is worked off.
inline constexpr float closing = 1;
inline constexpr float parting = 0.095F;
// How many times faster an overlap as deep as the margin of reach is worked off. It keeps a fast
// crowd from bunching when its front stops.
inline constexpr float deep_parting = 4.4F;
// How much more than its true speed an oncoming neighbour is expected to close in at.
inline constexpr float wariness = 0.035F;

// How far a body yields, from 0 to 1: to one beside it, and more for being behind it, for each
// doubling of the other's mass, and for an overlap as deep as the margin of reach.
inline constexpr float yield_beside = 0.37F;
inline constexpr float yield_behind = 1.08F;
inline constexpr float yield_to_mass = 0.28F;
inline constexpr float yield_to_overlap = 0.55F;

// The weight of a request, and of the neighbour's velocity: always, and more as the body yields.
inline constexpr float stiffness = 0.44F;
inline constexpr float yielding_stiffness = 2.7F;
inline constexpr float drag = 0.003F;
inline constexpr float yielding_drag = 0.095F;
// A request reaches full weight at this share of the body's pace. A sudden one would chatter.
inline constexpr float full_request = 0.13F;
// The sidestep from a head-on meeting, as a share of the body's pace.
inline constexpr float veer = 0.7F;
// Or, if that is less, as a multiple of the speed that it is trying to gain.
inline constexpr float veer_per_effort = 3.8F;
}  // namespace contact

// A neighbour, as one body finds it.
template <uint32_t D>
struct Contact {
  HWY_INLINE Contact() {}

  Vectors<D> normal;  // zero if it is not felt
  Lanes gap, closeness, log_mass;
  Vectors<D> velocity, steering;
};

template <uint32_t D>
class ContactSums {
 public:
  HWY_INLINE ContactSums() {}
  HWY_INLINE ContactSums(const CrowdView& view, const Contacts& contacts, const Rows<D>& rows)
      : first_row(rows.row(0)),
        height(D == 2 && view.bodies.has_floors() ? rows.get(view.bodies.height) : 0.0F),
        position(rows.get(view.bodies.position)),
        wanted(rows.get(view.crowd.preferred_velocity)),
        pace(pace_of(rows.get(view.bodies.speed), rows.get(view.bodies.radius))),
        steering_(rows.get(view.steering.vector)),
        radius_(rows.get(contacts.cores(view.bodies))),
        log_mass_(log_masses_of(view, rows)),
        per_margin_(1.0F / (radius_ * (2 * (contact_reach - 1)))),
        per_request_(1.0F / (pace * contact::full_request)),
        rate_(view.tick.rate) {
    effort = length(wanted - rows.get(view.bodies.velocity));
    eagerness = length(steering_);
    heading = steering_ * inverse(eagerness);
  }

  // In a lane that is not `active` or not in reach, the contact adds exactly zero.
  HWY_INLINE void measure(const Neighbours<D>& other, Mask active, Contact<D>& found) {
    const Vectors<D> offset = other.position - position;
    const Lanes squared = dot(offset, offset);
    const Lanes touch = radius_ + other.radius;
    const Mask is_near = active & (squared < squared_reach(radius_, other.radius));
    const Mask felt = is_near & (squared > square(negligible));
    coincident = coincident + only(is_near & !felt, Lanes(1));
    const Lanes distance = sqrt(squared);
    found.normal = offset * only(felt, 1.0F / distance);
    found.gap = distance - touch * contact::skin;
    found.closeness = only(felt, smaller((touch * contact_reach - distance) * per_margin_, 1.0F));
    found.log_mass = other.log_mass;
    found.velocity = other.velocity;
    found.steering = other.steering;
  }

  HWY_INLINE void add(const Contact<D>& other) {
    const Vectors<D> normal = other.normal;
    const Lanes gap = other.gap;
    const Lanes closeness = other.closeness;
    const Lanes overlap = smaller(gap, 0.0F);
    const Lanes depth = 0.0F - overlap * per_margin_;

    // Both bodies' steering says who is behind, so that of two in a doorway exactly one gives way.
    const Lanes behind = dot(normal, steering_ + other.steering);
    const Lanes outweighed =
        (other.log_mass - log_mass_) * contact::yield_to_mass + depth * contact::yield_to_overlap;
    const Lanes yields =
        saturate(outweighed + contact::yield_beside + behind * contact::yield_behind);
    const Lanes bulk = saturate(outweighed + 1.0F);

    const Vectors<D> relative = wanted - other.velocity;
    const Lanes oncoming = smaller(dot(normal, other.velocity), 0.0F) * contact::wariness;
    const Lanes allowed = larger(gap, 0.0F) * (rate_ * contact::closing);
    const Lanes excess = larger(dot(normal, relative) - oncoming - allowed, 0.0F);
    const Vectors<D> weighted =
        normal * ((yields * contact::yielding_stiffness + bulk * contact::stiffness) *
                  smaller(excess * per_request_, 1.0F));

    const Lanes opposed = closeness * smaller(dot(steering_, other.steering), 0.0F);
    const Lanes drag =
        (closeness + opposed) * (yields * contact::yielding_drag + bulk * contact::drag);

    diagonal_ =
        diagonal_ + Vectors<D>{weighted.x * normal.x, weighted.y * normal.y, weighted.z * normal.z};
    xy_ = xy_ + weighted.x * normal.y;
    if constexpr (D == 3) {
      xz_ = xz_ + weighted.x * normal.z;
      yz_ = yz_ + weighted.y * normal.z;
    }
    drag_ = drag_ + drag;
    head_on_ = head_on_ - opposed * larger(dot(normal, steering_), 0.0F);
    request_ = request_ + (weighted * excess + relative * drag);
    push_ = push_ + normal * (overlap * (yields + depth * contact::deep_parting));
  }

  // What to take off the wanted velocity: the weighted least-squares answer to all the requests.
  [[nodiscard]] HWY_INLINE Vectors<D> correction() const {
    const Lanes veer = smaller(pace * contact::veer, effort * contact::veer_per_effort);
    const Vectors<D> request = request_ + perpendicular(heading) * (smaller(head_on_, 1.0F) * veer);
    const Lanes own = drag_ + 1.0F;
    const Lanes xx = diagonal_.x + own;
    const Lanes yy = diagonal_.y + own;
    if constexpr (D == 2) {
      return Vectors<D>{yy * request.x - xy_ * request.y, xx * request.y - xy_ * request.x, 0.0F} *
             (1.0F / (xx * yy - xy_ * xy_));
    } else {
      const Lanes zz = diagonal_.z + own;
      const Vectors<D> first{yy * zz - yz_ * yz_, xz_ * yz_ - xy_ * zz, xy_ * yz_ - xz_ * yy};
      const Vectors<D> second{first.y, xx * zz - xz_ * xz_, xy_ * xz_ - xx * yz_};
      const Vectors<D> third{first.z, second.z, xx * yy - xy_ * xy_};
      return Vectors<D>{dot(first, request), dot(second, request), dot(third, request)} *
             (1.0F / dot(first, Vectors<D>{xx, xy_, xz_}));
    }
  }

  // The velocity that works off the overlaps.
  [[nodiscard]] HWY_INLINE Vectors<D> push() const { return push_ * (rate_ * contact::parting); }
  [[nodiscard]] HWY_INLINE Mask feels_any() const { return drag_ + head_on_ > 0.0F; }

  uint32_t first_row;
  Lanes height;
  Vectors<D> position;
  Vectors<D> wanted;
  Lanes pace;
  Vectors<D> heading;  // the steering's direction and length
  Lanes eagerness;
  Lanes effort;      // the change of velocity that it wants this tick
  Lanes coincident;  // other bodies on this very point

 private:
  Vectors<D> steering_;
  Lanes radius_;
  Lanes log_mass_;
  Lanes per_margin_;
  Lanes per_request_;
  float rate_ = 0;

  Vectors<D> diagonal_;  // with the next three, the symmetric matrix of the requests' weights
  Lanes xy_, xz_, yz_;
  Lanes drag_;
  Lanes head_on_;
  Vectors<D> request_;
  Vectors<D> push_;
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
