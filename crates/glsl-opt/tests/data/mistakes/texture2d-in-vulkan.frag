#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform sampler2D albedo;
void main() {
    color = texture2D(albedo, uv);
}
// ---- error
error: `texture2D` is a type in Vulkan GLSL, not a function
 --> texture2d-in-vulkan.frag:6:13
  |
6 |     color = texture2D(albedo, uv);
  |             ^^^^^^^^^^^^^^^^^^^^^
  |
  = note: use `texture`

