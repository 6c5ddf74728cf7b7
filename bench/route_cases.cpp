#include "route_cases.h"

#include <fmt/format.h>

#include <numeric>

#include "common/math/random.h"
#include "core/queries/wall_shapes.h"
#include "level_hunt.h"
#include "stopwatch.h"

namespace beset::bench {
namespace {

constexpr double per_microsecond = 1e-3;
constexpr double per_megabyte = 1.0 / (1 << 20);

std::string text_of(const std::vector<std::string>& rows) {
  return fmt::format("height {0}\nwidth {0}\nmap\n{1}\n", rows.size(), fmt::join(rows, "\n"));
}

// Rooms 24 tiles square, with a few pillars each. Most walls have a door, 1 to 5 tiles wide.
std::string map_of_rooms(uint32_t side) {
  constexpr uint32_t room = 24;
  internal::Random random(1, 0, 0, internal::Purpose::spawn_place);
  std::vector<std::string> rows(side, std::string(side, '.'));
  const auto set = [&](uint32_t x, uint32_t y, char tile) {
    if (x < side && y < side) {
      rows[y][x] = tile;
    }
  };
  for (uint32_t y = 0; y < side; y += room) {
    for (uint32_t x = 0; x < side; x += room) {
      for (const bool along_x : {false, true}) {
        const uint32_t door = 2 + random.word() % (room - 8);
        const uint32_t width = random.word() % 8 == 0 ? 0 : 1 + random.word() % 5;
        for (uint32_t along = 0; along < room; ++along) {
          set(x + (along_x ? along : 0), y + (along_x ? 0 : along),
              along - door < width ? '.' : '@');
        }
      }
      for (int pillar = 0; pillar < 3; ++pillar) {
        const uint32_t column = x + 5 + random.word() % (room - 10);
        const uint32_t row = y + 5 + random.word() % (room - 10);
        for (uint32_t tile = 0; tile < 4; ++tile) {
          set(column + tile % 2, row + tile / 2, '@');
        }
      }
    }
  }
  return text_of(rows);
}

// Blocks of up to 12 tiles a side, which cover about a twentieth of it.
std::string map_of_blocks(uint32_t side) {
  internal::Random random(2, 0, 0, internal::Purpose::spawn_place);
  std::vector<std::string> rows(side, std::string(side, '.'));
  for (uint32_t block = 0; block < side * side / 1024; ++block) {
    const uint32_t x = random.word() % (side - 12);
    const uint32_t y = random.word() % (side - 12);
    const uint32_t width = 2 + random.word() % 11;
    for (uint32_t row = y, end = y + 2 + random.word() % 11; row < end; ++row) {
      rows[row].replace(x, width, width, '@');
    }
  }
  return text_of(rows);
}

// What happens to the level, for a spell of ticks each.
class Upheavals {
 public:
  static constexpr size_t spell = 600;
  static constexpr std::array names{"from the first step", "quiet", "a new boss", "streaming",
                                    "digging"};

  explicit Upheavals(LevelHunt& hunt) : hunt_(hunt), world_(hunt.world()) {
    uint32_t count = 0;
    lab::require(Status::of(beset_walls_list, world_.handle(), &level_, 1U, &count));
    lab::require(world_.get_wall(level_, tiles_));
    all_.assign(tiles_.tiles, tiles_.tiles + size_t{tiles_.columns} * tiles_.rows);
  }

  void before(size_t tick) {
    if (tick == 2 * spell) {
      add_boss();
    } else if (tick / spell == 3 && tick % 40 == 0) {
      stream(static_cast<uint32_t>(tick % spell / 40));
    } else if (tick / spell == 4 && tick % 5 == 0) {
      dig(hunt_.run[tick][tick / 5 % hunt_.targets.size()]);
    }
  }

 private:
  void add_boss() {
    KindDef def;
    def.name = "boss";
    def.radius = 1.4F;
    def.mass = 20;
    Kind boss = 0;
    lab::require(world_.add_kind(def, &boss));
    lab::require(world_.spawn(boss, std::array{Vec3{516, 516, 0}}));
  }

