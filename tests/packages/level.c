/* Succeeds if the level reader finds the two walls of a small map. */
#include <beset/levels.h>
#include <stdio.h>
#include <string.h>

int main(void) {
  beset_level_def def;
  beset_level_def_init(&def, sizeof def);
  def.bytes = "type octile\nheight 2\nwidth 3\nmap\n.@.\n..@\n";
  def.length = strlen(def.bytes);
  beset_level_info info;
  beset_level_info_init(&info, sizeof info);
  beset_level* level = NULL;
  beset_error error = {0};
  if (beset_level_load(&def, &level, &error) || beset_level_get(level, &info, &error)) {
    puts(error.message);
  }
  beset_level_destroy(level);
  return info.wall_area == 2 ? 0 : 1;
}
