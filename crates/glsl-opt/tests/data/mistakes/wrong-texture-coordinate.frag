#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D albedo;
void main() {
    color = texture(albedo, vec3(uv, 0.0));
}
// ---- error
error: no overload of `texture` takes `(sampler2D, vec3)`
 --> wrong-texture-coordinate.frag:6:13
  |
6 |     color = texture(albedo, vec3(uv, 0.0));
  |             ^^^^^^^
  |
  = note: candidate: `texture(sampler2D, vec2)`, and the like for other images

