// Animates a mesh that has no skeleton, from what BesetRenderer3D puts in INSTANCE_CUSTOM.
// A mesh names its parts in UV.x: 1 is a leg, 2 an arm and 3 a sac, negative on the left.
// UV.y is how much a part glows.
shader_type spatial;

uniform float hip_height = 0.6;
uniform float shoulder_height = 0.95;
uniform vec3 rim_color : source_color = vec3(0.5, 0.35, 0.8);
// These stand in for INSTANCE_CUSTOM and the tint, on a MeshInstance3D.
instance uniform vec4 pose = vec4(0.0);
instance uniform float flash = 0.0;

varying float glow;

vec3 pitched(vec3 point, float pivot_height, float angle) {
	float y = point.y - pivot_height;
	return vec3(
			point.x,
			pivot_height + y * cos(angle) - point.z * sin(angle),
			y * sin(angle) + point.z * cos(angle));
}

void vertex() {
	vec4 data = INSTANCE_CUSTOM + pose;
	float cycle = data.x * TAU;
	float pace = min(abs(data.y), 1.0);
	float wind_up = max(data.w, 0.0);
	float follow_through = max(-data.w, 0.0);

	int part = int(round(abs(UV.x)));
	float side = sign(UV.x);
	float swing = sin(cycle) * side * pace;
	if (part == 1) {
		VERTEX.y += max(cos(cycle) * side, 0.0) * pace * 0.3 * max(hip_height - VERTEX.y, 0.0);
		VERTEX = pitched(VERTEX, hip_height, 0.8 * swing);
		NORMAL = pitched(NORMAL, 0.0, 0.8 * swing);
	} else {
		if (part == 2) {
			float raise = 2.4 * sqrt(wind_up) + 1.3 * follow_through - 0.8 * swing;
			VERTEX = pitched(VERTEX, shoulder_height, raise);
			NORMAL = pitched(NORMAL, 0.0, raise);
		} else if (part == 3) {
			VERTEX += (VERTEX - vec3(0.0, shoulder_height, 0.2)) * 0.6 * wind_up;
		}
		VERTEX = pitched(VERTEX, hip_height, 0.4 * wind_up - 0.6 * follow_through - 0.12 * pace);
		VERTEX.y += 0.08 * hip_height * pace * cos(2.0 * cycle);
	}
	// A new enemy is tinted clear, and grows out of the floor as that fades.
	VERTEX *= vec3(sqrt(COLOR.a), COLOR.a, sqrt(COLOR.a));
	glow = UV.y * (1.0 + wind_up);
}

void fragment() {
	// It dithers away near the camera, which enemies walk through.
	if (length(VERTEX) < 1.0 + fract(dot(FRAGCOORD.xy, vec2(0.755, 0.57))) && !IN_SHADOW_PASS) {
		discard;
	}
	ALBEDO = min(COLOR.rgb, 1.0);
	ROUGHNESS = 0.7;
	float rim = pow(1.0 - max(dot(NORMAL, VIEW), 0.0), 3.0);
	EMISSION = ALBEDO * glow * 1.5 + rim_color * rim * 0.6 + flash;
}
