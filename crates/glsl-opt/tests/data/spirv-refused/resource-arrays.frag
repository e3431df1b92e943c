#version 450
layout(binding = 0) uniform sampler2D tiles[2][3]; //~ error: no array of arrays of resources, as `tiles` is
layout(location = 0) out vec4 color;
void main() { color = texture(tiles[1][2], vec2(0.5)); }
