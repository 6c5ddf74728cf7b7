#include "nav/grid/window.h"

namespace beset::internal {

bool Window::take(Workshop& shop, std::span<Seed> new_seeds, std::span<const uint8_t> new_jams) {
  // In cells. Rounding lets routes that have come together share their fields.
  constexpr float steps_per_cell = 16;

  constexpr float room_to_sag = 2;
  constexpr int64_t work_per_seed = 4;
  constexpr int32_t lesson_reach = 4;
  if (shop.tick.number - learned > lessons_last) {
    lessons.clear();
  }
  for (const Seed& lesson : lessons) {
    for (Seed& seed : new_seeds) {
      const bool is_near =
          std::max(std::abs(seed.x - lesson.x), std::abs(seed.y - lesson.y)) <= lesson_reach;
      seed.distance += is_near && seed.sort != Seed::Sort::source ? lesson.distance : 0;
    }
  }
  base = new_seeds.empty() || gate
             ? 0
             : std::ranges::min(new_seeds, {}, &Seed::distance).distance - room_to_sag;
  for (Seed& seed : new_seeds) {
    seed.distance = std::floor((seed.distance - base) * steps_per_cell + 0.5F) / steps_per_cell;
  }
  shop.budget.filling.credit -= work_per_seed * static_cast<int64_t>(new_seeds.size());
  // Far from the anchor, a way that is a few degrees out of date costs next to nothing.
  const float farness =
      std::clamp(base / static_cast<float>(shop.lattice.near_cells) - 1, 0.0F, 1.0F);
  const float least_change = 0.3F + farness;
  const auto is_alike_toll = [&](uint8_t a, uint8_t b) {
    return static_cast<float>(std::abs(a - b)) <= farness * tolls_per_cost &&
           (a == blocked_toll) == (b == blocked_toll);
  };
  const auto is_alike = [&](const Seed& a, const Seed& b) {
    return a.x == b.x && a.y == b.y && a.sort == b.sort &&
           std::abs(a.distance - b.distance) < least_change;
  };
  if (!is_outdated && std::ranges::equal(seeds, new_seeds, is_alike) &&
      std::ranges::equal(jams, new_jams, is_alike_toll)) {
    return true;
  }
  field = nullptr;
  is_outdated = !seeds.assign(new_seeds) || !jams.assign(new_jams) ||
                (field_in(shop) == nullptr && !seeds.empty());
  shop.budget.filling.credit -= field != nullptr ? field->work : 0;
  return !is_outdated;
}

void Window::learn(Tiles& from, Cell cell, float more, uint64_t tick) {
  constexpr size_t most_lessons = 64;
  constexpr int most_steps = 256;
  const FlowField* own = field_in(from);
  const CellBox inside = CellBox{{}, {span * tile_cells, span * tile_cells}}.widened(-1);
  Cell at = cell - first * tile_cells;
  for (int step = 0; own != nullptr && inside.holds(at); ++step) {
    const FlowField::Entry& entry = *own->find(at);
    if (!entry.is_reached() || entry.is_source() || step == most_steps) {
      return;
    }
    const Vec aim = normalized_or(entry.aim(), {});
    at = at + Cell{cell_of(aim.x + 0.5F), cell_of(aim.y + 0.5F)};
  }
  if (own != nullptr && inside.widened(1).holds(at) && lessons.size() < most_lessons &&
      lessons.push(
          {static_cast<uint8_t>(at.x), static_cast<uint8_t>(at.y), Seed::Sort::exit, more})) {
    learned = tick;
    needs_look = true;
  }
}

void Window::serialize(Serializer& serializer) {
  bool has_gate = gate.has_value();
  serializer(key, first.x, first.y, span, looked, serial, news, anchor, edition, last_used, base,
             trusted, is_outdated, needs_look, is_patched, is_left_over, touches_anchor, has_gate);
  if (has_gate) {
    Gate& own = gate ? *gate : gate.emplace();
    serializer(own.middle.x, own.middle.y, own.side, own.distance);
    serializer.require(own.side < 4 && own.distance >= 0 && own.distance < INT16_MAX &&
                           CellBox().widened(INT16_MAX).holds(own.middle),
                       "a back way");
  }
  serializer(learned);
  serializer.array(lessons, UINT16_MAX);
  serializer.array(seeds, UINT16_MAX);
  serializer.array(jams, UINT16_MAX);
  if (!serializer.reads() || !serializer.require(span > 0 && span <= Tiles::widest_span &&
                                                     CellBox().widened(1 << 24).holds(first),
                                                 "a flow field")) {
    return;
  }
  const int32_t side = recipe().side();
  const auto is_sound = [&](const Seed& seed) {
    return seed.x < side && seed.y < side && seed.distance >= 0;
  };
  serializer.require(std::ranges::all_of(seeds, is_sound) &&
                         std::ranges::all_of(lessons, is_sound) &&
                         (jams.empty() || jams.size() == index_in({0, side}, side)),
                     "a flow field");
}

}  // namespace beset::internal
