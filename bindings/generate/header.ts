// What beset.h declares, as C spells it. The header keeps to a few plain forms, and any other is
// refused, so nothing that it gains can be passed over.
import { readFileSync } from "node:fs";

export interface Declared {
  name: string;
  comment: string;
}

/** A parameter or a field. */
export interface Member extends Declared {
  /** Such as "const beset_vec3*". */
  spelling: string;
  /** The comment straight after its name, such as "optional out[count]". */
  annotation: string;
  /** Of a fixed array. */
  length?: number;
  /** Of a pointer to a function, whose `spelling` is then "function". */
  signature?: Signature;
}

export interface Signature {
  result: string;
  parameters: Member[];
}

export interface Constant extends Declared {
  value: number;
}

/** Another name for a number. The enum that follows one gives its values. */
export interface Alias extends Declared {
  spelling: string;
  values: Constant[];
}

export function refuse(where: string, why: string): never {
  console.error(`beset.h: ${where}: ${why}`);
  process.exit(1);
}

export const header = {
  /** Without comments or the preprocessor's lines, in order. */
  declarations: [] as string[],
  macros: [] as Constant[],
  aliases: [] as Alias[],
  callbacks: [] as (Declared & Signature)[],
  structs: [] as (Declared & { fields: Member[] })[],
  functions: [] as (Declared & Signature)[],
};

const commentPattern = /\/\*[^]*?\*\//g;

/** An annotation is kept as "@(...)", so that it is not taken for prose. */
const annotationPattern = / ?@\((.*?)\)/g;

function codeOf(text: string): string {
  return text.replace(commentPattern, " ").replace(/\s+/g, " ").trim();
}

function commentOf(text: string): string {
  return (text.match(commentPattern) ?? [])
    .filter((comment) => !comment.startsWith("/* ----"))
    .map((comment) => comment.slice(2, -2).replace(/\s*\n\s*\*?\s*/g, " "))
    .map((comment) => comment.trim())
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

function groupsOf(pattern: RegExp, code: string, owner: string): string[] {
  return pattern.exec(code)?.slice(1) ?? refuse(owner, `cannot read "${code}"`);
}

function readSignature(owner: string, result: string, list: string): Signature {
  const parameters = list === "void" ? [] : split(list, ",");
  return { result, parameters: parameters.flatMap((text) => readMembers(text, owner)) };
}

function readMembers(text: string, owner: string): Member[] {
  const code = codeOf(text).replace("struct ", "").replace(annotationPattern, "");
  const about = { comment: commentOf(text), annotation: /@\((.*)\)/.exec(text)?.[1] ?? "" };
  if (code.includes("(")) {
    const [result = "", name = "", list = ""] = groupsOf(/^(.+) \(\*(\w+)\)\((.*)\)$/, code, owner);
    return [{ ...about, name, spelling: "function", signature: readSignature(name, result, list) }];
  }
  const pattern = /^([\w *]+) (\w+(?:, \w+)*)(?:\[(\d+)\])?$/;
  const [spelling = "", names = "", digits] = groupsOf(pattern, code, owner);
  const length = digits ? Number(digits) : undefined;
  return names.split(", ").map((name) => ({ ...about, name, spelling, length }));
}

function readConstant(text: string): Constant {
  const [name = "", value] = groupsOf(/^(\w+) = (\d+)$/, codeOf(text), "an enum");
  return { name, value: Number(value), comment: commentOf(text) };
}

function readDeclaration(text: string): void {
  const code = codeOf(text);
  const opening = text.replace(commentPattern, (any) => " ".repeat(any.length)).indexOf("{");
  const body = text.slice(opening + 1, text.lastIndexOf("}"));
  // Only the last paragraph before it is about a declaration.
  const lead = (opening < 0 ? text : text.slice(0, opening)).split("\n\n").at(-1) ?? "";
  const comment = commentOf(lead);
  if (code.startsWith("BESET_API")) {
    const pattern = /^BESET_API (.+?) (\w+)\( ?(.*)\)$/;
    const [result = "", name = "", list = ""] = groupsOf(pattern, code, "a function");
    if (!text.includes(`\nBESET_API ${result} ${name}(`)) {
      refuse(
        name,
        "its name must be on the line that starts with BESET_API, or it is not exported",
      );
    }
    header.functions.push({ name, comment, ...readSignature(name, result, list) });
  } else if (code.startsWith("typedef struct") && opening >= 0) {
    const [name = ""] = groupsOf(/^typedef struct (\w+) \{/, code, "a struct");
    const fields = split(body, ";").flatMap((field) => readMembers(field, name));
    header.structs.push({ name, comment, fields });
  } else if (code.startsWith("enum {")) {
    header.aliases.at(-1)?.values.push(...split(body, ",").map(readConstant));
  } else if (!/^(typedef )?struct \w+( \w+)?$/.test(code)) {
    const [declared = ""] = groupsOf(/^typedef (.+)$/, code, "a declaration");
    for (const { name, spelling, signature } of readMembers(declared, "a typedef")) {
      if (signature) header.callbacks.push({ name, comment, ...signature });
      else header.aliases.push({ name, comment, spelling, values: [] });
    }
  }
  header.declarations.push(`${code.replace("BESET_API ", "").replace(annotationPattern, "")};`);
}

const text = readFileSync(process.env.BESET_HEADER ?? "include/beset/beset.h", "utf8");
for (const [, name = "", value] of text.matchAll(/^#define (\w+) \(?(0x[\dA-F]+|-?[\d.]+)/gm)) {
  header.macros.push({ name, value: Number(value), comment: "" });
}
const plain = text
  .replace(/^#ifdef __cplusplus[^]*?#endif/gm, "")
  .replace(/^#.*/gm, "")
  .replace(/\/\*(?:(?!\*\/)[^])*\*\/(?=\s*[,;)])/g, (comment) => `@(${commentOf(comment)})`);
split(plain, ";").forEach(readDeclaration);
