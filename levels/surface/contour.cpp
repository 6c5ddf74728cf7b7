// Douglas and Peucker's simplification, made one-sided. Recast's own cuts as far into a wall as
// into the floor, which is safe only after erosion: without it, a thin wall would vanish.
#include <map>

#include "surface/tile.h"

namespace beset::internal::bake {

namespace {

// In cells. The two sides of a wall are at least 0.7 apart, and a slanting wall's corners
// stray 1.5.
constexpr float cut_into_wall = 0.2F;
constexpr float cut_into_floor = 1.5F;

class WallSimplifier {
 public:
  explicit WallSimplifier(rcContour& contour)
      : contour_(contour), count_(static_cast<size_t>(contour.nverts)), is_kept_(count_) {}

  void run() {
    const std::vector<size_t> anchors = find_anchors();
    std::vector<std::pair<size_t, size_t>> chains;
    for (size_t index = 0; index < anchors.size(); ++index) {
      is_kept_[anchors[index]] = true;
      chains.emplace_back(anchors[index],
                          index + 1 < anchors.size() ? anchors[index + 1] : anchors[0] + count_);
    }
    while (!chains.empty()) {
      const auto [first, last] = chains.back();
      chains.pop_back();
      if (const std::optional<size_t> corner = needed_corner(first, last)) {
        is_kept_[*corner % count_] = true;
        chains.insert(chains.end(), {{first, *corner}, {*corner, last}});
      }
    }
    size_t kept = 0;
    for (size_t index = 0; index < count_; ++index) {
      for (size_t part = 0; is_kept_[index] && part < 4; ++part) {
        contour_.verts[4 * kept + part] = contour_.verts[4 * index + part];
      }
      kept += is_kept_[index] ? 1U : 0U;
    }
    contour_.nverts = static_cast<int>(kept);
  }

 private:
  [[nodiscard]] Vec at(size_t index) const {
    const int* vertex = &contour_.verts[4 * (index % count_)];
    return {static_cast<float>(vertex[0]), 0, static_cast<float>(vertex[2])};
  }

  // The ends of portals to other regions, and of the cuts that lead to holes.
  [[nodiscard]] std::vector<size_t> find_anchors() const {
    const auto is_portal = [&](size_t index) {
      return (contour_.verts[4 * (index % count_) + 3] & RC_CONTOUR_REG_MASK) != 0;
    };
    std::map<std::pair<float, float>, uint32_t> visits;
    size_t least = 0;
    for (size_t index = 0; index < count_; ++index) {
      ++visits[{at(index).x, at(index).z}];
      least = comes_first(at(index), at(least)) ? index : least;
    }
    std::vector<size_t> anchors;
    for (size_t index = 0; index < count_; ++index) {
      if (is_portal(index) || is_portal(index + count_ - 1) ||
          visits[{at(index).x, at(index).z}] > 1) {
        anchors.push_back(index);
      }
    }
    return anchors.empty() ? std::vector{least} : anchors;
  }

  [[nodiscard]] std::optional<size_t> needed_corner(size_t first, size_t last) const {
    if (last - first < 2) {
      return std::nullopt;
    }
    const Vec from = at(first);
    const Vec to = at(last);
    const Vec inward = normalized_or(inward_of(to - from), {});
    std::pair<float, size_t> farthest{-1, 0};
    std::pair<float, size_t> deepest{-1, 0};
    for (size_t index = first + 1; index < last; ++index) {
      const Vec point = at(index);
      farthest = std::max(farthest, {length(point - nearest_on_segment(point, from, to)), index});
      deepest = std::max(deepest, {dot(point - from, inward), index});
    }
    if (farthest.first > cut_into_floor || from == to) {
      return farthest.second;
    }
    if (deepest.first > cut_into_wall) {
      return deepest.second;
    }
    // Where the floor is narrow, the short cut must not reach its other side.
    bool has_other_side = false;
    for (size_t index = last + 1; index < first + count_; ++index) {
      const Vec point = at(index);
      const float depth = dot(point - from, inward);
      has_other_side = true;
      if (depth <= 0 && depth >= -farthest.first && dot(point - from, to - from) > 0 &&
          dot(point - to, from - to) > 0) {
        return farthest.second;
      }
    }
    return has_other_side ? std::nullopt : std::optional(farthest.second);
  }

  rcContour& contour_;
  size_t count_;
  std::vector<bool> is_kept_;
};

}  // namespace

void simplify_walls(rcContour& contour) {
  // Recast would remove these corners, and leave triangles that belong to no one region.
  for (int index = 0; index < contour.nverts; ++index) {
    contour.verts[4 * index + 3] &= ~RC_BORDER_VERTEX;
  }
  if (contour.nverts > 3) {
    WallSimplifier(contour).run();
  }
}

}  // namespace beset::internal::bake
