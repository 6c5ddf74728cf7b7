#include "results/film_set.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include "core/lists.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

std::vector<ShownSolid> fixed_solids(const Play& play) {
  const std::vector<Obstacle> obstacles = obstacles_of(play.world());
  std::vector<ShownSolid> fixed;
  // The walls come after the obstacles.
  for (size_t index = 0; const ShownSolid& solid : solids_of(play.world())) {
    if (index >= obstacles.size() || play.obstacle_field().is_fixed(obstacles[index])) {
      fixed.push_back(solid);
    }
    ++index;
  }
  return fixed;
}

// The bounds, or else the fixed solids and the players' starts, with room round them to fly in.
std::vector<Ball> cover_of_space(const Play& play) {
  constexpr float seconds_of_room = 2;
  std::vector<Ball> cover;
  if (const std::optional<Box> bounds = bounds_of(play.settings())) {
    for (uint32_t corner = 0; corner < 8; ++corner) {
      cover.push_back({corner_of(*bounds, corner), 0});
    }
    return cover;
  }
  for (const ShownSolid& solid : fixed_solids(play)) {
    solid.add_cover(cover);
  }
  for (const TargetSpec& target : play.scenario().targets) {
    if (!cover.empty()) {
      cover.push_back({target.at, seconds_of_room * target.speed});
    }
  }
  return cover;
}

std::string url_of(const Sheet& picture) {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const std::string png = picture.png();
  std::string text(Base64(png.data()), Base64(png.data() + png.size()));
  text.append((3 - png.size() % 3) % 3, '=');
  return "data:image/png;base64," + text;
}

}  // namespace

// It frames only what every seed has alike: on a surface, the first player's piece.
std::unique_ptr<FilmSet> FilmSet::make(Play& play, SheetMaker sheets) {
  if (const LevelSurface* surface = play.surface()) {
    return std::make_unique<FilmSet>(play, looking_at(*surface, std::nullopt),
                                     cover_of(surface->home_ground(), surface->def().headroom / 4),
                                     sheets);
  }
  const std::vector<Ball> cover =
      play.settings().dimensions == 3 ? cover_of_space(play) : std::vector<Ball>();
  return cover.empty() ? nullptr
                       : std::make_unique<FilmSet>(play, looking_from(play.settings(), -20, 20),
                                                   cover, sheets);
}

FilmSet::FilmSet(Play& play, const Axes& axes, std::vector<Ball> cover, SheetMaker sheets)
    : play_(play),
      sheets_(sheets),
      axes_(axes),
      cover_(std::move(cover)),
      middle_(play.surface() != nullptr
                  ? play.surface()->extent().middle()
                  : box_around(cover_, [](const Ball& ball) { return ball.centre; }).middle()),
      height_(static_cast<int>(width_ * shape_of(cover_, axes_))),
      view_(View::framing(cover_, axes_, width_, height_)) {}

Vec FilmSet::place_of(Vec point) const {
  const View::Pixel at = view_.pixel(point);
  return {static_cast<float>(at.x), static_cast<float>(at.y)};
}

float FilmSet::length_at(Vec point, float length) const {
  return static_cast<float>(length * view_.pixel(point).scale);
}

HeatMeter::Projection FilmSet::projection() const {
  return {[this](Vec point) { return place_of(point); }, static_cast<float>(width_)};
}

const std::vector<FilmSet::Storey>& FilmSet::storeys() {
  constexpr size_t most = 6;
  if (!painter_) {
    painter_ = std::make_unique<SurfacePainter>(painter_for(play_, sheets_));
    const StoreyMap& map = painter_->storeys();
    for (const float height : map.main_storeys(axes_.x, most)) {
      storeys_.push_back({height, map.cut_for(height, axes_.x)});
    }
  }
  return storeys_;
}

bool FilmSet::hides(size_t storey, Vec feet) {
  if (play_.surface() == nullptr) {
    // A ship is dimmed behind a solid.
    const Vec line = view_.eye() - feet;
    const Ray ray{to_api(play_.settings(), feet),
                  to_api(play_.settings(), normalized_or(line, {1, 0, 0})),
                  length(line),
                  0,
                  {}};
    RayHit hit{};
    require(play_.world().cast_rays({&ray, 1}, &hit));
    return hit.obstacle.generation != 0;
  }
  const float below = storeys()[storey].cutaway.top_at(feet) - feet.z;
  return below < 0 || below > 1.4F * play_.surface()->def().headroom;
}

size_t FilmSet::storey_for(Vec feet) {
  return play_.surface() == nullptr
             ? 0
             : std::ranges::min(std::views::iota(size_t{0}, storeys().size()), {},
                                [&](size_t storey) {
                                  return std::pair(hides(storey, feet),
                                                   std::abs(storeys_[storey].height - feet.z));
                                });
}

std::unique_ptr<Sheet> FilmSet::picture_of_space() const {
  std::unique_ptr<Sheet> sheet = sheets_(width_, height_);
  Rasterizer rasterizer;
  rasterizer.paint(*sheet, view_, fixed_solids(play_));
  if (const std::optional<Box> bounds = bounds_of(play_.settings())) {
    Drawing{*sheet, view_, rasterizer}.edges(*bounds);
  }
  return sheet;
}

std::vector<std::string> FilmSet::pictures() {
  if (play_.surface() == nullptr) {
    return {url_of(*picture_of_space())};
  }
  std::vector<std::string> urls;
  for (const Storey& storey : storeys()) {
    urls.push_back(url_of(*painter_->backdrop(view_, width_, height_, storey.height).sheet));
  }
  return urls;
}

}  // namespace beset::lab
