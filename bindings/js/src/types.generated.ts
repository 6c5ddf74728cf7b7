// Generated from beset.h by ./dev generate. Do not edit.
import { type NumberRange, type Numbers, type Point, type Quat, type Vec3 } from "./values.js";

export const WHOLE_KIND = 4294967295;
export const ALL_LAYERS = 65535;
export const SPEED_OF_KIND = -1;

/** A handle. 0 is none. */
export type Enemy = number;

/** A handle. 0 is none. */
export type Target = number;

/** A handle. 0 is none. */
export type Wall = number;

/** A handle. 0 is none. */
export type Ground = number;

/** A handle. 0 is none. */
export type Obstacle = number;

/** A handle. 0 is none. */
export type Mesh = number;

/** A handle. 0 is none. */
export type Surface = number;

/** A handle. 0 is none. */
export type Link = number;

/** A handle. 0 is none. */
export type Checkpoint = number;

/** A handle. 0 is none. */
export type Wave = number;

export type Status = (typeof Status)[keyof typeof Status];
export const Status = {
  Ok: 0,
  /** NULL, NaN, or a number outside its range */
  InvalidArgument: 1,
  /** what the handle named was removed, or never was */
  StaleHandle: 2,
  /** the message names the limit */
  LimitReached: 3,
  OutOfMemory: 4,
  /** the error has a line and a column */
  BadText: 5,
  /** no such name or index */
  NotFound: 6,
  /** not on this machine, or not in this world */
  Unsupported: 7,
  /** the count that is needed was still written */
  BufferTooSmall: 8,
  /** damaged, cut short, or not one at all */
  BadSnapshot: 9,
} as const;

/** Kinds count from 0, in the order that they were added or written. */
export type Kind = number;

/** So do the states of each kind. Every kind has at least one. */
export type State = number;

/** Paths count from 0 too, in the order that they were first named. */
export type Path = number;

/** A bit for each of the 32 tags that a world can have. */
export type TagMask = number;

/** A bit for each of 16 layers, from 1 for layer 1. What they mean is the game's choice. */
export type Layers = number;

/** The sorts of link between two places on a surface, a bit each. */
export type LinkSort = number;
export const LinkSort = {
  Drop: 1,
  Jump: 2,
  Climb: 4,
} as const;

export type Plane = (typeof Plane)[keyof typeof Plane];
export const Plane = {
  Xy: 0,
  Xz: 1,
} as const;

/** Every instruction set gives the same bits, so the choice changes only the speed. */
export type Simd = (typeof Simd)[keyof typeof Simd];
export const Simd = {
  Best: 0,
  Scalar: 1,
  Sse4: 2,
  Avx2: 3,
  Avx512: 4,
  Neon: 5,
  Wasm: 6,
} as const;

/** With no target, the three that start with OUT_OF hold. */
export type When = (typeof When)[keyof typeof When];
export const When = {
  Always: 0,
  HasTarget: 1,
  NoTarget: 2,
  /** no wall or solid obstacle crosses the line to the target */
  InSight: 3,
  OutOfSight: 4,
  /** the target is in the enemy's patrol zone */
  InZone: 5,
  OutOfZone: 6,
  InReach: 7,
  OutOfReach: 8,
  /** at the place that a behaviour was making for */
  Arrived: 9,
  /** its ring is complete, or has timed out */
  Formed: 10,
  /** it has a target, and is not known to be cut off from it */
  HasRoute: 11,
  /** as BESET_FLAG_NO_ROUTE */
  NoRoute: 12,
  /**
   * These three hold from then until it next enters a state. it has run into a wall or the
   * like, or a body has stopped its charge
   */
  HitWall: 13,
  /** it has touched its target */
  HitTarget: 14,
  /** its attack has struck or missed */
  Attacked: 15,
  /** These three say how it knows of a target that it does not see. it saw it earlier */
  Lost: 16,
  Heard: 17,
  Alerted: 18,
} as const;

export type AttackMode = (typeof AttackMode)[keyof typeof AttackMode];
export const AttackMode = {
  On: 0,
  /** there is none. A new kind has this */
  Off: 1,
  /** a state uses its kind's. A new state has this */
  OfKind: 2,
} as const;

export type Sense = (typeof Sense)[keyof typeof Sense];
export const Sense = {
  None: 0,
  Sight: 1,
  Hearing: 2,
  Alert: 3,
} as const;

/** What an enemy was doing in the last tick. Later versions add bits. */
export type Flags = number;
export const Flags = {
  /** going after its target, and so part of that target's pack */
  Pursuing: 1,
  Arrived: 2,
  Formed: 4,
  /** only in a kind with a reach, or a state that asks */
  InReach: 8,
  /** breaking away from a clump */
  Spreading: 16,
  /** turning from a wall or an obstacle */
  Avoiding: 32,
  /** "cross" has it out of the bounds, or its surface has been removed */
  Outside: 64,
  /** of a hollow that "ray_cone" was caught in */
  BackingOut: 128,
  /** walls keep its body from its target, so it makes for the nearest place */
  NoRoute: 256,
  /** this and the next three are set at once by their calls */
  Slowed: 512,
  Stunned: 1024,
  Frightened: 2048,
  Knocked: 4096,
  /** in a state that takes tokens */
  Attacking: 8192,
  /** it is driven, and its goal has moved enough to need a new path */
  NewGoal: 16384,
  /** dropping, jumping or climbing */
  OnLink: 32768,
  WindingUp: 65536,
  Charging: 131072,
  /** it hunts the place where it last knew its target to be */
  Remembering: 262144,
  /** some of its body is */
  InHazard: 524288,
  /** the director keeps it circling at a distance */
  HoldingBack: 1048576,
} as const;

/**
 * The floats of one instance. Each moves, turns and scales a model that is made as the
 * world's nose and up say.
 */
export type Layout = (typeof Layout)[keyof typeof Layout];
export const Layout = {
  /** 16: a matrix by columns, with the position at 12 to 14 */
  Columns4x4: 0,
  /** 12: its first three rows, with the position at 3, 7 and 11 */
  Rows3x4: 1,
  /** 8: its first two, for a 2D world, which lies in xy here */
  Rows2x4: 2,
  /** 8: the position, the scale, and a beset_quat */
  Pose: 3,
} as const;

