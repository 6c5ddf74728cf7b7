// What the stages in 3D share: three.js, and a camera that circles the player.
import type { Vec3 } from "beset";
import * as THREE from "three";
import type { Run } from "./run";
import { type Pixel, type Size, type Stage, pixelRatio } from "./stage";
import { KIND_COLOURS, colourOfKind, colours } from "./theme";
import { clamp } from "./vectors";

const FIELD_OF_VIEW = 50;

export const palette = Array.from(
  { length: KIND_COLOURS },
  (_, kind) => new THREE.Color(colourOfKind(kind)),
);
export const vector = ({ x, y, z }: Vec3) => new THREE.Vector3(x, y, z);

export abstract class OrbitStage implements Stage {
  private readonly renderer = new THREE.WebGLRenderer({ antialias: true });
  readonly canvas = this.renderer.domElement;
  protected readonly scene = new THREE.Scene();
  protected readonly fog = new THREE.Fog(colours.page);
  protected readonly camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
  /** What is in it is in the lab's axes. Its matrix may mirror them, and is its own inverse. */
  protected readonly scenery = new THREE.Group();
  protected size: Size = { width: 1, height: 1 };
  /** In the lab's axes. */
  protected readonly focus = new THREE.Vector3();
  protected distance = 1;
  protected yaw = 0;
  protected pitch = 0;
  protected lowestPitch = -1.5;

  constructor() {
    const sun = new THREE.DirectionalLight("white", 2.4);
    sun.position.set(-1, 1.4, 1);
    this.camera.add(sun, sun.target);
    this.scenery.matrixAutoUpdate = false;
    this.scene.add(this.camera, this.scenery, new THREE.AmbientLight("#9fb4ff", 0.6));
    this.scene.background = new THREE.Color(colours.page);
    this.scene.fog = this.fog;
  }

  abstract build(run: Run): void;
  abstract frame(run: Run): void;
  abstract pointAt(pixel: Pixel): Vec3;
  abstract wayOf(right: number, up: number): Vec3;
  /** Moves the focus and all that is drawn to where they are now. */
  protected abstract follow(run: Run): void;

  zoom(factor: number): void {
    this.distance = clamp(this.distance / factor, 0.01, 1e7);
  }

  orbit(right: number, down: number): void {
    this.yaw -= right / 200;
    this.pitch = clamp(this.pitch + down / 200, this.lowestPitch, 1.5);
  }

  draw(run: Run, size: Size): void {
    if (size.width !== this.size.width || size.height !== this.size.height) {
      this.renderer.setPixelRatio(pixelRatio());
      this.renderer.setSize(size.width, size.height, false);
      this.size = size;
    }
    this.follow(run);
    this.renderer.render(this.scene, this.camera);
  }

  project(point: Vec3): (Pixel & { scale: number }) | undefined {
    const { width, height } = this.size;
    const own = this.mirrored(point).applyMatrix4(this.camera.matrixWorldInverse);
    const scale = height / (2 * Math.tan((FIELD_OF_VIEW * Math.PI) / 360) * -own.z);
    if (-own.z < this.camera.near) return undefined;
    return { x: width / 2 + own.x * scale, y: height / 2 - own.y * scale, scale };
  }

  /** From the lab's axes to the scene's, or back. */
  protected mirrored(point: Vec3): THREE.Vector3 {
    return vector(point).applyMatrix4(this.scenery.matrix);
  }

  /** In the scene's axes. `depth` is from -1 at the near plane to 1 at the far one. */
  protected unproject({ x, y }: Pixel, depth: number): THREE.Vector3 {
    const { width, height } = this.size;
    return new THREE.Vector3((2 * x) / width - 1, 1 - (2 * y) / height, depth).unproject(
      this.camera,
    );
  }

  protected clearScenery(): void {
    for (const child of this.scenery.children) {
      if (child instanceof THREE.InstancedMesh) child.dispose();
      if ("geometry" in child) (child.geometry as THREE.BufferGeometry).dispose();
    }
    this.scenery.clear();
  }

  protected aimCamera(): void {
    const { camera, distance, yaw, pitch } = this;
    const focus = this.mirrored(this.focus);
    const upright = new THREE.Quaternion().setFromUnitVectors(
      new THREE.Vector3(0, 0, 1),
      camera.up,
    );
    camera.position
      .set(Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch))
      .applyQuaternion(upright)
      .multiplyScalar(distance)
      .add(focus);
    camera.lookAt(focus);
    [camera.near, camera.far] = [distance / 50, distance * 20];
    [this.fog.near, this.fog.far] = [distance * 0.7, distance * 3];
    camera.aspect = this.size.width / this.size.height;
    camera.updateProjectionMatrix();
  }
}
