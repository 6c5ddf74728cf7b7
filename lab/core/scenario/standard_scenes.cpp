#include "core/scenario/standard_scenes.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace beset::lab {

std::string scenario_text(const ChaseScene& scene) {
  const bool flat = scene.dimensions == 2;
  const auto point = [&](double x, double others) {
    return flat ? fmt::format("[{}, {}]", x, others) : fmt::format("[{0}, {1}, {1}]", x, others);
  };
  // Two units from each enemy to the next, along every axis.
  const double half = flat ? std::sqrt(scene.count) : std::cbrt(scene.count);
  std::string text = fmt::format("format = 1\nworld.dimensions = {}\nrun.seconds = {}\n",
                                 scene.dimensions, scene.pile ? 20 : 10);
  text += fmt::format("[[target]]\nspeed = 5\nat = {}\nbot = \"{}\"\n",
                      point(scene.pile ? 0 : half / 2, 0), scene.pile ? "still" : "circle");

  constexpr std::array bodies{"radius = 0.5\nspeed = 4", "radius = 0.35\nspeed = 4.5\nmass = 0.5",
                              "radius = 0.65\nspeed = 3\nmass = 3",
                              "radius = 0.45\nspeed = 4\nturn_rate = 540"};
  const uint32_t kinds = scene.four_kinds ? 4 : 1;
  for (uint32_t kind = 0; kind < kinds; ++kind) {
    // Four grids at twice the spacing, offset so that together they make the one.
    const double shift_x = scene.four_kinds ? (kind % 2 == 0 ? -1 : 1) : 0;
    const double shift = scene.four_kinds ? (kind < 2 ? -1 : 1) : 0;
    text += fmt::format(
        "[enemy.kind{0}]\n{1}\n[[spawn]]\nenemy = \"kind{0}\"\ncount = {2}\nlayout = \"grid\"\n"
        "scatter = 0.4\narea = {{ min = {3}, max = {4} }}\n",
        kind, bodies[kind], scene.count / kinds, point(shift_x - half, shift - half),
        point(shift_x + half, shift + half));
  }
  return text;
}

std::string asteroid_text(const AsteroidScene& scene) {
  std::string text = fmt::format(
      "format = 1\nworld.dimensions = 3\nrun.seconds = {}\n"
      "[enemy.ship]\nspeed = 10\nturn_rate = 120\nsteer = ['seek', {{ do = 'ray_cone' }}]\n"
      "[[obstacle]]\ncount = {}\nball.radius = {}\nradius = [2, 5]\ndrift = {}\n",
      scene.way ? 45 : 6, scene.way ? 80 : 1000, scene.way ? 45 : 105, scene.drift);
  if (!scene.meshes.empty()) {
    text += fmt::format("mesh = ['{}']\n", fmt::join(scene.meshes, "', '"));
  }
  if (!scene.way) {
    return text +
           "[[spawn]]\nenemy = 'ship'\ncount = 10000\nball.radius = 105\n"
           "[[target]]\nat = [50, 0, 0]\nspeed = 25\nbot = 'circle'\n";
  }
  const auto [x, y, z] = *scene.way;
  const double size = std::sqrt(x * x + y * y + z * z);
  const auto point = [&, x = x, y = y, z = z](double along) {
    return fmt::format("[{}, {}, {}]", x * along / size, y * along / size, z * along / size);
  };
  return text +
         fmt::format(
             "[[spawn]]\nenemy = 'ship'\ncount = 200\nball = {{ center = {}, radius = 15 }}\n"
             "[[target]]\nat = {}\n",
             point(-65), point(60));
}

}  // namespace beset::lab