  // A piece 64 tiles square comes in along the level's edge, and the one four before it goes.
  void stream(uint32_t number) {
    constexpr uint32_t side = 64;
    std::vector<uint8_t> piece;
    for (size_t row = 0; row < side; ++row) {
      const uint8_t* first = &all_[row * tiles_.columns + size_t{number} * side];
      piece.insert(piece.end(), first, first + side);
    }
    const Vec3 corner{static_cast<float>(tiles_.columns), static_cast<float>(number * side), 0};
    WallDef def = tiles_;
    def.points = &corner;
    def.tiles = piece.data();
    def.columns = def.rows = side;
    Wall& wall = pieces_[number % pieces_.size()];
    lab::require(wall.generation != 0 ? world_.remove_wall(wall) : Status());
    lab::require(world_.add_wall(def, &wall));
  }

  // A player digs the next solid tile along its row.
  void dig(Vec player) {
    const auto row = static_cast<uint32_t>(player.y);
    auto column = static_cast<uint32_t>(player.x);
    for (; column + 1 < tiles_.columns && all_[size_t{row} * tiles_.columns + column] == 0;
         ++column) {
    }
    all_[size_t{row} * tiles_.columns + column] = 0;
    lab::require(world_.set_wall_tiles(level_, std::array{TileChange{column, row, 0}}));
  }

  LevelHunt& hunt_;
  World& world_;
  Wall level_{};
  WallDef tiles_;
  std::vector<uint8_t> all_;
  std::array<Wall, 4> pieces_{};
};

std::vector<Vec3> positions_in(const World& world) {
  std::vector<Vec3> places(world.enemy_count());
  ReadDef def;
  def.capacity = world.enemy_count();
  def.positions.data = places.data();
  lab::require(world.read(def));
  return places;
}

// They chase a player for 20 s, and then have a minute to get back to where they each began.
void print_guards(const beset_level* level, const char* map, size_t count) {
  constexpr int ticks = 80 * 60;
  const int64_t before = heap_in_use();
  lab::Play play(lab::read_scenario(fmt::format(R"(format = 1
      spawn = {{ enemy = "guard", count = {} }}
      [enemy.guard]
      radius = 0.3
      speed = 6
      state.chase.next = {{ after = 20, to = "home" }}
      state.home.steer = {{ do = "hold", home = true }})",
                                                count),
                                    "guards"),
                 {.level = level, .simd = usual_simd()});
  World& world = play.world();
  const std::vector<Vec3> homes = positions_in(world);
  const auto between = [](Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y); };
  TargetDef player;
  player.position = homes[0];
  player.solid = 0;
  Target target{};
  lab::require(world.add_target(player, &target));
  int64_t peak = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    lab::require(world.step());
    peak = tick % 20 == 0 ? std::max(peak, heap_in_use() - before) : peak;
  }
  const std::vector<Vec3> ends = positions_in(world);
  const size_t home =
      std::transform_reduce(ends.begin(), ends.end(), homes.begin(), size_t{0}, std::plus(),
                            [&](Vec3 a, Vec3 b) { return between(a, b) < 1 ? 1U : 0U; });
  fmt::print("  {} guards on {}: {} get home, in {:.1f} MB\n", count, map, home,
             static_cast<double>(peak) * per_megabyte);
}

void print_spikes(const char* sort, const std::string& map) {
  constexpr size_t spell = Upheavals::spell;
  constexpr size_t ticks = spell * Upheavals::names.size();
  // The play is the same each time, so a tick's least time is its own and not the machine's.
  constexpr int plays = 2;
  const lab::Level level = read_level(map, "made.map");
  std::vector<double> times(ticks, HUGE_VAL);
  for (int play = 0; play < plays; ++play) {
    LevelHunt hunt(level.get(), 2000, 4, ticks);
    // So that a piece can come in beside the level.
    WorldDef settings;
    lab::require(hunt.world().get(settings));
    settings.bounds_max.x += 64;
    settings.capacity += 1;
    lab::require(hunt.world().set(settings));
    Upheavals upheavals(hunt);
    for (size_t tick = 0; tick < ticks; ++tick) {
      times[tick] = std::min(times[tick], nanoseconds_of([&] {
                               upheavals.before(tick);
                               hunt.step(tick);
                             }));
    }
  }
  const auto part = [&](size_t index) {
    return std::vector(&times[index * spell], &times[index * spell] + spell);
  };
  const double quiet = median_of(part(1));
  fmt::print("  {}, whose quiet median tick is {:.0f} us\n", sort, quiet * per_microsecond);
  for (size_t index = 0; index < Upheavals::names.size(); ++index) {
    fmt::print("    {:<20} median {:.2f} times that, dearest tick {:.2f} times\n",
               Upheavals::names[index], median_of(part(index)) / quiet,
               std::ranges::max(part(index)) / quiet);
  }
}

}  // namespace

