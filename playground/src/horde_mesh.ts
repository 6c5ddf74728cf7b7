// The whole horde in one draw call, straight from the arrays that Beset fills.
import { Buffer, BufferUsage, Color, Geometry, Mesh, Shader, UniformGroup } from "pixi.js";
import type { Run } from "./run";
import { KIND_COLOURS, colourOfKind } from "./theme";

const vertex = `
  in vec2 aCorner;
  in vec3 aPlace;
  in vec3 aFacing;
  in float aRadius;
  in vec4 aColour;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  uniform float uScale;
  out vec2 vOwn;
  out vec4 vColour;
  out float vPixels;
  void main() {
    vPixels = max(aRadius * uScale, 0.8);
    vOwn = aCorner * (1.0 + 0.6 / vPixels);
    // One that is drawn larger than it is gets fainter, so that density still shows.
    vColour = vec4(aColour.rgb, clamp(pow(aRadius * uScale / vPixels, 2.0), 0.2, 1.0));
    // One that has not moved yet faces nowhere.
    vec2 facing = aFacing.xy == vec2(0.0) ? vec2(1.0, 0.0) : aFacing.xy;
    vec2 offset = vOwn.x * facing + vOwn.y * vec2(-facing.y, facing.x);
    vec3 point = vec3(aPlace.xy + offset * vPixels / uScale, 1.0);
    gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * point).xy, 0, 1);
  }`;

// A disc with a darker rim and two eyes, which fade out when they would be under a pixel.
const fragment = `
  in vec2 vOwn;
  in vec4 vColour;
  in float vPixels;
  float inside(float depth) { return clamp(depth * vPixels + 0.5, 0.0, 1.0); }
  void main() {
    float detail = smoothstep(2.5, 5.0, vPixels);
    float eye = inside(0.19 - distance(vec2(vOwn.x, abs(vOwn.y)), vec2(0.42, 0.33)));
    float rim = smoothstep(0.55, 1.0, length(vOwn));
    vec3 colour = vColour.rgb * (1.0 - 0.3 * rim * detail) * (1.0 - 0.85 * eye * detail);
    gl_FragColor = vec4(colour, 1.0) * vColour.a * inside(1.0 - length(vOwn));
  }`;

const palette = Uint32Array.from({ length: KIND_COLOURS }, (_, kind) =>
  new Color(colourOfKind(kind)).toBgrNumber(),
);

function bufferOf(data: Float32Array | Uint32Array): Buffer {
  return new Buffer({ data, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
}

export class HordeMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly tints: Uint32Array;
  private readonly buffers: Buffer[];
  private readonly uniforms = new UniformGroup({ uScale: { value: 1, type: "f32" } });

  constructor(private readonly run: Run) {
    const { positions, facings, radii } = run.horde;
    this.tints = new Uint32Array(radii.length);
    const [place, facing] = [bufferOf(positions), bufferOf(facings)];
    const [radius, tint] = [bufferOf(radii), bufferOf(this.tints)];
    this.buffers = [place, facing, radius, tint];
    const geometry = new Geometry({
      attributes: {
        aCorner: [-1, -1, 1, -1, 1, 1, -1, 1],
        aPlace: { buffer: place, format: "float32x3", instance: true },
        aFacing: { buffer: facing, format: "float32x3", instance: true },
        aRadius: { buffer: radius, format: "float32", instance: true },
        aColour: { buffer: tint, format: "unorm8x4", instance: true },
      },
      indexBuffer: [0, 1, 2, 0, 2, 3],
    });
    const shader = Shader.from({ gl: { vertex, fragment }, resources: { horde: this.uniforms } });
    this.mesh = new Mesh({ geometry, shader });
  }

  /** `scale` is in device pixels. */
  update(scale: number): void {
    const { count, horde } = this.run;
    for (let index = 0; index < count; index++) {
      this.tints[index] = palette[(horde.kinds[index] ?? 0) % KIND_COLOURS] ?? 0;
    }
    for (const buffer of this.buffers) buffer.update();
    this.uniforms.uniforms.uScale = scale;
    this.mesh.geometry.instanceCount = count;
    this.mesh.visible = count > 0;
  }

  destroy(): void {
    const { geometry } = this.mesh;
    this.mesh.destroy();
    geometry.destroy(true);
  }
}
