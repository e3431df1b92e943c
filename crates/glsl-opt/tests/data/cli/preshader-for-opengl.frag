// run: --preshader=0,1 --target-env opengl -c
#version 450
layout(binding = 0) uniform Sun { float angle; };
layout(location = 0) out vec2 direction;
void main() { direction = vec2(cos(angle), sin(angle)); }
// ---- error
status 2
error: under OpenGL's rules a preshader needs TGSI, or a translation for Vulkan