void run_route_spikes(const char* name, const std::string& /*maps*/) {
  fmt::print("{}: 2,000 enemies and 4 players on levels 1,024 tiles square\n", name);
  print_spikes("rooms", map_of_rooms(1024));
  print_spikes("blocks", map_of_blocks(1024));
}

void run_rollback(const char* name, const std::string& maps) {
  constexpr size_t ticks = 1200;
  constexpr size_t back = 8;
  const std::string map = maps + "/16room_000.map";
  if (!is_present(name, map)) {
    return;
  }
  const lab::Level level = read_level_file(map);
  LevelHunt hunt(level.get(), 200, 4, ticks);
  World& world = hunt.world();
  std::array<Checkpoint, back> ring{};
  for (Checkpoint& checkpoint : ring) {
    lab::require(world.add_checkpoint(&checkpoint));
  }
  std::vector<double> steps, takes, restores, replays;
  std::vector<char> bytes;
  size_t largest = 0;
  for (size_t tick = 0; tick < ticks; ++tick) {
    const Checkpoint checkpoint = ring[tick % back];
    if (tick >= back && tick % 20 == 0) {
      const uint64_t hash = world.hash();
      restores.push_back(
          nanoseconds_of([&] { lab::require(world.restore_checkpoint(checkpoint)); }));
      replays.push_back(nanoseconds_of([&] {
        for (size_t again = tick - back; again < tick; ++again) {
          hunt.step(again);
        }
      }));
      if (world.hash() != hash) {
        throw std::runtime_error("a rollback went on to other bits");
      }
      lab::require(world.save(bytes));
      largest = std::max(largest, bytes.size());
    }
    takes.push_back(nanoseconds_of([&] { lab::require(world.retake_checkpoint(checkpoint)); }));
    steps.push_back(nanoseconds_of([&] { hunt.step(tick); }));
  }
  const double step = median_of(steps);
  fmt::print(
      "{}: 200 enemies and 4 players on 16room_000, whose median tick is {:.0f} us\n"
      "  taking a checkpoint {:.2f} ticks, restoring it {:.2f}, and each tick played again {:.2f}\n"
      "  the largest save is {} KB\n",
      name, step * per_microsecond, median_of(takes) / step, median_of(restores) / step,
      median_of(replays) / back / step, largest >> 10U);
}

void run_route_memory(const char* name, const std::string& maps) {
  constexpr size_t ticks = 600;
  const std::string large = maps + "/AR0011SR.map";
  const std::string small = maps + "/den312d.map";
  if (!is_present(name, large) || !is_present(name, small)) {
    return;
  }
  fmt::print("{}: the most that the whole world holds\n", name);
  const lab::Level level = read_level_file(large);
  {
    const int64_t before = heap_in_use();
    LevelHunt hunt(level.get(), 2000, 64, ticks);
    int64_t peak = 0;
    for (size_t tick = 0; tick < ticks; ++tick) {
      hunt.step(tick);
      peak = std::max(peak, heap_in_use() - before);
    }
    fmt::print("  2,000 enemies and 64 players on AR0011SR: {:.1f} MB\n",
               static_cast<double>(peak) * per_megabyte);
  }
  print_guards(read_level_file(small).get(), "den312d", 50);
  print_guards(level.get(), "AR0011SR", 1200);
}

}  // namespace beset::bench
