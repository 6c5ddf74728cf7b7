// The page's calls that say what to draw.
#include "page.h"
#include "sketch.h"

namespace beset::lab {

// For each: its place, radius and speed; whether it is present, active, a player and the one that
// is played; its immunity; and its handle's slot.
bool LAB_EXPORT(targets)() {
  return attempt([](Page& all) {
    Session& session = all.session();
    const Play& play = session.play();
    for (size_t index = 0; index < play.targets().size(); ++index) {
      const Scene::TargetState& target = play.targets()[index];
      all.add(target.position);
      all.add({target.radius, play.scenario().targets[index].speed});
      for (const bool flag :
           {target.present, target.active, target.is_player, session.player() == index}) {
        all.add({flag ? 1.0 : 0.0});
      }
      all.add({session.meter().counter().immunity(index, play.world().tick()),
               static_cast<double>(target.handle.slot)});
    }
  });
}

// Paths, cones of sight, attacks, shots and health, as Sketch lists them.
bool LAB_EXPORT(fight)() {
  return attempt([](Page& all) {
    Sketch sketch(all.numbers);
    all.session().fight().draw_under_bodies(sketch);
    all.session().fight().draw_over_bodies(sketch);
  });
}

// For each: its kind, whether it is round, and its box.
bool LAB_EXPORT(spawn_areas)() {
  return attempt([](Page& all) {
    constexpr size_t most = 256;
    const Play& play = all.session().play();
    std::vector<std::pair<Kind, Region>> areas;
    for (const SpawnSpec& spawn : all.session().written().spawns) {
      const float reach = spawn.scatter + 2 * play.kinds()[spawn.kind].radius;
      const Vec half{reach, reach, play.settings().dimensions == 3 ? reach : 0};
      for (const Vec point : spawn.at) {
        areas.emplace_back(spawn.kind, Region{{point - half, point + half}, spawn.scatter == 0});
      }
      if (spawn.at.empty() && spawn.region) {
        areas.emplace_back(spawn.kind, *spawn.region);
      }
    }
    for (const auto& [kind, area] : std::span(areas).first(std::min(areas.size(), most))) {
      all.add({static_cast<double>(kind), area.is_round ? 1.0 : 0.0});
      all.add(area.box.low);
      all.add(area.box.high);
    }
  });
}

// On a surface, for an eye that looks along (x, y, z) at the floor at the height `focus`: a grid's
// corner, cell, columns and rows, and then the height above which each cell is left out.
bool LAB_EXPORT(cutaway)(float focus, float x, float y, float z) {
  return attempt([&](Page& all) {
    const auto [grid, tops] = all.session().storeys().cut_for(focus, {x, y, z});
    all.add({grid.corner.x, grid.corner.y, grid.cell, static_cast<double>(grid.columns),
             static_cast<double>(grid.rows)});
    all.numbers.insert(all.numbers.end(), tops.begin(), tops.end());
  });
}

// What the director does to the player who is played: its pressure, tokens and whether it holds
// back.
bool LAB_EXPORT(director_reading)() {
  return attempt([](Page& all) {
    const Play& play = all.session().play();
    const std::optional<size_t> player = all.session().player();
    if (DirectorReading reading;
        player && play.world().get_director_reading(play.targets()[*player].handle, reading)) {
      all.add({reading.pressure, static_cast<double>(reading.tokens),
               static_cast<double>(reading.holding_back)});
    }
  });
}

// A line for each that could be measured: its name and its value.
bool LAB_EXPORT(metrics)() {
  return attempt([](Page& all) {
    const Metrics metrics = all.session().meter().report(all.session().play());
    all.text.clear();
    for (const MetricName& metric : metric_names()) {
      if (const std::optional<double> value = metric.of(metrics)) {
        all.text += fmt::format("{} {}\n", metric.name, *value);
      }
    }
  });
}

}  // namespace beset::lab