/** Ahead and behind are within 60 degrees of the line that a target faces along. */
export type Side = (typeof Side)[keyof typeof Side];
export const Side = {
  Around: 0,
  Ahead: 1,
  Behind: 2,
} as const;

/** What a wave does when its cap or the world's capacity leaves no room. */
export type WhenFull = (typeof WhenFull)[keyof typeof WhenFull];
export const WhenFull = {
  /** those that do not fit never come */
  Skip: 0,
  /** they come as room is made */
  Wait: 1,
  /** the farthest of their kind that are out of view are removed for them */
  Replace: 2,
} as const;

/** What the director takes for a hit, a bit each. */
export type HitCause = number;
export const HitCause = {
  /** any enemy is within 1.05 times the two radii */
  Touch: 1,
  /** a blow lands, and does not heal. Shots are the game's to report */
  Attack: 2,
  /** a kind with no attack has the player within its reach */
  Reach: 4,
} as const;

export type Phase = (typeof Phase)[keyof typeof Phase];
export const Phase = {
  /** there are no phases, or no director */
  Steady: 0,
  /** the rate climbs from nothing. It ends early if a player is swamped */
  BuildUp: 1,
  Peak: 2,
  /** no hits are asked for. It ends once nobody has taken any for 3 s */
  Fade: 3,
  Relax: 4,
} as const;

export type Shape = (typeof Shape)[keyof typeof Shape];
export const Shape = {
  /** `points`: the low corner, then the high one */
  Box: 0,
  /** `points`: the centre; and `radius` */
  Circle: 1,
  /** the same, by its name in 3D */
  Sphere: 1,
  /** `points`: 3 or more corners, in either winding. 2D only */
  Polygon: 2,
  /** `points`: 2 or more, joined in order, with no thickness. 2D only */
  Line: 3,
  /** `points`: the low corner; and the four tile fields. 2D only */
  Tiles: 4,
  /** obstacles only */
  Capsule: 5,
  /** obstacles only, in 3D */
  Mesh: 6,
} as const;

/** Skip a type that you do not know: later versions add some. */
export type EventType = (typeof EventType)[keyof typeof EventType];
export const EventType = {
  /** an enemy came within 1.05 times the two radii of a target */
  Touch: 1,
  /** it is past 1.15 times again, or either of them was removed */
  Leave: 2,
  /** an enemy entered `state` from `previous_state` */
  State: 3,
  /** an enemy whose kind has a reach got its target within it */
  InReach: 4,
  /** a living enemy no longer has that target in reach */
  OutOfReach: 5,
  /** an enemy crossed the far edge or made way for a wave, and is removed */
  Exit: 6,
  /** an enemy came within 1.05 radii of an obstacle, solid or loose */
  Bump: 7,
  /** `wave` made an enemy, near `target` */
  Spawn: 8,
  /** its leash brought an enemy back to `target` */
  Leash: 9,
  /** an enemy set off along `link` */
  LinkStart: 10,
  /** it is back on the ground */
  LinkEnd: 11,
  /**
   * An attack gives a WIND_UP, and then exactly one of the next three, unless its enemy is
   * removed.
   */
  WindUp: 12,
  /** a shot leaves for `aim`, or with no shot speed, the blow lands */
  Strike: 13,
  /** a blow falls on `aim`, but its target is out of range or of sight */
  Miss: 14,
  /** a stun, fear, or a change of target, attack or kind has ended it */
  Interrupt: 15,
  /** by `sense`, an enemy learnt of a target at `aim`, or came to see it */
  Notice: 16,
  /** its memory of one has run out */
  Forget: 17,
  /** `ground` has landed, and is removed. It has no enemy */
  Blast: 18,
  /** the director has begun `phase`. It has no enemy */
  Phase: 19,
} as const;

export type DebugLayer = (typeof DebugLayer)[keyof typeof DebugLayer];
export const DebugLayer = {
  /** a line: one behaviour's pull, 4 radii long at full strength */
  Pull: 0,
  /** a small circle: a proxy point, post or place that an enemy makes for */
  Goal: 1,
  /** a circle */
  Range: 2,
  /** a line: the side of a patrol zone, or of what is being crossed */
  Zone: 3,
  /** a small circle: a pack's centre of mass, or a point that repels */
  Center: 4,
  /** a line: a ray of a cone */
  ClearRay: 5,
  /** the same, as far as what it hit */
  HitRay: 6,
  /** a line: a leg of the way round walls, for up to 256 enemies */
  Route: 7,
} as const;

export type ParameterType = (typeof ParameterType)[keyof typeof ParameterType];
export const ParameterType = {
  /** or a range */
  Number: 0,
  /** a number that is the same for all */
  Shared: 1,
  /** likewise, and whole */
  Whole: 2,
  Flag: 3,
  Choice: 4,
  Point: 5,
  List: 6,
  /** a beset_path */
  Path: 7,
} as const;

export interface Error {
  status: Status;
  /** from 1; 0 when the fault is not in a text */
  line: number;
  /** from 1, in characters */
  column: number;
}

export interface Threads {
  /** how many threads `run` has. With under 2, it is never called */
  count: number;
  /** the fewest enemies worth a task; 0 is 2,048 */
  grain: number;
}

export interface WorldDef {
  /** 2 (default) or 3; fixed once the world exists */
  dimensions: number;
  /** where the API puts a 2D world, xy by default; fixed too */
  plane: Plane;
  /** ticks a second; 60 */
  tickRate: number;
  /** 1 */
  seed: bigint;
  /** the most enemies alive at once; 10,000 */
  capacity: number;
  /** the most that one beset_world_advance runs; 8 */
  ticksPerFrame: number;
  /** the most work on routes in a tick, in cells; 65,536 */
  routeBudget: number;
  /** 0 (default) is an endless plain */
  hasBounds: boolean;
  /** everything outside the bounds is solid */
  boundsMin: Vec3;
  boundsMax: Vec3;
  /** where the game's models point before they are turned; x */
  nose: Vec3;
  /** their top, square to that. Zero (default) is z, or y if the plane is xz */
  up: Vec3;
  /** BESET_SIMD_BEST */
  simd: Simd;
  /**
   * In 2D, bodies this far apart in height never meet. 0 (default) is one floor, or with a
   * surface, its headroom.
   */
  floorGap: number;
}

