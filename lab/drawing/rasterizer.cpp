#include "drawing/rasterizer.h"

namespace beset::lab {

namespace {

Rasterizer::Paint paint_of(const ShownSolid& solid) {
  return solid.def.loose != 0 ? Rasterizer::Paint::debris : Rasterizer::Paint::stone;
}

// Lit from above the eye's left shoulder, and dimmer with distance.
float light_on(const View& view, Vec normal, double depth) {
  const float lit = std::max(dot(view.axes().inward(normal), {-0.55F, 0.5F, 0.67F}), 0.0F);
  const double haze = std::clamp(1.75 - depth / view.focus(), 0.4, 1.0);
  return static_cast<float>((0.16 + 0.84 * lit) * haze);
}

}  // namespace

void Rasterizer::start(const Sheet& sheet) {
  width_ = sheet.width() * samples;
  height_ = sheet.height() * samples;
  nearness_.assign(static_cast<size_t>(width_) * static_cast<size_t>(height_), 0);
  tones_.assign(nearness_.size(), {});
}

void Rasterizer::paint(Sheet& sheet, const View& view, const std::vector<ShownSolid>& solids) {
  start(sheet);
  for (const ShownSolid& solid : solids) {
    const auto vertex = [&](size_t index) {
      return internal::as_given(solid.mesh.vertices[solid.mesh.indices[index]]);
    };
    for (size_t first = 0; first < 3 * size_t{solid.mesh.triangle_count}; first += 3) {
      add_flat(view, solid, {vertex(first), vertex(first + 1), vertex(first + 2)});
    }
    if (solid.def.shape == BESET_SHAPE_BOX) {
      const auto corner = [&](uint32_t number) {
        return corner_of(box_about({}, solid.extent), number);
      };
      for (const auto& [a, b] : {std::pair(1U, 2U), std::pair(2U, 4U), std::pair(4U, 1U)}) {
        for (const uint32_t side : {0U, 7 - a - b}) {
          add_flat(view, solid, {corner(side), corner(side + a), corner(side + a + b)});
          add_flat(view, solid, {corner(side), corner(side + b), corner(side + a + b)});
        }
      }
    } else if (solid.def.shape != BESET_SHAPE_MESH) {
      add_round(view, solid);
    }
  }
  resolve(sheet);
}

void Rasterizer::add(const View& view, const internal::Triangle& triangle, const Shader& shader) {
  add(view, {{{triangle.a, {}}, {triangle.b, {}}, {triangle.c, {}}}}, {}, &shader);
}

// Nearness is linear across a plane, so its second difference finds creases and drops.
void Rasterizer::emboss(const View& view) {
  constexpr size_t reach = samples;
  constexpr float strength = 0.4F;
  const size_t down = reach * static_cast<size_t>(width_);
  const View::Pixel sample = view.pixel(view.eye() + view.axes().x * view.focus());
  const auto focal_pixels = static_cast<float>(sample.scale * sample.depth);
  for (size_t at = down; at + down < nearness_.size(); ++at) {
    if (const float here = nearness_[at]; here > 0) {
      const float around = nearness_[at - reach] + nearness_[at + reach] + nearness_[at - down] +
                           nearness_[at + down];
      const float crease = std::clamp((around / here - 4) * focal_pixels / 2, -1.0F, 1.5F);
      tones_[at].light = std::min(tones_[at].light * (1 - strength * crease), 1.0F);
    }
  }
}

void Rasterizer::finish(Sheet& sheet) {
  resolve(sheet);
  tones_ = std::vector<Tone>();
}

void Rasterizer::resolve(Sheet& sheet) const {
  static constexpr std::array colours{theme::lit_wall, theme::debris, theme::lure, theme::kinds[0]};
  const auto shade = [](const Tone& tone) {
    return blend(theme::floor, colours[static_cast<size_t>(tone.paint)], tone.light);
  };
  std::vector<uint32_t> pixels;
  pixels.reserve(tones_.size() / samples / samples);
  for (int y = 0; y < height_; y += samples) {
    const Tone* top = &tones_[static_cast<size_t>(y) * static_cast<size_t>(width_)];
    for (int x = 0; x < width_; x += samples, top += samples) {
      pixels.push_back(
          pixel_of(blend(blend(shade(top[0]), shade(top[1]), 0.5),
                         blend(shade(top[width_]), shade(top[width_ + 1]), 0.5), 0.5)));
    }
  }
  sheet.set_pixels(pixels);
}

bool Rasterizer::hides(const View::Pixel& place) const {
  const double x = place.x * samples;
  const double y = place.y * samples;
  return x >= 0 && x < width_ && y >= 0 && y < height_ &&
         nearness_[static_cast<size_t>(y) * static_cast<size_t>(width_) + static_cast<size_t>(x)] *
                 place.depth >
             1.003;
}

// A sphere, or a capsule as one that is pulled apart at its equator.
void Rasterizer::add_round(const View& view, const ShownSolid& solid) {
  const double pixels = solid.def.radius * solid.def.scale * view.pixel(solid.position).scale;
  const int quarter = static_cast<int>(std::clamp(std::sqrt(pixels) * 1.2, 2.0, 16.0));
  const Axes axes = axes_along(normalized_or(solid.extent, {1, 0, 0}), {0, 0, 1});
  const auto corner = [&](int ring, int step) {
    const double down = (ring > quarter ? ring - 1 : ring) * std::numbers::pi / (2 * quarter);
    const double round = step * std::numbers::pi / (2 * quarter);
    const Vec out = axes.outward(Vec{static_cast<float>(std::cos(down)),
                                     static_cast<float>(std::sin(down) * std::cos(round)),
                                     static_cast<float>(std::sin(down) * std::sin(round))});
    return Corner{
        solid.place(out * solid.def.radius + solid.extent * (ring > quarter ? -1.0F : 1.0F)),
        solid.axes.outward(out)};
  };
  for (int ring = 0; ring <= 2 * quarter; ++ring) {
    std::array<Corner, 2> last{corner(ring, 0), corner(ring + 1, 0)};
    for (int step = 1; step <= 4 * quarter; ++step) {
      const std::array<Corner, 2> next{corner(ring, step), corner(ring + 1, step)};
      add(view, {last[0], last[1], next[1]}, paint_of(solid));
      add(view, {last[0], next[1], next[0]}, paint_of(solid));
      last = next;
    }
  }
}

void Rasterizer::add_flat(const View& view, const ShownSolid& solid,
                          const internal::Triangle& own) {
  const Vec front = solid.axes.outward(normalized_or(own.normal(), {}));
  // Either side may be seen.
  const Vec normal = dot(front, solid.place(own.a) - view.eye()) > 0 ? Vec{} - front : front;
  add(view,
      {{{solid.place(own.a), normal}, {solid.place(own.b), normal}, {solid.place(own.c), normal}}},
      paint_of(solid));
}

// Cuts off what is behind the eye.
void Rasterizer::add(const View& view, const std::array<Corner, 3>& corners, Paint paint,
                     const Shader* shader) {
  std::array<Corner, 6> kept;
  size_t count = 0;
  for (size_t index = 0; index < 3; ++index) {
    Corner from = corners[index];
    Corner to = corners[(index + 1) % 3];
    const bool leaves = view.clearance(to.point) < 0;
    if (view.clip(from.point, to.point)) {
      kept[count++] = from;
      kept[count] = to;
      count += leaves ? 1 : 0;
    }
  }
  for (size_t last = 2; last < count; ++last) {
    fill(view, {kept[0], kept[last - 1], kept[last]}, paint, shader);
  }
}

void Rasterizer::fill(const View& view, const std::array<Corner, 3>& corners, Paint paint,
                      const Shader* shader) {
  std::array<double, 3> x{};
  std::array<double, 3> y{};
  std::array<double, 3> nearness{};
  std::array<double, 3> light{};
  for (size_t index = 0; index < 3; ++index) {
    const View::Pixel pixel = view.pixel(corners[index].point);
    x[index] = pixel.x * samples - 0.5;
    y[index] = pixel.y * samples - 0.5;
    nearness[index] = 1 / pixel.depth;
    light[index] = light_on(view, corners[index].normal, pixel.depth);
  }
  const double area = (x[1] - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (y[1] - y[0]);
  const auto first = [](const auto& at, int size) {
    return static_cast<int>(std::clamp<double>(std::ceil(std::ranges::min(at)), 0, size));
  };
  const auto last = [](const auto& at, int size) {
    return static_cast<int>(std::clamp<double>(std::floor(std::ranges::max(at)), -1, size - 1));
  };
  const int left = first(x, width_);
  const int right = last(x, width_);
  for (int row = first(y, height_), bottom = last(y, height_); area != 0 && row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      const double b = ((column - x[0]) * (y[2] - y[0]) - (x[2] - x[0]) * (row - y[0])) / area;
      const double c = ((x[1] - x[0]) * (row - y[0]) - (column - x[0]) * (y[1] - y[0])) / area;
      const double a = 1 - b - c;
      const auto here = static_cast<float>(a * nearness[0] + b * nearness[1] + c * nearness[2]);
      const size_t sample =
          static_cast<size_t>(row) * static_cast<size_t>(width_) + static_cast<size_t>(column);
      if (std::min({a, b, c}) < -1e-9 || !(here > nearness_[sample])) {
        continue;
      }
      const auto share = [&](size_t corner, double weight) {
        return (corners[corner].point - corners[0].point) *
               static_cast<float>(weight * nearness[corner] / here);
      };
      if (const std::optional<Tone> tone =
              shader != nullptr
                  ? (*shader)(corners[0].point + share(1, b) + share(2, c))
                  : Tone{static_cast<float>(a * light[0] + b * light[1] + c * light[2]), paint}) {
        nearness_[sample] = here;
        tones_[sample] = *tone;
      }
    }
  }
}

}  // namespace beset::lab
