#include "drawing/surface_painter.h"

#include <map>

#include "common/math/trig.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

using Paint = Rasterizer::Paint;
using Tone = Rasterizer::Tone;

// Those that only one triangle has.
std::vector<std::pair<Vec, Vec>> open_edges_of(const std::vector<Triangle>& triangles) {
  std::map<std::array<float, 6>, int> uses;
  for (const auto& [a, b, c] : triangles) {
    for (const auto& [from, to] : {std::pair(a, b), {b, c}, {c, a}}) {
      ++uses[std::min(std::array{from.x, from.y, from.z, to.x, to.y, to.z},
                      std::array{to.x, to.y, to.z, from.x, from.y, from.z})];
    }
  }
  std::vector<std::pair<Vec, Vec>> edges;
  for (const auto& [ends, count] : uses) {
    if (count == 1) {
      edges.push_back({{ends[0], ends[1], ends[2]}, {ends[3], ends[4], ends[5]}});
    }
  }
  return edges;
}

// The side that the eye sees.
Vec front_of(const View& view, const Triangle& triangle) {
  const Vec normal = normalized_or(triangle.normal(), {});
  return dot(normal, triangle.a - view.eye()) > 0 ? Vec{} - normal : normal;
}

// The sun is high on the left, so that floors, slopes and each side of a wall all differ.
float sunlight_on(const View& view, Vec normal) {
  const Vec sun = normalized_or(
      view.axes().y * 0.55F - normalized_or(planar(view.axes().x), {}) * 0.2F + Vec{0, 0, 0.8F},
      {});
  return std::max(0.28F + 0.5F * dot(normal, sun) + 0.2F * normal.z, 0.1F);
}

}  // namespace

Colour colour_of_link(beset_link_sort sort) {
  return sort == BESET_LINK_DROP ? theme::hit : theme::kinds[sort == BESET_LINK_JUMP ? 5 : 3];
}

SurfacePainter::SurfacePainter(const LevelSurface& surface, const World& world,
                               std::vector<uint32_t> pieces, beset_link_sort taken, SheetMaker make,
                               Subject subject)
    : surface_(surface),
      settings_(settings_of(world)),
      pieces_(std::move(pieces)),
      make_(make),
      subject_(subject),
      storeys_(surface, pieces_),
      scenery_(surface.scenery()),
      edges_(open_edges_of(surface.triangles_of(pieces_))),
      links_(links_of(world)) {
  const auto add = [](const WallShape& shape, std::vector<Outline>& outlines) {
    std::ranges::move(outlines_of({&shape, 1}), std::back_inserter(outlines));
  };
  for (const WallShape& wall : shapes_of(world)) {
    add(wall, wall.def.see_through != 0 ? see_through_ : walls_);
  }
  for (const WallShape& ground : grounds_of(world)) {
    // A blast comes and goes, so it is no part of a backdrop.
    if (ground.footing.lands_in == 0) {
      add(ground, ground.is_hazard() ? hazards_ : grounds_);
    }
  }
  std::erase_if(links_, [&](const LinkDef& link) {
    const auto is_in_play = [&](const Vec3& end) {
      return storeys_.is_on_a_main_floor(to_lab(settings_, end));
    };
    const bool is_near = is_in_play(link.from) || (link.two_way != 0 && is_in_play(link.to));
    return subject == Subject::run && ((link.sort & taken) == 0 || !is_near);
  });
}