export interface KindDef {
  /** required and unique, up to 63 bytes */
  name: string;
  /** 0.5 */
  radius: number;
  /** top speed; 3 */
  speed: number;
  /** 0 (default) reaches top speed in 0.1 s; INFINITY is instant */
  acceleration: number;
  /** degrees a second. INFINITY is instant; 0 (default) is that in 2D, 180 in 3D */
  turnRate: number;
  /** how fast sideways slip dies away, a second, if it turns gradually; 60 */
  drag: number;
  /** degrees that its orientation leans into its sharpest turn; 0 */
  bank: number;
  /** in 3D, degrees a second at which it rolls back to the world's up; 0 */
  righting: number;
  /** only ratios matter: the heavier shoves the lighter; 1 */
  mass: number;
  /** it stops with this gap between its body and the target's; 0 */
  reach: number;
  /** the share of its radius that other enemies may press into; 0 */
  overlap: number;
  /** the share by which a distance must change to undo a choice; 0.1 */
  margin: number;
  /** multiplies an enemy's speed, drawn at spawn; 1 to 1 */
  speedScale: NumberRange;
  /** likewise its radius, and with that its mass */
  sizeScale: NumberRange;
  /** the state that an enemy spawns in; 0 */
  start: State;
  /** that its bodies are in; 1 */
  layers: Layers;
  /** it ignores walls and ground that are in no other layers; 0. 2D only */
  fliesOver: Layers;
  /** it and enemies in any of these do not touch; 0 */
  passesThrough: Layers;
  /** how fast a knock dies away: it carries a body its speed over this; 8 */
  knockDrag: number;
  /** one further from its target is brought back ahead of it; 0 is no leash */
  leash: number;
  /** 1: the engine moves its bodies, and calls beset_enemies_drive; 0 */
  driven: boolean;
  /**
   * The rest matter only on a surface. from its feet to its top, for sight and queries; 0
   * (default) is 4 radii
   */
  height: number;
  /** the sorts that it takes; none */
  links: LinkSort;
  /** 1: a knock can carry it off a ledge that has a drop; 0 */
  falls: boolean;
  /** the share of the ground's slope that its orientation takes, 0 to 1; 0 */
  tilt: number;
  /** This is for the game and the lab. Beset only keeps it; 1 */
  health: number;
  /**
   * 1 (default). With 0, as for a pet, the director counts no hit from it, and never holds it
   * back
   */
  directed: boolean;
  /** It never flies slower, unless its top speed is lower, or it is stunned or blocked; 0 */
  minSpeed: number;
}

export interface Hunt {
  /** required: a kind of target, such as "player" */
  kind: string;
  /** how near it must be to draw an enemy: above 0, or INFINITY */
  within: number;
  /** beyond this it is dropped; 0 is `within` and the kind's margin */
  forget: number;
}

export interface StateDef {
  /** required, and unique in its kind */
  name: string;
  /** top speed; BESET_SPEED_OF_KIND */
  speed: number;
  /** of its target's, that an enemy must hold to be in it, up to 255; 0 */
  tokens: number;
}

/** A transition is taken when all of its conditions hold. The defaults always do. */
export interface TransitionDef {
  to: State;
  when: When;
  /** seconds since the signal, or else that `when` has held for; 0 */
  after: NumberRange;
  /** the target's centre is nearer than this; INFINITY is no condition */
  nearer: NumberRange;
  /** it is farther, or there is no target; 0 is no condition */
  farther: NumberRange;
  /** the target is of this kind; NULL */
  target: string | null;
  /** the game has sent this since the last tick; NULL */
  signal: string | null;
  /** it hunts an enemy of this kind; NULL */
  enemy: string | null;
  /** it has this tag itself; NULL */
  tag: string | null;
  /** it lacks this one; NULL */
  noTag: string | null;
}

/** An entry has a `kind`, or else an `enemy`, a `tag` or both. One with none matches nothing. */
export interface HuntDef {
  /** a kind of target; NULL */
  kind: string | null;
  /** a kind of enemy, which must exist; NULL */
  enemy: string | null;
  /** that such an enemy has; NULL */
  tag: string | null;
  /** as in beset_hunt; INFINITY */
  within: number;
  /** likewise; 0 */
  forget: number;
  /** 1: only an enemy of its own group; 0 */
  sameGroup: boolean;
  /** 1: a kind with senses always knows where this is, as of its leader; 0 */
  known: boolean;
}

export interface AttackDef {
  /** BESET_ATTACK_ON */
  mode: AttackMode;
  /**
   * The widest gap between the bodies. 0 (default) is the kind's reach, or with none, a touch
   * for a blow and 18 radii for a shot
   */
  range: number;
  /** seconds from one wind-up to the next, drawn each time; 1 */
  every: NumberRange;
  /** seconds from then to the strike; 0 */
  windUp: number;
  /** the share of its speed that it keeps meanwhile; 0 */
  moves: number;
  /** 0 (default) lands at once */
  shotSpeed: number;
  /** 0 (default) aims a shot at the target, and 1 at where the two would meet */
  lead: number;
  /** of its target's, that it holds while it winds up; 1 */
  tokens: number;
  /** Beset only passes it on. A negative one heals; 1 */
  damage: number;
  /** degrees from side to side, round the way that it faces, to aim within; 360 */
  cone: number;
}

export interface SensesDef {
  /** 1 (default). With 0, as for a new kind, it knows where everything is */
  active: boolean;
  /** how far it sees a target's centre; 0 */
  sight: number;
  /** degrees from side to side, in which it first sees one; 360 */
  cone: number;
  /** how far it hears a noise of loudness 1, by route; 0 */
  hearing: number;
  /** seconds that it hunts what it no longer senses, or INFINITY; 5 */
  memory: number;
  /** it tells those within this distance and in its view what it has seen; 0 */
  alerts: number;
}

export interface NoiseDef {
  position: Vec3;
  /** multiplies each listener's hearing; 1 */
  loudness: number;
  /** only those that hunt its kind mind it. With none (default), all do */
  source: Target;
}

export interface PathInfo {
  name: string;
  points: Vec3[];
}

