// The game's own behaviours.
import { type Column, floats, handles, longs, vectors, withRoom } from "./arrays.js";
import {
  type Batch,
  type BehaviourDef,
  type ParameterDef,
  batchStruct,
  behaviourDefStruct,
  parameterDefStruct,
} from "./generated.js";
import type { Heap } from "./heap.js";
import type { Link } from "./part.js";
import { putDefaults, putEach } from "./structs.js";
import type { Given, Numbers } from "./values.js";

/** Some enemies of one kind and state. The arrays may be longer than `count` needs. */
export interface SteeredBatch extends Batch {
  count: number;
  parameters: Float32Array;
  enemies: Float64Array;
  positions: Float32Array;
  velocities: Float32Array;
  radii: Float32Array;
  userValues: Float64Array;
  targets: Float64Array;
  targetPositions: Float32Array;
  targetVelocities: Float32Array;
  /** Of length 1: to the target, round any walls. */
  ways: Float32Array;
  /** The behaviour's `memory` numbers for each enemy, kept from tick to tick. */
  memory: Float32Array;
  /** The answer: where each wants to go, as a share of top speed. Zero at first. */
  pulls: Float32Array;
}

export interface CustomBehaviour extends Given<BehaviourDef> {
  readonly name: string;
  /** With no `lowest` or `highest`, a parameter has no limit on that side. */
  readonly parameters?: readonly (Given<ParameterDef> & { name: string })[];
  /** It may read the world. What it throws is thrown by the step, once that has ended. */
  steer(batch: SteeredBatch): void;
}

class Steerer {
  private readonly batch: SteeredBatch = {
    kind: 0,
    state: 0,
    tick: 0,
    seconds: 0,
    count: 0,
    parameters: new Float32Array(),
    enemies: new Float64Array(),
    positions: new Float32Array(),
    velocities: new Float32Array(),
    radii: new Float32Array(),
    userValues: new Float64Array(),
    targets: new Float64Array(),
    targetPositions: new Float32Array(),
    targetVelocities: new Float32Array(),
    ways: new Float32Array(),
    memory: new Float32Array(),
    pulls: new Float32Array(),
  };
  private readonly heap: Heap;
  private readonly memory: number;

  constructor(
    private readonly link: Link,
    private readonly behaviour: CustomBehaviour,
  ) {
    this.heap = link.module.heap;
    this.memory = behaviour.memory ?? 0;
    this.batch.parameters = new Float32Array(behaviour.parameters?.length ?? 0);
  }

  /** Nothing may be thrown through the step, which would leave the world half moved. */
  run(address: number): void {
    const { heap, link, batch } = this;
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
    const { heap, batch } = this;
    const { at } = batchStruct;
    batchStruct.read(heap, address, batch);
    const count = (batch.count = heap.word(address + at.count));
    this.copy(floats, batch.parameters, address + at.parameters, batch.parameters.length);
    batch.enemies = this.copy(handles, batch.enemies, address + at.enemies, count);
    batch.positions = this.copy(vectors, batch.positions, address + at.positions, count);
    batch.velocities = this.copy(vectors, batch.velocities, address + at.velocities, count);
    batch.radii = this.copy(floats, batch.radii, address + at.radii, count);
    batch.userValues = this.copy(longs, batch.userValues, address + at.userValues, count);
    batch.targets = this.copy(handles, batch.targets, address + at.targets, count);
    batch.targetPositions = this.copy(
      vectors,
      batch.targetPositions,
      address + at.targetPositions,
      count,
    );
    batch.targetVelocities = this.copy(
      vectors,
      batch.targetVelocities,
      address + at.targetVelocities,
      count,
    );
    batch.ways = this.copy(vectors, batch.ways, address + at.ways, count);
    batch.memory = this.copy(floats, batch.memory, address + at.memory, count * this.memory);
    batch.pulls = this.copy(vectors, batch.pulls, address + at.pulls, count);
  }

  private copy<Out extends Numbers>(
    column: Column<Out>,
    old: Out,
    field: number,
    count: number,
  ): Out {
    const array = withRoom(column, old, count);
    column.copyOut(this.heap, this.heap.word(field), array, count);
    return array;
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
    const parameters = (behaviour.parameters ?? []).map((parameter) => ({
      lowest: -Infinity,
      highest: Infinity,
      ...parameter,
    }));
    heap.setWord(def + at.parameters, putEach<ParameterDef>(heap, parameterDefStruct, parameters));
    heap.setWord(def + at.parameterCount, parameters.length);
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
