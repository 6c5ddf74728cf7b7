// The bake takes either side of a triangle for ground, so it also finds the backs of ceilings and
// the insides of solids. Where the level's winding is consistent, that tells them apart.
#include "surface/bake.h"

namespace beset::internal::bake {

namespace {

class Pruner {
 public:
  Pruner(const Ground& ground, const TriangleTree& level, const BakeSettings& settings)
      : ground_(ground), level_(level), settings_(settings), surveys_(ground.pieces.size()) {}

  std::vector<Triangle> run() {
    for (uint32_t index = 0; index < ground_.triangles().size(); ++index) {
      survey(index);
    }
    const float front = front_side();
    const uint32_t main_floor = best_piece(front);
    std::vector<double> open_areas(surveys_.size());
    for (uint32_t index = 0; index < ground_.triangles().size(); ++index) {
      const uint32_t piece = ground_.piece_of[index];
      if (is_mostly_shut(piece, open_areas[piece]) &&
          (front == 0 || piece == main_floor || !is_within_solid(index, front))) {
        open_areas[piece] += area_from_above(ground_.triangles()[index]);
      }
    }
    std::vector<bool> is_kept;
    is_kept.reserve(surveys_.size());
    for (uint32_t piece = 0; piece < surveys_.size(); ++piece) {
      is_kept.push_back(!is_speck(piece) && !is_mostly_shut(piece, open_areas[piece]) &&
                        (front == 0 || !is_ceiling_or_underside(piece, front)));
    }
    std::vector<Triangle> kept;
    for (uint32_t index = 0; index < ground_.triangles().size(); ++index) {
      if (is_kept[ground_.piece_of[index]]) {
        kept.push_back(ground_.triangles()[index]);
      }
    }
    return kept;
  }

 private:
  struct Survey {
    // The shares of it where the level's triangles face up and down.
    double up = 0;
    double down = 0;
    uint32_t widest = 0;
    float widest_area = -1;
  };

  // As far as any level reaches.
  [[nodiscard]] float far() const { return most::width * settings_.headroom; }

  // A ray may slip out through a crack in a solid.
  [[nodiscard]] bool is_mostly_shut(uint32_t piece, double open_area) const {
    return open_area < ground_.pieces[piece].area / 4;
  }

  void survey(uint32_t index) {
    const Triangle& triangle = ground_.triangles()[index];
    const uint32_t piece = ground_.piece_of[index];
    const float area = area_from_above(triangle);
    Survey& found = surveys_[piece];
    if (area > found.widest_area) {
      found.widest = index;
      found.widest_area = area;
    }
    const Vec centre = centre_of(triangle);
    const auto floor = level_.ground_at(centre, settings_.headroom / 2, settings_.headroom / 2);
    if (!floor || area == 0) {
      return;
    }
    // A face that is doubled, to be seen from both sides, faces neither way.
    const Box around = box_about(floor->point, upward(settings_.crack() / 10));
    int votes = 0;
    level_.each_in(around, [&](uint32_t other) {
      const Triangle& face = level_.triangles()[other];
      const std::optional<float> height = height_at(face, centre);
      if (height && *height >= around.low.y && *height <= around.high.y) {
        votes += face.normal().y > 0 ? 1 : -1;
      }
    });
    found.up += votes > 0 ? area / ground_.pieces[piece].area : 0;
    found.down += votes < 0 ? area / ground_.pieces[piece].area : 0;
  }

  // The floor that is played on has walls and props standing on it, which a ceiling's back, the
  // underside of a slab and a sky all lack. So this is how far its outline exceeds a square's.
  [[nodiscard]] double interest_of(uint32_t piece) const {
    if (piece >= surveys_.size() || is_speck(piece)) {
      return 0;
    }
    const auto [area, perimeter] = ground_.pieces[piece];
    return std::max(perimeter - 4 * std::sqrt(area), 0.0) + 2 * settings_.headroom;
  }

  // Of those that face that way, or with 0, of those that face both ways.
  [[nodiscard]] uint32_t best_piece(float side) const {
    uint32_t best = UINT32_MAX;
    for (uint32_t piece = 0; piece < surveys_.size(); ++piece) {
      if (side_of(piece) == side && interest_of(piece) > interest_of(best)) {
        best = piece;
      }
    }
    return best;
  }

  // A piece that is mostly doubled faces, as under a crate, is on no side.
  [[nodiscard]] std::optional<float> side_of(uint32_t piece) const {
    const Survey& found = surveys_[piece];
    if (found.up + found.down < 0.5) {
      return std::nullopt;
    }
    return found.up > 9 * found.down ? 1.0F : (found.down > 9 * found.up ? -1.0F : 0.0F);
  }

  // 1 if fronts are anticlockwise, as is usual, -1 if they are clockwise, and 0 if it is unclear.
  [[nodiscard]] float front_side() const {
    const double up = interest_of(best_piece(1));
    const double down = interest_of(best_piece(-1));
    if (2 * interest_of(best_piece(0)) > std::max(up, down)) {
      return 0;
    }
    // The unusual winding needs the stronger case.
    return up > 1.25 * down ? 1.0F : (down > 2 * up ? -1.0F : 0.0F);
  }

  // Too small or too narrow to stand on, as the top of a post or a railing is.
  [[nodiscard]] bool is_speck(uint32_t piece) const {
    const auto [area, perimeter] = ground_.pieces[piece];
    return area < square(settings_.headroom / 2) || 2 * area < perimeter * settings_.headroom / 6;
  }

  [[nodiscard]] Vec eye_over(uint32_t triangle) const {
    return centre_of(ground_.triangles()[triangle]) + upward(settings_.headroom * 0.75F);
  }

  // With nothing over or under it, such a piece is only a floor that was wound the other way.
  [[nodiscard]] bool is_ceiling_or_underside(uint32_t piece, float front) const {
    const Vec eye = eye_over(surveys_[piece].widest);
    return side_of(piece) == -front &&
           (level_.ground_at(eye, 0, far()) ||
            level_.ground_at(eye - upward(settings_.headroom * 1.5F), far(), 0));
  }

  // Whether it sees only the backs of faces, above and to every side.
  [[nodiscard]] bool is_within_solid(uint32_t triangle, float front) const {
    const Vec eye = eye_over(triangle);
    const std::array<Vec, 5> ways{{{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};
    return std::ranges::all_of(ways, [&](Vec way) {
      const auto hit = level_.first_hit(eye, eye + way * far());
      return hit && dot(level_.triangles()[hit->triangle].normal(), way) * front > 0;
    });
  }

  const Ground& ground_;
  const TriangleTree& level_;
  const BakeSettings& settings_;
  std::vector<Survey> surveys_;  // by piece
};

}  // namespace

std::vector<Triangle> ground_worth_keeping(const Ground& ground, const TriangleTree& level,
                                           const BakeSettings& settings) {
  return Pruner(ground, level, settings).run();
}

}  // namespace beset::internal::bake