export interface ReadDef {
  /** of what moves or turns: 0 is the tick before, 1 (default) the last */
  fraction: number;
  /** beset_enemy */
  enemies: Float64Array;
  /** beset_kind */
  kinds: Uint32Array;
  /** beset_vec3 */
  positions: Float32Array;
  /** beset_vec3 */
  velocities: Float32Array;
  /** beset_vec3, of length 1 */
  facings: Float32Array;
  /** float */
  radii: Float32Array;
  /** beset_target: whom it hunts, or none */
  targets: Float64Array;
  /** beset_state */
  states: Uint32Array;
  /** beset_flags */
  flags: Uint32Array;
  /** uint32_t */
  groups: Uint32Array;
  /** float */
  speedScales: Float32Array;
  /** float */
  sizeScales: Float32Array;
  /** beset_quat: turns the world's nose and up to the enemy's, banked */
  orientations: Float32Array;
  /** uint64_t */
  userValues: Float64Array;
  /** beset_vec3: of a driven one. For another, its velocity */
  wantedVelocities: Float32Array;
  /** beset_vec3: where a driven one is making for. For another, its position */
  goals: Float32Array;
  /** beset_link: the one that it is on, or none */
  links: Float64Array;
  /** float: how far along that it is, from 0 to 1 */
  linkProgress: Float32Array;
  /** beset_enemy: the enemy that it hunts, or none */
  prey: Float64Array;
  /** beset_tags */
  tags: Uint32Array;
  /** beset_vec3: where it last knew a target to be, if it has senses */
  knownPlaces: Float32Array;
}

export interface TransformsDef {
  kind: Kind;
  /** as in beset_read_def; 1 */
  fraction: number;
  /** BESET_LAYOUT_COLUMNS_4X4 */
  layout: Layout;
  /** 0 (default) leaves a 2D world in its own plane */
  hasPlane: boolean;
  /** or it is laid on this one: xz where y is up, and xy where z is */
  plane: Plane;
  /** added along the axis that is not in that plane; 0 */
  height: number;
  /** multiplies each enemy's size scale; 1 */
  scale: number;
  /** float: as many for each as the layout has */
  transforms: Float32Array;
  /** beset_enemy: whose each is */
  enemies: Float64Array;
}

export interface BlastDef {
  center: Vec3;
  /** it knocks every body that this touches; 1 */
  radius: number;
  /** outwards, or if it is negative, inwards; 0 */
  impulse: number;
  /** the share of that which is lost by the rim; 1 */
  falloff: number;
  /** of the enemies; all */
  layers: Layers;
  /** of the walls that shelter, as in beset_query_def; all */
  wallLayers: Layers;
}

/** Only `enemies` is required. A sight or a route holds until it is next given. */
export interface DriveDef {
  /** beset_vec3 */
  positions: Numbers;
  /** beset_vec3. Without them, they are worked out from the positions */
  velocities: Numbers;
  /** beset_quat */
  orientations: Numbers;
  /** int32_t: 1 if it can go straight to its target, else 0 */
  sights: Numbers;
  /** beset_vec3: the way that it must go if it cannot; or zero */
  routes: Numbers;
  /**
   * beset_vec3: the place nearest its goal that it can get to. That correction holds until
   * BESET_FLAG_NEW_GOAL
   */
  goals: Numbers;
}

export interface TargetDef {
  /** what a kind's hunts call it; "player" */
  kind: string;
  position: Vec3;
  /** 0.5; may be 0 */
  radius: number;
  /** 1 (default) stops enemies and pushes them aside */
  solid: boolean;
  /** 1 (default) can be hunted; 0 is switched off, but still solid and touched */
  active: boolean;
  /** the most enemies that hunt it at once; 0 (default) is no cap */
  cap: number;
  /** 0 (default): "cross" runs to the bounds */
  hasView: boolean;
  /** what the player can see, measured from the target */
  viewMin: Vec3;
  viewMax: Vec3;
  /** that its attackers may hold at once; 0 (default) is no limit */
  tokens: number;
}

export interface PlacesDef {
  kind: Kind;
  target: Target;
  side: Side;
  /** 0 to 0 (default) is just outside its view, or with none, 40 to 50 radii */
  distance: NumberRange;
  /** another gives other places on the same tick; 0 */
  seed: bigint;
}

export interface WaveDef {
  kind: Kind;
  /** each time; 1 */
  count: number;
  /** seconds from the world's first tick; 0 */
  start: number;
  /** seconds from one time to the next; 0 (default) is once only */
  every: number;
  /** it does not come after this; INFINITY */
  end: number;
  /** they are shared out among the active targets of this kind; "player" */
  target: string;
  /** this and the next are as in beset_places_def */
  side: Side;
  distance: NumberRange;
  /** the most of its kind that may be alive; 0 (default) is no cap */
  cap: number;
  /** BESET_FULL_SKIP */
  whenFull: WhenFull;
  /** 1: `side` is the side from which they would walk up to the target, round any walls; 0 */
  byRoute: boolean;
  /** 1 (default): a director may change its count, and choose its side */
  directed: boolean;
}

/**
 * A curve runs straight from each point to the next, and level before the first and after
 * the last.
 */
export interface CurvePoint {
  /** since the director was switched on; no less than that of the point before */
  seconds: number;
  hitsPerMinute: number;
}

export interface DirectorDef {
  /** 1 (default). With 0, as for a new world, there is no director */
  active: boolean;
  /** the players are the active targets of this kind; "player" */
  target: string;
  /** that each should take, unless there is a curve; 18 */
  hitsPerMinute: number;
  /** in place of that number */
  curve: CurvePoint[];
  /** 1: the curve starts again after its last point; 0 */
  repeats: boolean;
  /** seconds after a hit in which no other counts; 0.5 */
  immunity: number;
  /** none */
  ignores: HitCause;
  /** Its bounds, each from the gentlest to the hardest. multiplies that of "encircle"; 0 to 1 */
  pressure: NumberRange;
  /** a player's. 0 to 0 (default) is from 1 to its own, if it has a limit */
  tokens: NumberRange;
  /** multiplies the count of each directed wave; 0.5 to 1 */
  waves: NumberRange;
  /** 1 (default): the hunters of a player who has had too much circle it, and do not attack */
  holdsBack: boolean;
  /** the gap that they then keep; 0 (default) is 8 times a hunter's radius */
  holdDistance: number;
  /** 1: it goes round the phases, and the rate that is asked for is the mean of a round; 0 */
  phases: boolean;
  /** seconds, drawn each time; 30 */
  buildUp: NumberRange;
  /** 3 to 5 */
  peak: NumberRange;
  /** 30 to 45 */
  relax: NumberRange;
  /** The chances that a directed wave with no side comes from behind or ahead, by route; 0 */
  behind: number;
  ahead: number;
}

