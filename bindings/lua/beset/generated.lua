-- Generated from beset.h by ./dev generate. Do not edit.
local generated = {}

generated.declarations = [[
const char* beset_version(void);
typedef int32_t beset_status;
enum { BESET_OK = 0, BESET_INVALID_ARGUMENT = 1, BESET_STALE_HANDLE = 2,
  BESET_LIMIT_REACHED = 3, BESET_OUT_OF_MEMORY = 4, BESET_BAD_TEXT = 5, BESET_NOT_FOUND = 6,
  BESET_UNSUPPORTED = 7, BESET_BUFFER_TOO_SMALL = 8, BESET_BAD_SNAPSHOT = 9 };
typedef struct beset_error { beset_status status; uint32_t line; uint32_t column; char
  message[1012]; } beset_error;
typedef struct beset_vec3 { float x, y, z; } beset_vec3;
typedef struct beset_quat { float x, y, z, w; } beset_quat;
typedef struct beset_enemy { uint32_t slot, generation; } beset_enemy;
typedef struct beset_target { uint32_t slot, generation; } beset_target;
typedef struct beset_wall { uint32_t slot, generation; } beset_wall;
typedef struct beset_ground { uint32_t slot, generation; } beset_ground;
typedef struct beset_obstacle { uint32_t slot, generation; } beset_obstacle;
typedef struct beset_mesh { uint32_t slot, generation; } beset_mesh;
typedef struct beset_surface { uint32_t slot, generation; } beset_surface;
typedef struct beset_link { uint32_t slot, generation; } beset_link;
typedef struct beset_checkpoint { uint32_t slot, generation; } beset_checkpoint;
typedef struct beset_wave { uint32_t slot, generation; } beset_wave;
typedef uint32_t beset_kind;
typedef uint32_t beset_state;
typedef uint32_t beset_path;
typedef uint32_t beset_tags;
typedef uint32_t beset_layers;
typedef uint32_t beset_link_sort;
enum { BESET_LINK_DROP = 1, BESET_LINK_JUMP = 2, BESET_LINK_CLIMB = 4 };
typedef struct beset_range { float low, high; } beset_range;
typedef struct beset_world beset_world;
typedef int32_t beset_plane;
enum { BESET_PLANE_XY = 0, BESET_PLANE_XZ = 1 };
typedef int32_t beset_simd;
enum { BESET_SIMD_BEST = 0, BESET_SIMD_SCALAR = 1, BESET_SIMD_SSE4 = 2, BESET_SIMD_AVX2 =
  3, BESET_SIMD_AVX512 = 4, BESET_SIMD_NEON = 5, BESET_SIMD_WASM = 6 };
int32_t beset_simd_supported(beset_simd simd);
const char* beset_simd_name(beset_simd simd);
typedef struct beset_allocator { void* (*allocate)(void* context, size_t size, size_t
  alignment); void (*release)(void* context, void* memory, size_t size, size_t alignment);
  void* context; } beset_allocator;
typedef void (*beset_task)(void* work, uint32_t index);
typedef struct beset_threads { void (*run)(void* context, beset_task task, void* work,
  uint32_t count); void* context; uint32_t count; uint32_t grain; } beset_threads;
struct beset_behaviour_def;
typedef struct beset_world_def { uint32_t size; uint32_t dimensions; beset_plane plane;
  float tick_rate; uint64_t seed; uint32_t capacity; uint32_t ticks_per_frame; uint32_t
  route_budget; int32_t has_bounds; beset_vec3 bounds_min; beset_vec3 bounds_max; beset_vec3
  nose; beset_vec3 up; beset_simd simd; beset_allocator allocator; beset_threads threads;
  float floor_gap; const struct beset_behaviour_def* behaviours; uint32_t behaviour_count; }
  beset_world_def;
void beset_world_def_init(beset_world_def* def, size_t size);
beset_status beset_world_create(const beset_world_def* def, beset_world** world,
  beset_error* error);
beset_status beset_world_load(const char* text, size_t length, const char* name, const
  beset_world_def* def, beset_world** world, beset_error* error);
beset_status beset_world_reload(beset_world* world, const char* text, size_t length, const
  char* name, beset_error* error);
void beset_world_destroy(beset_world* world);
beset_status beset_world_get(const beset_world* world, beset_world_def* def, beset_error*
  error);
beset_status beset_world_set(beset_world* world, const beset_world_def* def, beset_error*
  error);
beset_status beset_world_shift(beset_world* world, const beset_vec3* offset, beset_error*
  error);
uint64_t beset_world_tick(const beset_world* world);
beset_simd beset_world_simd(const beset_world* world);
uint32_t beset_kind_count(const beset_world* world);
uint32_t beset_enemy_count(const beset_world* world);
beset_status beset_world_step(beset_world* world, beset_error* error);
beset_status beset_world_advance(beset_world* world, double seconds, float* fraction,
  beset_error* error);
beset_status beset_world_save(const beset_world* world, void* bytes, size_t capacity,
  size_t* size, beset_error* error);
beset_status beset_world_restore(beset_world* world, const void* bytes, size_t size,
  beset_error* error);
uint64_t beset_world_hash(const beset_world* world);
beset_status beset_checkpoint_add(beset_world* world, beset_checkpoint* checkpoint,
  beset_error* error);
beset_status beset_checkpoint_retake(beset_world* world, beset_checkpoint checkpoint,
  beset_error* error);
beset_status beset_checkpoint_restore(beset_world* world, beset_checkpoint checkpoint,
  beset_error* error);
beset_status beset_checkpoint_remove(beset_world* world, beset_checkpoint checkpoint,
  beset_error* error);
beset_status beset_checkpoint_get_size(const beset_world* world, beset_checkpoint
  checkpoint, uint32_t* bytes, beset_error* error);
typedef struct beset_kind_def { uint32_t size; const char* name; float radius; float
  speed; float acceleration; float turn_rate; float drag; float bank; float righting; float
  mass; float reach; float overlap; float margin; beset_range speed_scale; beset_range
  size_scale; beset_state start; beset_layers layers; beset_layers flies_over; beset_layers
  passes_through; float knock_drag; float leash; int32_t driven; float height;
  beset_link_sort links; int32_t falls; float tilt; float health; int32_t directed; float
  min_speed; } beset_kind_def;
void beset_kind_def_init(beset_kind_def* def, size_t size);
beset_status beset_kind_add(beset_world* world, const beset_kind_def* def, beset_kind*
  kind, beset_error* error);
beset_status beset_kind_find(const beset_world* world, const char* name, beset_kind* kind,
  beset_error* error);
beset_status beset_kind_get(const beset_world* world, beset_kind kind, beset_kind_def*
  def, beset_error* error);
beset_status beset_kind_set(beset_world* world, beset_kind kind, const beset_kind_def*
  def, beset_error* error);
beset_status beset_kind_set_steering(beset_world* world, beset_kind kind, const char*
  const* behaviours, uint32_t count, beset_error* error);
beset_status beset_kind_get_steering( const beset_world* world, beset_kind kind, const
  char** behaviours, uint32_t capacity, uint32_t* count, beset_error* error);
beset_status beset_kind_set_parameter(beset_world* world, beset_kind kind, const char*
  path, float value, beset_error* error);
beset_status beset_kind_get_parameter(const beset_world* world, beset_kind kind, const
  char* path, float* value, beset_error* error);
beset_status beset_kind_set_parameter_list(beset_world* world, beset_kind kind, const
  char* path, const float* values, uint32_t count, beset_error* error);
beset_status beset_kind_get_parameter_list( const beset_world* world, beset_kind kind,
  const char* path, float* values, uint32_t capacity, uint32_t* count, beset_error* error);
typedef struct beset_hunt { const char* kind; float within; float forget; } beset_hunt;
beset_status beset_kind_set_hunts(beset_world* world, beset_kind kind, const beset_hunt*
  hunts, uint32_t count, beset_error* error);
beset_status beset_kind_get_hunts( const beset_world* world, beset_kind kind, beset_hunt*
  hunts, uint32_t capacity, uint32_t* count, beset_error* error);
typedef struct beset_state_def { uint32_t size; const char* name; float speed; uint32_t
  tokens; } beset_state_def;
void beset_state_def_init(beset_state_def* def, size_t size);
uint32_t beset_state_count(const beset_world* world, beset_kind kind);
beset_status beset_state_add(beset_world* world, beset_kind kind, const beset_state_def*
  def, beset_state* state, beset_error* error);
beset_status beset_state_find(const beset_world* world, beset_kind kind, const char* name,
  beset_state* state, beset_error* error);
beset_status beset_state_get(const beset_world* world, beset_kind kind, beset_state state,
  beset_state_def* def, beset_error* error);
beset_status beset_state_set(beset_world* world, beset_kind kind, beset_state state, const
  beset_state_def* def, beset_error* error);
beset_status beset_state_set_steering(beset_world* world, beset_kind kind, beset_state
  state, const char* const* behaviours, uint32_t count, beset_error* error);
beset_status beset_state_get_steering( const beset_world* world, beset_kind kind,
  beset_state state, const char** behaviours, uint32_t capacity, uint32_t* count,
  beset_error* error);
typedef int32_t beset_when;
enum { BESET_WHEN_ALWAYS = 0, BESET_WHEN_HAS_TARGET = 1, BESET_WHEN_NO_TARGET = 2,
  BESET_WHEN_IN_SIGHT = 3, BESET_WHEN_OUT_OF_SIGHT = 4, BESET_WHEN_IN_ZONE = 5,
  BESET_WHEN_OUT_OF_ZONE = 6, BESET_WHEN_IN_REACH = 7, BESET_WHEN_OUT_OF_REACH = 8,
  BESET_WHEN_ARRIVED = 9, BESET_WHEN_FORMED = 10, BESET_WHEN_HAS_ROUTE = 11,
  BESET_WHEN_NO_ROUTE = 12, BESET_WHEN_HIT_WALL = 13, BESET_WHEN_HIT_TARGET = 14,
  BESET_WHEN_ATTACKED = 15, BESET_WHEN_LOST = 16, BESET_WHEN_HEARD = 17, BESET_WHEN_ALERTED
  = 18 };
typedef struct beset_transition_def { uint32_t size; beset_state to; beset_when when;
  beset_range after; beset_range nearer; beset_range farther; const char* target; const
  char* signal; const char* enemy; const char* tag; const char* no_tag; }
  beset_transition_def;
void beset_transition_def_init(beset_transition_def* def, size_t size);
beset_status beset_state_set_transitions( beset_world* world, beset_kind kind, beset_state
  state, const beset_transition_def* transitions, uint32_t count, beset_error* error);
beset_status beset_state_get_transitions( const beset_world* world, beset_kind kind,
  beset_state state, beset_transition_def* transitions, uint32_t capacity, uint32_t* count,
  beset_error* error);
typedef struct beset_hunt_def { uint32_t size; const char* kind; const char* enemy; const
  char* tag; float within; float forget; int32_t same_group; int32_t known; }
  beset_hunt_def;
void beset_hunt_def_init(beset_hunt_def* def, size_t size);
beset_status beset_state_set_hunts(beset_world* world, beset_kind kind, beset_state state,
  const beset_hunt_def* hunts, uint32_t count, beset_error* error);
beset_status beset_state_get_hunts( const beset_world* world, beset_kind kind, beset_state
  state, beset_hunt_def* hunts, uint32_t capacity, uint32_t* count, beset_error* error);
beset_status beset_tag_find(const beset_world* world, const char* name, beset_tags* tag,
  beset_error* error);
typedef int32_t beset_attack_mode;
enum { BESET_ATTACK_ON = 0, BESET_ATTACK_OFF = 1, BESET_ATTACK_OF_KIND = 2 };
typedef struct beset_attack_def { uint32_t size; beset_attack_mode mode; float range;
  beset_range every; float wind_up; float moves; float shot_speed; float lead; uint32_t
  tokens; float damage; float cone; } beset_attack_def;
void beset_attack_def_init(beset_attack_def* def, size_t size);
beset_status beset_attack_set(beset_world* world, beset_kind kind, beset_state state,
  const beset_attack_def* def, beset_error* error);
beset_status beset_attack_get(const beset_world* world, beset_kind kind, beset_state
  state, beset_attack_def* def, beset_error* error);
typedef struct beset_senses_def { uint32_t size; int32_t active; float sight; float cone;
  float hearing; float memory; float alerts; } beset_senses_def;
void beset_senses_def_init(beset_senses_def* def, size_t size);
beset_status beset_senses_set(beset_world* world, beset_kind kind, const beset_senses_def*
  def, beset_error* error);
beset_status beset_senses_get(const beset_world* world, beset_kind kind, beset_senses_def*
  def, beset_error* error);
typedef int32_t beset_sense;
enum { BESET_SENSE_NONE = 0, BESET_SENSE_SIGHT = 1, BESET_SENSE_HEARING = 2,
  BESET_SENSE_ALERT = 3 };
typedef struct beset_noise_def { uint32_t size; beset_vec3 position; float loudness;
  beset_target source; } beset_noise_def;
void beset_noise_def_init(beset_noise_def* def, size_t size);
beset_status beset_noise_make(beset_world* world, const beset_noise_def* def, beset_error*
  error);
beset_status beset_path_set(beset_world* world, const char* name, const beset_vec3*
  points, size_t stride, uint32_t count, beset_path* path, beset_error* error);
uint32_t beset_path_count(const beset_world* world);
beset_status beset_path_find(const beset_world* world, const char* name, beset_path* path,
  beset_error* error);
typedef struct beset_path_info { uint32_t size; const char* name; const beset_vec3*
  points; uint32_t point_count; } beset_path_info;
void beset_path_info_init(beset_path_info* info, size_t size);
beset_status beset_path_get(const beset_world* world, beset_path path, beset_path_info*
  info, beset_error* error);
beset_status beset_enemies_spawn(beset_world* world, beset_kind kind, const beset_vec3*
  positions, size_t stride, uint32_t count, beset_enemy* enemies, beset_error* error);
beset_status beset_enemies_remove(beset_world* world, const beset_enemy* enemies, uint32_t
  count, beset_error* error);
int32_t beset_enemy_alive(const beset_world* world, beset_enemy enemy);
beset_status beset_enemies_teleport(beset_world* world, const beset_enemy* enemies,
  uint32_t count, const beset_vec3* positions, size_t stride, beset_error* error);
beset_status beset_enemies_set_user_values(beset_world* world, const beset_enemy* enemies,
  uint32_t count, const uint64_t* values, size_t stride, beset_error* error);
beset_status beset_enemies_set_group(beset_world* world, const beset_enemy* enemies,
  uint32_t count, uint32_t group, beset_error* error);
beset_status beset_enemies_set_zone(beset_world* world, const beset_enemy* enemies,
  uint32_t count, const beset_vec3* zone_min, const beset_vec3* zone_max, beset_error*
  error);
beset_status beset_enemies_set_speed_scale(beset_world* world, const beset_enemy* enemies,
  uint32_t count, float scale, beset_error* error);
beset_status beset_enemies_set_size_scale(beset_world* world, const beset_enemy* enemies,
  uint32_t count, float scale, beset_error* error);
beset_status beset_enemies_set_orientations( beset_world* world, const beset_enemy*
  enemies, uint32_t count, const beset_quat* orientations, size_t stride, beset_error*
  error);
beset_status beset_enemies_set_target(beset_world* world, const beset_enemy* enemies,
  uint32_t count, beset_target target, beset_error* error);
beset_status beset_enemies_change_kind(beset_world* world, const beset_enemy* enemies,
  uint32_t count, beset_kind kind, beset_error* error);
beset_status beset_enemies_set_tag(beset_world* world, const beset_enemy* enemies,
  uint32_t count, const char* tag, int32_t on, beset_error* error);
beset_status beset_enemies_alert(beset_world* world, const beset_enemy* enemies, uint32_t
  count, beset_target target, beset_error* error);
beset_status beset_enemies_set_state(beset_world* world, const beset_enemy* enemies,
  uint32_t count, beset_state state, beset_error* error);
beset_status beset_enemies_signal(beset_world* world, const beset_enemy* enemies, uint32_t
  count, const char* signal, beset_error* error);
beset_status beset_group_signal(beset_world* world, uint32_t group, const char* signal,
  beset_error* error);
beset_status beset_world_signal(beset_world* world, const char* signal, beset_error*
  error);
typedef uint32_t beset_flags;
enum { BESET_FLAG_PURSUING = 1, BESET_FLAG_ARRIVED = 2, BESET_FLAG_FORMED = 4,
  BESET_FLAG_IN_REACH = 8, BESET_FLAG_SPREADING = 16, BESET_FLAG_AVOIDING = 32,
  BESET_FLAG_OUTSIDE = 64, BESET_FLAG_BACKING_OUT = 128, BESET_FLAG_NO_ROUTE = 256,
  BESET_FLAG_SLOWED = 512, BESET_FLAG_STUNNED = 1024, BESET_FLAG_FRIGHTENED = 2048,
  BESET_FLAG_KNOCKED = 4096, BESET_FLAG_ATTACKING = 8192, BESET_FLAG_NEW_GOAL = 16384,
  BESET_FLAG_ON_LINK = 32768, BESET_FLAG_WINDING_UP = 65536, BESET_FLAG_CHARGING = 131072,
  BESET_FLAG_REMEMBERING = 262144, BESET_FLAG_IN_HAZARD = 524288, BESET_FLAG_HOLDING_BACK =
  1048576 };
typedef struct beset_array { void* data; size_t stride; } beset_array;
typedef struct beset_read_def { uint32_t size; uint32_t capacity; const beset_enemy* only;
  float fraction; beset_array enemies; beset_array kinds; beset_array positions; beset_array
  velocities; beset_array facings; beset_array radii; beset_array targets; beset_array
  states; beset_array flags; beset_array groups; beset_array speed_scales; beset_array
  size_scales; beset_array orientations; beset_array user_values; beset_array
  wanted_velocities; beset_array goals; beset_array links; beset_array link_progress;
  beset_array prey; beset_array tags; beset_array known_places; } beset_read_def;
void beset_read_def_init(beset_read_def* def, size_t size);
beset_status beset_enemies_read(const beset_world* world, const beset_read_def* def,
  uint32_t* count, beset_error* error);
typedef int32_t beset_layout;
enum { BESET_LAYOUT_COLUMNS_4X4 = 0, BESET_LAYOUT_ROWS_3X4 = 1, BESET_LAYOUT_ROWS_2X4 = 2,
  BESET_LAYOUT_POSE = 3 };
typedef struct beset_transforms_def { uint32_t size; beset_kind kind; float fraction;
  beset_layout layout; int32_t has_plane; beset_plane plane; float height; float scale;
  uint32_t capacity; beset_array transforms; beset_array enemies; } beset_transforms_def;
void beset_transforms_def_init(beset_transforms_def* def, size_t size);
beset_status beset_enemies_read_transforms(const beset_world* world, const
  beset_transforms_def* def, uint32_t* count, beset_error* error);
beset_status beset_enemies_knock(beset_world* world, const beset_enemy* enemies, uint32_t
  count, const beset_vec3* impulses, size_t stride, beset_error* error);
typedef struct beset_blast_def { uint32_t size; beset_vec3 center; float radius; float
  impulse; float falloff; beset_layers layers; beset_layers wall_layers; } beset_blast_def;
void beset_blast_def_init(beset_blast_def* def, size_t size);
beset_status beset_world_blast(beset_world* world, const beset_blast_def* def,
  beset_error* error);
beset_status beset_enemies_slow(beset_world* world, const beset_enemy* enemies, uint32_t
  count, float factor, float seconds, beset_error* error);
beset_status beset_enemies_stun(beset_world* world, const beset_enemy* enemies, uint32_t
  count, float seconds, beset_error* error);
beset_status beset_enemies_frighten(beset_world* world, const beset_enemy* enemies,
  uint32_t count, const beset_vec3* threat, float seconds, beset_error* error);
typedef struct beset_input { const void* data; size_t stride; } beset_input;
typedef struct beset_drive_def { uint32_t size; uint32_t count; const beset_enemy*
  enemies; beset_input positions; beset_input velocities; beset_input orientations;
  beset_input sights; beset_input routes; beset_input goals; } beset_drive_def;
void beset_drive_def_init(beset_drive_def* def, size_t size);
beset_status beset_enemies_drive(beset_world* world, const beset_drive_def* def,
  beset_error* error);
typedef struct beset_target_def { uint32_t size; const char* kind; beset_vec3 position;
  float radius; int32_t solid; int32_t active; uint32_t cap; int32_t has_view; beset_vec3
  view_min; beset_vec3 view_max; uint32_t tokens; } beset_target_def;
void beset_target_def_init(beset_target_def* def, size_t size);
beset_status beset_target_add(beset_world* world, const beset_target_def* def,
  beset_target* target, beset_error* error);
beset_status beset_target_remove(beset_world* world, beset_target target, beset_error*
  error);
beset_status beset_target_get(const beset_world* world, beset_target target,
  beset_target_def* def, beset_error* error);
beset_status beset_target_set(beset_world* world, beset_target target, const
  beset_target_def* def, beset_error* error);
beset_status beset_target_set_active(beset_world* world, beset_target target, int32_t
  active, beset_error* error);
beset_status beset_target_move(beset_world* world, beset_target target, const beset_vec3*
  position, beset_error* error);
beset_status beset_target_teleport(beset_world* world, beset_target target, const
  beset_vec3* position, beset_error* error);
beset_status beset_target_set_velocity(beset_world* world, beset_target target, const
  beset_vec3* velocity, beset_error* error);
beset_status beset_target_get_velocity(const beset_world* world, beset_target target,
  beset_vec3* velocity, beset_error* error);
beset_status beset_target_set_facing(beset_world* world, beset_target target, const
  beset_vec3* facing, beset_error* error);
beset_status beset_target_get_facing(const beset_world* world, beset_target target,
  beset_vec3* facing, beset_error* error);
beset_status beset_target_get_tokens_held(const beset_world* world, beset_target target,
  uint32_t* tokens, beset_error* error);
typedef int32_t beset_side;
enum { BESET_SIDE_AROUND = 0, BESET_SIDE_AHEAD = 1, BESET_SIDE_BEHIND = 2 };
typedef struct beset_places_def { uint32_t size; beset_kind kind; beset_target target;
  beset_side side; beset_range distance; uint64_t seed; } beset_places_def;
void beset_places_def_init(beset_places_def* def, size_t size);
beset_status beset_places_find(beset_world* world, const beset_places_def* def,
  beset_vec3* places, uint32_t capacity, uint32_t* count, beset_error* error);
typedef int32_t beset_when_full;
enum { BESET_FULL_SKIP = 0, BESET_FULL_WAIT = 1, BESET_FULL_REPLACE = 2 };
typedef struct beset_wave_def { uint32_t size; beset_kind kind; uint32_t count; float
  start; float every; float end; const char* target; beset_side side; beset_range distance;
  uint32_t cap; beset_when_full when_full; int32_t by_route; int32_t directed; }
  beset_wave_def;
void beset_wave_def_init(beset_wave_def* def, size_t size);
beset_status beset_waves_set(beset_world* world, const beset_wave_def* waves, uint32_t
  count, beset_error* error);
beset_status beset_waves_get( const beset_world* world, beset_wave_def* waves, uint32_t
  capacity, uint32_t* count, beset_error* error);
beset_status beset_waves_list(const beset_world* world, beset_wave* waves, uint32_t
  capacity, uint32_t* count, beset_error* error);
beset_status beset_wave_add(beset_world* world, const beset_wave_def* def, beset_wave*
  wave, beset_error* error);
beset_status beset_wave_remove(beset_world* world, beset_wave wave, beset_error* error);
beset_status beset_wave_get(const beset_world* world, beset_wave wave, beset_wave_def*
  def, beset_error* error);
beset_status beset_wave_set(beset_world* world, beset_wave wave, const beset_wave_def*
  def, beset_error* error);
beset_status beset_wave_send(beset_world* world, beset_wave wave, beset_error* error);
typedef struct beset_curve_point { float seconds; float hits_per_minute; }
  beset_curve_point;
typedef uint32_t beset_hit_cause;
enum { BESET_CAUSE_TOUCH = 1, BESET_CAUSE_ATTACK = 2, BESET_CAUSE_REACH = 4 };
typedef struct beset_director_def { uint32_t size; int32_t active; const char* target;
  float hits_per_minute; const beset_curve_point* curve; uint32_t curve_count; int32_t
  repeats; float immunity; beset_hit_cause ignores; beset_range pressure; beset_range
  tokens; beset_range waves; int32_t holds_back; float hold_distance; int32_t phases;
  beset_range build_up; beset_range peak; beset_range relax; float behind; float ahead; }
  beset_director_def;
void beset_director_def_init(beset_director_def* def, size_t size);
beset_status beset_director_set(beset_world* world, const beset_director_def* def,
  beset_error* error);
beset_status beset_director_get(const beset_world* world, beset_director_def* def,
  beset_error* error);
typedef int32_t beset_phase;
enum { BESET_PHASE_STEADY = 0, BESET_PHASE_BUILD_UP = 1, BESET_PHASE_PEAK = 2,
  BESET_PHASE_FADE = 3, BESET_PHASE_RELAX = 4 };
typedef struct beset_director_info { uint32_t size; beset_phase phase; float
  phase_seconds; float seconds; float asked; float wave_scale; } beset_director_info;
void beset_director_info_init(beset_director_info* info, size_t size);
beset_status beset_director_get_info(const beset_world* world, beset_director_info* info,
  beset_error* error);
typedef struct beset_director_reading { uint32_t size; uint32_t hits; float
  hits_per_minute; float debt; float effort; float pressure; uint32_t tokens; int32_t
  holding_back; } beset_director_reading;
void beset_director_reading_init(beset_director_reading* reading, size_t size);
beset_status beset_director_get_reading(const beset_world* world, beset_target target,
  beset_director_reading* reading, beset_error* error);
beset_status beset_target_report_hit(beset_world* world, beset_target target, beset_error*
  error);
beset_status beset_target_report_stress(beset_world* world, beset_target target, float
  hits, beset_error* error);
typedef int32_t beset_shape;
enum { BESET_SHAPE_BOX = 0, BESET_SHAPE_CIRCLE = 1, BESET_SHAPE_SPHERE = 1,
  BESET_SHAPE_POLYGON = 2, BESET_SHAPE_LINE = 3, BESET_SHAPE_TILES = 4, BESET_SHAPE_CAPSULE
  = 5, BESET_SHAPE_MESH = 6 };
typedef struct beset_wall_def { uint32_t size; beset_shape shape; const beset_vec3*
  points; uint32_t point_count; float radius; const uint8_t* tiles; uint32_t columns;
  uint32_t rows; float tile_size; beset_layers layers; int32_t see_through; }
  beset_wall_def;
void beset_wall_def_init(beset_wall_def* def, size_t size);
typedef struct beset_tile_change { uint32_t column; uint32_t row; uint32_t value; }
  beset_tile_change;
beset_status beset_wall_add(beset_world* world, const beset_wall_def* def, beset_wall*
  wall, beset_error* error);
beset_status beset_walls_add(beset_world* world, const beset_wall_def* defs, uint32_t
  count, beset_wall* walls, beset_error* error);
beset_status beset_wall_remove(beset_world* world, beset_wall wall, beset_error* error);
beset_status beset_wall_set(beset_world* world, beset_wall wall, const beset_wall_def*
  def, beset_error* error);
beset_status beset_wall_set_tiles(beset_world* world, beset_wall wall, const
  beset_tile_change* tiles, uint32_t count, beset_error* error);
beset_status beset_wall_move(beset_world* world, beset_wall wall, const beset_vec3*
  offset, beset_error* error);
beset_status beset_wall_get(const beset_world* world, beset_wall wall, beset_wall_def*
  def, beset_error* error);
beset_status beset_walls_list(const beset_world* world, beset_wall* walls, uint32_t
  capacity, uint32_t* count, beset_error* error);
beset_status beset_wall_distances(const beset_world* world, const beset_vec3* points,
  size_t stride, uint32_t count, float range, float* distances, beset_error* error);
typedef struct beset_ground_def { uint32_t size; float speed; float cost; int32_t hazard;
  float lands_in; float damage; } beset_ground_def;
void beset_ground_def_init(beset_ground_def* def, size_t size);
beset_status beset_ground_add(beset_world* world, const beset_wall_def* area, const
  beset_ground_def* def, beset_ground* ground, beset_error* error);
beset_status beset_ground_remove(beset_world* world, beset_ground ground, beset_error*
  error);
beset_status beset_ground_set(beset_world* world, beset_ground ground, const
  beset_wall_def* area, const beset_ground_def* def, beset_error* error);
beset_status beset_ground_set_tiles(beset_world* world, beset_ground ground, const
  beset_tile_change* tiles, uint32_t count, beset_error* error);
beset_status beset_ground_get(const beset_world* world, beset_ground ground,
  beset_wall_def* area, beset_ground_def* def, beset_error* error);
beset_status beset_grounds_list( const beset_world* world, beset_ground* grounds, uint32_t
  capacity, uint32_t* count, beset_error* error);
typedef struct beset_link_def { uint32_t size; beset_link_sort sort; beset_vec3 from;
  beset_vec3 to; int32_t has_ends; beset_vec3 from_end; beset_vec3 to_end; int32_t two_way;
  float cost; } beset_link_def;
void beset_link_def_init(beset_link_def* def, size_t size);
typedef struct beset_surface_def { uint32_t size; const beset_vec3* vertices; size_t
  stride; uint32_t vertex_count; const uint32_t* indices; uint32_t triangle_count; float
  radius; float step; float headroom; const beset_vec3* level_vertices; uint32_t
  level_vertex_count; const uint32_t* level_indices; uint32_t level_triangle_count; const
  beset_link_def* links; uint32_t link_count; } beset_surface_def;
void beset_surface_def_init(beset_surface_def* def, size_t size);
beset_status beset_surface_add(beset_world* world, const beset_surface_def* def,
  beset_surface* surface, beset_error* error);
beset_status beset_surface_remove(beset_world* world, beset_surface surface, beset_error*
  error);
beset_status beset_surface_get(const beset_world* world, beset_surface surface,
  beset_surface_def* def, beset_error* error);
beset_status beset_surfaces_list( const beset_world* world, beset_surface* surfaces,
  uint32_t capacity, uint32_t* count, beset_error* error);
beset_status beset_surface_save(const beset_world* world, beset_surface surface, void*
  bytes, size_t capacity, size_t* size, beset_error* error);
beset_status beset_surface_load(beset_world* world, const void* bytes, size_t size,
  beset_surface* surface, beset_error* error);
beset_status beset_surface_places(const beset_world* world, const beset_vec3* points,
  size_t stride, uint32_t count, float radius, beset_vec3* places, beset_error* error);
beset_status beset_link_add(beset_world* world, const beset_link_def* def, beset_link*
  link, beset_error* error);
beset_status beset_link_remove(beset_world* world, beset_link link, beset_error* error);
beset_status beset_link_get(const beset_world* world, beset_link link, beset_link_def*
  def, beset_error* error);
beset_status beset_links_list(const beset_world* world, beset_link* links, uint32_t
  capacity, uint32_t* count, beset_error* error);
typedef struct beset_mesh_def { uint32_t size; const beset_vec3* vertices; size_t stride;
  uint32_t vertex_count; const uint32_t* indices; uint32_t triangle_count; int32_t hollow; }
  beset_mesh_def;
void beset_mesh_def_init(beset_mesh_def* def, size_t size);
beset_status beset_mesh_add(beset_world* world, const beset_mesh_def* def, beset_mesh*
  mesh, beset_error* error);
beset_status beset_mesh_remove(beset_world* world, beset_mesh mesh, beset_error* error);
beset_status beset_mesh_get(const beset_world* world, beset_mesh mesh, beset_mesh_def*
  def, beset_error* error);
typedef struct beset_obstacle_def { uint32_t size; beset_shape shape; beset_vec3 position;
  beset_quat rotation; float radius; beset_vec3 extent; beset_mesh mesh; float scale;
  int32_t loose; } beset_obstacle_def;
void beset_obstacle_def_init(beset_obstacle_def* def, size_t size);
beset_status beset_obstacle_add(beset_world* world, const beset_obstacle_def* def,
  beset_obstacle* obstacle, beset_error* error);
beset_status beset_obstacle_add_with_mesh(beset_world* world, const beset_obstacle_def*
  def, const beset_mesh_def* mesh, beset_obstacle* obstacle, beset_error* error);
beset_status beset_obstacle_remove(beset_world* world, beset_obstacle obstacle,
  beset_error* error);
beset_status beset_obstacle_get(const beset_world* world, beset_obstacle obstacle,
  beset_obstacle_def* def, beset_error* error);
beset_status beset_obstacle_set(beset_world* world, beset_obstacle obstacle, const
  beset_obstacle_def* def, beset_error* error);
beset_status beset_obstacles_list( const beset_world* world, beset_obstacle* obstacles,
  uint32_t capacity, uint32_t* count, beset_error* error);
beset_status beset_obstacles_move( beset_world* world, const beset_obstacle* obstacles,
  uint32_t count, const beset_vec3* positions, size_t position_stride, const beset_quat*
  rotations, size_t rotation_stride, beset_error* error);
typedef struct beset_ray { beset_vec3 origin; beset_vec3 direction; float length; float
  radius; beset_enemy enemy; } beset_ray;
typedef struct beset_ray_hit { float distance; beset_obstacle obstacle; } beset_ray_hit;
beset_status beset_rays_cast(const beset_world* world, const beset_ray* rays, size_t
  stride, uint32_t count, beset_ray_hit* hits, beset_error* error);
typedef struct beset_rays { const beset_ray* first; uint32_t count; uint32_t stride; }
  beset_rays;
beset_status beset_world_rays(beset_world* world, beset_rays* rays, beset_error* error);
beset_status beset_world_answer_rays(beset_world* world, const float* distances, size_t
  stride, uint32_t count, beset_error* error);
typedef struct beset_circle_query { beset_vec3 center; float radius; } beset_circle_query;
typedef struct beset_box_query { beset_vec3 center; beset_vec3 extent; beset_quat
  rotation; } beset_box_query;
typedef struct beset_cone_query { beset_vec3 apex; beset_vec3 direction; float length;
  float angle; } beset_cone_query;
typedef struct beset_sweep { beset_vec3 from; beset_vec3 to; float radius; } beset_sweep;
typedef struct beset_hit { uint32_t query; beset_enemy enemy; float distance; beset_vec3
  position; beset_kind kind; uint64_t user_value; } beset_hit;
typedef struct beset_query_def { uint32_t size; beset_layers layers; beset_layers
  wall_layers; uint32_t most; beset_hit* hits; uint32_t capacity; } beset_query_def;
void beset_query_def_init(beset_query_def* def, size_t size);
beset_status beset_query_circles( const beset_world* world, const beset_query_def* def,
  const beset_circle_query* circles, size_t stride, uint32_t count, uint32_t* hit_count,
  beset_error* error);
beset_status beset_query_boxes(const beset_world* world, const beset_query_def* def, const
  beset_box_query* boxes, size_t stride, uint32_t count, uint32_t* hit_count, beset_error*
  error);
beset_status beset_query_cones(const beset_world* world, const beset_query_def* def, const
  beset_cone_query* cones, size_t stride, uint32_t count, uint32_t* hit_count, beset_error*
  error);
beset_status beset_query_sweeps(const beset_world* world, const beset_query_def* def,
  const beset_sweep* sweeps, size_t stride, uint32_t count, uint32_t* hit_count,
  beset_error* error);
beset_status beset_query_in_reach(const beset_world* world, const beset_query_def* def,
  const beset_target* targets, size_t stride, uint32_t count, uint32_t* hit_count,
  beset_error* error);
beset_status beset_query_sight(const beset_world* world, const beset_sweep* lines, size_t
  stride, uint32_t count, beset_layers wall_layers, beset_layers enemy_layers, int32_t*
  clear, beset_error* error);
beset_status beset_query_moves(const beset_world* world, const beset_sweep* moves, size_t
  stride, uint32_t count, beset_layers wall_layers, beset_layers enemy_layers, beset_vec3*
  ends, beset_error* error);
typedef int32_t beset_event_type;
enum { BESET_EVENT_TOUCH = 1, BESET_EVENT_LEAVE = 2, BESET_EVENT_STATE = 3,
  BESET_EVENT_IN_REACH = 4, BESET_EVENT_OUT_OF_REACH = 5, BESET_EVENT_EXIT = 6,
  BESET_EVENT_BUMP = 7, BESET_EVENT_SPAWN = 8, BESET_EVENT_LEASH = 9, BESET_EVENT_LINK_START
  = 10, BESET_EVENT_LINK_END = 11, BESET_EVENT_WIND_UP = 12, BESET_EVENT_STRIKE = 13,
  BESET_EVENT_MISS = 14, BESET_EVENT_INTERRUPT = 15, BESET_EVENT_NOTICE = 16,
  BESET_EVENT_FORGET = 17, BESET_EVENT_BLAST = 18, BESET_EVENT_PHASE = 19 };
typedef struct beset_event { uint64_t tick; beset_event_type type; beset_enemy enemy;
  beset_target target; beset_state state; beset_state previous_state; beset_obstacle
  obstacle; beset_link link; beset_enemy prey; beset_ground ground; beset_vec3 aim; float
  damage; float shot_speed; beset_sense sense; beset_wave wave; beset_phase phase; }
  beset_event;
typedef struct beset_events { const beset_event* first; uint32_t count; uint32_t stride; }
  beset_events;
beset_status beset_world_events(const beset_world* world, beset_events* events,
  beset_error* error);
const beset_event* beset_event_at(const beset_events* events, uint32_t index);
beset_status beset_world_set_debug(beset_world* world, int32_t on, beset_error* error);
typedef int32_t beset_debug_layer;
enum { BESET_DEBUG_PULL = 0, BESET_DEBUG_GOAL = 1, BESET_DEBUG_RANGE = 2, BESET_DEBUG_ZONE
  = 3, BESET_DEBUG_CENTER = 4, BESET_DEBUG_CLEAR_RAY = 5, BESET_DEBUG_HIT_RAY = 6,
  BESET_DEBUG_ROUTE = 7 };
typedef struct beset_debug_shape { beset_debug_layer layer; beset_enemy enemy; const char*
  behaviour; beset_vec3 from; beset_vec3 to; float radius; } beset_debug_shape;
typedef struct beset_debug_shapes { const beset_debug_shape* first; uint32_t count;
  uint32_t stride; } beset_debug_shapes;
beset_status beset_world_debug_shapes(const beset_world* world, beset_debug_shapes*
  shapes, beset_error* error);
typedef struct beset_pull { const char* behaviour; beset_vec3 pull; } beset_pull;
typedef struct beset_explanation { uint32_t size; beset_kind kind; beset_state state;
  beset_flags flags; beset_target target; int32_t has_goal; beset_vec3 goal; beset_vec3
  blend; uint32_t pull_count; beset_pull pulls[8]; } beset_explanation;
void beset_explanation_init(beset_explanation* explanation, size_t size);
beset_status beset_enemy_explain(const beset_world* world, beset_enemy enemy,
  beset_explanation* explanation, beset_error* error);
typedef struct beset_batch { uint32_t size; uint32_t count; beset_kind kind; beset_state
  state; uint64_t tick; float seconds; const float* parameters; const beset_enemy* enemies;
  const beset_vec3* positions; const beset_vec3* velocities; const float* radii; const
  uint64_t* user_values; const beset_target* targets; const beset_vec3* target_positions;
  const beset_vec3* target_velocities; const beset_vec3* ways; float* memory; beset_vec3*
  pulls; } beset_batch;
typedef struct beset_parameter_def { const char* name; float fallback; float lowest; float
  highest; } beset_parameter_def;
typedef struct beset_behaviour_def { uint32_t size; const char* name; void (*steer)(void*
  context, const beset_batch* batch); void* context; int32_t needs_target; uint32_t memory;
  const beset_parameter_def* parameters; uint32_t parameter_count; } beset_behaviour_def;
void beset_behaviour_def_init(beset_behaviour_def* def, size_t size);
typedef struct beset_behaviour_info { uint32_t size; const char* name; const char*
  meaning; int32_t works_in_3d; uint32_t parameter_count; } beset_behaviour_info;
typedef int32_t beset_parameter_type;
enum { BESET_PARAMETER_NUMBER = 0, BESET_PARAMETER_SHARED = 1, BESET_PARAMETER_WHOLE = 2,
  BESET_PARAMETER_FLAG = 3, BESET_PARAMETER_CHOICE = 4, BESET_PARAMETER_POINT = 5,
  BESET_PARAMETER_LIST = 6, BESET_PARAMETER_PATH = 7 };
typedef struct beset_parameter_info { uint32_t size; const char* name; const char*
  meaning; beset_parameter_type type; float lowest; float highest; float fallback; int32_t
  fallback_in_radii; const char* fallback_text; const char* const* words; uint32_t
  word_count; } beset_parameter_info;
void beset_behaviour_info_init(beset_behaviour_info* info, size_t size);
void beset_parameter_info_init(beset_parameter_info* info, size_t size);
uint32_t beset_behaviour_count(void);
beset_status beset_behaviour_get(uint32_t behaviour, beset_behaviour_info* info,
  beset_error* error);
beset_status beset_parameter_get(uint32_t behaviour, uint32_t parameter,
  beset_parameter_info* info, beset_error* error);
]]

