#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
uniform float time;
void main() {
    color = vec4(time);
}
// ---- error
error: a uniform outside a block, other than a sampler or an image, is not allowed in Vulkan GLSL
 --> loose-uniform-in-vulkan.frag:4:15
  |
4 | uniform float time;
  |               ^^^^
  |
  = note: put it in a block such as `layout(binding = 0) uniform Parameters { ... };`, or use `--from-opengl`

