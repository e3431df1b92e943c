#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(location = 0) in vec3 normal;
void main() {
    color = vec4(normal, uv.x);
}
// ---- error
error: input `normal` overlaps input `uv` at location 0
 --> same-location-twice.frag:4:30
  |
4 | layout(location = 0) in vec3 normal;
  |                              ^^^^^^

