// The generated modules. Each imports only from those before it, and from written ones that do.
import { isPassed } from "../calls";
import { type Code, indented, linesOf, notice, spaced } from "../code";
import { header } from "../header";
import { callsIn, camelCase, pascalCase, shortName, shortNames } from "../names";
import { type Type, aliases, structs } from "../types";
import { printCall } from "./calls";
import { doc, formOf, structOf, tsType } from "./spelling";
import { printInterface, printStruct } from "./structs";

const calls = callsIn("js");
const macros = header.macros.filter(({ name }) => !name.includes("VERSION"));
const handles = structs.filter(({ sort }) => sort === "handle");
const enums = aliases.filter(({ values }) => values.length > 0);
const records = structs.filter((type) => !formOf(type).method);
const interfaces = records.filter(printInterface);

/** Written code extends these, in modules named after them. */
const extended = ["Horde", "Rays", "Surfaces"];
const classNames: Record<string, string> = { enemies: "Horde", query: "Queries" };
const parts = [...new Set(calls.map(({ part }) => part).filter(Boolean))];
const classOf = (part: string) => classNames[part] ?? pascalCase(part);
const complete = parts.map(classOf).filter((name) => !extended.includes(name));

function printAlias(alias: Type): Code {
  const [type, names] = [tsType(alias), shortNames(alias.values).map(pascalCase)];
  const meaning = alias.sort === "enum" ? `(typeof ${type})[keyof typeof ${type}]` : "number";
  const members = alias.values.map(({ comment, value }, at) => [
    doc(comment),
    `${names[at] ?? ""}: ${String(value)},`,
  ]);
  return [
    doc(alias.sort === "handle" ? "A handle. 0 is none." : alias.comment),
    `export type ${type} = ${meaning};`,
    members.length > 0 && [`export const ${type} = {`, members, "} as const;"],
  ];
}

function printFunctions(): Code {
  const typeOf = (spelling: string) => ({ void: "void", uint64_t: "bigint" })[spelling] ?? "number";
  const lines = header.functions.map(({ name, parameters, result }) => {
    const list = parameters.map((any) => `${camelCase(any.name)}: ${typeOf(any.spelling)}`);
    return `${name}(${list.join(", ")}): ${typeOf(result)};`;
  });
  const about = doc("The C functions. A handle is passed by its address.");
  return [about, "export interface Functions {", lines, "}"];
}

function printClass(name: string, base: string, part: string, fields: Code = false): Code {
  const own = calls.filter(
    (any) => any.part === part && (any.world === "none") === (base === "Caller"),
  );
  const head = complete.includes(name) ? `class ${name}` : `abstract class ${name}Calls`;
  return [`export ${head} extends ${base} {`, spaced([fields, ...own.map(printCall)]), "}"];
}

const asType = (name: string) => `type ${name}`;
const typeNames = [...handles, ...aliases, ...interfaces].map(tsType);

/** What each module has, in the order in which they may import each other. */
const offered = Object.entries({
  values: [
    ...["Enemies", "Given", "NumberRange", "Numbers", "Point", "Quat", "Vec3"].map(asType),
    "SLOTS",
  ],
  "types.generated": typeNames.map(asType),
  heap: ["type Heap", "whole"],
  "structs.generated": records.map(structOf),
  hits: ["type Hits"],
  list: ["List"],
  part: ["Caller", "Part"],
  "calls.generated": complete,
  ...Object.fromEntries(extended.map((name) => [name.toLowerCase(), [name]])),
});

/** Puts the imports that it needs before a module's code. */
function moduleOf(name: string, code: Code[]): [string, Code] {
  const bare = linesOf(code)
    .join("\n")
    .replace(/\/\*[^]*?\*\/|"[^"]*"/g, "");
  const words = new Set(bare.match(/\w+/g));
  const end = offered.findIndex(([from]) => from === `${name}.generated`);
  const named = (end < 0 ? offered : offered.slice(0, end)).map(([from, names]) => {
    const used = names.filter((any) => words.has(any.replace("type ", "")));
    return used.length > 0 && `import { ${used.join(", ")} } from "./${from}.js";`;
  });
  const whole = ["arrays", "structs"].filter((from) => bare.includes(`${from}.`));
  const imports = [whole.map((from) => `import * as ${from} from "./${from}.js";`), named];
  const lines = indented(spaced([[`// ${notice}`, name !== "index" && imports], ...code]), "  ");
  return [`bindings/js/src/${name}.generated.ts`, lines];
}

const members = parts.map(
  (part) => `readonly ${camelCase(part)} = new ${classOf(part)}(this.link);`,
);
const constants = [...macros.map(({ name }) => shortName(name)), ...enums.map(tsType)];
const shownTypes = [...handles, ...aliases, ...interfaces.filter(isPassed)].map(tsType);

export const js = Object.fromEntries([
  moduleOf("types", [
    macros.map(({ name, value }) => `export const ${shortName(name)} = ${String(value)};`),
    ...[...handles, ...aliases].map(printAlias),
    ...interfaces.map(printInterface),
    printFunctions(),
  ]),
  moduleOf("structs", records.map(printStruct)),
  moduleOf("calls", [
    printClass("Beset", "Caller", ""),
    ...parts.map((part) => printClass(classOf(part), "Part", part)),
  ]),
  moduleOf("world", [printClass("World", "Part", "", members)]),
  moduleOf("index", [
    ["export {", constants.map((name) => `${name},`), '} from "./types.generated.js";'],
    "export type {",
    shownTypes.filter((name) => !constants.includes(name)).map((name) => `${name},`),
    '} from "./types.generated.js";',
    `export type { ${complete.join(", ")} } from "./calls.generated.js";`,
  ]),
]);
