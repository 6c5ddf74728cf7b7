// What beset.h declares. The header keeps to a few plain forms, and any other is refused, so
// nothing that it gains can be passed over.
import { readFileSync } from "node:fs";

/** Types are as C spells them, such as "const beset_vec3*". */
export interface Member {
  name: string;
  type: string;
  comment: string;
  /** Of a fixed array. */
  length?: number;
  /** Of a pointer to a function, whose `type` is then "function". */
  signature?: Signature;
}

export interface Signature {
  result: string;
  parameters: Member[];
}

export interface Declared {
  name: string;
  comment: string;
}

export interface Struct extends Declared {
  fields: Member[];
}

export interface Constant extends Declared {
  value: number;
}

/** Another name for a number. The enum that follows one gives its values. */
export interface Alias extends Declared {
  type: string;
  values: Constant[];
}

export interface Api {
  /** Without comments or the preprocessor's lines, in order. */
  declarations: string[];
  macros: Constant[];
  aliases: Alias[];
  callbacks: (Declared & Signature)[];
  structs: Struct[];
  functions: (Declared & Signature)[];
}

const commentPattern = /\/\*[^]*?\*\//g;

function codeOf(text: string): string {
  return text.replace(commentPattern, " ").replace(/\s+/g, " ").trim();
}

function commentOf(text: string): string {
  return (text.match(commentPattern) ?? [])
    .filter((comment) => !comment.startsWith("/* ----"))
    .map((comment) =>
      comment
        .slice(2, -2)
        .replace(/\s*\n\s*\*?\s*/g, " ")
        .trim(),
    )
    .join(" ");
}

/** Cuts at each `mark` outside brackets and comments. A comment after one, on its line, stays. */
function split(text: string, mark: string): string[] {
  const pieces: string[] = [];
  let depth = 0;
  let piece = "";
  let hasEnded = false;
  for (const [token] of text.matchAll(/\/\*[^]*?\*\/|[^]/g)) {
    if (hasEnded && token !== " " && !token.startsWith("/*")) {
      pieces.push(piece);
      [piece, hasEnded] = ["", false];
    }
    depth += Number(token === "{" || token === "(") - Number(token === "}" || token === ")");
    if (token === mark && depth === 0) hasEnded = true;
    else piece += token;
  }
  return [...pieces, piece].filter((any) => codeOf(any) !== "");
}

function groupsOf(pattern: RegExp, code: string): string[] {
  const found = pattern.exec(code);
  if (!found) throw new Error(`beset.h: the bindings cannot read "${code}"`);
  return found.slice(1);
}

function readSignature(result: string, list: string): Signature {
  return { result, parameters: list === "void" ? [] : split(list, ",").flatMap(readMembers) };
}

function readMembers(text: string): Member[] {
  const code = codeOf(text).replace("struct ", "");
  const comment = commentOf(text);
  if (code.includes("(")) {
    const [result = "", name = "", list = ""] = groupsOf(/^(.+) \(\*(\w+)\)\((.*)\)$/, code);
    return [{ name, type: "function", comment, signature: readSignature(result, list) }];
  }
  const [type = "", names = "", length] = groupsOf(
    /^([\w *]+) (\w+(?:, \w+)*)(?:\[(\d+)\])?$/,
    code,
  );
  return names
    .split(", ")
    .map((name) => ({ name, type, comment, ...(length ? { length: Number(length) } : {}) }));
}

function readConstant(text: string): Constant {
  const [name = "", value] = groupsOf(/^(\w+) = (\d+)$/, codeOf(text));
  return { name, value: Number(value), comment: commentOf(text) };
}

function readDeclaration(text: string, api: Api): void {
  const code = codeOf(text);
  const opening = text
    .replace(commentPattern, (comment) => " ".repeat(comment.length))
    .indexOf("{");
  const body = text.slice(opening + 1, text.lastIndexOf("}"));
  // Only the last paragraph before it is about a declaration.
  const lead = (opening < 0 ? text : text.slice(0, opening)).split("\n\n").at(-1) ?? "";
  const comment = commentOf(lead);
  if (code.startsWith("BESET_API")) {
    const [result = "", name = "", list = ""] = groupsOf(/^BESET_API (.+) (\w+)\((.*)\)$/, code);
    api.functions.push({ name, comment, ...readSignature(result, list) });
  } else if (code.startsWith("typedef struct") && opening >= 0) {
    const [name = ""] = groupsOf(/^typedef struct (\w+) \{/, code);
    api.structs.push({ name, comment, fields: split(body, ";").flatMap(readMembers) });
  } else if (code.startsWith("enum {")) {
    api.aliases.at(-1)?.values.push(...split(body, ",").map(readConstant));
  } else if (!/^(typedef )?struct \w+( \w+)?$/.test(code)) {
    const [member] = readMembers(groupsOf(/^typedef (.+)$/, code)[0] ?? "");
    if (member?.signature) api.callbacks.push({ name: member.name, comment, ...member.signature });
    else if (member)
      api.aliases.push({ name: member.name, type: member.type, comment, values: [] });
  }
  api.declarations.push(`${code.replace("BESET_API ", "")};`);
}

/** Run from the project's root, unless BESET_HEADER names the file. */
export function readApi(): Api {
  const text = readFileSync(process.env.BESET_HEADER ?? "include/beset/beset.h", "utf8");
  const api: Api = {
    declarations: [],
    macros: [],
    aliases: [],
    callbacks: [],
    structs: [],
    functions: [],
  };
  for (const [, name = "", value] of text.matchAll(/^#define (\w+) \(?(0x[\dA-F]+|-?[\d.]+)/gm)) {
    api.macros.push({ name, value: Number(value), comment: "" });
  }
  const plain = text.replace(/^#ifdef __cplusplus[^]*?#endif/gm, "").replace(/^#.*/gm, "");
  for (const declaration of split(plain, ";")) readDeclaration(declaration, api);
  return api;
}

/** "beset_kind_def" and "BESET_KIND_DEF" give "KindDef". */
export function pascalCase(name: string): string {
  return name
    .toLowerCase()
    .replace(/^beset_/, "")
    .replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** Each value's name without the words that all of them start with. */
export function shortNames(values: Constant[]): string[] {
  const words = values.map(({ name }) => name.split("_"));
  const shared = words[0]?.findIndex((word, at) => words.some((other) => other[at] !== word));
  return words.map((name) => name.slice(shared).join("_"));
}