generated.macros = {
  VERSION_MAJOR = 0,
  VERSION_MINOR = 2,
  VERSION_PATCH = 0,
  WHOLE_KIND = 4294967295,
  ALL_LAYERS = 65535,
  SPEED_OF_KIND = -1,
}

generated.functions = {
  "beset_version",
  "beset_simd_supported",
  "beset_simd_name",
  "beset_world_def_init",
  "beset_world_create",
  "beset_world_load",
  "beset_world_reload",
  "beset_world_destroy",
  "beset_world_get",
  "beset_world_set",
  "beset_world_shift",
  "beset_world_tick",
  "beset_world_simd",
  "beset_kind_count",
  "beset_enemy_count",
  "beset_world_step",
  "beset_world_advance",
  "beset_world_save",
  "beset_world_restore",
  "beset_world_hash",
  "beset_checkpoint_add",
  "beset_checkpoint_retake",
  "beset_checkpoint_restore",
  "beset_checkpoint_remove",
  "beset_checkpoint_get_size",
  "beset_kind_def_init",
  "beset_kind_add",
  "beset_kind_find",
  "beset_kind_get",
  "beset_kind_set",
  "beset_kind_set_steering",
  "beset_kind_get_steering",
  "beset_kind_set_parameter",
  "beset_kind_get_parameter",
  "beset_kind_set_parameter_list",
  "beset_kind_get_parameter_list",
  "beset_kind_set_hunts",
  "beset_kind_get_hunts",
  "beset_state_def_init",
  "beset_state_count",
  "beset_state_add",
  "beset_state_find",
  "beset_state_get",
  "beset_state_set",
  "beset_state_set_steering",
  "beset_state_get_steering",
  "beset_transition_def_init",
  "beset_state_set_transitions",
  "beset_state_get_transitions",
  "beset_hunt_def_init",
  "beset_state_set_hunts",
  "beset_state_get_hunts",
  "beset_tag_find",
  "beset_attack_def_init",
  "beset_attack_set",
  "beset_attack_get",
  "beset_senses_def_init",
  "beset_senses_set",
  "beset_senses_get",
  "beset_noise_def_init",
  "beset_noise_make",
  "beset_path_set",
  "beset_path_count",
  "beset_path_find",
  "beset_path_info_init",
  "beset_path_get",
  "beset_enemies_spawn",
  "beset_enemies_remove",
  "beset_enemy_alive",
  "beset_enemies_teleport",
  "beset_enemies_set_user_values",
  "beset_enemies_set_group",
  "beset_enemies_set_zone",
  "beset_enemies_set_speed_scale",
  "beset_enemies_set_size_scale",
  "beset_enemies_set_orientations",
  "beset_enemies_set_target",
  "beset_enemies_change_kind",
  "beset_enemies_set_tag",
  "beset_enemies_alert",
  "beset_enemies_set_state",
  "beset_enemies_signal",
  "beset_group_signal",
  "beset_world_signal",
  "beset_read_def_init",
  "beset_enemies_read",
  "beset_transforms_def_init",
  "beset_enemies_read_transforms",
  "beset_enemies_knock",
  "beset_blast_def_init",
  "beset_world_blast",
  "beset_enemies_slow",
  "beset_enemies_stun",
  "beset_enemies_frighten",
  "beset_drive_def_init",
  "beset_enemies_drive",
  "beset_target_def_init",
  "beset_target_add",
  "beset_target_remove",
  "beset_target_get",
  "beset_target_set",
  "beset_target_set_active",
  "beset_target_move",
  "beset_target_teleport",
  "beset_target_set_velocity",
  "beset_target_get_velocity",
  "beset_target_set_facing",
  "beset_target_get_facing",
  "beset_target_get_tokens_held",
  "beset_places_def_init",
  "beset_places_find",
  "beset_wave_def_init",
  "beset_waves_set",
  "beset_waves_get",
  "beset_waves_list",
  "beset_wave_add",
  "beset_wave_remove",
  "beset_wave_get",
  "beset_wave_set",
  "beset_wave_send",
  "beset_director_def_init",
  "beset_director_set",
  "beset_director_get",
  "beset_director_info_init",
  "beset_director_get_info",
  "beset_director_reading_init",
  "beset_director_get_reading",
  "beset_target_report_hit",
  "beset_target_report_stress",
  "beset_wall_def_init",
  "beset_wall_add",
  "beset_walls_add",
  "beset_wall_remove",
  "beset_wall_set",
  "beset_wall_set_tiles",
  "beset_wall_move",
  "beset_wall_get",
  "beset_walls_list",
  "beset_wall_distances",
  "beset_ground_def_init",
  "beset_ground_add",
  "beset_ground_remove",
  "beset_ground_set",
  "beset_ground_set_tiles",
  "beset_ground_get",
  "beset_grounds_list",
  "beset_link_def_init",
  "beset_surface_def_init",
  "beset_surface_add",
  "beset_surface_remove",
  "beset_surface_get",
  "beset_surfaces_list",
  "beset_surface_save",
  "beset_surface_load",
  "beset_surface_places",
  "beset_link_add",
  "beset_link_remove",
  "beset_link_get",
  "beset_links_list",
  "beset_mesh_def_init",
  "beset_mesh_add",
  "beset_mesh_remove",
  "beset_mesh_get",
  "beset_obstacle_def_init",
  "beset_obstacle_add",
  "beset_obstacle_add_with_mesh",
  "beset_obstacle_remove",
  "beset_obstacle_get",
  "beset_obstacle_set",
  "beset_obstacles_list",
  "beset_obstacles_move",
  "beset_rays_cast",
  "beset_world_rays",
  "beset_world_answer_rays",
  "beset_query_def_init",
  "beset_query_circles",
  "beset_query_boxes",
  "beset_query_cones",
  "beset_query_sweeps",
  "beset_query_in_reach",
  "beset_query_sight",
  "beset_query_moves",
  "beset_world_events",
  "beset_event_at",
  "beset_world_set_debug",
  "beset_world_debug_shapes",
  "beset_explanation_init",
  "beset_enemy_explain",
  "beset_behaviour_def_init",
  "beset_behaviour_info_init",
  "beset_parameter_info_init",
  "beset_behaviour_count",
  "beset_behaviour_get",
  "beset_parameter_get",
}

