// Shows the picture of a strip that an enemy's walk cycle has reached.
shader_type canvas_item;

uniform int frames = 1;
// Its left side and its width, in texture coordinates.
uniform vec2 strip = vec2(0.0, 1.0);

void vertex() {
	float count = float(frames);
	float frame = mod(floor(INSTANCE_CUSTOM.x * count), count);
	UV.x = strip.x + (UV.x - strip.x + frame * strip.y) / count;
}
