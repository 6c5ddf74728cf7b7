// What each place round a running target is worth to those who would cut it off, and how well
// their stations already cover it.
//
// As in the cover heuristic of Isaza, Lu, Bulitko and Greiner (2008), a place counts for those who
// can get there before the target does. Here it fades with each second that they would be late.
#pragma once

#include "agents/targets.h"
#include "nav/roadmap_walks.h"

namespace beset::internal {

class Cover {
 public:
  explicit Cover(const Allocator& allocator) : places_(allocator) {}

  [[nodiscard]] bool reserve() { return places_.resize(Roadmap::most_patches); }
  // With no stations. The target has a pace.
  void weigh(const Roadmap& map, const Target& target, Vec position);
  // A `weight` of -1 takes a station away again.
  void add_station(const Roadmap& map, uint32_t patch, float weight);
  // False if it already was.
  bool rule_out(uint32_t patch) { return std::exchange(places_[patch].worth, 0.0F) > 0; }
  // For the body that is at that start. `old` is the station that it had, if any.
  [[nodiscard]] uint32_t best_station(const Roadmap& map, const RoadmapWalks& walks, uint32_t start,
                                      float speed, uint32_t old) const;

 private:
  struct Place {
    Vec centre;
    float seconds;  // that the target needs to get here
    float worth;
    float covered;
    float ahead;    // from 1 if the way there starts as the target is running, to -1
    float traffic;  // the ground that the target would come to through here
    uint32_t visit;
  };

  void find_traffic(const Roadmap& map);

  Buffer<Place> places_;  // by patch
  uint32_t visits_ = 0;
};

}  // namespace beset::internal
