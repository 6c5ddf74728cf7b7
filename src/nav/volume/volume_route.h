// The search to one target or place, for one size of body. It is begun again as its goal moves or
// the level changes, and the last one serves those whom the new one has not yet reached.
#pragma once

#include "beset/beset.h"
#include "nav/navigator.h"
#include "nav/volume/volume_field.h"

namespace beset::internal {

class VolumeRoute {
 public:
  struct Answer {
    const VolumeField* field = nullptr;  // null if no way is known
    VolumeField::Foothold foothold{};
    bool is_final = false;    // there is none within the distance that was asked about
    bool is_cut_off = false;  // nor at any
  };

  VolumeRoute(const Allocator& allocator, uint64_t its_key)
      : key(its_key), current_(allocator), previous_(allocator) {}

  // It makes the search come to that place, if that is within `most`.
  Answer ask(Octree& map, const Errand& errand, float most, const Tick& tick);
  // The same, but it changes nothing.
  [[nodiscard]] Answer read(Octree& map, Vec place) const;
  // Once a tick.
  void advance(Airspace& space, uint32_t enemies, const Tick& tick);
  void note_change(const VoxelLattice& lattice, const Box& change);
  // Where those who are cut off should wait: the nearest place outside what has a way to the goal.
  std::optional<Vec> vantage(Octree& map);
  // Whether a search takes so long that those who are near the goal need one of their own.
  [[nodiscard]] bool is_large() const;

  void serialize(Serializer& serializer);

  uint64_t key;
  beset_target target{};
  Ball anchor;
  bool is_nearby = false;  // it stops at a few thousand nodes
  uint64_t last_asked = 0;

 private:
  // Where those who have asked are, and how far from the goal.
  struct Demand {
    void take(const Demand& other);

    std::optional<Box> box;
    float reach = 0;
    float nearest = infinity;
  };

  [[nodiscard]] bool is_busy() const;
  [[nodiscard]] int64_t spare_work(uint32_t enemies, const Tick& tick) const;
  [[nodiscard]] bool is_due(const Octree& map, const Tick& tick) const;

  VolumeField current_;
  VolumeField previous_;
  Demand wanted_;          // of the current search
  Demand lately_;          // since it began
  float asks_a_tick_ = 0;  // lately
  uint64_t began_ = 0;
  uint64_t awaited_ = 0;  // the last tick on which a body that cannot wait got no answer
  uint64_t missed_ = 0;   // and on which one that can did
  int64_t credit_ = 0;    // for work that can wait
  bool has_sought_vantage_ = false;
  std::optional<Vec> vantage_;
};

}  // namespace beset::internal
