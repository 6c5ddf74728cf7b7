/* beset_levels: level files to walls and meshes. It reads Moving AI .map files and Wavefront .obj
 * files. The rules at the top of beset.h hold here too. */
#ifndef BESET_LEVELS_H
#define BESET_LEVELS_H

#include "beset/beset.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct beset_level beset_level;

typedef struct beset_level_def {
  uint32_t size;
  const char* name;  /* starts the error messages; "level". Its ending helps to tell the format */
  const char* bytes; /* the file's contents */
  size_t length;
  float tile_size; /* world units a tile, or a unit of an OBJ file; 1 */
} beset_level_def;

BESET_API void beset_level_def_init(beset_level_def* def, size_t size);

/* Reads a level, on the C++ heap. The tile in column c and row r covers c to c + 1 on the world's
 * first axis and r to r + 1 on its second, times `tile_size`. */
BESET_API beset_status beset_level_load(const beset_level_def* def, beset_level** level,
                                        beset_error* error);

/* NULL is allowed. A world keeps its own copy of the walls. */
BESET_API void beset_level_destroy(beset_level* level);

typedef struct beset_level_info {
  uint32_t size;
  const char* format; /* "movingai" or "obj" */
  const char* rule;   /* how the walls were told from the floor */
  uint32_t columns;
  uint32_t rows;
  double wall_area;    /* in tiles. This and the two before are 0 for a mesh */
  uint32_t dimensions; /* of the world that it needs */
} beset_level_info;

BESET_API void beset_level_info_init(beset_level_info* info, size_t size);

/* The strings last as long as the level. */
BESET_API beset_status beset_level_get(const beset_level* level, beset_level_info* info,
                                       beset_error* error);

/* Points `def` at a 3D level's triangles, ready for beset_mesh_add. They last as long as the level.
 */
BESET_API beset_status beset_level_get_mesh(const beset_level* level, beset_mesh_def* def,
                                            beset_error* error);

/* Adds a 2D level's walls to a 2D world. Outside it is solid, so its edges become the world's
 * bounds. To change levels, first remove the walls that beset_walls_list gives.
 * Adds a 3D level to a 3D world, as one obstacle with a hollow mesh. */
BESET_API beset_status beset_level_apply(const beset_level* level, beset_world* world,
                                         beset_error* error);

#ifdef __cplusplus
}
#endif

#endif
