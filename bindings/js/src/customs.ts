// The game's own behaviours.
import { floats, vectors, withRoom } from "./arrays.js";
import type { Link } from "./part.js";
import { batchStruct, behaviourDefStruct } from "./structs.generated.js";
import { putDefaults } from "./structs.js";
import type { Batch, BehaviourDef, ParameterDef } from "./types.generated.js";
import type { Given, Numbers } from "./values.js";

/** The arrays may be longer than `count` needs. */
export interface SteeredBatch extends Batch {
  parameters: Float32Array;
  /** The behaviour's `memory` numbers for each enemy, kept from tick to tick. */
  memory: Float32Array;
}

export interface CustomBehaviour extends Given<BehaviourDef> {
  readonly name: string;
  /** With no `lowest` or `highest`, a parameter has no limit on that side. */
  readonly parameters?: readonly (Given<ParameterDef> & { name: string })[];
  /** It may read the world. What it throws is thrown by the step, once that has ended. */
  steer(batch: SteeredBatch): void;
}

class Steerer {
  private readonly batch: SteeredBatch;
  private readonly memory: number;

  constructor(
    private readonly link: Link,
    private readonly behaviour: CustomBehaviour,
  ) {
    this.memory = behaviour.memory ?? 0;
    this.batch = Object.fromEntries([
      ...batchStruct.keys.map((key) => [key, 0]),
      ...batchStruct.columns.map(({ key, column }) => [key, new column.type(0)]),
      ["parameters", new Float32Array(behaviour.parameters?.length ?? 0)],
      ["memory", new Float32Array()],
    ]) as SteeredBatch;
  }

  /** Nothing may be thrown through the step, which would leave the world half moved. */
  run(address: number): void {
    const { link, batch } = this;
    const { heap } = link.module;
    const { at } = batchStruct;
    const held = heap.scratch.hold();
    link.isSteering = true;
    try {
      this.fill(address);
      const { count } = batch;
      this.behaviour.steer(batch);
      floats.copyIn(heap, heap.word(address + at.memory), batch.memory, count * this.memory);
      vectors.copyIn(heap, heap.word(address + at.pulls), batch.pulls, count);
    } catch (error) {
      link.thrown ??= { error };
    }
    link.isSteering = false;
    heap.scratch.letGo(held);
  }

  private fill(address: number): void {
    const { batch } = this;
    const { heap } = this.link.module;
    const { at, columns } = batchStruct;
    const { count, parameters } = batchStruct.read(heap, address, batch) as SteeredBatch;
    const arrays: Record<(typeof columns)[number]["key"], Numbers> = batch;
    for (let index = 0; index < columns.length; index++) {
      const entry = columns[index];
      if (!entry) continue;
      const array = (arrays[entry.key] = withRoom(entry.column, arrays[entry.key], count));
      entry.column.copyOut(heap, heap.word(address + entry.at), array, count);
    }
    floats.copyOut(heap, heap.word(address + at.parameters), parameters, parameters.length);
    batch.memory = withRoom(floats, batch.memory, count * this.memory);
    floats.copyOut(heap, heap.word(address + at.memory), batch.memory, count * this.memory);
  }
}

/** Registers them with the module, and adds the context of each to `contexts`. */
export function putBehaviours(
  link: Link,
  behaviours: readonly CustomBehaviour[],
  contexts: number[],
): number {
  const { heap, api, steerers } = link.module;
  const { at, size } = behaviourDefStruct;
  const first = putDefaults(heap, behaviourDefStruct, behaviours.length);
  behaviours.forEach((behaviour, index) => {
    if (typeof behaviour.steer !== "function") throw new TypeError("steer must be a function");
    const def = first + index * size;
    behaviourDefStruct.write(heap, def, behaviour);
    let context = 1;
    while (steerers.has(context)) context++;
    const steerer = new Steerer(link, behaviour);
    steerers.set(context, steerer.run.bind(steerer));
    contexts.push(context);
    heap.setWord(def + at.steer, api.steer_pointer());
    heap.setWord(def + at.context, context);
  });
  return first;
}
