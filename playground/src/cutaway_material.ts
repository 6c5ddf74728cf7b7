// Shades a level's triangles, and leaves out what a cutaway says would hide the storey in view.
import * as THREE from "three";
import type { Cutaway } from "./lab";

const vertexShader = `
  varying vec3 place;
  varying float depth;
  void main() {
    place = position;
    vec4 seen = modelViewMatrix * vec4(position, 1.0);
    depth = -seen.z;
    gl_Position = projectionMatrix * seen;
  }`;

// A floor has a grid, so that movement over it shows. Lower storeys and far places fade.
const fragmentShader = `
  uniform sampler2D tops;
  uniform vec4 grid;
  uniform vec4 tint;
  uniform float headroom, floorHeight, eyeDistance;
  varying vec3 place;
  varying float depth;
  void main() {
    vec3 normal = normalize(cross(dFdx(place), dFdy(place)));
    vec2 squares = place.xy / headroom;
    vec2 lines = abs(fract(squares - 0.5) - 0.5) / max(fwidth(squares), 1e-6);
    // A wall that lay exactly between two cells would be speckled.
    float top = texture2D(tops, (place.xy + 0.0037 * headroom - grid.xy) / grid.zw).r;
    if (place.z > top) discard;
    float flatness = smoothstep(0.5, 0.8, abs(normal.z));
    vec3 ground = vec3(0.165, 0.196, 0.278) * (1.0 + 0.2 * (1.0 - min(min(lines.x, lines.y), 1.0)));
    vec3 wall = vec3(0.38, 0.44, 0.57) * (0.62 + 0.38 * abs(dot(normal, vec3(0.8, 0.45, 0.4))));
    vec3 colour = mix(wall, ground * (1.0 + 1.2 * (1.0 - abs(normal.z))), flatness);
    colour = mix(colour, tint.rgb * (0.85 + 0.15 * flatness), tint.a);
    colour *= 1.0 + 0.16 * clamp((place.z - floorHeight) / headroom, -2.5, 2.0);
    colour = mix(colour, vec3(0.58, 0.65, 0.8), (1.0 - flatness) * 0.7 * smoothstep(top - 0.12 * headroom, top, place.z));
    gl_FragColor = vec4(mix(colour, vec3(0.051, 0.063, 0.09), smoothstep(1.2, 4.0, depth / eyeDistance)), 1.0);
  }`;

export class CutawayMaterials {
  readonly headroom = { value: 1 };
  readonly floorHeight = { value: 0 };
  readonly eyeDistance = { value: 1 };
  private readonly tops = { value: new THREE.DataTexture() };
  private readonly grid = { value: new THREE.Vector4() };
  private readonly made = new Map<string | undefined, THREE.Material>();
  private cutaway: Cutaway | undefined;

  /** With no colour, it is the level's own. */
  of(colour?: string): THREE.Material {
    const { headroom, floorHeight, eyeDistance, tops, grid } = this;
    const { r, g, b } = new THREE.Color(colour ?? "black").convertLinearToSRGB();
    const tint = { value: new THREE.Vector4(r, g, b, colour === undefined ? 0 : 1) };
    const uniforms = { headroom, floorHeight, eyeDistance, tops, grid, tint };
    const material =
      this.made.get(colour) ??
      new THREE.ShaderMaterial({ vertexShader, fragmentShader, uniforms, side: THREE.DoubleSide });
    this.made.set(colour, material);
    return material;
  }

  cut(cutaway: Cutaway): void {
    const { x, y, cell, columns, rows, tops } = (this.cutaway = cutaway);
    this.tops.value.dispose();
    const finite = tops.map((top) => THREE.MathUtils.clamp(top, -1e9, 1e9));
    this.tops.value = new THREE.DataTexture(
      finite,
      columns,
      rows,
      THREE.RedFormat,
      THREE.FloatType,
    );
    this.tops.value.needsUpdate = true;
    this.grid.value.set(x, y, columns * cell, rows * cell);
  }

  /** The height above which all is left out there. */
  topAt(place: { x: number; y: number }): number {
    if (!this.cutaway) return Infinity;
    const { x, y, cell, columns, rows, tops } = this.cutaway;
    const column = THREE.MathUtils.clamp(Math.floor((place.x - x) / cell), 0, columns - 1);
    const row = THREE.MathUtils.clamp(Math.floor((place.y - y) / cell), 0, rows - 1);
    return tops[row * columns + column] ?? Infinity;
  }
}
