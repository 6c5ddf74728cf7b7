// Shares a comparison out among web workers, and merges their shards.
import type { Order, Reply } from "./compare_worker";
import { type Files, type Lineup, type Results, compileLab } from "./lab";

const MOST_WORKERS = 8;

/** `tell` is given the runs that are done, and their total. Rejects at once when it is aborted. */
export async function compare(
  files: Files,
  lineup: Lineup,
  tell: (done: number, total: number) => void,
  signal: AbortSignal,
): Promise<Results> {
  const module = await compileLab();
  signal.throwIfAborted();
  const count = Math.min(navigator.hardwareConcurrency || 2, MOST_WORKERS, lineup.seeds);
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL("./compare_worker.ts", import.meta.url), { type: "module" }),
  );
  const progress = new Map<Worker, { done: number; total: number }>();
  const shards: string[] = [];
  try {
    return await new Promise((resolve, reject) => {
      signal.onabort = reject;
      workers.forEach((worker, index) => {
        const send = (order: Order) => {
          worker.postMessage(order);
        };
        worker.onerror = ({ message }) => {
          reject(new Error(message || "a worker could not start"));
        };
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if ("fault" in data) reject(new Error(data.fault));
          else if ("results" in data) resolve(data.results);
          else if ("shard" in data) {
            if (shards.push(data.shard) === count) send({ shards });
          } else if (progress.set(worker, data).size === count) {
            const sum = (key: "done" | "total") =>
              [...progress.values()].reduce((all, own) => all + own[key], 0);
            tell(sum("done"), sum("total"));
          }
        };
        send({ module, files, lineup, number: index + 1, count });
      });
    });
  } finally {
    for (const worker of workers) worker.terminate();
  }
}
