#include "cli/comparison/film_set.h"

#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

namespace beset::lab {

// It frames the first player's piece alone, so that every seed has the same view.
FilmSet::FilmSet(Play& play)
    : play_(play),
      axes_(looking_at(*play.surface(), std::nullopt)),
      cover_(cover_of(play.surface()->home_ground(), play.surface()->def().headroom / 4)),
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
    painter_ = std::make_unique<SurfacePainter>(painter_for(play_));
    const StoreyMap& map = painter_->storeys();
    for (const float height : map.main_storeys(axes_.x, most)) {
      storeys_.push_back({height, map.cut_for(height, axes_.x)});
    }
  }
  return storeys_;
}

bool FilmSet::hides(size_t storey, Vec feet) {
  const float below = storeys()[storey].cutaway.top_at(feet) - feet.z;
  return below < 0 || below > 1.4F * play_.surface()->def().headroom;
}

size_t FilmSet::storey_for(Vec feet) {
  return std::ranges::min(std::views::iota(size_t{0}, storeys().size()), {}, [&](size_t storey) {
    return std::pair(hides(storey, feet), std::abs(storeys_[storey].height - feet.z));
  });
}

std::vector<std::string> FilmSet::pictures() {
  namespace iterators = boost::archive::iterators;
  using Base64 = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  std::vector<std::string> urls;
  for (const Storey& storey : storeys()) {
    const std::string png = painter_->backdrop(view_, width_, height_, storey.height).canvas.png();
    std::string text(Base64(png.data()), Base64(png.data() + png.size()));
    text.append((3 - png.size() % 3) % 3, '=');
    urls.push_back("data:image/png;base64," + text);
  }
  return urls;
}

}  // namespace beset::lab
