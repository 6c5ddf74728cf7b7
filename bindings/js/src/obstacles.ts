// Obstacles, and the meshes that they share.
import { countVectors, handles, newArray, putArray, rotations, vectors, words } from "./arrays.js";
import {
  type Mesh,
  type MeshDef,
  type Obstacle,
  type ObstacleDef,
  meshDefStruct,
  obstacleDefStruct,
} from "./generated.js";
import { Part } from "./part.js";
import { put, putDefaults, write } from "./structs.js";
import type { Given, Numbers } from "./values.js";

export interface GivenMesh extends Given<MeshDef> {
  readonly vertices: Numbers;
  /** Three for each triangle, in either winding. */
  readonly indices: Numbers;
}

export class Meshes extends Part {
  add(mesh: GivenMesh): Mesh {
    const world = this.changing();
    const { heap } = this;
    const { at } = meshDefStruct;
    const { vertices, indices } = mesh;
    const count = countVectors(vertices, "vertices");
    if (indices.length % 3 !== 0) throw new RangeError("indices must hold 3 for each triangle");
    const def = put<MeshDef>(heap, meshDefStruct, mesh, ["vertices", "indices"]);
    heap.setWord(def + at.vertices, putArray(heap, vectors, vertices, count, "vertices"));
    heap.setWord(def + at.vertexCount, count);
    heap.setWord(def + at.indices, putArray(heap, words, indices, indices.length, "indices"));
    heap.setWord(def + at.triangleCount, indices.length / 3);
    return this.handleFrom(this.api.beset_mesh_add(world, def, this.result, this.error));
  }

  /** Refused while an obstacle uses it. */
  remove(mesh: Mesh): void {
    const world = this.changing();
    this.check(this.api.beset_mesh_remove(world, this.heap.putHandle(mesh, "mesh"), this.error));
  }

  get(mesh: Mesh): MeshDef & { vertices: Float32Array; indices: Uint32Array } {
    const world = this.reading();
    const { heap } = this;
    const { at } = meshDefStruct;
    const def = putDefaults(heap, meshDefStruct);
    this.check(this.api.beset_mesh_get(world, heap.putHandle(mesh, "mesh"), def, this.error));
    const field = (offset: number) => heap.word(def + offset);
    return {
      ...meshDefStruct.read(heap, def),
      vertices: newArray(heap, vectors, field(at.vertices), field(at.vertexCount)),
      indices: newArray(heap, words, field(at.indices), 3 * field(at.triangleCount)),
    };
  }
}

/** What the game moves and turns. No route knows of them: "ray_cone" dodges. */
export class Obstacles extends Part {
  add(def: Given<ObstacleDef>): Obstacle {
    const world = this.changing();
    const at = put<ObstacleDef>(this.heap, obstacleDefStruct, def);
    return this.handleFrom(this.api.beset_obstacle_add(world, at, this.result, this.error));
  }

  remove(obstacle: Obstacle): void {
    this.check(this.api.beset_obstacle_remove(this.changing(), this.put(obstacle), this.error));
  }

  /** With `into`, it makes no garbage. */
  get(obstacle: Obstacle, into?: ObstacleDef): ObstacleDef {
    return obstacleDefStruct.read(this.heap, this.fetch(this.reading(), obstacle), into);
  }

  /** Changes the fields that are given, at once. For motion, `move` costs far less. */
  set(obstacle: Obstacle, changes: Given<ObstacleDef>): void {
    const world = this.changing();
    const at = this.fetch(world, obstacle);
    write<ObstacleDef>(this.heap, obstacleDefStruct, at, changes);
    this.check(this.api.beset_obstacle_set(world, this.put(obstacle), at, this.error));
  }

  list(): Obstacle[] {
    const world = this.reading();
    return this.fetchHandles((at, room) =>
      this.api.beset_obstacles_list(world, at, room, this.result, this.error),
    );
  }

  /** Says where they are at the end of the coming step or frame. Null leaves that part as it is. */
  move(obstacles: Numbers, positions: Numbers | null, turns: Numbers | null = null): void {
    const world = this.changing();
    const count = obstacles.length;
    const list = putArray(this.heap, handles, obstacles, count, "obstacles");
    const at = putArray(this.heap, vectors, positions, count, "positions");
    const by = putArray(this.heap, rotations, turns, count, "rotations");
    this.check(this.api.beset_obstacles_move(world, list, count, at, 0, by, 0, this.error));
  }

  private put(obstacle: Obstacle): number {
    return this.heap.putHandle(obstacle, "obstacle");
  }

  private fetch(world: number, obstacle: Obstacle): number {
    const at = putDefaults(this.heap, obstacleDefStruct);
    this.check(this.api.beset_obstacle_get(world, this.put(obstacle), at, this.error));
    return at;
  }
}
