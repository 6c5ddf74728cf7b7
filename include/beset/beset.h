/* Beset: hordes of game enemies that hunt. This header is the whole C API of the runtime.
 *
 * Rules that hold for every function:
 * - One that returns a status takes a `beset_error*` last. It may be NULL, and is written only
 *   on failure. A call that fails leaves the world as it was.
 * - A `*_def` carries its own size, so that it can grow. Fill it with its `*_init` function
 *   first, also when a `*_get` function is about to write to it. Fields that are newer than a
 *   game's header take their defaults, and setting a world, kind, state, target, wall or obstacle
 *   leaves them as they are.
 * - Lengths and axes are the game's. Angles are degrees. Times are seconds.
 * - Names match in any ASCII letter case, and are copied.
 * - Calls that take a const world may run at once on any threads. Any other call needs the world
 *   to itself. Separate worlds share nothing.
 *
 * A comment straight after a name says how that parameter or field is passed. The calls of C++, C#,
 * JavaScript, Lua and GDScript are generated from these. A const pointer with none is to one value.
 *   out                     the call writes one value there
 *   in[count], out[count]   an array of `count` entries, which the call reads or writes
 *   in[count, stride]       its entries are `stride` bytes apart, or with 0, packed
 *   out[count of capacity]  there is room for `capacity` entries, and the call writes `count`
 *   optional                it may be NULL, or if it is a handle, none
 *   borrowed                the pointers written lead into the library, for as long as is said
 *   calls back              the call runs the game's own behaviours
 *   = value                 the default, in languages that have them
 */
#ifndef BESET_BESET_H
#define BESET_BESET_H

#include <stddef.h>
#include <stdint.h>

#define BESET_VERSION_MAJOR 0
#define BESET_VERSION_MINOR 2
#define BESET_VERSION_PATCH 0

#if defined(_WIN32) && defined(BESET_BUILDING_SHARED)
#define BESET_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define BESET_API __attribute__((visibility("default")))
#else
#define BESET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Basics ---- */

/* The library's version, as "major.minor.patch". */
BESET_API const char* beset_version(void);

typedef int32_t beset_status;
enum {
  BESET_OK = 0,
  BESET_INVALID_ARGUMENT = 1, /* NULL, NaN, or a number outside its range */
  BESET_STALE_HANDLE = 2,     /* what the handle named was removed, or never was */
  BESET_LIMIT_REACHED = 3,    /* the message names the limit */
  BESET_OUT_OF_MEMORY = 4,
  BESET_BAD_TEXT = 5,         /* the error has a line and a column */
  BESET_NOT_FOUND = 6,        /* no such name or index */
  BESET_UNSUPPORTED = 7,      /* not on this machine, or not in this world */
  BESET_BUFFER_TOO_SMALL = 8, /* the count that is needed was still written */
  BESET_BAD_SNAPSHOT = 9      /* damaged, cut short, or not one at all */
};

typedef struct beset_error {
  beset_status status;
  uint32_t line;      /* from 1; 0 when the fault is not in a text */
  uint32_t column;    /* from 1, in characters */
  char message[1012]; /* UTF-8; for a text, "name:line:column: cause" */
} beset_error;

/* A 2D world ignores the axis that is not in its plane, and writes 0 there. With a surface or a
 * `floor_gap`, it keeps that as the height of an enemy, a target, a goal or a query. */
typedef struct beset_vec3 {
  float x, y, z;
} beset_vec3;

/* A rotation. One that is given may have any length but zero. A 2D world keeps only the part that
 * turns within its plane. */
typedef struct beset_quat {
  float x, y, z, w;
} beset_quat;

/* Handles. All zero is none. Slots are dense from 0 and stay put while their owner lives, so a
 * game can index its own arrays by them. An enemy's slot is below the world's capacity. */
typedef struct beset_enemy {
  uint32_t slot, generation;
} beset_enemy;
typedef struct beset_target {
  uint32_t slot, generation;
} beset_target;
typedef struct beset_wall {
  uint32_t slot, generation;
} beset_wall;
typedef struct beset_ground {
  uint32_t slot, generation;
} beset_ground;
typedef struct beset_obstacle {
  uint32_t slot, generation;
} beset_obstacle;
typedef struct beset_mesh {
  uint32_t slot, generation;
} beset_mesh;
typedef struct beset_surface {
  uint32_t slot, generation;
} beset_surface;
typedef struct beset_link {
  uint32_t slot, generation;
} beset_link;
typedef struct beset_checkpoint {
  uint32_t slot, generation;
} beset_checkpoint;
typedef struct beset_wave {
  uint32_t slot, generation;
} beset_wave;

/* Kinds count from 0, in the order that they were added or written. */
typedef uint32_t beset_kind;
/* So do the states of each kind. Every kind has at least one. */
typedef uint32_t beset_state;
/* Where a call says so, this stands for the kind itself, and not one of its states. */
#define BESET_WHOLE_KIND 0xFFFFFFFFU
/* Paths count from 0 too, in the order that they were first named. */
typedef uint32_t beset_path;
/* A bit for each of the 32 tags that a world can have. */
typedef uint32_t beset_tags;

/* A bit for each of 16 layers, from 1 for layer 1. What they mean is the game's choice. */
typedef uint32_t beset_layers;
#define BESET_ALL_LAYERS 0xFFFFU

/* The sorts of link between two places on a surface, a bit each. */
typedef uint32_t beset_link_sort;
enum { BESET_LINK_DROP = 1, BESET_LINK_JUMP = 2, BESET_LINK_CLIMB = 4 };

/* A number that each enemy draws once, evenly from `low` to `high`. They may be equal. */
typedef struct beset_range {
  float low, high;
} beset_range;

/* ---- Worlds ---- */

typedef struct beset_world beset_world;

typedef int32_t beset_plane;
enum { BESET_PLANE_XY = 0, BESET_PLANE_XZ = 1 };

/* Every instruction set gives the same bits, so the choice changes only the speed. */
typedef int32_t beset_simd;
enum {
  BESET_SIMD_BEST = 0,
  BESET_SIMD_SCALAR = 1,
  BESET_SIMD_SSE4 = 2,
  BESET_SIMD_AVX2 = 3,
  BESET_SIMD_AVX512 = 4,
  BESET_SIMD_NEON = 5,
  BESET_SIMD_WASM = 6
};

/* 1 if this build can run `simd` on this machine, else 0. */
BESET_API int32_t beset_simd_supported(beset_simd simd);
/* "best", "scalar", "sse4", "avx2", "avx512", "neon" or "wasm"; NULL past the last. */
BESET_API const char* beset_simd_name(beset_simd simd);

/* Give both functions or neither. `allocate` returns NULL when it fails. */
typedef struct beset_allocator {
  void* (*allocate)(void* context, size_t size, size_t alignment);
  void (*release)(void* context, void* memory, size_t size, size_t alignment);
  void* context;
} beset_allocator;

/* The game's threads, lent to a step. Any number of them gives the same bits. */
typedef void (*beset_task)(void* work, uint32_t index);
typedef struct beset_threads {
  /* Calls `task(work, index)` once for each index below `count`, on any threads and in any order,
   * and returns when all have returned. No task waits for another, or calls an `allocator` that
   * the game has given. */
  void (*run)(void* context, beset_task task, void* work, uint32_t count);
  void* context;
  uint32_t count; /* how many threads `run` has. With under 2, it is never called */
  uint32_t grain; /* the fewest enemies worth a task; 0 is 2,048 */
} beset_threads;

struct beset_behaviour_def;

typedef struct beset_world_def {
  uint32_t size;
  uint32_t dimensions;      /* 2 (default) or 3; fixed once the world exists */
  beset_plane plane;        /* where the API puts a 2D world, xy by default; fixed too */
  float tick_rate;          /* ticks a second; 60 */
  uint64_t seed;            /* 1 */
  uint32_t capacity;        /* the most enemies alive at once; 10,000 */
  uint32_t ticks_per_frame; /* the most that one beset_world_advance runs; 8 */
  uint32_t route_budget;    /* the most work on routes in a tick, in cells; 65,536 */
  int32_t has_bounds;       /* 0 (default) is an endless plain */
  beset_vec3 bounds_min;    /* everything outside the bounds is solid */
  beset_vec3 bounds_max;
  beset_vec3 nose; /* where the game's models point before they are turned; x */
  beset_vec3 up;   /* their top, square to that. Zero (default) is z, or y if the plane is xz */
  beset_simd simd; /* BESET_SIMD_BEST */
  beset_allocator allocator; /* the C++ heap by default; fixed once the world exists */
  beset_threads threads;     /* none by default */
  /* In 2D, bodies this far apart in height never meet. 0 (default) is one floor, or with a surface,
   * its headroom. */
  float floor_gap;
  /* The game's own. They are read only when the world is made, and beset_world_get gives none. */
  const struct beset_behaviour_def* behaviours /* in[behaviour_count] */;
  uint32_t behaviour_count;
} beset_world_def;

BESET_API void beset_world_def_init(beset_world_def* def, size_t size);

/* Makes an empty world. `def` may be NULL for the defaults. */
BESET_API beset_status beset_world_create(const beset_world_def* def /* optional */,
                                          beset_world** world /* out */, beset_error* error);

/* Makes a world from the `length` bytes of a world file, in UTF-8 or UTF-16. `name` starts the
 * error messages. `def` supplies what the text leaves out. Both may be NULL. Parsing uses the C++
 * heap, whatever the allocator. */
BESET_API beset_status beset_world_load(const char* text /* in[length] */, size_t length,
                                        const char* name /* optional */,
                                        const beset_world_def* def /* optional */,
                                        beset_world** world /* out */, beset_error* error);

/* Loads changed text into a running world. Kinds and states are matched by name, and enemies keep
 * their places and handles. A kind keeps its number, even if the text drops it; states are numbered
 * afresh. The text's walls, ground, links, waves and director replace those of the last text, and
 * the game's own stay. A setting that the text leaves out stays too. */
BESET_API beset_status beset_world_reload(beset_world* world, const char* text /* in[length] */,
                                          size_t length, const char* name /* optional */,
                                          beset_error* error);

/* Frees the world and all in it. NULL is allowed. */
BESET_API void beset_world_destroy(beset_world* world);

BESET_API beset_status beset_world_get(const beset_world* world, beset_world_def* def /* out */,
                                       beset_error* error);

/* Changes the settings of a running world. The capacity can only grow. */
BESET_API beset_status beset_world_set(beset_world* world, const beset_world_def* def,
                                       beset_error* error);

/* Moves the origin: adds `offset` to every place that the world holds, between steps. Do the same
 * to the game's own. Far from the origin, floats are too coarse for a horde to rest. */
BESET_API beset_status beset_world_shift(beset_world* world, const beset_vec3* offset,
                                         beset_error* error);

/* Each of these gives 0 for a NULL world. */

BESET_API uint64_t beset_world_tick(const beset_world* world);   /* Ticks run so far. */
BESET_API beset_simd beset_world_simd(const beset_world* world); /* The instruction set in use. */
BESET_API uint32_t beset_kind_count(const beset_world* world);
BESET_API uint32_t beset_enemy_count(const beset_world* world);

/* ---- Time ---- */

/* Runs one tick. Each target moves all the way to where it was last put. */
BESET_API beset_status beset_world_step(beset_world* world /* calls back */, beset_error* error);