generated.enums = {
  status = {
    { "ok", 0 },
    { "invalid_argument", 1 },
    { "stale_handle", 2 },
    { "limit_reached", 3 },
    { "out_of_memory", 4 },
    { "bad_text", 5 },
    { "not_found", 6 },
    { "unsupported", 7 },
    { "buffer_too_small", 8 },
    { "bad_snapshot", 9 },
  },
  link_sort = {
    { "drop", 1 },
    { "jump", 2 },
    { "climb", 4 },
  },
  plane = {
    { "xy", 0 },
    { "xz", 1 },
  },
  simd = {
    { "best", 0 },
    { "scalar", 1 },
    { "sse4", 2 },
    { "avx2", 3 },
    { "avx512", 4 },
    { "neon", 5 },
    { "wasm", 6 },
  },
  when = {
    { "always", 0 },
    { "has_target", 1 },
    { "no_target", 2 },
    { "in_sight", 3 },
    { "out_of_sight", 4 },
    { "in_zone", 5 },
    { "out_of_zone", 6 },
    { "in_reach", 7 },
    { "out_of_reach", 8 },
    { "arrived", 9 },
    { "formed", 10 },
    { "has_route", 11 },
    { "no_route", 12 },
    { "hit_wall", 13 },
    { "hit_target", 14 },
    { "attacked", 15 },
    { "lost", 16 },
    { "heard", 17 },
    { "alerted", 18 },
  },
  attack_mode = {
    { "on", 0 },
    { "off", 1 },
    { "of_kind", 2 },
  },
  sense = {
    { "none", 0 },
    { "sight", 1 },
    { "hearing", 2 },
    { "alert", 3 },
  },
  flags = {
    { "pursuing", 1 },
    { "arrived", 2 },
    { "formed", 4 },
    { "in_reach", 8 },
    { "spreading", 16 },
    { "avoiding", 32 },
    { "outside", 64 },
    { "backing_out", 128 },
    { "no_route", 256 },
    { "slowed", 512 },
    { "stunned", 1024 },
    { "frightened", 2048 },
    { "knocked", 4096 },
    { "attacking", 8192 },
    { "new_goal", 16384 },
    { "on_link", 32768 },
    { "winding_up", 65536 },
    { "charging", 131072 },
    { "remembering", 262144 },
    { "in_hazard", 524288 },
    { "holding_back", 1048576 },
  },
  layout = {
    { "columns_4x4", 0 },
    { "rows_3x4", 1 },
    { "rows_2x4", 2 },
    { "pose", 3 },
  },
  side = {
    { "around", 0 },
    { "ahead", 1 },
    { "behind", 2 },
  },
  when_full = {
    { "skip", 0 },
    { "wait", 1 },
    { "replace", 2 },
  },
  hit_cause = {
    { "touch", 1 },
    { "attack", 2 },
    { "reach", 4 },
  },
  phase = {
    { "steady", 0 },
    { "build_up", 1 },
    { "peak", 2 },
    { "fade", 3 },
    { "relax", 4 },
  },
  shape = {
    { "box", 0 },
    { "circle", 1 },
    { "sphere", 1 },
    { "polygon", 2 },
    { "line", 3 },
    { "tiles", 4 },
    { "capsule", 5 },
    { "mesh", 6 },
  },
  event_type = {
    { "touch", 1 },
    { "leave", 2 },
    { "state", 3 },
    { "in_reach", 4 },
    { "out_of_reach", 5 },
    { "exit", 6 },
    { "bump", 7 },
    { "spawn", 8 },
    { "leash", 9 },
    { "link_start", 10 },
    { "link_end", 11 },
    { "wind_up", 12 },
    { "strike", 13 },
    { "miss", 14 },
    { "interrupt", 15 },
    { "notice", 16 },
    { "forget", 17 },
    { "blast", 18 },
    { "phase", 19 },
  },
  debug_layer = {
    { "pull", 0 },
    { "goal", 1 },
    { "range", 2 },
    { "zone", 3 },
    { "center", 4 },
    { "clear_ray", 5 },
    { "hit_ray", 6 },
    { "route", 7 },
  },
  parameter_type = {
    { "number", 0 },
    { "shared", 1 },
    { "whole", 2 },
    { "flag", 3 },
    { "choice", 4 },
    { "point", 5 },
    { "list", 6 },
    { "path", 7 },
  },
}

