// Reading what is dropped or picked: files, folders and zips, as contents by path.
import { unzipSync } from "fflate";

export type Dropped = Map<string, Uint8Array>;

const MOST_FILES = 4096;
const MOST_BYTES = 256 * 2 ** 20;
/** A game's folder is mostly art and code, so only these are taken from a folder or a zip. */
const wanted =
  /\.(toml|map|3dmap|tmx|tmj|tsx|tsj|tx|tj|json|xml|ldtk|ldtkl|obj|gltf|glb|bin|glbin|glbuf|surface|csv|tsv)$/i;
/** What an archiver, an editor or a package manager leaves there. */
const clutter = /(^|\/)(\.[^./]|__MACOSX\/|node_modules\/|backups\/)/;

/** Refuses a drop that is too large before it is read. */
class Budget {
  private files = 0;
  private bytes = 0;

  take(path: string, size: number): true {
    this.bytes += size;
    if (++this.files > MOST_FILES) throw new Error(`${path}: a drop has a limit of 4,096 files`);
    if (this.bytes > MOST_BYTES) throw new Error(`${path}: a drop has a limit of 256 MiB`);
    return true;
  }
}

const isWanted = (path: string) => wanted.test(path) && !clutter.test(path);

/** `isKept` chooses among its paths. */
export function unzip(
  name: string,
  zip: Uint8Array,
  isKept = isWanted,
  budget = new Budget(),
): Dropped {
  const plain = (path: string) => path.replaceAll("\\", "/");
  const filter = (file: { name: string; originalSize: number }) =>
    isKept(plain(file.name)) && budget.take(file.name, file.originalSize);
  try {
    return new Map(
      Object.entries(unzipSync(zip, { filter })).map(([path, bytes]) => [plain(path), bytes]),
    );
  } catch (error) {
    // The library's own errors have codes, and name no file.
    if (error instanceof Error && "code" in error)
      throw new Error(`${name}: ${error.message}`, { cause: error });
    throw error;
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<[string, File][]> {
  const path = entry.fullPath.slice(1);
  if (clutter.test(`${path}/`)) return [];
  if (entry.isFile) {
    if (!isWanted(path)) return [];
    const file = entry as FileSystemFileEntry;
    return [[path, await new Promise<File>(file.file.bind(file))]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: [string, File][] = [];
  // A folder is read in batches, until one is empty.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (batch.length === 0) return found;
    found.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

async function contentsOf(files: [string, File][]): Promise<Dropped> {
  const budget = new Budget();
  for (const [path, { size }] of files) budget.take(path, size);
  const dropped: Dropped = new Map();
  for (const [path, file] of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const parts = /\.zip$/i.test(path)
      ? unzip(path, bytes, isWanted, budget)
      : [[path, bytes] as const];
    for (const [part, own] of parts) dropped.set(part, own);
  }
  return dropped;
}

export function readPicked(files: FileList | null): Promise<Dropped> {
  const all = [...(files ?? [])].filter(({ webkitRelativePath: path }) => !path || isWanted(path));
  return contentsOf(all.map((file) => [file.webkitRelativePath || file.name, file]));
}

/** It must be called within the event, after which a browser withholds the files. */
export async function readDrop({ items }: DataTransfer): Promise<Dropped> {
  const each = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesUnder(entry);
    return Promise.resolve<[string, File][]>(file ? [[file.name, file]] : []);
  });
  return contentsOf((await Promise.all(each)).flat());
}