/* Runs the ticks that fall in a frame of `seconds`, spreads each target's move over them, and
 * keeps all their events. Time past `ticks_per_frame` ticks is dropped, so a stall slows the horde
 * and does not scatter it. `fraction`, if not NULL, gets the value to interpolate by. */
BESET_API beset_status beset_world_advance(beset_world* world /* calls back */, double seconds,
                                           float* fraction /* optional out */, beset_error* error);

/* ---- Snapshots. They open on every platform, and in every later release ---- */

/* Writes the whole world to `bytes`, and its length to `size`. With NULL `bytes`, only the length.
 */
BESET_API beset_status beset_world_save(const beset_world* world,
                                        void* bytes /* optional out[size of capacity] */,
                                        size_t capacity, size_t* size, beset_error* error);
/* Makes any world into the one that was saved, with the same handles. It keeps its own allocator,
 * threads, instruction set, debugging and behaviours, and has no events or answered rays. */
BESET_API beset_status beset_world_restore(beset_world* world, const void* bytes /* in[size] */,
                                           size_t size, beset_error* error);
/* Equal for two worlds that one release has taken through the same calls. 0 for NULL. */
BESET_API uint64_t beset_world_hash(const beset_world* world);

/* ---- Checkpoints: snapshots that stay in the world's memory, for rollback. They share the walls,
 * ground, meshes and surfaces that have not changed. Adding, retaking or removing one changes no
 * result ---- */

BESET_API beset_status beset_checkpoint_add(beset_world* world,
                                            beset_checkpoint* checkpoint /* out */,
                                            beset_error* error);
/* Makes it hold the world as it is now, in the memory that it had. */
BESET_API beset_status beset_checkpoint_retake(beset_world* world, beset_checkpoint checkpoint,
                                               beset_error* error);
/* As beset_world_restore. Every checkpoint is kept, the later ones too. */
BESET_API beset_status beset_checkpoint_restore(beset_world* world, beset_checkpoint checkpoint,
                                                beset_error* error);
BESET_API beset_status beset_checkpoint_remove(beset_world* world, beset_checkpoint checkpoint,
                                               beset_error* error);
/* The memory that it holds, beside what it shares. */
BESET_API beset_status beset_checkpoint_get_size(const beset_world* world,
                                                 beset_checkpoint checkpoint,
                                                 uint32_t* bytes /* out */, beset_error* error);

/* ---- Kinds of enemy ---- */

typedef struct beset_kind_def {
  uint32_t size;
  const char* name;   /* required and unique, up to 63 bytes */
  float radius;       /* 0.5 */
  float speed;        /* top speed; 3 */
  float acceleration; /* 0 (default) reaches top speed in 0.1 s; INFINITY is instant */
  float turn_rate; /* degrees a second. INFINITY is instant; 0 (default) is that in 2D, 180 in 3D */
  float drag;      /* how fast sideways slip dies away, a second, if it turns gradually; 60 */
  float bank;      /* degrees that its orientation leans into its sharpest turn; 0 */
  float righting;  /* in 3D, degrees a second at which it rolls back to the world's up; 0 */
  float mass;      /* only ratios matter: the heavier shoves the lighter; 1 */
  float reach;     /* it stops with this gap between its body and the target's; 0 */
  float overlap;   /* the share of its radius that other enemies may press into; 0 */
  float margin;    /* the share by which a distance must change to undo a choice; 0.1 */
  beset_range speed_scale; /* multiplies an enemy's speed, drawn at spawn; 1 to 1 */
  beset_range size_scale;  /* likewise its radius, and with that its mass */
  beset_state start;       /* the state that an enemy spawns in; 0 */
  beset_layers layers;     /* that its bodies are in; 1 */
  beset_layers flies_over; /* it ignores walls and ground that are in no other layers; 0. 2D only */
  beset_layers passes_through; /* it and enemies in any of these do not touch; 0 */
  float knock_drag; /* how fast a knock dies away: it carries a body its speed over this; 8 */
  float leash;      /* one further from its target is brought back ahead of it; 0 is no leash */
  int32_t driven;   /* 1: the engine moves its bodies, and calls beset_enemies_drive; 0 */
  /* The rest matter only on a surface. */
  float height; /* from its feet to its top, for sight and queries; 0 (default) is 4 radii */
  beset_link_sort links; /* the sorts that it takes; none */
  int32_t falls;         /* 1: a knock can carry it off a ledge that has a drop; 0 */
  float tilt;            /* the share of the ground's slope that its orientation takes, 0 to 1; 0 */
  /* This is for the game and the lab. Beset only keeps it; 1 */
  float health;
  /* 1 (default). With 0, as for a pet, the director counts no hit from it, and never holds it back
   */
  int32_t directed;
  /* It never flies slower, unless its top speed is lower, or it is stunned or blocked; 0 */
  float min_speed;
} beset_kind_def;

BESET_API void beset_kind_def_init(beset_kind_def* def, size_t size);

/* Adds a kind that hunts "player", with one state, "default", that steers by "seek". */
BESET_API beset_status beset_kind_add(beset_world* world, const beset_kind_def* def,
                                      beset_kind* kind /* optional out */, beset_error* error);
BESET_API beset_status beset_kind_find(const beset_world* world, const char* name,
                                       beset_kind* kind /* out */, beset_error* error);
/* `def->name` points into the world until a kind is next added or set. */
BESET_API beset_status beset_kind_get(const beset_world* world, beset_kind kind,
                                      beset_kind_def* def /* borrowed out */, beset_error* error);
/* Changes the kind, and with it the enemies that are alive. They keep their own scales. */
BESET_API beset_status beset_kind_set(beset_world* world, beset_kind kind,
                                      const beset_kind_def* def, beset_error* error);

/* Replaces the behaviours of the kind's start state with the `count` named ones, each with its
 * defaults. */
BESET_API beset_status beset_kind_set_steering(beset_world* world, beset_kind kind,
                                               const char* const* behaviours /* in[count] */,
                                               uint32_t count, beset_error* error);
/* Writes the names of those behaviours. Like every function that fills a list, it writes
 * the full length to `count`, and with a NULL list does only that. */
BESET_API beset_status beset_kind_get_steering(
    const beset_world* world, beset_kind kind,
    const char** behaviours /* optional borrowed out[count of capacity] */, uint32_t capacity,
    uint32_t* count, beset_error* error);

/* `path` is "state.behaviour.parameter", or for the start state "behaviour.parameter", such as
 * "flank.weight". A position from 0 may stand for the state or the behaviour: "1.weight". A flag is
 * 0 or 1, and a choice is the position of its word. Getting a range gives its middle. Getting a
 * point, a list or a default that is not a fixed number is refused. */
BESET_API beset_status beset_kind_set_parameter(beset_world* world, beset_kind kind,
                                                const char* path, float value, beset_error* error);
BESET_API beset_status beset_kind_get_parameter(const beset_world* world, beset_kind kind,
                                                const char* path, float* value /* out */,
                                                beset_error* error);

/* As beset_kind_set_parameter and its getter, for any type of parameter. Two numbers make a range,
 * a point is three in the API's axes, and a list is its entries. None stands for the default, where
 * that is not a fixed number. */
BESET_API beset_status beset_kind_set_parameter_list(beset_world* world, beset_kind kind,
                                                     const char* path,
                                                     const float* values /* in[count] */,
                                                     uint32_t count, beset_error* error);
BESET_API beset_status beset_kind_get_parameter_list(
    const beset_world* world, beset_kind kind, const char* path,
    float* values /* optional out[count of capacity] */, uint32_t capacity, uint32_t* count,
    beset_error* error);

typedef struct beset_hunt {
  const char* kind;              /* required: a kind of target, such as "player" */
  float within /* = INFINITY */; /* how near it must be to draw an enemy: above 0, or INFINITY */
  float forget; /* beyond this it is dropped; 0 is `within` and the kind's margin */
} beset_hunt;

/* Replaces what the kind hunts, best first. To hunt enemies too, use beset_state_set_hunts. */
BESET_API beset_status beset_kind_set_hunts(beset_world* world, beset_kind kind,
                                            const beset_hunt* hunts /* in[count] */, uint32_t count,
                                            beset_error* error);
/* Gives the entries that name a kind of target. The names point into the world until a kind, hunt,
 * tag or target is next added or set. */
BESET_API beset_status beset_kind_get_hunts(
    const beset_world* world, beset_kind kind,
    beset_hunt* hunts /* optional borrowed out[count of capacity] */, uint32_t capacity,
    uint32_t* count, beset_error* error);

/* ---- States ---- */

#define BESET_SPEED_OF_KIND (-1.0F)

typedef struct beset_state_def {
  uint32_t size;
  const char* name; /* required, and unique in its kind */
  float speed;      /* top speed; BESET_SPEED_OF_KIND */
  uint32_t tokens;  /* of its target's, that an enemy must hold to be in it, up to 255; 0 */
} beset_state_def;

BESET_API void beset_state_def_init(beset_state_def* def, size_t size);

/* 0 when there is no such kind. */
BESET_API uint32_t beset_state_count(const beset_world* world, beset_kind kind);
/* Adds a state that steers by "seek" and leads nowhere. */
BESET_API beset_status beset_state_add(beset_world* world, beset_kind kind,
                                       const beset_state_def* def,
                                       beset_state* state /* optional out */, beset_error* error);
BESET_API beset_status beset_state_find(const beset_world* world, beset_kind kind, const char* name,
                                        beset_state* state /* out */, beset_error* error);
/* `def->name` points into the world until a state is next added or set. */
BESET_API beset_status beset_state_get(const beset_world* world, beset_kind kind, beset_state state,
                                       beset_state_def* def /* borrowed out */, beset_error* error);
BESET_API beset_status beset_state_set(beset_world* world, beset_kind kind, beset_state state,
                                       const beset_state_def* def, beset_error* error);

/* As beset_kind_set_steering and beset_kind_get_steering, for any state. Setting a state's
 * steering or transitions starts it afresh for the enemies that are in it. */
BESET_API beset_status beset_state_set_steering(beset_world* world, beset_kind kind,
                                                beset_state state,
                                                const char* const* behaviours /* in[count] */,
                                                uint32_t count, beset_error* error);
BESET_API beset_status beset_state_get_steering(
    const beset_world* world, beset_kind kind, beset_state state,
    const char** behaviours /* optional borrowed out[count of capacity] */, uint32_t capacity,
    uint32_t* count, beset_error* error);

/* With no target, the three that start with OUT_OF hold. */
typedef int32_t beset_when;
enum {
  BESET_WHEN_ALWAYS = 0,
  BESET_WHEN_HAS_TARGET = 1,
  BESET_WHEN_NO_TARGET = 2,
  BESET_WHEN_IN_SIGHT = 3, /* no wall or solid obstacle crosses the line to the target */
  BESET_WHEN_OUT_OF_SIGHT = 4,
  BESET_WHEN_IN_ZONE = 5, /* the target is in the enemy's patrol zone */
  BESET_WHEN_OUT_OF_ZONE = 6,
  BESET_WHEN_IN_REACH = 7,
  BESET_WHEN_OUT_OF_REACH = 8,
  BESET_WHEN_ARRIVED = 9,    /* at the place that a behaviour was making for */
  BESET_WHEN_FORMED = 10,    /* its ring is complete, or has timed out */
  BESET_WHEN_HAS_ROUTE = 11, /* it has a target, and is not known to be cut off from it */
  BESET_WHEN_NO_ROUTE = 12,  /* as BESET_FLAG_NO_ROUTE */
  /* These three hold from then until it next enters a state. */
  BESET_WHEN_HIT_WALL =
      13, /* it has run into a wall or the like, or a body has stopped its charge */
  BESET_WHEN_HIT_TARGET = 14, /* it has touched its target */
  BESET_WHEN_ATTACKED = 15,   /* its attack has struck or missed */
  /* These three say how it knows of a target that it does not see. */
  BESET_WHEN_LOST = 16, /* it saw it earlier */
  BESET_WHEN_HEARD = 17,
  BESET_WHEN_ALERTED = 18
};