const Backdrop& SurfacePainter::backdrop(const View& view, int width, int height, float focus) {
  constexpr size_t most_kept_pixels = 6'000'000;
  const auto use = [&](auto suits) {
    const auto found = std::ranges::find_if(kept_, [&](const Kept& kept) {
      return kept.backdrop.view.eye() == view.eye() && suits(kept);
    });
    if (found != kept_.end()) {
      kept_.splice(kept_.begin(), kept_, found);
    }
    return found != kept_.end();
  };
  if (use([&](const Kept& kept) { return std::ranges::count(kept.focuses, focus) > 0; })) {
    return kept_.front().backdrop;
  }
  Cutaway cutaway = storeys_.cut_for(focus, view.axes().x);
  if (!use([&](const Kept& kept) { return kept.backdrop.cutaway == cutaway; })) {
    // Enough for each view of a split screen.
    const size_t most = std::max<size_t>(
        most_kept_pixels / static_cast<size_t>(width) / static_cast<size_t>(height), 4);
    while (kept_.size() >= most) {
      kept_.pop_back();
    }
    kept_.push_front(
        {{}, {view, std::move(cutaway), surface_.def().headroom / 4, make_(width, height)}});
    paint(kept_.front().backdrop);
  }
  kept_.front().focuses.push_back(focus);
  return kept_.front().backdrop;
}

void SurfacePainter::paint(Backdrop& backdrop) const {
  backdrop.rasterizer.start(*backdrop.sheet);
  paint_scenery(backdrop);
  paint_placed_walls(backdrop);
  if (subject_ == Subject::bake) {
    paint_bake(backdrop);
  }
  backdrop.rasterizer.emboss(backdrop.view);
  backdrop.rasterizer.finish(*backdrop.sheet);

  const Drawing context{*backdrop.sheet, backdrop.view, backdrop.rasterizer, &backdrop.cutaway,
                        backdrop.lift};
  for (const Outline& ground : grounds_) {
    context.fill(ground.corners, theme::debris, 0.6);
  }
  for (const Outline& hazard : hazards_) {
    context.fill(hazard.corners, theme::hazard, 0.5);
  }
  for (const auto& [corners, is_closed] : see_through_) {
    if (is_closed) {
      context.fill(corners, theme::see_through, 0.4);
    }
    for (size_t end = 1; !is_closed && end < corners.size(); ++end) {
      context.line(corners[end - 1], corners[end], 3, theme::see_through, 0.8, 4);
    }
  }
  for (Outline wall : walls_) {
    for (Vec& corner : wall.corners) {
      corner.z = std::max(corner.z, std::min(backdrop.cutaway.top_at(corner) - backdrop.lift / 8,
                                             corner.z + 2 * backdrop.lift));
    }
    if (wall.is_closed) {
      context.fill(wall.corners, theme::debris, 1);
    }
    // A line has no thickness, and might be seen edge on.
    for (size_t end = 1; !wall.is_closed && end < wall.corners.size(); ++end) {
      context.line(wall.corners[end - 1], wall.corners[end], 3, theme::debris, 1, 4);
    }
  }
  // The outline of what has been cut away explains the faint bodies on it.
  for (const auto& [from, to] : edges_) {
    if (!backdrop.cutaway.shows(lerp(from, to, 0.5F))) {
      context.line(from, to, 1, theme::lit_wall, 1);
    }
  }
  draw_links(context);
}

// Higher is lighter, which tells one storey from the next.
float SurfacePainter::light_at(Vec point) const {
  const Box& extent = surface_.extent();
  const float span = std::max(extent.high.z - extent.low.z, surface_.def().headroom);
  return 0.42F + 0.33F * std::clamp((point.z - extent.low.z) / span, 0.0F, 1.0F);
}

void SurfacePainter::paint_scenery(Backdrop& backdrop) const {
  const View& view = backdrop.view;
  for (const Triangle& triangle : scenery_) {
    const Vec normal = front_of(view, triangle);
    const float light = sunlight_on(view, normal) * (subject_ == Subject::bake ? 0.6F : 1);
    // A cut wall has a bright rim, about a pixel wide.
    const float rim =
        std::abs(normal.z) < 0.5F ? static_cast<float>(1.6 / view.pixel(triangle.a).scale) : 0;
    backdrop.rasterizer.add(view, triangle, [&](Vec point) -> std::optional<Tone> {
      const float below = backdrop.cutaway.top_at(point) - point.z;
      if (below < 0) {
        return std::nullopt;
      }
      return Tone{below < rim ? 0.85F : light * light_at(point), Paint::stone};
    });
  }
}

