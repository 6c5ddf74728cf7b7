// A level with stairs and storeys, in third person, cut away to show the player's storey.
import type { Vec3 } from "beset";
import * as THREE from "three";
import { CutawayMaterials } from "./cutaway_material";
import { OrbitStage, palette, vector } from "./orbit_stage";
import { patchesOf } from "./outlines";
import type { Run } from "./run";
import type { Pixel } from "./stage";
import { KIND_COLOURS, colours } from "./theme";
import { between, lengthOf, plus } from "./vectors";

const swapYAndZ = new THREE.Matrix4().set(1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1);
const materials = {
  body: new THREE.MeshLambertMaterial({ emissive: "#302424", fog: false }),
  visor: new THREE.MeshBasicMaterial({ color: colours.page }),
  // Those on other storeys show faintly through the level.
  ghost: new THREE.MeshBasicMaterial({ transparent: true, opacity: 0.13, depthTest: false }),
  link: new THREE.LineBasicMaterial({ color: colours.hit }),
};
const [playerColour, lureColour, hitColour] = [colours.player, colours.lure, colours.hit].map(
  (colour) => new THREE.Color(colour),
);
/** Room for the players and for lures. */
const MOST_TARGETS = 256;
/** The cutaway is made again when the view has turned by this many radians. */
const TURN_A_CUT = 0.4;

export class SurfaceStage extends OrbitStage {
  private readonly level = new CutawayMaterials();
  /** Solid bodies, their visors, and ghosts. They share their matrices. */
  private bodies: THREE.InstancedMesh[] = [];
  private floorHeight = 0;
  private cutFor = "";

  build(run: Run): void {
    this.clearScenery();
    this.scenery.matrix.copy(run.liesInXz ? swapYAndZ : new THREE.Matrix4());
    this.scenery.matrixWorldNeedsUpdate = true;
    this.camera.up.copy(this.mirrored({ x: 0, y: 0, z: 1 }));
    const [surface = 0] = run.world.surfaces.list();
    this.level.headroom.value = run.world.surfaces.get(surface).headroom;
    this.cutFor = "";
    const corners = run.surfaceTriangles("level").map(vector);
    this.scenery.add(
      new THREE.Mesh(new THREE.BufferGeometry().setFromPoints(corners), this.level.of()),
    );
    this.addPatches(run);
    this.addLadders(run);
    this.addBodies(run.settings.capacity + MOST_TARGETS);
  }

  frame(run: Run): void {
    const { low, high } = run.extent();
    const size = Math.max(this.level.headroom.value, 6 * (run.player?.radius ?? 0));
    this.focus.copy(run.player ?? between(low, high, 0.5));
    this.floorHeight = this.focus.z;
    this.distance = Math.min(lengthOf(plus(high, low, -1)), 12 * size);
    [this.yaw, this.pitch, this.lowestPitch] = [-1.25, 0.8, 0.1];
  }

  /** On the level of the player's feet. */
  pointAt(pixel: Pixel): Vec3 {
    const eye = this.mirrored(this.camera.position);
    const sight = this.mirrored(this.unproject(pixel, 0)).sub(eye).normalize();
    const reach = (eye.z - this.focus.z) / Math.max(-sight.z, 0.05);
    return { ...plus(eye, sight, reach), z: this.focus.z };
  }

  wayOf(right: number, up: number): Vec3 {
    const along = (x: number, z: number) =>
      this.mirrored(new THREE.Vector3(x, 0, z).applyQuaternion(this.camera.quaternion))
        .setZ(0)
        .normalize();
    return along(1, 0).multiplyScalar(right).addScaledVector(along(0, -1), up);
  }

  opacityAt(point: Vec3): number {
    const below = this.level.topAt(point) - point.z;
    const headroom = this.level.headroom.value;
    return below < -0.5 * headroom || (below > 1.4 * headroom && below < Infinity) ? 0.22 : 1;
  }

  protected follow(run: Run): void {
    if (run.player) this.focus.copy(run.player);
    this.aimCamera();
    const band = this.level.headroom.value / 4;
    if (Math.abs(this.focus.z - this.floorHeight) > band) {
      this.floorHeight = Math.round(this.focus.z / band) * band;
    }
    const turns = [this.yaw, this.pitch].map((angle) => Math.round(angle / TURN_A_CUT));
    const wanted = [this.floorHeight, ...turns].join();
    if (wanted !== this.cutFor) {
      const sight = this.focus.clone().sub(this.mirrored(this.camera.position)).normalize();
      this.level.cut(run.lab.cutaway(this.floorHeight, sight));
      this.cutFor = wanted;
    }
    this.level.floorHeight.value = this.focus.z;
    this.level.eyeDistance.value = this.distance;
    this.placeBodies(run);
  }