generated.handles = {
  "enemy",
  "target",
  "wall",
  "ground",
  "obstacle",
  "mesh",
  "surface",
  "link",
  "checkpoint",
  "wave",
}

generated.structs = {
  error = {
    { name = "status", type = "status" },
    { name = "line", type = "uint32" },
    { name = "column", type = "uint32" },
    { name = "message", type = "char", length = 1012 },
  },
  vec3 = {
    { name = "x", type = "float" },
    { name = "y", type = "float" },
    { name = "z", type = "float" },
  },
  quat = {
    { name = "x", type = "float" },
    { name = "y", type = "float" },
    { name = "z", type = "float" },
    { name = "w", type = "float" },
  },
  enemy = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  target = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  wall = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  ground = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  obstacle = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  mesh = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  surface = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  link = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  checkpoint = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  wave = {
    { name = "slot", type = "uint32" },
    { name = "generation", type = "uint32" },
  },
  range = {
    { name = "low", type = "float" },
    { name = "high", type = "float" },
  },
  allocator = {
    { name = "allocate", type = "function" },
    { name = "release", type = "function" },
    { name = "context", type = "void*" },
  },
  threads = {
    { name = "run", type = "function" },
    { name = "context", type = "void*" },
    { name = "count", type = "uint32" },
    { name = "grain", type = "uint32" },
  },
  world_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "dimensions", type = "uint32" },
    { name = "plane", type = "plane" },
    { name = "tick_rate", type = "float" },
    { name = "seed", type = "uint64" },
    { name = "capacity", type = "uint32" },
    { name = "ticks_per_frame", type = "uint32" },
    { name = "route_budget", type = "uint32" },
    { name = "has_bounds", type = "boolean" },
    { name = "bounds_min", type = "vec3", switch = "has_bounds" },
    { name = "bounds_max", type = "vec3", switch = "has_bounds" },
    { name = "nose", type = "vec3" },
    { name = "up", type = "vec3" },
    { name = "simd", type = "simd" },
    { name = "allocator", type = "allocator" },
    { name = "threads", type = "threads" },
    { name = "floor_gap", type = "float" },
    { name = "behaviours", type = "behaviour_def*" },
    { name = "behaviour_count", type = "uint32", derived = true },
  },
  kind_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "name", type = "string" },
    { name = "radius", type = "float" },
    { name = "speed", type = "float" },
    { name = "acceleration", type = "float" },
    { name = "turn_rate", type = "float" },
    { name = "drag", type = "float" },
    { name = "bank", type = "float" },
    { name = "righting", type = "float" },
    { name = "mass", type = "float" },
    { name = "reach", type = "float" },
    { name = "overlap", type = "float" },
    { name = "margin", type = "float" },
    { name = "speed_scale", type = "range" },
    { name = "size_scale", type = "range" },
    { name = "start", type = "state" },
    { name = "layers", type = "layers" },
    { name = "flies_over", type = "layers" },
    { name = "passes_through", type = "layers" },
    { name = "knock_drag", type = "float" },
    { name = "leash", type = "float" },
    { name = "driven", type = "boolean" },
    { name = "height", type = "float" },
    { name = "links", type = "link_sort" },
    { name = "falls", type = "boolean" },
    { name = "tilt", type = "float" },
    { name = "health", type = "float" },
    { name = "directed", type = "boolean" },
    { name = "min_speed", type = "float" },
  },
  hunt = {
    { name = "kind", type = "string" },
    { name = "within", type = "float", fallback = math.huge },
    { name = "forget", type = "float" },
  },
  state_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "name", type = "string" },
    { name = "speed", type = "float" },
    { name = "tokens", type = "uint32" },
  },
  transition_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "to", type = "state" },
    { name = "when", type = "when" },
    { name = "after", type = "range" },
    { name = "nearer", type = "range" },
    { name = "farther", type = "range" },
    { name = "target", type = "string" },
    { name = "signal", type = "string" },
    { name = "enemy", type = "string" },
    { name = "tag", type = "string" },
    { name = "no_tag", type = "string" },
  },
  hunt_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "kind", type = "string" },
    { name = "enemy", type = "string" },
    { name = "tag", type = "string" },
    { name = "within", type = "float" },
    { name = "forget", type = "float" },
    { name = "same_group", type = "boolean" },
    { name = "known", type = "boolean" },
  },
  attack_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "mode", type = "attack_mode" },
    { name = "range", type = "float" },
    { name = "every", type = "range" },
    { name = "wind_up", type = "float" },
    { name = "moves", type = "float" },
    { name = "shot_speed", type = "float" },
    { name = "lead", type = "float" },
    { name = "tokens", type = "uint32" },
    { name = "damage", type = "float" },
    { name = "cone", type = "float" },
  },
  senses_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "active", type = "boolean" },
    { name = "sight", type = "float" },
    { name = "cone", type = "float" },
    { name = "hearing", type = "float" },
    { name = "memory", type = "float" },
    { name = "alerts", type = "float" },
  },
  noise_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "position", type = "vec3" },
    { name = "loudness", type = "float" },
    { name = "source", type = "target" },
  },
  path_info = {
    { name = "size", type = "uint32", derived = true },
    { name = "name", type = "string" },
    { name = "points", type = "vec3*", count = "point_count", required = true },
    { name = "point_count", type = "uint32", derived = true },
  },
  array = {
    { name = "data", type = "void*" },
    { name = "stride", type = "size_t" },
  },
  read_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "capacity", type = "uint32", derived = true },
    { name = "only", type = "enemy*", count = "capacity" },
    { name = "fraction", type = "float" },
    { name = "enemies", type = "array", entry = "enemy" },
    { name = "kinds", type = "array", entry = "kind" },
    { name = "positions", type = "array", entry = "vec3" },
    { name = "velocities", type = "array", entry = "vec3" },
    { name = "facings", type = "array", entry = "vec3" },
    { name = "radii", type = "array", entry = "float" },
    { name = "targets", type = "array", entry = "target" },
    { name = "states", type = "array", entry = "state" },
    { name = "flags", type = "array", entry = "flags" },
    { name = "groups", type = "array", entry = "uint32" },
    { name = "speed_scales", type = "array", entry = "float" },
    { name = "size_scales", type = "array", entry = "float" },
    { name = "orientations", type = "array", entry = "quat" },
    { name = "user_values", type = "array", entry = "uint64" },
    { name = "wanted_velocities", type = "array", entry = "vec3" },
    { name = "goals", type = "array", entry = "vec3" },
    { name = "links", type = "array", entry = "link" },
    { name = "link_progress", type = "array", entry = "float" },
    { name = "prey", type = "array", entry = "enemy" },
    { name = "tags", type = "array", entry = "tags" },
    { name = "known_places", type = "array", entry = "vec3" },
  },
  transforms_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "kind", type = "kind" },
    { name = "fraction", type = "float" },
    { name = "layout", type = "layout" },
    { name = "has_plane", type = "boolean" },
    { name = "plane", type = "plane", switch = "has_plane" },
    { name = "height", type = "float" },
    { name = "scale", type = "float" },
    { name = "capacity", type = "uint32", derived = true },
    { name = "transforms", type = "array", entry = "float" },
    { name = "enemies", type = "array", entry = "enemy" },
  },
  blast_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "center", type = "vec3" },
    { name = "radius", type = "float" },
    { name = "impulse", type = "float" },
    { name = "falloff", type = "float" },
    { name = "layers", type = "layers" },
    { name = "wall_layers", type = "layers" },
  },
  input = {
    { name = "data", type = "void*" },
    { name = "stride", type = "size_t" },
  },
  drive_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "count", type = "uint32", derived = true },
    { name = "enemies", type = "enemy*", count = "count", required = true },
    { name = "positions", type = "input", entry = "vec3", count = "count" },
    { name = "velocities", type = "input", entry = "vec3", count = "count" },
    { name = "orientations", type = "input", entry = "quat", count = "count" },
    { name = "sights", type = "input", entry = "boolean", count = "count" },
    { name = "routes", type = "input", entry = "vec3", count = "count" },
    { name = "goals", type = "input", entry = "vec3", count = "count" },
  },
  target_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "kind", type = "string" },
    { name = "position", type = "vec3" },
    { name = "radius", type = "float" },
    { name = "solid", type = "boolean" },
    { name = "active", type = "boolean" },
    { name = "cap", type = "uint32" },
    { name = "has_view", type = "boolean" },
    { name = "view_min", type = "vec3", switch = "has_view" },
    { name = "view_max", type = "vec3", switch = "has_view" },
    { name = "tokens", type = "uint32" },
  },
  places_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "kind", type = "kind" },
    { name = "target", type = "target" },
    { name = "side", type = "side" },
    { name = "distance", type = "range" },
    { name = "seed", type = "uint64" },
  },
  wave_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "kind", type = "kind" },
    { name = "count", type = "uint32" },
    { name = "start", type = "float" },
    { name = "every", type = "float" },
    { name = "end", type = "float" },
    { name = "target", type = "string" },
    { name = "side", type = "side" },
    { name = "distance", type = "range" },
    { name = "cap", type = "uint32" },
    { name = "when_full", type = "when_full" },
    { name = "by_route", type = "boolean" },
    { name = "directed", type = "boolean" },
  },
  curve_point = {
    { name = "seconds", type = "float" },
    { name = "hits_per_minute", type = "float" },
  },
  director_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "active", type = "boolean" },
    { name = "target", type = "string" },
    { name = "hits_per_minute", type = "float" },
    { name = "curve", type = "curve_point*", count = "curve_count" },
    { name = "curve_count", type = "uint32", derived = true },
    { name = "repeats", type = "boolean" },
    { name = "immunity", type = "float" },
    { name = "ignores", type = "hit_cause" },
    { name = "pressure", type = "range" },
    { name = "tokens", type = "range" },
    { name = "waves", type = "range" },
    { name = "holds_back", type = "boolean" },
    { name = "hold_distance", type = "float" },
    { name = "phases", type = "boolean" },
    { name = "build_up", type = "range" },
    { name = "peak", type = "range" },
    { name = "relax", type = "range" },
    { name = "behind", type = "float" },
    { name = "ahead", type = "float" },
  },
  director_info = {
    { name = "size", type = "uint32", derived = true },
    { name = "phase", type = "phase" },
    { name = "phase_seconds", type = "float" },
    { name = "seconds", type = "float" },
    { name = "asked", type = "float" },
    { name = "wave_scale", type = "float" },
  },
  director_reading = {
    { name = "size", type = "uint32", derived = true },
    { name = "hits", type = "uint32" },
    { name = "hits_per_minute", type = "float" },
    { name = "debt", type = "float" },
    { name = "effort", type = "float" },
    { name = "pressure", type = "float" },
    { name = "tokens", type = "uint32" },
    { name = "holding_back", type = "boolean" },
  },
  wall_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "shape", type = "shape" },
    { name = "points", type = "vec3*", count = "point_count", required = true },
    { name = "point_count", type = "uint32", derived = true },
    { name = "radius", type = "float" },
    { name = "tiles", type = "uint8*", count = "columns", rows = "rows" },
    { name = "columns", type = "uint32" },
    { name = "rows", type = "uint32" },
    { name = "tile_size", type = "float" },
    { name = "layers", type = "layers" },
    { name = "see_through", type = "boolean" },
  },
  tile_change = {
    { name = "column", type = "uint32" },
    { name = "row", type = "uint32" },
    { name = "value", type = "uint32" },
  },
  ground_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "speed", type = "float" },
    { name = "cost", type = "float" },
    { name = "hazard", type = "boolean" },
    { name = "lands_in", type = "float" },
    { name = "damage", type = "float" },
  },
  link_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "sort", type = "link_sort" },
    { name = "from", type = "vec3" },
    { name = "to", type = "vec3" },
    { name = "has_ends", type = "boolean" },
    { name = "from_end", type = "vec3" },
    { name = "to_end", type = "vec3" },
    { name = "two_way", type = "boolean" },
    { name = "cost", type = "float" },
  },
  surface_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "vertices", type = "vec3*", count = "vertex_count", stride = "stride", required =
      true },
    { name = "stride", type = "size_t", derived = true },
    { name = "vertex_count", type = "uint32", derived = true },
    { name = "indices", type = "uint32*", count = "triangle_count", threes = true, required =
      true },
    { name = "triangle_count", type = "uint32", derived = true },
    { name = "radius", type = "float" },
    { name = "step", type = "float" },
    { name = "headroom", type = "float" },
    { name = "level_vertices", type = "vec3*", count = "level_vertex_count" },
    { name = "level_vertex_count", type = "uint32", derived = true },
    { name = "level_indices", type = "uint32*", count = "level_triangle_count", threes = true
      },
    { name = "level_triangle_count", type = "uint32", derived = true },
    { name = "links", type = "link_def*", count = "link_count" },
    { name = "link_count", type = "uint32", derived = true },
  },
  mesh_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "vertices", type = "vec3*", count = "vertex_count", stride = "stride", required =
      true },
    { name = "stride", type = "size_t", derived = true },
    { name = "vertex_count", type = "uint32", derived = true },
    { name = "indices", type = "uint32*", count = "triangle_count", threes = true, required =
      true },
    { name = "triangle_count", type = "uint32", derived = true },
    { name = "hollow", type = "boolean" },
  },
  obstacle_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "shape", type = "shape" },
    { name = "position", type = "vec3" },
    { name = "rotation", type = "quat" },
    { name = "radius", type = "float" },
    { name = "extent", type = "vec3" },
    { name = "mesh", type = "mesh" },
    { name = "scale", type = "float" },
    { name = "loose", type = "boolean" },
  },
  ray = {
    { name = "origin", type = "vec3" },
    { name = "direction", type = "vec3" },
    { name = "length", type = "float" },
    { name = "radius", type = "float" },
    { name = "enemy", type = "enemy" },
  },
  ray_hit = {
    { name = "distance", type = "float" },
    { name = "obstacle", type = "obstacle" },
  },
  rays = {
    { name = "first", type = "ray*" },
    { name = "count", type = "uint32" },
    { name = "stride", type = "uint32" },
  },
  circle_query = {
    { name = "center", type = "vec3" },
    { name = "radius", type = "float" },
  },
  box_query = {
    { name = "center", type = "vec3" },
    { name = "extent", type = "vec3" },
    { name = "rotation", type = "quat" },
  },
  cone_query = {
    { name = "apex", type = "vec3" },
    { name = "direction", type = "vec3" },
    { name = "length", type = "float" },
    { name = "angle", type = "float" },
  },
  sweep = {
    { name = "from", type = "vec3" },
    { name = "to", type = "vec3" },
    { name = "radius", type = "float" },
  },
  hit = {
    { name = "query", type = "uint32" },
    { name = "enemy", type = "enemy" },
    { name = "distance", type = "float" },
    { name = "position", type = "vec3" },
    { name = "kind", type = "kind" },
    { name = "user_value", type = "uint64" },
  },
  query_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "layers", type = "layers" },
    { name = "wall_layers", type = "layers" },
    { name = "most", type = "uint32" },
    { name = "hits", type = "hit*" },
    { name = "capacity", type = "uint32", derived = true },
  },
  event = {
    { name = "tick", type = "uint64" },
    { name = "type", type = "event_type" },
    { name = "enemy", type = "enemy" },
    { name = "target", type = "target" },
    { name = "state", type = "state" },
    { name = "previous_state", type = "state" },
    { name = "obstacle", type = "obstacle" },
    { name = "link", type = "link" },
    { name = "prey", type = "enemy" },
    { name = "ground", type = "ground" },
    { name = "aim", type = "vec3" },
    { name = "damage", type = "float" },
    { name = "shot_speed", type = "float" },
    { name = "sense", type = "sense" },
    { name = "wave", type = "wave" },
    { name = "phase", type = "phase" },
  },
  events = {
    { name = "first", type = "event*" },
    { name = "count", type = "uint32" },
    { name = "stride", type = "uint32" },
  },
  debug_shape = {
    { name = "layer", type = "debug_layer" },
    { name = "enemy", type = "enemy" },
    { name = "behaviour", type = "string" },
    { name = "from", type = "vec3" },
    { name = "to", type = "vec3" },
    { name = "radius", type = "float" },
  },
  debug_shapes = {
    { name = "first", type = "debug_shape*" },
    { name = "count", type = "uint32" },
    { name = "stride", type = "uint32" },
  },
  pull = {
    { name = "behaviour", type = "string" },
    { name = "pull", type = "vec3" },
  },
  explanation = {
    { name = "size", type = "uint32", derived = true },
    { name = "kind", type = "kind" },
    { name = "state", type = "state" },
    { name = "flags", type = "flags" },
    { name = "target", type = "target" },
    { name = "has_goal", type = "boolean" },
    { name = "goal", type = "vec3", switch = "has_goal" },
    { name = "blend", type = "vec3" },
    { name = "pull_count", type = "uint32", derived = true },
    { name = "pulls", type = "pull", length = 8, count = "pull_count", required = true },
  },
  batch = {
    { name = "size", type = "uint32", derived = true },
    { name = "count", type = "uint32" },
    { name = "kind", type = "kind" },
    { name = "state", type = "state" },
    { name = "tick", type = "uint64" },
    { name = "seconds", type = "float" },
    { name = "parameters", type = "float*" },
    { name = "enemies", type = "enemy*" },
    { name = "positions", type = "vec3*" },
    { name = "velocities", type = "vec3*" },
    { name = "radii", type = "float*" },
    { name = "user_values", type = "uint64*" },
    { name = "targets", type = "target*" },
    { name = "target_positions", type = "vec3*" },
    { name = "target_velocities", type = "vec3*" },
    { name = "ways", type = "vec3*" },
    { name = "memory", type = "float*" },
    { name = "pulls", type = "vec3*" },
  },
  parameter_def = {
    { name = "name", type = "string" },
    { name = "fallback", type = "float" },
    { name = "lowest", type = "float", fallback = -math.huge },
    { name = "highest", type = "float", fallback = math.huge },
  },
  behaviour_def = {
    { name = "size", type = "uint32", derived = true },
    { name = "name", type = "string" },
    { name = "steer", type = "function" },
    { name = "context", type = "void*", derived = true },
    { name = "needs_target", type = "boolean" },
    { name = "memory", type = "uint32" },
    { name = "parameters", type = "parameter_def*", count = "parameter_count" },
    { name = "parameter_count", type = "uint32", derived = true },
  },
  behaviour_info = {
    { name = "size", type = "uint32", derived = true },
    { name = "name", type = "string" },
    { name = "meaning", type = "string" },
    { name = "works_in_3d", type = "boolean" },
    { name = "parameter_count", type = "uint32" },
  },
  parameter_info = {
    { name = "size", type = "uint32", derived = true },
    { name = "name", type = "string" },
    { name = "meaning", type = "string" },
    { name = "type", type = "parameter_type" },
    { name = "lowest", type = "float" },
    { name = "highest", type = "float" },
    { name = "fallback", type = "float" },
    { name = "fallback_in_radii", type = "boolean" },
    { name = "fallback_text", type = "string" },
    { name = "words", type = "string*", count = "word_count", required = true },
    { name = "word_count", type = "uint32", derived = true },
  },
}

