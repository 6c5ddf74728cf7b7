// How a C name becomes each language's name.
import { type Call, calls } from "./calls";
import { type Constant, refuse } from "./header";
import { aliases, structs } from "./types";

type Language = "cpp" | "csharp" | "godot" | "js" | "lua";

/**
 * The names that break the rule, since they are released or the language has taken the word. `flat`
 * is for every language but JavaScript. A name that starts with "_" is private, and written code wraps it. An empty one leaves the whole call to
 * written code. Each language puts a name in its own letter case.
 */
const released: Record<string, Partial<Record<Language | "flat", string>>> = {
  simd_supported: { flat: "simd_supported", csharp: "supports", js: "is_simd_supported" },
  simd_name: { flat: "simd_name", csharp: "name_of", js: "", lua: "" },
  world_get: { csharp: "", godot: "get_def" },
  world_set: { csharp: "", godot: "set_def", lua: "_set" },
  world_hash: { csharp: "", js: "", lua: "" },
  world_signal: { flat: "signal_all", js: "enemies.signal_all" },
  world_rays: { flat: "read_rays", js: "rays.list", lua: "rays" },
  world_answer_rays: { js: "rays.answer" },
  world_events: { csharp: "read_events" },
  world_set_debug: { js: "debug.set_on" },
  world_debug_shapes: { csharp: "get_debug_shapes", js: "debug.shapes" },
  kind_set_steering: { flat: "set_steering" },
  kind_get_steering: { flat: "get_steering" },
  kind_set_parameter: { flat: "set_parameter", lua: "_set_parameter" },
  kind_get_parameter: { flat: "get_parameter" },
  kind_set_parameter_list: { flat: "set_parameter_list" },
  kind_get_parameter_list: { flat: "get_parameter_list" },
  kind_set_hunts: { flat: "set_hunts" },
  kind_get_hunts: { flat: "get_hunts" },
  state_set_steering: { cpp: "set_steering", csharp: "set_steering" },
  state_get_steering: { cpp: "get_steering", csharp: "get_steering" },
  state_set_transitions: { flat: "set_transitions" },
  state_get_transitions: { flat: "get_transitions" },
  enemy_alive: { csharp: "is_alive", godot: "is_alive", js: "enemies.is_alive" },
  enemy_explain: { js: "debug.explain" },
  enemies_set_zone: { cpp: "_set_optional_zone", csharp: "_set_optional_zone" },
  enemies_set_target: { godot: "set_enemy_target", lua: "set_enemy_target" },
  enemies_set_state: { godot: "set_enemy_state", lua: "set_enemy_state" },
  enemies_signal: { godot: "send_signal" },
  enemies_read: { csharp: "_read_some", godot: "", js: "", lua: "" },
  enemies_read_transforms: { csharp: "_read_strided_transforms", godot: "", js: "", lua: "" },
  enemies_drive: { js: "" },
  group_signal: { js: "enemies.signal_group" },
  target_get_tokens_held: { flat: "get_tokens_held" },
  places_find: { js: "spawning.find_places" },
  waves_set: { js: "spawning.set_waves" },
  waves_get: { js: "spawning.get_waves" },
  wall_distances: { flat: "wall_distances" },
  surface_places: { flat: "surface_places" },
  rays_cast: { js: "" },
  query_circles: { cpp: "query" },
  query_boxes: { cpp: "query" },
  query_cones: { cpp: "query" },
  query_sweeps: { cpp: "query" },
  behaviour_count: { flat: "_behaviour_count", cpp: "behaviour_count", js: "_behaviour_count" },
  behaviour_get: {
    flat: "_get_behaviour",
    cpp: "get_behaviour",
    godot: "get_behaviour_info",
    js: "_get_behaviour",
  },
  parameter_get: {
    flat: "_get_parameter",
    cpp: "get_parameter",
    godot: "get_parameter_info",
    js: "_get_parameter",
  },
};

/** "beset_kind_def" gives "kind_def". */
export function shortName(name: string): string {
  return name.replace(/^beset_/i, "");
}

/** "beset_kind_def" and "BESET_KIND_DEF" give "KindDef". */
export function pascalCase(name: string): string {
  const words = shortName(name).toLowerCase();
  return words.replace(/(?:^_?|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

export function camelCase(name: string): string {
  return pascalCase(name).replace(/^./, (letter) => letter.toLowerCase());
}

/** Each value's name without the words that all of them start with. */
export function shortNames(values: Constant[]): string[] {
  const words = values.map(({ name }) => name.split("_"));
  const shared = words[0]?.findIndex((word, at) => words.some((other) => other[at] !== word));
  return words.map((name) => name.slice(shared).join("_"));
}

function plural(noun: string): string {
  return /(s|query|director)$/.test(noun)
    ? noun
    : `${noun.replace(/y$/, "ie").replace(/(sh|ch|x)$/, "$&e")}s`;
}

/** What the header has a handle or a number for. */
const nouns = [...aliases, ...structs]
  .filter(({ sort }) => sort === "handle" || sort === "whole")
  .flatMap(({ name }) => [shortName(name), plural(shortName(name))]);

/** A C name is its subject, any other nouns, a verb, and the rest. */
function ruleFor(call: Call, language: Language): string {
  const [subject = "", ...words] = shortName(call.name).split("_");
  const at = words.findIndex((word, index) => !nouns.includes(word) || index === words.length - 1);
  const [verb, rest] = [words.slice(at, at + 1), words.filter((_, index) => index !== at)];
  const alone = [...verb, ...rest].join("_");
  if (subject === "world") return alone;
  if (language === "js" && call.world !== "none") {
    const single = nouns.find((noun) => noun !== subject && plural(noun) === subject);
    const isBatch = calls.some(({ name }) => name === ["beset", single, ...words].join("_"));
    return `${plural(subject)}.${alone}${isBatch ? "_many" : ""}`;
  }
  if (subject === "query" || alone === "count") return shortName(call.name);
  return /^enem(y|ies)$/.test(subject) ? alone : [...verb, subject, ...rest].join("_");
}

export interface NamedCall extends Call {
  /** In snake case. */
  method: string;
  /** In JavaScript, the part of the world that has it, or "". */
  part: string;
  isPrivate: boolean;
}

/** The calls that are generated for a language. */
export function callsIn(language: Language): NamedCall[] {
  const taken = new Map<string, string>();
  return calls.flatMap((call) => {
    const given = released[shortName(call.name)];
    const flat = language === "js" ? undefined : given?.flat;
    const name = given?.[language] ?? flat ?? ruleFor(call, language);
    if (name === "") return [];
    const key = `${String(call.world === "none")} ${name}`;
    const other = taken.get(key);
    // These two have overloads.
    if (other && language !== "cpp" && language !== "csharp") {
      refuse(call.name, `in ${language}, ${other} has the name "${name}" too`);
    }
    taken.set(key, call.name);
    const [method = "", part = ""] = name.replace(/^_/, "").split(".").reverse();
    return { ...call, method, part, isPrivate: name.startsWith("_") };
  });
}
