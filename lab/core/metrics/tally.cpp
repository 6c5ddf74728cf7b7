#include "core/metrics/tally.h"

namespace beset::lab {

void Tally::Shape::add(const Shape& other) {
  cover.add(other.cover);
  blast.add(other.blast);
  line.add(other.line);
}

void Tally::add(const Tally& other) {
  player_ticks += other.player_ticks;
  hits += other.hits;
  kills += other.kills;
  deaths += other.deaths;
  spawned += other.spawned;
  hazard_damage += other.hazard_damage;
  damage_by_kind.resize(other.damage_by_kind.size());
  for (size_t kind = 0; kind < damage_by_kind.size(); ++kind) {
    damage_by_kind[kind] += other.damage_by_kind[kind];
  }
  alive.add(other.alive);
  asked.add(other.asked);
  pressure.add(other.pressure);
  holding.add(other.holding);
  shape.add(other.shape);
}

}  // namespace beset::lab
