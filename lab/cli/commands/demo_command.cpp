#include <fmt/format.h>

#include "cli/commands/commands.h"
#include "cli/drawing/gif.h"
#include "cli/drawing/panel.h"
#include "demo_scenarios.h"

namespace beset::lab {
namespace {

constexpr Panel::Size frame_size{880, 476};
constexpr uint64_t seeds = 5;
// The GIF plays faster than life, to show whole laps in a small file.
constexpr double duel_speed = 3;
constexpr double hunt_speed = 4;

struct Tactic {
  const char* name;
  const char* steer;

  [[nodiscard]] Scenario in(const char* text) const {
    return read_scenario(text, "demo", {std::string("enemy.grunt.steer=") + steer});
  }
};

constexpr std::array<Tactic, 3> tactics{{
    {"seek", R"(["seek"])"},
    {"flank", R"(["seek", "flank"])"},
    {"encircle", R"(["encircle"])"},
}};

// The first tactic beside the last.
struct Duel {
  const char* text;
  std::array<const char*, 2> notes;
  double end_seconds;
};

constexpr std::array<Duel, 2> duels{{
    {block_text, {"is led round a block", "cuts the lap off"}, 40},
    {arena_text, {"trails behind a circling player", "closes on the same player"}, 26},
}};

void print_comparison() {
  fmt::print(
      "30 enemies at 70% of the speed of a player who runs in a circle; mean of {} seeds\n\n",
      seeds);
  fmt::print("{:<9}{:>15}{:>8}{:>13}{:>12}{:>21}\n", "tactic", "hits a minute", "cover",
             "blast share", "line share", "hits round a block");
  for (const Tactic& tactic : tactics) {
    std::array<double, 5> means{};
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
      Play circle(tactic.in(arena_text), {.seed = seed});
      Play lap(tactic.in(block_text), {.seed = seed});
      const Metrics metrics = measure(circle);
      const std::array figures{metrics.hits_per_minute, metrics.cover, metrics.blast_share,
                               metrics.line_share, measure(lap).hits_per_minute};
      for (size_t i = 0; i < means.size(); ++i) {
        means[i] += figures[i].value_or(0) / seeds;
      }
    }
    fmt::print("{:<9}{:>15.1f}{:>7.0f}°{:>13.2f}{:>12.2f}{:>21.1f}\n", tactic.name, means[0],
               means[1], means[2], means[3], means[4]);
  }
  std::fflush(stdout);
}

void play_one_frame(Play& play, Panel& panel, double speed) {
  for (uint64_t tick = 0; tick < play.ticks_in(speed / Gif::frames_per_second); ++tick) {
    play.step();
    panel.observe();
  }
}

void film_duel(Gif& gif, const Duel& duel) {
  const Panel::Size half{frame_size.width / 2, frame_size.height};
  Play left(tactics[0].in(duel.text));
  Play right(tactics[2].in(duel.text));
  // Hits count from the end of the warm-up, as they do in the table.
  while (left.world().tick() < left.ticks_in(left.scenario().warm_up)) {
    left.step();
    right.step();
  }
  Panel left_panel(left, half, tactics[0].name, duel.notes[0]);
  Panel right_panel(right, half, tactics[2].name, duel.notes[1]);
  Canvas frame(frame_size.width, frame_size.height);
  while (left.world().tick() < left.ticks_in(duel.end_seconds)) {
    play_one_frame(left, left_panel, duel_speed);
    play_one_frame(right, right_panel, duel_speed);
    frame.paste(left_panel.draw(), 0, 0);
    frame.paste(right_panel.draw(), half.width, 0);
    gif.add(frame);
  }
  gif.add(frame, Gif::frames_per_second);
}

void film_hunt(Gif& gif) {
  Play play(read_scenario(ruins_text, "ruins"));
  const uint32_t count = play.world().enemy_count();
  Panel panel(play, frame_size, fmt::format("{} enemies", fmt::group_digits(count)),
              "find their way through the ruins");
  while (!play.finished()) {
    play_one_frame(play, panel, hunt_speed);
    gif.add(panel.draw());
  }
  gif.add(panel.draw(), Gif::frames_per_second);
  fmt::print("\n{} enemies then hunted a player through the ruins, on {}.\n",
             fmt::group_digits(count), beset_simd_name(play.world().simd()));
}

}  // namespace

void demo_command(const std::string& gif_path) {
  Gif gif(gif_path, frame_size.width, frame_size.height);
  print_comparison();
  fmt::print(stderr, "Drawing {} ...\n", gif_path);
  for (const Duel& duel : duels) {
    film_duel(gif, duel);
  }
  film_hunt(gif);
  gif.commit();
  fmt::print("Wrote {}\n", gif_path);
}

}  // namespace beset::lab