/* A transition is taken when all of its conditions hold. The defaults always do. */
typedef struct beset_transition_def {
  uint32_t size;
  beset_state to;
  beset_when when;
  beset_range after;   /* seconds since the signal, or else that `when` has held for; 0 */
  beset_range nearer;  /* the target's centre is nearer than this; INFINITY is no condition */
  beset_range farther; /* it is farther, or there is no target; 0 is no condition */
  const char* target;  /* the target is of this kind; NULL */
  const char* signal;  /* the game has sent this since the last tick; NULL */
  const char* enemy;   /* it hunts an enemy of this kind; NULL */
  const char* tag;     /* it has this tag itself; NULL */
  const char* no_tag;  /* it lacks this one; NULL */
} beset_transition_def;

BESET_API void beset_transition_def_init(beset_transition_def* def, size_t size);

/* Replaces the ways out of a state. Each tick, an enemy takes the first that holds. */
BESET_API beset_status beset_state_set_transitions(
    beset_world* world, beset_kind kind, beset_state state,
    const beset_transition_def* transitions /* in[count] */, uint32_t count, beset_error* error);
/* Fill each entry with its init function first. The names point into the world until a state,
 * hunt or target is next added or set. */
BESET_API beset_status beset_state_get_transitions(
    const beset_world* world, beset_kind kind, beset_state state,
    beset_transition_def* transitions /* optional borrowed out[count of capacity] */,
    uint32_t capacity, uint32_t* count, beset_error* error);

/* ---- Sides: enemies that hunt, follow or flee other enemies ---- */

/* An entry has a `kind`, or else an `enemy`, a `tag` or both. One with none matches nothing. */
typedef struct beset_hunt_def {
  uint32_t size;
  const char* kind;   /* a kind of target; NULL */
  const char* enemy;  /* a kind of enemy, which must exist; NULL */
  const char* tag;    /* that such an enemy has; NULL */
  float within;       /* as in beset_hunt; INFINITY */
  float forget;       /* likewise; 0 */
  int32_t same_group; /* 1: only an enemy of its own group; 0 */
  int32_t known;      /* 1: a kind with senses always knows where this is, as of its leader; 0 */
} beset_hunt_def;

BESET_API void beset_hunt_def_init(beset_hunt_def* def, size_t size);

/* Replaces what a state, or BESET_WHOLE_KIND, hunts, best first. A state with no entries hunts what
 * its kind does. */
BESET_API beset_status beset_state_set_hunts(beset_world* world, beset_kind kind, beset_state state,
                                             const beset_hunt_def* hunts /* in[count] */,
                                             uint32_t count, beset_error* error);
/* Fill each entry with its init function first. The names last as in beset_kind_get_hunts. */
BESET_API beset_status beset_state_get_hunts(
    const beset_world* world, beset_kind kind, beset_state state,
    beset_hunt_def* hunts /* optional borrowed out[count of capacity] */, uint32_t capacity,
    uint32_t* count, beset_error* error);

/* The bit of a tag that a hunt, a transition or beset_enemies_set_tag has named. */
BESET_API beset_status beset_tag_find(const beset_world* world, const char* name,
                                      beset_tags* tag /* out */, beset_error* error);

/* ---- Attacks. Beset says when and where. Damage and shots in flight are the game's ---- */

typedef int32_t beset_attack_mode;
enum {
  BESET_ATTACK_ON = 0,
  BESET_ATTACK_OFF = 1,    /* there is none. A new kind has this */
  BESET_ATTACK_OF_KIND = 2 /* a state uses its kind's. A new state has this */
};

typedef struct beset_attack_def {
  uint32_t size;
  beset_attack_mode mode; /* BESET_ATTACK_ON */
  /* The widest gap between the bodies. 0 (default) is the kind's reach, or with none, a touch for a
   * blow and 18 radii for a shot */
  float range;

  beset_range every; /* seconds from one wind-up to the next, drawn each time; 1 */
  float wind_up;     /* seconds from then to the strike; 0 */
  float moves;       /* the share of its speed that it keeps meanwhile; 0 */
  float shot_speed;  /* 0 (default) lands at once */
  float lead;        /* 0 (default) aims a shot at the target, and 1 at where the two would meet */
  uint32_t tokens;   /* of its target's, that it holds while it winds up; 1 */
  float damage;      /* Beset only passes it on. A negative one heals; 1 */
  float cone; /* degrees from side to side, round the way that it faces, to aim within; 360 */
} beset_attack_def;

BESET_API void beset_attack_def_init(beset_attack_def* def, size_t size);

/* Replaces the attack of a state, or of BESET_WHOLE_KIND. */
BESET_API beset_status beset_attack_set(beset_world* world, beset_kind kind, beset_state state,
                                        const beset_attack_def* def, beset_error* error);
BESET_API beset_status beset_attack_get(const beset_world* world, beset_kind kind,
                                        beset_state state, beset_attack_def* def /* out */,
                                        beset_error* error);

/* ---- Senses. A kind that has them hunts only what it has seen, heard or been told of ---- */

typedef struct beset_senses_def {
  uint32_t size;
  int32_t active; /* 1 (default). With 0, as for a new kind, it knows where everything is */
  float sight;    /* how far it sees a target's centre; 0 */
  float cone;     /* degrees from side to side, in which it first sees one; 360 */
  float hearing;  /* how far it hears a noise of loudness 1, by route; 0 */
  float memory;   /* seconds that it hunts what it no longer senses, or INFINITY; 5 */
  float alerts;   /* it tells those within this distance and in its view what it has seen; 0 */
} beset_senses_def;

BESET_API void beset_senses_def_init(beset_senses_def* def, size_t size);

BESET_API beset_status beset_senses_set(beset_world* world, beset_kind kind,
                                        const beset_senses_def* def, beset_error* error);
BESET_API beset_status beset_senses_get(const beset_world* world, beset_kind kind,
                                        beset_senses_def* def /* out */, beset_error* error);

typedef int32_t beset_sense;
enum {
  BESET_SENSE_NONE = 0,
  BESET_SENSE_SIGHT = 1,
  BESET_SENSE_HEARING = 2,
  BESET_SENSE_ALERT = 3
};

typedef struct beset_noise_def {
  uint32_t size;
  beset_vec3 position;
  float loudness;      /* multiplies each listener's hearing; 1 */
  beset_target source; /* only those that hunt its kind mind it. With none (default), all do */
} beset_noise_def;

BESET_API void beset_noise_def_init(beset_noise_def* def, size_t size);

/* Those that hear it and see no target go to where it was. That begins on the next tick, or round
 * walls, within a second. */
BESET_API beset_status beset_noise_make(beset_world* world, const beset_noise_def* def,
                                        beset_error* error);

/* ---- Paths, for "waypoints" to walk ---- */

/* Adds a path, or replaces the points of the one with that name. It may have none. */
BESET_API beset_status beset_path_set(beset_world* world, const char* name,
                                      const beset_vec3* points /* in[count, stride] */,
                                      size_t stride, uint32_t count,
                                      beset_path* path /* optional out */, beset_error* error);
/* 0 for a NULL world. */
BESET_API uint32_t beset_path_count(const beset_world* world);
BESET_API beset_status beset_path_find(const beset_world* world, const char* name,
                                       beset_path* path /* out */, beset_error* error);

typedef struct beset_path_info {
  uint32_t size;
  const char* name;
  const beset_vec3* points /* in[point_count] */;
  uint32_t point_count;
} beset_path_info;

BESET_API void beset_path_info_init(beset_path_info* info, size_t size);

/* The pointers in `info` lead into the world, and last until a path is next set. */
BESET_API beset_status beset_path_get(const beset_world* world, beset_path path,
                                      beset_path_info* info /* borrowed out */, beset_error* error);

/* ---- Enemies ---- */

/* Spawns an enemy at rest at each position, all or none. One placed in a wall comes out on the next
 * tick. */
BESET_API beset_status beset_enemies_spawn(beset_world* world, beset_kind kind,
                                           const beset_vec3* positions /* in[count, stride] */,
                                           size_t stride, uint32_t count,
                                           beset_enemy* enemies /* optional out[count] */,
                                           beset_error* error);

/* Removes `count` enemies, all or none. A handle that is listed twice is refused. */
BESET_API beset_status beset_enemies_remove(beset_world* world,
                                            const beset_enemy* enemies /* in[count] */,
                                            uint32_t count, beset_error* error);

/* 1 if the handle names a living enemy, else 0. */
BESET_API int32_t beset_enemy_alive(const beset_world* world, beset_enemy enemy /* optional */);

/* Each of these changes `count` enemies, all or none. */

/* Puts each at its entry of `positions`, with its velocity, state and handle as they were. */
BESET_API beset_status beset_enemies_teleport(beset_world* world,
                                              const beset_enemy* enemies /* in[count] */,
                                              uint32_t count,
                                              const beset_vec3* positions /* in[count, stride] */,
                                              size_t stride, beset_error* error);
/* A user value is the game's, and comes back in reads and hits. It is 0 at spawn. */
BESET_API beset_status beset_enemies_set_user_values(beset_world* world,
                                                     const beset_enemy* enemies /* in[count] */,
                                                     uint32_t count,
                                                     const uint64_t* values /* in[count, stride] */,
                                                     size_t stride, beset_error* error);

/* A group is any number. Its enemies share rings, posts and the cap on spreading. Group 0, which
 * they spawn in, stands for a separate group for each kind. */
BESET_API beset_status beset_enemies_set_group(beset_world* world,
                                               const beset_enemy* enemies /* in[count] */,
                                               uint32_t count, uint32_t group, beset_error* error);
/* Gives each this box for its patrol zone, instead of a share of its kind's field. NULL for
 * both corners undoes that. */
BESET_API beset_status beset_enemies_set_zone(beset_world* world,
                                              const beset_enemy* enemies /* in[count] */,
                                              uint32_t count,
                                              const beset_vec3* zone_min /* optional */,
                                              const beset_vec3* zone_max /* optional */,
                                              beset_error* error);
/* Replaces the multiplier that each drew at spawn. */
BESET_API beset_status beset_enemies_set_speed_scale(beset_world* world,
                                                     const beset_enemy* enemies /* in[count] */,
                                                     uint32_t count, float scale,
                                                     beset_error* error);
BESET_API beset_status beset_enemies_set_size_scale(beset_world* world,
                                                    const beset_enemy* enemies /* in[count] */,
                                                    uint32_t count, float scale,
                                                    beset_error* error);
/* Turns each at once to its own entry of `orientations`.
 * Without this, an enemy starts upright and facing the way that it first wants to go. */
