// Files going out, as a download or as a link, and coming back from a link.
import { strToU8, zipSync } from "fflate";
import { attachmentsOf } from "./attachments";
import { attemptLater, byId, download, messageOf, toast } from "./dom";
import { unzip } from "./dropped";
import type { Intake } from "./intake";
import { addBeside, nameOf, ownCompanions } from "./library";
import type { Workshop } from "./workshop";

const LINK_START = "#world=";
/** Firefox takes no longer address. */
const MOST_LINK_CHARACTERS = 1_000_000;
const LONG_LINK_CHARACTERS = 4000;

const bytesOf = (contents: string | Uint8Array) =>
  typeof contents === "string" ? strToU8(contents) : contents;

/** The open file first, and then all that it names, each by its path from that file. */
function bundleOf(workshop: Workshop): [path: string, contents: string | Uint8Array][] {
  workshop.applyTyping();
  const { lab, file, companions } = workshop;
  const named = workshop.namedFiles().flatMap(([path, found]) => {
    const contents = found === null ? undefined : companions.get(found);
    return contents === undefined ? [] : [[path, contents] as [string, string | Uint8Array]];
  });
  return [[file.name, lab.savedLike(file.asSaved, workshop.editor.text)], ...named];
}

/** A path that climbs out of the world file's folder needs that folder to be deep in the zip. */
function zipOf(bundle: [string, string | Uint8Array][]): Uint8Array {
  const depth = Math.max(...bundle.map(([path]) => path.split("../").length - 1));
  const entries = bundle.map(([path, contents]): [string, Uint8Array] => {
    const climbs = path.split("../").length - 1;
    const isAbsolute = /^(\/|[a-z]:)/i.test(path);
    if (isAbsolute) toast(`${path} is an absolute path, so put ${nameOf(path)} there yourself.`);
    const own = isAbsolute ? nameOf(path) : path.slice(3 * climbs);
    return ["world/".repeat(depth - climbs) + own, bytesOf(contents)];
  });
  return zipSync(Object.fromEntries(entries));
}

/** A broken file is given too, so that no work is held back, but with a warning. */
function give(workshop: Workshop): void {
  const { lab, file } = workshop;
  const bundle = bundleOf(workshop);
  if (bundle.length > 1) download(file.name.replace(/(\.[^.]*)?$/, ".zip"), zipOf(bundle));
  else download(file.name, bundle[0]?.[1] ?? "");
  try {
    lab.putFile(file.name, workshop.editor.text);
    lab.check(file.name, "full");
  } catch (error) {
    toast(`This download has an error, so the beset command will refuse it.\n${messageOf(error)}`);
  }
}

/** The files are in the part of the address that a browser sends to no server. */
async function copyLink(workshop: Workshop): Promise<void> {
  const needed = bundleOf(workshop).filter(
    ([path, contents]) => ownCompanions.get(nameOf(path)) !== contents,
  );
  const zip = zipSync(
    Object.fromEntries(needed.map(([path, contents]) => [path, bytesOf(contents)])),
  );
  if (zip.length * (4 / 3) > MOST_LINK_CHARACTERS) {
    throw new Error("These files are too large for a link. Send what Download gives instead.");
  }
  const packed = btoa(Array.from(zip, (byte) => String.fromCharCode(byte)).join(""));
  const safe = packed.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const link = `${location.href.replace(/#.*/, "")}${LINK_START}${safe}`;
  const isLong = link.length > LONG_LINK_CHARACTERS;
  const caution = isLong
    ? ` It is ${link.length.toLocaleString("en")} characters long, and a chat may cut it short.`
    : "";
  try {
    await navigator.clipboard.writeText(link);
    toast(`A link that holds this file has been copied.${caution}`);
  } catch {
    // A page that is not served over HTTPS has no clipboard.
    history.replaceState(history.state, "", link);
    toast(`The address bar now has a link that holds this file.${caution}`);
  }
}

export const hasLink = () => location.hash.startsWith(LINK_START);

/** It never replaces one of the user's own files. */
export async function openLink(intake: Intake): Promise<void> {
  if (!hasLink()) return;
  const packed = location.hash.slice(LINK_START.length).replaceAll("-", "+").replaceAll("_", "/");
  history.replaceState(history.state, "", location.href.replace(/#.*/, ""));
  let files;
  try {
    files = unzip(
      "the link",
      Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0)),
      () => true,
    );
  } catch (error) {
    throw new Error(`This link is damaged, or was cut short: ${messageOf(error)}`, {
      cause: error,
    });
  }
  const name = [...files.keys()].find((path) => !path.includes("/") && !/\p{Cc}/u.test(path));
  if (name === undefined) throw new Error("This link holds no world file.");
  await intake.openWorld(name, files, (wanted, asSaved) =>
    addBeside(wanted, asSaved, (other) => {
      const own = attachmentsOf(other.id);
      const isKept = ([path, bytes]: [string, Uint8Array]) =>
        indexedDB.cmp(own.get(path) ?? 0, bytes) === 0;
      return other.asSaved === asSaved && [...files].every(isKept);
    }),
  );
}

export function mountSharing(workshop: Workshop, intake: Intake): void {
  byId("download").onclick = () => {
    give(workshop);
  };
  byId("share").onclick = () => {
    attemptLater(copyLink(workshop));
  };
  addEventListener("hashchange", () => {
    attemptLater(openLink(intake));
  });
}