---@alias beset.Status
---| "ok"
---| "invalid_argument"
---| "stale_handle"
---| "limit_reached"
---| "out_of_memory"
---| "bad_text"
---| "not_found"
---| "unsupported"
---| "buffer_too_small"
---| "bad_snapshot"

---@alias beset.Kind integer

---@alias beset.State integer

---@alias beset.Path integer

---@alias beset.Tags integer

---@alias beset.Layers integer

---@alias beset.LinkSort
---| "drop"
---| "jump"
---| "climb"

---@alias beset.Plane
---| "xy"
---| "xz"

---@alias beset.Simd
---| "best"
---| "scalar"
---| "sse4"
---| "avx2"
---| "avx512"
---| "neon"
---| "wasm"

---@alias beset.When
---| "always"
---| "has_target"
---| "no_target"
---| "in_sight"
---| "out_of_sight"
---| "in_zone"
---| "out_of_zone"
---| "in_reach"
---| "out_of_reach"
---| "arrived"
---| "formed"
---| "has_route"
---| "no_route"
---| "hit_wall"
---| "hit_target"
---| "attacked"
---| "lost"
---| "heard"
---| "alerted"

---@alias beset.AttackMode
---| "on"
---| "off"
---| "of_kind"

---@alias beset.Sense
---| "none"
---| "sight"
---| "hearing"
---| "alert"

