// A world that is flown through.
import { type Obstacle, type ObstacleDef, Shape, type Vec3 } from "beset";
import * as THREE from "three";
import { OrbitStage, palette, vector } from "./orbit_stage";
import type { Run } from "./run";
import type { Pixel } from "./stage";
import { KIND_COLOURS, colours } from "./theme";
import { between, lengthOf, plus } from "./vectors";

const flat = (color: string) =>
  new THREE.MeshLambertMaterial({ color, flatShading: true, side: THREE.DoubleSide });
const materials = {
  rock: flat(colours.litWall),
  debris: flat(colours.debris),
  ship: new THREE.MeshLambertMaterial({ emissive: "#583030", flatShading: true, fog: false }),
};

/** A dart of radius 1, made as the world's nose and up say. */
function shipGeometry(nose: THREE.Vector3, up: THREE.Vector3): THREE.BufferGeometry {
  const dart = new THREE.ConeGeometry(1.4, 3.6, 4).rotateZ(-Math.PI / 2).scale(1, 1, 0.45);
  return dart.applyMatrix4(new THREE.Matrix4().makeBasis(nose, up.clone().cross(nose), up));
}

function stars(): THREE.Points {
  const points = Array.from({ length: 1200 }, () => new THREE.Vector3().randomDirection());
  const look = {
    color: colours.faint,
    size: 1.5,
    sizeAttenuation: false,
    fog: false,
    depthWrite: false,
  };
  return new THREE.Points(
    new THREE.BufferGeometry().setFromPoints(points),
    new THREE.PointsMaterial(look),
  );
}

export class SpaceStage extends OrbitStage {
  private readonly sky = stars();
  private readonly rocks = new Map<Obstacle, THREE.Mesh>();
  private ships: THREE.InstancedMesh | undefined;

  constructor() {
    super();
    this.scene.add(this.sky);
  }

  build(run: Run): void {
    this.clearScenery();
    const { nose, up, capacity } = run.settings;
    this.camera.up.copy(
      lengthOf(up) > 0 ? up : { x: 0, y: run.settings.plane, z: 1 - run.settings.plane },
    );
    const dart = shipGeometry(vector(nose).normalize(), this.camera.up.normalize());
    this.ships = new THREE.InstancedMesh(dart, materials.ship, capacity);
    this.ships.frustumCulled = false;
    this.ships.setColorAt(0, new THREE.Color());
    this.scenery.add(this.ships);
    this.addWalls(run);
    this.addRocks(run);
  }

  frame(run: Run): void {
    const { low, high } = run.extent();
    this.focus.copy(run.player ?? between(low, high, 0.5));
    this.distance = 0.5 * lengthOf(plus(high, low, -1)) || 50;
    [this.yaw, this.pitch] = [-0.6, 0.3];
  }

  /** As far away as the player is. */
  pointAt(pixel: Pixel): Vec3 {
    return this.unproject(pixel, this.focus.clone().project(this.camera).z);
  }

  wayOf(right: number, up: number): Vec3 {
    return new THREE.Vector3(right, 0, -up).applyQuaternion(this.camera.quaternion);
  }

  protected follow(run: Run): void {
    if (run.player) this.focus.copy(run.player);
    this.aimCamera();
    this.sky.position.copy(this.camera.position);
    this.sky.scale.setScalar(this.distance * 18);
    this.placeShips(run);
    let def: ObstacleDef | undefined;
    for (const [obstacle, rock] of this.rocks) {
      def = run.world.obstacles.get(obstacle, def);
      rock.position.copy(def.position);
      rock.quaternion.set(def.rotation.x, def.rotation.y, def.rotation.z, def.rotation.w);
    }
  }

  private placeShips({ count, horde }: Run): void {
    const { ships } = this;
    if (!ships?.instanceColor || !horde.orientations) return;
    const ship = new THREE.Object3D();
    for (let index = 0; index < count; index++) {
      ship.position.fromArray(horde.positions, 3 * index);
      ship.quaternion.fromArray(horde.orientations, 4 * index);
      ship.scale.setScalar(horde.radii[index] ?? 0);
      ship.updateMatrix();
      ships.setMatrixAt(index, ship.matrix);
      palette[(horde.kinds[index] ?? 0) % KIND_COLOURS]?.toArray(
        ships.instanceColor.array,
        3 * index,
      );
    }
    ships.count = count;
    ships.instanceMatrix.needsUpdate = ships.instanceColor.needsUpdate = true;
  }

  private addWalls({ world, bounds }: Run): void {
    for (const wall of world.walls.list()) {
      const { points, radius } = world.walls.get(wall);
      const [low, high] = points;
      if (!low) continue;
      const size = plus(high ?? low, low, -1);
      const shape = high
        ? new THREE.BoxGeometry(size.x, size.y, size.z)
        : new THREE.IcosahedronGeometry(radius, 4);
      const solid = new THREE.Mesh(shape, materials.rock);
      solid.position.copy(between(low, high ?? low, 0.5));
      this.scenery.add(solid);
    }
    if (bounds) {
      const box = new THREE.Box3(vector(bounds.low), vector(bounds.high));
      this.scenery.add(new THREE.Box3Helper(box, colours.wall));
    }
  }

  private addRocks({ world }: Run): void {
    const meshes = new Map<number, THREE.BufferGeometry>();
    const geometryOf = ({ shape, mesh, radius, extent }: ObstacleDef) => {
      if (shape === Shape.Sphere) return new THREE.IcosahedronGeometry(radius, 2);
      if (shape === Shape.Box)
        return new THREE.BoxGeometry(2 * extent.x, 2 * extent.y, 2 * extent.z);
      if (shape === Shape.Capsule) {
        const turn = new THREE.Quaternion();
        turn.setFromUnitVectors(new THREE.Vector3(0, 1, 0), vector(extent).normalize());
        return new THREE.CapsuleGeometry(radius, 2 * lengthOf(extent)).applyQuaternion(turn);
      }
      if (!meshes.has(mesh)) {
        const { vertices, indices } = world.meshes.get(mesh);
        const geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
        meshes.set(mesh, geometry.setAttribute("position", new THREE.BufferAttribute(vertices, 3)));
      }
      return meshes.get(mesh);
    };
    this.rocks.clear();
    for (const obstacle of world.obstacles.list()) {
      const def = world.obstacles.get(obstacle);
      const rock = new THREE.Mesh(geometryOf(def), def.loose ? materials.debris : materials.rock);
      rock.scale.setScalar(def.scale);
      this.rocks.set(obstacle, rock);
      this.scenery.add(rock);
    }
  }
}
