/* Given the path of same_hash.toml, plays that world, one on a surface and a fight, and prints a
 * line that every binding must match. All its own arithmetic is exact, so that any language can
 * repeat it. */
#include <beset/beset.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { each_kind = 200, ticks = 600, most_hits = 3, most_bytes = 1 << 22 };

static beset_error error;

static void require(beset_status status) {
  if (status != BESET_OK) {
    (void)fprintf(stderr, "%s\n", error.message);
    exit(1);
  }
}

static char bytes[most_bytes];

/* Fills `bytes` from the file of that name in the folder of `first`, and returns its length. */
static size_t read_beside(const char* first, const char* name) {
  char path[4096];
  const char* slash = strrchr(first, '/');
  (void)snprintf(path, sizeof path, "%.*s%s", slash ? (int)(slash + 1 - first) : 0, first, name);
  FILE* file = fopen(path, "rb");
  if (file == NULL) {
    perror(path);
    exit(1);
  }
  const size_t length = fread(bytes, 1, sizeof bytes, file);
  (void)fclose(file);
  return length;
}

static beset_world* load(const char* first, const char* name) {
  beset_world* world = NULL;
  require(beset_world_load(bytes, read_beside(first, name), name, NULL, &world, &error));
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

static uint32_t find_nearest(beset_world* world, beset_vec3 at, float radius, beset_hit* hits) {
  beset_query_def query;
  beset_query_def_init(&query, sizeof query);
  query.most = query.capacity = most_hits;
  query.hits = hits;
  const beset_circle_query circle = {at, radius};
  uint32_t count = 0;
  require(beset_query_circles(world, &query, &circle, 0, 1, &count, &error));
  return count;
}

/* Kills the nearest few, and blasts the rest back. */
static uint32_t strike(beset_world* world, beset_vec3 at) {
  beset_hit hits[most_hits];
  const uint32_t count = find_nearest(world, at, 4, hits);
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

static beset_target add_player(beset_world* world, beset_vec3 at) {
  beset_target_def def;
  beset_target_def_init(&def, sizeof def);
  def.position = at;
  beset_target player;
  require(beset_target_add(world, &def, &player, &error));
  return player;
}

/* Steps, and counts the events of that type. */
static uint32_t step(beset_world* world, beset_event_type type) {
  require(beset_world_step(world, &error));
  beset_events events;
  require(beset_world_events(world, &events, &error));
  uint32_t count = 0;
  for (uint32_t index = 0; index < events.count; ++index) {
    count += beset_event_at(&events, index)->type == type;
  }
  return count;
}

static void play_flat(const char* first) {
  beset_world* world = load(first, "same_hash.toml");
  spawn(world, 0);
  spawn(world, 1);
  const beset_target player = add_player(world, (beset_vec3){-16, -14, 0});
  uint32_t touches = 0;
  uint32_t kills = 0;
  for (int tick = 1; tick <= ticks; ++tick) {
    const beset_vec3 at = {(float)tick / 16 - 16, -14, 0};
    require(beset_target_move(world, player, &at, &error));
    touches += step(world, BESET_EVENT_TOUCH);
    kills += tick % 60 == 0 ? strike(world, at) : 0;
  }
  printf("%016" PRIx64 " %u touches %u kills, ", beset_world_hash(world), touches, kills);
  beset_world_destroy(world);
}

/* A door at the head of the stairs, and a balcony that joins the gallery. */
static void add_scenery(beset_world* world, beset_wall* door, beset_surface* balcony) {
  const beset_vec3 posts[] = {{16, 3, -9}, {20, 3, -8}};
  beset_wall_def wall;
  beset_wall_def_init(&wall, sizeof wall);
  wall.points = posts;
  wall.point_count = 2;
  require(beset_wall_add(world, &wall, door, &error));
  const beset_vec3 corners[] = {{6, 3, -8}, {12, 3, -8}, {12, 3, -2}, {6, 3, -2}};
  const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
  beset_surface_def part;
  beset_surface_def_init(&part, sizeof part);
  part.vertices = corners;
  part.vertex_count = 4;
  part.indices = indices;
  part.triangle_count = 2;
  require(beset_surface_add(world, &part, balcony, &error));
}

static void play_keep(const char* first) {
  beset_world* world = load(first, "same_hash_keep.toml");
  size_t size = read_beside(first, "../samples/surfaces_1/keep.surface");
  require(beset_surface_load(world, bytes, size, NULL, &error));
  const beset_target player = add_player(world, (beset_vec3){-8, 3, -10});
  beset_wall door = {0, 0};
  beset_surface balcony = {0, 0};
  uint32_t links = 0;
  uint32_t kills = 0;
  for (int tick = 1; tick <= ticks; ++tick) {
    /* Along the gallery, and then along the yard below it. */
    const beset_vec3 at = {(float)tick / 32 - 8, tick <= 360 ? 3 : 0, -10};
    require(beset_target_move(world, player, &at, &error));
    links += step(world, BESET_EVENT_LINK_START);
    kills += tick % 60 == 0 ? strike(world, at) : 0;
    if (tick == 100) {
      add_scenery(world, &door, &balcony);
    } else if (tick == 400) {
      require(beset_world_save(world, bytes, sizeof bytes, &size, &error));
      require(beset_world_step(world, &error));
      require(beset_world_restore(world, bytes, size, &error));
    } else if (tick == 450) {
      require(beset_wall_remove(world, door, &error));
      require(beset_surface_remove(world, balcony, &error));
    }
  }
  printf("%016" PRIx64 " %u links %u kills, ", beset_world_hash(world), links, kills);
  beset_world_destroy(world);
}

/* A blow or a shot wounds the enemy that it is aimed at, and a healer's mends it. */
static void judge_fight(beset_world* world, uint32_t counts[BESET_EVENT_BLAST + 1]) {
  beset_events events;
  require(beset_world_events(world, &events, &error));
  for (uint32_t index = 0; index < events.count; ++index) {
    const beset_event* event = beset_event_at(&events, index);
    ++counts[event->type];
    if (event->type == BESET_EVENT_STRIKE && beset_enemy_alive(world, event->prey)) {
      require(beset_enemies_set_tag(world, &event->prey, 1, "wounded", event->damage > 0, &error));
    }
  }
}

/* A shot that all may hear, a charm on the nearest, an alarm, and a bomb. */
static void stir_fight(beset_world* world, beset_target player, beset_vec3 at) {
  beset_noise_def noise;
  beset_noise_def_init(&noise, sizeof noise);
  noise.position = at;
  noise.source = player;
  require(beset_noise_make(world, &noise, &error));
  beset_hit hits[most_hits];
  const uint32_t count = find_nearest(world, at, 40, hits);
  require(beset_enemies_change_kind(world, &hits[0].enemy, 1, 0, &error));
  require(beset_enemies_alert(world, &hits[count - 1].enemy, 1, player, &error));
  beset_wall_def area;
  beset_wall_def_init(&area, sizeof area);
  area.shape = BESET_SHAPE_CIRCLE;
  area.points = &hits[1].position;
  area.point_count = 1;
  area.radius = 2;
  beset_ground_def bomb;
  beset_ground_def_init(&bomb, sizeof bomb);
  bomb.lands_in = 1;
  require(beset_ground_add(world, &area, &bomb, NULL, &error));
}

static void play_fight(const char* first) {
  beset_world* world = load(first, "same_hash_fight.toml");
  const beset_target player = add_player(world, (beset_vec3){-12, 0, -4});
  const beset_vec3 beat[] = {{-14, 0, 12}, {12, 0, 12}};
  uint32_t counts[BESET_EVENT_BLAST + 1] = {0};
  for (int tick = 1; tick <= ticks; ++tick) {
    const beset_vec3 at = {(float)tick / 32 - 12, 0, -4};
    require(beset_target_move(world, player, &at, &error));
    require(beset_world_step(world, &error));
    judge_fight(world, counts);
    if (tick % 120 == 60) {
      stir_fight(world, player, at);
    } else if (tick == 320) {
      require(beset_path_set(world, "rounds", beat, 0, 2, NULL, &error));
    }
  }
  printf("%016" PRIx64 " %u strikes %u notices %u blasts\n", beset_world_hash(world),
         counts[BESET_EVENT_STRIKE], counts[BESET_EVENT_NOTICE], counts[BESET_EVENT_BLAST]);
  beset_world_destroy(world);
}

int main(int count, char** arguments) {
  const char* first = count > 1 ? arguments[1] : "";
  play_flat(first);
  play_keep(first);
  play_fight(first);
  return 0;
}
