// Dusk, with streaks of cloud above and a sea of cloud below.
shader_type sky;

uniform vec3 zenith : source_color = vec3(0.13, 0.17, 0.42);
uniform vec3 middle : source_color = vec3(0.52, 0.38, 0.62);
uniform vec3 horizon : source_color = vec3(0.98, 0.62, 0.52);
uniform vec3 sunlight : source_color = vec3(1.0, 0.8, 0.45);

float random(vec2 cell) {
	return fract(sin(dot(cell, vec2(27.1, 61.7))) * 517.3);
}

float noise(vec2 at) {
	vec2 cell = floor(at);
	vec2 part = smoothstep(0.0, 1.0, fract(at));
	return mix(
			mix(random(cell), random(cell + vec2(1.0, 0.0)), part.x),
			mix(random(cell + vec2(0.0, 1.0)), random(cell + 1.0), part.x),
			part.y);
}

void sky() {
	float height = abs(EYEDIR.y);
	float sunward = max(dot(EYEDIR, LIGHT0_DIRECTION), 0.0);
	vec3 color = mix(horizon, middle, smoothstep(0.0, 0.25, height));
	color = mix(color, zenith, smoothstep(0.12, 0.65, EYEDIR.y));
	color = mix(color, sunlight, 0.7 * pow(sunward, 8.0));

	vec2 at = EYEDIR.xz / (height + 0.12) * vec2(0.9, 2.0);
	float cloud = 0.6 * noise(at) + 0.28 * noise(at * 2.7) + 0.12 * noise(at * 7.0);
	float cover = 0.5 * smoothstep(0.54, 0.57, cloud) + 0.4 * smoothstep(0.64, 0.67, cloud);
	color = mix(color, mix(horizon, sunlight, sunward), cover * smoothstep(0.0, 0.12, height) * 0.75);
	COLOR = color + sunlight * smoothstep(0.9982, 0.9986, sunward);
}
