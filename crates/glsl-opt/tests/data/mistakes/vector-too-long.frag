#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D albedo;
void main() {
    vec3 base = texture(albedo, uv);
    color = vec4(base, 1.0);
}
// ---- error
error: expected `vec3`, found `vec4`
 --> vector-too-long.frag:6:17
  |
6 |     vec3 base = texture(albedo, uv);
  |                 ^^^^^^^^^^^^^^^^^^^
  |
  = note: select components, as in `.xyz`

