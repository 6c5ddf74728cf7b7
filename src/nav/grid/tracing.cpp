#include "nav/grid/tracing.h"

namespace beset::internal {
namespace {

// Looks up a route's fields along a way.
class FieldFinder {
 public:
  const FlowField::Entry* entry_at(Tiles& tiles, const Survey& survey, Cell cell) {
    if (const Cell first = window_for(cell, choice_); first_ != first) {
      first_ = first;
      Buffer<Seed>& seeds = tiles.cache.spare_seeds;
      seeds.clear();
      field_ = survey.has_answers() &&
                       survey.add_seeds(tiles, survey.search, first, window_span, seeds) &&
                       !seeds.empty()
                   ? tiles.field(first, {window_span, seeds, {}, {}})
                   : nullptr;
    }
    return field_ != nullptr && first_ ? field_->find(cell - *first_ * tile_cells) : nullptr;
  }

 private:
  uint32_t choice_ = 0;
  std::optional<Cell> first_;
  const FlowField* field_ = nullptr;
};

}  // namespace

// Steps that keep to a line make one leg.
void trace_way(Tiles& tiles, Vec from, Window* back_way, std::array<const Route*, 2> routes,
               float most, RouteTracer& tracer) {
  const auto most_steps = static_cast<uint32_t>(std::min(most * tiles.lattice.per_length, 2048.0F));
  constexpr float straight_within_cells = 0.05F;
  const Lattice& lattice = tiles.lattice;
  const FlowField* behind =
      back_way != nullptr && !back_way->is_outdated ? back_way->field_in(tiles) : nullptr;
  std::array<FieldFinder, 2> finders;
  const auto entry_at = [&](Cell cell) {
    const FlowField::Entry* entry =
        behind != nullptr ? behind->find(cell - back_way->first * tile_cells) : nullptr;
    for (size_t index = 0; index < routes.size() && (entry == nullptr || !entry->is_reached());
         ++index) {
      entry = routes[index] != nullptr
                  ? finders[index].entry_at(tiles, routes[index]->survey(), cell)
                  : nullptr;
    }
    return entry;
  };
  Vec corner = from;
  Vec point = corner;
  const auto end_leg = [&] {
    if (point != corner) {
      tracer.add_leg(std::exchange(corner, point), point);
    }
  };
  for (uint32_t step = 0; step < most_steps; ++step) {
    const Cell cell = lattice.cell_at(point);
    const FlowField::Entry* entry = entry_at(cell);
    if (entry == nullptr || !entry->is_reached() || entry->is_source()) {
      break;
    }
    const Vec next = (entry->is(node_flag::tight) ? tiles.position(cell) : point) +
                     entry->aim() * lattice.spacing;
    if (length(point - nearest_on_segment(point, corner, next)) >
        straight_within_cells * lattice.spacing) {
      end_leg();
    }
    point = next;
  }
  end_leg();
}

}  // namespace beset::internal
