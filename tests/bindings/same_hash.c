/* Plays the world file that it is given, and prints a line that every binding must match. All its
 * own arithmetic is exact, so that any language can repeat it. */
#include <beset/beset.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { each_kind = 200, ticks = 600, most_hits = 3 };

static beset_error error;

static void require(beset_status status) {
  if (status != BESET_OK) {
    (void)fprintf(stderr, "%s\n", error.message);
    exit(1);
  }
}

static beset_world* load(const char* path) {
  static char text[4096];
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    perror(path);
    exit(1);
  }
  const size_t length = fread(text, 1, sizeof text, file);
  (void)fclose(file);
  beset_world* world = NULL;
  require(beset_world_load(text, length, path, NULL, &world, &error));
  return world;
}

static void spawn(beset_world* world, beset_kind kind) {
  beset_vec3 places[each_kind];
  for (int index = 0; index < each_kind; ++index) {
    const int column = index % 20;
    const int row = index / 20;
    places[index] = (beset_vec3){(float)(2 * column - 19 + (int)kind), (float)(row + 10), 0};
  }
  require(beset_enemies_spawn(world, kind, places, 0, each_kind, NULL, &error));
}

/* Kills the nearest few, and blasts the rest back. */
static uint32_t strike(beset_world* world, beset_vec3 at) {
  beset_hit hits[most_hits];
  beset_query_def query;
  beset_query_def_init(&query, sizeof query);
  query.most = query.capacity = most_hits;
  query.hits = hits;
  const beset_circle_query circle = {at, 4};
  uint32_t count = 0;
  require(beset_query_circles(world, &query, &circle, 0, 1, &count, &error));
  for (uint32_t index = 0; index < count; ++index) {
    require(beset_enemies_remove(world, &hits[index].enemy, 1, &error));
  }
  beset_blast_def blast;
  beset_blast_def_init(&blast, sizeof blast);
  blast.center = at;
  blast.radius = 5;
  blast.impulse = 20;
  require(beset_world_blast(world, &blast, &error));
  return count;
}

int main(int count, char** arguments) {
  beset_world* world = load(count > 1 ? arguments[1] : "same_hash.toml");
  spawn(world, 0);
  spawn(world, 1);
  beset_target_def def;
  beset_target_def_init(&def, sizeof def);
  def.position = (beset_vec3){-16, -14, 0};
  beset_target player;
  require(beset_target_add(world, &def, &player, &error));

  uint32_t touches = 0;
  uint32_t kills = 0;
  for (int tick = 1; tick <= ticks; ++tick) {
    const beset_vec3 at = {(float)tick / 16 - 16, -14, 0};
    require(beset_target_move(world, player, &at, &error));
    require(beset_world_step(world, &error));
    beset_events events;
    require(beset_world_events(world, &events, &error));
    for (uint32_t index = 0; index < events.count; ++index) {
      touches += beset_event_at(&events, index)->type == BESET_EVENT_TOUCH;
    }
    kills += tick % 60 == 0 ? strike(world, at) : 0;
  }
  printf("%016" PRIx64 " %u touches %u kills\n", beset_world_hash(world), touches, kills);
  beset_world_destroy(world);
  return 0;
}