BESET_API beset_status beset_enemies_set_orientations(
    beset_world* world, const beset_enemy* enemies /* in[count] */, uint32_t count,
    const beset_quat* orientations /* in[count, stride] */, size_t stride, beset_error* error);
/* They hunt `target`, whatever its kind, distance or cap, until it is removed or switched off.
 * They count against its cap, and come first. None lets them choose again. */
BESET_API beset_status beset_enemies_set_target(beset_world* world,
                                                const beset_enemy* enemies /* in[count] */,
                                                uint32_t count, beset_target target /* optional */,
                                                beset_error* error);
/* Makes them that kind, in its start state. They keep their handles, places, scales, groups, tags,
 * user values and effects, and choose their targets afresh unless the game has set them. */
BESET_API beset_status beset_enemies_change_kind(beset_world* world,
                                                 const beset_enemy* enemies /* in[count] */,
                                                 uint32_t count, beset_kind kind,
                                                 beset_error* error);
/* Gives them a tag, such as "wounded", or with `on` 0, takes it away. They spawn with none. */
BESET_API beset_status beset_enemies_set_tag(beset_world* world,
                                             const beset_enemy* enemies /* in[count] */,
                                             uint32_t count, const char* tag, int32_t on,
                                             beset_error* error);
/* Tells those that have senses where the target is now, as when it has shot them from behind. They
 * act on it in the next tick, and alert their neighbours. */
BESET_API beset_status beset_enemies_alert(beset_world* world,
                                           const beset_enemy* enemies /* in[count] */,
                                           uint32_t count, beset_target target, beset_error* error);
/* They enter `state` on the next tick, with an event, even if they are in it already. It wins
 * over any transition or signal of that tick. */
BESET_API beset_status beset_enemies_set_state(beset_world* world,
                                               const beset_enemy* enemies /* in[count] */,
                                               uint32_t count, beset_state state,
                                               beset_error* error);
/* The signal lasts for the next tick. One that no transition in the world names is refused. */
BESET_API beset_status beset_enemies_signal(beset_world* world,
                                            const beset_enemy* enemies /* in[count] */,
                                            uint32_t count, const char* signal, beset_error* error);

/* As beset_enemies_signal, to every enemy in a group. */
BESET_API beset_status beset_group_signal(beset_world* world, uint32_t group, const char* signal,
                                          beset_error* error);
/* As beset_enemies_signal, to every enemy. */
BESET_API beset_status beset_world_signal(beset_world* world, const char* signal,
                                          beset_error* error);

/* What an enemy was doing in the last tick. Later versions add bits. */
typedef uint32_t beset_flags;
enum {
  BESET_FLAG_PURSUING = 1, /* going after its target, and so part of that target's pack */
  BESET_FLAG_ARRIVED = 2,
  BESET_FLAG_FORMED = 4,
  BESET_FLAG_IN_REACH = 8,   /* only in a kind with a reach, or a state that asks */
  BESET_FLAG_SPREADING = 16, /* breaking away from a clump */
  BESET_FLAG_AVOIDING = 32,  /* turning from a wall or an obstacle */
  BESET_FLAG_OUTSIDE = 64,   /* "cross" has it out of the bounds, or its surface has been removed */
  BESET_FLAG_BACKING_OUT = 128, /* of a hollow that "ray_cone" was caught in */
  BESET_FLAG_NO_ROUTE =
      256, /* walls keep its body from its target, so it makes for the nearest place */
  BESET_FLAG_SLOWED = 512, /* this and the next three are set at once by their calls */
  BESET_FLAG_STUNNED = 1024,
  BESET_FLAG_FRIGHTENED = 2048,
  BESET_FLAG_KNOCKED = 4096,
  BESET_FLAG_ATTACKING = 8192, /* in a state that takes tokens */
  BESET_FLAG_NEW_GOAL = 16384, /* it is driven, and its goal has moved enough to need a new path */
  BESET_FLAG_ON_LINK = 32768,  /* dropping, jumping or climbing */
  BESET_FLAG_WINDING_UP = 65536,
  BESET_FLAG_CHARGING = 131072,
  BESET_FLAG_REMEMBERING = 262144,  /* it hunts the place where it last knew its target to be */
  BESET_FLAG_IN_HAZARD = 524288,    /* some of its body is */
  BESET_FLAG_HOLDING_BACK = 1048576 /* the director keeps it circling at a distance */
};

/* An array that the caller owns. NULL `data` skips it; a `stride` of 0 means packed. */
typedef struct beset_array {
  void* data;
  size_t stride;
} beset_array;

typedef struct beset_read_def {
  uint32_t size;
  uint32_t capacity; /* entries in each array */
  /* The enemies to read. NULL reads all, in slot order. */
  const beset_enemy* only /* optional in[capacity] */;
  float fraction;           /* of what moves or turns: 0 is the tick before, 1 (default) the last */
  beset_array enemies;      /* beset_enemy */
  beset_array kinds;        /* beset_kind */
  beset_array positions;    /* beset_vec3 */
  beset_array velocities;   /* beset_vec3 */
  beset_array facings;      /* beset_vec3, of length 1 */
  beset_array radii;        /* float */
  beset_array targets;      /* beset_target: whom it hunts, or none */
  beset_array states;       /* beset_state */
  beset_array flags;        /* beset_flags */
  beset_array groups;       /* uint32_t */
  beset_array speed_scales; /* float */
  beset_array size_scales;  /* float */
  beset_array orientations; /* beset_quat: turns the world's nose and up to the enemy's, banked */
  beset_array user_values;  /* uint64_t */
  beset_array wanted_velocities; /* beset_vec3: of a driven one. For another, its velocity */
  beset_array goals; /* beset_vec3: where a driven one is making for. For another, its position */
  beset_array links; /* beset_link: the one that it is on, or none */
  beset_array link_progress; /* float: how far along that it is, from 0 to 1 */
  beset_array prey;          /* beset_enemy: the enemy that it hunts, or none */
  beset_array tags;          /* beset_tags */
  beset_array known_places;  /* beset_vec3: where it last knew a target to be, if it has senses */
} beset_read_def;

BESET_API void beset_read_def_init(beset_read_def* def, size_t size);

/* Copies the enemies' state into the arrays. `count`, if not NULL, gets how many there are. */
BESET_API beset_status beset_enemies_read(const beset_world* world, const beset_read_def* def,
                                          uint32_t* count /* optional out */, beset_error* error);

/* ---- Rendering ---- */

/* The floats of one instance. Each moves, turns and scales a model that is made as the world's nose
 * and up say. */
typedef int32_t beset_layout;
enum {
  BESET_LAYOUT_COLUMNS_4X4 = 0, /* 16: a matrix by columns, with the position at 12 to 14 */
  BESET_LAYOUT_ROWS_3X4 = 1,    /* 12: its first three rows, with the position at 3, 7 and 11 */
  BESET_LAYOUT_ROWS_2X4 = 2,    /* 8: its first two, for a 2D world, which lies in xy here */
  BESET_LAYOUT_POSE = 3         /* 8: the position, the scale, and a beset_quat */
};

typedef struct beset_transforms_def {
  uint32_t size;
  beset_kind kind;
  float fraction;         /* as in beset_read_def; 1 */
  beset_layout layout;    /* BESET_LAYOUT_COLUMNS_4X4 */
  int32_t has_plane;      /* 0 (default) leaves a 2D world in its own plane */
  beset_plane plane;      /* or it is laid on this one: xz where y is up, and xy where z is */
  float height;           /* added along the axis that is not in that plane; 0 */
  float scale;            /* multiplies each enemy's size scale; 1 */
  uint32_t capacity;      /* entries in each array */
  beset_array transforms; /* float: as many for each as the layout has */
  beset_array enemies;    /* beset_enemy: whose each is */
} beset_transforms_def;

BESET_API void beset_transforms_def_init(beset_transforms_def* def, size_t size);

/* Writes one kind's enemies in slot order, and how many there are to `count`. Bytes between entries
 * are left alone. */
BESET_API beset_status beset_enemies_read_transforms(const beset_world* world,
                                                     const beset_transforms_def* def,
                                                     uint32_t* count /* out */, beset_error* error);

/* ---- Effects. Those that take a list change all of it or none ---- */

/* Adds its entry of `impulses`, over its mass, to each one's velocity. That is outside its top
 * speed, dies away by its kind's `knock_drag`, and passes on to those that it runs into. */
BESET_API beset_status beset_enemies_knock(beset_world* world,
                                           const beset_enemy* enemies /* in[count] */,
                                           uint32_t count,
                                           const beset_vec3* impulses /* in[count, stride] */,
                                           size_t stride, beset_error* error);

typedef struct beset_blast_def {
  uint32_t size;
  beset_vec3 center;
  float radius;             /* it knocks every body that this touches; 1 */
  float impulse;            /* outwards, or if it is negative, inwards; 0 */
  float falloff;            /* the share of that which is lost by the rim; 1 */
  beset_layers layers;      /* of the enemies; all */
  beset_layers wall_layers; /* of the walls that shelter, as in beset_query_def; all */
} beset_blast_def;

BESET_API void beset_blast_def_init(beset_blast_def* def, size_t size);
/* Knocks every body that a circle or a ball touches. */
BESET_API beset_status beset_world_blast(beset_world* world, const beset_blast_def* def,
                                         beset_error* error);

/* These three last for `seconds`, which may be INFINITY. Another never shortens one, but 0 ends it.
 */

/* They keep `factor` of their speed, from 0 to 1. Of several slows, the strongest counts. */
BESET_API beset_status beset_enemies_slow(beset_world* world,
                                          const beset_enemy* enemies /* in[count] */,
                                          uint32_t count, float factor, float seconds,
                                          beset_error* error);
/* They stand, take no transition, and leave their formation. */
BESET_API beset_status beset_enemies_stun(beset_world* world,
                                          const beset_enemy* enemies /* in[count] */,
                                          uint32_t count, float seconds, beset_error* error);
/* They leave their formation, and run from `threat`, or with NULL, from their targets. */
BESET_API beset_status beset_enemies_frighten(beset_world* world,
                                              const beset_enemy* enemies /* in[count] */,
                                              uint32_t count,
                                              const beset_vec3* threat /* optional */,
                                              float seconds, beset_error* error);

/* ---- Bodies that the engine moves ---- */

/* As beset_array, for Beset to read. */
typedef struct beset_input {
  const void* data;
  size_t stride;
} beset_input;

/* Only `enemies` is required. A sight or a route holds until it is next given. */
typedef struct beset_drive_def {
  uint32_t size;
  uint32_t count;
  const beset_enemy* enemies /* in[count] */; /* of driven kinds */
  beset_input positions;                      /* beset_vec3 */
  beset_input velocities;   /* beset_vec3. Without them, they are worked out from the positions */
  beset_input orientations; /* beset_quat */
  beset_input sights;       /* int32_t: 1 if it can go straight to its target, else 0 */
  beset_input routes;       /* beset_vec3: the way that it must go if it cannot; or zero */
  beset_input goals; /* beset_vec3: the place nearest its goal that it can get to. That correction
                        holds until BESET_FLAG_NEW_GOAL */
} beset_drive_def;

BESET_API void beset_drive_def_init(beset_drive_def* def, size_t size);

/* Says where the engine has put them, all or none. After the step, beset_enemies_read gives their
 * targets, wanted velocities and goals. */
