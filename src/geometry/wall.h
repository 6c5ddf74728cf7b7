// One wall or patch of ground as the game gave it, and the faces that bodies meet.
#pragma once

#include "agents/wall_filter.h"
#include "common/math/vec.h"
#include "common/ranges.h"
#include "core/buffer.h"

namespace beset::internal {

inline constexpr Parameter ground_lands_in{"lands_in", 0, 0, 1e6F, "seconds until a blast"};

struct Footing {
  float speed = 1;
  float cost = 1;
};

// In 2D, all that is within `radius` of the segment from a to b.
struct Face {
  Vec a;
  Vec b;
  float radius = 0;
  uint32_t mask = 1;  // of its wall, and zero once that has gone
  uint32_t wall = 0;  // its slot

  bool operator==(const Face&) const = default;
};

// The share of the line from `start` to `end` at which it first meets the face, or 1.
float share_to_face(Vec start, Vec end, const Face& face);

class FaceVisitor {
 public:
  virtual void visit(const Face& face) = 0;

 protected:
  ~FaceVisitor() = default;
};

// Makes one of a function.
template <class Visit>
class VisitFaces final : public FaceVisitor {
 public:
  explicit VisitFaces(Visit function) : function_(function) {}
  void visit(const Face& face) override { function_(face); }

 private:
  Visit function_;
};

struct WallFacts {
  [[nodiscard]] uint32_t mask() const { return layers | sort; }

  beset_shape shape = BESET_SHAPE_BOX;
  float radius = 0;
  uint32_t columns = 0;
  uint32_t rows = 0;
  float tile_size = 1;
  uint16_t layers = 1;
  uint32_t sort = shape_sort::plain;
  Footing footing;
  float lands_in = 0;  // of a blast, as it was given
  float damage = ground_damage.fallback;
  uint64_t source = 0;    // a hash of what world text gave; 0 if the game made it
  beset_range heights{};  // of its points, which on a surface say what storey it is on
  uint32_t slot = 0;
  size_t face_count = 0;
  uint64_t hash = 0;  // of all else that a snapshot holds
};

struct Wall : WallFacts {
  explicit Wall(const Allocator& allocator)
      : points(allocator), points_as_given(allocator), tiles(allocator) {}

  // It points into the wall.
  [[nodiscard]] beset_wall_def def() const {
    return {sizeof(beset_wall_def),
            shape,
            points_as_given.data(),
            points_as_given.count(),
            radius,
            tiles.data(),
            columns,
            rows,
            tile_size,
            layers,
            sort == shape_sort::see_through ? 1 : 0};
  }
  [[nodiscard]] Box extent() const;
  void list_faces(FaceVisitor&& visitor) const;
  // A line has no inside.
  [[nodiscard]] bool encloses(Vec point) const;
  // False when there is no memory.
  [[nodiscard]] bool copy_from(const Wall& other);
  // Works out `points` and `heights` from the points as given. False when there is no memory.
  [[nodiscard]] bool convert_points(const beset_world_def& axes);
  // Its points as they would be given once it had moved so far.
  [[nodiscard]] beset_vec3 moved_point(size_t index, const beset_world_def& axes,
                                       const beset_vec3& offset) const;
  // Works out `face_count` and `hash`.
  void measure();

  // ---- For a grid of tiles ----

  [[nodiscard]] bool differs_only_in_tiles(const Wall& other) const;
  [[nodiscard]] Box box_of_tile(uint32_t column, uint32_t row) const;
  // Lists the faces that go and then those that come, for each side of the tile in turn.
  void set_tile(uint32_t column, uint32_t row, uint8_t value, FaceVisitor&& gone,
                FaceVisitor&& come);

  Buffer<Vec> points;
  Buffer<beset_vec3> points_as_given;  // in the API's axes, for beset_wall_get
  Buffer<uint8_t> tiles;
};

}  // namespace beset::internal
