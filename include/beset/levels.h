/* beset_levels: level files to walls, ground, paths, markers, meshes and surfaces. It reads Tiled
 * maps, LDtk projects, Moving AI .map and .3dmap files, Wavefront .obj files, glTF and .surface
 * files. The rules at the top of beset.h hold here too. */
#ifndef BESET_LEVELS_H
#define BESET_LEVELS_H

#include "beset/beset.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct beset_level beset_level;

typedef struct beset_names {
  const char* const* first;
  uint32_t count;
} beset_names;

/* Makes ground of a part of a 2D level. The numbers are those of beset_ground_def. */
typedef struct beset_level_ground {
  uint32_t size;
  const char* name; /* as in the beset_level_def's `see_through`; required */
  float speed;      /* 1 (default) leaves it to the level's own property, as for the next three */
  float cost;       /* 1 */
  int32_t hazard;   /* 0 */
  float damage;     /* 1 */
} beset_level_ground;

BESET_API void beset_level_ground_init(beset_level_ground* ground, size_t size);

typedef struct beset_level_def {
  uint32_t size;
  const char* name;  /* starts the error messages; "level". Its ending helps to tell the format */
  const char* bytes; /* the file's contents */
  size_t length;
  float tile_size; /* world units a tile, or a unit of a mesh; 1 */
  /* Fetches a tileset, template, level or buffer that the file names. `path` is joined to the
   * folder in `name`. It returns 0 if it cannot. The bytes must last until it is next called or the
   * load ends. */
  int32_t (*read_file)(void* context, const char* path, const char** bytes, size_t* length);
  void* context;
  /* With none of the next four, the walls are found by the usual names and properties. */
  beset_names layers; /* all in these is a wall; or, with the next two, only these are searched */
  beset_names properties; /* what has one of these true is a wall */
  beset_names values; /* so is an IntGrid value, object or tile of such a name, class or number */
  int32_t no_walls;   /* 1 takes the level as open ground */
  const char* level;  /* of an LDtk project, by name or place from 0; NULL is the first */
  const char* world;  /* likewise */
  /* 1 mirrors a 2D level and its markers, for an engine whose second axis points up the screen. The
   * level keeps its edges, so its bottom is at 0. An infinite map keeps its origin instead. */
  int32_t flip_y;
  /* From here to `climb` is for a mesh. The lengths are in world units, after `tile_size`. */
  int32_t z_up;    /* 1: z is up, for a world whose plane is xy. 0 (default): y is, for xz */
  float step;      /* the highest stair; 0.7 */
  float slope;     /* the steepest ground, in degrees; 45 */
  float headroom;  /* the lowest ceiling that a body walks under; 1.8 */
  int32_t navmesh; /* 1: the triangles are a finished navmesh, and are taken as they are; 0 */
  float radius;    /* that such a navmesh was baked for; 0 */
  /* Of a glTF file: only this node and its children. NULL is the whole scene, except that nodes
   * named as a navmesh are the only ones taken with `navmesh`, and are left out without it. */
  const char* node;
  /* The highest drop, widest jump and highest climb that become links. 0 finds none. -1 (default)
   * suits a body as tall as `headroom`: 2.5, 1.25 and 1.25 times that. */
  float drop;
  float jump;
  float climb;
  /* The rest are for a Tiled map or an LDtk project. Each name is that of a layer, a group, an
   * IntGrid value, an object, a class or a true property. What it names is then not a solid wall.
   * They add to the level's own properties: see_through, hazard, speed, cost, damage and path. */
  beset_names see_through; /* these become walls that stop only feet */
  beset_names hazards;
  beset_names paths; /* their polylines and polygons become paths, even if they have no names */
  const beset_level_ground* ground;
  uint32_t ground_count;
  int32_t no_ground; /* 1: only what `hazards` and `ground` name becomes ground; 0 */
} beset_level_def;

BESET_API void beset_level_def_init(beset_level_def* def, size_t size);

/* Reads a level, on the C++ heap. The tile in column c and row r covers c to c + 1 on the world's
 * first axis and r to r + 1 on its second, times `tile_size`. A staggered or hexagonal map is
 * as drawn instead, with a tile's width for the unit. BESET_NOT_FOUND means that the usual rules
 * found no walls or left no floor, or that a name or a file was not found. */
BESET_API beset_status beset_level_load(const beset_level_def* def, beset_level** level,
                                        beset_error* error);

/* NULL is allowed. A world keeps its own copy of the walls. */
BESET_API void beset_level_destroy(beset_level* level);

