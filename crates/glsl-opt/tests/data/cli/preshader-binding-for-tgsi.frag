// run: --preshader=0,1 --emit tgsi
#version 450
layout(binding = 0) uniform Sun { float angle; };
layout(location = 0) out vec2 direction;
void main() { direction = vec2(cos(angle), sin(angle)); }
// ---- error
status 2
error: for TGSI and from OpenGL a preshader's results join the loose uniforms, and take no binding