BESET_API beset_status beset_enemies_drive(beset_world* world, const beset_drive_def* def,
                                           beset_error* error);

/* ---- Targets: what the game moves and the horde hunts ---- */

typedef struct beset_target_def {
  uint32_t size;
  const char* kind; /* what a kind's hunts call it; "player" */
  beset_vec3 position;
  float radius;     /* 0.5; may be 0 */
  int32_t solid;    /* 1 (default) stops enemies and pushes them aside */
  int32_t active;   /* 1 (default) can be hunted; 0 is switched off, but still solid and touched */
  uint32_t cap;     /* the most enemies that hunt it at once; 0 (default) is no cap */
  int32_t has_view; /* 0 (default): "cross" runs to the bounds */
  beset_vec3 view_min; /* what the player can see, measured from the target */
  beset_vec3 view_max;
  uint32_t tokens; /* that its attackers may hold at once; 0 (default) is no limit */
} beset_target_def;

BESET_API void beset_target_def_init(beset_target_def* def, size_t size);

BESET_API beset_status beset_target_add(beset_world* world, const beset_target_def* def,
                                        beset_target* target /* out */, beset_error* error);
BESET_API beset_status beset_target_remove(beset_world* world, beset_target target,
                                           beset_error* error);
/* Gives the position last put. `def->kind` lasts as in beset_kind_get_hunts. */
BESET_API beset_status beset_target_get(const beset_world* world, beset_target target,
                                        beset_target_def* def /* borrowed out */,
                                        beset_error* error);
/* Changes anything in the definition. A changed position is a teleport. */
BESET_API beset_status beset_target_set(beset_world* world, beset_target target,
                                        const beset_target_def* def, beset_error* error);

/* Switches the target on or off. Its hunters drop it on the next tick. */
BESET_API beset_status beset_target_set_active(beset_world* world, beset_target target,
                                               int32_t active, beset_error* error);

/* Says where the target is at the end of the coming step or frame. Its velocity is estimated from
 * these moves. */
BESET_API beset_status beset_target_move(beset_world* world, beset_target target,
                                         const beset_vec3* position, beset_error* error);
/* Puts the target somewhere else at once, at rest. */
BESET_API beset_status beset_target_teleport(beset_world* world, beset_target target,
                                             const beset_vec3* position, beset_error* error);
/* Replaces the estimated velocity until it is set again. NULL goes back to the estimate. */
BESET_API beset_status beset_target_set_velocity(beset_world* world, beset_target target,
                                                 const beset_vec3* velocity /* optional */,
                                                 beset_error* error);
/* The velocity that the horde saw in the last tick. */
BESET_API beset_status beset_target_get_velocity(const beset_world* world, beset_target target,
                                                 beset_vec3* velocity /* out */,
                                                 beset_error* error);

/* A target faces the way that it last moved, and at first along the first axis. This replaces that
 * with a direction of any length but zero, until it is set again. NULL goes back to the estimate.
 */
BESET_API beset_status beset_target_set_facing(beset_world* world, beset_target target,
                                               const beset_vec3* facing /* optional */,
                                               beset_error* error);
/* The facing that the horde saw in the last tick, of length 1. */
BESET_API beset_status beset_target_get_facing(const beset_world* world, beset_target target,
                                               beset_vec3* facing /* out */, beset_error* error);

/* How many of its tokens are held now. */
BESET_API beset_status beset_target_get_tokens_held(const beset_world* world, beset_target target,
                                                    uint32_t* tokens /* out */, beset_error* error);

/* ---- Spawning ---- */

/* Ahead and behind are within 60 degrees of the line that a target faces along. */
typedef int32_t beset_side;
enum { BESET_SIDE_AROUND = 0, BESET_SIDE_AHEAD = 1, BESET_SIDE_BEHIND = 2 };

typedef struct beset_places_def {
  uint32_t size;
  beset_kind kind;
  beset_target target;
  beset_side side;
  beset_range
      distance;  /* 0 to 0 (default) is just outside its view, or with none, 40 to 50 radii */
  uint64_t seed; /* another gives other places on the same tick; 0 */
} beset_places_def;

BESET_API void beset_places_def_init(beset_places_def* def, size_t size);

/* Finds up to `capacity` places round a target where the kind's bodies fit, apart from each other
 * and from the living, that have a way to it, and are out of every target's view. `count` gets how
 * many it found. It changes no later result. */
BESET_API beset_status beset_places_find(beset_world* world, const beset_places_def* def,
                                         beset_vec3* places /* out[count of capacity] */,
                                         uint32_t capacity, uint32_t* count, beset_error* error);

/* What a wave does when its cap or the world's capacity leaves no room. */
typedef int32_t beset_when_full;
enum {
  BESET_FULL_SKIP = 0,   /* those that do not fit never come */
  BESET_FULL_WAIT = 1,   /* they come as room is made */
  BESET_FULL_REPLACE = 2 /* the farthest of their kind that are out of view are removed for them */
};

typedef struct beset_wave_def {
  uint32_t size;
  beset_kind kind;
  uint32_t count;     /* each time; 1 */
  float start;        /* seconds from the world's first tick; 0 */
  float every;        /* seconds from one time to the next; 0 (default) is once only */
  float end;          /* it does not come after this; INFINITY */
  const char* target; /* they are shared out among the active targets of this kind; "player" */
  beset_side side;    /* this and the next are as in beset_places_def */
  beset_range distance;
  uint32_t cap;              /* the most of its kind that may be alive; 0 (default) is no cap */
  beset_when_full when_full; /* BESET_FULL_SKIP */
  /* 1: `side` is the side from which they would walk up to the target, round any walls; 0 */
  int32_t by_route;
  int32_t directed; /* 1 (default): a director may change its count, and choose its side */
} beset_wave_def;

BESET_API void beset_wave_def_init(beset_wave_def* def, size_t size);

/* Replaces all of the world's waves. Times that are already past are not made up. One that has the
 * kind and the start of an old one keeps that one's handle. */
BESET_API beset_status beset_waves_set(beset_world* world,
                                       const beset_wave_def* waves /* in[count] */, uint32_t count,
                                       beset_error* error);
/* As beset_state_get_transitions. */
BESET_API beset_status beset_waves_get(
    const beset_world* world, beset_wave_def* waves /* optional borrowed out[count of capacity] */,
    uint32_t capacity, uint32_t* count, beset_error* error);

/* Lists every wave, in the order of beset_waves_get. */
BESET_API beset_status beset_waves_list(const beset_world* world,
                                        beset_wave* waves /* optional out[count of capacity] */,
                                        uint32_t capacity, uint32_t* count, beset_error* error);

/* Adds one to the end of the list. It outlasts a reload. If it comes only once, and its start has
 * passed but not its end, it comes on the next tick, as with beset_wave_send. */
BESET_API beset_status beset_wave_add(beset_world* world, const beset_wave_def* def,
                                      beset_wave* wave /* optional out */, beset_error* error);
/* The enemies that it has made stay, and those that it owes never come. */
BESET_API beset_status beset_wave_remove(beset_world* world, beset_wave wave, beset_error* error);
/* `def->target` lasts as in beset_kind_get_hunts. */
BESET_API beset_status beset_wave_get(const beset_world* world, beset_wave wave,
                                      beset_wave_def* def /* borrowed out */, beset_error* error);
/* Changes anything in the definition. It still owes the enemies that it did, if their kind stays.
 */
BESET_API beset_status beset_wave_set(beset_world* world, beset_wave wave,
                                      const beset_wave_def* def, beset_error* error);
/* It comes on the next tick with its whole count, as well as at its own times. */
BESET_API beset_status beset_wave_send(beset_world* world, beset_wave wave, beset_error* error);

/* ---- The director. It presses each player as hard as the designer asks ---- */

/* A curve runs straight from each point to the next, and level before the first and after the last.
 */
typedef struct beset_curve_point {
  float seconds; /* since the director was switched on; no less than that of the point before */
  float hits_per_minute;
} beset_curve_point;

/* What the director takes for a hit, a bit each. */
typedef uint32_t beset_hit_cause;
enum {
  BESET_CAUSE_TOUCH = 1,  /* any enemy is within 1.05 times the two radii */
  BESET_CAUSE_ATTACK = 2, /* a blow lands, and does not heal. Shots are the game's to report */
  BESET_CAUSE_REACH = 4   /* a kind with no attack has the player within its reach */
};

typedef struct beset_director_def {
  uint32_t size;
  int32_t active;        /* 1 (default). With 0, as for a new world, there is no director */
  const char* target;    /* the players are the active targets of this kind; "player" */
  float hits_per_minute; /* that each should take, unless there is a curve; 18 */
  const beset_curve_point* curve /* optional in[curve_count] */; /* in place of that number */
  uint32_t curve_count;
  int32_t repeats;         /* 1: the curve starts again after its last point; 0 */
  float immunity;          /* seconds after a hit in which no other counts; 0.5 */
  beset_hit_cause ignores; /* none */
  /* Its bounds, each from the gentlest to the hardest. */
  beset_range pressure; /* multiplies that of "encircle"; 0 to 1 */
  beset_range tokens;   /* a player's. 0 to 0 (default) is from 1 to its own, if it has a limit */
  beset_range waves;    /* multiplies the count of each directed wave; 0.5 to 1 */
  /* 1 (default): the hunters of a player who has had too much circle it, and do not attack */
  int32_t holds_back;
  float hold_distance; /* the gap that they then keep; 0 (default) is 8 times a hunter's radius */
  /* 1: it goes round the phases, and the rate that is asked for is the mean of a round; 0 */
  int32_t phases;
  beset_range build_up; /* seconds, drawn each time; 30 */
  beset_range peak;     /* 3 to 5 */
  beset_range relax;    /* 30 to 45 */
  /* The chances that a directed wave with no side comes from behind or ahead, by route; 0 */
  float behind;
  float ahead;
} beset_director_def;

BESET_API void beset_director_def_init(beset_director_def* def, size_t size);

/* A director that is running keeps its clock, phase and readings. Switching it off clears them.
 * To set a rate in what beset_director_get gave, also set `curve_count` to 0, since a curve
 * overrides the rate, and `active` to 1, since it is 0 in a world that has no director. */
BESET_API beset_status beset_director_set(beset_world* world, const beset_director_def* def,
                                          beset_error* error);
/* `def->curve` points into the world until the director is next set, and `def->target` lasts as in
 * beset_kind_get_hunts. */
BESET_API beset_status beset_director_get(const beset_world* world,
                                          beset_director_def* def /* borrowed out */,
                                          beset_error* error);

typedef int32_t beset_phase;
enum {
  BESET_PHASE_STEADY = 0,   /* there are no phases, or no director */
  BESET_PHASE_BUILD_UP = 1, /* the rate climbs from nothing. It ends early if a player is swamped */
  BESET_PHASE_PEAK = 2,
  BESET_PHASE_FADE = 3, /* no hits are asked for. It ends once nobody has taken any for 3 s */
  BESET_PHASE_RELAX = 4
};

/* With no director, `wave_scale` is 1 and the rest are 0. */
typedef struct beset_director_info {
  uint32_t size;
  beset_phase phase;
  float phase_seconds; /* since that began */
  float seconds;       /* since the director was switched on */
  float asked;         /* hits a minute, now: by the number or the curve, and the phase */
  float wave_scale;    /* multiplies the count of a directed wave, averaged over the players */
} beset_director_info;

