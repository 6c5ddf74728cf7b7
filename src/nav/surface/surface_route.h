// The way to one target or place on a surface, for bodies of one size: a field that follows the
// target and the walls. The last field serves while the next one is worked out.
#pragma once

#include "nav/surface/field_reader.h"

namespace beset::internal {

class SurfaceRoute {
 public:
  enum class Purpose : uint8_t {
    nearby,  // it is small enough to follow a running target closely on a level of any size
    distant,
    gathering,  // for those that are cut off
    corridor,   // this and the next are back ways, from one side
    stairs,
    escape,
  };

  struct Answer {
    std::optional<FieldHeading> heading;
    // With no heading: it has looked as far as it will, and if so, as far as there is any way.
    bool is_final = false;
    bool is_cut_off = false;
  };

  SurfaceRoute(const Allocator& allocator, uint64_t name)
      : key(name), last_(allocator), next_(allocator) {}

  // It looks no further than `most` cells for this body. Without `steers`, only the distance
  // counts.
  Answer ask(FieldShop& shop, const Spot& body, float most, bool steers, const Tick& tick);
  [[nodiscard]] const DistanceField& field() const { return last_; }

  // Once a tick. Notes whether a new field is due.
  void review(const FieldShop& shop, const Tick& tick);
  // The work a tick that keeps a refresh on time, or all that it can get if a body is waiting.
  [[nodiscard]] int64_t wants(const Tick& tick) const;
  // Returns whether it did any.
  bool advance(FieldShop& shop, const Obstructions& obstructions, int64_t most, const Tick& tick);

  void note_change(const CellBox& tiles, Navigator::Changed what);
  void serialize(Serializer& serializer);

  uint64_t key;
  Purpose purpose = Purpose::distant;
  uint32_t side = 0;
  beset_target target{};
  Spot anchor;  // where it leads now
  uint64_t last_asked = 0;

 private:
  enum class Renewal : uint8_t { none, due, running };

  // Whether that field has yet to go as far as is wanted, and may.
  [[nodiscard]] bool is_short(const DistanceField& field, float reach) const;
  [[nodiscard]] bool is_full(const DistanceField& field) const;
  void renew_escape(FieldShop& shop);

  DistanceField last_;
  DistanceField next_;
  Renewal renewal_ = Renewal::due;
  bool has_answers_ = false;
  bool has_missed_change_ = false;
  bool is_next_current_ = false;  // nothing has changed since the newest was started
  float reach_ = 0;               // that the last field is to go to
  float next_reach_ = 0;          // and the next
  float asked_ = 0;               // the longest walk since the newest was started
  uint64_t started_ = 0;
  uint64_t next_hurry_ = 0;  // the tick from which a change again starts a field at once
};

}  // namespace beset::internal
