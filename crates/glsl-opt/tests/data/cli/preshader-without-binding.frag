// run: --preshader -c
#version 450
layout(binding = 0) uniform Sun { float angle; };
layout(location = 0) out vec2 direction;
void main() { direction = vec2(cos(angle), sin(angle)); }
// ---- error
status 2
error: for Vulkan GLSL a preshader's results need a set and a binding

