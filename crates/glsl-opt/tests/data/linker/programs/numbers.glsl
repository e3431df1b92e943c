// program: what is left open fills the gaps, alike in both stages, and an initializer holds for both
// option: attribute weight 5
// option: output glow 0
// shader: vert
#version 430
layout(location = 0) in vec4 position;
in mat2 turn;
in float weight;
uniform float scale = 2.0;
layout(location = 0) uniform vec2 shift;
uniform sampler2D heights;
layout(location = 1) out float fade;
out vec2 corners[2];
void main() {
    gl_Position = position * scale + texture(heights, shift);
    fade = weight;
    corners = vec2[](turn[0], turn[1]);
}
// shader: frag
#version 430
in vec2 corners[2];
layout(location = 1) in float fade;
layout(binding = 0) uniform sampler2D colors;
uniform sampler2D heights;
uniform float scale;
out vec4 color;
out float glow;
void main() {
    color = texture(colors, corners[0]) + texture(heights, corners[1]);
    glow = fade * scale;
}