BESET_API void beset_director_info_init(beset_director_info* info, size_t size);

BESET_API beset_status beset_director_get_info(const beset_world* world,
                                               beset_director_info* info /* out */,
                                               beset_error* error);

/* How hard one player is pressed, and what the director does about it. */
typedef struct beset_director_reading {
  uint32_t size;
  uint32_t hits;         /* so far */
  float hits_per_minute; /* lately, with any stress: each counts for less over about 10 s */
  float debt;            /* hits asked for less hits taken, within bounds. Below 0 is too many */
  float effort;          /* where the director is within its bounds, from 0 to 1 */
  float pressure;        /* this and the next are in force now */
  uint32_t tokens;       /* 0 is no limit */
  int32_t holding_back;  /* 1 while its hunters are */
} beset_director_reading;

BESET_API void beset_director_reading_init(beset_director_reading* reading, size_t size);

/* A target that is not directed has a pressure of 1, its own tokens, and 0 for the rest. */
BESET_API beset_status beset_director_get_reading(const beset_world* world, beset_target target,
                                                  beset_director_reading* reading /* out */,
                                                  beset_error* error);

/* These two tell the director what only the game knows. They do nothing to a target that is not
 * directed, so a game may call them with no director. */

/* The target was hit in the last tick, as by a shot. It counts unless the target is immune. */
BESET_API beset_status beset_target_report_hit(beset_world* world, beset_target target,
                                               beset_error* error);
/* It has been through something that is worth so many hits, such as a fire or a fall. Immunity has
 * no part in this. A negative number is relief, such as healing. */
BESET_API beset_status beset_target_report_stress(beset_world* world, beset_target target,
                                                  float hits, beset_error* error);

/* ---- Walls and ground. In 2D, routes lead round them ---- */

typedef int32_t beset_shape;
enum {
  BESET_SHAPE_BOX = 0,     /* `points`: the low corner, then the high one */
  BESET_SHAPE_CIRCLE = 1,  /* `points`: the centre; and `radius` */
  BESET_SHAPE_SPHERE = 1,  /* the same, by its name in 3D */
  BESET_SHAPE_POLYGON = 2, /* `points`: 3 or more corners, in either winding. 2D only */
  BESET_SHAPE_LINE = 3,    /* `points`: 2 or more, joined in order, with no thickness. 2D only */
  BESET_SHAPE_TILES = 4,   /* `points`: the low corner; and the four tile fields. 2D only */
  BESET_SHAPE_CAPSULE = 5, /* obstacles only */
  BESET_SHAPE_MESH = 6     /* obstacles only, in 3D */
};

typedef struct beset_wall_def {
  uint32_t size;
  beset_shape shape;
  const beset_vec3* points /* in[point_count] */; /* what they mean depends on the shape */
  uint32_t point_count;
  float radius;
  /* Row after row from the low corner; not 0 is solid. */
  const uint8_t* tiles /* optional in[columns * rows] */;
  uint32_t columns;
  uint32_t rows;
  float tile_size;     /* 1 */
  beset_layers layers; /* at least one; 1 */
  int32_t see_through; /* 1: a fence, a pit or water, which stops only feet. Walls in 2D only; 0 */
} beset_wall_def;

BESET_API void beset_wall_def_init(beset_wall_def* def, size_t size);

/* A new value for one tile of a grid, counted from 0 at its low corner. */
typedef struct beset_tile_change {
  uint32_t column;
  uint32_t row;
  uint32_t value; /* up to 255; not 0 is solid */
} beset_tile_change;

/* Copies the shape. It blocks from the next tick. */
BESET_API beset_status beset_wall_add(beset_world* world, const beset_wall_def* def,
                                      beset_wall* wall /* optional out */, beset_error* error);
/* The same for all of them, or none. */
BESET_API beset_status beset_walls_add(beset_world* world,
                                       const beset_wall_def* defs /* in[count] */, uint32_t count,
                                       beset_wall* walls /* optional out[count] */,
                                       beset_error* error);
BESET_API beset_status beset_wall_remove(beset_world* world, beset_wall wall, beset_error* error);
/* Gives it another shape, place or layers. A body that it then covers comes out on the next tick.
 */
BESET_API beset_status beset_wall_set(beset_world* world, beset_wall wall,
                                      const beset_wall_def* def, beset_error* error);
/* Changes some tiles of a grid, in order. It costs the same in a grid of any size. */
BESET_API beset_status beset_wall_set_tiles(beset_world* world, beset_wall wall,
                                            const beset_tile_change* tiles /* in[count] */,
                                            uint32_t count, beset_error* error);
/* As beset_wall_set, for a move by `offset`. */
BESET_API beset_status beset_wall_move(beset_world* world, beset_wall wall,
                                       const beset_vec3* offset, beset_error* error);
/* The pointers in `def` lead into the world, and last until the wall is changed or removed. */
BESET_API beset_status beset_wall_get(const beset_world* world, beset_wall wall,
                                      beset_wall_def* def /* borrowed out */, beset_error* error);
/* Lists every wall, in slot order. */
BESET_API beset_status beset_walls_list(const beset_world* world,
                                        beset_wall* walls /* optional out[count of capacity] */,
                                        uint32_t capacity, uint32_t* count, beset_error* error);

/* For each point, the distance to the nearest wall, solid obstacle or side of the bounds, at most
 * `range`, and negative inside one. A body of radius r fits where it is at least r. */
BESET_API beset_status beset_wall_distances(const beset_world* world,
                                            const beset_vec3* points /* in[count, stride] */,
                                            size_t stride, uint32_t count, float range,
                                            float* distances /* out[count] */, beset_error* error);

/* Ground that is slow, or that routes avoid. Where patches overlap, the worst counts. 2D only. */
typedef struct beset_ground_def {
  uint32_t size;
  float speed; /* the share of its speed that a body keeps on it: 0.05 to 1; 1 */
  float cost; /* a route counts a length on it as this times that length over `speed`: 1 to 20; 1 */
  /* 1: enemies keep out of it, and cross it only if their target is cut off by it; 0 */
  int32_t hazard;
  /* Above 0, it is a blast: a hazard that none crosses. After so many seconds it gives an event and
   * is removed. beset_ground_get gives the time left; 0 */
  float lands_in;
  float damage; /* of a blast, or of a second in a hazard. Beset only keeps it; 1 */
} beset_ground_def;

BESET_API void beset_ground_def_init(beset_ground_def* def, size_t size);

/* `area` is any shape but a line. These follow the functions for walls. */
BESET_API beset_status beset_ground_add(beset_world* world, const beset_wall_def* area,
                                        const beset_ground_def* def,
                                        beset_ground* ground /* optional out */,
                                        beset_error* error);
BESET_API beset_status beset_ground_remove(beset_world* world, beset_ground ground,
                                           beset_error* error);
BESET_API beset_status beset_ground_set(beset_world* world, beset_ground ground,
                                        const beset_wall_def* area, const beset_ground_def* def,
                                        beset_error* error);
BESET_API beset_status beset_ground_set_tiles(beset_world* world, beset_ground ground,
                                              const beset_tile_change* tiles /* in[count] */,
                                              uint32_t count, beset_error* error);
BESET_API beset_status beset_ground_get(const beset_world* world, beset_ground ground,
                                        beset_wall_def* area /* borrowed out */,
                                        beset_ground_def* def /* out */, beset_error* error);
BESET_API beset_status beset_grounds_list(
    const beset_world* world, beset_ground* grounds /* optional out[count of capacity] */,
    uint32_t capacity, uint32_t* count, beset_error* error);

/* ---- Surfaces: the ground of a level with stairs and storeys, in a 2D world ----
 *
 * Once a world has had one, a position is a body's feet, and a point near the ground means the
 * ground there. Its up is y if its plane is xz, and otherwise z. Walls and ground lie on the storey
 * that their points' heights say. */

/* A way between two places that do not join. With `from_end` and `to_end` it is a whole ledge: a
 * body starts anywhere on the line from `from` to `from_end`, and lands as far along the other. */
typedef struct beset_link_def {
  uint32_t size;
  beset_link_sort sort; /* one of them; BESET_LINK_JUMP */
  beset_vec3 from;
  beset_vec3 to;
  int32_t has_ends; /* 0 (default): it is one body wide, as a ladder is */
  beset_vec3 from_end;
  beset_vec3 to_end;
  int32_t two_way; /* 0 */
  float cost;      /* a route counts it as this many times as long: 1 to 20; 1 */
} beset_link_def;

BESET_API void beset_link_def_init(beset_link_def* def, size_t size);

/* One part of the ground. Parts join wherever their edges meet. */
typedef struct beset_surface_def {
  uint32_t size;
  const beset_vec3* vertices /* in[vertex_count, stride] */;
  size_t stride;
  uint32_t vertex_count;
  const uint32_t* indices /* in[3 * triangle_count] */; /* three a triangle, in either winding */
  uint32_t triangle_count;
  float radius;   /* that it was baked for: its edges are this far in from the walls; 0 */
  float step;     /* edges that meet with no more than this between their heights join; 0.7 */
  float headroom; /* the least height from one storey to the next; 1.8 */
  /* The level's own triangles, which stop sight and shots. Without them, its floors and edges do.
   */
  const beset_vec3* level_vertices /* optional in[level_vertex_count] */;
  uint32_t level_vertex_count;
  const uint32_t* level_indices /* optional in[3 * level_triangle_count] */;
  uint32_t level_triangle_count;
  const beset_link_def* links /* optional in[link_count] */; /* they go when it does */
  uint32_t link_count;
} beset_surface_def;

BESET_API void beset_surface_def_init(beset_surface_def* def, size_t size);

/* Copies it all. Bodies walk on it from the next tick. */
BESET_API beset_status beset_surface_add(beset_world* world, const beset_surface_def* def,
                                         beset_surface* surface /* optional out */,
                                         beset_error* error);
/* Bodies that stood on it go to any ground beside or below them. With none, they stand where they
 * are, with BESET_FLAG_OUTSIDE, until there is some again. */
BESET_API beset_status beset_surface_remove(beset_world* world, beset_surface surface,
                                            beset_error* error);
/* The pointers in `def` lead into the world, and last until it is removed or the world is shifted.
 */
BESET_API beset_status beset_surface_get(const beset_world* world, beset_surface surface,
                                         beset_surface_def* def /* borrowed out */,
                                         beset_error* error);
/* Lists every part, in slot order. */
BESET_API beset_status beset_surfaces_list(
    const beset_world* world, beset_surface* surfaces /* optional out[count of capacity] */,
    uint32_t capacity, uint32_t* count, beset_error* error);

/* Writes it, with its own links, as the bytes of a .surface file, as beset_world_save does. */
BESET_API beset_status beset_surface_save(const beset_world* world, beset_surface surface,
                                          void* bytes /* optional out[size of capacity] */,
                                          size_t capacity, size_t* size, beset_error* error);
/* As beset_surface_add, for the bytes of a .surface file. The world must have the same up. */
BESET_API beset_status beset_surface_load(beset_world* world, const void* bytes /* in[size] */,
                                          size_t size, beset_surface* surface /* optional out */,
                                          beset_error* error);

/* For each point, the nearest place on the surface that has room for a body of that radius, which
 * may be 0. Where there is none, it writes the point itself. */
