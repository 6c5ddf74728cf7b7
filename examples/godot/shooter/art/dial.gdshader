// The ring on the floor round a beacon, which fills clockwise.
shader_type spatial;
render_mode unshaded;

uniform vec3 color : source_color = vec3(0.35, 0.95, 1.0);
instance uniform float filled = 0.0;

void fragment() {
	vec2 at = UV * 2.0 - 1.0;
	float radius = length(at);
	float turn = atan(-at.x, at.y) / TAU + 0.5;
	float rim = smoothstep(0.955, 0.965, radius);
	float band = step(0.8, radius) * step(radius, 0.92) * step(0.15, fract(turn * 32.0));
	float is_filled = step(turn, filled);
	ALBEDO = mix(color, vec3(1.0, 0.75, 0.25), is_filled);
	ALPHA = (rim + band * (0.25 + 0.75 * is_filled) + 0.15 * radius * radius) * step(radius, 1.0);
}
