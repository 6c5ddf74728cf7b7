// Shows the picture of a strip that an enemy's walk cycle has reached.
shader_type canvas_item;

uniform int frames = 1;

void vertex() {
	float count = float(frames);
	UV.x = (UV.x + mod(floor(INSTANCE_CUSTOM.x * count), count)) / count;
}