BESET_API beset_status beset_surface_places(const beset_world* world,
                                            const beset_vec3* points /* in[count, stride] */,
                                            size_t stride, uint32_t count, float radius,
                                            beset_vec3* places /* out[count] */,
                                            beset_error* error);

/* Routes use it from the next tick, whenever there is ground at both its ends. */
BESET_API beset_status beset_link_add(beset_world* world, const beset_link_def* def,
                                      beset_link* link /* optional out */, beset_error* error);
/* Those that are on it go on to its end. */
BESET_API beset_status beset_link_remove(beset_world* world, beset_link link, beset_error* error);
BESET_API beset_status beset_link_get(const beset_world* world, beset_link link,
                                      beset_link_def* def /* out */, beset_error* error);
/* Lists every link, the surfaces' own too, in slot order. */
BESET_API beset_status beset_links_list(const beset_world* world,
                                        beset_link* links /* optional out[count of capacity] */,
                                        uint32_t capacity, uint32_t* count, beset_error* error);

/* ---- Obstacles: what the game moves and turns. No route knows of them: "ray_cone" dodges ---- */

typedef struct beset_mesh_def {
  uint32_t size;
  const beset_vec3* vertices /* in[vertex_count, stride] */;
  size_t stride;
  uint32_t vertex_count;
  const uint32_t* indices /* in[3 * triangle_count] */; /* three a triangle, in either winding */
  uint32_t triangle_count;
  int32_t hollow; /* 0 (default): if it is closed, its inside is solid. 1 is for a hull or a cave */
} beset_mesh_def;

BESET_API void beset_mesh_def_init(beset_mesh_def* def, size_t size);

/* Copies the triangles, for any number of obstacles to share. 3D only. */
BESET_API beset_status beset_mesh_add(beset_world* world, const beset_mesh_def* def,
                                      beset_mesh* mesh /* out */, beset_error* error);
/* Refused while an obstacle uses it. */
BESET_API beset_status beset_mesh_remove(beset_world* world, beset_mesh mesh, beset_error* error);
/* The pointers in `def` lead into the world, and last until the mesh is removed. */
BESET_API beset_status beset_mesh_get(const beset_world* world, beset_mesh mesh,
                                      beset_mesh_def* def /* borrowed out */, beset_error* error);

typedef struct beset_obstacle_def {
  uint32_t size;
  beset_shape shape;   /* a sphere (default), which in 2D is a circle; a box, capsule or mesh */
  beset_vec3 position; /* of its centre, or of a mesh's origin */
  beset_quat rotation; /* none by default */
  float radius;        /* of a sphere or a capsule; 1 */
  beset_vec3 extent; /* before it is turned: a box's half size, or a capsule's centre to an end's */
  beset_mesh mesh;
  float scale;   /* multiplies all its lengths; 1 */
  int32_t loose; /* 1 is debris that can be pushed: nothing dodges it or is stopped by it */
} beset_obstacle_def;

BESET_API void beset_obstacle_def_init(beset_obstacle_def* def, size_t size);

/* An enemy that it covers comes out on the next tick. */
BESET_API beset_status beset_obstacle_add(beset_world* world, const beset_obstacle_def* def,
                                          beset_obstacle* obstacle /* optional out */,
                                          beset_error* error);
/* Adds a mesh and one obstacle of it, or neither. It ignores the shape and mesh in `def`.
 * The mesh outlives the obstacle: to remove it, first read its handle with beset_obstacle_get. */
BESET_API beset_status beset_obstacle_add_with_mesh(beset_world* world,
                                                    const beset_obstacle_def* def,
                                                    const beset_mesh_def* mesh,
                                                    beset_obstacle* obstacle /* optional out */,
                                                    beset_error* error);
BESET_API beset_status beset_obstacle_remove(beset_world* world, beset_obstacle obstacle,
                                             beset_error* error);
/* Gives the position and rotation last put. */
BESET_API beset_status beset_obstacle_get(const beset_world* world, beset_obstacle obstacle,
                                          beset_obstacle_def* def /* out */, beset_error* error);
/* Changes anything in the definition, at once. For motion, beset_obstacles_move costs far less. */
BESET_API beset_status beset_obstacle_set(beset_world* world, beset_obstacle obstacle,
                                          const beset_obstacle_def* def, beset_error* error);
/* Lists every obstacle, in slot order. */
BESET_API beset_status beset_obstacles_list(
    const beset_world* world, beset_obstacle* obstacles /* optional out[count of capacity] */,
    uint32_t capacity, uint32_t* count, beset_error* error);

/* Says where `count` obstacles are at the end of the coming step or frame, all or none. Each tick,
 * they push aside the enemies that they overlap. Either array may be NULL, which leaves that part
 * as it is. */
BESET_API beset_status beset_obstacles_move(
    beset_world* world, const beset_obstacle* obstacles /* in[count] */, uint32_t count,
    const beset_vec3* positions /* optional in[count, position_stride] */, size_t position_stride,
    const beset_quat* rotations /* optional in[count, rotation_stride] */, size_t rotation_stride,
    beset_error* error);

/* ---- Rays ---- */

/* A ray runs until a ball of its radius would touch something. One that starts nearer something
 * than that is only as thick as the gap allows. */
typedef struct beset_ray {
  beset_vec3 origin;
  beset_vec3 direction; /* Beset gives length 1, and takes any but zero */
  float length;
  float radius;      /* may be 0 */
  beset_enemy enemy; /* whose cone it is in; beset_rays_cast ignores it */
} beset_ray;

typedef struct beset_ray_hit {
  float distance;          /* INFINITY if the ray is clear */
  beset_obstacle obstacle; /* none for a wall or the bounds */
} beset_ray_hit;

/* Casts rays at the walls, the bounds and the solid obstacles, where the last tick left them.
 * Triangles have two sides. From inside a sphere, a capsule or a box that is an obstacle or in 3D,
 * the distance is 0. */
BESET_API beset_status beset_rays_cast(const beset_world* world,
                                       const beset_ray* rays /* in[count, stride] */, size_t stride,
                                       uint32_t count, beset_ray_hit* hits /* out[count] */,
                                       beset_error* error);

/* Entries are `stride` bytes apart, which may be more than this header's beset_ray. */
typedef struct beset_rays {
  const beset_ray* first;
  uint32_t count;
  uint32_t stride;
} beset_rays;

/* Every ray that "ray_cone" will cast in the coming tick, at its full length, for the game's own
 * physics to answer. They last until this is next called. Enemies come in slot order, and each
 * one's rays in rows, from below its nose to above, and from right to left. One that has never
 * faced anywhere has none. */
BESET_API beset_status beset_world_rays(beset_world* world, beset_rays* rays /* borrowed out */,
                                        beset_error* error);

/* Hands back how far each of those rays ran, with INFINITY for a clear one. They serve every tick
 * of the next step or advance that runs any. The world's own walls and obstacles count too. */
BESET_API beset_status beset_world_answer_rays(beset_world* world,
                                               const float* distances /* in[count, stride] */,
                                               size_t stride, uint32_t count, beset_error* error);

/* ---- Queries. They see the enemies as they are now, with every change since the last step. On a
 * surface they are in 3D, and a body is an upright cylinder ---- */

/* A ball in 3D. With a radius of INFINITY and `most` set, it finds that many nearest enemies. */
typedef struct beset_circle_query {
  beset_vec3 center;
  float radius;
} beset_circle_query;

typedef struct beset_box_query {
  beset_vec3 center;
  beset_vec3 extent;   /* half its size, before it is turned */
  beset_quat rotation; /* all zero is none */
} beset_box_query;

/* The part of a circle or a ball that is within half of `angle` of a direction. */
typedef struct beset_cone_query {
  beset_vec3 apex;
  beset_vec3 direction; /* of any length but zero */
  float length;
  float angle; /* from side to side: 0 to 360 */
} beset_cone_query;

/* A circle or a ball that moves in a straight line. */
typedef struct beset_sweep {
  beset_vec3 from;
  beset_vec3 to;
  float radius; /* may be 0 */
} beset_sweep;

typedef struct beset_hit {
  uint32_t query;    /* its place in the batch */
  beset_enemy enemy; /* none for the wall that stopped a sweep */
  /* How far a sweep went before it touched. Otherwise, from the centre or the apex to the body's
   * edge, which is negative inside it. */
  float distance;
  beset_vec3 position; /* the enemy's, or where the sweep stopped */
  beset_kind kind;
  uint64_t user_value;
} beset_hit;

typedef struct beset_query_def {
  uint32_t size;
  beset_layers layers; /* it finds enemies that are in any of these; all */
  /* Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any set,
   * so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through walls do
   * neither. 0 */
  beset_layers wall_layers;
  uint32_t most; /* hits for each query, the nearest; 1 is a first hit, and 0 (default) is all */
  beset_hit* hits /* optional out[capacity] */; /* NULL only counts them */
  uint32_t capacity;
} beset_query_def;

BESET_API void beset_query_def_init(beset_query_def* def, size_t size);

/* Finds the bodies that the shapes touch. Hits come in the order of the queries, then nearest
 * first, then by slot. `hit_count` gets how many there are, also when they do not fit. */
BESET_API beset_status beset_query_circles(
    const beset_world* world, const beset_query_def* def,
    const beset_circle_query* circles /* in[count, stride] */, size_t stride, uint32_t count,
    uint32_t* hit_count /* out */, beset_error* error);
/* As beset_query_circles, for boxes that may be turned. */
BESET_API beset_status beset_query_boxes(const beset_world* world, const beset_query_def* def,
                                         const beset_box_query* boxes /* in[count, stride] */,
                                         size_t stride, uint32_t count,
                                         uint32_t* hit_count /* out */, beset_error* error);
/* As beset_query_circles, for cones. */
BESET_API beset_status beset_query_cones(const beset_world* world, const beset_query_def* def,
                                         const beset_cone_query* cones /* in[count, stride] */,
                                         size_t stride, uint32_t count,
                                         uint32_t* hit_count /* out */, beset_error* error);
/* As beset_query_circles, for circles that move in a straight line. */
BESET_API beset_status beset_query_sweeps(const beset_world* world, const beset_query_def* def,
                                          const beset_sweep* sweeps /* in[count, stride] */,
                                          size_t stride, uint32_t count,
                                          uint32_t* hit_count /* out */, beset_error* error);
/* As beset_query_circles, for the enemies that hunt each target and are within their kind's reach
 * of it, or with no reach, touch it. */
BESET_API beset_status beset_query_in_reach(const beset_world* world, const beset_query_def* def,
                                            const beset_target* targets /* in[count, stride] */,
                                            size_t stride, uint32_t count,
                                            uint32_t* hit_count /* out */, beset_error* error);

/* In these two, `wall_layers` and `enemy_layers` say what is in the way. Solid obstacles and the
 * bounds always are. */

/* Writes 1 to `clear` for each line that nothing is in the way of, and 0 for the rest. See-through
 * walls are not. */
BESET_API beset_status beset_query_sight(const beset_world* world,
                                         const beset_sweep* lines /* in[count, stride] */,
                                         size_t stride, uint32_t count,
                                         beset_layers wall_layers /* = BESET_ALL_LAYERS */,
                                         beset_layers enemy_layers /* = 0 */,
                                         int32_t* clear /* out[count] */, beset_error* error);
/* Writes where each move ends once it has slid along all in its way, as a player's should. On a
 * surface it walks from the ground at `from`, and its end is on the ground. */
