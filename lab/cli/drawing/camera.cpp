#include "cli/drawing/camera.h"

#include "cli/drawing/wall_painter.h"

namespace beset::lab {

namespace {

// How far off a followed enemy is seen from, in its radii.
constexpr float following_distance = 44;

}  // namespace

Camera::Camera(Play& play, Angle angle, std::optional<uint32_t> followed)
    : play_(play),
      axes_(looking_from(play.settings(), angle.turn, angle.tilt)),
      followed_(followed) {
  const auto add = [&](const Box& box) {
    for (uint32_t corner = 0; corner < 8; ++corner) {
      shown_.push_back({corner_of(box, corner), 0});
    }
  };
  observe();
  if (const std::optional<Box> bounds = bounds_of(play.settings())) {
    add(*bounds);
    return;
  }
  if (const std::optional<Box> walls = wall_extent(play.world());
      walls && play.settings().dimensions == 2) {
    add(*walls);
  }
  for (const ShownSolid& solid : solids_of(play.world())) {
    solid.add_cover(shown_);
  }
  for (size_t index = 0; const Trajectory& trajectory : play.trajectories()) {
    const float radius = play.targets()[index++].radius;
    for (const Vec point : trajectory.outline()) {
      shown_.push_back({point, 4 * radius});
    }
  }
  refit();
}

void Camera::refit() {
  for (const Scene::Body& enemy : play_.scene().enemies) {
    if (play_.settings().has_bounds == 0) {
      shown_.push_back({enemy.position, 4 * enemy.radius});
    }
  }
}

void Camera::observe() {
  const Scene::Body* enemy = followed_ ? play_.scene().find(*followed_) : nullptr;
  if (enemy == nullptr) {
    return;
  }
  const float share =
      play_.scene().tick > 1 ? std::min(1.5F / play_.settings().tick_rate, 1.0F) : 1;
  behind_ = axes_along(normalized_or(lerp(behind_.x, enemy->facing, share), enemy->facing),
                       share < 1 ? behind_.z : internal::up_of(play_.settings()));
  subject_ = {enemy->position, enemy->radius};
}

Box Camera::flat_extent() const {
  if (subject_) {
    return Box{subject_->centre, subject_->centre}.widened(subject_->radius * following_distance *
                                                           0.6F);
  }
  std::optional<Box> all;
  for (const Ball& ball : shown_) {
    const Box box = Box{ball.centre, ball.centre}.widened(ball.radius);
    all = box.joined(all.value_or(box));
  }
  const Box box = all.value_or(Box{});
  return play_.settings().has_bounds != 0 ? box
                                          : box.widened(std::max(0.06F * length(box.high - box.low),
                                                                 1e-3F + 1e-6F * length(box.low)));
}

double Camera::shape() const {
  const Vec size = flat_extent().high - flat_extent().low;
  return play_.settings().dimensions == 3 ? 0.625 : double{size.y} / size.x;
}

View Camera::view(int width, int height) const {
  if (play_.settings().dimensions == 2) {
    return {flat_extent(), width, height};
  }
  if (!subject_) {
    return View::framing(shown_, axes_, width, height);
  }
  // Over its shoulder, at a point a little ahead of it.
  const float distance = subject_->radius * following_distance;
  const Axes axes = axes_along(behind_.outward(normalized_or(Vec{1, 0.5F, -0.35F}, {})), behind_.z);
  return {subject_->centre + (behind_.x * 0.2F - axes.x) * distance, axes, distance * 2, width,
          height};
}

}  // namespace beset::lab
