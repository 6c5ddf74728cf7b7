// Plays one shard of a comparison, off the page's thread.
import { type Files, Lab, type Lineup, type Results } from "./lab";

export type Order =
  | { module: WebAssembly.Module; files: Files; lineup: Lineup; number: number; count: number }
  | { shards: string[] };

export type Reply =
  { done: number; total: number } | { shard: string } | { results: Results } | { fault: string };

let lab: Lab | undefined;

function reply(message: Reply): void {
  postMessage(message);
}

async function obey(order: Order): Promise<void> {
  if ("shards" in order) {
    if (lab) reply({ results: lab.merge(order.shards) });
    return;
  }
  lab = await Lab.load(order.module);
  lab.setFiles(order.files);
  const total = lab.startShard(order.lineup, order.number, order.count);
  for (let done = 0; done < total; done++) {
    reply({ done, total });
    lab.playRun(done);
  }
  reply({ done: total, total });
  reply({ shard: lab.shard() });
}

onmessage = ({ data }: MessageEvent<Order>) => {
  obey(data).catch((error: unknown) => {
    reply({ fault: error instanceof Error ? error.message : String(error) });
  });
};
