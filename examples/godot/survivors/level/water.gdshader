// Moonlight that drifts over whatever is blue in the water's tiles.
shader_type canvas_item;

varying vec2 place;

void vertex() {
	place = VERTEX + MODEL_MATRIX[3].xy;
}

void fragment() {
	float ripple = sin(place.y * 0.13 + 2.0 * sin(place.x * 0.025 + TIME));
	ripple *= sin(place.x * 0.03 + place.y * 0.02 - TIME * 0.7);
	COLOR.rgb += vec3(0.06, 0.1, 0.1) * smoothstep(0.7, 0.8, ripple) * step(0.3, COLOR.b - COLOR.r);
}