---@alias beset.Flags integer

---@alias beset.Layout
---| "columns_4x4"
---| "rows_3x4"
---| "rows_2x4"
---| "pose"

---@alias beset.Side
---| "around"
---| "ahead"
---| "behind"

---@alias beset.WhenFull
---| "skip"
---| "wait"
---| "replace"

---@alias beset.HitCause integer

---@alias beset.Phase
---| "steady"
---| "build_up"
---| "peak"
---| "fade"
---| "relax"

---@alias beset.Shape
---| "box"
---| "circle"
---| "sphere"
---| "polygon"
---| "line"
---| "tiles"
---| "capsule"
---| "mesh"

---@alias beset.EventType
---| "touch"
---| "leave"
---| "state"
---| "in_reach"
---| "out_of_reach"
---| "exit"
---| "bump"
---| "spawn"
---| "leash"
---| "link_start"
---| "link_end"
---| "wind_up"
---| "strike"
---| "miss"
---| "interrupt"
---| "notice"
---| "forget"
---| "blast"
---| "phase"

---@alias beset.DebugLayer
---| "pull"
---| "goal"
---| "range"
---| "zone"
---| "center"
---| "clear_ray"
---| "hit_ray"
---| "route"

---@alias beset.ParameterType
---| "number"
---| "shared"
---| "whole"
---| "flag"
---| "choice"
---| "point"
---| "list"
---| "path"