typedef struct beset_level_info {
  uint32_t size;
  const char* format; /* "tiled", "ldtk", "movingai", "voxels", "obj", "gltf" or "surface" */
  const char* rule;   /* how the walls were told from the floor */
  uint32_t columns;
  uint32_t rows;
  double wall_area;        /* in tiles. This and the two before are 0 for a mesh */
  uint32_t dimensions;     /* 3 for a mesh or a surface, and otherwise 2 */
  const char* orientation; /* "orthogonal", "isometric", "staggered" or "hexagonal" */
  float tile_width;        /* across one tile at its narrowest, in world units */
  uint32_t marker_count;
  beset_names layers; /* those that could hold walls */
  beset_names levels; /* of the LDtk world that it is in */
  const char* art;    /* describes a layer named as a wall but passed over for other walls, or "" */
  /* Says that it is all or nearly all wall, and by which rule, or once a mesh is baked, that its up
   * axis looks wrong. Otherwise "". */
  const char* warning;
  /* These three are in tiles. `wall_area` leaves out the first, and the second includes the third.
   */
  double see_through_area;
  double ground_area;
  double hazard_area;
  beset_names paths; /* as beset_level_apply names them */
} beset_level_info;

BESET_API void beset_level_info_init(beset_level_info* info, size_t size);

/* The strings last as long as the level. */
BESET_API beset_status beset_level_get(const beset_level* level, beset_level_info* info,
                                       beset_error* error);

/* What a marker's name or class suggests. */
typedef int32_t beset_marker_role;
enum {
  BESET_MARKER_OTHER = 0,
  BESET_MARKER_PLAYER = 1,
  BESET_MARKER_SPAWN = 2,
  BESET_MARKER_ZONE = 3
};

/* An object or entity that has a name or a class, and is not a wall. */
typedef struct beset_marker {
  uint32_t size;
  const char* name; /* its class, if it has none. The strings last as long as the level */
  const char* type; /* its class, or "" */
  beset_marker_role role;
  beset_vec3 position; /* the middle of its box */
  beset_vec3 box_min;
  beset_vec3 box_max;
} beset_marker;

BESET_API void beset_marker_init(beset_marker* marker, size_t size);

/* Markers count from 0, in the file's order. Their vectors are in the axes of `plane`. */
BESET_API beset_status beset_level_get_marker(const beset_level* level, uint32_t index,
                                              beset_plane plane, beset_marker* marker,
                                              beset_error* error);

/* Points `def` at a 3D level's triangles, ready for beset_mesh_add. They last as long as the level.
 */
BESET_API beset_status beset_level_get_mesh(const beset_level* level, beset_mesh_def* def,
                                            beset_error* error);

/* Points `def` at the ground of a 3D level, with its links and the level's triangles, ready for
 * beset_surface_add. They last as long as the level. The first call bakes, which can take seconds.
 * BESET_NOT_FOUND means that the level has no ground, or next to none beside what it would have
 * with the other axis up. */
BESET_API beset_status beset_level_get_surface(const beset_level* level, beset_surface_def* def,
                                               beset_error* error);

/* A piece is ground that joins without links. */
typedef struct beset_surface_info {
  uint32_t size;
  double area;           /* seen from above, in square world units */
  double connected_area; /* of the largest piece */
  uint32_t piece_count;
  uint32_t storeys;       /* the most layers of ground over one point */
  const uint32_t* pieces; /* for each triangle, its piece; 0 is the largest, and so on down */
  int32_t z_up;           /* as in the def, or as a .surface file says */
} beset_surface_info;

BESET_API void beset_surface_info_init(beset_surface_info* info, size_t size);

/* Bakes as beset_level_get_surface does. `pieces` lasts as long as the level. */
BESET_API beset_status beset_level_get_surface_info(const beset_level* level,
                                                    beset_surface_info* info, beset_error* error);

/* Adds a 2D level's walls, ground and paths to a 2D world, all or none. A path replaces the points
 * of one with its name. Outside the level is solid, so its edges become the world's bounds. To
 * change levels, first remove what beset_walls_list and beset_grounds_list give.
 * Adds a 3D level to a 3D world, as one obstacle. Its mesh is hollow, unless it is of voxels.
 * Adds a 3D level to a 2D world as a surface. The world's plane must be xz, or xy with `z_up`. */
BESET_API beset_status beset_level_apply(const beset_level* level, beset_world* world,
                                         beset_error* error);

#ifdef __cplusplus
}
#endif

#endif
