// run: --preshader=1,0 --emit reflect
#version 450
layout(binding = 0) uniform Sun { float angle; };
layout(location = 0) out vec2 direction;
void main() { direction = vec2(cos(angle), sin(angle)); }
