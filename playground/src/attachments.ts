// The levels, meshes and recordings that the user's world files name. They may be large and are not
// all text, so they are kept in IndexedDB. Each world file has its own, by path from its folder.
import { toast } from "./dom";

export type Attachments = ReadonlyMap<string, Uint8Array>;

/** The owner of files that were dropped with no world file. Any world file may name them. */
export const LOOSE = "";
const STORE = "attachments";

const known = new Map<string, Attachments>();
let database: Promise<IDBDatabase> | undefined;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => {
      resolve(request.result);
    };
    request.onerror = reject;
  });
}

async function storeFor(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  database ??= (async () => {
    const request = indexedDB.open("beset", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    return resultOf(request);
  })();
  return (await database).transaction(STORE, mode).objectStore(STORE);
}

/** Brings in what this tab and others have stored. */
export async function loadAttachments(): Promise<void> {
  try {
    const store = await storeFor("readonly");
    const [owners, all] = await Promise.all([
      resultOf(store.getAllKeys()),
      resultOf(store.getAll()),
    ]);
    owners.forEach((owner, index) => known.set(owner as string, all[index] as Attachments));
  } catch {
    // A browser that stores nothing says so when there is something to keep.
  }
}

export function attachmentsOf(owner: string): Attachments {
  return known.get(owner) ?? new Map();
}

/** They hold at once. Resolves to whether they were stored too. */
export async function setAttachments(owner: string, files: Attachments): Promise<boolean> {
  if (files.size === 0 && !known.has(owner)) return true;
  known.set(owner, files);
  try {
    const store = await storeFor("readwrite");
    store.put(files, owner);
    await new Promise((resolve, reject) => {
      [store.transaction.oncomplete, store.transaction.onabort] = [resolve, reject];
    });
    return true;
  } catch {
    toast("This browser will not store those files, so download them before you leave.");
    return false;
  }
}

/** In place of any with the same paths. */
export function attach(owner: string, files: Attachments): Promise<boolean> {
  return setAttachments(owner, new Map([...attachmentsOf(owner), ...files]));
}