/** With no director, `wave_scale` is 1 and the rest are 0. */
export interface DirectorInfo {
  phase: Phase;
  /** since that began */
  phaseSeconds: number;
  /** since the director was switched on */
  seconds: number;
  /** hits a minute, now: by the number or the curve, and the phase */
  asked: number;
  /** multiplies the count of a directed wave, averaged over the players */
  waveScale: number;
}

/** How hard one player is pressed, and what the director does about it. */
export interface DirectorReading {
  /** so far */
  hits: number;
  /** lately, with any stress: each counts for less over about 10 s */
  hitsPerMinute: number;
  /** hits asked for less hits taken, within bounds. Below 0 is too many */
  debt: number;
  /** where the director is within its bounds, from 0 to 1 */
  effort: number;
  /** this and the next are in force now */
  pressure: number;
  /** 0 is no limit */
  tokens: number;
  /** 1 while its hunters are */
  holdingBack: boolean;
}

export interface Area {
  shape: Shape;
  /** what they mean depends on the shape */
  points: Vec3[];
  radius: number;
  /** Row after row from the low corner; not 0 is solid. */
  tiles: Uint8Array;
  columns: number;
  rows: number;
  /** 1 */
  tileSize: number;
  /** at least one; 1 */
  layers: Layers;
  /** 1: a fence, a pit or water, which stops only feet. Walls in 2D only; 0 */
  seeThrough: boolean;
}

/** A new value for one tile of a grid, counted from 0 at its low corner. */
export interface TileChange {
  column: number;
  row: number;
  /** up to 255; not 0 is solid */
  value: number;
}

/**
 * Ground that is slow, or that routes avoid. Where patches overlap, the worst counts. 2D
 * only.
 */
export interface GroundDef {
  /** the share of its speed that a body keeps on it: 0.05 to 1; 1 */
  speed: number;
  /** a route counts a length on it as this times that length over `speed`: 1 to 20; 1 */
  cost: number;
  /** 1: enemies keep out of it, and cross it only if their target is cut off by it; 0 */
  hazard: boolean;
  /**
   * Above 0, it is a blast: a hazard that none crosses. After so many seconds it gives an
   * event and is removed. beset_ground_get gives the time left; 0
   */
  landsIn: number;
  /** of a blast, or of a second in a hazard. Beset only keeps it; 1 */
  damage: number;
}

/**
 * A way between two places that do not join. With `from_end` and `to_end` it is a whole
 * ledge: a body starts anywhere on the line from `from` to `from_end`, and lands as far
 * along the other.
 */
export interface LinkDef {
  /** one of them; BESET_LINK_JUMP */
  sort: LinkSort;
  from: Vec3;
  to: Vec3;
  /** 0 (default): it is one body wide, as a ladder is */
  hasEnds: boolean;
  fromEnd: Vec3;
  toEnd: Vec3;
  /** 0 */
  twoWay: boolean;
  /** a route counts it as this many times as long: 1 to 20; 1 */
  cost: number;
}

/** One part of the ground. Parts join wherever their edges meet. */
export interface SurfaceDef {
  vertices: Float32Array;
  /** three a triangle, in either winding */
  indices: Uint32Array;
  /** that it was baked for: its edges are this far in from the walls; 0 */
  radius: number;
  /** edges that meet with no more than this between their heights join; 0.7 */
  step: number;
  /** the least height from one storey to the next; 1.8 */
  headroom: number;
  /**
   * The level's own triangles, which stop sight and shots. Without them, its floors and edges
   * do.
   */
  levelVertices: Float32Array;
  levelIndices: Uint32Array;
  /** they go when it does */
  links: LinkDef[];
}

export interface MeshDef {
  vertices: Float32Array;
  /** three a triangle, in either winding */
  indices: Uint32Array;
  /** 0 (default): if it is closed, its inside is solid. 1 is for a hull or a cave */
  hollow: boolean;
}

export interface ObstacleDef {
  /** a sphere (default), which in 2D is a circle; a box, capsule or mesh */
  shape: Shape;
  /** of its centre, or of a mesh's origin */
  position: Vec3;
  /** none by default */
  rotation: Quat;
  /** of a sphere or a capsule; 1 */
  radius: number;
  /** before it is turned: a box's half size, or a capsule's centre to an end's */
  extent: Vec3;
  mesh: Mesh;
  /** multiplies all its lengths; 1 */
  scale: number;
  /** 1 is debris that can be pushed: nothing dodges it or is stopped by it */
  loose: boolean;
}

/**
 * A ray runs until a ball of its radius would touch something. One that starts nearer
 * something than that is only as thick as the gap allows.
 */
export interface Ray {
  origin: Vec3;
  /** Beset gives length 1, and takes any but zero */
  direction: Vec3;
  length: number;
  /** may be 0 */
  radius: number;
  /** whose cone it is in; beset_rays_cast ignores it */
  enemy: Enemy;
}

export interface RayHit {
  /** INFINITY if the ray is clear */
  distance: number;
  /** none for a wall or the bounds */
  obstacle: Obstacle;
}

/**
 * A ball in 3D. With a radius of INFINITY and `most` set, it finds that many nearest
 * enemies.
 */
export interface CircleQuery {
  center: Vec3;
  radius: number;
}

export interface BoxQuery {
  center: Vec3;
  /** half its size, before it is turned */
  extent: Vec3;
  /** all zero is none */
  rotation: Quat;
}

/** The part of a circle or a ball that is within half of `angle` of a direction. */
export interface ConeQuery {
  apex: Vec3;
  /** of any length but zero */
  direction: Vec3;
  length: number;
  /** from side to side: 0 to 360 */
  angle: number;
}

/** A circle or a ball that moves in a straight line. */
export interface Sweep {
  from: Vec3;
  to: Vec3;
  /** may be 0 */
  radius: number;
}

export interface Hit {
  /** its place in the batch */
  query: number;
  /** none for the wall that stopped a sweep */
  enemy: Enemy;
  /**
   * How far a sweep went before it touched. Otherwise, from the centre or the apex to the
   * body's edge, which is negative inside it.
   */
  distance: number;
  /** the enemy's, or where the sweep stopped */
  position: Vec3;
  kind: Kind;
  userValue: number;
}

