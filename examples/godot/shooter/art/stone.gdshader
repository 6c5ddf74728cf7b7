// Lays bricks and flagstones in world space, so that a block of any size needs no UVs.
// Faces that have a vertex colour are painted with that instead.
shader_type spatial;

uniform vec3 brick_color : source_color = vec3(0.85, 0.71, 0.53);
uniform vec3 flagstone_color : source_color = vec3(0.76, 0.68, 0.56);
uniform vec3 tile_color : source_color = vec3(0.24, 0.52, 0.54);
uniform float storey_height = 4.0;

varying vec3 place;
varying vec3 facing;

float random(vec2 cell) {
	return fract(sin(dot(cell, vec2(41.3, 17.9))) * 937.7);
}

// Each stone has a shade of its own, and dark joints that fade with distance.
float masonry(vec2 at, vec2 size) {
	vec2 edge = (0.5 - abs(fract(at) - 0.5)) * size;
	float blur = length(fwidth(place));
	float joint = (1.0 - smoothstep(0.01, 0.02 + blur, min(edge.x, edge.y))) / (1.0 + 12.0 * blur);
	return (0.92 + 0.12 * random(floor(at))) * (1.0 - 0.3 * joint);
}

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	facing = MODEL_NORMAL_MATRIX * NORMAL;
}

void fragment() {
	vec2 flags = place.xz / 1.5;
	vec2 corner = abs(fract(flags / 2.0 + 0.5) - 0.5);
	float is_tile = 1.0 - smoothstep(0.11, 0.115, corner.x + corner.y);
	vec3 ground = mix(flagstone_color * masonry(flags, vec2(1.5)), tile_color, is_tile);

	float along = abs(facing.x) > abs(facing.z) ? place.z : place.x;
	float course = place.y * 2.0 + 0.02;
	vec3 wall = brick_color * masonry(vec2(along + 0.5 * floor(course) + 0.25, course), vec2(1.0, 0.5));
	wall *= mix(0.8, 1.0, smoothstep(0.0, 1.6, mod(place.y + 0.01, storey_height)));

	vec3 stone = abs(facing.y) > 0.7 ? ground : wall;
	ALBEDO = COLOR.b < 0.99 ? COLOR.rgb : stone;
	ROUGHNESS = 0.9;
	SPECULAR = 0.2;
}