---@class beset.Error
---@field status beset.Status
--- from 1; 0 when the fault is not in a text
---@field line integer
--- from 1, in characters
---@field column integer
--- UTF-8; for a text, "name:line:column: cause"
---@field message string

---@class beset.Vec3
---@field x number
---@field y number
---@field z number

---@class beset.Quat
---@field x number
---@field y number
---@field z number
---@field w number

---@alias beset.Enemy integer

---@alias beset.Target integer

---@alias beset.Wall integer

---@alias beset.Ground integer

---@alias beset.Obstacle integer

---@alias beset.Mesh integer

---@alias beset.Surface integer

---@alias beset.Link integer

---@alias beset.Checkpoint integer

---@alias beset.Wave integer

---@class beset.Range
---@field low number
---@field high number

---@class beset.Allocator
---@field allocate? any
---@field release? any
---@field context? any

---@class beset.Threads
--- Calls `task(work, index)` once for each index below `count`, on any threads and in any
--- order, and returns when all have returned. No task waits for another, or calls an
--- `allocator` that the game has given.
---@field run? any
---@field context? any
--- how many threads `run` has. With under 2, it is never called
---@field count? integer
--- the fewest enemies worth a task; 0 is 2,048
---@field grain? integer

---@class beset.WorldDef
--- 2 (default) or 3; fixed once the world exists
---@field dimensions? integer
--- where the API puts a 2D world, xy by default; fixed too
---@field plane? beset.Plane
--- ticks a second; 60
---@field tick_rate? number
--- 1
---@field seed? integer
--- the most enemies alive at once; 10,000
---@field capacity? integer
--- the most that one beset_world_advance runs; 8
---@field ticks_per_frame? integer
--- the most work on routes in a tick, in cells; 65,536
---@field route_budget? integer
--- 0 (default) is an endless plain
---@field has_bounds? boolean
--- everything outside the bounds is solid
---@field bounds_min? beset.Vec3|number[]
---@field bounds_max? beset.Vec3|number[]
--- where the game's models point before they are turned; x
---@field nose? beset.Vec3|number[]
--- their top, square to that. Zero (default) is z, or y if the plane is xz
---@field up? beset.Vec3|number[]
--- BESET_SIMD_BEST
---@field simd? beset.Simd
--- the C++ heap by default; fixed once the world exists
---@field allocator? beset.Allocator
--- none by default
---@field threads? beset.Threads
--- In 2D, bodies this far apart in height never meet. 0 (default) is one floor, or with a
--- surface, its headroom.
---@field floor_gap? number
--- The game's own. They are read only when the world is made, and beset_world_get gives none.
---@field behaviours? beset.List

---@class beset.KindDef
--- required and unique, up to 63 bytes
---@field name? string
--- 0.5
---@field radius? number
--- top speed; 3
---@field speed? number
--- 0 (default) reaches top speed in 0.1 s; INFINITY is instant
---@field acceleration? number
--- degrees a second. INFINITY is instant; 0 (default) is that in 2D, 180 in 3D
---@field turn_rate? number
--- how fast sideways slip dies away, a second, if it turns gradually; 60
---@field drag? number
--- degrees that its orientation leans into its sharpest turn; 0
---@field bank? number
--- in 3D, degrees a second at which it rolls back to the world's up; 0
---@field righting? number
--- only ratios matter: the heavier shoves the lighter; 1
---@field mass? number
--- it stops with this gap between its body and the target's; 0
---@field reach? number
--- the share of its radius that other enemies may press into; 0
---@field overlap? number
--- the share by which a distance must change to undo a choice; 0.1
---@field margin? number
--- multiplies an enemy's speed, drawn at spawn; 1 to 1
---@field speed_scale? beset.Range|number[]|number
--- likewise its radius, and with that its mass
---@field size_scale? beset.Range|number[]|number
--- the state that an enemy spawns in; 0
---@field start? beset.State|string
--- that its bodies are in; 1
---@field layers? beset.Layers
--- it ignores walls and ground that are in no other layers; 0. 2D only
---@field flies_over? beset.Layers
--- it and enemies in any of these do not touch; 0
---@field passes_through? beset.Layers
--- how fast a knock dies away: it carries a body its speed over this; 8
---@field knock_drag? number
--- one further from its target is brought back ahead of it; 0 is no leash
---@field leash? number
--- 1: the engine moves its bodies, and calls beset_enemies_drive; 0
---@field driven? boolean
--- The rest matter only on a surface. from its feet to its top, for sight and queries; 0
--- (default) is 4 radii
---@field height? number
--- the sorts that it takes; none
---@field links? beset.LinkSort[]
--- 1: a knock can carry it off a ledge that has a drop; 0
---@field falls? boolean
--- the share of the ground's slope that its orientation takes, 0 to 1; 0
---@field tilt? number
--- This is for the game and the lab. Beset only keeps it; 1
---@field health? number
--- 1 (default). With 0, as for a pet, the director counts no hit from it, and never holds it
--- back
---@field directed? boolean
--- It never flies slower, unless its top speed is lower, or it is stunned or blocked; 0
---@field min_speed? number

---@class beset.Hunt
--- required: a kind of target, such as "player"
---@field kind? string
--- how near it must be to draw an enemy: above 0, or INFINITY
---@field within? number
--- beyond this it is dropped; 0 is `within` and the kind's margin
---@field forget? number

---@class beset.StateDef
--- required, and unique in its kind
---@field name? string
--- top speed; BESET_SPEED_OF_KIND
---@field speed? number
--- of its target's, that an enemy must hold to be in it, up to 255; 0
---@field tokens? integer

---@class beset.TransitionDef
---@field to? beset.State|string
---@field when? beset.When
--- seconds since the signal, or else that `when` has held for; 0
---@field after? beset.Range|number[]|number
--- the target's centre is nearer than this; INFINITY is no condition
---@field nearer? beset.Range|number[]|number
--- it is farther, or there is no target; 0 is no condition
---@field farther? beset.Range|number[]|number
--- the target is of this kind; NULL
---@field target? string
--- the game has sent this since the last tick; NULL
---@field signal? string
--- it hunts an enemy of this kind; NULL
---@field enemy? string
--- it has this tag itself; NULL
---@field tag? string
--- it lacks this one; NULL
---@field no_tag? string

---@class beset.HuntDef
--- a kind of target; NULL
---@field kind? string
--- a kind of enemy, which must exist; NULL
---@field enemy? string
--- that such an enemy has; NULL
---@field tag? string
--- as in beset_hunt; INFINITY
---@field within? number
--- likewise; 0
---@field forget? number
--- 1: only an enemy of its own group; 0
---@field same_group? boolean
--- 1: a kind with senses always knows where this is, as of its leader; 0
---@field known? boolean

---@class beset.AttackDef
--- BESET_ATTACK_ON
---@field mode? beset.AttackMode
--- The widest gap between the bodies. 0 (default) is the kind's reach, or with none, a touch
--- for a blow and 18 radii for a shot
---@field range? number
--- seconds from one wind-up to the next, drawn each time; 1
---@field every? beset.Range|number[]|number
--- seconds from then to the strike; 0
---@field wind_up? number
--- the share of its speed that it keeps meanwhile; 0
---@field moves? number
--- 0 (default) lands at once
---@field shot_speed? number
--- 0 (default) aims a shot at the target, and 1 at where the two would meet
---@field lead? number
--- of its target's, that it holds while it winds up; 1
---@field tokens? integer
--- Beset only passes it on. A negative one heals; 1
---@field damage? number
--- degrees from side to side, round the way that it faces, to aim within; 360
---@field cone? number

---@class beset.SensesDef
--- 1 (default). With 0, as for a new kind, it knows where everything is
---@field active? boolean
--- how far it sees a target's centre; 0
---@field sight? number
--- degrees from side to side, in which it first sees one; 360
---@field cone? number
--- how far it hears a noise of loudness 1, by route; 0
---@field hearing? number
--- seconds that it hunts what it no longer senses, or INFINITY; 5
---@field memory? number
--- it tells those within this distance and in its view what it has seen; 0
---@field alerts? number

---@class beset.NoiseDef
---@field position? beset.Vec3|number[]
--- multiplies each listener's hearing; 1
---@field loudness? number
--- only those that hunt its kind mind it. With none (default), all do
---@field source? beset.Target

---@class beset.PathInfo
---@field name string
---@field points any[]

---@class beset.ReadDef
--- The enemies to read. NULL reads all, in slot order.
---@field only? beset.List
--- of what moves or turns: 0 is the tick before, 1 (default) the last
---@field fraction? number
--- beset_enemy
---@field enemies? beset.Array
--- beset_kind
---@field kinds? beset.Array
--- beset_vec3
---@field positions? beset.Array
--- beset_vec3
---@field velocities? beset.Array
--- beset_vec3, of length 1
---@field facings? beset.Array
--- float
---@field radii? beset.Array
--- beset_target: whom it hunts, or none
---@field targets? beset.Array
--- beset_state
---@field states? beset.Array
--- beset_flags
---@field flags? beset.Array
--- uint32_t
---@field groups? beset.Array
--- float
---@field speed_scales? beset.Array
--- float
---@field size_scales? beset.Array
--- beset_quat: turns the world's nose and up to the enemy's, banked
---@field orientations? beset.Array
--- uint64_t
---@field user_values? beset.Array
--- beset_vec3: of a driven one. For another, its velocity
---@field wanted_velocities? beset.Array
--- beset_vec3: where a driven one is making for. For another, its position
---@field goals? beset.Array
--- beset_link: the one that it is on, or none
---@field links? beset.Array
--- float: how far along that it is, from 0 to 1
---@field link_progress? beset.Array
--- beset_enemy: the enemy that it hunts, or none
---@field prey? beset.Array
--- beset_tags
---@field tags? beset.Array
--- beset_vec3: where it last knew a target to be, if it has senses
---@field known_places? beset.Array

---@class beset.TransformsDef
---@field kind? beset.Kind|string
--- as in beset_read_def; 1
---@field fraction? number
--- BESET_LAYOUT_COLUMNS_4X4
---@field layout? beset.Layout
--- 0 (default) leaves a 2D world in its own plane
---@field has_plane? boolean
--- or it is laid on this one: xz where y is up, and xy where z is
---@field plane? beset.Plane
--- added along the axis that is not in that plane; 0
---@field height? number
--- multiplies each enemy's size scale; 1
---@field scale? number
--- float: as many for each as the layout has
---@field transforms? beset.Array
--- beset_enemy: whose each is
---@field enemies? beset.Array

---@class beset.BlastDef
---@field center? beset.Vec3|number[]
--- it knocks every body that this touches; 1
---@field radius? number
--- outwards, or if it is negative, inwards; 0
---@field impulse? number
--- the share of that which is lost by the rim; 1
---@field falloff? number
--- of the enemies; all
---@field layers? beset.Layers
--- of the walls that shelter, as in beset_query_def; all
---@field wall_layers? beset.Layers

---@class beset.DriveDef
--- of driven kinds
---@field enemies? beset.List
--- beset_vec3
---@field positions? beset.List
--- beset_vec3. Without them, they are worked out from the positions
---@field velocities? beset.List
--- beset_quat
---@field orientations? beset.List
--- int32_t: 1 if it can go straight to its target, else 0
---@field sights? beset.List
--- beset_vec3: the way that it must go if it cannot; or zero
---@field routes? beset.List
--- beset_vec3: the place nearest its goal that it can get to. That correction holds until
--- BESET_FLAG_NEW_GOAL
---@field goals? beset.List

---@class beset.TargetDef
--- what a kind's hunts call it; "player"
---@field kind? string
---@field position? beset.Vec3|number[]
--- 0.5; may be 0
---@field radius? number
--- 1 (default) stops enemies and pushes them aside
---@field solid? boolean
--- 1 (default) can be hunted; 0 is switched off, but still solid and touched
---@field active? boolean
--- the most enemies that hunt it at once; 0 (default) is no cap
---@field cap? integer
--- 0 (default): "cross" runs to the bounds
---@field has_view? boolean
--- what the player can see, measured from the target
---@field view_min? beset.Vec3|number[]
---@field view_max? beset.Vec3|number[]
--- that its attackers may hold at once; 0 (default) is no limit
---@field tokens? integer

