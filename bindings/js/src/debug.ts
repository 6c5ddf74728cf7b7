import {
  type DebugShape,
  type Enemy,
  type Explanation,
  type Pull,
  debugShapeStruct,
  debugShapesStruct,
  explanationStruct,
  pullStruct,
} from "./generated.js";
import { List } from "./list.js";
import { Part } from "./part.js";
import { putDefaults, readEach } from "./structs.js";

/** Seeing why enemies steer as they do. */
export class Debug extends Part {
  /** The last tick's lines and circles. There are none unless debugging is on. */
  readonly shapes = new List<DebugShape>(
    this.heap,
    debugShapeStruct,
    () => this.fetchShapes(),
    (index) => {
      const { at } = debugShapesStruct;
      return index < this.fetchShapes()
        ? this.heap.word(this.result + at.first) + index * this.heap.word(this.result + at.stride)
        : 0;
    },
  );

  /** While it is on, each tick keeps its reasons. That is slow, but changes nothing. */
  setOn(on: boolean): void {
    this.check(this.api.beset_world_set_debug(this.changing(), Number(on), this.error));
  }

  explain(enemy: Enemy): Explanation & { pulls: Pull[] } {
    const world = this.reading();
    const { heap } = this;
    const at = putDefaults(heap, explanationStruct);
    this.check(this.api.beset_enemy_explain(world, heap.putHandle(enemy, "enemy"), at, this.error));
    const count = heap.word(at + explanationStruct.at.pullCount);
    const pulls = readEach<Pull>(heap, pullStruct, at + explanationStruct.at.pulls, count);
    return { ...explanationStruct.read(heap, at), pulls };
  }

  private fetchShapes(): number {
    this.check(this.api.beset_world_debug_shapes(this.reading(), this.result, this.error));
    return this.heap.word(this.result + debugShapesStruct.at.count);
  }
}