export interface QueryDef {
  /** it finds enemies that are in any of these; all */
  layers: Layers;
  /**
   * Walls in any of these hide an enemy's centre from the query's, and stop a sweep. With any
   * set, so do solid obstacles and every wall in 3D, and the bounds stop a sweep. See-through
   * walls do neither. 0
   */
  wallLayers: Layers;
  /** hits for each query, the nearest; 1 is a first hit, and 0 (default) is all */
  most: number;
}

export interface WorldEvent {
  /** what beset_world_tick gave once this tick had run */
  tick: number;
  type: EventType;
  enemy: Enemy;
  /** for STATE, EXIT, attacks and senses, whom it hunted then, or none */
  target: Target;
  /** the one that it is in, for STATE and attacks; else 0 */
  state: State;
  /** 0 except for STATE */
  previousState: State;
  /** none except for BUMP */
  obstacle: Obstacle;
  /** none except for LINK_START and LINK_END */
  link: Link;
  /** in place of `target`, when what it hunted was an enemy */
  prey: Enemy;
  /** none except for BLAST */
  ground: Ground;
  /** a point. On a surface, an attack's is at the height of the feet */
  aim: Vec3;
  /** of the attack or the blast; 0 for INTERRUPT */
  damage: number;
  /** of the attack */
  shotSpeed: number;
  /** none except for NOTICE */
  sense: Sense;
  /** none except for SPAWN */
  wave: Wave;
  /** 0 except for PHASE */
  phase: Phase;
}

export interface DebugShape {
  layer: DebugLayer;
  /** none for a shape that enemies share */
  enemy: Enemy;
  /** the name of the one that drew it */
  behaviour: string;
  /** a circle's centre, and then `to` is the same */
  from: Vec3;
  to: Vec3;
  /** 0 for a line */
  radius: number;
}

export interface Pull {
  behaviour: string;
  /** with its weight, as a share of top speed. It may be over 1 */
  pull: Vec3;
}

export interface Explanation {
  kind: Kind;
  state: State;
  flags: Flags;
  target: Target;
  hasGoal: boolean;
  /** where it was making for */
  goal: Vec3;
  /** the sum of the pulls, at most 1 long */
  blend: Vec3;
  /** in the order of the state's behaviours */
  pulls: Pull[];
}

/**
 * Some enemies of one kind and state. Each array has an entry for each, and lasts for the
 * call.
 */
export interface Batch {
  count: number;
  kind: Kind;
  state: State;
  tick: number;
  /** that a tick lasts */
  seconds: number;
  enemies: Float64Array;
  positions: Float32Array;
  velocities: Float32Array;
  radii: Float32Array;
  userValues: Float64Array;
  /** none for prey or a noise */
  targets: Float64Array;
  /** These three are zero for one that hunts nothing. */
  targetPositions: Float32Array;
  targetVelocities: Float32Array;
  /** of length 1: to the target, round any walls */
  ways: Float32Array;
  /** The answer: where each wants to go, as a share of top speed. Zero at first. */
  pulls: Float32Array;
}

export interface ParameterDef {
  /** required */
  name: string;
  /** the default */
  fallback: number;
  lowest: number;
  highest: number;
}

export interface BehaviourDef {
  /** required, for steer lists; not that of another */
  name: string;
  /** 1 (default): it hunts, and is given only enemies that have a target */
  needsTarget: boolean;
  /** floats that each enemy keeps from tick to tick, up to 16; 0 */
  memory: number;
  /** Up to 9, beside `weight`. */
  parameters: ParameterDef[];
}

export interface BehaviourInfo {
  name: string;
  meaning: string;
  worksIn3d: boolean;
  parameterCount: number;
}

export interface ParameterInfo {
  name: string;
  meaning: string;
  type: ParameterType;
  /** of each number */
  lowest: number;
  highest: number;
  /** the default */
  fallback: number;
  /** 1 if it is multiplied by the kind's radius */
  fallbackInRadii: boolean;
  /** the default in words, where one number cannot say it; else NULL */
  fallbackText: string | null;
  /** of a choice */
  words: string[];
}