---@class beset.PlacesDef
---@field kind? beset.Kind|string
---@field target? beset.Target
---@field side? beset.Side
--- 0 to 0 (default) is just outside its view, or with none, 40 to 50 radii
---@field distance? beset.Range|number[]|number
--- another gives other places on the same tick; 0
---@field seed? integer

---@class beset.WaveDef
---@field kind? beset.Kind|string
--- each time; 1
---@field count? integer
--- seconds from the world's first tick; 0
---@field start? number
--- seconds from one time to the next; 0 (default) is once only
---@field every? number
--- it does not come after this; INFINITY
---@field end? number
--- they are shared out among the active targets of this kind; "player"
---@field target? string
--- this and the next are as in beset_places_def
---@field side? beset.Side
---@field distance? beset.Range|number[]|number
--- the most of its kind that may be alive; 0 (default) is no cap
---@field cap? integer
--- BESET_FULL_SKIP
---@field when_full? beset.WhenFull
--- 1: `side` is the side from which they would walk up to the target, round any walls; 0
---@field by_route? boolean
--- 1 (default): a director may change its count, and choose its side
---@field directed? boolean

---@class beset.CurvePoint
--- since the director was switched on; no less than that of the point before
---@field seconds number
---@field hits_per_minute number

---@class beset.DirectorDef
--- 1 (default). With 0, as for a new world, there is no director
---@field active? boolean
--- the players are the active targets of this kind; "player"
---@field target? string
--- that each should take, unless there is a curve; 18
---@field hits_per_minute? number
--- in place of that number
---@field curve? beset.List
--- 1: the curve starts again after its last point; 0
---@field repeats? boolean
--- seconds after a hit in which no other counts; 0.5
---@field immunity? number
--- none
---@field ignores? beset.HitCause
--- Its bounds, each from the gentlest to the hardest. multiplies that of "encircle"; 0 to 1
---@field pressure? beset.Range|number[]|number
--- a player's. 0 to 0 (default) is from 1 to its own, if it has a limit
---@field tokens? beset.Range|number[]|number
--- multiplies the count of each directed wave; 0.5 to 1
---@field waves? beset.Range|number[]|number
--- 1 (default): the hunters of a player who has had too much circle it, and do not attack
---@field holds_back? boolean
--- the gap that they then keep; 0 (default) is 8 times a hunter's radius
---@field hold_distance? number
--- 1: it goes round the phases, and the rate that is asked for is the mean of a round; 0
---@field phases? boolean
--- seconds, drawn each time; 30
---@field build_up? beset.Range|number[]|number
--- 3 to 5
---@field peak? beset.Range|number[]|number
--- 30 to 45
---@field relax? beset.Range|number[]|number
--- The chances that a directed wave with no side comes from behind or ahead, by route; 0
---@field behind? number
---@field ahead? number

---@class beset.DirectorInfo
---@field phase beset.Phase
--- since that began
---@field phase_seconds number
--- since the director was switched on
---@field seconds number
--- hits a minute, now: by the number or the curve, and the phase
---@field asked number
--- multiplies the count of a directed wave, averaged over the players
---@field wave_scale number

---@class beset.DirectorReading
--- so far
---@field hits integer
--- lately, with any stress: each counts for less over about 10 s
---@field hits_per_minute number
--- hits asked for less hits taken, within bounds. Below 0 is too many
---@field debt number
--- where the director is within its bounds, from 0 to 1
---@field effort number
--- this and the next are in force now
---@field pressure number
--- 0 is no limit
---@field tokens integer
--- 1 while its hunters are
---@field holding_back boolean

---@class beset.WallDef
---@field shape? beset.Shape
--- what they mean depends on the shape
---@field points? beset.List
---@field radius? number
--- Row after row from the low corner; not 0 is solid.
---@field tiles? beset.List
---@field columns? integer
---@field rows? integer
--- 1
---@field tile_size? number
--- at least one; 1
---@field layers? beset.Layers
--- 1: a fence, a pit or water, which stops only feet. Walls in 2D only; 0
---@field see_through? boolean

---@class beset.TileChange
---@field column integer
---@field row integer
--- up to 255; not 0 is solid
---@field value integer

---@class beset.GroundDef
--- the share of its speed that a body keeps on it: 0.05 to 1; 1
---@field speed? number
--- a route counts a length on it as this times that length over `speed`: 1 to 20; 1
---@field cost? number
--- 1: enemies keep out of it, and cross it only if their target is cut off by it; 0
---@field hazard? boolean
--- Above 0, it is a blast: a hazard that none crosses. After so many seconds it gives an
--- event and is removed. beset_ground_get gives the time left; 0
---@field lands_in? number
--- of a blast, or of a second in a hazard. Beset only keeps it; 1
---@field damage? number

---@class beset.LinkDef
--- one of them; BESET_LINK_JUMP
---@field sort? beset.LinkSort
---@field from? beset.Vec3|number[]
---@field to? beset.Vec3|number[]
--- 0 (default): it is one body wide, as a ladder is
---@field has_ends? boolean
---@field from_end? beset.Vec3|number[]
---@field to_end? beset.Vec3|number[]
--- 0
---@field two_way? boolean
--- a route counts it as this many times as long: 1 to 20; 1
---@field cost? number

---@class beset.SurfaceDef
---@field vertices? beset.List
--- three a triangle, in either winding
---@field indices? beset.List
--- that it was baked for: its edges are this far in from the walls; 0
---@field radius? number
--- edges that meet with no more than this between their heights join; 0.7
---@field step? number
--- the least height from one storey to the next; 1.8
---@field headroom? number
--- The level's own triangles, which stop sight and shots. Without them, its floors and edges
--- do.
---@field level_vertices? beset.List
---@field level_indices? beset.List
--- they go when it does
---@field links? beset.List

---@class beset.MeshDef
---@field vertices? beset.List
--- three a triangle, in either winding
---@field indices? beset.List
--- 0 (default): if it is closed, its inside is solid. 1 is for a hull or a cave
---@field hollow? boolean

---@class beset.ObstacleDef
--- a sphere (default), which in 2D is a circle; a box, capsule or mesh
---@field shape? beset.Shape
--- of its centre, or of a mesh's origin
---@field position? beset.Vec3|number[]
--- none by default
---@field rotation? beset.Quat|number[]
--- of a sphere or a capsule; 1
---@field radius? number
--- before it is turned: a box's half size, or a capsule's centre to an end's
---@field extent? beset.Vec3|number[]
---@field mesh? beset.Mesh
--- multiplies all its lengths; 1
---@field scale? number
--- 1 is debris that can be pushed: nothing dodges it or is stopped by it
---@field loose? boolean

---@class beset.Ray
---@field origin? beset.Vec3|number[]
--- Beset gives length 1, and takes any but zero
---@field direction? beset.Vec3|number[]
---@field length? number
--- may be 0
---@field radius? number
--- whose cone it is in; beset_rays_cast ignores it
---@field enemy? beset.Enemy

---@class beset.RayHit
--- INFINITY if the ray is clear
---@field distance number
--- none for a wall or the bounds
---@field obstacle? beset.Obstacle

---@class beset.CircleQuery
---@field center? beset.Vec3|number[]
---@field radius? number

---@class beset.BoxQuery
---@field center? beset.Vec3|number[]
--- half its size, before it is turned
---@field extent? beset.Vec3|number[]
--- all zero is none
---@field rotation? beset.Quat|number[]

---@class beset.ConeQuery
---@field apex? beset.Vec3|number[]
--- of any length but zero
---@field direction? beset.Vec3|number[]
---@field length? number
--- from side to side: 0 to 360
---@field angle? number

---@class beset.Sweep
---@field from? beset.Vec3|number[]
---@field to? beset.Vec3|number[]
--- may be 0
---@field radius? number

---@class beset.Hit
--- its place in the batch
---@field query integer
--- none for the wall that stopped a sweep
---@field enemy? beset.Enemy
--- How far a sweep went before it touched. Otherwise, from the centre or the apex to the
--- body's edge, which is negative inside it.
---@field distance number
--- the enemy's, or where the sweep stopped
---@field position beset.Vec3
---@field kind beset.Kind
---@field user_value integer

---@class beset.QueryDef
--- it finds enemies that are in any of these; all
---@field layers? beset.Layers
--- Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any
--- set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through
--- walls do neither. 0
---@field wall_layers? beset.Layers
--- hits for each query, the nearest; 1 is a first hit, and 0 (default) is all
---@field most? integer
--- NULL only counts them
---@field hits? beset.Array

---@class beset.Event
--- what beset_world_tick gave once this tick had run
---@field tick integer
---@field type beset.EventType
---@field enemy beset.Enemy
--- for STATE, EXIT, attacks and senses, whom it hunted then, or none
---@field target? beset.Target
--- the one that it is in, for STATE and attacks; else 0
---@field state beset.State
--- 0 except for STATE
---@field previous_state beset.State
--- none except for BUMP
---@field obstacle? beset.Obstacle
--- none except for LINK_START and LINK_END
---@field link? beset.Link
--- in place of `target`, when what it hunted was an enemy
---@field prey beset.Enemy
--- none except for BLAST
---@field ground? beset.Ground
--- a point. On a surface, an attack's is at the height of the feet
---@field aim beset.Vec3
--- of the attack or the blast; 0 for INTERRUPT
---@field damage number
--- of the attack
---@field shot_speed number
--- none except for NOTICE
---@field sense? beset.Sense
--- none except for SPAWN
---@field wave? beset.Wave
--- 0 except for PHASE
---@field phase beset.Phase

---@class beset.DebugShape
---@field layer beset.DebugLayer
--- none for a shape that enemies share
---@field enemy? beset.Enemy
--- the name of the one that drew it
---@field behaviour string
--- a circle's centre, and then `to` is the same
---@field from beset.Vec3
---@field to beset.Vec3
--- 0 for a line
---@field radius number

---@class beset.Pull
---@field behaviour string
--- with its weight, as a share of top speed. It may be over 1
---@field pull beset.Vec3

---@class beset.Explanation
---@field kind beset.Kind
---@field state beset.State
---@field flags beset.Flags
---@field target beset.Target
---@field has_goal boolean
--- where it was making for
---@field goal beset.Vec3
--- the sum of the pulls, at most 1 long
---@field blend beset.Vec3
--- in the order of the state's behaviours
---@field pulls beset.Pull[]

---@class beset.Batch
---@field count integer
---@field kind beset.Kind
---@field state beset.State
---@field tick integer
--- that a tick lasts
---@field seconds number
--- one for each that the behaviour has, in its order
---@field parameters table<string, number>
---@field enemies beset.Array
---@field positions beset.Array
---@field velocities beset.Array
---@field radii beset.Array
---@field user_values beset.Array
--- none for prey or a noise
---@field targets beset.Array
--- These three are zero for one that hunts nothing.
---@field target_positions beset.Array
---@field target_velocities beset.Array
--- of length 1: to the target, round any walls
---@field ways beset.Array
--- the behaviour's `memory` floats for each. A new state starts with zeros
---@field memory beset.Array
--- The answer: where each wants to go, as a share of top speed. Zero at first.
---@field pulls beset.Array

---@class beset.ParameterDef
--- required
---@field name? string
--- the default
---@field fallback? number
---@field lowest? number
---@field highest? number

---@class beset.BehaviourDef
--- required, for steer lists; not that of another
---@field name? string
--- Runs on the thread that steps, and may call the functions that take a const world. Results
--- stay the same everywhere only if no enemy's pull depends on the others in its batch.
---@field steer? any
--- 1 (default): it hunts, and is given only enemies that have a target
---@field needs_target? boolean
--- floats that each enemy keeps from tick to tick, up to 16; 0
---@field memory? integer
--- Up to 9, beside `weight`.
---@field parameters? beset.List

---@class beset.BehaviourInfo
---@field name string
---@field meaning string
---@field works_in_3d boolean
---@field parameter_count integer

---@class beset.ParameterInfo
---@field name string
---@field meaning string
---@field type beset.ParameterType
--- of each number
---@field lowest number
---@field highest number
--- the default
---@field fallback number
--- 1 if it is multiplied by the kind's radius
---@field fallback_in_radii boolean
--- the default in words, where one number cannot say it; else NULL
---@field fallback_text? string
--- of a choice
---@field words any[]

return generated