BESET_API beset_status beset_query_moves(const beset_world* world,
                                         const beset_sweep* moves /* in[count, stride] */,
                                         size_t stride, uint32_t count,
                                         beset_layers wall_layers /* = BESET_ALL_LAYERS */,
                                         beset_layers enemy_layers /* = 0 */,
                                         beset_vec3* ends /* out[count] */, beset_error* error);

/* ---- Events ---- */

/* Skip a type that you do not know: later versions add some. */
typedef int32_t beset_event_type;
enum {
  BESET_EVENT_TOUCH = 1,        /* an enemy came within 1.05 times the two radii of a target */
  BESET_EVENT_LEAVE = 2,        /* it is past 1.15 times again, or either of them was removed */
  BESET_EVENT_STATE = 3,        /* an enemy entered `state` from `previous_state` */
  BESET_EVENT_IN_REACH = 4,     /* an enemy whose kind has a reach got its target within it */
  BESET_EVENT_OUT_OF_REACH = 5, /* a living enemy no longer has that target in reach */
  BESET_EVENT_EXIT = 6,  /* an enemy crossed the far edge or made way for a wave, and is removed */
  BESET_EVENT_BUMP = 7,  /* an enemy came within 1.05 radii of an obstacle, solid or loose */
  BESET_EVENT_SPAWN = 8, /* `wave` made an enemy, near `target` */
  BESET_EVENT_LEASH = 9, /* its leash brought an enemy back to `target` */
  BESET_EVENT_LINK_START = 10, /* an enemy set off along `link` */
  BESET_EVENT_LINK_END = 11,   /* it is back on the ground */
  /* An attack gives a WIND_UP, and then exactly one of the next three, unless its enemy is removed.
   */
  BESET_EVENT_WIND_UP = 12,
  BESET_EVENT_STRIKE = 13, /* a shot leaves for `aim`, or with no shot speed, the blow lands */
  BESET_EVENT_MISS = 14,   /* a blow falls on `aim`, but its target is out of range or of sight */
  BESET_EVENT_INTERRUPT = 15, /* a stun, fear, or a change of target, attack or kind has ended it */
  BESET_EVENT_NOTICE = 16, /* by `sense`, an enemy learnt of a target at `aim`, or came to see it */
  BESET_EVENT_FORGET = 17, /* its memory of one has run out */
  BESET_EVENT_BLAST = 18,  /* `ground` has landed, and is removed. It has no enemy */
  BESET_EVENT_PHASE = 19   /* the director has begun `phase`. It has no enemy */
};

typedef struct beset_event {
  uint64_t tick; /* what beset_world_tick gave once this tick had run */
  beset_event_type type;
  beset_enemy enemy;
  beset_target target; /* for STATE, EXIT, attacks and senses, whom it hunted then, or none */
  beset_state state;   /* the one that it is in, for STATE and attacks; else 0 */
  beset_state previous_state; /* 0 except for STATE */
  beset_obstacle obstacle;    /* none except for BUMP */
  beset_link link;            /* none except for LINK_START and LINK_END */
  beset_enemy prey;           /* in place of `target`, when what it hunted was an enemy */
  beset_ground ground;        /* none except for BLAST */
  beset_vec3 aim;             /* a point. On a surface, an attack's is at the height of the feet */
  float damage;               /* of the attack or the blast; 0 for INTERRUPT */
  float shot_speed;           /* of the attack */
  beset_sense sense;          /* none except for NOTICE */
  beset_wave wave;            /* none except for SPAWN */
  beset_phase phase;          /* 0 except for PHASE */
} beset_event;

/* Entries are `stride` bytes apart, which may be more than this header's beset_event. */
typedef struct beset_events {
  const beset_event* first;
  uint32_t count;
  uint32_t stride;
} beset_events;

/* The events of the last step or advance. They last until the next one. Within a tick, a phase
 * comes first, then waves and leashes, then senses, then attacks, then reach and states, each by
 * enemy slot, then links, then exits, then touches, by target slot and enemy slot, then bumps, by
 * enemy slot and obstacle slot, then blasts. */
BESET_API beset_status beset_world_events(const beset_world* world,
                                          beset_events* events /* borrowed out */,
                                          beset_error* error);

/* The event at `index`, or NULL past the last. */
BESET_API const beset_event* beset_event_at(const beset_events* events, uint32_t index);

/* ---- Seeing why ---- */

/* While this is on, each tick keeps the reasons for its steering. That is slow and allocates, but
 * changes nothing that the horde does. */
BESET_API beset_status beset_world_set_debug(beset_world* world, int32_t on, beset_error* error);

typedef int32_t beset_debug_layer;
enum {
  BESET_DEBUG_PULL = 0,   /* a line: one behaviour's pull, 4 radii long at full strength */
  BESET_DEBUG_GOAL = 1,   /* a small circle: a proxy point, post or place that an enemy makes for */
  BESET_DEBUG_RANGE = 2,  /* a circle */
  BESET_DEBUG_ZONE = 3,   /* a line: the side of a patrol zone, or of what is being crossed */
  BESET_DEBUG_CENTER = 4, /* a small circle: a pack's centre of mass, or a point that repels */
  BESET_DEBUG_CLEAR_RAY = 5, /* a line: a ray of a cone */
  BESET_DEBUG_HIT_RAY = 6,   /* the same, as far as what it hit */
  BESET_DEBUG_ROUTE = 7      /* a line: a leg of the way round walls, for up to 256 enemies */
};

typedef struct beset_debug_shape {
  beset_debug_layer layer;
  beset_enemy enemy;     /* none for a shape that enemies share */
  const char* behaviour; /* the name of the one that drew it */
  beset_vec3 from;       /* a circle's centre, and then `to` is the same */
  beset_vec3 to;
  float radius; /* 0 for a line */
} beset_debug_shape;

/* Entries are `stride` bytes apart, as in beset_events. */
typedef struct beset_debug_shapes {
  const beset_debug_shape* first;
  uint32_t count;
  uint32_t stride;
} beset_debug_shapes;

/* The last tick's shapes, which last until the next. There are none unless debugging is on. */
BESET_API beset_status beset_world_debug_shapes(const beset_world* world,
                                                beset_debug_shapes* shapes /* borrowed out */,
                                                beset_error* error);

typedef struct beset_pull {
  const char* behaviour;
  beset_vec3 pull; /* with its weight, as a share of top speed. It may be over 1 */
} beset_pull;

typedef struct beset_explanation {
  uint32_t size;
  beset_kind kind;
  beset_state state;
  beset_flags flags;
  beset_target target;
  int32_t has_goal;
  beset_vec3 goal;  /* where it was making for */
  beset_vec3 blend; /* the sum of the pulls, at most 1 long */
  uint32_t pull_count;
  beset_pull pulls[8] /* out[pull_count] */; /* in the order of the state's behaviours */
} beset_explanation;

BESET_API void beset_explanation_init(beset_explanation* explanation, size_t size);

/* Why the enemy steered as it did in the last tick. It is refused unless debugging is on. There
 * are no pulls until a tick has run with it on and the enemy alive. */
BESET_API beset_status beset_enemy_explain(const beset_world* world, beset_enemy enemy,
                                           beset_explanation* explanation /* borrowed out */,
                                           beset_error* error);

/* ---- The game's own behaviours ---- */

/* Some enemies of one kind and state. Each array has an entry for each, and lasts for the call. */
typedef struct beset_batch {
  uint32_t size;
  uint32_t count;
  beset_kind kind;
  beset_state state;
  uint64_t tick;
  float seconds;           /* that a tick lasts */
  const float* parameters; /* one for each that the behaviour has, in its order */
  const beset_enemy* enemies /* in[count] */;
  const beset_vec3* positions /* in[count] */;
  const beset_vec3* velocities /* in[count] */;
  const float* radii /* in[count] */;
  const uint64_t* user_values /* in[count] */;
  const beset_target* targets /* in[count] */; /* none for prey or a noise */
  /* These three are zero for one that hunts nothing. */
  const beset_vec3* target_positions /* in[count] */;
  const beset_vec3* target_velocities /* in[count] */;
  const beset_vec3* ways /* in[count] */; /* of length 1: to the target, round any walls */
  float* memory; /* the behaviour's `memory` floats for each. A new state starts with zeros */
  /* The answer: where each wants to go, as a share of top speed. Zero at first. */
  beset_vec3* pulls /* out[count] */;
} beset_batch;

typedef struct beset_parameter_def {
  const char* name; /* required */
  float fallback;   /* the default */
  float lowest /* = -INFINITY */;
  float highest /* = INFINITY */;
} beset_parameter_def;

typedef struct beset_behaviour_def {
  uint32_t size;
  const char* name; /* required, for steer lists; not that of another */
  /* Runs on the thread that steps, and may call the functions that take a const world. Results stay
   * the same everywhere only if no enemy's pull depends on the others in its batch. */
  void (*steer)(void* context, const beset_batch* batch);
  void* context;
  int32_t needs_target; /* 1 (default): it hunts, and is given only enemies that have a target */
  uint32_t memory;      /* floats that each enemy keeps from tick to tick, up to 16; 0 */
  /* Up to 9, beside `weight`. */
  const beset_parameter_def* parameters /* optional in[parameter_count] */;
  uint32_t parameter_count;
} beset_behaviour_def;

BESET_API void beset_behaviour_def_init(beset_behaviour_def* def, size_t size);

/* ---- The built-in behaviours, for editors and tools. All text lasts for ever. ---- */

typedef struct beset_behaviour_info {
  uint32_t size;
  const char* name;
  const char* meaning;
  int32_t works_in_3d;
  uint32_t parameter_count;
} beset_behaviour_info;

typedef int32_t beset_parameter_type;
enum {
  BESET_PARAMETER_NUMBER = 0, /* or a range */
  BESET_PARAMETER_SHARED = 1, /* a number that is the same for all */
  BESET_PARAMETER_WHOLE = 2,  /* likewise, and whole */
  BESET_PARAMETER_FLAG = 3,
  BESET_PARAMETER_CHOICE = 4,
  BESET_PARAMETER_POINT = 5,
  BESET_PARAMETER_LIST = 6,
  BESET_PARAMETER_PATH = 7 /* a beset_path */
};

typedef struct beset_parameter_info {
  uint32_t size;
  const char* name;
  const char* meaning;
  beset_parameter_type type;
  float lowest; /* of each number */
  float highest;
  float fallback;            /* the default */
  int32_t fallback_in_radii; /* 1 if it is multiplied by the kind's radius */
  const char* fallback_text; /* the default in words, where one number cannot say it; else NULL */
  const char* const* words /* in[word_count] */; /* of a choice */
  uint32_t word_count;
} beset_parameter_info;

BESET_API void beset_behaviour_info_init(beset_behaviour_info* info, size_t size);
BESET_API void beset_parameter_info_init(beset_parameter_info* info, size_t size);

BESET_API uint32_t beset_behaviour_count(void);
BESET_API beset_status beset_behaviour_get(uint32_t behaviour,
                                           beset_behaviour_info* info /* borrowed out */,
                                           beset_error* error);
BESET_API beset_status beset_parameter_get(uint32_t behaviour, uint32_t parameter,
                                           beset_parameter_info* info /* borrowed out */,
                                           beset_error* error);

#ifdef __cplusplus
}
#endif

#endif
