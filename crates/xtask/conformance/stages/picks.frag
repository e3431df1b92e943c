#version 450
layout(location = 0) flat in ivec3 picks;
layout(binding = 0) uniform Uniforms { int value; } uniforms[3];
layout(binding = 1) readonly buffer Buffers { int value; } buffers[2];
layout(location = 0) out ivec4 picked;
void main() { picked = ivec4(uniforms[picks.x].value, buffers[picks.y].value, picks.z, uniforms[1].value); }
