#include <beset/beset.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  const char* text = "format = 1\n[enemy.grunt]\nspeed = 3.5\nsteer = ['seek', 'flank']";
  beset_world* world = NULL;
  beset_error error = {0};
  beset_vec3 places[100];
  for (int i = 0; i < 100; ++i) places[i] = (beset_vec3){(float)i * 1.2F - 60, 20, 0};
  beset_target_def def;
  beset_target_def_init(&def, sizeof def);
  def.position.x = 15;
  beset_target player = {0};
  int failed = beset_world_load(text, strlen(text), "first", NULL, &world, &error) ||
               beset_enemies_spawn(world, 0, places, 0, 100, NULL, &error) ||
               beset_target_add(world, &def, &player, &error);

  beset_read_def read;
  beset_read_def_init(&read, sizeof read);
  read.positions.data = places; /* every frame, draw the enemies here */
  read.capacity = 100;
  int touches = 0;
  for (int frame = 1; frame <= 1800 && !failed; ++frame) {
    const beset_vec3 at = {15 * cosf((float)frame / 180), 15 * sinf((float)frame / 180), 0};
    beset_events events = {0};
    failed = beset_target_move(world, player, &at, &error) ||
             beset_world_advance(world, 1.0 / 60, &read.fraction, &error) ||
             beset_enemies_read(world, &read, NULL, &error) ||
             beset_world_events(world, &events, &error);
    for (uint32_t i = 0; i < events.count; ++i)
      touches += beset_event_at(&events, i)->type == BESET_EVENT_TOUCH;
  }
  printf("%u enemies, %d touches %s\n", beset_enemy_count(world), touches, error.message);
  beset_world_destroy(world);
  return failed;
}
