#version 460
// run: --target-env vulkan1.3 --run
#extension GL_EXT_null_initializer : require
layout(binding = 0) buffer Data { uvec2 seen; };
shared uvec2 counts = {};
void main() { counts.y++; seen = counts; }
// ----
status 0
seen = 0u, 1u