  private addPatches(run: Run): void {
    const headroom = this.level.headroom.value;
    for (const { outlines, colour, height, isWall } of patchesOf(run)) {
      const shapes = outlines.map(({ points, isLine }) => {
        const corners = Array.from({ length: points.length / 2 }, (_, at) =>
          new THREE.Vector2().fromArray(points, 2 * at),
        );
        return new THREE.Shape(isLine ? [...corners, ...corners.slice(1, -1).reverse()] : corners);
      });
      const depth = headroom * (isWall ? 0.5 : 0.03);
      const solid = new THREE.ExtrudeGeometry(shapes, { depth, bevelEnabled: false });
      this.scenery.add(new THREE.Mesh(solid.translate(0, 0, height), this.level.of(colour)));
    }
  }

  /** Links that are whole ledges can be seen in the level itself. */
  private addLadders(run: Run): void {
    const { links } = run.world;
    const ends = links
      .list()
      .map((link) => links.get(link))
      .flatMap(({ hasEnds, from, to }) => (hasEnds ? [] : [from, to]))
      .map((end) => vector(run.inLab(end)));
    const lines = new THREE.BufferGeometry().setFromPoints(ends);
    this.scenery.add(new THREE.LineSegments(lines, materials.link));
  }

  private addBodies(capacity: number): void {
    const body = new THREE.CapsuleGeometry(1, 2, 3, 10).rotateX(Math.PI / 2).translate(0, 0, 2);
    const visor = new THREE.BoxGeometry(0.6, 1.3, 0.4).translate(0.75, 0, 3.05);
    const solid = new THREE.InstancedMesh(body, materials.body, capacity);
    solid.setColorAt(0, new THREE.Color());
    const ghost = new THREE.InstancedMesh(body, materials.ghost, 0);
    ghost.instanceColor = solid.instanceColor;
    this.bodies = [solid, new THREE.InstancedMesh(visor, materials.visor, 0), ghost];
    for (const mesh of this.bodies) {
      mesh.instanceMatrix = solid.instanceMatrix;
      mesh.frustumCulled = false;
    }
    this.scenery.add(...this.bodies);
  }

  /** Those that the cutaway leaves out come last, so that only the ghosts draw them. */
  private placeBodies(run: Run): void {
    const [solid, visors, ghosts] = this.bodies;
    if (!solid?.instanceColor || !visors || !ghosts) return;
    const targets = run.targets.filter(({ isPresent }) => isPresent).slice(0, MOST_TARGETS);
    const total = run.count + targets.length;
    let [shown, hidden] = [0, 0];
    const matrix = new THREE.Matrix4();
    const place = ({ x, y, z }: Vec3, size: number, turn: number, colour = new THREE.Color()) => {
      const slot = z <= this.level.topAt({ x, y }) ? shown++ : total - ++hidden;
      const [along, across] = [size * Math.cos(turn), size * Math.sin(turn)];
      matrix.set(along, -across, 0, x, across, along, 0, y, 0, 0, size, z, 0, 0, 0, 1);
      solid.setMatrixAt(slot, matrix);
      solid.setColorAt(slot, colour);
    };
    const { radii, facings, kinds } = run.horde;
    for (let index = 0; index < run.count; index++) {
      const turn = Math.atan2(facings[3 * index + 1] ?? 0, facings[3 * index] ?? 0);
      place(
        run.positionOf(index),
        radii[index] ?? 0,
        turn,
        palette[(kinds[index] ?? 0) % KIND_COLOURS],
      );
    }
    for (const target of targets) {
      const colour = target.isPlayer ? playerColour : lureColour;
      const { x, y } = target.heading;
      const size = target.radius || this.level.headroom.value / 8;
      place(target, size, Math.atan2(y, x), target.immunity > 0.6 ? hitColour : colour);
    }
    [solid.count, visors.count, ghosts.count] = [shown, shown, total];
    solid.instanceMatrix.needsUpdate = solid.instanceColor.needsUpdate = true;
  }
}
