#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2d albedo;
void main() {
    color = texture(albedo, uv);
}
// ---- error
error: unknown type `sampler2d`
 --> misspelt-sampler-type.frag:4:29
  |
4 | layout(binding = 0) uniform sampler2d albedo;
  |                             ^^^^^^^^^
  |
  = note: did you mean `sampler2D`?

