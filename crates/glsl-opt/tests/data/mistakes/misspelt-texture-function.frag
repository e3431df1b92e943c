#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D albedo;
void main() {
    color = textureLOD(albedo, uv, 0.0);
}
// ---- error
error: unknown function `textureLOD`
 --> misspelt-texture-function.frag:6:13
  |
6 |     color = textureLOD(albedo, uv, 0.0);
  |             ^^^^^^^^^^
  |
  = note: did you mean `textureLod`?

