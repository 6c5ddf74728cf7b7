#include "drawing/surface_camera.h"

#include "core/lists.h"

namespace beset::lab {

namespace {

// In headrooms. In a wider picture, a person would be under two pixels across.
constexpr float widest_whole_level = 100;
constexpr float window_on_a_wide_level = 50;
constexpr float window_when_following = 12;

}  // namespace

Axes looking_at(const LevelSurface& surface, std::optional<Angle> angle) {
  const Angle chosen = angle.value_or(Angle{-20, 50});
  const Axes axes = looking_from(surface.settings(), chosen.turn, chosen.tilt);
  // Swapping two axes mirrors the level, and swapping the eye's too undoes that.
  return {swap_axes(surface.settings(), axes.x), swap_axes(surface.settings(), axes.y),
          swap_axes(surface.settings(), axes.z)};
}

double shape_of(std::span<const Ball> balls, const Axes& axes) {
  double shape = 1;
  // The eye's distance depends on the shape, and perspective on that.
  for (int round = 0; round < 2; ++round) {
    const View view = View::framing(balls, axes, 1000, static_cast<int>(1000 * shape));
    const Box seen = box_around(balls, [&](const Ball& ball) {
      const View::Pixel at = view.pixel(ball.centre);
      return Vec{static_cast<float>(at.x), static_cast<float>(at.y)};
    });
    shape =
        std::clamp((seen.high.y - seen.low.y + 30.0) / (seen.high.x - seen.low.x + 30), 0.5, 1.0);
  }
  return shape;
}

std::vector<Ball> cover_of(const std::vector<Triangle>& triangles, float margin) {
  std::vector<Ball> balls;
  for (const auto& [a, b, c] : triangles) {
    balls.insert(balls.end(), {{a, margin}, {b, margin}, {c, margin}});
  }
  return balls;
}

std::vector<uint32_t> pieces_in_play(Play& play) {
  constexpr size_t most_asked = 48;
  std::vector<uint32_t> pieces{play.surface()->home()};
  for (const Scene::TargetState& target : even_sample(play.targets(), most_asked)) {
    add_unique(pieces, play.surface()->piece_at(target.position));
  }
  for (const Scene::Body& enemy : even_sample(play.scene().enemies, most_asked)) {
    add_unique(pieces, play.surface()->piece_at(enemy.position));
  }
  return pieces;
}

SurfacePainter painter_for(Play& play, SheetMaker make) {
  beset_link_sort taken = 0;
  for (const KindDef& kind : play.kinds()) {
    taken |= kind.links;
  }
  return {*play.surface(), play.world(), pieces_in_play(play), taken, make};
}

std::vector<SurfaceCamera> SurfaceCamera::all_for(Play& play, std::optional<Angle> angle,
                                                  std::optional<uint32_t> followed) {
  constexpr size_t most = 4;
  const size_t first = play.scenario().first_player().value_or(0);
  std::vector<SurfaceCamera> cameras{SurfaceCamera(play, angle, followed, first)};
  const bool shows_all = play.surface()->info().storeys <= 1 && !cameras[0].window_;
  for (size_t target = first + 1; target < play.targets().size(); ++target) {
    if (!followed && !shows_all && play.targets()[target].is_player && cameras.size() < most) {
      cameras.push_back(SurfaceCamera(play, angle, followed, target));
    }
  }
  return cameras;
}

SurfaceCamera::SurfaceCamera(Play& play, std::optional<Angle> angle,
                             std::optional<uint32_t> followed, size_t target)
    : play_(&play),
      axes_(looking_at(*play.surface(), angle)),
      followed_(followed),
      target_(target) {
  const float headroom = play.surface()->def().headroom;
  const std::vector<Triangle> ground = play.surface()->triangles_of(pieces_in_play(play));
  shown_ = cover_of(ground, headroom / 4);
  const Vec size = extent_of(ground).high - extent_of(ground).low;
  if (followed || std::max(size.x, size.y) > widest_whole_level * headroom) {
    window_ = (followed ? window_when_following : window_on_a_wide_level) * headroom / 2;
  }
  observe();
}

std::optional<Vec> SurfaceCamera::subject() const {
  if (!followed_ && target_ < play_->targets().size()) {
    return play_->targets()[target_].position;
  }
  const Scene::Body* enemy = play_->scene().find(followed_.value_or(0));
  return enemy != nullptr ? std::optional(enemy->position) : std::nullopt;
}

// It moves in jumps, so that most frames share their backdrop with the last.
void SurfaceCamera::observe() {
  const std::optional<Vec> place = subject();
  if (!place) {
    return;
  }
  const float band = play_->surface()->def().headroom / 4;
  if (!focus_ || std::abs(place->z - *focus_) > band) {
    focus_ = std::round(place->z / band) * band;
  }
  if (window_ && (!centre_ || length(*place - *centre_) > *window_ / 3)) {
    centre_ = place;
    shown_.clear();
    for (const Vec side : {axes_.y, normalized_or(planar(axes_.x + axes_.z), {}) * 0.85F}) {
      shown_.insert(shown_.end(), {{*place + side * *window_, 0}, {*place - side * *window_, 0}});
    }
  }
}

}  // namespace beset::lab
