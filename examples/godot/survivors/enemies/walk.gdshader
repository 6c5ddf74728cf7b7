// Animates a whole kind from what its BesetRenderer2D gives each enemy in INSTANCE_CUSTOM.
// The texture is a strip of six pictures: four of a walk, a wind-up and a strike.
shader_type canvas_item;

// For a charger, the numbers of the states in which it paws the ground, and reels.
uniform int wind_up_state = -1;
uniform int dazed_state = -1;

void vertex() {
	float cycle = INSTANCE_CUSTOM.x;
	float speed = min(INSTANCE_CUSTOM.y, 1.0);
	int state = int(round(INSTANCE_CUSTOM.z));
	// It rises from 0 to 1 in a wind-up, and from -1 to 0 after the strike.
	float attack = INSTANCE_CUSTOM.w;

	float picture = speed > 0.1 ? mod(floor(cycle * 4.0), 4.0) : 0.0;
	if (attack > 0.0 || state == wind_up_state) {
		picture = 4.0;
		COLOR.rgb *= mix(vec3(1.2), vec3(1.9, 0.8, 0.7), state == wind_up_state ? 1.0 : attack);
	} else if (attack < 0.0) {
		picture = 5.0;
	}
	// Only the top moves, so that the feet stay on the ground.
	float height = 1.0 - UV.y;
	VERTEX.y += height * (0.04 * speed * sin(cycle * 2.0 * TAU) - 0.12 * attack);
	VERTEX.x += state == dazed_state ? height * 0.1 * sin(TIME * 9.0) : 0.0;
	UV.x = (UV.x + picture) / 6.0;
}