/** The C functions. A handle is passed by its address. */
export interface Functions {
  beset_version(): number;
  beset_simd_supported(simd: number): number;
  beset_simd_name(simd: number): number;
  beset_world_def_init(def: number, size: number): void;
  beset_world_create(def: number, world: number, error: number): number;
  beset_world_load(text: number, length: number, name: number, def: number, world: number, error: number): number;
  beset_world_reload(world: number, text: number, length: number, name: number, error: number): number;
  beset_world_destroy(world: number): void;
  beset_world_get(world: number, def: number, error: number): number;
  beset_world_set(world: number, def: number, error: number): number;
  beset_world_shift(world: number, offset: number, error: number): number;
  beset_world_tick(world: number): bigint;
  beset_world_simd(world: number): number;
  beset_kind_count(world: number): number;
  beset_enemy_count(world: number): number;
  beset_world_step(world: number, error: number): number;
  beset_world_advance(world: number, seconds: number, fraction: number, error: number): number;
  beset_world_save(world: number, bytes: number, capacity: number, size: number, error: number): number;
  beset_world_restore(world: number, bytes: number, size: number, error: number): number;
  beset_world_hash(world: number): bigint;
  beset_checkpoint_add(world: number, checkpoint: number, error: number): number;
  beset_checkpoint_retake(world: number, checkpoint: number, error: number): number;
  beset_checkpoint_restore(world: number, checkpoint: number, error: number): number;
  beset_checkpoint_remove(world: number, checkpoint: number, error: number): number;
  beset_checkpoint_get_size(world: number, checkpoint: number, bytes: number, error: number): number;
  beset_kind_def_init(def: number, size: number): void;
  beset_kind_add(world: number, def: number, kind: number, error: number): number;
  beset_kind_find(world: number, name: number, kind: number, error: number): number;
  beset_kind_get(world: number, kind: number, def: number, error: number): number;
  beset_kind_set(world: number, kind: number, def: number, error: number): number;
  beset_kind_set_steering(world: number, kind: number, behaviours: number, count: number, error: number): number;
  beset_kind_get_steering(world: number, kind: number, behaviours: number, capacity: number, count: number, error: number): number;
  beset_kind_set_parameter(world: number, kind: number, path: number, value: number, error: number): number;
  beset_kind_get_parameter(world: number, kind: number, path: number, value: number, error: number): number;
  beset_kind_set_parameter_list(world: number, kind: number, path: number, values: number, count: number, error: number): number;
  beset_kind_get_parameter_list(world: number, kind: number, path: number, values: number, capacity: number, count: number, error: number): number;
  beset_kind_set_hunts(world: number, kind: number, hunts: number, count: number, error: number): number;
  beset_kind_get_hunts(world: number, kind: number, hunts: number, capacity: number, count: number, error: number): number;
  beset_state_def_init(def: number, size: number): void;
  beset_state_count(world: number, kind: number): number;
  beset_state_add(world: number, kind: number, def: number, state: number, error: number): number;
  beset_state_find(world: number, kind: number, name: number, state: number, error: number): number;
  beset_state_get(world: number, kind: number, state: number, def: number, error: number): number;
  beset_state_set(world: number, kind: number, state: number, def: number, error: number): number;
  beset_state_set_steering(world: number, kind: number, state: number, behaviours: number, count: number, error: number): number;
  beset_state_get_steering(world: number, kind: number, state: number, behaviours: number, capacity: number, count: number, error: number): number;
  beset_transition_def_init(def: number, size: number): void;
  beset_state_set_transitions(world: number, kind: number, state: number, transitions: number, count: number, error: number): number;
  beset_state_get_transitions(world: number, kind: number, state: number, transitions: number, capacity: number, count: number, error: number): number;
  beset_hunt_def_init(def: number, size: number): void;
  beset_state_set_hunts(world: number, kind: number, state: number, hunts: number, count: number, error: number): number;
  beset_state_get_hunts(world: number, kind: number, state: number, hunts: number, capacity: number, count: number, error: number): number;
  beset_tag_find(world: number, name: number, tag: number, error: number): number;
  beset_attack_def_init(def: number, size: number): void;
  beset_attack_set(world: number, kind: number, state: number, def: number, error: number): number;
  beset_attack_get(world: number, kind: number, state: number, def: number, error: number): number;
  beset_senses_def_init(def: number, size: number): void;
  beset_senses_set(world: number, kind: number, def: number, error: number): number;
  beset_senses_get(world: number, kind: number, def: number, error: number): number;
  beset_noise_def_init(def: number, size: number): void;
  beset_noise_make(world: number, def: number, error: number): number;
  beset_path_set(world: number, name: number, points: number, stride: number, count: number, path: number, error: number): number;
  beset_path_count(world: number): number;
  beset_path_find(world: number, name: number, path: number, error: number): number;
  beset_path_info_init(info: number, size: number): void;
  beset_path_get(world: number, path: number, info: number, error: number): number;
  beset_enemies_spawn(world: number, kind: number, positions: number, stride: number, count: number, enemies: number, error: number): number;
  beset_enemies_remove(world: number, enemies: number, count: number, error: number): number;
  beset_enemy_alive(world: number, enemy: number): number;
  beset_enemies_teleport(world: number, enemies: number, count: number, positions: number, stride: number, error: number): number;
  beset_enemies_set_user_values(world: number, enemies: number, count: number, values: number, stride: number, error: number): number;
  beset_enemies_set_group(world: number, enemies: number, count: number, group: number, error: number): number;
  beset_enemies_set_zone(world: number, enemies: number, count: number, zoneMin: number, zoneMax: number, error: number): number;
  beset_enemies_set_speed_scale(world: number, enemies: number, count: number, scale: number, error: number): number;
  beset_enemies_set_size_scale(world: number, enemies: number, count: number, scale: number, error: number): number;
  beset_enemies_set_orientations(world: number, enemies: number, count: number, orientations: number, stride: number, error: number): number;
  beset_enemies_set_target(world: number, enemies: number, count: number, target: number, error: number): number;
  beset_enemies_change_kind(world: number, enemies: number, count: number, kind: number, error: number): number;
  beset_enemies_set_tag(world: number, enemies: number, count: number, tag: number, on: number, error: number): number;
  beset_enemies_alert(world: number, enemies: number, count: number, target: number, error: number): number;
  beset_enemies_set_state(world: number, enemies: number, count: number, state: number, error: number): number;
  beset_enemies_signal(world: number, enemies: number, count: number, signal: number, error: number): number;
  beset_group_signal(world: number, group: number, signal: number, error: number): number;
  beset_world_signal(world: number, signal: number, error: number): number;
  beset_read_def_init(def: number, size: number): void;
  beset_enemies_read(world: number, def: number, count: number, error: number): number;
  beset_transforms_def_init(def: number, size: number): void;
  beset_enemies_read_transforms(world: number, def: number, count: number, error: number): number;
  beset_enemies_knock(world: number, enemies: number, count: number, impulses: number, stride: number, error: number): number;
  beset_blast_def_init(def: number, size: number): void;
  beset_world_blast(world: number, def: number, error: number): number;
  beset_enemies_slow(world: number, enemies: number, count: number, factor: number, seconds: number, error: number): number;
  beset_enemies_stun(world: number, enemies: number, count: number, seconds: number, error: number): number;
  beset_enemies_frighten(world: number, enemies: number, count: number, threat: number, seconds: number, error: number): number;
  beset_drive_def_init(def: number, size: number): void;
  beset_enemies_drive(world: number, def: number, error: number): number;
  beset_target_def_init(def: number, size: number): void;
  beset_target_add(world: number, def: number, target: number, error: number): number;
  beset_target_remove(world: number, target: number, error: number): number;
  beset_target_get(world: number, target: number, def: number, error: number): number;
  beset_target_set(world: number, target: number, def: number, error: number): number;
  beset_target_set_active(world: number, target: number, active: number, error: number): number;
  beset_target_move(world: number, target: number, position: number, error: number): number;
  beset_target_teleport(world: number, target: number, position: number, error: number): number;
  beset_target_set_velocity(world: number, target: number, velocity: number, error: number): number;
  beset_target_get_velocity(world: number, target: number, velocity: number, error: number): number;
  beset_target_set_facing(world: number, target: number, facing: number, error: number): number;
  beset_target_get_facing(world: number, target: number, facing: number, error: number): number;
  beset_target_get_tokens_held(world: number, target: number, tokens: number, error: number): number;
  beset_places_def_init(def: number, size: number): void;
  beset_places_find(world: number, def: number, places: number, capacity: number, count: number, error: number): number;
  beset_wave_def_init(def: number, size: number): void;
  beset_waves_set(world: number, waves: number, count: number, error: number): number;
  beset_waves_get(world: number, waves: number, capacity: number, count: number, error: number): number;
  beset_waves_list(world: number, waves: number, capacity: number, count: number, error: number): number;
  beset_wave_add(world: number, def: number, wave: number, error: number): number;
  beset_wave_remove(world: number, wave: number, error: number): number;
  beset_wave_get(world: number, wave: number, def: number, error: number): number;
  beset_wave_set(world: number, wave: number, def: number, error: number): number;
  beset_wave_send(world: number, wave: number, error: number): number;
  beset_director_def_init(def: number, size: number): void;
  beset_director_set(world: number, def: number, error: number): number;
  beset_director_get(world: number, def: number, error: number): number;
  beset_director_info_init(info: number, size: number): void;
  beset_director_get_info(world: number, info: number, error: number): number;
  beset_director_reading_init(reading: number, size: number): void;
  beset_director_get_reading(world: number, target: number, reading: number, error: number): number;
  beset_target_report_hit(world: number, target: number, error: number): number;
  beset_target_report_stress(world: number, target: number, hits: number, error: number): number;
  beset_wall_def_init(def: number, size: number): void;
  beset_wall_add(world: number, def: number, wall: number, error: number): number;
  beset_walls_add(world: number, defs: number, count: number, walls: number, error: number): number;
  beset_wall_remove(world: number, wall: number, error: number): number;
  beset_wall_set(world: number, wall: number, def: number, error: number): number;
  beset_wall_set_tiles(world: number, wall: number, tiles: number, count: number, error: number): number;
  beset_wall_move(world: number, wall: number, offset: number, error: number): number;
  beset_wall_get(world: number, wall: number, def: number, error: number): number;
  beset_walls_list(world: number, walls: number, capacity: number, count: number, error: number): number;
  beset_wall_distances(world: number, points: number, stride: number, count: number, range: number, distances: number, error: number): number;
  beset_ground_def_init(def: number, size: number): void;
  beset_ground_add(world: number, area: number, def: number, ground: number, error: number): number;
  beset_ground_remove(world: number, ground: number, error: number): number;
  beset_ground_set(world: number, ground: number, area: number, def: number, error: number): number;
  beset_ground_set_tiles(world: number, ground: number, tiles: number, count: number, error: number): number;
  beset_ground_get(world: number, ground: number, area: number, def: number, error: number): number;
  beset_grounds_list(world: number, grounds: number, capacity: number, count: number, error: number): number;
  beset_link_def_init(def: number, size: number): void;
  beset_surface_def_init(def: number, size: number): void;
  beset_surface_add(world: number, def: number, surface: number, error: number): number;
  beset_surface_remove(world: number, surface: number, error: number): number;
  beset_surface_get(world: number, surface: number, def: number, error: number): number;
  beset_surfaces_list(world: number, surfaces: number, capacity: number, count: number, error: number): number;
  beset_surface_save(world: number, surface: number, bytes: number, capacity: number, size: number, error: number): number;
  beset_surface_load(world: number, bytes: number, size: number, surface: number, error: number): number;
  beset_surface_places(world: number, points: number, stride: number, count: number, radius: number, places: number, error: number): number;
  beset_link_add(world: number, def: number, link: number, error: number): number;
  beset_link_remove(world: number, link: number, error: number): number;
  beset_link_get(world: number, link: number, def: number, error: number): number;
  beset_links_list(world: number, links: number, capacity: number, count: number, error: number): number;
  beset_mesh_def_init(def: number, size: number): void;
  beset_mesh_add(world: number, def: number, mesh: number, error: number): number;
  beset_mesh_remove(world: number, mesh: number, error: number): number;
  beset_mesh_get(world: number, mesh: number, def: number, error: number): number;
  beset_obstacle_def_init(def: number, size: number): void;
  beset_obstacle_add(world: number, def: number, obstacle: number, error: number): number;
  beset_obstacle_add_with_mesh(world: number, def: number, mesh: number, obstacle: number, error: number): number;
  beset_obstacle_remove(world: number, obstacle: number, error: number): number;
  beset_obstacle_get(world: number, obstacle: number, def: number, error: number): number;
  beset_obstacle_set(world: number, obstacle: number, def: number, error: number): number;
  beset_obstacles_list(world: number, obstacles: number, capacity: number, count: number, error: number): number;
  beset_obstacles_move(world: number, obstacles: number, count: number, positions: number, positionStride: number, rotations: number, rotationStride: number, error: number): number;
  beset_rays_cast(world: number, rays: number, stride: number, count: number, hits: number, error: number): number;
  beset_world_rays(world: number, rays: number, error: number): number;
  beset_world_answer_rays(world: number, distances: number, stride: number, count: number, error: number): number;
  beset_query_def_init(def: number, size: number): void;
  beset_query_circles(world: number, def: number, circles: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_boxes(world: number, def: number, boxes: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_cones(world: number, def: number, cones: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_sweeps(world: number, def: number, sweeps: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_in_reach(world: number, def: number, targets: number, stride: number, count: number, hitCount: number, error: number): number;
  beset_query_sight(world: number, lines: number, stride: number, count: number, wallLayers: number, enemyLayers: number, clear: number, error: number): number;
  beset_query_moves(world: number, moves: number, stride: number, count: number, wallLayers: number, enemyLayers: number, ends: number, error: number): number;
  beset_world_events(world: number, events: number, error: number): number;
  beset_event_at(events: number, index: number): number;
  beset_world_set_debug(world: number, on: number, error: number): number;
  beset_world_debug_shapes(world: number, shapes: number, error: number): number;
  beset_explanation_init(explanation: number, size: number): void;
  beset_enemy_explain(world: number, enemy: number, explanation: number, error: number): number;
  beset_behaviour_def_init(def: number, size: number): void;
  beset_behaviour_info_init(info: number, size: number): void;
  beset_parameter_info_init(info: number, size: number): void;
  beset_behaviour_count(): number;
  beset_behaviour_get(behaviour: number, info: number, error: number): number;
  beset_parameter_get(behaviour: number, parameter: number, info: number, error: number): number;
}