void SurfacePainter::paint_placed_walls(Backdrop& backdrop) const {
  const Vec up{0, 0, 2 * backdrop.lift};
  for (const auto& [corners, is_closed] : walls_) {
    for (size_t index = 0; index + (is_closed ? 0 : 1) < corners.size(); ++index) {
      const Vec from = corners[index];
      const Vec to = corners[(index + 1) % corners.size()];
      for (const Triangle& half : {Triangle{from, to, to + up}, {from, to + up, from + up}}) {
        const float light = 0.45F + sunlight_on(backdrop.view, front_of(backdrop.view, half));
        backdrop.rasterizer.add(backdrop.view, half, [&](Vec point) {
          return backdrop.cutaway.shows(point) ? std::optional(Tone{light, Paint::debris})
                                               : std::nullopt;
        });
      }
    }
  }
}

// A bake lies only roughly on the level, so it is brought towards the eye, which moves no pixel.
void SurfacePainter::paint_bake(Backdrop& backdrop) const {
  const View& view = backdrop.view;
  const float nearer = surface_.def().step / 2;
  const auto moved = [&](Vec point, float by) {
    return point + normalized_or(view.eye() - point, {}) * by;
  };
  for (size_t index = 0; const Triangle& triangle : surface_.triangles()) {
    const bool is_main = surface_.info().pieces[index++] == 0;
    const Tone tone{sunlight_on(view, front_of(view, triangle)),
                    is_main ? Paint::connected : Paint::cut_off};
    backdrop.rasterizer.add(
        view, {moved(triangle.a, nearer), moved(triangle.b, nearer), moved(triangle.c, nearer)},
        [&](Vec point) {
          return backdrop.cutaway.shows(moved(point, -nearer))
                     ? std::optional(Tone{tone.light * light_at(point), tone.paint})
                     : std::nullopt;
        });
  }
}

// A line along each ledge, and rungs that fall, arch or climb to the other end.
void SurfacePainter::draw_links(const Drawing& context) const {
  constexpr int pieces = 6;
  const float headroom = surface_.def().headroom;
  const double strength = subject_ == Subject::bake ? 0.9 : 0.45;
  for (const LinkDef& link : links_) {
    const Colour colour = colour_of_link(link.sort);
    const Vec from = to_lab(settings_, link.from);
    const Vec to = to_lab(settings_, link.to);
    const Vec from_end = link.has_ends != 0 ? to_lab(settings_, link.from_end) : from;
    const Vec to_end = link.has_ends != 0 ? to_lab(settings_, link.to_end) : to;
    if (link.has_ends != 0) {
      context.line(from, from_end, 1.5, colour, strength, pieces);
    }
    const int rungs = static_cast<int>(std::clamp(length(from_end - from) / headroom, 1.0F, 64.0F));
    for (int rung = 0; rung < rungs; ++rung) {
      const float along = (static_cast<float>(rung) + 0.5F) / static_cast<float>(rungs);
      const Vec start = lerp(from, from_end, along);
      const Vec end = lerp(to, to_end, along);
      const float arch =
          link.sort == BESET_LINK_CLIMB ? 0 : std::max(std::abs(end.z - start.z), headroom / 2);
      const auto point = [&](int piece) {
        const float share = static_cast<float>(piece) / pieces;
        return lerp(start, end, share) + Vec{0, 0, arch * share * (1 - share)};
      };
      for (int piece = 0; piece < pieces; ++piece) {
        context.line(point(piece), point(piece + 1), link.has_ends != 0 ? 1 : 2.5, colour,
                     link.has_ends != 0 ? strength * 0.7 : 0.9);
      }
    }
  }
}

}  // namespace beset::lab
